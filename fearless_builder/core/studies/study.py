"""A question that takes fights to answer. It asks for them stage by stage, and does not care who runs them."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from math import ceil, sqrt
from statistics import fmean
from typing import Any, Generic, NamedTuple, TypeVar

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.tally import Tally
from fearless_builder.core.roster import Character
from fearless_builder.core.values import value_at

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

Changes = tuple[tuple[str, object], ...]
"""Paths into a contest, such as `sides.0.1.stats.rcs`, each with another value."""
DRAW = 255
_ROUND_NUMBER = 100


class Trial(NamedTuple):
    """Fights of a changed contest. Fights of the same number have the same dice and gates, whatever is changed."""

    changes: Changes
    numbers: range


class Fought(NamedTuple):
    trial: Trial
    winners: bytes
    """For each fight a side, or `DRAW`."""
    tally: Tally | None = None
    """Only of the contest as it stands."""


class Stage(NamedTuple):
    trials: Sequence[Trial]
    reaches: float
    """How much of the study is done after it, from 0 to 1."""
    so_far: Any = None
    """The part of the answer that is settled before it."""


Study = Generator[Stage, Sequence[bytes], T]
"""It is sent each trial's winners."""


def changed(value: T, changes: Iterable[tuple[str, object]]) -> T:
    """Each part is built anew only once, since a set of cards has a hundred changes."""
    parts: dict[str, Any] = {}
    inner: defaultdict[str, list[tuple[str, object]]] = defaultdict(list)
    for path, new in changes:
        step, _, rest = path.partition(".")
        if rest:
            inner[step].append((rest, new))
        else:
            parts[step] = new
            inner.pop(step, None)
    # An estimate may be one that the card does not hold.
    whole: Any = value.spelled_out() if isinstance(value, Character) else value
    for step, own in inner.items():
        parts[step] = changed(parts[step] if step in parts else value_at(whole, step), own)
    if isinstance(whole, tuple):
        whole = tuple(parts.get(str(place), each) for place, each in enumerate(whole))
    else:
        whole = replace(whole, **parts)
    new_value: T = whole
    return new_value


def is_duel(contest: Contest) -> bool:
    return sum(map(len, contest.sides)) <= 2


def on_like_dice(
    variants: Iterable[Changes], numbers: range, reaches: float
) -> Generator[Stage, Sequence[bytes], dict[Changes, bytes]]:
    """One stage, in which each variant fights the same fights."""
    distinct = list(dict.fromkeys(variants))
    winners = yield Stage([Trial(changes, numbers) for changes in distinct], reaches)
    return dict(zip(distinct, winners, strict=True))


class Ledger:
    """The fights of one contest with one seed, both over and under way, so that none is fought twice."""

    def __init__(self) -> None:
        self._pieces: defaultdict[Changes, dict[range, bytes]] = defaultdict(dict)
        """The winners, of which a piece that is under way has none yet. No two pieces overlap."""
        self._tallies: dict[int, Tally] = {}
        """By the number of the first fight."""
        self.targets: set[int] = set()
        """How many fights each view wants. No tally reaches across one of these, nor across a round number."""

    def winners(self, trial: Trial) -> bytes:
        """Of those of its fights that are over."""
        start, stop, pieces = trial.numbers.start, trial.numbers.stop, self._pieces[trial.changes]
        own = sorted((each.start, winners) for each, winners in pieces.items() if each.start < stop)
        return b"".join(winners[max(start - first, 0) : stop - first] for first, winners in own)

    def tallied(self, so_far: Tally, runs: int) -> Tally:
        """With the next fights of the contest as it stands, as far as they are over, up to so many in all."""
        while so_far.runs < runs and (more := self._tallies.get(so_far.runs)):
            so_far += more
        return so_far

    def lacking(self, trial: Trial) -> range:
        """The first stretch of its fights that are neither over nor under way."""
        start, stop = trial.numbers.start, trial.numbers.stop
        for piece in sorted(self._pieces[trial.changes], key=lambda each: each.start):
            if piece.start > start:
                return range(min(start, stop), min(piece.start, stop))
            start = max(start, piece.stop)
        return range(min(start, stop), stop)

    def claim(self, trials: Iterable[Trial], size: int) -> list[Trial]:
        """A batch of about `size` of the fights that are lacking, which are then under way.

        Short trials are bundled, and only long ones cut up, since a worker's first fights of a variant are slow.
        """
        batch: list[Trial] = []
        for trial in trials:
            while numbers := self.lacking(trial):
                room = size - sum(len(each.numbers) for each in batch)
                if not trial.changes:
                    to_targets = (each - numbers.start for each in self.targets if each > numbers.start)
                    numbers = numbers[: min(room, _ROUND_NUMBER - numbers.start % _ROUND_NUMBER, *to_targets)]
                elif len(numbers) > 2 * size:
                    numbers = numbers[:size]
                self._pieces[trial.changes][numbers] = b""
                batch.append(Trial(trial.changes, numbers))
                if room - len(numbers) <= size / 4:
                    return batch
        return batch

    def give_back(self, batch: Iterable[Trial]) -> None:
        """One that will not be fought after all."""
        for changes, numbers in batch:
            del self._pieces[changes][numbers]

    def note(self, batch: Iterable[Fought]) -> None:
        for (changes, numbers), winners, tally in batch:
            self._pieces[changes][numbers] = winners
            if tally:
                self._tallies[numbers.start] = tally


class StudyRun(Generic[T_co]):
    """A study under way. It goes on as its fights come into the ledger, whoever has had them fought."""

    answer: T_co
    """Once it is finished."""

    def __init__(self, study: Study[T_co], ledger: Ledger) -> None:
        self._study, self._ledger = study, ledger
        self.finished = self._begun = False
        self._stage, self._start = Stage((), 0), 0.0
        self._known: list[bytes] = []
        """The winners of the stage's first trials."""
        self._next_stage(None)
        self.catch_up()

    @property
    def progress(self) -> float:
        """From 0 to 1. It is 0 until somebody works on the study, whatever the ledger has of it."""
        if self.finished or not self._begun:
            return float(self.finished)
        return self._start + (self._stage.reaches - self._start) * len(self._known) / len(self._stage.trials)

    @property
    def so_far(self) -> T_co | None:
        """As much of the answer as is settled."""
        return self.answer if self.finished else self._stage.so_far

    def next_batch(self, size: int) -> list[Trial]:
        """Empty while all that the stage lacks is under way, and at the end."""
        self._begun = True
        return self._ledger.claim(self._stage.trials[len(self._known) :], size)

    def catch_up(self) -> None:
        while not self.finished:
            for trial in self._stage.trials[len(self._known) :]:
                if len(winners := self._ledger.winners(trial)) < len(trial.numbers):
                    return
                self._known.append(winners)
            self._next_stage(self._known)

    def _next_stage(self, winners: Sequence[bytes] | None) -> None:
        self._start, self._known = self._stage.reaches, []
        try:
            self._stage = next(self._study) if winners is None else self._study.send(winners)
        except StopIteration as end:
            self.finished, self.answer, self._stage = True, end.value, Stage((), 1)


CLEAR = 3
"""Standard errors. Many pairs are compared at once, so the usual two would let some luck through."""
WORTH_TELLING = 0.03
"""A smaller difference in wins is not named, however certain."""
_HOPE = 1.5
"""Standard errors by which further fights might yet improve on a lead."""


class Chance(NamedTuple):
    """A variant's share of wins, in the fights that the contest as it stands lost and in those that it won.

    The contest's own share is known far better than a study could measure it, so a variant is put beside that. One
    that changes no fight then has exactly the same share.
    """

    where_lost: float
    where_won: float

    @staticmethod
    def of(variant: Sequence[float], standing: Sequence[int]) -> "Chance":
        """`standing` may have had more fights."""
        pairs = list(zip(variant, standing[: len(variant)], strict=True))
        lost, won = ([each for each, own in pairs if own == result] for result in (0, 1))
        return Chance(fmean(lost or won), fmean(won or lost))

    def beside(self, share: float) -> float:
        return self.where_lost + share * (self.where_won - self.where_lost)


def wins(winners: bytes, side: int = 0) -> list[int]:
    return [int(winner == side) for winner in winners]


def lead(one: bytes, other: bytes, side: int = 0) -> float:
    """How much more often the side wins in `one`, in the fights that both have had."""
    both = min(len(one), len(other))
    return (one.count(side, 0, both) - other.count(side, 0, both)) / both


def is_clearly_ahead(one: bytes, other: bytes, side: int = 0, *, by: float = WORTH_TELLING) -> bool:
    """McNemar's test: only the fights that the two ended differently carry any luck."""
    ahead = lead(one, other, side)
    return ahead >= by and ahead * min(len(one), len(other)) > CLEAR * sqrt(_differing(one, other, side))


def highest_lead(one: bytes, other: bytes, side: int = 0) -> float:
    """The most that further fights might make of the lead."""
    return lead(one, other, side) + _HOPE * sqrt(_differing(one, other, side) + 1) / min(len(one), len(other))


def may_get_ahead(one: bytes, other: bytes, fights: int, side: int = 0) -> bool:
    """Whether `one` might be clearly ahead after so many fights in all."""
    luck = sqrt(_differing(one, other, side) / min(len(one), len(other)) / fights)
    return highest_lead(one, other, side) >= max(WORTH_TELLING, CLEAR * luck)


def fights_for_a_chance(variant: bytes, standing: bytes, most: int) -> int:
    """Its due of fights: `most` where it has nothing in common with the contest as it stands, and otherwise fewer.

    Shared out by the root of their luck, a given number of fights makes several `Chance`s the most exact (Neyman).
    """
    pairs = Counter(zip(wins(standing), wins(variant), strict=False))
    luck = sum((pairs[own, 0] + 1) * (pairs[own, 1] + 1) / (pairs[own, 0] + pairs[own, 1] + 2) for own in (0, 1))
    return min(ceil(most * sqrt(4 * luck / pairs.total())), most)


def _differing(one: bytes, other: bytes, side: int) -> int:
    return sum((a == side) != (b == side) for a, b in zip(one, other, strict=False))
