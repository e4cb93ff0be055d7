"""Libraries with arenas, and their names on the command line. Add to these, and never take away."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

from fearless_builder.__main__ import main
from fearless_builder.storage.catalogues import load_catalogue
from fearless_builder.storage.library import keep_arena, load_library

HERE = Path(__file__).parent


def test_a_library_with_arenas_opens_whole(home):
    shutil.copytree(HERE / "version-2/library", home / "library")
    file = load_library("fearless")
    farm, unfinished = file.entries.arenas
    assert (file.warning, unfinished.name) == (None, "Unfinished")
    assert [(each.kind, each.x, each.ladders) for each in farm.terrain] == [
        ("building", 20, ((20, 25),)),
        ("forest", 51.5, ()),
    ]
    assert replace(file.entries, arenas=()) == load_catalogue(HERE / "version-1/library/fearless.json")


def test_a_library_of_version_1_keeps_its_cards_when_it_gets_an_arena(home):
    shutil.copytree(HERE / "version-1/library", home / "library")
    before, farm = load_library("fearless").entries, load_catalogue(HERE / "version-2/library/fearless.json").arenas[0]
    keep_arena("fearless", farm)
    assert load_library("fearless").entries == replace(before, arenas=(farm,))


def test_an_arena_of_the_library_is_named_on_the_command_line(home, capsys):
    shutil.copytree(HERE / "version-2/library", home / "library")
    duel = ["duel", "Bill Hawkins", "Duke Vate", "--runs", "2", "--json", "--arena"]
    assert main([*duel, "farm"]) == 0
    assert json.loads(capsys.readouterr().out)["arena"] == "Farm"
    assert main([*duel, "Unfinished"]) == 2
    assert "Unfinished: buildings must stand" in capsys.readouterr().err
