"""The few smallest legal changes that bring a match within the limit and within 30 Cr."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fearless_builder.core.catalogue import Catalogue
from fearless_builder.core.evening import Match
from fearless_builder.games.fearless.equipment import Item
from fearless_builder.games.fearless.legality import CREDIT_GAP
from fearless_builder.games.fearless.mercenary import Mercenary, team_cost
from fearless_builder.games.fearless.night.checks import credit_gap
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.variants import Plan, Variant, carried_out, plans_by_total

MOST_CHANGES = 6
"""To one team."""
MOST_SUGGESTIONS = 4
_ALTERNATIVES = 3

Way = tuple[Plan, ...]
"""One plan for each team of the match."""


@dataclass(frozen=True)
class Suggestion:
    variants: tuple[tuple[int, Variant], ...]
    """Each team that changes, by its place in the evening."""

    def applied_to(self, evening: Evening) -> Evening:
        for index, variant in self.variants:
            evening = evening.with_roster(index, variant.team)
        return evening


def is_fair(evening: Evening, match: Match) -> bool:
    dearest = max(team_cost(evening.entrants[index].roster) for index in match.teams)
    return credit_gap(evening, match) <= CREDIT_GAP and (
        evening.credit_limit is None or dearest <= evening.credit_limit
    )


def suggestions(evening: Evening, match: Match, catalogue: Catalogue[Mercenary, Item]) -> tuple[Suggestion, ...]:
    """The smallest first. Empty where the match is fair already, or where no way exists within MOST_CHANGES."""
    if is_fair(evening, match):
        return ()
    found: list[tuple[Way, Suggestion]] = []
    for most in range(2, MOST_CHANGES + 1):
        found = _best(evening, match, catalogue, most)
        # A way that needs more than `most` of one team has more than `most` in all, so it could not be smaller.
        if found and most >= _size(found[0][0])[0]:
            break
    return tuple(suggestion for _, suggestion in found)


def _best(
    evening: Evening, match: Match, catalogue: Catalogue[Mercenary, Item], most: int
) -> list[tuple[Way, Suggestion]]:
    entrants = [evening.entrants[index] for index in match.teams]
    totals = [plans_by_total(entrant, catalogue, most) for entrant in entrants]
    chosen: list[tuple[Way, Suggestion]] = []
    for way in sorted(_ways(totals, evening.credit_limit), key=_size):
        if len(chosen) == MOST_SUGGESTIONS or (chosen and _size(way)[0] > _size(chosen[0][0])[0] + 1):
            break
        if any(_contains(way, smaller) for smaller, _ in chosen):
            continue
        changing = [(index, plan) for index, plan in zip(match.teams, way, strict=True) if plan.changes]
        variants = [(index, carried_out(plan, evening.entrants[index], catalogue)) for index, plan in changing]
        if all(variant for _, variant in variants):
            chosen.append((way, Suggestion(tuple((index, variant) for index, variant in variants if variant))))
    return chosen


def _ways(totals: Sequence[dict[int, list[Plan]]], limit: int | None) -> Iterator[Way]:
    """For each total that the cheapest team could have: the smallest way, and those that differ in one team."""
    for lowest in sorted({total for reachable in totals for total in reachable if limit is None or total <= limit}):
        window = range(lowest, (lowest + CREDIT_GAP if limit is None else min(lowest + CREDIT_GAP, limit)) + 1)
        fitting = [
            sorted((plan for total in window for plan in reachable.get(total, ())), key=lambda plan: plan.size)
            for reachable in totals
        ]
        if all(fitting):
            best = tuple(plans[0] for plans in fitting)
            yield best
            for at, plans in enumerate(fitting):
                yield from ((*best[:at], other, *best[at + 1 :]) for other in plans[1 : _ALTERNATIVES + 1])


def _size(way: Way) -> tuple[int, ...]:
    return tuple(map(sum, zip(*(plan.size for plan in way), strict=True)))


def _contains(way: Way, smaller: Way) -> bool:
    """Whether `way` does all that `smaller` does, so that the rest of it is needless."""
    return all(
        set(getattr(other, part)) <= set(getattr(plan, part))
        for plan, other in zip(way, smaller, strict=True)
        for part in ("dropped", "added", "items_dropped", "items_added")
    )
