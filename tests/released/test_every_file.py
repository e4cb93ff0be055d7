"""Every file in these folders opens whole, so one that is added needs no test of its own for that."""

import json
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from fearless_builder.printing.job import PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.storage.arenas import load_arena
from fearless_builder.storage.autosaves import Autosaves
from fearless_builder.storage.catalogues import catalogue_to_json, load_catalogue
from fearless_builder.storage.chat.writing import roster_as_text
from fearless_builder.storage.evenings import evening_to_json
from fearless_builder.storage.opening import open_file, open_json
from fearless_builder.storage.rosters import example_paths, load_example, roster_to_json
from fearless_builder.storage.seasons import season_to_json
from fearless_builder.storage.tracked_games import tracked_game_to_json
from tests.released.test_files import assert_whole

HERE = Path(__file__).parent
FILES = sorted(path for path in HERE.glob("[!_]*/**/*") if path.is_file())


def every(*suffixes):
    paths = [path for path in FILES if path.suffix in suffixes]
    return pytest.mark.parametrize("path", paths, ids=[path.relative_to(HERE).as_posix() for path in paths])


def as_saved(opened):
    writers = (
        (opened.season, season_to_json),
        (opened.evening, evening_to_json),
        (opened.tracked, tracked_game_to_json),
    )
    return list(map(next((write for value, write in writers if value), roster_to_json), opened.documents))


def test_no_kind_of_file_is_passed_over():
    """tests/ui/test_released_settings.py starts the window with the settings."""
    assert {path.suffix for path in FILES} == {".json", ".fearless", ".pdf", ".txt", ".ini"}


@every(".json", ".fearless")
def test_a_saved_file(path, home):
    data = json.loads(path.read_bytes())
    match data["format"].removeprefix("fearless-builder/"):
        case "library":
            assert_whole(data, catalogue_to_json(load_catalogue(path)))
        case "arena":
            del data["format"]
            assert_whole(data, load_arena(data.pop("game"), path))
        case "template":
            roster = load_example(example_paths(path.name.partition(".")[0])[0])
            printout = render(PrintJob((roster,), str(path), reopens=False))
            assert (printout.pages > 0, printout.warnings) == (True, ())
        case "recovery":
            (home / "autosaves" / "killed").mkdir(parents=True)
            shutil.copy(path, home / "autosaves" / "killed")
            autosaves = Autosaves()
            autosave = autosaves.read(*autosaves.adopt_abandoned())
            autosaves.close()
            assert_whole([data["content"]], as_saved(open_json(autosave.content, path.name)))
            assert_whole(data.get("loan"), autosave.loan)
        case _:
            opened = open_file(path)
            assert opened.warnings == ()
            assert_whole([data], as_saved(opened))


@every(".pdf")
def test_a_pdf(path):
    carried = [json.loads(each.content) for each in PdfReader(path).attachment_list]
    evenings = [each for each in carried if "entrants" in each]
    opened = open_file(path)
    assert_whole(evenings or carried, as_saved(opened))
    assert [each for each in opened.warnings if "holds only a part" not in each] == []


@every(".txt")
def test_chat_text_has_the_team_that_it_was_copied_from(path):
    stem = path.name.partition(".")[0]
    source = next(
        each for each in FILES if each.with_suffix("") == path.with_name(stem) and each.suffix in (".json", ".fearless")
    )
    opened, (team,) = open_file(path), open_file(source).rosters
    assert (opened.warnings, [roster_as_text(each).text for each in opened.rosters]) == (
        (),
        [roster_as_text(team).text],
    )
