"""What each roll needs, term by term."""

from functools import lru_cache

from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.fight.rules.fighter import Fighter, gap
from fearless_builder.games.fearless.fight.rules.profile import Weapon
from fearless_builder.games.fearless.fight.rules.state import Fight
from fearless_builder.games.fearless.rolls import Needs, Reason


@lru_cache(maxsize=4096)
def to_shoot(gun: Weapon, size: int, long_range: bool, covered: bool, melee: bool, aimed: bool) -> Needs:
    """RCS, with range, cover and size (R69), a melee (R67, R72) and aim (R33)."""
    modifiers = (
        (Reason.LONG_RANGE, rolls.LONG_RANGE * long_range),
        (Reason.PARTIAL_COVER, rolls.PARTIAL_COVER * covered),
        (Reason.SIZE, size),
        (Reason.TARGET_IN_MELEE, rolls.SHOOTING_IN_MELEE * melee),
        (Reason.AIMED, rolls.AIMED * aimed),
    )
    return Needs(gun.skill + modifiers)


@lru_cache(maxsize=4096)
def to_strike(weapon: Weapon, size: int) -> Needs:
    return Needs((*weapon.skill, (Reason.SIZE, size)))  # R65


def for_shot(fight: Fight, shooter: Fighter, gun: Weapon, victim: Fighter) -> Needs | None:
    """None beyond the gun's Max (R55)."""
    distance = gap(shooter, victim)
    if distance > gun.long:
        return None
    covered, aimed = bool(fight.cover(shooter, victim)), shooter.aimed_in is not None
    return to_shoot(gun, victim.profile.size, distance > gun.short, covered, bool(victim.engaged), aimed)


def for_reaction(fighter: Fighter) -> Needs:
    return to_react(fighter.profile.stats.basic_reaction, fighter.crm, bool(fighter.engaged))


def for_escape(fighter: Fighter) -> Needs:
    return to_escape(fighter.profile.stats.quickness)


def to_escape(quickness: int) -> Needs:
    return Needs(((Reason.QUICKNESS, quickness), (Reason.ESCAPING, rolls.ESCAPING)))


@lru_cache(maxsize=1024)
def to_react(basic_reaction: int, crm: int, in_melee: bool) -> Needs:
    modifiers = (Reason.IN_MELEE, rolls.REACTING_IN_MELEE * in_melee), (Reason.EARLIER_TRIES, crm)
    return Needs(((Reason.BR, basic_reaction), *modifiers))
