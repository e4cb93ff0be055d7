"""The order of initiative: the strip that shows whose turn it is, and the dialog that sets it."""

import random

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QLabel, QListWidget, QListWidgetItem, QPushButton, QWidget

from fearless_builder.core.fight.dice import SeededDice
from fearless_builder.core.tracking.game import AnyTrackedGame
from fearless_builder.core.words import sentences, tr
from fearless_builder.ui.tracker.pieces import Align, Pen
from fearless_builder.ui.widgets.forms import em, load_form, open_at
from fearless_builder.ui.widgets.labels import brief, tooltip
from fearless_builder.ui.widgets.theme import mixed, side_colour

_NARROWEST, _WIDEST = 4, 11


def any_dice() -> SeededDice:
    return SeededDice(random.getrandbits(64))


class OrderStrip(QWidget):
    """All who still fight. Where the room is too small for them, it begins with whoever has the turn."""

    game: AnyTrackedGame

    def show_game(self, game: AnyTrackedGame) -> None:
        self.game, names = game, ", ".join(map(game.name_of, game.order))
        self.setVisible(bool(game.order) and not game.result)
        self.setToolTip(tooltip(names))
        turn = game.whose_turn
        whose = "" if turn is None else tr("It is the turn of {name}.", name=game.name_of(game.order[turn]))
        self.setAccessibleDescription(sentences(whose, tr("Initiative: {names}.", names=names)))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, em(self, 1.3))

    def paintEvent(self, event: QPaintEvent) -> None:
        game, contenders, turn = self.game, self.game.contenders, self.game.whose_turn
        places = [at for at, it in enumerate(game.order) if at == turn or any(e.is_fighting for e in contenders[it])]
        room = max(self.width() // em(self, _NARROWEST), 1)
        first = min(places.index(turn), max(len(places) - room, 0)) if turn is not None else 0
        shown = places[first : first + room]
        width = min(self.width() / max(len(shown), 1), em(self, _WIDEST))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pen = Pen(painter, self.palette(), self.font())
            for column, at in enumerate(shown):
                chip, now = QRectF(column * width, 0, width - 3, self.height()), at == turn
                colour = side_colour(contenders[game.order[at]][0].side)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour if now else mixed(pen.grey(0), colour, 0.16))
                painter.drawRoundedRect(chip, em(self, 0.3), em(self, 0.3))
                name = brief(game.name_of(game.order[at]), max(int(width / em(self, 0.36)), 8))
                ink = pen.grey(0 if now else 1)
                pen.write(chip.adjusted(2, 0, -2, 0), name, ink, bold=now, align=Align.AlignHCenter)


class InitiativeDialog(QDialog):
    rule: QLabel
    order_list: QListWidget
    roll_button: QPushButton
    up_button: QPushButton
    down_button: QPushButton
    ok_button: QPushButton
    cancel_button: QPushButton

    def __init__(self, parent: QWidget, game: AnyTrackedGame) -> None:
        super().__init__(parent)
        load_form("tracker/initiative_dialog", self)
        open_at(self, 30, 32 if game.contenders[6:] else 16)
        self.order_list.setIconSize(QSize(em(self, 0.6), em(self, 0.6)))
        self.rule.setText(sentences(tr(game.initiative_rule), tr("Put them in the order of your own dice, or roll.")))
        self.roll_button.clicked.connect(lambda: self._show(game.with_initiative_rolled(any_dice())))
        self.up_button.clicked.connect(lambda: self._move(-1))
        self.down_button.clicked.connect(lambda: self._move(1))
        self.ok_button.clicked.connect(self.accept)
        self.cancel_button.clicked.connect(self.reject)
        self._show(game)

    @property
    def ordered(self) -> AnyTrackedGame:
        rows = (self.order_list.item(row) for row in range(self.order_list.count()))
        return self._game.in_order([each.data(Qt.ItemDataRole.UserRole) for each in rows])

    def _show(self, game: AnyTrackedGame) -> None:
        self._game = game
        self.order_list.clear()
        for contender in (*game.order, *(at for at in range(len(game.contenders)) if at not in game.order)):
            item = QListWidgetItem(game.name_of(contender), self.order_list)
            item.setData(Qt.ItemDataRole.UserRole, contender)
            item.setData(Qt.ItemDataRole.DecorationRole, side_colour(game.contenders[contender][0].side))
        self.order_list.setCurrentRow(0)
        self.order_list.setFocus()

    def _move(self, step: int) -> None:
        rows, row = self.order_list, self.order_list.currentRow()
        if 0 <= row + step < rows.count():
            rows.insertItem(row + step, rows.takeItem(row))
            rows.setCurrentRow(row + step)
        rows.setFocus()
