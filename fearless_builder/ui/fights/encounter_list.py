"""A party's encounters, each with its verdict on the party as it stands now."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.encounters import Verdict, reservation
from fearless_builder.core.words import sentences, tr
from fearless_builder.core.workers import Workers
from fearless_builder.games.table import GAMES
from fearless_builder.ui.fights.simulation import Run, Simulation
from fearless_builder.ui.widgets.labels import tooltip

ENOUGH_RUNS = 100
"""With fewer, a verdict would flicker."""
_MOST_ROWS = 4
_REMEMBERED = 500
_STAGE = 50


def stage_of(run: Run | None) -> object:
    """While fights are under way it changes only now and then. Wording a large verdict takes as long as a fight."""
    return run and (run, run.failure, run.tally.runs - run.tally.runs % _STAGE * (run.tally.runs < run.runs_sent))


class EncounterList(QTreeWidget):
    """The encounter in view is fought by its panel, and goes first. Only the others are fought here."""

    chosen = Signal(int)

    def __init__(self, workers: Workers) -> None:
        super().__init__()
        self.setAccessibleName(tr("Encounters"))
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setAllColumnsShowFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.simulation = Simulation(self, workers)
        self._items: list[QTreeWidgetItem] = []
        self._contests: Sequence[Contest] = ()
        self._runs: dict[Contest, Run] = {}
        """The furthest that each contest has been fought, here or by the panel."""
        self._shown: list[Run | None] = []
        self._waiting = False
        self._worded: object = None
        self.currentItemChanged.connect(lambda item: self.chosen.emit(self.indexOfTopLevelItem(item)))
        self.simulation.progressed.connect(self._show_verdicts)

    def show_encounters(self, titles: Sequence[str], contests: Sequence[Contest], current: int) -> None:
        with QSignalBlocker(self):
            if len(titles) != len(self._items):
                self.clear()
                self._items = [QTreeWidgetItem(self, ["", ""]) for _ in titles]
            for item, title in zip(self._items, titles, strict=True):
                item.setText(0, title)
                item.setToolTip(0, tooltip(title))
                item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            if titles:
                self.setFixedHeight(self.sizeHintForRow(0) * min(len(titles), _MOST_ROWS) + 2 * self.frameWidth())
                self.setCurrentItem(self._items[current])
        self.setVisible(len(titles) > 1)  # Or the first change to an encounter would move all below it.
        self._worded = None
        if contests != self._contests or self.simulation.paused:
            self._contests, self._waiting = contests, True
            self._runs = dict(list(self._runs.items())[-_REMEMBERED:])
            self._shown = [self._runs.get(each) for each in contests]
            self.simulation.start([], 0)

    def hear(self, run: Run | None, target: int, *, finished: bool) -> None:
        """Of how far the panel has got. Once it has finished, the other encounters get up to `target` fights."""
        if run and self._note(run):
            self._show_verdicts()
        if finished and self._waiting:
            self._waiting = False
            known = zip(self._contests, self._shown, strict=True)
            unsettled = (each for each, run in known if all(each.sides) and not (run and run.tally.runs >= target))
            self.simulation.start(list(dict.fromkeys(unsettled)), target)

    def _note(self, run: Run) -> bool:
        """Whether it is the best that is known of a listed encounter."""
        for at, (contest, known) in enumerate(zip(self._contests, self._shown, strict=True)):
            if known is not run and not (known and known.tally.runs > run.tally.runs) and contest == run.contest:
                self._shown[at] = self._runs[contest] = run
        return run in self._shown

    def _show_verdicts(self) -> None:
        for run in self.simulation.runs:
            if run not in self._shown:
                self._note(run)
        if (now := (self.simulation.target, *map(stage_of, self._shown))) == self._worded:
            return
        self._worded = now
        for item, contest, shown in zip(self._items, self._contests, self._shown, strict=True):
            label, reason = self._in_words(contest, shown)
            item.setText(1, label)
            item.setToolTip(1, tooltip(reason))

    def _in_words(self, contest: Contest, run: Run | None) -> tuple[str, str]:
        if not all(contest.sides):
            return "–", tr("A fight needs two sides, each with at least one fighter.")
        if run and run.failure:
            return "–", run.failure
        if not run or run.tally.runs < min(ENOUGH_RUNS, self.simulation.target or ENOUGH_RUNS):
            return "…", ""
        fights = GAMES[contest.game].fights
        verdict = Verdict.of(fights, run.tally, 0)
        if but := reservation(fights, contest, 0):
            whole = tr("{danger}, {reservation}.", danger=verdict.label, reservation=but)
            return tr("{danger} (not all counted)", danger=verdict.label), sentences(whole, verdict.reason(fights))
        return verdict.label, verdict.reason(fights)
