"""Where a sensible player moves: into range, away, or into cover."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil, exp

from fearless_builder.games.fearless.fight.arena import BASE, FOREST_RIM
from fearless_builder.games.fearless.fight.ground import pathfinding
from fearless_builder.games.fearless.fight.ground.field import Field
from fearless_builder.games.fearless.fight.ground.geometry import Position, Spot, along, apart, unit
from fearless_builder.games.fearless.fight.ground.sight import FULL, NO_COVER, PARTIAL, cover_at
from fearless_builder.games.fearless.fight.ground.walks import Peril, Walk
from fearless_builder.games.fearless.fight.rules import movement
from fearless_builder.games.fearless.fight.rules.actions import Jump, Move
from fearless_builder.games.fearless.fight.rules.fighter import TOUCHING, Fighter, gap
from fearless_builder.games.fearless.fight.rules.state import Fight
from fearless_builder.games.fearless.fight.tactics import threats

_LEAST_MOVE = 0.2
_ELBOW_TO_ELBOW = BASE + 0.3
_WAYS_BACK = (1, unit(1 + 1j), unit(1 - 1j), unit(0.2 + 1j), unit(0.2 - 1j))
_POST_SPACING = 4
_BEHIND_A_CORNER = (3 + 0.5j, 3 - 0.5j)
"""As the enemy sees it: beyond the corner, and just to one side."""
_MOST_POSTS = 4


def step(fight: Fight, me: Fighter, goal: Spot) -> Move | None:
    """A move, unless it is deadly or gets nowhere. A drop is taken, since some roofs have no other way down."""
    walk = movement.towards(fight, me, goal)
    if walk.peril is not None:
        return Move(walk) if walk.peril is Peril.FALL else None
    if len(fight.present) > 2:
        walk = _beside_a_friend(fight, me, walk)
    useful = apart(me.position, walk.path[-1]) > _LEAST_MOVE or movement.touched_at(fight, me, walk.end)
    return Move(walk) if useful else None


def close_to(fight: Fight, me: Fighter, enemy: Fighter, cm: float) -> Move | Jump | None:
    """A move towards a place this far from the enemy, and in sight of it."""
    field, goal, distance = fight.field, enemy.spot, gap(me, enemy)
    if 0 < cm < distance and not me.height:
        spot = enemy.spot + unit(me.spot - enemy.spot) * (BASE + min(cm, distance - 1))
        if field.is_open or (field.is_clear(spot) and _in_sight(fight, Position(spot), enemy)):
            goal = spot
    move = step(fight, me, goal) or step(fight, me, enemy.spot) or _sidestep(fight, me, enemy)
    if move and cm and goal == enemy.spot and not _in_sight(fight, me.position, enemy):
        move = _until_in_sight(fight, me, enemy, move, cm)
    return (me.kit.jump and _jump(fight, me, enemy, goal, cm)) or move


def back_off(fight: Fight, me: Fighter, enemy: Fighter) -> Move | None:
    """A flight move that keeps clear of the border, and of the edge of a roof."""
    away = unit(me.spot - enemy.spot) * me.kit.mr
    for turn in _WAYS_BACK:
        goal = me.spot + away * turn
        move = step(fight, me, goal) if goal in fight.field.inland else None
        if move and move.walk.peril is None and movement.is_flight(fight, me, move.walk, enemy):
            return move
    return None


def withdraw(fight: Fight, me: Fighter, enemy: Fighter) -> Move | None:
    """A move towards the corner at this end of the arena that is farther from the enemy."""
    corners = sorted(fight.field.inland.corners, key=lambda corner: abs(corner - me.spot))[:2]
    corner = max(corners, key=lambda corner: abs(corner - enemy.spot))
    move = step(fight, me, fight.field.beside_walls(corner).spot)
    return move if move and apart(move.walk.end, enemy.position) > apart(me.position, enemy.position) else None


def into_cover(fight: Fight, me: Fighter, enemy: Fighter, moves: int, to_beat: float) -> Move | None:
    """A move towards the best post within so many moves, if its chance to win beats this one after the walk."""
    field, kit = fight.field, me.kit
    if field.is_open or me.height or not kit.mr or threats.reach(enemy.kit, kit) <= 0:
        return None
    exposed = is_exposed(fight, me, me.position, enemy) and fight.round
    fire = threats.pace(enemy.kit, kit, ceil(gap(me, enemy))) / max(me.profile.actions, 1) if exposed else 0.01
    best = None
    for cost, post in _posts_within(field, me.position, enemy.position, moves * kit.mr):
        cm, enemy_covered = (
            ceil(apart(post, enemy.position) - TOUCHING),
            cover_at(field, post, enemy.position) is not NO_COVER,
        )
        prospect = threats.share(kit, enemy.kit, max(cm, 0), covered=True, enemy_covered=enemy_covered)
        prospect *= exp(-fire * ceil(cost / kit.mr))
        if cm > 0 and prospect > to_beat and not _is_taken(fight, me, post):
            best, to_beat = post, prospect
    return step(fight, me, best.spot) if best else None


def share_here(fight: Fight, me: Fighter, enemy: Fighter) -> float:
    covered, enemy_covered = fight.cover(enemy, me) is PARTIAL, fight.cover(me, enemy) is PARTIAL
    return threats.share(me.kit, enemy.kit, ceil(gap(me, enemy)), covered=covered, enemy_covered=enemy_covered)


def is_exposed(fight: Fight, me: Fighter, position: Position, enemy: Fighter) -> bool:
    """Whether the enemy could attack this place without moving."""
    return apart(position, enemy.position) - TOUCHING <= threats.reach(enemy.kit, me.kit) and _in_sight(
        fight, position, enemy
    )


def is_unanswered(fight: Fight, me: Fighter, position: Position, enemy: Fighter) -> bool:
    """Whether a shot from this place gets no answer."""
    distance = apart(position, enemy.position) - TOUCHING
    return threats.reach(enemy.kit, me.kit) < distance <= threats.reach(me.kit, enemy.kit) and _in_sight(
        fight, position, enemy
    )


def _in_sight(fight: Fight, position: Position, enemy: Fighter) -> bool:
    return fight.field.is_open or cover_at(fight.field, position, enemy.position, enemy.down) is not FULL


def _is_taken(fight: Fight, me: Fighter, position: Position) -> bool:
    return any(each is not me and apart(each.position, position) < BASE for each in fight.present)


def _beside_a_friend(fight: Fight, me: Fighter, walk: Walk) -> Walk:
    """A walk that a friend's base cuts short goes on to its side."""
    end, friends = walk.end, (each for each in fight.team(me.side) if not (each is me or each.absence))
    friend = next((each for each in friends if abs(each.spot - end.spot) < _ELBOW_TO_ELBOW), None)
    if not friend or end.spot == walk.goal or movement.touched_at(fight, me, end):
        return walk
    aside = unit(friend.spot - me.spot) * 1j * _ELBOW_TO_ELBOW
    others = (movement.towards(fight, me, friend.spot + offset) for offset in (aside, -aside))
    return next((other for other in others if not other.peril and other.length > walk.length + _LEAST_MOVE), walk)


def _sidestep(fight: Fight, me: Fighter, enemy: Fighter) -> Move | None:
    """Round the friends who stand in the way."""
    if len(fight.present) < 3 or gap(me, enemy) < BASE:
        return None
    ahead = unit(enemy.spot - me.spot) * me.kit.mr
    return step(fight, me, me.spot + ahead * (1 + 1j)) or step(fight, me, me.spot + ahead * (1 - 1j))


def _until_in_sight(fight: Fight, me: Fighter, enemy: Fighter, move: Move, cm: float) -> Move:
    """Cuts a move short where it first gives a shot."""
    for _, position in along(move.walk.path, BASE):
        if (
            not position.height
            and apart(position, enemy.position) - TOUCHING <= cm
            and _in_sight(fight, position, enemy)
        ):
            return step(fight, me, position.spot) or move
    return move


def _jump(fight: Fight, me: Fighter, enemy: Fighter, goal: Spot, cm: float) -> Jump | None:
    """A jump, where it gains more ground than a move even though it may fail."""
    field, succeeds = fight.field, threats.chance(me.profile.stats.special)
    if field.is_open and succeeds * min(abs(goal - me.spot), me.kit.jump) <= me.kit.mr:
        return None
    if cm and goal == enemy.spot and gap(me, enemy) < me.kit.jump + BASE:
        return None
    walk = movement.jumped(fight, me, goal)
    if walk is None or walk.peril or (walk.end.height and not enemy.height):
        return None
    if field.is_open:
        return Jump(walk)
    target = enemy.position if goal == enemy.spot else Position(goal)
    before, after = pathfinding.way(field, me.position, target), pathfinding.way(field, walk.end, target)
    if after is None or before is None:
        return Jump(walk) if after else None
    gain = pathfinding.cost(field, before) - pathfinding.cost(field, after)
    return Jump(walk) if succeeds * gain > me.kit.mr else None


@lru_cache(maxsize=4096)
def _posts_within(field: Field, start: Position, enemy: Position, allowance: int) -> tuple[tuple[float, Position], ...]:
    """The few nearest places to shoot from, in a forest's rim or behind a corner, each with the MR it takes."""
    posts: list[tuple[float, Position]] = []
    near = (spot for spot in _candidates(field, enemy.spot) if abs(spot - start.spot) <= allowance)
    for spot in sorted(near, key=lambda spot: abs(spot - start.spot)):
        post = Position(spot)
        if cover_at(field, enemy, post) is PARTIAL and field.is_clear(spot):
            path = pathfinding.way(field, start, post)
            if path and (cost := pathfinding.cost(field, path)) <= allowance:
                posts.append((cost, post))
                if len(posts) == _MOST_POSTS:
                    break
    return tuple(posts)


def _candidates(field: Field, enemy: Spot) -> Iterator[Spot]:
    yield from _rims(field)
    for corner in _corners(field):
        away = unit(corner - enemy)
        for offset in _BEHIND_A_CORNER:
            yield corner + away * offset


@lru_cache(maxsize=16)
def _corners(field: Field) -> list[Spot]:
    return [corner for building in field.buildings for corner in building.roof.corners]


@lru_cache(maxsize=16)
def _rims(field: Field) -> list[Spot]:
    rims = (forest.box.grown(-FOREST_RIM / 6).corners for forest in field.forests)
    sides = (side for corners in rims for side in pairwise(map(Position, (*corners, corners[0]))))
    return [position.spot for side in sides for _, position in along(side, _POST_SPACING)]
