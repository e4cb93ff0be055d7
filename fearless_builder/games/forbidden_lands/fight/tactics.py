"""Who decides for a side. Tactics keep no state and roll no dice."""

from fearless_builder.core.talents import Gift
from fearless_builder.games.forbidden_lands.actions import ACTIONS_A_ROUND, FAST, FREE, defences
from fearless_builder.games.forbidden_lands.combat import ATTACKING, Verb
from fearless_builder.games.forbidden_lands.fight.appraisal import (
    best_guard,
    best_strike,
    best_swap,
    best_target,
    best_weapon,
    breaking_chance,
    is_free,
    is_threatened,
    mean_damage,
    mean_loss,
    readies_freely,
)
from fearless_builder.games.forbidden_lands.fight.rules.attacks import can_attack, successes_needed
from fearless_builder.games.forbidden_lands.fight.rules.checks import attack_check, skill_check
from fearless_builder.games.forbidden_lands.fight.rules.fighter import (
    STRENGTH,
    WITS,
    Action,
    Check,
    Fighter,
    Gear,
    Guard,
    Stakes,
)
from fearless_builder.games.forbidden_lands.fight.rules.legal import ABOUT_NOBODY, guards, is_legal, knocked_away
from fearless_builder.games.forbidden_lands.fight.rules.state import Border, Fight, apart, zones_apart
from fearless_builder.games.forbidden_lands.gear import Loading, Range
from fearless_builder.games.forbidden_lands.rolls import BANE, SUCCESS, Pool, Roll, chance, successes
from fearless_builder.games.forbidden_lands.skills import ATTRIBUTE_OF, Skill

_POOR = 0.25
_FAIR = 0.45
_GOOD = 0.7
_DIRE = 0.3
"""The chance of being Broken from which a defence is worth the attack that it costs."""
_LIKELY_PAST_A_GUARD = 0.55
_WORTH_A_POINT = 0.4
"""The Strength that a Willpower point must take or save."""
_WORTH_A_GUARD = 0.05


class Hold:
    """The plain tactic that anyone can check by hand."""

    def act(self, fight: Fight, me: Fighter) -> Action | None:
        enemy = fight.nearest_enemy(me)
        action = _forced(me, enemy) or _next_step(me, enemy, next(iter(_reaching(fight, me, enemy)), None))
        return action if is_legal(fight, me, action) and not _costs_willpower(me, action) else None

    def guard(self, fight: Fight, me: Fighter, attacker: Fighter, attack: Action) -> Guard | None:
        return next((each for each in guards(me, attack.verb) if not _costs_willpower(me, each)), None)

    def uses(self, me: Fighter, gift: Gift, most: int, stakes: Stakes) -> int:
        return 0 if gift.effect.willpower else most

    def pushes(self, check: Check, roll: Roll, stakes: Stakes) -> bool:
        return False

    def swaps(self, fight: Fight, me: Fighter, allies: list[Fighter]) -> Fighter | None:
        return None


def _costs_willpower(me: Fighter, deed: Action | Guard) -> bool:
    return bool(me.quick) and (price := deed.price_for(me)) is not None and price.willpower > 0


def _reaching(fight: Fight, me: Fighter, enemy: Fighter) -> list[Gear]:
    return [each for each in me.weapons if me.at_hand(each) and fight.reaches(me, each, enemy)]


def _forced(me: Fighter, enemy: Fighter) -> Action | None:
    """What a fighter on the ground has to do first."""
    if me.grappled_by:
        return Action(Verb.BREAK_FREE, enemy)
    if me.grappling:
        return Action(Verb.GRAPPLE_ATTACK, enemy)
    return Action(Verb.STAND_UP, enemy) if me.prone else None


def _next_step(me: Fighter, enemy: Fighter, weapon: Gear | None) -> Action:
    """An attack with the weapon, or what has to come before it."""
    if me.profile.monster:
        dropped = knocked_away(me)
        return Action(Verb.DRAW, enemy, dropped) if dropped else Action(Verb.MONSTER_ATTACK, enemy)
    if weapon is None:
        return Action(Verb.PUNCH, enemy)
    if weapon is not me.held:
        return Action(Verb.DRAW, enemy, weapon)
    if weapon.ranged and not weapon.primed:
        return Action(Verb.LOAD if weapon.item.loading is Loading.LOAD else Verb.READY, enemy, weapon)
    if weapon.ranged and apart(me, enemy) is Range.DISTANT and not me.aimed:
        return Action(Verb.AIM, enemy, weapon)
    return Action(weapon.strikes[0], enemy, weapon)


class Sensible:
    """The default: rules of thumb that a careful player might follow."""

    def act(self, fight: Fight, me: Fighter) -> Action | None:
        enemy = best_target(fight, me)
        action = _forced(me, enemy) or (_monster_plan if me.profile.monster else _plan)(fight, me, enemy)
        if action and action.verb in ABOUT_NOBODY:
            action = Action(action.verb, fight.nearest_enemy(me), action.gear)
        return action if action and is_legal(fight, me, action) else None

    def guard(self, fight: Fight, me: Fighter, attacker: Fighter, attack: Action) -> Guard | None:
        """Defends with any action that its own attack does not need, and with any at all against a dire blow.

        A defence that an effect makes free comes first, and Willpower buys one only against a real danger.
        """
        bow = me.held if me.held and me.held.ranged and me.held.item.loading is Loading.READY else None
        if bow and readies_freely(me, bow):
            bow = None
        about_to_shoot = bow and (bow.primed or not me.had_turn)
        shooting = about_to_shoot and any(fight.reaches(me, bow, each) for each in fight.enemies(me))
        guard, share = best_guard(fight, me, attack.verb)
        if me.quick:
            free, its_share = best_guard(fight, me, attack.verb, free=True)
            if (
                free
                and not (shooting and bow and bow.primed)
                and its_share >= (share if me.had_turn else _POOR * share)
            ):
                return free
            if guard and _costs_willpower(me, guard):
                return guard if share * breaking_chance(fight, attacker, attack) > _WORTH_A_GUARD else free
        if not shooting and (me.had_turn or (me.actions > 1 + me.prone and share > _POOR)):
            return guard
        dire = share > 0 and breaking_chance(fight, attacker, attack) > _DIRE
        return guard if dire and (not shooting or _outlasts(fight, me, attacker)) else None

    def swaps(self, fight: Fight, me: Fighter, allies: list[Fighter]) -> Fighter | None:
        return best_swap(fight, me, allies)

    def uses(self, me: Fighter, gift: Gift, most: int, stakes: Stakes) -> int:
        """Buys the most that takes or saves enough Strength for each Willpower point, and anything to stay up."""
        effect = gift.effect
        least = _WORTH_A_POINT * effect.willpower

        def gain(times: int) -> float:
            if effect.change == "cancel":
                cancelled = times * effect.by
                return mean_loss(stakes) - (mean_loss(stakes, -cancelled) if cancelled < stakes.wanted else 0)
            return mean_loss(stakes, times * effect.by, pierces=times > 0 and effect.change == "pierce") - mean_loss(
                stakes
            )

        if effect.change == "recover":
            return most
        if effect.change in ("dice", "artifact"):  # A die is worth less than a point of damage, so one is enough.
            return int(stakes.victim is not None and effect.by > 0)
        return max(range(most + 1), key=lambda times: gain(times) - least * times)

    def pushes(self, check: Check, roll: Roll, stakes: Stakes) -> bool:
        """Pushes a failed attack where the likely gain outweighs the likely banes, and a defence to stay up."""
        me, victim, attribute = check.who, stakes.victim, ATTRIBUTE_OF[check.skill]
        left, banes = me.points[attribute], roll.base.count(BANE)
        if victim is None or roll.successes >= stakes.wanted or banes >= left:
            return False
        through = stakes.damage - stakes.armor / 6
        if victim is me:
            return through - roll.successes > me.points[WITS if stakes.fear else STRENGTH] - 0.5
        dealt = max(through, 0) * (_LIKELY_PAST_A_GUARD if stakes.guarded else 1)
        loose, gear = (len(faces) - faces.count(BANE) - faces.count(SUCCESS) for faces in (roll.base, roll.gear))
        gain = chance(Pool(loose, roll.pool.skill, gear, *roll.pool[3:])) * min(dealt / victim.strength, 1)
        # Enemies strike at Strength, so Agility is the cheaper to spend.
        cost = (banes + loose / 6) / left * (1 if attribute is STRENGTH else 0.5)
        return gain > cost + (roll.gear.count(BANE) + gear / 6) / max(len(roll.gear), 1) / 3


def _outlasts(fight: Fight, me: Fighter, attacker: Fighter) -> bool:
    """Whether giving up a shot leads anywhere. Alone against another bow, it would have to in every round."""
    bow = attacker.held and attacker.held.ranged and attacker.held.item.loading is Loading.READY
    return not bow or bool(me.engaged) or sum(each.side == me.side for each in fight.standing) > 1


def _monster_plan(fight: Fight, me: Fighter, enemy: Fighter) -> Action | None:
    """Closes in where it can still attack after that, and otherwise uses what reaches."""
    if me.slow_used:
        return None if me.engaged or is_threatened(fight, me) else Action(Verb.RUN_IN, enemy)
    attack, run = _next_step(me, enemy, None), Action(Verb.RUN_IN, enemy)
    if me.engaged or ((me.actions == 1 or not is_legal(fight, me, run)) and is_legal(fight, me, attack)):
        return attack
    if zones_apart(me, enemy) > 1 and is_legal(fight, me, attack):
        return attack
    return Action(Verb.FLEE, enemy) if _at_the_wall(fight, me, enemy) and _is_shot_at(fight, me) else run


def _plan(fight: Fight, me: Fighter, enemy: Fighter) -> Action | None:
    if me.held and (me.swung or me.aimed):
        return best_strike(fight, me, enemy, me.held)
    if me.slow_used or not me.actions:
        return (_once_more(fight, me, enemy) if me.quick & ATTACKING else None) or _after_attacking(fight, me, enemy)
    weapons: list[Gear | None] = [*_reaching(fight, me, enemy)]
    if me.engaged:
        if all(each and each.ranged for each in weapons):
            weapons.append(None)
    elif not weapons and _should_flee(fight, me, enemy):
        return Action(Verb.FLEE, enemy)
    elif me.zone == enemy.zone and me.held and not me.held.ranged and me.held not in weapons:
        weapons = []  # A charge costs no more than drawing would.
    if not weapons:
        return _approach(fight, me, enemy)
    weapon = me.held if enemy.unaware and me.held in weapons else best_weapon(fight, me, enemy, weapons)
    if weapon is None:
        stronger = skill_check(fight, me, Skill.MELEE).pool.size >= skill_check(fight, enemy, Skill.MELEE).pool.size
        holdable = len(me.engaged) == 1 and not (enemy.grappled_by or enemy.profile.monster)
        return Action(Verb.GRAPPLE if stronger and enemy.strength > 1 and holdable else Verb.PUNCH, enemy)
    if weapon is not me.held or (weapon.ranged and not weapon.primed):
        return _next_step(me, enemy, weapon)
    if me.actions == ACTIONS_A_ROUND and (action := _before_attacking(fight, me, enemy, weapon)):
        return action
    return best_strike(fight, me, enemy, weapon)


def _once_more(fight: Fight, me: Fighter, enemy: Fighter) -> Action | None:
    """A further attack that an effect allows, or the readying before it."""
    weapon = me.held
    attack = best_strike(fight, me, enemy, weapon) if weapon else Action(Verb.PUNCH, enemy)
    price = attack.price_for(me)
    least = _WORTH_A_POINT * price.willpower if price else 0
    if not (price and fight.reaches(me, weapon, enemy)) or (least and mean_damage(fight, me, attack) < least):
        return None
    if weapon and weapon.ranged and not weapon.primed:
        attack = _next_step(me, enemy, weapon)
        if price.cost is not FREE and not is_free(me, attack):
            return None
    return attack if is_legal(fight, me, attack) else None


def _before_attacking(fight: Fight, me: Fighter, enemy: Fighter, weapon: Gear) -> Action | None:
    """A use for the fast action, unless it is better kept for defence."""
    if me.quick & ATTACKING and apart(me, enemy) is not Range.DISTANT:
        price = best_strike(fight, me, enemy, weapon).price_for(me)
        if price and price.cost is FAST:  # Two attacks are better.
            return None
    if weapon.ranged:
        if readies_freely(me, weapon) and apart(me, enemy) is not Range.DISTANT and is_threatened(fight, me):
            return None
        if not me.engaged:
            return Action(Verb.AIM, enemy, weapon) if me.zone != enemy.zone else None
        retreat = skill_check(fight, me, Skill.MOVE, Verb.RETREAT)
        nimble = weapon.item.loading is not Loading.READY and chance(retreat.pool) > _GOOD
        return Action(Verb.RETREAT, enemy) if nimble and weapon.item.reaches(Range.NEAR) else None
    covered = me.quick and best_guard(fight, me, Verb.SLASH, free=True)[1] > _POOR
    if not covered and is_threatened(fight, me) and best_guard(fight, me, Verb.SLASH)[1] > _POOR:
        return None
    if weapon.item.is_heavy_weapon and is_legal(fight, me, swing := Action(Verb.SWING, enemy, weapon)):
        return swing
    if defences(enemy):
        return None
    shove = Action(Verb.SHOVE, enemy, weapon if weapon.item.hook else me.shield)
    for trick in [shove] if enemy.profile.monster else [shove, Action(Verb.DISARM, enemy, weapon)]:
        if is_legal(fight, me, trick):
            spread = successes(attack_check(fight, me, trick).pool)
            if sum(spread[successes_needed(me, trick) :]) > _FAIR:
                return trick
    return None


def _after_attacking(fight: Fight, me: Fighter, enemy: Fighter) -> Action | None:
    """The last action of the round, where no attack is left to defend against."""
    if not enemy.had_turn or is_threatened(fight, me):
        return None
    if me.held and me.held.ranged and not me.held.primed:
        return Action(Verb.READY, enemy, me.held)
    return Action(Verb.FEINT, enemy)


def _approach(fight: Fight, me: Fighter, enemy: Fighter) -> Action | None:
    """Does not step into reach with its last action, unless it would be attacked where it is with no defence."""
    run = Action(Verb.RUN_IN, enemy)
    if enemy.unaware or zones_apart(me, enemy) > 1:
        return run
    if apart(me, enemy) is Range.NEAR:
        blades = [each for each in me.weapons if me.at_hand(each) and not each.ranged]
        if blades and me.held not in blades:
            return Action(Verb.DRAW, enemy, blades[0])
        exposed = me.actions > 1 or any(each.had_turn and _can_strike(fight, each, me) for each in fight.enemies(me))
        return run if exposed else None
    if not _can_strike(fight, enemy, me) and _polearms(enemy):
        if (own := _polearms(me)) and me.held not in own:
            return Action(Verb.DRAW, enemy, own[0])
        if me.actions == 1:
            return None
    return run


def _polearms(fighter: Fighter) -> list[Gear]:
    return [
        each for each in fighter.weapons if fighter.at_hand(each) and not each.ranged and each.item.reaches(Range.NEAR)
    ]


def _should_flee(fight: Fight, me: Fighter, enemy: Fighter) -> bool:
    """Of one who cannot attack."""
    if _at_the_wall(fight, me, enemy):
        return _is_shot_at(fight, me)
    nearly_broken = me.strength == 1 and me.profile.adventurer.attributes.strength > 2
    return nearly_broken and enemy.strength > 2 and (enemy.held is not None or enemy.profile.monster)


def _at_the_wall(fight: Fight, me: Fighter, enemy: Fighter) -> bool:
    return fight.parted_by(Border.BLOCKED, me, enemy) and fight.next_zone(me, enemy) is None


def _is_shot_at(fight: Fight, me: Fighter) -> bool:
    return any(_can_strike(fight, enemy, me) for enemy in fight.enemies(me))


def _can_strike(fight: Fight, me: Fighter, enemy: Fighter) -> bool:
    return can_attack(fight, me, enemy) if me.profile.monster else bool(_reaching(fight, me, enemy))
