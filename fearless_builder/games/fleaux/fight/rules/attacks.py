"""An attack: the roll to hit, the defence, added effects and damage.

A foe never rolls, so against one only the player character's half happens. Between two player characters both halves
do, which is the house rule. Any roll may end in a Panic that takes one of the two down, and the attack with them.
"""

from fearless_builder.core.fight.dice import ATTACKS, DAMAGE, DEFENCES, OTHER
from fearless_builder.games.fleaux.combat import ATTACK, CLOSE, Purpose, Weapon
from fearless_builder.games.fleaux.fight.rules.checks import afflict, go_down, risk, roll_under, uses
from fearless_builder.games.fleaux.fight.rules.events import Acts, Affliction, Blow, Ending, Happening, Hit, Shock, Used
from fearless_builder.games.fleaux.fight.rules.fighter import Action, AddedEffect, Fighter, apart
from fearless_builder.games.fleaux.fight.rules.state import Fight
from fearless_builder.games.fleaux.rolls import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS, Result


def attack(fight: Fight, me: Fighter, weapon: Weapon, target: Fighter) -> None:
    hit = SUCCESS
    if fight.report:
        fight.report(Acts(me, Action(ATTACK, target, weapon)))
    if weapon.attribute and not _hits_surely(fight, me, weapon, target):
        hit = roll_under(fight, me, me.profile.to_hit(weapon, target.profile.level, me.blind_until > 0), ATTACKS)
        if hit is CRITICAL_FAILURE:
            risk(fight, me, Shock.CRITICAL_FAILURE)
        if hit < SUCCESS or not (me.hit_points and target.hit_points):
            return
    defence = FAILURE if target.profile.is_foe else _defend(fight, target, weapon, me)
    if defence is CRITICAL_SUCCESS and apart(me, target) == CLOSE and me.hit_points and not weapon.resisted_by:
        _riposte(fight, target, me)
    if defence < SUCCESS and me.hit_points and target.hit_points:
        land(fight, me, weapon, target, defence, critical=hit is CRITICAL_SUCCESS)
        if defence is CRITICAL_FAILURE:
            risk(fight, target, Shock.CRITICAL_FAILURE)


def _hits_surely(fight: Fight, me: Fighter, weapon: Weapon, target: Fighter) -> bool:
    for gift in fight.effects_on(me, weapon, target):
        if gift.effect.change == "sure_hit" and uses(fight, me, gift, weapon, target):
            fight.name_effects(me, [gift])
            return True
    return False


def _defend(fight: Fight, me: Fighter, weapon: Weapon, attacker: Fighter) -> Result:
    choices = me.profile.defences(weapon, attacker.profile.level, me.shield, me.in_hand, me.blind_until > 0)
    roll = fight.tactics[me.side].defence(choices) if len(choices) > 1 else choices[0]
    result = roll_under(fight, me, roll, DEFENCES, weapon)
    if result >= SUCCESS and roll.attempt.purpose is Purpose.PARRY:
        for gift in me.profile.having("parry_damage"):
            if me.hit_points and attacker.hit_points and not fight.outcome:
                fight.name_effects(me, [gift])
                afflict(fight, attacker, gift.effect.by, Affliction.PARRY)
    return result


def _riposte(fight: Fight, me: Fighter, target: Fighter) -> None:
    """Assumed: with the first melee weapon in hand, or else unarmed, and against protection like any hit."""
    weapon = next(each for each in me.profile.reaching[CLOSE] if not each.ranged and me.is_ready(each))
    weapon = me.profile.against(weapon, target.profile)
    take_hit(fight, target, Blow(weapon, _damage_dice(fight, me, weapon), riposte_by=me))


def land(fight: Fight, me: Fighter, weapon: Weapon, target: Fighter, defence: Result, *, critical: bool) -> None:
    """An effect that is added works where the Willpower die holds."""
    hitting = _with_effects(fight, me, weapon, target)
    if fight.outcome or not (me.hit_points and target.hit_points):
        return
    effect = None if me.profile.is_foe else fight.tactics[me.side].effect(fight, me, target, hitting, critical=critical)
    face = risk(fight, me, effect) if effect else 0
    if fight.outcome or not (me.hit_points and target.hit_points):
        return
    faces = _damage_dice(fight, me, hitting) if weapon.die else ()
    blow = Blow(hitting, faces, critical, face if effect is AddedEffect.BUTCHER else 0)
    take_hit(fight, target, blow, defence)
    for other in fight.in_whirlwind(me, weapon, target) if face and effect is AddedEffect.WHIRLWIND else ():
        # Assumed: the one damage roll serves for all, and nobody else defends.
        fight.tell(other, Happening.WHIRLED_AT)
        take_hit(fight, other, blow._replace(weapon=me.profile.against(weapon, other.profile)))


def _with_effects(fight: Fight, me: Fighter, weapon: Weapon, target: Fighter) -> Weapon:
    """The weapon as it hits now."""
    for gift in fight.effects_on(me, weapon, target):
        if gift.effect.change != "sure_hit" and me.hit_points and uses(fight, me, gift, weapon, target):
            face = fight.dice.roll(me.willpower, OTHER + me.stream) if gift.effect.change == "damage_willpower" else 0
            weapon = me.profile.boosted(weapon, (gift,), face)
            if fight.report:
                fight.report(Used(me, gift, face))
    return weapon


def take_hit(fight: Fight, target: Fighter, blow: Blow, defence: Result = FAILURE) -> None:
    """All that follows from a hit, whoever rolled it: protection, the roll at 0 hit points, and continuous damage."""
    weapon, faces, critical, butchery, riposte_by = blow
    protection = target.profile.protection_from(weapon, defence)
    target.lose(lost := weapon.damage(max(faces) if faces else 0, protection, critical=critical, more=butchery))
    if fight.report:
        fight.report(Hit(target, lost, blow, protection))
    if not target.hit_points:
        usual = Ending.CRITICAL if critical else Ending.SHOT if weapon.ranged else Ending.BLOW
        go_down(fight, target, Ending.RIPOSTE if riposte_by else usual)
    elif weapon.continuous and not (target.burning or riposte_by):
        target.burning = True
        fight.tell(target, Happening.STARTS_BURNING)


def _damage_dice(fight: Fight, me: Fighter, weapon: Weapon) -> tuple[int, ...]:
    """The highest counts."""
    first = fight.dice.roll(weapon.die, DAMAGE + me.stream)
    return (first, fight.dice.roll(weapon.die, DAMAGE + me.stream)) if weapon.advantage else (first,)
