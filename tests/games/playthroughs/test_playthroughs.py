import sys

import pytest

from tests.games.playthroughs.record import FOLDER, RECORDS, recorded_now


@pytest.mark.parametrize("file_name", RECORDS)
@pytest.mark.skipif(sys.platform != "linux", reason="another C library rounds a few distances otherwise")
def test_seeded_fights_go_as_recorded(file_name):
    """Where they are meant to change, `record.py` says how to record them anew."""
    assert recorded_now(file_name) == (FOLDER / file_name).read_text(encoding="utf-8").splitlines()
