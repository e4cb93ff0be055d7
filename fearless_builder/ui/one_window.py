"""One window for each user and app home. A later start hands it its files, and ends.

Whoever holds the lock is that window. A later start sends one line. The window answers at once that it has heard, and
again as it takes the files, so a start whose files were not taken before the window closed becomes the next window.
"""

import ctypes
import json
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLockFile, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from fearless_builder.core.words import tr
from fearless_builder.storage.disk import fingerprint, home

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalSocket

    from fearless_builder.ui.window import MainWindow

PATIENCE_SECONDS = 20
"""A window that is silent for so long has hung, and the later start opens one of its own."""
_PAUSE_MS = 100
_HEARD, _TAKEN = b".", b"!"
_TOKEN = "XDG_ACTIVATION_TOKEN"  # untranslated
"""On Wayland, the right to come to the front. A file manager gives it to the program that it starts."""
_ANY_PROCESS = -1


class Application(QApplication):
    window: "MainWindow"

    def __init__(self) -> None:
        # macOS also sends the command line's words as files to open, and Qt drops those that it has been told of.
        super().__init__(sys.orig_argv if sys.platform == "darwin" else ["fearless-builder"])
        self._asked: dict[QLocalSocket | None, list[Path]] = {}
        """The files that wait, under the start that sent them, or under None where the system did."""
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._take)
        places = QStandardPaths.StandardLocation
        own = QStandardPaths.writableLocation(
            places.RuntimeLocation if sys.platform == "linux" else places.TempLocation
        )
        name = f"fearless-{fingerprint(os.fsencode(os.path.normcase(f'{own} {os.path.realpath(home())}')))[:16]}"
        self._address = name if sys.platform == "win32" else f"{own}/{name}"
        self._lock = QLockFile(f"{own}/{name}.lock") if own else None

    def hand_over(self, paths: Sequence[Path]) -> bool:
        """Whether a running window has taken the files. Otherwise this process is to be the window."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._lock and not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError or time.monotonic() > deadline:
                self._lock = None
            elif (answers := self._send(paths)).endswith(_TAKEN):
                return True
            else:  # The window is starting or closing.
                deadline = time.monotonic() + PATIENCE_SECONDS if answers else deadline
                time.sleep(_PAUSE_MS / 1000)
        return False

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        if self._lock:
            self._server = QLocalServer(self)
            self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
            self._server.newConnection.connect(self._greet)
            if not self._server.listen(self._address):  # With that option, it replaces a socket that a kill has left.
                self._lock.unlock()  # So that no later start waits for it.
            self.aboutToQuit.connect(self._server.close)
            self.aboutToQuit.connect(self._lock.unlock)

    def event(self, event: QEvent) -> bool:
        """macOS starts no second process, and sends the files of the first double click this way too."""
        if isinstance(event, QFileOpenEvent) and event.file():
            self._asked.setdefault(None, []).append(Path(event.file()))
            QTimer.singleShot(0, self, self._come_forward)
            return True
        return super().event(event)

    def _send(self, paths: Sequence[Path]) -> bytes:
        from PySide6.QtNetwork import QLocalSocket

        if sys.platform == "win32":  # Only the process that the player has just started may give up the foreground.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket, answers = QLocalSocket(), b""
        socket.connectToServer(self._address)
        if socket.waitForConnected(PATIENCE_SECONDS * 1000):
            socket.write(json.dumps([os.environ.get(_TOKEN, ""), *map(os.path.realpath, paths)]).encode() + b"\n")
            while not answers.endswith(_TAKEN) and socket.waitForReadyRead(-1 if answers else PATIENCE_SECONDS * 1000):
                answers += socket.readAll().data()
        socket.abort()
        return answers

    def _greet(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.readyRead.connect(lambda socket=socket: self._hear(socket))
            socket.disconnected.connect(lambda socket=socket: self._asked.pop(socket, None))
            socket.disconnected.connect(socket.deleteLater)
            self._hear(socket)

    def _hear(self, socket: "QLocalSocket") -> None:
        if socket.canReadLine():
            token, *names = json.loads(bytes(socket.readLine().data()))
            self._asked[socket] = [Path(name) for name in names]
            if token:
                os.environ[_TOKEN] = token
            socket.write(_HEARD)
            self._come_forward()

    def _come_forward(self) -> None:
        from fearless_builder.ui.widgets.notices import Toast

        self._timer.start()
        if self.window.isVisible():
            self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
            for each in (self.window, self.activeModalWidget() or self.window):
                each.raise_()
                each.activateWindow()
            if self.modalWindow() and any(self._asked.values()):
                Toast(self.window, tr("The file opens as soon as you have closed the dialog."))

    def _take(self) -> None:
        """Not under a dialog, whose answer is meant for the tab that is in front."""
        if self.modalWindow() and any(self._asked.values()):
            self._timer.start()
        elif self.window.isVisible():
            asked, self._asked = self._asked, {}
            for socket in filter(None, asked):
                socket.write(_TAKEN)
                socket.flush()
            if menu := self.activePopupWidget():
                menu.close()
            self.window.files.open_all(path for paths in asked.values() for path in paths)
