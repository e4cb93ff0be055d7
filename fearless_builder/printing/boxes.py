"""Boxes to tick, grouped in fives."""

from fearless_builder.printing.shapes import MM, Box, Flow, NoRoomError, Strip, beside
from fearless_builder.printing.text import Text, width_of, wrapped

GROUP = 5
_BETWEEN_GROUPS = 1.2 * MM


def pitch(side: float) -> float:
    """From one box to the next in its group."""
    return side * 1.14


def row_width(count: int, side: float) -> float:
    return _left(count - 1, side) + side


def in_a_row(width: float, side: float) -> int:
    """How many boxes a row holds, in whole groups."""
    count = 0
    while row_width(count + GROUP, side) <= width:
        count += GROUP
    if not count:
        raise NoRoomError
    return count


def box_rows(count: int, width: float, side: float, counts: str, crossed: int = 0) -> Flow:
    per_row = max(count, 1) if row_width(count, side) <= width else in_a_row(width, side)
    return _rows(count, count, per_row, side, counts, crossed)


def shot_track(count: int, per_row: int, side: float) -> Flow:
    """Boxes up to the next ten, of which those beyond `count` are blacked out."""
    total = min(-(-max(count, 1) // step) * step for step in (2 * GROUP, per_row))
    return _rows(count, total, per_row, side, "shot")


def behind(label: Text, indent: float, rows: Flow) -> Flow:
    """Rows of boxes, with a label before the first."""
    return [
        beside((0, wrapped(label, indent)), (indent, rows[0]), centred=True),
        *(beside((indent, row)) for row in rows[1:]),
    ]


def worded(label: Text, slack: float = 1) -> tuple[float, Strip]:
    """A label to put between boxes, with the width that it takes."""
    width = width_of(label) + slack
    return width, wrapped(label, width)


def _rows(count: int, total: int, per_row: int, side: float, counts: str, crossed: int = 0) -> Flow:
    margin = (pitch(side) - side) / 2
    return [
        Strip(
            pitch(side),
            [
                Box(_left(at - first, side), margin, side, counts, spare=at >= count, crossed=at < crossed)
                for at in range(first, min(first + per_row, total))
            ],
        )
        for first in range(0, total, per_row)
    ]


def _left(index: int, side: float) -> float:
    return index * pitch(side) + index // GROUP * _BETWEEN_GROUPS
