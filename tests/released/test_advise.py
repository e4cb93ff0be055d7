"""The flags and keys of `advise`, and a library that says what is owned, which must last as the others do."""

import json
import shlex
from pathlib import Path

from fearless_builder.__main__ import main
from fearless_builder.storage.catalogues import catalogue_to_json, load_catalogue
from tests.released.test_interface import keys_of

HERE = Path(__file__).parent
KEYS = "teams.characters teams.credits teams.wins teams.runs teams.rank teams.why tried_everything seed warnings"


def test_the_flags_and_keys(capsys, monkeypatch, short_studies):
    monkeypatch.chdir(HERE / "version-2")
    flags = "--limit 1300 --own duke-vate,duke-vate,assow,cy-101-n --arena open --seed 1 --jobs 1 --json"
    assert main(shlex.split(f"advise enter-at-once.json {flags}")) == 0
    assert set(KEYS.split()) - keys_of(json.loads(capsys.readouterr().out)) == set()


def test_owned_miniatures():
    path = HERE / "version-2" / "owned.json"
    library = load_catalogue(path)
    assert dict(library.owned) == {"assow": 0, "hkrkrxar": 1}
    assert catalogue_to_json(library) == json.loads(path.read_bytes())
