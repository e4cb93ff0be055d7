"""How soon the odds of duels and battles come in, and whether memory grows.

Run with `python -m tests.benchmarks.duels`.
"""

import resource
import statistics
import subprocess
import sys
import time
from concurrent.futures import FIRST_COMPLETED, wait
from dataclasses import replace
from itertools import combinations_with_replacement, count

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.tally import Tally
from fearless_builder.core.workers import Workers
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.running import chunk_size, run_many
from fearless_builder.storage.arenas import built_in_arenas
from fearless_builder.storage.catalogues import built_in_catalogue

JOBS = 2
SEVEN = built_in_catalogue("fearless").characters


def duel(first, second):
    return Contest(game="fearless", sides=((first,), (second,)), house_rules=HouseRules(), tactics=("sensible",) * 2)


def seconds_to_figures(workers, contest):
    """To the first figure, and to ±1%."""
    start, seeds, total, flying, times = time.perf_counter(), count(), Tally(), set(), []
    while total.margin > 0.01:
        while len(flying) < 2 * JOBS:
            flying.add(workers.submit(run_many, contest, chunk_size(contest), next(seeds)))
        done, flying = wait(flying, return_when=FIRST_COMPLETED)
        total = sum((future.result() for future in done), total)
        times.append(time.perf_counter() - start)
    wait(flying)
    return times[0], times[-1]


def report(what, times, target):
    slowest = max(times, key=times.get)
    late = sum(seconds > target for seconds in times.values())
    print(
        f"{what}: median {statistics.median(times.values()):.2f} s, at worst {times[slowest]:.2f} s "
        f"({slowest}); {late} of {len(times)} pairs miss the target of {target} s"
    )


def print_battles(runs=1000):
    """From a cold start, as on the command line."""
    sides = SEVEN[:3], SEVEN[4:]
    for key, arena in built_in_arenas("fearless").items():
        start = time.perf_counter()
        run_many(replace(duel(*SEVEN[:2]), sides=sides, arena=arena), runs, 1, jobs=JOBS)
        target = "" if arena.terrain else " (target: 5 s)"
        print(f"{runs:,} battles of three a side, {key}: {time.perf_counter() - start:.2f} s{target}")


def print_peak_memory(runs):
    run_many(duel(*SEVEN[2:4]), runs, 1, jobs=JOBS)
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    own, worker = (resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    print(f"Peak memory at {runs:,} runs: {own / megabyte:.1f} MB, and {worker / megabyte:.1f} MB a worker")


def main():
    with Workers(JOBS) as workers:
        wait([workers.submit(run_many, duel(*SEVEN[:2]), 200, seed) for seed in range(4 * JOBS)])
        times = {
            f"{first.name} against {second.name}": seconds_to_figures(workers, duel(first, second))
            for first, second in combinations_with_replacement(SEVEN, 2)
        }
    report("First figure", {pair: first for pair, (first, _) in times.items()}, 0.2)
    report("±1%", {pair: settled for pair, (_, settled) in times.items()}, 3)
    print_battles()
    sys.stdout.flush()
    for runs in (10_000, 200_000):  # A peak is never reset, so each needs a process of its own.
        script = f"from tests.benchmarks.duels import print_peak_memory; print_peak_memory({runs})"
        subprocess.run([sys.executable, "-c", script], check=True)


if __name__ == "__main__":
    main()
