"""Work done in another process, so that typing never waits for it."""

import contextlib
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from fearless_builder.core.problems import InputError
from fearless_builder.core.words import marked, tr
from fearless_builder.core.workers import Workers

J = TypeVar("J")
T = TypeVar("T")

STOPPED = marked("The process that does this work was stopped. The next change starts it again.")


class BackgroundWork(QObject):
    """Brings finished futures from the pool's thread to the window's."""

    _finished = Signal(object)

    def __init__(self, parent: QObject, workers: Workers) -> None:
        super().__init__(parent)
        self._workers = workers
        self._receivers: dict[Future[Any], Callable[[Future[Any]], None]] = {}
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def under_way(self) -> int:
        return len(self._receivers)

    def send(self, receive: Callable[[Future[T]], None], work: Callable[..., T], *arguments: object) -> None:
        self.watch(receive, self._workers.submit(work, *arguments))

    def watch(self, receive: Callable[[Future[T]], None], future: Future[T]) -> None:
        self._receivers[future] = receive
        future.add_done_callback(self._announce)

    def abandon(self) -> None:
        self._receivers.clear()

    def _announce(self, future: Future[T]) -> None:
        with contextlib.suppress(RuntimeError):  # The dialog that asked for it has gone.
            self._finished.emit(future)

    def _deliver(self, future: Future[object]) -> None:
        if receive := self._receivers.pop(future, None):
            receive(future)


class LatestWork(QObject, Generic[J]):
    """Does the latest job that it was given, and skips those that were overtaken while it was busy."""

    done = Signal(object, object)
    """The job and its result."""
    failed = Signal(str)

    def __init__(self, parent: QObject, workers: Workers, work: Callable[[J], object]) -> None:
        super().__init__(parent)
        self._background, self._work = BackgroundWork(self, workers), work
        self._waiting: J | None = None

    @property
    def busy(self) -> bool:
        return self._background.under_way > 0

    def request(self, job: J | None) -> None:
        """None drops the job that waits."""
        self._waiting = job
        if not self.busy:
            self._start()

    def stop(self) -> None:
        self._waiting = None
        self._background.abandon()

    def _start(self) -> None:
        job, self._waiting = self._waiting, None
        if job:
            self._background.send(lambda future: self._collect(job, future), self._work, job)

    def _collect(self, job: J, future: Future[object]) -> None:
        self._start()
        try:
            self.done.emit(job, future.result())
        except InputError as error:
            self.failed.emit(str(error))
        except BrokenProcessPool:
            self.failed.emit(tr(STOPPED))
