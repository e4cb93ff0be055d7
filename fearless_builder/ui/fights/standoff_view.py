"""A fight in a game of named ranges: how far apart the two stand, between their tracks."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fearless_builder.core.standoff import Standoff
from fearless_builder.ui.fights.scene_view import SceneView
from fearless_builder.ui.fights.tracks_view import TracksView
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.theme import mixed, side_colour


class RangeLadder(QWidget):
    """The first fighter stands at the left, and the second in the band of their range."""

    scene: Standoff | None = None

    def show_scene(self, scene: Standoff) -> None:
        self.scene = scene
        self.setAccessibleDescription(scene.ranges[scene.apart])
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 20), em(self, 8))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (scene := self.scene):
            return
        palette, radius = self.palette(), em(self, 0.8)
        wrapped = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
        ground = QRectF(0, self.height() / 2 - em(self, 3), self.width() - 1, em(self, 5))
        width = (ground.width() - 3 * radius) / len(scene.ranges)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, name in enumerate(scene.ranges):
                band = QRectF(3 * radius + index * width, ground.top(), width, ground.height())
                painter.setPen(palette.mid().color())
                painter.setBrush(mixed(palette.base().color(), side_colour(1), 0.15 * (index == scene.apart)))
                painter.drawRect(band)
                painter.setPen((palette.text() if index == scene.apart else palette.placeholderText()).color())
                painter.drawText(band.adjusted(2, em(self, 0.3), -2, 0), wrapped, name[:1].upper() + name[1:])
            painter.setPen(palette.placeholderText().color())
            painter.drawText(ground.translated(0, ground.height() + em(self, 0.5)), wrapped, scene.setting)
            second = 3 * radius + (scene.apart * width + width / 2 if scene.apart else 1.5 * radius)
            for side, x in enumerate((1.5 * radius, second)):
                self._token(painter, side, QPointF(x, ground.bottom() - 2 * radius), beaten=scene.readouts[side].beaten)

    def _token(self, painter: QPainter, side: int, centre: QPointF, *, beaten: bool) -> None:
        radius = em(self, 0.8)
        painter.setPen(QPen(side_colour(side), 3))
        painter.setBrush(side_colour(side))
        if beaten:
            for across in (radius, -radius):
                painter.drawLine(centre + QPointF(across, radius), centre - QPointF(across, radius))
        else:
            painter.drawEllipse(centre, radius, radius)


class StandoffView(SceneView):
    left: TracksView
    ladder: RangeLadder
    right: TracksView

    share = 0.45

    def __init__(self) -> None:
        super().__init__()
        load_form("fights/standoff", self, TracksView, RangeLadder)

    def show_scene(self, scene: Standoff, before: Standoff) -> None:
        self.ladder.show_scene(scene)
        for side, view in enumerate((self.left, self.right)):
            view.show_condition(side, scene.readouts[side], before.readouts[side])
