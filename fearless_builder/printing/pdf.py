"""From a print job to a PDF."""

from fearless_builder.core.errors import InputError
from fearless_builder.core.roster import AnyRoster
from fearless_builder.core.words import listed
from fearless_builder.games.table import GAMES
from fearless_builder.printing import standings
from fearless_builder.printing.chapters import blank_sheet, evening_of, pack, sheets
from fearless_builder.printing.job import PrintJob, Printout, usual_parts
from fearless_builder.printing.pagination import Stationery
from fearless_builder.printing.pdf_file import Chapter, PdfFile
from fearless_builder.printing.templates import Template, load_template, with_sheets
from fearless_builder.storage.attachments import attachments_for


def render(job: PrintJob) -> Printout:
    """The same job always gives the same bytes."""
    if not job.rosters:
        raise InputError("There is no roster to print.")
    single = job.blank or job.only is not None
    rosters = job.rosters[:1] if single else job.rosters
    templates = [_template(job, roster.game) for roster in rosters]
    if templates[0].is_pack and not single:
        return _pack(job, templates[0])
    file = PdfFile(tickable=job.tickable)
    for roster, template in zip(rosters, templates, strict=True):
        file.add(_chapter(job, roster, Stationery(template.for_sheets, job.paper)))
    return file.finished(_title(job), [] if job.blank else attachments_for(rosters))


def _template(job: PrintJob, game_id: str) -> Template:
    template = load_template(game_id, job.template)
    if job.blank and not template.for_sheets.character:
        return load_template(game_id, "sheet")
    return with_sheets(template, job.sheets) if template.is_pack and job.sheets is not None else template


def _pack(job: PrintJob, template: Template) -> Printout:
    evening, warnings = (job.evening, []) if job.evening else evening_of(job.rosters, template)
    file = PdfFile(tickable=job.tickable)
    file.warn(*warnings)
    if job.standings:
        file.add(Chapter(None, standings.pages(job.standings, Stationery(template, job.paper))))
        return file.finished(f"Standings: {job.standings.title}", [])
    index = len(evening.rounds) - 1 if job.round is None else job.round
    parts = usual_parts(index) if job.parts is None else job.parts
    for chapter in pack(evening.up_to(index), template, job.paper, parts):
        file.add(chapter)
    return file.finished(evening.title, attachments_for(job.rosters, evening))


def _chapter(job: PrintJob, roster: AnyRoster, stationery: Stationery) -> Chapter:
    pages = blank_sheet(roster, stationery) if job.blank else sheets(roster, stationery, job.only)
    in_a_team = not job.blank and job.only is None and bool(stationery.template.team or not roster.characters)
    return Chapter(roster.title if in_a_team else None, pages)


def _title(job: PrintJob) -> str:
    first = job.rosters[0]
    if job.blank:
        return f"{GAMES[first.game].title}: blank sheet"
    if job.only is not None:
        return f"{first.title}: {first.character_titles[job.only]}"
    return listed([roster.title for roster in job.rosters])
