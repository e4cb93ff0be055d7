"""What the subcommands share: reading rosters, and talking to the terminal."""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from fearless_builder.core.catalogue import AnyCatalogue
from fearless_builder.core.errors import InputError
from fearless_builder.core.roster import AnyRoster
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.disk import same_file
from fearless_builder.storage.json_files import JsonObject
from fearless_builder.storage.opening import Opened, open_file


def open_files(paths: Sequence[Path]) -> list[Opened]:
    """The caller shows the warnings once all has proved usable, since unusable input gives one message alone."""
    return [_open(path) for path in paths]


def _open(path: Path) -> Opened:
    about_library: list[str] = []

    def with_library(game_id: str) -> AnyCatalogue:
        from fearless_builder.storage.library import load_library  # Only text needs it.

        library = load_library(game_id)
        about_library.extend(filter(None, [library.warning]))
        return built_in_catalogue(game_id).under(library.entries)

    opened = open_file(path, with_library)
    if opened.tracked:
        note = f"{path.name} is a tracked game. Its teams are taken as they began, without its wounds and shots."
        opened = replace(opened, warnings=(note, *opened.warnings))
    return replace(opened, warnings=(*dict.fromkeys(about_library), *opened.warnings))


def teams_in(source: str, opened: Opened) -> list[tuple[str, AnyRoster]]:
    """Each team with where it is from."""
    rosters = opened.teams
    return [(source if len(rosters) == 1 else f"{source}, team {at}", each) for at, each in enumerate(rosters, 1)]


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def print_json(data: JsonObject) -> None:
    print(json.dumps(data, indent=2))


def refuse_overwriting(output: Path, inputs: Iterable[Path]) -> None:
    if any(same_file(output, path) for path in inputs):
        raise InputError(f"{output}: this is also an input, and would be overwritten. Choose another name.")
