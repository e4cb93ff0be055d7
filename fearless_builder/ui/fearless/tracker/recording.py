"""Finding the evening that awaits a tracked game's result, and handing it over."""

import os
from pathlib import Path

from fearless_builder.core.values import value_at
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.tracking.game import TrackedGame
from fearless_builder.games.fearless.tracking.recording import seating_of, with_result_of
from fearless_builder.storage.disk import same_file
from fearless_builder.ui.desk import Desk
from fearless_builder.ui.documents.evening_document import EveningDocument
from fearless_builder.ui.documents.tracked_document import TrackedDocument
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.widgets.dialogs import Role, ask, refuse


def is_recorded(workspace: Workspace, document: TrackedDocument) -> bool:
    """As far as the open evenings show."""
    game, night = _game(document), _open_evening(workspace, document)
    seating = night and game.result and seating_of(game, night.evening)
    return bool(night and seating and with_result_of(game, night.evening, seating) == night.evening)


def record(desk: Desk, document: TrackedDocument) -> None:
    game, night = _game(document), _open_evening(desk.workspace, document) or _closed_evening(desk, document)
    if not night or not game.evening:
        return
    if not (seating := seating_of(game, night.evening)):
        refuse(
            desk.window,
            f"Round {game.evening.round} of {night.title} has no match of {game.title}, so nothing was recorded. "
            "Seat the teams together in that round, and try again.",
        )
        return
    document.evening = night
    desk.workspace.bring_forward(night)
    night.select_match(seating.round_index, seating.match_index)
    recorded = with_result_of(game, night.evening, seating)
    path = f"rounds.{seating.round_index}.matches.{seating.match_index}.result"
    old, new = value_at(night.evening, path), value_at(recorded, path)
    question = f"This match already has another result in {night.title}."
    if old in (None, new) or ask(desk.window, question, ("Replace It", Role.AcceptRole)) == 0:
        night.edit("Record Result", lambda _: recorded)


def _game(document: TrackedDocument) -> TrackedGame:
    assert isinstance(document.value, TrackedGame)
    return document.value


def _open_evening(workspace: Workspace, document: TrackedDocument) -> EveningDocument[Evening] | None:
    """The one that the game came from, or that has its file. Only an evening without a file is known by its name."""
    game = _game(document)
    nights = [each for each in workspace.documents if isinstance(each, EveningDocument)]
    if not game.evening:
        return None
    if document.evening in nights:
        return nights[nights.index(document.evening)]
    if files := _files(document):
        return next((each for each in nights if each.path and same_file(each.path, files[0])), None)
    named = [each for each in nights if each.title == game.evening.name and seating_of(game, each.evening)]
    return named[0] if len(named) == 1 else None


def _files(document: TrackedDocument) -> list[Path]:
    """Where the evening's file was, or else beside the game's own, as after a move of their folder."""
    origin, known = document.value.evening, document.evening and document.evening.path
    if not (last := known or (origin and origin.file and Path(origin.file))):
        return []
    beside = [document.path.parent / str(last).replace("\\", "/").rpartition("/")[2]] if document.path else []
    return [path for path in (last, *beside) if os.path.isfile(path)]  # noqa: PTH113 (Path raises for an overlong name)


def _closed_evening(desk: Desk, document: TrackedDocument) -> EveningDocument[Evening] | None:
    origin, files = document.value.evening, _files(document)
    assert origin
    if files:
        opened = desk.files.open_all(files[:1])
    else:
        question = f"The game night {origin.name} is not open, and its file was not found."
        opened = desk.files.choose_and_open() if ask(desk.window, question, ("Find It…", Role.AcceptRole)) == 0 else []
    night = next((each for each in opened if isinstance(each, EveningDocument)), None)
    if opened and not night:
        refuse(desk.window, f"{opened[0].title} is not a game night, so nothing was recorded.")
    return night
