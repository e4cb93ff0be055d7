"""`convert`, `battle`, and `check` on whatever the app opens."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from fearless_builder import load_roster, save_roster
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.storage.evenings import save_evening
from tests.builders import gun, mercenary, team

REDS = team(mercenary("Flint", gun()), mercenary("Märta", gun()), name="Reds")
BLUES = team(mercenary("Slate", gun(), credits=790), name="Blues")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_roster(REDS, "reds.json")
    save_roster(BLUES, "blues.json")


def night(*teams):
    save_evening(Evening.of(teams), Path("night.json"))


def names_in(folder):
    return sorted(each.name for each in Path(folder).iterdir())


class TestConvert:
    def test_to_text_and_back(self, run):
        assert run("convert reds.json reds.TXT") == (0, "reds.TXT: Reds\n", "")
        assert run("convert reds.TXT back.json")[::2] == (0, "")
        assert load_roster("back.json") == REDS

    def test_the_apps_own_extension_holds_the_same_json(self, run):
        assert (
            run("convert reds.json reds.Fearless --to json")[0]
            == run("convert reds.Fearless out --to fearless")[0]
            == 0
        )
        assert Path("out/reds.fearless").read_bytes() == Path("reds.json").read_bytes()

    def test_what_is_left_out_or_not_understood_goes_to_standard_error(self, run):
        Path("list.txt").write_text("Assow\nFlint")
        assert 'list.txt: line 2: "Flint" is not understood' in run("convert list.txt out.json")[2]
        save_roster(team(mercenary(notes="x" * 2000)), "long.json")
        assert "leaves out Flint's notes" in run("convert long.json out.txt")[2]

    def test_a_pdf_of_two_needs_a_folder(self, run):
        run("pdf reds.json blues.json -o both.pdf")
        assert run("convert both.pdf out.json")[::2] == (
            2,
            "both.pdf holds 2 teams, and each needs a file of its own. Give a folder as OUT.\n",
        )
        assert run("convert both.pdf out --to txt")[0] == 0
        assert names_in("out") == ["blues.txt", "reds.txt"]

    def test_names_in_a_folder_are_safe_and_replace_nothing(self, run):
        night(*(replace(REDS, name=name) for name in ("../Reds", "reds?", "CON", "💥", "Ж" * 200)))
        Path("out").mkdir()
        Path("out/REDS.json").write_text("mine")
        status, _, warning = run("convert night.json out")
        assert (status, "matches" in warning, Path("out/REDS.json").read_text()) == (0, True, "mine")
        assert names_in("out")[1:] == ["reds-2.json", "reds-3.json", "team-2.json", "team.json", "ж" * 50 + ".json"]

    @pytest.mark.parametrize(
        ("output", "cause"),
        [
            ("./reds.json", "also an input"),
            ("out.pdf", "Use the pdf command"),
            ("out.json --to txt", "does not fit --to txt"),
            ("blues.json/", "a file, not a folder"),
            ("no/such", "its folder does not exist"),
            ("x" * 300, "could not be saved"),
        ],
        ids=lambda each: each[:20],
    )
    def test_refusals_write_nothing(self, run, output, cause):
        status, out, error = run(f"convert reds.json {output}")
        assert (status, out, cause in error, error.count("\n")) == (2, "", True, 1)
        assert names_in(".") == ["blues.json", "reds.json"]


class TestCheck:
    def test_a_typed_list(self, run):
        Path("list.txt").write_text("3x Assow")
        status, out, _ = run("check list.txt --json")
        assert (status, [each["code"] for each in json.loads(out)["problems"]]) == (1, ["copies"])

    def test_the_30_cr_rule_holds_within_each_match_of_an_evening(self, run):
        night(REDS, BLUES, team(mercenary("A"), name="Greens"), team(mercenary("B", credits=431), name="Greys"))
        status, out, _ = run("check night.json --json")
        (problem,) = json.loads(out)["problems"]
        assert (status, problem["code"], "Greens (400 Cr) and Greys" in problem["message"]) == (1, "credit_gap", True)

    def test_two_versions_of_a_card_are_a_note(self, run):
        night(
            team(mercenary(rcs=9)),
            team(mercenary(rcs=12), name="Blues", house_rules=HouseRules(at_least_one_reaction=True)),
        )
        status, out, _ = run("check night.json --json")
        codes = [each["code"] for each in json.loads(out)["notes"]]
        assert (status, codes) == (0, ["two_cards", "home_made", "home_made", "own_rules"])


class TestBattle:
    def test_json_has_each_mercenarys_survival_and_repeats_with_a_seed(self, run):
        line = "battle reds.json blues.json --runs 10 --seed 1 --json --log"
        status, out, error = run(line)
        report = json.loads(out)
        assert (status, error, sum(report["wins"]) + report["draws"], report["estimated"]) == (0, "", 10, False)
        assert [(each["name"], each["side"]) for each in report["characters"]] == [
            ("Flint", 0),
            ("Märta", 0),
            ("Slate", 1),
        ]
        assert report["characters"][2]["survived"] >= report["wins"][1]
        assert report["log"]
        assert run(line)[1] == out

    def test_text_lists_survival_and_differing_house_rules_warn(self, run):
        save_roster(replace(BLUES, house_rules=HouseRules(alternating_activation=True)), "blues.json")
        run("convert blues.json blues.txt")
        status, out, error = run("battle reds.json blues.txt --runs 3")
        assert (status, "Those of reds.json are used" in error) == (0, True)
        assert [line.split()[:2] for line in out.split("\n\n")[-2].splitlines()[-2:]] == [
            ["Märta", "Reds"],
            ["Slate", "Blues"],
        ]

    def test_an_evening_of_two_fights_and_one_of_three_is_refused(self, run):
        night(REDS, BLUES)
        assert run("battle night.json --runs 1")[0] == 0
        night(REDS, BLUES, REDS)
        assert "night.json holds 3 teams. Use convert" in run("battle night.json")[2]

    def test_an_empty_team_is_one_message(self, run):
        save_roster(team(name="Nobody"), "empty.json")
        assert run("battle reds.json empty.json") == (
            2,
            "",
            "empty.json: Nobody has no mercenaries, so it cannot fight.\n",
        )


def test_a_battles_rows_tell_namesakes_apart(run):
    save_roster(team(mercenary("Flint", gun()), mercenary("Flint", gun()), name="Twins"), "twins.json")
    rows = run("battle twins.json blues.json --runs 5 --jobs 1")[1].split("\n\n")[-2].splitlines()[1:]
    assert [row.strip().split("  ")[0] for row in rows] == ["Flint 1", "Flint 2", "Slate"]
