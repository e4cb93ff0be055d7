"""One mercenary's Actions (R23-R33), and the Reactions that they draw (R34-R43)."""

from functools import lru_cache

from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.fight.arena import BASE
from fearless_builder.games.fearless.fight.ground.geometry import Position, along
from fearless_builder.games.fearless.fight.ground.sight import FULL, cover_at
from fearless_builder.games.fearless.fight.rules import attacks, movement, templates
from fearless_builder.games.fearless.fight.rules.actions import (
    SHOTS,
    Action,
    DoubleShot,
    Jump,
    Lay,
    Move,
    Posture,
    Push,
    Shoot,
    Strike,
    TakeAim,
    Turn,
    cost,
)
from fearless_builder.games.fearless.fight.rules.effects import boost, passes
from fearless_builder.games.fearless.fight.rules.events import (
    JUMPING,
    REACTION,
    WALKING,
    Did,
    Happened,
    Happening,
    Purpose,
)
from fearless_builder.games.fearless.fight.rules.fighter import Fighter
from fearless_builder.games.fearless.fight.rules.state import DEPLOYMENT, Fight
from fearless_builder.games.fearless.kit import NOTHING


def activate(fight: Fight, actor: Fighter) -> None:
    actor.activated, actor.actions_left = True, actor.kit.actions
    actor.has_acted = actor.may_turn = False
    if actor.kit.boosts:
        boost(fight, actor)
    if fight.report:
        fight.report(Happened(actor, Happening.ACTIVATED))
    may_be_answered = fight.round != DEPLOYMENT
    while actor.actions_left and not fight.outcome:
        action = fight.tactics[actor.side].act(fight, actor)
        if action is None:
            if fight.report:
                fight.report(Happened(actor, Happening.ENDED_ACTIVATION))
            break
        spent = cost(actor, type(action))
        if not spent and type(action) is Turn:
            _stay_put(fight, actor, action)
            actor.may_turn = False
            continue
        actor.actions_left -= spent
        fight.moment += 1
        fight.trail = ()
        if perform(fight, actor, action) and may_be_answered and not (actor.absence or fight.outcome):
            _offer_reactions(fight, actor, action)
        actor.has_acted = actor.may_turn = True
    actor.actions_left = 0  # R11
    if actor.kit.phase.boosts:
        actor.kit = actor.kit.in_phase(actor.kit.phase._replace(boosts=NOTHING))
    if actor.aimed_in != fight.round:
        actor.aimed_in = None


def perform(fight: Fight, actor: Fighter, action: Action) -> bool:
    """Carries out an Action or a Reaction, and says whether it is one that may draw Reactions."""
    if isinstance(action, Shoot):
        attacks.shoot(fight, actor, action)
        return True
    if isinstance(action, DoubleShot):
        return _shoot_twice(fight, actor, action)
    actor.aimed_in = None  # Aim is lost by anything but a shot (A9).
    if isinstance(action, (Move, Jump)):
        return _go(fight, actor, action)
    if isinstance(action, Strike):
        attacks.strike(fight, actor, action)
    elif isinstance(action, Push):
        attacks.push(fight, actor, action)
    elif isinstance(action, Lay):
        templates.use(fight, actor, action)
    else:
        _stay_put(fight, actor, action)
    return True


def _shoot_twice(fight: Fight, actor: Fighter, shots: DoubleShot) -> bool:
    """Nobody may react to a double shot (R75), but they may to a failed test for one (A23)."""
    actor.face(shots.first.target.spot)
    if not passes(fight, actor, rolls.special(actor.kit), Purpose.DOUBLE_SHOT):
        actor.aimed_in = None
        return True
    attacks.shoot(fight, actor, shots.first)
    if not fight.outcome:
        attacks.shoot(fight, actor, shots.second)
    return False


def _go(fight: Fight, actor: Fighter, action: Move | Jump) -> bool:
    """Any way out of a melee takes a test (A22), and so does a jump (R73). A fall draws no Reaction (R43)."""
    jumps = isinstance(action, Jump)
    if actor.engaged and not passes(fight, actor, rolls.to_escape(actor.kit), Purpose.ESCAPE):
        return True
    if jumps and not passes(fight, actor, rolls.special(actor.kit), Purpose.JUMP):
        return True
    fight.trail = action.walk.path
    movement.travel(fight, actor, action.walk, JUMPING if jumps else WALKING)
    return action.walk.peril is None


def _stay_put(fight: Fight, actor: Fighter, action: TakeAim | Posture | Turn) -> None:
    if isinstance(action, TakeAim):
        actor.aimed_in = fight.round
    if isinstance(action, Posture):
        actor.down = action.down
    if isinstance(action, Turn):
        actor.face(action.towards)
    else:
        movement.face_the_enemy(fight, actor)
    if fight.report:
        fight.report(Did(actor, action))


def _offer_reactions(fight: Fight, actor: Fighter, action: Action) -> None:
    """Gives each enemy who saw the Action its chance. Reactions draw none themselves (A1)."""
    for enemy in fight.enemies[actor.side]:
        if _may_react(fight, enemy, actor, action) and fight.tactics[enemy.side].tries_to_react(fight, enemy, actor):
            test = enemy.to_react()
            enemy.crm -= 1  # R36
            if passes(fight, enemy, test, REACTION):
                _react(fight, enemy, actor)
                if actor.absence or fight.outcome:
                    return


def _may_react(fight: Fight, me: Fighter, actor: Fighter, action: Action) -> bool:
    if me.absence or not me.kit.reactions or me.turned_at == fight.moment:
        return False
    if me.engaged and isinstance(action, SHOTS) and not _answers_point_blank(fight, me, actor, action):
        return False  # R42
    if me.faces(actor.spot) and fight.cover(me, actor) is not FULL:
        return True
    return bool(fight.trail) and _saw_the_move(fight, me)


def _answers_point_blank(fight: Fight, me: Fighter, actor: Fighter, action: Action) -> bool:
    """One who is shot by a melee opponent may react (A18). A double shot that gets here fired nothing (A23)."""
    return actor in me.engaged and (fight.house_rules.react_to_point_blank or not isinstance(action, Shoot))


def _saw_the_move(fight: Fight, me: Fighter) -> bool:
    """A move counts if any part of it was in sight (A2)."""
    for each in _passed(fight.trail):
        if me.faces(each.spot) and (fight.field.is_open or cover_at(fight.field, me.position, each) is not FULL):
            return True
    return False


@lru_cache(maxsize=2048)
def _passed(trail: tuple[Position, ...]) -> tuple[Position, ...]:
    return trail[0], *(each for _, each in along(trail, BASE))


def _react(fight: Fight, me: Fighter, actor: Fighter) -> None:
    trail = fight.trail
    if fight.heeds_reactions:
        me.kit = me.kit.in_phase(me.kit.phase._replace(reacting=True))
    for _ in range(me.kit.reactions):  # R35
        reaction = fight.tactics[me.side].react(fight, me, actor)
        if reaction is None:
            if fight.report:
                fight.report(Happened(me, Happening.GAVE_UP_REACTIONS))
            break
        perform(fight, me, reaction)
        if me.absence or actor.absence or fight.outcome:
            break
    fight.trail = trail
    if fight.heeds_reactions:
        me.kit = me.kit.in_phase(me.kit.phase._replace(reacting=False))
