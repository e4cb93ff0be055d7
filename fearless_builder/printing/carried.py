"""What a PDF may carry: the characters that its pages show, and of their texts and portraits only the printed ones.

No block says what it prints. The pages are laid out once more with a numbered tag before each text, and a text whose
tag is not on them is left out. So no new block, field or template can leak, nor a secret that reads like a heading.
A talent, an ability or an injury with effects has a tag of its own, and is left out whole.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, replace
from functools import cache
from typing import Any

from fearless_builder.core.fight.contest import Setting
from fearless_builder.core.language import cache_by_language, speaking
from fearless_builder.core.names import loose
from fearless_builder.core.night.evening import AnyEvening
from fearless_builder.core.roster import AnyRoster, Character, Entry
from fearless_builder.core.values import Reword, T, Value, reworded, with_value
from fearless_builder.printing.pagination import Page
from fearless_builder.printing.shapes import Label, Picture
from fearless_builder.storage.catalogues import built_in_texts
from fearless_builder.storage.languages import all_languages

_TAG = re.compile(r"\{#(\d+)#\}")
_PERSONAL = ("notes", "portrait")


class Tags:
    """Tags rosters and evenings, reads the pages made of those, and gives back what was printed of the originals."""

    def __init__(self, game_id: str) -> None:
        self._numbers: dict[object, int] = {}
        self._game_id, self._public = game_id, _catalogue_wording(game_id)
        self._printed: set[int] = set()

    def on_roster(self, roster: AnyRoster, team: int) -> AnyRoster:
        characters = (
            replace(
                _with_rules(reworded(each, self._on_text), self._on_rule), name=self._tagged((team, at), each.title)
            )
            for at, each in enumerate(roster.characters)
        )
        return replace(
            roster, player=self._on_text("player", roster.player), characters=tuple(characters), encounters=()
        )

    def on_evening(self, evening: AnyEvening) -> AnyEvening:
        entrants = (replace(each, roster=self.on_roster(each.roster, at)) for at, each in enumerate(evening.entrants))
        return replace(evening, entrants=tuple(entrants), arenas=_arenas(evening.arenas, self._on_text))

    def read(self, pages: Iterable[Page]) -> None:
        words = []
        for portion in (portion for page in pages for portion in page.portions):
            words.append(portion.section.name)  # A sheet is its character's, even with no block for the name.
            for *_, shape in portion.strip.shapes():
                if isinstance(shape, Label):
                    words.append(shape.text)
                elif isinstance(shape, Picture):
                    self._printed.add(self._number(("portrait", shape.base64)))
        self._printed.update(map(int, _TAG.findall("".join(words))))

    def printed_of(self, roster: AnyRoster, team: int, only: int | None = None) -> AnyRoster:
        shown = (
            self._printed_character(each)
            for at, each in enumerate(roster.characters)
            if self._number((team, at)) in self._printed and only in (None, at)
        )
        bare = reworded(replace(roster, characters=(), encounters=()), self._if_printed)
        return replace(bare, name=roster.name, characters=tuple(shown))

    def printed_of_evening(self, evening: AnyEvening) -> AnyEvening:
        """With every card, round and result, but not what the organiser has noted for "Make it fair"."""
        played_on = {match.arena for each in evening.rounds for match in each.matches}
        arenas = _arenas([each for each in evening.arenas if each.name in played_on], self._if_printed)
        cards = reworded(evening, lambda field, text: self._if_printed(field, text) if field in _PERSONAL else text)
        entrants = (replace(each, locked=(), not_owned=(), owned=()) for each in cards.entrants)
        return replace(cards, entrants=tuple(entrants), arenas=arenas)

    def _printed_character(self, character: Character) -> Character:
        named = _with_rules(character, self._rule_if_named)
        printed = replace(reworded(named, self._if_printed), name=character.name)
        card = getattr(printed, "card", None)  # Cards are told apart by their names.
        return with_value(printed, "card.name", character.name) if card and not card.name else printed

    def _on_rule(self, rule: Any) -> object:
        """Also where it has no name, or one of the catalogue's. An item's name stays, since abilities go by it."""
        return rule if isinstance(rule, Entry) else replace(rule, name=self._tagged(rule, rule.name))

    def _rule_if_named(self, rule: Any) -> object:
        if isinstance(rule, Entry):
            return rule if self._if_printed("name", rule.name) == rule.name else with_value(rule, "effects", ())
        return rule if self._number(reworded(rule, self._on_text)) in self._printed else None

    def _on_text(self, field: str, text: str) -> str:
        key = _key(field, text)
        return text if field == "portrait" or key in self._public or not text.strip() else self._tagged(key, text)

    def _if_printed(self, field: str, text: str) -> str | None:
        key = _key(field, text)
        if key in self._public or self._number(key) in self._printed or not text.strip():
            return text
        if key[0] == "name" and key in _wording_in_any_language(self._game_id):
            return text
        return None if field == "portrait" else ""

    def _tagged(self, key: object, text: str) -> str:
        return f"{{#{self._number(key)}#}} {text}"

    def _number(self, key: object) -> int:
        return self._numbers.setdefault(key, len(self._numbers))


def _with_rules(value: T, change: Callable[[Any], object]) -> T:
    """With all that has a name and effects, at any depth, passed through `change`. It answers None to drop one."""
    whole: Any = value
    if isinstance(value, Value):
        own = {each.name: getattr(value, each.name) for each in fields(value)}
        parts: dict[str, Any] = {name: _with_rules(part, change) for name, part in own.items()}
        whole = change(value) if "name" in own and own.get("effects") else replace(value, **parts)
    elif isinstance(value, tuple):
        whole = tuple(new for part in value if (new := _with_rules(part, change)) is not None or part is None)
    changed: T = whole
    return changed


def _key(field: str, text: str) -> tuple[str, str]:
    """Like texts get one tag, so that a mercenary still matches the card, and an ability finds its item."""
    return ("name", loose(text) or text) if field in ("name", "item") else (field, text)


@cache_by_language
def _catalogue_wording(game_id: str) -> frozenset[tuple[str, str]]:
    """What comes with the app is no secret, and the rules know talents and cards by it."""
    return frozenset(_key(field, text) for field, text in built_in_texts(game_id) if field not in _PERSONAL)


@cache
def _wording_in_any_language(game_id: str) -> frozenset[tuple[str, str]]:
    """A player's own card names the catalogue's items in the language in which it was made."""
    found: set[tuple[str, str]] = set()
    for each in all_languages():
        with speaking(each):
            found |= _catalogue_wording(game_id)
    return frozenset(found)


def _arenas(arenas: Sequence[Setting], reword: Reword) -> tuple[Setting, ...]:
    """A match finds its arena by name."""
    return tuple(replace(reworded(each, reword), name=each.name) for each in arenas)
