"""What the rules report to a listener, each as it happens."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from fearless_builder.games.forbidden_lands.combat import Verb
from fearless_builder.games.forbidden_lands.fight.rules.actions import Action, Check, Guard
from fearless_builder.games.forbidden_lands.fight.rules.fighter import Fighter
from fearless_builder.games.forbidden_lands.rolls import Roll


class Phase(Enum):
    ROUND_BEGAN = auto()
    STALEMATE = auto()


class Happening(Enum):
    """Those events that have nothing to them but who, and against whom."""

    SNEAKS = auto()
    LIES_IN_WAIT = auto()
    UNAWARE = auto()
    AWARE = auto()
    WAITS = auto()
    HAS_NO_ACTION = auto()
    LETS_GO = auto()
    TRIPS = auto()
    FREE_ATTACK = auto()
    RETREATED = auto()
    FAILED_TO_FLEE = auto()
    STILL_HELD = auto()
    BROKE_FREE = auto()
    SHOVED = auto()
    DISARMED = auto()
    GRAPPLED = auto()


class Initiative(NamedTuple):
    rolls: Mapping[Fighter, Sequence[int]]


class Happened(NamedTuple):
    who: Fighter
    what: Happening
    enemy: Fighter | None = None


class Acts(NamedTuple):
    who: Fighter
    action: Action


class Guards(NamedTuple):
    who: Fighter
    guard: Guard | None


class Rolled(NamedTuple):
    check: Check
    roll: Roll


class Pushed(NamedTuple):
    check: Check
    roll: Roll
    willpower: int


class Failed(NamedTuple):
    who: Fighter
    verb: Verb
    needed: int


class Hit(NamedTuple):
    who: Fighter
    damage: int
    successes: int


class Wounded(NamedTuple):
    who: Fighter
    armor_faces: Sequence[int]
    through: int
    armor_wore: bool


Event = Phase | Initiative | Happened | Acts | Guards | Rolled | Pushed | Failed | Hit | Wounded
