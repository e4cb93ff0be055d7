"""The foes as stat blocks with boxes, for the page that a game master runs a fight from."""

from dataclasses import replace
from functools import partial

from fearless_builder.core.estimates import is_estimate
from fearless_builder.games.fleaux.character import FleauxCharacter
from fearless_builder.printing.boxes import box_rows
from fearless_builder.printing.fleaux.combat import foe_attacks
from fearless_builder.printing.fleaux.summary import Summary
from fearless_builder.printing.room import Room
from fearless_builder.printing.shapes import MM, Flow, Strip
from fearless_builder.printing.shared_blocks import entries
from fearless_builder.printing.stat_blocks import Band, bands, head, in_frames, marked


def stat_blocks(summary: Summary, room: Room) -> Flow:
    foes = (each for each in summary.roster.characters if each.is_foe)
    return in_frames(replace(room, compact=True), bands(foes, lambda foe: replace(foe, hit_points_lost=0)), _stat_block)


def _stat_block(band: Band[FleauxCharacter], room: Room) -> Flow:
    foe = band.first
    guessed = is_estimate(foe, "level")
    level, hit_points = room.number(foe.level, estimate=guessed), room.number(foe.hit_points, estimate=guessed)
    texts = {"Talents": foe.talents, "Spells": foe.spells, "Notes": foe.notes}
    return [
        *head(room, band.name, [room.plain("Level "), *level, room.plain(" · HP "), *hit_points]),
        *foe_attacks(foe, room),
        Strip(0.5 * MM),
        *entries(
            room, ([room.bold(f"{key}: "), room.plain(text.strip())] for key, text in texts.items() if text.strip())
        ),
        *(strip for label, each in band.members.items() for strip in marked(room, label, partial(_boxes, each))),
    ]


def _boxes(foe: FleauxCharacter, room: Room) -> Flow:
    return box_rows(foe.hit_points, room.width, room.look.box, "hit_point", foe.hit_points_lost)
