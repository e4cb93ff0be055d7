"""The shape and size of a template weapon's template, beside a small picture of it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from fearless_builder.core.words import tr
from fearless_builder.games.fearless.areas import Area, Shape
from fearless_builder.games.fearless.fight.arena import BASE
from fearless_builder.games.fearless.glossary import TERMS
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.ui.fearless.figure import fitting
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.widgets.fields import labelled
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.labels import tooltip
from fearless_builder.ui.widgets.number_field import NumberField
from fearless_builder.ui.widgets.theme import mixed

_MEASURES = ("length", "width", "range")


class AreaPicture(QWidget):
    """To scale, with the attacker's base on the left."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.area = Area()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_area(self, area: Area) -> None:
        self.area = area
        self.setAccessibleName(area.text)
        self.setToolTip(tooltip(area.text, tr("To scale, beside a miniature's base.")))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, 6), em(self, 2.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        area, palette, room = self.area, self.palette(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        origin = BASE / 2 + (area.range if area.is_thrown else 0)
        shape = QPolygonF([QPointF(origin + corner.real, corner.imag) for corner in area.outline])
        base = QRectF(-BASE / 2, -BASE / 2, BASE, BASE)
        fit, accent = fitting(shape.boundingRect().united(base), room), palette.accent().color()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(accent, 1.2))
            painter.setBrush(mixed(palette.base().color(), accent, 0.25))
            painter.drawPolygon(fit.map(shape))
            painter.setPen(QPen(palette.text().color(), 1, Qt.PenStyle.DotLine))
            painter.drawLine(fit.map(QPointF()), fit.map(QPointF(origin, 0)))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.text())
            painter.drawEllipse(fit.mapRect(base))


class AreaRow(QWidget):
    """It shows the estimate of an item that states no area."""

    picture: AreaPicture

    def __init__(self, editor: CharacterEditor[Mercenary], index: int) -> None:
        super().__init__()
        load_form("fearless/area_row", self, NumberField, AreaPicture)
        self._index, self.fields = index, editor.new_fields(self)
        self.fields.bind_form(f"equipment.{index}.area", shape=labelled(Shape))
        self.fields.explain({key: TERMS[key] for key in ("shape", *_MEASURES)})

    def show_character(self, mercenary: Mercenary) -> None:
        area = mercenary.equipment[self._index].covers
        self.setVisible(area is not None)
        if area:
            self.fields.show(mercenary.spelled_out())
            self.picture.show_area(area)
            for key in _MEASURES:
                self.fields.hide(key, key in area.unused_fields())
