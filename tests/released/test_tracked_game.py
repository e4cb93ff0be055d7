"""A tracked game, in the first version of its format, opens whole. Never change the file."""

import json
from pathlib import Path

from fearless_builder.storage.opening import open_file
from fearless_builder.storage.tracked_games import tracked_game_to_json
from tests.released.test_files import assert_whole

FILE = Path(__file__).parent / "version-2" / "tracked-game.json"


def test_a_tracked_game():
    opened = open_file(FILE)
    assert opened.warnings == ()
    assert_whole(json.loads(FILE.read_text(encoding="utf-8")), tracked_game_to_json(opened.tracked))
    assert [fighter.is_fighting for fighter in opened.tracked.fighters] == [True, True, False]
