"""The modifiers of the rolls to hit and to react."""

from enum import Enum, auto
from typing import NamedTuple

from fearless_builder.games.fearless.body import Part

LONG_RANGE = -2  # R55
PARTIAL_COVER = -2  # R51
SHOOTING_IN_MELEE = -4  # R67, R72
AIMED = 2  # R33
REACTING_IN_MELEE = 2  # R40
ESCAPING = -2  # R31


def reaction_needs(basic_reaction: int, modifier: int) -> int:
    return max(basic_reaction + modifier, 1)  # R37


class Reason(Enum):
    """A stat that is rolled against, or what modifies it."""

    RCS = auto()
    MCS = auto()
    QUICKNESS = auto()
    SP = auto()
    BR = auto()
    LONG_RANGE = auto()
    PARTIAL_COVER = auto()
    SIZE = auto()
    TARGET_IN_MELEE = auto()
    POINT_BLANK = auto()
    AIMED = auto()
    IN_MELEE = auto()
    EARLIER_TRIES = auto()
    ESCAPING = auto()


class FullLocation(NamedTuple):
    part: Part
    by_house_rule: bool


Terms = tuple[tuple[Reason | FullLocation, int], ...]


class Needs:
    """A number to roll, as the sum of a stat and its modifiers."""

    def __init__(self, terms: Terms) -> None:
        self.terms, self.total = terms, sum(value for _, value in terms)
