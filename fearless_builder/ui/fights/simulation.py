"""Many fights in worker processes, with figures that sharpen as the runs come in."""

from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from functools import cached_property, partial
from math import inf
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.tally import Tally
from fearless_builder.core.problems import InputError
from fearless_builder.core.studies.study import Fought, Ledger, Study, StudyRun, Trial
from fearless_builder.core.words import tr
from fearless_builder.core.workers import Workers
from fearless_builder.games.running import chunk_size, packed, run_batch
from fearless_builder.ui.background import STOPPED, BackgroundWork

T = TypeVar("T")

SEED = 1
"""Always the same, so that the same question gets the same answer, and an edit is compared on like dice."""
BATTLES = 2000
"""The fights behind the odds of two groups: enough for ±2 points."""
_REMEMBERED = 100
_LEDGERS: WeakValueDictionary[tuple[Workers, Contest], Ledger] = WeakValueDictionary()
"""The views of a window share their fights of a contest, for as long as one of them remembers it."""
_HEAD_START = 0.03
"""The share of its fights that a run gets before any study of it."""
_BATCH = 100
"""At most, so that the first figure comes soon and a new question soon has room."""
_LOOK_AGAIN_MS = 20


@dataclass(eq=False)
class Run:
    """The fights of one contest so far, and the studies of it."""

    contest: Contest
    tally: Tally = field(default_factory=Tally)
    target: int = 0
    failure: str | None = None
    studies: dict[Hashable, StudyRun[Any]] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)

    @cached_property
    def packed(self) -> bytes:
        return packed(self.contest)

    @property
    def batch_size(self) -> int:
        return min(chunk_size(self.contest), _BATCH)

    @property
    def runs_sent(self) -> int:
        return self.ledger.lacking(Trial((), range(self.target))).start

    def next_batch(self) -> list[Trial]:
        return self.ledger.claim([Trial((), range(self.target))], self.batch_size)

    def catch_up(self) -> None:
        self.tally = self.ledger.tallied(self.tally, self.target)
        for study_run in self.studies.values():
            study_run.catch_up()

    def study(self, key: Hashable, study: Callable[[], Study[T]]) -> StudyRun[T]:
        """A study of it, as far as that has got."""
        if key not in self.studies:
            self.studies[key] = StudyRun(study(), self.ledger)
        return self.studies[key]


class Simulation(QObject):
    """Works on several contests by turns. Recent ones are remembered, so going back to one is instant."""

    progressed = Signal()

    def __init__(self, parent: QObject, workers: Workers) -> None:
        super().__init__(parent)
        self.workers, self._background = workers, BackgroundWork(self, workers)
        self._known: dict[Contest, Run] = {}
        self.runs: list[Run] = []
        self.target = 0
        self.paused = False
        self._held_at = inf
        self._urgent: Sequence[StudyRun[object]] = ()
        self._later: Sequence[StudyRun[object]] = ()
        self._under_way: list[tuple[Ledger, list[Trial]]] = []
        self.destroyed.connect(partial(_give_back, self._under_way))
        self._waiting_for_others = QTimer(self, singleShot=True, interval=_LOOK_AGAIN_MS)
        self._waiting_for_others.timeout.connect(self._go_on)

    @property
    def busy(self) -> bool:
        """Whether fights or studies are left to do."""
        return not self.finished or self._studying

    @property
    def _studying(self) -> bool:
        return not (all(each.finished for each in (*self._urgent, *self._later)) or self.runs[0].failure)

    @property
    def finished(self) -> bool:
        return all(run.failure or run.tally.runs >= self.target for run in self.runs)

    def start(self, contests: Sequence[Contest], target: int) -> None:
        for contest in contests:
            known = self._known.pop(contest, None)
            if not known or known.failure:
                known = Run(contest, ledger=_LEDGERS.setdefault((self.workers, contest), Ledger()))
            self._known[contest], known.target = known, target
            known.ledger.targets.add(target)
        self.runs, self.target = [self._known[contest] for contest in contests], target
        self._urgent = self._later = ()
        while len(self._known) > _REMEMBERED + len(self.runs):
            del self._known[next(iter(self._known))]
        self.resume()

    def study(self, urgent: Sequence[StudyRun[object]], later: Sequence[StudyRun[object]]) -> None:
        """Works on these studies of the first run, in this order. The urgent go before most of its fights."""
        self._urgent, self._later = urgent, later
        self._send()

    def pursue(self, contest: Contest, study: Study[T]) -> StudyRun[T]:
        """Works on this one study, in the place of all else. It is not remembered."""
        self.runs, self.target, self.paused = [Run(contest)], 0, False
        study_run = self.runs[0].study(None, lambda: study)
        self.study([study_run], ())
        return study_run

    def hold_at(self, runs: float) -> None:
        """Each contest waits once it has about so many fights, which leaves the workers to what is more urgent."""
        self._held_at = runs
        self._send()

    def pause(self) -> None:
        self.paused = True
        self.progressed.emit()

    def resume(self) -> None:
        self.paused = False
        self._go_on()

    def stop(self) -> None:
        self.paused = True
        self._waiting_for_others.stop()
        self._background.abandon()
        _give_back(self._under_way)

    def _go_on(self) -> None:
        for run in self.runs:
            run.catch_up()
        self._send()
        self.progressed.emit()

    def _send(self) -> None:
        """Each worker has its next batch waiting, but only an idle one gets what would hold up an urgent study."""
        urgent = not all(study_run.finished for study_run in self._urgent)
        while not self.paused and len(self._under_way) < 2 * self.workers.count:
            if self._send_fights(self.target * _HEAD_START) or self._send_studies(self._urgent):
                continue
            if urgent and len(self._under_way) >= self.workers.count:
                break
            if not (self._send_fights(self.target) or self._send_studies(self._later)):
                break
        if not (self.paused or self._under_way) and self._needs_fights:
            self._waiting_for_others.start()

    @property
    def _needs_fights(self) -> bool:
        wanted = min(self.target, self._held_at)
        return self._studying or any(not run.failure and run.tally.runs < wanted for run in self.runs)

    def _send_fights(self, up_to: float) -> bool:
        sent = {run: run.runs_sent for run in self.runs if not run.failure}
        run = min(sent, key=sent.__getitem__, default=None)
        return bool(run and sent[run] < min(up_to, self._held_at) and self._send_batch(run, run.next_batch()))

    def _send_studies(self, studies: Sequence[StudyRun[object]]) -> bool:
        return any(
            self._send_batch(run, study_run.next_batch(run.batch_size))
            for run in self.runs[:1]
            for study_run in studies
            if not run.failure
        )

    def _send_batch(self, run: Run, batch: list[Trial]) -> bool:
        if batch:
            self._under_way.append((run.ledger, batch))
            self._background.send(partial(self._collect, run, batch), run_batch, run.packed, SEED, batch)
        return bool(batch)

    def _collect(self, run: Run, batch: list[Trial], future: Future[list[Fought]]) -> None:
        self._under_way.remove((run.ledger, batch))
        run.ledger.give_back(batch)
        try:
            run.ledger.note(future.result())
        except InputError as error:
            run.failure = str(error)
        except BrokenProcessPool:
            run.failure = tr(STOPPED)
        except Exception:
            run.failure = tr("The fights could not be run, because of a fault in the app.")
            raise
        finally:
            if run in self.runs:
                self._go_on()
            else:
                self._send()


def _give_back(under_way: list[tuple[Ledger, list[Trial]]]) -> None:
    """So that no other view waits for fights that will never come."""
    while under_way:
        ledger, batch = under_way.pop()
        ledger.give_back(batch)
