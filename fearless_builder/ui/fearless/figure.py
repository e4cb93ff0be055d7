"""The drawn body. It faces the player, so its right arm is on the left."""

from collections.abc import Mapping
from functools import cache

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPalette,
    QPen,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from fearless_builder.core.words import marked, tr
from fearless_builder.games.fearless.body import SLOTS, Part
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.printing.fearless.bodies import HEIGHT, WIDTH, Ink, Kind, Stroke, drawing, look_of
from fearless_builder.ui.fearless.slot import dragged_item
from fearless_builder.ui.widgets.forms import em
from fearless_builder.ui.widgets.theme import mixed, problem_colour

_WHOLE = QRectF(-WIDTH / 2, 0, WIDTH, HEIGHT).adjusted(-1, -1, 1, 1)
_SLOT_STEP = 11


def paint_figure(
    painter: QPainter,
    area: QRectF,
    look: str,
    *,
    ink: QColor,
    base: QColor,
    accent: QColor,
    bust: bool = False,
    harm: Mapping[Part, float] | None = None,
) -> None:
    """The figure, as large as fits the area. A `bust` is its head and shoulders, cut off at the area.

    `harm` reddens each location by the share of its wound boxes that is marked.
    """
    top, side = drawing(look).bust
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    painter.setTransform(fitting(QRectF(-side / 2, top, side, side) if bust else _WHOLE, area), combine=True)
    for part in drawing(look).limbs:
        share = harm[part] if harm else 0
        colour, tint = (problem_colour(), 0.2 + 0.65 * share) if share else (accent, 0)
        _paint_limb(painter, look, part, ink=ink, base=base, accent=colour, tint=tint)
    painter.restore()


def paint_mercenary(painter: QPainter, area: QRectF, mercenary: Mercenary, palette: QPalette) -> None:
    ink, base, accent = palette.text().color(), palette.base().color(), palette.accent().color()
    paint_figure(painter, area, look_of(mercenary), ink=ink, base=base, accent=accent)


def paint_bust(painter: QPainter, area: QRectF, look: str, banner: QPalette) -> None:
    _paint_on_dark(painter, area.adjusted(0, area.height() / 16, 0, 0), look, banner, bust=True)


def paint_lineup(painter: QPainter, area: QRectF, banner: QPalette) -> None:
    """Every kind of body, shoulder to shoulder."""
    width = area.height() * _WHOLE.width() / _WHOLE.height()
    step = min((area.width() - width) / (len(Kind) - 1), width)
    for at, kind in enumerate(Kind):
        left = area.right() - width - at * step
        _paint_on_dark(painter, QRectF(left, area.top(), width, area.height()), kind, banner)


def _paint_on_dark(painter: QPainter, area: QRectF, look: str, banner: QPalette, *, bust: bool = False) -> None:
    ink, base = banner.window().color().darker(), banner.text().color()
    paint_figure(painter, area, look, ink=ink, base=base, accent=banner.accent().color(), bust=bust)


def _paint_limb(
    painter: QPainter, look: str, part: Part, *, ink: QColor, base: QColor, accent: QColor, tint: float = 0
) -> None:
    """One location, in the drawing's own lengths. `tint` is how much of the accent colours all of it."""
    # On a dark ground the light parts get the most ink, so that a face is lighter than its hair in both themes.
    shares = (0.36, 0.2, 0.07) if base.lightnessF() < ink.lightnessF() else (0, 0.11, 0.36)
    fills = {
        each: mixed(mixed(base, ink, share), accent, tint)
        for each, share in zip((Ink.LIGHT, Ink.PLATE, Ink.SHADE), shares, strict=True)
    } | {Ink.GLOW: accent}
    pixel = 1 / painter.transform().m22()
    outline = max(1.0, 0.8 * pixel)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for stroke, path in _paths(look, part):
        if stroke.ink is Ink.LINE and stroke.detail and pixel > 2:
            continue  # Too fine for a thumbnail.
        colour, width = (mixed(base, ink, 0.66), 0.65) if stroke.detail else (mixed(base, ink, 0.85), outline)
        colour = accent if stroke.ink is Ink.GLOW else colour
        painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(fills.get(stroke.ink, Qt.BrushStyle.NoBrush))
        painter.drawPath(path)


class Figure(QWidget):
    part_clicked = Signal(str)
    item_dropped = Signal(int, str)
    pointed_at = Signal(object, object)
    """The part under the pointer and the item that is dragged there, or None for either."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._look: str = Kind.HUMAN
        self._carried: Mapping[Part, int] = dict.fromkeys(Part, 0)
        self._lit: Part | None = None
        self.setMouseTracking(True)
        self.setAcceptDrops(True)

    def show_body(self, look: str) -> None:
        if look != self._look:
            self._look = look
            self.update()

    def show_load(self, carried: Mapping[Part, int]) -> None:
        if carried != self._carried:
            self._carried = carried
            self.update()

    def light(self, part: Part | None) -> None:
        if part is not self._lit:
            self._lit = part
            self.setCursor(Qt.CursorShape.PointingHandCursor if part else Qt.CursorShape.ArrowCursor)
            text = marked("{location}: click to add an item, or drop one here.")
            self.setToolTip(tr(text, location=part.label) if part else "")
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 6), em(self, 8))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        base, ink, accent = palette.base().color(), palette.text().color(), palette.accent().color()
        with QPainter(self) as painter:
            painter.setTransform(self._transform())
            for part, limb in drawing(self._look).limbs.items():
                over = self._carried[part] > SLOTS
                colour = problem_colour() if over else accent
                tint = 0.35 if over or part is self._lit else 0
                _paint_limb(painter, self._look, part, ink=ink, base=base, accent=colour, tint=tint)
                # A square for each item, unlike any part of a drawing. On the head it keeps off the face.
                painter.setPen(QPen(base, 1.2))
                painter.setBrush(colour if over else ink)
                count = min(self._carried[part], SLOTS + 1)
                for slot in range(count):
                    step = (slot - (count - 1) / 2) * _SLOT_STEP
                    x, y = limb.centre
                    along = {Part.HEAD: (step, -12), Part.BODY: (step, 12)}.get(part, (step * limb.lean, step))
                    painter.drawRoundedRect(QRectF(x - 4, y - 4, 8, 8).translated(*along), 2, 2)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed_at.emit(self._part_at(event.position()), None)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit(None, None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (part := self._part_at(event.position())):
            self.part_clicked.emit(part.value)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dragged_item(event) is not None)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        part = self._part_at(event.position())
        self.pointed_at.emit(part, dragged_item(event))
        event.setAccepted(part is not None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.pointed_at.emit(None, None)

    def dropEvent(self, event: QDropEvent) -> None:
        if (index := dragged_item(event)) is not None and (part := self._part_at(event.position())):
            event.accept()
            self.item_dropped.emit(index, part.value)

    def _part_at(self, position: QPointF) -> Part | None:
        point = self._transform().inverted()[0].map(position)
        near = QRectF(point, point).adjusted(-2, -2, 2, 2)
        front_first = reversed(list(drawing(self._look).limbs))
        hit = (part for part in front_first if any(path.intersects(near) for _, path in _paths(self._look, part)))
        return next(hit, None)

    def _transform(self) -> QTransform:
        return fitting(_WHOLE, QRectF(self.rect()))


def fitting(shown: QRectF, area: QRectF) -> QTransform:
    """Makes what is shown as large as it can be, in the middle of the area."""
    scale = min(area.width() / shown.width(), area.height() / shown.height())
    corner = area.center() - shown.center() * scale
    return QTransform().translate(corner.x(), corner.y()).scale(scale, scale)


@cache
def _paths(look: str, part: Part) -> list[tuple[Stroke, QPainterPath]]:
    paths = []
    for stroke in drawing(look).limbs[part].strokes:
        start, *points = (QPointF(*point) for point in stroke.points)
        path = QPainterPath(start)
        for at in range(0, len(points), 3):
            path.cubicTo(points[at], points[at + 1], points[at + 2])
        if stroke.closed:
            path.closeSubpath()
        paths.append((stroke, path))
    return paths
