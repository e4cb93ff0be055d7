"""Beginning a tracked game, from an evening's match or from open teams, and recording its result."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QPushButton

from fearless_builder.core.tracking.game import untrackable
from fearless_builder.core.words import marked, tr
from fearless_builder.games.fearless.mercenary import Team
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.tracking.game import TrackedGame
from fearless_builder.games.fearless.tracking.outcome import has_result_of, seating_of, with_result_of
from fearless_builder.storage.evenings import arenas_of
from fearless_builder.ui.documents.kinds import EveningDocument, EveningLink
from fearless_builder.ui.documents.parties import make_way
from fearless_builder.ui.documents.tracked import TrackedDocument
from fearless_builder.ui.page import Services
from fearless_builder.ui.widgets.dialogs import Role, ask, refuse, run
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import brief, caption, disable_if


def track_a_game(services: Services) -> None:
    """The selected match of the evening in front, or else teams that the players choose."""
    front = services.workspace.current
    if isinstance(front, EveningDocument):
        _track_match(services, front)
    elif run(dialog := TeamsDialog(services)):
        services.workspace.add(TrackedDocument(TrackedGame.of(dialog.teams)))


def _track_match(services: Services, night: EveningDocument[Evening]) -> None:
    """Goes on with the match's open game, unless the cards or house rules have changed since it began."""
    evening, match, workspace = night.evening, night.match, services.workspace
    assert match
    link = EveningLink.to(night, match.teams)
    game = TrackedGame.of(evening.teams_of(match))
    game = replace(game, evening=link.origin, arena=arenas_of(evening)[match.arena])
    earlier = [
        each for each in workspace.documents if isinstance(each, TrackedDocument) and _is_of(each, night, services)
    ]
    if same := next((each for each in earlier if _terms(each.value) == _terms(game)), None):
        if (same.value.names, same.value.arena) != (game.names, game.arena):
            sides = (replace(side, roster=new.roster) for side, new in zip(same.value.sides, game.sides, strict=True))
            same.edit(tr("Follow the Game Night"), partial(replace, sides=tuple(sides), arena=game.arena))
        workspace.bring_forward(same)
        return
    document = TrackedDocument(game)
    document.link = link
    make_way(workspace, earlier, document)
    workspace.add(document)


def _is_of(document: TrackedDocument[TrackedGame], night: EveningDocument[Evening], services: Services) -> bool:
    """Whether it is a game of the evening's selected match."""
    belongs = document.link and document.link.among(services.workspace.documents) is night
    seating = seating_of(document.value, night.evening) if belongs else None
    return seating is not None and (seating.round_index, seating.match_index) == (night.round_index, night.match_index)


def _terms(game: TrackedGame) -> object:
    return game.house_rules, [side.roster.characters for side in TrackedGame.of(game.teams).sides]


def record_button(services: Services, document: TrackedDocument[TrackedGame]) -> tuple[str, str]:
    """It knows of a recorded result as far as the open evenings show."""
    game = document.value
    if not game.evening:
        return "", ""
    night = document.link and document.link.among(services.workspace.documents)
    evening = night and document.link and document.link.evening_in(night)
    seating, name = evening and seating_of(game, evening), caption(game.evening.name, 24)
    if evening and seating and has_result_of(game, evening, seating):
        return tr("Recorded in {name}", name=name), tr("The game night has this result.")
    return tr("&Record in {name}", name=name), ""


def record(services: Services, document: TrackedDocument[TrackedGame]) -> None:
    game, link = document.value, document.link
    if not (link and (night := services.files.find_evening(link))):
        return
    if not (seating := seating_of(game, night.evening)):
        text = marked(
            "Round {round} of {evening} has no match of {teams}, so nothing was recorded. "
            "Seat the teams together in that round, and try again."
        )
        refuse(services.window, tr(text, round=link.saved.round, evening=night.title, teams=game.title))
        return
    services.workspace.bring_forward(night)
    night.select_match(seating.round_index, seating.match_index)
    recorded = with_result_of(game, night.evening, seating)
    is_open = not night.evening.rounds[seating.round_index].matches[seating.match_index].result
    question = tr("This match already has another result in {name}.", name=night.title)
    is_safe = is_open or has_result_of(game, night.evening, seating)
    if is_safe or ask(services.window, question, (tr("Replace It"), Role.AcceptRole)) == 0:
        night.edit(tr("Record Result"), lambda _: recorded)


class TeamsDialog(QDialog):
    first: QComboBox
    second: QComboBox
    third: QComboBox
    note: QLabel
    open_button: QPushButton
    start_button: QPushButton
    cancel_button: QPushButton

    def __init__(self, services: Services) -> None:
        super().__init__(services.window)
        load_form("fearless/tracker/teams_dialog", self)
        self._services = services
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
        workspace = self._services.workspace
        documents = [each for each in workspace.rosters if each.game.id == Evening.game and each.roster.characters]
        self._open = [each.roster for each in documents]
        likely = sorted(range(len(documents)), key=lambda at: documents[at] is workspace.current)[-2:] or [-1]
        names = [brief(team.title, 40) for team in self._open]
        fill_box(self.first, names, min(likely))
        fill_box(self.second, names, max(likely))
        fill_box(self.third, [tr("Nobody"), *names], 0)
        self._show_note()

    def _open_more(self) -> None:
        self._services.files.choose_and_open()
        self._list_teams()

    def _show_note(self) -> None:
        teams = self.teams
        obstacle = untrackable(teams) if teams else tr("No Fearless team with somebody in it is open yet.")
        disable_if(self.start_button, obstacle)
        note = tr("The game works on copies, so no team's file is changed.")
        if any(team.house_rules != teams[0].house_rules for team in teams):
            note = tr("The teams have different house rules. Those of {team} are used.", team=brief(teams[0].title))
        self.note.setText(obstacle or note)
