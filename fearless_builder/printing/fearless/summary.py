"""The team at a glance."""

from collections.abc import Sequence
from dataclasses import replace

from fearless_builder.games.fearless.changes import changes, is_lent
from fearless_builder.games.fearless.glossary import STATS, TERMS
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.printing.fearless.values import Sheet, stat
from fearless_builder.printing.grids import Heading, table
from fearless_builder.printing.room import Room, Subject, TeamSubject
from fearless_builder.printing.shapes import MM, Flow, if_room
from fearless_builder.printing.shared_blocks import entries
from fearless_builder.printing.text import Text, joined

Summary = TeamSubject[Mercenary, HouseRules]

_COMPACT = ("rcs", "mcs", "basic_reaction", "actions", "mr")
_FULL = ("rcs", "mcs", "basic_reaction", "actions", "reactions", "mr", "average_armor", "critical_wounds", "size")
EXPLAINED = tuple(TERMS[key] for key in (*STATS, "crm", "mr", "mpv", "pv", "armor", "average_armor"))


def overview(summary: Summary, room: Room) -> Flow:
    names = [_who(room, mercenary) for mercenary in summary.roster.characters]
    return main_numbers(summary, room, names, _COMPACT if room.compact else _FULL)


def main_numbers(summary: Summary, room: Room, names: Sequence[Text], keys: Sequence[str]) -> Flow:
    rows = []
    for index, (name, mercenary) in enumerate(zip(names, summary.roster.characters, strict=True)):
        sheet: Sheet = Subject(summary.game, summary.roster, summary.review, mercenary, index)
        rows.append([name, *(stat(sheet, room, key) for key in keys)])
    headings = [Heading("Mercenary", stretch=1), *(Heading(TERMS[key].short, "right", least=8 * MM) for key in keys)]
    return table(room, headings, rows) if rows else []


def modified(summary: Summary, room: Room) -> Flow:
    return entries(
        room,
        (
            [room.bold(f"{mercenary.title}: "), room.plain("; ".join(change.text for change in found))]
            for mercenary in summary.roster.characters
            if (found := changes(mercenary))
        ),
    )


def key(summary: Summary, room: Room) -> Flow:
    """What the abbreviations mean. It is left out sooner than take a page of its own."""
    rows = [[[room.bold(term.short)], [room.plain(term.explained)]] for term in EXPLAINED]
    return if_room(table(replace(room, compact=True), [Heading(""), Heading("", stretch=1)], rows))


def _who(room: Room, mercenary: Mercenary) -> Text:
    words = [room.bold(mercenary.title)]
    if not room.compact:
        weapons = [room.small(item.title, estimate=is_lent(item)) for item in mercenary.weapons]
        words += room.small("\n" if weapons else ""), *joined(weapons, ", ")
    return words
