"""What a campaign adds to the season's page."""

from fearless_builder.core.words import headed, tr
from fearless_builder.games.fearless.campaign.deeds import career_of
from fearless_builder.games.fearless.night.season import Season
from fearless_builder.printing.grids import Heading, figures, table
from fearless_builder.printing.room import Room
from fearless_builder.printing.shapes import Flow
from fearless_builder.printing.shared_blocks import heading
from fearless_builder.printing.text import Text

_MOST_ROWS = 34
"""Of the players and the dead. With more, the dead are run together to keep the season on one page."""


def fallen(season: Season, room: Room) -> Flow:
    if not season.campaign:
        return []
    titles, head = season.player_titles, heading(tr("The fallen"), room)
    dead = [(stop, each) for account in season.books.accounts.values() for stop, each in account.dead()]
    dead.sort(key=lambda each: (each[0].week, each[0].report.when.round))
    if not dead or len(titles) + len(dead) > _MOST_ROWS:
        names = {player: ", ".join(it.title for stop, it in dead if stop.report.player == player) for player in titles}
        lists = (headed(titles[player], own) for player, own in names.items() if own)
        return [head, *room.note(" · ".join(lists) or tr("Nobody has died."))]
    rows: list[list[Text]] = []
    for stop, mercenary in dead:
        career, enemies = career_of(mercenary), ", ".join(titles[each] for each in stop.opponents)
        cells = (titles[stop.report.player], enemies, stop.week + 1, career.games, career.kills)
        rows.append([[room.bold(mercenary.title)], *([room.plain(str(cell))] for cell in cells)])
    wide = (Heading(each, stretch=1) for each in (tr("Mercenary"), tr("Player"), tr("Against")))
    return [head, *table(room, [*wide, *figures(tr("Week"), tr("Games"), tr("Kills"))], rows)]
