"""The sequence of play (R9-R12)."""

from functools import lru_cache

from fearless_builder.core.fight.contest import ROUND_LIMIT
from fearless_builder.core.fight.dice import INITIATIVE, Dice
from fearless_builder.games.fearless.fight.rules import movement
from fearless_builder.games.fearless.fight.rules.activation import activate
from fearless_builder.games.fearless.fight.rules.events import Ending, RoundBegan
from fearless_builder.games.fearless.fight.rules.fighter import WAITING, Fighter
from fearless_builder.games.fearless.fight.rules.state import DEPLOYMENT, Fight
from fearless_builder.games.fearless.house_rules import Aim
from fearless_builder.games.fearless.kit import NOTHING


def go_on(fight: Fight) -> None:
    """The side whose turn it is activates one mercenary. With nobody left to activate, a new round begins."""
    if not fight.turns:
        if fight.round == ROUND_LIMIT:
            fight.end(None, Ending.ROUND_LIMIT)
            return
        begin_round(fight)
    turn, fight.turns = fight.turns[0], fight.turns[1:]
    actor = fight.fighters[turn[0]] if len(turn) == 1 else _next_up(fight, turn)
    if actor is None or (actor.absence and actor.absence is not WAITING):
        go_on(fight)
        return
    if actor.absence:
        movement.enter(fight, actor)
    activate(fight, actor)


def begin_round(fight: Fight) -> None:
    """The first is the deployment phase, unless the fighters start in the arena."""
    if fight.deployed:
        fight.round += 1
    fight.deployed = True
    for fighter in fight.present:
        fighter.activated, fighter.crm, fighter.jammed = False, 0, NOTHING
        if fighter.aimed_in is not None and fight.house_rules.aim is Aim.ACTION:
            fighter.aimed_in = None
    rolls, fight.order = initiative(fight.dice, len(fight.teams))
    fight.turns = ()
    for side in fight.order:
        fight.turns += (fight.teams[side],)
    if len(rolls) > 2:
        fight.muster()
    if fight.report:
        fight.report(RoundBegan(rolls))


def all_enter(fight: Fight) -> bool:
    """One a round enters, but a house rule lets in all who wait once the deployment phase is over (C9)."""
    return fight.house_rules.enter_at_once and fight.round != DEPLOYMENT


def _next_up(fight: Fight, turn: tuple[int, ...]) -> Fighter | None:
    """A side activates all its mercenaries before the next does, or they take turns (R12)."""
    ready = [each for number in turn if not (each := fight.fighters[number]).absence or each.absence is WAITING]
    if len(ready) < 2:
        return ready[0] if ready else None
    actor = fight.tactics[ready[0].side].next_up(fight, ready)
    gate_shuts = actor.absence and not all_enter(fight)
    if rest := tuple([each.number for each in ready if each is not actor and not (gate_shuts and each.absence)]):
        fight.turns = (*fight.turns, rest) if fight.house_rules.alternating_activation else (rest, *fight.turns)
    return actor


def initiative(dice: Dice, sides: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The rolls and the order. The lowest roll goes first (R9), and a tie is rolled again (G18)."""
    while True:
        rolls: tuple[int, ...] = ()
        for side in range(sides):
            rolls += (dice.roll(20, INITIATIVE + side),)
        if order := _lowest_first(rolls):
            return rolls, order


@lru_cache(maxsize=512)
def _lowest_first(rolls: tuple[int, ...]) -> tuple[int, ...] | None:
    return tuple(sorted(range(len(rolls)), key=rolls.__getitem__)) if len(set(rolls)) == len(rolls) else None
