"""Values to and from JSON. A value's fields are the file's keys, so a game needs a schema but no code here."""

import json
from collections.abc import Collection
from dataclasses import fields
from enum import Enum
from functools import cache
from types import UnionType
from typing import TypeVar, Union, get_args, get_origin, get_type_hints

from fearless_builder.core.effects import Effect
from fearless_builder.core.estimates import marks_on_items
from fearless_builder.core.fight.contest import Setting
from fearless_builder.core.game import AnyGame
from fearless_builder.core.names import nearest
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import Character, Entry, Roster
from fearless_builder.core.values import ADDED, Value, leaves, overlaps
from fearless_builder.core.words import tr, trn
from fearless_builder.storage.disk import located
from fearless_builder.storage.formats import KEYS, ROSTER
from fearless_builder.storage.json_files import JsonObject, Steps, message, part_at, place, quoted
from fearless_builder.storage.portraits import portrait_fault
from fearless_builder.storage.schemas import validate

V = TypeVar("V", bound=Value)

_MOST_NAMED = 20
_LAST = ("estimated", "notes", "portrait", "card")
_NO_KEYS = ("extra", "identity", "past")
_LEFT_OUT_WHEN_NONE = ("based_on", "card")


def to_json(value: Value) -> JsonObject:
    # What a character leaves out would be filled in from the catalogue, which may change.
    unused = frozenset() if isinstance(value, Character) else value.unused_fields()
    kind: type = type(value)
    data = {
        name: encoded(part)
        for name, default, is_optional in _keys(kind)
        for part in [getattr(value, name)]
        if not ((is_optional or name in unused) and part == default)
    }
    return data | {key: json.loads(text) for key, text in value.extra}


@cache
def _keys(kind: type) -> list[tuple[str, object, bool]]:
    """In the file's order, each with its default, and whether that is always left out."""
    return [
        (each.name, each.default, each.name in _LEFT_OUT_WHEN_NONE or each.metadata == ADDED)
        for each in sorted(fields(kind), key=lambda each: _LAST.index(each.name) if each.name in _LAST else -1)
        if each.name not in _NO_KEYS
    ]


def encoded(value: object) -> object:
    if type(value) in (str, int, bool):
        return value
    if isinstance(value, Roster):  # In an evening or a game, a team has a version of its own.
        return ROSTER.written(to_json(value))
    if isinstance(value, Value):
        return to_json(value)
    if isinstance(value, tuple):
        return [encoded(part) for part in value]
    return value.value if isinstance(value, Enum) else value


class Decoder:
    """Makes values of a document that has passed its schema, and remembers the keys that it does not know."""

    def __init__(self, data: JsonObject, source: str) -> None:
        self._data, self._source = data, source
        self._unknown: list[tuple[Steps, list[str]]] = []

    def value(self, kind: type[V], at: Steps) -> V:
        return kind(**self.fields(kind, at))

    def fields(self, kind: type, at: Steps = (), *, but: Collection[str] = ()) -> JsonObject:
        """The fields that the document gives, to make a value with. The keys in `but` are left to the caller."""
        hints, data = _hints(kind), part_at(self._data, at)
        known = [*hints, *but] if at else [*KEYS, *hints, *but]
        unknown = [key for key in data if key not in known]
        given = {
            key: part if type(part) is hints[key] else self.decoded(hints[key], (*at, key))
            for key, part in data.items()
            if key in hints and key not in but
        }
        self._unknown += (((*at, key), known) for key in unknown)
        return given | {"extra": tuple((key, json.dumps(data[key])) for key in unknown)}

    def decoded(self, hint: type, at: Steps) -> object:
        data, kind = part_at(self._data, at), get_origin(hint) or hint
        if data is None:
            return None
        if kind in (Union, UnionType):
            return self.decoded(get_args(hint)[0], at)
        if kind is tuple:
            return tuple(self.decoded(get_args(hint)[0], (*at, index)) for index in range(len(data)))
        # A call also turns 11.0, which the schema takes for a whole number, into 11.
        return self._group(kind, at) if isinstance(data, dict) else kind(data)

    def refusal(self, at: Steps, cause: str) -> InputError:
        return InputError(message(self._source, self._data, at, cause))

    def _group(self, kind: type[Value], at: Steps) -> Value:
        return self.value(kind, at)


class EntryReader(Decoder):
    """Also reads the parts that follow a game's own schemas, with warnings about what looks mistyped."""

    def __init__(self, game: AnyGame, data: JsonObject, source: str) -> None:
        super().__init__(data, source)
        self._game = game
        self._stray_marks: list[tuple[Steps, str]] = []

    def character(self, *at: str | int) -> Character:
        character: Character = self._checked(self._game.character_type, "character", at)
        if character.portrait is not None and (fault := portrait_fault(character.portrait)):
            raise self.refusal((*at, "portrait"), fault)
        self._check_marks(character, at)
        return marks_on_items(character)

    def arena(self, *at: str | int) -> Setting:
        """It may have faults, which keep only a fight from starting."""
        if (kind := self._game.fights.arena_type) is None:
            cause = tr("{game} is fought without an arena.", game=self._game.title)
            raise self.refusal(at, cause)
        validate(self._data, f"arena-{self._game.id}", source=self._source, at=at)
        return kind(**self.fields(kind, at, but=KEYS))

    def warnings(self) -> tuple[str, ...]:
        unknown = []
        for steps, known in self._unknown[:_MOST_NAMED]:
            key, typo = place(self._data, steps), nearest(str(steps[-1]), known)
            unknown.append(tr('{key} (is it "{typo}"?)', key=key, typo=typo) if typo else key)
        strays = [located(place(self._data, steps), quoted(mark)) for steps, mark in self._stray_marks[:_MOST_NAMED]]
        keys, marks = len(self._unknown), len(self._stray_marks)
        kinds = (
            (trn("{n:,} unknown key, kept but not used", "{n:,} unknown keys, kept but not used", keys), keys, unknown),
            (trn("{n:,} estimate naming no field", "{n:,} estimates naming no field", marks), marks, strays),
        )
        return tuple(located(self._source, fault, _some_of(count, named)) for fault, count, named in kinds if count)

    def _group(self, kind: type[Value], at: Steps) -> Value:
        """Shared values cannot name a game's types, so those go by where they stand."""
        match at:
            case ("characters", _):
                return self.character(*at)
            case ("items", _):
                return self._checked(self._game.item_type, "item", at)
            case ("house_rules",):
                rules: Value = self._checked(self._game.house_rules_type, "house_rules", at)
                return rules
        if kind is Effect:
            return self._effect(at)
        return self.arena(*at) if kind is Setting else self.value(kind, at)

    def _effect(self, at: Steps) -> Effect:
        effect = self.value(Effect, at)
        if fault := self._game.effects.fault(effect):
            raise self.refusal((*at, fault[0]), fault[1])
        return effect

    def _checked(self, kind: type[V], definition: str, at: Steps) -> V:
        validate(self._data, f"{self._game.id}#{definition}", source=self._source, at=at)
        return self.value(kind, at)

    def _check_marks(self, entry: Entry, at: Steps) -> None:
        # A sword keeps the mark on its range, for when it is made a gun again.
        paths = {*leaves(entry), *entry.unused_fields()} if entry.estimated else set()
        for mark in entry.estimated:
            if mark not in paths and not any(overlaps(mark, path) for path in paths):
                self._stray_marks.append(((*at, "estimated"), mark))
        for field in fields(entry):
            if isinstance(parts := getattr(entry, field.name), tuple):
                for index, part in enumerate(parts):
                    if isinstance(part, Entry):
                        self._check_marks(part, (*at, field.name, index))


def _some_of(count: int, named: list[str]) -> str:
    if count > len(named):
        return tr("{some}; and {more:,} more.", some="; ".join(named), more=count - len(named))
    return "; ".join(named) + "."


@cache
def _hints(kind: type) -> dict[str, type]:
    hints = get_type_hints(kind)
    return {each.name: hints[each.name] for each in fields(kind) if each.name not in _NO_KEYS}
