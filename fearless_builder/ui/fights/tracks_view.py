"""A fighter's name and state, and rows of boxes that tick as the fight goes on."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from fearless_builder.core.standoff import Readout, Track
from fearless_builder.ui.widgets.forms import em
from fearless_builder.ui.widgets.labels import tooltip
from fearless_builder.ui.widgets.theme import problem_colour, side_colour

_GROUP = 5
_MOST_BOXES = 60
"""Of a longer track only the figure is shown."""


class TracksView(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._side = 0
        self._now = self._before = Readout("", "", ())

    @property
    def tracks(self) -> tuple[Track, ...]:
        return self._now.tracks

    def show_condition(self, side: int, now: Readout, before: Readout) -> None:
        """Boxes that were not marked `before` stand out."""
        self._side, self._now, self._before = side, now, before
        self.setAccessibleName(f"{now.name}: {now.status}")
        self.setAccessibleDescription("; ".join(f"{each.label} {each.figure}" for each in now.tracks))
        self.setToolTip(tooltip(now.name, now.status))
        self._fit()
        self.update()

    def indent(self, index: int) -> int:
        """The room to leave at the left of a track."""
        return 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_heading(painter)
            earlier = {index: track.marked for index, track in enumerate(self._before.tracks)}
            for index, (track, area) in enumerate(zip(self.tracks, self._areas(), strict=True)):
                self._paint_label(painter, track, area)
                self._paint_boxes(painter, track, earlier.get(index, track.marked), area)

    def _fit(self) -> None:
        self.setMinimumHeight(int(max((area.bottom() for area in self._areas()), default=0)))

    def _areas(self) -> Iterator[QRectF]:
        top = float(em(self, 2.5))
        for index, track in enumerate(self.tracks):
            left = self.indent(index)
            width = self.width() - left - 1
            rows = -(-_drawn_boxes(track) // self._boxes_a_row(width))
            area = QRectF(left, top, width, em(self, 1.1) + rows * (self._box() + 2))
            yield area
            top = area.bottom()

    def _box(self) -> int:
        return em(self, 0.6)

    def _boxes_a_row(self, width: float) -> int:
        return _GROUP * max(1, int(width // (self._box() * (_GROUP + 0.5))))

    def _paint_heading(self, painter: QPainter) -> None:
        line, bold = QRectF(0, 0, self.width(), em(self, 1.2)), QFont(self.font())
        bold.setBold(True)
        painter.setFont(bold)
        painter.setPen(side_colour(self._side))
        _write(painter, line, self._now.name)
        painter.setFont(self.font())
        painter.setPen(self.palette().windowText().color())
        _write(painter, line.translated(0, em(self, 1.1)), self._now.status)

    def _paint_label(self, painter: QPainter, track: Track, area: QRectF) -> None:
        line = QRectF(area.left(), area.top(), area.width(), em(self, 1.1))
        painter.setPen(self.palette().placeholderText().color())
        painter.drawText(line, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, track.figure)
        painter.setPen(self.palette().windowText().color())
        _write(painter, line.adjusted(0, 0, -self.fontMetrics().horizontalAdvance(track.figure + " "), 0), track.label)

    def _paint_boxes(self, painter: QPainter, track: Track, marked_before: int, area: QRectF) -> None:
        palette, side, a_row = self.palette(), self._box(), self._boxes_a_row(area.width())
        for index in range(_drawn_boxes(track)):
            row, column = divmod(index, a_row)
            across, down = side * column + side // 2 * (column // _GROUP), em(self, 1.1) + row * (side + 2)
            box = QRectF(0.5, -0.5, side, side).translated(area.topLeft() + QPointF(across, down))
            fresh = marked_before <= index < track.marked
            painter.setPen(palette.placeholderText().color())
            painter.setBrush(problem_colour() if fresh else palette.base().color())
            painter.drawRect(box)
            if index < track.marked:
                painter.setPen(QPen(palette.base().color() if fresh else palette.text().color(), 1.4))
                painter.drawLine(box.topLeft(), box.bottomRight())
                painter.drawLine(box.topRight(), box.bottomLeft())


def _write(painter: QPainter, area: QRectF, text: str) -> None:
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


def _drawn_boxes(track: Track) -> int:
    return track.boxes if track.boxes <= _MOST_BOXES else 0
