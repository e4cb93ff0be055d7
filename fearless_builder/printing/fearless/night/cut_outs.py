"""The templates of template weapons at their true size. One that is larger than a page comes in parts to glue."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import ceil

from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.words import listed, marked, strung, tr
from fearless_builder.games.fearless.areas import Area
from fearless_builder.games.fearless.equipment import Item
from fearless_builder.games.fearless.fight.ground.geometry import Box, Spot, as_point
from fearless_builder.games.fearless.mercenary import Team
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.printing import shared_blocks
from fearless_builder.printing.room import Room
from fearless_builder.printing.shapes import (
    BLACK,
    MM,
    RULE,
    TINT,
    Flow,
    NoRoomError,
    Outline,
    Strip,
    height_of,
    rule,
    side_by_side,
    stacked,
)
from fearless_builder.printing.text import LEADING, Span, shortened, wrapped

_CM = 10 * MM
_TAB = 1 * _CM
_RULER_CM = 10
_NARROWEST_CAPTION = 4 * _CM
_CAPTION_LINES = 3
_BETWEEN = 4 * MM
_ADVICE = marked(
    "Print at 100%, so that the line below is {length} cm long. Lay a cone with its tip at the attacker's base. "
    "The cross of a circle goes on the point that it is thrown at."
)
_GLUING = marked("Cut out the parts, and glue each grey tab under the part to its right or below it.")

_Piece = tuple[float, Strip]
"""With its width."""


def templates(evening: Evening, room: Room) -> Flow:
    """Each team gets its own, one for each shape and size, to keep for later rounds."""
    weapons = [(team, *each) for team in evening.teams for each in _weapons(team).items()]
    if not weapons:
        return []
    length = min(_RULER_CM, int(room.width // _CM))
    ticks = (Outline(((at * _CM, MM), (at * _CM, 3 * MM))) for at in range(length + 1))
    ruler = Strip(4 * MM, [rule(0, length * _CM, 3 * MM, BLACK), *ticks])
    title = shared_blocks.title(room, tr("Templates at true size"), [], [])
    head, gluing = [*title, *room.note(tr(_ADVICE, length=length)), ruler], room.note(tr(_GLUING))
    below = replace(room, height=room.height - height_of([*head, *gluing]))
    cut_outs = [list(_pieces(below, *each)) for each in weapons]
    lines = side_by_side((piece for pieces in cut_outs for piece in pieces), room.width, _BETWEEN, centred=False)
    rows = (stacked([Strip(_BETWEEN / 2), line]) for line in lines)
    return [*head, *(gluing if any(pieces[1:] for pieces in cut_outs) else ()), *rows]


def _weapons(team: Team) -> dict[Area, list[Item]]:
    found: dict[Area, list[Item]] = {}
    for item in (item for each in team.characters for item in each.spelled_out().equipment):
        if area := item.covers:
            piece = Area(shape=area.shape, width=area.width, length=area.width if area.is_thrown else area.length)
            found.setdefault(piece, []).append(item)
    return found


def _pieces(room: Room, team: Team, area: Area, items: Sequence[Item]) -> Iterator[_Piece]:
    """A cone points down the page."""
    shape = [corner * 1j * _CM for corner in area.outline]
    whole, line = _bounds(shape), room.look.small * LEADING
    tallest = room.height - _CAPTION_LINES * line - _BETWEEN
    cuts = product(_cuts(whole.top, whole.bottom, tallest), _cuts(whole.left, whole.right, room.width))
    tiles = [(down, across, Box(left, top, right, bottom)) for (down, top, bottom), (across, left, right) in cuts]
    names = listed(list(dict.fromkeys(item.title for item in items)))
    size = room.small(area.size, estimate=any(is_estimate(item, "area") for item in items))
    for down, across, tile in tiles:
        if not _clipped(shape, tile):
            continue
        width, drawing = _drawn(shape, tile, centred=area.is_thrown)
        width = min(max(width, _NARROWEST_CAPTION), room.width)
        style = size.style._replace(bold=True, estimate=False)
        place = tr("row {row}, column {column}", row=down, column=across) if tiles[1:] else ""
        texts = (shortened(names, style, width), shortened(strung(place, team.title), style, width))
        caption = [Span(texts[0], style)], [size], [room.small(texts[1])]
        yield width, stacked([*(wrapped(each, width) for each in caption), Strip(MM), drawing])


def _cuts(start: float, end: float, most: float) -> list[tuple[int, float, float]]:
    """Numbered stretches of equal length, each of which fits with its tab."""
    if most < 3 * _TAB:
        raise NoRoomError
    count = max(ceil((end - start - _TAB) / (most - _TAB)), 1)
    step = (end - start - _TAB) / count
    edges = [*(start + at * step for at in range(count)), end]
    return [(at + 1, edges[at], edges[at + 1]) for at in range(count)]


def _drawn(shape: Sequence[Spot], tile: Box, *, centred: bool) -> _Piece:
    """As much of the shape as is on the tile, with tabs where it goes on to the right and below."""
    right, bottom = tile.right + _TAB, tile.bottom + _TAB
    piece = _clipped(shape, Box(tile.left, tile.top, right, bottom))
    tabs = (
        _clipped(shape, Box(*corner, right, bottom)) for corner in ((tile.right, tile.top), (tile.left, tile.bottom))
    )
    box = _bounds(piece)

    def placed(corners: Sequence[Spot]) -> list[tuple[float, float]]:
        return [as_point(corner - complex(box.left, box.top)) for corner in corners]

    parts = [Outline(placed(tab), True, stroke=RULE, fill=TINT, weight=0.3) for tab in tabs if tab]
    parts.append(Outline(placed(piece), True, weight=0.8))
    if centred and 0j in tile:
        parts += (Outline(placed([box.clamped(-arm), box.clamped(arm)])) for arm in (2 * MM, 2j * MM))
    return box.right - box.left, Strip(box.bottom - box.top, parts)


def _bounds(corners: Sequence[Spot]) -> Box:
    xs, ys = zip(*map(as_point, corners), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _clipped(corners: Sequence[Spot], box: Box) -> list[Spot]:
    """The part of a convex shape that is in the box. Empty where that is no more than a line."""
    inside = list(corners)
    for inwards, edge in ((1, box.left), (-1, -box.right), (1j, box.top), (-1j, -box.bottom)):
        before, inside = [(corner, (corner / inwards).real - edge) for corner in inside], []
        for (one, depth), (other, next_depth) in zip(before, before[1:] + before[:1], strict=True):
            if depth >= 0:
                inside.append(one)
            if depth * next_depth < 0:
                inside.append(one + (other - one) * depth / (depth - next_depth))
    span = _bounds(inside or [0j])
    return inside if min(span.right - span.left, span.bottom - span.top) > 0.1 else []
