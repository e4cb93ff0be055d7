"""A hit that is entered at the table. The fight's own rules mark it, and stop at the first die not yet rolled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Self, TypeVar

from fearless_builder.core.fight.dice import OTHER, ScriptedDice
from fearless_builder.core.fight.engine import State
from fearless_builder.core.tracking.cards import in_rows
from fearless_builder.core.values import Value
from fearless_builder.core.words import tr

E = TypeVar("E")

_MOST_AT_ONCE = 99
_A_ROW = 5


@dataclass(frozen=True, kw_only=True)
class Deed(Value):
    """What the players enter. It holds no words: the rules find those again whenever it is read."""

    cause: str
    """One of the game's own, or of those that all games share."""
    victims: tuple[int, ...] = ()
    by: int | None = None
    amount: int = 0
    """Which of the attacker's attacks it is, or how bad a mishap is."""
    critical: bool = False
    overruled: int | None = None
    """The damage that the players have set, whatever the armour."""
    answers: tuple[int, ...] = ()
    """The dice and the choices, in the order in which the rules ask for them."""

    def unused_fields(self) -> frozenset[str]:
        return frozenset({"victims", "by", "amount", "critical", "overruled", "answers"})

    def answered(self, *answers: int) -> Self:
        return replace(self, answers=(*self.answers, *answers))


@dataclass(frozen=True)
class Offer:
    """A button of the hit dialog."""

    label: str
    deed: Deed
    tip: str = ""
    variants: tuple["Offer", ...] = ()
    """Small buttons beside it. One whose label is a digit is also chosen by that key."""
    several: bool = False
    """Whether it can hit others too."""
    unit: str | None = None
    """Of the deed's amount, where the players give that."""


class Face(NamedTuple):
    """One answer to a question."""

    label: str
    """Its digits are what a player types."""
    meaning: str
    answers: tuple[int, ...]


@dataclass(frozen=True)
class Question:
    heading: str
    rows: Sequence[Sequence[Face]]
    dice: tuple[int, ...] = ()
    """The sides of each die that would answer it. Empty where the app cannot roll for the players."""
    instead: Offer | None = None
    """What the hit may still turn into."""

    @staticmethod
    def of_a_die(heading: str, meanings: Sequence[str]) -> "Question":
        faces = [Face(str(roll), meaning, (roll,)) for roll, meaning in enumerate(meanings, 1)]
        return Question(heading, in_rows(faces, _A_ROW if len(faces) in (10, 20) else 4), (len(faces),))

    @staticmethod
    def of_any_die(sides: int) -> "Question":
        return Question.of_a_die(tr("Roll a d{sides}.", sides=sides), [""] * sides)


class _Unanswered(Exception):
    pass


class TableDice(ScriptedDice, Generic[E]):
    """The players' answers. Past the last, the rules run on to their next event, which shows what they roll for."""

    def __init__(self, answers: Sequence[int]) -> None:
        super().__init__(answers)
        self.unreported: list[int] = []
        """The players' rolls since the last event."""
        self.wanted: list[int] = []
        """The sides of the dice that are still to be rolled for `awaited`."""
        self.awaited: E | None = None
        self.choice: Question | None = None
        """Where the rules have stopped at one."""

    def roll(self, sides: int, stream: int = OTHER) -> int:
        if self.left:
            self.unreported.append(super().roll(sides))
            return self.unreported[-1]
        self.wanted.append(sides)
        if len(self.wanted) > _MOST_AT_ONCE:
            raise _Unanswered
        return 1

    def choose(self, question: Question) -> int:
        if not self.left:
            self.choice = None if self.wanted else question
            raise _Unanswered
        if all(face.answers != (self.left[0],) for row in question.rows for face in row):
            raise ValueError(f"{self.left[0]} is not a choice here")
        return self.left.pop(0)

    def run(self, fight: State[Any, E], rules: Callable[[], object], listen: Callable[[E], None]) -> bool:
        """Whether the answers were enough. If not, the fight is of no use afterwards."""

        def report(event: E) -> None:
            if self.wanted:
                self.awaited = event
                raise _Unanswered
            self.unreported.clear()
            listen(event)

        fight.report = report
        try:
            rules()
        except _Unanswered:
            return False
        return not self.wanted
