"""Edits that touch more than one field."""

from dataclasses import replace

from fearless_builder.core.estimates import typed_in
from fearless_builder.games.forbidden_lands.adventurer import Adventurer, Talent
from fearless_builder.games.forbidden_lands.creation import missing_kin_talent
from fearless_builder.games.forbidden_lands.gear import Item, ItemKind
from fearless_builder.games.forbidden_lands.monsters import MonsterAttack
from fearless_builder.games.forbidden_lands.origins import HERITAGES
from fearless_builder.games.forbidden_lands.ranges import Range

MOST_TALENTS = 40


def new_item(kind: ItemKind) -> Item:
    name = f"New {kind.label.lower()}"
    match kind:
        case ItemKind.MELEE:
            return Item(name=name, kind=kind, bonus=1, edged=True)
        case ItemKind.RANGED:
            return Item(name=name, kind=kind, bonus=1, range=Range.SHORT)
        case ItemKind.SHIELD:
            return Item(name=name, kind=kind, bonus=1)
        case ItemKind.ARMOR | ItemKind.HELMET:
            return Item(name=name, kind=kind, rating=1)
    return Item(name=name)


def equip(adventurer: Adventurer, item: Item) -> Adventurer:
    return replace(adventurer, gear=(*adventurer.gear, item))


def with_item_kind(adventurer: Adventurer, index: int, kind: ItemKind) -> Adventurer:
    """A weapon that becomes ranged gets a range."""
    changed = typed_in(adventurer, f"gear.{index}.kind", kind)
    if kind is ItemKind.RANGED and changed.gear[index].range is Range.ARMS_LENGTH:
        return typed_in(changed, f"gear.{index}.range", Range.SHORT)
    return changed


def with_monster(adventurer: Adventurer, *, monster: bool) -> Adventurer:
    """The other kind's fields are kept, for when it is changed back. Only an untouched kin talent goes."""
    changed, heritage = replace(adventurer, monster=monster), HERITAGES.get(adventurer.kin)
    if heritage and adventurer.creation_limits:
        given = Talent(name=heritage.talent)
        if monster and adventurer.talents[:1] == (given,):
            return replace(changed, talents=adventurer.talents[1:])
        if not monster and missing_kin_talent(adventurer) and len(adventurer.talents) < MOST_TALENTS:
            return replace(changed, talents=(given, *adventurer.talents))
    return changed


def with_own_table(monster: Adventurer) -> Adventurer:
    """Writes down the attacks that so far followed from its weapons, so that they can be changed."""
    return replace(monster, attacks=monster.attack_table)


def with_attack(monster: Adventurer) -> Adventurer:
    return replace(monster, attacks=(*monster.attack_table, MonsterAttack(name="Attack", dice=6)))
