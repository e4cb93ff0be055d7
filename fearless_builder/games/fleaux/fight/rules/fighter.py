"""A player character or a foe in one fight: all that changes about it, and what it may choose."""

from dataclasses import dataclass
from enum import Enum, auto

from fearless_builder.core.fight import engine
from fearless_builder.games.fleaux.character import FleauxCharacter
from fearless_builder.games.fleaux.combat import ACTIONS, BANDS, DRAW, Profile, Verb, Weapon
from fearless_builder.games.fleaux.rolls import DICE

FARTHEST = BANDS[-1]
CLOSER, AWAY = -1, 1


@dataclass(frozen=True, kw_only=True)
class Condition(engine.Condition):
    hit_points_lost: int = 0
    willpower: int | None = None
    """The sides that the die is down to. None while it is full."""
    dead: bool = False
    helpless: bool = False
    """Out of this fight, with the hit points that a d4 brought back."""
    used: tuple[int, ...] = ()
    """The number of an effect that works only so often in a fight, for each time that it has."""

    @staticmethod
    def of(character: FleauxCharacter) -> "Condition":
        """As its sheet stands."""
        lost = character.hit_points - character.hit_points_left
        return Condition(hit_points_lost=lost, willpower=None if character.is_foe else character.willpower_left)

    def fits(self, profile: Profile) -> bool:
        willpower = self.willpower or profile.willpower
        return 0 <= self.hit_points_lost <= profile.hit_points and willpower in DICE and willpower <= profile.willpower


@dataclass(slots=True, eq=False, repr=False)
class Fighter:
    profile: Profile
    name: str
    side: int
    number: int
    position: int
    """On a line, in range bands."""
    hit_points: int
    willpower: int
    in_hand: tuple[int, ...]
    shield: bool
    dead: bool = False
    regained: int = 0
    """The hit points of one who survived having none. They bring nobody back into the fight."""
    first_actions: int = ACTIONS
    turns: int = 0
    actions_left: int = 0
    done: tuple[Verb, ...] = ()
    """In its present turn."""
    blind_until: int = 0
    """The last of its turns in which it is blind, or 0."""
    burning: bool = False
    """Whether it takes continuous damage, of whatever kind."""
    screaming: bool = False
    frenzied: bool = False
    used: tuple[int, ...] = ()
    stream: int = 0
    """Whose dice it rolls. The party's come first, so they are the same whichever side it is."""

    @property
    def condition(self) -> Condition:
        willpower = None if self.willpower == self.profile.willpower else self.willpower
        lost = self.profile.hit_points - (self.hit_points or self.regained)
        helpless = bool(self.regained) and not self.hit_points
        return Condition(hit_points_lost=lost, willpower=willpower, dead=self.dead, helpless=helpless, used=self.used)

    def is_ready(self, weapon: Weapon) -> bool:
        return weapon.item is None or weapon.item in self.in_hand

    def lose(self, hit_points: int) -> None:
        self.hit_points = self.hit_points - hit_points if hit_points < self.hit_points else 0


def apart(one: Fighter, other: Fighter) -> int:
    """The range band."""
    bands = abs(one.position - other.position)
    return bands if bands < FARTHEST else FARTHEST


@dataclass(slots=True)
class Action:
    verb: Verb
    target: Fighter
    """The enemy that it is about. For drawing a weapon or backing away, the nearest."""
    weapon: Weapon | None = None
    step: int = 0
    """Of a move: a band closer, or away."""


class AddedEffect(Enum):
    """What a hit may be given by risking Willpower."""

    BUTCHER = auto()
    WHIRLWIND = auto()


def drawing(me: Fighter, weapon: Weapon, nearest: Fighter) -> Action:
    """An item that is used in two ways is drawn in one."""
    return Action(DRAW, nearest, next(each for each in me.profile.weapons if each.item == weapon.item))
