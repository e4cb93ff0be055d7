"""A game night, as shared code sees it: copies of everyone's teams, who plays whom in each round, and who won."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from fearless_builder.core.catalogue import AnyCatalogue
from fearless_builder.core.fights import Setting
from fearless_builder.core.problems import Review
from fearless_builder.core.roster import AnyRoster, C, H, Roster
from fearless_builder.core.values import Value, with_value
from fearless_builder.core.words import folded, one_line, versus

MOST_TEAMS = 12
MOST_ROUNDS = 30


@dataclass(frozen=True, kw_only=True)
class Entrant(Value):
    roster: AnyRoster
    """As it was sent, with its own limit and house rules."""
    locked: tuple[str, ...] = ()
    """The names of the mercenaries that "Make it fair" must leave alone. A numbered title locks one of namesakes."""
    not_owned: tuple[str, ...] = ()
    """The ids of the catalogue entries that it must not add."""
    left: bool = False
    """Whether the team has gone home. It keeps its results."""

    def unused_fields(self) -> frozenset[str]:
        return frozenset({"left"})

    def locked_places(self) -> set[int]:
        both = zip(self.roster.characters, self.roster.character_titles, strict=True)
        return {at for at, (each, title) in enumerate(both) if each.name in self.locked or title in self.locked}

    def with_lock_switched(self, place: int) -> Self:
        members, titles = self.roster.characters, self.roster.character_titles
        places = sorted(self.locked_places() ^ {place})
        names = (members[at].name if members[at].title == titles[at] else titles[at] for at in places)
        return replace(self, locked=tuple(names))


@dataclass(frozen=True, kw_only=True)
class Result(Value):
    winner: int | None
    """A place in the evening's entrants, or None for a draw."""


@dataclass(frozen=True, kw_only=True)
class Lineup(Value):
    """A team as it played a match."""

    name: str
    credits: int
    characters: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Match(Value):
    teams: tuple[int, ...]
    """Places in the evening's entrants."""
    arena: str = "open"
    """The key of a built-in arena, or the name of one of the evening's own."""
    result: Result | None = None
    lineups: tuple[Lineup, ...] = ()
    """One for each team, once any of them has changed since the match."""
    waiting: bool = False
    """Of a single team: it has no opponent yet, and no bye either."""

    @property
    def is_bye(self) -> bool:
        return len(self.teams) == 1 and not self.waiting

    def unused_fields(self) -> frozenset[str]:
        return frozenset({"result", "lineups", "waiting"})


@dataclass(frozen=True, kw_only=True)
class Round(Value):
    matches: tuple[Match, ...] = ()


@dataclass(frozen=True, kw_only=True)
class BaseEvening(Value, ABC, Generic[C, H]):
    """A game's own evening adds its defaults, and how its teams are paired and seated."""

    game: str
    name: str = "Game night"
    credit_limit: int | None = None
    house_rules: H
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = (Round(),)
    """At least one. In the last, every team that is present is in exactly one match."""
    arenas: tuple[Setting, ...] = ()
    """The organiser's own, which travel with the evening."""

    def unused_fields(self) -> frozenset[str]:
        return frozenset({"arenas"})

    @classmethod
    def of(cls, rosters: Sequence[Roster[C, H]]) -> Self:
        """Under the first roster's limit and house rules, paired by credits."""
        first, entrants = rosters[0], tuple(Entrant(roster=roster) for roster in rosters)
        return cls(
            game=first.game, credit_limit=first.credit_limit, house_rules=first.house_rules, entrants=entrants
        ).paired_for_one_round()

    @property
    def title(self) -> str:
        return one_line(self.name) or "Game night"

    def team(self, index: int) -> Roster[C, H]:
        """A team as it plays tonight: under the evening's limit and house rules, and told apart from a namesake."""
        roster = self.entrants[index].roster
        namesakes = [at for at, each in enumerate(self.entrants) if folded(each.roster.title) == folded(roster.title)]
        name = f"{roster.title[:190]} ({namesakes.index(index) + 1})" if len(namesakes) > 1 else roster.name
        return replace(roster, name=name, credit_limit=self.credit_limit, house_rules=self.house_rules)

    @property
    def teams(self) -> tuple[Roster[C, H], ...]:
        return tuple(map(self.team, range(len(self.entrants))))

    @property
    def present(self) -> list[int]:
        return [at for at, entrant in enumerate(self.entrants) if not entrant.left]

    @property
    def matches(self) -> tuple[Match, ...]:
        """Those of the latest round."""
        return self.rounds[-1].matches

    @property
    def has_begun(self) -> bool:
        return len(self.rounds) > 1 or any(match.result for match in self.matches)

    def up_to(self, round_index: int) -> Self:
        return replace(self, rounds=self.rounds[: round_index + 1])

    def with_match(self, round_index: int, match_index: int, match: Match) -> Self:
        return with_value(self, f"rounds.{round_index}.matches.{match_index}", match)

    def with_the_rest_waiting(self) -> Self:
        seated = {at for match in self.matches for at in match.teams}
        waiting = (Match(teams=(at,), waiting=True) for at in self.present if at not in seated)
        return with_value(self, f"rounds.{len(self.rounds) - 1}.matches", (*self.matches, *waiting))

    def match_of(self, index: int) -> int:
        return next(at for at, match in enumerate(self.matches) if index in match.teams)

    def match_title(self, match: Match) -> str:
        return versus([self.team(index).title for index in match.teams])

    def opponents_of(self, index: int) -> tuple[int, ...]:
        return tuple(other for other in self.matches[self.match_of(index)].teams if other != index)

    @abstractmethod
    def paired_for_one_round(self) -> Self: ...


AnyEvening = BaseEvening[Any, Any]
E = TypeVar("E", bound=AnyEvening)


@dataclass(frozen=True)
class GameNight(Generic[E]):
    """What a game supplies to have a game night."""

    empty: E
    """A new evening, under the game's usual limit and rules."""
    review: Callable[[E, AnyCatalogue], Review]
    """What an organiser should know beyond each team's own checks. It is given the built-in catalogue."""
