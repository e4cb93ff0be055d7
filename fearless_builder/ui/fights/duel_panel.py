"""How the selected character does in a duel, or the party in an encounter, and what the last edit changed."""

import math
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QComboBox, QPushButton, QScrollArea, QVBoxLayout, QWidget

from fearless_builder.core.errors import InputError
from fearless_builder.core.fights import Contest, bare
from fearless_builder.core.processes import Workers
from fearless_builder.core.tally import Tally
from fearless_builder.core.words import percent
from fearless_builder.games.running import check_contest
from fearless_builder.ui.fights.arena_box import FACE_TO_FACE, ArenaBox
from fearless_builder.ui.fights.encounter_picker import EncounterPicker
from fearless_builder.ui.fights.fight_window import open_fight
from fearless_builder.ui.fights.footnotes import side_names
from fearless_builder.ui.fights.results_view import ResultsView
from fearless_builder.ui.fights.rival import Rival
from fearless_builder.ui.fights.setup_boxes import DistanceInput, list_tactics
from fearless_builder.ui.fights.side_panel import SidePanel
from fearless_builder.ui.fights.simulation import Simulation
from fearless_builder.ui.fights.verdict_view import VerdictView
from fearless_builder.ui.widgets.labels import disable_if, shortened
from fearless_builder.ui.widgets.number_field import NumberField

DUELS = 20_000
"""Enough for ±0.7 points."""
_GROUP_FIGHTS = 2000
"""Enough for ±2 points."""
_CHECK_AFTER_MS = 300
"""The check loads the game's engine, for which neither start-up nor typing should wait."""
_NOBODY = "Tick somebody of the party to fight."


class DuelPanel(SidePanel):
    obstacle_changed = Signal()

    scroll_area: QScrollArea
    setup: QWidget
    start: ArenaBox
    distance: NumberField
    range_box: QComboBox
    own_tactic: QComboBox
    rival_tactic: QComboBox
    results_layout: QVBoxLayout
    watch_button: QPushButton
    play_button: QPushButton

    def __init__(self, rival: Rival, workers: Workers) -> None:
        super().__init__(rival, "fights/duel_panel", NumberField, ArenaBox)
        self.simulation = Simulation(self, workers)
        self.encounter, self.verdict = EncounterPicker(rival), VerdictView(workers)
        self.results = ResultsView(self.simulation, self.verdict.simulation)
        self.rival_layout.addWidget(self.encounter)
        self.results_layout.addWidget(self.verdict)
        self.results_layout.addWidget(self.results)
        self.results.middle_layout.addWidget(self.setup)
        self.results.middle_layout.addWidget(self.results.plans)  # It comes late, and must not move the boxes.
        self._game_id = ""
        self._contests: list[Contest] = []
        self._edit = ""
        self.obstacle = ""
        """Why this duel cannot be fought, if that is so."""
        self._check_soon = QTimer(self, singleShot=True, interval=_CHECK_AFTER_MS)
        self._check_soon.timeout.connect(self._check)
        self.simulation.progressed.connect(self._show_progress)
        for changed in (self.start.activated, self.own_tactic.activated, self.rival_tactic.activated):
            changed.connect(self.refresh)
        self.encounter.changed.connect(self.refresh)
        self.verdict.called.connect(self.encounter.call)
        self._distance = DistanceInput(self.distance, self.range_box, self.refresh)
        self.watch_button.clicked.connect(lambda: self.open_fight(frozenset()))
        self.play_button.clicked.connect(lambda: self.open_fight(frozenset({0})))

    def stop(self) -> None:
        self._check_soon.stop()
        self.simulation.stop()
        self.verdict.simulation.stop()

    def refresh(self) -> None:
        self._suit_the_game()
        super().refresh()
        if self.obstacle:
            self._check()
        else:
            self._check_soon.start()

    def open_fight(self, people: frozenset[int]) -> None:
        open_fight(self.window(), self._contest(), people=people)

    def offer_tactics(self, side: int) -> None:
        box = (self.own_tactic, self.rival_tactic)[side]
        self.scroll_area.ensureWidgetVisible(box)
        box.setFocus(Qt.FocusReason.TabFocusReason)
        box.showPopup()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def work_out(self) -> None:
        contest = self._contest()
        contests = [contest, *self._before_the_edit(contest)]
        runs = min(DUELS, _GROUP_FIGHTS) if contest.names else DUELS
        if self._is_an_encounter:
            self.verdict.show_party(contest, () if self.encounter.alone else self.encounter.roll_call())
        if not contest.sides[0]:
            self.show_message(_NOBODY)
        elif contests != self._contests:
            self._contests = contests
            self.simulation.start(contests, runs)
            self.verdict.vary(contest if self._is_an_encounter else None, runs)
        else:
            self._show_progress()

    def show_message(self, text: str) -> None:
        self._pause()
        self._disable_fights(text)
        self.results.show_message(text)
        self.verdict.show_run(None)

    @property
    def _is_an_encounter(self) -> bool:
        return self.document.game.fights.has_encounters

    def _suit_the_game(self) -> None:
        """A game with encounters has a party and foes in the place of one rival, and a verdict above the odds."""
        encounter = self._is_an_encounter
        self.picker.setVisible(not encounter)
        for part in (self.encounter, self.verdict):
            part.setVisible(encounter and bool(self.document.character))
        self.setFocusProxy(self.encounter if encounter else self.picker)
        self.results.give_way(encounter)
        self.watch_button.setText("Watch a fight" if encounter else "Watch a duel")

    def _pause(self) -> None:
        self._contests = []
        self.simulation.pause()
        self.verdict.simulation.pause()

    def _check(self) -> None:
        if self.rival.is_open(self.document) and self.document.character:
            contest = self._contest()
            try:
                check_contest(contest)
            except InputError as error:
                self._disable_fights(str(error) if contest.sides[0] else _NOBODY)
            else:
                self._disable_fights("")

    def _disable_fights(self, obstacle: str) -> None:
        for button in (self.watch_button, self.play_button):
            disable_if(button, obstacle)
        if obstacle != self.obstacle:
            self.obstacle = obstacle
            self.obstacle_changed.emit()

    def _contest(self) -> Contest:
        document = self.document
        self._list_choices()
        arena = self.start.arena
        # On a map the gates set the distance; with named ranges it is free in every arena.
        at_distance = arena is None or bool(document.game.fights.ranges)
        self._distance.offer(document.game.fights, shown=at_distance)
        if self._is_an_encounter:
            self.encounter.show_document(document)
        return Contest(
            game=document.game.id,
            sides=self.encounter.sides() if self._is_an_encounter else self.duellists(),
            names=self.encounter.names() if self._is_an_encounter else (),
            house_rules=self.rival.house_rules(document),
            tactics=(self.own_tactic.currentData(), self.rival_tactic.currentData()),
            arena=arena,
            distance=self._distance.value if at_distance else None,
        )

    def _list_choices(self) -> None:
        game = self.document.game
        if game.id != self._game_id:
            self._game_id = game.id
            always_an_arena = game.fights.ranges and game.fights.arena_type
            self.start.offer(game.id, without_arena=None if always_an_arena else FACE_TO_FACE, follows_library=True)
            for box in (self.own_tactic, self.rival_tactic):
                list_tactics(box, game.fights.tactics)
            self.play_button.setVisible(game.playable)

    def _before_the_edit(self, contest: Contest) -> list[Contest]:
        """The same fight as it was before the last edit, where that edit changed this fighter or the rules."""
        document, index = self.document, self.document.selected or 0
        before, now = document.previous, document.roster
        if [each.based_on for each in before.characters] != [each.based_on for each in now.characters]:
            return []
        old = bare(before.characters[index])
        if before.house_rules != now.house_rules == contest.house_rules:
            self._edit = "The change of house rules"
            return [replace(contest, house_rules=before.house_rules)]
        if before.characters[index] in now.characters:  # Untouched, or only moved past its twin.
            return []
        changes = document.game.differences(replace(old, estimated=document.character.estimated), document.character)
        self._edit = shortened("; ".join(changes[:2]), 90) + (f", and {len(changes) - 2} more" if changes[2:] else "")
        own = [old]
        if self._is_an_encounter:
            old = self.encounter.as_it_starts(old, now.character_titles[index])
            fighting = zip(self.encounter.places(), contest.sides[0], strict=True)
            own = [old if at == index else each for at, each in fighting]
        differs = changes and tuple(own) != contest.sides[0]
        return [replace(contest, sides=(tuple(own), contest.sides[1]))] if differs else []

    def _show_progress(self) -> None:
        if self._contests:
            now, *before = self.simulation.runs
            self.results.show_run(now, side_names(now.contest))
            if self._is_an_encounter:
                self.verdict.show_run(now, finished=self.simulation.finished)
            self._disable_fights(now.failure or "")
            comparable = before and before[0].tally.runs and now.tally.runs
            self.results.show_change(f"{self._edit}: {_change(before[0].tally, now.tally)}" if comparable else "")


def _change(before: Tally, now: Tally) -> str:
    shares = [tally.wins[0] / tally.runs for tally in (before, now)]
    intervals = [tally.interval(tally.wins[0]) for tally in (before, now)]
    gain = shares[1] - shares[0]
    if abs(gain) <= math.hypot(*((high - low) / 2 for low, high in intervals)):
        return "no clear change in wins."
    old, new = map(percent, shares)
    return f"wins go up from {old} to {new}." if gain > 0 else f"wins go down from {old} to {new}."
