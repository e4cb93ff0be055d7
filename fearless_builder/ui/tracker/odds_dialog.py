"""Odds from here: who is likely to win, with the wounds and ammunition as they stand."""

from math import ceil

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QLabel, QPushButton, QWidget

from fearless_builder.core.tracking.game import AnyTrackedGame
from fearless_builder.core.words import percent, sentences, tr, trn
from fearless_builder.core.workers import Workers
from fearless_builder.ui.fights.charts import faint, paint_bar
from fearless_builder.ui.fights.footnotes import cautions
from fearless_builder.ui.fights.influence_list import SimplifiedLink
from fearless_builder.ui.fights.simulation import Simulation
from fearless_builder.ui.tracker.pieces import Align, Pen
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.labels import brief
from fearless_builder.ui.widgets.theme import side_colour

FIGHTS = 2000
_ROW = 3


class Chances(QWidget):
    """A line for each team: its chance, its name and a bar."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: list[tuple[int, str, float | None]] = []

    def show_rows(self, rows: list[tuple[int, str, float | None]]) -> None:
        self.rows = rows
        said = (tr("{name} wins {share}", name=name, share=percent(share or 0)) for _, name, share in rows)
        self.setAccessibleDescription("; ".join(said))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 28), em(self, _ROW) * len(self.rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        height, left = em(self, _ROW), em(self, 7)
        with QPainter(self) as painter:
            pen = Pen(painter, self.palette(), self.font())
            for at, (side, name, share) in enumerate(self.rows):
                figure, colour = QRectF(0, at * height, left - em(self, 0.7), height), side_colour(side)
                text = "…" if share is None else percent(share)
                pen.write(figure, text, colour, size=3, bold=True, align=Align.AlignRight)
                line = QRectF(left, at * height + em(self, 0.35), self.width() - left, em(self, 1.4))
                pen.write(line, tr("{name} wins", name=brief(name)), self.palette().text().color(), size=1.3, bold=True)
                bar = QRectF(left, line.bottom() + em(self, 0.1), line.width(), em(self, 0.55))
                paint_bar(painter, bar, faint(self), (share or 0, colour))


class OddsDialog(QDialog):
    chances: Chances
    progress: QLabel
    caveat: QLabel
    footnote: QLabel
    close_button: QPushButton

    def __init__(self, parent: QWidget, workers: Workers, game: AnyTrackedGame) -> None:
        super().__init__(parent)
        load_form("tracker/odds_dialog", self, Chances, SimplifiedLink)
        self._sides, contest = game.sides_left, game.contest_from_here()
        self.caveat.setText(game.odds_assume(contest))
        self.footnote.setText(cautions(contest))
        self.close_button.clicked.connect(self.accept)
        self.close_button.setFocus()
        self.simulation = Simulation(self, workers)
        self.simulation.progressed.connect(self._show_run)
        self.finished.connect(self.simulation.stop)
        self.simulation.start([contest], FIGHTS)

    def _show_run(self) -> None:
        (run,) = self.simulation.runs
        tally = run.tally
        shares = [count / tally.runs for count in tally.wins] if tally.runs else [None] * len(self._sides)
        self.chances.show_rows([] if run.failure else list(zip(self._sides, run.contest.names, shares, strict=True)))
        if run.failure or not tally.runs:
            self.progress.setText(run.failure or tr("The fights are starting."))
            return
        drawn = tr("The chance of a draw is {share}.", share=percent(tally.draws / tally.runs)) if tally.draws else ""
        luck = trn(
            "After {fights:,} fights, the margin from luck alone is {n} point.",
            "After {fights:,} fights, the margin from luck alone is {n} points.",
            ceil(100 * tally.margin),
            fights=tally.runs,
        )
        self.progress.setText(sentences(drawn, luck))
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))  # Qt grows none by itself.
