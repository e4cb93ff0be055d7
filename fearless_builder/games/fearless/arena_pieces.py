"""The pieces of an arena as a player points at them: what each is called, where it is, and what is wrong with it.

The screen and the paper each paint them in their own ink and sizes, from the shapes that are given here.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from string import ascii_uppercase
from typing import NamedTuple

from fearless_builder.core.fight.contest import Fault
from fearless_builder.core.names import one_line
from fearless_builder.core.words import capitalised, headed, marked, tr
from fearless_builder.games.fearless.fight.arena import FOREST_RIM, Arena, Ground, Terrain
from fearless_builder.games.fearless.fight.ground.field import box_of
from fearless_builder.games.fearless.fight.ground.geometry import Box, Spot
from fearless_builder.games.fearless.fight.ground.layout import cut_off_gates, cut_off_in_words, layout_faults


class Kind(StrEnum):
    FOREST = "forest"
    OBSTACLE = "obstacle"
    BUILDING = "building"
    LADDER = "ladder"
    GATE = "gate"


AREAS = {Kind.FOREST: marked("Forest"), Kind.OBSTACLE: marked("Obstacle"), Kind.BUILDING: marked("Building")}
"""With what each is called until it has a name. The other kinds are points on an outline."""


@dataclass(frozen=True)
class Piece:
    kind: Kind
    number: int
    """Its place among the gates, or in the terrain. A ladder has its building's."""
    ladder: int = 0

    @property
    def is_area(self) -> bool:
        return self.kind in AREAS


class Finding(NamedTuple):
    piece: Piece
    text: str
    is_problem: bool
    """A problem keeps fights from starting, and a note does not."""


def pieces(arena: Arena) -> list[Piece]:
    """The gates, then the terrain with each building's ladders."""
    found = [Piece(Kind.GATE, number) for number in range(len(arena.gates))]
    for number, terrain in enumerate(arena.terrain):
        found.append(area(arena, number))
        found += (Piece(Kind.LADDER, number, ladder) for ladder in range(len(terrain.ladders)))
    return found


def area(arena: Arena, number: int) -> Piece:
    return Piece(Kind(arena.terrain[number].kind), number)


def border(arena: Arena) -> Box:
    return Box(0, 0, arena.width, arena.depth)


def outline(arena: Arena, piece: Piece) -> Box:
    """An area's own, or the one on which a gate or a ladder lies."""
    return border(arena) if piece.kind is Kind.GATE else box_of(arena.terrain[piece.number])


def spot_of(arena: Arena, piece: Piece) -> Spot:
    """An area's top left corner, or the middle of a gate or a ladder."""
    if piece.kind is Kind.GATE:
        return complex(*arena.gates[piece.number])
    terrain = arena.terrain[piece.number]
    return complex(terrain.x, terrain.y) if piece.is_area else complex(*terrain.ladders[piece.ladder])


def extent(arena: Arena, piece: Piece) -> Box:
    """What it covers: a gate is a line, and a ladder a point."""
    if piece.is_area:
        return outline(arena, piece)
    middle = spot_of(arena, piece)
    out = outline(arena, piece).nearest_side(middle)[1]
    half = complex(abs(out.imag), abs(out.real)) * (arena.gate_width / 2 if piece.kind is Kind.GATE else 0)
    return Box((middle - half).real, (middle - half).imag, (middle + half).real, (middle + half).imag)


def back_to_front(terrain: Iterable[Terrain]) -> list[Terrain]:
    """The largest first, so that none is hidden."""
    return sorted(terrain, key=lambda each: -each.width * each.depth)


def depths(kind: Ground, box: Box) -> Box | None:
    """The darker part of a forest, which blocks sight."""
    is_deep = kind is Ground.FOREST and min(box.right - box.left, box.bottom - box.top) > 2 * FOREST_RIM
    return box.grown(-FOREST_RIM) if is_deep else None


def ladder_lines(foot: Spot, out: Spot, end: complex, rung: float) -> list[tuple[Spot, Spot]]:
    """Two rails that go round its outline, then three rungs. A rail's `end` is in steps of `out`, along and across."""
    left = end.conjugate()
    lines = ((-end, left), (end, -left), *((complex(at, end.imag), complex(at, left.imag)) for at in (-rung, 0, rung)))
    return [(foot + out * start, foot + out * stop) for start, stop in lines]


def ruler_marks(arena: Arena, least_apart: float) -> tuple[range, range]:
    """Across the table and down it, in round numbers of cm."""
    step = next((each for each in (10, 20, 50) if each >= least_apart), 100)
    return range(0, int(arena.width) + 1, step), range(0, int(arena.depth) + 1, step)


def letter(number: int) -> str:
    """What a map calls a piece of terrain: A to Z, then AA."""
    return ascii_uppercase[number % 26] * (number // 26 + 1)


def title(arena: Arena, piece: Piece) -> str:
    if piece.kind is Kind.GATE:
        return tr("Gate {number}", number=piece.number + 1)
    name = terrain_title(arena.terrain[piece.number])
    return name if piece.is_area else tr("{building}, ladder {number}", building=name, number=piece.ladder + 1)


def terrain_title(terrain: Terrain) -> str:
    return capitalised(one_line(terrain.name)) or tr(AREAS[Kind(terrain.kind)])


def findings(arena: Arena) -> Iterator[Finding]:
    for fault in layout_faults(arena):
        piece = _piece_at(arena, fault)
        yield Finding(piece, headed(title(arena, piece), fault[1]), is_problem=True)
    for gate in cut_off_gates(arena):
        yield Finding(Piece(Kind.GATE, gate), cut_off_in_words(gate), is_problem=False)


def _piece_at(arena: Arena, fault: Fault) -> Piece:
    match fault[0]:
        case ("gates", int(number)):
            return Piece(Kind.GATE, number)
        case (_, int(number), "ladders", int(ladder)):
            return Piece(Kind.LADDER, number, ladder)
        case (_, int(number), "ladders"):
            return Piece(Kind.LADDER, number)
        case steps:
            return area(arena, int(steps[1]))
