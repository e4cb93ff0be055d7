"""What a card is made of: its sheet, its dark banner, tinted panels, and the tile with a character's likeness."""

import base64
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPaintEvent, QPalette, QPixmap, QPolygonF
from PySide6.QtWidgets import QFrame, QWidget

from fearless_builder.ui.widgets.forms import em
from fearless_builder.ui.widgets.theme import banner_palette, mixed


class Card(QFrame):
    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        _draw_sheet(self, palette.base().color(), mixed(palette.window().color(), palette.text().color(), 0.1))


class Panel(QFrame):
    """Sets a group of fields apart, in a dark theme too."""

    def paintEvent(self, event: QPaintEvent) -> None:
        ground = self.palette().alternateBase().color()
        _draw_sheet(self, ground, mixed(ground, self.palette().text().color(), 0.1))


class Tint(QFrame):
    """A ground in the accent, for what the rules work out."""

    def paintEvent(self, event: QPaintEvent) -> None:
        ground = mixed(self.palette().base().color(), self.palette().accent().color(), 0.11)
        _draw_sheet(self, ground, ground)


class Banner(QFrame):
    """The head of a card. It is dark in both themes."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setPalette(banner_palette())

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, width, height, radius = banner_palette(), self.width(), self.height(), em(self, 0.45)
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(0, 0, width, height + radius), radius, radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, palette.window())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(mixed(palette.window().color(), palette.accent().color(), 0.07))
            for left, broad in ((0.52, 0.13), (0.67, 0.05), (0.74, 0.02)):
                corners = ((left, 1), (left + 0.08, 0), (left + 0.08 + broad, 0), (left + broad, 1))
                painter.drawPolygon(QPolygonF([QPointF(x * width, y * height) for x, y in corners]))
            painter.fillRect(QRectF(0, height - em(self, 0.18), width, em(self, 0.18)), palette.highlight())


def draw_letters(painter: QPainter, area: QRectF, letters: str, ground: QColor, ink: QColor) -> None:
    painter.fillRect(area, ground)
    font = QFont()
    font.setBold(True)
    font.setPixelSize(max(round(area.height() * 0.55), 1))
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, letters)


def _draw_initial(painter: QPainter, area: QRectF, name: str, palette: QPalette) -> None:
    ground = mixed(palette.window().color(), palette.text().color(), 0.12)
    draw_letters(painter, area, name[:1].upper(), ground, palette.accent().color())


@dataclass(frozen=True)
class Likeness:
    """A character's portrait, or else what `draw` makes of the `subject`."""

    portrait: str | None
    subject: str
    draw: Callable[[QPainter, QRectF, str, QPalette], None] = _draw_initial
    ground: str = ""
    """A colour's name, in the place of the accent."""

    def paint(self, painter: QPainter, area: QRect) -> None:
        scale = painter.device().devicePixelRatio()
        painter.drawPixmap(area, _tile(self, round(area.height() * scale)))


@lru_cache(maxsize=128)
def _tile(likeness: Likeness, side: int) -> QPixmap:
    tile, area, palette = QPixmap(side, side), QRectF(0, 0, side, side), banner_palette()
    tile.fill(QColor(likeness.ground) if likeness.ground else palette.highlight().color())
    with QPainter(tile) as painter:
        if likeness.portrait:
            picture = QPixmap()
            picture.loadFromData(base64.b64decode(likeness.portrait))
            modes = Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
            picture = picture.scaled(side, side, *modes)
            painter.drawPixmap((side - picture.width()) // 2, (side - picture.height()) // 4, picture)
        else:
            likeness.draw(painter, area, likeness.subject, palette)
    rounded = QPixmap(side, side)
    rounded.fill(Qt.GlobalColor.transparent)
    with QPainter(rounded) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tile)
        painter.drawRoundedRect(area, side / 7, side / 7)
    return rounded


def _draw_sheet(widget: QWidget, ground: QColor, edge: QColor) -> None:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(edge)
        painter.setBrush(ground)
        radius = em(widget, 0.45)
        painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
