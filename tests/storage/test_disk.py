import errno
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from fearless_builder.storage import json_files
from fearless_builder.storage.disk import write_bytes
from fearless_builder.storage.json_files import MOST_VALUES, json_text, write_json
from tests.storage.files import refusal

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and modes")


@pytest.fixture
def old(tmp_path):
    """A file that must stay whole, with nothing left beside it."""
    path = tmp_path / "reds.json"
    path.write_bytes(b"old")
    yield path
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


@pytest.mark.parametrize(
    ("owner", "step", "number", "cause"),
    [
        (os, "fsync", errno.ENOSPC, "the disk is full"),
        (Path, "open", errno.EACCES, "its folder is read-only"),
        (Path, "open", errno.EROFS, "the disk is read-only"),
        (Path, "replace", errno.EIO, os.strerror(errno.EIO)),
    ],
)
def test_a_failure_at_any_step_leaves_the_old_file(old, owner, step, number, cause):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, step, fail)
        message = refusal(write_bytes, old, b"new")
    assert message.startswith(f"{old}: could not be saved")
    assert cause in message


@posix_only
def test_a_write_that_stops_half_way_leaves_the_old_file(old):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        message = refusal(write_bytes, old, bytes(5000))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert message.endswith("Nothing was overwritten.")


def test_a_read_only_file_is_not_replaced(old):
    old.chmod(0o444)
    assert "read-only" in refusal(write_bytes, old, b"new")


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() == 0, reason="a folder's mode does not bind this user")
def test_a_read_only_folder_leaves_the_old_file(old):
    old.parent.chmod(0o555)
    try:
        assert "read-only" in refusal(write_bytes, old, b"new")
    finally:
        old.parent.chmod(0o755)


def test_a_place_that_cannot_hold_a_file_is_explained(old):
    assert "its folder does not exist" in refusal(write_bytes, old.parent / "gone" / "a.json", b"")
    assert "its folder does not exist" in refusal(write_bytes, old / "a.json", b"")
    assert "a folder has that name" in refusal(write_bytes, old.parent, b"")
    assert "cannot have this name" in refusal(write_bytes, old.parent / "a\0b", b"")


def test_what_is_too_much_to_read_is_not_written(old, monkeypatch):
    assert "250,000 values" in refusal(write_json, old, {"a": [[0] * 25] * (MOST_VALUES // 25)})
    monkeypatch.setattr(json_files, "LARGEST_FILE", 10)
    assert "over the limit" in refusal(write_json, old, {"a": "x" * 10})


@posix_only
def test_saving_through_a_link_keeps_the_link_and_the_mode(tmp_path):
    target, link = tmp_path / "reds.json", tmp_path / "link.json"
    target.touch(0o600)
    link.symlink_to(target)
    write_bytes(link, b"new")
    assert (link.is_symlink(), target.read_bytes(), target.stat().st_mode & 0o777) == (True, b"new", 0o600)


def test_half_a_character_does_not_stop_a_save(tmp_path):
    write_json(tmp_path / "a.json", {"name": "A\ud83d"})
    assert json.loads((tmp_path / "a.json").read_bytes()) == {"name": "A?"}


def test_short_groups_stay_on_one_line():
    assert json_text({"head": {"roll": [1, 2]}, "none": []}) == '{\n  "head": {"roll": [1, 2]},\n  "none": []\n}\n'


def test_a_draft_that_a_kill_left_long_ago_goes_with_the_next_save(tmp_path):
    old = tmp_path / "reds.json"
    stale, fresh, foreign = (old.with_name(f".fearless-{word}.tmp") for word in ("0" * 12, "1" * 12, "mine"))
    for draft in (stale, fresh, foreign):
        draft.touch()
    for draft in (stale, foreign):
        os.utime(draft, (0, 0))
    write_bytes(old, b"new")
    assert set(old.parent.iterdir()) == {old, fresh, foreign}


SAVES_FOR_EVER = """
import itertools, pathlib, sys
from fearless_builder.storage.disk import write_bytes

for letter in itertools.cycle(b"ab"):
    write_bytes(pathlib.Path(sys.argv[1]), bytes([letter]) * 2_000_000)
    print(flush=True)
"""


def test_a_kill_in_the_middle_of_saving_leaves_one_whole_version(tmp_path):
    path = tmp_path / "reds.json"
    for pause in range(6):
        with subprocess.Popen([sys.executable, "-c", SAVES_FOR_EVER, path], stdout=subprocess.PIPE) as saver:
            saver.stdout.readline()
            time.sleep(pause / 1000)
            saver.kill()
        assert path.read_bytes() in (b"a" * 2_000_000, b"b" * 2_000_000)
