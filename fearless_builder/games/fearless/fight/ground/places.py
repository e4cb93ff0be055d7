"""Places worth going to, given where an enemy stands: posts to shoot from, hideouts, and views of it."""

from cmath import rect
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, pairwise
from math import ceil, inf, tau
from operator import itemgetter
from typing import NamedTuple, TypeVar

from fearless_builder.games.fearless.fight.arena import BASE, FOREST_RIM
from fearless_builder.games.fearless.fight.ground import pathfinding
from fearless_builder.games.fearless.fight.ground.field import Field, Patch
from fearless_builder.games.fearless.fight.ground.geometry import HAIR, Box, Position, Spot, along, apart, unit
from fearless_builder.games.fearless.fight.ground.sight import FULL, NO_COVER, PARTIAL, cover_at

T = TypeVar("T")

_POST_SPACING = 4
_BEHIND_A_CORNER = (3 + 0.5j, 3 - 0.5j)
"""As the enemy sees it: beyond the corner, and just to one side."""
_ROUND_A_CORNER = (3 + 2j, 3 - 2j)
_WELL_INSIDE = 0.5
_MOST_POSTS, _MOST_AHEAD = 4, 2
_ALL_ROUND = tuple(rect(1, turn * tau / 24) for turn in range(24))


class Destination(NamedTuple):
    cost: float
    """The Movement Rate that it takes to get there."""
    position: Position


class Post(NamedTuple):
    cost: float
    position: Position
    cm: int
    """How far from the enemy, in whole centimetres."""
    enemy_covered: bool


@lru_cache(maxsize=8192)
def posts(field: Field, start: Position, enemy: Position, allowance: int) -> tuple[Post, ...]:
    """The few nearest places in partial cover: in a forest's rim, or behind a corner."""
    rims, corners = _within(field, start.spot, allowance)
    near = rims + _near(field, _by_corners(corners, enemy.spot, _BEHIND_A_CORNER), start.spot, allowance)
    covered = (at for at in _nearest_first(near) if cover_at(field, enemy, at) is PARTIAL)
    return tuple(
        Post(cost, at, ceil(apart(at, enemy) - BASE - HAIR), cover_at(field, at, enemy) is not NO_COVER)
        for cost, at in islice(_reached(field, start, covered, allowance), _MOST_POSTS)
    )


@lru_cache(maxsize=4096)
def hideouts(field: Field, start: Position, enemy: Position, allowance: int) -> tuple[Destination, ...]:
    """Places out of the enemy's sight: in the depths of a forest, or behind one or a building."""
    return tuple(_hidden(field, start, enemy, allowance, _hiding_places(field, start, enemy, allowance)))


@lru_cache(maxsize=4096)
def hideouts_ahead(field: Field, start: Position, enemy: Position, allowance: int) -> tuple[Position, ...]:
    """The few nearest the enemy, of those that gain ground on it."""
    closer = apart(start, enemy) - BASE
    ahead = [(left, at) for at in _hiding_places(field, start, enemy, allowance) if (left := apart(at, enemy)) < closer]
    hidden = _hidden(field, start, enemy, allowance, _nearest_first(ahead))
    return tuple(place.position for place in islice(hidden, _MOST_AHEAD))


@lru_cache(maxsize=4096)
def view(field: Field, start: Position, enemy: Position, least: int, most: int) -> Destination | None:
    """The nearest place that has the enemy in sight, from no less and no more than these distances."""
    now = min(max(abs(start.spot - enemy.spot) - BASE, least), most)
    centre, ahead, clamped = enemy.spot, unit(start.spot - enemy.spot), field.inland.clamped
    ring = [clamped(centre + ahead * turn * (now + BASE)) for turn in _ALL_ROUND]
    far_enough = [(abs(spot - start.spot), spot) for spot in ring if abs(spot - centre) - BASE >= least - 1]
    free = map(Position, filter(field.is_clear, _nearest_first(far_enough)))
    return next(_reached(field, start, (at for at in free if cover_at(field, at, enemy) is not FULL), inf), None)


def forest_that_hides(field: Field, position: Position) -> Patch | None:
    """The one in whose depths it is out of sight from all sides."""
    for forest in field.forests:
        if forest.depths and position.spot in forest.depths and not position.height:
            return forest
    return None


def where_it_shows(field: Field, enemy: Position, watcher: Spot) -> Position:
    """The near edge of the forest that hides an enemy, or else its own position."""
    forest = forest_that_hides(field, enemy)
    return Position(forest.box.grown(-_WELL_INSIDE).nearest_side(watcher)[0]) if forest else enemy


def _hiding_places(field: Field, start: Position, enemy: Position, allowance: int) -> list[Position]:
    inside = [box.clamped(spot) for box in _depths(field) for spot in (start.spot, enemy.spot)]
    behind = _by_corners(_within(field, start.spot, allowance)[1], enemy.spot, _ROUND_A_CORNER)
    return list(_nearest_first(_near(field, inside + behind, start.spot, allowance)))


def _hidden(
    field: Field, start: Position, enemy: Position, allowance: int, places: Iterable[Position]
) -> Iterator[Destination]:
    return _reached(field, start, (at for at in places if cover_at(field, enemy, at) is FULL), allowance)


def _near(field: Field, spots: Iterable[Spot], start: Spot, allowance: float) -> list[tuple[float, Position]]:
    """Those that might be reached and are fit to stand on, each with how far it is."""
    return [
        (distance, Position(spot))
        for spot in spots
        if (distance := abs(spot - start)) <= allowance and spot in field.inland and field.is_clear(spot)
    ]


def _nearest_first(measured: Iterable[tuple[float, T]]) -> Iterator[T]:
    return map(itemgetter(1), sorted(measured, key=itemgetter(0)))


def _reached(field: Field, start: Position, places: Iterable[Position], allowance: float) -> Iterator[Destination]:
    for place in places:
        if (cost := _cost_to(field, start, place)) <= allowance and cost < inf:
            yield Destination(cost, place)


@lru_cache(maxsize=8192)
def _cost_to(field: Field, start: Position, place: Position) -> float:
    path = pathfinding.way(field, start, place)
    return pathfinding.cost(field, path) if path else inf


def _by_corners(corners: list[Spot], enemy: Spot, offsets: tuple[Spot, ...]) -> list[Spot]:
    return [corner + away * offset for corner in corners for away in (unit(corner - enemy),) for offset in offsets]


@lru_cache(maxsize=4096)
def _within(field: Field, start: Spot, allowance: int) -> tuple[list[tuple[float, Position]], list[Spot]]:
    """The places on forests' rims, and the corners of buildings, that might be reached."""
    (rims, corners), farthest = _landmarks(field), allowance + abs(_ROUND_A_CORNER[0])
    return (
        [(distance, at) for spot, at in rims if (distance := abs(spot - start)) <= allowance],
        [corner for corner in corners if abs(corner - start) <= farthest],
    )


@lru_cache(maxsize=16)
def _landmarks(field: Field) -> tuple[list[tuple[Spot, Position]], list[Spot]]:
    rims = (forest.box.grown(-FOREST_RIM / 6).corners for forest in field.forests)
    sides = (side for corners in rims for side in pairwise(map(Position, (*corners, corners[0]))))
    spots = (position.spot for side in sides for _, position in along(side, _POST_SPACING))
    corners = [corner for building in field.buildings for corner in building.roof.corners]
    return [(at.spot, at) for _, at in _near(field, spots, 0j, inf)], corners


@lru_cache(maxsize=16)
def _depths(field: Field) -> list[Box]:
    return [forest.depths.grown(-_WELL_INSIDE) for forest in field.forests if forest.depths]
