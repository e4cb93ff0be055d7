"""The team at a glance."""

from dataclasses import replace

from fearless_builder.games.fearless.changes import changes
from fearless_builder.games.fearless.glossary import TERMS
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.printing.fearless.values import Sheet, item_name, stat
from fearless_builder.printing.grids import Heading, table
from fearless_builder.printing.room import Room, Subject, TeamSubject
from fearless_builder.printing.shapes import MM, Flow, if_room
from fearless_builder.printing.shared_blocks import entries
from fearless_builder.printing.text import Text

Summary = TeamSubject[Mercenary, HouseRules]

_COMPACT = ("rcs", "mcs", "basic_reaction", "actions", "mr")
_FULL = ("rcs", "mcs", "basic_reaction", "actions", "reactions", "mr", "average_armor", "critical_wounds", "size")
_EXPLAINED = ("rcs", "mcs", "quickness", "strength", "special", "basic_reaction", "crm", "mr", "mpv", "pv", "armor")


def overview(summary: Summary, room: Room) -> Flow:
    keys = _COMPACT if room.compact else _FULL
    rows = []
    for index, mercenary in enumerate(summary.roster.characters):
        sheet: Sheet = Subject(summary.game, summary.roster, summary.review, mercenary, index)
        rows.append([_who(room, mercenary), *(stat(sheet, room, key) for key in keys)])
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
    terms = (TERMS[each] for each in (*_EXPLAINED, "average_armor"))
    rows = [[[room.bold(term.short)], [room.plain(term.explained)]] for term in terms]
    return if_room(table(replace(room, compact=True), [Heading(""), Heading("", stretch=1)], rows))


def _who(room: Room, mercenary: Mercenary) -> Text:
    words = [room.bold(mercenary.title)]
    if not room.compact:
        for at, item in enumerate(mercenary.weapons):
            words.append(room.small(", " if at else "\n"))
            words += (room.small(span.text) for span in item_name(room, item))
    return words
