"""From a print job to a PDF."""

from fearless_builder.core.errors import InputError
from fearless_builder.core.roster import AnyRoster
from fearless_builder.core.words import listed
from fearless_builder.games.table import GAMES
from fearless_builder.printing.chapters import blank_sheet, evening_of, pack, sheets
from fearless_builder.printing.job import PrintJob, Printout
from fearless_builder.printing.pagination import Stationery
from fearless_builder.printing.pdf_file import Chapter, PdfFile
from fearless_builder.printing.templates import Template, load_template
from fearless_builder.storage.attachments import attachments_for


def render(job: PrintJob) -> Printout:
    """The same job always gives the same bytes."""
    if not job.rosters:
        raise InputError("There is no roster to print.")
    single = job.blank or job.only is not None
    rosters = job.rosters[:1] if single else job.rosters
    templates = [load_template(roster.game, job.template) for roster in rosters]
    if templates[0].is_pack and not single:
        return _pack(job, templates[0])
    file = PdfFile()
    for roster, template in zip(rosters, templates, strict=True):
        file.add(_chapter(job, roster, Stationery(template.for_sheets, job.paper)))
    return file.finished(_title(job), [] if job.blank else attachments_for(rosters))


def _pack(job: PrintJob, template: Template) -> Printout:
    evening, warnings = (job.evening, []) if job.evening else evening_of(job.rosters)
    file = PdfFile()
    file.warn(*warnings)
    for chapter in pack(evening, template, job.paper, job.parts):
        file.add(chapter)
    return file.finished(evening.title, attachments_for(job.rosters, evening))


def _chapter(job: PrintJob, roster: AnyRoster, stationery: Stationery) -> Chapter:
    pages = blank_sheet(roster, stationery) if job.blank else sheets(roster, stationery, job.only)
    first = pages[0].starting[0]
    return Chapter(None if first.is_character else first.name, pages)


def _title(job: PrintJob) -> str:
    first = job.rosters[0]
    if job.blank:
        return f"{GAMES[first.game].title}: blank sheet"
    if job.only is not None:
        return f"{first.title}: {first.character_titles[job.only]}"
    return listed([roster.title for roster in job.rosters])
