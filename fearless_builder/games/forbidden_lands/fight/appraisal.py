"""What the sensible tactic expects of an attack or a defence, and in a group whom to attack, fear and give way to."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from operator import itemgetter

from fearless_builder.games.forbidden_lands.actions import ACTIONS_A_ROUND, FREE, Cost, defences
from fearless_builder.games.forbidden_lands.combat import Verb, harm_of, past_armor
from fearless_builder.games.forbidden_lands.fight.rules.attacks import WOUNDING, can_attack
from fearless_builder.games.forbidden_lands.fight.rules.checks import attack_check, guard_check
from fearless_builder.games.forbidden_lands.fight.rules.fighter import (
    AGILITY,
    DIVE,
    STRENGTH,
    WITS,
    Action,
    Fighter,
    Gear,
    Guard,
    Profile,
    Stakes,
)
from fearless_builder.games.forbidden_lands.fight.rules.legal import guards
from fearless_builder.games.forbidden_lands.fight.rules.state import Border, Fight
from fearless_builder.games.forbidden_lands.gear import Loading
from fearless_builder.games.forbidden_lands.rolls import Pool, binomial, chance, successes

# A bow leaves no action for defence, and a crossbow shoots every other round.
_RATE = {Loading.READY: 0.8, Loading.LOAD: 0.5}
_WORTH_DRAWING = 1.3
_OPEN_TO_ATTACK = 1.5
"""How much more an attack is worth on one who cannot defend, and again on one who is prone."""
_WORTH_A_SWAP = 1.5
_OUT_OF_REACH = 100
"""Dearer than any action that can be paid for."""


def best_guard(fight: Fight, me: Fighter, attack: Verb, *, free: bool = False) -> tuple[Guard | None, float]:
    """With its chance of a success. Falling costs an action, so it is kept for a shot that would be the last.

    With `free`, only one that takes neither an action nor Willpower.
    """
    if not (open_to_me := defences(me)):
        return None, 0
    held, shield, strength = me.held, me.own_shield, me.points[STRENGTH]
    gear = (held and held.index, held and held.bonus, shield and shield.bonus)
    key: Hashable = (
        attack,
        open_to_me,
        me.prone,
        strength,
        me.points[AGILITY],
        gear,
        fight.arena.kinds(me.zone),
        me.lost,
    )
    if me.quick:
        key = (key, free, me.actions > 0, me.used, me.used_now, me.willpower)
    memory = _best_guards(me.profile)
    if (known := memory.get(key)) is None:
        may_fall = me.prone or (attack is Verb.SHOOT and strength == 1)
        choices = [
            each for each in guards(me, attack) if (may_fall or each is not DIVE) and (not free or is_free(me, each))
        ]
        rated = [(each, chance(guard_check(fight, me, each, attack).pool)) for each in choices]
        known = memory[key] = max(rated, key=itemgetter(1), default=(None, 0))
    guard, share = known
    if guard and guard.gear:  # Each fight has its own copy of the gear.
        guard = Guard(guard.defence, held if held and held.index == guard.gear.index else shield)
    return guard, share


def is_free(me: Fighter, deed: Action | Guard) -> bool:
    price = deed.price_for(me)
    return price is not None and price.cost is FREE and not price.willpower


def readies_freely(me: Fighter, bow: Gear) -> bool:
    return bool(me.quick) and is_free(
        me, Action(Verb.READY if bow.item.loading is Loading.READY else Verb.LOAD, me, bow)
    )


def mean_loss(stakes: Stakes, more: int = 0, *, pierces: bool = False) -> float:
    """The Strength that a hit would take, with so much more damage."""
    left = stakes.victim.strength if stakes.victim else 0
    return _mean_loss(left, stakes.damage + more, 0 if pierces else stakes.armor)


@lru_cache(maxsize=4096)
def _mean_loss(left: int, damage: int, armor: int) -> float:
    return sum(share * min(past_armor(damage, sixes)[0], left) for sixes, share in enumerate(binomial(armor, 1 / 6)))


@lru_cache(maxsize=512)
def _best_guards(profile: Profile) -> dict[Hashable, tuple[Guard | None, float]]:
    """What was worked out before. It holds for every fight of one contest."""
    return {}


def best_weapon(fight: Fight, me: Fighter, enemy: Fighter, weapons: list[Gear | None]) -> Gear | None:
    """None stands for bare hands. The one in hand wins unless another is clearly better."""
    if len(weapons) == 1:
        return weapons[0]

    def worth(weapon: Gear | None) -> float:
        rate = _RATE.get(weapon.item.loading, 1) if weapon and weapon.ranged and not weapon.primed else 1
        if rate < 1 and weapon and readies_freely(me, weapon):
            rate = 1
        if rate < 1 and me.engaged and me.actions < ACTIONS_A_ROUND:
            rate = 0  # The next blow would spoil it before the shot.
        attack = Action(weapon.strikes[0] if weapon else Verb.PUNCH, enemy, weapon)
        damage = mean_damage(fight, me, attack)
        return damage * rate * (_WORTH_DRAWING if weapon is me.held else 1)

    return max(weapons, key=worth)


def best_strike(fight: Fight, me: Fighter, enemy: Fighter, weapon: Gear) -> Action:
    """Slash or stab: the cheaper, or the one that the enemy's defence and armour are worse against."""

    def obstacle(verb: Verb) -> tuple[int, float]:
        harm, dearness, edge = harm_of(verb, weapon.item), 0, 0.0
        if me.profile.favours_a_strike:
            attack = Action(verb, enemy, weapon)
            price = attack.price_for(me)
            dearness = price.cost + len(Cost) * price.willpower if price else _OUT_OF_REACH
            edge = _mean_damage(*_prospect(fight, me, attack)[:2], 0)
        return dearness, 2 * best_guard(fight, enemy, verb)[1] + enemy.armor.against(harm) / 6 - edge

    return Action(min(weapon.strikes, key=obstacle) if len(weapon.strikes) > 1 else weapon.strikes[0], enemy, weapon)


def breaking_chance(fight: Fight, attacker: Fighter, attack: Action) -> float:
    """That the attack Breaks a target who does not defend."""
    verb, target, _ = attack
    if verb is Verb.MONSTER_ATTACK and (rolled := attacker.rolled_attack):
        left = target.points[WITS if rolled.is_fear else STRENGTH]
        return _at_least(left, Pool(rolled.dice), rolled.first_damage, target.armor.against(rolled.harm))
    return _at_least(target.strength, *_prospect(fight, attacker, attack)) if verb in WOUNDING else 0


def mean_damage(fight: Fight, me: Fighter, attack: Action) -> float:
    """Of an attack on one who does not defend."""
    return _mean_damage(*_prospect(fight, me, attack))


def menace(fighter: Fighter) -> float:
    """Roughly the damage that it does in a round, with what it holds, to one who has no defence or armour."""
    profile, held = fighter.profile, fighter.held
    if profile.monster:
        return _monster_menace(profile)
    usual = held.usual if held else profile.punch
    base = fighter.points[AGILITY if held and held.ranged else STRENGTH]
    return _plain_damage(base + usual.pool.skill + (held.bonus if held else 0), usual.damage)


@lru_cache(maxsize=512)
def _monster_menace(profile: Profile) -> float:
    damages = [_plain_damage(each.dice, each.first_damage) for each in profile.attacks]
    return profile.turns * sum(damages) / len(damages)


@lru_cache(maxsize=1024)
def _plain_damage(dice: int, damage: int) -> float:
    return _mean_damage(Pool(max(dice, 0)), damage, 0)


def _prospect(fight: Fight, me: Fighter, attack: Action) -> tuple[Pool, int, int]:
    """The attack's dice and damage, and the dice of the armour that it meets."""
    _, _, _, pool, reckoning, _ = attack_check(fight, me, attack)
    return pool, reckoning.damage, reckoning.meets(attack.target.armor)


@lru_cache(maxsize=8192)
def _at_least(wanted: int, pool: Pool, damage: int, armor: int) -> float:
    return sum(share for through, share in _wounds(pool, damage, armor) if through >= wanted)


@lru_cache(maxsize=8192)
def _mean_damage(pool: Pool, damage: int, armor: int) -> float:
    return sum(share * through for through, share in _wounds(pool, damage, armor))


def _wounds(pool: Pool, damage: int, armor: int) -> Iterator[tuple[int, float]]:
    """What may get through of a hit, and its chance."""
    stops = binomial(armor, 1 / 6)
    for extra, hit in enumerate(successes(pool)[1:]):
        for sixes, share in enumerate(stops):
            yield past_armor(damage + extra, sixes)[0], hit * share


def best_target(fight: Fight, me: Fighter) -> Fighter:
    """Of those that it can get at soonest, the one that does the most harm for what it takes to Break."""
    if len(fight.standing) == 2 or len(me.engaged) == 1 or me.grappled_by or me.grappling:
        return fight.nearest_enemy(me)
    return max(me.engaged or _soonest(fight, me), key=_worth)


def is_threatened(fight: Fight, me: Fighter) -> bool:
    """Whether an enemy who has yet to act in this round could attack from where it is, and is not busy elsewhere."""
    for enemy in map(fight.fighters.__getitem__, fight.turns):
        if enemy.side == me.side or enemy.beaten_by:
            continue
        if me in enemy.engaged or (not enemy.engaged and (enemy.zone == me.zone or _attacks_now(fight, enemy, me))):
            return True
    return False


def best_swap(fight: Fight, me: Fighter, allies: list[Fighter]) -> Fighter | None:
    """Gives way to an ally who would strike clearly harder, where an enemy acts between the two."""
    order, fighters, best = fight.order, fight.fighters, None
    for after in range(order.index(me.number), len(order)):
        if (other := fighters[order[after]]).side != me.side and not other.beaten_by:
            break
    if not (allies := [each for each in allies if order.index(each.number) > after]):
        return None
    to_beat = menace(me) * _WORTH_A_SWAP if _is_ready(fight, me) else 0
    for each in allies:
        if (harm := menace(each)) > to_beat and _is_ready(fight, each):
            best, to_beat = each, harm
    return best


def _attacks_now(fight: Fight, me: Fighter, enemy: Fighter) -> bool:
    """Whether it could without a move or a change of weapon."""
    return can_attack(fight, me, enemy) if me.profile.monster else fight.reaches(me, me.held, enemy)


def _soonest(fight: Fight, me: Fighter) -> list[Fighter]:
    enemies = fight.enemies(me)
    if unaware := [each for each in enemies if each.unaware]:
        return unaware
    by_zone = {each.zone: each for each in enemies}  # With nobody at arm's length, one stands for all in its zone.
    zones = [zone for zone, each in by_zone.items() if fight.reaches(me, me.held, each)]
    if not zones:
        zones = [zone for zone, each in by_zone.items() if not fight.parted_by(Border.BLOCKED, me, each)] or [*by_zone]
        least = min([abs(zone - me.zone) for zone in zones])
        zones = [zone for zone in zones if abs(zone - me.zone) == least]
    return [each for each in enemies if each.zone in zones]


def _worth(enemy: Fighter) -> float:
    openings = (not defences(enemy)) + enemy.prone + 2 * enemy.unaware
    return menace(enemy) / (enemy.points[STRENGTH] * (1 + enemy.armor.rating / 6)) * _OPEN_TO_ATTACK**openings


def _is_ready(fight: Fight, me: Fighter) -> bool:
    """Whether it could do harm in this round."""
    enemy = fight.nearest_enemy(me)
    return not me.grappled_by and (enemy.zone == me.zone or _attacks_now(fight, me, enemy))
