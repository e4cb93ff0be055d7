"""Where a fight is fought, and how it opens."""

from dataclasses import dataclass
from enum import StrEnum

from fearless_builder.core.fights import Setting


class Zone(StrEnum):
    CRAMPED = "cramped"
    ROUGH = "rough"
    OPEN = "open"
    DARK = "dark"


class Border(StrEnum):
    BLOCKED = "blocked"
    OBSCURED = "obscured"


class Opening(StrEnum):
    """The first side is the one that has it."""

    NONE = "none"
    SURPRISE = "surprise"
    SNEAK_ATTACK = "sneak_attack"
    AMBUSH = "ambush"


@dataclass(frozen=True, kw_only=True)
class Arena(Setting):
    order: int = 100
    zones: tuple[Zone, ...] = ()
    """What every zone is like."""
    border: tuple[Border, ...] = ()
    """What the border is like that the second side's starting zone has towards the first side."""
    opening: Opening = Opening.NONE


PLAIN_GROUND = Arena(name="Plain ground", order=0)
