"""The evening's terms, its teams, and what is amiss with them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QScrollArea,
    QSplitter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from fearless_builder.core.problems import Review
from fearless_builder.core.roster import LONGEST_NAME
from fearless_builder.core.values import with_value
from fearless_builder.core.words import counted, one_line, told_apart
from fearless_builder.games.fearless.legality import review
from fearless_builder.games.fearless.mercenary import Team, team_cost
from fearless_builder.games.fearless.night.checks import card_conflicts, home_made, match_problems, own_rules_set_aside
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.ui.documents.evening_document import EveningDocument
from fearless_builder.ui.documents.roster_document import RosterDocument
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.fights.footnotes import brief
from fearless_builder.ui.night.adding_teams import add_teams, open_copy
from fearless_builder.ui.widgets.dialogs import ask_for_text
from fearless_builder.ui.widgets.fields import Fields, fill_box
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.icons import icon, set_icon
from fearless_builder.ui.widgets.labels import ElidedLabel, caption, disable_if, shortened, tooltip
from fearless_builder.ui.widgets.number_field import NumberField
from fearless_builder.ui.widgets.panel import Panel
from fearless_builder.ui.widgets.rows import Rows
from fearless_builder.ui.widgets.wheel import WheelGuard

Finding = tuple[str, str, int | None]
"""An icon's name, a message, and the match that it concerns."""


class TeamCard(Panel):
    symbol: QLabel
    title: QLabel
    total: QLabel
    members: QLabel
    status: QLabel
    seat: QComboBox
    more: QToolButton

    _document: EveningDocument

    def __init__(self, workspace: Workspace, index: int) -> None:
        super().__init__()
        load_form("night/team_card", self)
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
        self.title.setText(" · ".join(filter(None, (brief(team.title, 40), brief(one_line(team.player))))))
        self.total.setText(f"{team_cost(team)} Cr")
        self.members.setText(shortened(", ".join(map(brief, team.character_titles)), 150) or "Nobody")
        costs = zip(team.character_titles, team.characters[:30], strict=False)
        self.members.setToolTip(tooltip(*(f"{title}: {each.cost} Cr" for title, each in costs)))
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


class TeamsPanel(QWidget):
    name: QLineEdit
    limited: QCheckBox
    credit_limit: NumberField
    rules_button: QPushButton
    files_button: QPushButton
    text_button: QPushButton
    open_button: QToolButton
    night_left: QSplitter
    teams_area: QScrollArea
    teams_layout: QVBoxLayout
    pair_button: QPushButton
    symbol: QLabel
    verdict: ElidedLabel
    findings: QListWidget
    print_button: QPushButton

    _document: EveningDocument

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        load_form("night/teams_panel", self, NumberField, ElidedLabel)
        self._workspace = workspace
        self._found: list[Finding] = []
        self.cards = Rows(self.teams_layout, partial(TeamCard, workspace))
        self._name, self._limit = Fields(self, self._typed), Fields(self, self._typed)
        self._name.bind(self.name, "name")
        self._limit.bind(self.credit_limit, "credit_limit")
        self._limit.show(Evening())
        for fields in (self._name, self._limit):
            fields.run_ended.connect(lambda: self._document.end_run())
        self.limited.clicked.connect(self._switch_limit)
        self.pair_button.clicked.connect(lambda: self._document.edit("Pair by Credits", Evening.paired_anew))
        self.open_button.setMenu(QMenu(self.open_button))
        self.open_button.menu().aboutToShow.connect(self._list_open_teams)
        self.findings.setIconSize(QSize(em(self), em(self)))
        for pane in (self.teams_area, self.findings):
            pane.setMinimumHeight(em(self, 2))
        self.findings.itemClicked.connect(self._go_to_match)
        self.findings.itemActivated.connect(self._go_to_match)

    def show_document(self, document: EveningDocument) -> None:
        self._document, evening = document, document.evening
        self._name.show(evening)
        self.limited.setChecked(evening.credit_limit is not None)
        self.credit_limit.setEnabled(evening.credit_limit is not None)
        if evening.credit_limit is not None:
            self._limit.show(evening)
        chosen = len(document.game.house_rules_in_words(evening.house_rules))
        self.rules_button.setText(f"House rules ({chosen})…" if chosen else "House rules…")
        teams = evening.teams
        reviews = [review(team) for team in teams]
        self.cards.resize(len(teams))
        for card, team, found in zip(self.cards, teams, reviews, strict=True):
            card.show_team(document, team, found)
        self.pair_button.setHidden(evening.is_paired_as_suggested())
        disable_if(self.open_button, "" if self._open_teams() else "No team is open in another tab.")
        disable_if(self.print_button, "" if teams else "Add a team first.")
        self._show_findings(sorted(_findings(evening, reviews), key=lambda each: each[0] != "problem"), bool(teams))

    def _show_findings(self, found: list[Finding], any_teams: bool) -> None:
        problems = sum(kind == "problem" for kind, _, _ in found)
        verdict = counted(problems, "problem") if problems else "Ready to play" if any_teams else "No teams yet"
        self.verdict.setText(
            verdict + (f" · {counted(len(found) - problems, 'note')}" if len(found) > problems else "")
        )
        set_icon(self.symbol, "problem" if problems else "legal" if any_teams else "note")
        if found != self._found:
            self._found = found
            self.findings.clear()
            self.findings.addItems([text for _, text, _ in found])
        for row, (kind, _, _) in enumerate(found):
            self.findings.item(row).setIcon(icon(kind))

    def _go_to_match(self, item: QListWidgetItem) -> None:
        if (match := self._found[self.findings.row(item)][2]) is not None:
            self._document.select(match)

    def _typed(self, path: str, value: object) -> None:
        self._document.edit("Edit Evening", lambda evening: with_value(evening, path, value), run=path)

    def _switch_limit(self, on: bool) -> None:
        limit = self.credit_limit.value() if on else None
        self._document.edit("Set Credit Limit", lambda evening: with_value(evening, "credit_limit", limit))

    def _open_teams(self) -> list[RosterDocument]:
        return [each for each in self._workspace.rosters if each.game is self._document.game]

    def _list_open_teams(self) -> None:
        menu = self.open_button.menu()
        menu.clear()
        rosters = self._open_teams()
        for each, title in zip(rosters, told_apart([each.title for each in rosters]), strict=True):
            menu.addAction(caption(title), partial(add_teams, self, self._document, [each.roster]))


def _findings(evening: Evening, reviews: Sequence[Review]) -> Iterator[Finding]:
    for at, match in enumerate(evening.matches):
        yield from (("problem", problem.message, at) for problem in match_problems(evening, match))
    yield from (("problem", conflict.message, None) for conflict in card_conflicts(evening))
    for index, (team, found) in enumerate(zip(evening.teams, reviews, strict=True)):
        at = evening.match_of(index)
        yield from (("problem", f"{team.title}: {problem.message}", at) for problem in found.problems)
        own = (*found.notes, *home_made(team, built_in_catalogue(team.game)))
        notes = (*(note.message for note in own), own_rules_set_aside(evening, index))
        yield from (("note", f"{team.title}: {note}", at) for note in notes if note)
