"""The matchup chart: a team's weapons down the side, and their targets across the top. The odds supply every number."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from fearless_builder.core.estimates import MARK, is_estimate
from fearless_builder.core.odds import Situation
from fearless_builder.core.words import listed, signed
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.equipment import Item, ItemKind
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.games.fearless.odds.attacks import harm_at, is_immune, roll_to_hit, unarmed
from fearless_builder.printing.fearless.values import item_name
from fearless_builder.printing.room import Matchup, Room
from fearless_builder.printing.shapes import (
    BLACK,
    MM,
    RULE,
    TINT,
    Flow,
    NoRoomError,
    Outline,
    Placed,
    Strip,
    beside,
    height_of,
    kept,
    rule,
    stacked,
    under,
)
from fearless_builder.printing.text import Span, Text, width_of, wrapped

ROLLS = ("Short", "Long", "Short", "Long", "Melee")
"""The columns: two in the open, two in cover, and one in contact."""

_BOTH = {"arms": (Part.RIGHT_ARM, Part.LEFT_ARM), "legs": (Part.RIGHT_LEG, Part.LEFT_LEG)}
_LEAST_SIDE = 34 * MM
_WIDEST_TARGET = 64 * MM
_PADDING = 0.8 * MM
_TALLEST_WHOLE = 0.6
"""As a share of the page. A further chart up to this tall starts a new page sooner than break."""


class Cell(NamedTuple):
    rolls: tuple[Text, ...]
    """One for each of ROLLS, or none where rolling is of no use."""
    outcome: Text


_Line = tuple[Text, list[Cell]]
"""A weapon's description, and its cell for each target."""


def cell(room: Room, attacker: Mercenary, weapon: Item, target: Mercenary, rules: HouseRules) -> Cell:
    if is_immune(target, weapon):
        guessed = is_estimate(weapon, "energy") or is_estimate(target, "abilities")
        return Cell((), [*room.mark(guessed), room.bold("Immune"), room.plain(" to this energy weapon")])
    if weapon.kind is ItemKind.TEMPLATE:
        return Cell((), [room.small("The trial rules give no roll for a template weapon")])
    skill = "stats.rcs" if weapon.kind is ItemKind.RANGED else "stats.mcs"
    guessed = is_estimate(attacker, skill) or is_estimate(target, "size")

    def roll(situation: Situation | None) -> Text:
        needs = roll_to_hit(attacker, weapon, target, situation) if situation else None
        if needs is None or isinstance(needs, str):
            return []
        return room.number(str(needs.total).replace("-", "−"), estimate=guessed)

    return Cell(tuple(map(roll, _situations(weapon))), _wounds(room, weapon, target, rules))


def immunities(room: Room, target: Mercenary) -> Text:
    ray = Item(kind=ItemKind.RANGED, location=Part.BODY, energy=True)
    if not is_immune(target, ray):
        return []
    return [*room.mark(is_estimate(target, "abilities")), room.bold("Immune to energy weapons")]


def _situations(weapon: Item) -> list[Situation | None]:
    """None stands for a range band that the weapon lacks."""
    short = min(weapon.short, weapon.long)
    bands = (short, weapon.long if weapon.long > short else 0)
    shots = (Situation(distance=end, cover=cover) if end else None for cover in (False, True) for end in bands)
    return [*shots, Situation(distance=0)]


def _wounds(room: Room, weapon: Item, target: Mercenary, rules: HouseRules) -> Text:
    wounds = {part: harm_at(weapon, target, part, rules).wounds for part in Part}
    guessed = (
        is_estimate(weapon, "pv")
        or (weapon.hits > 1 and is_estimate(weapon, "burst"))
        or any(is_estimate(target, f"locations.{part}.armor") for part in Part)
    )

    def amount(number: int) -> str:
        return f"{weapon.hits}\xa0×\xa0{number}" if number and weapon.hits > 1 else str(number)

    usual = Counter(wounds.values()).most_common(1)[0][0]
    others = [
        f"{_places([part for part in Part if wounds[part] == number])}\xa0{MARK * guessed}{amount(number)}"
        for number in dict.fromkeys(wounds.values())
        if number != usual
    ]
    words = [*room.mark(guessed), room.bold(amount(usual)), room.plain(" wound" if amount(usual) == "1" else " wounds")]
    return [*words, room.plain(f"; {'; '.join(others)}")] if others else words


def _places(parts: list[Part]) -> str:
    names = {part: part.label for part in parts}
    for both, pair in _BOTH.items():
        if all(part in names for part in pair):
            names |= dict.fromkeys(pair, both)
    return listed(list(dict.fromkeys(names.values())))


def attacks(matchup: Matchup, room: Room) -> Flow:
    """More targets than fit across the page make more charts."""
    targets = matchup.opponent.characters
    lines = [(attacker, _lines(room, attacker, matchup)) for attacker in matchup.team.characters]
    rolls = {tuple(roll) for _, own in lines for _, cells in own for each in cells for roll in each.rolls}
    widest = max(map(width_of, [*rolls, *([room.small(title)] for title in ROLLS)]))
    most = int((room.width - _LEAST_SIDE) // (len(ROLLS) * (widest + 1.2 * MM) + 2 * _PADDING))
    if most < 1:
        raise NoRoomError
    charts = -(-len(targets) // most)
    across = -(-len(targets) // charts)
    width = min((room.width - _LEAST_SIDE) / across, max(_WIDEST_TARGET, len(ROLLS) * (widest + 3 * MM)))
    flow: Flow = []
    for first in range(0, len(targets), across):
        shown = slice(first, first + across)
        chart = _Chart(room, room.width - width * across, width, len(targets[shown]))
        body: Flow = []
        for attacker, own in lines:
            rows = [chart.row(weapon, cells[shown]) for weapon, cells in own]
            body += kept(under([chart.band(attacker)], rows))
        whole = under([chart.head(targets[shown])], body)
        if flow:
            flow.append(Strip(room.look.gap * 2))
        flow += kept(whole) if flow and height_of(whole) <= room.height * _TALLEST_WHOLE else whole
    return flow


def _lines(room: Room, attacker: Mercenary, matchup: Matchup) -> list[_Line]:
    rules, fists = matchup.team.house_rules, unarmed(attacker)
    return [
        (
            _weapon(room, weapon, carried=weapon is not fists),
            [cell(room, attacker, weapon, target, rules) for target in matchup.opponent.characters],
        )
        for weapon in (*attacker.weapons, fists)
    ]


def _weapon(room: Room, weapon: Item, *, carried: bool) -> Text:
    def marked(words: object, *fields: str) -> str:
        return f"{MARK if any(is_estimate(weapon, field) for field in fields) else ''}{words}".replace(" ", "\xa0")

    facts = ["PV\xa0" + marked(weapon.pv_text, "pv", *(["burst"] if weapon.hits > 1 else []))]
    if weapon.kind is ItemKind.RANGED:
        facts.append(marked(f"{min(weapon.short, weapon.long)} / {weapon.long} cm", "short", "long"))
    elif carried:
        facts.append(marked(weapon.location.label, "location"))
    return [*item_name(room, weapon, bold=True), room.small("\n" + ", ".join(facts))]


@lru_cache(maxsize=512)  # The cells grow with the square of the teams, but few of them differ.
def _inside(room: Room, width: float, rolls: tuple[tuple[Span, ...], ...], outcome: tuple[Span, ...]) -> Strip:
    return stacked([*([_columns(room, width, rolls)] if rolls else []), wrapped(outcome, width, "centre")])


def _columns(room: Room, width: float, texts: Sequence[Text]) -> Strip:
    step, nothing = width / len(ROLLS), [room.small("·")]
    columns = ((at * step, wrapped(text or nothing, step, "centre")) for at, text in enumerate(texts))
    return beside(*columns, centred=True)


@dataclass(frozen=True)
class _Chart:
    room: Room
    side: float
    """The width of the weapons' column."""
    width: float
    """That of one target's."""
    targets: int

    @property
    def _inner(self) -> float:
        return self.width - 2 * _PADDING

    @property
    def _right(self) -> float:
        return self.side + self.width * self.targets

    def head(self, targets: Sequence[Mercenary]) -> Strip:
        room, step = self.room, self._inner / len(ROLLS)
        pairs = [
            (at * 2 * step, wrapped([room.small(words, quiet=False)], 2 * step, "centre"))
            for at, words in enumerate(("In the open", "In cover"))
        ]
        ranges = _columns(room, self._inner, [[room.small(title)] for title in ROLLS])
        titles = stacked([Strip(_PADDING), beside(*pairs), ranges])
        names = [self._target(target) for target in targets]
        height = max(name.height for name in names)
        corner = wrapped([room.small("Hits on this or less,\nand wounds after armour")], self.side - _PADDING)
        drop = Strip(max(height + titles.height - corner.height, 0))
        cells = [stacked([replace(name, height=height), titles]) for name in names]
        return self._across(stacked([drop, corner]), cells, BLACK)

    def band(self, attacker: Mercenary) -> Strip:
        name = wrapped(self.room.number(attacker.title, size=self.room.look.heading), self._right - 2 * _PADDING)
        right, height = self._right, name.height + _PADDING * 1.5
        tint = Outline(((0, 0), (right, 0), (right, height), (0, height)), True, stroke=None, fill=TINT)
        return Strip(height, [tint, rule(0, right, 0, BLACK, 0.8), Placed(_PADDING, _PADDING * 0.75, name)])

    def row(self, weapon: Text, cells: Sequence[Cell]) -> Strip:
        insides = [
            _inside(self.room, self._inner, tuple(map(tuple, each.rolls)), tuple(each.outcome)) for each in cells
        ]
        return self._across(wrapped(weapon, self.side - 2 * _PADDING), insides, RULE)

    def _target(self, target: Mercenary) -> Strip:
        room = self.room
        size, critical = (MARK * is_estimate(target, field) for field in ("size", "critical_wounds"))
        facts = f"Size\xa0{size}{signed(target.size)} · dead at {critical}{target.critical_wounds}\xa0critical"
        lines = (room.number(target.title, size=room.look.heading), [room.small(facts)], immunities(room, target))
        return stacked(wrapped(line, self._inner, "centre") for line in lines)

    def _across(self, side: Strip, cells: Sequence[Strip], grey: float) -> Strip:
        lefts = [self.side + at * self.width for at in range(len(cells))]
        row = beside((_PADDING, side), *zip((x + _PADDING for x in lefts), cells, strict=True), centred=True)
        height = row.height + 2 * _PADDING
        dividers = [Outline(((x, 0), (x, height))) for x in lefts]
        return Strip(height, [Placed(0, _PADDING, row), rule(0, self._right, height, grey), *dividers])
