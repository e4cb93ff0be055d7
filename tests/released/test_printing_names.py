"""Flags, template names and template keys beyond the first release's. Add to these, and never take away."""

import json
import shlex
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from fearless_builder.__main__ import main

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(HERE / "version-1", tmp_path, dirs_exist_ok=True)
    shutil.copytree(HERE / "version-2", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "arguments",
    [
        "fearless.json --template compact",
        "fearless.json --template compact --blank",
        "evening.json --sheets compact",
        "evening.json --sheets sheet --parts sheets,matchups",
        "evening.json --sheets cards",
        "evening.json --sheets templates/fearless.compact.json",
        "evening.json --template templates/fearless.compact-pack.json",
    ],
)
def test_the_templates(arguments, capsys):
    assert main(shlex.split(f"pdf {arguments} -o out.pdf")) == 0
    assert capsys.readouterr().err == ""
    assert "RCS" in "".join(page.extract_text() for page in PdfReader("out.pdf").pages)


@pytest.mark.parametrize("file", ["fearless.json", "forbidden-lands.json", "fleaux.json", "evening.json"])
def test_tickable(file):
    assert main(["pdf", file, "-o", "out.pdf", "--tickable"]) == 0
    assert {field["/FT"] for field in PdfReader("out.pdf").get_fields().values()} == {"/Btn"}


def test_the_code_of_a_home_made_mercenary(capsys):
    evening = json.loads(Path("evening.json").read_text(encoding="utf-8"))
    evening["entrants"][0]["roster"]["characters"][0]["based_on"] = "home-0123456789ab"
    Path("evening.json").write_text(json.dumps(evening))
    main(["check", "evening.json", "--json"])
    assert "home_made" in {note["code"] for note in json.loads(capsys.readouterr().out)["notes"]}
