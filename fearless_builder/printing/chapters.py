"""Which pages a roster and a game-night pack have, in the order in which they are dealt out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fearless_builder.core.errors import InputError
from fearless_builder.core.estimates import has_estimates
from fearless_builder.core.problems import Review
from fearless_builder.core.roster import AnyRoster
from fearless_builder.core.words import listed
from fearless_builder.games.fearless.night.evening import MOST_TEAMS, Evening
from fearless_builder.games.table import GAMES
from fearless_builder.printing.job import PackPart, Paper
from fearless_builder.printing.layout import Layout
from fearless_builder.printing.pagination import Page, Section, Stationery
from fearless_builder.printing.pdf_file import Chapter
from fearless_builder.printing.room import Matchup, Subject, TeamSubject, with_titles
from fearless_builder.printing.shared_blocks import team_title
from fearless_builder.printing.table import BLOCKS
from fearless_builder.printing.templates import Template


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


def evening_of(rosters: Sequence[AnyRoster]) -> tuple[Evening, list[str]]:
    """The evening of plain rosters, and a warning for each setting in which they differ."""
    if len(rosters) > MOST_TEAMS:
        raise InputError(f"A game night holds at most {MOST_TEAMS} teams, not {len(rosters)}. Print two packs.")
    evening = Evening.of(rosters)
    named = list(zip((team.title for team in evening.teams), rosters, strict=True))
    limit = "none" if evening.credit_limit is None else f"{evening.credit_limit} Cr"
    warnings = []
    if others := [title for title, roster in named if roster.credit_limit != evening.credit_limit]:
        warnings.append(f"The credit limits differ: that of {named[0][0]} ({limit}) holds for {listed(others)} too.")
    if others := [title for title, roster in named if roster.house_rules != evening.house_rules]:
        warnings.append(f"The house rules differ: those of {named[0][0]} hold for {listed(others)} too.")
    return evening, warnings


def pack(evening: Evening, template: Template, paper: Paper, parts: frozenset[PackPart]) -> list[Chapter]:
    if not parts:
        raise InputError("Choose at least one part of the pack to print.")
    if not evening.entrants:
        raise InputError("The evening has no teams to print yet.")
    chapters = [each for each in _Pack(evening, template, paper, parts).chapters() if each.pages]
    if not chapters:
        unmatched = " A matchup needs two teams in one match." if PackPart.MATCHUPS in parts else ""
        raise InputError(f"These parts of the pack have nothing to print.{unmatched}")
    return chapters


class _Pack:
    def __init__(self, evening: Evening, template: Template, paper: Paper, parts: frozenset[PackPart]) -> None:
        self._evening, self._teams, self._parts = evening, evening.teams, parts
        self._stationery = Stationery(template, paper)
        self._sheets = Stationery(template.for_sheets, paper)
        blocks = BLOCKS[template.game].pack
        self._layouts = {part: Layout(template, rows, blocks[part]) for part, rows in template.parts.items()}

    def chapters(self) -> Iterator[Chapter]:
        yield self._for_everyone(PackPart.OVERVIEW)
        for match in self._evening.matches:
            for index in match.teams:
                team = self._teams[index]
                own = sheets(team, self._sheets) if PackPart.SHEETS in self._parts else []
                yield Chapter(team.title, [*own, *self._matchups(index)])
        yield self._for_everyone(PackPart.REFERENCE)
        yield self._for_everyone(PackPart.COUNTERS)

    def _for_everyone(self, part: PackPart) -> Chapter:
        return Chapter(part.label, self._pages(part, self._evening, self._evening.title, part.label))

    def _matchups(self, index: int) -> Iterator[Page]:
        team = self._teams[index]
        for opponent in (self._teams[other] for other in self._evening.opponents_of(index)):
            if team.characters and opponent.characters:
                matchup = Matchup(
                    self._evening, self._evening.match_of(index), with_titles(team), with_titles(opponent)
                )
                yield from self._pages(PackPart.MATCHUPS, matchup, team.title, f"Against {opponent.title}")

    def _pages(self, part: PackPart, subject: Evening | Matchup, owner: str, name: str) -> list[Page]:
        if part not in self._parts:
            return []
        with self._stationery.fitting():
            flow = self._layouts[part].flow(subject, self._stationery.room)
        return self._stationery.pages([Section(owner, name, flow, estimates=True)] if flow else [])
