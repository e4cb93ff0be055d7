"""A mercenary's figure on paper, facing the reader. Its unit is the step from one wound box to the next."""

from collections.abc import Iterator, Mapping, Sequence

from fearless_builder.games.fearless.body import Part
from fearless_builder.printing.boxes import GROUP, pitch
from fearless_builder.printing.fearless import bodies
from fearless_builder.printing.fearless.bodies import Ink, drawing
from fearless_builder.printing.shapes import BLACK, QUIET, TINT, Box, Outline, Point, Strip

_STEP = 10
"""The unit, in the drawing's own lengths."""
WIDTH = bodies.WIDTH / _STEP
HEIGHT = bodies.HEIGHT / _STEP

_MOST_BOXES = dict.fromkeys(Part, 2 * GROUP) | {Part.HEAD: 6, Part.BODY: 4 * GROUP}
_FILLS = {Ink.LIGHT: 1, Ink.PLATE: TINT, Ink.SHADE: 0.8, Ink.GLOW: 0.62, Ink.LINE: None}


def holds(wounds: Mapping[Part, int]) -> bool:
    """Whether every location's boxes fit on the figure."""
    return all(count <= _MOST_BOXES[part] for part, count in wounds.items())


def pointer(look: str, part: Part, unit: float) -> Point:
    """Where a line from the location's panel meets the figure."""
    return _scaled(drawing(look).limbs[part].pointer, unit)


def figure(look: str, unit: float, boxes: Sequence[Box] = ()) -> Strip:
    """The figure under its wound boxes. A detail that would crowd the boxes is left out."""
    weight = 0.85 if unit > 6 else 0.5
    outlines = []
    for part, limb in drawing(look).limbs.items():
        own = [(box.x + box.side / 2, box.y + box.side / 2) for box in boxes if box.counts == part]
        for stroke in limb.strokes:
            points = [_scaled(point, unit) for point in stroke.points]
            if not (stroke.detail and own and _near(points, own, unit * 0.75)):
                grey, width = (QUIET, weight * 0.6) if stroke.detail else (BLACK, weight)
                outlines.append(Outline(points, stroke.closed, 0, grey, _FILLS[stroke.ink], width, curved=True))
    return Strip(HEIGHT * unit, [*outlines, *boxes])


def wound_boxes(look: str, wounds: Mapping[Part, int], side: float) -> Iterator[Box]:
    """The boxes on a figure of `unit = pitch(side)`: fives run across the body, and down the outside of a limb."""
    for part, count in wounds.items():
        run = min(count, (2 if count == 4 else 3) if part is Part.HEAD else GROUP)
        runs = -(-count // run)
        limb = drawing(look).limbs[part]
        x, y = limb.centre
        for at in range(count):
            along, across = (at % run - (run - 1) / 2) * _STEP, (at // run - (runs - 1) / 2) * 1.12 * _STEP
            if part in (Part.HEAD, Part.BODY):
                centre = x + along, y + across
            else:
                centre = x + along * limb.lean + (across if x < 0 else -across), y + along
            left, top = _scaled(centre, pitch(side))
            yield Box(left - side / 2, top - side / 2, side, part)


def _near(some: Sequence[Point], others: Sequence[Point], gap: float) -> bool:
    """Whether the rectangles around two sets of points come within the gap."""
    axes = zip(zip(*some, strict=True), zip(*others, strict=True), strict=True)
    return all(min(own) - gap < max(other) and min(other) - gap < max(own) for own, other in axes)


def _scaled(point: Point, unit: float) -> Point:
    return (point[0] / _STEP + WIDTH / 2) * unit, point[1] / _STEP * unit
