"""Who a mercenary is, on a sheet and in a team's summary. Estimates are marked, and a blank sheet has no numbers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from fearless_builder.core.effects import Effect
from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.game import credits_are_estimate
from fearless_builder.core.names import one_line
from fearless_builder.core.values import value_at
from fearless_builder.core.words import capitalised, clauses, in_credits, marked, sentences, signed, tr, trn
from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.abilities import Ability, AbilityKind
from fearless_builder.games.fearless.changes import changes, is_lent
from fearless_builder.games.fearless.effects import EFFECTS
from fearless_builder.games.fearless.equipment import Item
from fearless_builder.games.fearless.glossary import DERIVED_FROM, STATS, TERMS
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.kit import kit_of
from fearless_builder.games.fearless.mercenary import CardEffect, Mercenary
from fearless_builder.printing.boxes import box_rows, row_width
from fearless_builder.printing.grids import Heading, Tile, figures, in_brief, table, tiles
from fearless_builder.printing.room import Room, Subject, TeamSubject
from fearless_builder.printing.shapes import MM, RULE, Flow, beside, if_room, kept, stacked
from fearless_builder.printing.shared_blocks import blanks, entries, own_notes, pencil_lines, title
from fearless_builder.printing.text import Span, Text, filled, joined, paragraph, wrapped

Sheet = Subject[Mercenary, HouseRules]
Wording = Callable[[Iterable[Effect]], str]
_CAPTIONS = {
    "actions": marked("each round"),
    "reactions": marked("each BR success"),
    "mr": marked("cm an Action"),
    "mpv": marked("unarmed PV"),
    "average_armor": marked("against templates"),
    "size": marked("added to attacks"),
}
Summary = TeamSubject[Mercenary, HouseRules]
_COMPACT = ("rcs", "mcs", "basic_reaction", "actions", "mr")
_FULL = ("rcs", "mcs", "basic_reaction", "actions", "reactions", "mr", "average_armor", "critical_wounds", "size")
_SHOWN_APART: dict[str, tuple[str, ...] | None] = {
    **dict.fromkeys(
        ("to_hit", "pv", "rcs", "mcs"), ("ranged", "melee", "template", "energy", "short_range", "long_range")
    ),
    **dict.fromkeys(("react", "basic_reaction"), ("melee",)),
    **dict.fromkeys(("to_be_hit", "ignore_hit")),
}
"""The conditions of a change for which a sheet has a number of its own. None where it has no number at all."""
_INCLUDED = marked("{effect} (in the numbers).")
EXPLAINED = tuple(TERMS[key] for key in (*STATS, "crm", "mr", "mpv", "pv", "armor", "average_armor"))


def number(sheet: Sheet, room: Room, value: object, path: str, size: float | None = None) -> list[Span]:
    """`value` follows from the field at `path`."""
    return sheet.number(room, value, path, size=size, spaces=3 if room.compact else 5)


def stat(sheet: Sheet, room: Room, key: str, size: float | None = None) -> list[Span]:
    """The number that the glossary has under `key`."""
    mercenary = sheet.character
    if key in DERIVED_FROM:
        value = sheet.game.derived(mercenary, sheet.roster.house_rules)[key]
        return number(sheet, room, value, f"stats.{DERIVED_FROM[key]}", size)
    path = f"stats.{key}" if hasattr(mercenary.stats, key) else key
    value = value_at(mercenary if path == key else mercenary.derived.stats, key)
    if key == "average_armor":
        value = rolls.average_armor(kit_of(mercenary, sheet.roster.house_rules))
    return number(sheet, room, signed(value) if key == "size" else value, path, size)


def item_name(room: Room, item: Item, *, bold: bool = False) -> Span:
    return (room.bold if bold else room.plain)(item.title, estimate=is_estimate(item, "name"))


def changes_in_words(mercenary: Mercenary) -> str:
    """How a mercenary differs from the card."""
    return clauses(change.text for change in changes(mercenary))


def ability_text(room: Room, mercenary: Mercenary, ability: Ability, worded: Wording) -> list[Span]:
    """The rules never say that a jump goes with its unit (A25). Any other tie to an item is the player's own."""
    guessed, item = is_estimate(mercenary, "abilities"), one_line(ability.item)
    if ability in mercenary.working_abilities():
        effect, tie, own_words = (
            sentences(replace(ability, item="", text="", effects=()).rule, worded(ability.effects)),
            item and tr("Needs: {item}.", item=item),
            ability.text,
        )
    else:
        effect, tie, own_words = "", tr("Does not work, since {item} is not carried.", item=item), ""
    return [
        room.bold(ability.title, estimate=guessed),
        room.bold(tr("{label}:", label="") if effect or tie or own_words else ""),
        room.plain(f" {effect}"),
        room.plain(f" {tie}", estimate=ability.kind is AbilityKind.JUMP),
        room.plain(f" {own_words}"),
    ]


def special_rules(room: Room, mercenary: Mercenary, abilities: Iterable[Ability], worded: Wording) -> list[Text]:
    """These abilities, and the items that have effects."""
    items = (item for item in mercenary.equipment if item.effects)
    return [
        *(ability_text(room, mercenary, each, worded) for each in abilities),
        *(
            [
                item_name(room, item, bold=True),
                room.bold(tr("{label}:", label="")),
                room.plain(f" {worded(item.effects)}"),
            ]
            for item in items
        ),
    ]


def _is_included(effect: Effect) -> bool:
    """Whether the printed numbers hold it. The sheet then says so, so that nobody adds it twice."""
    shown = _SHOWN_APART.get(effect.change, ())
    return shown is not None and not (effect.test or effect.uses) and set(effect.when) <= set(shown)


def _effects_text(effects: Iterable[Effect]) -> str:
    texts = ((_INCLUDED if _is_included(each) else marked("{effect}."), each) for each in effects)
    return sentences(*(tr(text, effect=capitalised(EFFECTS.phrase(each))) for text, each in texts))


def _uses(room: Room, held: CardEffect) -> Flow:
    uses, side = held.effect.uses, room.look.box
    does = EFFECTS.phrase(Effect(change=held.effect.change, by=held.effect.by))
    label = [room.bold(held.title), room.small(f" {does} · {trn('{n} use', '{n} uses', uses)}")]
    indent = row_width(uses, side) + 1.5 * MM
    if indent <= room.width / 2:
        boxes = stacked(box_rows(uses, indent, side, "use"))
        return [beside((0, boxes), (indent, wrapped(label, room.width - indent)), centred=True)]
    return kept([*paragraph(label, room.width), *box_rows(uses, room.width, side, "use")])


def name(sheet: Sheet, room: Room) -> Flow:
    if sheet.blank:
        if room.compact:
            return [blanks(room, {tr("Name"): 0.55, tr("Race"): 0.27, tr("Cr"): 0.18})]
        return [
            blanks(room, {tr("Name"): 0.75, tr("Credits"): 0.25}),
            blanks(room, {tr("Race"): 0.35, tr("Team"): 0.4, tr("Player"): 0.25}),
        ]
    mercenary, roster = sheet.character, sheet.roster
    race, player = one_line(mercenary.race), one_line(roster.player)
    cost = room.number(in_credits(mercenary.cost), estimate=credits_are_estimate(sheet.game, mercenary))
    marked_race = room.plain(race, estimate=is_estimate(mercenary, "race"))
    if room.compact and len(race) <= 16:
        return title(room, mercenary.title, [marked_race, room.plain(" "), *cost], [])
    team = "" if room.compact else f"{' · ' if race else ''}{roster.title}{player and f' ({player})'}"
    return title(room, mercenary.title, cost, [marked_race, room.plain(team)])


def stats(sheet: Sheet, room: Room) -> Flow:
    return kept([*rolled_stats(sheet, room), *derived_stats(sheet, room)])


def rolled_stats(sheet: Sheet, room: Room) -> Flow:
    captions = {key: TERMS[key].name for key in STATS} | {"rcs": tr("Ranged Combat"), "mcs": tr("Melee Combat")}
    return tiles(room, [_tile(sheet, room, key, caption, room.look.big_number) for key, caption in captions.items()])


def derived_stats(sheet: Sheet, room: Room) -> Flow:
    row = [_tile(sheet, room, key, tr(caption), room.look.number) for key, caption in _CAPTIONS.items()]
    return tiles(room, row, stroke=RULE)


def _tile(sheet: Sheet, room: Room, key: str, caption: str, size: float) -> Tile:
    label = TERMS[key].short
    if key == "reactions" and _reacts_by_house_rule(sheet):
        label, caption = tr("{label} (house rule)", label=label) if room.compact else label, tr("by house rule")
    return Tile([room.bold(label)], stat(sheet, room, key, size), [] if room.compact else [room.small(caption)])


def _reacts_by_house_rule(sheet: Sheet) -> bool:
    rules, reactions = sheet.roster.house_rules, sheet.character.reactions
    return not sheet.blank and reactions(rules) != reactions(replace(rules, at_least_one_reaction=False))


def abilities(sheet: Sheet, room: Room) -> Flow:
    if sheet.blank:
        return [] if room.compact else pencil_lines(room, 2)
    mercenary = sheet.character
    uses = (strip for held in mercenary.effects if held.effect.uses for strip in _uses(room, held))
    texts = [*special_rules(room, mercenary, mercenary.abilities, _effects_text), *career(room, mercenary)]
    return [*entries(room, texts), *uses]


def career(room: Room, mercenary: Mercenary) -> list[Text]:
    """Games, kills, training and scars. They stand with the special rules, so that every template prints them."""
    if not mercenary.career:
        return []
    included = {each.title for each in mercenary.career.rules if each.effects and all(map(_is_included, each.effects))}
    return [
        room.labelled(label, tr(_INCLUDED, effect=text) if label in included else text)
        for label, text in mercenary.career.entries()
    ]


def differences(sheet: Sheet, room: Room) -> Flow:
    words = changes_in_words(sheet.character)
    return entries(room, [room.labelled(tr("Changed"), words) if room.compact else [room.plain(words)]])


def notes(sheet: Sheet, room: Room) -> Flow:
    items = sheet.character.equipment
    lent = room.plain(marked("{item}: lent by this app, since the card's equipment is lost."))
    texts = [
        filled(lent, item=[item_name(room, item, bold=True)]) for item in items if is_lent(item) and not room.compact
    ]
    return own_notes(sheet, room, [*texts, *(room.labelled(item.title, item.notes) for item in items)])


def overview(summary: Summary, room: Room) -> Flow:
    names = [_who(room, mercenary) for mercenary in summary.roster.characters]
    return main_numbers(summary, room, names, _COMPACT if room.compact else _FULL)


def main_numbers(summary: Summary, room: Room, names: Sequence[Text], keys: Sequence[str]) -> Flow:
    rows = []
    for index, (name, mercenary) in enumerate(zip(names, summary.roster.characters, strict=True)):
        sheet: Sheet = Subject(summary.game, summary.roster, summary.review, mercenary, index)
        rows.append([name, *(stat(sheet, room, key) for key in keys)])
    headings = [Heading(tr("Mercenary"), stretch=1), *figures(*(TERMS[key].short for key in keys), least=8 * MM)]
    return table(room, headings, rows) if rows else []


def modified(summary: Summary, room: Room) -> Flow:
    return entries(room, (room.labelled(each.title, changes_in_words(each)) for each in summary.roster.characters))


def key(summary: Summary, room: Room) -> Flow:
    """What the abbreviations mean. It is left out sooner than take a page of its own."""
    return if_room(in_brief(replace(room, compact=True), {term.short: term.explained for term in EXPLAINED}))


def _who(room: Room, mercenary: Mercenary) -> Text:
    words = [room.bold(mercenary.title)]
    if not room.compact:
        weapons = [room.small(item.title, estimate=is_lent(item)) for item in mercenary.weapons]
        words += room.small("\n" if weapons else ""), *joined(weapons, ", ")
    return words
