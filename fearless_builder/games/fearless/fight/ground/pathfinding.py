"""The quickest way between two positions: round buildings, past rough ground where that pays, and by ladders."""

from functools import lru_cache
from itertools import combinations, pairwise, product
from math import inf
from operator import add

from fearless_builder.games.fearless.fight.ground.field import RADIUS, Building, Field, Ladder
from fearless_builder.games.fearless.fight.ground.geometry import HAIR, Position, Spot, between, crossed

Path = tuple[Position, ...]
_Onward = tuple[float, Path]

SLOW = 2
"""What a centimetre costs in a forest, over an obstacle or on a ladder (R44-R46)."""
_ELBOW_ROOM = 0.05


@lru_cache(maxsize=8192)
def way(field: Field, start: Position, goal: Position) -> Path | None:
    if field.is_open:
        return start, goal
    if not (start.height or goal.height):
        return _level_way(field, start, goal)
    ways = [
        (*down[:-1], *level, *reversed(up[:-1]))
        for down, up in product(_ways_down(field, start), _ways_down(field, goal))
        if (level := _level_way(field, down[-1], up[-1]))
    ]
    if start.height and goal.height and _building_at(field, start) is _building_at(field, goal):
        same_ladder = abs(start.spot - goal.spot) < HAIR
        ways.append((start, goal) if same_ladder else (*_way_up(field, start), *reversed(_way_up(field, goal))))
    return ways[0] if len(ways) == 1 else min(ways, key=lambda path: cost(field, path), default=None)


def cost(field: Field, path: Path) -> float:
    """How much Movement Rate a path takes."""
    total = 0.0
    for start, end in pairwise(path):
        total += _leg_cost(field, start, end)
    return total


def as_far_as(field: Field, path: Path, allowance: float) -> Path:
    """The part of a path that so much Movement Rate pays for."""
    for leg, (start, end) in enumerate(pairwise(path)):
        price = _leg_cost(field, start, end)
        if price > allowance + HAIR:
            on_the_ground = not (start.height or end.height)
            share = _affordable(field, start.spot, end.spot, allowance) if on_the_ground else allowance / price
            return (*path[: leg + 1], between(start, end, share))
        allowance = allowance - price if allowance > price else 0
    return path


def _leg_cost(field: Field, start: Position, end: Position) -> float:
    if start.height != end.height:
        return SLOW * abs(end.height - start.height)
    if not start.height:
        return _ground_cost(field, start.spot, end.spot)
    # Whoever reaches the top of a ladder stands on the roof (R46), so the step over its edge is free.
    return abs(end.spot - start.spot) if field.roof_at(start.spot) and field.roof_at(end.spot) else 0


@lru_cache(maxsize=16384)
def _ground_cost(field: Field, start: Spot, end: Spot) -> float:
    rough = 0.0
    for enters, leaves in field.rough_stretches(start, end):
        rough += leaves - enters
    return abs(end - start) * (1 + rough * (SLOW - 1))


def _affordable(field: Field, start: Spot, end: Spot, allowance: float) -> float:
    share, left = 0.0, allowance / abs(end - start)
    for enters, leaves in field.rough_stretches(start, end):
        if left <= enters - share:
            break
        left -= enters - share
        if left <= SLOW * (leaves - enters):
            return enters + left / SLOW
        share, left = leaves, left - SLOW * (leaves - enters)
    return share + left


def _building_at(field: Field, position: Position) -> Building:
    return min(field.buildings, key=lambda building: building.roof.distance(position.spot))


def _ladder_at(building: Building, position: Position) -> Ladder:
    return min(building.ladders, key=lambda ladder: abs(ladder.foot - position.spot))


def _ways_down(field: Field, position: Position) -> list[Path]:
    if not position.height:
        return [(position,)]
    building = _building_at(field, position)
    if position.spot in building.roof:
        top = position.height
        return [
            (position, Position(each.top, top), Position(each.foot, top), Position(each.foot))
            for each in building.ladders
        ]
    foot = _ladder_at(building, position).foot
    return [(position, Position(foot, position.height), Position(foot))]


def _way_up(field: Field, position: Position) -> Path:
    building = _building_at(field, position)
    if position.spot in building.roof:
        return (position,)
    return (
        position,
        Position(position.spot, building.height),
        Position(_ladder_at(building, position).top, building.height),
    )


@lru_cache(maxsize=16384)
def _straight(field: Field, start: Spot, end: Spot) -> float:
    return inf if crossed(field.walls, start, end) else _ground_cost(field, start, end)


def _level_way(field: Field, start: Position, goal: Position) -> Path | None:
    """Corners are tried by the detour that they make, until that alone is longer than the best way found."""
    here, there = start.spot, goal.spot
    least = _straight(field, here, there)
    best: Path | None = (start, goal) if least < inf else None
    if least <= abs(there - here) + HAIR:
        return best
    corners, _ = _network(field)
    firsts: list[tuple[int, float]] = []
    lasts: list[tuple[list[_Onward], float]] = []
    detours = list(map(add, _to_corners(field, here), _to_corners(field, there)))
    while (detour := min(detours, default=inf)) < least - HAIR:
        detours[new := detours.index(detour)] = inf
        if (before := _straight(field, here, corners[new])) < inf:
            firsts.append((new, before))
            for onward, after in lasts:
                if (price := before + onward[new][0] + after) < least - HAIR:
                    least, best = price, (start, *onward[new][1], goal)
        if (after := _straight(field, corners[new], there)) < inf:
            lasts.append((onward := _ways_to_corner(field, new), after))
            for first, before in firsts:
                if (price := before + onward[first][0] + after) < least - HAIR:
                    least, best = price, (start, *onward[first][1], goal)
    return best


@lru_cache(maxsize=2048)
def _to_corners(field: Field, spot: Spot) -> list[float]:
    """As the crow flies."""
    return [abs(corner - spot) for corner in _network(field)[0]]


@lru_cache(maxsize=1024)
def _ways_to_corner(field: Field, last: int) -> list[_Onward]:
    """The cost and the way from each corner to this one."""
    corners, links = _network(field)
    onward: list[_Onward] = [(0 if number == last else inf, (Position(at),)) for number, at in enumerate(corners)]
    open_ = dict(enumerate(price for price, _ in onward))
    while open_:
        nearest = min(open_, key=open_.__getitem__)
        rest = open_.pop(nearest)
        for other, price in links[nearest]:
            if other in open_ and rest + price < open_[other] - HAIR:
                open_[other] = rest + price
                onward[other] = rest + price, (Position(corners[other]), *onward[nearest][1])
    return onward


@lru_cache(maxsize=16)
def _network(field: Field) -> tuple[list[Spot], list[list[tuple[int, float]]]]:
    """The corners at which a quickest way can bend, and what the straight lines between them cost."""
    boxes = [building.roof.grown(RADIUS) for building in field.buildings] + [patch.box for patch in field.rough]
    corners = [corner for box in boxes for corner in box.grown(_ELBOW_ROOM).corners if field.is_clear(corner)]
    links: list[list[tuple[int, float]]] = [[] for _ in corners]
    for one, other in combinations(range(len(corners)), 2):
        if (price := _straight(field, corners[one], corners[other])) < inf:
            links[one].append((other, price))
            links[other].append((one, price))
    return corners, links
