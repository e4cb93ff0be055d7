"""Starting the app."""

import builtins
import ctypes
import gc
import os
import signal
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from fearless_builder import __version__
from fearless_builder.core.words import sentences, tr
from fearless_builder.storage.disk import DOCUMENT_SUFFIXES
from fearless_builder.storage.error_log import log_error
from fearless_builder.ui.qt_libraries import what_is_missing

if TYPE_CHECKING:
    from fearless_builder.storage.opening import Opened
    from fearless_builder.ui.one_window import Application
    from fearless_builder.ui.window import MainWindow

CANNOT_START = 2
_ERROR_ICON = 0x10
_PAINTED_MS = 500


def start(paths: Sequence[Path], language: str | None = None) -> int:
    if missing := what_is_missing():
        return _cannot_start(missing)
    try:
        window = open_window(paths, language)
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        return _cannot_start(tr("Qt could not be loaded: {error}. Install the package that provides it.", error=error))
    except Exception as error:
        reason = tr("The window could not be opened: {error}.", error=error)
        return _cannot_start(sentences(reason, log_error(traceback.format_exc())))
    if not window:
        return 0
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends the app like a kill; the autosaves remain.
    with window.services.preview_workers, window.services.fight_workers:
        return QApplication.exec()


def open_window(paths: Sequence[Path], language: str | None = None) -> "MainWindow | None":
    """None where a window is running already, which has taken the files."""
    gc.disable()  # What start-up makes stays, so collecting it would only cost time, now and at each later pause.
    plain_import = builtins.__import__
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    # PySide's own reads the source of every module, for the sake of a `__feature__` that nothing here uses.
    builtins.__import__ = plain_import
    from fearless_builder.ui.one_window import Application

    app = Application()
    if app.hand_over(paths):
        return None
    from fearless_builder.core.workers import Workers
    from fearless_builder.ui.settings import Settings, use_language

    settings = Settings()
    use_language(language or settings.text("language"))
    # Reading and checking a file takes a tenth of the start, so the preview's worker does it meanwhile.
    last = [Path(name) for name in settings.names("tabs")[:1] if name not in settings.names("on_trial")]
    first = [Path(os.path.realpath(path)) for path in (paths or last)[:1] if path.suffix.lower() in DOCUMENT_SUFFIXES]
    workers = Workers(1)
    read_ahead = {path: workers.submit(_read, path) for path in first}
    from fearless_builder.ui.widgets.dialogs import APP_NAME
    from fearless_builder.ui.window import MainWindow

    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    # The one style that follows a palette on every system.
    QApplication.setStyle("Fusion")  # untranslated
    window = MainWindow(workers, opening=bool(paths))
    window.files.read_ahead = read_ahead
    QApplication.setWindowIcon(window.windowIcon())
    _look_after(app, window)
    window.show()
    for step in (lambda: window.begin(paths), gc.freeze, gc.enable):
        QTimer.singleShot(0, window, step)
    QTimer.singleShot(_PAINTED_MS, app, app.listen)  # A later start waits for it.
    return window


def _read(path: Path) -> "Opened":
    """Here, so that the worker can be started before this process has imported what reads a file."""
    from fearless_builder.storage.opening import open_file

    return open_file(path)


def _look_after(app: "Application", window: "MainWindow") -> None:
    from fearless_builder.ui.help import catch_exceptions

    catch_exceptions(window, window.recovery.save_now)
    app.window = window
    window.replaced.connect(lambda new: _look_after(app, new))


def _cannot_start(reason: str) -> int:
    if sys.stderr:
        print(reason, file=sys.stderr)
    elif sys.platform == "win32":  # A windowed program has no console, and Qt may be what is broken.
        ctypes.windll.user32.MessageBoxW(None, reason, "Fearless Builder", _ERROR_ICON)  # untranslated
    return CANNOT_START
