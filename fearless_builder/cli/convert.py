"""`convert`: a team from any form that the app opens, as a roster file or as chat text."""

import os
import re
import unicodedata
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from fearless_builder.cli.console import open_files, refuse_overwriting, warn
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import AnyRoster
from fearless_builder.core.words import listed, sentences, tr, trn
from fearless_builder.storage.chat.writing import roster_as_text
from fearless_builder.storage.disk import DOCUMENT_SUFFIXES, SaveError, is_device, name_fault, write_bytes
from fearless_builder.storage.rosters import save_roster

_LONGEST_STEM = 50


def run(options: Namespace) -> int:
    output, source = Path(options.output), options.file.name
    if fault := name_fault(output):
        raise InputError(fault)
    refuse_overwriting(output, [options.file])
    (opened,) = open_files([options.file])
    rosters = opened.teams
    if not rosters:
        raise InputError(tr("{file}: the evening has no teams yet, so there is nothing to convert.", file=source))
    if os.path.isdir(output) or options.output.endswith(("/", os.sep)) or not output.suffix:  # noqa: PTH112 (Path raises for an overlong name)
        paths = _free_paths(output, rosters, f".{options.to or 'json'}")
    elif opened.evening or len(rosters) > 1:
        raise InputError(sentences(_holds(source, len(rosters), bool(opened.evening)), tr("Give a folder as OUT.")))
    else:
        _check_suffix(output, options.to)
        paths = [output]
    warnings = list(opened.warnings)
    if opened.evening:
        note = tr("{file}: each team gets the evening's limit and house rules.", file=source)
        warnings.append(sentences(note, tr("Its matches, results, locks and missing miniatures are left out.")))
    for roster, path in zip(rosters, paths, strict=True):
        warnings += _write(roster, path)
        print(f"{path}: {roster.title}")
    warn(warnings)
    return 0


def _holds(file: str, teams: int, is_an_evening: bool) -> str:
    if not is_an_evening:
        return trn(
            "{file} holds {n} team.", "{file} holds {n} teams, and each needs a file of its own.", teams, file=file
        )
    return trn(
        "{file} holds an evening of {n} team, and each needs a file of its own.",
        "{file} holds an evening of {n} teams, and each needs a file of its own.",
        teams,
        file=file,
    )


def _check_suffix(output: Path, to: str | None) -> None:
    suffix = output.suffix.lower()
    if suffix not in (*DOCUMENT_SUFFIXES, ".txt"):
        advice = tr("Use the pdf command for sheets.") if suffix == ".pdf" else tr("End a folder's name with /.")
        raise InputError(sentences(tr("{file}: convert writes .fearless, .json and .txt files.", file=output), advice))
    if to and (suffix == ".txt") != (to == "txt"):
        raise InputError(
            tr("{file}: the name does not fit --to {to}, which only a folder needs. Leave it out.", file=output, to=to)
        )


def _write(roster: AnyRoster, path: Path) -> list[str]:
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        save_roster(roster, path)
        return []
    chat = roster_as_text(roster)
    write_bytes(path, chat.text.encode())
    warning = tr("{file}: the text leaves out {things}.", file=path.name, things=listed(chat.left_out))
    return [warning] if chat.left_out else []


def _free_paths(folder: Path, rosters: Sequence[AnyRoster], suffix: str) -> list[Path]:
    """The player has named none of these files, so none may replace one that is there."""
    try:
        if folder.exists() and not folder.is_dir():
            raise InputError(
                tr(
                    "{file}: this is a file, not a folder. One file's name ends in .fearless, .json or .txt.",
                    file=folder,
                )
            )
        folder.mkdir(exist_ok=True)
        taken = {unicodedata.normalize("NFKC", each.name).casefold() for each in folder.iterdir()}
    except OSError as error:
        raise SaveError.of(folder, error) from None
    names = []
    for roster in rosters:
        names.append(next(name for name in _names(roster.title, suffix) if name not in taken))
        taken.add(names[-1])
    return [folder / name for name in names]


def _names(title: str, suffix: str) -> Iterator[str]:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title.casefold()).casefold())
    stem = "-".join(words)[:_LONGEST_STEM].rstrip("-") or "team"
    if is_device(stem) or name_fault(Path(stem)):
        stem = "team"
    yield stem + suffix
    yield from (f"{stem}-{number}{suffix}" for number in count(2))
