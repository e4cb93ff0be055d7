"""An evening: copies of everyone's teams, and who plays whom."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from fearless_builder.core.values import Value, with_value, without
from fearless_builder.core.words import folded, one_line, versus
from fearless_builder.games.fearless.game import DEFAULT_LIMIT
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.mercenary import Team, team_cost
from fearless_builder.games.fearless.night.pairing import paired

MOST_TEAMS = 12


@dataclass(frozen=True, kw_only=True)
class Entrant(Value):
    roster: Team
    """As it was sent, with its own limit and house rules."""
    locked: tuple[str, ...] = ()
    """The names of the mercenaries that "Make it fair" must leave alone. A numbered title locks one of namesakes."""
    not_owned: tuple[str, ...] = ()
    """The ids of the catalogue entries that it must not add."""

    def locked_places(self) -> set[int]:
        both = zip(self.roster.characters, self.roster.character_titles, strict=True)
        return {at for at, (each, title) in enumerate(both) if each.name in self.locked or title in self.locked}

    def with_lock_switched(self, place: int) -> Self:
        members, titles = self.roster.characters, self.roster.character_titles
        places = sorted(self.locked_places() ^ {place})
        names = (members[at].name if members[at].title == titles[at] else titles[at] for at in places)
        return replace(self, locked=tuple(names))


@dataclass(frozen=True, kw_only=True)
class Match(Value):
    teams: tuple[int, ...]
    """Places in the evening's entrants. A match of one is a team that still waits for an opponent."""
    arena: str = "open"


@dataclass(frozen=True, kw_only=True)
class Evening(Value):
    game: str = "fearless"
    name: str = "Game night"
    credit_limit: int | None = DEFAULT_LIMIT
    house_rules: HouseRules = HouseRules()
    entrants: tuple[Entrant, ...] = ()
    matches: tuple[Match, ...] = ()
    """Every entrant is in exactly one."""

    @classmethod
    def of(cls, rosters: Sequence[Team]) -> Self:
        """Under the first roster's limit and house rules, paired by credits."""
        first, entrants = rosters[0], tuple(Entrant(roster=roster) for roster in rosters)
        return cls(
            credit_limit=first.credit_limit, house_rules=first.house_rules, entrants=entrants
        ).paired_by_credits()

    @property
    def title(self) -> str:
        return one_line(self.name) or "Game night"

    def team(self, index: int) -> Team:
        """A team as it plays tonight: under the evening's limit and house rules, and told apart from a namesake."""
        roster = self.entrants[index].roster
        namesakes = [at for at, each in enumerate(self.entrants) if folded(each.roster.title) == folded(roster.title)]
        name = f"{roster.title[:190]} ({namesakes.index(index) + 1})" if len(namesakes) > 1 else roster.name
        return replace(roster, name=name, credit_limit=self.credit_limit, house_rules=self.house_rules)

    @property
    def teams(self) -> tuple[Team, ...]:
        return tuple(map(self.team, range(len(self.entrants))))

    def match_of(self, index: int) -> int:
        return next(at for at, match in enumerate(self.matches) if index in match.teams)

    def match_title(self, match: Match) -> str:
        return versus([self.team(index).title for index in match.teams])

    def opponents_of(self, index: int) -> tuple[int, ...]:
        return tuple(other for other in self.matches[self.match_of(index)].teams if other != index)

    def suggested_pairing(self) -> list[tuple[int, ...]]:
        return paired([team_cost(entrant.roster) for entrant in self.entrants])

    def is_paired_by_credits(self) -> bool:
        return sorted(match.teams for match in self.matches) == self.suggested_pairing()

    def paired_by_credits(self) -> Self:
        """Each match keeps the arena that had its number."""
        old = [*self.matches, *[Match(teams=())] * len(self.entrants)]
        matches = (replace(match, teams=teams) for match, teams in zip(old, self.suggested_pairing(), strict=False))
        return replace(self, matches=tuple(matches))

    def with_team(self, roster: Team) -> Self:
        """A new team is paired by credits, unless the organiser has chosen the matches: then it waits to be seated."""
        alone = Match(teams=(len(self.entrants),))
        grown = replace(self, entrants=(*self.entrants, Entrant(roster=roster)), matches=(*self.matches, alone))
        return grown.paired_by_credits() if self.is_paired_by_credits() else grown

    def with_roster(self, index: int, roster: Team) -> Self:
        return with_value(self, f"entrants.{index}.roster", roster)

    def without_team(self, index: int) -> Self:
        matches = (
            replace(match, teams=tuple(each - (each > index) for each in match.teams if each != index))
            for match in self.matches
        )
        shrunk = replace(
            self, entrants=without(self.entrants, index), matches=tuple(each for each in matches if each.teams)
        )
        return shrunk.paired_by_credits() if self.is_paired_by_credits() else shrunk

    def seated(self, index: int, match: int) -> Self:
        """Moves a team to a match. The number after the last starts a new one."""
        matches = [replace(each, teams=tuple(at for at in each.teams if at != index)) for each in self.matches]
        matches.append(Match(teams=()))
        matches[match] = replace(matches[match], teams=tuple(sorted((*matches[match].teams, index))))
        return replace(self, matches=tuple(each for each in matches if each.teams))
