"""An evening: its teams, the selected match, and where that needs it, making it fair."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSplitter, QVBoxLayout

from fearless_builder.core.roster import AnyRoster
from fearless_builder.ui.desk import Desk
from fearless_builder.ui.documents.evening_document import EveningDocument
from fearless_builder.ui.documents.files import OPENABLE
from fearless_builder.ui.night.adding_teams import add_files, add_teams
from fearless_builder.ui.night.fair_panel import FairPanel
from fearless_builder.ui.night.match_panel import MatchPanel
from fearless_builder.ui.night.teams_panel import TeamsPanel
from fearless_builder.ui.page import Page, focus_next
from fearless_builder.ui.widgets.dialogs import files_to_open
from fearless_builder.ui.widgets.forms import em, load_form

_SIDE = 19
"""The usual width of a side column, in lines of text."""


class EveningPage(Page):
    night_columns: QSplitter
    fair_column: QScrollArea
    fair_layout: QVBoxLayout

    _document: EveningDocument

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        load_form("night/evening_page", self)
        self.teams = TeamsPanel(desk.workspace)
        self.match = MatchPanel(desk.fight_workers)
        self.fair = FairPanel(desk.library, desk.preview_workers, desk.fight_workers)
        for index, panel in enumerate((self.teams, self.match)):
            self.night_columns.insertWidget(index, panel)
            self.night_columns.setStretchFactor(index, int(panel is self.match))
        self.fair_column.setMinimumWidth(em(self, _SIDE - 3))
        self.splitters = (self.night_columns, self.teams.night_left)
        self.teams.files_button.clicked.connect(self._add_files)
        actions = desk.commands.actions
        self.teams.text_button.clicked.connect(actions["paste_text"].trigger)
        self.teams.rules_button.clicked.connect(actions["house_rules"].trigger)
        self.teams.print_button.clicked.connect(actions["print"].trigger)

    def show_document(self, document: EveningDocument) -> None:
        self._document = document
        for panel in (self.teams, self.match, self.fair):
            panel.show_document(document)
        self._place_fair()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_fair()

    def focus_first(self) -> None:
        self.teams.files_button.setFocus(Qt.FocusReason.TabFocusReason)
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)  # Or the button would not show its focus.

    def focus_next_pane(self) -> None:
        fair = [card.apply_button for card in self.fair.cards] + [row.lock_button for row in self.fair.wishes]
        match = [self.match.matches] if self._document.match else []
        focus_next(
            [
                (self.teams, self.teams.name),
                *((self.match, each) for each in match),
                *((self.fair, each) for each in fair[:1]),
            ]
        )

    def reset_layout(self, width: int, height: int) -> None:
        side = em(self, _SIDE)
        self.night_columns.setSizes([side, max(width - 2 * side, 1), side])
        self.teams.night_left.setSizes([height * 3 // 4, height // 4])

    def stop(self) -> None:
        self.match.stop()
        self.fair.stop()

    def take_files(self, paths: Sequence[Path]) -> None:
        add_files(self, self._document, self.desk.library, paths)

    def take_team(self, roster: AnyRoster, warnings: tuple[str, ...]) -> None:
        add_teams(self, self._document, [roster], warnings)

    def _place_fair(self) -> None:
        """It has a column of its own where there is room for three, and else goes under the match's odds."""
        roomy = self.width() >= em(self, 3 * _SIDE + 8)
        layout = self.fair_layout if roomy else self.match.fair_layout
        if layout.indexOf(self.fair) < 0:
            layout.addWidget(self.fair)
        self.fair_column.setVisible(self.fair.needed and roomy)
        self.match.fair_holder.setVisible(self.fair.needed and not roomy)

    def _add_files(self) -> None:
        self.take_files(files_to_open(self, "Add Teams", self.desk.settings.folder(), OPENABLE, several=True))
