import errno
import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest
from filelock import FileLock

from fearless_builder.core.catalogue import Catalogue
from fearless_builder.core.language import speaking
from fearless_builder.storage import library
from fearless_builder.storage.arenas import built_in_arenas
from fearless_builder.storage.catalogues import built_in_catalogue, load_catalogue
from fearless_builder.storage.codec import EntryReader
from fearless_builder.storage.formats import NewerVersionError
from fearless_builder.storage.languages import language
from fearless_builder.storage.library import LibraryConflictError, drop_entry, keep_entries, library_path, load_library
from tests.builders import gun, mercenary
from tests.storage.files import refusal

ANN, BO = mercenary("Ann", based_on="ann"), mercenary("Bo", based_on="bo")


def keep(entry, replacing=None):
    seen = Catalogue(game="fearless")
    keep_entries("fearless", [entry], seen=seen.with_entry(replacing) if replacing else seen)


def kept():
    return load_library("fearless").entries.characters


@pytest.fixture
def path():
    """A library that holds Ann."""
    keep(ANN)
    return library_path("fearless")


def test_at_first_it_is_empty_and_reading_writes_nothing(home):
    assert (kept(), load_library("fearless").warning, list(home.iterdir())) == ((), None, [])


def test_entries_are_kept_replaced_and_dropped(path):
    rifle = gun(based_on="rifle", estimated=("pv",))
    keep(BO)
    keep(rifle)
    keep(replace(ANN, size=1), replacing=ANN)
    drop_entry("fearless", BO)
    assert (kept(), load_library("fearless").entries.items) == ((replace(ANN, size=1),), (rifle,))


def test_an_entry_that_another_copy_changed_is_not_overwritten_or_dropped(path):
    with pytest.raises(LibraryConflictError, match="has just changed Ann"):
        keep(replace(ANN, size=1))
    with pytest.raises(LibraryConflictError):
        drop_entry("fearless", replace(ANN, size=1))
    assert kept() == (ANN,)


def test_doing_what_another_copy_just_did_is_no_conflict(path):
    keep(ANN)
    drop_entry("fearless", BO)
    assert kept() == (ANN,)


def test_an_entry_that_could_not_be_read_again_is_refused(path):
    assert "too large" in refusal(keep, replace(BO, size=21))
    assert kept() == (ANN,)


def test_unknown_keys_survive(path):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"owner": "me"}))
    keep(BO)
    assert json.loads(path.read_bytes())["owner"] == "me"


def test_a_damaged_library_gives_way_to_its_spare_and_is_kept(path):
    path.write_text("{")
    assert kept() == (ANN,)
    assert "Its spare copy is used instead" in load_library("fearless").warning
    keep(BO)
    assert (kept(), load_library("fearless").warning) == ((ANN, BO), None)
    assert [each.read_text() for each in path.parent.glob("*damaged*")] == ["{"]


def test_with_the_spare_damaged_too_the_app_runs_without_it(path):
    for each in (path, path.with_suffix(".spare")):
        each.write_bytes(bytes(100))
    assert kept() == ()
    assert "The app runs without it" in load_library("fearless").warning


def test_a_full_disk_while_mending_loses_nothing(path):
    def full(_):
        raise OSError(errno.ENOSPC, "")

    path.write_text("{")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "the disk is full" in refusal(keep, BO)
    keep(BO)
    assert kept() == (ANN, BO)


def test_a_newer_library_is_left_alone(path):
    newer = json.dumps(json.loads(path.read_bytes()) | {"version": 99})
    path.write_text(newer)
    assert "newer Fearless Builder" in load_library("fearless").warning
    with pytest.raises(NewerVersionError):
        keep(BO)
    assert path.read_text() == newer


def test_a_file_in_place_of_the_folder_blocks_only_saving(home):
    (home / "library").touch()
    assert kept() == ()
    assert "could not be saved" in refusal(keep, ANN)


def test_a_lock_that_is_never_released_gives_a_message(path, monkeypatch):
    monkeypatch.setattr(library, "_LOCK_SECONDS", 0)
    with FileLock(path.with_suffix(".lock")):
        assert "Another running copy" in refusal(keep, BO)


WRITER = """
import sys
from fearless_builder.games.fearless.equipment import ItemKind
from fearless_builder.games.fearless.outfitting import new_item
from fearless_builder.storage.library import keep_entries, load_library

seen = load_library("fearless").entries
print(flush=True)
sys.stdin.read()
for _ in range(15):
    keep_entries("fearless", [new_item(ItemKind.GEAR).with_own_id()], seen=seen)
"""


def test_two_copies_writing_at_once_lose_nothing(path):
    def writer():
        return subprocess.Popen([sys.executable, "-c", WRITER], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    with writer() as one, writer() as other:
        for each in (one, other):
            each.stdout.readline()
        for each in (one, other):
            each.stdin.close()
    assert (one.returncode, other.returncode) == (0, 0)
    assert (kept(), len(load_library("fearless").entries.items)) == ((ANN,), 30)


def test_a_deleted_library_file_gives_way_to_its_spare(path):
    path.unlink()
    keep(BO)
    assert kept() == (ANN, BO)


def test_a_refused_write_leaves_the_spare_as_it_was(path):
    before = path.with_suffix(".spare").read_bytes()
    path.chmod(0o444)
    assert "read-only" in refusal(keep, BO)
    assert (path.with_suffix(".spare").read_bytes(), kept()) == (before, (ANN,))


def test_a_spare_that_cannot_be_written_refuses_nothing(path):
    path.with_suffix(".spare").chmod(0o444)
    keep(BO)
    assert load_catalogue(path).characters == (ANN, BO)


def test_a_write_checks_only_what_is_new(path, monkeypatch):
    checked, read = [], EntryReader.character
    monkeypatch.setattr(EntryReader, "character", lambda *args: checked.append(read(*args)) or checked[-1])
    keep(BO)
    library.keep_arena("fearless", built_in_arenas("fearless")["dense"])
    library.keep_owned("fearless", "assow", 1)
    remembered = load_library("fearless").entries
    assert checked == [BO]
    assert remembered == load_catalogue(path)


def test_one_card_too_many_is_refused(path):
    rifles = [gun(based_on=f"rifle-{number}") for number in range(1001)]
    keep_entries("fearless", rifles[1:], seen=Catalogue(game="fearless"))
    assert "the limit is 1,000" in refusal(keep, rifles[0])


def test_a_library_follows_a_change_of_language_and_is_still_written_in_english():
    cy = built_in_catalogue("fearless").character("cy-101-n")
    with speaking(language("de")):
        keep(built_in_catalogue("fearless").character("cy-101-n"))
        assert kept()[0].equipment != cy.equipment
    assert kept() == (cy,)
    keep(ANN)
    assert load_catalogue(library_path("fearless")).characters == (cy, ANN)
