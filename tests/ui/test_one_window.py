"""A later start hands its files to the window that is running. Each start here is a process of its own."""

import json
import os
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from fearless_builder.storage.rosters import save_roster
from tests.builders import mercenary, team

APP = """
import json, os, sys, threading
from pathlib import Path
from fearless_builder.ui.start import open_window

if "PATIENCE" in os.environ:
    from fearless_builder.ui import one_window
    one_window.PATIENCE_SECONDS = int(os.environ["PATIENCE"])
if not open_window([Path(name) for name in sys.argv[1:]]):
    sys.exit(print('"handed over"'))
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from fearless_builder.ui.widgets.dialogs import tell
from fearless_builder.ui.widgets.notices import Toast

app = QApplication.instance()
tabs = lambda: [each.title for each in app.window.workspace.documents]
soon = lambda act: QTimer.singleShot(0, act)

def answer(line):
    found = eval(line)
    print(json.dumps(found), flush=True) if found else QTimer.singleShot(20, lambda: answer(line))

class Questions(QObject):
    asked = Signal(str)
    def hear(self, line):
        answer(line)

questions = Questions()
questions.asked.connect(questions.hear)
threading.Thread(target=lambda: [questions.asked.emit(line) for line in open(0, closefd=False)], daemon=True).start()
QTimer.singleShot(120_000, lambda: app.exit(1))
print('"window"', flush=True)
app.exec()
"""


class Start(subprocess.Popen):
    def said(self):
        return json.loads(self.stdout.readline())

    def wait_for(self, expression):
        """Its value in that process, as soon as it is true."""
        print(expression, file=self.stdin, flush=True)
        return self.said()

    def do(self, expression):
        self.wait_for(f"soon(lambda: {expression}) or True")


@pytest.fixture
def runtime():
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        yield Path(folder)


@pytest.fixture
def start(tmp_path, runtime):
    starts = []
    for name in ("A", "B", "C", "Zoë 火"):
        save_roster(team(mercenary(), name=name), tmp_path / f"{name}.fearless")

    def start(*names, **environment):
        command = [sys.executable, "-c", APP, *(f"{name}.fearless" for name in names)]
        environment = os.environ | {"XDG_RUNTIME_DIR": str(runtime), **environment}
        pipe = subprocess.PIPE
        starts.append(Start(command, cwd=tmp_path, env=environment, stdin=pipe, stdout=pipe, text=True))
        return starts[-1]

    yield start
    for each in starts:
        with each:
            each.kill()


def test_starts_at_once_make_one_window_which_goes_on_taking_files(start, runtime, tmp_path):
    starts = [start(name) for name in ("A", "B", "A")]
    (window,) = (each for each in starts if each.said() == "window")
    assert window.wait_for("len(tabs()) > 1 and sorted(tabs())") == ["A", "B"]
    if sys.platform == "linux":
        (socket,) = filter(Path.is_socket, runtime.iterdir())
        assert stat.S_IMODE(socket.stat().st_mode) & 0o077 == 0

    window.do("(app.window.set_language('de'), app.window.showMinimized())")
    window.wait_for("app.window.isMinimized()")
    assert start("Zoë 火").said() == "handed over"
    assert window.wait_for("not app.window.isMinimized() and tabs()[2:]") == ["Zoë 火"]

    window.do(f"app.postEvent(app, QFileOpenEvent({str(tmp_path / 'C.fearless')!r}))")
    assert window.wait_for("tabs()[3:]") == ["C"]


def test_a_file_waits_for_a_dialog_and_outlasts_a_window_that_ends(start):
    first = start("A")
    assert first.said() == "window"
    first.do("tell(app.window, 'Wait')")
    first.wait_for("bool(app.modalWindow())")
    later = start("B")
    assert first.wait_for("app.window.findChildren(Toast) and tabs()") == ["A"]
    first.do("app.activeModalWidget().accept()")
    assert (later.said(), first.wait_for("tabs()[1:]")) == ("handed over", ["B"])

    first.do("(app.window.findChild(Toast) and app.window.findChild(Toast).close(), tell(app.window, 'Wait'))")
    first.wait_for("bool(app.modalWindow())")
    last = start("C")
    first.wait_for("any(each.isVisible() for each in app.window.findChildren(Toast))")
    first.kill()
    first.wait()
    assert (last.said(), last.wait_for("len(tabs()) > 2 and tabs()")) == ("window", ["A", "B", "C"])
    assert start("A").said() == "handed over"


def test_a_window_that_has_hung_does_not_hold_up_the_next_start(start):
    first = start()
    assert first.said() == "window"
    print("print('0', flush=True) or threading.Event().wait()", file=first.stdin, flush=True)
    first.said()
    later = start("A", PATIENCE="1")
    assert (later.said(), later.wait_for("tabs()")) == ("window", ["A"])


def test_a_damaged_file_is_named_though_a_worker_has_read_it_first(start, tmp_path):
    (tmp_path / "A.fearless").write_text('{"format": "fearless-builder/roster", "version": 1}')
    window = start("A")
    assert window.said() == "window"
    assert window.wait_for("app.activeModalWidget() and app.activeModalWidget().text()").startswith("A.fearless: ")


def test_each_home_has_a_window_of_its_own(start, tmp_path):
    starts = start(), start(FEARLESS_BUILDER_HOME=str(tmp_path / "portable"))
    assert [each.said() for each in starts] == ["window", "window"]
