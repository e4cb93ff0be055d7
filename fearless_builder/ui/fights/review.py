"""A played fight in hindsight: the chance of winning over its course, and the choices that cost the most."""

from collections.abc import Sequence
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from fearless_builder.core.fight.replays import Choice, Outcome, Question
from fearless_builder.core.words import percent, tr
from fearless_builder.core.workers import Workers
from fearless_builder.games.coach import Hindsight, Moment, effort_for, look_back
from fearless_builder.ui.background import BackgroundWork
from fearless_builder.ui.fights.charts import faint, write
from fearless_builder.ui.fights.coach import chance_in_words
from fearless_builder.ui.fights.footnotes import side_names
from fearless_builder.ui.widgets.entry_list import EntryList, Row
from fearless_builder.ui.widgets.forms import apply_look, em, load_form
from fearless_builder.ui.widgets.theme import side_colour

_COSTLIEST = 3
_UNSURE = 0.025
"""Only the result reaches the chart's edge, since a few hundred fights make nothing certain."""


@dataclass(frozen=True)
class Decided:
    """A choice that a person made."""

    moment: Moment
    round: int
    question: Question
    choice: Choice
    advice: Choice | None
    """None where the coach had not yet spoken."""


class CourseChart(QWidget):
    """One line: the chance after each choice, and then the result. The costliest choices are numbered on it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.chances: Sequence[float] = ()
        """They may stop short of the end, while the rest is worked out."""
        self.marked: Sequence[int] = ()
        self._rounds: Sequence[int] = ()
        self._side = 0
        apply_look(self, "small")

    def show_course(self, side: int, rounds: Sequence[int], chances: Sequence[float], marked: Sequence[int]) -> None:
        """`rounds` has that of each choice."""
        self._side, self._rounds, self.chances, self.marked = side, rounds, chances, marked
        self.setAccessibleDescription(", ".join(map(chance_in_words, chances[: len(rounds)])))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 10), em(self, 6))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, colour, radius = self.palette(), side_colour(self._side), em(self, 0.55)
        chances = [min(max(each, _UNSURE), 1 - _UNSURE) for each in self.chances[: len(self._rounds)]]
        line = [self._point(*each) for each in enumerate((*chances, *self.chances[len(chances) :]))]
        with QPainter(self) as painter:
            self._paint_axes(painter)
            if not line:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 30))
            painter.drawPolygon(QPolygonF([*line, self._point(len(line) - 1, 0), self._point(0, 0)]))
            painter.setPen(QPen(colour, 2.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(QPolygonF(line))
            painter.setBrush(palette.base())
            painter.setPen(palette.text().color())
            for number, at in reversed(list(enumerate(self.marked, 1))):
                box = QRectF(line[at].x() - radius, line[at].y() - radius, 2 * radius, 2 * radius)
                painter.drawEllipse(box)
                write(painter, box, str(number), Qt.AlignmentFlag.AlignHCenter)

    def _paint_axes(self, painter: QPainter) -> None:
        muted, height, free_from = self.palette().placeholderText().color(), em(self), 0.0
        for share in (0, 0.5, 1):
            start = self._point(0, share)
            painter.setPen(faint(self))
            painter.drawLine(start, self._point(len(self._rounds), share))
            painter.setPen(muted)
            box = QRectF(0, start.y() - height / 2, start.x() - em(self, 0.7), height)
            write(painter, box, percent(share), Qt.AlignmentFlag.AlignRight)
        for number in filter(None, dict.fromkeys(self._rounds)):
            foot = self._point(self._rounds.index(number), 0)
            text = str(number) if free_from else tr("Round {number}", number=number)
            box = QRectF(0, foot.y() + em(self, 0.55), self.fontMetrics().horizontalAdvance(text) + 1, height)
            box.moveRight(max(foot.x() + self.fontMetrics().horizontalAdvance(str(number)) / 2, box.width()))
            if box.left() >= free_from:
                painter.drawLine(foot, foot + QPointF(0, em(self, 0.3)))
                write(painter, box, text)
                free_from = box.right() + em(self, 0.6)

    def _point(self, index: int, share: float) -> QPointF:
        left = self.fontMetrics().horizontalAdvance(percent(1)) + em(self, 0.8)
        plot = QRectF(self.rect()).adjusted(left, em(self, 0.7), -em(self, 0.6), -em(self, 1.7))
        across = index / max(len(self._rounds), 1)
        return QPointF(plot.left() + plot.width() * across, plot.bottom() - plot.height() * share)


class ReviewPanel(QWidget):
    title: QLabel
    chart: CourseChart
    costly: EntryList
    note: QLabel
    method: QLabel
    take_back_button: QPushButton

    chosen = Signal(int)
    """The player wants to make the choice of this number again."""

    def __init__(self, workers: Workers) -> None:
        super().__init__()
        load_form("fights/review", self, EntryList, CourseChart)
        self._workers, self._background = workers, BackgroundWork(self, workers)
        self._decided: Sequence[Decided] = ()
        self._winner: int | None = None
        self._known: dict[tuple[Moment, Choice], Hindsight] = {}
        """Kept while the fight is played again from one of its choices."""
        self._seen: list[Hindsight | None] = []
        self._unsent: list[int] = []
        self.costly.choose_on_one_click()
        self.costly.show_in_full()
        self.costly.chosen.connect(lambda row: self.chosen.emit(self.chart.marked[row]))

    @property
    def busy(self) -> bool:
        return self._background.under_way > 0

    def look_back(self, decided: Sequence[Decided], outcome: Outcome) -> None:
        self.stop()
        self._decided, self._winner = tuple(decided), outcome.winner
        self._seen = [self._known.get((each.moment, each.choice)) for each in decided]
        self._unsent = [at for at, seen in enumerate(self._seen) if not seen]
        self._send()
        self._show()

    def stop(self) -> None:
        self._background.abandon()

    def _send(self) -> None:
        while self._unsent and self._background.under_way <= self._workers.count:
            each = self._decided[at := self._unsent.pop(0)]
            job = each.moment, each.choice, each.advice, effort_for(each.moment.contest)
            self._background.send(partial(self._collect, at), look_back, *job)

    def _collect(self, at: int, future: Future[Hindsight]) -> None:
        try:
            self._seen[at] = self._known[self._decided[at].moment, self._decided[at].choice] = future.result()
        except BrokenProcessPool:
            self.stop()
        else:
            self._send()
        self._show()

    def _show(self) -> None:
        moment, whole = self._decided[0].moment, all(self._seen)
        side, seen = (
            min(moment.people),
            list(filter(None, self._seen if whole else self._seen[: self._seen.index(None)])),
        )
        costly = sorted((at for at, each in enumerate(seen) if whole and each.cost), key=lambda at: -seen[at].cost)
        marked, chances = costly[:_COSTLIEST], [each.course for each in seen] + [self._winner == side] * whole
        self.chart.show_course(side, [each.round for each in self._decided], chances, marked)
        self.title.setText(tr("Chance to win: {name}", name=side_names(moment.contest)[side]))
        if whole:
            self.costly.placeholder = tr("No choice was clearly worse than the coach’s.")
        elif self.busy:
            self.costly.placeholder = tr("The coach is looking back…")
        else:
            self.costly.placeholder = tr("The coach was stopped. Take back a choice and make it again to go on.")
        self.costly.show_rows([_row(number, self._decided[at], seen[at]) for number, at in enumerate(marked, 1)], 0)
        self.costly.viewport().update()
        runs = effort_for(moment.contest).hindsight
        self.method.setText(tr("Each chance is from {runs} fights that the tactics played on from there.", runs=runs))
        self.note.setText(tr("Choose one to play on from there, with the same dice.") if marked else " ")


def _row(number: int, decided: Decided, seen: Hindsight) -> Row:
    options, (best, own) = decided.question.options, map(chance_in_words, seen.chances)
    when = tr("Round {number}", number=decided.round) if decided.round else tr("The start")
    if len(decided.moment.people) > 1:
        when = f"{when} · {side_names(decided.moment.contest)[decided.question.side]}"
    if seen.advice.option == decided.choice.option:
        better = tr("Better at another place")
    else:
        better = tr("Better: {choice}", choice=options[seen.advice.option].label)
    return Row(((f"{number} · {options[decided.choice.option].label}", own), (better, best), (when, "")))
