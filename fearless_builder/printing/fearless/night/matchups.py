"""A team's page against one opponent. Its chart has the weapons down the side, and their targets across the top."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.fight.contest import NotCounted, not_counted_in_words
from fearless_builder.core.fight.odds import Situation
from fearless_builder.core.names import one_line
from fearless_builder.core.problems import Review
from fearless_builder.core.words import listed, marked, sentences, signed, strung, tr, trn, versus, with_minus
from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.changes import changes, is_lent
from fearless_builder.games.fearless.effects import EFFECTS, ENERGY_IMMUNITY
from fearless_builder.games.fearless.equipment import Item, ItemKind
from fearless_builder.games.fearless.glossary import TERMS, pv_in_words
from fearless_builder.games.fearless.house_rules import FULL_ARM_PENALTY, HouseRules
from fearless_builder.games.fearless.kit import kit_of
from fearless_builder.games.fearless.legality import identities
from fearless_builder.games.fearless.mercenary import Mercenary, Team
from fearless_builder.games.fearless.night.checks import home_made
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.odds.attacks import roll_to_hit
from fearless_builder.games.fearless.rulings import left_out
from fearless_builder.games.table import GAMES
from fearless_builder.printing import shared_blocks
from fearless_builder.printing.fearless import profile
from fearless_builder.printing.fearless.night.overview import arena_name
from fearless_builder.printing.fearless.profile import item_name, special_rules
from fearless_builder.printing.fearless.weapons import pv_is_estimate, template_key
from fearless_builder.printing.room import Matchup, Room, TeamSubject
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
from fearless_builder.printing.text import Span, Text, filled, joined, paragraph, spliced, width_of, wrapped
from fearless_builder.storage.catalogues import built_in_catalogue

_FACED = ("rcs", "mcs", "basic_reaction", "actions", "reactions", "mr")
_KEY = marked(
    "Size, range and partial cover are counted in. Still to add: {modifiers}. "
    "A gun's two distances end its short and long range; its melee number is for a shot in base contact. "
    "A shot's 1 does its whole PV as critical wounds. Whatever the number, a 20 jams a gun and botches a blow."
)
_SHORT_KEY = marked("Add to these rolls: {modifiers}. A gun's melee number is for a shot in base contact.")
_ROLLS = (*(marked("Short", "narrow column"), marked("Long", "narrow column")) * 2, marked("Melee", "narrow column"))
"""The columns: two in the open, two in cover, and one in contact."""
_LONGEST_JOINT_NAME = 80
_BOTH = {marked("arms"): (Part.RIGHT_ARM, Part.LEFT_ARM), marked("legs"): (Part.RIGHT_LEG, Part.LEFT_LEG)}
_LEAST_SIDE = 34 * MM
_WIDEST_TARGET = 64 * MM
_PADDING = 0.8 * MM
_TALLEST_WHOLE = 0.6
"""As a share of the page. A further chart up to this tall starts a new page sooner than break."""


def title(matchup: Matchup[Evening], room: Room) -> Flow:
    evening, player = matchup.evening, one_line(matchup.opponent.player)
    arena = arena_name(evening, evening.matches[matchup.match])
    number = tr("Match {number}", number=matchup.match + 1)
    if len(evening.rounds) > 1:
        number = tr("Round {round}, match {number}", round=len(evening.rounds), number=matchup.match + 1)
    details = strung(evening.title, number, arena, player and tr("Opponent: {name}", name=player))
    name = versus([matchup.team.title, matchup.opponent.title])
    corner = [room.plain(f"{number} · {arena}")]
    if room.compact and width_of(corner) <= room.width / 3:
        return shared_blocks.title(room, name, corner, [])
    return shared_blocks.title(room, name, [], [room.plain(details)])


def key(matchup: Matchup[Evening], room: Room) -> Flow:
    has_templates = any(item.covers for each in matchup.team.characters for item in each.equipment)
    templates = template_key(matchup.team.house_rules) if has_templates else ""
    everybody = (*matchup.team.characters, *matchup.opponent.characters)
    has_effects = any(held.source.effects and held.bears_on_an_attack for each in everybody for held in each.effects)
    effects = tr("The chart counts the effects of abilities and gear, but for those named.") if has_effects else ""
    return kept(room.note(sentences(chart_key(short=room.compact), templates, effects)))


def opponents(matchup: Matchup[Evening], room: Room) -> Flow:
    """Their main numbers and special rules. Both players are owed them, so they run on where room is short."""
    team = replace(matchup.opponent, characters=tuple(_twins_merged(matchup.opponent, _in_play)))
    faced = TeamSubject(GAMES[team.game], team, Review())
    if room.compact:
        made = {note.place.character for note in home_made(team, built_in_catalogue(team.game))}
        names = [_armed(room, each, is_home_made=at in made) for at, each in enumerate(team.characters)]
        smaller = replace(room, look=replace(room.look, number=room.look.heading))
        numbers = profile.main_numbers(faced, smaller, names, _FACED)
    else:
        numbers = profile.overview(faced, room)
    rules = (
        (each, text)
        for each in team.characters
        for text in (*special_rules(room, each, each.working_abilities(), EFFECTS.in_words), *_scars(room, each))
    )
    texts = ([room.bold(f"{each.title}, "), *text] for each, text in rules)
    abilities = shared_blocks.entries(room, texts)
    return kept([*numbers, Strip(room.look.gap / 2), *abilities] if abilities else numbers)


def _scars(room: Room, mercenary: Mercenary) -> list[Text]:
    """The rest of a career is in the numbers, or of no use to an opponent."""
    scars = mercenary.career.scars if mercenary.career else ()
    return [room.labelled(each.title, each.rule) for each in scars if each.rule]


def _armed(room: Room, mercenary: Mercenary, *, is_home_made: bool) -> Text:
    remark = tr("(home-made)") if is_home_made else tr("(modified)") if changes(mercenary) else ""
    words = [room.bold(mercenary.title), room.plain(f" {remark}")]
    for at, item in enumerate(mercenary.weapons):
        words += room.small(", " if at else " · "), room.small(item.title, estimate=is_lent(item))
        words += (
            room.small(f" {TERMS['pv'].short}\xa0"),
            room.small(_pv(mercenary, item).replace(" ", "\xa0"), estimate=pv_is_estimate(item)),
        )
    return words


def _pv(mercenary: Mercenary, weapon: Item) -> str:
    return pv_in_words(kit_of(mercenary, HouseRules()).wielding(weapon))


class _Cell(NamedTuple):
    rolls: tuple[tuple[Span, ...], ...]
    """One for each of _ROLLS, or none where rolling is of no use."""
    outcome: tuple[Span, ...]


_Line = tuple[Text, list[_Cell]]
"""A weapon's description, and its cell for each target."""


def chart_key(*, short: bool = False) -> str:
    modifiers = (
        tr("aimed {bonus}", bonus=signed(rolls.AIMED)),
        tr("with a full arm {penalty}", penalty=signed(-FULL_ARM_PENALTY)),
        tr("into others' melee {penalty}", penalty=signed(rolls.SHOOTING_IN_MELEE)),
    )
    return tr(_SHORT_KEY if short else _KEY, modifiers=", ".join(modifiers))


def _twins_merged(team: Team, shown: Callable[[Mercenary], Hashable]) -> list[Mercenary]:
    """Copies of one card that are alike in all that is `shown` become one mercenary, under both names."""
    groups: list[tuple[Mercenary, list[str]]] = []
    names: dict[Hashable, list[str]] = {}
    for mercenary, title, kind in zip(team.characters, team.character_titles, identities(team.characters), strict=True):
        key = kind, shown(mercenary)
        if key not in names or len(listed([*names[key], title])) > _LONGEST_JOINT_NAME:
            names[key] = []
            groups.append((mercenary, names[key]))
        names[key].append(title)
    return [replace(mercenary, name=listed(titles)) for mercenary, titles in groups]


def _in_play(mercenary: Mercenary) -> Hashable:
    return replace(mercenary, name="", notes="", portrait=None)


def _as_target(mercenary: Mercenary) -> Hashable:
    kit = kit_of(mercenary, HouseRules())
    armor = tuple(rolls.armor(kit)[part] for part in (*Part, None))
    return tuple(rolls.modifiers(kit)), mercenary.critical_wounds, armor, kit.immune, mercenary.estimated


def _cell(room: Room, attacker: Mercenary, weapon: Item, target: Mercenary, rules: HouseRules) -> _Cell:
    wielded, victim = kit_of(attacker, rules).wielding(weapon), kit_of(target, rules)
    impact, far = (rolls.impact(wielded, victim, long_range) for long_range in (False, wielded.long > wielded.short))
    if impact.immune and far.immune:
        if impact.immune.effect != ENERGY_IMMUNITY:
            return _Cell((), (room.bold(tr("Immune")), room.plain(f" ({impact.immune.title})")))
        # The rules never say which weapons count as energy weapons (G20).
        immune = room.bold(tr("Immune"), estimate=True)
        return _Cell((), tuple(filled(room.plain(marked("{immune} to this energy weapon")), immune=[immune])))
    if wielded.area:
        return _Cell((), _under_a_template(room, attacker, weapon, target, impact, rolls.to_lay(wielded)))
    skill = "stats.rcs" if weapon.kind is ItemKind.RANGED else "stats.mcs"
    guessed = is_estimate(attacker, skill) or is_estimate(target, "size")

    def roll(situation: Situation | None) -> tuple[Span, ...]:
        needs = roll_to_hit(wielded, victim, situation) if situation else None
        if needs is None or isinstance(needs, str):
            return ()
        return tuple(room.number(with_minus(needs.total), estimate=guessed))

    escapes_immunity = victim.immune and weapon in attacker.equipment
    wounds, from_afar = (_wounds(room, weapon, target, each, guessed=escapes_immunity) for each in (impact, far))
    if from_afar != wounds:
        wounds = (*wounds, room.plain("\n"), *filled(room.plain(marked("Long range: {wounds}")), wounds=from_afar))
    return _Cell(tuple(map(roll, _situations(weapon))), wounds)


def _under_a_template(
    room: Room, attacker: Mercenary, weapon: Item, target: Mercenary, impact: rolls.Impact, throw: rolls.Needs | None
) -> tuple[Span, ...]:
    """Its one roll is the same in every column."""
    wounds, guessed = impact.wounds(Part.BODY), pv_is_estimate(weapon) or is_estimate(target, "average_armor")
    caption = trn("{amount} wound", "{amount} wounds", wounds, amount="{amount}")
    harm = spliced(room.plain(caption), amount=[room.bold(str(wounds), estimate=guessed)])
    if throw is None:
        return room.plain(tr("No roll")), room.plain(" · "), *harm
    number = room.number(with_minus(throw.total), estimate=is_estimate(attacker, "stats.rcs"))
    return *filled(room.plain(marked("Throw on {number}")), number=number), room.plain(" · "), *harm


def _situations(weapon: Item) -> list[Situation | None]:
    """None stands for a range band that the weapon lacks."""
    short = min(weapon.short, weapon.long)
    bands = (short, weapon.long if weapon.long > short else 0)
    shots = (Situation(distance=end, cover=cover) if end else None for cover in (False, True) for end in bands)
    return [*shots, Situation(distance=0)]


def _wounds(room: Room, weapon: Item, target: Mercenary, impact: rolls.Impact, *, guessed: bool) -> tuple[Span, ...]:
    wounds = {part: impact.wounds(part) for part in Part}
    guessed = guessed or pv_is_estimate(weapon) or any(is_estimate(target, f"locations.{part}.armor") for part in Part)

    def amount(number: int) -> str:
        return f"{weapon.hits}\xa0×\xa0{number}" if number and weapon.hits > 1 else str(number)

    usual = Counter(wounds.values()).most_common(1)[0][0]
    caption = trn("{amount} wound", "{amount} wounds", usual * weapon.hits, amount="{amount}")
    words = spliced(room.plain(caption), amount=[room.bold(amount(usual), estimate=guessed)])
    for number in (each for each in dict.fromkeys(wounds.values()) if each != usual):
        places = _places([part for part in Part if wounds[part] == number])
        words += room.plain(f"; {places}\xa0"), room.plain(amount(number), estimate=guessed)
    return tuple(words)


def _places(parts: list[Part]) -> str:
    names = {part: part.phrase for part in parts}
    for both, pair in _BOTH.items():
        if all(part in names for part in pair):
            names |= dict.fromkeys(pair, tr(both))
    return listed(list(dict.fromkeys(names.values())))


def attacks(matchup: Matchup[Evening], room: Room) -> Flow:
    """More targets than fit across the page make more charts."""
    targets = _twins_merged(matchup.opponent, _as_target)
    attackers = _twins_merged(matchup.team, _in_play)
    lines = [(attacker, _lines(room, attacker, targets, matchup.team.house_rules)) for attacker in attackers]
    needs = {roll for _, own in lines for _, cells in own for each in cells for roll in each.rolls}
    widest = max(map(width_of, [*needs, *([room.small(tr(title))] for title in _ROLLS)]))
    most = int((room.width - _LEAST_SIDE) // (len(_ROLLS) * (widest + 1.2 * MM) + 2 * _PADDING))
    if most < 1:
        raise NoRoomError
    charts = -(-len(targets) // most)
    across = -(-len(targets) // charts)
    width = min((room.width - _LEAST_SIDE) / across, max(_WIDEST_TARGET, len(_ROLLS) * (widest + 3 * MM)))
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
    return flow + _not_counted(matchup, room)


def _not_counted(matchup: Matchup[Evening], room: Room) -> Flow:
    flow: Flow = []
    for team in (matchup.team, matchup.opponent):
        named = zip(team.character_titles, team.characters, strict=True)
        if note := not_counted_in_words(NotCounted(who, what) for who, each in named for what in _off_the_chart(each)):
            flow += paragraph(room.labelled(team.title, note), room.width)
    return [Strip(room.look.gap / 2), *flow] if flow else []


def _off_the_chart(mercenary: Mercenary) -> Iterable[str]:
    """It has the effects that hold between unhurt mercenaries, with no test or use."""
    effects = (
        each.title for each in mercenary.effects if each.bears_on_an_attack and (each.is_occasional or each.is_passing)
    )
    return dict.fromkeys((*left_out(mercenary), *effects))


def _lines(room: Room, attacker: Mercenary, targets: Sequence[Mercenary], rules: HouseRules) -> list[_Line]:
    """In the compact form, two weapons that differ only in where they are carried share a line."""
    fists, lines = attacker.unarmed, []
    for weapon in (*attacker.weapons, fists):
        cells = [_cell(room, attacker, weapon, target, rules) for target in targets]
        line = _weapon(room, weapon, _pv(attacker, weapon), located=weapon is not fists and not room.compact), cells
        if not (room.compact and line in lines):
            lines.append(line)
    return lines


def _weapon(room: Room, weapon: Item, pv: str, *, located: bool) -> Text:
    def fact(words: str, *fields: str) -> Span:
        return room.small(words.replace(" ", "\xa0"), estimate=any(is_estimate(weapon, field) for field in fields))

    facts = [fact(pv, "pv", *(["burst"] if weapon.hits > 1 else []))]
    if is_gun := weapon.kind is ItemKind.RANGED:
        facts.append(
            fact(tr("{short} / {long} cm", short=min(weapon.short, weapon.long), long=weapon.long), "short", "long")
        )
    elif weapon.covers:
        facts.append(room.small(weapon.covers.text, estimate=is_estimate(weapon.spelled_out(), "area")))
    elif located:
        facts.append(fact(weapon.location.phrase, "location"))
    gap = " " if room.compact and not (is_gun or weapon.covers) else "\n"
    return [item_name(room, weapon, bold=True), room.small(f"{gap}{TERMS['pv'].short}\xa0"), *joined(facts, ", ")]


@lru_cache(maxsize=512)  # The cells grow with the square of the teams, but few of them differ.
def _inside(room: Room, width: float, cell: _Cell) -> Strip:
    step = width / len(_ROLLS)
    if room.compact and cell.rolls and not any(cell.rolls[:-1]):
        # A blow has no ranges, which leaves their columns to its wounds.
        outcome, roll = wrapped(cell.outcome, width - step, "right"), wrapped(cell.rolls[-1], step, "centre")
        return beside((0, outcome), (width - step, roll), centred=True)
    numbers = [_columns(room, width, cell.rolls), Strip(0.3 * MM)] if cell.rolls else []
    return stacked([*numbers, wrapped(cell.outcome, width, "centre")])


def _columns(room: Room, width: float, texts: Sequence[Text]) -> Strip:
    step, nothing = width / len(_ROLLS), [room.small("·")]
    columns = ((at * step, wrapped(text or nothing, step, "centre")) for at, text in enumerate(texts))
    return beside(*columns, centred=True)


@dataclass
class _Chart:
    """Draws the rows of one chart."""

    room: Room
    side: float
    """The width of the weapons' column."""
    width: float
    """That of one target's."""
    targets: int

    def __post_init__(self) -> None:
        self._inner, self._right = self.width - 2 * _PADDING, self.side + self.width * self.targets
        self._air = 0.3 * MM if self.room.compact else _PADDING  # Above and below what a row holds.

    def head(self, targets: Sequence[Mercenary]) -> Strip:
        room, step = self.room, self._inner / len(_ROLLS)
        pairs = [
            (at * 2 * step, wrapped([room.small(words)], 2 * step, "centre"))
            for at, words in enumerate((tr("In the open"), tr("In cover")))
        ]
        ranges = _columns(room, self._inner, [[room.small(tr(title))] for title in _ROLLS])
        titles = stacked([Strip(self._air), beside(*pairs), ranges])
        names = [self._target(target) for target in targets]
        height = max(name.height for name in names)
        corner = wrapped([room.small(tr("Hits on this or less,\nand wounds after armour"))], self.side - _PADDING)
        drop = Strip(max(height + titles.height - corner.height, 0))
        cells = [stacked([replace(name, height=height), titles]) for name in names]
        return self._across(stacked([drop, corner]), cells, BLACK)

    def band(self, attacker: Mercenary) -> Strip:
        name = wrapped(self.room.number(attacker.title, size=self.room.look.heading), self._right - 2 * _PADDING)
        right, height = self._right, name.height + self._air * 1.5
        tint = Outline(((0, 0), (right, 0), (right, height), (0, height)), True, stroke=None, fill=TINT)
        return Strip(height, [tint, rule(0, right, 0, BLACK, 0.8), Placed(_PADDING, self._air * 0.75, name)])

    def row(self, weapon: Text, cells: Sequence[_Cell]) -> Strip:
        insides = [_inside(self.room, self._inner, each) for each in cells]
        return self._across(wrapped(weapon, self.side - 2 * _PADDING), insides, RULE)

    def _target(self, target: Mercenary) -> Strip:
        room = self.room
        size = room.small(signed(target.size), estimate=is_estimate(target, "size"))
        count = room.small(str(target.critical_wounds), estimate=is_estimate(target, "critical_wounds"))
        facts = filled(room.small(marked("Size\xa0{size} · dead at {count}\xa0critical")), size=[size], count=[count])
        lines = [room.number(target.title, size=room.look.heading), facts]
        if kit_of(target, HouseRules()).immune and not room.compact:
            lines.append([room.bold(tr("Immune to energy weapons"), estimate=is_estimate(target, "abilities"))])
        return stacked(wrapped(line, self._inner, "centre") for line in lines)

    def _across(self, side: Strip, cells: Sequence[Strip], grey: float) -> Strip:
        lefts = [self.side + at * self.width for at in range(len(cells))]
        row = beside((_PADDING, side), *zip((x + _PADDING for x in lefts), cells, strict=True), centred=True)
        height = row.height + 2 * self._air
        dividers = [Outline(((x, 0), (x, height))) for x in lefts]
        return Strip(height, [Placed(0, self._air, row), rule(0, self._right, height, grey), *dividers])
