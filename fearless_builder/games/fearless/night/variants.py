"""The totals that one team can reach by swapping, adding and dropping, each by its smallest change."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, zip_longest

from fearless_builder.core.catalogue import Catalogue
from fearless_builder.core.evening import Entrant
from fearless_builder.games.fearless.body import SLOTS, Part
from fearless_builder.games.fearless.cards import with_card
from fearless_builder.games.fearless.equipment import Item, ItemKind
from fearless_builder.games.fearless.legality import MOST_COPIES, identities
from fearless_builder.games.fearless.mercenary import Mercenary, Team, team_cost
from fearless_builder.games.fearless.outfitting import equip, unequip

_MOST_PLANS = 4000
"""Beyond this many, the larger changes are set aside, so that a huge team or library cannot stall the search."""
_MOST_ITEMS_WEIGHED, _MOST_ITEMS_DROPPED = 12, 3
"""Of the priced items of one kind of mercenary."""
_ARMS = {"weapon": (ItemKind.RANGED, ItemKind.MELEE), "gun": (ItemKind.RANGED,)}


@dataclass(frozen=True)
class Plan:
    dropped: tuple[int, ...] = ()
    added: tuple[Mercenary, ...] = ()
    items_dropped: tuple[tuple[int, int], ...] = ()
    """Each as a mercenary's place in the team and the item's place in the equipment."""
    items_added: tuple[Item, ...] = ()
    credits_in: int = 0
    credits_out: int = 0
    disarmed: int = 0
    """How many mercenaries it leaves without their last gun, or their last weapon."""

    def __add__(self, other: "Plan") -> "Plan":
        return Plan(
            self.dropped + other.dropped,
            self.added + other.added,
            self.items_dropped + other.items_dropped,
            self.items_added + other.items_added,
            self.credits_in + other.credits_in,
            self.credits_out + other.credits_out,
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

    @property
    def shift(self) -> int:
        return self.credits_in - self.credits_out


@dataclass(frozen=True)
class Variant:
    team: Team
    steps: tuple[str, ...]


def plans_by_total(entrant: Entrant, catalogue: Catalogue[Mercenary, Item], most: int) -> dict[int, list[Plan]]:
    """Plans of at most `most` changes that leave no third copy and nobody's lock broken, the smallest first."""
    team, cost, plans = entrant.roster, team_cost(entrant.roster), [Plan()]
    for choices in _independent_choices(entrant, catalogue):
        best: dict[tuple[int, ...], Plan] = {}
        for plan in (so_far + choice for so_far in plans for choice in choices):
            if plan.changes <= most:
                parts = (plan.dropped, plan.added, plan.items_dropped, plan.items_added)
                best.setdefault((plan.shift, plan.disarmed, *map(len, parts)), plan)
        plans = sorted(best.values(), key=lambda plan: plan.size)[:_MOST_PLANS]
    totals: defaultdict[int, list[Plan]] = defaultdict(list)
    for plan in plans:
        if len(team.characters) - len(plan.dropped) + len(plan.added) > 0:
            totals[cost + plan.shift].append(plan)
    return totals


def carried_out(plan: Plan, entrant: Entrant, catalogue: Catalogue[Mercenary, Item]) -> Variant | None:
    """The changed team, or None where an added item finds no free slot."""
    team, locked = entrant.roster, entrant.locked_places()
    members: dict[int, Mercenary] = dict(enumerate(team.characters))
    titles = dict(enumerate(team.character_titles))
    for index in locked:
        if members[index].name not in entrant.locked:  # Its number would shift, or go, with a namesake who leaves.
            members[index] = replace(members[index], name=titles[index])
    steps: list[str] = []
    for index, at in sorted(plan.items_dropped, reverse=True):
        members[index] = unequip(members[index], at)
    for index in plan.dropped:
        del members[index]
    for number, (place, card) in enumerate(zip_longest(plan.dropped, plan.added)):
        old = None if place is None else f"{titles[place]} ({team.characters[place].cost} Cr)"
        steps.append(_step(old, f"{card.title} ({card.cost} Cr)" if card else None))
        if card:
            name = replace(team, characters=tuple(members.values())).free_name(card.name)
            seat = len(team.characters) + number if place is None else place
            members[seat] = replace(with_card(card, card), name=name)
            titles[seat] = members[seat].title
    for lost, item in zip_longest(plan.items_dropped, plan.items_added):
        gone = come = None
        if lost:
            loser = team.characters[lost[0]]
            gone = f"{titles[lost[0]]}'s {loser.equipment[lost[1]].title} ({loser.equipment[lost[1]].credits} Cr)"
        if item:
            order = sorted(members, key=lambda index: not lost or index != lost[0])
            bearer = next((index for index in order if index not in locked and _has_free_slot(members[index])), None)
            if bearer is None:
                return None
            members[bearer] = equip(members[bearer], item, None, catalogue.characters)
            come = f"{item.title} ({item.credits} Cr) on {titles[bearer]}"
        steps.append(_step(gone, come))
    for index in sorted({index for index, _ in plan.items_dropped}):
        word = _last_lost(team.characters[index], [at for owner, at in plan.items_dropped if owner == index])
        if word and not any(item.kind in _ARMS[word] for item in members[index].equipment):
            steps.append(f"this leaves {titles[index]} without a {word}")
    return Variant(replace(team, characters=tuple(members[index] for index in sorted(members))), tuple(steps))


def _step(gone: str | None, come: str | None) -> str:
    return f"swap {gone} for {come}" if gone and come else f"drop {gone}" if gone else f"add {come}"


def _has_free_slot(mercenary: Mercenary) -> bool:
    return any(len(mercenary.carried_at(part)) < SLOTS for part in Part)


def _independent_choices(entrant: Entrant, catalogue: Catalogue[Mercenary, Item]) -> Iterator[list[Plan]]:
    """One list for each kind of mercenary and for each priced item. A plan takes one entry of every list."""
    members = entrant.roster.characters
    cards = [card for card in catalogue.characters if card.based_on not in entrant.not_owned]
    kinds = identities((*members, *cards))
    card_of = dict(zip(kinds[len(members) :], cards, strict=True))
    for kind in dict.fromkeys(kinds):
        places = [index for index in range(len(members)) if kinds[index] == kind]
        yield list(_choices_for_kind(entrant, places, card_of.get(kind)))
    for item in catalogue.items:
        if item.credits and item.based_on not in entrant.not_owned:
            yield [Plan(), Plan(items_added=(item,), credits_in=item.credits)]


def _choices_for_kind(entrant: Entrant, places: Sequence[int], card: Mercenary | None) -> Iterator[Plan]:
    members, locked = entrant.roster.characters, entrant.locked_places()
    free = [index for index in places if index not in locked]
    allowed = max(MOST_COPIES, len(places) - len(free))
    # Of many copies, only the first few are weighed one by one: the rest must go in any case. Of twins, the
    # second goes first.
    surplus, free = free[2 * MOST_COPIES :], free[: 2 * MOST_COPIES]
    for dropped in ((*some, *surplus) for some in _subsets(free[::-1], len(free))):
        room = allowed - (len(places) - len(dropped))
        plans = [Plan(dropped=dropped, credits_out=sum(members[index].cost for index in dropped))] if room >= 0 else []
        for index in (each for each in free if each not in dropped):
            both = (plan + stripped for plan in plans for stripped in _without_items(members[index], index))
            plans = [plan for plan in both if len(plan.items_dropped) <= _MOST_ITEMS_DROPPED]
        yield from plans
        # Swapping a mercenary for a fresh copy of the same card would only be a way round dropping items.
        if card and not dropped:
            more = (Plan(added=(card,) * count, credits_in=count * card.cost) for count in range(1, room + 1))
            yield from (plan + extra for extra in more for plan in plans)


def _without_items(mercenary: Mercenary, index: int) -> Iterator[Plan]:
    priced = [at for at, item in enumerate(mercenary.equipment) if item.credits][:_MOST_ITEMS_WEIGHED]
    for some in _subsets(priced, _MOST_ITEMS_DROPPED):
        credits = sum(mercenary.equipment[at].credits for at in some)
        disarmed = _last_lost(mercenary, some) is not None
        yield Plan(items_dropped=tuple((index, at) for at in some), credits_out=credits, disarmed=int(disarmed))


def _last_lost(mercenary: Mercenary, dropped: Collection[int]) -> str | None:
    """What the mercenary has none of without these items: a "weapon", or a "gun"."""
    for word, kinds in _ARMS.items():
        carried = {at for at, item in enumerate(mercenary.equipment) if item.kind in kinds}
        if carried and carried <= set(dropped):
            return word
    return None


def _subsets(things: Sequence[int], most: int) -> Iterable[tuple[int, ...]]:
    return (some for count in range(most + 1) for some in combinations(things, count))
