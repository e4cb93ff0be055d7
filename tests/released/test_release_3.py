"""The flags and keys that release 3.0.0 added, where no other test here pins them. Add to these, and never take away.

That release wrote the files in release-3.0.0/. In a path, `/club` stands for the folder that they are in.
"""

import json
import shlex
import shutil
from pathlib import Path

import pytest

from fearless_builder import load_roster, save_roster
from fearless_builder.__main__ import main
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.opening import open_file
from tests.released.test_interface import keys_of

FOLDER = Path(__file__).parent / "release-3.0.0"
NOT_COUNTED = "not_counted.who not_counted.what"
STANDINGS = "place name played won drawn lost points opponents byes"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    rule = {"based_on": "assow", "name": "Seer", "abilities": [{"kind": "text", "name": "Foresight", "text": "Knows."}]}
    roster = {"format": "fearless-builder/roster", "version": 1, "game": "fearless", "characters": [rule]}
    Path("seer.json").write_text(json.dumps(roster))


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("odds Seer assow --roster seer.json", NOT_COUNTED),
        ("duel Seer assow --roster seer.json --runs 2 --tactics ambush,keep-away", NOT_COUNTED),
        ("battle seer.json team.fearless --runs 2 --tactics rush", NOT_COUNTED),
        ("advise seer.json --limit 500 --own assow --seed 1 --jobs 1", f"{NOT_COUNTED} teams.items"),
        ("battle party.fearless --encounter Kennels --opening ambushed --runs 2", "encounter.all_down"),
        ("standings season.fearless", " ".join(f"standings.{key}" for key in STANDINGS.split())),
    ],
    ids=lambda text: text[:24],
)
@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_the_keys_in_each_language(line, keys, language, capsys, short_studies):
    assert main([*shlex.split(line), "--json", "--language", language]) == 0
    assert set(keys.split()) - keys_of(json.loads(capsys.readouterr().out)) == set()


def test_the_extension():
    team = load_roster("team.fearless")
    save_roster(team, "saved.fearless")
    assert (
        main(["convert", "team.pdf", "out.fearless"]) == main(["convert", "team.pdf", "out/", "--to", "fearless"]) == 0
    )
    assert [load_roster(each) for each in ("saved.fearless", "out.fearless", "out/ash-walkers.fearless")] == [team] * 3


def test_the_template_for_encounters():
    assert main(["pdf", "party.fearless", "--template", "encounter", "-o", "out.pdf"]) == 0
    assert main(["pdf", "party.fearless", "--template", "templates/forbidden-lands.encounter.json", "-o", "a.pdf"]) == 0


def test_a_pdf_that_holds_a_part_says_so():
    opened = open_file(Path("reprint.pdf"))
    assert (opened.rosters[0].character_titles, len(opened.warnings)) == (["Brynja Ironvein"], 1)


@pytest.mark.parametrize(
    ("game_id", "ids"),
    [
        (
            "fearless",
            "automatic-pistol impulse-laser-pistol ion-ray-gun laser-pistol-8 laser-pistol-7 laser-rifle "
            "sniper-rifle axe club knife bladed-hand energy-sword sword sword-arm whip flame-thrower grenades "
            "shotgun jump-unit",
        ),
        ("forbidden-lands", "gallows-hound cairn-warden"),
        ("fleaux", "sump-leech-swarm belfry-widow"),
    ],
    ids=lambda text: text[:16],
)
def test_the_ids_of_the_catalogue(game_id, ids):
    catalogue = built_in_catalogue(game_id)
    assert set(ids.split()) <= {each.based_on for each in (*catalogue.characters, *catalogue.items)}
