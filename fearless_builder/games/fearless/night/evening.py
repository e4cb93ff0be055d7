"""An evening of Fearless: adding, pairing and seating its teams."""

from dataclasses import dataclass, replace
from typing import Self

from fearless_builder.core.evening import BaseEvening, Entrant, Match
from fearless_builder.core.values import with_value, without
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.mercenary import DEFAULT_LIMIT, Mercenary, Team, team_cost
from fearless_builder.games.fearless.night.pairing import paired


@dataclass(frozen=True, kw_only=True)
class Evening(BaseEvening[Mercenary, HouseRules]):
    game: str = "fearless"
    credit_limit: int | None = DEFAULT_LIMIT
    house_rules: HouseRules = HouseRules()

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
