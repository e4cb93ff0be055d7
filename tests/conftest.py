import gc
import os
import sys
from pathlib import Path

import pytest

from fearless_builder.ui.qt_libraries import what_is_missing


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees or touches the library, settings or autosaves of whoever runs it."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("FEARLESS_BUILDER_HOME", str(folder))
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if sys.platform == "win32":  # The offscreen platform does not ask Windows for its fonts.
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
    if missing := what_is_missing():
        raise pytest.UsageError(missing)


def pytest_collection_finish():
    """What is imported stays, so walking it at each collection of garbage would only cost time."""
    gc.freeze()


@pytest.fixture
def short_studies(monkeypatch):
    """Far fewer fights behind a range, a list of what it rests on, or a tactic's name."""
    sizes = {
        "core.explaining.spread": ((3, 12), (2, 2)),
        "core.explaining.influences": ((4, 12, 60), (1, 1, 2)),
        "core.explaining.plans": ((2, 2), (1, 1)),
    }
    for module, (duels, battles) in sizes.items():
        monkeypatch.setattr(f"fearless_builder.{module}._DUELS", duels)
        monkeypatch.setattr(f"fearless_builder.{module}._BATTLES", battles)
    monkeypatch.setattr("fearless_builder.core.racing._LAPS", ((2, 0), (6, 6), (10, 5), (14, 5), (18, 3)))
    for name in ("_LEAST_DUELS", "_LEAST_BATTLES"):
        monkeypatch.setattr(f"fearless_builder.cli.explanation.{name}", 20)
