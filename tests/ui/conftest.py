import gc

import pytest
import shiboken6
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QApplication

from fearless_builder.core.language import spoken
from fearless_builder.core.workers import Workers
from fearless_builder.ui import window as window_module
from fearless_builder.ui.jobs import render_job
from fearless_builder.ui.widgets.theme import apply_theme
from tests.ui.player import Player


class SharedWorkers(Workers):
    """Starting a process for each test would take most of the suite's time, and so would drawing each page again.

    They yield, so that work for which no test waits takes little of that time.
    """

    def __init__(self, count):
        super().__init__(count, yielding=True)
        self._drawn, self._sent = {}, []

    def submit(self, work, /, *args):
        is_kept = work is render_job and args[0].template.isalpha()  # A template's file may change.
        if is_kept and args[0] in self._drawn and not self._drawn[args[0]].cancelled():
            return self._drawn[args[0]]
        self._sent.append(future := super().submit(work, *args))
        if is_kept:
            self._drawn[args[0]] = future
        return future

    def close(self):
        pass

    def drop_work(self):
        while self._sent:
            self._sent.pop().cancel()


@pytest.fixture(scope="session")
def shared_workers(qapp):
    QApplication.setStyle("Fusion")
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    pools = {}
    yield lambda count, **_: pools.setdefault((count, spoken()), SharedWorkers(count))
    for pool in pools.values():
        Workers.close(pool)


@pytest.fixture
def launch(qtbot, shared_workers, monkeypatch, tmp_path, short_studies):
    """Starts a copy of the app, and returns the player who sits at it."""
    monkeypatch.setattr("fearless_builder.ui.fights.simulation._LEDGERS", {})  # Tests share workers, but no fights.
    monkeypatch.setattr(window_module, "Workers", shared_workers)
    gc.collect(1)  # The last test's window.
    players = []

    def start(*paths):
        players.append(Player(qtbot, window_module.MainWindow(), tmp_path))
        players[-1].window.begin(paths)
        return players[-1]

    yield start
    for player in players:
        for document in player.window.workspace.documents:
            document.undo_stack.setClean()
        player.window.close()
        player.window.services.preview_workers.drop_work()
        player.window.services.fight_workers.drop_work()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        shiboken6.delete(player.window)
    apply_theme("system")


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def building(player):
    """A new team with Bill Hawkins in it, selected."""
    player.new_team("bill")
    return player
