"""Fearless's odds and fights, as shared code sees them, and how a fight is set up."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType

from fearless_builder.core.estimates import has_estimates
from fearless_builder.core.fight.contest import (
    Contest,
    Entrant,
    Fault,
    Fights,
    Setting,
    entrants,
    of_this_game,
    tactics_of,
)
from fearless_builder.core.fight.dice import Dice
from fearless_builder.core.fight.engine import Anywhere, Decide
from fearless_builder.core.fight.odds import Defeat
from fearless_builder.core.fight.replays import Point, Step
from fearless_builder.core.language import cache_by_language
from fearless_builder.core.names import one_line
from fearless_builder.core.problems import InputError
from fearless_builder.core.words import marked, sentences, tr
from fearless_builder.games.fearless.fight.arena import BASE, Arena
from fearless_builder.games.fearless.fight.coaching import telling_lays, telling_points
from fearless_builder.games.fearless.fight.ground.field import Field, field_of
from fearless_builder.games.fearless.fight.ground.geometry import Position
from fearless_builder.games.fearless.fight.ground.layout import cut_off_gates, cut_off_in_words, layout_faults
from fearless_builder.games.fearless.fight.narration.log import ENDINGS, Narrator
from fearless_builder.games.fearless.fight.rules import rounds
from fearless_builder.games.fearless.fight.rules.events import Ending
from fearless_builder.games.fearless.fight.rules.fighter import DEAD, WAITING, Fighter
from fearless_builder.games.fearless.fight.rules.legal import Asking, Laying, Towards
from fearless_builder.games.fearless.fight.rules.state import Fight
from fearless_builder.games.fearless.fight.tactics.plans import Ambush, Hold, KeepAway, Rush
from fearless_builder.games.fearless.fight.tactics.sensible import Sensible
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.kit import Condition, Kit, unhurt_kit
from fearless_builder.games.fearless.legality import range_problems
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.games.fearless.odds import attacks, effects
from fearless_builder.games.fearless.rulings import READINGS, SIMPLIFICATIONS, TOPICS, left_out

_EDGES = {
    1 + 0j: marked("{name} enters on the left"),
    -1 + 0j: marked("{name} enters on the right"),
    1j: marked("{name} enters at the top"),
    -1j: marked("{name} enters at the bottom"),
}
"""By the way that leads in from a gate."""
_TACTICS: Mapping[str, Sensible | Hold] = {
    marked("sensible"): Sensible(),
    marked("hold"): Hold(),
    marked("ambush"): Ambush(),
    marked("keep-away"): KeepAway(),
    marked("rush"): Rush(),
}
_ROOM_BEHIND = 15
"""The least distance from a duellist's middle to the border behind, where a duel starts at a given distance."""


@cache_by_language
def open_ground() -> Arena:
    return Arena(name=tr(marked("Open ground", "arena")))


class FearlessFights(Fights[Mercenary, HouseRules, Fight]):
    tactics = MappingProxyType({name: tactic.description for name, tactic in _TACTICS.items()})
    arena_type = Arena
    distance_unit = marked("cm")
    longest_distance = 999
    has_cover = True
    defeat = Defeat.DEAD
    odds_assume = marked("The target is unhurt and does nothing. No weapon stays jammed or runs dry.")

    simplifications = SIMPLIFICATIONS
    rulings = MappingProxyType({key: (TOPICS[key], readings) for key, readings in READINGS.items()})

    attack_odds = staticmethod(attacks.attack_odds)
    rests_on_estimates = staticmethod(has_estimates)
    go_on = staticmethod(rounds.go_on)

    def left_out(self, character: Mercenary, /, *, exact: bool = False) -> Iterable[str]:
        return (*left_out(character), *(effects.left_out(character) if exact else ()))

    def ending_in_words(self, ending: str) -> str:
        return tr(ENDINGS[Ending(ending)][0])

    def gates(self, contest: Contest) -> tuple[str, ...]:
        if contest.distance is not None:
            return ()
        used = field_of(self._arena(contest)).gates[: len(contest.sides)]
        return tuple(_EDGES[gate.inwards] for gate in used)

    def caveat(self, contest: Contest) -> str:
        arena = of_this_game(contest.arena or open_ground(), Arena)
        return sentences(*(cut_off_in_words(gate) for gate in cut_off_gates(arena) if gate < len(contest.sides)))

    def faults(self, arena: Setting) -> Iterable[Fault]:
        arena = of_this_game(arena, Arena)
        return () if _is_sound(arena) else layout_faults(arena)

    def start(self, contest: Contest, dice: Dice) -> Fight:
        everybody, rules = entrants(contest, Mercenary, Condition), of_this_game(contest.house_rules, HouseRules)
        field = field_of(self._arena(contest))
        sides = tuple(range(len(contest.sides)))
        gates = [(side + (contest.gate or 0)) % len(sides) for side in sides]
        fighters = [_in_the_gate(each, rules, field, gates[each.side]) for each in everybody]
        teams = tuple(tuple(each.number for each in fighters if each.side == side) for side in sides)
        fight = Fight(tactics_of(contest, _TACTICS), dice, field, rules, fighters, teams, sides)
        if len(fight.sides_left()) < len(sides):
            raise InputError(tr("A fight needs somebody alive on each side."))
        fight.has_templates = any(each.kit.templates for each in fighters)
        effects = [held.effect for each in fighters for held in each.kit.mercenary.effects]
        fight.heeds_reactions = any("reacting" in effect.when for effect in effects)
        fight.muster()
        if contest.distance is not None:
            _face_off(fight, contest.distance)
        return fight

    def conditions(self, fight: Fight) -> tuple[Condition, ...]:
        return tuple(each.condition for each in fight.fighters)

    def still_fighting(self, fight: Fight) -> Sequence[int]:
        left = [each.side for each in fight.fighters if not each.absence or each.absence is WAITING]
        return [left.count(side) for side in range(len(fight.teams))]

    def points_to_try(self, anywhere: Anywhere[object]) -> Iterable[Point]:
        if isinstance(anywhere, Laying):
            return telling_lays(anywhere)
        return telling_points(of_this_game(anywhere, Towards))

    def hand_over(self, fight: Fight, sides: Collection[int], decide: Decide) -> None:
        fight.hand_over(sides, Asking(decide, Sensible()))

    def narrator(self, contest: Contest, fight: Fight, people: Collection[int], steps: list[Step]) -> Narrator:
        return Narrator(fight, contest.names, people, steps)

    def _arena(self, contest: Contest) -> Arena:
        arena, distance = self.checked_arena(contest, open_ground()), contest.distance
        name = one_line(arena.name)
        if len(contest.sides) > len(arena.gates):
            raise InputError(
                tr(
                    "{name} has {gates} gates, too few for {sides} sides.",
                    name=name,
                    gates=len(arena.gates),
                    sides=len(contest.sides),
                )
            )
        if distance is None:
            return arena
        if not 0 <= distance <= self.longest_distance:
            raise InputError(tr("The distance must be from 0 to {most} cm.", most=self.longest_distance))
        if arena.terrain:
            raise InputError(
                tr(
                    "A duel at a set distance is fought on open ground. Leave out the distance or the arena ({name}).",
                    name=name,
                )
            )
        if [len(side) for side in contest.sides] != [1, 1]:
            raise InputError(tr("Only a duel can start at a set distance: teams enter through their gates."))
        width = distance + BASE + 2 * _ROOM_BEHIND
        if width <= arena.width:
            return arena
        return replace(arena, width=width, gates=((0, arena.depth / 2), (width, arena.depth / 2)))


@lru_cache(maxsize=16)
def _is_sound(arena: Arena) -> bool:
    return not any(layout_faults(arena))


@lru_cache(maxsize=512)
def _checked_kit(mercenary: Mercenary, rules: HouseRules) -> Kit:
    if problem := next(range_problems(mercenary), None):
        raise InputError(problem.message)
    return unhurt_kit(mercenary, rules)


def _in_the_gate(entrant: Entrant[Mercenary, Condition], rules: HouseRules, field: Field, gate_number: int) -> Fighter:
    kit, condition = _checked_kit(entrant.character, rules), entrant.condition or Condition()
    if not kit.fits(condition):
        raise InputError(
            tr(
                "{name}: the wounds, shots or items that are marked do not fit this mercenary's card.",
                name=entrant.name,
            )
        )
    gate = field.gates[gate_number]
    fighter = Fighter(
        entrant.name,
        entrant.side,
        entrant.number,
        gate=gate_number,
        position=Position(gate.middle),
        spot=gate.middle,
        height=0.0,
        facing=gate.inwards,
        kit=kit.in_condition(condition),
        wounds=list(condition.wounds),
        critical=condition.critical,
        shots=kit.shots_left(condition),
        used=condition.used,
    )
    if condition.dead or fighter.is_slain:
        fighter.absence = DEAD
    return fighter


def _face_off(fight: Fight, distance: float) -> None:
    """The duellists start in the middle of the arena, with no deployment phase."""
    arena, (one, other) = fight.field.arena, fight.fighters
    middle, half = complex(arena.width, arena.depth) / 2, (distance + BASE) / 2
    one.absence = other.absence = None
    one.facing, other.facing, fight.deployed = 1 + 0j, -1 + 0j, True
    fight.muster()
    fight.put(one, Position(middle - half))
    fight.put(other, Position(middle + half))
