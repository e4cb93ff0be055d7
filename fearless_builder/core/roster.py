"""A roster of any game, and what all characters have in common."""

import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain, count
from typing import Any, ClassVar, Generic, Self, TypeVar

from fearless_builder.core.estimates import Estimable
from fearless_builder.core.names import folded, one_line, told_apart
from fearless_builder.core.values import ADDED, Value
from fearless_builder.core.words import tr

LONGEST_NAME = 200
MOST_CHARACTERS = 200
"""Of a roster, and of an encounter's foes."""
MOST_ITEMS = 60
"""Of one character, in every game."""


@dataclass(frozen=True, kw_only=True)
class Entry(Estimable):
    """A character or an item: something that a catalogue can hold."""

    name: str = ""
    based_on: str | None = None
    """The id of the catalogue entry that it came from. A home-made one has an id of its own."""
    private_fields: ClassVar[tuple[str, ...]] = ("notes", "portrait")
    """Those that are the player's own business, and stay behind when a card is passed on."""

    @property
    def title(self) -> str:
        """The name to show: on one line, and never empty."""
        return one_line(self.name) or tr("Unnamed")

    def with_own_id(self) -> Self:
        return replace(self, based_on=f"home-{uuid.uuid4().hex[:12]}")


@dataclass(frozen=True, kw_only=True)
class Character(Entry):
    notes: str = ""
    portrait: str | None = None
    """A JPEG or PNG picture, in base64."""
    identity: str = field(default_factory=lambda: uuid.uuid4().hex, compare=False, repr=False)
    """Who this is in its roster, through every edit. No file points at a character, so it is not saved."""

    def as_another(self) -> Self:
        return replace(self, identity=uuid.uuid4().hex)


C = TypeVar("C", bound=Character)
H = TypeVar("H", bound=Value)


@dataclass(frozen=True, kw_only=True)
class Site(Value):
    """Where a fight takes place. In a game without arenas, this is all that is known of it."""

    name: str
    description: str = ""


@dataclass(frozen=True, kw_only=True)
class Foe(Value):
    """One foe of one encounter, written in full and with wounds of its own."""

    id: str = field(default_factory=lambda: uuid.uuid4().hex[:16])
    copy_of: int | None = field(default=None, metadata=ADDED)
    """The place in the roster of the character whose changes it follows."""
    character: Character


@dataclass(frozen=True, kw_only=True)
class Encounter(Value):
    """A fight that a game master has prepared for a party. An empty choice is the game's usual one."""

    name: str = ""
    ground: Site | None = field(default=None, metadata=ADDED)
    opening: str = field(default="", metadata=ADDED)
    range: str = field(default="", metadata=ADDED)
    tactics: tuple[str, ...] = field(default=(), metadata=ADDED)
    """The party's and the foes'."""
    absent: tuple[int, ...] = field(default=(), metadata=ADDED)
    """The places in the roster of those who stay out."""
    rested: bool = field(default=False, metadata=ADDED)
    """Whether the party starts as after a full rest."""
    notes: str = ""
    foes: tuple[Foe, ...] = ()

    @property
    def title(self) -> str:
        return one_line(self.name) or tr("Unnamed encounter")


@dataclass(frozen=True, kw_only=True)
class Roster(Value, Generic[C, H]):
    game: str
    name: str = ""
    player: str = ""
    credit_limit: int | None = None
    house_rules: H
    characters: tuple[C, ...] = ()
    encounters: tuple[Encounter, ...] = field(default=(), metadata=ADDED)
    """The game master's own business: nothing that is made for the players holds them."""
    tracked: tuple[str, ...] = field(default=(), metadata=ADDED)
    """The ids of the tracked fights whose wounds are on its sheets, so that none is written twice."""

    def __post_init__(self) -> None:
        """Copies of one character become different people."""
        known = [each.identity for each in self.characters]
        if len(set(known)) < len(known):
            own = (
                each.as_another() if each.identity in known[:at] else each for at, each in enumerate(self.characters)
            )
            object.__setattr__(self, "characters", tuple(own))

    @property
    def title(self) -> str:
        return one_line(self.name) or tr("Unnamed team")

    @property
    def character_titles(self) -> list[str]:
        """What each character is called in the window and on paper. Namesakes are numbered."""
        return list(_titles(tuple([character.name for character in self.characters]), tr("Unnamed")))

    @property
    def encounter_titles(self) -> list[str]:
        return told_apart([each.title for each in self.encounters])

    def free_name(self, name: str) -> str:
        """`name`, or `name 2` and so on where a character already has it."""
        taken = {folded(character.name) for character in self.characters}
        stem, _, last = name.rpartition(" ")
        if not (last.isdecimal() and folded(stem) in taken):
            stem = name
        return next(each for each in chain([name], numbered(stem)) if folded(each) not in taken)


def numbered(name: str, first: int = 2) -> Iterator[str]:
    """`name 2`, `name 3` and so on, none too long for a file."""
    return (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(first))


@lru_cache(maxsize=64)  # Messages ask for them one character at a time, on each keystroke.
def _titles(names: tuple[str, ...], unnamed: str) -> list[str]:
    return told_apart([one_line(name) or unnamed for name in names])


AnyRoster = Roster[Any, Any]
