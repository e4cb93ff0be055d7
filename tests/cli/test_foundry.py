import json
import shutil

import pytest

from fearless_builder import load_roster
from tests.storage.foundry.test_exports import HERE


@pytest.fixture(autouse=True)
def exports(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for path in HERE.glob("*.json"):
        shutil.copy(path, tmp_path)


def test_check_reads_an_export_and_warns_of_what_is_left_out(run):
    status, out, err = run("check hunter.json monster.json --json")
    assert [each["characters"][0]["strength"] for each in json.loads(out)["rosters"]] == [2, 10]
    assert (status, "Cook" in err) == (1, True)  # She carries too much.


def test_several_print_as_one_party(run):
    assert run("pdf hunter.json monster.json old.json --template encounter -o a.pdf")[:2] == (0, "a.pdf: 1 page\n")


def test_convert_writes_a_party_but_never_over_the_export(run):
    assert run("convert monster.json monster.json")[0] == 2
    assert run("convert monster.json eel.json")[0] == 0
    assert load_roster("eel.json").characters[0].attacks[0].name == "Bite"
