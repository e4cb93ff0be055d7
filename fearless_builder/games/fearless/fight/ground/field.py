"""An arena, measured up for fighting. Terrain counts where the middle of a base is."""

from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter

from fearless_builder.games.fearless.fight.arena import BASE, FOREST_RIM, Arena, Ground, Terrain
from fearless_builder.games.fearless.fight.ground.geometry import HAIR, Box, Position, Spot, crossed

RADIUS = BASE / 2
CLEAR_OF_THE_BORDER = 6
"""How far from the border a usual push is harmless."""
_CLEAR_OF_TWO_PUSHES = 10
_THRESHOLD = 0.25
"""How far inside the border a base is set down as it enters."""


@dataclass(frozen=True)
class Ladder:
    foot: Spot
    top: Spot


@dataclass(frozen=True)
class Building:
    piece: Terrain
    roof: Box
    walls: Box
    """Where a base on the ground would be in the wall."""
    height: float
    ladders: tuple[Ladder, ...]


@dataclass(frozen=True)
class Patch:
    """A forest or an obstacle."""

    piece: Terrain
    box: Box
    depths: Box | None
    """The part of a forest that blocks sight."""


@dataclass(frozen=True)
class Gate:
    middle: Spot
    inwards: Spot

    @property
    def entry(self) -> Spot:
        return self.middle + self.inwards * (RADIUS + _THRESHOLD)


class Field:
    def __init__(self, arena: Arena) -> None:
        self.arena = arena
        self.is_open = not arena.terrain
        self.border = border = Box(0.0, 0.0, float(arena.width), float(arena.depth))
        self.safe = border.grown(-RADIUS)
        """Where a base does not touch the border (R3)."""
        self.inland = self.safe.grown(-CLEAR_OF_THE_BORDER)
        self.heartland = self.safe.grown(-_CLEAR_OF_TWO_PUSHES)
        self.gates = tuple(Gate(at, -out) for at, out in (border.nearest_side(complex(*at)) for at in arena.gates))
        self.buildings = tuple(_building(piece) for piece in arena.terrain if piece.kind is Ground.BUILDING)
        self.forests = tuple(_patch(piece) for piece in arena.terrain if piece.kind is Ground.FOREST)
        self.obstacles = tuple(_patch(piece) for piece in arena.terrain if piece.kind is Ground.OBSTACLE)
        self.rough = self.forests + self.obstacles
        self.walls = tuple((building.walls, building) for building in self.buildings)
        self.woods = tuple((forest.box, forest) for forest in self.forests)
        self._rough_boxes = tuple((patch.box, patch) for patch in self.rough)
        self.entries = tuple(self._entries(gate) for gate in self.gates)
        """Where a base can be set down in each gate: its middle first, and then its two sides."""

    def _entries(self, gate: Gate) -> list[Spot]:
        aside = gate.inwards * 1j * (self.arena.gate_width / 2 - RADIUS)
        return [gate.entry, *filter(self.is_clear, (gate.entry + aside, gate.entry - aside))]

    def roof_at(self, spot: Spot) -> Building | None:
        building = self._wall_at(spot)
        return building if building and spot in building.roof else None

    def rough_at(self, position: Position) -> Patch | None:
        return None if position.height else next((patch for patch in self.rough if position.spot in patch.box), None)

    def gate_at(self, spot: Spot) -> int | None:
        """The gate in which a base that touches the border stands."""
        for number, gate in enumerate(self.gates):
            offset = (spot - gate.middle) / gate.inwards
            if offset.real <= RADIUS + HAIR and abs(offset.imag) <= self.arena.gate_width / 2:
                return number
        return None

    def is_clear(self, spot: Spot) -> bool:
        """Whether a base can stand on the ground here."""
        return not self._wall_at(spot) and spot in self.safe

    def beside_walls(self, spot: Spot) -> Position:
        """The nearest position on the ground that is in no wall."""
        building = self._wall_at(spot)
        return Position(building.roof.grown(RADIUS).nearest_side(spot)[0] if building else spot)

    def position_at(self, spot: Spot) -> Position:
        """Where a base would stand that is set down here from above."""
        if not (building := self._wall_at(spot)):
            return Position(spot)
        return Position(spot, building.height) if spot in building.roof else self.beside_walls(spot)

    def _wall_at(self, spot: Spot) -> Building | None:
        x, y = spot.real, spot.imag
        for box, building in self.walls:
            if box.left <= x and x <= box.right and box.top <= y and y <= box.bottom:
                return building
        return None

    def rough_stretches(self, start: Spot, end: Spot) -> list[tuple[float, float]]:
        """The shares of a line between which it runs over rough ground, in order and without overlap."""
        crossings = crossed(self._rough_boxes, start, end)
        if len(crossings) < 2:
            return [crossings[0][1:]] if crossings else []
        stretches, reached = [], 0.0
        for _, enters, leaves in sorted(crossings, key=itemgetter(1, 2)):
            if leaves > reached:
                stretches.append((max(enters, reached), leaves))
                reached = leaves
        return stretches

    def first_wall(self, start: Spot, end: Spot) -> float | None:
        """The share of a line on the ground after which it meets a wall."""
        return min((enters for _, enters, _ in crossed(self.walls, start, end)), default=None)


@lru_cache(maxsize=16)
def field_of(arena: Arena) -> Field:
    """One for each arena, so that what was measured in one fight is known in the next."""
    return Field(arena)


def box_of(piece: Terrain) -> Box:
    """In floats, which compare with a spot's faster than whole numbers do."""
    return Box(*map(float, (piece.x, piece.y, piece.x + piece.width, piece.y + piece.depth)))


def _building(piece: Terrain) -> Building:
    roof = box_of(piece)
    sides = (roof.nearest_side(complex(*at)) for at in piece.ladders)
    ladders = tuple(Ladder(at + out * RADIUS, roof.clamped(at - out * RADIUS)) for at, out in sides)
    return Building(piece, roof, roof.grown(RADIUS - HAIR), piece.height, ladders)


def _patch(piece: Terrain) -> Patch:
    deep = piece.kind is Ground.FOREST and min(piece.width, piece.depth) >= 2 * FOREST_RIM
    return Patch(piece, box_of(piece), box_of(piece).grown(-FOREST_RIM) if deep else None)
