import json

import pytest

from fearless_builder import resources
from fearless_builder.games.table import GAMES
from fearless_builder.storage import formats
from fearless_builder.storage.catalogues import built_in_catalogue, load_catalogue
from fearless_builder.storage.formats import Format, Migration, NewerVersionError
from fearless_builder.storage.rosters import example_paths, load_example, load_roster

FORMATS = [each for each in vars(formats).values() if isinstance(each, Format)]
RENAMED = Migration(
    needed=lambda data: len(data["names"]) > 1,
    up=lambda data: {"names": [data["name"]]},
    down=lambda data: {"name": data["names"][0]},
)
ADDED = Migration(needed=lambda data: "colour" in data)


@pytest.mark.parametrize("each", FORMATS, ids=lambda each: each.kind)
def test_a_schema_allows_exactly_the_versions_of_its_format(each):
    schema = json.loads((resources.DATA / "schemas" / f"{each.kind}.schema.json").read_text(encoding="utf-8"))
    rule = schema["properties"]["version"]
    assert rule.get("enum", [rule.get("const")]) == list(range(1, each.newest + 1))
    with pytest.raises(NewerVersionError):
        each.read({"format": f"fearless-builder/{each.kind}", "version": each.newest + 1}, "file")


@pytest.mark.parametrize(
    ("content", "written"),
    [
        ({"names": ["A"]}, {"version": 1, "name": "A"}),
        ({"names": ["A", "B"]}, {"version": 2, "names": ["A", "B"]}),
        ({"names": ["A"], "colour": "red"}, {"version": 3, "names": ["A"], "colour": "red"}),
    ],
)
def test_a_document_is_written_in_the_lowest_version_that_holds_it(content, written):
    assert Format("roster", (RENAMED, ADDED)).written(content) == {"format": "fearless-builder/roster"} | written


def test_an_old_document_is_read_with_the_newest_keys():
    old = {"format": "fearless-builder/roster", "version": 1, "game": "fearless", "characters": [], "name": "A"}
    assert Format("roster", (RENAMED, ADDED)).read(old, "file") == {"names": ["A"]}


@pytest.mark.parametrize("game_id", GAMES)
def test_what_is_trusted_at_start_up_passes_its_schema(game_id):
    assert load_catalogue(resources.DATA / "catalogues" / f"{game_id}.json") == built_in_catalogue(game_id)
    assert all(load_roster(path).roster == load_example(path) for path in example_paths(game_id))
