"""What the window does without until it is asked for, so that it comes up soon."""

import os
import subprocess
import sys

from fearless_builder import resources

LIBRARIES = "chardet reportlab networkx PIL polib bidi uharfbuzz jsonschema"
OWN = """
    games.forbidden_lands games.fleaux games.running games.coach games.fearless.fights games.fearless.choosing
    games.fearless.tracking games.fearless.fight.rules storage.chat printing.pdf printing.layout
    ui.fights.simulation ui.fights.duel_panel ui.tracker ui.fearless.night ui.fearless.campaign ui.manual
    ui.printing.print_dialog core.tracking games.fearless.night games.fearless.campaign
"""
START = """
import builtins, sys
from pathlib import Path
import fearless_builder.__main__
from fearless_builder.ui.start import open_window

plain_import = builtins.__import__
window = open_window([Path(sys.argv[1])])
from PySide6.QtWidgets import QApplication

QApplication.processEvents()
window.repaint()
assert window.pages.count() == 1 and window.pages.currentWidget() is window.roster_page
assert builtins.__import__ is plain_import
print(*sys.modules)
window.close()
"""


def test_a_roster_opens_without_what_it_does_not_show(tmp_path):
    (roster := tmp_path / "team.json").write_bytes((resources.DATA / "examples" / "red-gate.json").read_bytes())
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "FEARLESS_BUILDER_HOME": str(tmp_path / "home")}
    started = subprocess.run([sys.executable, "-c", START, roster], env=environment, capture_output=True, text=True)
    assert started.returncode == 0, started.stderr
    unwanted = {*LIBRARIES.split(), *(f"fearless_builder.{name}" for name in OWN.split())}
    assert unwanted & set(started.stdout.split()) == set()
