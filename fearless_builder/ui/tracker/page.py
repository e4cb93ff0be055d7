"""A tracked game: the round and the latest hit above, the order of initiative, and every fighter's card below."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QLabel,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from fearless_builder.core.language import spoken
from fearless_builder.core.tracking.encounter import TrackedEncounter
from fearless_builder.core.tracking.game import RETURNS, AnyTrackedGame, Call, LogEntry
from fearless_builder.core.tracking.hits import Deed, Offer
from fearless_builder.core.values import Value
from fearless_builder.core.words import marked, tr
from fearless_builder.ui.documents.tracked import TrackedDocument
from fearless_builder.ui.page import Page, Services, focus_next
from fearless_builder.ui.tracker.board import Board
from fearless_builder.ui.tracker.card_plan import AnyPlan, CardPlan
from fearless_builder.ui.tracker.hit_dialog import HitDialog
from fearless_builder.ui.tracker.initiative import InitiativeDialog, OrderStrip
from fearless_builder.ui.tracker.odds_dialog import OddsDialog
from fearless_builder.ui.tracker.party import JoinDialog, sheets_button, write_back
from fearless_builder.ui.tracker.pieces import Control
from fearless_builder.ui.widgets.dialogs import run
from fearless_builder.ui.widgets.forms import em, load_form, open_at
from fearless_builder.ui.widgets.labels import ElidedLabel, caption, disable_if, tooltip


@dataclass(frozen=True)
class TrackerViews:
    """A game's own parts of the tracker. The defaults are those of a party."""

    plans: tuple[AnyPlan, ...] = (CardPlan,)
    """The fullest first."""
    record_button: Callable[[Services, TrackedDocument[Any]], tuple[str, str]] = sheets_button
    """Its text, which is empty where a result has nowhere to go, and why it is disabled."""
    record: Callable[[Services, TrackedDocument[Any]], None] = write_back


_ROOM_FOR_A_HIT = 32
"""In lines of text."""
_WORDED_AT_ONCE = 15
_NO_HITS = marked("No hit has been entered yet. What you mark on a card yourself is not logged.")


class LogDialog(QDialog):
    """Each hit is worded by running its rules again, so a long log grows upwards while its end is being read."""

    text: QPlainTextEdit
    close_button: QPushButton

    def __init__(self, parent: QWidget, game: AnyTrackedGame, in_words: Callable[[LogEntry[Value]], str]) -> None:
        super().__init__(parent)
        load_form("tracker/log_dialog", self)
        open_at(self, 44, 30)
        self._log, self._in_words, self._first_shown = game.log, in_words, len(game.log)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._show_earlier)
        self.finished.connect(self._timer.stop)
        self.close_button.clicked.connect(self.accept)
        if game.log:
            self._timer.start()
        else:
            self.text.setPlainText(game.last_hit or tr(_NO_HITS))
        for _ in game.log[-_WORDED_AT_ONCE:]:
            self._show_earlier()

    def _show_earlier(self) -> None:
        self._first_shown = at = self._first_shown - 1
        entry, bar = self._log[at], self.text.verticalScrollBar()
        words = self._in_words(entry) + ("\n" if self._log[at + 1 :] else "")
        if not at or self._log[at - 1].round != entry.round:
            words = ("\n" if at else "") + tr("Round {number}", number=entry.round) + "\n" + words
        from_the_end = bar.maximum() - bar.value()
        QTextCursor(self.text.document()).insertText(words)
        bar.setValue(bar.maximum() - from_the_end)
        if not at:
            self._timer.stop()


class TrackerPage(Page):
    headline: ElidedLabel
    round_button: QPushButton
    turn_button: QPushButton
    last_hit: QLabel
    rows: QVBoxLayout
    bar: QHBoxLayout
    in_bar: QHBoxLayout
    full_box: QCheckBox
    initiative_button: QPushButton
    join_button: QPushButton
    log_button: QPushButton
    odds_button: QPushButton
    call_button: QPushButton
    record_button: QPushButton
    strip: OrderStrip
    scroll_area: QScrollArea
    board: Board

    _document: TrackedDocument[Any]
    _views: TrackerViews

    def __init__(self, services: Services, views_of: Callable[[str], TrackerViews]) -> None:
        super().__init__(services)
        load_form("tracker/page", self, Board, ElidedLabel, OrderStrip)
        self._views_of = views_of
        self._worded: dict[LogEntry[Value], tuple[object, str]] = {}
        self.headline.setMaximumWidth(em(self, 26))
        self.last_hit.setMinimumHeight(em(self, 2))  # So that a usual hit does not move the cards.
        self.last_hit.setMaximumHeight(em(self, 4))
        self.call_menu = QMenu(self)
        self.call_button.setMenu(self.call_menu)
        self.call_menu.aboutToShow.connect(self._list_calls)
        self.round_button.clicked.connect(lambda: self._document.edit(tr("New Round"), type(self.game).in_a_new_round))
        self.turn_button.clicked.connect(self._next_turn)
        self.full_box.clicked.connect(self._show_cards)
        self.initiative_button.clicked.connect(self._set_order)
        self.join_button.clicked.connect(lambda: run(JoinDialog(services, self._document)))
        self.log_button.clicked.connect(lambda: run(LogDialog(self.window(), self.game, self._in_words)))
        self.odds_button.clicked.connect(lambda: run(OddsDialog(self.window(), services.fight_workers, self.game)))
        self.record_button.clicked.connect(lambda: self._views.record(services, self._document))
        self.board.marked.connect(self._mark)
        self.board.hit_wanted.connect(self._enter_hit)
        self.board.return_wanted.connect(self._bring_back)

    @property
    def game(self) -> AnyTrackedGame:
        game: AnyTrackedGame = self._document.value
        return game

    def show_document(self, document: TrackedDocument[Any]) -> None:
        self._document, self._views = document, self._views_of(document.game.id)
        game, before, over = self.game, document.previous, self.game.result is not None
        self.strip.show_game(game)
        self._show_cards()
        card = self.board.cards[document.selected or 0]
        if before.round == game.round and card.visibleRegion().isEmpty():  # As after an undo.
            self.scroll_area.ensureWidgetVisible(card, 0, 0)
        self.headline.setText(_headline(game, self.headline))
        latest = self._in_words(game.latest_entry) if game.latest_entry else game.last_hit
        by_turns = isinstance(game, TrackedEncounter)
        self.last_hit.setText(latest or ("" if over else tr(game.hint)))
        self.last_hit.setToolTip(tooltip(latest) if latest else "")
        self.round_button.setHidden(over or by_turns)
        self.turn_button.setHidden(over or not by_turns)
        self.join_button.setVisible(by_turns)
        for button in (self.initiative_button, self.odds_button):
            button.setHidden(over)
        disable_if(self.odds_button, game.no_odds_from_here)
        self.call_button.setText(tr("Change the re&sult") if over else tr("En&d the game"))
        text, obstacle = self._views.record_button(self.services, document) if over else ("", "")
        self.record_button.setText(text)
        self.record_button.setVisible(bool(text))
        disable_if(self.record_button, obstacle)
        self._place_last_hit()

    def _place_last_hit(self) -> None:
        """Between the buttons, or below them where they leave too little room."""
        self.bar.invalidate()
        spare = self.width() - self.bar.sizeHint().width() + self.in_bar.sizeHint().width()
        place = self.in_bar if spare >= em(self, _ROOM_FOR_A_HIT) else self.rows
        if place.indexOf(self.last_hit) < 0:
            (self.rows if place is self.in_bar else self.in_bar).removeWidget(self.last_hit)
            place.insertWidget(1, self.last_hit, int(place is self.in_bar))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_last_hit()
        if self.board.cards and self.services.workspace.current is self._document:
            self._show_cards()

    def _show_cards(self) -> None:
        """The room is reckoned from the page's, so that a long line above changes no card."""
        plans, above = self._views.plans, em(self, 4.4 if self.game.order else 2.9)
        plan = self.board.plan_for(self.game, plans, self.size() - QSize(em(self), above))
        self.full_box.setVisible(plan is not plans[0])
        self.board.show_game(self.game, self._document.previous, plans[0] if self.full_box.isChecked() else plan)

    def focus_first(self) -> None:
        self.board.cards[self._document.selected or 0].sheet.setFocus()

    def focus_next_pane(self) -> None:
        sides = ([card.sheet for card in self.board.team(side)] for side in range(len(self.game.sides)))
        here = [next((sheet for sheet in sheets if sheet.hasFocus()), sheets[0]) for sheets in sides]
        focus_next([(self.call_button, self.call_button), *((sheet, sheet) for sheet in here)])

    def _in_words(self, entry: LogEntry[Value]) -> str:
        """Finding them runs the rules again, so they are kept while the language and the teams stay."""
        setting = spoken(), self.game.house_rules, [side.roster for side in self.game.sides]
        if entry not in self._worded or self._worded[entry][0] != setting:
            self._worded[entry] = setting, self.game.in_words(entry)
        return self._worded[entry][1]

    def _edit(self, step: str, number: int, game: AnyTrackedGame) -> None:
        self._document.select(number)
        self._document.edit(step, lambda _: game)

    def _mark(self, number: int, control: Control, count: int) -> None:
        step = tr(marked("Mark {what}") if count > control.marked else marked("Clear {what}"), what=control.step)
        fighter = self.game.fighters[number]
        self._edit(step, number, self.game.with_marks(fighter, control.boxes.with_marked(fighter.marks, count)))

    def _enter_hit(self, number: int, due: Offer | None = None) -> None:
        dialog = HitDialog(self.window(), self.game, self.game.fighters[number])
        if due:
            dialog.choose(due)
        if run(dialog):
            self._edit(tr("Hit"), number, self.game.after(dialog.deed))

    def _bring_back(self, number: int) -> None:
        self._edit(tr("Bring Back"), number, self.game.after(Deed(cause=RETURNS, victims=(number,))))

    def _next_turn(self) -> None:
        game = self._document.value.with_next_turn()
        self._document.edit(tr("Next Turn"), lambda _: game, select=next((it.number for it in game.acting), None))
        self.focus_first()
        if game.due:
            self._enter_hit(game.acting[0].number, game.due)

    def _set_order(self) -> None:
        if run(dialog := InitiativeDialog(self.window(), self.game)):
            self._document.edit(tr("Initiative"), lambda _: dialog.ordered)

    def _list_calls(self) -> None:
        calls: dict[str, Call | None] = {
            tr("{name} Wins", name=caption(name, 210)): Call(winner=side) for side, name in enumerate(self.game.names)
        }
        calls[tr("A Draw")] = Call(winner=None)
        if self.game.called:
            calls[tr("Play On") if len(self.game.sides_left) > 1 else tr("Go by Who Is Left")] = None
        self.call_menu.clear()
        for text, call in calls.items():
            self.call_menu.addAction(
                text, partial(self._document.edit, tr("Call the Game"), partial(replace, called=call))
            )


def _headline(game: AnyTrackedGame, label: QLabel) -> str:
    """A long name gives way to the rest of the sentence."""
    if not game.result:
        return tr("Round {number}", number=game.round)
    if game.result.winner is None:
        return tr("It is a draw.")
    label.ensurePolished()
    text, metrics = marked("{name} wins."), label.fontMetrics()
    room = label.maximumWidth() - metrics.horizontalAdvance(tr(text, name=" "))
    return tr(text, name=metrics.elidedText(game.names[game.result.winner], Qt.TextElideMode.ElideMiddle, room))
