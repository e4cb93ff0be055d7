"""The coach of a played fight. It races the choices: after each it fights on from copies, and counts the wins."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from math import sqrt
from typing import NamedTuple, Self

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.dice import SeededDice
from fearless_builder.core.fight.engine import Anywhere
from fearless_builder.core.fight.playing import AnyPlay
from fearless_builder.core.fight.replays import Choice
from fearless_builder.core.studies.study import is_duel
from fearless_builder.games.table import GAMES

# The standard errors by which a choice must lead: the tactic's own, a rival, any in a reason, and the last rival.
_TO_OVERRIDE = 1.0
_TO_DROP = 1.5
_TO_SAY_SO = 2.0
_TO_STOP = 2.5

_WORTH_RACING_FOR = 0.005
_WORTH_SAYING = 0.04
_MOST_RIVALS = (6, 4, 3, 2)
"""Of the tactic's choice, in each heat after the first."""
_HEATS_TO_A_VERDICT = 2


class Effort(NamedTuple):
    """In fights for each choice."""

    heats: tuple[int, ...]
    """By the end of each heat of the race."""
    piece: int
    """What a worker takes on at a time."""
    hindsight: int


def effort_for(contest: Contest) -> Effort:
    return Effort((40, 100, 200, 400, 800), 20, 300) if is_duel(contest) else Effort((24, 60, 120, 240, 400), 4, 120)


@dataclass(frozen=True)
class Moment:
    """A decision in a played fight, as a value that can go to a worker process."""

    contest: Contest
    seed: int
    people: frozenset[int]
    choices: tuple[Choice, ...] = ()

    def after(self, choice: Choice) -> Self:
        return replace(self, choices=(*self.choices, choice))


class Futures(NamedTuple):
    """What came of one choice, with a bit for each fight. Fights of one number have the same dice for every choice."""

    fought: int = 0
    won: int = 0
    enemy_fell: int = 0
    """By the end of the next activation."""
    friend_fell: int = 0
    won_by_first: int = 0
    """By the first side that a person plays."""

    @property
    def runs(self) -> int:
        return self.fought.bit_count()

    def joined(self, other: "Futures") -> "Futures":
        return Futures(*(mine | theirs for mine, theirs in zip(self, other, strict=True)))

    def within(self, other: "Futures") -> "Futures":
        """Only the fights that both have fought."""
        return Futures(*(bits & other.fought for bits in self))


class Lead(NamedTuple):
    """How much more often a thing happens after one choice than after another, as a share of the fights."""

    by: float
    error: float
    """As in McNemar's test, only the fights that went differently with the same dice count."""

    @classmethod
    def of(cls, one: int, other: int, fought: int) -> Self:
        one, other, runs = one & fought, other & fought, fought.bit_count()
        return cls((one.bit_count() - other.bit_count()) / runs, sqrt((one ^ other).bit_count()) / runs)

    def beyond(self, errors: float) -> bool:
        return self.by > errors * self.error


def lead(one: Futures, other: Futures) -> Lead:
    """In wins."""
    return Lead.of(one.won, other.won, one.fought & other.fought)


class Because(Enum):
    ENEMY_FALLS = auto()
    FRIEND_FALLS = auto()
    UNKNOWN = auto()
    """It wins more often or less often, but nothing differs soon."""


@dataclass(frozen=True)
class Reason:
    """What sets a choice apart from another."""

    because: Because
    better: bool
    than: Choice
    shares: tuple[float, float] = (0, 0)
    """How often somebody falls after this choice, and after the other."""


@dataclass(frozen=True)
class Rating:
    choice: Choice
    chance: float
    """Of winning, as it is shown."""
    runs: int
    reason: Reason | None = None
    """Only where the two choices differ clearly, and in their chances as shown."""


@dataclass(frozen=True)
class Verdict:
    advice: Choice
    ratings: dict[int, Rating]
    """By option, the best first. One that needs a point is rated at the best of those that were tried."""
    settled: bool


class Piece(NamedTuple):
    numbers: range
    choices: tuple[Choice, ...] = ()
    """Left empty, all that are worth trying."""


class Race:
    """The choices at one decision, fought in heats. Those that trail drop out, but the tactic's own runs to the end."""

    def __init__(self, effort: Effort, usual: Choice | None) -> None:
        self._effort, self._usual = effort, usual
        self._seen: dict[Choice, Futures] = {}
        self._running: tuple[Choice, ...] = ()
        self._heat = 0
        self._settled = False

    def pieces(self) -> list[Piece]:
        """Those of the next heat. There are none once the race is settled."""
        if self._settled:
            return []
        numbers, size = range(*(0, *self._effort.heats)[self._heat : self._heat + 2]), self._effort.piece
        choices = self._running
        if self._heat < _HEATS_TO_A_VERDICT:  # Each option's chance is shown, even if it has dropped out.
            running = {each.option for each in choices}
            choices += tuple(each for each in _best_points(self._seen) if each.option not in running)
        return [Piece(numbers[at : at + size], choices) for at in range(0, len(numbers), size)]

    def finish_heat(self, results: Iterable[dict[Choice, Futures]]) -> Verdict | None:
        """Takes what came of all its pieces, in any order. The first heat is too short for a verdict."""
        seen = self._seen
        for result in results:
            for choice, futures in result.items():
                seen[choice] = futures.joined(seen.get(choice, Futures()))
        self._heat += 1
        wins = {each: seen[each].won.bit_count() for each in self._running or seen}
        leader, *others = sorted(wins, key=lambda each: (-wins[each], each != self._usual))
        usual = self._usual or leader
        hopeful = [each for each in others if _may_overtake(lead(seen[each], seen[leader]))]
        rivals = [each for each in (leader, *hopeful) if each != usual]
        decided = not rivals or (rivals == [leader] and lead(seen[leader], seen[usual]).beyond(_TO_STOP))
        self._settled = self._heat == len(self._effort.heats) or (decided and self._heat >= _HEATS_TO_A_VERDICT)
        if not self._settled:
            self._running = (usual, *rivals[: _MOST_RIVALS[self._heat - 1]])
        if self._heat < _HEATS_TO_A_VERDICT:
            return None
        overrides = lead(seen[leader], seen[usual]).beyond(_TO_OVERRIDE if self._settled else _TO_SAY_SO)
        advice = leader if overrides else usual
        return Verdict(advice, ratings(seen, advice), self._settled)


@dataclass(frozen=True)
class Hindsight:
    """A choice that was made, against the coach's. Its chances are as they are shown."""

    course: float
    """The chance of the first side that a person plays, after this choice."""
    advice: Choice
    chances: tuple[float, float]
    """Of the side that chose: after the advice, and after its choice."""
    cost: float
    """0 unless the advice is clearly better, and in the chances as shown."""


def look_ahead(moment: Moment, piece: Piece) -> dict[Choice, Futures]:
    """What a worker runs. After the choice, each side's tactic takes over."""
    choices, seed = piece.choices or _worth_trying(moment), f"coach/{len(moment.choices)}"
    return {choice: _fight_on(moment, choice, seed, piece.numbers) for choice in choices}


def verdicts(moment: Moment, effort: Effort) -> Iterator[Verdict]:
    """The whole race, in this process."""
    question = play_at(moment).replay.question
    race = Race(effort, question.advice if question else None)
    while pieces := race.pieces():
        if verdict := race.finish_heat(look_ahead(moment, piece) for piece in pieces):
            yield verdict


def look_back(moment: Moment, made: Choice, advice: Choice | None, effort: Effort) -> Hindsight:
    """`advice` is None where the coach had not yet spoken.

    The race's dice would flatter its winner. These are the same at every decision, so that luck bends the line less.
    """
    advice = advice or next(verdicts(moment, effort)).advice
    seen = {choice: _fight_on(moment, choice, "hindsight", range(effort.hindsight)) for choice in {made, advice}}
    best, own = (as_shown(seen[each].won.bit_count() / effort.hindsight) for each in (advice, made))
    missed = lead(seen[advice], seen[made])
    cost = missed.by if best > own and missed.beyond(_TO_SAY_SO) else 0
    return Hindsight(as_shown(seen[made].won_by_first.bit_count() / effort.hindsight), advice, (best, own), cost)


def ratings(seen: dict[Choice, Futures], advice: Choice) -> dict[int, Rating]:
    """Each chance is the advice's, less what the choice lost to it on the same dice, if that is beyond mere luck."""
    top = seen[advice].won.bit_count() / seen[advice].runs
    shown = (advice, *(each for each in _best_points(seen) if each.option != advice.option))
    behind = {choice: lead(seen[advice], seen[choice]) for choice in shown}
    losses = {choice: gap.by if gap.beyond(_TO_OVERRIDE) else 0 for choice, gap in behind.items()}
    rated: dict[int, Rating] = {}
    for choice in sorted(shown, key=lambda each: (each != advice, behind[each].by)):
        chance = as_shown(max(top - losses[choice], 0))
        worse = chance < as_shown(top) and behind[choice].beyond(_TO_SAY_SO)
        reason = _reason(seen, choice, advice, better=False) if worse else None
        rated[choice.option] = Rating(choice, chance, seen[choice].runs, reason)
    if beaten := next((each.choice for each in rated.values() if each.reason), None):
        rated[advice.option] = replace(rated[advice.option], reason=_reason(seen, advice, beaten, better=True))
    return rated


def as_shown(chance: float) -> float:
    """In steps of 5%, since a few hundred fights say no more."""
    return round(chance * 20) / 20


def play_at(moment: Moment) -> AnyPlay:
    """From the nearest earlier moment that this process knows, since narrating a battle anew takes a while."""
    plays, choices = _plays_from(replace(moment, choices=())), moment.choices
    known = next(made for made in range(len(choices), -1, -1) if choices[:made] in plays)
    for made in range(known, len(choices)):
        plays[choices[: made + 1]] = plays[choices[:made]].after(choices[made])
    return plays[choices]


@lru_cache(maxsize=1)
def _plays_from(start: Moment) -> dict[tuple[Choice, ...], AnyPlay]:
    """By the choices that lead to them."""
    return {(): GAMES[start.contest.game].fights.play(start.contest, SeededDice(start.seed), people=start.people)}


@lru_cache(maxsize=1)
def _worth_trying(moment: Moment) -> Sequence[Choice]:
    play, fights = play_at(moment), GAMES[moment.contest.game].fights
    decision, question = play.decision, play.replay.question
    assert decision
    assert question
    choices = [question.advice]
    for number, (answer, option) in enumerate(zip(decision.legal, question.options, strict=True)):
        if not option.pointless:
            points = fights.points_to_try(answer) if isinstance(answer, Anywhere) else (None,)
            choices += (Choice(number, point) for point in points)
    return list(dict.fromkeys(filter(None, choices)))


def _fight_on(moment: Moment, choice: Choice, seed: str, numbers: range) -> Futures:
    play, fights = play_at(moment), GAMES[moment.contest.game].fights
    assert play.decision
    side, first, before = play.decision.me.side, min(moment.people), fights.still_fighting(play.fight)
    fought = won = enemy_fell = friend_fell = won_by_first = 0
    for number in numbers:
        fight = play.branch(choice, SeededDice(f"{seed}/{number}"))
        if not fight.outcome:
            fights.go_on(fight)
        soon = fights.still_fighting(fight)
        winner = fights.finish(fight).winner
        fought |= 1 << number
        won |= (winner == side) << number
        enemy_fell |= (sum(soon) - soon[side] < sum(before) - before[side]) << number
        friend_fell |= (soon[side] < before[side]) << number
        won_by_first |= (winner == first) << number
    return Futures(fought, won, enemy_fell, friend_fell, won_by_first)


def _best_points(seen: dict[Choice, Futures]) -> list[Choice]:
    """For each option, the choice that got the furthest in the race."""
    worst_first = sorted(seen, key=lambda each: (seen[each].runs, seen[each].won.bit_count()))
    return list({each.option: each for each in worst_first}.values())


def _may_overtake(ahead: Lead) -> bool:
    return ahead.by + _TO_DROP * ahead.error > _WORTH_RACING_FOR


def _reason(seen: dict[Choice, Futures], choice: Choice, other: Choice, *, better: bool) -> Reason:
    mine, theirs = seen[choice].within(seen[other]), seen[other].within(seen[choice])
    found = [(_WORTH_SAYING, Reason(Because.UNKNOWN, better, other))]
    for because, own, others, own_is_more in (
        (Because.ENEMY_FALLS, mine.enemy_fell, theirs.enemy_fell, better),
        (Because.FRIEND_FALLS, mine.friend_fell, theirs.friend_fell, not better),
    ):
        more = Lead.of(own, others, mine.fought) if own_is_more else Lead.of(others, own, mine.fought)
        if more.beyond(_TO_SAY_SO):
            shares = own.bit_count() / mine.runs, others.bit_count() / mine.runs
            found.append((more.by, Reason(because, better, other, shares)))
    return max(found, key=lambda each: each[0])[1]
