"""Evening files: a game night, with every team written in full."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from fearless_builder.core.fight.contest import Setting
from fearless_builder.core.game import AnyGame
from fearless_builder.core.names import advice
from fearless_builder.core.night.evening import AnyEvening, E, Match, Round
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import numbered
from fearless_builder.core.words import either, marked, tr
from fearless_builder.storage.arenas import built_in_arenas
from fearless_builder.storage.codec import to_json
from fearless_builder.storage.disk import refusal
from fearless_builder.storage.formats import EVENING, game_of
from fearless_builder.storage.json_files import JsonObject, Steps, message, quoted, write_readable
from fearless_builder.storage.rosters import TeamsReader


@dataclass(frozen=True)
class EveningFile:
    evening: AnyEvening
    warnings: tuple[str, ...] = ()


def save_evening(evening: AnyEvening, path: Path) -> str:
    """Writes an evening file whole or not at all, and returns its fingerprint. Raises InputError where it cannot."""
    not_saved = tr("The evening was not saved, since it could not be opened again.")
    return write_readable(path, evening_to_json(evening), evening_from_json, not_saved)


def evening_to_json(evening: AnyEvening) -> JsonObject:
    """Version 1 has one round, whose `matches` stand at the top, and no byes: there, a single team waits."""
    data, first = to_json(evening), evening.rounds[0]
    if len(evening.rounds) == 1 and not first.extra and not any(match.is_bye for match in first.matches):
        matches = [to_json(replace(match, waiting=False)) for match in first.matches]
        flat = EVENING.written({key: part for key, part in data.items() if key != "rounds"} | {"matches": matches})
        if flat["version"] == 1:
            return flat
    for each in data["rounds"]:  # In a round, a single team would read as a bye.
        each["matches"] = [match for match in each["matches"] if "waiting" not in match]
    return EVENING.written(data)


def evening_from_json(
    document: object, source: str, reader_for: Callable[[AnyGame, JsonObject, str], TeamsReader] = TeamsReader
) -> EveningFile:
    data = EVENING.read(document, source)
    _check_version(data, source)
    game = game_of(data, source)
    if not game.night:
        raise refusal(source, "game", tr("{game} has no game night.", game=game.title))
    without_ids = {"id": "", **data, "entrants": [{"id": "", **each} for each in data["entrants"]]}
    reader, empty = reader_for(game, without_ids, source), game.night.empty
    evening = replace(empty, **reader.fields(type(empty), but=["matches"])).with_missing_ids()
    if "matches" in data:
        matches = (reader.value(Match, ("matches", at)) for at in range(len(data["matches"])))
        waiting = tuple(replace(each, waiting=True) if len(each.teams) == 1 else each for each in matches)
        evening = replace(evening, rounds=(Round(matches=waiting),))
    evening = evening.with_the_rest_waiting() if data.keys() & {"matches", "rounds"} else evening.paired_for_one_round()
    for steps, cause in _faults(evening):
        as_typed = steps[2:] if steps[0] == "rounds" and "rounds" not in data else steps
        raise InputError(message(source, data, as_typed, cause))
    return EveningFile(evening, reader.warnings())


def arenas_of(evening: AnyEvening) -> dict[str, Setting]:
    """The built-in arenas and the evening's own, by what a match calls them."""
    return built_in_arenas(evening.game) | {arena.name: arena for arena in evening.arenas}


def with_arena(evening: E, round_index: int, match_index: int, arena: Setting) -> E:
    """Sets a match's arena. An own one is copied into the evening, and stays there while a match is played on it."""
    match = evening.rounds[round_index].matches[match_index]
    cleared = evening.with_match(round_index, match_index, replace(match, arena=""))
    if all(each.arena != match.arena for one in cleared.rounds for each in one.matches):
        cleared = replace(cleared, arenas=tuple(each for each in cleared.arenas if each.name != match.arena))
    known = arenas_of(cleared)
    key = next((key for key, each in known.items() if each == arena), None)
    if key is None:
        names = chain([arena.name], numbered(arena.name))
        key = next(name for name in names if name not in known or known[name] == replace(arena, name=name))
        if key not in known:
            cleared = replace(cleared, arenas=(*cleared.arenas, replace(arena, name=key)))
    return cleared.with_match(round_index, match_index, replace(match, arena=key))


def _check_version(document: JsonObject, source: str) -> None:
    if document["version"] == 1 and "rounds" in document:
        raise refusal(source, "rounds", tr('an evening with rounds needs "version": 2, and has no "matches".'))
    if document["version"] > 1 and "matches" in document:
        raise refusal(source, "matches", tr('from version 2 on, these go into "rounds": [{{"matches": [...]}}].'))


def _faults(evening: AnyEvening) -> Iterator[tuple[Steps, str]]:
    names = list(built_in_arenas(evening.game))
    for at, arena in enumerate(evening.arenas):
        if arena.name in names:
            cause = tr("another arena is called {name}. Rename this one.", name=quoted(arena.name))
            yield ("arenas", at, "name"), cause
        names.append(arena.name)
    for number, each in enumerate(evening.rounds):
        unseated = set(range(len(evening.entrants)))
        for at, match in enumerate(each.matches):
            steps = ("rounds", number, "matches", at)
            for team in match.teams:
                if team >= len(evening.entrants):
                    yield (*steps, "teams"), tr("there is no team {team}. Teams count from 0.", team=team)
                elif team not in unseated:
                    yield (*steps, "teams"), tr("team {team} is already in a match. Teams count from 0.", team=team)
                unseated.discard(team)
            yield from (((*steps, key), cause) for key, cause in _match_faults(match, names))


def _match_faults(match: Match, arenas: list[str]) -> Iterator[tuple[str, str]]:
    teams = either([str(team) for team in match.teams])
    if match.arena not in arenas:
        known = either([quoted(each) for each in arenas[:10]])
        way_out = advice(match.arena, arenas, tr("Use {words}.", words=known))
        yield "arena", tr("there is no arena {arena}. {hint}", arena=quoted(match.arena), hint=way_out)
    if match.result and (winner := match.result.winner) not in (None, *match.teams):
        cause = marked("the winner, team {winner}, is not in this match. Use {teams}, or null for a draw.")
        yield "result", tr(cause, winner=winner, teams=teams)
    if match.result and len(match.teams) == 1 and (match.waiting or match.result.winner is None):
        yield "result", tr("a single team has nobody to play against. Remove the result.")
    if match.result and match.result.fates and len(match.result.fates) != len(match.teams):
        yield "result", tr('"fates" needs one list for each of the match\'s teams.')
    if match.lineups and len(match.lineups) != len(match.teams):
        yield "lineups", tr("this needs one entry for each of the match's teams.")
    if match.waiting and len(match.teams) > 1:
        yield "waiting", tr("only a single team can wait for an opponent. Remove this.")
