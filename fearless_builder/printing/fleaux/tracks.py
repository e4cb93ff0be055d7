"""What wears down in play, and the rests that bring it back. What is lost prints as crossed boxes."""

from fearless_builder.games.fleaux.rolls import DICE
from fearless_builder.printing.boxes import box_rows
from fearless_builder.printing.fleaux.profile import Sheet, number
from fearless_builder.printing.room import Room
from fearless_builder.printing.shapes import MM, Box, Flow, Strip, beside, kept, side_by_side
from fearless_builder.printing.text import Text, paragraph, width_of, wrapped

_BLANK_BOXES = 26
"""Strength 18 at level 9."""
_BLANK_WILLPOWER = 8


def hit_points(sheet: Sheet, room: Room) -> Flow:
    character = sheet.character
    count, lost = (_BLANK_BOXES, 0) if sheet.blank else (character.hit_points, character.hit_points_lost)
    total = number(sheet, room, count, "level", "attributes.strength")
    label = [*total, room.bold(" HP")]
    indent = width_of(label) + 2.5 * MM
    rows = box_rows(count, room.width - indent, room.look.box, "hit_point", lost)
    first = beside((0, wrapped(label, indent)), (indent, rows[0]), centred=True)
    return kept([first, *(beside((indent, row)) for row in rows[1:])])


def willpower(sheet: Sheet, room: Room) -> Flow:
    """A box for each size of the die, to tick as it shrinks."""
    character, side = sheet.character, room.look.box
    if character.is_foe:
        return []
    full, now = (_BLANK_WILLPOWER,) * 2 if sheet.blank else (character.full_willpower, character.willpower_left)
    rungs = [_rung([room.bold("Willpower")])] if room.compact else []
    for die in reversed(DICE[: DICE.index(full) + 1]):
        size, label = _rung(room.number(f"d{die}"))
        box = Strip(side, [Box(0, 0, side, "willpower", crossed=die > now)])
        rungs.append((side + MM + size, beside((0, box), (side + MM, label), centred=True)))
    rungs.append(_rung([room.plain("then Panic")]))
    ladder = side_by_side(rungs, room.width, 2.5 * MM)
    rule = "Risk it to repeat an action, add an effect, or on a natural 20: a 1 or 2 shrinks the die."
    return kept(ladder if room.compact else [*ladder, Strip(0.6 * MM), *paragraph([room.small(rule)], room.width)])


def rests(sheet: Sheet, room: Room) -> Flow:
    character = sheet.character
    if character.is_foe:
        return []
    short = "half Strength in HP, rounded down" if sheet.blank else f"+{character.short_rest} HP"
    long = "all HP and Willpower"
    if not sheet.blank:
        long = f"all {character.hit_points} HP, Willpower d{character.full_willpower}"
    if room.compact:
        words = [room.bold("Short rest "), room.plain(f"{short} · "), room.bold("Long rest "), room.plain(long)]
        return paragraph(words, room.width)
    lines = (
        ("Short rest ", short, " 1 hour, once a day"),
        ("Long rest ", long, " 6 hours, somewhere safe and civilised; elsewhere it is a short rest"),
    )
    texts = ([room.bold(label), room.plain(gain), room.small(f" ·{when}")] for label, gain, when in lines)
    return kept([wrapped(text, room.width) for text in texts])


def _rung(text: Text) -> tuple[float, Strip]:
    width = width_of(text)
    return width, wrapped(text, width)
