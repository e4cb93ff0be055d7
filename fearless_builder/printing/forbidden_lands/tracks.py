"""What is crossed off in play: Willpower, conditions, resource dice and coins. A blank sheet has nothing crossed."""

from fearless_builder.core.estimates import is_estimate
from fearless_builder.games.forbidden_lands.adventurer import (
    COINS,
    CONDITIONS,
    MOST_WILLPOWER,
    RESOURCE_DICE,
    RESOURCES,
    Adventurer,
    HouseRules,
)
from fearless_builder.printing.boxes import box_rows, row_width
from fearless_builder.printing.grids import Tile, tiles
from fearless_builder.printing.room import Room, Subject
from fearless_builder.printing.shapes import (
    MM,
    RULE,
    Flow,
    NoRoomError,
    Strip,
    beside,
    kept,
    side_by_side,
    stacked,
)
from fearless_builder.printing.text import Span, Text, width_of, wrapped

Sheet = Subject[Adventurer, HouseRules]


def number(sheet: Sheet, room: Room, value: object, path: str, size: float | None = None) -> list[Span]:
    """`value` follows from the field at `path`."""
    if sheet.blank:
        return room.number("\xa0" * 3, size=size)
    return room.number(value, estimate=is_estimate(sheet.character, path), size=size)


def ticked(room: Room, label: Text, counts: str, *, crossed: bool) -> tuple[float, Strip]:
    """A box before its label, with the width that they take."""
    indent, width = room.look.box + 0.8 * MM, width_of(label) + 1
    box = stacked(box_rows(1, room.width, room.look.box, counts, int(crossed)))
    return indent + width, beside((0, box), (indent, wrapped(label, width)), centred=True)


def worded(label: Text) -> tuple[float, Strip]:
    return width_of(label) + 1, wrapped(label, width_of(label) + 1)


def in_lines(room: Room, pieces: list[tuple[float, Strip]], gap: float) -> Flow:
    if any(width > room.width for width, _ in pieces):
        raise NoRoomError
    return side_by_side(pieces, room.width, gap)


def condition(sheet: Sheet, room: Room) -> Flow:
    adventurer = sheet.character
    if adventurer.monster:
        return []
    width = min(row_width(MOST_WILLPOWER, room.look.box), room.width)
    pieces = [
        worded([room.bold("Willpower")]),
        (width, stacked(box_rows(MOST_WILLPOWER, room.width, room.look.box, "willpower", adventurer.willpower))),
    ]
    states = [
        ticked(room, [room.plain(each.capitalize())], "condition", crossed=getattr(adventurer.conditions, each))
        for each in CONDITIONS
    ]
    if room.compact:
        return [*in_lines(room, pieces, 2 * MM), *in_lines(room, states, 2 * MM)]
    return in_lines(room, [*pieces, worded([room.bold("\xa0" * 6 + "Conditions")]), *states], 3 * MM)


def resources(sheet: Sheet, room: Room) -> Flow:
    """Each resource's ladder of dice, with a cross at the present one."""
    if sheet.character.monster:
        return []
    held = {each: 0 if sheet.blank else getattr(sheet.character.resources, each) for each in RESOURCES}
    if room.compact:
        figures = {each: f"d{sides}" if sides else "–" for each, sides in held.items()}
        row = [
            Tile([room.plain(each.capitalize())], number(sheet, room, die, f"resources.{each}"))
            for each, die in figures.items()
        ]
        return tiles(room, row, stroke=RULE)
    indent = room.look.text * 4.6
    flow: Flow = []
    for each, present in held.items():
        ladder = [ticked(room, [room.small(f"d{sides}")], each, crossed=sides == present) for sides in RESOURCE_DICE]
        dice = stacked(in_lines(room.narrowed(room.width - indent), ladder, 1.6 * MM))
        flow += beside((0, worded([room.bold(each.capitalize())])[1]), (indent, dice), centred=True), Strip(0.5 * MM)
    return kept(flow[:-1])


def purse(sheet: Sheet, room: Room) -> Flow:
    adventurer = sheet.character
    if adventurer.monster:
        return []

    def tile(path: str, value: int) -> Tile:
        label = path.rpartition(".")[2].capitalize()
        # A zero is left out, so that there is room for the pencil.
        return Tile([room.small(label)], number(sheet, room, value or "\xa0\xa0", path))

    coins = [tile(f"coins.{each}", getattr(adventurer.coins, each)) for each in COINS]
    standing = [tile("experience", adventurer.experience), tile("reputation", adventurer.reputation)]
    return kept([*tiles(room, coins, stroke=RULE), *tiles(room, standing, stroke=RULE)])
