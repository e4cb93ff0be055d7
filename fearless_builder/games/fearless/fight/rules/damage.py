"""What a hit does (R58-R63)."""

from collections.abc import Sequence

from fearless_builder.core.fight.dice import ARMOR, DAMAGE, OTHER
from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.body import EQUIPMENT_STRUCK, Part
from fearless_builder.games.fearless.effects import ENERGY_IMMUNITY
from fearless_builder.games.fearless.fight.rules import effects
from fearless_builder.games.fearless.fight.rules.events import (
    CriticallyHit,
    Ending,
    Happened,
    Happening,
    Ignored,
    LostItems,
    Struck,
    Wounded,
    WoundedAllOver,
)
from fearless_builder.games.fearless.fight.rules.fighter import DEAD, Fighter
from fearless_builder.games.fearless.fight.rules.state import Fight
from fearless_builder.games.fearless.house_rules import Botch, EquipmentRoll, TemplateDamage
from fearless_builder.games.fearless.kit import PARTS, Weapon
from fearless_builder.games.fearless.rolls import Change, Impact, Modifier

BOTCH_WOUNDS = 2  # R66
HARMLESS_FALL = 5  # R48


def take_hit(
    fight: Fight,
    victim: Fighter,
    weapon: Weapon,
    *,
    critical: bool = False,
    by: Fighter | None = None,
    long_range: bool = False,
) -> None:
    """It does not matter where the victim is, so a hit that was rolled at a real table can be marked too.

    Without the attacker `by`, none of its tests or uses is settled.
    """
    kit, hits = victim.kit, weapon.hits
    impact = rolls.impact(weapon.stand_in, kit.stand_in, long_range)
    if impact.immune or impact.pending:
        if (met := _as_it_arrives(fight, victim, impact, by, critical=critical)) is None:
            return
        impact = met
    if critical:  # R70
        hits -= impact.critical_hits
        victim.critical += impact.critical_hits * impact.pv
        if fight.report:
            counted = [each for each in impact.counted if each.change is Change.PV]
            fight.report(CriticallyHit(victim, impact.critical_hits * impact.pv, not hits, counted))
        _die_of_wounds(fight, victim, Ending.CRITICAL_HIT)
    while hits and victim.absence is not DEAD:  # R56
        hits -= 1
        if victim.kit is not kit:  # The rest of a burst meets what is left.
            kit, own = victim.kit, [each for each in impact.counted if each.change is Change.PV]
            now = rolls.impact(weapon, kit, long_range)
            impact = now._replace(
                pv=impact.pv, counted=(*own, *(it for it in now.counted if it.change is Change.ARMOR))
            )
        _strike_a_location(fight, victim, impact)


def take_template_hit(fight: Fight, victim: Fighter, weapon: Weapon, *, by: Fighter | None = None) -> None:
    """For one who is under a template (R57)."""
    if (impact := _as_it_arrives(fight, victim, rolls.impact(weapon, victim.kit), by)) is None:
        return
    pv, (armor, counted) = impact.pv, _armor_met(fight, victim, impact, None)
    if pv > armor and fight.house_rules.template_damage is TemplateDamage.EVERY_LOCATION:
        overflow = sum(_mark(victim, part, pv - armor) for part in range(len(PARTS)))
        if fight.report:
            fight.report(WoundedAllOver(victim, pv, armor, overflow, counted))
    else:
        _take_template_damage(fight, victim, pv, armor, None, counted)
    _die_of_wounds(fight, victim)


def take_wounds(fight: Fight, victim: Fighter, wounds: int) -> None:
    """On one rolled location, whatever the armour: what players at a real table have agreed on."""
    _take_template_damage(fight, victim, wounds, None, None)
    _die_of_wounds(fight, victim)


def take_botch(fight: Fight, victim: Fighter) -> None:
    """A botch puts two wounds on one location, whatever the armour, unless a house rule says otherwise (A12)."""
    ruling = fight.house_rules.botch
    if ruling is Botch.EVERY_LOCATION:
        for part in range(len(PARTS)):
            _mark(victim, part, BOTCH_WOUNDS)
        if fight.report:
            fight.report(Happened(victim, Happening.BRUISED_ALL_OVER))
    else:
        armor = rolls.average_armor(victim.kit) if ruling is Botch.LESS_ARMOR else None
        _take_template_damage(fight, victim, BOTCH_WOUNDS, armor, Ending.BOTCH)
    _die_of_wounds(fight, victim, Ending.BOTCH)


def fall_damage(height: float) -> int:
    return max(int((height - HARMLESS_FALL) // 2), 0)  # A28


def take_fall(fight: Fight, victim: Fighter, height: float) -> None:
    if damage := fall_damage(height):
        _take_template_damage(fight, victim, damage, rolls.average_armor(victim.kit), Ending.FALL)
        _die_of_wounds(fight, victim, Ending.FALL)


def _as_it_arrives(
    fight: Fight, victim: Fighter, impact: Impact, attacker: Fighter | None, *, critical: bool = False
) -> Impact | None:
    """With the PV that the attacker's tests and uses give it. None where the victim ignores the whole hit."""
    shield = impact.immune
    if attacker and not shield and (more := effects.working(fight, attacker, impact.waiting(Change.PV))):
        impact = impact._replace(pv=max(impact.pv + sum(it.by for it in more), 0), counted=(*impact.counted, *more))
    if not shield and (critical or impact.can_wound):
        shield = effects.first_working(fight, victim, impact.waiting(Change.IGNORE_HIT))
    if shield and fight.report:
        is_immunity = shield.effect == ENERGY_IMMUNITY
        fight.report(Happened(victim, Happening.WAS_IMMUNE) if is_immunity else Ignored(victim, shield))
    return None if shield else impact


def _armor_met(fight: Fight, victim: Fighter, impact: Impact, at: Part | None) -> tuple[int, list[Modifier]]:
    """With the effects that count there. Nothing is tested for or used where the armour already holds."""
    armor, counted = impact.armor[at], [each for each in impact.counted if each.at in (None, at)]
    for each in impact.waiting(Change.ARMOR, at):
        if (impact.pv > armor or each.by < 0) and effects.working(fight, victim, [each]):
            armor = max(armor + each.by, 0)
            counted.append(each)
    return armor, counted


def _strike_a_location(fight: Fight, victim: Fighter, impact: Impact) -> None:
    kit, roll = victim.kit, fight.dice.roll(20, DAMAGE + victim.number)
    part = kit.struck_by[roll]
    if (
        impact.pending
        and impact.pv > impact.armor[PARTS[part]]
        and (shield := effects.first_working(fight, victim, impact.waiting(Change.IGNORE_HIT, PARTS[part])))
    ):
        if fight.report:
            fight.report(Ignored(victim, shield, Struck(roll, part)))
        return
    equipment_rolls, lost = _roll_for_equipment(fight, victim, part) if kit.carried[part] else ((), [])
    if lost:
        for item in lost:
            victim.kit = victim.kit.without(item)
        if fight.report:
            fight.report(LostItems(victim, Struck(roll, part, equipment_rolls), lost))
        return
    pv, armor = impact.pv, impact.armor[PARTS[part]]
    counted: Sequence[Modifier] = ()
    if impact.pending or impact.counted:
        armor, counted = _armor_met(fight, victim, impact, PARTS[part])
    overflow = _mark(victim, part, pv - armor) if pv > armor else 0  # R60
    if fight.report:
        fight.report(Wounded(victim, Struck(roll, part, equipment_rolls), pv, armor, overflow, None, counted))
    _die_of_wounds(fight, victim)


def _roll_for_equipment(fight: Fight, victim: Fighter, part: int) -> tuple[tuple[int, ...], Sequence[int]]:
    """The rolls, and the items that take the hit: one, on a 1-5 (R59), unless each is rolled for (A14)."""
    items = victim.kit.carried[part]
    if len(items) > 1 and fight.house_rules.equipment_roll is EquipmentRoll.EACH_ITEM:
        dice = tuple(fight.dice.roll(20, ARMOR + victim.number) for _ in items)
        return dice, [item for item, roll in zip(items, dice, strict=True) if roll <= EQUIPMENT_STRUCK]
    roll = fight.dice.roll(20, ARMOR + victim.number)
    if roll > EQUIPMENT_STRUCK:
        return (roll,), []
    return (roll,), [items[fight.dice.roll(len(items), OTHER + victim.number) - 1]] if len(items) > 1 else items


def _take_template_damage(
    fight: Fight,
    victim: Fighter,
    damage: int,
    armor: int | None,
    cause: Ending | None,
    counted: Sequence[Modifier] = (),
) -> None:
    """Damage to the whole body is marked on one rolled location (G15)."""
    wounds, overflow, struck = damage - (armor or 0), 0, None
    if wounds > 0:
        roll = fight.dice.roll(20, DAMAGE + victim.number)
        struck = Struck(roll, victim.kit.struck_by[roll])
        overflow = _mark(victim, struck.part, wounds)
    if fight.report:
        fight.report(Wounded(victim, struck, damage, armor, overflow, cause, counted))


def _mark(victim: Fighter, part: int, wounds: int) -> int:
    """Marks wounds on a location, and returns how many of them became critical (R61)."""
    room = victim.kit.boxes[part] - victim.wounds[part]
    if wounds < room:
        victim.wounds[part] += wounds
        return 0
    if room:
        victim.wounds[part] += room
        victim.kit = victim.kit.filled(part)  # R62
    victim.critical += wounds - room
    return wounds - room


def _die_of_wounds(fight: Fight, victim: Fighter, cause: Ending | None = None) -> None:
    if victim.kit.is_killed_by(victim.wounds, victim.critical):
        fight.remove(victim, DEAD, cause or (Ending.HEAD_WOUND if victim.head_is_full else Ending.CRITICAL_WOUNDS))
        if fight.report:
            fight.report(Happened(victim, Happening.DIED))
    elif victim.kit.awaits_a_wound and (victim.critical or any(victim.wounds)):
        victim.kit = victim.kit.in_phase(victim.kit.phase._replace(wounded=True))
