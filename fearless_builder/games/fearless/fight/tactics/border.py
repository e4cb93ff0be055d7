"""The border and the gates, where one push is the end."""

from math import ceil

from fearless_builder.games.fearless.fight.ground.geometry import unit
from fearless_builder.games.fearless.fight.rules import movement
from fearless_builder.games.fearless.fight.rules.actions import Move
from fearless_builder.games.fearless.fight.rules.fighter import Fighter, gap
from fearless_builder.games.fearless.fight.rules.state import Fight
from fearless_builder.games.fearless.fight.tactics import positioning, targets, threats

_PUSHES_WORTH_TRYING = 5


def step_inland(fight: Fight, me: Fighter) -> Move | None:
    field = fight.field
    if me.height or me.spot in field.inland:
        return None
    move = positioning.step(fight, me, field.beside_walls(field.inland.grown(-1).clamped(me.spot)).spot)
    return None if move and movement.touched_at(fight, me, move.walk.end) else move


def out_of_danger(fight: Fight, me: Fighter) -> Move | None:
    """The last Action goes to a step inland, where an enemy could get here and push before the next one."""
    if me.actions_left > 1 or me.spot in fight.field.inland:
        return None
    return step_inland(fight, me) if any(_could_push(enemy, me) for enemy in fight.enemies[me.side]) else None


def rush(fight: Fight, me: Fighter, threat: float) -> Move | None:
    """A move towards an enemy who can be pushed out in this activation, where that beats attacks of this threat."""
    field = fight.field
    for enemy in fight.enemies[me.side]:
        if enemy.spot in field.inland or not me.kit.mr or not _is_within(fight, me, enemy, 1):
            continue
        pushes = int(me.actions_left - gap(me, enemy) / me.kit.mr)
        if pushes > 0 and 1 - (1 - targets.push_chance(me, enemy)) ** pushes > threat * me.actions_left:
            return positioning.step(fight, me, enemy.spot)
    return None


def is_near(fight: Fight, me: Fighter, enemy: Fighter) -> bool:
    """Whether a few pushes would do what no weapon can. Farther in, two who push each other get nowhere."""
    return _is_within(fight, me, enemy, _PUSHES_WORTH_TRYING)


def _is_within(fight: Fight, me: Fighter, enemy: Fighter, pushes: int) -> bool:
    return enemy.spot + unit(enemy.spot - me.spot) * me.kit.unarmed.pv * pushes not in fight.field.safe


def _could_push(enemy: Fighter, me: Fighter) -> bool:
    """One who seeks contact, and has yet to act in this round, may also act first in the next."""
    distance = gap(me, enemy)
    twice = not (enemy.activated or threats.distance_to_close_to(enemy.kit, me.kit, ceil(distance)))
    return distance <= (enemy.profile.actions * (1 + twice) - 1) * enemy.kit.mr
