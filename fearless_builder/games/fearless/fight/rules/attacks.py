"""Shots, blows and pushes, with their rolls to hit (R64-R72)."""

from fearless_builder.core.fight.dice import ATTACKS
from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.fight.ground.sight import FULL, NO_COVER
from fearless_builder.games.fearless.fight.rules import damage, effects, movement
from fearless_builder.games.fearless.fight.rules.actions import Push, Shoot, Strike
from fearless_builder.games.fearless.fight.rules.events import PUSHED, Fired, Swung, Throw, TurnedRound
from fearless_builder.games.fearless.fight.rules.fighter import Fighter, gap, nearest
from fearless_builder.games.fearless.fight.rules.state import Fight
from fearless_builder.games.fearless.kit import Weapon
from fearless_builder.games.fearless.rolls import CRITICAL_HIT, MISHAP, Needs


def may_shoot_at(fight: Fight, shooter: Fighter, target: Fighter) -> bool:
    if shooter.engaged:
        return target in shooter.engaged  # R42, R67
    return fight.cover(shooter, target) is not FULL  # R50


def victim_of_shot(shooter: Fighter, target: Fighter) -> Fighter:
    """A shot into a melee strikes whoever in it is nearest, friend or enemy (R72)."""
    if not target.engaged or shooter.engaged:
        return target
    return nearest(shooter, (target, *target.engaged))


def shot_needs(fight: Fight, shooter: Fighter, gun: Weapon, victim: Fighter) -> Needs | None:
    """None beyond the gun's Max (R55)."""
    distance = gap(shooter, victim)
    if distance > gun.long:
        return None
    covered, aimed = fight.cover(shooter, victim) is not NO_COVER, shooter.aimed_in is not None
    return rolls.to_hit(gun, victim.kit.stand_in, distance > gun.short, covered, bool(victim.engaged), aimed)


def shoot(fight: Fight, shooter: Fighter, shot: Shoot) -> None:
    gun, target = shot.weapon, shot.target
    victim = victim_of_shot(shooter, target) if target.engaged else target
    fight.last_attack = fight.round
    shooter.face(target.spot)
    spend_a_shot(shooter, gun)  # R68
    to_hit = None if victim.absence else shot_needs(fight, shooter, gun, victim)
    shooter.aimed_in = None
    if to_hit is None:
        if fight.report:
            fight.report(Fired(shooter, shot, victim, None))
        return
    if to_hit.pending:
        to_hit = effects.for_a_roll(fight, to_hit, shooter, victim)
    roll = fight.dice.roll(20, ATTACKS + shooter.number)
    hit = roll <= to_hit.highest
    if roll == MISHAP:
        shooter.jammed |= {gun.item}
    if fight.report:
        fight.report(Fired(shooter, shot, victim, Throw(to_hit, roll, hit)))
    if hit:
        long_range = bool(gun.kit.effects or victim.kit.effects) and gap(shooter, victim) > gun.short
        damage.take_hit(fight, victim, gun, critical=roll == CRITICAL_HIT, by=shooter, long_range=long_range)
        if not victim.engaged or shooter in victim.engaged:  # R42: the turn is a Reaction too.
            turn_if_hit_from_behind(fight, victim, shooter)


def spend_a_shot(shooter: Fighter, weapon: Weapon) -> None:
    if (shots := shooter.shots[weapon.item]) is not None:
        shooter.shots[weapon.item] = shots - 1
        if shots == 1:
            shooter.kit = shooter.kit.emptied(weapon.item)


def strike(fight: Fight, attacker: Fighter, blow: Strike) -> None:
    if _lands(fight, attacker, blow.weapon, blow):
        damage.take_hit(fight, blow.target, blow.weapon, by=attacker)
        turn_if_hit_from_behind(fight, blow.target, attacker)


def push(fight: Fight, attacker: Fighter, blow: Push) -> None:
    """An unarmed attack that moves the enemy instead of wounding it (R26)."""
    if _lands(fight, attacker, attacker.kit.unarmed, blow):
        movement.travel(fight, blow.target, movement.pushed(fight, attacker, blow.target), PUSHED)
        turn_if_hit_from_behind(fight, blow.target, attacker)


def _lands(fight: Fight, attacker: Fighter, weapon: Weapon, blow: Strike | Push) -> bool:
    fight.last_attack = fight.round
    attacker.face(blow.target.spot)
    to_hit = rolls.to_hit(weapon, blow.target.kit)
    if to_hit.pending:
        to_hit = effects.for_a_roll(fight, to_hit, attacker, blow.target)
    roll = fight.dice.roll(20, ATTACKS + attacker.number)
    attacker.down = botched = roll == MISHAP
    hit = roll <= to_hit.highest
    if fight.report:
        fight.report(Swung(attacker, blow, Throw(to_hit, roll, hit)))
    if botched:
        damage.take_botch(fight, attacker)
    return hit


def turn_if_hit_from_behind(fight: Fight, victim: Fighter, attacker: Fighter) -> None:
    """A hit from behind allows a free turn (R41), which is all the reaction that it gets (A27)."""
    if victim.absence or victim.faces(attacker.spot) or victim.side == attacker.side:
        return
    if fight.tactics[victim.side].turns_to(fight, victim, attacker):
        victim.face(attacker.spot)
        victim.turned_at = fight.moment
        if fight.report:
            fight.report(TurnedRound(victim, attacker))
