"""Where one move, jump or push ends: when its distance is spent, or at a wall, a base, a drop or the border.

`enemies` are the bases that stop it, and `bases` all those on which it cannot end. They recur, so much is cached.
"""

from cmath import rect
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from math import inf, tau
from typing import NamedTuple

from fearless_builder.games.fearless.fight.arena import BASE
from fearless_builder.games.fearless.fight.ground import pathfinding
from fearless_builder.games.fearless.fight.ground.field import RADIUS, Field
from fearless_builder.games.fearless.fight.ground.geometry import (
    HAIR,
    Position,
    Spot,
    apart,
    back_along,
    between,
    first_touch,
    unit,
)
from fearless_builder.games.fearless.fight.ground.pathfinding import Path
from fearless_builder.games.fearless.fight.ground.sight import TALL

_ROUND_A_BASE = tuple(rect(1, turn * tau / 5.9) for turn in (0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2, -2, 2.95))
_SHUFFLE = 0.25


class Peril(Enum):
    BORDER = auto()
    GATE = auto()
    FALL = auto()


class Walk(NamedTuple):
    goal: Spot
    """The spot that was chosen, which may lie beyond the end."""
    path: Path
    peril: Peril | None = None

    @property
    def end(self) -> Position:
        return self.path[-1]

    @property
    def length(self) -> float:
        return sum(apart(start, end) for start, end in pairwise(self.path))


Positions = Sequence[Position]


@lru_cache(maxsize=8192)
def moved(field: Field, start: Position, goal: Spot, mr: int, enemies: Positions, bases: Positions) -> Walk:
    walk = _over_the_ground(field, start, goal, _contact(field, start, goal, enemies, bases), mr)
    here, reach = start.spot, mr + 2 * BASE
    near = [base for base in bases if abs(base.spot - here) < reach]
    return _among_bases(walk, list(filter(enemies.__contains__, near)), near) if near else walk


@lru_cache(maxsize=1024)
def jumped(
    field: Field, start: Position, goal: Spot, distance: int, enemies: Positions, bases: Positions
) -> Walk | None:
    contact = _contact(field, start, goal, enemies, bases)
    line = (contact.spot if contact else goal) - start.spot
    spot = start.spot + unit(line) * min(abs(line), distance)
    if spot not in field.safe:
        return _up_to_the_border(field, Walk(goal, (start, Position(spot))))
    landing = field.position_at(spot)
    if landing.spot != spot or field.rough_at(landing) or not _has_room(landing, bases):
        return None
    if (building := field.roof_at(spot)) and building.height < TALL:  # So low a building is a wall.
        return None
    return Walk(goal, (start, landing))


def pushed(field: Field, start: Position, goal: Spot, enemies: Positions, bases: Positions) -> Walk:
    return _among_bases(_up_to_the_border(field, _straight(field, start, goal)), enemies, bases)


@lru_cache(maxsize=256)
def room_near(field: Field, spot: Spot, bases: Positions) -> Position:
    """The nearest free position on the ground."""
    for each in _rings(spot):
        if field.is_clear(each) and _has_room(position := Position(each), bases):
            return position
    return Position(spot)


def _rings(centre: Spot) -> Iterator[Spot]:
    yield centre
    for ring in range(1, 40):
        for step in range(8 * ring):
            yield centre + rect(ring * (BASE + _SHUFFLE), step * tau / (8 * ring))


def _has_room(position: Position, bases: Positions) -> bool:
    spot = position.spot
    for base in bases:  # noqa: SIM110 - `all` takes twice as long, and every move asks.
        if abs(base.spot - spot) < BASE and apart(base, position) < BASE - HAIR:
            return False
    return True


def _contact(field: Field, start: Position, goal: Spot, enemies: Positions, bases: Positions) -> Position | None:
    """Where the goal is on an enemy's base, the nearest free position against it."""
    for enemy in enemies:
        if abs(enemy.spot - goal) <= RADIUS:
            break
    else:
        return None
    if not enemy.height:
        nearest = unit(start.spot - enemy.spot) * BASE
        for turn in _ROUND_A_BASE:
            position = Position(enemy.spot + nearest * turn)
            if field.is_clear(position.spot) and _has_room(position, bases):
                return position
    return enemy


def _over_the_ground(field: Field, start: Position, goal: Spot, contact: Position | None, mr: int) -> Walk:
    """The move as it would go with nobody in the way."""
    position = contact or field.position_at(goal)
    path = pathfinding.way(field, start, position)
    if path is None and position.height and not start.height:
        position = field.beside_walls(goal)
        path = pathfinding.way(field, start, position)
    line = position.spot - start.spot
    if (
        start.height
        and not (contact or position.height)
        and abs(line) <= mr < (pathfinding.cost(field, path) if path else inf)
    ):
        path = None  # Only a leap from the roof gets there in one move.
    if path:
        return _up_to_the_border(field, Walk(goal, pathfinding.as_far_as(field, path, mr)))
    ahead = _straight(field, start, start.spot + unit(line) * min(abs(line), mr))
    return _up_to_the_border(field, Walk(goal, pathfinding.as_far_as(field, ahead.path, mr), ahead.peril))


def _straight(field: Field, start: Position, goal: Spot) -> Walk:
    """On the ground as far as a wall, or from a roof or a ladder over the edge."""
    line = goal - start.spot
    if not start.height:
        wall = field.first_wall(start.spot, goal)
        end = goal if wall is None else start.spot + unit(line) * max(abs(line) * wall - 0.01, 0)
        return Walk(goal, (start, Position(end)))
    building = field.roof_at(start.spot)
    if not building:
        return Walk(goal, (start, start), Peril.FALL)
    if goal in building.roof:
        return Walk(goal, (start, Position(goal, start.height)))
    _, leaves = building.roof.crossing(start.spot, goal) or (0, 0)
    return Walk(goal, (start, Position(building.roof.clamped(start.spot + line * leaves), start.height)), Peril.FALL)


def _up_to_the_border(field: Field, walk: Walk) -> Walk:
    for leg, end in enumerate(walk.path[1:]):
        if end.spot not in field.safe:
            start = walk.path[leg]
            _, leaves = field.safe.crossing(start.spot, end.spot) or (0, 0)
            last = between(start, end, leaves)
            peril = Peril.BORDER if field.gate_at(last.spot) is None else Peril.GATE
            return Walk(walk.goal, (*walk.path[: leg + 1], last), peril)
    return walk


def _among_bases(walk: Walk, enemies: Positions, bases: Positions) -> Walk:
    """Stops a walk at the first enemy, and short of ending on any base."""
    for leg, (start, end) in enumerate(pairwise(walk.path if enemies else ())):
        if touches := [share for enemy in enemies if (share := first_touch(start, end, enemy, BASE)) is not None]:
            walk = Walk(walk.goal, (*walk.path[: leg + 1], between(start, end, min(touches))))
            break
    if walk.peril or _has_room(walk.end, bases):
        return walk
    for leg, position in back_along(walk.path, _SHUFFLE):
        if _has_room(position, bases):
            return Walk(walk.goal, (*walk.path[: leg + 1], position))
    return Walk(walk.goal, (walk.path[0], walk.path[0]))
