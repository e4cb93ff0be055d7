"""The weapon table, with the roll that each attack needs."""

from typing import NamedTuple

from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.names import one_line
from fearless_builder.core.words import sentences, signed, tr, trn, with_minus
from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.equipment import Item, ItemKind
from fearless_builder.games.fearless.glossary import TERMS, pv_in_words
from fearless_builder.games.fearless.house_rules import HouseRules, TemplateDamage
from fearless_builder.games.fearless.kit import Weapon, kit_of
from fearless_builder.printing.boxes import box_rows, in_a_row
from fearless_builder.printing.fearless.diagram import wounding
from fearless_builder.printing.fearless.profile import Sheet, item_name, number
from fearless_builder.printing.fearless.tracks import amount
from fearless_builder.printing.grids import Heading, figures, table, with_key
from fearless_builder.printing.room import Room
from fearless_builder.printing.shapes import MM, Flow, Strip, kept
from fearless_builder.printing.text import Span, Text, joined, paragraph


class _Band(NamedTuple):
    reach: str
    reach_is_estimate: bool
    needs: Text


def weapons(sheet: Sheet, room: Room) -> Flow:
    least, wide = (8 * MM, 17 * MM) if room.compact else (16 * MM, 32 * MM)
    melee, *ranges = (
        (tr("Melee"), tr("Short"), tr("Long"))
        if room.compact
        else (tr("Melee hits on"), tr("Short range hits on"), tr("Long range hits on"))
    )
    headings = [
        Heading(tr("Weapon"), stretch=1),
        *figures(TERMS["pv"].short, melee, least=least),
        *figures(*ranges, least=wide),
    ]
    unarmed: list[Text] = [[room.bold(tr("Unarmed"))], *_bare_hands(sheet, room), [], []]
    if sheet.blank:
        empty: list[list[Text]] = [[[]] * len(headings)] * (2 if room.compact else 3)
        flow = table(room, headings, [*empty, unarmed], row_height=(4.5 if room.compact else 5.2) * MM)
    else:
        flow = table(room, headings, [*(_row(sheet, room, item) for item in sheet.character.weapons), unarmed])
    return flow if room.compact else with_key(room, flow, _hitting(sheet), MM)


def weapons_with_ammo(sheet: Sheet, room: Room) -> Flow:
    """For a narrow column: each range under its roll, and each weapon's shots under the weapon."""
    headings = [
        Heading(tr("Weapon"), stretch=1),
        Heading(TERMS["pv"].short, "right", least=8 * MM),
        *figures(tr("Hits on"), tr("Long"), least=11 * MM),
    ]
    unarmed: list[Text] = [[room.bold(tr("Unarmed"))], *_bare_hands(sheet, room), []]
    if sheet.blank:
        shots = box_rows(2 * in_a_row(room.width, room.look.box), room.width, room.look.box, "shot")
        empty: list[list[Text]] = [[[]] * len(headings)] * 3
        return table(room, headings, [*empty, unarmed], row_height=6 * MM, below=[shots] * 3)
    items = [item for item in sheet.character.equipment if item.is_weapon or item.ammo]
    rows = [_narrow_row(sheet, room, item) for item in items]
    return table(room, headings, [*rows, unarmed], below=[_shots(room, item) for item in items])


def _narrow_row(sheet: Sheet, room: Room, item: Item) -> list[Text]:
    name = [item_name(room, item, bold=True), room.small("\n"), *_traits(room, item, located=True)]
    if item.kind is ItemKind.MELEE:
        return [name, _pv(sheet, room, item), _needs(sheet, room, _wielded(sheet, item)), []]
    cells: list[Text] = [name, _pv(sheet, room, item) if item.is_weapon else []]
    for band in _bands(sheet, room, item):
        cells.append([*band.needs, room.small(f"\n{band.reach}", estimate=band.reach_is_estimate)] if band else [])
    return cells


def _shots(room: Room, item: Item) -> Flow:
    flow: Flow = []
    for load in item.ammo:
        flow += paragraph(amount(room, item, load), room.width)
        flow += box_rows(load.shots, room.width, room.look.box, "shot")
    return [*flow, Strip(0.5 * MM)] if flow else []


def _row(sheet: Sheet, room: Room, item: Item) -> list[Text]:
    name = [item_name(room, item, bold=True), room.small(" "), *_traits(room, item, located=not room.compact)]
    cells: list[Text] = [
        name,
        _pv(sheet, room, item),
        _needs(sheet, room, _wielded(sheet, item)) if item.kind is not ItemKind.RANGED else [],
    ]
    gap = room.plain("\xa0" * (1 if room.compact else 3))
    for band in _bands(sheet, room, item):
        cells.append([room.plain(band.reach, estimate=band.reach_is_estimate), gap, *band.needs] if band else [])
    return cells


def _wielded(sheet: Sheet, item: Item) -> Weapon:
    return kit_of(sheet.character, sheet.roster.house_rules).wielding(item)


def _needs(sheet: Sheet, room: Room, weapon: Weapon, *, long_range: bool = False) -> Text:
    if weapon.area and not rolls.to_lay(weapon):
        return [room.bold(tr("no\xa0roll"))]
    needs = rolls.to_hit(weapon, None, long_range)
    return number(sheet, room, with_minus(needs.total), f"stats.{needs.stat}")


def _bare_hands(sheet: Sheet, room: Room) -> tuple[Text, Text]:
    weapon = _wielded(sheet, sheet.character.unarmed)
    return number(sheet, room, rolls.pv(weapon), "stats.strength"), _needs(sheet, room, weapon)


def _pv(sheet: Sheet, room: Room, item: Item) -> Text:
    return room.number(pv_in_words(_wielded(sheet, item)), estimate=pv_is_estimate(item))


def pv_is_estimate(item: Item) -> bool:
    return is_estimate(item, "pv") or (item.hits > 1 and is_estimate(item, "burst"))


def _bands(sheet: Sheet, room: Room, item: Item) -> tuple[_Band | None, _Band | None]:
    """Short and long range, as far as the item has them."""
    if item.kind not in (ItemKind.RANGED, ItemKind.TEMPLATE):
        return None, None
    gun, item = _wielded(sheet, item), item.spelled_out()

    def band(first: int, last: int, *fields: str) -> _Band:
        reach = tr("{first}–{last}\xa0cm", first=first, last=last)
        guessed = any(is_estimate(item, field) for field in fields)
        return _Band(reach, guessed, _needs(sheet, room, gun, long_range=first > gun.short))

    if area := gun.area:
        return band(0, area.range, "area.range") if area.is_thrown else band(0, area.length, "area.length"), None
    return band(0, gun.short, "short"), band(gun.short + 1, gun.long, "short", "long") if gun.long > gun.short else None


def _traits(room: Room, item: Item, *, located: bool) -> list[Span]:
    traits = [("location", item.location.phrase)] if located else []
    if item.energy and item.is_weapon:
        traits.append(("energy", tr("energy")))
    if item.hits > 1 and not room.compact:
        traits.append(("burst", trn("burst: {n} location", "burst: {n} locations", item.hits)))
    if area := item.covers:
        item = item.spelled_out()
        traits.append(("area", area.size))
        if called := one_line(item.template):
            traits.append(("template", called))
    # The rules never say which weapons count as energy weapons (G20).
    words = [room.small(trait, estimate=field == "energy" or is_estimate(item, field)) for field, trait in traits]
    return joined(words, ", ")


def _hitting(sheet: Sheet) -> str:
    usual = tr(
        "Hit on the number or less, after adding the target's size. Shots: partial cover {cover}, "
        "in or into melee {melee}, aimed {aimed}; 1 is critical, 20 jams. Melee: 20 botches.",
        cover=signed(rolls.PARTIAL_COVER),
        melee=signed(rolls.SHOOTING_IN_MELEE),
        aimed=signed(rolls.AIMED),
    )
    has_templates = any(item.covers for item in sheet.character.equipment)
    return sentences(usual, template_key(sheet.roster.house_rules) if has_templates else "")


def template_key(rules: HouseRules) -> str:
    hits = tr("A template hits all whom it touches, friends too, with no roll or a plain RCS test (ruling).")
    if rules.template_damage is TemplateDamage.EVERY_LOCATION:
        return sentences(hits, tr("It does PV − AAV to every location (house rule)."))
    return sentences(hits, tr("It does PV − AAV to one rolled location (ruling)."))


def reminders(sheet: Sheet, room: Room) -> Flow:
    """What the full forms of the weapon table and the body diagram say below them."""
    wounds = sentences(wounding(sheet), tr("Tick the box of a destroyed item."))
    return kept(paragraph([room.small(f"{_hitting(sheet)}\n{wounds}")], room.width))
