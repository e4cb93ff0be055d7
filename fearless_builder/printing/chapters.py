"""Which pages a roster and a game-night pack have, in the order in which they are dealt out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fearless_builder.core.night.evening import MOST_TEAMS, AnyEvening
from fearless_builder.core.night.season import AnySeason
from fearless_builder.core.night.standings import Standings
from fearless_builder.core.problems import InputError, Review
from fearless_builder.core.roster import AnyRoster, C, H
from fearless_builder.core.words import in_credits, listed, marked, tr
from fearless_builder.games.table import GAMES
from fearless_builder.printing.encounter_blocks import EncounterSubject
from fearless_builder.printing.job import PackPart, Paper
from fearless_builder.printing.layout import Layout
from fearless_builder.printing.pagination import Chapter, Page, PageFormat, Section
from fearless_builder.printing.room import Matchup, PackBlocks, Subject, TeamSubject
from fearless_builder.printing.shapes import height_of
from fearless_builder.printing.shared_blocks import team_in_brief, team_title
from fearless_builder.printing.standings import standings_page
from fearless_builder.printing.table import BLOCKS
from fearless_builder.printing.templates import Row, Slot, Template

_TOO_MANY = marked("A game night holds at most {most} teams, not {count}. Print two packs.")
_OTHER_LIMITS = marked("The credit limits differ: that of {first} ({limit}) holds for {others} too.")
_OTHER_RULES = marked("The house rules differ: those of {first} hold for {others} too.")


def sheets(roster: AnyRoster, page_format: PageFormat, only: int | None = None) -> list[Page]:
    """`only` picks one character, and leaves out the summary."""
    game = GAMES[roster.game]
    if only is not None and only not in range(len(roster.characters)):
        if game.role_playing:
            raise InputError(tr("{party} has no character number {n} to print.", party=roster.title, n=only + 1))
        raise InputError(tr("{team} has no mercenary number {n} to print.", team=roster.title, n=only + 1))
    if only is not None and not page_format.template.character:
        alone = replace(roster.characters[only], name=roster.character_titles[only])
        roster, only = replace(roster, characters=(alone,)), None
    team = TeamSubject.of(game, roster)
    return _team_pages(team, page_format) if only is None else page_format.pages(_characters(team, page_format, [only]))


def encounters(roster: AnyRoster, page_format: PageFormat) -> Iterator[Chapter]:
    """Each of a party's encounters starts a page."""
    layout = Layout(page_format.template, page_format.template.team, BLOCKS[roster.game].team)
    for encounter, title in zip(roster.encounters, roster.encounter_titles, strict=True):
        subject = EncounterSubject.of_encounter(GAMES[roster.game], roster, replace(encounter, name=title))
        with page_format.fitting():
            flow = layout.flow(subject, page_format.room)
        yield Chapter(title, page_format.pages([Section(roster.title, title, flow)]))


def _team_pages(team: TeamSubject[C, H], page_format: PageFormat, matchups: Sequence[Section] = ()) -> list[Page]:
    """Matchups fill the spare half page: the last one where characters share pages, and else the summary's."""
    template, roster = page_format.template, team.roster
    with page_format.fitting():
        flow = Layout(template, template.team, BLOCKS[roster.game].team).flow(team, page_format.room)
        flow = flow or ([] if roster.characters and template.character else team_title(team, page_format.room))
    summary = [Section(roster.title, roster.title, flow, shares=template.share_pages or bool(matchups))] if flow else []
    characters = _characters(team, page_format, range(len(roster.characters) if template.character else 0))

    def pages(first: Sequence[Section], own: Sequence[Section]) -> list[Page]:
        return page_format.pages([*first, *own, *matchups] if template.share_pages else [*first, *matchups, *own])

    whole = pages(summary, characters)
    if not (template.team_if_room and summary and characters):
        return whole
    return min(whole, pages([], _with_brief(team, characters, page_format)), key=len)


def _characters(team: TeamSubject[C, H], page_format: PageFormat, places: Sequence[int]) -> list[Section]:
    template, roster, sections = page_format.template, team.roster, []
    layout = Layout(template, template.character, BLOCKS[roster.game].character)
    for index in places:
        character = roster.characters[index]
        flow = layout.flow(Subject(team.game, roster, team.review, character, index), page_format.room)
        sections.append(Section(roster.title, character.title, flow, is_character=True, shares=template.share_pages))
    return sections


def _with_brief(team: TeamSubject[C, H], characters: Sequence[Section], page_format: PageFormat) -> list[Section]:
    """What only the summary would say goes to the character with the most room."""
    host = min(characters, key=lambda section: round(height_of(section.needed)))
    with page_format.fitting():
        flow = [*host.needed, *team_in_brief(team, page_format.room), *host.flow[len(host.needed) :]]
    return [replace(host, flow=flow) if section is host else section for section in characters]


def blank_sheet(roster: AnyRoster, page_format: PageFormat) -> list[Page]:
    """One page for the roster's game: as many sheets or cards as it holds."""
    game, template = GAMES[roster.game], page_format.template
    nobody = Subject(game, replace(roster, characters=()), Review(), game.new_character(), None)
    flow = Layout(template, template.character, BLOCKS[roster.game].character).flow(nobody, page_format.room)
    blank = Section("", game.title, flow, shares=template.share_pages)
    if template.share_pages and len(pair := page_format.pages([blank, blank])) == 1:
        return pair
    return page_format.pages([blank] * page_format.per_page)


def standings_pages(ranked: Standings, season: AnySeason | None, page_format: PageFormat) -> list[Page]:
    with page_format.fitting():
        below = _pack_blocks(page_format.template).season(season, page_format.room) if season else []
        flow = standings_page(ranked, page_format.room, below)
    return page_format.pages([Section(ranked.title, tr("Standings"), flow)])


def evening_of(rosters: Sequence[AnyRoster], template: Template) -> tuple[AnyEvening, list[str]]:
    """The evening of plain rosters, and a warning for each setting in which they differ."""
    _pack_blocks(template)
    night = GAMES[template.game].night
    assert night
    if len(rosters) > MOST_TEAMS:
        raise InputError(tr(_TOO_MANY, most=MOST_TEAMS, count=len(rosters)))
    evening: AnyEvening = night.empty.of(rosters)
    named = list(zip((team.title for team in evening.teams), rosters, strict=True))
    limit = tr("none") if evening.credit_limit is None else in_credits(evening.credit_limit)
    warnings = []
    if others := [title for title, roster in named if roster.credit_limit != evening.credit_limit]:
        warnings.append(tr(_OTHER_LIMITS, first=named[0][0], limit=limit, others=listed(others)))
    if others := [title for title, roster in named if roster.house_rules != evening.house_rules]:
        warnings.append(tr(_OTHER_RULES, first=named[0][0], others=listed(others)))
    return evening, warnings


def pack(evening: AnyEvening, template: Template, paper: Paper, parts: frozenset[PackPart]) -> list[Chapter]:
    """Of the evening's latest round."""
    return [each for each in _Pack(evening, template, paper, parts).chapters() if each.pages]


def _pack_blocks(template: Template) -> PackBlocks[AnyEvening]:
    if (blocks := BLOCKS[template.game].pack) is None:
        fault = tr("pack: {game} has no game nights, and so no pack.", game=GAMES[template.game].title)
        raise InputError(f"{template.source}: {fault}")
    return blocks


class _Pack:
    """Lays out the chosen parts of an evening's pack."""

    def __init__(self, evening: AnyEvening, template: Template, paper: Paper, parts: frozenset[PackPart]) -> None:
        self._evening, self._teams, self._parts, self._template = evening, evening.teams, parts, template
        blocks, sheets = _pack_blocks(template), template.for_sheets
        self._layouts = {part: Layout(template, template.parts[part], own) for part, own in blocks.for_all.items()}
        # Templates take pages of their own, so that the counters can still share one.
        counters = self._layouts[PackPart.COUNTERS]
        self._cut_outs = replace(counters, rows=[row for row in counters.rows if _is_block(row, "templates")])
        others = [row for row in counters.rows if not _is_block(row, "templates")]
        self._layouts[PackPart.COUNTERS] = replace(counters, rows=others)
        self._matchup = Layout(template, template.parts[PackPart.MATCHUPS], blocks.matchups)
        has_reference = PackPart.REFERENCE in parts or len(evening.rounds) > 1
        if has_reference and any(_is_block(row, "key") for row in template.parts[PackPart.REFERENCE]):
            sheets = replace(sheets, team=tuple(row for row in sheets.team if not _is_block(row, "key")))
        self._page_format, self._sheets = PageFormat(template, paper), PageFormat(sheets, paper)

    def chapters(self) -> Iterator[Chapter]:
        """A team is a chapter, so two teams never share a page."""
        overview, reference, counters = map(self._for_all, (PackPart.OVERVIEW, PackPart.REFERENCE, PackPart.COUNTERS))
        if self._template.share_pages:
            overview, counters = [*overview, *counters], []
        if PackPart.COUNTERS in self._parts and (flow := self._cut_outs.flow(self._evening, self._page_format.room)):
            counters.append(Section(self._evening.title, tr("Templates"), flow))
        yield Chapter(None, self._page_format.pages(overview))
        for match in self._evening.matches:
            for index in match.teams:
                yield Chapter(self._teams[index].title, self._for_team(index))
        yield Chapter(None, self._page_format.pages(reference))
        yield Chapter(None, self._page_format.pages(counters))

    def _for_all(self, part: PackPart) -> list[Section]:
        if part not in self._parts:
            return []
        flow = self._layouts[part].flow(self._evening, self._page_format.room)
        return [Section(self._evening.title, part.label, flow, shares=self._template.share_pages)] if flow else []

    def _for_team(self, index: int) -> list[Page]:
        team = TeamSubject.of(GAMES[self._template.game], self._teams[index])
        if PackPart.SHEETS not in self._parts:
            return self._page_format.pages(self._matchups(index, self._page_format))
        if self._template.share_pages and not self._sheets.template.cards:
            return _team_pages(team, self._sheets, self._matchups(index, self._sheets))
        return _team_pages(team, self._sheets) + self._page_format.pages(self._matchups(index, self._page_format))

    def _matchups(self, index: int, page_format: PageFormat) -> list[Section]:
        """In the pack's own type, whoever's page they are on."""
        team, room, sections = self._teams[index], replace(page_format.room, look=self._template.look), []
        for opponent in (self._teams[other] for other in self._evening.opponents_of(index)):
            if PackPart.MATCHUPS in self._parts and team.characters and opponent.characters:
                matchup = Matchup(self._evening, self._evening.match_of(index), team, opponent)
                name, flow = tr("Against {team}", team=opponent.title), self._matchup.flow(matchup, room)
                sections.append(Section(team.title, name, flow, shares=self._template.share_pages))
        return [section for section in sections if section.flow]


def _is_block(row: Row, block: str) -> bool:
    return isinstance(row, Slot) and row.block == block
