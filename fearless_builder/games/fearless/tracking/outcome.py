"""How a tracked game comes out: its match in its evening, and its result there."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fearless_builder.core.night.evening import Fate, Result
from fearless_builder.games.fearless.campaign.deeds import career_of, names_in_a_result
from fearless_builder.games.fearless.mercenary import Team
from fearless_builder.games.fearless.night.evening import Evening, lineup_of
from fearless_builder.games.fearless.tracking.game import TrackedGame


@dataclass(frozen=True)
class Seating:
    """Where a tracked game is in an evening."""

    round_index: int
    match_index: int
    entrants: tuple[int, ...]
    """For each of the game's sides."""


def seating_of(game: TrackedGame, evening: Evening) -> Seating | None:
    """None where the game's round no longer has a match of just these teams."""
    if not game.evening or game.evening.id not in ("", evening.id) or game.evening.round > len(evening.rounds):
        return None
    round_index = game.evening.round - 1
    places = [evening.place_of(each) for each in game.evening.entrants] or [_entrant(it, evening) for it in game.teams]
    entrants = tuple(at for at in places if at is not None)
    for match_index, match in enumerate(evening.rounds[round_index].matches):
        if sorted(entrants) == sorted(match.teams) and len(entrants) == len(game.sides):
            return Seating(round_index, match_index, entrants)
    return None


def with_result_of(game: TrackedGame, evening: Evening, seating: Seating) -> Evening:
    """Where a team has been edited since, the match remembers it as it played."""
    assert game.result
    winner = None if game.result.winner is None else seating.entrants[game.result.winner]
    evening = evening.with_result(seating.round_index, seating.match_index, winner)
    for side, entrant in enumerate(seating.entrants):
        evening = evening.with_fates(seating.round_index, seating.match_index, entrant, _fates(game, side))
    match = evening.rounds[seating.round_index].matches[seating.match_index]
    played = tuple(lineup_of(game.sides[seating.entrants.index(index)].roster) for index in match.teams)
    noted = (evening.lineup(match, index) for index in match.teams)
    if all(replace(one, name=other.name) == other for one, other in zip(played, noted, strict=True)):
        return evening
    return evening.with_match(seating.round_index, seating.match_index, replace(match, lineups=played))


def has_result_of(game: TrackedGame, evening: Evening, seating: Seating) -> bool:
    """Whatever the fighters were called in the language that it was recorded in."""
    own, noted = (
        each.rounds[seating.round_index].matches[seating.match_index].result
        for each in (with_result_of(game, evening, seating), evening)
    )
    return own is not None and noted is not None and _nameless(own) == _nameless(noted)


def _nameless(result: Result) -> Result:
    return replace(result, fates=tuple(tuple(replace(it, name="") for it in team) for team in result.fates))


def _fates(game: TrackedGame, side: int) -> Iterator[Fate]:
    """Only an enemy counts as a kill."""
    killers = [game.felled_by(each) for each in game.fighters if each.side != side]
    for fighter in game.contenders[side]:
        who = career_of(fighter.mercenary).id
        lost = names_in_a_result(fighter.mercenary, sorted(fighter.marks.condition.destroyed))
        yield Fate(name=fighter.title, id=who, fell=fighter.has_fallen, kills=killers.count(fighter), lost=lost)


def _entrant(team: Team, evening: Evening) -> int | None:
    """For a game that was saved without ids: by the team's name, or else by its player and mercenaries."""
    teams = evening.teams
    found = [at for at, each in enumerate(teams) if each.title == team.title] or [
        at for at, each in enumerate(teams) if (each.player, each.characters) == (team.player, team.characters)
    ]
    return found[0] if len(found) == 1 else None
