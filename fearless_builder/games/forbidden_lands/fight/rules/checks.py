"""The rolls of a fight: how things stand for each, and what a push costs."""

from functools import cache

from fearless_builder.core.fight.dice import ATTACKS, DEFENCES, PUSHES, TESTS
from fearless_builder.core.talents import Gift
from fearless_builder.games.forbidden_lands.actions import FAST, FREE, SLOW, Cost, Price
from fearless_builder.games.forbidden_lands.adventurer import MOST_WILLPOWER
from fearless_builder.games.forbidden_lands.combat import Attempt, Verb, defending, skill_for
from fearless_builder.games.forbidden_lands.fight.rules.events import Pushed, Rolled, Used
from fearless_builder.games.forbidden_lands.fight.rules.fighter import (
    Action,
    Check,
    Ending,
    Fighter,
    Gear,
    Guard,
    Stakes,
)
from fearless_builder.games.forbidden_lands.fight.rules.state import Fight, apart
from fearless_builder.games.forbidden_lands.rolls import BANE, Pool, Roll
from fearless_builder.games.forbidden_lands.skills import ATTRIBUTE_OF, Skill

ONE_SUCCESS = Stakes()
_pool, _attempt = cache(Pool), cache(Attempt)
"""A fight needs the same few again and again, and looking one up is quicker than making it."""


def check_of(me: Fighter, attempt: Attempt, gear: Gear | None = None) -> Check:
    profile, skill = me.profile, attempt.skill
    reckoning = profile.reckon(attempt._replace(lost=me.lost) if me.lost else attempt, gear.index if gear else None)
    _, level, _, artifact, added = reckoning.pool
    base = (profile.fixed_dice or me.points)[ATTRIBUTE_OF[skill]]
    return Check(me, skill, gear, _pool(base, level, gear.bonus if gear else 0, artifact, added), reckoning, attempt)


def skill_check(fight: Fight, me: Fighter, skill: Skill, verb: Verb | None = None) -> Check:
    return check_of(me, Attempt(skill, verb, None, fight.arena.kinds(me.zone)))


def attack_check(fight: Fight, me: Fighter, attack: Action) -> Check:
    verb, target, gear = attack
    ground, theirs = fight.arena.kinds(me.zone), fight.arena.kinds(target.zone)
    prone, unaware = target.prone and not me.prone, target.unaware
    attempt = _attempt(skill_for(verb), verb, apart(me, target), ground, me.aimed, me.swung, theirs, prone, unaware)
    return check_of(me, attempt._replace(target_monster=True) if target.profile.monster else attempt, gear)


def guard_check(fight: Fight, me: Fighter, guard: Guard, attack: Verb) -> Check:
    return check_of(me, defending(guard.defence, attack, fight.arena.kinds(me.zone)), guard.gear)


def pay(fight: Fight, me: Fighter, deed: Action | Guard) -> Cost:
    """For something that is legal."""
    cost, gift = deed.price_for(me) or Price(FAST)
    me.actions -= cost is not FREE
    me.slow_used |= cost is SLOW
    if gift:
        me.use(gift)
        fight.name_effects(me, [gift])
    return cost


def offer(fight: Fight, me: Fighter, gift: Gift, stakes: Stakes, useful: int = MOST_WILLPOWER) -> int:
    """How often the effect is used: once if it has no price or limit, and otherwise as its side decides."""
    most = min(me.uses_left(gift), useful)
    times = fight.tactics[me.side].uses(me, gift, most, stakes) if most and gift.is_chosen else most
    if times:
        me.use(gift, times)
        if fight.report:
            fight.report(Used(me, gift, times))
    return times


def _with_dice_bought(fight: Fight, check: Check, stakes: Stakes) -> Check:
    me, gifts = check.who, (each for each in check.reckoning.on_offer if each.effect.change in ("dice", "artifact"))
    using = tuple([gift for gift in gifts for _ in range(offer(fight, me, gift, stakes))])
    return check_of(me, check.attempt._replace(using=using), check.gear) if using else check


def rolled(fight: Fight, check: Check, stakes: Stakes | None = ONE_SUCCESS) -> int:
    """The successes, after any push. A roll without stakes may not be pushed."""
    if check.reckoning.on_offer:
        check = _with_dice_bought(fight, check, stakes or ONE_SUCCESS)
    who, kind = check.who, DEFENCES if check.attempt.defence else ATTACKS if check.gear else TESTS
    roll = Roll(check.pool, fight.dice, kind + who.number)
    if fight.report:
        fight.report(Rolled(check, roll))
    if stakes and not who.profile.monster and fight.tactics[who.side].pushes(check, roll, stakes):
        _push(fight, check, roll)
    return roll.successes


def opposed(fight: Fight, check: Check, against: Check) -> bool:
    """Our assumption: the enemy's successes cancel the actor's, and only the actor may push."""
    successes = rolled(fight, check)
    return successes > 0 and successes > rolled(fight, against, None)


def _push(fight: Fight, check: Check, roll: Roll) -> None:
    who, gear = check.who, check.gear
    roll.push(fight.dice, PUSHES + who.number)
    banes, willpower = roll.base.count(BANE), who.willpower
    who.lose(ATTRIBUTE_OF[check.skill], banes, Ending.PUSHED_ROLL)
    who.willpower = min(willpower + banes, MOST_WILLPOWER)
    if gear and BANE in roll.gear:
        gear.bonus -= roll.gear.count(BANE)
        if not gear.bonus:
            who.use_up(gear)
    if fight.report:
        fight.report(Pushed(check, roll, who.willpower - willpower))
