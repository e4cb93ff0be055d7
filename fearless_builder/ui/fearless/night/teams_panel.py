"""The evening's terms, its teams, and what is amiss with them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QMenu,
    QSplitter,
    QToolButton,
    QWidget,
)

from fearless_builder.core.names import loose, one_line, told_apart
from fearless_builder.core.night.evening import new_id
from fearless_builder.core.problems import Review
from fearless_builder.core.values import with_value
from fearless_builder.core.words import in_credits, marked, strung, tr, trn
from fearless_builder.games.fearless.legality import review
from fearless_builder.games.fearless.mercenary import Team, team_cost
from fearless_builder.games.fearless.night import checks
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.ui.documents.kinds import EveningDocument, SeasonDocument
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.fearless.editor import MercenaryEditor
from fearless_builder.ui.fearless.night.adding_teams import add_player, add_teams, open_copy
from fearless_builder.ui.widgets.dialogs import Role, ask, run
from fearless_builder.ui.widgets.entry_list import EntryList, FindingsList, Row
from fearless_builder.ui.widgets.fields import Fields
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.icons import set_icon
from fearless_builder.ui.widgets.labels import ElidedLabel, caption, disable_if, shortened
from fearless_builder.ui.widgets.number_field import NumberField
from fearless_builder.ui.widgets.panel import Likeness

Finding = tuple[str, str, int | None]
"""An icon's name, a message, and the match that it concerns."""


class NamesDialog(QDialog):
    name: QLineEdit
    player: QLineEdit
    buttons: QDialogButtonBox

    def __init__(self, parent: QWidget, roster: Team) -> None:
        super().__init__(parent)
        load_form("fearless/night/names_dialog", self)
        self.name.setText(roster.name)
        self.player.setText(roster.player)
        self.name.selectAll()
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)


class TeamsPanel(QWidget):
    name: QLineEdit
    limited: QCheckBox
    credit_limit: NumberField
    rules_button: QToolButton
    add_button: QToolButton
    evening_left: QSplitter
    entrants: EntryList
    tools_layout: QHBoxLayout
    symbol: QLabel
    verdict: ElidedLabel
    findings: FindingsList
    strength_button: QToolButton

    _document: EveningDocument[Evening]

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        load_form("fearless/night/teams_panel", self, NumberField, ElidedLabel, EntryList, FindingsList)
        self._workspace = workspace
        self._found: list[Finding] = []
        self._name, self._limit = Fields(self, self._typed), Fields(self, self._typed)
        self._name.bind(self.name, "name")
        self._limit.bind(self.credit_limit, "credit_limit")
        self._limit.show(Evening())
        for fields in (self._name, self._limit):
            fields.run_ended.connect(lambda: self._document.end_run())
        self._limit.run_withdrawn.connect(lambda: self._document.withdraw_run())
        self.limited.clicked.connect(self._switch_limit)
        self.from_files, self.from_text = QAction(tr("From &Files…"), self), QAction(tr("&Paste a List…"), self)
        self.add_button.setMenu(QMenu(self.add_button))
        self.add_button.menu().aboutToShow.connect(self._list_sources)
        self.edit_team = self._tool(tr("Edit"), self._edit)
        self.rename = self._tool(tr("Rename…"), self._rename)
        self.tools_layout.addStretch()
        self.remove = self._tool(tr("Remove"), self._remove)
        self.entrants.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.entrants.chosen.connect(self._edit)
        self.entrants.currentRowChanged.connect(self._show_tools)
        self.findings.setMinimumHeight(em(self, 2))
        self.findings.chosen.connect(self._go_to_match)

    def show_document(self, document: EveningDocument[Evening]) -> None:
        self._document, evening = document, document.evening
        self._name.show(evening)
        self.limited.setVisible(not evening.in_campaign)  # The purse is the limit.
        self.limited.setChecked(evening.credit_limit is not None)
        self.credit_limit.setVisible(evening.credit_limit is not None)
        if evening.credit_limit is not None:
            self._limit.show(evening)
        chosen = len(document.game.house_rules_in_words(evening.house_rules))
        self.rules_button.setText(tr("House rules ({count})", count=chosen) if chosen else tr("House rules…"))
        teams = evening.teams
        reviews = [review(team) for team in teams]
        rows = [_row(team, reviews[at], left=evening.entrants[at].left) for at, team in enumerate(teams)]
        self.entrants.show_rows(rows, min(max(self.entrants.currentRow(), 0), len(rows) - 1) if rows else None)
        self._show_tools()
        self.strength_button.setVisible(any(checks.out_of_the_ordinary(evening, built_in_catalogue(document.game.id))))
        self._show_findings(sorted(_findings(evening, reviews), key=lambda each: each[0] != "problem"), bool(teams))

    def _tool(self, text: str, act: Callable[[], None]) -> QAction:
        action, button = QAction(text, self), QToolButton(self, autoRaise=True)
        action.triggered.connect(act)
        button.setDefaultAction(action)
        self.entrants.addAction(action)
        self.tools_layout.addWidget(button)
        return action

    def _show_tools(self) -> None:
        evening, index = self._document.evening, self.entrants.currentRow()
        for action in (self.edit_team, self.rename, self.remove):
            disable_if(action, "" if index >= 0 else tr("Add a team first."))
        if index >= 0 and evening.entrants[index].left:
            self.remove.setText(tr("Come back"))
        else:
            self.remove.setText(tr("Leave early") if index >= 0 and evening.has_played(index) else tr("Remove"))

    def _edit(self) -> None:
        open_copy(self._workspace, self._document, self.entrants.currentRow())

    def _rename(self) -> None:
        index = self.entrants.currentRow()
        roster = self._document.evening.entrants[index].roster
        if run(dialog := NamesDialog(self, roster)):
            renamed = replace(roster, name=dialog.name.text(), player=dialog.player.text())
            evening = self._document.evening.with_roster(index, renamed)
            old, new = one_line(roster.player), one_line(renamed.player)
            if old and new and loose(old) != loose(new) and evening.history(index).evenings:
                question = tr("{old} has results from earlier weeks. Is {new} the same player?", old=old, new=new)
                answer = ask(
                    self, question, (tr("The Same Player"), Role.AcceptRole), (tr("Another Player"), Role.AcceptRole)
                )
                if answer is None:
                    return
                evening = with_value(evening, f"entrants.{index}.id", new_id()) if answer else evening
            self._document.edit(tr("Rename Team"), lambda _: evening)

    def _remove(self) -> None:
        evening, index = self._document.evening, self.entrants.currentRow()
        if evening.entrants[index].left:
            self._document.edit(tr("Come Back"), lambda _: evening.with_team_back(index))
        else:
            text = tr("Leave Early") if evening.has_played(index) else tr("Remove Team")
            self._document.edit(text, lambda _: evening.without_team(index))

    def _show_findings(self, found: list[Finding], any_teams: bool) -> None:
        problems = sum(kind == "problem" for kind, _, _ in found)
        verdict = tr("Ready to play") if any_teams else tr("No teams yet")
        verdict = trn("{n} problem", "{n} problems", problems) if problems else verdict
        notes = len(found) - problems
        self.verdict.setText(strung(verdict, trn("{n} note", "{n} notes", notes) if notes else ""))
        set_icon(self.symbol, "problem" if problems else "legal" if any_teams else "note")
        self._found = found
        self.findings.show_findings([(kind, message) for kind, message, _ in found])

    def _go_to_match(self, row: int) -> None:
        if (match := self._found[row][2]) is not None:
            self._document.select_match(len(self._document.evening.rounds) - 1, match)

    def _typed(self, path: str, value: object) -> None:
        self._document.edit(tr("Edit Evening"), lambda evening: with_value(evening, path, value), run=path)

    def _switch_limit(self, on: bool) -> None:
        limit = self.credit_limit.value() if on else None
        self._document.edit(tr("Set Credit Limit"), lambda evening: with_value(evening, "credit_limit", limit))

    def _list_sources(self) -> None:
        menu = self.add_button.menu()
        menu.clear()
        menu.addActions([self.from_files, self.from_text])
        menu.addSeparator()
        if isinstance(document := self._document, SeasonDocument):
            for player, name in document.season.player_titles.items():
                if document.evening.place_of(player) is None:
                    entrant = document.season.latest_entrant(player)
                    text = tr("{player} ({team})", player=name, team=entrant.roster.title)
                    menu.addAction(
                        caption(text if entrant.roster.player else name), partial(add_player, self, document, entrant)
                    )
            menu.addSeparator()
        rosters = [each for each in self._workspace.rosters if each.game is self._document.game]
        for each, title in zip(rosters, told_apart([each.title for each in rosters]), strict=True):
            menu.addAction(caption(title), partial(add_teams, self, self._document, [each.roster]))


def _row(team: Team, found: Review, *, left: bool) -> Row:
    modified = len({note.place.character for note in found.notes if note.code == "modified"})
    made = len(list(checks.home_made(team, built_in_catalogue(team.game))))
    remarks = [trn("{n} modified", "{n} modified", modified)] if modified else []
    remarks += [trn("{n} home-made", "{n} home-made", made)] if made else []
    status = tr("Has left") if left else " · ".join(remarks) if team.characters else tr(marked("Empty", "a team"))
    who = one_line(team.player) or shortened(", ".join(team.character_titles), 150)
    face = MercenaryEditor.likeness(team.characters[0]) if team.characters else Likeness(None, team.title)
    lines = ((team.title, in_credits(team_cost(team))), (who, status))
    return Row(lines, dimmed=left, flagged=not (found.legal or left), likeness=face)


def _findings(evening: Evening, reviews: Sequence[Review]) -> Iterator[Finding]:
    yield from (("problem", each.message, None) for each in checks.of_its_season(evening).problems)
    yield from (("note", each.message, None) for each in checks.of_its_season(evening).notes)
    for at, match in enumerate(evening.matches):
        kind = "note" if match.waiting and evening.has_begun else "problem"
        yield from ((kind, problem.message, at) for problem in checks.match_problems(evening, match))
        yield from (("problem", problem.message, at) for problem in checks.out_of_reach(evening, match))
    yield from (("problem", conflict.message, None) for conflict in checks.card_conflicts(evening))
    for index in evening.present:
        team, found, at = evening.team(index), reviews[index], evening.match_of(index)
        yield from (("problem", checks.of_team(team, problem).message, at) for problem in found.problems)
        yield from (("note", checks.of_team(team, note).message, at) for note in found.notes)
        yield from (
            ("note", note.message, at) for note in checks.team_notes(evening, index, built_in_catalogue(team.game))
        )
