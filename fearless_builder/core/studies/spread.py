"""The range of the first side's wins over plausible cards, without the share that the luck of the dice adds to it."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, quantiles, variance

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.studies.plausible import Doubt, doubts
from fearless_builder.core.studies.study import Chance, Changes, Stage, Study, Trial, is_duel, wins

_GROUPS = 20
"""The sets of cards in a group fight on like dice, so that two which hardly differ end nearly all fights alike.

Each group has other dice, since the middle of the range is only as exact as its dice are many.
"""
_DUELS, _BATTLES = (10, 14), (8, 9)
"""Sets of cards in a group, and fights of each at the first look."""
_LOOKS = ((1, 0.6), (1, 0.8), (2, 1.0))
"""For each look: so many times those fights, and how much is done after it. A wide range needs but the first."""
_REAL, _SURE = 2.75, 4
"""The standard errors that the cards' variance must exceed to count at all, and to end the looks."""
_NORMAL = NormalDist().inv_cdf(0.95)
_NEGLIGIBLE, _NEAR_ENOUGH = 0.01, 0.02
"""Shares of the wins: a standard deviation of the cards, and the error that luck adds to an end."""

Row = list[int]
"""Whether each fight was won."""


@dataclass(frozen=True)
class Spread:
    """Where nine in ten plausible sets of cards put the first side's wins."""

    middle: Chance
    below: float = 0
    above: float = 0

    def beside(self, share: float) -> tuple[float, float]:
        """The range, for a contest that is won this often as it stands."""
        middle = self.middle.beside(share)
        return max(middle - self.below, 0), min(middle + self.above, 1)


def spread(contest: Contest, seed: int) -> Study[Spread | None]:
    """None where the contest has no estimate with plausible values."""
    if not (open_doubts := doubts(contest)):
        return None
    size, fights = _DUELS if is_duel(contest) else _BATTLES
    sets = plausible_sets(open_doubts, _GROUPS * size, seed)
    groups, rows = [sets[start::_GROUPS] for start in range(_GROUPS)], [[Row() for _ in range(size)]] * _GROUPS
    looks, stop = list[list[range]](), 0
    for times, reaches in _LOOKS:
        start, step, stop = stop, times * fights, stop + _GROUPS * times * fights
        looks.append([range(first, first + step) for first in range(start, stop, step)])
        more = yield from _fought(groups, looks[-1], reaches)
        rows = [[a + b for a, b in zip(old, new, strict=True)] for old, new in zip(rows, more, strict=True)]
        if _is_settled(*_variances(rows)):
            break
    standing = yield Stage([Trial((), look[at]) for at in range(_GROUPS) for look in looks], 1)
    return _spread(groups, rows, wins(b"".join(standing)))


def plausible_sets(open_doubts: Sequence[Doubt], count: int, seed: int) -> list[Changes]:
    """Each value comes up equally often. An estimate has draws of its own, so settling it leaves the others' alone."""
    sets: list[Changes] = [()] * count
    for doubt in open_doubts:
        ranks = random.Random(f"{seed}/{doubt.card}/{doubt.field}").sample(range(count), count)
        for index, rank in enumerate(ranks):
            sets[index] += doubt.possibilities[rank * len(doubt.possibilities) // count].changes
    return sets


def _fought(groups: Sequence[Sequence[Changes]], numbers: Sequence[range], reaches: float) -> Study[list[list[Row]]]:
    """For each group, the rows of its sets."""
    trials = [Trial(changes, own) for group, own in zip(groups, numbers, strict=True) for changes in group]
    winners = iter((yield Stage(trials, reaches)))
    return [[wins(next(winners)) for _ in group] for group in groups]


def _variances(groups: Sequence[Sequence[Row]]) -> tuple[float, float]:
    """The variance that the cards cause, by a two-way analysis of sets and dice, and its error if they cause none."""
    seen, luck = [], []
    for rows in groups:
        sets, fights = len(rows), len(rows[0])
        shares, by_dice, total = [fmean(row) for row in rows], _by_dice(rows), sum(map(sum, rows))
        of_sets, of_dice = fights * sum(x * x for x in shares), sets * sum(x * x for x in by_dice)
        unexplained = total - of_sets - of_dice + total**2 / (sets * fights)
        seen.append(variance(shares))
        luck.append(max(unexplained, 0) / ((sets - 1) * (fights - 1)) / fights)
    freedom = sum(len(group) - 1 for group in groups)
    return fmean(seen) - fmean(luck), fmean(luck) * sqrt(2 / freedom)


def _is_settled(cards: float, error: float) -> bool:
    """Whether the range is surely too narrow to tell of, or surely there, with ends that this error hardly moves."""
    if cards + _REAL * error <= _NEGLIGIBLE**2:
        return True
    return cards > _SURE * error and _NORMAL * (sqrt(cards + error) - sqrt(cards)) <= _NEAR_ENOUGH


def _spread(sets: Sequence[Sequence[Changes]], groups: Sequence[Sequence[Row]], standing: Row) -> Spread:
    """The sets' shares give the range its shape, and are drawn in until they vary only as much as the cards cause."""
    middle = Chance.of([share for group in groups for share in _by_dice(group)], standing)
    cards, error = _variances(groups)
    if cards <= max(_REAL * error, 1e-9):
        return Spread(middle)
    offsets: defaultdict[Changes, list[float]] = defaultdict(list)
    for own_sets, rows in zip(sets, groups, strict=True):
        usual = fmean(map(fmean, rows))
        for changes, row in zip(own_sets, rows, strict=True):
            offsets[changes].append(fmean(row) - usual)
    pooled = [fmean(alike) for alike in offsets.values() for _ in alike]
    low, *_, high = quantiles(pooled, n=20)
    if high <= low:
        return Spread(middle)
    # The more of their spread is luck, the less their shape says, and the more a bell's takes its place.
    seen = variance(pooled)
    trust = min(cards / seen, 1)
    below, above = (sqrt(cards) * (trust * end / sqrt(seen) + (1 - trust) * _NORMAL) for end in (-low, high))
    return Spread(middle, below, above)


def _by_dice(rows: Sequence[Row]) -> list[float]:
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]
