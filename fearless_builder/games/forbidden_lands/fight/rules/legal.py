"""Which actions and defences a fighter may choose."""

from fearless_builder.games.forbidden_lands.actions import ACTIONS_A_ROUND, can_parry
from fearless_builder.games.forbidden_lands.combat import Defence, Verb
from fearless_builder.games.forbidden_lands.fight.rules.attacks import can_attack
from fearless_builder.games.forbidden_lands.fight.rules.fighter import DIVE, DODGE, Action, Fighter, Gear, Guard
from fearless_builder.games.forbidden_lands.fight.rules.state import Fight, apart, zones_apart
from fearless_builder.games.forbidden_lands.gear import Loading, Range

_WHILE_PRONE = frozenset({Verb.STAND_UP, Verb.SHOVE, Verb.DRAW, Verb.READY, Verb.LOAD, Verb.AIM, Verb.SHOOT})
ABOUT_NOBODY = frozenset({Verb.STAND_UP, Verb.DRAW, Verb.READY, Verb.LOAD, Verb.RETREAT, Verb.FLEE})
_OF_MONSTERS = frozenset({Verb.STAND_UP, Verb.DRAW, Verb.RETREAT, Verb.RUN_IN, Verb.FLEE})
"""Our assumption: besides these, a monster has only its table."""


def guards(me: Fighter, attack: Verb) -> list[Guard]:
    """Parries first, the shield's before the weapon's."""
    if me.unaware:
        return []
    parries = [Guard(Defence.PARRY, gear) for gear in (me.shield, me.held) if gear and can_parry(attack, gear.item)]
    every = (*parries, DIVE) if me.prone else (*parries, DODGE, DIVE)
    return [each for each in every if each.price_for(me)]


def is_legal(fight: Fight, me: Fighter, action: Action) -> bool:
    verb, target, gear = action
    if not action.price_for(me):
        return False
    if me.grappled_by:
        return action == (Verb.BREAK_FREE, me.grappled_by, None)
    if me.grappling:
        return action == (Verb.GRAPPLE_ATTACK, me.grappling, None)
    if (me.prone and verb not in _WHILE_PRONE) or (me.swung and verb not in (Verb.SLASH, Verb.STAB)):
        return False
    if me.aimed and verb is not Verb.SHOOT:
        return False
    if me.profile.monster and verb not in _OF_MONSTERS:
        return verb is Verb.MONSTER_ATTACK and not (gear or knocked_away(me)) and can_attack(fight, me, target)
    if target.profile.monster and _shrugs_off(target, verb):
        return False
    if verb in (Verb.SHOVE, Verb.DISARM) and target.gifts("immune", verb):
        return False
    if verb is Verb.DRAW:
        return gear in me.weapons and gear is not me.held and me.at_hand(gear)
    if verb is Verb.SHOVE:
        hook = gear is me.held and gear is not None and not gear.ranged and gear.item.hook
        return target in me.engaged and not target.prone and (hook or gear in (None, me.shield))
    if gear is None:
        return _without_weapon(fight, me, verb, target)
    return gear is me.held and (_with_ranged if gear.ranged else _with_melee)(fight, me, verb, gear, target)


def knocked_away(monster: Fighter) -> Gear | None:
    """Our assumption: a monster that was disarmed picks up its weapon before it attacks again."""
    return next((each for each in monster.weapons if each.usable and each.lies_in == monster.zone), None)


def _shrugs_off(monster: Fighter, verb: Verb) -> bool:
    return verb in (Verb.GRAPPLE, Verb.FEINT) or (verb is Verb.SHOVE and monster.profile.adventurer.four_legged)


def _without_weapon(fight: Fight, me: Fighter, verb: Verb, target: Fighter) -> bool:
    in_reach = target in me.engaged
    match verb:
        case Verb.PUNCH | Verb.RETREAT:
            return in_reach
        case Verb.GRAPPLE:
            return in_reach and not target.grappled_by
        case Verb.DISARM:
            return in_reach and target.held is not None
        case Verb.FEINT:
            return in_reach or (me.held is not None and not me.held.ranged and fight.reaches(me, me.held, target))
        case Verb.STAND_UP:
            return me.prone
        case Verb.RUN_IN:
            return not me.engaged and fight.next_zone(me, target) is not None
        case Verb.FLEE:
            return not me.engaged
    return False


def _with_melee(fight: Fight, me: Fighter, verb: Verb, weapon: Gear, target: Fighter) -> bool:
    if not fight.reaches(me, weapon, target):
        return False
    if verb is Verb.SWING:
        return weapon.item.is_heavy_weapon and not fight.is_cramped(me) and me.actions == ACTIONS_A_ROUND
    return verb in weapon.strikes or (verb is Verb.DISARM and target.held is not None)


def _with_ranged(fight: Fight, me: Fighter, verb: Verb, weapon: Gear, target: Fighter) -> bool:
    if not weapon.primed:
        return verb is (Verb.LOAD if weapon.item.loading is Loading.LOAD else Verb.READY)
    if not fight.reaches(me, weapon, target):
        return False
    if verb is Verb.AIM:
        return me.actions == ACTIONS_A_ROUND and zones_apart(me, target) > 0
    return verb is Verb.SHOOT and (me.aimed or apart(me, target) is not Range.DISTANT)
