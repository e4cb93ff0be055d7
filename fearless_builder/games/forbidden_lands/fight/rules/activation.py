"""One fighter's turn, and what each action does."""

from fearless_builder.games.forbidden_lands.combat import SLOW, Modifiers, Reason, Verb
from fearless_builder.games.forbidden_lands.fight.arena import Zone
from fearless_builder.games.forbidden_lands.fight.rules.actions import Action, Check
from fearless_builder.games.forbidden_lands.fight.rules.attacks import OVERPOWERING, WOUNDING, attack
from fearless_builder.games.forbidden_lands.fight.rules.checks import opposed, rolled
from fearless_builder.games.forbidden_lands.fight.rules.events import Acts, Happened, Happening
from fearless_builder.games.forbidden_lands.fight.rules.fighter import Ending, Fighter
from fearless_builder.games.forbidden_lands.fight.rules.state import Fight, apart
from fearless_builder.games.forbidden_lands.ranges import FLEEING
from fearless_builder.games.forbidden_lands.skills import Skill

_KEEP_READINESS = frozenset({Verb.AIM, Verb.SHOOT})
_BARE_HANDED = frozenset({Verb.PUNCH, Verb.GRAPPLE})
_FLEEING_IN = {Zone.ROUGH: (Reason.ROUGH_ZONE, 1), Zone.OPEN: (Reason.OPEN_ZONE, -1)}


def activate(fight: Fight, me: Fighter) -> None:
    acted = False
    while me.actions and not (me.beaten_by or fight.outcome) and (action := fight.tactics[me.side].act(fight, me)):
        perform(fight, me, action)
        fight.take_stock()
        acted, fight.idle = True, False
    me.had_turn = True
    if fight.report and not acted:
        fight.report(Happened(me, Happening.WAITS if me.actions else Happening.HAS_NO_ACTION))


def perform(fight: Fight, me: Fighter, action: Action) -> None:
    verb = action.verb
    me.actions -= 1
    me.slow_used |= verb in SLOW
    if verb not in _KEEP_READINESS:
        me.lose_readiness()
    if verb in _BARE_HANDED and me.held:
        if fight.report:
            fight.report(Happened(me, Happening.LETS_GO))
        me.drop_weapon()
    if verb in WOUNDING or verb in OVERPOWERING:
        attack(fight, me, action)
    elif verb in (Verb.RUN_IN, Verb.RUN_BACK):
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
            traded = {me.number: enemy.number, enemy.number: me.number}
            fight.order = tuple([traded.get(number, number) for number in fight.order])
    if fight.report:
        fight.report(Acts(me, action))
    if me.held:
        me.held.lies_in = None


def _run(fight: Fight, me: Fighter, action: Action) -> None:
    zone = fight.next_zone(me, action.target, closer=action.verb is Verb.RUN_IN)
    crosses = zone != me.zone
    if crosses and zone is not None:
        me.zone = zone
    else:
        me.engage(action.target)
    if fight.report:
        fight.report(Acts(me, action))
    if crosses and Zone.ROUGH in fight.arena.zones and not rolled(fight, Check(me, Skill.MOVE)):
        me.prone = True
        if fight.report:
            fight.report(Happened(me, Happening.TRIPS))


def _retreat(fight: Fight, me: Fighter) -> None:
    """A failed Move roll gives each enemy at arm's length who is on their feet an attack that cannot be defended."""
    for enemy in () if rolled(fight, Check(me, Skill.MOVE)) else me.engaged:
        if not (enemy.prone or me.beaten_by):
            if fight.report:
                fight.report(Happened(enemy, Happening.FREE_ATTACK))
            weapon = enemy.held if enemy.held and not enemy.held.ranged else None
            enemy.lose_readiness()
            attack(fight, enemy, Action(weapon.strikes[0] if weapon else Verb.PUNCH, me, weapon), defensible=False)
    fight.take_stock()
    if not (me.beaten_by or fight.outcome):
        me.disengage()
        if fight.report:
            fight.report(Happened(me, Happening.RETREATED))


def _flee(fight: Fight, me: Fighter, enemy: Fighter) -> None:
    modifiers: Modifiers = ((apart(me, enemy), FLEEING[apart(me, enemy)]),)
    modifiers += tuple(each for zone, each in _FLEEING_IN.items() if zone in fight.arena.zones)
    if rolled(fight, Check(me, Skill.MOVE, None, modifiers)) and not me.beaten_by:
        me.beaten_by = Ending.FLIGHT
    elif fight.report:
        fight.report(Happened(me, Happening.FAILED_TO_FLEE))


def _break_free(fight: Fight, me: Fighter, enemy: Fighter) -> None:
    if opposed(fight, Check(me, Skill.MELEE), Check(enemy, Skill.MELEE)):
        me.break_free()
    if fight.report:
        fight.report(Happened(me, Happening.STILL_HELD if me.grappled_by else Happening.BROKE_FREE))
