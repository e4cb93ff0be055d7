"""An item as a card shows it: its numbers in a line, and its place at a location."""

from functools import partial

from PySide6.QtCore import QByteArray, QMimeData, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QDrag, QDropEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QApplication, QSizePolicy

from fearless_builder.core.words import in_credits, strung, tr, trn
from fearless_builder.games.fearless.body import SLOTS, Part
from fearless_builder.games.fearless.effects import EFFECTS
from fearless_builder.games.fearless.equipment import Item, ItemKind
from fearless_builder.ui.widgets.estimate_mark import dotted, dotted_field, draw_line, in_words
from fearless_builder.ui.widgets.forms import em
from fearless_builder.ui.widgets.labels import tooltip
from fearless_builder.ui.widgets.theme import mixed, problem_colour

_ITEM = "application/x-fearless-builder-item"


def item_numbers(item: Item) -> list[str]:
    """With its estimates marked."""
    shown, parts = partial(dotted_field, item), []
    if item.is_weapon:
        parts.append(tr("PV {pv}", pv=shown("pv", item.pv_text)))
    if item.kind is ItemKind.RANGED:
        parts.append(tr("{short}/{long} cm", short=shown("short", item.short), long=shown("long", item.long)))
    elif item.covers:
        parts.append(dotted_field(item.spelled_out(), "area", item.covers.text))
    elif item.is_weapon:
        parts.append(tr("melee"))
    if item.shots is not None:
        parts.append(trn("{shots} shot", "{shots} shots", item.shots, shots=shown("ammo", item.shots)))
    if item.is_weapon and item.energy:
        parts.append(dotted(tr("energy")))  # Which weapons count as such is a guess, whatever the card.
    return parts


def price(item: Item) -> str:
    return in_credits(dotted_field(item, "credits", item.credits)) if item.credits else ""


def describe(item: Item) -> tuple[str, str]:
    numbers = strung(*item_numbers(item), *map(EFFECTS.phrase, item.effects))
    return numbers or item.kind.phrase, price(item) or tr("no price")


def dragged_item(event: QDropEvent) -> int | None:
    """The place in the equipment list of the item being dragged, if it is one of this window's."""
    source = event.source()
    return source.index if isinstance(source, Slot) and event.mimeData().hasFormat(_ITEM) else None


class Slot(QAbstractButton):
    def __init__(self, part: Part, number: int) -> None:
        super().__init__()
        self.part, self.number = part, number
        self.index: int | None = None
        self._item: Item | None = None
        self._pressed_at = QPoint()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._describe()

    def show_item(self, index: int | None, item: Item | None) -> None:
        self.index = index
        if item != self._item:
            self._item = item
            self._describe()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, 6), em(self, 1.25))

    def paintEvent(self, event: QPaintEvent) -> None:
        """An item is a chip. An empty slot is only a line, as on paper, until it is pointed at."""
        palette, item, over = self.palette(), self._item, self.number >= SLOTS
        base, muted = palette.base().color(), palette.placeholderText().color()
        tint, noticed = problem_colour() if over else palette.accent().color(), self.underMouse() or self.hasFocus()
        area, text = (
            QRectF(self.rect()).adjusted(1, 1, -1, -1),
            self.rect().adjusted(em(self, 0.4), 0, -em(self, 0.4), 0),
        )
        with QPainter(self) as painter:
            if item or noticed:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(tint, 2) if self.hasFocus() else Qt.PenStyle.NoPen)
                painter.setBrush(mixed(base, tint, 0.16 * bool(item) + 0.08 * noticed))
                painter.drawRoundedRect(area, em(self, 0.3), em(self, 0.3))
            else:
                painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), mixed(base, muted, 0.2))
            painter.setPen(tint if over else muted)
            if over:
                text.setRight(
                    text.right() - draw_line(painter, text, " " + tr("too many"), Qt.AlignmentFlag.AlignRight)
                )
            painter.setPen(palette.text().color() if item else muted)
            empty = tr("+ Add an item") if noticed else "+"
            draw_line(painter, text, dotted_field(item, "name", item.title) if item else empty)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        travelled = (event.position().toPoint() - self._pressed_at).manhattanLength()
        if (
            not (self._item and event.buttons() & Qt.MouseButton.LeftButton)
            or travelled < QApplication.startDragDistance()
        ):
            super().mouseMoveEvent(event)
            return
        self.setDown(False)
        drag, data = QDrag(self), QMimeData()
        data.setData(_ITEM, QByteArray())
        drag.setMimeData(data)
        drag.setPixmap(self.grab())
        drag.setHotSpot(self._pressed_at)
        drag.exec(Qt.DropAction.MoveAction)

    def _describe(self) -> None:
        item = self._item
        held = item.title if item else tr("empty")
        self.setAccessibleName(
            tr("{location}, slot {number}: {item}", location=self.part.label, number=self.number + 1, item=held)
        )
        hint = tr("Click to edit. Drag it, or press Shift and an arrow key, to move it.")
        self.setToolTip(
            tooltip(item.title, in_words(describe(item)[0]), hint)
            if item
            else tr("Click to add a weapon or gear here.")
        )
