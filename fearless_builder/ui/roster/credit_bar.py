"""The team's cost against its limit, one segment a character."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from fearless_builder.ui.widgets.forms import apply_look, em
from fearless_builder.ui.widgets.theme import mixed, problem_colour


class CreditBar(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.text = ""
        self._costs: Sequence[int] = ()
        self._limit: int | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        apply_look(self, "heading")

    def show_costs(self, costs: Sequence[int], limit: int | None) -> None:
        if self.text and (costs, limit) == (self._costs, self._limit):
            return
        self._costs, self._limit = costs, limit
        spent = sum(costs)
        if limit is None:
            self.text = f"{spent} Cr, no limit"
        else:
            self.text = f"{spent} of {limit} Cr · {abs(limit - spent)} {'over' if spent > limit else 'left'}"
        self.setAccessibleDescription(self.text)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, 10), em(self, 1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, spent = self.palette(), sum(self._costs)
        over = self._limit is not None and spent > self._limit
        area, base = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), palette.base().color()
        outline = QPainterPath()
        outline.addRoundedRect(area, em(self, 0.35), em(self, 0.35))
        scale = area.width() / max(spent, self._limit or 0, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, base)
            painter.setClipPath(outline)
            tint, left = problem_colour() if over else palette.accent().color(), area.left()
            for index, cost in enumerate(self._costs):
                shade = mixed(base, tint, 0.2 if index % 2 else 0.32)
                painter.fillRect(QRectF(left, area.top(), cost * scale, area.height()), shade)
                left += cost * scale
            painter.setClipping(False)
            painter.setPen(problem_colour() if over else mixed(base, tint, 0.45))
            painter.drawPath(outline)
            painter.setPen(palette.text().color())
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.text)
