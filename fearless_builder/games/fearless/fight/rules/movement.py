"""Entering, moving and leaving the arena (R3, R4, R39, R48)."""

from math import inf

from fearless_builder.games.fearless.fight.arena import BASE
from fearless_builder.games.fearless.fight.ground import walks
from fearless_builder.games.fearless.fight.ground.geometry import HAIR, Position, Spot, apart, unit
from fearless_builder.games.fearless.fight.ground.sight import cover_at
from fearless_builder.games.fearless.fight.ground.walks import Peril, Positions, Walk
from fearless_builder.games.fearless.fight.rules import damage
from fearless_builder.games.fearless.fight.rules.events import (
    PUSHED,
    Ending,
    Fell,
    Gait,
    Happened,
    Happening,
    Left,
    Moved,
)
from fearless_builder.games.fearless.fight.rules.fighter import DEAD, GONE, TOUCHING, WAITING, Fighter
from fearless_builder.games.fearless.fight.rules.state import Fight


def towards(fight: Fight, mover: Fighter, goal: Spot) -> Walk:
    """Where one move would end (R23). It passes friends and stops at an enemy; a goal on its base means contact."""
    enemies, bases = _others(fight, mover)
    return walks.moved(fight.field, mover.position, goal, mover.kit.mr, enemies, bases)


def jumped(fight: Fight, jumper: Fighter, goal: Spot) -> Walk | None:
    """None where the landing is not even ground with room for a base (R73)."""
    return walks.jumped(fight.field, jumper.position, goal, jumper.kit.jump, *_others(fight, jumper))


def pushed(fight: Fight, pusher: Fighter, victim: Fighter) -> Walk:
    """Straight back by the pusher's MPV, as far as walls and bases allow (A21)."""
    goal = victim.spot + unit(victim.spot - pusher.spot) * pusher.kit.unarmed.pv
    return walks.pushed(fight.field, victim.position, goal, *_others(fight, victim))


def touched_at(fight: Fight, mover: Fighter, position: Position) -> list[Fighter]:
    return [enemy for enemy in fight.enemies[mover.side] if apart(enemy.position, position) <= TOUCHING]


def enter(fight: Fight, fighter: Fighter) -> None:
    """In the middle of its gate, or at one side of it where that avoids an enemy's base."""
    fighter.absence = None
    fight.muster()
    entries = fight.field.entries[fighter.gate]
    for spot in entries:
        if not touched_at(fight, fighter, Position(spot)):
            break
    else:
        spot = entries[0]
    _set_down_near(fight, fighter, spot)
    if fight.report:
        fight.report(Happened(fighter, Happening.ENTERED))


def travel(fight: Fight, mover: Fighter, walk: Walk, gait: Gait) -> None:
    fight.put(mover, walk.path[-1])
    if gait is not PUSHED:
        face_the_enemy(fight, mover)
    if fight.report:
        fight.report(Moved(mover, walk, gait))
    if walk.peril is None:
        return
    if walk.peril is Peril.FALL:
        _fall(fight, mover)
    elif walk.peril is Peril.GATE:
        _leave(fight, mover, Ending.PUSHED_OUT if gait is PUSHED else Ending.SURRENDER)
    else:
        _touch_the_border(fight, mover)


def face_the_enemy(fight: Fight, fighter: Fighter) -> None:
    """The turn that is free with any Action (R32) goes to the nearest enemy."""
    spot, least = fighter.spot, inf
    for enemy in fight.enemies[fighter.side]:
        if (distance := abs(enemy.spot - fighter.spot)) < least:
            spot, least = enemy.spot, distance
    fighter.face(spot)


def is_flight(fight: Fight, mover: Fighter, walk: Walk, threat: Fighter) -> bool:
    """Away from the threat or into the nearest cover (R39), and never into contact (A7)."""
    if touched_at(fight, mover, walk.end):
        return False
    if apart(walk.end, threat.position) > apart(mover.position, threat.position) + HAIR:
        return True
    field = fight.field
    shelters = [forest.box for forest in field.forests] + [building.roof for building in field.buildings]
    return (
        bool(shelters)
        and min(shelters, key=lambda box: box.distance(mover.spot)).distance(walk.end.spot) <= 2 * BASE
        and cover_at(field, threat.position, walk.end) > cover_at(field, threat.position, mover.position)
    )


def _others(fight: Fight, mover: Fighter) -> tuple[Positions, Positions]:
    """Where its enemies stand, and where everybody else does."""
    enemies, everybody = [], []
    for each in fight.present:
        if each is not mover:
            everybody.append(each.position)
            if each.side != mover.side:
                enemies.append(each.position)
    return tuple(enemies), tuple(everybody)


def _set_down_near(fight: Fight, fighter: Fighter, spot: Spot) -> None:
    fight.put(fighter, walks.room_near(fight.field, spot, _others(fight, fighter)[1]))


def _fall(fight: Fight, faller: Fighter) -> None:
    height, below = faller.height, fight.field.beside_walls(faller.spot)
    if below.spot not in fight.field.safe:
        _touch_the_border(fight, faller)
        return
    _set_down_near(fight, faller, below.spot)
    if fight.report:
        fight.report(Fell(faller, height))
    damage.take_fall(fight, faller, height)


def _leave(fight: Fight, fighter: Fighter, cause: Ending) -> None:
    """Only a surrender shuts out those who wait in that gate (R4)."""
    gate = fight.field.gate_at(fighter.spot) if cause is Ending.SURRENDER else None
    shut_out = [each for each in fight.fighters if each.gate == gate and each.absence is WAITING]
    for each in shut_out:
        each.absence = GONE
    fight.remove(fighter, GONE, cause)
    if fight.report:
        fight.report(Left(fighter, shut_out))


def _touch_the_border(fight: Fight, fighter: Fighter) -> None:
    fight.remove(fighter, DEAD, Ending.BORDER)
    if fight.report:
        fight.report(Happened(fighter, Happening.TOUCHED_THE_BORDER))
