"""Talents in a role-playing game: those that a catalogue knows by name, and the effects that a character has."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple

from fearless_builder.core.effects import Effect, Vocabulary
from fearless_builder.core.language import cache_by_language
from fearless_builder.core.names import loose, one_line
from fearless_builder.core.roster import Character
from fearless_builder.core.words import capitalised, in_context, listed, marked, sentences, tr, translated

_REMARK = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|(:|\. | - |[–—]).*|\b(rank|rang)? ?([1-5]|I{1,3})\W*$", re.IGNORECASE
)  # untranslated


@dataclass(frozen=True, eq=False)
class Known:
    """A talent of the catalogue. All of it is an estimate, and is never saved."""

    name: str
    """In English. `talent_name` translates it."""
    aliases: str
    """Its other spellings and its names in other languages, with commas between them."""
    effects: tuple[Effect, ...] = ()
    rest: Mapping[int, str] = field(default_factory=dict)
    """What it also does in a fight and no effect covers: a marked sentence, by the rank that brings it."""
    elsewhere: str = ""
    """A marked sentence for what it does outside a fight."""
    outgrown: Mapping[str, int] = field(default_factory=dict)
    """The kinds of its effects that are not worth a word from some rank on."""


def talent_name(english: str) -> str:
    """Of a talent or a profession that comes with the app. A file holds it in English."""
    return translated(in_context(english, "talent"))


class Lore:
    """A game's known talents."""

    def __init__(self, *talents: Known) -> None:
        self.talents = talents
        self._by_name = {loose(name): each for each in talents for name in (each.name, *each.aliases.split(","))}
        self._by_name.pop("", None)

    def find(self, name: str) -> Known | None:
        """In any case or language, and with or without a rank or a remark after it."""
        bare = one_line(_REMARK.sub("", name))
        tables = (_by_spoken_name(self), self._by_name)
        return next((table[key] for key in map(loose, (name, bare)) for table in tables if key in table), None)


@cache_by_language
def _by_spoken_name(lore: Lore) -> dict[str, Known]:
    return {loose(talent_name(each.name)): each for each in lore.talents}


class Feat(NamedTuple):
    """Whatever has a name and effects, as it stands on one sheet: a talent, a profession, an item or an injury."""

    name: str
    own: tuple[Effect, ...] | None
    """What the player has set. With None, the catalogue's estimates hold."""
    known: Known | None = None
    rank: int = 1
    item: int | None = None
    """Its place among what is carried."""
    unnamed: str = marked("Unnamed talent")

    @property
    def title(self) -> str:
        return one_line(self.name) or tr(self.unnamed)

    @property
    def source(self) -> Known | None:
        """The catalogue's talent, unless the player has set its effects."""
        return self.known if self.own is None else None

    @property
    def effects(self) -> tuple[Effect, ...]:
        """Of all ranks."""
        return self.source.effects if self.source else self.own or ()

    @property
    def in_force(self) -> tuple[Effect, ...]:
        return tuple(each for each in self.effects if each.rank <= self.rank)

    @property
    def is_estimate(self) -> bool:
        return self.source is not None and bool(self.in_force)

    @property
    def rest(self) -> list[str]:
        """What it does in a fight beyond its effects, as far as that is known."""
        ranks = self.known.rest.items() if self.known else ()
        unchanged = self.known is not None and self.effects == self.known.effects
        return [tr(text) for rank, text in ranks if rank <= self.rank and unchanged]

    def counted_in_words(self, vocabulary: Vocabulary) -> str:
        """As briefly as it can be said: ranks are added up, and effects with the same conditions share a sentence."""
        outgrown = self.known.outgrown if self.known and self.effects == self.known.effects else {}
        felt = [each for each in self.in_force if self.rank < outgrown.get(each.change, inf)]
        alike: dict[Effect, list[Effect]] = {}
        for each in _added_up(felt, vocabulary):
            alike.setdefault(each if each.willpower else replace(each, change="", by=0), []).append(each)
        told: dict[tuple[str, str, bool], list[str]] = {}
        for effects in alike.values():
            one, change = effects[0], vocabulary.changes[effects[0].change]
            does = listed([vocabulary.phrase(Effect(change=each.change, by=each.by)) for each in effects])
            conditions = [tr(change.when[each]) for each in one.when]
            options = (option.words(one) for option in change.options if option.is_set(one))
            told.setdefault((does, ", ".join((*conditions[1:], *options)), not conditions), []).extend(conditions[:1])
        parts = (filter(None, (does, listed(first), rest)) for (does, rest, _), first in told.items())
        return sentences(*(tr("{effect}.", effect=capitalised(", ".join(each))) for each in parts))

    def rest_in_words(self, *, on_paper: bool = False) -> str:
        """At the table all of it counts."""
        rest = sentences(*self.rest)
        rest = tr("Not counted: {sentences}", sentences=rest) if rest and not on_paper else rest
        return sentences(rest, tr(self.known.elsewhere) if self.known and self.known.elsewhere else "")

    def left_out(self, ignored: Iterable[Effect] = ()) -> Iterator[str]:
        """Its name, if a figure that does without the `ignored` effects leaves out any of it."""
        ignored = list(ignored)
        if len(ignored) < len(self.in_force):
            yield from [tr("{name} (in part)", name=self.title)] if ignored or self.rest else []
        elif ignored or self.rest or not self.source:
            yield self.title


class Talented(Character):
    """A character of a role-playing game."""

    @property
    @abstractmethod
    def feats(self) -> list[Feat]:
        """All on its sheet that may have effects."""


def _added_up(effects: Sequence[Effect], vocabulary: Vocabulary) -> list[Effect]:
    """Without ranks, and without an effect that has no amount where another does the same more freely."""
    always = [each for each in effects if not (each.by or each.uses or each.willpower)]
    totals: dict[Effect, int] = {}
    for each in effects:
        if not any(it.change == each.change and _covers(it, each) for it in always):
            adds_up = vocabulary.changes[each.change].amount == "{by}" and not each.willpower
            key = replace(each, rank=0, by=0 if adds_up else each.by)
            totals[key] = totals.get(key, 0) + each.by if adds_up else each.by
    return [replace(each, by=by) for each, by in totals.items()]


def _covers(wider: Effect, effect: Effect) -> bool:
    return set(wider.when) <= set(effect.when) and replace(wider, rank=0) != replace(effect, rank=0)


@dataclass(frozen=True, slots=True, eq=False)
class Gift:
    """One effect that a character has."""

    number: int
    """Counts a character's gifts, whatever state its gear is in."""
    feat: Feat
    effect: Effect
    is_chosen: bool
    """Whether it has a price or a limit, so that a fighter decides when to use it."""

    @property
    def phrase(self) -> str:
        return self.feat.title

    def holds(self, facts: frozenset[str]) -> bool:
        return facts.issuperset(self.effect.when)

    def in_words(self, vocabulary: Vocabulary, times: int = 1) -> str:
        """What it does, without its conditions: "+2 damage"."""
        return vocabulary.phrase(Effect(change=self.effect.change, by=self.effect.by * times))


def gifts_of(feats: Iterable[Feat]) -> tuple[Gift, ...]:
    effects = ((feat, effect) for feat in feats for effect in feat.in_force)
    return tuple(Gift(at, feat, each, bool(each.uses or each.willpower)) for at, (feat, each) in enumerate(effects))


def effect(
    change: str, by: int = 0, when: str = "", rank: int = 0, *, willpower: int = 0, uses: int = 0, per: str = ""
) -> Effect:
    """For a catalogue's table. `when` has spaces between its conditions."""
    return Effect(change=change, by=by, when=tuple(when.split()), rank=rank, willpower=willpower, uses=uses, per=per)
