"""One fighter's turn, and what each action does."""

from fearless_builder.games.forbidden_lands.combat import Attempt, Verb, Zone
from fearless_builder.games.forbidden_lands.fight.rules.attacks import (
    OVERPOWERING,
    WOUNDING,
    attack,
    can_attack,
    monster_attack,
)
from fearless_builder.games.forbidden_lands.fight.rules.checks import check_of, opposed, pay, rolled, skill_check
from fearless_builder.games.forbidden_lands.fight.rules.events import Acts, Happened, Happening
from fearless_builder.games.forbidden_lands.fight.rules.fighter import Action, Ending, Fighter
from fearless_builder.games.forbidden_lands.fight.rules.state import Fight, apart
from fearless_builder.games.forbidden_lands.skills import Skill

_VERBS = frozenset(Verb)
_KEEP_READINESS = frozenset({Verb.AIM, Verb.SHOOT})
_BARE_HANDED = frozenset({Verb.PUNCH, Verb.GRAPPLE})


def activate(fight: Fight, me: Fighter) -> None:
    acted, tactic, eased = False, fight.tactics[me.side], me.quick & _VERBS
    while (me.actions or eased) and not (me.beaten_by or fight.outcome) and (action := tactic.act(fight, me)):
        perform(fight, me, action)
        fight.take_stock()
        acted, fight.idle = True, False
    me.had_turn = True
    if fight.report and not acted:
        fight.report(Happened(me, Happening.WAITS if me.actions else Happening.HAS_NO_ACTION))


def perform(fight: Fight, me: Fighter, action: Action) -> None:
    verb = action.verb
    pay(fight, me, action)
    if verb not in _KEEP_READINESS:
        me.lose_readiness()
    if verb in _BARE_HANDED and me.held:
        fight.tell(me, Happening.LETS_GO)
        me.drop_weapon()
    if verb in WOUNDING or verb in OVERPOWERING:
        attack(fight, me, action)
    elif verb is Verb.MONSTER_ATTACK:
        monster_attack(fight, me, action.target)
    elif verb is Verb.RUN_IN:
        _run(fight, me, action)
    else:
        _without_a_roll(fight, me, action)
        if verb is Verb.RETREAT:
            _retreat(fight, me)
        elif verb is Verb.FLEE:
            _flee(fight, me, action.target)
        elif verb is Verb.BREAK_FREE:
            _break_free(fight, me, action.target)


def _without_a_roll(fight: Fight, me: Fighter, action: Action) -> None:
    match action:
        case Verb.DRAW, _, weapon if weapon:
            me.held = weapon
        case Verb.READY | Verb.LOAD, _, weapon if weapon:
            weapon.primed = True
        case Verb.AIM, _, _:
            me.aimed = True
        case Verb.SWING, _, _:
            me.swung = True
        case Verb.STAND_UP, _, _:
            me.prone = False
        case Verb.FEINT, enemy, _:
            fight.trade_initiative(me, enemy)
    if fight.report:
        fight.report(Acts(me, action))
    if me.held:
        me.held.lies_in = None


def _run(fight: Fight, me: Fighter, action: Action) -> None:
    zone = fight.next_zone(me, action.target)
    crosses = zone != me.zone
    if crosses and zone is not None:
        me.zone = zone
    else:
        me.engage(action.target)
    if fight.report:
        fight.report(Acts(me, action))
    rough = crosses and Zone.ROUGH in fight.arena.kinds(me.zone)
    if rough and not rolled(fight, skill_check(fight, me, Skill.MOVE, action.verb)):
        me.prone = True
        fight.tell(me, Happening.TRIPS)


def _retreat(fight: Fight, me: Fighter) -> None:
    """A failed Move roll gives each enemy at arm's length who is on their feet an attack that cannot be defended."""
    for enemy in () if rolled(fight, skill_check(fight, me, Skill.MOVE, Verb.RETREAT)) else me.engaged:
        if not (enemy.prone or me.beaten_by) and (not enemy.profile.monster or can_attack(fight, enemy, me)):
            _free_attack(fight, enemy, me)
    fight.take_stock()
    if not (me.beaten_by or fight.outcome):
        me.disengage()
        fight.tell(me, Happening.RETREATED)


def _free_attack(fight: Fight, me: Fighter, target: Fighter) -> None:
    fight.tell(me, Happening.FREE_ATTACK)
    if me.profile.monster:
        monster_attack(fight, me, target, defensible=False)
        return
    weapon = me.held if me.held and not me.held.ranged else None
    me.lose_readiness()
    attack(fight, me, Action(weapon.strikes[0] if weapon else Verb.PUNCH, target, weapon), defensible=False)


def _flee(fight: Fight, me: Fighter, enemy: Fighter) -> None:
    attempt = Attempt(Skill.MOVE, Verb.FLEE, apart(me, enemy), fight.arena.kinds(me.zone))
    if rolled(fight, check_of(me, attempt)) and not me.beaten_by:
        me.beaten_by = Ending.FLIGHT
    fight.tell(me, Happening.FLED if me.beaten_by is Ending.FLIGHT else Happening.FAILED_TO_FLEE)


def _break_free(fight: Fight, me: Fighter, enemy: Fighter) -> None:
    if opposed(fight, skill_check(fight, me, Skill.MELEE, Verb.BREAK_FREE), skill_check(fight, enemy, Skill.MELEE)):
        me.break_free()
    fight.tell(me, Happening.STILL_HELD if me.grappled_by else Happening.BROKE_FREE)
