"""What role-playing games have in common: a party, with no credits and no printed cards to keep to."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from fearless_builder.core.catalogue import AnyCatalogue
from fearless_builder.core.effects import Vocabulary
from fearless_builder.core.game import CostLine
from fearless_builder.core.names import one_line
from fearless_builder.core.problems import Place, Problem, Review
from fearless_builder.core.roster import C, Entry, H, Roster
from fearless_builder.core.values import Value, covers, leaves, value_at, with_value
from fearless_builder.core.words import Labelled, headed, inside_a_sentence, label_for, tr

E = TypeVar("E", bound=Entry)

_PERSONAL = ("name", "notes", "portrait")
_LONGEST_NAMED = 60


Finding = tuple[str, str, str]
"""A code, a field and what to say after the character's name."""


def review_each(
    party: Roster[C, H], problems: Callable[[C], Iterable[Finding]], notes: Callable[[C], Iterable[Finding]]
) -> Review:
    """No rule concerns a party as a whole, so its review is that of each character."""

    def placed(check: Callable[[C], Iterable[Finding]]) -> tuple[Problem, ...]:
        return tuple(
            Problem(code, Place(index, field), headed(title, text))
            for index, (character, title) in enumerate(zip(party.characters, party.character_titles, strict=True))
            for code, field, text in check(character)
        )

    return Review(placed(problems), placed(notes))


def named_in(text: str, separators: str = ",;") -> Iterator[str]:
    """The things that a free text lists, without what it says of them in brackets or after a colon."""
    for line in filter(str.strip, text.splitlines()):
        names = re.split(f"[{separators}]", re.sub(r"\([^()]*\)", "", line).partition(":")[0])
        for name in map(one_line, list(filter(str.strip, names)) or [line]):
            yield name if len(name) <= _LONGEST_NAMED else f"{name[: _LONGEST_NAMED - 1]}…"


class RolePlayingGame(Generic[C, H]):
    """The part of `Game` that such a game need not write."""

    id: str
    house_rules_type: type[H]
    role_playing = True
    credit_presets: Mapping[int, str] = MappingProxyType({})
    effects = Vocabulary()
    has_chat_text = False
    playable = False
    night = None
    in_play: tuple[str, ...] = ()
    """The paths of a character's or an item's fields that change at the table, such as damage. No update sets them."""
    group_labels: Mapping[str, str] = MappingProxyType({})
    """What a field is called in each group where its own name would mislead."""

    def adviser(self, team: object, opponents: object, catalogue: object, arena: object) -> None:
        return None

    def new_roster(self) -> Roster[C, H]:
        return Roster(game=self.id, name=tr("New party"), house_rules=self.house_rules_type())

    def costs(self, character: C) -> tuple[CostLine, ...]:
        return (CostLine(character.title, 0),)

    def house_rules_in_words(self, rules: H) -> tuple[str, ...]:
        return ()

    def review_match(self, roster: Roster[C, H], opponent: Roster[C, H]) -> tuple[Problem, ...]:
        return ()

    def carriers(self, item: Entry, catalogue: AnyCatalogue) -> str:
        return ""

    def obstacle(self, roster: Roster[C, H], card: C) -> str | None:
        return None

    def unfit(self, character: C) -> str:
        return ""

    def recruit(self, card: C) -> C:
        return card

    def as_card(self, character: C) -> C:
        return character

    def with_card(self, character: C, card: C) -> C:
        return replace(character, based_on=card.based_on)

    def differences(self, old: C, new: C) -> tuple[str, ...]:
        return tuple(self._differences(old, new, _PERSONAL))

    def _differences(self, old: Value, new: Value, skipped: Container[str] = ()) -> Iterator[str]:
        for path in leaves(new):
            before, after = value_at(old, path), value_at(new, path)
            if path not in skipped and before != after:
                lists = isinstance(before, tuple) and isinstance(after, tuple)
                named = lists and all(hasattr(each, "name") for each in (*before, *after))
                told = list(self._of_entries(before, after)) if named else []
                yield from told or [_difference(self._label(path), before, after)]

    def _of_entries(self, before: Sequence[Any], after: Sequence[Any]) -> Iterator[str]:
        """Of a list such as the gear, whose entries are known by their names."""
        gone = [each for at, each in enumerate(before) if before[: at + 1].count(each) > after.count(each)]
        for entry in (each for at, each in enumerate(after) if after[: at + 1].count(each) > before.count(each)):
            name = one_line(entry.name) or tr("Unnamed")
            if old := next((each for each in gone if each.name == entry.name), None):
                gone.remove(old)
                yield from (headed(name, each) for each in self._differences(old, entry))
            else:
                yield tr("{name} added", name=name)
        yield from (tr("{name} removed", name=one_line(each.name) or tr("Unnamed")) for each in gone)

    def _label(self, path: str) -> str:
        group, _, key = path.rpartition(".")
        name = label_for(key)
        return tr(self.group_labels[group], field=name) if group in self.group_labels else name

    def updated(self, character: C, library: AnyCatalogue) -> C:
        """The library's version of the character, or else of each item that it carries."""
        if entry := library.character(character.based_on):
            return self._taken(character, entry)
        for path in leaves(character):
            parts = value_at(character, path)
            for index, item in enumerate(parts if isinstance(parts, tuple) else ()):
                if isinstance(item, Entry) and (version := library.item(item.based_on)):
                    character = with_value(character, f"{path}.{index}", self._taken(item, version))
        return character

    def _taken(self, own: E, version: E) -> E:
        kept = (*_PERSONAL, *self.in_play)
        for path in leaves(version):
            if not any(covers(each, path) for each in kept):
                own = with_value(own, path, value_at(version, path))
        return own


def _difference(label: str, before: object, after: object) -> str:
    if any(isinstance(each, tuple | Value) for each in (before, after)) or len(str(after)) + len(str(before)) > 60:
        return tr("{field} changed", field=label)
    return tr("{field} {before} → {after}", field=label, before=_shown(before), after=_shown(after))


def _shown(value: object) -> object:
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if isinstance(value, Labelled):
        return inside_a_sentence(value.label)
    return tr("none") if value in (None, "") else value
