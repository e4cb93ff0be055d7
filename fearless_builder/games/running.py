"""Running a contest of any game: a batch of fights, many fights, a study, or one that is narrated.

A fight's dice follow from the seed and its number, so a result does not depend on who runs which fights.
"""

import pickle
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import TypeVar

from fearless_builder.core.fight.contest import Contest, bare
from fearless_builder.core.fight.dice import Dice, SeededDice
from fearless_builder.core.fight.replays import Outcome, Replay
from fearless_builder.core.fight.tally import Tally
from fearless_builder.core.problems import InputError
from fearless_builder.core.studies.study import DRAW, Changes, Fought, Ledger, Study, StudyRun, Trial, changed
from fearless_builder.core.workers import Workers, shared_out, usable_cores
from fearless_builder.games.table import GAMES

T = TypeVar("T")
ByGate = tuple[Callable[[Dice], Outcome], ...]
"""What fights a contest once, for each gate that its first side takes in turn."""

_DUELS_A_CHUNK = 200


def chunk_size(contest: Contest) -> int:
    """Chunks take about equally long: a fight's work grows with the square of its characters."""
    characters = max(sum(map(len, contest.sides)), 2)
    return max(_DUELS_A_CHUNK * 2**2 // characters**2, 1)


def fight_dice(seed: int, number: int) -> SeededDice:
    """The first fight has the seed's own dice, so it is the one that the seed narrates."""
    return SeededDice(f"{seed}/{number}" if number else seed)


def packed(contest: Contest) -> bytes:
    """As it goes to the workers with every batch. Each of them unpacks it only once."""
    return pickle.dumps(replace(contest, sides=tuple(tuple(map(bare, side)) for side in contest.sides)))


def run_batch(contest: bytes, seed: int, trials: Sequence[Trial]) -> list[Fought]:
    """What a worker runs. Raises InputError where the contest cannot be fought."""
    batch = []
    for trial in trials:
        by_gate = _variant(contest, trial.changes)
        outcomes = [by_gate[number % len(by_gate)](fight_dice(seed, number)) for number in trial.numbers]
        winners = bytes(DRAW if each.winner is None else each.winner for each in outcomes)
        tally = None if trial.changes else Tally.of(outcomes, sides=len(_unpacked(contest).sides))
        batch.append(Fought(trial, winners, tally))
    return batch


def run_many(
    contest: Contest,
    runs: int,
    seed: int,
    *,
    jobs: int | Workers = 1,
    progress: Callable[[Tally], None] | None = None,
    ledger: Ledger | None = None,
) -> Tally:
    """Workers that are given stay up, for the next run. `progress` is given the tally so far after each chunk.

    With a ledger it goes on from an earlier, shorter run, and leaves its fights for the studies that follow.
    """
    check_contest(contest)
    total = ledger.tallied(Tally(), runs) if ledger else Tally()
    size, work = chunk_size(contest), partial(run_batch, packed(contest))
    starts = range(total.runs, runs, size)
    with nullcontext(jobs) if isinstance(jobs, Workers) else Workers(min(jobs, len(starts), usable_cores())) as workers:
        chunks = ((seed, [Trial((), range(start, min(start + size, runs)))]) for start in starts)
        for batch in shared_out(workers, work, chunks):
            total = sum((each.tally for each in batch if each.tally), total)
            if ledger:
                ledger.note(batch)
            if progress:
                progress(total)
    return total


def carry_out(
    study: Study[T],
    contest: Contest,
    seed: int,
    workers: Workers,
    progress: Callable[[float], None] | None = None,
    ledger: Ledger | None = None,
) -> T:
    """The study's answer, which depends neither on the ledger nor on the number of workers. One is this process."""
    check_contest(contest)
    ledger = ledger or Ledger()
    study_run, work = StudyRun(study, ledger), partial(run_batch, packed(contest))
    while not study_run.finished:
        batches = iter(partial(study_run.next_batch, chunk_size(contest)), list[Trial]())
        for batch in shared_out(workers, work, ((seed, each) for each in batches)):
            ledger.note(batch)
            study_run.catch_up()
            if progress:
                progress(study_run.progress)
    return study_run.answer


def check_contest(contest: Contest) -> None:
    """Raises InputError where it cannot be fought."""
    GAMES[contest.game].fights.prepare(contest)


def narrated(contest: Contest, seed: int) -> Replay:
    """The first fight of the runs with this seed."""
    return GAMES[contest.game].fights.replay(contest, SeededDice(seed))


@lru_cache(maxsize=64)
def _unpacked(contest: bytes) -> Contest:
    whole: Contest = pickle.loads(contest)
    return whole


@lru_cache(maxsize=64)
def _variant(contest: bytes, changes: Changes) -> ByGate:
    """A value that cannot be fought with is left as it is, such as fewer boxes than are already marked."""
    so_far = _unpacked(contest)
    with suppress(InputError):
        return _prepared(changed(so_far, changes))
    for change in changes:
        with suppress(InputError):
            _prepared(further := changed(so_far, (change,)))
            so_far = further
    return _prepared(so_far)


def _prepared(contest: Contest) -> ByGate:
    """The sides change gates from each fight to the next, unless the contest picks one."""
    fights = GAMES[contest.game].fights
    first = fights.prepare(contest)
    others = range(1, len(fights.gates(contest))) if contest.gate is None else ()
    return (first, *(fights.prepare(replace(contest, gate=gate)) for gate in others))
