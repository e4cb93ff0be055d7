"""The three columns that show the roster in front: team and catalogue, editor and checks, previews."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSplitter, QStackedWidget, QTabWidget, QWidget

from fearless_builder.core.problems import Place
from fearless_builder.storage.portraits import PICTURE_SUFFIXES
from fearless_builder.ui.desk import Desk
from fearless_builder.ui.documents.roster_document import RosterDocument
from fearless_builder.ui.fights.duel_panel import DuelPanel
from fearless_builder.ui.fights.odds_panel import OddsPanel
from fearless_builder.ui.fights.rival import Rival
from fearless_builder.ui.games import VIEWS
from fearless_builder.ui.page import Page, focus_next
from fearless_builder.ui.printing.preview_panel import PreviewPanel
from fearless_builder.ui.roster import team_edits
from fearless_builder.ui.roster.catalogue_panel import CataloguePanel
from fearless_builder.ui.roster.checks_panel import ChecksPanel
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.roster.team_panel import TeamPanel
from fearless_builder.ui.settings import Settings
from fearless_builder.ui.widgets.forms import em, load_form

_TEAM_TOOLS = ("move_up", "move_down", "duplicate", "rename", "remove")


class RosterPage(Page):
    columns: QSplitter
    left_column: QSplitter
    middle_column: QSplitter
    editors: QStackedWidget
    no_character: QWidget
    empty_title: QLabel
    empty_hint: QLabel
    side_tabs: QTabWidget

    _document: RosterDocument

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        load_form("roster_page", self)
        self._side_action = desk.commands.actions["side"]
        self._editors: dict[str, CharacterEditor] = {}
        self.team = TeamPanel([desk.commands.actions[name] for name in _TEAM_TOOLS])
        self.catalogue = CataloguePanel(desk.library)
        self.checks = ChecksPanel(desk.workspace, desk.files)
        self.preview = PreviewPanel(desk.print_options, desk.preview_workers)
        rival = Rival(desk.workspace, desk.library)
        self.odds = OddsPanel(rival, desk.preview_workers)
        self.duel = DuelPanel(rival, desk.fight_workers)
        self.left_column.addWidget(self.team)
        self.left_column.addWidget(self.catalogue)
        self.middle_column.addWidget(self.checks)
        self.side_tabs.addTab(self.preview, "Sheet")
        self.side_tabs.addTab(self.odds, "Odds")
        self.side_tabs.addTab(self.duel, "Duel")
        self.splitters = (self.columns, self.left_column, self.middle_column)
        for splitter, stretches in zip(self.splitters, ((0, 1, 1), (1, 1), (1, 0)), strict=True):
            for index, stretch in enumerate(stretches):
                splitter.setStretchFactor(index, stretch)
        self.checks.place_chosen.connect(self.go_to)
        self.catalogue.new_button.clicked.connect(desk.commands.actions["new_character"].trigger)
        self.team.characters.chosen.connect(self.rename)
        self._wire_commands()

    @property
    def editor(self) -> CharacterEditor:
        game_id = self._document.game.id
        if game_id not in self._editors:
            self._editors[game_id] = VIEWS[game_id]().editor(self.desk.library)
            self.editors.addWidget(self._editors[game_id])
        return self._editors[game_id]

    def show_document(self, document: RosterDocument) -> None:
        self._document = document
        if document.character:
            self.editor.show_document(document)
            self.editors.setCurrentWidget(self.editor)
        else:
            self.empty_title.setText(f"Add your first {document.game.character_word}")
            self.empty_hint.setText("Double-click one in the catalogue on the left, or make one from scratch.")
            self.editors.setCurrentWidget(self.no_character)
        for panel in (self.team, self.catalogue, self.checks, self.preview, self.odds, self.duel):
            panel.show_document(document)

    def take_files(self, paths: Sequence[Path]) -> None:
        if len(paths) == 1 and paths[0].suffix.lower() in PICTURE_SUFFIXES and self._document.character:
            self.editor.take_portrait(paths[0])
        else:
            super().take_files(paths)

    def stop(self) -> None:
        for panel in (self.preview, self.odds, self.duel):
            panel.stop()

    def focus_first(self) -> None:
        (self.team.characters if self._document.character else self.team.name).setFocus(Qt.FocusReason.TabFocusReason)
        if self.team.name.hasFocus():
            self.team.name.selectAll()

    def show_side(self, panel: QWidget | None) -> None:
        """None hides the whole pane."""
        self._side_action.setChecked(panel is not None)
        self.side_tabs.setVisible(panel is not None)
        if panel:
            self.side_tabs.setCurrentWidget(panel)

    def restore_layout(self, settings: Settings) -> None:
        super().restore_layout(settings)
        self.show_side(None if settings.text("layout/side") == "hidden" else self.preview)

    def remember_layout(self, settings: Settings) -> None:
        super().remember_layout(settings)
        settings.put("layout/side", "hidden" if self.side_tabs.isHidden() else "shown")

    def reset_layout(self, width: int, height: int) -> None:
        self.show_side(self.side_tabs.currentWidget())
        left = em(self, 17)
        middle = max(em(self, 38), (width - left) // 2)
        self.columns.setSizes([left, middle, max(width - left - middle, 1)])
        self.left_column.setSizes([height * 9 // 20, height * 11 // 20])
        self.middle_column.setSizes([height - em(self, 6), em(self, 6)])

    def go_to(self, place: Place) -> None:
        if place.character is None:
            (self.team.widget_for(place.field) or self.checks.opponent).setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self._document.select(place.character)
            self.editor.reveal(place.field)

    def add_new_character(self) -> None:
        team_edits.add(self._document, self._document.game.new_character())
        self.rename()

    def rename(self) -> None:
        self.editor.reveal("name")

    def find_in_catalogue(self) -> None:
        self.catalogue.search.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.catalogue.search.selectAll()

    def focus_next_pane(self) -> None:
        panes: list[tuple[QWidget, QWidget]] = [
            (self.team, self.team.characters),
            (self.catalogue, self.catalogue.search),
            *([(self.editors, self.editor.name)] if self._document.character else []),
            *[(self.checks, each) for each in (self.checks.findings, self.checks.opponent) if each.isVisible()][:1],
            *([(self.side_tabs, self.side_tabs.currentWidget())] if self.side_tabs.isVisible() else []),
        ]
        focus_next(panes)

    def _wire_commands(self) -> None:
        commands = self.desk.commands
        commands.with_roster("find", lambda _: self.find_in_catalogue())
        commands.with_roster("new_character", lambda _: self.add_new_character(), team_edits.no_room)
        commands.with_character("duplicate", team_edits.duplicate, team_edits.no_room)
        commands.with_character("rename", lambda _: self.rename())
        commands.with_character("remove", team_edits.remove)
        for name, by in (("move_up", -1), ("move_down", 1)):
            commands.with_character(name, partial(team_edits.shift, by), partial(team_edits.cannot_shift, by))
        commands.with_character("add_item", lambda _: self.editor.add_item(), lambda _: self.editor.no_room_for_item())
        commands.with_character("keep", self.desk.library.keep_character)
        commands.with_character(
            "confirm_all",
            lambda _: self.editor.confirm_all(),
            lambda _: "" if self.editor.can_confirm() else "No estimate is left to confirm.",
        )
        commands.with_character(
            "back_to_card",
            lambda _: self.editor.back_to_card(),
            lambda _: "" if self.editor.differs_from_card() else "Nothing differs from the card.",
        )
        commands.with_roster("sheet", lambda _: self.show_side(self.preview))
        commands.with_roster("odds", lambda _: self.show_side(self.odds))
        commands.with_roster("duel", lambda _: self.show_side(self.duel))
        commands.with_roster("side", lambda _: self.side_tabs.setVisible(self._side_action.isChecked()))
        commands.with_roster("next_problem", lambda _: self.checks.go_to_next(), lambda _: self.checks.nothing_listed())
        commands.with_character("watch", lambda _: self.duel.open_fight(frozenset()))
        commands.with_character("play", lambda _: self.duel.open_fight(frozenset({0})), _cannot_be_played)


def _cannot_be_played(document: RosterDocument) -> str:
    return "" if document.game.playable else f"{document.game.title} duels can be watched, but not played."
