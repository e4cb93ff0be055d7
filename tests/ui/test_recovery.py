import subprocess
import sys
import time

from fearless_builder.storage.error_log import log_path
from fearless_builder.storage.rosters import load_roster, save_roster
from fearless_builder.ui.help import catch_exceptions
from tests.builders import mercenary, team

TYPES_AND_WAITS = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from fearless_builder.ui.start import open_window

window = open_window([Path(sys.argv[1])])
QTimer.singleShot(0, lambda: QTest.keyClicks(window.roster_page.team.player, "Ada"))
QApplication.exec()
"""


def autosaves(home):
    return list(home.glob("autosaves/*/*.json"))


def test_work_survives_a_kill(launch, home, tmp_path):
    path = tmp_path / "reds.json"
    save_roster(team(mercenary()), path)
    with subprocess.Popen([sys.executable, "-c", TYPES_AND_WAITS, path], stderr=subprocess.DEVNULL) as app:
        while not autosaves(home) and app.poll() is None:
            time.sleep(0.05)
        beside_it = launch()
        app.kill()
    assert (beside_it.document.roster.player, beside_it.document.modified) == ("", False)
    player = launch()
    assert (player.document.roster.player, player.document.modified) == ("Ada", True)
    assert load_roster(path).roster.player == ""
    player.press("Ctrl+S")
    assert (load_roster(path).roster.player, autosaves(home)) == ("Ada", [])


def test_work_that_the_player_lets_go_does_not_come_back(building, launch, home):
    building.window.recovery.save_now()
    assert len(autosaves(home)) == 1
    with building.dialogs("Don't Save"):
        building.window.close()
    assert launch().document is None


def test_an_unreadable_autosave_is_kept_and_named(launch, home):
    (home / "autosaves" / "gone").mkdir(parents=True)
    (home / "autosaves" / "gone" / "work.json").write_text('{"format": "fearless-b')
    assert any("could not be recovered" in text for text in launch().notices)
    assert (home / "autosaves" / "unreadable-work.json").exists()


def test_an_unexpected_exception_is_shown_and_logged_and_the_work_stays(building, monkeypatch, home):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    catch_exceptions(building.window, building.window.recovery.save_now)
    building.actions["find"].triggered.connect(lambda: 1 / 0)
    with building.dialogs("OK") as messages:
        building.press("Ctrl+F")
    assert "Your work is still open" in messages[0]
    assert "ZeroDivisionError" in log_path().read_text()
    assert (building.names, len(autosaves(home))) == (["Bill Hawkins"], 1)
