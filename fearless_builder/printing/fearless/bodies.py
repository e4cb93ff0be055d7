"""One drawing for each kind of body, which the window and the sheets share. data/figures/README.md has the format."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple, NotRequired, TypedDict

from fearless_builder.core.language import spoken
from fearless_builder.core.names import loose
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.resources import DATA

WIDTH = 146
HEIGHT = 194

Point = tuple[float, float]
"""x runs from the middle of the figure towards its left hand, on the reader's right. y runs down."""


class Kind(StrEnum):
    HUMAN = "human"
    CYBOT = "cybot"
    DROID = "droid"
    CYSION = "cysion"
    PLASMODE = "plasmode"


# How a word of the race begins, in English, German and French. The first kind that fits wins.
_BEGINNINGS = {
    Kind.CYSION: ("cysion", "insect", "insekt", "mantis"),
    Kind.PLASMODE: ("plasmod", "plasmoid", "slime", "blob", "ooze", "schleim", "amoeb", "amobe", "amibe", "gelee"),
    Kind.CYBOT: ("cybot", "cyborg", "kyborg", "cybernet", "kybernet"),
    Kind.DROID: ("droid", "android", "robot", "automat", "machine", "maschine"),
}


class Ink(StrEnum):
    LIGHT = "light"
    PLATE = "plate"
    SHADE = "shade"
    GLOW = "glow"
    LINE = "line"


class Stroke(NamedTuple):
    ink: Ink
    points: Sequence[Point]
    """A start, then two pulls and an end for each cubic curve."""
    closed: bool
    detail: bool
    """Is drawn on top of a plate, and is no part of the outline."""


@dataclass(frozen=True)
class Limb:
    """The drawing of one hit location."""

    strokes: Sequence[Stroke]
    centre: Point
    """The middle of the room for wound boxes."""
    lean: float
    """How far the limb runs sideways for each step down."""
    pointer: Point
    """Where a line from outside meets it."""


@dataclass(frozen=True)
class Drawing:
    limbs: Mapping[Part, Limb]
    """From back to front."""
    bust: tuple[float, float]
    """The top and the side of a square around the head and shoulders."""


class _LimbEntry(TypedDict):
    centre: list[float]
    lean: NotRequired[float]
    pointer: list[float]
    plates: list[list[str]]
    details: list[list[str]]


def look_of(mercenary: Mercenary) -> str:
    """Which drawing shows a mercenary: the kind of body, or the id of a human's card that has a face of its own."""
    kind, card = kind_of(mercenary.race), mercenary.based_on
    return card if kind is Kind.HUMAN and card and card in _read("faces") else kind


def kind_of(race: str) -> Kind:
    """A race that names no other kind is drawn as a human."""
    return _kind_named(spoken().names_for(race)[0])


@lru_cache(maxsize=256)
def _kind_named(race: str) -> Kind:
    words = [loose(word) for word in (race, *re.split(r"[\s/(),-]+", race))]
    fitting = (kind for kind, beginnings in _BEGINNINGS.items() if any(word.startswith(beginnings) for word in words))
    return next(fitting, Kind.HUMAN)


@cache
def drawing(look: str) -> Drawing:
    if face := _read("faces").get(look):
        entries = _read(Kind.HUMAN) | {"head": _read(Kind.HUMAN)["head"] | face}
    else:
        entries = _read(look)
    limbs = {}
    for part in (Part.RIGHT_LEG, Part.LEFT_LEG, Part.BODY, Part.RIGHT_ARM, Part.LEFT_ARM, Part.HEAD):
        side, _, name = part.rpartition("_")
        limbs[part] = _limb(entries[name], -1 if side == "right" else 1)
    top, length = entries["bust"]
    return Drawing(limbs, (top, length))


@cache
def _read(name: str) -> dict[str, Any]:
    return dict(json.loads((DATA / "figures" / f"{name}.json").read_text(encoding="utf-8")))


def _limb(entry: _LimbEntry, side: int) -> Limb:
    strokes = [
        stroke._replace(points=[(side * x, y) for x, y in stroke.points])
        for rows, detail in ((entry["plates"], False), (entry["details"], True))
        for ink, mirror, path in rows
        for stroke in _mirrored(Stroke(Ink(ink), _curves(path), path.endswith("Z"), detail), mirror)
    ]
    (x, y), (across, down) = entry["centre"], entry["pointer"]
    return Limb(strokes, (side * x, y), side * entry.get("lean", 0), (side * across, down))


def _mirrored(stroke: Stroke, mirror: str) -> Iterator[Stroke]:
    image = [(-x, y) for x, y in stroke.points]
    if mirror == "half":
        yield stroke._replace(points=[*reversed(image), *stroke.points[1:]])
        return
    yield stroke
    if mirror == "pair":
        yield stroke._replace(points=image)


def _curves(path: str) -> list[Point]:
    """An SVG path of M, L and C, with its straight lines as curves too."""
    points: list[Point] = []
    for command, text in re.findall("([MLC])([^MLCZ]+)", path):
        numbers = [float(number) for number in text.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += [points[-1], *given, *given] if command == "L" else given
    return points
