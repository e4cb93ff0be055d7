import json

import pytest

from fearless_builder.cli.commands import run_command
from fearless_builder.storage.evenings import save_evening
from fearless_builder.storage.rosters import save_roster
from tests.builders import team
from tests.evenings import evening, played


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_evening(played(evening(1000, 1000)), tmp_path / "one.json")
    save_evening(evening(1000, 1000).with_result(0, 0, None), tmp_path / "two.json")
    save_roster(team(), tmp_path / "reds.json")


def test_a_league_as_text(capsys):
    assert run_command(["standings", "one.json", "two.json"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Standings: League of 2 evenings",
        "1. A: 4 points (1 won, 1 drawn, 0 lost)",
        "2. B: 1 point (0 won, 1 drawn, 1 lost)",
    ]


def test_a_file_that_is_given_twice_counts_once(capsys):
    assert run_command(["standings", "one.json", "./one.json", "--json"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["standings"][0]["points"], "counts once" in err) == (3, True)


def test_a_roster_is_refused(capsys):
    assert run_command(["standings", "one.json", "reds.json"]) == 2
    assert capsys.readouterr() == (
        "",
        "reds.json: this is a team, not an evening. Standings need a saved game night.\n",
    )
