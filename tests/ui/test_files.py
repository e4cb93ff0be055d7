import errno
import os
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from fearless_builder.storage.rosters import load_roster, save_roster
from tests.builders import mercenary, team


def test_closing_unsaved_work_asks_and_cancel_keeps_everything(building):
    building.new_team("duke")
    with building.dialogs("Don't Save", "Cancel") as messages:
        building.window.close()
    assert messages == ["Save the changes to New team before closing?"] * 2
    assert building.window.isVisible()
    assert len(building.window.workspace.documents) == 2


def test_saving_from_the_closing_question(building):
    with building.dialogs("Save", building.folder / "reds.json"):
        building.press("Ctrl+W")
    assert load_roster(building.folder / "reds.json").roster.characters[0].name == "Bill Hawkins"
    assert building.window.start_page.isVisible()


def test_a_full_disk_leaves_the_old_file_whole_and_the_work_open(building, monkeypatch):
    path = building.save_as("reds.json")
    old = path.read_bytes()
    building.recruit("duke")

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with building.dialogs("Save", "OK") as messages:
        building.press("Ctrl+W")
    assert "the disk is full" in messages[1]
    assert (path.read_bytes(), building.document.modified) == (old, True)
    building.window.recovery.save_now()
    assert any(text.startswith("Autosave is not working") for text in building.notices)


def test_a_change_on_disk_is_announced_and_loading_it_can_be_undone(building, qtbot):
    path = building.save_as("reds.json")
    mine = building.document.roster
    save_roster(replace(mine, name="Theirs"), path)
    qtbot.waitUntil(lambda: "reds.json was changed on disk by another program." in building.notices)
    assert building.document.roster == mine
    building.answer_notice("Load That Version")
    assert (building.document.roster.name, building.document.modified) == ("Theirs", False)
    building.press("Ctrl+Z")
    assert building.document.roster == mine


def test_saving_over_a_change_on_disk_asks_first(building):
    path = building.save_as("reds.json")
    save_roster(team(name="Theirs"), path)
    with building.dialogs("Cancel"):
        building.press("Ctrl+S")
    assert load_roster(path).roster.name == "Theirs"
    with building.dialogs("Overwrite"):
        building.press("Ctrl+S")
    assert load_roster(path).roster == building.document.roster


def test_a_deleted_file_makes_the_open_roster_unsaved(building, qtbot):
    building.save_as("reds.json").unlink()
    qtbot.waitUntil(lambda: building.document.modified)
    assert "reds.json was moved or deleted on disk. Save to write it again." in building.notices


def test_a_file_opens_once_and_is_not_saved_over_from_another_tab(building):
    path = building.save_as("reds.json")
    building.window.files.open_all([path])
    assert len(building.window.workspace.documents) == 1
    building.new_team()
    with building.dialogs(path, "OK") as messages:
        building.press("Ctrl+S")
    assert messages[0].startswith("reds.json is open in another tab")


def test_a_bad_file_gives_one_message(player):
    (player.folder / "bad.json").write_text(
        '{"format": "fearless-builder/roster", "version": 1, "game": "fearless",'
        ' "characters": [{"based_on": "assow", "stats": {"rcs": "<b>ten</b>"}}]}'
    )
    with player.dialogs(player.folder / "bad.json", "OK") as messages:
        player.press("Ctrl+O")
    assert len(messages) == 1
    assert all(part in messages[0] for part in ("bad.json", "stats.rcs", "<b>ten</b>", "whole number"))


def test_a_guessed_encoding_is_a_notice(player):
    path = player.folder / "notepad.json"
    save_roster(team(mercenary("Zoë")), path)
    path.write_bytes(path.read_text(encoding="utf-8").encode("cp1252"))
    player.window.files.open_all([path])
    assert player.names == ["Zoë"]
    assert "Windows-1252" in player.notices[-1]


@pytest.mark.parametrize("name", ["a b.json", "a b.csv"])
def test_a_dropped_file_opens(player, qtbot, name):
    save_roster(team(name="Dropped"), player.folder / "a b.json")
    (player.folder / "a b.csv").write_text("Dropped;\nName;Anzahl\nAssow;2", encoding="utf-16")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(player.folder / name))])
    details = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(player.window, QDragEnterEvent(QPointF(9, 9), *details))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(9, 9), *details))
    qtbot.waitUntil(lambda: player.document is not None)
    assert player.document.roster.name == "Dropped"


def test_recent_files_are_offered_and_a_lost_one_is_dropped(building, launch):
    building.save_as("kept.json")
    lost = building.save_as("lost.fearless")
    building.press("Ctrl+W")
    lost.unlink()
    later = launch()
    recent = later.window.start_page.recent
    assert [row.lines[0][0] for row in recent.rows] == ["lost", "kept.json"]
    with later.dialogs("OK") as messages:
        later.click_row(recent, 0)
    assert "there is no such file" in messages[0]
    later.click_row(recent, 0)
    assert later.document.path.name == "kept.json"


def test_an_added_extension_replaces_no_file_unasked(building):
    (building.folder / "St. Pauli.fearless").write_text("mine")
    with building.dialogs(building.folder / "St. Pauli", "Choose Another Name", building.folder / "other") as messages:
        building.press("Ctrl+S")
    assert messages == ["St. Pauli.fearless already exists. Do you want to replace it?"]
    assert ((building.folder / "St. Pauli.fearless").read_text(), building.document.path.name) == (
        "mine",
        "other.fearless",
    )


@pytest.mark.parametrize(
    ("typed", "kind", "name"),
    [
        ("reds", 0, "reds.fearless"),
        ("St. Pauli", 0, "St. Pauli.fearless"),
        ("Reds v1.2", 0, "Reds v1.2.fearless"),
        ("reds.JSON", 0, "reds.JSON"),
        ("reds", 1, "reds.json"),
        ("St. Pauli", 1, "St. Pauli.json"),
        ("reds.Fearless", 1, "reds.Fearless"),
    ],
)
def test_save_as_keeps_either_extension_and_otherwise_adds_the_chosen_one(building, typed, kind, name):
    def answer(dialog):
        assert dialog.selectedFiles()[0].endswith("New team.fearless")
        QTest.keyClick(dialog.findChild(QComboBox, "fileTypeCombo"), (Qt.Key.Key_Up, Qt.Key.Key_Down)[kind])
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(building.folder / typed))
        dialog.accept()

    with building.dialogs(answer):
        building.press("Ctrl+S")
    assert [each.name for each in building.folder.iterdir()] == [name]


def test_a_json_file_keeps_its_name(player):
    path = player.open(team(mercenary()), "old.json")
    player.recruit("duke")
    player.press("Ctrl+S")

    def answer(dialog):
        assert (dialog.selectedFiles(), dialog.selectedNameFilter()) == ([path.as_posix()], "JSON files (*.json)")
        dialog.reject()

    with player.dialogs(answer):
        player.press("Ctrl+Shift+S")
    assert (list(player.folder.iterdir()), len(load_roster(path).roster.characters)) == ([path], 2)
