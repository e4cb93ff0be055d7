"""An arena on the screen: it and its miniatures drawn to scale, and steps across it by key."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPalette, QPen, QPolygonF, QTransform

from fearless_builder.core.fight.contest import Setting, of_this_game
from fearless_builder.core.fight.replays import Covering, Point
from fearless_builder.core.words import tr
from fearless_builder.games.fearless.arena_pieces import (
    Kind,
    Piece,
    back_to_front,
    border,
    depths,
    extent,
    ladder_lines,
    terrain_title,
)
from fearless_builder.games.fearless.fight.arena import BASE, Arena, Ground, Terrain
from fearless_builder.games.fearless.fight.ground.field import box_of
from fearless_builder.games.fearless.fight.ground.geometry import Box, Spot, as_point
from fearless_builder.games.fearless.fight.ground.layout import size_in_cm
from fearless_builder.games.fearless.fight.scene import Miniature, Scene, Standing
from fearless_builder.ui.fearless.figure import fitting
from fearless_builder.ui.fights.charts import paint_bar
from fearless_builder.ui.fights.readouts import initials, paint_beaten, paint_health, paint_token
from fearless_builder.ui.widgets.labels import brief
from fearless_builder.ui.widgets.theme import legal_colour, mixed, problem_colour, side_colour

_GRID_CM = 10
_MOST_NAMED = 8
"""More names would hide the arena, so a crowd goes by its letters."""
_LADDER_CM = 1.3
"""From its middle to its end."""
_ARROWS: dict[int, Spot] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j}


def arrow_step(event: QKeyEvent) -> Spot:
    """1 cm for an arrow key, 5 cm with Shift, and none for any other key."""
    return _ARROWS.get(event.key(), 0) * (5 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)


def token_letters(scene: Scene) -> list[str]:
    return initials((each.side, each.name) for each in scene.miniatures)


def fitted(arena: Arena, room: QRectF) -> QTransform:
    """From centimetres to pixels."""
    return fitting(QRectF(0, 0, arena.width, arena.depth), room)


def paint_arena(painter: QPainter, room: QRectF, arena: Setting, palette: QPalette) -> None:
    """A picture to know it by."""
    table = of_this_game(arena, Arena)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    ArenaPainter(painter, palette, fitted(table, room.adjusted(3, 3, -3, -3))).table(table, named=False)


def size_in_words(arena: Setting) -> str:
    return size_in_cm(border(of_this_game(arena, Arena)))


def paint_sample(painter: QPainter, room: QRectF, kind: Kind, palette: QPalette) -> None:
    """One piece of a kind."""
    ground = Ground.BUILDING if kind in (Kind.LADDER, Kind.GATE) else Ground(kind)
    piece = Terrain(kind=ground, x=0, y=0, width=15, depth=10)
    if kind is Kind.LADDER:
        piece = replace(piece, width=6, depth=2.4, ladders=((3, 2.4),))
    table = Arena(name="", width=piece.width, depth=4 if piece.ladders else piece.depth, gates=((0, 5),), gate_width=6)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    drawing = ArenaPainter(painter, palette, fitted(table, room.adjusted(3, 3, -3, -3)))
    if kind is Kind.GATE:
        drawing.table(table)
    else:
        drawing.terrain([piece])


class ArenaPainter:
    """Takes centimetres, and draws in pixels, so that lines and type keep their weight at any scale."""

    def __init__(self, painter: QPainter, palette: QPalette, transform: QTransform) -> None:
        self._painter, self._transform, self._scale = painter, transform, transform.m11()
        self._floor, self._ink = palette.base().color(), palette.text().color()
        self._muted = palette.placeholderText().color()
        self._palette, self._line = palette, painter.fontMetrics().height()
        self._radius = max(BASE / 2 * self._scale, self._line * 0.55)
        self._whole = QRectF()
        self.taken: list[QRectF] = []
        """The places of the ladders and the labels so far."""

    def table(self, arena: Arena, *, named: bool = True) -> None:
        self._ground(arena)
        self.terrain(arena.terrain)
        for terrain in arena.terrain if named else ():
            self._name_terrain(terrain)

    def terrain(self, pieces: Sequence[Terrain]) -> None:
        for terrain in back_to_front(pieces):
            self._terrain(terrain)
        self._pen(self._ink, 1.2)
        for terrain in pieces:
            for foot in (complex(*each) for each in terrain.ladders):
                self.taken.append(self._rect(Box(*as_point(foot), *as_point(foot)).grown(_LADDER_CM)))
                for line in ladder_lines(foot, box_of(terrain).nearest_side(foot)[1], _LADDER_CM + 0.7j, 0.8):
                    self._line_between(*line)

    def scene(self, scene: Scene) -> None:
        self.table(scene.arena)
        actor = None if scene.actor is None else scene.miniatures[scene.actor]
        self.path(scene.path, side_colour(actor.side) if actor else self._muted)
        if actor and scene.template:
            with self.inside_the_border():
                self.covering(scene, scene.template, side_colour(actor.side))
        elif actor and scene.target is not None:
            self._pen(side_colour(actor.side), 2)
            self._painter.drawLine(self._at(actor.position), self._at(scene.miniatures[scene.target].position))
        lettered = zip(scene.miniatures, token_letters(scene), strict=True)
        present = [pair for pair in lettered if pair[0].standing not in (Standing.WAITING, Standing.GONE)]
        for miniature, letter in sorted(present, key=lambda pair: pair[0].standing is not Standing.DEAD):
            self._token(miniature, letter, acting=miniature is actor)
        living = [(each, letter) for each, letter in present if each.standing is not Standing.DEAD]
        self._names([(each, letter if len(living) > _MOST_NAMED else brief(each.name, 18)) for each, letter in living])

    def path(self, points: Sequence[Point], colour: QColor) -> None:
        self._pen(colour, 2, Qt.PenStyle.DotLine)
        self._painter.drawPolyline(QPolygonF([self._at(point) for point in points]))

    @contextmanager
    def inside_the_border(self) -> Iterator[None]:
        self._painter.setClipRect(self._whole.adjusted(-2, -2, 2, 2))
        yield
        self._painter.setClipping(False)

    def covering(self, scene: Scene, covering: Covering, colour: QColor) -> None:
        """A ring marks each victim. One that covers nobody is only a dashed line."""
        painter, fill = self._painter, QColor(colour)
        fill.setAlphaF(0.25 if covering.victims else 0)
        self._pen(colour, 1.5, Qt.PenStyle.SolidLine if covering.victims else Qt.PenStyle.DashLine)
        painter.setBrush(fill)
        painter.drawPolygon(QPolygonF([self._at(point) for point in covering.outline]))
        for victim in covering.victims:
            self.ring(scene.miniatures[victim].position, self._radius * 1.4 / self._scale, self._ink)

    def ring(self, centre: Point, radius: float, colour: QColor, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> None:
        self._pen(colour, 1.5, style)
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        self._painter.drawEllipse(self._at(centre), radius * self._scale, radius * self._scale)

    def _ground(self, arena: Arena) -> None:
        painter, self._whole = self._painter, self._rect(border(arena))
        painter.fillRect(self._whole, self._floor)
        self._pen(mixed(self._floor, self._ink, 0.08), 1)
        for x in range(_GRID_CM, math.ceil(arena.width), _GRID_CM):
            self._line_between(x, complex(x, arena.depth))
        for y in range(_GRID_CM, math.ceil(arena.depth), _GRID_CM):
            self._line_between(y * 1j, complex(arena.width, y))
        self._pen(mixed(self._floor, problem_colour(), 0.55), 1.5)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(self._whole)
        for side in range(len(arena.gates)):
            self._pen(side_colour(side), self._line * 0.4)
            self._line_between(*extent(arena, Piece(Kind.GATE, side)).corners[::2])

    def _terrain(self, terrain: Terrain) -> None:
        painter, box, kind = self._painter, box_of(terrain), terrain.kind
        tint = {Ground.FOREST: legal_colour(), Ground.OBSTACLE: QColor("#a8834f"), Ground.BUILDING: self._ink}[kind]
        self._pen(mixed(self._floor, tint, 0.6), 2 if kind is Ground.BUILDING else 1)
        painter.setBrush(mixed(self._floor, tint, 0.2))
        painter.drawRect(self._rect(box))
        if inner := depths(kind, box):
            painter.fillRect(self._rect(inner), mixed(self._floor, tint, 0.34))

    def _name_terrain(self, terrain: Terrain) -> None:
        """Inside it where that is clear of its ladders, and else beside it."""
        area = self._rect(box_of(terrain))
        text = "\n".join(filter(None, (brief(terrain_title(terrain), 24), _height(terrain.height))))
        for words in (text, text.replace("\n", " ")):
            box = QRectF(QPointF(), self._painter.fontMetrics().size(0, words))
            box.moveCenter(area.center())
            if words == text and area.contains(box) and self._is_free(box):
                break
        else:
            apart = (area.height() + box.height()) / 2
            places = [
                box.translated(0, way * (apart + gap)) for gap in (1, _LADDER_CM * self._scale + 1) for way in (1, -1)
            ]
            places += (box.translated(way * ((area.width() + box.width()) / 2 + 3), 0) for way in (1, -1))
            box = next(filter(self._is_free, places), box)
        self.taken.append(box)
        self._painter.setPen(self._muted)
        self._painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)

    def _token(self, miniature: Miniature, letter: str, *, acting: bool) -> None:
        painter, centre, radius = self._painter, self._at(miniature.position), self._radius
        if miniature.standing is Standing.DEAD:
            paint_beaten(painter, centre, radius, miniature.side)
            return
        halo = side_colour(miniature.side)
        halo.setAlphaF(0.25 if acting else 0)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(halo)
        painter.drawEllipse(centre, radius * 1.7, radius * 1.7)
        turned = [(miniature.facing + angle, far * radius) for angle, far in ((0, 1.65), (0.7, 0.85), (-0.7, 0.85))]
        painter.setBrush(side_colour(miniature.side))
        painter.drawPolygon(QPolygonF([centre + QPointF(math.cos(to), math.sin(to)) * far for to, far in turned]))
        paint_token(painter, centre, radius, miniature.side, letter, self._palette)

    def _names(self, named: Sequence[tuple[Miniature, str]]) -> None:
        """Each token's health and name go under it, or to the nearest place where they cover nothing."""
        painter, radius, bold = self._painter, self._radius, QFont(self._painter.font())
        bold.setBold(True)
        painter.save()
        painter.setFont(bold)
        centres = [self._at(each.position) for each, _ in named]
        tokens = [QRectF(each, each).adjusted(-radius, -radius, radius, radius) for each in centres]
        ground, self.taken = self.taken, tokens
        for (miniature, name), centre in zip(named, centres, strict=True):
            down = tr("(down)") if miniature.standing is Standing.DOWN else ""
            text = " ".join(filter(None, (name, _height(miniature.height), down)))
            box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + self._line * 0.5, self._line * 1.45)
            box.moveCenter(centre)
            beside = [box.translated(way * (radius * 1.7 + box.width() / 2), 0) for way in (1, -1)]
            box.moveLeft(max(self._whole.left() + 2, min(box.left(), self._whole.right() - box.width() - 2)))
            gap = radius * 1.2 + box.height() / 2
            rows = [box.translated(0, way * (gap + row * (box.height() + 1))) for row in range(6) for way in (1, -1)]
            free = list(filter(self._is_free, [*rows[:2], *beside, *rows[2:]])) or rows
            box = next((each for each in free[:3] if not any(map(each.intersects, ground))), free[0])
            self.taken.append(box)
            self._plate(miniature, text, box)
        self.taken = [*ground, *self.taken]
        painter.restore()

    def _plate(self, miniature: Miniature, text: str, box: QRectF) -> None:
        painter, colour, margin = self._painter, side_colour(miniature.side), self._line * 0.25
        paint_bar(painter, box, mixed(self._floor, colour, 0.1))
        bar = QRectF(box.left() + margin, box.top() + self._line * 1.02, box.width() - 2 * margin, margin)
        paint_health(painter, bar, miniature.health, self._palette)
        painter.setPen(colour)
        painter.drawText(box, Qt.AlignmentFlag.AlignHCenter, text)

    def _is_free(self, box: QRectF) -> bool:
        return self._whole.contains(box) and not any(map(box.intersects, self.taken))

    def _pen(self, colour: QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> None:
        self._painter.setPen(QPen(colour, width, style, Qt.PenCapStyle.FlatCap))

    def _at(self, point: Point) -> QPointF:
        return self._transform.map(QPointF(*point))

    def _line_between(self, start: Spot, end: Spot) -> None:
        self._painter.drawLine(self._at(as_point(start)), self._at(as_point(end)))

    def _rect(self, box: Box) -> QRectF:
        return QRectF(self._at((box.left, box.top)), self._at((box.right, box.bottom)))


def _height(cm: float) -> str:
    return tr("↑{cm:g} cm", cm=cm) if cm else ""
