"""The speed of fights beside that of another release, and of copying a fight.

Run with `python -m tests.benchmarks.release RELEASE [YARDSTICK]`. RELEASE is a checkout of 2.0.0 or later, and
YARDSTICK the hand-inlined `baseline_duel.py`. Each tree fights with its own copy of this file, in a process of its own.
They take turns, and CPU time counts.
"""

import random
import runpy
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack
from itertools import combinations
from pathlib import Path

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.dice import SeededDice
from fearless_builder.games.table import GAMES
from fearless_builder.storage.arenas import built_in_arenas
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.lessons import first_lesson

HERE = Path(__file__).resolve().parents[2]
TURNS = 11
FLINT = "Flint against Flint at 30 cm, hold"


def contest(game, sides, tactic="sensible", **fields):
    return Contest(game=game, sides=sides, house_rules=GAMES[game].house_rules_type(), tactics=(tactic,) * 2, **fields)


def cases():
    """Each with its contests, and how often each is fought in a turn."""
    flint, seven = first_lesson().contest.sides[1], built_in_catalogue("fearless").characters
    found = {FLINT: ([contest("fearless", (flint, flint), "hold", distance=30)], 2000)}
    for game in GAMES:
        pairs = list(combinations(((each,) for each in built_in_catalogue(game).characters[:5]), 2))
        for tactic in ("sensible", "hold"):
            found[f"{game}, duels, {tactic}"] = [contest(game, pair, tactic) for pair in pairs], 50
    for key in ("open", "dense"):
        arena = built_in_arenas("fearless")[key]
        found[f"fearless, three a side, {key}"] = [contest("fearless", (seven[:3], seven[4:]), arena=arena)], 40
    return found


def serve():
    """Answers the name of a case with the seconds that one of its fights takes."""
    known = cases()
    for turn, name in enumerate(sys.stdin):
        contests, runs = known[name.strip()]
        fights = [GAMES[each.game].fights.prepare(each) for each in contests]
        dice, start = SeededDice(turn), time.process_time()
        for fight in fights * runs:
            fight(dice)
        print((time.process_time() - start) / runs / len(fights), flush=True)


def server(tree):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-m", "tests.benchmarks.release", "--serve"], cwd=tree, **pipes)


def seconds(process, name):
    print(name, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def compare(release, yardstick):
    with ExitStack() as stack:
        old, new = (stack.enter_context(server(tree)) for tree in (release, HERE))
        print(f"{'Medians of ms a fight':40} release    here   ratio (target: 1 or less)")
        for name in cases():
            turns = [(seconds(old, name), seconds(new, name)) for _ in range(TURNS)]
            before, now = (1000 * statistics.median(each) for each in zip(*turns, strict=True))
            print(f"{name:40} {before:7.3f} {now:7.3f} {statistics.median(b / a for a, b in turns):7.2f}")
        if yardstick:
            duel = runpy.run_path(yardstick)["duel"]
            before, now = (
                statistics.median(seconds(each, FLINT) / yardstick_seconds(duel) for _ in range(TURNS))
                for each in (old, new)
            )
            print(f"{FLINT}, in yardsticks: {before:.1f} in the release, {now:.1f} here (toward 5)")


def yardstick_seconds(duel, runs=15_000):
    chance, start = random.Random(1).random, time.process_time()
    for _ in range(runs):
        duel(chance)
    return (time.process_time() - start) / runs


def copies(runs=5000):
    for game in GAMES:
        fights, everybody, dice = GAMES[game].fights, built_in_catalogue(game).characters, SeededDice(1)
        fight = fights.start(contest(game, (everybody[:3], everybody[-3:])), dice)
        while fight.round < 2 and not fight.outcome:
            fights.go_on(fight)
        start = time.process_time()
        for _ in range(runs):
            fight.copy(dice)
        print(f"{game}, a copy of three a side: {1000 * (time.process_time() - start) / runs:.3f} ms (target: 0.1)")


if __name__ == "__main__":
    if sys.argv[1:] == ["--serve"]:
        serve()
    elif len(sys.argv) in (2, 3) and Path(sys.argv[1], "fearless_builder").is_dir():
        compare(Path(sys.argv[1]).resolve(), sys.argv[2] if sys.argv[2:] else None)
        copies()
    else:
        sys.exit(__doc__)
