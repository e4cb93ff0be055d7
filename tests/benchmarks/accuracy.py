"""How far the range and what a result rests on are from long runs.

Run with `python -m tests.benchmarks.accuracy [RELEASE]`. Long runs are recorded once. Each study is then carried out
many times on fights drawn from the record, whose own shares are the truth. With a checkout of release 2.0.0, that
release's studies are tried instead, on today's rules and with one stream of dice, as it had.
"""

import random
import re
import sys
from collections import defaultdict
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import fmean, quantiles
from types import ModuleType
from unittest.mock import patch

from fearless_builder.core.fight.dice import SeededDice
from fearless_builder.core.studies import influences, spread
from fearless_builder.core.studies.plausible import doubts
from fearless_builder.core.studies.study import Trial, is_duel
from fearless_builder.core.workers import Workers, usable_cores
from fearless_builder.games import running
from fearless_builder.games.table import GAMES
from tests.benchmarks.coach import battles, duels

TIMES = 100
FIGHTS, NAMES = GAMES["fearless"].fights, ("One", "Other")
_MOVED = {"explaining.plausible": "studies.plausible", "explaining.": "studies.study", "fights": "fight.contest"}


class OneStream(SeededDice):
    def roll(self, sides, stream=0):
        return super().roll(sides)


def long_run(contest, length, dice, changes):
    with patch.object(running, "SeededDice", dice):
        return running.run_batch(contest, 1, [Trial(changes, range(length))])[0].winners


def of_release(tree, name):
    source = (tree / "fearless_builder" / "core" / "explaining" / f"{name}.py").read_text(encoding="utf-8")
    for old, new in _MOVED.items():
        source = re.sub(rf"core\.{re.escape(old)}\w* import", f"core.{new} import", source)
    sys.modules[name] = module = ModuleType(name)
    module.extended = lambda before, more: {each: before[each] + more[each] for each in more}
    exec(source.replace(" extended,", ""), vars(module))
    return module


def replayed(study, row_of, length, chance):
    """Its answer, and how many fights it took. A fight's number picks the same dice from each row."""
    dice, fought, winners = defaultdict(partial(chance.randrange, length)), defaultdict(set), None
    try:
        while True:
            winners, trials = [], study.send(winners).trials
            for changes, numbers in trials:
                row = row_of(changes)
                fought[changes].update(numbers)
                winners.append(bytes(row[dice[number]] for number in numbers))
    except StopIteration as end:
        return end.value, sum(map(len, fought.values()))


def share(row):
    return row.count(0) / len(row)


def in_points(errors):
    return f"{100 * sqrt(fmean(each**2 for each in errors)):.2f}"


def report_range(contest, record, study):
    count, length = (200, 200) if is_duel(contest) else (150, 100)
    standing, *rows = record([(), *spread.plausible_sets(doubts(contest), count, 1)], length).values()
    low, *_, high = quantiles(map(share, rows), n=20)
    errors, costs = [], []
    for seed in range(TIMES):
        chance = random.Random(seed)
        drawn = defaultdict(partial(chance.choice, rows), {(): standing})
        found, cost = replayed(study(contest, seed), drawn.__getitem__, length, chance)
        errors += (end - true for end, true in zip(found.beside(share(standing)), (low, high), strict=True))
        costs.append(cost)
    print(f"  range, {low:.0%} to {high:.0%}: error {in_points(errors)}, {fmean(costs):.0f} fights")


def report_influences(contest, record, study):
    estimates = influences._each_estimate if is_duel(contest) else influences._each_card
    suspects = [*estimates(doubts(contest)), *influences._rulings(FIGHTS, contest)]
    suspects += influences._plans(FIGHTS, contest, NAMES)
    length = 2000 if is_duel(contest) else 1000
    rows = record(list(dict.fromkeys(influences._variants(suspects))), length)
    truth = {(it.source.what, end.words): share(rows[end.changes]) for it in suspects for end in it.possibilities}
    widths = (share(rows[high.changes]) - share(rows[low.changes]) for low, high in (it.ends(rows) for it in suspects))
    largest, own = sum(sorted(widths)[-influences.MOST_LISTED :]), share(rows[()])
    errors, costs, listed = [], [], []
    for seed in range(TIMES):
        found, cost = replayed(study(FIGHTS, contest, NAMES), rows.__getitem__, length, random.Random(seed))
        costs.append(cost)
        for each in influences.widest_first(found, own):
            low, high = (truth[each.source.what, end.words] for end in (each.low, each.high))
            errors += (end - true for end, true in zip(each.beside(own), (low, high), strict=True))
            listed.append(high - low)
    print(
        f"  what it rests on: error {in_points(errors)}, {fmean(costs):.0f} fights,",
        f"{sum(listed) / TIMES / largest:.1%} of the six largest",
        flush=True,
    )


def main(tree=None):
    ranges, causes = (
        (of_release(Path(tree), name) for name in ("spread", "influences")) if tree else (spread, influences)
    )
    with Workers(usable_cores()) as workers:

        def record(contest, variants, length):
            work = partial(long_run, running.packed(contest), length, OneStream if tree else SeededDice)
            return dict(
                zip(variants, (it.result() for it in [workers.submit(work, it) for it in variants]), strict=True)
            )

        for contest in (*duels()[:42:11], battles()[0]):
            print(" against ".join(", ".join(each.name for each in side) for side in contest.sides))
            report_range(contest, partial(record, contest), ranges.spread)
            report_influences(contest, partial(record, contest), causes.influences)


if __name__ == "__main__":
    main(*sys.argv[1:])
