import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

from fearless_builder import __version__, save_roster
from fearless_builder.cli.commands import window_files
from tests.builders import SAMPLES, body, gear, mercenary, team
from tests.storage.files import typed


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def write(name, *characters, **fields):
    Path(name).write_text(json.dumps(typed(*characters, **fields)))


def process(line, *options, stdout=subprocess.PIPE, **variables):
    environment = os.environ | {"PYTHONPATH": str(SAMPLES.parent.parent)} | variables
    command = [sys.executable, *options, "-m", "fearless_builder", *line.split()]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=environment, timeout=60)


def pages(name):
    with pdfplumber.open(name) as pdf:
        return [(round(page.width), page.extract_text()) for page in pdf.pages]


class TestCheck:
    def test_a_legal_roster_in_words(self, run):
        assert run("check full.json") == (
            0,
            "Dockside Irregulars (full.json): 405 of 600 Cr\n"
            "  Märta Voss   405 Cr  actions 4, reactions 1, mr 14, mpv 5\n"
            "No rule is broken.\n",
            "",
        )

    def test_json_holds_costs_and_derived_numbers(self, run):
        status, out, err = run("check --json short.json")
        report = json.loads(out)
        (roster,) = report["rosters"]
        assert (status, err, report["problems"]) == (0, "", [])
        far = "short.json: Renée: Quickness 10 → 18 (far from the estimate)"
        assert report["notes"] == [{"code": "modified", "message": far}]
        assert (roster["name"], roster["credits"]) == ("Night Shift", 1060)
        renee = {"name": "Renée", "credits": 270, "actions": 6, "reactions": 2, "mr": 10, "mpv": 4}
        assert roster["characters"][1] == renee

    def test_each_broken_rule_has_its_code_and_the_status_is_1(self, run):
        broken = mercenary("Flint", *[gear()] * 3, locations=body(head={"roll": (1, 1)}))
        save_roster(team(broken, mercenary(), mercenary(), credit_limit=1000), "bad.json")
        status, out, _ = run("check bad.json full.json --json")
        problems = {problem["code"]: problem["message"] for problem in json.loads(out)["problems"]}
        assert (status, set(problems)) == (1, {"slots", "over_limit", "copies", "ranges", "credit_gap"})
        assert problems["slots"].startswith("bad.json: Flint 1, body: 3 items")
        assert problems["credit_gap"].startswith("bad.json and full.json: ")
        assert run("check bad.json")[1].endswith("4 problems.\n")

    def test_notes_and_warnings_leave_the_status_0_and_the_json_alone(self, run):
        write("reds.json", {"based_on": "assow", "size": 1}, colour="red")
        status, out, err = run("check --json reds.json")
        assert status == 0
        assert json.loads(out)["notes"] == [{"code": "modified", "message": "reds.json: Assow: Size 0 → 1"}]
        assert err == "Warning: reds.json: 1 unknown key, kept but not used: colour.\n"

    def test_files_of_one_name_are_told_apart(self, run):
        Path("bob").mkdir()
        shutil.copy("short.json", "bob/full.json")
        assert f"full.json and {Path('bob/full.json')}: " in run("check full.json bob/full.json")[1]


class TestPdf:
    def test_every_roster_is_printed_on_the_chosen_paper(self, run):
        status, out, err = run("pdf full.json short.json -o out.pdf --template cards --paper Letter")
        printed = pages("out.pdf")
        assert (status, out, err) == (0, f"out.pdf: {len(printed)} pages\n", "")
        assert {width for width, _ in printed} <= {612, 792}
        assert all(any(name in text for _, text in printed) for name in ("Märta Voss", "Renée"))

    def test_one_mercenary_is_reprinted_whatever_the_case(self, run):
        assert run("pdf full.json short.json -o out.pdf --only RENÉE --paper a4")[0] == 0
        ((width, text),) = pages("out.pdf")
        assert (width, "Renée" in text) == (595, True)

    def test_an_illegal_roster_prints(self, run):
        write("reds.json", {"based_on": "assow"}, credit_limit=1)
        assert run("pdf reds.json -o out.pdf")[0] == 0

    @pytest.mark.parametrize(
        "line", ["full.json -o full.json", "full.json -o linked", "short.json --template full.json -o linked"]
    )
    def test_an_output_that_is_an_input_is_refused(self, run, line):
        os.link("full.json", "linked")
        status, _, err = run(f"pdf {line}")
        assert (status, "this is also an input" in err) == (2, True)
        assert Path("full.json").read_bytes() == (SAMPLES / "full.json").read_bytes()

    @pytest.mark.parametrize("name", ["blues.json", "blues.fearless"])
    def test_a_forgotten_output_name_costs_no_roster(self, run, name):
        shutil.copy("full.json", name)
        status, _, err = run(f"pdf -o {name} short.json")
        assert (status, "would take the place of a roster" in err) == (2, True)
        assert Path(name).read_bytes() == (SAMPLES / "full.json").read_bytes()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("check --json gone.json", "gone.json: there is no such file"),
        ("check warned.json newer.json", "newer.json: version: "),
        ("check .", "this is a folder"),
        ("check", "required: FILE"),
        ("check full.json --jsno", "unrecognized arguments"),
        ("chekc full.json", 'did you mean "check"?'),
        ("pdf full.json", "required: -o"),
        ("pdf warned.json -o gone/out.pdf", "its folder does not exist"),
        ("pdf full.json -o out.pdf --paper a3", "invalid choice"),
        ("pdf full.json -o out.pdf --template crads", "crads"),
        ("pdf short.json -o out.pdf --only Duke", 'Did you mean "Duke Vate"?'),
    ],
)
def test_unusable_input_gives_status_2_and_one_message(run, line, words):
    write("warned.json", colour="red")
    write("newer.json", version=99)
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
    assert not Path("out.pdf").exists()


def test_version(run):
    assert run("--version") == (0, f"Fearless Builder {__version__}\n", "")


def test_without_a_command_the_files_go_to_the_window():
    Path("checks").touch()
    assert [window_files(each) for each in ([], ["a.json"], ["checks"])] == [[], [Path("a.json")], [Path("checks")]]
    assert window_files(["check", "a.json"]) is window_files(["--help"]) is None


@pytest.mark.parametrize(
    ("line", "unused"), [("check full.json", b"reportlab"), ("pdf full.json -o out.pdf", b"PySide6")]
)
def test_a_command_imports_no_qt(line, unused):
    done = process(line, "-X", "importtime")
    assert (done.returncode, b"jsonschema" in done.stderr) == (0, True)
    assert b"PySide6" not in done.stderr
    assert unused not in done.stderr


def test_a_console_without_unicode_gets_plain_signs():
    write("reds.json", {"based_on": "assow", "name": "Zoë Жук", "size": 1})
    done = process("check reds.json", PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Zoë ???: Size 0 -> 1" in done.stdout.decode("cp1252")


def test_json_is_ascii_so_that_any_console_keeps_it_whole(run):
    assert run("check --json full.json")[1].isascii()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_output_to_a_full_disk_gives_one_message():
    with Path("/dev/full").open("wb") as full:
        done = process("check full.json", stdout=full)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
