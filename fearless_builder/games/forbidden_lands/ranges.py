"""The five ranges, and what each does to a roll."""

from collections.abc import Mapping
from enum import StrEnum


class Range(StrEnum):
    ARMS_LENGTH = "arms_length"
    NEAR = "near"
    SHORT = "short"
    LONG = "long"
    DISTANT = "distant"

    @property
    def label(self) -> str:
        return "Arm's length" if self is Range.ARMS_LENGTH else self.capitalize()

    @property
    def phrase(self) -> str:
        """As it reads after "at"."""
        return self.label.lower() + ("" if self is Range.ARMS_LENGTH else " range")


RANGES = tuple(Range)
RANK: Mapping[Range, int] = {each: rank for rank, each in enumerate(RANGES)}

SHOOTING: Mapping[Range, int] = dict(zip(RANGES, (-3, 0, -1, -2, -3), strict=True))
# For Distant the guide lists neither of these two, so it is taken to be as good as Long.
SNEAKING: Mapping[Range, int] = dict(zip(RANGES, (-2, -1, 0, 1, 1), strict=True))
FLEEING: Mapping[Range, int] = dict(zip(RANGES[1:], (-1, 0, 1, 1), strict=True))
