"""Suggest a team: the best legal teams from the player's collection, against one opponent or a whole evening."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLabel, QProgressBar, QPushButton, QVBoxLayout, QWidget

from fearless_builder.core.fight.contest import Setting, not_counted_in_words
from fearless_builder.core.studies.advice import Advised, lineup_in_words
from fearless_builder.core.studies.study import StudyRun
from fearless_builder.core.words import headed, listed, percent, sentences, tr, trn
from fearless_builder.games.fearless.choosing.battles import no_odds
from fearless_builder.games.fearless.choosing.collection import ENOUGH, Owned
from fearless_builder.games.fearless.choosing.suggesting import Suggester
from fearless_builder.games.fearless.legality import is_sound, priced
from fearless_builder.games.fearless.mercenary import Team, team_cost
from fearless_builder.games.fearless.rulings import left_out
from fearless_builder.games.table import GAMES
from fearless_builder.ui.documents.kinds import EveningDocument, RosterDocument
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.fearless.collection import CollectionButton
from fearless_builder.ui.fearless.ranked_card import RankedCard, place_in_words
from fearless_builder.ui.fights.footnotes import cautions
from fearless_builder.ui.fights.influence_list import SimplifiedLink
from fearless_builder.ui.fights.simulation import Simulation
from fearless_builder.ui.page import Services
from fearless_builder.ui.widgets.containers import Rows
from fearless_builder.ui.widgets.dialogs import run
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.focus import WheelGuard
from fearless_builder.ui.widgets.forms import em, load_form, open_at
from fearless_builder.ui.widgets.labels import ElidedLabel, brief, caption, disable_if, shortened, show_text

_LOCKED: WeakKeyDictionary[RosterDocument, set[str]] = WeakKeyDictionary()
"""The identities of each open roster's locked mercenaries."""


class Aim(NamedTuple):
    """Whom a team is built against."""

    heading: str
    team: Team
    """The player's, under the limit and the house rules of those games."""
    opponents: Sequence[Team]


def aims_of(workspace: Workspace, document: RosterDocument, opponent: Team | None) -> list[Aim]:
    """The chosen opponent, and then each open evening without the player's own team."""
    team, aims = document.roster, []
    if opponent and not no_odds(opponent):
        heading = tr("Against {team}", team=priced(brief(opponent.title, 40), team_cost(opponent)))
        aims.append(Aim(heading, team, [opponent]))
    for evening in (each.evening for each in workspace.documents if isinstance(each, EveningDocument)):
        lent = document.loan.evening.entrants if document.loan and document.loan.evening.id == evening.id else ()
        entrants = ((at, evening.entrants[at]) for at in evening.present)
        others = [evening.team(at) for at, each in entrants if each.id not in lent and not _is_same(each.roster, team)]
        if evening.game == team.game and not all(map(no_odds, others)):
            heading = trn(
                "Against the {n} team of {evening}",
                "Against all {n} teams of {evening}",
                len(others),
                evening=brief(evening.title, 40),
            )
            tonight = replace(team, credit_limit=evening.credit_limit, house_rules=evening.house_rules)
            aims.append(Aim(heading, tonight, others))
    return aims


def _is_same(one: Team, other: Team) -> bool:
    """It may have been edited since it entered. A name that nobody chose says nothing."""
    is_named = one.player or one.name != GAMES[one.game].new_roster().name
    return (one.name, one.player) == (other.name, other.player) and bool(is_named or one.characters == other.characters)


def suggest_a_team(services: Services, document: RosterDocument, aims: Sequence[Aim], arena: Setting | None) -> None:
    dialog = SuggestDialog(services, document, aims, arena)
    if run(dialog):
        members = dialog.taken.characters
        document.edit(tr("Take Suggested Team"), lambda roster: replace(roster, characters=members), select=0)
    services.window.activateWindow()


class SuggestDialog(QDialog):
    heading: QLabel
    against: QComboBox
    message: QLabel
    teams_layout: QVBoxLayout
    footnote: QLabel
    wishes: QWidget
    locks_heading: QLabel
    locks_layout: QVBoxLayout
    collection: CollectionButton
    short_of: QLabel
    left_out_heading: QLabel
    left_out: QLabel
    progress: QProgressBar
    close_button: QPushButton

    taken: Team
    suggester: Suggester
    study_run: StudyRun[None]

    def __init__(
        self, services: Services, document: RosterDocument, aims: Sequence[Aim], arena: Setting | None
    ) -> None:
        super().__init__(services.window)
        load_form("fearless/suggest_dialog", self, ElidedLabel, SimplifiedLink, CollectionButton)
        open_at(self, 52, 37)
        self.wishes.setFixedWidth(em(self, 13))
        self.progress.setFixedHeight(em(self, 0.3))
        self._library, self._game = services.library, document.game
        self._team, self._aims, self._arena = document.roster, aims, arena
        self._locked = _LOCKED.setdefault(document, set())
        self._leaders: object = None
        self._notes = "", ""
        self._teams: Sequence[Advised] = ()
        self.heading.setText(aims[0].heading)
        fill_box(self.against, [each.heading for each in aims], 0)
        self.heading.setVisible(len(aims) == 1)
        self.against.setVisible(len(aims) > 1)
        self.cards = Rows(self.teams_layout, self._new_card)
        self.locks = Rows(self.locks_layout, self._new_lock)
        self.locks.resize(len(self._team.characters))
        self.locks_heading.setVisible(bool(self.locks))
        self.simulation = Simulation(self, services.fight_workers)
        self.simulation.progressed.connect(self._show_progress)
        self._library.changed.connect(self._ask)
        self.against.activated.connect(self._ask)
        self.collection.edited.connect(self._note_owned)
        self.close_button.clicked.connect(self.reject)
        self.finished.connect(self._end)
        self._ask()
        WheelGuard(self)
        self.close_button.setFocus()

    def _end(self) -> None:
        self._library.changed.disconnect(self._ask)
        self.simulation.stop()

    def _ask(self) -> None:
        catalogue, aim = self._library.catalogue(self._game), self._aims[self.against.currentIndex()]
        self.collection.show_collection(tr("Your collection"), catalogue, dict(catalogue.owned))
        show_text(self.short_of, self.collection.in_words)
        locked = frozenset(at for at, each in enumerate(self._team.characters) if each.identity in self._locked)
        self.suggester = Suggester(aim.team, aim.opponents, catalogue, self._arena, locked)
        self.study_run = self.simulation.pursue(self.suggester.contest, self.suggester.study())
        self._show_progress()

    def _new_card(self, index: int) -> RankedCard:
        card = RankedCard(tr("Take it"))
        card.take_button.clicked.connect(partial(self._take, index))
        return card

    def _new_lock(self, index: int) -> QCheckBox:
        mercenary, box = self._team.characters[index], QCheckBox(caption(brief(self._team.character_titles[index], 22)))
        if not is_sound(mercenary):
            self._locked.discard(mercenary.identity)
            disable_if(box, tr("This mercenary breaks a rule, and so is in no legal team."))
        box.setChecked(mercenary.identity in self._locked)
        if box.isEnabled() and (things := left_out(mercenary)):
            box.setChecked(True)
            disable_if(box, tr("This mercenary stays, since the battles leave out {what}.", what=listed(things)))
        box.toggled.connect(lambda: self._switch_lock(mercenary.identity))
        return box

    def _switch_lock(self, identity: str) -> None:
        self._locked ^= {identity}
        self._ask()

    def _note_owned(self, changed: Owned) -> None:
        for entry_id, count in changed.items():
            self._library.note_owned(self._game, entry_id, count if count < ENOUGH else None)

    def _take(self, index: int) -> None:
        self.taken = self._teams[index].team
        self.accept()

    def _show_progress(self) -> None:
        suggester, failure = self.suggester, self.simulation.runs[0].failure
        done = self.study_run.finished or bool(failure)
        if is_new := suggester.race.leaders is not self._leaders:
            self._leaders = suggester.race.leaders
            self._show_teams(suggester.teams)
        for card in self.cards:
            card.figure.setEnabled(done)
        if failure or not done:
            message = failure or tr("The teams are still fighting, so the list may change.")
        else:
            whole, in_part = tr("How often each team wins:"), tr("How often each team wins, by what is counted:")
            message = (whole if suggester.is_ranked else in_part) if self._teams else suggester.explanation
            caution = cautions(suggester.contest, estimates=False, left_out=False)
            self.footnote.setText(sentences(suggester.explanation, caution))
        if done or is_new:
            self._notes = suggester.about_opponents, not_counted_in_words(suggester.not_counted)
        self.message.setText("\n".join(shortened(line, 400) for line in (*self._notes, message) if line))
        favourites = suggester.left_out if self.study_run.finished else ()
        reasons = (headed(brief(title), shortened(why, 300)) for title, why in favourites)
        show_text(self.left_out, "\n\n".join(reasons))
        self.left_out_heading.setVisible(bool(favourites))
        self.footnote.setVisible(self.study_run.finished and bool(self._teams))
        self.progress.setVisible(not done)
        self.progress.setValue(round(100 * self.study_run.progress))

    def _show_teams(self, teams: Sequence[Advised]) -> None:
        self._teams, ranks = teams, [each.rank for each in teams]
        had_none = not self.cards
        self.cards.resize(len(teams))
        if had_none and teams and self.focusWidget() is self.close_button:
            self.cards[0].take_button.setFocus()
        for card, (team, rank, wins, _, why, refits, _) in zip(self.cards, teams, strict=True):
            names = shortened(lineup_in_words(team), 200)
            place = place_in_words(rank, ranks) if self.suggester.is_ranked else ""
            what = "\n".join((priced(names, team_cost(team)), *(shortened(each, 120) for each in refits)))
            card.show_entry(what, shortened(why, 220), percent(wins), place)
            is_own = team.characters == self._team.characters
            disable_if(card.take_button, tr("This is your team as it stands.") if is_own else "")
            card.take_button.setText(tr("Yours now") if is_own else tr("Take it"))
