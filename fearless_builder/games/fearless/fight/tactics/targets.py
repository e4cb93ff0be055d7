"""Whom a sensible player attacks, and with what."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.fight.arena import BASE
from fearless_builder.games.fearless.fight.ground.sight import FULL, PARTIAL
from fearless_builder.games.fearless.fight.ground.walks import Peril
from fearless_builder.games.fearless.fight.rules import damage, movement
from fearless_builder.games.fearless.fight.rules.actions import Action, DoubleShot, Push, Shoot, Strike
from fearless_builder.games.fearless.fight.rules.attacks import victim_of_shot
from fearless_builder.games.fearless.fight.rules.fighter import WAITING, Fighter, gap, nearest
from fearless_builder.games.fearless.fight.rules.state import Fight
from fearless_builder.games.fearless.fight.tactics import placing, threats, waiting
from fearless_builder.games.fearless.kit import Kit, Weapon

Attack = tuple[float, Weapon, Fighter]
"""With its threat."""


def best_attack(fight: Fight, me: Fighter, enemies: Sequence[Fighter]) -> Attack | None:
    """The one that does most against the most pressing enemy. Only a template may endanger a friend."""
    best, to_beat = None, None
    for enemy in enemies:
        if not (attack := attack_on(fight, me, enemy)):
            continue
        if not best:
            best = attack
            continue
        to_beat = to_beat or best[0] * _urgency(me, best[2])
        if (worth := attack[0] * _urgency(me, enemy)) > to_beat:
            best, to_beat = attack, worth
    return best


def sure_attack(fight: Fight, me: Fighter) -> Attack | None:
    """The best attack, unless the eye cannot tell that it is in range and no shot has been measured lately."""
    attack = best_attack(fight, me, fight.enemies[me.side])
    if attack and me.kit.mr and not waiting.is_joined(fight):
        _, weapon, enemy = attack
        return attack if gap(me, enemy) <= threats.within(weapon.long) + 1 else None
    return attack


def attack_on(fight: Fight, me: Fighter, enemy: Fighter) -> Attack | None:
    best, its_kit = _best_template(fight, me, enemy) if me.kit.templates else None, enemy.kit.stand_in
    if me.engaged:
        if enemy not in me.engaged:
            return None
        weapons = threats.ranked(me.kit, its_kit, 0, False, True)
    else:
        cm = ceil(gap(me, enemy))
        if cm > threats.reach(me.kit, its_kit):
            return None
        cover = fight.cover(me, enemy)
        if cover is FULL or (enemy.engaged and victim_of_shot(me, enemy) is not enemy):
            return best
        weapons = threats.ranked(me.kit, its_kit, cm, cover is PARTIAL, bool(enemy.engaged))
    for threat, weapon in weapons:
        if weapon.item not in me.jammed and not weapon.area:
            return best if best and best[0] > threat else (threat, weapon, enemy)
    return best


def _best_template(fight: Fight, me: Fighter, enemy: Fighter) -> Attack | None:
    harmful = (weapon for weapon in me.kit.templates if threats.of_a_template(weapon, enemy.kit))
    laid = [(lay[0], weapon, enemy) for weapon in harmful if (lay := placing.best_lay(fight, me, weapon, enemy))]
    return max(laid, key=lambda attack: attack[0], default=None)


def as_action(fight: Fight, me: Fighter, attack: Attack, *, reacting: bool) -> Action:
    _, weapon, enemy = attack
    if weapon.area and (best := placing.best_lay(fight, me, weapon, enemy)):
        return best[1]
    if not weapon.ranged:
        return Strike(weapon, enemy)
    if me.kit.double_shot and not me.jammed:
        cm, reacts_on = 0 if me.engaged else ceil(gap(me, enemy)), 0 if reacting else enemy.to_react().total
        if threats.double_shot_pays(me.kit, enemy.kit, cm, bool(enemy.engaged), reacts_on):
            return DoubleShot(Shoot(me.kit.guns[0], enemy), Shoot(me.kit.guns[1], enemy))
    return Shoot(weapon, enemy)


def deadly_push(fight: Fight, me: Fighter, enemy: Fighter, threat: float) -> Push | None:
    """A push that takes the enemy out of the arena or off a high roof, where that beats an attack of this threat."""
    if not enemy.height and enemy.spot + (enemy.spot - me.spot) * me.kit.unarmed.pv / BASE in fight.field.safe:
        return None
    peril = movement.pushed(fight, me, enemy).peril
    if peril is None:
        return None
    harm = 1.0
    if peril is Peril.FALL:
        harm = (damage.fall_damage(enemy.height) - rolls.average_armor(enemy.kit)) / 20
    return Push(enemy) if push_chance(me, enemy) * harm > threat else None


def push_chance(me: Fighter, enemy: Fighter) -> float:
    return threats.chance(rolls.to_hit(me.kit.unarmed, enemy.kit).total)


def quarry(fight: Fight, me: Fighter) -> Fighter:
    """The nearest enemy that can be hurt, even one still in its gate; failing that, the nearest."""
    enemies = fight.enemies[me.side]
    if len(enemies) == 1:
        return enemies[0]
    if not enemies:
        return next(each for each in fight.fighters if each.side != me.side and each.absence is WAITING)
    return nearest(me, [each for each in enemies if threats.reach(me.kit, each.kit) != threats.HARMLESS] or enemies)


def _urgency(me: Fighter, enemy: Fighter) -> float:
    """The wounded come first."""
    return (1 + 2 * threats.hurt(enemy)) * _urgency_unhurt(me.kit, enemy.kit)


@lru_cache(maxsize=4096)
def _urgency_unhurt(kit: Kit, enemy: Kit) -> float:
    """So do the dangerous, and those whom fists could not hurt once the weapons are gone."""
    armored = not threats.harm(kit.unarmed, enemy, False)
    return (0.3 + threats.menace(enemy, kit)) * (4 if armored else 1)
