"""A fighter's wounds, items and rolls, marked by mouse or keyboard."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFont,
    QFontMetricsF,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from fearless_builder.core.tracking.game import AnyFighter
from fearless_builder.core.values import Value
from fearless_builder.ui.tracker.card_plan import AnyPlan
from fearless_builder.ui.tracker.pieces import Control, Pen, Piece
from fearless_builder.ui.widgets.estimate_mark import in_words
from fearless_builder.ui.widgets.focus import draw_ring
from fearless_builder.ui.widgets.forms import em
from fearless_builder.ui.widgets.labels import tooltip

LEAST_LINE = 1.12
"""The least height of one of the sheet's lines, in lines of text."""
_Key = Qt.Key


def least_width(widget: QWidget, plan: AnyPlan) -> int:
    return widget.fontMetrics().horizontalAdvance("0" * plan.least_width)


class Sheet(QWidget):
    marked = Signal(object, int)
    """A `Control`, and how many of its boxes are to be marked."""
    hit_wanted = Signal()

    fighter: AnyFighter
    plan: AnyPlan
    _before: Value

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._planned: tuple[object, list[Piece]] = (None, [])
        self._cursor, self._by_keyboard = "", False
        self.setMouseTracking(True)

    def show_fighter(self, fighter: AnyFighter, before: Value, plan: AnyPlan) -> None:
        """The boxes that were not marked `before` stand out."""
        self.fighter, self._before, self.plan = fighter, before, plan
        self.setAccessibleName(fighter.name)
        self.setAccessibleDescription("; ".join(control.name for control in self.controls))
        self.update()

    @property
    def pieces(self) -> list[Piece]:
        wanted = (self.fighter, self._before, self.plan, self.size(), self.font())
        if self._planned[0] != wanted:
            plan = self.plan(self.fighter, self._before, QRectF(self.rect()), QFontMetricsF(self._type()).height())
            self._planned = (wanted, list(plan.pieces()))
        return self._planned[1]

    @property
    def controls(self) -> list[Control]:
        """Those that the arrow keys reach."""
        return [piece for piece in self.pieces if isinstance(piece, Control) and piece.by_keyboard]

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            piece = self._piece_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip(in_words(piece.tip)) if piece and piece.tip else "", self)
            return True
        if event.type() == QEvent.Type.FocusIn:
            self._by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.fighter.is_fighting else 0.4)
            pen = Pen(painter, self.palette(), self._type())
            for piece in self.pieces:
                piece.paint(pen)
            if self.hasFocus() and self._by_keyboard:
                painter.setOpacity(1)
                draw_ring(painter, self._at_cursor().area.toRect().adjusted(-1, -1, 1, 1) & self.rect(), self.palette())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        clickable = isinstance(self._piece_at(event.position()), Control)
        self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._by_keyboard = False
        if isinstance(control := self._piece_at(event.position()), Control):
            self._cursor = control.boxes.path
            if event.button() == Qt.MouseButton.LeftButton:
                self.marked.emit(control, control.after_click(event.position()))
            elif event.button() == Qt.MouseButton.RightButton:
                self.marked.emit(control, control.marked - 1)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        control, controls = self._at_cursor(), self.controls
        match event.key():
            case _Key.Key_Space:
                self.marked.emit(control, control.after_space())
            case _Key.Key_Plus:
                self.marked.emit(control, control.marked + 1)
            case _Key.Key_Backspace | _Key.Key_Delete | _Key.Key_Minus:
                self.marked.emit(control, control.marked - 1)
            case _Key.Key_Return | _Key.Key_Enter:
                self.hit_wanted.emit()
                return
            case _Key.Key_Left | _Key.Key_Right:
                step = 1 if event.key() == _Key.Key_Right else -1
                self._cursor = controls[(controls.index(control) + step) % len(controls)].boxes.path
            case _Key.Key_Up | _Key.Key_Down:
                self._cursor = self._in_next_line(control, 1 if event.key() == _Key.Key_Down else -1).boxes.path
            case _:
                super().keyPressEvent(event)
                return
        self._by_keyboard = True
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self._at_cursor().name))
        self.update()

    def _type(self) -> QFont:
        """It grows with the sheet."""
        line = self.height() / self.plan.lines_of(self.fighter)
        scale = min(self.width() / least_width(self, self.plan) / 1.1, line / em(self, 1.7), self.plan.largest_type)
        font = QFont(self.font())
        font.setPointSizeF(font.pointSizeF() * max(scale, 1))
        return font

    def _piece_at(self, point: QPointF) -> Piece | None:
        return next((piece for piece in reversed(self.pieces) if piece.area.contains(point)), None)

    def _at_cursor(self) -> Control:
        return next((each for each in self.controls if each.boxes.path == self._cursor), self.controls[0])

    def _in_next_line(self, control: Control, direction: int) -> Control:
        def distance(other: Control) -> tuple[float, float]:
            away = other.area.center() - control.area.center()
            return round(away.y() * direction), abs(away.x())

        return min((each for each in self.controls if distance(each)[0] > 0), key=distance, default=control)
