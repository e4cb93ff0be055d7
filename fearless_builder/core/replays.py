"""A fight as it is told: step by step, up to its outcome or to a question for a person."""

from dataclasses import dataclass
from typing import Any

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    """The side that won, or None for a draw."""
    rounds: int
    ending: str
    """What decided it, as a short phrase from a small fixed set, such as "critical hit"."""
    survivors: tuple[bool, ...]
    """For every character, side after side."""


@dataclass(frozen=True)
class Step:
    round: int
    """0 before the first round."""
    text: str
    """One line of the log."""
    scene: Any
    """How things stand after it, in the game's own terms."""
    heading: bool = False
    """Whether it starts a round or ends the fight."""
    side: int | None = None
    """Whose doing it is."""
    quiet: bool = False
    """Whether nothing came of it, as of failed Reactions."""


@dataclass(frozen=True)
class Option:
    label: str
    detail: str = ""
    """What it would need or cost, such as "needs 9: RCS 11, long range −2"."""
    spots: Any = None
    """Where the option needs a place in the arena: the game's own helper for choosing one."""


@dataclass(frozen=True)
class Question:
    side: int
    prompt: str
    options: tuple[Option, ...]
    """Only legal ones."""
    advice: "Choice | None" = None
    """What the default tactic would do."""


@dataclass(frozen=True)
class Choice:
    option: int
    point: Point | None = None


@dataclass(frozen=True)
class Replay:
    steps: tuple[Step, ...]
    """Never empty: the first shows the start."""
    outcome: Outcome | None = None
    question: Question | None = None
