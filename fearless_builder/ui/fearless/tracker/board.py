"""Every fighter's card, team under team. The cards fill the room, and go on in the next line where it is narrow."""

from collections.abc import Iterator

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from fearless_builder.games.fearless.tracking.game import TrackedGame
from fearless_builder.ui.fearless.tracker.fighter_card import FighterCard
from fearless_builder.ui.fearless.tracker.pieces import Align, Pen
from fearless_builder.ui.fearless.tracker.sheet import least_width
from fearless_builder.ui.fights.charts import grow_with_text
from fearless_builder.ui.widgets.forms import em
from fearless_builder.ui.widgets.theme import side_colour

_TALLEST = 0.7
"""A card's height, as a share of its width."""
_WIDEST = 2
"""As a multiple of its least width."""


class Board(QWidget):
    marked = Signal(int, object, int)
    """A fighter's number, and what its sheet reports."""
    hit_wanted = Signal(int)
    return_wanted = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.cards: list[FighterCard] = []
        self._names: list[str] = []
        grow_with_text(self)

    def show_game(self, game: TrackedGame, before: TrackedGame) -> None:
        self._names = game.names
        while len(self.cards) > len(game.fighters):
            spare = self.cards.pop()
            spare.hide()
            spare.deleteLater()
        while len(self.cards) < len(game.fighters):
            self.cards.append(self._new_card(len(self.cards)))
        earlier = before.fighters if len(before.fighters) == len(game.fighters) else game.fighters
        for card, fighter, was in zip(self.cards, game.fighters, earlier, strict=True):
            card.show_fighter(fighter, was.marks)
            card.show()
        self.updateGeometry()
        self._arrange()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return sum(_least_height(line) + self._gap for line in self._lines(width)) - self._gap

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Each team's name, on a strip beside its cards."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.rotate(-90)
            for side, name in enumerate(self._names):
                team = self._team(side)
                top, bottom = team[0].y(), team[-1].y() + team[-1].height()
                strip = QRectF(-bottom, 0, bottom - top, self._strip)
                painter.setPen(side_colour(side))
                painter.setBrush(side_colour(side))
                painter.drawRoundedRect(strip.adjusted(0.5, 0.5, -0.5, -0.5), em(self, 0.35), em(self, 0.35))
                pen, first = Pen(painter, self.palette(), self.font()), team[0].height()
                beside_the_first = strip.adjusted(strip.width() - first + self._gap, 0, -self._gap, 0)
                pen.write(beside_the_first, name, pen.grey(0), size=1.15, bold=True, align=Align.AlignHCenter)

    @property
    def _gap(self) -> int:
        return em(self, 0.3)

    @property
    def _strip(self) -> int:
        return em(self, 1.35)

    def _team(self, side: int) -> list[FighterCard]:
        return [card for card in self.cards if card.sheet.fighter.side == side]

    def _columns(self, width: int) -> int:
        largest = max((len(self._team(side)) for side in range(len(self._names))), default=1)
        return max(1, min((width - self._strip) // (least_width(self) + self._gap), largest))

    def _lines(self, width: int) -> Iterator[list[FighterCard]]:
        columns = self._columns(width)
        for team in map(self._team, range(len(self._names))):
            yield from (team[at : at + columns] for at in range(0, len(team), columns))

    def _arrange(self) -> None:
        lines, gap, top = list(self._lines(self.width())), self._gap, 0
        step = min((self.width() - self._strip) // self._columns(self.width()), _WIDEST * least_width(self))
        spare = max(self.height() - self.heightForWidth(self.width()), 0) // max(len(lines), 1)
        for line in lines:
            least = _least_height(line)
            height = max(min(least + spare, round(step * _TALLEST)), least)
            for column, card in enumerate(line):
                card.setGeometry(QRect(self._strip + gap + column * step, top, step - gap, height))
            top += height + gap

    def _new_card(self, number: int) -> FighterCard:
        card = FighterCard(self)
        card.sheet.marked.connect(lambda control, count: self.marked.emit(number, control, count))
        card.hit_wanted.connect(lambda: self.hit_wanted.emit(number))
        card.return_wanted.connect(lambda: self.return_wanted.emit(number))
        return card


def _least_height(line: list[FighterCard]) -> int:
    return max(card.least_height for card in line)
