"""How the fighters of a side stand: a card for each, and the boxes of the one in question."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPalette, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QVBoxLayout, QWidget

from fearless_builder.core.fight.standoff import Readout, Track
from fearless_builder.ui.fights.charts import faint, grow_with_text, paint_bar, wrapped_height, write
from fearless_builder.ui.widgets.containers import Rows
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.labels import ElidedLabel, tooltip
from fearless_builder.ui.widgets.theme import legal_colour, mixed, problem_colour, side_colour

_GROUP = 5
_MOST_BOXES = 60
"""Of a longer track only the figure is shown."""
_BADLY_HURT = 0.4
_CARD_LINES = 3.3


@dataclass(frozen=True)
class Fighter:
    readout: Readout
    side: int
    health: float
    """From 0 to 1."""
    letter: str
    """On the token."""
    paint_figure: Callable[[QPainter, QRectF, QPalette], None] | None = None


def initials(fighters: Iterable[tuple[int, str]]) -> list[str]:
    """The initial of each side and name. A namesake adds its number, and one who shares it the next free one."""
    letters = []
    for side, name in fighters:
        stem, _, last = name.rpartition(" ")
        number = last if stem and last.isdecimal() and len(last) < 3 else ""
        letters.append((side, name[:1].upper() + number))
    for at, (side, letter) in enumerate(letters):
        if (side, letter) in letters[:at]:
            letters[at] = next(each for number in count(2) if (each := (side, f"{letter[0]}{number}")) not in letters)
    return [letter for _, letter in letters]


def paint_token(painter: QPainter, centre: QPointF, radius: float, side: int, letter: str, palette: QPalette) -> None:
    """Round for the first side and square for the second, so that colour is not the only sign."""
    half, rounding = (radius * 0.88, radius * 0.25) if side else (radius, radius)
    area = QRectF(centre, centre).adjusted(-half, -half, half, half)
    font = QFont(painter.font())
    font.setBold(True)
    font.setPixelSize(max(round(radius * (1.25 if len(letter) < 2 else 0.95)), 1))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(side_colour(side))
    painter.drawRoundedRect(area, rounding, rounding)
    painter.setFont(font)
    painter.setPen(palette.base().color())
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, letter)
    painter.restore()


def paint_health(painter: QPainter, area: QRectF, health: float, palette: QPalette) -> None:
    empty = mixed(palette.base().color(), palette.text().color(), 0.2)
    paint_bar(painter, area, empty, (health, problem_colour() if health <= _BADLY_HURT else legal_colour()))


def paint_beaten(painter: QPainter, centre: QPointF, radius: float, side: int) -> None:
    painter.setPen(QPen(side_colour(side), radius / 3, c=Qt.PenCapStyle.RoundCap))
    for across in (radius, -radius):
        painter.drawLine(centre + QPointF(across, radius) * 0.7, centre - QPointF(across, radius) * 0.7)


class ReadoutCard(QAbstractButton):
    """Figure, name, health and state. It is checked while the boxes below are this fighter's."""

    fighter: Fighter

    def __init__(self) -> None:
        super().__init__(checkable=True, autoExclusive=True)
        self._alone, self._lines = True, _CARD_LINES
        grow_with_text(self)

    def show_fighter(self, fighter: Fighter, *, alone: bool, roomy: bool) -> None:
        self.fighter, self._alone, readout = fighter, alone, fighter.readout
        self._lines = _CARD_LINES * (2 if alone and roomy and fighter.paint_figure else 1)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if alone else Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(f"{readout.name}: {readout.status}")
        self.setToolTip(tooltip(readout.name, readout.status))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, 10), em(self, self._lines))

    def heightForWidth(self, width: int) -> int:
        return max(self._text_height(width), em(self, self._lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        fighter, palette, gap = self.fighter, self.palette(), em(self, 0.25)
        marked = self.isChecked() and not self._alone
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(side_colour(fighter.side), 1 + self.hasFocus()) if marked else Qt.PenStyle.NoPen)
            painter.setBrush(palette.base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), em(self, 0.4), em(self, 0.4))
            top = (self.height() - self._text_height(self.width())) / 2 + gap
            self._paint_text(painter, QRectF(self._indent(), top, self._text_width(self.width()), em(self, 1.1)))
            if fighter.paint_figure:
                painter.setOpacity(0.45 if fighter.readout.beaten else 1)
                area = QRectF(0, 0, self._indent(), self.height()).adjusted(gap, gap, -gap, -gap)
                fighter.paint_figure(painter, area, palette)

    def _paint_text(self, painter: QPainter, line: QRectF) -> None:
        fighter, palette, radius, bold = self.fighter, self.palette(), em(self, 0.45), QFont(self.font())
        bold.setBold(True)
        token = QPointF(line.left() + radius, line.center().y())
        paint_token(painter, token, radius, fighter.side, fighter.letter, palette)
        bar = QRectF(line.left(), line.bottom() + em(self, 0.15), line.width(), em(self, 0.3))
        paint_health(painter, bar, fighter.health, palette)
        painter.setPen(problem_colour() if fighter.readout.beaten else palette.placeholderText().color())
        below = line.adjusted(0, em(self, 1.7), 0, self.height())
        painter.drawText(below, Qt.TextFlag.TextWordWrap, fighter.readout.status)
        painter.setFont(bold)
        painter.setPen(palette.text().color())
        write(painter, line.adjusted(2.6 * radius, 0, 0, 0), fighter.readout.name)

    def _indent(self) -> int:
        return em(self, 0.3 + 0.7 * self._lines if self.fighter.paint_figure else 0.5)

    def _text_width(self, width: int) -> int:
        return width - self._indent() - em(self, 0.5)

    def _text_height(self, width: int) -> int:
        return em(self, 2.2) + wrapped_height(self, self.fighter.readout.status, self._text_width(width))


class TracksView(QWidget):
    """Rows of boxes that tick as the fight goes on. Boxes that are too many to go beside their label go below it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tracks: Sequence[Track] = ()
        self._before: Sequence[Track] = ()
        grow_with_text(self)

    def show_tracks(self, now: Sequence[Track], before: Sequence[Track]) -> None:
        """Boxes that were not marked `before` stand out."""
        self.tracks, self._before = now, before
        self.setAccessibleDescription("; ".join(f"{each.label} {each.figure}" for each in now))
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return max(
            (int(area.bottom()) + 1 for line, boxes in self._places(width) for area in (line, *boxes)), default=0
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, places = self.palette(), self._places(self.width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for track, before, (line, boxes) in zip(self.tracks, self._before, places, strict=True):
                painter.setPen(palette.placeholderText().color())
                figure = min(self.fontMetrics().horizontalAdvance(track.figure), line.width() * 0.65)
                write(painter, line.adjusted(line.width() - figure, 0, 0, 0), track.figure, Qt.AlignmentFlag.AlignRight)
                painter.setPen(palette.windowText().color())
                write(painter, line.adjusted(0, 0, -figure - em(self, 0.3), 0), track.label)
                for index, box in enumerate(boxes):
                    marked = palette.windowText().color() if index < before.marked else problem_colour()
                    painter.setPen(marked if index < track.marked else faint(self, 0.4))
                    painter.setBrush(marked if index < track.marked else palette.base().color())
                    painter.drawRoundedRect(box, 1.5, 1.5)

    def _places(self, width: int) -> Iterator[tuple[QRectF, list[QRectF]]]:
        """Each track's line of text, and its boxes."""
        advance, step, top = self.fontMetrics().horizontalAdvance, em(self, 0.6), 0.0
        short = [track for track in self.tracks if 0 < track.boxes <= 2 * _GROUP]
        beside = max((advance(track.label) for track in short), default=0) + em(self, 0.5)
        figures = max((advance(track.figure) for track in short), default=0) + em(self, 0.2)
        fits = all(beside + step * (track.boxes + 0.3) + figures <= width for track in short)
        a_row = _GROUP * max(1, int(width // (step * (_GROUP + 0.3))))
        for track in self.tracks:
            line, boxes, inline = QRectF(0, top, width - 1, em(self, 1.1)), [], fits and track in short
            corner = QPointF(beside, top + em(self, 0.32)) if inline else line.bottomLeft()
            for index in range(track.boxes if track.boxes <= _MOST_BOXES else 0):
                row, column = divmod(index, 2 * _GROUP if inline else a_row)
                at = corner + QPointF(step * column + step // 3 * (column // _GROUP) + 0.5, step * row + 0.5)
                boxes.append(QRectF(at.x(), at.y(), step - 3, step - 3))
            yield line, boxes
            top = boxes[-1].bottom() + 3 if boxes and not inline else line.bottom()


class SideColumn(QWidget):
    chosen = Signal(int)

    scroll_area: QScrollArea
    cards_layout: QVBoxLayout
    whose: ElidedLabel
    boxes: TracksView

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form("fights/side_column", self, TracksView, ElidedLabel)
        self.cards = Rows(self.cards_layout, self._new_card)
        self._fighters: Sequence[Fighter] = ()
        self._shown = 0

    def show_side(self, fighters: Sequence[Fighter], before: Sequence[Readout], shown: int) -> None:
        self._fighters = fighters
        self.cards.resize(len(fighters))
        self._show_cards()
        self.cards[shown].setChecked(True)
        self.whose.setText(fighters[shown].readout.name)
        self.whose.setVisible(len(fighters) > 1)
        self.boxes.show_tracks(fighters[shown].readout.tracks, before[shown].tracks)
        if shown != self._shown:
            self._shown = shown
            self.scroll_area.ensureWidgetVisible(self.cards[shown], 0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 12), em(self, 4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_cards()

    def _show_cards(self) -> None:
        roomy = self.height() >= em(self, 19) and self.width() >= em(self, 14)
        for card, fighter in zip(self.cards, self._fighters, strict=True):
            card.show_fighter(fighter, alone=len(self.cards) == 1, roomy=roomy)

    def _new_card(self, index: int) -> ReadoutCard:
        card = ReadoutCard()
        card.show_fighter(self._fighters[index], alone=False, roomy=False)
        card.clicked.connect(lambda: self.chosen.emit(index))
        return card
