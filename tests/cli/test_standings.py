import json
from dataclasses import replace
from pathlib import Path

import pytest

from fearless_builder.cli.commands import run_command
from fearless_builder.core.night.evening import Entrant
from fearless_builder.storage.evenings import evening_to_json, save_evening
from fearless_builder.storage.opening import open_file
from fearless_builder.storage.rosters import save_roster
from fearless_builder.storage.seasons import save_season
from tests.builders import mercenary, team
from tests.evenings import evening, played, season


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


def games(capsys, *files):
    """How many A has played, which must not depend on the files' order."""
    counts = set()
    for order in (files, files[::-1]):
        capsys.readouterr()
        assert run_command(["standings", *order, "--json"]) == 0
        counts |= {row["played"] for row in json.loads(capsys.readouterr().out)["standings"] if row["name"] == "A"}
    (count,) = counts
    return count


def save_without_ids(night, name):
    data = evening_to_json(night)
    for part in (data, *data["entrants"]):
        del part["id"]
    data.pop("play_id", None)
    Path(name).write_text(json.dumps(data), encoding="utf-8")


def test_an_evening_and_its_pack_count_once_though_it_went_on_under_another_name(capsys):
    assert run_command(["pdf", "one.json", "-o", "one.pdf"]) == 0
    assert games(capsys, "one.json", "one.pdf") == 1
    later = played(open_file(Path("one.json")).evening.with_next_round()).with_entrant(
        Entrant(roster=team(name="Late"))
    )
    save_evening(replace(later.with_roster(1, team(name="Other")), name="Cup"), Path("one.json"))
    assert games(capsys, "one.json", "one.pdf") == 2


@pytest.mark.parametrize("save_first", [save_without_ids, save_evening])
@pytest.mark.parametrize("save_later", [save_without_ids, save_evening])
def test_an_evening_without_ids_is_known_by_its_name_and_teams(capsys, save_first, save_later):
    first = played(evening(1000, 1000))
    later = played(first.with_roster(0, team(mercenary("New"), name="A")).with_next_round())
    save_first(first, Path("first.json"))
    save_later(later, Path("later.json"))
    save_without_ids(replace(later, name="Next week"), Path("other.json"))
    assert (games(capsys, "first.json", "later.json"), games(capsys, "first.json", "other.json")) == (2, 3)


@pytest.mark.parametrize("winner", [0, 1])
@pytest.mark.parametrize("save", [save_without_ids, save_evening])
def test_a_copy_that_is_played_afresh_is_another_evening(capsys, save, winner):
    save(played(evening(1000, 1000)), Path("first.json"))
    copy = open_file(Path("first.json")).evening.without_result(0, 0)
    save_evening(copy.with_result(0, 0, winner), Path("copy.json"))
    assert games(capsys, "first.json", "copy.json") == 2


def test_two_evenings_that_went_alike_are_two(capsys):
    save_evening(played(evening(1000, 1000)), Path("alike.json"))
    assert games(capsys, "one.json", "alike.json") == 2


def test_a_roster_is_refused(capsys):
    assert run_command(["standings", "one.json", "reds.json"]) == 2
    assert capsys.readouterr() == (
        "",
        "reds.json: this is a team, not an evening. Standings need a saved game night.\n",
    )


def test_a_season_takes_further_evenings_and_counts_its_own_once(capsys):
    save_season(season(open_file(Path("one.json")).evening), Path("club.json"))
    assert (games(capsys, "club.json", "one.json"), games(capsys, "club.json", "two.json")) == (1, 2)
