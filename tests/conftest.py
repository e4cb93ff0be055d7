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
