"""Telling a real difference from the luck of the dice, between variants that fought on like dice."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

CLEAR = 3
"""Standard errors. Many pairs are compared at once, so the usual two would let some luck through."""
WORTH_TELLING = 0.03
"""A smaller difference in wins is not named, however certain."""


class Chance(NamedTuple):
    """A variant's share of wins, in the fights that the contest as it stands lost and in those that it won.

    The contest's own share is known far better than a study could measure it, so a variant is put beside that. One
    that changes no fight then has exactly the same share.
    """

    where_lost: float
    where_won: float

    @staticmethod
    def of(variant: Sequence[float], standing: Sequence[int]) -> "Chance":
        lost, won = ([each for each, own in zip(variant, standing, strict=True) if own == result] for result in (0, 1))
        return Chance(fmean(lost or won), fmean(won or lost))

    def beside(self, share: float) -> float:
        return self.where_lost + share * (self.where_won - self.where_lost)


def wins(winners: bytes, side: int = 0) -> list[int]:
    return [int(winner == side) for winner in winners]


def lead(one: bytes, other: bytes, side: int = 0) -> float:
    """How much more often the side wins in `one`."""
    return (one.count(side) - other.count(side)) / len(one)


def is_clearly_ahead(one: bytes, other: bytes, side: int = 0, *, by: float = WORTH_TELLING) -> bool:
    """McNemar's test: only the fights that the two ended differently carry any luck."""
    differing = sum((a == side) != (b == side) for a, b in zip(one, other, strict=True))
    ahead = lead(one, other, side)
    return ahead >= by and ahead * len(one) > CLEAR * sqrt(differing)
