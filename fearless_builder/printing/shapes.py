"""Measured shapes, before they are put on a page. Lengths are in points, and y runs down the page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

MM = 72 / 25.4

# Greys, from 0 for black to 1 for white.
BLACK = 0.0
QUIET = 0.3
RULE = 0.6
TINT = 0.93

Point = tuple[float, float]


class NoRoomError(Exception):
    """Something cannot be drawn whole in the space that the template gives it."""


@dataclass(frozen=True, kw_only=True)
class Look:
    """A template's type sizes, the side of a box to tick, and the gap between blocks."""

    small: float
    text: float
    heading: float
    number: float
    big_number: float
    name: float
    box: float
    gap: float


class Style(NamedTuple):
    size: float
    bold: bool = False
    estimate: bool = False
    """Gives the text a dotted underline."""


class Label(NamedTuple):
    x: float
    baseline: float
    text: str
    style: Style


class Dots(NamedTuple):
    """The underline of an estimate. A sign before a small number would be read as a minus."""

    left: float
    right: float
    y: float
    weight: float


class Box(NamedTuple):
    """A square to tick."""

    x: float
    y: float
    side: float
    counts: str
    """What it counts. The PDF tags the box with this word."""
    spare: bool = False
    crossed: bool = False


class Outline(NamedTuple):
    points: Sequence[Point]
    closed: bool = False
    rounding: float = 0
    stroke: float | None = BLACK
    fill: float | None = None
    weight: float = 0.5
    curved: bool = False
    """The points are a start, then two pulls and an end for each cubic curve."""


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    base64: str


Shape = Label | Dots | Box | Outline | Picture


class Placed(NamedTuple):
    x: float
    y: float
    strip: "Strip"


@dataclass(frozen=True)
class Strip:
    """A slice across a block, which no page break cuts."""

    height: float
    parts: Sequence[Shape | Placed] = ()
    keep: bool = False
    """Stays on one page with the next strip, where a page can hold both."""
    optional: bool = False
    """Is left out sooner than start a new page."""
    repeat: tuple["Strip", ...] = ()
    """The headings to print again when a page starts with this strip."""

    def shapes(self, x: float = 0, y: float = 0) -> Iterator[tuple[float, float, Shape]]:
        """Every shape, with the offset of its origin."""
        for part in self.parts:
            if isinstance(part, Placed):
                yield from part.strip.shapes(x + part.x, y + part.y)
            else:
                yield x, y, part


Flow = list[Strip]


def height_of(flow: Iterable[Strip]) -> float:
    return sum(strip.height for strip in flow)


def stacked(flow: Iterable[Strip]) -> Strip:
    parts, y = [], 0.0
    for strip in flow:
        parts.append(Placed(0, y, strip))
        y += strip.height
    return Strip(y, parts)


def beside(*columns: tuple[float, Strip], centred: bool = False) -> Strip:
    """Strips side by side, each at its own x."""
    height = max(strip.height for _, strip in columns)
    return Strip(height, [Placed(x, (height - strip.height) / 2 if centred else 0, strip) for x, strip in columns])


def kept(flow: Flow) -> Flow:
    """The flow, to be broken only if no page can hold it."""
    return [replace(strip, keep=True) for strip in flow[:-1]] + flow[-1:]


def if_room(flow: Flow) -> Flow:
    """The flow in one piece, which is left out sooner than start a new page."""
    return [replace(stacked(flow), optional=True)]


def side_by_side(pieces: Iterable[tuple[float, Strip]], width: float, gap: float, *, centred: bool = True) -> Flow:
    """Pieces of known widths, in as many lines as they need."""
    lines: list[list[tuple[float, Strip]]] = [[]]
    x = 0.0
    for needed, strip in pieces:
        if x and x + needed > width:
            lines.append([])
            x = 0.0
        lines[-1].append((x, strip))
        x += needed + gap
    return [beside(*line, centred=centred) for line in lines]


def under(head: Flow, flow: Flow, again: Flow | None = None) -> Flow:
    """A flow below its heading, which a new page repeats as it is or as `again`."""
    repeat = tuple(again or head)
    return [replace(strip, keep=True) for strip in head] + [
        replace(strip, repeat=repeat + strip.repeat) for strip in flow
    ]


def rule(left: float, right: float, y: float, grey: float = RULE, weight: float = 0.4) -> Outline:
    return Outline(((left, y), (right, y)), stroke=grey, weight=weight)


def frame(width: float, height: float, *, stroke: float | None = BLACK) -> Outline:
    return Outline(((0, 0), (width, 0), (width, height), (0, height)), True, 1.2 * MM, stroke, weight=0.6)
