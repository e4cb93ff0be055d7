"""`pdf`: sheets or a game-night pack as a file."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from fearless_builder.cli.console import open_files, refuse_overwriting, warn
from fearless_builder.cli.lineups import encounters_named
from fearless_builder.core.fight.encounter_edits import with_only
from fearless_builder.core.names import advice, folded, look_up
from fearless_builder.core.night.evening import AnyEvening
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import AnyRoster
from fearless_builder.core.words import either, marked, sentences, tr, trn
from fearless_builder.games.table import GAMES
from fearless_builder.printing.job import ENCOUNTER, PACK, PackPart, Paper, PrintJob, check_pdf_name, local_paper
from fearless_builder.printing.pdf import render
from fearless_builder.printing.templates import load_template
from fearless_builder.storage.disk import write_bytes
from fearless_builder.storage.opening import open_league, with_exports_together

_NO_PACK = marked('--{flag} is for a pack, and "{template}" is no pack. Use --template {pack}.')
_OTHER_FILES = marked(
    "{file}: an evening has its own matches, so its pack takes no other files. "
    "Print it alone, or add the teams to it in the window."
)
_AMBIGUOUS = marked('--only: "{name}" is printed as {first}, but could also mean {others}.')


def run(options: Namespace) -> int:
    refuse_overwriting(
        options.output, [*options.files, *(Path(each) for each in (options.template, options.sheets) if each)]
    )
    check_pdf_name(options.output)
    job, warnings = _standings_job(options) if options.standings else _job(options)
    printout = render(job)
    write_bytes(options.output, printout.pdf)
    warn((*warnings, *printout.warnings))
    print(trn("{file}: {n} page", "{file}: {n} pages", printout.pages, file=options.output))
    return 0


def _standings_job(options: Namespace) -> tuple[PrintJob, list[str]]:
    if options.blank or any(getattr(options, flag) is not None for flag in ("only", "parts", "sheets")):
        raise InputError(tr("--standings prints a page of its own. Leave out --blank, --only, --parts and --sheets."))
    season, warnings = open_league(options.files)
    if not load_template(season.game, template := options.template or PACK).is_pack:
        raise InputError(tr(_NO_PACK, flag="standings", template=template, pack=PACK))
    paper = Paper(options.paper) if options.paper else local_paper()
    return PrintJob((GAMES[season.game].new_roster(),), template, paper, season=season), warnings


def _job(options: Namespace) -> tuple[PrintJob, list[str]]:
    files = open_files(options.files)
    rosters = tuple(roster for file in with_exports_together(files) for roster in file.teams)
    evenings = [(path, file.evening) for path, file in zip(options.files, files, strict=True) if file.evening]
    pack_flags = [flag for flag in ("parts", "sheets") if getattr(options, flag) is not None]
    if options.encounters:
        rosters = _with_encounters(rosters, options.encounters, options.template or ENCOUNTER)
    template = options.template or (ENCOUNTER if options.encounters else PACK if evenings or pack_flags else "sheet")
    paper = Paper(options.paper) if options.paper else local_paper()
    job = PrintJob(rosters, template, paper, blank=options.blank, sheets=options.sheets, tickable=options.tickable)
    warnings = [warning for file in files for warning in file.warnings]
    is_pack = bool(rosters) and load_template(rosters[0].game, template).is_pack
    if rosters and pack_flags and not is_pack:
        raise InputError(tr(_NO_PACK, flag=pack_flags[0], template=template, pack=PACK))
    if options.only is not None:
        job, doubts = _reprint(job, options.only)
        warnings += doubts
    elif is_pack and not options.blank:
        job = replace(job, evening=_evening(evenings, rosters), parts=_parts(options.parts))
    return job, warnings


def _with_encounters(rosters: Sequence[AnyRoster], names: Sequence[str], template: str) -> tuple[AnyRoster, ...]:
    """The parties that have any of these encounters, with no others."""
    chosen: dict[int, list[int]] = {}
    for at, place in dict.fromkeys(encounters_named(names, rosters)):
        chosen.setdefault(at, []).append(place)
    if not all(load_template(rosters[at].game, template).is_for_encounters for at in chosen):
        raise InputError(
            tr('--encounter: "{template}" is no template for encounters. Leave it out.', template=template)
        )
    return tuple(with_only(rosters[at], places) for at, places in chosen.items())


def _evening(evenings: Sequence[tuple[Path, AnyEvening]], rosters: Sequence[AnyRoster]) -> AnyEvening | None:
    if not evenings:
        return None
    path, evening = evenings[0]
    if len(rosters) > len(evening.entrants):
        raise InputError(tr(_OTHER_FILES, file=path.name))
    return evening


def _parts(names: str | None) -> frozenset[PackPart] | None:
    if names is None:
        return None
    chosen = [folded(name) for name in names.split(",") if name.strip()]
    for name in (name for name in chosen if name not in list(PackPart)):
        raise InputError(sentences(tr('--parts: a pack has no part "{name}".', name=name), advice(name, PackPart)))
    return frozenset(map(PackPart, chosen))


def _reprint(job: PrintJob, name: str) -> tuple[PrintJob, list[str]]:
    """Of several who go by the name it takes the first, with a warning."""
    everyone = [(roster, at, title) for roster in job.rosters for at, title in enumerate(roster.character_titles)]
    found = look_up(name, everyone, lambda each: (each[2], each[0].characters[each[1]].name))
    if not found:
        hint = advice(name, (title for *_, title in everyone), "")
        raise InputError(sentences(tr('--only: nobody in these rosters is called "{name}".', name=name), hint))
    first, *others = (tr("{name} of {team}", name=title, team=roster.title) for roster, _, title in found)
    warnings = [tr(_AMBIGUOUS, name=name, first=first, others=either(others))] if others else []
    roster, index, _ = found[0]
    return replace(job, rosters=(roster,), only=index), warnings
