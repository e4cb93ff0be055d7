"""How long "How strong is it?" takes: the first time, and once the catalogue's own duels are known.

Run with `python -m tests.benchmarks.strength`. Workers are warm. The dialog has no target for its whole answer.
"""

import os
import time

from fearless_builder.core.workers import Workers
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.strength import DUELS, Yardstick
from fearless_builder.games.running import run_many
from fearless_builder.storage.arenas import built_in_arenas
from fearless_builder.storage.catalogues import built_in_catalogue
from tests.builders import gun, mercenary

JOBS = 2


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QCoreApplication, QEventLoop

    from fearless_builder.ui.fights.simulation import Simulation

    app, cards = QCoreApplication([]), built_in_catalogue("fearless").characters
    yardstick = Yardstick(cards, HouseRules(), built_in_arenas("fearless")["open"])
    with Workers(JOBS) as workers:
        for future in [workers.submit(run_many, duel, 50, 0) for duel in yardstick.own_duels()]:
            future.result()
        simulation, loop = Simulation(None, workers), QEventLoop()
        simulation.progressed.connect(loop.quit)
        for case, rcs in (("first question", 11), ("next question", 13)):
            start, flint = time.perf_counter(), mercenary("Flint", gun(), rcs=rcs)
            simulation.start([*yardstick.duels_of(flint), *yardstick.own_duels()], DUELS)
            while not all(run.tally.runs for run in simulation.runs[: len(cards)]):
                loop.exec()
            first = time.perf_counter() - start
            while not simulation.finished:
                loop.exec()
            print(f"{case}: all seven odds after {first:.1f} s, the answer after {time.perf_counter() - start:.1f} s")
    app.quit()


if __name__ == "__main__":
    main()
