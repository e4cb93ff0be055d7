"""Making a match fair: small changes, ranked by how even the fight then is."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QMenu, QProgressBar, QPushButton, QVBoxLayout, QWidget

from fearless_builder.core.night.evening import Entrant, Match
from fearless_builder.core.studies.racing import Race, Runner
from fearless_builder.core.studies.study import StudyRun
from fearless_builder.core.values import with_value
from fearless_builder.core.words import headed, marked, percent, sentences, tr, trn, versus
from fearless_builder.core.workers import Workers
from fearless_builder.games.fearless.choosing.battles import battle
from fearless_builder.games.fearless.choosing.collection import Owned, Shop, collection_of, with_owned
from fearless_builder.games.fearless.mercenary import team_cost
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.fairness import (
    ONE_SIDED,
    Found,
    Question,
    Suggestion,
    is_fair,
    pairs_of,
    race_of,
    suggestions,
)
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.evenings import arenas_of
from fearless_builder.ui.background import LatestWork
from fearless_builder.ui.documents.kinds import EveningDocument
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.fearless.campaign.lending import Lending
from fearless_builder.ui.fearless.collection import CollectionButton
from fearless_builder.ui.fearless.ranked_card import RankedCard, place_in_words
from fearless_builder.ui.fights.footnotes import left_out_note
from fearless_builder.ui.fights.influence_list import SimplifiedLink
from fearless_builder.ui.fights.simulation import Simulation
from fearless_builder.ui.widgets.containers import Rows
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.labels import ElidedLabel, brief, caption, disable_if, shortened, show_text

_NONE = marked("No fair swap was found: with these collections and locks, there is none.")
_GIVEN_UP = marked("No fair swap was found, but there were too many to try them all.")
_MIRRORS = marked("No fair swap was found, except such as give two players the same team.")
_NO_LOAN = marked("Nothing was found that could be lent for the difference.")
_WAY_OUT = marked("Try unlocking a mercenary, adding to a collection, raising the limit or changing who plays whom.")


class FairPanel(QWidget):
    page_layout: QVBoxLayout
    message: QLabel
    progress: QProgressBar
    stop_button: QPushButton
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
        self._stopped = False
        """Whether the player has stopped the work on this question."""
        self._searched = False
        self._race: Race[Suggestion] | None = None
        self._study_run: StudyRun[None] | None = None
        self._shown: Sequence[Runner[Suggestion]] = ()
        self.lending = Lending()
        self.page_layout.insertWidget(0, self.lending)
        self.cards = Rows(self.suggestions_layout, self._new_card)
        self.wishes = Rows(self.wishes_layout, lambda _: WishesRow())
        self._searcher = Workers(1, yielding=True)
        """Its own, since only the end of its process stops a search."""
        self.search = LatestWork(self, self._searcher, suggestions)
        self.search.done.connect(self._start_race)
        self.search.failed.connect(self._give_up)
        self.battles = Simulation(self, workers)
        self.battles.progressed.connect(self._show_race)
        self.stop_button.clicked.connect(self._stop_or_go_on)

    def show_document(self, document: EveningDocument[Evening]) -> None:
        if self._question and document is not self._document:
            self._rest()
        self._document, match = document, document.match
        self.needed = document.is_to_come(match)
        if not (match and self.needed and self.isVisible()):
            return
        catalogue, built_in = self._library.catalogue(document.game), built_in_catalogue(document.game.id)
        question = Question(replace(document.evening, name=""), match, catalogue, built_in)
        question = self.lending.adapted(document, question)
        self.wishes.resize(len(match.teams))
        for row, index in zip(self.wishes, match.teams, strict=True):
            row.show_team(document, index, question.catalogue, question.built_in)
        if question != self._question:
            self._question, self._stopped = question, False
            self._look()
        elif not self._stopped:
            self._go_on()

    def stop(self) -> None:
        self.search.stop()
        self._searcher.close()
        self.battles.stop()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._rest()

    def showEvent(self, event: QShowEvent) -> None:
        if self.needed:
            self.show_document(self._document)

    def _look(self) -> None:
        self._searched = False
        self._say(tr("Looking…"))
        self.search.request(self._question)

    def _rest(self) -> None:
        if self.search.busy:
            self.search.stop()
            self._searcher.close()
        self.battles.pause()

    def _go_on(self) -> None:
        if self._race:
            self.battles.resume()
        elif not (self._searched or self.search.busy):
            self._look()

    def _stop_or_go_on(self) -> None:
        self._stopped = not self._stopped
        if not self._stopped:
            self._go_on()
            return
        self._rest()
        if not self._race:
            self._say(tr("The search was stopped before it had found a change."))

    def _show_button(self, *, work_left: bool) -> None:
        self.stop_button.setText(tr("Go On") if self._stopped else tr("Stop"))
        self.stop_button.setVisible(work_left)

    def _give_up(self, message: str) -> None:
        if not self.search.busy:
            self._searched = True
            self._say(message)

    def _say(self, message: str) -> None:
        """In the place of any suggestions."""
        self._show_button(work_left=not self._searched)
        self._race, self._shown = None, ()
        self.battles.pause()
        self.cards.resize(0)
        self.message.setText(message)
        for part in (self.progress, self.footnote, self.simplified_button):
            part.hide()

    def _new_card(self, index: int) -> RankedCard:
        card = RankedCard(tr("Apply"))
        card.take_button.clicked.connect(lambda: self._apply(self._shown[index].entry))
        return card

    def _apply(self, suggestion: Suggestion) -> None:
        if self._question and self._question.helped is not None:
            self.lending.lend(self._question, suggestion)
        else:
            self._document.edit(tr("Make It Fair"), suggestion.applied_to)

    def _start_race(self, question: Question, found: Found) -> None:
        if question != self._question:
            return
        evening, match, *_ = question
        self._searched = True
        if not found.suggestions:
            none = _MIRRORS if found.mirrors else _NONE if found.proven else _GIVEN_UP
            self._say(sentences(tr(none), tr(_WAY_OUT)) if question.helped is None else tr(_NO_LOAN))
            return
        self._race = race_of(evening, match, found.suggestions)
        teams = [evening.entrants[index].roster for index in match.teams[:2]]
        contest = battle(teams, evening.house_rules, arenas_of(evening)[match.arena])
        self._study_run = self.battles.pursue(contest, self._race.study())
        self._show_race()

    def _show_race(self) -> None:
        if not (self._race and self._study_run and self._question):
            return
        evening, match, *_ = self._question
        failure, leaders = self.battles.runs[0].failure, self._race.leaders
        done, yardstick = self._study_run.finished or bool(failure), self._race.yardstick
        if yardstick and self._question.helped is not None:  # The team of lower value may be the favourite already.
            leaders = [each for each in leaders if each.share >= yardstick.share]
        elif yardstick:
            leaders = [each for each in leaders if each.runs and each.is_clearly_ahead_of(yardstick)]
        self.progress.setVisible(not done)
        self.progress.setValue(round(100 * self._study_run.progress))
        self._show_button(work_left=not done)
        if failure or done:
            self.message.setText(failure or _verdict(self._question, leaders, yardstick))
        elif self._stopped:
            self.message.setText(tr("The battles were stopped, so the figures and their order are not final."))
        else:
            self.message.setText(tr("The suggestions are still being fought out, so the list may change."))
        for part in (self.footnote, self.simplified_button):
            part.setVisible(done and any(each.runs for each in leaders))
        self.footnote.setText(_footnote(self._race))
        self.cards.resize(len(leaders))
        if leaders != self._shown:
            self._shown, ranks = leaders, [each.rank for each in leaders]
            for card, runner in zip(self.cards, leaders, strict=True):
                _show_suggestion(card, evening, match, runner, ranks)
        for card in self.cards:
            card.figure.setEnabled(done)


def _footnote(race: Race[Suggestion]) -> str:
    tried = trn(
        "Of {n:,} small change that was fought out, this is the most even.",
        "Of {n:,} small changes that were fought out, these are the most even; "
        "a smaller one is preferred where it is nearly as good.",
        race.size,
    )
    luck = trn(
        "Luck may move a figure by up to {n} point, and those that cannot be told apart have the same number.",
        "Luck may move a figure by up to {n} points, and those that cannot be told apart have the same number.",
        race.margin,
    )
    return sentences(tried, luck)


def _verdict(question: Question, leaders: Sequence[Runner[Suggestion]], as_it_stands: Runner[Suggestion] | None) -> str:
    if not (as_it_stands or (leaders and leaders[0].runs)):
        return _without_odds(question, [each.entry for each in leaders])
    if question.helped is not None:
        odds = tr("Without a loan, the odds are {odds}.", odds=_even_odds(as_it_stands.share)) if as_it_stands else ""
        order = tr("The most even fight comes first:") if leaders else tr("No loan that was tried evens them.")
        return sentences(_may_borrow(question, question.helped), odds, order)
    if not leaders:
        return tr("The credits agree, and no small change that was tried makes the fight clearly more even.")
    if as_it_stands:
        odds = _even_odds(as_it_stands.share)
        return tr("The credits agree, but the odds are {odds}. These changes even them:", odds=odds)
    if leaders[0].share < ONE_SIDED:
        return tr("These changes make the credits agree, but each leaves the fight one-sided:")
    return tr("These changes make the credits agree, the most even fight first:")


def _without_odds(question: Question, shown: Sequence[Suggestion]) -> str:
    """For what is left out of the match, or would be after a change."""
    evening, match, *_ = question
    names = [brief(team.title) for team in evening.teams_of(match)]
    notes = (
        left_out_note(evening.game, [team.characters for team in each.teams_of(match)], teams=names)
        for each in (evening, *(suggestion.applied_to(evening) for suggestion in shown))
    )
    note = next(filter(None, notes), "")
    why = tr("Battles cannot say how even the match is, since they leave something out.")
    if not note:
        why = tr("There are no odds, since a team is too large or cannot fight.")
    what = tr("The credits agree.") if is_fair(evening, match) else tr("These changes make the credits agree.")
    return sentences(what if question.helped is None else _may_borrow(question, question.helped), why, note)


def _may_borrow(question: Question, helped: int) -> str:
    team, dearest = question.evening.team(helped), max(map(team_cost, question.evening.teams_of(question.match)))
    text = marked("{team} may be lent up to {credits} Cr for this game.")
    return tr(text, team=brief(team.title), credits=dearest - team_cost(team))


def _even_odds(weaker: float) -> str:
    return f"{100 - round(100 * weaker)}:{round(100 * weaker)}"


def _show_suggestion(
    card: RankedCard, evening: Evening, match: Match, runner: Runner[Suggestion], ranks: Sequence[int]
) -> None:
    after = runner.entry.applied_to(evening)
    steps = (
        headed(brief(evening.team(at).title, 40), step) for at, each in runner.entry.variants for step in each.steps
    )
    remarks = [tr("{credits} Cr.", credits=versus([str(team_cost(team)) for team in after.teams_of(match)]))]
    for pair, winners in zip(pairs_of(after, match), runner.winners, strict=False):
        one, other = (brief(evening.team(index).title, 18) for index in pair)
        wins, losses = (percent(winners.count(side) / len(winners)) for side in range(2))
        remarks.append(tr("{one} wins {wins}, and {other} {losses}.", one=one, other=other, wins=wins, losses=losses))
    figure = _even_odds(runner.share) if runner.runs else ""
    card.show_entry("\n".join(steps), sentences(*remarks), figure, place_in_words(runner.rank, ranks))


class WishesRow(QWidget):
    """What the suggestions must not do to one team."""

    title: ElidedLabel
    lock_button: QPushButton
    collection: CollectionButton
    ruled_out: QLabel

    _document: EveningDocument[Evening]

    def __init__(self) -> None:
        super().__init__()
        load_form("fearless/night/wishes_row", self, ElidedLabel, CollectionButton)
        self._index = 0
        self.lock_button.setMenu(QMenu(self.lock_button))
        self.lock_button.menu().aboutToShow.connect(self._list_locks)
        self.collection.edited.connect(self._note_owned)

    def show_team(self, document: EveningDocument[Evening], index: int, catalogue: Shop, built_in: Shop) -> None:
        self._document, self._index, self._catalogues = document, index, (catalogue, built_in)
        entrant, title = self._entrant, document.evening.team(index).title
        self.title.setText(title)
        self.lock_button.setAccessibleName(tr("Lock a mercenary of {team}", team=title))
        whose = tr("The collection of {team}", team=title)
        self.collection.show_collection(whose, catalogue, collection_of(entrant, catalogue, built_in))
        disable_if(self.lock_button, "" if entrant.roster.characters else tr("This team has nobody to lock."))
        names = ", ".join(entrant.roster.character_titles[at] for at in sorted(entrant.locked_places()))
        locked = tr("Locked: {names}.", names=shortened(names, 140)) if names else ""
        show_text(self.ruled_out, sentences(locked, self.collection.in_words))

    @property
    def _entrant(self) -> Entrant:
        return self._document.evening.entrants[self._index]

    def _list_locks(self) -> None:
        entrant, menu = self._entrant, self.lock_button.menu()
        menu.clear()
        for at, title in enumerate(entrant.roster.character_titles):
            switch = partial(self._put, tr("Lock or Unlock"), entrant.with_lock_switched(at))
            action = menu.addAction(caption(brief(title, 60)), switch)
            action.setCheckable(True)
            action.setChecked(at in entrant.locked_places())

    def _note_owned(self, changed: Owned) -> None:
        self._put(tr("Change Collection"), with_owned(self._entrant, changed, *self._catalogues))

    def _put(self, step: str, entrant: Entrant) -> None:
        self._document.edit(step, partial(with_value, path=f"entrants.{self._index}", new=entrant))
