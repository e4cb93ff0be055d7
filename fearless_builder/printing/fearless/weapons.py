"""The weapon table, with the roll that each attack needs."""

from fearless_builder.core.estimates import MARK, is_estimate
from fearless_builder.core.words import one_line, signed
from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.equipment import Item, ItemKind
from fearless_builder.games.fearless.glossary import TERMS
from fearless_builder.printing.fearless.values import Sheet, item_name, number, stat
from fearless_builder.printing.grids import Heading, table
from fearless_builder.printing.room import Room
from fearless_builder.printing.shapes import MM, Flow, Strip, kept
from fearless_builder.printing.text import Span, Text, paragraph

_REMINDER = (
    f"Hit on the number or less, after adding the target's size. Shots: partial cover {signed(rolls.PARTIAL_COVER)}, "
    f"in or into melee {signed(rolls.SHOOTING_IN_MELEE)}, aimed {signed(rolls.AIMED)}; 1 is critical, 20 jams. "
    "Melee: 20 botches."
)


def weapons(sheet: Sheet, room: Room) -> Flow:
    least, wide = (8 * MM, 17 * MM) if room.compact else (16 * MM, 32 * MM)
    headings = [
        Heading("Weapon", stretch=1),
        Heading(TERMS["pv"].short, "right", least=least),
        Heading("Melee" if room.compact else "Melee hits on", "right", least=least),
        Heading("Short" if room.compact else "Short range hits on", "right", least=wide),
        Heading("Long" if room.compact else "Long range hits on", "right", least=wide),
    ]
    unarmed: list[Text] = [[room.bold("Unarmed")], stat(sheet, room, "mpv"), stat(sheet, room, "mcs"), [], []]
    if sheet.blank:
        empty: list[list[Text]] = [[[]] * len(headings)] * (2 if room.compact else 3)
        flow = table(room, headings, [*empty, unarmed], row_height=(4.5 if room.compact else 5.2) * MM)
    else:
        flow = table(room, headings, [*(_row(sheet, room, item) for item in sheet.character.weapons), unarmed])
    if room.compact:
        return flow
    return [*flow[:-1], *kept([flow[-1], Strip(MM), *paragraph([room.small(_REMINDER)], room.width)])]


def _row(sheet: Sheet, room: Room, item: Item) -> list[Text]:
    name = [*item_name(room, item, bold=True), *_traits(room, item)]
    pv = room.number(item.pv_text, estimate=is_estimate(item, "pv") or (item.hits > 1 and is_estimate(item, "burst")))
    if item.kind is ItemKind.MELEE:
        return [name, pv, stat(sheet, room, "mcs"), [], []]
    if item.kind is ItemKind.TEMPLATE:
        return [name, pv, [], [], []]

    def band(first: int, last: int, modifier: int, *fields: str) -> Text:
        mark = room.mark(any(is_estimate(item, field) for field in fields))
        reach = room.plain(f"{first}–{last}\xa0cm" + "\xa0" * (1 if room.compact else 3))
        needs = str(sheet.character.stats.rcs + modifier).replace("-", "−")
        return [*mark, reach, *number(sheet, room, needs, "stats.rcs")]

    short = band(0, min(item.short, item.long), 0, "short")
    long = band(item.short + 1, item.long, rolls.LONG_RANGE, "short", "long") if item.long > item.short else []
    return [name, pv, [], short, long]


def _traits(room: Room, item: Item) -> list[Span]:
    traits: list[tuple[str, str]] = [] if room.compact else [("location", item.location.label)]
    if item.energy:
        traits.append(("energy", "energy"))
    if item.hits > 1 and not room.compact:
        traits.append(("burst", f"burst: {item.hits} locations"))
    if item.kind is ItemKind.TEMPLATE:
        traits.append(("template", ": ".join(filter(None, ("template", one_line(item.template))))))
    words = ", ".join(f"{MARK if is_estimate(item, field) else ''}{trait}" for field, trait in traits)
    return [room.small(f" {words}")]
