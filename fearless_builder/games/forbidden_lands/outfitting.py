"""Edits that touch more than one field: gear, a monster's table, rests, and what experience buys."""

from collections.abc import Mapping
from dataclasses import replace

from fearless_builder.core.estimates import typed_in
from fearless_builder.core.talents import talent_name
from fearless_builder.core.values import with_value
from fearless_builder.core.words import marked, tr
from fearless_builder.games.forbidden_lands.adventurer import Adventurer, Talent
from fearless_builder.games.forbidden_lands.creation import missing_kin_talent
from fearless_builder.games.forbidden_lands.gear import Item, ItemKind, MonsterAttack, Range
from fearless_builder.games.forbidden_lands.origins import HERITAGES
from fearless_builder.games.forbidden_lands.skills import Attribute, Damage, Skill

MOST_TALENTS = 40
_BLOCKED_BY: Mapping[str, tuple[Attribute, ...]] = {
    "hungry": (Attribute.STRENGTH,),
    "thirsty": tuple(Attribute),
    "sleepy": (Attribute.WITS,),
    "cold": (Attribute.STRENGTH, Attribute.WITS),
}
HIGHEST_SKILL, HIGHEST_RANK = 5, 3
"""Assumed for play. A sheet may hold more."""
_NEW = {
    ItemKind.MELEE: Item(name=marked("New melee weapon"), bonus=1, edged=True),
    ItemKind.RANGED: Item(name=marked("New ranged weapon"), bonus=1, range=Range.SHORT),
    ItemKind.SHIELD: Item(name=marked("New shield"), bonus=1),
    ItemKind.ARMOR: Item(name=marked("New armour"), rating=1),
    ItemKind.HELMET: Item(name=marked("New helmet"), rating=1),
    ItemKind.GEAR: Item(name=marked("New gear")),
}


def new_item(kind: ItemKind) -> Item:
    return replace(_NEW[kind], name=tr(_NEW[kind].name), kind=kind)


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
        given = Talent(name=talent_name(heritage.talent))
        if monster and adventurer.talents[:1] == (given,):
            return replace(changed, talents=adventurer.talents[1:])
        if not monster and missing_kin_talent(adventurer) and len(adventurer.talents) < MOST_TALENTS:
            return replace(changed, talents=(given, *adventurer.talents))
    return changed


def with_own_table(monster: Adventurer) -> Adventurer:
    """Writes down the attacks that so far followed from its weapons, so that they can be changed."""
    return replace(monster, attacks=monster.attack_table)


def with_attack(monster: Adventurer) -> Adventurer:
    return replace(monster, attacks=(*monster.attack_table, MonsterAttack(name=tr("Attack"), dice=6)))


def hindering(adventurer: Adventurer) -> list[str]:
    """The conditions that keep some of the damage from healing. A monster has none."""
    return [
        condition
        for condition, blocked in _BLOCKED_BY.items()
        if getattr(adventurer.conditions, condition)
        and any(adventurer.damage[each] for each in blocked)
        and not adventurer.monster
    ]


def after_rest(adventurer: Adventurer) -> Adventurer:
    """A Quarter Day restores every attribute that no condition blocks."""
    blocked = {each for condition in hindering(adventurer) for each in _BLOCKED_BY[condition]}
    left = {each.value: adventurer.damage[each] for each in blocked}
    return replace(adventurer, damage=Damage(extra=adventurer.damage.extra, **left))


def unhurt(adventurer: Adventurer) -> Adventurer:
    """With no damage, and gear as good as new."""
    return replace(adventurer, damage=Damage(), gear=tuple(replace(item, wear=0) for item in adventurer.gear))


def skill_cost(new_level: int) -> int:
    return 5 * new_level


def talent_cost(new_rank: int) -> int:
    return 3 * new_rank


def with_skill_raised(adventurer: Adventurer, skill: Skill) -> Adventurer:
    level = adventurer.skills[skill] + 1
    raised = with_value(adventurer, f"skills.{skill}", level)
    raised = with_value(raised, f"learned.{skill}", level - adventurer.starting_level(skill))
    return _paid(raised, skill_cost(level))


def with_talent_raised(adventurer: Adventurer, index: int) -> Adventurer:
    talent = adventurer.talents[index]
    raised = replace(talent, rank=talent.rank + 1, learned=talent.rank + 1 - talent.starting_rank)
    return _paid(with_value(adventurer, f"talents.{index}", raised), talent_cost(raised.rank))


def with_new_talent(adventurer: Adventurer) -> Adventurer:
    return _paid(replace(adventurer, talents=(*adventurer.talents, Talent(learned=1))), talent_cost(1))


def _paid(adventurer: Adventurer, cost: int) -> Adventurer:
    """What experience buys is recorded as learned, so that the creation limits go on checking the rest."""
    if cost > adventurer.experience:
        raise ValueError(f"{adventurer.title} has {adventurer.experience} experience, not {cost}.")
    return replace(adventurer, experience=adventurer.experience - cost)
