"""Who should play whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from operator import add
from typing import NamedTuple

from fearless_builder.games.fearless.legality import CREDIT_GAP

Pairing = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Record:
    """A team, and its evening so far."""

    place: int
    credits: int
    points: int = 0
    opponents: tuple[int, ...] = ()
    """Once for each time that they met."""
    byes: int = 0
    rounds_missed: int = 0


class _Flaws(NamedTuple):
    """What speaks against a pairing, the weightiest first."""

    unfair_matches: int = 0
    rematches: int = 0
    points_with_the_bye: int = 0
    squared_points_apart: int = 0
    credits_apart: int = 0


def paired(teams: Sequence[Record]) -> Pairing:
    """The best of all pairings in twos. Byes go in turns, and last to whoever has sat out rounds already."""
    turn = min(((team.byes, team.rounds_missed) for team in teams), default=None)

    @cache
    def best(left: tuple[Record, ...]) -> tuple[_Flaws, Pairing]:
        if not left:
            return _Flaws(), ()
        matches: list[tuple[Record, ...]] = (
            [(team,) for team in reversed(left) if (team.byes, team.rounds_missed) == turn]
            if len(left) % 2
            else [(left[0], other) for other in left[1:]]
        )
        ways = []
        for match in matches:
            flaws, rest = best(tuple(team for team in left if team not in match))
            ways.append((_Flaws(*map(add, flaws, _flaws(*match))), (tuple(team.place for team in match), *rest)))
        return min(ways, key=lambda way: way[0])

    return tuple(sorted(best(tuple(teams))[1], key=lambda match: len(match) == 1))


def _flaws(team: Record, other: Record | None = None) -> _Flaws:
    if other is None:
        return _Flaws(points_with_the_bye=team.points)
    gap = abs(team.credits - other.credits)
    return _Flaws(
        unfair_matches=gap > CREDIT_GAP,
        rematches=team.opponents.count(other.place),
        squared_points_apart=(team.points - other.points) ** 2,
        credits_apart=gap,
    )


def all_at_once(costs: Sequence[int]) -> list[tuple[int, ...]]:
    """For a single round, where nobody should sit out: twos and at most one three, with the least gap in credits."""
    order = sorted(range(len(costs)), key=costs.__getitem__)
    if len(order) < 2:
        return [tuple(order)] if order else []

    def in_twos(teams: Sequence[int]) -> list[Sequence[int]]:
        return [teams[at : at + 2] for at in range(0, len(teams), 2)]

    # Teams that are neighbours by cost always give the least gaps, so only the place of the trio is open.
    with_a_trio = (
        [*in_twos(order[:at]), order[at : at + 3], *in_twos(order[at + 3 :])] for at in range(0, len(order) - 2, 2)
    )
    ways = with_a_trio if len(order) % 2 else [in_twos(order)]
    best = min(ways, key=lambda way: sum(costs[match[-1]] - costs[match[0]] for match in way))
    return sorted(tuple(sorted(match)) for match in best)
