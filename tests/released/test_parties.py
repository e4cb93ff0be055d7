"""Version 2 of a party: monsters' tables, attacks past armour, advances and players. Never change these files."""

import json
from pathlib import Path

import pytest

from fearless_builder import check_roster, load_roster
from fearless_builder.printing.job import PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.storage.opening import open_file
from fearless_builder.storage.rosters import roster_to_json
from tests.released.test_files import V1, assert_whole, saved

V2 = Path(__file__).parent / "version-2"
both_games = pytest.mark.parametrize("game_id", ["forbidden-lands", "fleaux"])


@both_games
def test_a_party(game_id):
    opened = open_file(V2 / f"{game_id}.json")
    assert opened.warnings == ()
    assert_whole(json.loads((V2 / f"{game_id}.json").read_text(encoding="utf-8")), roster_to_json(opened.rosters[0]))
    assert check_roster(opened.rosters[0]).legal


@both_games
def test_a_party_of_version_1_is_saved_as_it_was(game_id):
    assert roster_to_json(load_roster(V1 / f"{game_id}.json")) == saved(f"{game_id}.json")


@both_games
def test_a_copied_encounter_template(game_id):
    template = V2 / "templates" / f"{game_id}.encounter.json"
    printout = render(PrintJob((load_roster(V2 / f"{game_id}.json"),), str(template)))
    assert (printout.pages, printout.warnings) == (1, ())
