"""A button for each kind of piece. A click adds one, and a drag carries one onto the table."""

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QToolButton, QWidget

from fearless_builder.games.fearless.arena_pieces import Kind
from fearless_builder.ui.fearless.arena_painter import paint_sample
from fearless_builder.ui.widgets.forms import em


class PieceButton(QToolButton):
    """Its name in the form is its kind."""

    carried = Signal(QPoint)
    dropped = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._held = False
        self.is_carrying = False
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setIconSize(QSize(em(self, 3.4), em(self, 2.4)))
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def kind(self) -> Kind:
        return Kind(self.objectName())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.PaletteChange) and self.objectName():
            picture = QPixmap(self.iconSize() * self.devicePixelRatio())
            picture.setDevicePixelRatio(self.devicePixelRatio())
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.setFont(self.font())
                paint_sample(painter, QRectF(QPoint(), self.iconSize()), self.kind, QApplication.palette())
            self.setIcon(QIcon(picture))
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.button() == Qt.MouseButton.LeftButton
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.is_carrying |= self._held and not self.rect().contains(event.position().toPoint())
        if self.is_carrying:
            self.setDown(False)
            self.carried.emit(self.mapToGlobal(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        carried, self._held, self.is_carrying = self.is_carrying, False, False
        super().mouseReleaseEvent(event)
        if carried:
            self.dropped.emit()
