import json
import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from fearless_builder import save_roster
from fearless_builder.__main__ import main
from fearless_builder.cli.lineups import Side, lineup
from fearless_builder.core.catalogue import Catalogue
from fearless_builder.core.problems import InputError
from fearless_builder.games.fearless.house_rules import BurstCritical, HouseRules
from fearless_builder.games.table import GAMES
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.library import keep_entries
from tests.builders import blade, body, gun, mercenary, team

ENVIRONMENT = {"PYTHONPATH": str(Path(__file__).parents[2])}
MIRROR = "duel Flint Flint --roster reds.json --distance 30 --tactics hold"


@pytest.fixture(autouse=True)
def rosters(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_roster(team(mercenary("Flint", gun(), blade(), rcs=11), mercenary("Assow", gun("Own gun"))), "reds.json")
    first_only = HouseRules(burst_critical=BurstCritical.FIRST)
    save_roster(team(mercenary("Flint", gun("Burst", pv=4, burst=2)), house_rules=first_only), "blues.json")
    save_roster(team(mercenary("Gap", locations=body(head={"roll": (1, 1)}))), "gap.json")


@pytest.fixture
def report(run):
    def command(line):
        status, out, _ = run(f"{line} --json")
        assert status == 0
        return json.loads(out)

    return command


def test_odds_as_json(report):
    odds = report("odds flint FLINT --roster reds.json --distance 50 --cover --attacks 3")
    rifle, sword = odds["weapons"]
    assert (rifle["name"], rifle["needs"], rifle["hit"], len(rifle["kill_by"])) == ("Laser rifle", 7, 0.35, 3)
    assert (sword["needs"], sword["hit"], sword["kill_by"]) == (None, 0, [0, 0, 0])
    assert [each["name"] for each in odds["unarmed"]] == ["Unarmed"]
    assert odds["estimated"] is False


def test_odds_as_text(run):
    status, out, err = run("odds Flint duke-vate --roster reds.json --distance 50")
    assert (status, err) == (0, "")
    assert "Laser rifle: needs 9 (RCS 11, long range −2), hits 45%." in out
    assert "not all numbers of Duke Vate" in out


def test_a_name_is_sought_in_the_rosters_then_the_library_then_the_catalogue(report):
    def weapon(flags):
        return report(f"odds assow assow {flags}")["weapons"][0]["name"]

    card = built_in_catalogue("fearless").character("assow")
    assert weapon("") == card.weapons[0].name
    keep_entries("fearless", [replace(card, equipment=(gun("Corrected"),))], seen=Catalogue(game="fearless"))
    assert (weapon(""), weapon("--roster reds.json")) == ("Corrected", "Own gun")


def test_a_name_that_two_rosters_have_means_one_from_each(report):
    def fights(*files):
        duel = report(f"duel Flint flint --roster {' --roster '.join(files)} --distance 30 --runs 1 --seed 1 --log")
        return {weapon for weapon in ("Laser rifle", "Burst") if weapon in " ".join(duel["log"])}

    assert fights("reds.json", "blues.json") == {"Laser rifle", "Burst"}
    assert fights("reds.json", "gap.json") == {"Laser rifle"}


def test_the_first_rosters_house_rules_hold_with_a_warning(run):
    status, out, err = run("odds Flint Flint --roster blues.json --roster reds.json --json")
    assert (status, json.loads(out)["weapons"][0]["kill_by"][0] < 0.05) == (0, True)
    assert "different house rules (burst_critical). Those of blues.json are used." in err


def test_games_do_not_mix():
    other = SimpleNamespace(id="chess", title="Chess")
    with pytest.raises(InputError, match="Flint is from Fearless and Rook from Chess"):
        lineup([Side(GAMES["fearless"], "Flint", ()), Side(other, "Rook", ())], [], [])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("odds asow assow", 'Did you mean "Assow"?'),
        ("duel assow zzz", "--roster"),
        ("odds assow gap --roster gap.json", "d20 ranges"),
        ("duel gap assow --roster gap.json --roster blues.json", "d20 ranges"),
        ("duel assow assow --roster missing.json", "missing.json"),
        ("duel assow assow --tactics hld", 'Did you mean "hold"?'),
        ("duel assow assow --tactics hold,", "Use sensible, hold, ambush"),
        ("duel assow assow --tactics hold,hold,hold", "each of the 2 sides"),
        ("duel assow assow --arena opne", "Did you mean"),
        *((f"odds assow assow --distance {number}", "--distance") for number in ("-1", "nan", "inf", "1000", "far")),
        *((f"odds assow assow --attacks {number}", "1 to 200") for number in ("0", "201", "1.5")),
        *((f"duel assow assow --{flag}", "whole number") for flag in ("runs 0", "runs 1e99", "jobs 0", "seed -1")),
        ("duel assow assow --distance 1e300", "at most 999 cm"),
    ],
)
def test_unusable_input_gives_one_message(run, line, message):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_duel_as_json(report):
    duel = report(f"{MIRROR} --runs 300")
    assert duel["runs"] == sum(duel["wins"]) + duel["draws"] == sum(duel["endings"].values()) == 300
    assert (duel["estimated"], duel["tactics"], "log" in duel) == (False, ["hold", "hold"], False)
    assert report(f"{MIRROR} --runs 300 --seed {duel['seed']}") == duel


def test_duel_as_text(run, report):
    line = "duel assow duke-vate --runs 20 --seed 3 --tactics HOLD,sensible --log"
    status, out, err = run(line)
    assert (status, err) == (0, "")
    for text in ("20 fights, seed 3", "Assow: hold", "Duke Vate: sensible", "95% interval", "rest on estimates"):
        assert text in out
    assert all(step in out for step in report(line)["log"])


def test_progress_shows_on_a_terminal_and_is_wiped(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    *_, err = run(f"{MIRROR} --runs 400")
    assert "200 of 400 fights" in err
    assert err.endswith(" \r")


@pytest.mark.parametrize("line", ["odds assow assow", "duel assow assow --runs 5 --log"])
def test_no_qt_is_imported(line):
    command = [sys.executable, "-X", "importtime", "-m", "fearless_builder", *line.split()]
    imports = subprocess.run(command, capture_output=True, check=True, env=os.environ | ENVIRONMENT).stderr
    assert b"PySide6" not in imports


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and process groups")
@pytest.mark.parametrize("ending", ["interrupt", "kill"])
def test_no_worker_outlives_the_command(ending):
    command = [sys.executable, "-m", "fearless_builder", *MIRROR.split(), "--runs", "10000000", "--jobs", "2"]
    screen, terminal = os.openpty()
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | ENVIRONMENT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits it ignored.
    ) as duel:
        os.close(terminal)
        assert b"fights" in os.read(screen, 1000)
        if ending == "kill":
            duel.kill()
        else:
            os.killpg(duel.pid, signal.SIGINT)
        duel.communicate(timeout=30)  # The workers share the pipe, which ends only when all are gone.
    os.close(screen)
    assert duel.returncode == (-signal.SIGKILL if ending == "kill" else 130)


@pytest.mark.parametrize(("typed", "name"), [("cy101n", "Cy 101 N"), ("DUKE-VÁTE", "Duke Vate")])
def test_a_name_is_found_whatever_its_accents_case_and_punctuation(capsys, typed, name):
    assert main(["odds", typed, "assow", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["attacker"] == name
