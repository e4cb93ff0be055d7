"""Running a contest of any game: a chunk of fights, many fights, or one that is narrated."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from fearless_builder.core.chunks import Progress, chunk_dice, run_chunks
from fearless_builder.core.dice import Dice, SeededDice
from fearless_builder.core.fights import Contest, bare
from fearless_builder.core.replays import Outcome, Replay
from fearless_builder.core.tally import Tally
from fearless_builder.games.table import GAMES

_DUELS_A_CHUNK = 200


def chunk_size(contest: Contest) -> int:
    """Chunks take about equally long: a fight's work grows with the square of its characters."""
    characters = max(sum(map(len, contest.sides)), 2)
    return max(_DUELS_A_CHUNK * 2**2 // characters**2, 1)


def run_chunk(contest: Contest, seed: int, index: int, runs: int) -> Tally:
    """What a worker runs. Raises InputError where the contest cannot be fought."""
    first = index * chunk_size(contest)
    return fought(contest, chunk_dice(seed, index), range(first, first + runs))


def fought(contest: Contest, dice: Dice, numbers: range) -> Tally:
    """The fights with these numbers. The sides change gates from each to the next, unless the contest picks one."""
    by_gate = _prepared(contest)
    return Tally.of((by_gate[number % len(by_gate)](dice) for number in numbers), sides=len(contest.sides))


def run_many(contest: Contest, runs: int, seed: int, *, jobs: int = 1, progress: Progress | None = None) -> Tally:
    """The result does not depend on `jobs`. `progress` is given the tally so far after each chunk."""
    check_contest(contest)
    sides = tuple(tuple(map(bare, side)) for side in contest.sides)
    work = partial(run_chunk, replace(contest, sides=sides), seed)
    return run_chunks(work, runs, chunk_size(contest), jobs=jobs, progress=progress)


def check_contest(contest: Contest) -> None:
    """Raises InputError where it cannot be fought."""
    _prepared(contest)


def narrated(contest: Contest, seed: int) -> Replay:
    """The first fight of the runs with this seed."""
    return GAMES[contest.game].fights.replay(contest, SeededDice(seed))


@lru_cache(maxsize=32)
def _prepared(contest: Contest) -> tuple[Callable[[Dice], Outcome], ...]:
    fights = GAMES[contest.game].fights
    first = fights.prepare(contest)
    others = range(1, len(fights.gates(contest))) if contest.gate is None else ()
    return (first, *(fights.prepare(replace(contest, gate=gate)) for gate in others))
