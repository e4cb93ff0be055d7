"""Frozen values, and dotted paths such as `stats.quickness` or `equipment.0.pv` that reach into them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from types import MappingProxyType
from typing import Any, TypeVar, cast

T = TypeVar("T")
Reword = Callable[[str, str], str | None]
"""Is given a field's name and its text."""

BOOKKEEPING = frozenset({"extra", "estimated", "based_on", "card", "career", "identity"})
"""Fields that say something about a value, not about the game."""
ADDED = MappingProxyType({"added": True})
"""The metadata of a field that the first release lacked. It is saved only where it is not at its default."""
_IDS = re.compile(r"game|based_on|(.+_)?id|identity|tracked|change|when|at|per")


@dataclass(frozen=True, kw_only=True)
class Value:
    """Anything that is saved as a JSON object. Its field names are the file's keys."""

    extra: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    """Keys that the app does not know, each with its JSON text, kept so that they survive a save."""

    def unused_fields(self) -> frozenset[str]:
        """Fields that mean nothing for this value, such as the range of a sword. A file omits their defaults."""
        return frozenset()


def value_at(value: object, path: str) -> Any:
    for step in path.split("."):
        value = value[int(step)] if isinstance(value, tuple) else getattr(value, step)
    return value


def with_value(value: T, path: str, new: object) -> T:
    """A copy of `value` that holds `new` at `path`."""
    step, _, rest = path.partition(".")
    part = with_value(value_at(value, step), rest, new) if rest else new
    if isinstance(value, tuple):
        return cast(T, (*value[: int(step)], part, *value[int(step) + 1 :]))
    return cast(T, replace(cast(Any, value), **{step: part}))


def leaves(value: Value) -> Iterator[str]:
    """The path of every field in use, at any depth. A list counts as one field."""
    skipped = BOOKKEEPING | value.unused_fields()
    for each in fields(value):
        if each.name not in skipped:
            part = getattr(value, each.name)
            if isinstance(part, Value):
                yield from (f"{each.name}.{path}" for path in leaves(part))
            else:
                yield each.name


def reworded(value: T, reword: Reword, field: str = "") -> T:
    """With each text at any depth passed through `reword`, and without the keys that the app does not know."""
    if isinstance(value, Value):
        parts = {each.name: reworded(getattr(value, each.name), reword, each.name) for each in fields(value)}
        parts["extra"] = ()
        return cast(T, replace(value, **parts))
    if isinstance(value, tuple):
        return cast(T, tuple(reworded(part, reword, field) for part in value))
    if type(value) is str and field not in ("estimated", "extra") and not _IDS.fullmatch(field):
        return cast(T, reword(field, str(value)))
    return value


def covers(outer: str, path: str) -> bool:
    """Whether `path` is `outer` or lies below it."""
    return path == outer or path.startswith(outer + ".")


def overlaps(one: str, other: str) -> bool:
    """Whether either path is or lies below the other."""
    return covers(one, other) or covers(other, one)


def without(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return (*items[:index], *items[index + 1 :])


def moved(items: tuple[T, ...], index: int, to: int) -> tuple[T, ...]:
    rest = without(items, index)
    return (*rest[:to], items[index], *rest[to:])
