"""What the rules report to a listener, each as it happens."""

from enum import Enum, auto
from typing import NamedTuple

from fearless_builder.core.talents import Gift
from fearless_builder.core.words import Labelled, marked
from fearless_builder.games.fleaux.combat import Reckoning, Verb, Weapon
from fearless_builder.games.fleaux.fight.rules.fighter import Action, AddedEffect, Fighter
from fearless_builder.games.fleaux.rolls import Result


class Ending(Labelled):
    """The values are the keys of `endings` in the commands' JSON."""

    BLOW = "a blow", marked("a blow")  # untranslated
    SHOT = "a ranged attack", marked("a ranged attack")  # untranslated
    CRITICAL = "a critical hit", marked("a critical hit")  # untranslated
    RIPOSTE = "a riposte", marked("a riposte")  # untranslated
    CONTINUOUS = "continuous damage", marked("continuous damage")  # untranslated
    PANIC = "panic", marked("panic")
    EARLIER_WOUNDS = "earlier wounds", marked("earlier wounds")  # untranslated
    ROUND_LIMIT = "the round limit", marked("the round limit")  # untranslated


class Shock(Enum):
    CRITICAL_FAILURE = auto()
    SCREAM = auto()
    AT_THE_TABLE = auto()
    """Whatever the players of a tracked fight rule."""


Strain = Shock | Verb | AddedEffect | Gift
"""What Willpower is risked for: a shock, repeating an action, adding an effect, or a talent."""


class Happening(Enum):
    """Those events that have nothing to them but who."""

    LEADS = auto()
    LEADS_BY_A_TOSS = auto()
    WILLPOWER_SHRANK = auto()
    STARTS_BURNING = auto()
    WHIRLED_AT = auto()
    SLAIN = auto()
    WAITS = auto()
    SCREAMS = auto()
    SEES_AGAIN = auto()
    LASHES_OUT = auto()


class Affliction(Enum):
    """Damage that no attack does."""

    CONTINUOUS = auto()
    PANIC = auto()
    SELF_HARM = auto()
    HEART_ATTACK = auto()
    PARRY = auto()


class RoundBegan(NamedTuple):
    round: int


class Ordered(NamedTuple):
    order: tuple[Fighter, ...]


class Happened(NamedTuple):
    who: Fighter
    what: Happening


class Acts(NamedTuple):
    who: Fighter
    action: Action


class Used(NamedTuple):
    """An effect comes into play, other than one that is in a roll's score or a weapon's damage."""

    who: Fighter
    gift: Gift
    face: int = 0
    """Of its die, if it has one."""


class Rolled(NamedTuple):
    who: Fighter
    roll: Reckoning
    faces: tuple[int, ...]
    natural: int
    result: Result


class Spent(NamedTuple):
    who: Fighter
    natural: int
    face: int
    result: Result


class Risked(NamedTuple):
    who: Fighter
    strain: Strain
    face: int
    holds: bool


class Panicked(NamedTuple):
    who: Fighter
    face: int


class Blow(NamedTuple):
    """A hit as it was rolled."""

    weapon: Weapon
    faces: tuple[int, ...]
    critical: bool = False
    butchery: int = 0
    riposte_by: Fighter | None = None


class Hit(NamedTuple):
    who: Fighter
    lost: int
    blow: Blow
    protection: int


class Afflicted(NamedTuple):
    who: Fighter
    lost: int
    affliction: Affliction


class Helpless(NamedTuple):
    who: Fighter
    face: int
    regained: int


Event = RoundBegan | Used | Ordered | Happened | Acts | Rolled | Spent | Risked | Panicked | Hit | Afflicted | Helpless
