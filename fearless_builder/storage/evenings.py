"""Evening files: a game night, with every team written in full."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from fearless_builder.core.errors import InputError
from fearless_builder.core.evening import AnyEvening
from fearless_builder.games.fearless.night.evening import Entrant, Evening, Match
from fearless_builder.storage.codec import from_json, to_json, unknown_keys
from fearless_builder.storage.entries import EntryReader
from fearless_builder.storage.envelope import KEYS, check_envelope, envelope, game_of
from fearless_builder.storage.places import message
from fearless_builder.storage.rosters import roster_from_json, roster_to_json
from fearless_builder.storage.writing import SaveError, write_json

_KNOWN = [*KEYS, "name", "credit_limit", "house_rules", "entrants", "matches"]


@dataclass(frozen=True)
class EveningFile:
    evening: Evening
    warnings: tuple[str, ...] = ()


def save_evening(evening: Evening, path: Path) -> str:
    """Writes an evening file whole or not at all, and returns its fingerprint. Raises InputError where it cannot."""
    data = evening_to_json(evening)
    try:
        evening_from_json(data, path.name)
    except InputError as error:
        raise SaveError(f"{error} The evening was not saved, since it could not be opened again.") from None
    return write_json(path, data)


def evening_to_json(evening: AnyEvening) -> dict[str, Any]:
    data = {**envelope("evening"), **to_json(evening)}
    for entrant, written in zip(evening.entrants, data["entrants"], strict=True):
        written["roster"] = roster_to_json(entrant.roster)
    return data


def evening_from_json(data: Any, source: str) -> EveningFile:
    check_envelope(data, "evening", source)
    reader = EntryReader(game_of(data, source), data, source)
    entrants: list[Entrant] = []
    warnings: list[str] = []
    for index, typed in enumerate(data["entrants"]):
        file = roster_from_json(typed["roster"], f"{source}: entrants, no. {index + 1}")
        warnings += file.warnings
        extra = unknown_keys(typed, ["roster", "locked", "not_owned"], reader.note_unknown, ("entrants", index))
        locked, not_owned = (tuple(typed.get(key, ())) for key in ("locked", "not_owned"))
        entrants.append(Entrant(roster=file.roster, locked=locked, not_owned=not_owned, extra=extra))
    house_rules: Any = reader.house_rules()
    limit = data.get("credit_limit", Evening.credit_limit)
    evening = Evening(
        name=data.get("name", Evening.name),
        credit_limit=None if limit is None else int(limit),
        house_rules=house_rules,
        entrants=tuple(entrants),
        extra=unknown_keys(data, _KNOWN, reader.note_unknown),
    )
    evening = (
        replace(evening, matches=_matches(data, reader, source)) if "matches" in data else evening.paired_by_credits()
    )
    return EveningFile(evening, (*reader.warnings(), *warnings))


def _matches(data: dict[str, Any], reader: EntryReader, source: str) -> tuple[Match, ...]:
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
