"""The body diagram: a figure between six panels, which gives way step by step as a mercenary outgrows the page."""

from fearless_builder.games.fearless.body import Part
from fearless_builder.printing.boxes import pitch
from fearless_builder.printing.drawing import (
    MM,
    Flow,
    NoRoomError,
    Outline,
    Placed,
    Strip,
    frame,
    height_of,
    kept,
    rule,
    stacked,
    under,
)
from fearless_builder.printing.fearless import figure, panels
from fearless_builder.printing.fearless.values import Sheet
from fearless_builder.printing.room import Room
from fearless_builder.printing.text import paragraph

_ROWS = ((Part.HEAD, Part.BODY), (Part.RIGHT_ARM, Part.LEFT_ARM), (Part.RIGHT_LEG, Part.LEFT_LEG))
_TALLEST = 0.58
"""As a share of the page, so that the wound boxes share a page with the name and the stats."""


def body(sheet: Sheet, room: Room) -> Flow:
    for with_items in (True, False):
        try:
            drawn = _diagram(sheet, room, with_items=with_items)
        except NoRoomError:
            break
        if drawn.height <= room.height * _TALLEST:
            return [*kept([drawn, *_legend(sheet, room)]), *([] if with_items else _item_list(sheet, room))]
    return [*_location_list(sheet, room), *_item_list(sheet, room)]


def _diagram(sheet: Sheet, room: Room, *, with_items: bool) -> Strip:
    wounds = {part: panels.wounds(sheet, room, part) for part in Part}
    unit = pitch(room.look.box)
    on_figure = not room.compact and figure.holds(wounds) and room.width >= figure.WIDTH * unit + 100 * MM
    if not on_figure:
        unit = min(room.width * (0.17 if room.compact else 0.26), room.height * 0.25) / figure.WIDTH
    gap, padding = (0.7 * MM, 0.7 * MM) if room.compact else (2 * MM, 1.6 * MM)
    width = (room.width - figure.WIDTH * unit) / 2 - (gap if room.compact else 4 * MM)
    inner = room.narrowed(width - 2 * padding)
    insides = {part: _panel(sheet, inner, part, boxes=not on_figure, items=with_items) for part in Part}

    heights = [max(height_of(insides[part]) for part in row) + padding for row in _ROWS]
    stretch = max(0, figure.HEIGHT * unit - sum(heights) - 2 * gap) / 3
    heights = [height + stretch for height in heights]
    total = sum(heights) + 2 * gap
    left, top = (room.width - figure.WIDTH * unit) / 2, (total - figure.HEIGHT * unit) / 2
    race = "" if sheet.blank else sheet.character.race
    boxes = list(figure.wound_boxes(race, wounds, room.look.box)) if on_figure else []
    parts: list[Placed | Outline] = [Placed(left, top, figure.figure(race, unit, boxes))]
    y = 0.0
    for row, height in zip(_ROWS, heights, strict=True):
        for part, x, edge in zip(row, (0, room.width - width), (width, room.width - width), strict=True):
            across, down = figure.pointer(race, part, unit)
            parts.append(_leader(part, (edge, y, height), (left + across, top + down), unit))
            parts.append(Placed(x, y, _framed(insides[part], width, height, padding)))
        y += height + gap
    return Strip(total, parts)


def _panel(sheet: Sheet, room: Room, part: Part, *, boxes: bool, items: bool) -> Flow:
    flow = [panels.heading(sheet, room, part)]
    if not room.compact:
        flow.append(Strip(1.2 * MM, [rule(0, room.width, 0.3 * MM)]))
    if boxes:
        flow += [*panels.wound_rows(sheet, room, part), Strip(0 if room.compact else MM)]
    if items:
        flow += *panels.item_rows(sheet, room, part), *panels.free_slots(sheet, room, part)
    elif count := len(panels.carried(sheet, part)):
        flow += paragraph([room.small(f"Carries {count}: see below", quiet=False)], room.width)
    return [*flow, stacked(panels.effect(sheet, room, part))]


def _framed(inside: Flow, width: float, height: float, padding: float) -> Strip:
    """The last strip, which tells the effect of a full location, sits at the foot."""
    *top, foot = inside
    parts = Placed(padding, padding * 0.4, stacked(top)), Placed(padding, height - padding * 0.6 - foot.height, foot)
    return Strip(height, [frame(width, height), *parts])


def _leader(part: Part, panel: tuple[float, float, float], target: tuple[float, float], unit: float) -> Outline:
    edge, top, height = panel
    # The body's line comes in over the shoulder, clear of the arm.
    level = target[1] - (2.3 * unit if part is Part.BODY else 0)
    y = min(max(level, top + 2 * MM), top + height - 2 * MM)
    elbow = [(target[0] + 1.2 * unit, y)] if part is Part.BODY else []
    return Outline([(edge, y), *elbow, target], weight=0.6)


def _legend(sheet: Sheet, room: Room) -> Flow:
    if room.compact:
        return []
    words = (
        "After a hit, roll the location. If it holds an item, roll again: 1–5 destroys the item instead. "
        "Otherwise mark PV − AV wounds."
    )
    if sheet.blank:
        words += " Black out spare boxes."
    return [Strip(MM), *paragraph([room.small(words)], room.width)]


def _location_list(sheet: Sheet, room: Room) -> Flow:
    flow: Flow = []
    for part in Part:
        rows = [*panels.wound_rows(sheet, room, part), *panels.effect(sheet, room, part)]
        flow += [*kept(under([panels.heading(sheet, room, part)], rows)), Strip(MM)]
    return flow


def _item_list(sheet: Sheet, room: Room) -> Flow:
    flow: Flow = []
    for part in Part:
        if rows := panels.item_rows(sheet, room, part):
            head = [room.bold(f"Carried: {part.label}"), room.small(" (tick when destroyed)")]
            flow += [Strip(MM), *under(paragraph(head, room.width), rows)]
    return flow
