"""A mercenary in one fight: all that changes about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import inf

from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.fight.arena import BASE
from fearless_builder.games.fearless.fight.ground.geometry import HAIR, Position, Spot, apart
from fearless_builder.games.fearless.kit import HEAD, NOTHING, Condition, Kit, Weapon
from fearless_builder.games.fearless.mercenary import CardEffect

TOUCHING = BASE + HAIR


class Absence(Enum):
    WAITING = auto()
    DEAD = auto()
    GONE = auto()


WAITING, DEAD, GONE = Absence


@dataclass(slots=True, eq=False, repr=False)
class Fighter:
    name: str
    side: int
    number: int
    gate: int
    """The one of the arena's gates by which it enters."""
    position: Position
    spot: Spot
    height: float
    facing: Spot
    kit: Kit
    wounds: list[int]
    critical: int
    shots: list[int | None]
    """What each item has left, or None where shots are not counted."""
    absence: Absence | None = WAITING
    """Why it is not in the arena."""
    down: bool = False
    engaged: tuple["Fighter", ...] = ()
    """The enemies in base contact."""
    jammed: frozenset[int] = NOTHING
    crm: int = 0
    actions_left: int = 0
    activated: bool = False
    """Whether it has had its activation in this round, or is having it."""
    has_acted: bool = False
    """Whether it has spent an Action of its present activation."""
    may_turn: bool = False
    """Whether it has just taken an Action with which a turn can be combined (R32)."""
    aimed_in: int | None = None
    """The round in which it took the aim that it still holds."""
    turned_at: int = -1
    """The fight's moment at which it last turned to a hit from behind."""
    used: tuple[int, ...] = ()
    """As in a `Condition`."""

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @property
    def condition(self) -> Condition:
        boxes = zip(self.kit.shots, self.shots, strict=True)
        return Condition(
            wounds=tuple(self.wounds),
            critical=min(self.critical, self.kit.critical_boxes),
            fired=tuple((full or 0) - (left or 0) for full, left in boxes),
            destroyed=self.kit.destroyed,
            dead=self.absence is DEAD,
            used=self.used,
        )

    @property
    def head_is_full(self) -> bool:
        return self.wounds[HEAD] >= self.kit.boxes[HEAD]

    @property
    def is_slain(self) -> bool:
        return self.kit.is_killed_by(self.wounds, self.critical)

    def faces(self, spot: Spot) -> bool:
        """Whether the spot lies in the front half (G17)."""
        return ((spot - self.spot) / self.facing).real >= -HAIR

    def face(self, spot: Spot) -> None:
        self.facing = spot - self.spot or self.facing

    def to_react(self) -> rolls.Needs:
        return rolls.to_react(self.kit.stand_in, -self.crm, bool(self.engaged))

    def uses_left(self, held: CardEffect) -> int:
        return held.effect.uses - self.used.count(held.number)

    def working_guns(self) -> list[Weapon]:
        return [gun for gun in self.kit.guns if gun.item not in self.jammed]


def gap(one: Fighter, other: Fighter) -> float:
    """From edge to edge (G21). Bases touch at 0 or less."""
    if one.height == other.height:
        return abs(one.spot - other.spot) - TOUCHING
    return apart(one.position, other.position) - TOUCHING


def nearest(me: Fighter, others: Sequence[Fighter]) -> Fighter:
    """Of equals, the first."""
    found, least = others[0], inf
    for other in others:
        if (distance := gap(me, other)) < least:
            found, least = other, distance
    return found
