"""The one view of how the selected character does, or the party in an encounter: the answer, then folded details."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QPushButton, QScrollArea, QVBoxLayout, QWidget

from fearless_builder.core.fight.contest import Contest, bare
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import Character
from fearless_builder.core.words import capitalised, tr
from fearless_builder.games.running import check_contest
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.fights.arena_box import ArenaBox, face_to_face
from fearless_builder.ui.fights.encounter_picker import EncounterPicker
from fearless_builder.ui.fights.fight_inputs import RivalPicker, Setups
from fearless_builder.ui.fights.fight_window import open_fight
from fearless_builder.ui.fights.footnotes import side_names
from fearless_builder.ui.fights.last_edit import Edit, LastEdits
from fearless_builder.ui.fights.odds_panel import OddsPanel
from fearless_builder.ui.fights.results_view import ResultsView
from fearless_builder.ui.fights.rival import Candidate, Rival, selected
from fearless_builder.ui.fights.scene_views import Pictures
from fearless_builder.ui.fights.simulation import BATTLES, Simulation
from fearless_builder.ui.fights.verdict_view import VerdictView
from fearless_builder.ui.page import Services
from fearless_builder.ui.widgets.containers import Fold
from fearless_builder.ui.widgets.dialogs import refuse, run
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.focus import WheelGuard
from fearless_builder.ui.widgets.forms import apply_look, em, load_form
from fearless_builder.ui.widgets.labels import disable_if, tooltip
from fearless_builder.ui.widgets.number_field import NumberField

DUELS = 20_000
"""Enough for ±0.7 points."""
_CHECK_AFTER_MS = 300
"""While the panel is hidden, typing should not wait for the check."""
_FOLLOW_MS = 1500
"""How long what was unfolded is kept in view, since it grows as its figures come in."""


class StrengthPanel(QWidget):
    """How a character compares with its game's catalogue."""

    def show_character(self, character: Any, house_rules: Any) -> None:
        raise NotImplementedError


class DuelPanel(QWidget):
    obstacle_changed = Signal()

    scroll_area: QScrollArea
    rival_layout: QVBoxLayout
    setup: QWidget
    start_row: QWidget
    strength_fold: Fold
    strength_holder: QWidget
    strength_layout: QVBoxLayout
    exact_fold: Fold
    exact_layout: QVBoxLayout
    tactics: QWidget
    tactics_layout: QVBoxLayout
    start: ArenaBox
    distance: NumberField
    own_tactic: QComboBox
    rival_tactic: QComboBox
    results_layout: QVBoxLayout
    watch_button: QPushButton
    play_button: QPushButton
    run_button: QPushButton
    print_button: QPushButton

    document: RosterDocument

    def __init__(
        self,
        rival: Rival,
        services: Services,
        pictures_of: Callable[[str], Pictures],
        strength_of: Callable[[str], Callable[[Services], StrengthPanel] | None],
    ) -> None:
        super().__init__()
        load_form("fights/duel_panel", self, NumberField, ArenaBox, Fold)
        self.setMinimumWidth(em(self, 18))
        self.rival, self._services, self._strength_of, workers = rival, services, strength_of, services.fight_workers
        self.exact = OddsPanel(rival, services.preview_workers)
        self.exact_layout.addWidget(self.exact)
        self.strength: StrengthPanel | None = None
        self._setups = Setups(self)
        self.picker = RivalPicker(rival)
        self.rival_layout.addWidget(self.picker)
        WheelGuard(self)
        self.simulation = Simulation(self, workers)
        self.encounter, self.verdict = EncounterPicker(rival, workers), VerdictView(workers)
        self.results = ResultsView(self.simulation, self.verdict.simulation, self.encounter.list.simulation)
        self.rival_layout.addWidget(self.encounter)
        self.results_layout.addWidget(self.verdict)
        self.results_layout.addWidget(self.results)
        self.results.middle_layout.addWidget(self.setup)
        self.results.unfolded_layout.insertWidget(0, self.tactics)
        self.tactics_layout.addWidget(self.results.plans)
        self._unfolded: list[QWidget] = []
        self._following = QTimer(self, singleShot=True, interval=_FOLLOW_MS)
        self.scroll_area.verticalScrollBar().rangeChanged.connect(self._keep_in_view)
        for fold, part in ((self.strength_fold, self.strength_holder), (self.exact_fold, self.exact)):
            fold.holds(part)
            fold.toggled.connect(lambda _, fold=fold, part=part: self._unfold(fold, part))
        self.results.fold.toggled.connect(lambda: self._unfold(self.results.fold, self.results.unfolded))
        self._game_id, self._pictures_of = "", pictures_of
        self._contests: list[Contest] = []
        self._edits, self._edit = LastEdits(), Edit()
        self.obstacle = ""
        """Why this duel cannot be fought, if that is so."""
        self._check_soon = QTimer(self, singleShot=True, interval=_CHECK_AFTER_MS)
        self._check_soon.timeout.connect(self.check)
        self.simulation.progressed.connect(self._show_progress)
        self.start.activated.connect(self.refresh)
        for box in (self.own_tactic, self.rival_tactic):
            box.activated.connect(self._choose_tactics)
        self.encounter.changed.connect(self.refresh)
        rival.changed.connect(self.refresh)
        self.verdict.called.connect(self.encounter.call)
        self.distance.valueChanged.connect(self.refresh)
        self.watch_button.clicked.connect(lambda: self.open_fight(frozenset()))
        self.play_button.clicked.connect(lambda: self.open_fight(frozenset({0})))
        self.run_button.clicked.connect(self._run_it)
        self.print_button.clicked.connect(self._print)

    def stop(self) -> None:
        self._check_soon.stop()
        self.exact.work.stop()
        for simulation in self.findChildren(Simulation):
            simulation.stop()

    def show_document(self, document: RosterDocument) -> None:
        self.document = document
        self._setups.follow(document, self.list_choices)
        self.refresh()

    def show_strength(self) -> None:
        self.strength_fold.setChecked(True)
        self.strength_fold.setFocus()
        self._unfold(self.strength_fold, self.strength_holder)

    def refresh(self) -> None:
        self._suit_the_game()
        if self.isVisible():
            self.picker.show_document(self.document)
            if self.document.character:
                self.work_out()
                self._show_details()
            elif self._is_an_encounter:
                self.show_message(tr("Add a character to see how it would fight."))
            else:
                self.show_message(tr("Add a mercenary to see how it would fight."))
        if self.obstacle or self.isVisible():
            self.check()
        else:
            self._check_soon.start()

    def open_fight(self, people: frozenset[int]) -> None:
        pictures = self._pictures_of(self.document.game.id)
        open_fight(self.window(), self.simulation.workers, pictures, self._contest(), people=people)

    def offer_tactics(self, side: int) -> None:
        box = (self.own_tactic, self.rival_tactic)[side]
        self.results.fold.setChecked(True)
        self.scroll_area.ensureWidgetVisible(box)
        box.setFocus(Qt.FocusReason.TabFocusReason)
        box.showPopup()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def work_out(self) -> None:
        contest = self._contest()
        self._edit = self._edits.of(self.document, contest, self._own_side, self._as_it_starts)
        contests = [contest, *filter(None, [self._edit.before])]
        runs = min(DUELS, BATTLES) if contest.names else DUELS
        if self._is_an_encounter:
            self.verdict.show_party(contest, () if self.encounter.alone else self.encounter.roll_call())
            self.encounter.show_list()
        if not all(contest.sides):
            self.show_message(_lacking(contest))
            self.encounter.list.hear(None, min(DUELS, BATTLES), finished=True)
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

    def _show_details(self) -> None:
        document = self.document
        self.exact.show_document(document)
        if self.strength_holder.isVisible() and (build := self._strength_of(document.game.id)):
            if not self.strength:
                self.strength = build(self._services)
                self.strength_layout.addWidget(self.strength)
                self.strength.show()
            self.strength.show_character(document.character, document.roster.house_rules)

    def _unfold(self, fold: Fold, part: QWidget) -> None:
        if fold.isChecked():
            self.refresh()
            self._unfolded = [part, fold]
            self._following.start()
            self._keep_in_view()

    def _keep_in_view(self) -> None:
        for part in self._unfolded if self._following.isActive() else ():
            self.scroll_area.ensureWidgetVisible(part, 0, 0)

    @property
    def _own_side(self) -> int:
        return self.encounter.own_side if self._is_an_encounter else 0

    @property
    def _is_an_encounter(self) -> bool:
        return self.document.game.role_playing

    def _suit_the_game(self) -> None:
        """A game with encounters has a party and foes in the place of one rival, and a verdict above the odds."""
        encounter, document = self._is_an_encounter, self.document
        if (place := self.exact.rival_layout if encounter else self.rival_layout).indexOf(self.picker) < 0:
            place.insertWidget(0, self.picker)
        measured = self._strength_of(document.game.id) is not None
        self.strength_fold.setVisible(measured)
        self.strength_holder.setVisible(measured and self.strength_fold.isChecked())
        self.setup.setVisible(bool(document.character))
        self.start_row.setVisible(not encounter)
        for part in (self.encounter, self.verdict):
            part.setVisible(encounter and bool(self.document.character))
        self.setFocusProxy(self.encounter if encounter else self.picker)
        self.results.give_way(encounter)
        self.watch_button.setText(tr("Watch") if encounter else tr("Watch a duel"))
        self.run_button.setVisible(encounter)
        self.print_button.setVisible(encounter)
        disable_if(self.print_button, "" if document.character else tr("Add somebody first."))
        if self.watch_button.property("look") != (look := "outlined" if encounter else "primary"):
            apply_look(self.watch_button, look)
            self.watch_button.style().polish(self.watch_button)

    def _pause(self) -> None:
        self._contests = []
        for simulation in self.findChildren(Simulation):
            simulation.pause()

    def check(self) -> None:
        if self.rival.is_open(self.document) and self.document.character:
            contest = self._contest()
            try:
                check_contest(contest)
            except InputError as error:
                self._disable_fights(_lacking(contest) or str(error))
            else:
                self._disable_fights("")

    def fighter_at(self, side: int, place: int) -> Candidate | None:
        """Who stands at this place of the fight that is shown. None for a foe that only its encounter holds."""
        document = self.document
        if self._is_an_encounter:
            return self.encounter.fighter_at(side, place)
        return self.rival.current(document) if side else selected(document)

    def _disable_fights(self, obstacle: str) -> None:
        for button in (self.watch_button, self.play_button, self.run_button):
            disable_if(button, obstacle)
        if obstacle != self.obstacle:
            self.obstacle = obstacle
            self.obstacle_changed.emit()

    def _contest(self) -> Contest:
        document, fights, arena = self.document, self.document.game.fights, self.start.arena
        if self._is_an_encounter:
            self.encounter.show_document(document)
            contest = self.encounter.contest()
            for box, tactic in zip((self.own_tactic, self.rival_tactic), contest.tactics, strict=True):
                box.setCurrentIndex(box.findData(tactic))
            return contest
        self.distance.setMaximum(fights.longest_distance)
        self.distance.setSuffix(f" {tr(fights.distance_unit)}")
        self.distance.setVisible(arena is None)  # On a map, the gates set the distance.
        return Contest(
            game=document.game.id,
            sides=self.rival.duellists(document),
            house_rules=self.rival.house_rules(document),
            tactics=self._tactics,
            arena=arena,
            distance=None if arena else self.distance.value(),
        )

    @property
    def _tactics(self) -> tuple[str, str]:
        return self.own_tactic.currentData(), self.rival_tactic.currentData()

    def _choose_tactics(self) -> None:
        if self._is_an_encounter:
            self.encounter.set("tactics", self._tactics)
        else:
            self.refresh()

    def _run_it(self) -> None:
        from fearless_builder.ui.documents.parties import run_encounter

        try:
            run_encounter(self._services.workspace, self.document, self._contest(), self.encounter.encounter.title)
        except InputError as error:
            refuse(self.window(), error)

    def _print(self) -> None:
        from fearless_builder.ui.printing.print_dialog import PrintDialog, offer_encounters

        services, folder = self._services, self._services.folder_of(self.document)
        dialog = PrintDialog(services.window, services.print_options, services.preview_workers, folder)
        offer_encounters(dialog, *self.encounter.to_print())
        run(dialog)
        services.window.activateWindow()

    def list_choices(self) -> None:
        game = self.document.game
        fill_box(self.exact.range_box, [tr(each) for each in game.fights.ranges], 0)
        if game.id != self._game_id:
            self._game_id, pictures = game.id, self._pictures_of(game.id)
            self.results.paint_figure = pictures.figure
            self.start.offer(game.id, pictures.arena, without_arena=face_to_face(), follows_library=True)
            for box in (self.own_tactic, self.rival_tactic):
                _list_tactics(box, game.fights.tactics)
            self.play_button.setVisible(game.playable)

    def _as_it_starts(self, character: Character, name: str) -> Character:
        if self._is_an_encounter:
            return self.encounter.as_it_starts(character, name)
        return bare(replace(character, name=name))

    def _show_progress(self) -> None:
        if self._contests:
            now, *_ = runs = self.simulation.runs
            self.results.show_run(now, side_names(now.contest))
            if self._is_an_encounter:
                self.verdict.show_run(now, finished=self.simulation.finished)
                self.encounter.list.hear(now, min(DUELS, BATTLES), finished=self.simulation.finished)
            self.results.show_change(self._edit.effect_in_words(self._own_side, *(each.tally for each in runs)))


def _lacking(contest: Contest) -> str:
    if not contest.sides[0]:
        return tr("Tick somebody of the party to fight.")
    return "" if contest.sides[1] else tr("Add a foe for the party to fight.")


def _list_tactics(box: QComboBox, tactics: Mapping[str, str]) -> None:
    box.clear()
    for index, (name, description) in enumerate(tactics.items()):
        box.addItem(capitalised(tr(name)), name)
        box.setItemData(index, tooltip(tr(description)), Qt.ItemDataRole.ToolTipRole)
