"""A Fearless fight as it stands: the arena, in which a place can be picked, between the two sides' mercenaries."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPalette, QResizeEvent, QTransform
from PySide6.QtWidgets import QHBoxLayout, QWidget

from fearless_builder.core.fight.replays import Point, Route, Spots
from fearless_builder.core.fight.standoff import Readout, Track
from fearless_builder.core.words import marked, signed, strung, tr, trn
from fearless_builder.games.fearless.fight.arena import BASE
from fearless_builder.games.fearless.fight.scene import Miniature, Scene, Standing
from fearless_builder.games.fearless.glossary import TERMS, with_amount
from fearless_builder.printing.fearless.bodies import look_of
from fearless_builder.ui.fearless.arena_painter import ArenaPainter, arrow_step, fitted, size_in_words, token_letters
from fearless_builder.ui.fearless.figure import paint_figure
from fearless_builder.ui.fights.readouts import Fighter
from fearless_builder.ui.fights.scene_views import SceneView
from fearless_builder.ui.widgets.forms import apply_look, em
from fearless_builder.ui.widgets.labels import tooltip
from fearless_builder.ui.widgets.theme import problem_colour, side_colour

_ARENA_SHAPE = 1.5
"""A usual arena's width against its depth."""


class ArenaView(QWidget):
    """The arena, and picking a place in it by mouse or keyboard."""

    spot_chosen = Signal(float, float)
    miniature_clicked = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.scene: Scene | None = None
        self.route: Route | None = None
        self._spots: Spots | None = None
        self._suggested: Point | None = None
        self._pointed: Point | None = None
        apply_look(self, "small")
        self.setMouseTracking(True)

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self.update()

    def offer_spots(self, spots: Spots | None, suggested: Point | None) -> None:
        self._spots, self._suggested = spots, suggested
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if spots else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.CrossCursor if spots else Qt.CursorShape.ArrowCursor)
        self._point_at(suggested)

    def pixel_of(self, point: Point) -> QPointF:
        return self._transform().map(QPointF(*point))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 14), em(self, 10))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.scene:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            drawing = ArenaPainter(painter, self.palette(), self._transform())
            drawing.scene(self.scene)
            if self._spots:
                with drawing.inside_the_border():
                    self._paint_move(drawing, self.scene, self._spots)
            arena, route = self.scene.arena, self.route
            text = marked("{arena}, {size}. A square is 10 cm; the border kills.")
            legend = route.remark if route else tr(text, arena=arena.name, size=size_in_words(arena))
            ink = (self.palette().windowText() if route else self.palette().placeholderText()).color()
            painter.setPen(problem_colour() if route and (route.perilous or not route.path) else ink)
            strip = QRectF(0, self.pixel_of((0, arena.depth)).y() + 2, self.width(), em(self, 2))
            painter.drawText(strip, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, legend)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._point_under(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(self._suggested)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = self._point_under(event)
        if event.button() != Qt.MouseButton.LeftButton or not self.scene:
            return
        if self._spots:
            self._point_at(point)
            self._choose()
            return
        distance, index = min((math.dist(each.position, point), at) for at, each in enumerate(self.scene.miniatures))
        if distance <= BASE:
            self.miniature_clicked.emit(index)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._spots and self.scene and self._pointed is None:
            self._point_at(self._spots.first)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := arrow_step(event)) and self._pointed:
            self._point_at((self._pointed[0] + step.real, self._pointed[1] + step.imag))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose()
        else:
            super().keyPressEvent(event)

    def _paint_move(self, drawing: ArenaPainter, scene: Scene, spots: Spots) -> None:
        mover = scene.miniatures[spots.mover]
        colour = problem_colour() if self.route and self.route.perilous else side_colour(mover.side)
        drawing.ring(mover.position, spots.reach, side_colour(mover.side), Qt.PenStyle.DashLine)
        if self.route and self.route.covering:
            drawing.covering(scene, self.route.covering, colour)
        elif self.route and self.route.path:
            drawing.path(self.route.path, colour)
            drawing.ring(self.route.path[-1], BASE / 2, colour)
        if self._pointed:
            drawing.ring(self._pointed, 0.3, colour)

    def _point_at(self, point: Point | None) -> None:
        self._pointed = point if self._spots else None
        self.route = self._spots.route(point) if self._spots and point else None
        self.setAccessibleDescription(self.route.remark if self.route else "")
        self.update()

    def _choose(self) -> None:
        if self._pointed and self.route and self.route.path:
            self.spot_chosen.emit(*self._pointed)

    def _point_under(self, event: QMouseEvent) -> Point:
        point = self._transform().inverted()[0].map(event.position())
        return (point.x(), point.y())

    def _transform(self) -> QTransform:
        if not self.scene:
            return QTransform()
        legend = em(self, 1.3 if self.width() > em(self, 32) else 2.2)
        return fitted(self.scene.arena, QRectF(self.rect()).adjusted(4, 2, -4, -legend))


class Battlefield(SceneView):
    columns: QHBoxLayout
    arena: ArenaView

    def __init__(self) -> None:
        super().__init__("fearless/battlefield", ArenaView)
        for column in (self.left, self.right):
            column.boxes.setToolTip(tooltip(TERMS["armor"].explained, TERMS["crm"].explained))
        self.arena.spot_chosen.connect(self.spot_chosen)
        self.arena.miniature_clicked.connect(self.turn_to)
        self.setFocusProxy(self.arena)

    def show_scene(self, scene: Scene, before: Scene) -> None:
        self.arena.show_scene(scene)
        fighters = list(map(_fighter, scene.miniatures, token_letters(scene)))
        involved = before.actor, before.target, scene.actor, scene.target
        self.show_fighters(fighters, list(map(_readout, before.miniatures)), *involved)

    def offer_spots(self, spots: Spots | None, suggested: Point | None) -> None:
        self.arena.offer_spots(spots, suggested)
        if spots:
            self.turn_to(spots.mover)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The sides take the width that the arena cannot use at this height."""
        spare = (self.width() - self.height() * _ARENA_SHAPE) // 2
        side = min(max(int(spare), em(self, 13)), em(self, 21))
        for index, width in enumerate((side, max(self.width() - 2 * side, 1), side)):
            self.columns.setStretch(index, width)


def _fighter(miniature: Miniature, letter: str) -> Fighter:
    def paint(painter: QPainter, area: QRectF, palette: QPalette) -> None:
        marks = zip(miniature.mercenary.locations.items(), miniature.wounds, strict=True)
        harm = {part: taken / location.wounds for (part, location), taken in marks}
        ink, base = palette.text().color(), palette.base().color()
        # In no side's colour, which a wound's red would be taken for.
        paint_figure(painter, area, look_of(miniature.mercenary), ink=ink, base=base, accent=ink, harm=harm)

    return Fighter(_readout(miniature), miniature.side, miniature.health, letter, paint)


def _readout(miniature: Miniature) -> Readout:
    beaten = miniature.standing in (Standing.DEAD, Standing.GONE)
    return Readout(miniature.name, _status(miniature), tuple(_tracks(miniature)), beaten)


def _status(miniature: Miniature) -> str:
    if miniature.standing not in (Standing.UP, Standing.DOWN):
        return miniature.standing.label
    lost = sum(item.destroyed for item in miniature.items)
    parts = (
        "" if miniature.actions_left and miniature.standing is Standing.UP else miniature.standing.label,
        trn("{n} Action left", "{n} Actions left", miniature.actions_left) if miniature.actions_left else "",
        tr("CRM\xa0{modifier}", modifier=signed(-abs(miniature.crm))),
        tr("aiming") if miniature.aiming else "",
        tr("jammed") if any(item.jammed and not item.destroyed for item in miniature.items) else "",
        trn("{n} item destroyed", "{n} items destroyed", lost) if lost else "",
    )
    return strung(*parts)


def _tracks(miniature: Miniature) -> Iterator[Track]:
    mercenary = miniature.mercenary
    for (part, location), taken, armor in zip(
        mercenary.locations.items(), miniature.wounds, miniature.armor, strict=True
    ):
        label = tr("{location}, AV {armor}", location=part.label, armor=armor)
        yield Track(label, f"{taken}/{location.wounds}", location.wounds, taken)
    boxes = mercenary.critical_wounds
    yield Track(tr("Critical"), f"{min(miniature.critical, boxes)}/{boxes}", boxes, miniature.critical)
    for item, state in zip(mercenary.equipment, miniature.items, strict=True):
        fault = tr("destroyed") if state.destroyed else tr("jammed") if state.jammed else ""
        if item.shots is None or state.shots is None:
            yield Track(item.title, fault)
        else:
            left = trn("{n} left", "{n} left", state.shots)
            yield Track(item.title, fault or left, item.shots, item.shots - state.shots)
    for held in mercenary.effects:
        if (uses := held.effect.uses) and held.outlasts([at for at, it in enumerate(miniature.items) if it.destroyed]):
            used = miniature.used.count(held.number)
            yield Track(with_amount(held), trn("{n} left", "{n} left", uses - used), uses, used)
