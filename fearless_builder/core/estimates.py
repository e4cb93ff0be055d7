"""Which fields are estimates and not rulebook facts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self, TypeVar

from fearless_builder.core.values import Value, covers, leaves, overlaps, value_at, with_value


@dataclass(frozen=True, kw_only=True)
class Estimable(Value):
    """A character or an item. The items in a character's lists carry their own marks."""

    estimated: tuple[str, ...] = ()
    """Paths of the fields that are estimates. A path covers all below it."""

    def spelled_out(self) -> Self:
        """With the estimates that it leaves to the catalogue written in, and marked."""
        return self


E = TypeVar("E", bound=Estimable)


def is_estimate(value: Estimable, path: str) -> bool:
    """Whether the field at `path`, or a part of it, is an estimate."""
    if inner := _inner_owner(value, path):
        return is_estimate(value_at(value, inner[0]), inner[1])
    return _is_marked(value.estimated, path)


def estimates(value: Estimable) -> Iterator[str]:
    """The path of every estimate, those of carried items included."""
    value = value.spelled_out()
    for path in leaves(value):
        if is_estimate(value, path):
            yield path
        for index, part in _owners_in(value_at(value, path)):
            yield from (f"{path}.{index}.{inner}" for inner in estimates(part))


def has_estimates(value: Estimable) -> bool:
    return any(estimates(value))


def confirmed(value: E, path: str) -> E:
    """The same value, with no mark left on `path`."""
    if inner := _inner_owner(value, path):
        return with_value(value, inner[0], confirmed(value_at(value, inner[0]), inner[1]))
    marks: list[str] = []
    for mark in value.estimated:
        if overlaps(mark, path):
            below = (leaf for leaf in leaves(value) if covers(mark, leaf))
            marks += (leaf for leaf in below if not overlaps(leaf, path))
        else:
            marks.append(mark)
    return replace(value, estimated=tuple(marks))


def with_mark(value: E, path: str, *, estimate: bool) -> E:
    """The same value, with one of its own fields marked or confirmed."""
    if estimate == is_estimate(value, path):
        return value
    return replace(value, estimated=(*value.estimated, path)) if estimate else confirmed(value, path)


def all_confirmed(value: E) -> E:
    value = value.spelled_out()
    for path in leaves(value):
        for index, part in _owners_in(value_at(value, path)):
            value = with_value(value, f"{path}.{index}", all_confirmed(part))
    return replace(value, estimated=())


def typed_in(value: E, path: str, new: object) -> E:
    """The value after a player types `new` at `path`, which makes it no estimate."""
    return confirmed(with_value(value, path, new), path)


def marks_on_items(value: E) -> E:
    """Moves a mark such as `equipment` or `equipment.0.pv` onto the items, where it follows them as they move."""
    for path in leaves(value):
        parts = list(_owners_in(value_at(value, path)))
        if not parts or not is_estimate(value, path):
            continue
        marks = [mark for mark in value.estimated if covers(path, mark)]
        for index, part in parts:
            own = [mark for mark in marks if overlaps(mark, f"{path}.{index}")]
            guessed = [leaf for leaf in leaves(part) if any(overlaps(mark, f"{path}.{index}.{leaf}") for mark in own)]
            part = replace(part, estimated=tuple(dict.fromkeys((*part.estimated, *guessed))))
            value = with_value(value, f"{path}.{index}", part)
        value = confirmed(value, path)
    return value


@lru_cache(maxsize=2048)  # Asked for every field on each keystroke.
def _is_marked(marks: tuple[str, ...], path: str) -> bool:
    return any(overlaps(mark, path) for mark in marks)


def _owners_in(field: object) -> Iterator[tuple[int, Estimable]]:
    if isinstance(field, tuple):
        yield from ((index, part) for index, part in enumerate(field) if isinstance(part, Estimable))


def _inner_owner(value: Estimable, path: str) -> tuple[str, str] | None:
    """Splits `equipment.0.pv` into the item's path and the path inside it."""
    steps = path.split(".", 2)
    if len(steps) == 3 and steps[1].isdigit():
        owner = f"{steps[0]}.{steps[1]}"
        if isinstance(value_at(value, owner), Estimable):
            return owner, steps[2]
    return None
