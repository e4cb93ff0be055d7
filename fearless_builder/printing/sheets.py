"""One roster's pages: its summary, and a sheet or card for each character."""

from dataclasses import replace

from fearless_builder.core.errors import InputError
from fearless_builder.core.estimates import has_estimates
from fearless_builder.core.problems import Review
from fearless_builder.core.roster import AnyRoster
from fearless_builder.games.table import GAMES
from fearless_builder.printing.layout import Layout
from fearless_builder.printing.pages import Page, Section, Stationery
from fearless_builder.printing.room import Subject, TeamSubject
from fearless_builder.printing.shared_blocks import team_title
from fearless_builder.printing.table import BLOCKS


def sheets(roster: AnyRoster, stationery: Stationery, only: int | None = None) -> list[Page]:
    """`only` picks one character, and leaves out the summary."""
    game, blocks, template, room = GAMES[roster.game], BLOCKS[roster.game], stationery.template, stationery.room
    if only is not None and only not in range(len(roster.characters)):
        raise InputError(f"{roster.title} has no {game.character_word} number {only + 1} to print.")
    summary = Layout(template, template.team, blocks.team)
    sheet = Layout(template, template.character, blocks.character)
    team, sections = TeamSubject.of(game, roster), []
    roster, review = team.roster, team.review
    with stationery.fitting():
        if only is None and (flow := summary.flow(team, room) or ([] if roster.characters else team_title(team, room))):
            sections.append(Section(roster.title, roster.title, flow, any(map(has_estimates, roster.characters))))
        for index, character in enumerate(roster.characters):
            if only in (None, index):
                flow = sheet.flow(Subject(game, roster, review, character, index), room)
                sections.append(
                    Section(roster.title, character.title, flow, has_estimates(character), is_character=True)
                )
    return stationery.pages(sections)


def blank_sheet(roster: AnyRoster, stationery: Stationery) -> list[Page]:
    """One page for the roster's game: a sheet, or as many cards as it holds."""
    game, template = GAMES[roster.game], stationery.template
    nobody = Subject(game, replace(roster, characters=()), Review(), game.new_character(), None)
    with stationery.fitting():
        flow = Layout(template, template.character, BLOCKS[roster.game].character).flow(nobody, stationery.room)
    return stationery.pages([Section("", game.title, flow)] * stationery.per_page)
