"""Remembering the open tabs, and opening them again at the next start."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from fearless_builder.core.problems import InputError
from fearless_builder.core.words import sentences, tr
from fearless_builder.core.workers import Workers
from fearless_builder.storage.opening import Opened, open_file
from fearless_builder.ui.background import BackgroundWork
from fearless_builder.ui.documents.document import AnyDocument
from fearless_builder.ui.documents.files import Files, document_for
from fearless_builder.ui.documents.recovery import Recovery
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.settings import Settings
from fearless_builder.ui.widgets.notices import Notice

LARGE_FILE = 300_000
"""In bytes. One that is larger is read by a worker, while the window answers."""
TRIAL_MS = 2000
"""A start that has lasted so long has survived its tabs."""
_PAUSE_MS = 30


class LastTabs(QObject):
    """A tab goes by its file's path, or by its autosave's key while it has no file.

    The one in front opens at once, and the others one by one behind it. One that cannot be opened is named once and
    forgotten, and so is the one that was on trial when the last start ended.
    """

    def __init__(self, workspace: Workspace, settings: Settings, files: Files, workers: Workers) -> None:
        super().__init__(workspace)
        self._workspace, self._settings, self._files = workspace, settings, files
        self._workers, self._background = workers, BackgroundWork(self, workers)
        self._front, *self.remembered = settings.names("tabs") or [""]
        self._waiting = sorted(filter(os.path.isabs, self.remembered), key=self._front.__ne__)
        self._suspect = settings.names("on_trial")
        self._in_front: tuple[str, ...] = ()
        """What was put in front unasked. It is on trial whenever no other tab is being opened."""
        self._failures: list[str] = []
        self._following = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._open_next)
        self._trial = QTimer(self, singleShot=True, interval=TRIAL_MS)
        self._trial.timeout.connect(self._put_on_trial)
        workspace.changed.connect(self._remember)
        workspace.standing_changed.connect(self._remember)

    def begin(self, recovery: Recovery, paths: Sequence[Path]) -> None:
        """In front is the last of `paths`, or else recovered work, or else the tab that was."""
        for kept in recovery.recover(self._may_open):
            text = tr("Unsaved work was not recovered, because the app stopped while opening it.")
            self._offer(kept, sentences(text, tr("It is kept as {file}.", file=kept)))
        if recovered := self._workspace.documents:
            self._workspace.bring_forward(
                front := next((it for it in recovered if _name(it) == self._front), recovered[-1])
            )
            self._in_front = () if paths else (front.key,)
        self._put_on_trial(*self._in_front)
        self._files.open_all(paths)
        while self._waiting and not (self._workspace.current or self._background.under_way):
            self._open_next()
        self.go_on()

    def go_on(self) -> None:
        """With the tabs that are not open yet."""
        self._following = True
        self._take_stock()

    def end(self, front: AnyDocument | None) -> None:
        """The tabs are remembered as they are now, whatever closes next."""
        if self._following:
            self._settings.put_names("tabs", self._tabs(front))
            self._put_on_trial()
        self._following = False
        self._waiting.clear()
        self._background.abandon()
        self._pause.stop()
        self._trial.stop()

    def _open_next(self) -> None:
        if self._background.under_way:
            return
        if not self._waiting:
            self.remembered = []
            self._trial.start()
            return
        path = Path(self._waiting[0])
        if not self._may_open(str(path)):
            self._waiting.pop(0)
            self._offer(path, tr("{file} was not reopened, because the app stopped while opening it.", file=path.name))
            self._take_stock()
        elif _size(path) > LARGE_FILE:
            self._workspace.notices.post("reading", Notice(tr("Opening {file}…", file=path.name), ()))
            reading = self._files.read_ahead.pop(path, None) or self._workers.submit(open_file, path)
            self._background.watch(lambda future: self._add(path, future.result), reading)
        else:
            self._add(path, partial(self._files.read, path))

    def _add(self, path: Path, read: Callable[[], Opened]) -> None:
        name = self._waiting.pop(0)
        self._workspace.notices.withdraw("reading")
        try:
            opened = read()
        except (InputError, BrokenProcessPool) as error:
            self._failures.append(str(error) if isinstance(error, InputError) else path.name)
            text = "\n".join((tr("Not every tab could be reopened."), *self._failures))
            self._workspace.notices.post("failures", Notice(text, warning=True))
        else:
            if opened.fingerprint and not self._workspace.at(path):
                document = document_for(opened.documents[0], path, opened.fingerprint)
                self._workspace.add(document, behind=True).warn(opened.warnings)
                self._in_front = (name,) if document is self._workspace.current else self._in_front
        finally:
            self._take_stock()
        self._put_on_trial(*self._in_front)

    def _take_stock(self) -> None:
        self._waiting = [name for name in self._waiting if not self._workspace.at(Path(name))]
        self._workspace.sort(lambda document: self._place(_name(document)))
        self._pause.start()

    def _offer(self, path: Path, text: str) -> None:
        answers = ((tr("Open It"), partial(self._files.open_all, [path])), (tr("Leave It Closed"), None))
        self._workspace.notices.post(path, Notice(text, answers, warning=True))

    def _may_open(self, name: str) -> bool:
        if is_trusted := name not in self._suspect:
            self._put_on_trial(name)
        return is_trusted

    def _put_on_trial(self, *names: str) -> None:
        self._settings.put_names("on_trial", names)

    def _place(self, name: str) -> int:
        return self.remembered.index(name) if name in self.remembered else len(self.remembered)

    def _tabs(self, front: AnyDocument | None) -> list[str]:
        """The name of the one in front, and then all names."""
        names = dict.fromkeys((*map(_name, self._workspace.documents), *self._waiting))
        return [_name(front) if front else self._front, *sorted(names, key=self._place)] if names else []

    def _remember(self) -> None:
        if self._following:
            self._settings.put_names("tabs", self._tabs(self._workspace.current))


def _name(document: AnyDocument) -> str:
    return str(document.path or document.key)


def _size(path: Path) -> int:
    with suppress(OSError, ValueError):
        return path.stat().st_size
    return 0
