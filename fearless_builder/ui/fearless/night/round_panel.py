"""One round of the evening: who plays whom, and the way on to the next."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QPushButton, QScrollArea, QToolButton, QVBoxLayout, QWidget

from fearless_builder.core.night.evening import MOST_ROUNDS, Match
from fearless_builder.core.words import marked, sentences, tr, trn
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.ui.documents.kinds import EveningDocument, selection
from fearless_builder.ui.fearless.night.match_card import MatchCard
from fearless_builder.ui.widgets.containers import Rows
from fearless_builder.ui.widgets.dialogs import Role, ask
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import ElidedLabel, disable_if
from fearless_builder.ui.widgets.panel import Banner, Card


class RoundPanel(QWidget):
    match_chosen = Signal()
    fairness_asked = Signal()
    tracking_asked = Signal()
    result_recorded = Signal()

    title: QLabel
    progress: ElidedLabel
    earlier: QToolButton
    later: QToolButton
    scroll_area: QScrollArea
    page: QWidget
    empty: QWidget
    files_button: QPushButton
    text_button: QPushButton
    matches_layout: QVBoxLayout
    pair_button: QToolButton
    remove_button: QToolButton
    print_button: QPushButton
    next_button: QPushButton

    _document: EveningDocument[Evening]

    def __init__(self) -> None:
        super().__init__()
        load_form("fearless/night/round_panel", self, Card, Banner, ElidedLabel)
        for part in (self.scroll_area.viewport(), self.page):
            part.setAutoFillBackground(False)
        self.cards = Rows(self.matches_layout, self._new_card)
        self.earlier.clicked.connect(partial(self._turn, -1))
        self.later.clicked.connect(partial(self._turn, 1))
        self.pair_button.clicked.connect(lambda: self._document.edit(tr("Pair Anew"), Evening.paired_anew))
        self.remove_button.clicked.connect(lambda: self._go_on(tr("Remove Round"), Evening.without_last_round))
        self.next_button.clicked.connect(self._next_round)

    def show_document(self, document: EveningDocument[Evening]) -> None:
        self._document, evening, latest = document, document.evening, document.at_latest_round
        number, matches = document.round_index + 1, evening.rounds[document.round_index].matches
        games, unplayed = [match for match in matches if match.is_game], results_to_come(matches)
        self.title.setText(
            tr(marked("Round {number}", "of a game night"), number=number) if evening.entrants else tr("Add the teams")
        )
        self.progress.setText(_progress(len(games), unplayed))
        self.empty.setVisible(len(evening.entrants) < 2)
        self.cards.resize(len(matches))
        for card in self.cards:
            card.show_document(document)
        for button in (self.earlier, self.later):
            button.setVisible(len(evening.rounds) > 1)
        disable_if(self.earlier, "" if number > 1 else tr("This is the first round."))
        disable_if(self.later, tr("This is the latest round.") if latest else "")
        self.pair_button.setVisible(latest and not evening.is_paired_as_suggested())
        self.remove_button.setVisible(latest and number > 1 and unplayed == len(games))
        self.print_button.setText(tr("Print this round…") if number > 1 else tr("Print the pack…"))
        disable_if(self.print_button, "" if matches else tr("Add a team first."))
        disable_if(self.next_button, _no_next_round(document))
        self.print_button.setDefault(bool(games) and unplayed == len(games))
        self.next_button.setDefault(bool(games) and not unplayed)

    def _new_card(self, index: int) -> MatchCard:
        card = MatchCard(index)
        card.chosen.connect(self.match_chosen)
        card.fair_button.clicked.connect(self.fairness_asked)
        card.track_button.clicked.connect(self.tracking_asked)
        card.result_recorded.connect(self.result_recorded)
        return card

    def _turn(self, by: int) -> None:
        self._document.select_match(self._document.round_index + by)

    def _next_round(self) -> None:
        if unplayed := results_to_come(self._document.evening.matches):
            lacking = trn("This round still lacks {n} result.", "This round still lacks {n} results.", unplayed)
            question = sentences(lacking, tr("You can record a result later, but the next round is paired without it."))
            if ask(self, question, (tr("Pair the Next Round"), Role.AcceptRole)) is None:
                return
        self._go_on(tr("Next Round"), Evening.with_next_round)

    def _go_on(self, text: str, change: Callable[[Evening], Evening]) -> None:
        evening = change(self._document.evening)
        self._document.edit(text, lambda _: evening, select=selection(evening, len(evening.rounds) - 1))
        self.scroll_area.verticalScrollBar().setValue(0)
        self.print_button.setFocus()  # A result's button that kept the focus would look chosen.


def results_to_come(matches: Iterable[Match]) -> int:
    return sum(match.is_game and not match.result for match in matches)


def _progress(games: int, unplayed: int) -> str:
    if not games:
        return tr("A match needs two teams.")
    if unplayed == games:
        return tr("After each game, click who won.")
    return trn("{n} result to come.", "{n} results to come.", unplayed) if unplayed else tr("All results are in.")


def _no_next_round(document: EveningDocument[Evening]) -> str:
    if not document.at_latest_round:
        return tr("Go to the latest round first.")
    if len(document.evening.rounds) >= MOST_ROUNDS:
        return tr("An evening holds at most {most} rounds.", most=MOST_ROUNDS)
    return "" if len(document.evening.present) > 1 else tr("A round needs two teams.")
