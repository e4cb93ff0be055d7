"""Start-up, and how soon an edit shows. Run with `python -m tests.benchmarks.window`; it needs a screen."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import pairwise

ROUNDS = 9

BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.show()
"""
APP = """
import sys
from pathlib import Path
import fearless_builder.__main__
from fearless_builder.ui import start
start.what_is_missing()
window = start.open_window([Path(name) for name in sys.argv[1:]])
from PySide6.QtWidgets import QApplication
"""
READY = """
import os
while not window.windowHandle().isExposed():
    QApplication.processEvents()
QApplication.processEvents()
window.repaint()
print("ready", flush=True)
os._exit(0)
"""


def seconds_to_ready(code, *arguments):
    home = f"{os.environ['FEARLESS_BUILDER_HOME']}/{len(arguments)}"  # Else the roster would be reopened.
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", code + READY, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"FEARLESS_BUILDER_HOME": home},
    ) as process:
        assert process.stdout.readline().strip() == b"ready"
        seconds = time.perf_counter() - start
        process.stdout.read()  # Until its workers have gone too, so that they do not slow the next start.
    return seconds


def start_up(example):
    kinds = {"bare window": (BARE,), "start page": (APP,), "with a roster open": (APP, str(example))}
    rounds = [[seconds_to_ready(*kind) for kind in kinds.values()] for _ in range(ROUNDS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for name, seconds in zip(kinds, medians, strict=True):
        print(f"{name}: {seconds * 1000:.0f} ms, {seconds / medians[0]:.1f}x the bare window (aim: 4x)")


def typing(window, roster, meanwhile=""):
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from fearless_builder.ui.documents.kinds import RosterDocument

    window.workspace.add(RosterDocument(roster))
    QTest.qWait(3000)
    field, preview = window.roster_page.editor.widget_for("stats.quickness"), window.roster_page.preview
    field.setFocus()
    shown, drawn, stalls, ticks = [], [], [], []
    loop, clock = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    clock.timeout.connect(lambda: ticks.append(time.perf_counter()))
    clock.start()
    link = preview.view.page_drawn.connect(lambda page: preview.printout and loop.quit())
    for _ in range(25):
        start = time.perf_counter()
        QTest.keyClick(field, Qt.Key.Key_Up)
        QApplication.processEvents()
        shown.append(time.perf_counter() - start)
        ticks[:] = [time.perf_counter()]
        loop.exec()
        drawn.append(time.perf_counter() - start)
        stalls.append(max((after - before for before, after in pairwise(ticks)), default=0))
        QTest.qWait(100)
    preview.view.disconnect(link)
    print(f"{len(roster.characters)} mercenaries{meanwhile}, median and worst of {len(shown)} edits:")
    for name, times in (
        ("derived values and checks painted (target: 16.7 ms)", shown),
        ("preview drawn (target: 300 ms)", drawn),
        ("longest pause of the window meanwhile", stalls),
    ):
        print(f"  {name}: {statistics.median(times) * 1000:.1f} ms, {max(times) * 1000:.1f} ms")


def typing_while_fights_run(window, roster):
    from fearless_builder.games.fearless.choosing.battles import battle
    from fearless_builder.ui.fights.simulation import Simulation

    simulation = Simulation(window, window.services.fight_workers)
    simulation.start([battle([roster, roster], roster.house_rules, None)], 10_000_000)
    typing(window, roster, " while battles keep every core busy")
    simulation.stop()


def main():
    from fearless_builder import load_roster, resources
    from fearless_builder.ui.start import open_window

    example = resources.DATA / "examples" / "red-gate.json"
    start_up(example)
    window, roster = open_window([]), load_roster(example)
    for size in (3, 5, 50):
        typing(window, replace(roster, characters=(roster.characters * size)[:size]))
    typing_while_fights_run(window, roster)
    for document in window.workspace.documents:
        document.undo_stack.setClean()
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["FEARLESS_BUILDER_HOME"] = home
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed app starts from compiled files.
        main()
