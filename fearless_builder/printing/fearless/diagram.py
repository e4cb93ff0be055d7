"""The body diagram: a figure between six panels, which gives way step by step as a mercenary outgrows the page."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.words import marked, sentences, tr
from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.body import EQUIPMENT_STRUCK, SLOTS, Part
from fearless_builder.games.fearless.equipment import Item
from fearless_builder.games.fearless.glossary import TERMS
from fearless_builder.games.fearless.house_rules import EquipmentRoll
from fearless_builder.games.fearless.kit import kit_of
from fearless_builder.printing.boxes import box_rows, pitch
from fearless_builder.printing.fearless import figure
from fearless_builder.printing.fearless.bodies import Kind, look_of
from fearless_builder.printing.fearless.profile import Sheet, item_name, number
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
from fearless_builder.printing.text import Text, filled, paragraph, spread, width_of, wrapped

_ROWS = ((Part.HEAD, Part.BODY), (Part.RIGHT_ARM, Part.LEFT_ARM), (Part.RIGHT_LEG, Part.LEFT_LEG))
_TALLEST = 0.58
"""As a share of the page, so that the wound boxes share a page with the name and the stats."""
_BLANK_WOUNDS = dict.fromkeys(Part, 10) | {Part.HEAD: 6, Part.BODY: 15}
_BLANK_CARD_WOUNDS = 8
_BLANK_CARD_SLOTS = {Part.BODY: 1, Part.RIGHT_ARM: SLOTS, Part.LEFT_ARM: SLOTS}
_FAINT = 0.75
_WIDEST_SLIM_PANEL = 50 * MM
_WOUNDING = marked(
    "After a hit, roll the location. If it holds an item, roll again: 1–{struck} destroys the item instead. "
    "Otherwise mark PV − AV wounds."
)
_WOUNDING_BY_ITEM = marked(
    "After a hit, roll the location, then once for each item there (house rule): 1–{struck} destroys it. "
    "If none is lost, mark PV − AV wounds."
)


class _Plan(NamedTuple):
    unit: float
    """The figure's."""
    panel_width: float
    gap: float
    padding: float
    boxes_on_figure: bool


def body(sheet: Sheet, room: Room) -> Flow:
    legend = [] if room.compact else [Strip(MM), *room.note(wounding(sheet))]
    for with_items in (True, False):
        try:
            drawn = _diagram(sheet, room, with_items=with_items)
        except NoRoomError:
            break
        if drawn.height <= room.height * _TALLEST:
            return [*kept([drawn, *legend]), *([] if with_items else _item_list(sheet, room))]
    return [*_location_list(sheet, room), *_item_list(sheet, room)]


def wound_figure(sheet: Sheet, room: Room) -> Flow:
    """The figure at full size between slim panels. A mercenary who outgrows it gets the diagram of a card."""
    unit, gap, padding = pitch(room.look.box), 1.2 * MM, 1.1 * MM
    width = min((room.width - figure.WIDTH * unit) / 2 - MM, _WIDEST_SLIM_PANEL)
    if width >= room.look.text * 8 and figure.holds({part: _wounds(sheet, room, part) for part in Part}):
        with suppress(NoRoomError):
            insides = {part: _slim_panel(sheet, room.narrowed(width - 2 * padding), part) for part in Part}
            drawn = _around_the_figure(sheet, room, insides, _Plan(unit, width, gap, padding, boxes_on_figure=True))
            if drawn.height <= figure.HEIGHT * unit * 1.25:
                return [drawn]
    return body(sheet, replace(room, compact=True))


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
    return _around_the_figure(sheet, room, insides, _Plan(unit, width, gap, padding, on_figure))


def _around_the_figure(sheet: Sheet, room: Room, insides: Mapping[Part, Flow], plan: _Plan) -> Strip:
    unit, width, gap, padding, on_figure = plan
    wounds = {part: _wounds(sheet, room, part) for part in Part}
    heights = [max(height_of(insides[part]) for part in row) + padding for row in _ROWS]
    stretch = max(0, figure.HEIGHT * unit - sum(heights) - 2 * gap) / 3
    heights = [height + stretch for height in heights]
    total = sum(heights) + 2 * gap
    left, top = (room.width - figure.WIDTH * unit) / 2, (total - figure.HEIGHT * unit) / 2
    body = Kind.HUMAN if sheet.blank else look_of(sheet.character)
    boxes = list(figure.wound_boxes(body, wounds, room.look.box)) if on_figure else []
    parts: list[Placed | Outline] = [Placed(left, top, figure.figure(body, unit, boxes))]
    y = 0.0
    for row, height in zip(_ROWS, heights, strict=True):
        for part, x, edge in zip(row, (0, room.width - width), (width, room.width - width), strict=True):
            across, down = figure.pointer(body, part, unit)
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
        flow += room.note(tr("Carries {count}: see below", count=count))
    return [*flow, stacked(_effect(sheet, room, part))]


def _slim_panel(sheet: Sheet, room: Room, part: Part) -> Flow:
    roll, armor = _roll_and_armor(sheet, room, part)
    return [
        wrapped([room.bold(part.label)], room.width),
        spread([room.small(tr("d20"))] if sheet.blank else roll, armor, room.width),
        Strip(1.3 * MM, [rule(0, room.width, 0.6 * MM)]),
        *_item_rows(sheet, room if sheet.blank else replace(room, compact=True), part, captioned=False),
        stacked(_effect(sheet, room, part)),
    ]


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


def wounding(sheet: Sheet) -> str:
    rule = _WOUNDING if sheet.roster.house_rules.equipment_roll is EquipmentRoll.ONCE else _WOUNDING_BY_ITEM
    return sentences(tr(rule, struck=EQUIPMENT_STRUCK), tr("Black out spare boxes.") if sheet.blank else "")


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
            head = [room.bold(tr("Carried: {place}", place=part.phrase)), room.small(f" {tr('(tick when destroyed)')}")]
            flow += [Strip(MM), *under(paragraph(head, room.width), rows)]
    return flow


def _wounds(sheet: Sheet, room: Room, part: Part) -> int:
    if sheet.blank:
        return _BLANK_CARD_WOUNDS if room.compact else _BLANK_WOUNDS[part]
    return sheet.character.locations[part].wounds


def _carried(sheet: Sheet, part: Part) -> list[Item]:
    return [sheet.character.equipment[index] for index in sheet.character.carried_at(part)]


def _roll_and_armor(sheet: Sheet, room: Room, part: Part) -> tuple[Text, Text]:
    location, path = sheet.character.locations[part], f"locations.{part}"
    value = rolls.armor(kit_of(sheet.character, sheet.roster.house_rules))[part]
    armor = [room.small(f"{TERMS['armor'].short}\xa0"), *number(sheet, room, value, f"{path}.armor")]
    return number(sheet, room, location.roll_text, f"{path}.roll"), armor


def _heading(sheet: Sheet, room: Room, part: Part) -> Strip:
    roll, armor = _roll_and_armor(sheet, room, part)
    die = [room.small(f"{tr('d20')} ")] if sheet.blank or not room.compact else []
    space = room.plain("\xa0" * (8 if sheet.blank and not room.compact else 1))
    return spread([*die, *roll, space, room.bold(part.label.replace(" ", "\xa0"))], armor, room.width)


def _wound_rows(sheet: Sheet, room: Room, part: Part) -> Flow:
    """The wound boxes, where the figure cannot hold them."""
    return box_rows(_wounds(sheet, room, part), room.width, room.look.box, part)


def _item_rows(sheet: Sheet, room: Room, part: Part, *, captioned: bool = True) -> Flow:
    """Each carried item with its "destroyed" box."""
    if sheet.blank:
        row = _item_row(room, [], captioned)
        line = Strip(row.height, [*row.parts, rule(0, room.width - room.look.box - MM, row.height, _FAINT)])
        return [line] * (_BLANK_CARD_SLOTS.get(part, 0) if room.compact else SLOTS)
    here = room.small(f" {tr('(here)')}", estimate=True)
    names = ([item_name(room, item), *([here] if _guessed_place(item) else [])] for item in _carried(sheet, part))
    return [_item_row(room, name, captioned) for name in names]


def _free_slots(sheet: Sheet, room: Room, part: Part) -> Flow:
    """A faint line for each slot that holds nothing."""
    height = pitch(room.look.box)
    free = 0 if sheet.blank or room.compact else SLOTS - len(_carried(sheet, part))
    return [Strip(height, [rule(0, room.width, height - 0.5, _FAINT)])] * free


def _effect(sheet: Sheet, room: Room, part: Part) -> Flow:
    """What a full location does. The rules had ill effects for the body and the legs too, but they are lost (G4)."""
    known = sheet.roster.house_rules.when_full(part)
    if sheet.blank and room.compact and not known:
        return []
    lost = tr("no ill effect") if room.compact else tr("no ill effect (rule\xa0lost)")
    words = marked("At {count}: {effect}") if room.compact else marked("Full at {count}: {effect}")
    count = room.small(
        str(_wounds(sheet, room, part)), estimate=is_estimate(sheet.character, f"locations.{part}.wounds")
    )
    words, effect = marked("Full: {effect}") if sheet.blank else words, room.small(known or lost, estimate=not known)
    return kept(paragraph(filled(room.small(words), count=[count], effect=[effect]), room.width))


def _guessed_place(item: Item) -> bool:
    """A lent item's mark already covers where it is carried."""
    return is_estimate(item, "location") and not is_estimate(item, "name")


def _item_row(room: Room, words: Text, captioned: bool) -> Strip:
    """The box is at the far end, where nobody takes it for a wound box."""
    side = room.look.box
    width = room.width - side - 0.6 * MM
    box = Strip(pitch(side), [Box(0, (pitch(side) - side) / 2, side, "destroyed")])
    caption = [room.small(tr("destroyed"))]
    if not captioned or (room.compact and width_of(words) + width_of(caption) + MM > width):
        caption = []
    return beside((0, spread(words, caption, width)), (room.width - side, box), centred=True)
