import compileall
import gc
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pymupdf_fonts
import pytest

from fearless_builder.core.language import speaking
from fearless_builder.ui.qt_libraries import what_is_missing

PACKAGE = Path(__file__).parent.parent / "fearless_builder"
BETWEEN_COLLECTIONS = (20_000, 20, 100)
"""At Python's own thresholds, looking for garbage takes a tenth of the suite's time."""


@pytest.fixture(scope="session")
def homes():
    """In memory where the system offers that, since each setting that a window changes would wait for the disk."""
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(dir=memory, ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """No test sees or touches the library, settings or autosaves of whoever runs it."""
    folder = Path(tempfile.mkdtemp(dir=homes))
    monkeypatch.setenv("FEARLESS_BUILDER_HOME", str(folder))
    yield folder
    monkeypatch.undo()
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", os.fstat)


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["LANGUAGE"] = "en"  # The window follows the system.
    if sys.platform == "win32" and "QT_QPA_FONTDIR" not in os.environ:
        os.environ["QT_QPA_FONTDIR"] = fonts = tempfile.mkdtemp()  # The offscreen platform asks Windows for none.
        config.add_cleanup(lambda: shutil.rmtree(fonts, ignore_errors=True))
        for face in ("notos", "notosbo"):
            Path(fonts, f"{face}.ttf").write_bytes(pymupdf_fonts.myfont(face))
    if missing := what_is_missing():
        raise pytest.UsageError(missing)
    if sys.dont_write_bytecode and not hasattr(config, "workerinput"):
        compileall.compile_dir(PACKAGE, quiet=1)  # Or each process that a test starts would compile it again.
    gc.set_threshold(*BETWEEN_COLLECTIONS)


def pytest_collection_finish():
    """What is imported stays, so walking it at each collection of garbage would only cost time."""
    gc.freeze()


@pytest.fixture
def made_up_language():
    """It also fails a test that asks it for a text which was not extracted."""
    from tests.translating import MISSES, made_up

    MISSES.clear()
    with speaking(made_up()):
        yield
    assert not MISSES


@pytest.fixture
def short_studies(monkeypatch):
    """Far fewer fights behind a range, a list of what it rests on, or a tactic's name."""
    sizes = {
        "core.studies.spread": ((3, 12), (2, 2)),
        "core.studies.influences": ((4, 16, 76), (1, 1, 2)),
        "core.studies.plans": ((2, 4), (1, 2)),
    }
    for module, (duels, battles) in sizes.items():
        monkeypatch.setattr(f"fearless_builder.{module}._DUELS", duels)
        monkeypatch.setattr(f"fearless_builder.{module}._BATTLES", battles)
    monkeypatch.setattr("fearless_builder.core.studies.spread._GROUPS", 10)
    monkeypatch.setattr("fearless_builder.core.studies.racing._LAPS", ((2, 0), (6, 6), (10, 5), (14, 5), (18, 3)))
    for name in ("_LEAST_DUELS", "_LEAST_BATTLES"):
        monkeypatch.setattr(f"fearless_builder.cli.results.{name}", 20)
