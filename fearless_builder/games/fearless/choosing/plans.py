"""A plan to change a team, and carrying it out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from fearless_builder.games.fearless.body import SLOTS, Part
from fearless_builder.games.fearless.cards import with_card
from fearless_builder.games.fearless.equipment import Item, ItemKind
from fearless_builder.games.fearless.mercenary import Mercenary, Team
from fearless_builder.games.fearless.outfitting import equip, unequip

_ARMS = {"weapon": (ItemKind.RANGED, ItemKind.MELEE), "gun": (ItemKind.RANGED,)}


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

    @property
    def changes(self) -> int:
        """A swap counts as one."""
        return max(len(self.dropped), len(self.added)) + max(len(self.items_dropped), len(self.items_added))

    @property
    def size(self) -> tuple[int, ...]:
        """Fewer changes are smaller; of as many, those that disarm nobody, keep more of the team, and shift less."""
        replaced = len(self.dropped) + abs(len(self.added) - len(self.dropped))
        return self.changes, self.disarmed, replaced, abs(self.shift)


@dataclass(frozen=True)
class Variant:
    team: Team
    steps: tuple[str, ...]


def free_slots(mercenary: Mercenary, dropped: Collection[int] = ()) -> int:
    return sum(max(SLOTS - len(set(mercenary.carried_at(part)).difference(dropped)), 0) for part in Part)


def last_lost(mercenary: Mercenary, dropped: Collection[int]) -> str | None:
    """What the mercenary has none of without these items: a "weapon", or a "gun"."""
    for word, kinds in _ARMS.items():
        carried = {at for at, item in enumerate(mercenary.equipment) if item.kind in kinds}
        if carried and carried <= set(dropped):
            return word
    return None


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
        old = None if place is None else f"{titles[place]} ({team.characters[place].cost} Cr)"
        steps.append(_step(old, f"{card.title} ({card.cost} Cr)" if card else None))
        if card:
            name = replace(team, characters=tuple(members.values())).free_name(card.name)
            seat = len(team.characters) + number if place is None else place
            members[seat] = replace(card if card.card else with_card(card, card), name=name)
            titles[seat] = members[seat].title
    bearers = [index for index in members if index not in locked]
    for lost, item in zip_longest(plan.items_dropped, plan.items_added):
        gone = come = None
        if lost:
            loser = team.characters[lost[0]]
            gone = f"{titles[lost[0]]}'s {loser.equipment[lost[1]].title} ({loser.equipment[lost[1]].credits} Cr)"
        if item:
            order = sorted(bearers, key=lambda index: not lost or index != lost[0])
            bearer = next(index for index in order if free_slots(members[index]))
            members[bearer] = equip(members[bearer], item, None, cards)
            come = f"{item.title} ({item.credits} Cr) on {titles[bearer]}"
        steps.append(_step(gone, come))
    for index in sorted({index for index, _ in plan.items_dropped}):
        word = last_lost(team.characters[index], [at for owner, at in plan.items_dropped if owner == index])
        if word and not any(item.kind in _ARMS[word] for item in members[index].equipment):
            steps.append(f"this leaves {titles[index]} without a {word}")
    return Variant(replace(team, characters=tuple(members[index] for index in sorted(members))), tuple(steps))


def _step(gone: str | None, come: str | None) -> str:
    return f"swap {gone} for {come}" if gone and come else f"drop {gone}" if gone else f"add {come}"
