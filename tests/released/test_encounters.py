"""The flags, keys and ids of encounters, which must last as the others do."""

import json
import shlex
from pathlib import Path

import pytest

from fearless_builder.__main__ import main
from fearless_builder.storage.arenas import built_in_arenas, load_arena
from tests.released.test_interface import FIGHTS, keys_of

HERE = Path(__file__).parent
CHARACTERS = "characters.name characters.side characters.survived characters.down characters.died"
ENCOUNTER = "party verdict loses death " + " ".join(
    f"{group}.{key}" for group in ("one_more", "one_fewer") for key in ("foe", "runs", "verdict", "loses", "death")
)


@pytest.mark.parametrize(
    ("game", "duellists"), [("forbidden-lands", "fen-lurker nib-tallowfoot"), ("fleaux", "odile-malpas pyre-zealot")]
)
def test_the_flags_and_keys(game, duellists, capsys, monkeypatch):
    monkeypatch.chdir(HERE / "version-1")
    flags = "--rested --distance near --runs 5 --log --json"
    assert main(shlex.split(f"battle {game}.json {game}.json {flags}")) == 0
    data = json.loads(capsys.readouterr().out)
    assert set(f"{FIGHTS} {CHARACTERS}".split()) - keys_of(data) == set()
    assert set(ENCOUNTER.split()) - keys_of(data["encounter"]) == set()
    assert data["encounter"]["verdict"] in ("easy", "fair", "hard", "deadly")
    assert main(shlex.split(f"duel {duellists} {flags}")) == 0


def test_the_arenas():
    assert {"cave-mouth", "marsh", "surprised", "sneak-attacked", "ambushed"} <= set(built_in_arenas("forbidden-lands"))
    arena = load_arena("forbidden-lands", HERE / "version-2" / "arenas" / "forbidden-lands.json")
    assert (arena.row, arena.zones, arena.opener) == ((("cramped", "dark"), ()), ("rough",), "second")
