"""Making a match fair: the smallest changes, each with how the teams would then do."""

from dataclasses import replace
from functools import partial
from itertools import combinations

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QMenu, QPushButton, QVBoxLayout, QWidget

from fearless_builder.core.catalogue import AnyCatalogue
from fearless_builder.core.evening import Entrant
from fearless_builder.core.processes import Workers
from fearless_builder.core.values import with_value
from fearless_builder.core.words import percent, told_apart
from fearless_builder.games.fearless.legality import CREDIT_GAP
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.fairness import MOST_CHANGES, Suggestion, is_fair
from fearless_builder.ui.documents.evening_document import EveningDocument
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.fearless.night.match_panel import LARGEST_TEAM, battle, totals
from fearless_builder.ui.fights.footnotes import brief
from fearless_builder.ui.fights.simulation import Run, Simulation
from fearless_builder.ui.latest_work import LatestWork
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import ElidedLabel, caption, disable_if, shortened
from fearless_builder.ui.widgets.panel import Panel
from fearless_builder.ui.widgets.rows import Rows
from fearless_builder.ui.work import FairnessJob, fairness_job

BATTLES = 400
_MOST_PAIRS = 3
_ONE_SIDED = 0.8


class WishesRow(QWidget):
    title: ElidedLabel
    lock_button: QPushButton
    owned_button: QPushButton
    ruled_out: QLabel

    _document: EveningDocument[Evening]

    def __init__(self) -> None:
        super().__init__()
        load_form("fearless/night/wishes_row", self, ElidedLabel)
        self._index = 0
        self._offers: dict[str, str] = {}
        for button, fill in ((self.lock_button, self._list_locks), (self.owned_button, self._list_offers)):
            button.setMenu(QMenu(button))
            button.menu().aboutToShow.connect(fill)

    def show_team(self, document: EveningDocument[Evening], index: int, catalogue: AnyCatalogue) -> None:
        self._document, self._index = document, index
        entrant, title = document.evening.entrants[index], document.evening.team(index).title
        on_offer = (*catalogue.characters, *(item for item in catalogue.items if item.credits))
        self._offers = {each.based_on: each.title for each in on_offer}
        self.title.setText(title)
        self.lock_button.setAccessibleName(f"Lock a mercenary of {title}")
        self.owned_button.setAccessibleName(f"Miniatures that {title} does not own")
        disable_if(self.lock_button, "" if entrant.roster.characters else "This team has nobody to lock.")
        locked = [entrant.roster.character_titles[at] for at in sorted(entrant.locked_places())]
        not_owned = [name for key, name in self._offers.items() if key in entrant.not_owned]
        lists = (("Locked", locked), ("Not owned", not_owned))
        self.ruled_out.setText(
            " ".join(shortened(f"{word}: {', '.join(names)}.", 150) for word, names in lists if names)
        )
        self.ruled_out.setVisible(bool(locked or not_owned))

    def _list_locks(self) -> None:
        entrant, menu = self._document.evening.entrants[self._index], self.lock_button.menu()
        menu.clear()
        for at, title in enumerate(entrant.roster.character_titles):
            self._offer(menu, title, at in entrant.locked_places(), entrant.with_lock_switched(at))

    def _list_offers(self) -> None:
        entrant, menu = self._document.evening.entrants[self._index], self.owned_button.menu()
        menu.clear()
        keys = entrant.not_owned
        for key, title in zip(self._offers, told_apart(list(self._offers.values())), strict=True):
            switched = tuple(each for each in keys if each != key) if key in keys else (*keys, key)
            self._offer(menu, title, key in keys, replace(entrant, not_owned=switched))

    def _offer(self, menu: QMenu, title: str, ticked: bool, switched: Entrant) -> None:
        def switch() -> None:
            self._document.edit("Lock or Rule Out", lambda each: with_value(each, f"entrants.{self._index}", switched))

        action = menu.addAction(caption(brief(title, 60)), switch)
        action.setCheckable(True)
        action.setChecked(ticked)


class SuggestionCard(Panel):
    steps: QLabel
    odds: QLabel
    totals: QLabel
    apply_button: QPushButton

    def __init__(self) -> None:
        super().__init__()
        load_form("fearless/night/suggestion_card", self)


class FairPanel(QWidget):
    message: QLabel
    suggestions_layout: QVBoxLayout
    wishes_layout: QVBoxLayout

    _document: EveningDocument[Evening]

    def __init__(self, library: Library, search_workers: Workers, fight_workers: Workers) -> None:
        super().__init__()
        load_form("fearless/night/fair_panel", self)
        self._library = library
        self._job: FairnessJob | None = None
        self._suggestions: tuple[Suggestion, ...] = ()
        self.cards = Rows(self.suggestions_layout, self._new_card)
        self.wishes = Rows(self.wishes_layout, lambda _: WishesRow())
        self.search = LatestWork(self, search_workers, fairness_job)
        self.search.done.connect(self._show_suggestions)
        self.search.failed.connect(self.message.setText)
        self.battles = Simulation(self, fight_workers)
        self.battles.progressed.connect(self._show_outcomes)

    def show_document(self, document: EveningDocument[Evening]) -> None:
        self._document, evening, match = document, document.evening, document.match
        catalogue = self._library.catalogue(document.game)
        unfair = (
            match if match and document.at_latest_round and not match.result and not is_fair(evening, match) else None
        )
        self.wishes.resize(len(unfair.teams) if unfair else 0)
        for row, index in zip(self.wishes, unfair.teams if unfair else (), strict=True):
            row.show_team(document, index, catalogue)
        job = FairnessJob(replace(evening, name=""), unfair, catalogue) if unfair else None
        if job != self._job or not job:
            self._forget()
            self._job = job
            self.message.setText("Looking…")
            if job:
                self.search.request(job)

    @property
    def needed(self) -> bool:
        return self._job is not None

    def stop(self) -> None:
        self.search.stop()
        self.battles.stop()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.battles.pause()

    def showEvent(self, event: QShowEvent) -> None:
        if self._suggestions:
            self.battles.resume()

    def _forget(self) -> None:
        self._job, self._suggestions = None, ()
        self.cards.resize(0)
        self.battles.pause()

    def _new_card(self, index: int) -> SuggestionCard:
        card = SuggestionCard()
        card.apply_button.clicked.connect(partial(self._apply, index))
        return card

    def _apply(self, index: int) -> None:
        self._document.edit("Make It Fair", self._suggestions[index].applied_to)

    def _show_suggestions(self, job: FairnessJob, found: tuple[Suggestion, ...]) -> None:
        if job != self._job:
            return
        evening, match = job.evening, job.match
        goal = f"within {CREDIT_GAP} Cr" + ("" if evening.credit_limit is None else " and within the limit")
        self.message.setText(
            f"The smallest changes that bring this match {goal}. Their odds are simulated, ±5 points."
            if found
            else f"No fair swap was found with up to {MOST_CHANGES} changes a team. "
            "Try unlocking a mercenary, allowing more miniatures, raising the limit or changing who plays whom."
        )
        self._suggestions = found
        self.cards.resize(len(found))
        for card, suggestion in zip(self.cards, found, strict=True):
            titles = {at: brief(evening.team(at).title, 40) for at, _ in suggestion.variants}
            card.steps.setText(
                "\n".join(f"{titles[at]}: {step}" for at, each in suggestion.variants for step in each.steps).replace(
                    " Cr)", "\xa0Cr)"
                )
            )
            card.apply_button.setAccessibleDescription(card.steps.text())
        previews = ((each.applied_to(evening), pair) for each in found for pair in _pairs(job, each))
        self.battles.start([battle(after, match, pair) for after, pair in previews], BATTLES)
        if not self.isVisible():
            self.battles.pause()

    def _show_outcomes(self) -> None:
        if not self._job:
            return
        runs = iter(self.battles.runs)
        for card, suggestion in zip(self.cards, self._suggestions, strict=True):
            after = suggestion.applied_to(self._job.evening)
            previews = [(pair, next(runs)) for pair in _pairs(self._job, suggestion)]
            card.odds.setText("\n".join(_odds(after, pair, run) for pair, run in previews))
            one_sided = any(wins > _ONE_SIDED * run.tally.runs for _, run in previews for wins in run.tally.wins)
            credits = totals(after, self._job.match)
            card.totals.setText(f"{credits}, but one-sided" if one_sided else credits)


def _pairs(job: FairnessJob, suggestion: Suggestion) -> list[tuple[int, int]]:
    """The pairs of teams whose odds the suggestion changes."""
    if any(len(job.evening.entrants[index].roster.characters) > LARGEST_TEAM for index in job.match.teams):
        return []
    changed = {index for index, _ in suggestion.variants}
    return [pair for pair in combinations(job.match.teams, 2) if changed & set(pair)][:_MOST_PAIRS]


def _odds(evening: Evening, pair: tuple[int, int], run: Run) -> str:
    if run.failure:
        return "No odds: a team cannot fight."
    shares = [percent(wins / run.tally.runs) for wins in run.tally.wins] or ["…", "…"]
    first, second = (brief(evening.team(index).title, 18) for index in pair)
    return f"{first} {shares[0]} : {shares[1]} {second}"
