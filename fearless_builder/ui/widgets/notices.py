"""Telling or offering something without interrupting: a bar above the work, or a few words that float over it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QFrame, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from fearless_builder.core.words import tr
from fearless_builder.ui.widgets.dialogs import tell_at_length
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.icons import set_icon
from fearless_builder.ui.widgets.labels import shortened
from fearless_builder.ui.widgets.theme import mixed, problem_colour

_MOST_LINES, _LONGEST_TEXT = 3, 450


@dataclass(frozen=True)
class Notice:
    text: str
    answers: tuple[tuple[str, Callable[[], object] | None], ...] = field(
        default_factory=lambda: ((tr("OK"), None),), compare=False
    )
    """Each button's label and what it does. Any of them takes the notice down."""
    warning: bool = False


class Notices(QObject):
    """The notices of one document, or of the whole app, each under a key."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.by_key: dict[Hashable, Notice] = {}

    def post(self, key: Hashable, notice: Notice) -> None:
        same = self.by_key.get(key) == notice
        self.by_key[key] = notice
        if not same:
            self.changed.emit()

    def withdraw(self, key: Hashable) -> None:
        if self.by_key.pop(key, None):
            self.changed.emit()

    def answer(self, key: Hashable, index: int) -> None:
        act = self.by_key[key].answers[index][1]
        self.withdraw(key)
        if act:
            act()


class NoticeBar(QFrame):
    symbol: QLabel
    text: QLabel
    buttons_layout: QHBoxLayout

    def __init__(self, board: Notices, key: Hashable) -> None:
        super().__init__()
        load_form("notice", self)
        notice = board.by_key[key]
        self._warning = notice.warning
        set_icon(self.symbol, "problem" if notice.warning else "note")
        lines = notice.text.split("\n")
        self.text.setText(shortened("\n".join(lines[:_MOST_LINES]), _LONGEST_TEXT))
        if self.text.text() != notice.text:
            more = QPushButton(tr("Show All…"))
            more.clicked.connect(lambda: tell_at_length(self.window(), notice.text))
            self.buttons_layout.addWidget(more)
        for index, (label, _) in enumerate(notice.answers):
            button = QPushButton(label)
            button.clicked.connect(lambda _=False, index=index: board.answer(key, index))
            self.buttons_layout.addWidget(button)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        tint = problem_colour() if self._warning else palette.highlight().color()
        with QPainter(self) as painter:
            painter.fillRect(self.rect().adjusted(0, 0, 0, -1), mixed(palette.window().color(), tint, 0.16))


def show_notices(layout: QVBoxLayout, *boards: Notices) -> None:
    while (item := layout.takeAt(0)) and (bar := item.widget()):
        bar.hide()
        bar.deleteLater()
    for board in boards:
        for key in board.by_key:
            layout.addWidget(NoticeBar(board, key))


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


def say_saved(window: QWidget, path: Path) -> None:
    Toast(window, tr("Saved {file} in the folder {folder}.", file=path.name, folder=path.parent.name or path.parent))
