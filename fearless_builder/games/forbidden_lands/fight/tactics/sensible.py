"""The default tactic: rules of thumb that a careful player might follow, against the nearest enemy."""

from fearless_builder.games.forbidden_lands.chances import chance, successes
from fearless_builder.games.forbidden_lands.combat import Verb
from fearless_builder.games.forbidden_lands.fight.arena import Border
from fearless_builder.games.forbidden_lands.fight.rules.actions import Action, Check, Guard, Stakes
from fearless_builder.games.forbidden_lands.fight.rules.attacks import successes_needed
from fearless_builder.games.forbidden_lands.fight.rules.checks import attack_check
from fearless_builder.games.forbidden_lands.fight.rules.fighter import ACTIONS_A_ROUND, STRENGTH, Fighter, Gear
from fearless_builder.games.forbidden_lands.fight.rules.legal import is_legal
from fearless_builder.games.forbidden_lands.fight.rules.state import Fight, apart, zones_apart
from fearless_builder.games.forbidden_lands.fight.tactics.appraisal import (
    best_guard,
    best_strike,
    best_weapon,
    guard_chance,
)
from fearless_builder.games.forbidden_lands.fight.tactics.hold import forced, next_step, reaching
from fearless_builder.games.forbidden_lands.gear import Loading
from fearless_builder.games.forbidden_lands.ranges import Range
from fearless_builder.games.forbidden_lands.rolls import BANE, SUCCESS, Pool, Roll
from fearless_builder.games.forbidden_lands.skills import ATTRIBUTE_OF, Skill

_POOR = 0.25
_FAIR = 0.45
_GOOD = 0.7
_LIKELY_PAST_A_GUARD = 0.55


class Sensible:
    def act(self, fight: Fight, me: Fighter) -> Action | None:
        enemy = fight.nearest_enemy(me)
        action = forced(me, enemy) or _plan(fight, me, enemy)
        return action if action and is_legal(fight, me, action) else None

    def guard(self, fight: Fight, me: Fighter, attacker: Fighter, attack: Action) -> Guard | None:
        """Defends with any action that its own attack does not need."""
        bow = me.held if me.held and me.held.ranged and me.held.item.loading is Loading.READY else None
        if bow and fight.reaches(me, bow, attacker) and (bow.primed or not me.had_turn):
            return None
        spare = me.had_turn or (me.actions > 1 + me.prone and guard_chance(fight, me, attack.verb) > _POOR)
        return best_guard(fight, me, attack.verb) if spare else None

    def pushes(self, check: Check, roll: Roll, stakes: Stakes) -> bool:
        """Pushes a failed attack where the likely gain outweighs the likely banes, and a defence to stay up."""
        me, victim, attribute = check.who, stakes.victim, ATTRIBUTE_OF[check.skill]
        left, banes = me.points[attribute], roll.base.count(BANE)
        if victim is None or roll.successes >= stakes.wanted or banes >= left:
            return False
        through = stakes.damage - stakes.armor / 6
        if victim is me:
            return through - roll.successes > me.strength - 0.5
        dealt = max(through, 0) * (_LIKELY_PAST_A_GUARD if stakes.guarded else 1)
        loose, gear = (len(faces) - faces.count(BANE) - faces.count(SUCCESS) for faces in (roll.base, roll.gear))
        gain = chance(Pool(loose, roll.pool.skill, gear, roll.pool.artifact)) * min(dealt / victim.strength, 1)
        # Enemies strike at Strength, so Agility is the cheaper to spend.
        cost = (banes + loose / 6) / left * (1 if attribute is STRENGTH else 0.5)
        return gain > cost + (roll.gear.count(BANE) + gear / 6) / max(len(roll.gear), 1) / 3


def _plan(fight: Fight, me: Fighter, enemy: Fighter) -> Action | None:
    if me.held and (me.swung or me.aimed):
        return best_strike(fight, enemy, me.held)
    if me.slow_used:
        return _after_attacking(me, enemy)
    weapons: list[Gear | None] = [*reaching(fight, me, enemy)]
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
        stronger = Check(me, Skill.MELEE).pool.size >= Check(enemy, Skill.MELEE).pool.size
        return Action(Verb.GRAPPLE if stronger and enemy.strength > 1 and not enemy.grappled_by else Verb.PUNCH, enemy)
    if weapon is not me.held or (weapon.ranged and not weapon.primed):
        return next_step(me, enemy, weapon)
    if me.actions == ACTIONS_A_ROUND and (action := _before_attacking(fight, me, enemy, weapon)):
        return action
    return best_strike(fight, enemy, weapon)


def _before_attacking(fight: Fight, me: Fighter, enemy: Fighter, weapon: Gear) -> Action | None:
    """A use for the fast action, unless it is better kept for defence."""
    if weapon.ranged:
        if not me.engaged:
            return Action(Verb.AIM, enemy, weapon) if me.zone != enemy.zone else None
        nimble = weapon.item.loading is not Loading.READY and chance(Check(me, Skill.MOVE).pool) > _GOOD
        return Action(Verb.RETREAT, enemy) if nimble and weapon.item.reaches(Range.NEAR) else None
    if not enemy.had_turn and fight.reaches(enemy, enemy.held, me) and guard_chance(fight, me, Verb.SLASH) > _POOR:
        return None
    if weapon.heavy and is_legal(fight, me, swing := Action(Verb.SWING, enemy, weapon)):
        return swing
    if enemy.actions:
        return None
    shove = Action(Verb.SHOVE, enemy, weapon if weapon.item.hook else me.shield)
    for trick in [shove] if enemy.profile.adventurer.monster else [shove, Action(Verb.DISARM, enemy, weapon)]:
        if is_legal(fight, me, trick):
            spread = successes(attack_check(fight, me, trick).pool)
            if sum(spread[successes_needed(me, trick) :]) > _FAIR:
                return trick
    return None


def _after_attacking(me: Fighter, enemy: Fighter) -> Action | None:
    """The last action of the round, where no attack is left to defend against."""
    if not enemy.had_turn:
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
        return None if me.actions == 1 and not (enemy.had_turn and reaching(fight, enemy, me)) else run
    if not reaching(fight, enemy, me) and _polearms(enemy):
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
    if fight.parted_by(Border.BLOCKED, me, enemy) and fight.next_zone(me, enemy, closer=True) is None:
        return bool(reaching(fight, enemy, me))
    nearly_broken = me.strength == 1 and me.profile.adventurer.attributes.strength > 2
    return nearly_broken and enemy.strength > 2 and enemy.held is not None
