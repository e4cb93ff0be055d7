"""Making a match fair: small changes, ranked by how even the fight then is."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QProgressBar, QVBoxLayout, QWidget

from fearless_builder.core.evening import Match
from fearless_builder.core.explaining.studies import Course
from fearless_builder.core.processes import Workers
from fearless_builder.core.racing import Race, Runner
from fearless_builder.core.words import counted, percent, versus
from fearless_builder.games.fearless.choosing.battles import battle
from fearless_builder.games.fearless.mercenary import team_cost
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.fairness import (
    ONE_SIDED,
    Found,
    Question,
    Suggestion,
    pairs_of,
    race_of,
    suggestions,
)
from fearless_builder.storage.evenings import arenas_of
from fearless_builder.ui.documents.evening_document import EveningDocument
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.fearless.night.wishes_row import WishesRow
from fearless_builder.ui.fearless.ranked_card import RankedCard, place_in_words
from fearless_builder.ui.fights.footnotes import brief
from fearless_builder.ui.fights.grounds import SimplifiedLink
from fearless_builder.ui.fights.simulation import Simulation
from fearless_builder.ui.latest_work import LatestWork
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.rows import Rows

_NONE = "No fair swap was found: with these miniatures and locks, there is none."
_GIVEN_UP = "No fair swap was found, but there were too many to try them all."
_WAY_OUT = " Try unlocking a mercenary, allowing more miniatures, raising the limit or changing who plays whom."
_RACING = "The suggestions are still being fought out, so the list may change."
_NO_ODDS = "These changes make the credits agree. There are no odds, since a team is too large or cannot fight."
_GROUNDS = (
    "Of {tried} that were fought out, these are the most even; a smaller one is preferred where it is nearly as good. "
    "Luck may move a figure by up to {margin}, and those that cannot be told apart have the same number."
)


class FairPanel(QWidget):
    message: QLabel
    progress: QProgressBar
    suggestions_layout: QVBoxLayout
    footnote: QLabel
    simplified_button: SimplifiedLink
    wishes_layout: QVBoxLayout

    _document: EveningDocument[Evening]

    def __init__(self, library: Library, workers: Workers) -> None:
        super().__init__()
        load_form("fearless/night/fair_panel", self, SimplifiedLink)
        self.progress.setFixedHeight(em(self, 0.3))
        self._library = library
        self.needed = False
        """Whether the selected match is still to be played."""
        self._question: Question | None = None
        self._race: Race[Suggestion] | None = None
        self._course: Course[None] | None = None
        self._shown: Sequence[Runner[Suggestion]] = ()
        self.cards = Rows(self.suggestions_layout, self._new_card)
        self.wishes = Rows(self.wishes_layout, lambda _: WishesRow())
        self.search = LatestWork(self, workers, suggestions)
        self.search.done.connect(self._start_race)
        self.search.failed.connect(self._say)
        self.battles = Simulation(self, workers)
        self.battles.progressed.connect(self._show_race)

    def show_document(self, document: EveningDocument[Evening]) -> None:
        self._document, match = document, document.match
        self.needed = document.is_to_come(match)
        if not (match and self.needed and self.isVisible()):
            return
        catalogue = self._library.catalogue(document.game)
        self.wishes.resize(len(match.teams))
        for row, index in zip(self.wishes, match.teams, strict=True):
            row.show_team(document, index, catalogue)
        if (question := Question(replace(document.evening, name=""), match, catalogue)) != self._question:
            self._question = question
            self._say("Looking…")
            self.search.request(question)
        elif self._race:
            self.battles.resume()

    def stop(self) -> None:
        self.search.stop()
        self.battles.stop()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.battles.pause()

    def showEvent(self, event: QShowEvent) -> None:
        if self.needed:
            self.show_document(self._document)

    def _say(self, message: str) -> None:
        """In the place of any suggestions."""
        self._race, self._shown = None, ()
        self.battles.pause()
        self.cards.resize(0)
        self.message.setText(message)
        for part in (self.progress, self.footnote, self.simplified_button):
            part.hide()

    def _new_card(self, index: int) -> RankedCard:
        card = RankedCard("Apply")
        card.take_button.clicked.connect(
            lambda: self._document.edit("Make It Fair", self._shown[index].entry.applied_to)
        )
        return card

    def _start_race(self, question: Question, found: Found) -> None:
        if question != self._question:
            return
        evening, match, _ = question
        if not found.suggestions:
            self._say((_NONE if found.proven else _GIVEN_UP) + _WAY_OUT)
            return
        self._race = race_of(evening, match, found.suggestions)
        teams = [evening.entrants[index].roster for index in match.teams[:2]]
        contest = battle(teams, evening.house_rules, arenas_of(evening)[match.arena])
        self._course = self.battles.pursue(contest, self._race.study())
        self._show_race()
        if not self.isVisible():
            self.battles.pause()

    def _show_race(self) -> None:
        if not (self._race and self._course and self._question):
            return
        evening, match, _ = self._question
        failure, leaders = self.battles.runs[0].failure, self._race.leaders
        done, yardstick = self._course.finished or bool(failure), self._race.yardstick
        if yardstick:
            leaders = [each for each in leaders if each.runs and each.is_clearly_ahead_of(yardstick)]
        self.progress.setVisible(not done)
        self.progress.setValue(round(100 * self._course.progress))
        self.message.setText(failure or (_verdict(leaders, yardstick) if done else _RACING))
        for part in (self.footnote, self.simplified_button):
            part.setVisible(done and any(each.runs for each in leaders))
        self.footnote.setText(
            _GROUNDS.format(tried=counted(self._race.size, "small change"), margin=counted(self._race.margin, "point"))
        )
        self.cards.resize(len(leaders))
        if leaders != self._shown:
            self._shown, ranks = leaders, [each.rank for each in leaders]
            for card, runner in zip(self.cards, leaders, strict=True):
                _show_suggestion(card, evening, match, runner, ranks)
        for card in self.cards:
            card.figure.setEnabled(done)


def _verdict(leaders: Sequence[Runner[Suggestion]], as_it_stands: Runner[Suggestion] | None) -> str:
    if not leaders:
        return "The credits agree, and no small change that was tried makes the fight clearly more even."
    if as_it_stands:
        return f"The credits agree, but the odds are {_even_odds(as_it_stands.share)}. These changes even them:"
    if leaders[0].runs and leaders[0].share < ONE_SIDED:
        return "These changes make the credits agree, but each leaves the fight one-sided:"
    return "These changes make the credits agree, the most even fight first:" if leaders[0].runs else _NO_ODDS


def _even_odds(weaker: float) -> str:
    return f"{100 - round(100 * weaker)}:{round(100 * weaker)}"


def _show_suggestion(
    card: RankedCard, evening: Evening, match: Match, runner: Runner[Suggestion], ranks: Sequence[int]
) -> None:
    after = runner.entry.applied_to(evening)
    steps = (
        f"{brief(evening.team(at).title, 40)}: {step}" for at, each in runner.entry.variants for step in each.steps
    )
    remarks = [f"{versus([str(team_cost(after.entrants[index].roster)) for index in match.teams])} Cr."]
    for pair, winners in zip(pairs_of(after, match), runner.winners, strict=False):
        first, second = (brief(evening.team(index).title, 18) for index in pair)
        wins = [percent(winners.count(side) / len(winners)) for side in range(2)]
        remarks.append(f"{first} wins {wins[0]}, and {second} {wins[1]}.")
    figure = _even_odds(runner.share) if runner.runs else ""
    card.show_entry("\n".join(steps), " ".join(remarks), figure, place_in_words(runner.rank, ranks))
