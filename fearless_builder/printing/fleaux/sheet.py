"""The blocks of a Fléaux! character's sheet or card. What is lost prints as crossed boxes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import sqrt

from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.names import one_line
from fearless_builder.core.talents import Gift
from fearless_builder.core.values import value_at
from fearless_builder.core.words import listed, marked, percent, sentences, signed, strung, tr
from fearless_builder.games.fleaux.attributes import Attribute
from fearless_builder.games.fleaux.character import FOE_HIT_POINTS_A_LEVEL, HIGHEST_LEVEL, FleauxCharacter, HouseRules
from fearless_builder.games.fleaux.combat import Change, Profile, Purpose, Reckoning, Weapon, foe_damage
from fearless_builder.games.fleaux.effects import EFFECTS
from fearless_builder.games.fleaux.equipment import Band, Item, ItemKind
from fearless_builder.games.fleaux.glossary import (
    HELPLESS,
    PANIC,
    damage_roll,
    damage_sources,
    defence_against,
    effects,
    in_words,
    traits,
)
from fearless_builder.games.fleaux.levels import GAINS, owed
from fearless_builder.games.fleaux.rolls import DICE, threat
from fearless_builder.printing import shared_blocks
from fearless_builder.printing.boxes import behind, box_rows, worded
from fearless_builder.printing.grids import Heading, Tile, figures, table, tiles, with_key
from fearless_builder.printing.room import Room, Subject
from fearless_builder.printing.shapes import (
    MM,
    RULE,
    Box,
    Flow,
    NoRoomError,
    Outline,
    Placed,
    Strip,
    beside,
    kept,
    side_by_side,
    stacked,
)
from fearless_builder.printing.shared_blocks import (
    blanks,
    die_name,
    entries,
    own_notes,
    pencil_lines,
    people,
    played_by,
    title,
)
from fearless_builder.printing.text import Span, Text, filled, joined, paragraph, width_of, wrapped

Sheet = Subject[FleauxCharacter, HouseRules]
_BLANK_BOXES = 26
"""Strength 18 at level 9."""
_BLANK_WILLPOWER = 8


def _number(sheet: Sheet, room: Room, value: object, *paths: str, size: float | None = None) -> list[Span]:
    return sheet.number(room, value, *paths, size=size, spaces=4)


def name(sheet: Sheet, room: Room) -> Flow:
    if sheet.blank:
        top = [
            blanks(room, {tr("Name"): 0.82, tr("Level"): 0.18}),
            blanks(room, {tr("Origin"): 0.35, tr("Professions"): 0.65}),
        ]
        return (
            top
            if room.compact
            else [*top, blanks(room, {tr("Upbringing"): 0.5, tr("Crime"): 0.5}), *people(room, "", "")]
        )
    character = sheet.character
    caption = marked("Foe, level {level}") if character.is_foe else marked("Level {level}")
    level = filled(room.plain(caption), level=_number(sheet, room, character.level, "level"))
    if character.is_foe:
        return title(room, character.title, level, [])
    details = [room.bold(strung(character.origin.label, one_line(listed(character.professions))))]
    for label, words in ((tr("Upbringing"), character.upbringing), (tr("Crime"), character.crime)):
        if one_line(words) and not room.compact:
            details += room.small(f" · {tr('{label}:', label=label)} "), room.plain(one_line(words))
    if room.compact:
        player = played_by(character.player)
        return title(room, character.title, level, [*details, room.small(player and f" · {player}")])
    return [*title(room, character.title, level, details), *people(room, character.player, character.relationships)]


def attributes(sheet: Sheet, room: Room) -> Flow:
    character = sheet.character
    if character.is_foe:
        return _foe_numbers(sheet, room)
    step = room.width / len(Attribute)
    scores = [
        _number(sheet, room, character.attributes.of(each), each.path, size=room.look.big_number) for each in Attribute
    ]
    across = max(room.look.big_number * 2.1, *(width_of(score) + MM for score in scores))
    labels = {each: [room.bold(each.label)] for each in Attribute}
    if max(map(width_of, labels.values())) > step:
        labels = {each: [room.bold(each.short)] for each in Attribute}
    if max(across, *map(width_of, labels.values())) > step:
        raise NoRoomError
    columns = []
    for at, (attribute, score) in enumerate(zip(Attribute, scores, strict=True)):
        label = wrapped(labels[attribute], step, "centre")
        caption = wrapped([room.small(_caption(sheet, attribute, compact=room.compact))], step, "centre")
        columns.append((at * step, stacked([label, _d20(score, across, step), caption])))
    return [beside(*columns)]


def _caption(sheet: Sheet, attribute: Attribute, *, compact: bool) -> str:
    if sheet.blank:
        return ""
    odds = percent(Profile(sheet.character).test(attribute).chance)
    if attribute is Attribute.ERUDITION and not sheet.character.is_literate:
        return tr("illiterate") if compact else f"{odds}, {tr('illiterate')}"
    return odds


def _d20(score: Text, across: float, width: float) -> Strip:
    radius, margin = across / sqrt(3), 0.6 * MM

    def hexagon(scale: float) -> list[tuple[float, float]]:
        corners = ((0, -1), (1, -0.5), (1, 0.5), (0, 1), (-1, 0.5), (-1, -0.5))
        return [(width / 2 + x * scale * across / 2, margin + radius + y * scale * radius) for x, y in corners]

    figure = wrapped(score, width, "centre")
    rims = [Outline(hexagon(1), closed=True, weight=1), Outline(hexagon(0.89), closed=True, stroke=RULE, weight=0.4)]
    return Strip(2 * (radius + margin), [*rims, Placed(0, margin + radius - figure.height / 2, figure)])


def _foe_numbers(sheet: Sheet, room: Room) -> Flow:
    foe = sheet.character
    numbers = (
        (tr("Level"), foe.level, "level", tr("threatens lower levels")),
        (tr("Hit points"), foe.hit_points, "level", tr("{points} for each level", points=FOE_HIT_POINTS_A_LEVEL)),
        (tr("Damage"), foe_damage(foe)[0], "attacks", tr("fixed; a foe never rolls")),
    )
    big = room.look.big_number
    row = [
        Tile(
            [room.bold(label)],
            _number(sheet, room, value, path, size=big),
            [] if room.compact else [room.small(caption)],
        )
        for label, value, path, caption in numbers
    ]
    return tiles(room, row)


def equipment(sheet: Sheet, room: Room) -> Flow:
    character = sheet.character
    if character.is_foe:
        return []
    if sheet.blank:
        return [blanks(room, {tr("Money"): 0.25, tr("Carried"): 0.75}), *pencil_lines(room, room.lines)]
    words = [room.bold(tr("Money {amount}", amount=f"{character.money:,}"))]
    for item in character.equipment:
        words += room.plain(" · "), *_item(room, item)
    return entries(room, [words]) + pencil_lines(room, room.lines)


def _item(room: Room, item: Item) -> list[Span]:
    details = traits(item)
    if not item.equipped and item.kind in (ItemKind.ARMOR, ItemKind.SHIELD):
        details.append((tr("stowed"), False))
    if item.price and not room.compact:
        details.append((tr("price {amount}", amount=f"{item.price:,}"), False))
    words = joined([room.small(detail, estimate=guessed) for detail, guessed in details], ", ")
    return [room.plain(item.title), *([room.small(" ("), *words, room.small(")")] if words else [])]


def talents(sheet: Sheet, room: Room) -> Flow:
    character = sheet.character
    due = [tr("Level {level} owes {gain}.", level=level, gain=tr(gain.value)) for level, gain in owed(character)]
    if not (sheet.blank or room.compact or character.is_foe) and (gain := GAINS.get(character.level + 1)):
        due.append(tr("Level {level} will give {gain}.", level=character.level + 1, gain=tr(gain.value)))
    told = [[room.small(" ".join(due))], *feats_in_words(character, room)]
    return [*entries(room, told), *_free_text(sheet, room, tr("Talents"), character.talents)]


def feats_in_words(character: FleauxCharacter, room: Room) -> Iterator[Text]:
    """What its professions, talents and gear do. A card has room only for what is counted."""
    for feat in character.feats:
        if does := sentences(feat.counted_in_words(EFFECTS), "" if room.compact else feat.rest_in_words(on_paper=True)):
            yield room.labelled(feat.title, does, estimate=feat.source is not None)


def spells(sheet: Sheet, room: Room) -> Flow:
    return _free_text(sheet, room, tr("Spells"), sheet.character.spells)


def _free_text(sheet: Sheet, room: Room, label: str, words: str) -> Flow:
    lines = 0 if sheet.character.is_foe else room.lines
    if not words.strip():
        return pencil_lines(room, lines)
    text = room.labelled(label, words) if room.compact else [room.plain(words.strip())]
    return entries(room, [text]) + pencil_lines(room, lines - 1)


def notes(sheet: Sheet, room: Room) -> Flow:
    items = () if sheet.character.is_foe else sheet.character.equipment
    return own_notes(sheet, room, (room.labelled(item.title, item.notes) for item in items))


def hit_points(sheet: Sheet, room: Room) -> Flow:
    character = sheet.character
    count, lost = (_BLANK_BOXES, 0) if sheet.blank else (character.hit_points, character.hit_points_lost)
    label = filled(room.bold(marked("{count} HP")), count=_number(sheet, room, count, "level", "attributes.strength"))
    indent = width_of(label) + 2.5 * MM
    return kept(behind(label, indent, box_rows(count, room.width - indent, room.look.box, "hit_point", lost)))


def willpower(sheet: Sheet, room: Room) -> Flow:
    """A box for each size of the die, to tick as it shrinks."""
    character, side = sheet.character, room.look.box
    if character.is_foe:
        return []
    full, now = (_BLANK_WILLPOWER,) * 2 if sheet.blank else (character.full_willpower, character.willpower_left)
    rungs = [worded([room.bold(tr("Willpower"))], 0)] if room.compact else []
    for die in reversed(DICE[: DICE.index(full) + 1]):
        size, label = worded(room.number(die_name(die)), 0)
        box = Strip(side, [Box(0, 0, side, "willpower", crossed=die > now)])
        rungs.append((side + MM + size, beside((0, box), (side + MM, label), centred=True)))
    rungs.append(worded([room.plain(tr("then Panic"))], 0))
    ladder = side_by_side(rungs, room.width, 2.5 * MM)
    rule = tr("Risk it to repeat an action, add an effect, or on a natural 20: a 1 or 2 shrinks the die.")
    return kept(ladder if room.compact else [*ladder, Strip(0.6 * MM), *room.note(rule)])


def rests(sheet: Sheet, room: Room) -> Flow:
    character = sheet.character
    if character.is_foe:
        return []
    short, long = tr("half Strength in HP, rounded down"), tr("all HP and Willpower")
    if not sheet.blank:
        short = tr("+{count} HP", count=character.short_rest)
        long = tr("all {count} HP, Willpower {die}", count=character.hit_points, die=die_name(character.full_willpower))
    brief, full = (
        [room.bold(tr("Short rest")), room.plain(f" {short}")],
        [room.bold(tr("Long rest")), room.plain(f" {long}")],
    )
    if room.compact:
        return paragraph([*brief, room.plain(" · "), *full], room.width)
    lengths = tr("1 hour, once a day"), tr("6 hours, somewhere safe and civilised; elsewhere it is a short rest")
    texts = ([*rest, room.small(f" · {length}")] for rest, length in zip((brief, full), lengths, strict=True))
    return kept([wrapped(text, room.width) for text in texts])


def panic(sheet: Sheet, room: Room) -> Flow:
    return _d6_table(sheet, room, PANIC, tr("Willpower then returns as a d4."))


def helpless(sheet: Sheet, room: Room) -> Flow:
    return _d6_table(sheet, room, HELPLESS, tr("A survivor regains d4 HP."))


def _d6_table(sheet: Sheet, room: Room, results: Sequence[str], afterwards: str) -> Flow:
    if sheet.character.is_foe:
        return []
    indent = room.look.text + MM
    texts = (wrapped([room.plain(each[0].upper() + each[1:])], room.width - indent) for each in map(tr, results))
    rows = [beside((0, wrapped([room.bold(str(face))], indent)), (indent, text)) for face, text in enumerate(texts, 1)]
    return kept([*rows, *room.note(afterwards)])


def attacks(sheet: Sheet, room: Room) -> Flow:
    if sheet.character.is_foe:
        return foe_attacks(sheet.character, room)
    least = (9 if room.compact else 20) * MM
    under = tr("Under") if room.compact else tr("Hits under")
    headings = [Heading(tr("Weapon"), stretch=1), Heading(tr("Reach"), least=least)]
    headings += figures(under, tr("Damage"), tr("Critical"), least=least)
    if sheet.blank:
        return table(room, headings, [[[]] * len(headings)] * 3, row_height=5.2 * MM)
    profile = Profile(sheet.character)
    strikes = profile.weapons
    flow = table(room, headings, [_attack(sheet, room, strike, profile.to_hit(strike)) for strike in strikes])
    if any(strike.advantage and not strike.two_handed for strike in strikes):
        return with_key(room, flow, tr("* Roll the damage die twice and keep the higher."), 0)
    if any(strike.two_handed for strike in strikes):
        return with_key(room, flow, tr("* Two-handed: roll the damage die twice and keep the higher."), 0)
    return flow


def _attack(sheet: Sheet, room: Room, strike: Weapon, roll: Reckoning) -> list[Text]:
    character, attribute = sheet.character, roll.attempt.attribute
    item = None if strike.item is None else character.equipment[strike.item]
    stowed = tr("stowed") if item and strike.item not in character.in_hand else ""
    remarks = [stowed, tr("continuous") if strike.continuous else ""]
    if not room.compact:
        remarks = [attribute.label, *remarks, *_gifts_in_words(roll), damage_sources(strike)]
    guessed = bool(item and strike.ranged and is_estimate(item, "reach"))
    die = damage_roll(strike) + "*" * strike.advantage
    critical = f"{strike.die * strike.factor}\xa0+\xa0{die}"
    if strike.critical_damage:
        critical = str(strike.damage(0, 0, critical=True))
    typed = "armed_die" if item else "unarmed_die"
    by_talent = any(each.feat.is_estimate for each in strike.gifts) and strike.die != value_at(character, typed)
    return [
        [room.bold(strike.name), room.small(f" {', '.join(filter(None, remarks))}")],
        [room.plain(list(Band)[strike.bands[-1]].label, estimate=guessed)],
        [room.small(f"{percent(roll.chance)}\xa0\xa0"), *_number(sheet, room, roll.under, attribute.path)],
        room.number(die, estimate=True) if by_talent else _number(sheet, room, die, typed),
        [room.plain(critical)],
    ]


def _gifts_in_words(roll: Reckoning) -> list[str]:
    """Those that are in its score or its chance."""
    return [
        in_words(each)
        for each in roll.modifiers
        if isinstance(each.reason, Gift) and each.change is not Change.CRITICAL
    ]


def foe_attacks(foe: FleauxCharacter, room: Room) -> Flow:
    least = (9 if room.compact else 26) * MM
    headings = [
        Heading(tr("Attack"), stretch=1),
        Heading(tr("Reach"), least=least),
        Heading(tr("Defence"), least=least),
    ]
    rows: list[list[Text]] = [
        [
            [room.bold(attack.title), room.small(f" {', '.join(effects(attack))}")],
            [room.plain(attack.reach.label)],
            [room.plain(defence_against(attack))],
            room.number(damage, estimate=is_estimate(foe, "attacks")),
        ]
        for attack, damage in zip(foe.foe_attacks, foe_damage(foe), strict=True)
    ]
    return table(room, [*headings, *figures(tr("Dmg") if room.compact else tr("Damage"), least=least)], rows)


def defences(sheet: Sheet, room: Room) -> Flow:
    character = sheet.character
    if character.is_foe:
        return []

    def tile(label: str, purpose: Purpose, caption: str) -> Tile:
        roll = profile.plain(purpose)
        attribute, shielded = roll.attempt.attribute, shield and purpose is Purpose.PARRY
        odds = attribute.label if sheet.blank else percent(roll.chance)
        gifts = _gifts_in_words(roll)
        caption = ", ".join([caption] * shielded + gifts) if gifts else caption
        words = odds + (f", {tr('shield')}" * shielded if room.compact else f" · {caption}")
        return Tile([room.bold(label)], _number(sheet, room, roll.under, attribute.path), [room.small(words)])

    profile, shield = Profile(character), character.holds_shield
    parry = tr("advantage from the shield") if shield else tr("with a weapon or shield")
    protection = _number(sheet, room, character.best_protection, "protection")
    row = [
        tile(tr("Initiative"), Purpose.INITIATIVE, tr("to act first")),
        tile(tr("Parry"), Purpose.PARRY, parry),
        tile(tr("Dodge"), Purpose.DODGE, tr("also against shots")),
        Tile([room.bold(tr("Protection"))], protection, [room.small(tr("off each hit"))]),
    ]
    return kept(tiles(room, row, stroke=RULE))


def threat_ladder(sheet: Sheet, room: Room) -> Flow:
    """The penalty that a foe puts on characters of each level."""
    if not sheet.character.is_foe:
        return []
    levels = range(1, HIGHEST_LEVEL + 1)
    headings = [Heading(tr("Character's level"), stretch=1)]
    headings += figures(*map(str, levels), least=(3.8 if room.compact else 8) * MM)
    penalties = (signed(-threat(level, sheet.character.level)) for level in levels)
    label = tr("Threat") if room.compact else tr("To every attribute, against this foe")
    cells: list[Text] = [[room.bold(each)] if room.compact else room.number(each) for each in penalties]
    return table(room, headings, [[[room.plain(label)], *cells]])


BLOCKS: Mapping[str, Callable[[Sheet, Room], Flow]] = {
    "title": name,
    "portrait": shared_blocks.portrait,
    "attributes": attributes,
    "hit_points": hit_points,
    "willpower": willpower,
    "rests": rests,
    "attacks": attacks,
    "defences": defences,
    "threat": threat_ladder,
    "equipment": equipment,
    "talents": talents,
    "spells": spells,
    "panic": panic,
    "helpless": helpless,
    "problems": shared_blocks.problems,
    "notes": notes,
}
