"""How the team that is being built does against its opponent, and what to beware of."""

from dataclasses import replace

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout, QWidget

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.names import told_apart
from fearless_builder.core.words import marked, tr
from fearless_builder.games.fearless.choosing.battles import battle, no_odds, warnings
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.fearless.pictures import PICTURES
from fearless_builder.ui.fearless.suggest_dialog import Aim, aims_of, suggest_a_team
from fearless_builder.ui.fights.arena_box import ArenaBox
from fearless_builder.ui.fights.fight_window import open_fight
from fearless_builder.ui.fights.results_view import ResultsView
from fearless_builder.ui.fights.simulation import BATTLES, Simulation
from fearless_builder.ui.roster.opponents import OpponentBox, Opponents, OpponentView
from fearless_builder.ui.widgets.focus import WheelGuard
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.labels import brief, disable_if, shortened
from fearless_builder.ui.widgets.panel import Tint

_MOST_WARNINGS = 4
_NO_OPPONENT = marked(
    "Choose an opponent, to see your team's odds. A team can also be suggested against an open game night."
)
_NO_TEAM = marked("Add mercenaries to see the odds, or have a team suggested.")


class OpponentPanel(OpponentView):
    opponent: OpponentBox
    arena: ArenaBox
    results_layout: QVBoxLayout
    advice: QWidget
    warning_box: Tint
    warnings: QLabel
    suggest_button: QPushButton
    watch_button: QPushButton
    play_button: QPushButton

    _document: RosterDocument

    def __init__(self, opponents: Opponents) -> None:
        super().__init__()
        load_form("fearless/opponent_panel", self, OpponentBox, ArenaBox, Tint)
        self.setMinimumWidth(em(self, 18))
        self.setFocusProxy(self.opponent)
        self._opponents = opponents
        self._battle: Contest | None = None
        self.simulation = Simulation(self, opponents.services.fight_workers)
        self.results = ResultsView(self.simulation)
        self.results.paint_figure = PICTURES.figure
        self.results_layout.addWidget(self.results)
        self.results.middle_layout.addWidget(self.advice)
        self.results.middle_layout.addWidget(self.results.plans)  # It comes late, and must not move the button.
        WheelGuard(self)
        self.arena.offer("fearless", PICTURES.arena, follows_library=True)
        self.arena.activated.connect(self._refresh)
        self.simulation.progressed.connect(self._show_run)
        self.results.source_chosen.connect(self.source_chosen)
        self.suggest_button.clicked.connect(self._suggest)
        self.watch_button.clicked.connect(lambda: self._open_fight(frozenset()))
        self.play_button.clicked.connect(lambda: self._open_fight(frozenset({0})))

    def show_document(self, document: RosterDocument) -> None:
        self._document = document
        self._refresh()

    def stop(self) -> None:
        self.simulation.stop()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._pause()

    def _pause(self) -> None:
        self._battle = None
        self.simulation.pause()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self.opponent.show_document(self._document, self._opponents)
        team, opponent = self._document.roster, self._opponents.of(self._document)
        about_them = no_odds(opponent.roster) if opponent else tr(_NO_OPPONENT)
        about_us = no_odds(team) if team.characters else tr(_NO_TEAM)
        disable_if(self.suggest_button, "" if not about_them or self._aims() else about_them)
        if about_them or about_us or not opponent:
            self._disable_battles(about_them or about_us)
            self._pause()
            self.results.show_message(about_them or about_us)
            self.warning_box.hide()
            return
        found = [shortened(each, 160) for each in warnings(team, opponent.roster)[:_MOST_WARNINGS]]
        if team.house_rules != opponent.roster.house_rules:
            found.append(tr("Their house rules differ from yours. These odds use yours."))
        self.warnings.setText("\n".join(found))
        self.warning_box.setVisible(bool(found))
        contest = battle((team, opponent.roster), team.house_rules, self.arena.arena)
        names = tuple(told_apart([brief(each.title) for each in (team, opponent.roster)]))
        is_new, self._battle = contest != self._battle, replace(contest, names=names)
        if is_new:
            self.simulation.start([contest], BATTLES)
        else:
            self._show_run()

    def _show_run(self) -> None:
        if self._battle:
            run = self.simulation.runs[0]
            self.results.show_run(run, self._battle.names)
            self._disable_battles(run.failure or "")

    def _disable_battles(self, obstacle: str) -> None:
        for button in (self.watch_button, self.play_button):
            disable_if(button, obstacle)

    def _open_fight(self, people: frozenset[int]) -> None:
        if self._battle:
            open_fight(self.window(), self.simulation.workers, PICTURES, self._battle, people=people)

    def _aims(self) -> list[Aim]:
        opponent = self._opponents.of(self._document)
        return aims_of(self._opponents.services.workspace, self._document, opponent.roster if opponent else None)

    def _suggest(self) -> None:
        if aims := self._aims():
            self.simulation.pause()
            suggest_a_team(self._opponents.services, self._document, aims, self.arena.arena)
            if self._battle:
                self.simulation.resume()
