"""How dangerous an encounter is, with a foe more or fewer, and for each of the party."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QCheckBox, QLabel, QVBoxLayout, QWidget

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.encounters import (
    OUR_OWN,
    Danger,
    Variation,
    Verdict,
    death_heading,
    down_note,
    fates,
    reservation,
    thresholds,
    variations,
)
from fearless_builder.core.words import (
    sentences,
    tr,
    trn,
)
from fearless_builder.core.workers import Workers
from fearless_builder.games.table import GAMES
from fearless_builder.ui.fights.encounter_list import ENOUGH_RUNS, stage_of
from fearless_builder.ui.fights.encounter_picker import Member
from fearless_builder.ui.fights.footnotes import left_out_note
from fearless_builder.ui.fights.simulation import Run, Simulation
from fearless_builder.ui.widgets.containers import Rows
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.labels import ElidedLabel, brief, shortened, show_text, tooltip
from fearless_builder.ui.widgets.theme import legal_colour, problem_colour

_VARIATION_RUNS = 1000


class FateRow(QWidget):
    present: QCheckBox
    name: ElidedLabel
    down: QLabel
    dies: QLabel

    def __init__(self) -> None:
        super().__init__()
        load_form("fights/fate_row", self, ElidedLabel)


class VerdictView(QWidget):
    called = Signal(str, bool)
    """A character's identity, and whether they are to fight."""

    answer: QWidget
    danger: QLabel
    reservation: QLabel
    reason: QLabel
    left_out: QLabel
    others: QLabel
    down_head: QLabel
    dies_head: QLabel
    rows_layout: QVBoxLayout
    note: QLabel

    def __init__(self, workers: Workers) -> None:
        super().__init__()
        self._danger: Danger | None = None
        load_form("fights/verdict", self)
        self.simulation = Simulation(self, workers)
        """Of the variations. They begin once the encounter has a verdict, and sharpen once that is final."""
        self.rows = Rows(self.rows_layout, self._new_row)
        self._variations: list[Variation] = []
        self._roll_call: Sequence[Member] = ()
        self._worded: object = None
        self.simulation.progressed.connect(self._show_others)

    def show_party(self, contest: Contest, roll_call: Sequence[Member]) -> None:
        """The party is the first side. With a roll call, its characters can be ticked."""
        fights, self._worded = GAMES[contest.game].fights, None
        self.dies_head.setText(death_heading(fights))
        left_out = down_note(fights, contest.sides[0]), left_out_note(contest.game, contest.sides)
        show_text(self.left_out, sentences(*left_out))
        self._roll_call = roll_call or [Member(each.identity, each.title) for each in contest.sides[0]]
        self.rows.resize(len(self._roll_call))
        for row, (_, title, present) in zip(self.rows, self._roll_call, strict=True):
            self._size_columns(row.down, row.dies)
            row.name.setText(title)
            row.name.setEnabled(present)
            row.present.setAccessibleName(title)
            row.present.setChecked(present)
            row.present.setVisible(len(roll_call) > 1 or not present)
        self._size_columns(self.down_head, self.dies_head)
        self.note.setText(sentences(tr(fights.dying), tr(OUR_OWN)))
        for label in (self.danger, self.note):
            label.setToolTip(tooltip(thresholds(fights)))

    def vary(self, contest: Contest | None, runs: int) -> None:
        self._variations = variations(GAMES[contest.game].fights, contest, 0) if contest else []
        self.simulation.start([each.contest for each in self._variations], min(runs, _VARIATION_RUNS))

    def show_run(self, run: Run | None, *, finished: bool = False) -> None:
        """None where nobody can fight. Until a run has figures, the last ones stay up, greyed."""
        if (now := (stage_of(run), finished)) == self._worded:
            return
        self._worded = now
        self.answer.setVisible(bool(run and not run.failure))
        ready = bool(run and run.tally.runs >= (1 if finished else ENOUGH_RUNS))
        self.answer.setEnabled(ready)
        self.simulation.hold_at(inf if finished else ENOUGH_RUNS if ready else 0)
        if run and ready:
            fights = GAMES[run.contest.game].fights
            verdict, rounds = Verdict.of(fights, run.tally, 0), round(run.tally.mean_rounds)
            self.danger.setText(verdict.label)
            show_text(self.reservation, shortened(reservation(fights, run.contest, 0), 90))
            length = trn("It takes about {n} round.", "It takes about {n} rounds.", rounds)
            self.reason.setText(sentences(verdict.reason(fights), length))
            self._danger = verdict.danger
            self._colour_danger()
        elif not self.danger.text():
            self.danger.setText("…")
        self._show_fates(run if ready else None)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._danger:
            self._colour_danger()
        super().changeEvent(event)

    def _show_fates(self, run: Run | None) -> None:
        fought = iter(fates(GAMES[run.contest.game].fights, run.contest, run.tally) if run else ())
        for row, member in zip(self.rows, self._roll_call, strict=True):
            down, dies = next(fought) if run and member.present else ("", "")
            row.down.setText(down)
            row.dies.setText(dies)

    def _show_others(self) -> None:
        lines = []
        for variation, run in zip(self._variations, self.simulation.runs, strict=False):
            fights, ready = GAMES[run.contest.game].fights, run.tally.runs >= min(ENOUGH_RUNS, self.simulation.target)
            verdict = Verdict.of(fights, run.tally, 0) if ready else None
            lines.append(replace(variation, foe=brief(variation.foe)).in_words(fights, verdict))
        self.others.setText("\n".join(lines))

    def _colour_danger(self) -> None:
        colour = {Danger.EASY: legal_colour(), Danger.DEADLY: problem_colour()}.get(self._danger or Danger.FAIR)
        sheet = f":enabled {{ color: {colour.name()} }}" if colour else ""  # untranslated
        if sheet != self.danger.styleSheet():
            for label in (self.danger, self.reservation):
                label.setStyleSheet(sheet)

    def _size_columns(self, down: QLabel, dies: QLabel) -> None:
        down.setMinimumWidth(self.down_head.sizeHint().width())
        dies.setMinimumWidth(max(self.dies_head.sizeHint().width(), em(self, 3)))

    def _new_row(self, index: int) -> FateRow:
        row = FateRow()
        row.present.clicked.connect(lambda present: self.called.emit(self._roll_call[index].identity, present))
        return row
