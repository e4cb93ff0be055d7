"""Phrases that the log and the questions share."""

from math import ceil
from typing import NamedTuple

from fearless_builder.games.fearless.fight.ground.field import Field
from fearless_builder.games.fearless.fight.ground.geometry import Position
from fearless_builder.games.fearless.fight.ground.walks import Walk
from fearless_builder.games.fearless.fight.rules.fighter import Fighter, gap
from fearless_builder.games.fearless.glossary import terms_in_words
from fearless_builder.games.fearless.rolls import Needs


class _Phrases(NamedTuple):
    arriving: str
    within: str
    leaving: str


def cm(length: float) -> str:
    return f"{round(length, 1):g} cm"


def distance(one: Fighter, other: Fighter) -> str:
    """Rounded up, so that it never seems to be within a range that it is beyond."""
    return f"{ceil(gap(one, other))} cm" if gap(one, other) > 0 else "point-blank"


def needed(test: Needs, *, least: int | None = None) -> str:
    """As in `9: RCS 11, long range −2`. `least` is a roll that succeeds whatever the modifiers."""
    if least is not None and test.total < least:
        return f"{least}, which always succeeds: {terms_in_words(test)}"
    return f"{str(test.total).replace('-', '−')}: {terms_in_words(test)}"


def way_in_words(field: Field, walk: Walk) -> str:
    """How far a move goes, and what it changes about the ground underfoot, as in `8 cm, into the forest`."""
    length, before, after = cm(walk.length), _ground(field, walk.path[0]), _ground(field, walk.end)
    if after:
        return f"{length}, {after.within if before == after else after.arriving}"
    return f"{length}, {before.leaving}" if before else length


def _ground(field: Field, position: Position) -> _Phrases | None:
    if not position.height:
        patch = field.rough_at(position)
        return _Phrases(f"into the {patch.name}", f"in the {patch.name}", f"out of the {patch.name}") if patch else None
    if building := field.roof_at(position.spot):
        return _Phrases(f"onto the {building.name}", f"on the {building.name}", f"down from the {building.name}")
    return _Phrases("onto the ladder", "on the ladder", "down the ladder")
