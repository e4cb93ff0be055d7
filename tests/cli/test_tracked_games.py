"""The commands say what a tracked game is, and take its teams as they began."""

import shutil

import pytest

from tests.released.test_tracked_game import FILE


@pytest.fixture(autouse=True)
def game_file(tmp_path, monkeypatch):
    shutil.copy(FILE, tmp_path / "game.json")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("command", "status", "printed"),
    [
        ("check game.json", 1, "Röda (game.json, team 1)"),
        ("pdf game.json -o sheets.pdf", 0, "sheets.pdf"),
        ("convert game.json teams/", 0, "Blues"),
        ("battle game.json --runs 5", 0, "Röda"),
    ],
)
def test_a_command_for_teams(run, command, status, printed):
    found, out, err = run(command)
    assert (found, printed in out) == (status, True)
    assert "game.json is a tracked game. Its teams are taken as they began" in err


def test_standings_are_not_made_of_one(run):
    status, _, err = run("standings game.json")
    assert (status, err.count("\n"), "tracked game" in err) == (2, 1, True)
