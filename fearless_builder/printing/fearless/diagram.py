"""The body diagram: a figure between six panels, which gives way step by step as a mercenary outgrows the page."""

from fearless_builder.core.estimates import MARK, is_estimate
from fearless_builder.games.fearless.body import SLOTS, Part
from fearless_builder.games.fearless.equipment import Item
from fearless_builder.games.fearless.glossary import TERMS
from fearless_builder.printing.boxes import box_rows, pitch
from fearless_builder.printing.fearless import figure
from fearless_builder.printing.fearless.values import Sheet, item_name, number
from fearless_builder.printing.room import Room
from fearless_builder.printing.shapes import (
    MM,
    Box,
    Flow,
    NoRoomError,
    Outline,
    Placed,
    Strip,
    beside,
    frame,
    height_of,
    kept,
    rule,
    stacked,
    under,
)
from fearless_builder.printing.text import Text, paragraph, spread, width_of, wrapped

_ROWS = ((Part.HEAD, Part.BODY), (Part.RIGHT_ARM, Part.LEFT_ARM), (Part.RIGHT_LEG, Part.LEFT_LEG))
_TALLEST = 0.58
"""As a share of the page, so that the wound boxes share a page with the name and the stats."""
_BLANK_WOUNDS = dict.fromkeys(Part, 10) | {Part.HEAD: 6, Part.BODY: 15}
_BLANK_CARD_WOUNDS = 8
_BLANK_CARD_SLOTS = {Part.BODY: 1, Part.RIGHT_ARM: SLOTS, Part.LEFT_ARM: SLOTS}
_FAINT = 0.75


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
    wounds = {part: _wounds(sheet, room, part) for part in Part}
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
    flow = [_heading(sheet, room, part)]
    if not room.compact:
        flow.append(Strip(1.2 * MM, [rule(0, room.width, 0.3 * MM)]))
    if boxes:
        flow += [*_wound_rows(sheet, room, part), Strip(0 if room.compact else MM)]
    if items:
        flow += *_item_rows(sheet, room, part), *_free_slots(sheet, room, part)
    elif count := len(_carried(sheet, part)):
        flow += paragraph([room.small(f"Carries {count}: see below", quiet=False)], room.width)
    return [*flow, stacked(_effect(sheet, room, part))]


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
        rows = [*_wound_rows(sheet, room, part), *_effect(sheet, room, part)]
        flow += [*kept(under([_heading(sheet, room, part)], rows)), Strip(MM)]
    return flow


def _item_list(sheet: Sheet, room: Room) -> Flow:
    flow: Flow = []
    for part in Part:
        if rows := _item_rows(sheet, room, part):
            head = [room.bold(f"Carried: {part.label}"), room.small(" (tick when destroyed)")]
            flow += [Strip(MM), *under(paragraph(head, room.width), rows)]
    return flow


def _wounds(sheet: Sheet, room: Room, part: Part) -> int:
    if sheet.blank:
        return _BLANK_CARD_WOUNDS if room.compact else _BLANK_WOUNDS[part]
    return sheet.character.locations[part].wounds


def _carried(sheet: Sheet, part: Part) -> list[Item]:
    return [sheet.character.equipment[index] for index in sheet.character.carried_at(part)]


def _heading(sheet: Sheet, room: Room, part: Part) -> Strip:
    location, path = sheet.character.locations[part], f"locations.{part}"
    roll = number(sheet, room, location.roll_text, f"{path}.roll")
    die = [room.small("d20 ")] if sheet.blank or not room.compact else []
    space = room.plain("\xa0" * (8 if sheet.blank and not room.compact else 1))
    armor = [room.small(f"{TERMS['armor'].short}\xa0"), *number(sheet, room, location.armor, f"{path}.armor")]
    return spread([*die, *roll, space, room.bold(part.label.capitalize().replace(" ", "\xa0"))], armor, room.width)


def _wound_rows(sheet: Sheet, room: Room, part: Part) -> Flow:
    """The wound boxes, where the figure cannot hold them."""
    mark = room.mark(room.compact and _guessed_wounds(sheet, part))
    indent = width_of(mark) + 1 if mark else 0
    first, *rest = box_rows(_wounds(sheet, room, part), room.width - indent, room.look.box, part)
    return [
        beside((0, wrapped(mark, room.width)), (indent, first), centred=True),
        *(beside((indent, row)) for row in rest),
    ]


def _item_rows(sheet: Sheet, room: Room, part: Part) -> Flow:
    """Each carried item with its "destroyed" box."""
    if sheet.blank:
        row = _item_row(room, [])
        line = Strip(row.height, [*row.parts, rule(0, room.width - room.look.box - MM, row.height, _FAINT)])
        return [line] * (_BLANK_CARD_SLOTS.get(part, 0) if room.compact else SLOTS)
    return [
        _item_row(room, [*item_name(room, item), room.small(f" ({MARK} here)" if _guessed_place(item) else "")])
        for item in _carried(sheet, part)
    ]


def _free_slots(sheet: Sheet, room: Room, part: Part) -> Flow:
    """A faint line for each slot that holds nothing."""
    height = pitch(room.look.box)
    free = 0 if sheet.blank or room.compact else SLOTS - len(_carried(sheet, part))
    return [Strip(height, [rule(0, room.width, height - 0.5, _FAINT)])] * free


def _effect(sheet: Sheet, room: Room, part: Part) -> Flow:
    """What a full location does. A card leaves what holds for all of them to its critical boxes."""
    known = sheet.roster.house_rules.when_full(part)
    if room.compact:
        return paragraph([room.small(known and f"Full: {known}", quiet=False)], room.width)
    count = "" if sheet.blank else f" at {MARK if _guessed_wounds(sheet, part) else ''}{_wounds(sheet, room, part)}"
    words = [room.small(f"Full{count}: "), room.small(known or "further wounds are critical", quiet=False)]
    return kept(paragraph(words, room.width))


def _guessed_wounds(sheet: Sheet, part: Part) -> bool:
    return not sheet.blank and is_estimate(sheet.character, f"locations.{part}.wounds")


def _guessed_place(item: Item) -> bool:
    """A lent item's mark already covers where it is carried."""
    return is_estimate(item, "location") and not is_estimate(item, "name")


def _item_row(room: Room, words: Text) -> Strip:
    """The box is at the far end, where nobody takes it for a wound box."""
    side = room.look.box
    width = room.width - side - 0.6 * MM
    box = Strip(pitch(side), [Box(0, (pitch(side) - side) / 2, side, "destroyed")])
    caption = [room.small("destroyed")]
    if room.compact and width_of(words) + width_of(caption) + MM > width:
        caption = []
    return beside((0, spread(words, caption, width)), (room.width - side, box), centred=True)
