"""Spots, positions and boxes, in centimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, hypot, sqrt
from typing import NamedTuple, TypeVar

from fearless_builder.core.fight.replays import Point

T = TypeVar("T")
Spot = complex
"""A point on the table, or a direction: x + y·j. Python then does the vector arithmetic, and quickly."""

HAIR = 1e-6
"""Keeps rounding errors from deciding whether two things touch."""
_OUTWARDS = (-1 + 0j, 1 + 0j, -1j, 1j)


class Position(NamedTuple):
    """A spot, and how high above it."""

    spot: Spot
    height: float = 0.0


def as_point(spot: Spot) -> Point:
    return spot.real, spot.imag


def unit(direction: Spot) -> Spot:
    return direction / abs(direction) if direction else 1 + 0j


def apart(one: Position, other: Position) -> float:
    if one.height == other.height:
        return abs(one.spot - other.spot)
    return hypot(abs(one.spot - other.spot), one.height - other.height)


def between(start: Position, end: Position, share: float) -> Position:
    return Position(start.spot + (end.spot - start.spot) * share, start.height + (end.height - start.height) * share)


def along(path: Sequence[Position], step: float) -> Iterator[tuple[int, Position]]:
    """Positions on a path, after its start and at most `step` apart, each with the number of its leg."""
    for leg, (start, end) in enumerate(pairwise(path)):
        steps = ceil(apart(start, end) / step)
        for taken in range(1, steps):
            yield leg, between(start, end, taken / steps)
        yield leg, end


def back_along(path: Sequence[Position], step: float) -> Iterator[tuple[int, Position]]:
    """What `along` gives, from the end."""
    for leg, (start, end) in reversed(list(enumerate(pairwise(path)))):
        steps = ceil(apart(start, end) / step)
        yield leg, end
        for taken in range(steps - 1, 0, -1):
            yield leg, between(start, end, taken / steps)


def first_touch(start: Position, end: Position, centre: Position, radius: float) -> float | None:
    """The share of a leg after which it would enter a sphere."""
    leg, rise = end.spot - start.spot, end.height - start.height
    offset, above = start.spot - centre.spot, start.height - centre.height
    closing = -((offset * leg.conjugate()).real + above * rise)
    if closing <= HAIR:
        return None
    length_squared = abs(leg) ** 2 + rise**2
    depth = closing**2 - length_squared * (abs(offset) ** 2 + above**2 - radius**2)
    if depth <= 0:
        return None
    share = (closing - sqrt(depth)) / length_squared
    return max(share, 0.0) if share <= 1 else None


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    def __contains__(self, spot: Spot) -> bool:
        return self.left <= spot.real <= self.right and self.top <= spot.imag <= self.bottom

    @property
    def corners(self) -> tuple[Spot, ...]:
        """Clockwise."""
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        return complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)

    @property
    def middle(self) -> Spot:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def clamped(self, spot: Spot) -> Spot:
        x, y = spot.real, spot.imag
        x, y = self.left if x < self.left else x, self.top if y < self.top else y
        return complex(self.right if x > self.right else x, self.bottom if y > self.bottom else y)

    def distance(self, spot: Spot) -> float:
        return abs(spot - self.clamped(spot))

    def nearest_side(self, spot: Spot) -> tuple[Spot, Spot]:
        """The nearest spot on the outline, and the direction out of the box there."""
        x, y = as_point(self.clamped(spot))
        sides = complex(self.left, y), complex(self.right, y), complex(x, self.top), complex(x, self.bottom)
        distances = [abs(side - spot) for side in sides]
        nearest = distances.index(min(distances))
        return sides[nearest], _OUTWARDS[nearest]

    def crossing(self, start: Spot, end: Spot) -> tuple[float, float] | None:
        """The shares of a line at which it enters and leaves the box."""
        found = crossed(((self, None),), start, end)
        return found[0][1:] if found else None


def crossed(boxes: Sequence[tuple[Box, T]], start: Spot, end: Spot) -> list[tuple[T, float, float]]:
    """What is in the boxes that a line crosses, each with the shares of the line at which it enters and leaves."""
    x, y, to_x, to_y = start.real, start.imag, end.real, end.imag
    across, down = to_x - x, to_y - y
    left, right = (x, to_x) if across > 0.0 else (to_x, x)
    top, bottom = (y, to_y) if down > 0.0 else (to_y, y)
    found = []
    for box, content in boxes:
        if box.left > right or left > box.right or box.top > bottom or top > box.bottom:
            continue
        enters, leaves = 0.0, 1.0
        if across:
            first, last = (box.left - x) / across, (box.right - x) / across
            if across < 0.0:
                first, last = last, first
            enters, leaves = first if first > 0.0 else 0.0, last if last < 1.0 else 1.0
        if down:
            first, last = (box.top - y) / down, (box.bottom - y) / down
            if down < 0.0:
                first, last = last, first
            enters, leaves = first if first > enters else enters, last if last < leaves else leaves
        if enters <= leaves:
            found.append((content, enters, leaves))
    return found
