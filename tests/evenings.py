"""Evenings for tests. The teams are called A, B, C and so on."""

from fearless_builder.core.night.evening import Entrant
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.season import Season
from tests.builders import mercenary, team


def evening(*costs):
    night = Evening()
    for name, cost in zip("ABCDEFGHIJKL", costs, strict=False):
        night = night.with_entrant(Entrant(roster=team(mercenary("Old", credits=cost), name=name)))
    return night


def played(night):
    """The first team wins each open match of the latest round."""
    for at, match in enumerate(night.matches):
        if len(match.teams) > 1 and not match.result:
            night = night.with_result(len(night.rounds) - 1, at, match.teams[0])
    return night


def season(*evenings):
    return Season().with_evenings(evenings)


def seating(night):
    return [match.teams for match in night.matches]


def weeks(count, *costs):
    """A season in which one round is played each week."""
    league = season(played(evening(*costs)))
    for week in range(1, count):
        league = league.with_next_week()
        league = league.with_evening(week, played(league.evening(week)))
    return league
