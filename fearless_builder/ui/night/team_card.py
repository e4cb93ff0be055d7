"""One team of the evening, and the match that it plays in."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QLabel, QMenu, QToolButton

from fearless_builder.core.problems import Review
from fearless_builder.core.roster import LONGEST_NAME
from fearless_builder.core.words import counted, one_line
from fearless_builder.games.fearless.mercenary import Team, team_cost
from fearless_builder.games.fearless.night.checks import home_made
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.ui.documents.evening_document import EveningDocument
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.night.intake import open_copy
from fearless_builder.ui.widgets.dialogs import ask_for_text
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.icons import set_icon
from fearless_builder.ui.widgets.labels import ElidedLabel, tooltip
from fearless_builder.ui.widgets.panel import Panel
from fearless_builder.ui.widgets.wheel import WheelGuard


class TeamCard(Panel):
    symbol: QLabel
    title: ElidedLabel
    total: QLabel
    members: ElidedLabel
    status: ElidedLabel
    seat: QComboBox
    more: QToolButton

    _document: EveningDocument

    def __init__(self, workspace: Workspace, index: int) -> None:
        super().__init__()
        load_form("night/team_card", self, ElidedLabel)
        WheelGuard(self)
        self._index = index
        self.seat.activated.connect(self._take_seat)
        menu = QMenu(self.more)
        self.open_copy = menu.addAction(
            "&Edit in a Tab", lambda: open_copy(self.window(), workspace, self._document, index)
        )
        self.rename = menu.addAction("Re&name…", self._rename)
        self.remove = menu.addAction(
            "&Remove", lambda: self._document.edit("Remove Team", lambda each: each.without_team(index))
        )
        self.more.setMenu(menu)

    def show_team(self, document: EveningDocument, team: Team, review: Review) -> None:
        self._document, evening = document, document.evening
        set_icon(self.symbol, "problem" if not review.legal else "legal" if team.characters else "note")
        self.title.setText(" · ".join(filter(None, (team.title, one_line(team.player)))))
        self.total.setText(f"{team_cost(team)} Cr")
        self.members.setText(", ".join(each.title for each in team.characters) or "Nobody")
        self.members.setToolTip(tooltip(*(f"{each.title}: {each.cost} Cr" for each in team.characters[:30])))
        modified = len({note.place.character for note in review.notes if note.code == "modified"})
        verdict = (
            ("Legal" if team.characters else "Empty") if review.legal else counted(len(review.problems), "problem")
        )
        made = len(list(home_made(team, built_in_catalogue(team.game))))
        remarks = (f"{modified} modified" if modified else "", f"{made} home-made" if made else "")
        self.status.setText(" · ".join(filter(None, (verdict, *remarks))))
        seats = [f"Match {number}" for number in range(1, len(evening.matches) + 1)]
        fill_box(self.seat, [*seats, "New match"], evening.match_of(self._index))
        self.seat.setAccessibleName(f"{team.title} plays in")

    def _take_seat(self, match: int) -> None:
        seated = self._document.evening.seated(self._index, match)
        self._document.edit("Change the Matches", lambda _: seated, select=seated.match_of(self._index))

    def _rename(self) -> None:
        roster = self._document.evening.entrants[self._index].roster
        if (name := ask_for_text(self, "Rename the Team", "Team name", roster.name)) is not None:
            renamed = replace(roster, name=name[:LONGEST_NAME])
            self._document.edit("Rename Team", lambda evening: evening.with_roster(self._index, renamed))
