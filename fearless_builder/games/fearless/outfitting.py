"""Adding, changing and removing a mercenary's items. An ability that comes from an item follows it."""

from collections.abc import Iterable
from dataclasses import replace

from fearless_builder.core.estimates import confirmed, typed_in
from fearless_builder.core.values import with_value, without
from fearless_builder.core.words import marked, tr
from fearless_builder.games.fearless.abilities import Ability, AbilityKind
from fearless_builder.games.fearless.areas import Area, Shape
from fearless_builder.games.fearless.body import SLOTS, Part
from fearless_builder.games.fearless.equipment import Ammo, Item, ItemKind
from fearless_builder.games.fearless.mercenary import Mercenary

MOST_ABILITIES = 30
MOST_AMMO = 10
"""Kinds of it, for one item."""

_BY_USE = (Part.RIGHT_ARM, Part.LEFT_ARM, Part.BODY, Part.RIGHT_LEG, Part.LEFT_LEG, Part.HEAD)
_NEW_NAMES = {
    ItemKind.RANGED: marked("New ranged weapon"),
    ItemKind.MELEE: marked("New melee weapon"),
    ItemKind.TEMPLATE: marked("New template weapon"),
    ItemKind.GEAR: marked("New gear"),
}


def new_item(kind: ItemKind) -> Item:
    """An item from scratch. Its numbers are placeholders, so they are marked until typed over."""
    item = Item(name=tr(_NEW_NAMES[kind]), kind=kind, location=Part.RIGHT_ARM)
    match kind:
        case ItemKind.RANGED:
            ammo = (Ammo(name=tr("Ammunition"), shots=20),)
            return replace(item, pv=7, short=40, long=60, ammo=ammo, estimated=("pv", "short", "long", "ammo"))
        case ItemKind.MELEE | ItemKind.TEMPLATE:
            return replace(item, pv=8, estimated=("pv",))
        case ItemKind.GEAR:
            return replace(item, location=Part.BODY)


def equip(mercenary: Mercenary, item: Item, part: Part | None, cards: Iterable[Mercenary] = ()) -> Mercenary:
    """Adds an item at `part`, or else wherever a slot is free, with any ability that it gives on one of the cards."""
    free = (each for each in (item.location, *_BY_USE) if len(mercenary.carried_at(each)) < SLOTS)
    item = typed_in(item, "location", part or next(free, item.location))
    abilities = mercenary.abilities
    for ability in (each for card in cards for each in card.abilities):
        if ability.comes_from(item) and not any(_is_alike(own, ability) for own in abilities):
            abilities += (ability,)
    return replace(mercenary, equipment=(*mercenary.equipment, item), abilities=abilities)


def unequip(mercenary: Mercenary, index: int) -> Mercenary:
    lost = _given_by(mercenary, index)
    abilities = tuple(each for at, each in enumerate(mercenary.abilities) if at not in lost)
    return replace(mercenary, equipment=without(mercenary.equipment, index), abilities=abilities)


def without_items(mercenary: Mercenary, titles: Iterable[str]) -> Mercenary:
    """Of namesakes, the last goes."""
    for title in titles:
        if places := [at for at, item in enumerate(mercenary.equipment) if item.title == title]:
            mercenary = unequip(mercenary, places[-1])
    return mercenary


def rename_item(mercenary: Mercenary, index: int, name: str) -> Mercenary:
    given = _given_by(mercenary, index)
    mercenary = typed_in(mercenary, f"equipment.{index}.name", name)
    title = mercenary.equipment[index].title
    abilities = tuple(replace(each, item=title) if at in given else each for at, each in enumerate(mercenary.abilities))
    return replace(mercenary, abilities=abilities)


def with_field(mercenary: Mercenary, path: str) -> Mercenary:
    """A template's area is written into its item only when the player comes to set or confirm a part of it."""
    match path.split("."):
        case ["equipment", index, "area", *_]:
            return with_value(mercenary, f"equipment.{index}", mercenary.equipment[int(index)].spelled_out())
    return mercenary


def reshape_template(mercenary: Mercenary, index: int, shape: Shape) -> Mercenary:
    """It keeps its width. The measure that only the new shape has is an estimate."""
    item = mercenary.equipment[index].spelled_out()
    if item.area and item.area.shape is not shape:
        area = Area(shape=shape, width=item.area.width, extra=item.area.extra)
        (gained,), (lost,) = item.area.unused_fields(), area.unused_fields()
        item = replace(item, area=area, estimated=(*confirmed(item, f"area.{lost}").estimated, f"area.{gained}"))
    return with_value(mercenary, f"equipment.{index}", confirmed(item, "area.shape"))


def _given_by(mercenary: Mercenary, index: int) -> set[int]:
    """The abilities that only this item gives."""
    return {at for at, ability in enumerate(mercenary.abilities) if mercenary.givers(ability) == (index,)}


def _is_alike(one: Ability, other: Ability) -> bool:
    """Special rules are all of one kind, and differ by their names."""
    return one.kind is other.kind and (one.kind is not AbilityKind.TEXT or one.title == other.title)
