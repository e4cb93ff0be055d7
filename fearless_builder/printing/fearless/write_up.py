"""The words on a mercenary's sheet: special rules, differences from the card, and notes."""

from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.words import one_line
from fearless_builder.games.fearless.changes import changes, is_lent
from fearless_builder.printing.drawing import Flow
from fearless_builder.printing.fearless.values import Sheet, item_name
from fearless_builder.printing.room import Room
from fearless_builder.printing.shared_blocks import entries, pencil_lines


def abilities(sheet: Sheet, room: Room) -> Flow:
    if sheet.blank:
        return [] if room.compact else pencil_lines(room, 2)
    mark = room.mark(is_estimate(sheet.character, "abilities"))
    working, texts = sheet.character.working_abilities(), []
    for ability in sheet.character.abilities:
        rule = ability.rule if ability in working else f"Does not work, since {one_line(ability.item)} is not carried."
        texts.append([*mark, room.bold(ability.title + (":" if rule else "")), room.plain(f" {rule}")])
    return entries(room, texts)


def differences(sheet: Sheet, room: Room) -> Flow:
    if not (found := changes(sheet.character)):
        return []
    label = [room.bold("Changed: ")] if room.compact else []
    return entries(room, [[*label, room.plain("; ".join(change.text for change in found))]])


def notes(sheet: Sheet, room: Room) -> Flow:
    mercenary = sheet.character
    on_items = (
        [room.bold(f"{item.title}:"), room.plain(f" {item.notes.strip()}")]
        for item in mercenary.equipment
        if item.notes.strip()
    )
    lent = (
        [*item_name(room, item, bold=True), room.plain(": lent by this app, since the card's equipment is lost.")]
        for item in mercenary.equipment
        if is_lent(item) and not room.compact
    )
    return entries(room, [*lent, *on_items, [room.plain(mercenary.notes.strip())]]) + pencil_lines(room, room.lines)
