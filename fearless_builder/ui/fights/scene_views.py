"""What the fight window needs of a game's picture of a fight, and the picture for a game of named ranges."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QWidget

from fearless_builder.core.fight.contest import Setting
from fearless_builder.core.fight.replays import Point, Spots
from fearless_builder.core.fight.standoff import Readout, Standoff
from fearless_builder.core.words import capitalised, listed, tr
from fearless_builder.ui.fights.charts import faint, wrapped_height, write
from fearless_builder.ui.fights.readouts import Fighter, SideColumn, initials, paint_beaten, paint_health, paint_token
from fearless_builder.ui.widgets.forms import apply_look, em, load_form
from fearless_builder.ui.widgets.theme import mixed

_EMPTY = 0.45
"""The width of a place where nobody is, against that of one side's half."""
_IN_A_FILE = 5


class SceneView(QWidget):
    """A picture between two columns, each with a side's cards and the boxes of one of its fighters."""

    spot_chosen = Signal(float, float)
    share = 0.68
    """Of the window's height, at first. The log gets the rest."""

    left: SideColumn
    right: SideColumn

    def __init__(self, form: str, *promoted: type[QWidget]) -> None:
        super().__init__()
        load_form(form, self, SideColumn, *promoted)
        self._fighters: Sequence[Fighter] = ()
        self._before: Sequence[Readout] = ()
        self._in_question: dict[int, int] = {}
        """For each side, the fighter who was last involved or clicked."""
        for side, column in enumerate((self.left, self.right)):
            column.chosen.connect(lambda card, side=side: self.turn_to(self._members(side)[card]))

    def show_scene(self, scene: Any, before: Any) -> None:
        """`before` is the scene of the step before, so that what is new can stand out."""
        raise NotImplementedError

    def offer_spots(self, spots: Spots | None, suggested: Point | None) -> None:
        """Lets the player pick a place for an option, or stops that where `spots` is None."""

    def show_fighters(self, fighters: Sequence[Fighter], before: Sequence[Readout], *involved: int | None) -> None:
        self._fighters, self._before = fighters, before
        self.turn_to(*involved)

    def turn_to(self, *involved: int | None) -> None:
        self._in_question |= {self._fighters[at].side: at for at in involved if at is not None}
        for side, column in enumerate((self.left, self.right)):
            members = self._members(side)
            shown = members.index(self._in_question.get(side, members[0]))
            column.show_side([self._fighters[at] for at in members], [self._before[at] for at in members], shown)

    def _members(self, side: int) -> list[int]:
        return [at for at, each in enumerate(self._fighters) if each.side == side]


class ArenaViews(NamedTuple):
    """For a game whose arenas are maps."""

    paint: Callable[[QPainter, QRectF, Setting, QPalette], None]
    size: Callable[[Setting], str]
    edit: Callable[[QWidget, Setting, bool], Setting | None]
    """It is told whether the library has the arena, and returns what the library then has."""


PaintFigure = Callable[[QPainter, QRectF, Any, QPalette], None]


class Pictures(NamedTuple):
    """A game's pictures of a fight, a fighter and an arena."""

    scene: Callable[[], SceneView]
    figure: PaintFigure | None = None
    arena: ArenaViews | None = None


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
                painter.drawText(area.adjusted(0, em(self, 0.4), 0, 0), wrapped, capitalised(name))
            painter.setPen(palette.placeholderText().color())
            below = QRectF(0, ground.bottom(), ground.width(), em(self, 1.3))
            write(painter, below, scene.setting, Qt.AlignmentFlag.AlignHCenter)
            for side, x in enumerate((width * 0.48, bands[scene.apart].center().x())):
                centre, fighter = QPointF(x, ground.center().y() + em(self, 0.7)), _fighters(scene)[side]
                if fighter.readout.beaten:
                    paint_beaten(painter, centre, radius, side)
                    continue
                paint_token(painter, centre, radius, side, fighter.letter, palette)
                bar = QRectF(x - radius, centre.y() + radius + em(self, 0.3), 2 * radius, em(self, 0.35))
                paint_health(painter, bar, fighter.health, palette)


class PlaceRow(QWidget):
    """Who stands where in a fight of groups: a row of places, such as zones."""

    scene: Standoff | None = None

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        apply_look(self, "small")

    def show_scene(self, scene: Standoff) -> None:
        self.scene = scene
        named = list(zip(scene.places, scene.readouts, strict=True))
        groups = (listed([each.name for at, each in named if at == place]) or tr("nobody") for place in _row(scene))
        self.setAccessibleDescription("; ".join(groups))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 16), em(self, 9))

    def boxes(self, scene: Standoff) -> dict[int, QRectF]:
        """Each place, from left to right. It is wider for each side that is in it."""
        shares = {place: len(_sides_in(scene, place)) or _EMPTY for place in _row(scene)}
        height = self.height() - wrapped_height(self, scene.legend, self.width()) - em(self, 0.4)
        boxes, left = {}, 0.0
        for place, share in shares.items():
            boxes[place] = QRectF(left, 1, self.width() * share / sum(shares.values()), height)
            left = boxes[place].right()
        return boxes

    def tokens(self, scene: Standoff) -> tuple[dict[int, QPointF], float]:
        """Each fighter's centre, and the radius at which none covers another."""
        centres, radius = {}, float(em(self, 1.3))
        for place, box in self.boxes(scene).items():
            sides, room = _sides_in(scene, place), box.adjusted(0, em(self, 1.4), 0, 0)
            for half, side in enumerate(sides):
                here = [
                    at for at, each in enumerate(zip(scene.places, scene.sides, strict=True)) if each == (place, side)
                ]
                files = ceil(len(here) / _IN_A_FILE)
                ranks = ceil(len(here) / files)
                width, height = room.width() / len(sides) / files, room.height() / ranks
                radius = min(radius, width * 0.36, height * 0.34)
                for index, at in enumerate(here):
                    file, rank = divmod(index, ranks)
                    centres[at] = room.topLeft() + QPointF((half * files + file + 0.5) * width, (rank + 0.42) * height)
        return centres, radius

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (scene := self.scene):
            return
        palette, (centres, radius) = self.palette(), self.tokens(scene)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_places(painter, scene)
            painter.setPen(QPen(faint(self, 0.6), 2))
            for one, other in scene.contacts:
                if not (scene.readouts[one].beaten or scene.readouts[other].beaten):
                    painter.drawLine(centres[one], centres[other])
            for at, fighter in enumerate(_fighters(scene)):
                centre = centres[at]
                if fighter.readout.beaten:
                    paint_beaten(painter, centre, radius * 0.7, fighter.side)
                    continue
                if at == scene.acting:
                    painter.setPen(QPen(palette.text().color(), 2))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawEllipse(centre, radius * 1.25, radius * 1.25)
                paint_token(painter, centre, radius, fighter.side, fighter.letter, palette)
                bar = QRectF(centre.x() - radius, centre.y() + radius * 1.2, 2 * radius, radius * 0.28)
                paint_health(painter, bar, fighter.health, palette)

    def _paint_places(self, painter: QPainter, scene: Standoff) -> None:
        palette, gap, grounds, boxes = self.palette(), em(self, 0.15), dict(scene.grounds), self.boxes(scene)
        for place, box in boxes.items():
            painter.setPen(faint(self, 0.2))
            painter.setBrush(palette.base())
            painter.drawRoundedRect(box.adjusted(gap, 0, -gap, 0), em(self, 0.4), em(self, 0.4))
            painter.setPen(palette.placeholderText().color())
            label = QRectF(box.left() + 2 * gap, box.top(), box.width() - 4 * gap, em(self, 1.4))
            write(painter, label, grounds.get(place, ""), Qt.AlignmentFlag.AlignHCenter)
            if place == scene.border and place + 1 in boxes:
                painter.setPen(QPen(palette.text().color(), 2 * gap))
                painter.drawLine(box.topLeft(), box.bottomLeft())
        painter.setPen(palette.placeholderText().color())
        below = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
        painter.drawText(self.rect(), below, scene.legend)


class StandoffView(SceneView):
    """Two fighters stand on a ladder of ranges, and more in a row of places, where each has ranges of their own."""

    ladder: RangeLadder
    places: PlaceRow

    share = 0.5

    def __init__(self) -> None:
        super().__init__("fights/standoff", RangeLadder, PlaceRow)
        self.places.hide()

    def show_scene(self, scene: Standoff, before: Standoff) -> None:
        is_duel = len(scene.readouts) == 2
        self.ladder.setVisible(is_duel)
        self.places.setVisible(not is_duel)
        (self.ladder if is_duel else self.places).show_scene(scene)
        self.show_fighters(_fighters(scene), before.readouts, scene.acting)


def _fighters(scene: Standoff) -> list[Fighter]:
    """Each one's health is its first track, such as hit points."""
    letters = initials(zip(scene.sides, (each.name for each in scene.readouts), strict=True))
    return [
        Fighter(each, side, 0 if each.beaten else 1 - each.tracks[0].marked / max(each.tracks[0].boxes, 1), letter)
        for each, side, letter in zip(scene.readouts, scene.sides, letters, strict=True)
    ]


def _row(scene: Standoff) -> range:
    return range(max(scene.places), min(scene.places) - 1, -1)


def _sides_in(scene: Standoff, place: int) -> list[int]:
    return sorted({side for at, side in zip(scene.places, scene.sides, strict=True) if at == place})
