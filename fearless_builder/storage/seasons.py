"""Season files: a player's team is written in full once, and in later weeks as what has changed since."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import partial
from pathlib import Path

from fearless_builder.core.game import AnyGame
from fearless_builder.core.night.evening import AnyEvening
from fearless_builder.core.night.players import players_of
from fearless_builder.core.night.season import AnySeason
from fearless_builder.core.roster import AnyRoster, Character, Roster
from fearless_builder.core.values import Value, with_value
from fearless_builder.core.words import tr, trn
from fearless_builder.storage.campaigns import CampaignReader
from fearless_builder.storage.codec import encoded, to_json
from fearless_builder.storage.disk import located, refusal
from fearless_builder.storage.evenings import evening_from_json, evening_to_json
from fearless_builder.storage.formats import SEASON, game_of
from fearless_builder.storage.json_files import JsonObject, Steps, part_at, place, quoted, write_readable
from fearless_builder.storage.rosters import TeamsReader, roster_to_json
from fearless_builder.storage.schemas import validate

_ONLY_IN_FULL = frozenset({"extra", "estimated", "portrait", "game", "house_rules", "encounters"})
"""A team or a character in which one of these has changed is written anew, since each has checks of its own."""


@dataclass(frozen=True)
class SeasonFile:
    season: AnySeason
    warnings: tuple[str, ...] = ()


def save_season(season: AnySeason, path: Path) -> str:
    """Writes a season file whole or not at all, and returns its fingerprint. Raises InputError where it cannot."""
    not_saved = tr("The season was not saved, since it could not be opened again.")
    return write_readable(path, season_to_json(season), season_from_json, not_saved)


def season_to_json(season: AnySeason) -> JsonObject:
    evenings, latest = [], dict[str, AnyRoster]()
    for evening in season.evenings:
        entrants = (with_value(it, "roster", _team_to_json(it.roster, latest.get(it.id))) for it in evening.entrants)
        evenings.append(evening_to_json(replace(evening, entrants=tuple(entrants))))
        latest |= {each.id: each.roster for each in evening.entrants}
    return SEASON.written(to_json(replace(season, evenings=())) | {"evenings": evenings})


def _team_to_json(team: AnyRoster, before: AnyRoster | None) -> JsonObject:
    if before is None or (changed := _changed(team, before)) & _ONLY_IN_FULL:
        return roster_to_json(team)
    data = {"as_before": True} | {key: encoded(getattr(team, key)) for key in sorted(changed - {"characters"})}
    if "characters" in changed:
        data["characters"] = [_character_to_json(each, before.characters) for each in team.characters]
    return data


def _character_to_json(character: Character, before: tuple[Character, ...]) -> JsonObject:
    likely = ((at, _changed(character, each)) for at, each in enumerate(before) if each.based_on == character.based_on)
    like, changed = min(likely, key=lambda each: len(each[1]), default=(None, set[str]()))
    if like is None or changed & _ONLY_IN_FULL:
        return to_json(character)
    return {"like": like} | {key: encoded(getattr(character, key)) for key in sorted(changed)}


def _changed(value: Value, before: Value) -> set[str]:
    names = (each.name for each in fields(value) if each.compare)
    return {name for name in names if (getattr(value, name),) != (getattr(before, name),)}  # In a tuple, `is` suffices.


def season_from_json(document: object, source: str) -> SeasonFile:
    data = SEASON.read(document, source)
    game = game_of(data, source)
    assert game.night
    reader, kind = CampaignReader(game, data, source), game.night.season_type
    if "campaign" in data:
        validate(data, "campaign", source=source, at=("campaign",))
    season = kind(**reader.fields(kind, but=["evenings"]))
    for steps, cause in season.faults():
        raise reader.refusal(steps, cause)
    warnings, evenings, latest = reader.warnings(), list[AnyEvening](), dict[str, AnyRoster]()
    fates: dict[str, object] = {}
    for week, written in enumerate(data["evenings"]):
        where = located(source, place(data, ("evenings", week)))
        file = evening_from_json(written, where, partial(_WeekReader, latest, fates))
        if any(each.id == file.evening.id for each in evenings):
            raise refusal(where, "id", tr("an earlier evening has this id. Give each evening its own."))
        warnings += file.warnings
        evenings.append(file.evening)
        latest |= {each.id: each.roster for each in file.evening.entrants}
    for at, player in enumerate(season.players):
        if latest.pop(player.id, None) is None:
            cause = tr("no team has the id {id}, or two players have it. Remove this player.", id=quoted(player.id))
            raise reader.refusal(("players", at), cause)
    return SeasonFile(replace(season, evenings=tuple(evenings), players=players_of(evenings, season.players)), warnings)


class _WeekReader(TeamsReader):
    """Also reads a team that is given as its changes from the player's latest."""

    def __init__(
        self, latest: Mapping[str, AnyRoster], fates: dict[str, object], game: AnyGame, data: JsonObject, source: str
    ) -> None:
        super().__init__(game, data, source)
        self._latest, self._fates = latest, fates

    def decoded(self, hint: type, at: Steps) -> object:
        """A team's fates come out alike again and again, and are most of a long season."""
        if at[-2:-1] != ("fates",):
            return super().decoded(hint, at)
        if (key := repr(part_at(self._data, at))) not in self._fates:
            self._fates[key] = super().decoded(hint, at)
        return self._fates[key]

    def _group(self, kind: type[Value], at: Steps) -> Value:
        given = part_at(self._data, at)
        if kind is not Roster or "as_before" not in given:
            return super()._group(kind, at)
        if (team := self._latest.get(part_at(self._data, at[:-1])["id"])) is None:
            cause = tr("no earlier evening has a team with this entrant's id. Write the team in full.")
            raise self.refusal(at, cause)
        if given == {"as_before": True}:
            return team
        validate(self._data, "season#changes", source=self._source, at=at)
        changes: JsonObject = self.fields(Roster, at, but=["as_before", "characters"]) | {"extra": team.extra}
        if "characters" in given:
            steps = ((*at, "characters", number) for number in range(len(given["characters"])))
            changes["characters"] = tuple(self._member(team, each) for each in steps)
        return replace(team, **changes)

    def _member(self, team: AnyRoster, at: Steps) -> Character:
        given, kind = part_at(self._data, at), self._game.character_type
        if "like" not in given:
            return self.character(*at)
        if given["like"] >= (count := len(team.characters)):
            cause = trn(
                "the team had {n} member, and they count from 0.",
                "the team had {n} members, and they count from 0.",
                count,
            )
            raise self.refusal((*at, "like"), cause)
        before: Character = team.characters[int(given["like"])]
        for key in given.keys() & {each.name for each in fields(kind) if each.compare} - _ONLY_IN_FULL:
            validate(self._data, f"{self._game.id}#character/properties/{key}", source=self._source, at=(*at, key))
        changes = self.fields(kind, at, but=["like"])
        return replace(before, **changes | {"extra": before.extra + changes["extra"]})
