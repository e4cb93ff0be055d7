"""The blocks of a Forbidden Lands character's sheet or card. What is lost prints as crossed boxes."""

from collections.abc import Callable, Mapping

from fearless_builder.core.effects import Effect
from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.names import one_line
from fearless_builder.core.talents import Feat
from fearless_builder.core.words import figure, marked, sentences, tr
from fearless_builder.games.forbidden_lands.adventurer import (
    COINS,
    CONDITIONS,
    MOST_WILLPOWER,
    RESOURCE_DICE,
    RESOURCES,
    Adventurer,
    Talent,
)
from fearless_builder.games.forbidden_lands.combat import Armor
from fearless_builder.games.forbidden_lands.effects import EFFECTS
from fearless_builder.games.forbidden_lands.gear import LOADS, Item
from fearless_builder.games.forbidden_lands.glossary import dice_figure, numbers, traits
from fearless_builder.games.forbidden_lands.outfitting import unhurt
from fearless_builder.games.forbidden_lands.pools import skill_pool
from fearless_builder.games.forbidden_lands.skills import SKILLS_OF, Attribute, Skill
from fearless_builder.printing import shared_blocks
from fearless_builder.printing.boxes import GROUP, box_rows, row_width, worded
from fearless_builder.printing.forbidden_lands import combat
from fearless_builder.printing.forbidden_lands.combat import Sheet, against_stabs, body_in_words
from fearless_builder.printing.grids import Tile, tiles
from fearless_builder.printing.room import Room
from fearless_builder.printing.shapes import (
    MM,
    RULE,
    Flow,
    NoRoomError,
    Placed,
    Strip,
    beside,
    frame,
    height_of,
    kept,
    rule,
    side_by_side,
    stacked,
)
from fearless_builder.printing.shared_blocks import (
    PENCIL_LINE,
    blanks,
    die_name,
    entries,
    own_notes,
    pencil_lines,
    people,
    played_by,
    title,
)
from fearless_builder.printing.text import Text, joined, paragraph, spread, width_of, wrapped

_BLANK_BOXES = 6
_FIELDS = {
    "hungry": marked("Hungry"),
    "thirsty": marked("Thirsty"),
    "sleepy": marked("Sleepy"),
    "cold": marked("Cold"),
    "food": marked("Food"),
    "water": marked("Water"),
    "arrows": marked("Arrows"),
    "torches": marked("Torches"),
    "gold": marked("Gold"),
    "silver": marked("Silver"),
    "copper": marked("Copper"),
    "experience": marked("Experience"),
    "reputation": marked("Reputation"),
}
_BLANK_ROWS = 10
_BELOW_GEAR = 36 * MM
"""Kept free for the headings and the talents, so that lines to write on do not cost a page."""


def name(sheet: Sheet, room: Room) -> Flow:
    if sheet.blank:
        if room.compact:
            return [blanks(room, {tr("Name"): 0.5, tr("Kin, profession"): 0.5})]
        return [blanks(room, {tr("Name"): 0.4, tr("Kin"): 0.2, tr("Profession"): 0.26, tr("Age"): 0.14})]
    adventurer, player = sheet.character, one_line(sheet.roster.player)
    calling = body_in_words(adventurer) if adventurer.monster else adventurer.calling
    if room.compact:
        below = calling.partition(", ")[2] if adventurer.monster else played_by(adventurer.player)
        return title(room, adventurer.title, [room.plain(adventurer.calling)], [room.small(below)])
    party = f" · {sheet.roster.title}{player and f' ({player})'}"
    return title(room, adventurer.title, [room.small("FORBIDDEN LANDS")], [room.bold(calling), room.plain(party)])


def story(sheet: Sheet, room: Room) -> Flow:
    if sheet.blank:
        return [blanks(room, {tr("Pride"): 0.5, tr("Dark secret"): 0.5}), *people(room, "", "")]
    each = sheet.character
    labels = tr("Pride"), tr("Dark secret"), tr("Appearance")
    texts = map(room.labelled, labels, (each.pride, each.dark_secret, each.appearance))
    flow = [line for text in texts for line in entries(room, [text])]
    return flow if each.monster else [*flow, *people(room, each.player, each.relationships)]


def talents(sheet: Sheet, room: Room) -> Flow:
    if sheet.blank:
        return [] if room.compact else pencil_lines(room, 3)
    own = written_talents(sheet.character)
    told = [(f"{each.title}\xa0{each.rank}", _does(room, each.feat, each.text), each.feat) for each in own]
    told += ((each.title, _does(room, each), each) for each in sheet.character.feats if each.item is not None)
    bare = joined([room.bold(name, estimate=feat.is_estimate) for name, does, feat in told if not does], " · ")
    explained = (room.labelled(name, does, estimate=feat.is_estimate) for name, does, feat in told if does)
    texts = [bare, *explained, room.labelled(tr("Spells"), sheet.character.spells)]
    return entries(room, texts) + pencil_lines(room, 0 if sheet.character.monster else room.lines)


def written_talents(adventurer: Adventurer) -> list[Talent]:
    """Without those that were added and left empty."""
    return [each for each in adventurer.talents if each.name.strip() or each.text.strip() or each.effects]


def _does(room: Room, feat: Feat, text: str = "") -> str:
    """A card leaves out what its pools and its load limit show anyway."""
    if not room.compact:
        return sentences(feat.counted_in_words(EFFECTS), feat.rest_in_words(on_paper=True), text.strip())
    unseen = tuple(each for each in feat.effects if not _is_in_a_figure(each))
    return sentences(feat._replace(own=unseen).counted_in_words(EFFECTS), text.strip())


def _is_in_a_figure(effect: Effect) -> bool:
    passing = effect.uses or effect.willpower or {"monster", "unaware", "sneaked_on"}.intersection(effect.when)
    return effect.change in ("dice", "damage", "carry") and not passing


def notes(sheet: Sheet, room: Room) -> Flow:
    on_items = (room.labelled(item.title, item.notes) for item in sheet.character.gear)
    injuries = (
        room.labelled(each.feat.title, sentences(EFFECTS.in_words(each.effects), each.text.strip()) or "–")
        for each in sheet.character.critical_injuries
    )
    noted = room.labelled(tr("Critical injuries"), sheet.character.injuries)
    return own_notes(sheet, room, [noted, *injuries, *on_items])


def attributes(sheet: Sheet, room: Room) -> Flow:
    gap, padding = (0.7 * MM, 1 * MM) if room.compact else (1.6 * MM, 1.8 * MM)
    least = max(row_width(GROUP, room.look.box), room.look.text * 11) + 2 * padding
    shown = [
        each
        for each in Attribute
        if each in sheet.character.vulnerable or sheet.character.attributes[each] or _skills(sheet, each)
    ]
    across = next((count for count in (len(shown), 2) if count * (least + gap) - gap <= room.width), 1)
    width = (room.width + gap) / across - gap
    insides = [_panel(sheet, room.narrowed(width - 2 * padding), each) for each in shown]
    flow: Flow = []
    for first in range(0, len(insides), across):
        row = insides[first : first + across]
        top = max(head.height for head, _ in row)
        height = top + max(skills.height for _, skills in row) + padding
        panels = (
            Strip(height, [frame(width, height), Placed(padding, padding / 4, head), Placed(padding, top, skills)])
            for head, skills in row
        )
        flow += [Strip(gap)] * bool(flow) + [beside(*((at * (width + gap), each) for at, each in enumerate(panels)))]
    return flow


def _panel(sheet: Sheet, room: Room, attribute: Attribute) -> tuple[Strip, Strip]:
    """Its head and its skills, apart so that the skills of a row line up."""
    adventurer = sheet.character
    full = _BLANK_BOXES if sheet.blank else adventurer.attributes[attribute]
    points = sheet.number(room, full, f"attributes.{attribute}", size=room.look.big_number)
    name = room.bold(attribute.label) if room.compact else room.number(attribute.label)[0]
    boxes = box_rows(
        full * (attribute in adventurer.vulnerable), room.width, room.look.box, attribute, adventurer.damage[attribute]
    )
    if room.compact and boxes and width_of([name, *points]) + row_width(full, room.look.box) + 3 * MM <= room.width:
        taken = row_width(full, room.look.box)
        label = spread([name], points, room.width - taken - 1.5 * MM)
        head = [beside((0, label), (room.width - taken, stacked(boxes)), centred=True)]
    else:
        head = [spread([name], points, room.width), *boxes]
    skills = [_skill(sheet, room, skill) for skill in _skills(sheet, attribute)]
    if skills and not room.compact:
        skills.insert(
            0, _skill_row(room, [room.small(tr("Skill"))], [room.small(tr("level"))], [room.small(tr("dice"))])
        )
    return stacked([*head, Strip((0.4 if room.compact else 1.4) * MM)]), stacked(skills)


def _skills(sheet: Sheet, attribute: Attribute) -> list[Skill]:
    """A monster has only those that it knows."""
    return [each for each in SKILLS_OF[attribute] if sheet.character.skills[each] or not sheet.character.monster]


def _skill(sheet: Sheet, room: Room, skill: Skill) -> Strip:
    name, size = [room.plain(skill.label)], room.look.text
    level = sheet.number(room, sheet.character.skills[skill] or "–", f"skills.{skill}", size=size)
    dice = [] if sheet.blank else [room.plain(dice_figure(skill_pool(unhurt(sheet.character), skill)))]
    row = _skill_row(room, name, level, dice)
    if room.compact:
        return row
    return Strip(row.height + 1.1 * MM, [rule(0, room.width, 0), Placed(0, 0.6 * MM, row)])


def _skill_row(room: Room, name: Text, level: Text, dice: Text) -> Strip:
    last = max(room.look.text * 2.3, width_of(dice) + 2)
    left = room.width - last
    return beside((0, spread(name, level, left)), (left, wrapped(dice, last, "right")), centred=True)


def field_label(field: str) -> str:
    return tr(_FIELDS[field])


def _ticked(room: Room, label: Text, counts: str, *, crossed: bool) -> tuple[float, Strip]:
    """A box before its label, with the width that they take."""
    indent, (width, words) = room.look.box + 0.8 * MM, worded(label)
    box = stacked(box_rows(1, room.width, room.look.box, counts, int(crossed)))
    return indent + width, beside((0, box), (indent, words), centred=True)


def _in_lines(room: Room, pieces: list[tuple[float, Strip]], gap: float) -> Flow:
    if any(width > room.width for width, _ in pieces):
        raise NoRoomError
    return side_by_side(pieces, room.width, gap)


def condition(sheet: Sheet, room: Room) -> Flow:
    adventurer = sheet.character
    if adventurer.monster:
        return []
    width = min(row_width(MOST_WILLPOWER, room.look.box), room.width)
    pieces = [
        worded([room.bold(tr("Willpower"))]),
        (width, stacked(box_rows(MOST_WILLPOWER, room.width, room.look.box, "willpower", adventurer.willpower))),
    ]
    states = [
        _ticked(room, [room.plain(field_label(each))], "condition", crossed=getattr(adventurer.conditions, each))
        for each in CONDITIONS
    ]
    if room.compact:
        return [*_in_lines(room, pieces, 2 * MM), *_in_lines(room, states, 2 * MM)]
    return _in_lines(room, [*pieces, worded([room.bold("\xa0" * 6 + tr("Conditions"))]), *states], 3 * MM)


def resources(sheet: Sheet, room: Room) -> Flow:
    """Each resource's ladder of dice, with a cross at the present one."""
    if sheet.character.monster:
        return []
    held = {each: 0 if sheet.blank else getattr(sheet.character.resources, each) for each in RESOURCES}
    if room.compact:
        figures = (
            sheet.number(room, die_name(sides) if sides else "–", f"resources.{each}") for each, sides in held.items()
        )
        row = [Tile([room.plain(field_label(each))], die) for each, die in zip(held, figures, strict=True)]
        return tiles(room, row, stroke=RULE)
    indent = max(room.look.text * 4.6, *(width_of([room.bold(field_label(each))]) + MM for each in held))
    flow: Flow = []
    for each, present in held.items():
        ladder = [
            _ticked(room, [room.small(die_name(sides))], each, crossed=sides == present) for sides in RESOURCE_DICE
        ]
        dice = stacked(_in_lines(room.narrowed(room.width - indent), ladder, 1.6 * MM))
        flow += beside((0, worded([room.bold(field_label(each))])[1]), (indent, dice), centred=True), Strip(0.5 * MM)
    return kept(flow[:-1])


def purse(sheet: Sheet, room: Room) -> Flow:
    adventurer = sheet.character
    if adventurer.monster:
        return []

    def tile(path: str, value: int) -> Tile:
        label = field_label(path.rpartition(".")[2])
        # A zero is left out, so that there is room for the pencil.
        return Tile([room.small(label)], sheet.number(room, value or "\xa0\xa0", path))

    coins = [tile(f"coins.{each}", getattr(adventurer.coins, each)) for each in COINS]
    standing = [tile("experience", adventurer.experience), tile("reputation", adventurer.reputation)]
    return kept([*tiles(room, coins, stroke=RULE), *tiles(room, standing, stroke=RULE)])


def gear(sheet: Sheet, room: Room) -> Flow:
    if room.compact:
        return _gear_on_a_card(sheet, room)
    if sheet.blank:
        rows = [_gear_row(room, [], GROUP, 0, [], PENCIL_LINE - MM)] * _BLANK_ROWS
    else:
        weighed = not sheet.character.monster
        rows = [
            _gear_row(room, _described(room, item), item.full_dice, item.wear, _weight(room, item) if weighed else [])
            for item in sheet.character.gear
        ]
        free = room.height - room.above - height_of(rows) - _BELOW_GEAR
        spare = max(min(room.lines, int(free / PENCIL_LINE)), min(room.lines, 1))
        rows += [_gear_row(room, [], 0, 0, [], PENCIL_LINE - MM)] * (0 if sheet.character.monster else spare)
    return kept([spread(*_totals(sheet, room), room.width), *rows[:1]]) + rows[1:]


def _totals(sheet: Sheet, room: Room) -> tuple[Text, Text]:
    if sheet.blank:
        empty = tr("Load{load}of{limit}", load="\xa0" * 12, limit="\xa0" * 10)
        return [room.bold(tr("Armour")), *room.number("\xa0")], [room.bold(empty)]
    adventurer, armor = sheet.character, Armor.of(unhurt(sheet.character))
    load = room.number(figure(adventurer.load), estimate=adventurer.load_is_estimate)
    limit = room.plain(" " + tr("of {limit}", limit=adventurer.carry_limit))
    return (
        [
            room.bold(tr("Armour") + " "),
            *room.number(armor.rating),
            room.small(against_stabs(armor, short=room.compact)),
        ],
        [] if adventurer.monster else [room.bold(tr("Load") + " "), *load, limit],
    )


def _described(room: Room, item: Item) -> Text:
    guessed = any(each != "weight" for each in item.estimated)
    more = f" · {traits(item)}" if traits(item) else ""
    return [
        room.bold(item.title, estimate=guessed),
        room.plain(f" {numbers(item)}", estimate=guessed),
        room.small(more),
    ]


def _weight(room: Room, item: Item) -> Text:
    load = f"{LOADS[item.weight]:g}".replace("0.5", "½")
    return [room.small(load, estimate=is_estimate(item, "weight"))]


def _gear_row(room: Room, words: Text, dice: int, wear: int, weight: Text, least: float = 0) -> Strip:
    last, padding = room.look.small * 2.2, 0.4 * MM
    taken = row_width(min(dice, 2 * GROUP if room.width > 90 * MM else GROUP), room.look.box) if dice else 0
    left = room.width - last - taken
    row = beside(
        (0, Strip(least)),
        (0, wrapped(words, left - MM)),
        (left, stacked(box_rows(dice, taken + 0.1, room.look.box, "wear", wear) if dice else [])),
        (room.width - last, wrapped(weight, last, "right")),
        centred=True,
    )
    height = row.height + 2 * padding
    return Strip(height, [Placed(0, padding, row), rule(0, room.width, height)])


def _gear_on_a_card(sheet: Sheet, room: Room) -> Flow:
    pieces: list[tuple[float, Strip]] = []
    long_ones: Flow = []
    for item in (each for each in sheet.character.gear if each.full_dice):
        label, track = [room.plain(item.title)], row_width(item.full_dice, room.look.box)
        marks = box_rows(item.full_dice, room.width, room.look.box, "wear", item.wear)
        if width_of(label) + track + 2 * MM <= room.width:
            width, name = worded(label)
            pieces.append((width + track + 1, beside((0, name), (width + 1, stacked(marks)), centred=True)))
        else:
            long_ones += kept([*paragraph(label, room.width), *marks])
    others = ", ".join(item.title for item in sheet.character.gear if not item.full_dice)
    return [
        spread(*_totals(sheet, room), room.width),
        *(_in_lines(room, pieces, 2 * MM) if pieces else []),
        *long_ones,
        *entries(room, [[room.plain(others)]]),
    ]


BLOCKS: Mapping[str, Callable[[Sheet, Room], Flow]] = {
    "title": name,
    "portrait": shared_blocks.portrait,
    "story": story,
    "attributes": attributes,
    "condition": condition,
    "attacks": combat.attacks,
    "defences": combat.defences,
    "gear": gear,
    "resources": resources,
    "purse": purse,
    "talents": talents,
    "problems": shared_blocks.problems,
    "notes": notes,
}
