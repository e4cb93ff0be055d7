"""How long a player waits for the first figure, the range and what it rests on, in the window's own views.

Run with `python -m tests.benchmarks.explaining [ARENA ...]`. Workers are warm, but have not met these cards before.
With `--against RELEASE`, it times `battle --explain` on the two example teams in that checkout and in this one.
"""

import os
import subprocess
import sys
import time
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from statistics import median

from fearless_builder import load_roster
from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.studies.study import is_duel
from fearless_builder.core.workers import Workers
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.running import run_many
from fearless_builder.storage.arenas import built_in_arenas
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.rosters import example_paths
from tests.builders import gun, mercenary

JOBS = 2
NAMES = ("One", "Other")


def waits(contest, workers):
    """Seconds to the first figure and to the range, and then from the request to the list."""
    from PySide6.QtCore import QEventLoop

    from fearless_builder.ui.fearless.night.match_panel import BATTLES
    from fearless_builder.ui.fights.duel_panel import DUELS
    from fearless_builder.ui.fights.results_view import ResultsView
    from fearless_builder.ui.fights.simulation import Simulation

    simulation, loop = Simulation(None, workers), QEventLoop()
    view = ResultsView(simulation)
    simulation.progressed.connect(lambda: view.show_run(simulation.runs[0], NAMES))
    simulation.progressed.connect(loop.quit)

    def until(done):
        while not done():
            loop.exec()
        return time.perf_counter() - start

    start = time.perf_counter()
    simulation.start([contest], DUELS if is_duel(contest) else BATTLES)
    (run,) = simulation.runs
    first, ranged = until(lambda: run.tally.runs), until(lambda: run.studies["spread"].finished)
    start = time.perf_counter()
    view.rests_on.click()
    listed = until(lambda: run.studies[NAMES].finished)
    simulation.stop()
    time.sleep(0.5)  # For what the workers still have in hand.
    return first, ranged, listed


def main(arenas):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    app = QApplication([])
    flint = (mercenary("Flint", gun()),)
    base = Contest(game="fearless", sides=(flint, flint), house_rules=HouseRules(), tactics=("sensible",) * 2)
    pairs = list(combinations(built_in_catalogue("fearless").characters, 2))[::3]
    teams = tuple(load_roster(path).characters for path in example_paths("fearless"))
    with Workers(JOBS) as workers:
        for future in [workers.submit(run_many, base, 200, seed) for seed in range(4 * JOBS)]:
            future.result()
        for key in arenas:
            there = replace(base, arena=built_in_arenas("fearless")[key])
            duels = [waits(replace(there, sides=((one,), (other,))), workers) for one, other in pairs]
            steps = (("first figure", 0.2), ("range", 1.5), ("what it rests on", 3))
            for (what, target), times in zip(steps, zip(*duels, strict=True), strict=True):
                print(f"{key}, duel, {what}: median {median(times):.2f} s, worst {max(times):.2f} s, target {target} s")
            battle = waits(replace(there, sides=teams), workers)
            for (what, _), seconds, target in zip(steps, battle, (0.2, 4, 8), strict=True):
                print(f"{key}, battle, {what}: {seconds:.2f} s, target {target} s", flush=True)
    app.quit()


def command_seconds(tree):
    command = [sys.executable, "-m", "fearless_builder", "battle", *example_paths("fearless"), "--explain", "--seed=1"]
    start = time.perf_counter()
    subprocess.run(command, cwd=tree, env=os.environ | {"PYTHONPATH": str(tree)}, capture_output=True, check=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    if sys.argv[1:2] == ["--against"]:
        before, now = command_seconds(Path(sys.argv[2]).resolve()), command_seconds(Path(__file__).resolve().parents[2])
        print(f"battle --explain: {before:.1f} s in the release, {now:.1f} s here, {now / before:.2f} (aim: 0.4)")
    else:
        main(sys.argv[1:] or ["open"])
