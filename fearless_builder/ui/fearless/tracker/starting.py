"""Beginning a tracked game, from an evening's match or from open teams."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QPushButton

from fearless_builder.core.errors import InputError
from fearless_builder.core.tracking import Origin
from fearless_builder.games.fearless.mercenary import Team
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.tracking.game import TrackedGame
from fearless_builder.storage.evenings import arenas_of
from fearless_builder.ui.desk import Desk
from fearless_builder.ui.documents.evening_document import EveningDocument
from fearless_builder.ui.documents.tracked_document import TrackedDocument
from fearless_builder.ui.fights.footnotes import brief
from fearless_builder.ui.widgets.dialogs import refuse, run
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import disable_if


def track_a_game(desk: Desk) -> None:
    """The selected match of the evening in front, or else teams that the players choose."""
    front = desk.workspace.current
    try:
        if isinstance(front, EveningDocument):
            _track_match(desk, front)
        elif run(dialog := TeamsDialog(desk)):
            desk.workspace.add(TrackedDocument(TrackedGame.of(dialog.teams)))
    except InputError as error:
        refuse(desk.window, error)


def _track_match(desk: Desk, document: EveningDocument[Evening]) -> None:
    evening, match = document.evening, document.match
    assert match
    origin = Origin(name=evening.title, round=document.round_index + 1, file=str(document.path or ""))
    game = TrackedGame.of([evening.team(index) for index in match.teams])
    game = replace(game, evening=origin, arena=arenas_of(evening)[match.arena])
    for each in desk.workspace.documents:
        if isinstance(each, TrackedDocument) and _is_under_way(each, game, document):
            desk.workspace.bring_forward(each)
            return
    desk.workspace.add(TrackedDocument(game)).evening = document


def _is_under_way(document: TrackedDocument, game: TrackedGame, evening: EveningDocument[Evening]) -> bool:
    own, wanted = document.value.evening, game.evening
    if not (own and wanted) or (own.round, document.value.names) != (wanted.round, game.names):
        return False
    if known := document.evening:
        return known is evening or (known.path is not None and known.path == evening.path)
    return (own.name, own.file) == (wanted.name, wanted.file)


class TeamsDialog(QDialog):
    first: QComboBox
    second: QComboBox
    third: QComboBox
    note: QLabel
    open_button: QPushButton
    start_button: QPushButton
    cancel_button: QPushButton

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window)
        load_form("fearless/tracker/teams_dialog", self)
        self._desk = desk
        self._open: list[Team] = []
        for box in (self.first, self.second, self.third):
            box.activated.connect(self._show_note)
        self.open_button.clicked.connect(self._open_more)
        self.start_button.clicked.connect(self.accept)
        self.cancel_button.clicked.connect(self.reject)
        self._list_teams()

    @property
    def teams(self) -> list[Team]:
        places = (self.first.currentIndex(), self.second.currentIndex(), self.third.currentIndex() - 1)
        return [self._open[place] for place in places if place >= 0]

    def _list_teams(self) -> None:
        """The team in front plays the latest other, or its own copy."""
        workspace = self._desk.workspace
        documents = [each for each in workspace.rosters if each.game.id == Evening.game and each.roster.characters]
        self._open = [each.roster for each in documents]
        likely = sorted(range(len(documents)), key=lambda at: documents[at] is workspace.current)[-2:] or [-1]
        names = [brief(team.title, 40) for team in self._open]
        fill_box(self.first, names, min(likely))
        fill_box(self.second, names, max(likely))
        fill_box(self.third, ["Nobody", *names], 0)
        disable_if(self.start_button, "" if names else "Open the teams first.")
        self._show_note()

    def _open_more(self) -> None:
        self._desk.files.choose_and_open()
        self._list_teams()

    def _show_note(self) -> None:
        teams = self.teams
        if not teams:
            self.note.setText("No Fearless team with somebody in it is open yet.")
        elif any(team.house_rules != teams[0].house_rules for team in teams):
            self.note.setText(f"The teams have different house rules. Those of {brief(teams[0].title)} are used.")
        else:
            self.note.setText("The game works on copies, so no team's file is changed.")
