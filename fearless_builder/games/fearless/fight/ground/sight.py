"""Line of sight and cover (R49-R52). Miniatures hide nobody."""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache

from fearless_builder.games.fearless.fight.arena import BASE, FOREST_RIM
from fearless_builder.games.fearless.fight.ground.field import RADIUS, Building, Field
from fearless_builder.games.fearless.fight.ground.geometry import Box, Position, Spot, crossed, unit

TALL = 3
"""A miniature's height in cm. An estimate, like its base."""


class Cover(IntEnum):
    NONE = 0
    PARTIAL = 1
    FULL = 2


NO_COVER, PARTIAL, FULL = Cover


@lru_cache(maxsize=32768)
def cover_at(field: Field, viewer: Position, target: Position, lying: bool = False) -> Cover:
    """How well a miniature at `target` is hidden from `viewer`. Two who stand both see each other, or neither does."""
    start, end = viewer.spot, target.spot
    close, cover = abs(end - start) <= BASE + FOREST_RIM, _behind_buildings(field, viewer, target)
    if cover is FULL:
        return FULL
    for forest, _, _ in crossed(field.woods, start, end):
        if not close and forest.depths and forest.depths.crossing(start, end):
            return FULL  # G16
        if not cover and _shelters(forest.box, start, end):
            cover = PARTIAL
    if lying and not close and (cover or field.rough_at(target)):
        return Cover(cover + 1)  # R24
    return cover


def is_walled_off(field: Field, source: Position, target: Position) -> bool:
    """From a template, which no forest stops."""
    return bool(field.buildings) and _behind_buildings(field, source, target) is FULL


def _behind_buildings(field: Field, viewer: Position, target: Position) -> Cover:
    """Full where they hide the head and both shoulders, and partial where one hides the waist."""
    start, end = viewer.spot, target.spot
    if not (near := crossed(field.walls, start, end)):
        return NO_COVER
    roofs = [(building.roof, building) for building, _, _ in near]
    if not (between := crossed(roofs, start, end)):
        return NO_COVER
    eye, head, waist = viewer.height + TALL, target.height + TALL, target.height + TALL / 2
    if _blocks(between, eye, head):
        shoulder = unit(end - start) * 1j * RADIUS * 0.9
        if _blocks(crossed(roofs, start + shoulder, end + shoulder), eye, head) and _blocks(
            crossed(roofs, start - shoulder, end - shoulder), eye, head
        ):
            return FULL
    for each in between:
        if _blocks((each,), eye, waist) and _shelters(each[0].roof, start, end):
            return PARTIAL
    return NO_COVER


def _blocks(crossings: Iterable[tuple[Building, float, float]], start_height: float, end_height: float) -> bool:
    rise = end_height - start_height
    for building, enters, leaves in crossings:
        if start_height + rise * (enters if rise > 0.0 else leaves) <= building.height:
            return True
    return False


def _shelters(box: Box, viewer: Spot, target: Spot) -> bool:
    """Cover belongs to whoever is nearer to it, since shooting out of it is free (R51)."""
    return box.distance(target) <= box.distance(viewer)
