"""What stands around the chart on a matchup page."""

from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.words import one_line, signed
from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.house_rules import FULL_ARM_PENALTY
from fearless_builder.games.fearless.legality import review
from fearless_builder.games.table import GAMES
from fearless_builder.printing import shared_blocks
from fearless_builder.printing.fearless import summary
from fearless_builder.printing.fearless.night.overview import arena_name
from fearless_builder.printing.room import Matchup, Room, TeamSubject
from fearless_builder.printing.shapes import Flow, Strip, if_room
from fearless_builder.printing.text import paragraph

_KEY = (
    f"Size, range and partial cover are counted in. Still to add: aimed {signed(rolls.AIMED)}, with a full arm "
    f"{signed(-FULL_ARM_PENALTY)}, into others' melee {signed(rolls.SHOOTING_IN_MELEE)}. "
    "A gun's two distances end its short and long range; its melee number is for a shot in base contact. "
    "A shot's 1 does its whole PV as critical wounds. Whatever the number, a 20 jams a gun and botches a blow."
)


def title(matchup: Matchup, room: Room) -> Flow:
    evening, player = matchup.evening, one_line(matchup.opponent.player)
    arena = arena_name(evening, evening.matches[matchup.match])
    details = (evening.title, f"Match {matchup.match + 1}", arena, player and f"Opponent: {player}")
    name = f"{matchup.team.title} against {matchup.opponent.title}"
    return shared_blocks.title(room, name, [], [room.plain(" · ".join(filter(None, details)))])


def key(matchup: Matchup, room: Room) -> Flow:
    return if_room(paragraph([room.small(_KEY, quiet=False)], room.width))


def opponents(matchup: Matchup, room: Room) -> Flow:
    """Their main numbers and special rules. It is left out sooner than take a page of its own."""
    team = matchup.opponent
    abilities = shared_blocks.entries(
        room,
        (
            [
                room.bold(f"{mercenary.title}, "),
                *room.mark(is_estimate(mercenary, "abilities")),
                room.bold(ability.title + (":" if ability.rule else "")),
                room.plain(f" {ability.rule}"),
            ]
            for mercenary in team.characters
            for ability in mercenary.working_abilities()
        ),
    )
    numbers = summary.overview(TeamSubject(GAMES[team.game], team, review(team)), room)
    return if_room(numbers) + (if_room([Strip(room.look.gap / 2), *abilities]) if abilities else [])
