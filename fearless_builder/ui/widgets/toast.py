"""A few words that float over the window for a moment, and so move nothing."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from fearless_builder.ui.widgets.forms import em
from fearless_builder.ui.widgets.labels import shortened

_SHOWN_MS = 6000


class Toast(QLabel):
    def __init__(self, window: QWidget, text: str, *, about: QWidget | None = None) -> None:
        """It stands under the field that it is `about`, or else at the foot of the window."""
        for earlier in window.findChildren(Toast):
            earlier.close()
        super().__init__(window)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(shortened(text, 200))
        self.setMargin(em(self, 0.6))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        width = min(self.sizeHint().width(), window.width() - em(self))
        self.setWordWrap(True)
        self.resize(width, self.heightForWidth(width))
        self.move(self._place(window, about))
        self.show()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))
        QTimer.singleShot(_SHOWN_MS, self, self.close)
        if isinstance(window, QDialog):
            window.accepted.connect(self._outlast_dialog)

    def _place(self, window: QWidget, about: QWidget | None) -> QPoint:
        right, bottom = window.width() - self.width(), window.height() - self.height()
        if not about:
            return QPoint(right // 2, bottom - em(self))
        corner = about.mapTo(window, QPoint())
        under = corner.y() + about.height() + em(self, 0.2)
        return QPoint(max(0, min(corner.x(), right)), under if under <= bottom else corner.y() - self.height())

    def _outlast_dialog(self) -> None:
        """A click on OK leaves a field, and closes the dialog before its refusal can be read."""
        if behind := self.window().parentWidget():
            Toast(behind.window(), self.text())
