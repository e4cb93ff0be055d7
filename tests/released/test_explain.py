"""`--explain` and its keys, and the house rule on entering, keep working in every later release."""

import json
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

from fearless_builder import load_roster, save_roster
from fearless_builder.__main__ import main

HERE = Path(__file__).parent


@pytest.mark.usefixtures("short_studies")
@pytest.mark.parametrize("line", ["duel cysion-warrior assow", "battle fearless.json fearless.txt"])
def test_the_keys_that_the_flag_adds(line, capsys, monkeypatch):
    monkeypatch.chdir(HERE / "version-1")
    assert main(shlex.split(f"{line} --tactics hold,sensible --runs 5 --seed 1 --jobs 1 --explain --json")) == 0
    data = json.loads(capsys.readouterr().out)
    low, high = data["estimate_range"]
    assert 0 <= low <= high <= 1
    assert data["rests_on"] or line.startswith("battle")
    for each in data["rests_on"]:
        assert each["kind"] in ("estimate", "ruling", "tactic")
        assert (bool(each["what"]), each["low"] < each["high"]) == (True, True)


def test_a_roster_is_of_version_2_only_with_the_rule_on_entering(tmp_path):
    roster, path = load_roster(HERE / "version-2" / "enter-at-once.json"), tmp_path / "saved.json"
    assert roster.house_rules.enter_at_once is True
    for rule, version in ((True, 2), (False, 1)):
        save_roster(replace(roster, house_rules=replace(roster.house_rules, enter_at_once=rule)), path)
        saved = json.loads(path.read_bytes())
        assert (saved["version"], "enter_at_once" in saved["house_rules"]) == (version, rule)
