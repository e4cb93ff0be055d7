"""Where a sensible player moves: into range, away, or into cover."""

from collections.abc import Iterable, Iterator
from math import ceil, exp, inf

from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.fight.arena import BASE
from fearless_builder.games.fearless.fight.ground import pathfinding, places
from fearless_builder.games.fearless.fight.ground.geometry import Position, Spot, along, apart, unit
from fearless_builder.games.fearless.fight.ground.sight import FULL, NO_COVER, PARTIAL, cover_at
from fearless_builder.games.fearless.fight.ground.walks import Peril, Walk
from fearless_builder.games.fearless.fight.rules import movement
from fearless_builder.games.fearless.fight.rules.actions import Jump, Move
from fearless_builder.games.fearless.fight.rules.fighter import TOUCHING, Fighter, gap, nearest
from fearless_builder.games.fearless.fight.rules.state import Fight
from fearless_builder.games.fearless.fight.tactics import placing, threats

_LEAST_MOVE = 0.2
_ELBOW_TO_ELBOW = BASE + 0.3
_WAYS_BACK = (1, unit(1 + 1j), unit(1 - 1j), unit(0.2 + 1j), unit(0.2 - 1j))
_WAYS_APART = (1j, -1j, unit(-1 + 2j), unit(-1 - 2j), unit(1 + 2j), unit(1 - 2j))
_SPARED = 0.5
"""The share of a template's threat that standing apart spares: its owner may move, or go for another."""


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
        if field.is_open or (field.is_clear(spot) and in_sight(fight, Position(spot), enemy)):
            goal = spot
    if me.kit.jump and (jump := _jump(fight, me, enemy, goal, cm)):
        return jump
    move = step(fight, me, goal) or step(fight, me, enemy.spot) or _sidestep(fight, me, enemy)
    if move and cm and goal == enemy.spot and not in_sight(fight, me.position, enemy):
        move = _until_in_sight(fight, me, enemy, move, cm)
    return _fanned_out(fight, me, enemy, move, cm) if fight.has_templates and move else move


def back_off(fight: Fight, me: Fighter, enemy: Fighter) -> Move | None:
    """A flight move that keeps clear of the border, and of the edge of a roof."""
    away = unit(me.spot - enemy.spot) * me.kit.mr
    for turn in _WAYS_BACK:
        goal = me.spot + away * turn
        move = step(fight, me, goal) if goal in fight.field.inland else None
        if move and move.walk.peril is None and movement.is_flight(fight, me, move.walk, enemy):
            return move
    return None


def spread_out(fight: Fight, me: Fighter, threat: float) -> Move | None:
    """A move away from friends, where an enemy's template would do more than the attack that this replaces."""
    if (me.actions_left > 1 and threat) or placing.bunching(fight, me, me.position) * _SPARED <= threat:
        return None
    enemy = nearest(me, fight.enemies[me.side])
    ahead, sees = unit(enemy.spot - me.spot) * me.kit.mr, in_sight(fight, me.position, enemy)
    moves = _apart_from_friends(fight, me, (me.spot + ahead * turn for turn in _WAYS_APART))
    return next((move for move in moves if in_sight(fight, move.walk.end, enemy) == sees), None)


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
    allowance, farthest = moves * kit.mr, threats.within(threats.reach(kit, enemy.kit))
    if gap(me, enemy) - allowance > farthest + 1:
        return None
    if not (posts := places.posts(field, me.position, enemy.position, allowance)):
        return None
    exposed = is_exposed(fight, me, me.position, enemy) and fight.round
    fire = threats.pace(enemy.kit, kit, ceil(gap(me, enemy))) / max(me.kit.actions, 1) if exposed else 0.01
    best = None
    for post in posts:
        if 0 < post.cm <= farthest:
            prospect = threats.share(kit, enemy.kit, post.cm, True, post.enemy_covered)
            prospect *= exp(-fire * ceil(post.cost / kit.mr))
            if prospect > to_beat and not is_taken(fight, me, post.position):
                best, to_beat = post.position, prospect
    return step(fight, me, best.spot) if best else None


def moves_to(fight: Fight, me: Fighter, enemy: Fighter) -> float:
    """The moves that it takes to get into contact."""
    path = pathfinding.way(fight.field, me.position, enemy.position)
    if path is None or not me.kit.mr:
        return inf
    return ceil((pathfinding.cost(fight.field, path) - TOUCHING) / me.kit.mr)


def hideouts(fight: Fight, me: Fighter, enemy: Fighter, moves: int) -> list[places.Destination]:
    """The free ones within so many moves, the nearest first."""
    if fight.field.is_open:
        return []
    within_reach = places.hideouts(fight.field, me.position, enemy.position, moves * me.kit.mr)
    return [place for place in within_reach if not is_taken(fight, me, place.position)]


def to_the_next_hideout(fight: Fight, me: Fighter, enemy: Fighter) -> Move | None:
    """A move towards the hideout nearest the enemy that this activation can reach, if that gains ground."""
    for position in places.hideouts_ahead(fight.field, me.position, enemy.position, me.actions_left * me.kit.mr):
        if not is_taken(fight, me, position):
            return step(fight, me, position.spot)
    return None


def cover_first(fight: Fight, me: Fighter, enemy: Fighter) -> Move | None:
    """One move into cover, where that is worth the shot which it replaces and leaves another."""
    if fight.field.is_open or me.actions_left < 2 or fight.cover(enemy, me) is not NO_COVER:
        return None
    here = threats.share(me.kit, enemy.kit, ceil(gap(me, enemy)), False, fight.cover(me, enemy) is PARTIAL)
    return into_cover(fight, me, enemy, 1, here)


def is_exposed(fight: Fight, me: Fighter, position: Position, enemy: Fighter) -> bool:
    """Whether the enemy could attack this place without moving."""
    return apart(position, enemy.position) - TOUCHING <= threats.reach(enemy.kit, me.kit) and in_sight(
        fight, position, enemy
    )


def is_unanswered(fight: Fight, me: Fighter, position: Position, enemy: Fighter) -> bool:
    """Whether a shot from this place gets no answer."""
    distance = apart(position, enemy.position) - TOUCHING
    outside, inside = threats.beyond(threats.reach(enemy.kit, me.kit)), threats.within(threats.reach(me.kit, enemy.kit))
    return outside <= distance <= inside and in_sight(fight, position, enemy)


def in_sight(fight: Fight, position: Position, enemy: Fighter) -> bool:
    return fight.field.is_open or cover_at(fight.field, position, enemy.position, enemy.down) is not FULL


def is_taken(fight: Fight, me: Fighter, position: Position) -> bool:
    spot = position.spot
    for each in fight.present:
        if abs(each.spot - spot) < BASE and each is not me and apart(each.position, position) < BASE:
            return True
    return fight.has_templates and placing.bunching(fight, me, position) > 0


def _fanned_out(fight: Fight, me: Fighter, enemy: Fighter, move: Move, cm: float) -> Move:
    """A move that would end beside a friend goes at a slant, unless that costs it the attack that it leads to."""
    end = move.walk.end
    if not placing.bunching(fight, me, end) or movement.touched_at(fight, me, end):
        return move
    arrives = apart(end, enemy.position) - TOUCHING <= cm + 1
    if not (arrives or me.actions_left == 1):
        return move
    pivot = enemy.spot if arrives else me.spot
    turns = (unit(abs(end.spot - pivot) + side * me.kit.mr * 1j) for side in (0.4, -0.4, 0.8, -0.8, 1.5, -1.5))
    for other in _apart_from_friends(fight, me, (pivot + (end.spot - pivot) * turn for turn in turns)):
        if not arrives or (other.walk.end.spot == other.walk.goal and in_sight(fight, other.walk.end, enemy)):
            return other
    return move


def _apart_from_friends(fight: Fight, me: Fighter, goals: Iterable[Spot]) -> Iterator[Move]:
    """The safe moves towards these goals after which no template covers a friend too."""
    for goal in goals:
        move = step(fight, me, goal) if goal in fight.field.inland else None
        if not move or move.walk.peril or movement.touched_at(fight, me, move.walk.end):
            continue
        if not placing.bunching(fight, me, move.walk.end):
            yield move


def _beside_a_friend(fight: Fight, me: Fighter, walk: Walk) -> Walk:
    """A walk that a friend's base cuts short goes on to its side."""
    end = walk.path[-1]
    for friend in fight.present:
        if friend.side == me.side and friend is not me and abs(friend.spot - end.spot) < _ELBOW_TO_ELBOW:
            break
    else:
        return walk
    if end.spot == walk.goal or movement.touched_at(fight, me, end):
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
            and in_sight(fight, position, enemy)
        ):
            return step(fight, me, position.spot) or move
    return move


def _jump(fight: Fight, me: Fighter, enemy: Fighter, goal: Spot, cm: float) -> Jump | None:
    """A jump, where it gains more ground than a move even though it may fail."""
    field, succeeds = fight.field, rolls.special(me.kit).chance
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
