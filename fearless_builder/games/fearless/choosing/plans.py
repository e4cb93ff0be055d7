"""A plan to change a team, and carrying it out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from fearless_builder.core.effects import Effect
from fearless_builder.core.words import marked, tr
from fearless_builder.games.fearless.body import SLOTS, Part
from fearless_builder.games.fearless.cards import recruited
from fearless_builder.games.fearless.equipment import Item, ItemKind
from fearless_builder.games.fearless.legality import priced
from fearless_builder.games.fearless.mercenary import Mercenary, Team
from fearless_builder.games.fearless.outfitting import equip, unequip

_NEEDS_A_GUN = {"ranged", "short_range", "long_range", "rcs"}
_OF_AN_ATTACK = {"to_hit", "pv", "rcs", "mcs"}
_LEFT_WITHOUT: dict[tuple[ItemKind, ...], str] = {
    (ItemKind.RANGED, ItemKind.MELEE, ItemKind.TEMPLATE): marked("this leaves {name} without a weapon"),
    (ItemKind.RANGED,): marked("this leaves {name} without a gun"),
}


class Shape(NamedTuple):
    """How many of each kind of change a plan makes."""

    dropped: int = 0
    added: int = 0
    items_dropped: int = 0
    items_added: int = 0

    @property
    def changes(self) -> int:
        """A swap counts as one."""
        return max(self.dropped, self.added) + max(self.items_dropped, self.items_added)


@dataclass(frozen=True)
class Plan:
    dropped: tuple[int, ...] = ()
    added: tuple[Mercenary, ...] = ()
    items_dropped: tuple[tuple[int, int], ...] = ()
    """Each as a mercenary's place in the team and the item's place in the equipment."""
    items_added: tuple[Item, ...] = ()
    shift: int = 0
    """What it adds to the team's credits."""
    disarmed: int = 0
    """How many mercenaries it leaves without their last gun, or their last weapon."""

    def __add__(self, other: "Plan") -> "Plan":
        return Plan(
            self.dropped + other.dropped,
            self.added + other.added,
            self.items_dropped + other.items_dropped,
            self.items_added + other.items_added,
            self.shift + other.shift,
            self.disarmed + other.disarmed,
        )

    def members_of(self, team: Team) -> list[Mercenary]:
        """Those who stay and those who come, before any item changes hands."""
        return [*(each for at, each in enumerate(team.characters) if at not in self.dropped), *self.added]

    @cached_property
    def shape(self) -> Shape:
        return Shape(len(self.dropped), len(self.added), len(self.items_dropped), len(self.items_added))

    @property
    def size(self) -> tuple[int, ...]:
        """Fewer changes are smaller; of as many, those that disarm nobody, keep more of the team, and shift less."""
        replaced = len(self.dropped) + abs(len(self.added) - len(self.dropped))
        return self.shape.changes, self.disarmed, replaced, abs(self.shift)


@dataclass(frozen=True)
class Variant:
    """A team after a plan, and each step of that plan in words."""

    team: Team
    steps: tuple[str, ...]


def free_slots(mercenary: Mercenary, dropped: Collection[int] = ()) -> int:
    return sum(max(SLOTS - len(set(mercenary.carried_at(part)).difference(dropped)), 0) for part in Part)


def can_use(mercenary: Mercenary, item: Item) -> bool:
    """False for gear whose every effect needs a weapon that the mercenary lacks, as a scope does on a swordsman."""
    kinds = {each.kind for each in mercenary.equipment}

    def works(effect: Effect) -> bool:
        needs = {effect.change, *effect.when} if effect.change in _OF_AN_ATTACK else set()
        return not (
            (needs & _NEEDS_A_GUN and ItemKind.RANGED not in kinds)
            or ("template" in needs and ItemKind.TEMPLATE not in kinds)
            or ("energy" in needs and not any(each.energy for each in mercenary.equipment))
        )

    return item.is_weapon or not item.effects or any(map(works, item.effects))


def last_lost(mercenary: Mercenary, dropped: Collection[int]) -> tuple[ItemKind, ...]:
    """The kinds that the mercenary has none of without these items: all weapons, only guns, or nothing."""
    for kinds in _LEFT_WITHOUT:
        carried = {at for at, item in enumerate(mercenary.equipment) if item.kind in kinds}
        if carried and carried <= set(dropped):
            return kinds
    return ()


def carried_out(plan: Plan, team: Team, locked: Collection[int] = (), cards: Sequence[Mercenary] = ()) -> Variant:
    """The plan must leave a slot for each item that it adds. `cards` say what abilities those give."""
    members: dict[int, Mercenary] = dict(enumerate(team.characters))
    titles = dict(enumerate(team.character_titles))
    for index in locked:
        if members[index].title != titles[index]:  # A lock goes by name, and its number would go with a namesake.
            members[index] = replace(members[index], name=titles[index])
    steps: list[str] = []
    for index, at in sorted(plan.items_dropped, reverse=True):
        members[index] = unequip(members[index], at)
    for index in plan.dropped:
        del members[index]
    for number, (place, card) in enumerate(zip_longest(sorted(plan.dropped), plan.added)):
        old = None if place is None else priced(titles[place], team.characters[place].cost)
        steps.append(_step(old, priced(card.title, card.cost) if card else None))
        if card:
            name = replace(team, characters=tuple(members.values())).free_name(card.name)
            seat = len(team.characters) + number if place is None else place
            members[seat] = replace(recruited(card), name=name)
            titles[seat] = members[seat].title
    bearers = [index for index in members if index not in locked]
    for lost, item in zip_longest(plan.items_dropped, plan.items_added):
        gone = lost and (titles[lost[0]], team.characters[lost[0]].equipment[lost[1]])
        come = None
        if item:
            free = [index for index in bearers if free_slots(members[index])]
            bearer = min(free, key=lambda index: (*_unsuited(members[index], item), not lost or index != lost[0]))
            members[bearer], come = equip(members[bearer], item, None, cards), (titles[bearer], item)
        steps.append(item_step(gone, come))
    for index in sorted({index for index, _ in plan.items_dropped}):
        kinds = last_lost(team.characters[index], [at for owner, at in plan.items_dropped if owner == index])
        if kinds and not any(item.kind in kinds for item in members[index].equipment):
            steps.append(tr(_LEFT_WITHOUT[kinds], name=titles[index]))
    return Variant(replace(team, characters=tuple(members[index] for index in sorted(members))), tuple(steps))


def item_step(gone: tuple[str, Item] | None, come: tuple[str, Item] | None) -> str:
    """Each item comes with the name of its bearer."""
    old = gone and tr("{name}'s {item}", name=gone[0], item=priced(gone[1].title, gone[1].credits))
    return _step(old, come and tr("{item} on {name}", name=come[0], item=priced(come[1].title, come[1].credits)))


def _unsuited(mercenary: Mercenary, item: Item) -> tuple[bool, bool]:
    """An item goes to somebody who can use it, and has none yet."""
    return not can_use(mercenary, item), any(each.based_on == item.based_on for each in mercenary.equipment)


def _step(gone: str | None, come: str | None) -> str:
    if gone and come:
        return tr("swap {old} for {new}", old=gone, new=come)
    return tr("drop {old}", old=gone) if gone else tr("add {new}", new=come)
