"""Standings on paper: in a pack, alone, and as a season's page with its chart."""

from cmath import rect, tau
from collections.abc import Iterator, Sequence

from fearless_builder.core.night.evening import AnyEvening
from fearless_builder.core.night.standings import Standing, Standings, standings_of
from fearless_builder.core.words import figure, tr, trn
from fearless_builder.printing.grids import Heading, figures, table
from fearless_builder.printing.room import Room
from fearless_builder.printing.shapes import (
    BLACK,
    MM,
    RULE,
    Flow,
    Outline,
    Placed,
    Point,
    Shape,
    Strip,
    height_of,
    kept,
    rule,
)
from fearless_builder.printing.shared_blocks import heading, title
from fearless_builder.printing.text import Align, width_of, wrapped

_WHITE, _FAINT = 1.0, 0.8
_MARKS = [(corners, fill) for fill in (BLACK, _WHITE) for corners in (16, 4, 3)]
"""They tell the leaders' lines apart in black and white."""
_LOWEST_CHART, _TALLEST_CHART = 40 * MM, 95 * MM
_NAMES_WIDTH = 40 * MM


def standings_so_far(evening: AnyEvening, room: Room) -> Flow:
    if len(evening.rounds) < 2:
        return []
    ranked = standings_of(evening)
    return [*_table(ranked, room, room.look.text, 0), Strip(0.8 * MM), *room.note(ranked.explained)]


def standings_page(ranked: Standings, room: Room, below: Flow) -> Flow:
    """The rows and the chart shrink to keep it all on one page."""
    head = title(room, ranked.title, room.number(tr("Standings")), [room.plain(ranked.explained)])
    gap = Strip(2 * room.look.gap)
    weeks = _weeks_played(ranked)
    caption = [gap, heading(tr("Points by week"), room)] if weeks > 1 else []
    below = [gap, *below] if below else []
    for size, row_height in ((room.look.number, 7 * MM), (room.look.number, 0), (room.look.text, 0)):
        rows = _table(ranked, room, size, row_height)
        spare = room.height - height_of([*head, gap, *rows, *caption, *below]) - 4 * MM
        if spare >= (1.5 * _LOWEST_CHART if caption else 0):
            break
    height = min(max(spare, _LOWEST_CHART), _TALLEST_CHART)
    chart = kept([*caption, _Chart(ranked.players, weeks, room, height).strip()]) if caption else []
    return [*head, gap, *rows, *chart, *below]


def _table(ranked: Standings, room: Room, size: float, row_height: float) -> Flow:
    counts = figures(tr("Played"), tr("Won"), tr("Byes"), tr("Drawn"), tr("Lost"), tr("Points"), tr("Opponents"))
    rows = [
        [
            [room.plain(str(it.place))],
            room.number(it.name, size=size),
            *([room.plain(str(count))] for count in (it.played, it.won - it.byes, it.byes, it.drawn, it.lost)),
            room.number(it.points, size=size),
            [room.plain(figure(it.opponents, ".2f"))],
        ]
        for it in ranked.players
    ]
    return table(room, [*figures("#"), Heading(tr("Player"), stretch=1), *counts], rows, row_height=row_height)


def _weeks_played(ranked: Standings) -> int:
    """Up to the last in which anybody scored."""
    totals = [0, *map(sum, zip(*(each.by_week for each in ranked.players), strict=True))]
    return totals.index(totals[-1])


class _Chart:
    """The leaders' lines are black and named, and the others' grey."""

    def __init__(self, players: Sequence[Standing], weeks: int, room: Room, height: float) -> None:
        self._leaders, self._others = players[: len(_MARKS)], players[len(_MARKS) :]
        self._weeks, self._room, self._height = weeks, room, height
        self._line = wrapped([room.small("0")], room.width).height
        self._left, self._right = 8 * MM, room.width - min(_NAMES_WIDTH, room.width / 3)
        self._top, self._bottom = 3 * MM, height - self._line - 2 * MM
        best = max(each.points for each in players)
        self._step = next(
            step * scale for scale in (1, 100, 10**4) for step in (1, 2, 5, 10, 20, 50) if best <= 7 * step * scale
        )
        self._most = -(-best // self._step) * self._step

    def strip(self) -> Strip:
        grey = (Outline(self._points(each), stroke=RULE, weight=0.3) for each in self._others)
        return Strip(self._height, [*self._axes(), *grey, *self._leading_lines(), *self._names()])

    def _at(self, week: float, points: float) -> Point:
        x = self._left + (self._right - self._left) * week / self._weeks
        return x, self._bottom - (self._bottom - self._top) * points / self._most

    def _points(self, player: Standing) -> list[Point]:
        return [self._at(week, points) for week, points in enumerate((0, *player.by_week[: self._weeks]))]

    def _label(self, words: str, x: float, middle: float, width: float, align: Align) -> Placed:
        return Placed(x, middle - self._line / 2, wrapped([self._room.small(words)], width, align))

    def _axes(self) -> Iterator[Shape | Placed]:
        for points in range(0, self._most + 1, self._step):
            y = self._at(0, points)[1]
            yield rule(self._left, self._right, y, _FAINT if points else BLACK)
            yield self._label(str(points), 0, y, self._left - MM, "right")
        for week in range(self._weeks, 0, -(1 + self._weeks // 31)):
            x = self._at(week, 0)[0]
            yield Outline(((x, self._bottom), (x, self._bottom + MM)))
            yield self._label(str(week), x - 4 * MM, self._height - self._line / 2, 8 * MM, "centre")

    def _leading_lines(self) -> Iterator[Shape]:
        """Marks that share a spot stand side by side."""
        lines = [self._points(each) for each in self._leaders]
        yield from (Outline(line, weight=0.8) for line in lines)
        for week in range(self._weeks, 0, -(1 + self._weeks // 12)):
            spots = [line[week] for line in lines]
            for at, (x, y) in enumerate(spots):
                yield _mark(at, x + 2.2 * MM * (spots[:at].count((x, y)) - (spots.count((x, y)) - 1) / 2), y)

    def _names(self) -> Iterator[Shape | Placed]:
        """Beside the ends of their lines, as far as they leave each other room."""
        room, x, y = self._room, self._right + 7 * MM, -self._line
        order = sorted(range(len(self._leaders)), key=lambda at: -self._leaders[at].points)
        count = len(order) + bool(self._others)
        for row, at in enumerate(order):
            player = self._leaders[at]
            y = min(max(self._points(player)[-1][1], y + self._line), self._bottom - (count - 1 - row) * self._line)
            name = player.name
            while len(name) > 1 and width_of([room.small(name)]) > room.width - x - 3 * MM:
                name = f"{name[:-2]}…"
            yield _mark(at, x, y)
            yield self._label(name, x + 2 * MM, y, room.width - x - 2 * MM, "left")
        if self._others:
            others = trn("Grey: {n} other", "Grey: {n} others", len(self._others))
            yield self._label(others, x - MM, self._bottom, room.width - x, "left")


def _mark(number: int, x: float, y: float) -> Outline:
    corners, fill = _MARKS[number]
    spots = (rect(MM * (0.85 if corners > 4 else 1.1), tau * (at / corners - 0.25)) for at in range(corners))
    return Outline([(x + spot.real, y + spot.imag) for spot in spots], closed=True, fill=fill)
