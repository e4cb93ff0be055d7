"""The few estimates, rulings and plans that move the first side's wins most."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import isqrt, sqrt
from typing import NamedTuple

from fearless_builder.core.fight.contest import AnyFights, Contest
from fearless_builder.core.studies.plausible import Doubt, Possibility, doubts
from fearless_builder.core.studies.study import (
    Chance,
    Changes,
    Stage,
    Study,
    Trial,
    fights_for_a_chance,
    highest_lead,
    is_clearly_ahead,
    is_duel,
    lead,
    may_get_ahead,
    on_like_dice,
    wins,
)
from fearless_builder.core.values import value_at
from fearless_builder.core.words import headed, tr

MOST_LISTED = 6
_DUELS, _BATTLES = (40, 90, 1300), (20, 70, 450)
"""Fights of a variant: to sift all, to sift the likeliest, and at most to measure one."""
_LIKELIER, _LIKELIEST, _MEASURED = 18, 12, 9
_SIFTED = 0.4
"""How much of the work is then done."""


class Kind(StrEnum):
    ESTIMATE = "estimate"
    RULING = "ruling"
    TACTIC = "tactic"


@dataclass(frozen=True)
class Source:
    """Something that could be otherwise, and where a player settles it."""

    kind: Kind
    what: str
    field: str = ""
    """A path in the fighter, or in the house rules."""
    side: int | None = None
    place: int | None = None
    """The fighter's, in its side."""


class End(NamedTuple):
    """The worst or the best that a source could be."""

    words: str
    chance: Chance


@dataclass(frozen=True)
class Influence:
    source: Source
    low: End
    high: End

    def beside(self, share: float) -> tuple[float, float]:
        """The first side's wins at either end, for a contest that it wins this often as it stands."""
        return self.low.chance.beside(share), self.high.chance.beside(share)


class _Suspect(NamedTuple):
    source: Source
    possibilities: Sequence[Possibility]

    def ends(self, winners: Mapping[Changes, bytes]) -> tuple[Possibility, Possibility]:
        """The worst and the best for the first side. A side's plan is only ever exchanged for a better one."""
        ranked = [each for each in self.possibilities if each.changes in winners]
        if self.source.kind is Kind.TACTIC:
            ranked = [ranked[0], max(ranked, key=lambda each: winners[each.changes].count(self.source.side or 0))]
        ranked.sort(key=lambda each: winners[each.changes].count(0))
        return ranked[0], ranked[-1]


class _Finalist(NamedTuple):
    source: Source
    low: Possibility
    high: Possibility

    @property
    def changes(self) -> tuple[Changes, Changes]:
        return self.low.changes, self.high.changes

    def rows(self, winners: Mapping[Changes, bytes], first: int = 0) -> tuple[bytes, bytes]:
        """The winners at its high end and at its low end, from that fight on."""
        return winners[self.high.changes][first:], winners[self.low.changes][first:]

    def measured(self, winners: Mapping[Changes, bytes]) -> Influence:
        standing, ends = wins(winners[()]), (self.low, self.high)
        return Influence(
            self.source, *(End(end.words, Chance.of(wins(winners[end.changes]), standing)) for end in ends)
        )


def influences(fights: AnyFights, contest: Contest, names: Sequence[str]) -> Study[tuple[Influence, ...]]:
    """Only what is clear of the luck of the dice, the largest first and as it comes. `names` are the sides'."""
    estimates = _each_estimate if is_duel(contest) else _each_card
    suspects = [*estimates(doubts(contest)), *_rulings(fights, contest), *_plans(fights, contest, names)]
    first, sifting, most = _DUELS if is_duel(contest) else _BATTLES
    laps = (first, _LIKELIER, 0.25), (isqrt(first * sifting), _LIKELIEST, 0.35), (sifting, _MEASURED, _SIFTED)
    for so_many, kept, reaches in laps:
        winners = yield from on_like_dice(_variants(suspects), range(so_many), reaches)
        suspects = _likeliest(suspects, winners, kept, most)
    return (yield from _measure([_Finalist(each.source, *each.ends(winners)) for each in suspects], winners, most))


def _likeliest(suspects: Sequence[_Suspect], winners: Mapping[Changes, bytes], kept: int, most: int) -> list[_Suspect]:
    def rows(suspect: _Suspect) -> tuple[bytes, bytes]:
        return _Finalist(suspect.source, *suspect.ends(winners)).rows(winners)

    felt = [each for each in suspects if may_get_ahead(*rows(each), most) and len(set(rows(each))) > 1]
    return sorted(felt, key=lambda each: -highest_lead(*rows(each)))[:kept]


def _measure(finalists: Sequence[_Finalist], winners: dict[Changes, bytes], most: int) -> Study[tuple[Influence, ...]]:
    """The fights are doubled until each is clear and its ends are exact enough, or it has no hope of the list.

    What led the sifting was partly lucky, so only the fights after it can make one clear.
    """
    so_many = sifted = len(winners[()])
    clear: list[_Finalist] = []
    while finalists and so_many < most:
        so_many = min(2 * so_many, most)
        wanted = {end: so_many for each in finalists for end in each.changes}
        for end in (end for each in clear for end in each.changes if end):
            wanted[end] = min(max(fights_for_a_chance(winners[end], winners[()], most), len(winners[end])), so_many)
        wanted[()] = max(fights for end, fights in wanted.items() if end)
        trials = [Trial(changes, range(fights)) for changes, fights in wanted.items()]
        reaches = _SIFTED + (1 - _SIFTED) * sqrt((so_many - sifted) / (most - sifted))
        fought = yield Stage(trials, reaches, tuple(each.measured(winners) for each in clear))
        winners |= zip(wanted, fought, strict=True)
        finalists = sorted(finalists, key=lambda each: -lead(*each.rows(winners)))
        clear = [each for each in finalists if each in clear or is_clearly_ahead(*each.rows(winners, sifted))]
        if len(clear) >= MOST_LISTED:
            clear = clear[:MOST_LISTED]
            finalists = finalists[: finalists.index(clear[-1]) + 1]
        finalists = [
            each for each in finalists if each in clear or may_get_ahead(*each.rows(winners, sifted), most - sifted)
        ]
    return tuple(each.measured(winners) for each in clear)


def widest_first(found: Sequence[Influence], share: float) -> list[Influence]:
    """Those to list, for a contest that the first side wins this often."""
    return sorted(found, key=lambda each: each.beside(share)[0] - each.beside(share)[1])[:MOST_LISTED]


def _variants(suspects: Sequence[_Suspect]) -> list[Changes]:
    return [(), *(each.changes for suspect in suspects for each in suspect.possibilities)]


def _each_estimate(open_doubts: Sequence[Doubt]) -> Iterator[_Suspect]:
    for doubt in open_doubts:
        tried = (doubt.possibilities[0], doubt.possibilities[-1]) if doubt.ordered else doubt.possibilities
        yield _Suspect(Source(Kind.ESTIMATE, headed(doubt.owner, doubt.name), doubt.field, *doubt.fighter), tried)


def _each_card(open_doubts: Sequence[Doubt]) -> Iterator[_Suspect]:
    """All of a card's numbers at once, each halfway to an end. A lent weapon has no such order, and stands alone."""
    for card in dict.fromkeys(doubt.card for doubt in open_doubts if doubt.ordered):
        own = [doubt for doubt in open_doubts if doubt.card == card and doubt.ordered]
        source = Source(Kind.ESTIMATE, tr("{name}: the whole card", name=own[0].owner), own[0].field, *own[0].fighter)
        weak, strong = _together(own, lambda count: count // 4), _together(own, lambda count: -1 - count // 4)
        yield _Suspect(source, (Possibility(tr("a weak card"), weak), Possibility(tr("a strong card"), strong)))
    yield from _each_estimate([doubt for doubt in open_doubts if not doubt.ordered and len(doubt.possibilities) > 1])


def _together(own: Sequence[Doubt], pick: Callable[[int], int]) -> Changes:
    return tuple(change for doubt in own for change in doubt.possibilities[pick(len(doubt.possibilities))].changes)


def _rulings(fights: AnyFights, contest: Contest) -> Iterator[_Suspect]:
    for key, (topic, readings) in fights.rulings.items():
        now = value_at(contest.house_rules, key)
        others = {value: () if value == now else ((f"house_rules.{key}", value),) for value in readings}
        yield _Suspect(
            Source(Kind.RULING, tr(topic), key), [Possibility(tr(readings[each]), others[each]) for each in others]
        )


def _plans(fights: AnyFights, contest: Contest, names: Sequence[str]) -> Iterator[_Suspect]:
    for side, (name, now) in enumerate(zip(names, contest.tactics, strict=True)):
        others = (Possibility(tr(plan), ((f"tactics.{side}", plan),)) for plan in fights.tactics if plan != now)
        yield _Suspect(
            Source(Kind.TACTIC, tr("{name}: the tactic", name=name), side=side), (Possibility(tr(now), ()), *others)
        )
