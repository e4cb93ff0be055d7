"""Distances as a player judges them, who may measure only once a shot is declared (R68)."""

from functools import lru_cache
from math import ceil, floor

_DOUBT = 0.05
"""How far off an eye may be, as a share of the distance."""


@lru_cache(maxsize=1024)
def within(cm: int) -> int:
    """The farthest that surely is within this distance."""
    return max(floor(cm * (1 - _DOUBT)), min(cm, 1))


def beyond(cm: int) -> int:
    """The nearest that surely is beyond this distance."""
    return ceil(cm * (1 + _DOUBT)) + 1
