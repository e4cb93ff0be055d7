"""An attack, by an adventurer or from a monster's table: the defence, the roll to hit, armour and damage."""

from math import ceil

from fearless_builder.core.fight.dice import ARMOR, ATTACKS, INJURIES, TESTS
from fearless_builder.core.talents import Gift
from fearless_builder.games.forbidden_lands.actions import FREE, defences
from fearless_builder.games.forbidden_lands.combat import Change, Verb, past_armor, total
from fearless_builder.games.forbidden_lands.fight.rules.checks import attack_check, guard_check, offer, pay, rolled
from fearless_builder.games.forbidden_lands.fight.rules.events import (
    Acts,
    Failed,
    Frightened,
    Guards,
    Happened,
    Happening,
    Hit,
    Injured,
    MonsterRolled,
    Unleashes,
    Wounded,
)
from fearless_builder.games.forbidden_lands.fight.rules.fighter import (
    DIVE,
    STRENGTH,
    WITS,
    Action,
    Check,
    Ending,
    Fighter,
    Guard,
    Stakes,
)
from fearless_builder.games.forbidden_lands.fight.rules.state import Fight, apart
from fearless_builder.games.forbidden_lands.gear import Harm, Loading, MonsterAttack, faces
from fearless_builder.games.forbidden_lands.rolls import BANE, SUCCESS, Gravity, Pool, Roll, roll_injury

WOUNDING = {
    Verb.SLASH: Ending.SLASH,
    Verb.STAB: Ending.STAB,
    Verb.SHOOT: Ending.SHOT,
    Verb.PUNCH: Ending.PUNCH,
    Verb.GRAPPLE_ATTACK: Ending.GRAPPLE_ATTACK,
}
OVERPOWERING = {Verb.SHOVE: Happening.SHOVED, Verb.DISARM: Happening.DISARMED, Verb.GRAPPLE: Happening.GRAPPLED}


def attack(fight: Fight, me: Fighter, action: Action, *, defensible: bool = True) -> None:
    verb, target, gear = action
    if fight.report:
        fight.report(Acts(me, action))
    guard = _declared(fight, me, action) if defensible and verb is not Verb.GRAPPLE_ATTACK else None
    victim, needed = (target, 1) if verb in WOUNDING else (None, successes_needed(me, action))
    check = attack_check(fight, me, action)
    stakes = Stakes(needed, victim, check.reckoning.damage, check.reckoning.meets(target.armor), bool(guard))
    successes = rolled(fight, check, stakes)
    me.swung = me.aimed = False
    if gear and gear.ranged:
        gear.primed = False
        if gear.item.loading is Loading.THROWN:
            me.use_up(gear)
    if guard:
        successes = _past_the_guard(fight, target, guard, verb, successes, stakes)
    if successes < needed:
        if fight.report:
            fight.name_effects(target, () if victim else target.gifts("resist", verb))
            fight.report(Failed(me, verb, needed))
    elif victim:
        land(fight, me, action, check, successes)
    else:
        _overpower(fight, me, action)


def land(fight: Fight, me: Fighter, action: Action, check: Check, successes: int) -> None:
    """A wounding attack has successes left after any defence. Both sides may now use effects."""
    (verb, victim, _), (_, modifiers, damage, harm, pierces, on_offer) = action, check.reckoning
    armor = check.reckoning.meets(victim.armor)
    if not (successes := _uncancelled(fight, victim, verb, Stakes(successes, victim, damage + successes - 1, armor))):
        return
    if fight.report:
        shown = (each.reason for each in modifiers if each.change in (Change.DAMAGE, Change.PIERCE))
        fight.name_effects(me, [each for each in shown if isinstance(each, Gift)])
    for gift in on_offer:
        stakes = Stakes(1, victim, damage + successes - 1, 0 if pierces else armor)
        if gift.effect.change == "damage":
            damage = max(damage + gift.effect.by * offer(fight, me, gift, stakes), 0)
        elif gift.effect.change == "pierce" and stakes.armor:
            pierces = bool(offer(fight, me, gift, stakes))
    if fight.report:
        fight.report(Hit(me, damage, successes))
    worse = total(modifiers, Change.INJURY) if modifiers else 0
    take_hit(fight, victim, damage + successes - 1, harm, WOUNDING[verb], pierces=pierces, worse=worse)
    _rally(fight, victim)


def _uncancelled(fight: Fight, victim: Fighter, attack: Verb, stakes: Stakes) -> int:
    """The successes that the victim's effects leave of those that `stakes` wants cancelled."""
    for gift in victim.gifts("cancel", attack):
        cancelled = gift.effect.by * offer(fight, victim, gift, stakes, ceil(stakes.wanted / gift.effect.by))
        stakes = stakes._replace(wanted=stakes.wanted - cancelled, damage=stakes.damage - cancelled)
        if stakes.wanted < 1:
            fight.tell(victim, Happening.SPARED)
            return 0
    return stakes.wanted


def _rally(fight: Fight, me: Fighter) -> None:
    """Our assumption: only without a lethal injury, and once a fight where the effect has no price or limit."""
    if me.strength or me.doomed:
        return
    full = me.profile.adventurer.attributes.strength
    for gift in me.gifts("recover"):
        if gift.is_chosen or gift.number not in me.used:
            times = offer(fight, me, gift, Stakes(victim=me), ceil((full - me.strength) / gift.effect.by))
            me.points[STRENGTH] = min(me.strength + gift.effect.by * times, full)
            me.used += () if gift.is_chosen else (gift.number,)
    if not me.broken:
        me.beaten_by = None
        fight.tell(me, Happening.RALLIES)


def successes_needed(me: Fighter, action: Action) -> int:
    """A monster that is over twice as strong needs more, and one that is over three times as strong more again."""
    target = action.target
    outsized = (target.might > 2 * me.might) + (target.might > 3 * me.might) if target.profile.monster else 0
    needed = 1 + (target.might > me.might) + outsized if action.verb is Verb.SHOVE else 1
    if action.verb is Verb.DISARM and target.held:
        needed = max(target.held.item.hands, 1 + outsized)
    return needed + target.amount("resist", action.verb)


def take_hit(
    fight: Fight, victim: Fighter, damage: int, harm: Harm, cause: Ending, *, pierces: bool = False, worse: int = 0
) -> None:
    """All that follows from a hit, whoever rolled it: the armour's dice and wear, Broken, and the critical injury."""
    if harm is Harm.FEAR and (calm := victim.gifts("immune", harm)):
        fight.name_effects(victim, calm[:1])
        return
    if harm is Harm.FEAR:
        victim.lose(WITS, damage, Ending.FEAR)
        if fight.report:
            fight.report(Frightened(victim, damage))
        return
    armor, strength = victim.armor, victim.strength
    faces = fight.dice.handful(0 if pierces else armor.against(harm), ARMOR + victim.number)
    through, wear = past_armor(damage, faces.count(SUCCESS), faces.count(BANE))
    if through:
        victim.lose(STRENGTH, through, cause)
    if wear:
        victim.wear_armor(wear)
    if fight.report:
        fight.report(Wounded(victim, faces, through, victim.armor.rating < armor.rating))
    if through >= strength > 0:
        _fell(fight, victim, harm, worse - victim.amount("injury_taken"))


def _fell(fight: Fight, victim: Fighter, harm: Harm, bend: int) -> None:
    """A Broken monster is dead or dying. Anybody else rolls for a critical injury."""
    injury = None if victim.profile.monster else roll_injury(fight.dice, harm, bend, INJURIES + victim.number)
    victim.doomed = injury is None or injury.gravity is not Gravity.NOT_LETHAL
    if fight.report:
        fight.report(Injured(victim, injury, bend) if injury else Happened(victim, Happening.SLAIN))


def _declared(fight: Fight, attacker: Fighter, action: Action) -> Guard | None:
    """The defence is paid for before the attack is rolled, whether or not it is then needed."""
    me = action.target
    guard = fight.tactics[me.side].guard(fight, me, attacker, action) if defences(me) else None
    free = guard is not None and pay(fight, me, guard) is FREE
    if guard:
        me.lose_readiness()
    if fight.report:
        fight.report(Guards(me, guard, free))
    return guard


def _past_the_guard(fight: Fight, me: Fighter, guard: Guard, attack: Verb, successes: int, stakes: Stakes) -> int:
    """The successes that the defence leaves. Against an attack that fails anyway, it is not rolled."""
    needed, victim, damage, armor, _, fear = stakes
    if successes >= needed:
        own = Stakes(successes - needed + 1, victim, damage + successes - 1, armor, False, fear)
        successes -= rolled(fight, guard_check(fight, me, guard, attack), own)
    if guard == DIVE:
        me.prone = True
    return successes


def _overpower(fight: Fight, me: Fighter, action: Action) -> None:
    verb, target, _ = action
    if verb is not Verb.SHOVE:
        target.drop_weapon()
    if verb is not Verb.DISARM:
        target.prone = True
    if verb is Verb.GRAPPLE:
        me.prone, me.grappling, target.grappled_by = True, target, me
    fight.tell(target, OVERPOWERING[verb])


def _harmful(fight: Fight, me: Fighter, enemy: Fighter) -> tuple[int, ...]:
    """The places in its table of the attacks that could harm this enemy from here."""
    places = me.profile.attacks_at(apart(me, enemy), enemy.profile.monster)
    return places if places and fight.in_sight(me, enemy) else ()


def can_attack(fight: Fight, me: Fighter, enemy: Fighter) -> bool:
    return bool(_harmful(fight, me, enemy))


def monster_attack(fight: Fight, me: Fighter, target: Fighter, *, defensible: bool = True) -> None:
    """Our assumption: one roll serves for all its victims, and no modifier changes its dice."""
    thrown, place = _from_the_table(fight, me, target)
    me.rolled_attack = attack = me.profile.attacks[place]
    victims = (
        [each for each in fight.enemies(me) if place in _harmful(fight, me, each)] if attack.everybody else [target]
    )
    if fight.report:
        fight.report(Unleashes(me, thrown, attack, victims))
    guards = [
        _declared(fight, me, Action(Verb.MONSTER_ATTACK, each)) if defensible or each is not target else None
        for each in victims
    ]
    roll = Roll(Pool(attack.dice), fight.dice, ATTACKS + me.number)
    if fight.report:
        fight.report(MonsterRolled(me, roll))
    for victim, guard in zip(victims, guards, strict=True):
        monster_lands(fight, me, attack, victim, guard, roll.successes)


def _from_the_table(fight: Fight, me: Fighter, target: Fighter) -> tuple[list[int], int]:
    """Our assumption: the d6 is rolled again where its attack could not harm the target."""
    count, thrown = len(me.profile.attacks), list[int]()
    if count == 1:
        return thrown, 0
    harmful = _harmful(fight, me, target)
    while True:
        thrown.append(fight.dice.roll(6, TESTS + me.number))
        for place in harmful:
            if thrown[-1] in faces(place, count):
                return thrown, place


def monster_lands(
    fight: Fight, me: Fighter, attack: MonsterAttack, victim: Fighter, guard: Guard | None, hits: int
) -> None:
    damage = attack.first_damage
    armor = victim.armor.against(attack.harm)
    if guard:
        stakes = Stakes(1, victim, damage, armor, True, attack.is_fear)
        hits = _past_the_guard(fight, victim, guard, Verb.MONSTER_ATTACK, hits, stakes)
    if hits < 1:
        fight.tell(victim, Happening.SPARED)
        return
    stakes = Stakes(hits, victim, damage + hits - 1, armor)
    if not (attack.is_fear or (hits := _uncancelled(fight, victim, Verb.MONSTER_ATTACK, stakes))):
        return
    if fight.report and not attack.is_fear:
        fight.report(Hit(me, damage, hits))
    take_hit(fight, victim, damage + hits - 1, attack.harm, Ending.MONSTER_ATTACK)
    _rally(fight, victim)
    if attack.knocks_prone and not (victim.prone or victim.beaten_by):
        victim.prone = True
        fight.tell(victim, Happening.KNOCKED_PRONE)
