"""What the fight window needs of a game's picture of a fight, and the picture for a game of named ranges."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fearless_builder.core.replays import Point, Spots
from fearless_builder.core.standoff import Readout, Standoff
from fearless_builder.ui.fights.charts import faint, write
from fearless_builder.ui.fights.readouts import Fighter, SideColumn, paint_beaten, paint_health, paint_token
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.theme import mixed


class SceneView(QWidget):
    spot_chosen = Signal(float, float)
    share = 0.68
    """Of the window's height, at first. The log gets the rest."""

    left: SideColumn
    right: SideColumn

    def show_scene(self, scene: Any, before: Any) -> None:
        """`before` is the scene of the step before, so that what is new can stand out."""
        raise NotImplementedError

    def offer_spots(self, spots: Spots | None, suggested: Point | None) -> None:
        """Lets the player pick a place for an option, or stops that where `spots` is None."""


class RangeLadder(QWidget):
    """The first fighter stands at the left, and the second in the band of their range."""

    scene: Standoff | None = None

    def show_scene(self, scene: Standoff) -> None:
        self.scene = scene
        self.setAccessibleDescription(scene.ranges[scene.apart])
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 19), em(self, 8))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (scene := self.scene):
            return
        palette, gap = self.palette(), em(self, 0.1)
        ground = QRectF(0, 1, self.width(), min(self.height() - em(self, 1.4), em(self, 12)))
        width = ground.width() / (len(scene.ranges) + 0.7)
        radius = min(em(self, 1.2), width * 0.3)
        bands = [QRectF((index + 0.7) * width, 1, width, ground.height()) for index in range(len(scene.ranges))]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (name, band) in enumerate(zip(scene.ranges, bands, strict=True)):
                here = index == scene.apart
                area = band.adjusted(gap if index else -band.left(), 0, -gap, 0)
                painter.setPen(faint(self, 0.3) if here else Qt.PenStyle.NoPen)
                painter.setBrush(mixed(palette.window().color(), palette.base().color(), 1 if here else 0.5))
                painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), em(self, 0.4), em(self, 0.4))
                painter.setPen((palette.text() if here else palette.placeholderText()).color())
                wrapped = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
                painter.drawText(area.adjusted(0, em(self, 0.4), 0, 0), wrapped, name[:1].upper() + name[1:])
            painter.setPen(palette.placeholderText().color())
            write(
                painter,
                QRectF(0, ground.bottom(), ground.width(), em(self, 1.3)),
                scene.setting,
                Qt.AlignmentFlag.AlignHCenter,
            )
            for side, x in enumerate((width * 0.48, bands[scene.apart].center().x())):
                centre, fighter = QPointF(x, ground.center().y() + em(self, 0.7)), _fighter(scene.readouts[side], side)
                if fighter.readout.beaten:
                    paint_beaten(painter, centre, radius, side)
                    continue
                paint_token(painter, centre, radius, side, fighter.letter, palette)
                bar = QRectF(x - radius, centre.y() + radius + em(self, 0.3), 2 * radius, em(self, 0.35))
                paint_health(painter, bar, fighter.health, palette)


class StandoffView(SceneView):
    ladder: RangeLadder

    share = 0.42

    def __init__(self) -> None:
        super().__init__()
        load_form("fights/standoff", self, SideColumn, RangeLadder)

    def show_scene(self, scene: Standoff, before: Standoff) -> None:
        self.ladder.show_scene(scene)
        for side, column in enumerate((self.left, self.right)):
            column.show_side([_fighter(scene.readouts[side], side)], [before.readouts[side]], 0)


def _fighter(readout: Readout, side: int) -> Fighter:
    """Its health is its first track, such as hit points."""
    life = readout.tracks[0]
    health = 0 if readout.beaten else 1 - life.marked / max(life.boxes, 1)
    return Fighter(readout, side, health, readout.name[:1].upper())
