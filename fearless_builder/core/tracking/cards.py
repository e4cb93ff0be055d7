"""What a game puts on a fighter's card: lines of texts, numbers to roll, and boxes that are marked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from fearless_builder.core.values import Value, value_at, with_value

T = TypeVar("T")
V = TypeVar("V", bound=Value)


class Boxes(NamedTuple):
    """One row of the sheet."""

    path: str
    """In the marks."""
    number: int
    price: "tuple[Boxes, int] | None" = None
    """The row that pays for each mark, and with how many of its own."""

    def marked(self, marks: Value) -> int:
        return int(value_at(marks, self.path))

    def with_marked(self, marks: V, count: int) -> V:
        """As many as there are boxes for, and as can be paid for. Clearing one gives its price back."""
        count = max(0, min(count, self.number))
        if self.price:
            (purse, each), before = self.price, self.marked(marks)
            count = min(count, before + purse.marked(marks) // each)
            marks = purse.with_marked(marks, purse.marked(marks) - each * (count - before))
        return with_value(marks, self.path, type(value_at(marks, self.path))(count))


OUT = Boxes("out", 1)


@dataclass(frozen=True, kw_only=True)
class Cell:
    width: float = 1
    """Against the others in its line."""
    tip: str = ""


@dataclass(frozen=True)
class Text(Cell):
    text: str
    alarming: bool = False


@dataclass(frozen=True)
class Figure(Cell):
    """A number that is rolled, or rolled against."""

    number: int
    caption: str
    estimated: bool = False


@dataclass(frozen=True)
class Row(Cell):
    boxes: Boxes
    name: str


@dataclass(frozen=True)
class Count(Cell):
    """Each click marks one more box. Its text says what that leaves."""

    boxes: Boxes
    name: str
    text: str
    runs_out: bool = True
    """Whether the last box is cause for alarm."""


@dataclass(frozen=True)
class Toggle(Cell):
    path: str
    text: str


Line = tuple[Cell, ...]


def in_rows(parts: Sequence[T], length: int = 2) -> list[tuple[T, ...]]:
    return [tuple(parts[at : at + length]) for at in range(0, len(parts), length)]
