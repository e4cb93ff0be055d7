"""A match in its round: one click records the result, and each team can be seated elsewhere."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from fearless_builder.core.names import one_line
from fearless_builder.core.night.evening import Fate, Match
from fearless_builder.core.tracking.game import untrackable
from fearless_builder.core.words import in_credits, strung, tr
from fearless_builder.games.fearless.night.checks import credit_gap
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.fairness import is_fair
from fearless_builder.storage.evenings import arenas_of
from fearless_builder.ui.documents.kinds import EveningDocument, selection
from fearless_builder.ui.widgets.containers import Rows
from fearless_builder.ui.widgets.dialogs import run
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.icons import set_icon
from fearless_builder.ui.widgets.labels import ElidedLabel, caption, disable_if, tooltip
from fearless_builder.ui.widgets.theme import mixed

_FOCUS_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_F6)
"""They select the match that they lead to. The focus alone does not, since Qt also moves it off a hidden button."""


class MatchSide(QWidget):
    title: ElidedLabel
    total: QLabel
    move_button: QToolButton
    won_button: QPushButton

    _document: EveningDocument[Evening]

    def __init__(self) -> None:
        super().__init__()
        load_form("fearless/night/match_side", self, ElidedLabel)
        self.team = 0
        self.move_button.setMenu(QMenu(self.move_button))
        self.move_button.menu().aboutToShow.connect(self._list_moves)

    def show_team(self, document: EveningDocument[Evening], match: Match, index: int) -> None:
        self._document, self.team = document, index
        lineup, player = document.evening.lineup(match, index), one_line(document.evening.entrants[index].roster.player)
        name, winner = one_line(lineup.name), match.result and match.result.winner
        self.title.setText(strung(name, player))
        self.title.setToolTip(tooltip(self.title.text(), *lineup.characters[:30]))
        roles = QPalette.ColorRole
        self.title.setForegroundRole(roles.WindowText if winner in (None, index) else roles.PlaceholderText)
        present = document.evening.present
        self.total.setText(in_credits(lineup.credits))
        self.move_button.setVisible(
            document.at_latest_round and not match.result and index in present and len(present) > 1
        )
        self.move_button.setAccessibleName(tr("Move {name}", name=name))
        self.won_button.setVisible(match.is_game)
        self.won_button.setAccessibleName(tr("{name} won", name=name))
        _show_choice(self.won_button, winner == index)

    def _list_moves(self) -> None:
        evening, index, menu = self._document.evening, self.team, self.move_button.menu()
        own = evening.matches[evening.match_of(index)]
        others = [
            (at, match)
            for at, match in enumerate(evening.matches)
            if match is not own and not evening.is_settled(match)
        ]
        menu.clear()
        for other in (other for _, match in others for other in match.teams if own.is_game or match.is_game):
            if other in evening.present:
                text = tr("Swap with {team}", team=caption(evening.team(other).title))
                self._offer(text, evening.swapped(index, other))
        menu.addSeparator()
        for at, match in others:
            names = caption(evening.match_title(match))
            text = tr("Join {match}", match=names) if match.is_game else tr("Play {team}", team=names)
            self._offer(text, evening.seated(index, at))
        menu.addSeparator()
        if not own.is_bye:
            self._offer(tr("Give a Bye, Which Counts as a Win"), evening.seated_alone(index, bye=True))
        if not own.waiting:
            self._offer(tr("Sit Out This Round"), evening.seated_alone(index, bye=False))

    def _offer(self, text: str, after: Evening) -> None:
        selected = selection(after, len(after.rounds) - 1, after.match_of(self.team))
        self.move_button.menu().addAction(
            text, lambda: self._document.edit(tr("Move Team"), lambda _: after, select=selected)
        )


class SurvivorsDialog(QDialog):
    fighters: QListWidget
    buttons: QDialogButtonBox

    def __init__(self, parent: QWidget, evening: Evening, match: Match) -> None:
        super().__init__(parent)
        load_form("fearless/night/survivors_dialog", self)
        bold = self.font()
        bold.setBold(True)
        self._rows: list[tuple[int, Fate, QListWidgetItem]] = []
        for index in match.teams:
            lineup, beaten = evening.lineup(match, index), match.outcome_for(index) == "lost"
            heading = QListWidgetItem(one_line(lineup.name), self.fighters)
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
            heading.setFont(bold)
            for fate in match.fates_of(index) or (Fate(name=name, fell=beaten) for name in lineup.characters):
                item = QListWidgetItem(one_line(fate.name), self.fighters)
                item.setCheckState(Qt.CheckState.Unchecked if fate.fell else Qt.CheckState.Checked)
                self._rows.append((index, fate, item))
        self.fighters.setCurrentRow(1)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def fates(self, index: int) -> list[Fate]:
        own = ((fate, item.checkState()) for at, fate, item in self._rows if at == index)
        return [replace(fate, fell=state == Qt.CheckState.Unchecked) for fate, state in own]


class MatchCard(QFrame):
    chosen = Signal()
    result_recorded = Signal()

    title: QLabel
    details: ElidedLabel
    fair_button: QToolButton
    track_button: QToolButton
    survivors_button: QToolButton
    draw_button: QPushButton
    sides_layout: QVBoxLayout

    _document: EveningDocument[Evening]

    def __init__(self, index: int) -> None:
        super().__init__()
        load_form("fearless/night/match_card", self, ElidedLabel)
        self._index, self._selected = index, False
        self.sides = Rows(self.sides_layout, self._new_side)
        self.draw_button.clicked.connect(partial(self._record, None))
        for button in (self.fair_button, self.track_button):
            button.clicked.connect(self._select)
        self.survivors_button.clicked.connect(self._note_survivors)
        self._adopt(self.draw_button)

    @property
    def _match(self) -> Match:
        return self._document.evening.rounds[self._document.round_index].matches[self._index]

    def show_document(self, document: EveningDocument[Evening]) -> None:
        self._document, evening = document, document.evening
        match, self._selected = self._match, self._index == document.match_index
        number, to_come = self._index + 1, document.is_to_come(match)
        alone = tr("Bye") if match.is_bye else tr("Waiting")
        self.title.setText(tr("Match {number}", number=number) if match.is_game else alone)
        self.details.setText(_details(evening.up_to(document.round_index), match, to_come=to_come))
        self.details.setToolTip(tooltip(self.details.text()))
        self.fair_button.setVisible(to_come and not is_fair(evening, match))
        self.track_button.setVisible(match.is_game and not match.result)
        disable_if(self.track_button, untrackable(evening.teams_of(match)))
        self.track_button.setAccessibleName(tr("Track match {number}", number=number))
        self.survivors_button.setVisible(match.is_game and bool(match.result))
        self.survivors_button.setAccessibleName(tr("Survivors of match {number}", number=number))
        self.draw_button.setVisible(match.is_game)
        self.draw_button.setAccessibleName(tr("Match {number} was a draw", number=number))
        _show_choice(self.draw_button, match.result is not None and match.result.winner is None)
        self.sides.resize(len(match.teams))
        for side, index in zip(self.sides, match.teams, strict=True):
            side.show_team(document, match, index)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._select()
        self.chosen.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyRelease and event.key() in _FOCUS_KEYS:
            self._select()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        base, accent, text = (
            each.color() for each in (self.palette().base(), self.palette().accent(), self.palette().text())
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(accent if self._selected else mixed(base, text, 0.14))
            painter.setBrush(mixed(base, accent, 0.07) if self._selected else base)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), em(self, 0.4), em(self, 0.4))

    def _new_side(self, _: int) -> MatchSide:
        side = MatchSide()
        side.won_button.clicked.connect(lambda: self._record(side.team))
        self._adopt(side.won_button)
        side.move_button.installEventFilter(self)
        return side

    def _adopt(self, button: QPushButton) -> None:
        """The result's buttons keep one width, with their tick or without."""
        button.setMinimumWidth(self.fontMetrics().horizontalAdvance(self.draw_button.text()) + em(self, 2.6))
        button.installEventFilter(self)

    def _select(self) -> None:
        self._document.select_match(self._document.round_index, self._index)

    def _note_survivors(self) -> None:
        self._select()
        evening = self._document.evening
        if run(dialog := SurvivorsDialog(self, evening, self._match)):
            for index in self._match.teams:
                evening = evening.with_fates(self._document.round_index, self._index, index, dialog.fates(index))
            self._document.edit(tr("Note Survivors"), lambda _: evening)

    def _record(self, winner: int | None) -> None:
        """A second click takes the result back."""
        document, result = self._document, self._match.result
        place = (document.round_index, self._index)
        document.select_match(*place)
        if result and result.winner == winner:
            document.edit(tr("Clear Result"), lambda evening: evening.without_result(*place))
        else:
            document.edit(tr("Record Result"), lambda evening: evening.with_result(*place, winner))
            self.result_recorded.emit()


def _show_choice(button: QPushButton, chosen: bool) -> None:
    button.setChecked(chosen)
    set_icon(button, "legal" if chosen else "")
    button.setToolTip(tr("Click again to take this result back.") if chosen else "")


def _details(evening: Evening, match: Match, *, to_come: bool) -> str:
    if not match.is_game:
        return tr("It counts as a win.") if match.is_bye else tr("No opponent, and no points.")
    earlier = (other for each in evening.rounds[:-1] for other in each.matches)
    rematch = any(len(set(other.teams) & set(match.teams)) > 1 for other in earlier)
    rematch |= any(
        evening.entrants[at].id in evening.history(own).opponents for own in match.teams for at in match.teams
    )
    if match.result and match.result.fates:
        if match.result.winner is not None and match.survivors_of(match.result.winner) == []:
            return tr("Check the survivors: the winner has none.")
        names = [one_line(name) for at in match.teams for name in match.survivors_of(at) or ()]
        return tr("Survivors: {names}", names=", ".join(names)) if names else tr("No survivors")
    gap = tr("{credits} Cr apart", credits=credit_gap(evening, match)) if to_come else ""
    arena = one_line(arenas_of(evening)[match.arena].name)
    return strung(gap, tr("Rematch") if rematch else "", arena)
