"""Evening files: a game night, with every team written in full."""

from dataclasses import dataclass, replace
from pathlib import Path

from fearless_builder.core.errors import InputError
from fearless_builder.core.evening import AnyEvening, Entrant, Match
from fearless_builder.storage.codec import from_json, to_json, unknown_keys
from fearless_builder.storage.disk import SaveError
from fearless_builder.storage.entries import EntryReader
from fearless_builder.storage.formats import EVENING, KEYS, game_of
from fearless_builder.storage.json_files import JsonObject, message, write_json
from fearless_builder.storage.rosters import roster_from_json, roster_to_json

_KNOWN = [*KEYS, "name", "credit_limit", "house_rules", "entrants", "matches"]


@dataclass(frozen=True)
class EveningFile:
    evening: AnyEvening
    warnings: tuple[str, ...] = ()


def save_evening(evening: AnyEvening, path: Path) -> str:
    """Writes an evening file whole or not at all, and returns its fingerprint. Raises InputError where it cannot."""
    data = evening_to_json(evening)
    try:
        evening_from_json(data, path.name)
    except InputError as error:
        raise SaveError(f"{error} The evening was not saved, since it could not be opened again.") from None
    return write_json(path, data)


def evening_to_json(evening: AnyEvening) -> JsonObject:
    data = to_json(evening)
    for entrant, written in zip(evening.entrants, data["entrants"], strict=True):
        written["roster"] = roster_to_json(entrant.roster)
    return EVENING.written(data)


def evening_from_json(document: object, source: str) -> EveningFile:
    data = EVENING.read(document, source)
    game = game_of(data, source)
    if not game.night:
        raise InputError(f"{source}: game: {game.title} has no game night.")
    reader, empty = EntryReader(game, data, source), game.night.empty
    entrants: list[Entrant] = []
    warnings: list[str] = []
    for index, typed in enumerate(data["entrants"]):
        file = roster_from_json(typed["roster"], f"{source}: entrants, no. {index + 1}")
        warnings += file.warnings
        extra = unknown_keys(typed, ["roster", "locked", "not_owned"], reader.note_unknown, ("entrants", index))
        locked, not_owned = (tuple(typed.get(key, ())) for key in ("locked", "not_owned"))
        entrants.append(Entrant(roster=file.roster, locked=locked, not_owned=not_owned, extra=extra))
    limit = data.get("credit_limit", empty.credit_limit)
    evening = replace(
        empty,
        name=data.get("name", empty.name),
        credit_limit=None if limit is None else int(limit),
        house_rules=reader.house_rules(),
        entrants=tuple(entrants),
        extra=unknown_keys(data, _KNOWN, reader.note_unknown),
    )
    evening = (
        replace(evening, matches=_matches(data, reader, source)) if "matches" in data else evening.paired_by_credits()
    )
    return EveningFile(evening, (*reader.warnings(), *warnings))


def _matches(data: JsonObject, reader: EntryReader, source: str) -> tuple[Match, ...]:
    matches = [from_json(Match, each, reader.note_unknown, ("matches", at)) for at, each in enumerate(data["matches"])]
    waiting = list(range(len(data["entrants"])))
    for at, match in enumerate(matches):
        for team in match.teams:
            if team not in waiting:
                cause = (
                    f"team {team} is already in a match."
                    if team < len(data["entrants"])
                    else f"there is no team {team}."
                )
                raise InputError(message(source, data, ("matches", at, "teams"), f"{cause} Teams count from 0."))
            waiting.remove(team)
    return (*matches, *(Match(teams=(team,)) for team in waiting))
