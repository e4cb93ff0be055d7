"""Tracked-game files: every team written in full, with what is marked on it."""

import os
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

from fearless_builder.core.tracking.encounter import TrackedEncounter
from fearless_builder.core.tracking.game import AnyTrackedGame
from fearless_builder.core.values import with_value
from fearless_builder.core.words import tr
from fearless_builder.storage.codec import to_json
from fearless_builder.storage.disk import refusal
from fearless_builder.storage.formats import TRACKED_GAME, game_of
from fearless_builder.storage.json_files import JsonObject, quoted, write_readable
from fearless_builder.storage.rosters import TeamsReader


@dataclass(frozen=True)
class TrackedGameFile:
    tracked: AnyTrackedGame
    warnings: tuple[str, ...] = ()


def save_tracked_game(tracked: AnyTrackedGame, path: Path) -> str:
    """Writes the file whole or not at all, and returns its fingerprint. Raises InputError where it cannot."""
    if origin := tracked.evening:
        tracked = replace(tracked, evening=replace(origin, file=_seen_from(path.absolute().parent, origin.file)))
    if isinstance(tracked, TrackedEncounter):
        tracked = with_value(tracked, "party.file", _seen_from(path.absolute().parent, tracked.party.file))
    not_saved = tr("The game was not saved, since it could not be opened again.")
    return write_readable(path, tracked_game_to_json(tracked), tracked_game_from_json, not_saved)


def _seen_from(folder: Path, file: str) -> str:
    """The way from a folder to a file, or only the file's name where the way would spell out the computer's folders.

    It would from another drive, over the root, into the home folder, or to a file of another computer.
    """
    if not PureWindowsPath(file).anchor:
        return file
    target, home = Path(file), Path(os.path.expanduser("~"))  # noqa: PTH111 (Path raises where there is no home)
    shared = next((each for each in target.parents[:-1] or target.parents if folder.is_relative_to(each)), None)
    enters_home = target.is_relative_to(home) and not folder.is_relative_to(home)
    if not shared or enters_home or not os.path.isfile(file):  # noqa: PTH113 (Path raises for an overlong name)
        return PureWindowsPath(file).name
    return Path(os.path.relpath(target, folder)).as_posix()


def tracked_game_to_json(tracked: AnyTrackedGame) -> JsonObject:
    return TRACKED_GAME.written(to_json(tracked))


def tracked_game_from_json(document: object, source: str) -> TrackedGameFile:
    data = TRACKED_GAME.read(document, source)
    game = game_of(data, source)
    if not (tracking := game.tracking):
        raise refusal(source, "game", tr("a game of {game} cannot be tracked.", game=game.title))
    reader = TeamsReader(game, data, source)
    given = reader.fields(tracking.game_type)
    for at, side in enumerate(given["sides"]):
        if side.roster.game != game.id:
            cause = tr("{value} should be {choices}.", value=quoted(side.roster.game), choices=quoted(game.id))
            raise reader.refusal(("sides", at, "roster", "game"), cause)
    given.setdefault("house_rules", given["sides"][0].roster.house_rules)
    tracked = tracking.game_type(**given).completed()
    for steps, cause in tracked.faults():
        raise reader.refusal(steps, cause)
    return TrackedGameFile(tracked, reader.warnings())
