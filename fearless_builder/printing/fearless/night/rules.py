"""The rules reference, set in columns on one page."""

from dataclasses import replace

from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.reference import Topic, reference
from fearless_builder.printing import shared_blocks
from fearless_builder.printing.layout import heading
from fearless_builder.printing.room import Room
from fearless_builder.printing.shapes import MM, Flow, Strip, beside, height_of, stacked, under
from fearless_builder.printing.shared_blocks import entries
from fearless_builder.printing.text import Text

_GUTTER = 6 * MM
_LEAST_COLUMN = 70 * MM
_LONGEST_LEAD = 20
_STEP = 0.5


def title(evening: Evening, room: Room) -> Flow:
    return shared_blocks.title(room, "Fearless in brief", [], [])


def rules(evening: Evening, room: Room) -> Flow:
    """In the largest type that keeps to the page below a title. Where even small type does not, it runs on."""
    topics, look = reference(evening.house_rules), room.look
    free = room.height - height_of(title(evening, room)) - look.gap - MM
    count = max(int((room.width + _GUTTER) // (_LEAST_COLUMN + _GUTTER)), 1)
    width = (room.width + _GUTTER) / count - _GUTTER
    largest = max(look.text, look.heading - _STEP)
    for step in range(int(max(largest - look.small, 0) / _STEP) + 1):
        inner = replace(room, width=width, look=replace(look, text=largest - step * _STEP))
        if columns := _columns([stacked(_topic(topic, inner)) for topic in topics], count, free):
            return [beside(*((at * (width + _GUTTER), column) for at, column in enumerate(columns)))]
    return [strip for topic in topics for strip in _topic(topic, room)]


def _topic(topic: Topic, room: Room) -> Flow:
    lines = entries(room, (_line(each, room) for each in topic.lines))
    return [*under([heading(topic.heading, room)], lines), Strip(room.look.gap)]


def _line(words: str, room: Room) -> Text:
    lead, colon, rest = words.partition(": ")
    return [room.bold(lead + colon), room.plain(rest)] if colon and len(lead) <= _LONGEST_LEAD else [room.plain(words)]


def _columns(topics: Flow, count: int, most: float) -> list[Strip] | None:
    """Whole topics in columns as even as they allow, or None where those would be taller than `most`."""
    height = max(height_of(topics) / count, *(topic.height for topic in topics))
    while height <= most:
        columns: list[Flow] = [[]]
        for topic in topics:
            if height_of(columns[-1]) + topic.height > height:
                columns.append([])
            columns[-1].append(topic)
        if len(columns) <= count:
            return list(map(stacked, columns))
        height += MM
    return None
