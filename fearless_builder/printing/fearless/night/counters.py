"""Counters to cut out."""

from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.printing import shared_blocks
from fearless_builder.printing.room import Room
from fearless_builder.printing.shapes import MM, RULE, Flow, NoRoomError, Outline, Placed, Strip, stacked
from fearless_builder.printing.text import width_of, wrapped

_SIDE = 20 * MM
_LETTER = 26
_LEAST_ROWS = 2


def title(evening: Evening, room: Room) -> Flow:
    words = 'Cut along the grey lines. An "H" goes beside a mercenary who lies down or falls, until they stand up.'
    return shared_blocks.title(room, "Counters", [], [room.plain(words)])


def lying_down(evening: Evening, room: Room) -> Flow:
    """One "H" (R24) for every mercenary of the evening, and spares to fill the rows."""
    caption = [room.small("lying down")]
    side = max(_SIDE, width_of(caption) + 7 * MM)
    across = int(room.width // side)
    if not across:
        raise NoRoomError
    face = stacked(wrapped(text, side, "centre") for text in (room.number("H", size=_LETTER), caption))
    counter = Strip(
        side,
        [
            Outline(_square(0, side), True, stroke=RULE, weight=0.3),
            Outline(_square(1.5 * MM, side - 1.5 * MM), True, 2.5 * MM, weight=1),
            Placed(0, (side - face.height) / 2 - 0.4 * MM, face),
        ],
    )
    mercenaries = sum(len(entrant.roster.characters) for entrant in evening.entrants)
    row = Strip(side, [Placed(at * side, 0, counter) for at in range(across)])
    return [row] * max(-(-mercenaries // across), _LEAST_ROWS)


def _square(near: float, far: float) -> list[tuple[float, float]]:
    return [(near, near), (far, near), (far, far), (near, far)]
