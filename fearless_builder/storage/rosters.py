"""Roster files."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from pathlib import Path

from fearless_builder import resources
from fearless_builder.core.game import AnyGame
from fearless_builder.core.names import advice, look_up, told_apart
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import LONGEST_NAME, AnyRoster, Character, Encounter, Foe, Roster, Site
from fearless_builder.core.values import ADDED, Value, covers, leaves
from fearless_builder.core.words import tr, translated
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.codec import EntryReader, to_json
from fearless_builder.storage.disk import located, refusal
from fearless_builder.storage.formats import ROSTER, game_of
from fearless_builder.storage.json_files import (
    JsonObject,
    Steps,
    message,
    part_at,
    place,
    quoted,
    read_json,
    write_readable,
)
from fearless_builder.storage.schemas import MissingKeyError, trusted, validate


@dataclass(frozen=True)
class RosterFile:
    roster: AnyRoster
    warnings: tuple[str, ...] = ()
    fingerprint: str | None = None
    """Of the bytes that were read, to notice a later change on disk."""


def load_roster(path: Path) -> RosterFile:
    """Reads a roster file. Raises InputError, with a message for the player, where it cannot be used."""
    file = read_json(path)
    read = roster_from_json(file.data, path.name)
    return RosterFile(read.roster, file.warnings + read.warnings, file.fingerprint)


def save_roster(roster: AnyRoster, path: Path) -> str:
    """Writes a roster file whole or not at all, and returns its fingerprint. Raises InputError where it cannot."""
    not_saved = tr("The roster was not saved, since it could not be opened again.")
    return write_readable(path, roster_to_json(roster), roster_from_json, not_saved)


def example_paths(game_id: str | None = None) -> list[Path]:
    paths = sorted((resources.DATA / "examples").glob("*.json"))
    return [path for path in paths if game_id in (None, read_json(path).data["game"])]


def load_example(path: Path) -> AnyRoster:
    with trusted():
        roster = load_roster(path).roster
    return replace(roster, name=translated(roster.name))


def roster_to_json(roster: AnyRoster) -> JsonObject:
    return ROSTER.written(to_json(roster))


def roster_from_json(document: object, source: str) -> RosterFile:
    data = ROSTER.read(document, source)
    game = game_of(data, source)
    reader = _RosterReader(game, data, source)
    characters = [reader.character("characters", index) for index in range(len(data["characters"]))]
    titles = told_apart([each.title for each in characters])  # A file that is read again has the same people.
    people = tuple(replace(each, identity=title) for each, title in zip(characters, titles, strict=True))
    given = reader.fields(Roster, but=["characters"])
    return RosterFile(replace(game.new_roster(), **{"name": "", **given}, characters=people), reader.warnings())


class _RosterReader(EntryReader):
    """Fills in from the catalogue what a character or a foe leaves out."""

    def __init__(self, game: AnyGame, data: JsonObject, source: str) -> None:
        if data.get("encounters") and not game.role_playing:
            raise refusal(source, "encounters", tr("{game} has no encounters. Leave them out.", game=game.title))
        self._typed = _with_characters(data, lambda each: _with_known_id(game, each))
        filled = _with_characters(self._typed, lambda each: _filled(game, each, _card_of(game, each)))
        super().__init__(game, filled, source)
        self._foe_ids: set[str] = set()

    def character(self, *at: str | int) -> Character:
        typed = part_at(self._typed, at)
        try:
            character = super().character(*at)
        except MissingKeyError as error:
            if not any(isinstance(step, int) for step in error.steps[len(at) :]):  # An entry fills in no list.
                _blame_unknown_id(self._game, self._typed, at, self._source)
            raise
        return _from_card(self._game, character, card, typed) if (card := _card_of(self._game, typed)) else character

    def _group(self, kind: type[Value], at: Steps) -> Value:
        if kind is Character:
            return self.character(*at)
        if kind is Site and self._game.fights.arena_type:
            return self.arena(*at)
        if kind is Encounter:
            return self._encounter(at)
        return self._foe(at) if kind is Foe else super()._group(kind, at)

    def _encounter(self, at: Steps) -> Encounter:
        validate(self._data, f"encounter-{self._game.id}", source=self._source, at=at)
        encounter = self.value(Encounter, at)
        for index, somebody in enumerate(encounter.absent):
            self._check_place(somebody, (*at, "absent", index))
        return encounter

    def _foe(self, at: Steps) -> Foe:
        """One without an id of its own gets one from where it stands."""
        given: JsonObject = {"id": "", **self.fields(Foe, at)}
        foe = Foe(**given)
        self._check_place(foe.copy_of, (*at, "copy_of"))
        while not foe.id or foe.id in self._foe_ids:
            foe = replace(foe, id=f"{foe.id[:100] or 'foe'}-{at[1]}-{at[3]}")
        self._foe_ids.add(foe.id)
        return foe

    def _check_place(self, somebody: int | None, at: Steps) -> None:
        if somebody is not None and somebody >= len(self._data["characters"]):
            cause = tr("the file has no character at place {n}, counted from 0. Remove the number.", n=somebody)
            raise self.refusal(at, cause)


def _card_of(game: AnyGame, typed: JsonObject) -> Character | None:
    return built_in_catalogue(game.id).character(typed.get("based_on"))


def _with_characters(data: JsonObject, change: Callable[[JsonObject], JsonObject]) -> JsonObject:
    """The document with each of its characters and foes changed."""
    changed = data | {"characters": list(map(change, data["characters"]))}
    if "encounters" in data:
        changed["encounters"] = [
            each | {"foes": [foe | {"character": change(foe["character"])} for foe in each["foes"]]}
            for each in data["encounters"]
        ]
    return changed


class TeamsReader(EntryReader):
    """For a document that holds whole rosters."""

    _of_teams: tuple[str, ...] = ()

    def warnings(self) -> tuple[str, ...]:
        return (*super().warnings(), *self._of_teams)

    def _group(self, kind: type[Value], at: Steps) -> Value:
        if kind is Roster:
            file = roster_from_json(part_at(self._data, at), located(self._source, place({}, at[:-1])))
            self._of_teams += file.warnings
            return file.roster
        if at[-2:-1] == ("marks",) and self._game.tracking:
            kind = self._game.tracking.marks_type
        return super()._group(kind, at)


def _with_known_id(game: AnyGame, typed: JsonObject) -> JsonObject:
    """A character that relies on its entry may give the entry's name, or its id in another spelling."""
    entry_id, cards = typed.get("based_on"), built_in_catalogue(game.id).characters
    if isinstance(entry_id, str) and all(entry_id != card.based_on for card in cards) and not _is_complete(game, typed):
        for card in look_up(entry_id[:LONGEST_NAME], cards, lambda card: (card.based_on, card.name)):
            return typed | {"based_on": card.based_on}
    return typed


def _is_complete(game: AnyGame, typed: JsonObject) -> bool:
    return bool(to_json(game.new_character()).keys() - {"estimated", "notes", "portrait"} <= typed.keys())


def _filled(game: AnyGame, typed: JsonObject, card: Character | None) -> JsonObject:
    """What a typed file leaves out comes from the catalogue entry. A saved one leaves out only what it lacks."""
    if not card:
        return typed
    lacking = {each.name for each in fields(card) if each.metadata == ADDED} if _is_complete(game, typed) else ()
    entry = to_json(replace(card, estimated=()))
    return _merged({key: part for key, part in entry.items() if key not in lacking}, typed)


def _merged(base: JsonObject, typed: JsonObject) -> JsonObject:
    groups = (key for key, part in typed.items() if isinstance(part, dict) and isinstance(base.get(key), dict))
    return base | typed | {key: _merged(base[key], typed[key]) for key in groups}


def _from_card(game: AnyGame, character: Character, card: Character, typed: JsonObject) -> Character:
    """A value that the file gives is no estimate; one taken from the entry keeps the entry's mark."""
    for mark in card.estimated:
        left_out = [path for path in leaves(card) if covers(mark, path) and not _given(typed, path)]
        for path in left_out if _given(typed, mark) else [mark]:
            if path not in character.estimated:
                character = replace(character, estimated=(*character.estimated, path))
    compared: Character = character if "card" in typed else game.with_card(character, card)
    return compared


def _given(typed: JsonObject, path: str) -> bool:
    for key in path.split("."):
        if key not in typed:
            return False
        typed = typed[key]
    return True


def _blame_unknown_id(game: AnyGame, data: JsonObject, at: Steps, source: str) -> None:
    """An unknown id is fine in a character written in full, but not in one that relies on its entry."""
    typed, catalogue = part_at(data, at), built_in_catalogue(game.id)
    entry_id = typed.get("based_on")
    if isinstance(entry_id, str) and not catalogue.character(entry_id) and not _is_complete(game, typed):
        ids = [card.based_on for card in catalogue.characters]
        way_out = advice(entry_id, ids, tr("The ids are {ids}.", ids=", ".join(ids)))
        cause = tr("{id} is not in the catalogue, so missing fields cannot be filled in.", id=quoted(entry_id))
        raise InputError(message(source, data, (*at, "based_on"), f"{cause} {way_out}")) from None
