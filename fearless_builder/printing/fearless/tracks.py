"""What is counted in play: critical wounds, tries to react and shots."""

from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.names import one_line
from fearless_builder.core.words import marked, signed, tr, trn
from fearless_builder.games.fearless.equipment import Ammo, Item
from fearless_builder.games.fearless.glossary import TERMS
from fearless_builder.games.fearless.kit import kit_of
from fearless_builder.games.fearless.rolls import to_react
from fearless_builder.printing.boxes import box_rows, in_a_row, row_width, shot_track
from fearless_builder.printing.fearless.profile import Sheet, item_name
from fearless_builder.printing.room import Room
from fearless_builder.printing.shapes import (
    MM,
    RULE,
    Flow,
    NoRoomError,
    Placed,
    Strip,
    beside,
    frame,
    kept,
    rule,
    stacked,
    under,
)
from fearless_builder.printing.text import Text, filled, paragraph, width_of, wrapped

_MOST_TRIES = 10
_LONGEST_TRACK = 30
_LEAST_LABEL = 36 * MM


def critical(sheet: Sheet, room: Room) -> Flow:
    mercenary, side = sheet.character, room.look.box
    count = (10 if room.compact else 15) if sheet.blank else mercenary.critical_wounds
    guessed = not sheet.blank and is_estimate(mercenary, "critical_wounds")
    if room.compact:
        label = [room.bold(tr("Critical"), estimate=guessed), room.small(f" {tr('(overflow; all = dead)')}")]
        indent = width_of(label) + 1.5 * MM
        if indent + row_width(count, side) <= room.width:
            row = stacked(box_rows(count, room.width - indent, side, "critical"))
            return [beside((0, wrapped(label, indent)), (indent, row), centred=True)]
        return kept([*paragraph(label, room.width), *box_rows(count, room.width, side, "critical")])
    side *= 1.25 if row_width(count, side * 1.25) <= room.width else 1
    deadly = marked("Dead when all are marked.") if sheet.blank else marked("Dead at {count}.")
    overflow = tr("Wounds beyond a full location go here, as does the whole PV of a critical hit.")
    words = [*filled(room.bold(deadly), count=[room.bold(str(count), estimate=guessed)]), room.small(f" {overflow}")]
    return kept([*box_rows(count, room.width, side, "critical"), Strip(0.6 * MM), *paragraph(words, room.width)])


def reactions(sheet: Sheet, room: Room) -> Flow:
    """The Current Reaction Modifier ladder (R36): one rung for each try in a round."""
    kit = kit_of(sheet.character, sheet.roster.house_rules)
    guessed = not sheet.blank and is_estimate(sheet.character, "stats.basic_reaction")
    crm = TERMS["crm"].short

    def rung(earlier: int) -> list[Text]:
        needs, in_melee = (
            "\xa0" if sheet.blank else str(to_react(kit, earlier, engaged).number) for engaged in (False, True)
        )
        return [
            [room.small(signed(-earlier))],
            room.number(needs, estimate=guessed),
            [room.plain(in_melee, estimate=guessed)],
        ]

    labels: list[Text] = [[room.small(crm)], [room.bold(tr("Reacts\xa0on"))], [room.plain(tr("in\xa0melee"))]]
    if room.compact:
        bonus = to_react(kit, 0, True).total - to_react(kit, 0, False).total
        labels = [[room.small(tr("{crm} (melee\xa0{bonus})", crm=crm, bonus=signed(bonus)))], labels[1]]
    rungs = [rung(earlier)[: len(labels)] for earlier in range(_MOST_TRIES)]
    indent = max(map(width_of, labels)) + 1.5 * MM
    least = max(width_of(room.number("000" if to_react(kit, 0, True).number > 99 else "00")) + 2.5 * MM, 6 * MM)
    tries = min(_MOST_TRIES, int((room.width - indent) // least))
    if tries < 3:
        raise NoRoomError
    step = (room.width - indent) / tries
    rows = stacked(
        beside(
            (0, wrapped(label, indent)),
            *((indent + at * step, wrapped(rungs[at][line], step - 0.7 * MM, "centre")) for at in range(tries)),
            centred=True,
        )
        for line, label in enumerate(labels)
    )
    height = rows.height + 0.5 * MM
    cell = Strip(height, [frame(step - 0.7 * MM, height, stroke=RULE)])
    return [Strip(height, [*(Placed(indent + at * step, 0, cell) for at in range(tries)), Placed(0, 0.3 * MM, rows)])]


def ammo(sheet: Sheet, room: Room) -> Flow:
    side = room.look.box
    per_row = min(in_a_row(room.width, side), _LONGEST_TRACK)
    indent = room.width - row_width(per_row, side)
    if sheet.blank:
        row = shot_track(per_row, per_row, side)[0]
        line = Strip(row.height + MM, [rule(0, max(indent - 2 * MM, 0), row.height), Placed(indent, 0, row)])
        return [*paragraph([room.bold(tr("Ammunition"))], room.width), line, line] if room.compact else [line] * 3
    flow: Flow = []
    for item in sheet.character.equipment:
        for load in item.ammo:
            name = [item_name(room, item, bold=True), room.small(f" {item.location.phrase}")]
            shots = amount(room, item, load)
            rows = shot_track(load.shots, per_row, side)
            if flow and not room.compact:
                flow.append(Strip(MM))
            if indent >= _LEAST_LABEL and max(width_of(name), width_of(shots)) < indent - MM and len(rows) <= 4:
                label = wrapped([*name, room.small("\n"), *shots], indent)
                flow.append(beside((0, label), (indent, stacked(rows)), centred=True))
            else:
                label = wrapped([*name, room.small(" · "), *shots], room.width)
                flow += under([label], kept(rows) if len(rows) <= 10 else rows)
    return flow


def amount(room: Room, item: Item, load: Ammo) -> Text:
    kind = one_line(load.name)
    return [
        room.small(trn("{n} shot", "{n} shots", load.shots), estimate=is_estimate(item, "ammo")),
        room.small(kind and f", {kind}"),
    ]
