"""How soon the coach speaks, or what following it gains over `sensible`.

python -m tests.benchmarks.coach [--duels N] [--battles N]
"""

import argparse
import random
import time
from dataclasses import replace
from itertools import combinations, count, cycle, islice
from math import inf, sqrt
from statistics import mean, median, stdev

from fearless_builder import load_roster
from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.workers import Workers, usable_cores
from fearless_builder.games.coach import Moment, Piece, Race, effort_for, lead, look_ahead, play_at, verdicts
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.storage.arenas import built_in_arenas
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.rosters import example_paths

CHECKS = 300
PLAYER = frozenset({0})


def duels():
    """Each pair of the seven in each built-in arena, with either of the two as the player."""
    pairs = list(combinations(built_in_catalogue("fearless").characters, 2))
    return [
        Contest(
            game="fearless", sides=((one,), (other,)), house_rules=HouseRules(), tactics=("sensible",) * 2, arena=arena
        )
        for arena in built_in_arenas("fearless").values()
        for pair in pairs
        for one, other in (pair, pair[::-1])
    ]


def battles():
    """The two example teams in each built-in arena, with either as the player."""
    teams, duel = tuple(load_roster(path).characters for path in example_paths("fearless")), duels()[0]
    arenas = built_in_arenas("fearless").values()
    return [replace(duel, sides=sides, arena=arena) for arena in arenas for sides in (teams, teams[::-1])]


def gain(contest, seed):
    """The points gained in one fight by following the coach; its decisions; and how many of them it overrode.

    At each override both choices are fought on dice that the race has not seen. Their differences add up to the gain
    in the chance of winning, with far less noise than the fight's own result has.
    """
    moment, gains, decisions = Moment(contest, seed, PLAYER), [], 0
    play = play_at(moment)
    first = effort_for(contest).heats[-1] + seed * CHECKS
    while question := play.replay.question:
        advice = usual = question.advice
        if len(question.options) > 1:
            advice, decisions = list(verdicts(moment, effort_for(contest)))[-1].advice, decisions + 1
        if advice != usual:
            seen = look_ahead(moment, Piece(range(first, first + CHECKS), (advice, usual)))
            gains.append(100 * lead(seen[advice], seen[usual]).by)
        moment, play = moment.after(advice), play.after(advice)
    return sum(gains), decisions, len(gains)


def report_gains(kind, contests, so_many):
    """In a shuffled order that is always the same, with the figure so far after each fight."""
    results = []
    for seed, contest in enumerate(islice(cycle(random.Random(0).sample(contests, len(contests))), so_many)):
        results.append(gain(contest, seed))
        gains, decisions, overrides = zip(*results, strict=True)
        error = stdev(gains) / sqrt(len(gains)) if seed else inf
        print(
            f"{gains[-1]:+5.1f}. {len(gains)} {kind}: {mean(gains):+.1f}, standard error {error:.1f};",
            f"{sum(overrides)} overrides in {sum(decisions)} decisions; {time.process_time():.0f} s of CPU",
            flush=True,
        )


def waits(workers, contests, every):
    """The seconds to the first verdict and to the last, at some of the decisions."""
    for contest in contests:
        moment = Moment(contest, 1, PLAYER)
        for number in count():
            if not (question := play_at(moment).replay.question):
                break
            if number % every == 0:
                start, race, times = time.perf_counter(), Race(effort_for(contest), question.advice), []
                while pieces := [workers.submit(look_ahead, moment, piece) for piece in race.pieces()]:
                    if race.finish_heat(each.result() for each in pieces):
                        times.append(time.perf_counter() - start)
                yield times[0], times[-1]
            moment = moment.after(question.advice)


def report_waits():
    with Workers(usable_cores()) as workers:
        next(waits(workers, duels(), 1))  # The window starts its workers while the log plays.
        for kind, contests, every in (("duels", duels()[::18], 3), ("battles", battles()[::2], 12)):
            for which, times in zip(("First", "Last"), zip(*waits(workers, contests, every), strict=True), strict=True):
                print(f"{which} verdict, {len(times)} in {kind}: median {median(times):.2f}, worst {max(times):.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for kind in ("duels", "battles"):
        parser.add_argument(f"--{kind}", type=int, default=0, metavar="N", help=f"measure the gain in so many {kind}")
    options = parser.parse_args()
    report_gains("duels", duels(), options.duels)
    report_gains("battles", battles(), options.battles)
    if not (options.duels or options.battles):
        report_waits()


if __name__ == "__main__":
    main()
