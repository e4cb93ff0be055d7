"""Two lists: of entries, each a title over smaller lines with a figure at their right, and of problems and notes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QDropEvent, QFocusEvent, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from fearless_builder.core.language import spoken
from fearless_builder.core.names import folded, loose, one_line
from fearless_builder.core.words import tr
from fearless_builder.ui.widgets.estimate_mark import draw_line, in_words, unmarked
from fearless_builder.ui.widgets.forms import em
from fearless_builder.ui.widgets.icons import icon
from fearless_builder.ui.widgets.labels import tooltip
from fearless_builder.ui.widgets.panel import Likeness
from fearless_builder.ui.widgets.theme import mixed

T = TypeVar("T")
_Index = QModelIndex | QPersistentModelIndex
_SMALLER, _LEAST_SHRUNK = 0.9, 0.75


@dataclass(frozen=True)
class Row:
    lines: tuple[tuple[str, str], ...]
    """The text at the left and at the right of each line. The first is the title."""
    dimmed: bool = False
    flagged: bool = False
    likeness: Likeness | None = None

    @property
    def spoken(self) -> list[str]:
        return [in_words(", ".join(filter(None, line))) for line in self.lines] + [tr("breaks a rule")] * self.flagged

    def matches(self, search: str) -> bool:
        text = "\n".join(loose(it) for line in self.lines for cell in line for it in spoken().names_for(unmarked(cell)))
        return all(word in text for word in _words(search))


def searched(entries: Sequence[tuple[T, Row]], search: str) -> list[tuple[T, Row]]:
    """Those that match, the likeliest first, since Enter takes the first: "cy" is Cy 101 N before any Cybot."""

    def rank(entry: tuple[T, Row]) -> tuple[bool, ...]:
        title = entry[1].lines[0][0]
        return (
            *(spelling(title) != spelling(search) for spelling in (one_line, folded, loose)),
            not loose(title).startswith(loose(search)),
            not all(word in loose(title) for word in _words(search)),
        )

    return sorted((each for each in entries if each[1].matches(search)), key=rank)


def _words(search: str) -> list[str]:
    return [loose(word) for word in re.findall(r"[^\W_]+", folded(search)) or search.split()]


class EntryList(QListWidget):
    chosen = Signal(int)
    """A row was double-clicked, or Enter was pressed on it."""
    dragged = Signal(int, int)
    """A row was dragged to another place. The list does not move it: its owner shows the new rows."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self.placeholder = ""
        self.in_full = False
        self.setItemDelegate(_RowPainter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.doubleClicked.connect(self._choose)

    def show_rows(self, rows: Sequence[Row], current: int | None = None) -> None:
        old, self.rows = self.rows, list(rows)
        blocked = self.blockSignals(True)
        while self.count() > len(rows):
            self.takeItem(self.count() - 1)
        for index, row in enumerate(rows):
            if index >= len(old):
                self.addItem(QListWidgetItem())
            if index >= len(old) or row != old[index]:
                self.item(index).setText(". ".join(row.spoken))
                self.item(index).setToolTip(tooltip(*row.spoken))
        if self.in_full or [len(row.lines) for row in old] != [len(row.lines) for row in rows]:
            self.scheduleDelayedItemsLayout()
        self.setCurrentRow(min(max(self.currentRow(), 0) if current is None else current, len(rows) - 1))
        self.blockSignals(blocked)
        if old != self.rows:
            self.viewport().update()

    def steer_from(self, search: QLineEdit) -> None:
        """Lets the arrow keys and Enter work the list while the player types in `search`."""
        search.installEventFilter(self)

    def choose_on_one_click(self) -> None:
        self.doubleClicked.disconnect(self._choose)
        self.clicked.connect(self._choose)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_in_full(self) -> None:
        """A long title shrinks, so that no row moves when it changes, and the lines below it wrap."""
        self.in_full = True
        self.setResizeMode(QListWidget.ResizeMode.Adjust)

    def fit_rows(self, most: int) -> None:
        shown = sum(self.sizeHintForRow(index) for index in range(min(most, self.count())))
        self.setFixedHeight(shown + 2 * self.frameWidth())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        steering = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not isinstance(watched, QLineEdit):
            return super().eventFilter(watched, event)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in steering:
            self.keyPressEvent(event)
            return True
        return False

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would make the first row the current one, unseen, so that a click on it changed nothing."""
        if event.reason() != Qt.FocusReason.TabFocusReason or self.currentRow() >= 0:
            QWidget.focusInEvent(self, event)
        else:
            self.setCurrentRow(0)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        else:
            super().keyPressEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        start, point = self.currentRow(), event.position().toPoint()
        under = self.indexAt(point)
        gap = under.row() + (point.y() > self.visualRect(under).center().y()) if under.isValid() else self.count()
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.ignore()
        self.stopAutoScroll()
        self.setState(QListWidget.State.NoState)
        self.dragged.emit(start, gap - (gap > start))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                area = self.viewport().rect().adjusted(em(self), 0, -em(self), 0)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.placeholder)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 8), em(self, 3))

    def _choose(self) -> None:
        if self.currentRow() >= 0:
            self.chosen.emit(self.currentRow())


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: EntryList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        rows = self._view.rows
        lines = len(self._lines(rows[index.row()])) if index.row() < len(rows) else 1
        return QSize(em(self._view, 8), em(self._view, 0.5 + 0.95 * lines))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, row = self._view, self._view.rows[index.row()]
        margin, height = em(view, 0.4), em(view, 0.95)
        area = QRect(option.rect).adjusted(margin, em(view, 0.22), -margin, 0)
        painter.save()
        self._paint_ground(painter, option)
        if row.likeness:
            painter.setOpacity(0.45 if row.dimmed else 1)
            row.likeness.paint(painter, QRect(area.left(), area.top(), 2 * height, 2 * height))
            painter.setOpacity(1)
            area.setLeft(area.left() + 2 * height + margin)
        for number, (left, right) in enumerate(self._lines(row)):
            line = QRect(area.left(), area.top() + number * height, area.width(), height)
            font = _scaled(view.font(), _SMALLER if number else 1)
            font.setBold(number == 0 and not row.dimmed)
            role = QPalette.ColorRole.PlaceholderText if number or row.dimmed else QPalette.ColorRole.Text
            painter.setPen(view.palette().color(role))
            painter.setFont(font)
            if number == 0 and row.flagged:
                icon("problem").paint(painter, QRect(line.left(), line.top(), height, height))
                line.setLeft(line.left() + height + margin // 2)
            line.setRight(line.right() - draw_line(painter, line, right, Qt.AlignmentFlag.AlignRight) - margin)
            if view.in_full and (width := painter.fontMetrics().horizontalAdvance(unmarked(left))) > line.width():
                painter.setFont(_scaled(font, max(0.95 * line.width() / width, _LEAST_SHRUNK)))
            draw_line(painter, line, left)
        painter.restore()

    def _lines(self, row: Row) -> Sequence[tuple[str, str]]:
        view = self._view
        if not view.in_full:
            return row.lines
        metrics, lines = QFontMetrics(_scaled(view.font(), _SMALLER)), [row.lines[0]]
        for left, right in row.lines[1:]:
            room = view.viewport().width() - em(view, 1.4) - metrics.horizontalAdvance(right)
            first, *words = left.split(" ")
            lines.append((first, right))
            for word in words:
                longer = f"{lines[-1][0]} {word}"
                if metrics.horizontalAdvance(longer) <= room:
                    lines[-1] = longer, lines[-1][1]
                else:
                    lines.append((word, ""))
        return lines

    def _paint_ground(self, painter: QPainter, option: QStyleOptionViewItem) -> None:
        """A selected row keeps its text's colours, so it can be read with the focus or without."""
        palette, selected = self._view.window().palette(), option.state & QStyle.StateFlag.State_Selected
        if selected or option.state & QStyle.StateFlag.State_MouseOver:
            base, accent = palette.base().color(), palette.accent().color()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(mixed(base, accent, 0.12) if selected else base)
            painter.setPen(mixed(base, accent, (1 if self._view.hasFocus() else 0.45) if selected else 0))
            radius = em(self._view, 0.35)
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def _scaled(font: QFont, factor: float) -> QFont:
    scaled = QFont(font)
    scaled.setPointSizeF(font.pointSizeF() * factor)
    return scaled


class FindingsList(QListWidget):
    """Problems and notes, each a way to what it is about."""

    chosen = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Problems and notes"))
        self.setWordWrap(True)
        self.setIconSize(QSize(em(self), em(self)))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        for signal in (self.itemClicked, self.itemActivated):
            signal.connect(lambda item: self.chosen.emit(self.row(item)))

    def show_findings(self, findings: Sequence[tuple[str, str]]) -> None:
        """Each is an icon's name and a message."""
        messages = [message for _, message in findings]
        if messages != [self.item(row).text() for row in range(self.count())]:
            self.clear()
            self.addItems(messages)
        for row, (kind, _) in enumerate(findings):
            self.item(row).setIcon(icon(kind))
