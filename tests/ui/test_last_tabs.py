"""The next start reopens the tabs that were open."""

import pytest

from fearless_builder.storage.rosters import save_roster
from fearless_builder.ui.documents import last_tabs
from fearless_builder.ui.documents.files import Files
from fearless_builder.ui.settings import Settings
from tests.builders import mercenary, team


@pytest.fixture
def files(tmp_path):
    for name in "ABCD":
        save_roster(team(mercenary(), name=name), tmp_path / f"{name}.fearless")
    return {name: tmp_path / f"{name}.fearless" for name in "ABCD"}


@pytest.fixture
def left(launch, files):
    """A, B and C were open when the player quit, with B in front."""
    player = launch(*(files[name] for name in "ABC"))
    player.window.tabs.setCurrentIndex(1)
    player.window.close()


def tabs(player):
    """Once all are back. The one in front is in brackets."""
    player.qtbot.waitUntil(lambda: not player.window.last_tabs.remembered, timeout=60_000)
    bar = player.window.tabs
    return " ".join(
        f"[{bar.tabText(at)}]" if at == bar.currentIndex() else bar.tabText(at) for at in range(bar.count())
    )


def kill(player):
    """Leaves on disk what a kill leaves."""
    player.window.recovery.save_now()
    player.window.recovery.close()


def test_they_come_back_in_order_and_the_one_in_front_first(left, launch):
    recent, player = Settings().paths("recent"), launch()
    assert [each.title for each in player.window.workspace.documents] == ["B"]
    assert (tabs(player), Settings().paths("recent")) == ("A [B] C", recent)
    player.press("Ctrl+W", "Ctrl+W", "Ctrl+W")
    player.window.close()
    assert launch().window.start_page.isVisible()


@pytest.mark.parametrize(("given", "shown"), [("D", "A B C [D]"), ("A", "[A] B C")])
def test_a_file_given_at_the_start_is_in_front_and_open_once(left, launch, files, given, shown):
    assert tabs(launch(files[given])) == shown


def test_quitting_before_they_are_back_loses_none(left, launch):
    launch().window.close()
    assert tabs(launch()) == "A [B] C"


def test_a_cancelled_quit_goes_on_remembering(left, launch):
    player = launch()
    tabs(player)
    player.new_team("bill")
    with player.dialogs("Cancel"):
        player.window.close()
    player.window.tabs.setCurrentIndex(0)
    with player.dialogs("Save", player.folder / "new"):
        player.window.close()
    assert tabs(launch()) == "[A] B C New team"


def test_after_a_kill_unsaved_work_has_its_old_place(launch, files):
    player = launch(files["A"])
    player.new_team("bill")
    player.window.files.open_all([files["B"], files["C"]])
    player.window.tabs.setCurrentIndex(2)
    player.recruit("duke")
    kill(player)
    assert tabs(launch()) == "A New team • [B •] C"


def test_a_file_that_is_gone_or_damaged_is_named_once(left, launch, files):
    files["B"].unlink()
    files["C"].write_text('{"format": "fearless-b')
    player = launch()
    assert tabs(player) == "[A]"
    (notice,) = player.notices
    assert "B.fearless: there is no such file" in notice and "C.fearless" in notice
    player.window.close()
    assert (tabs(again := launch()), again.notices) == ("[A]", [])


def test_a_file_that_ends_the_start_is_left_out_of_the_next(left, launch, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Files, "read", lambda *_: exit())
        launch()
    player = launch()
    assert tabs(player) == "[A] C"
    assert player.notices == ["B.fearless was not reopened, because the app stopped while opening it."]
    player.answer_notice("Open It")
    assert tabs(player) == "A C [B]"


def test_unsaved_work_that_ends_the_start_is_kept_and_offered(building, launch):
    kill(building)
    second = launch()
    assert second.names == ["Bill Hawkins"]
    kill(second)
    third = launch()
    assert third.document is None
    third.answer_notice("Open It")
    assert (third.names, third.document.modified) == (["Bill Hawkins"], True)


def test_a_start_that_has_lasted_blames_no_tab_for_a_kill(left, launch, monkeypatch, qtbot):
    monkeypatch.setattr(last_tabs, "TRIAL_MS", 0)
    tabs(player := launch())
    qtbot.waitUntil(lambda: Settings().text("on_trial") == "[]")
    kill(player)
    assert tabs(launch()) == "A [B] C"


def test_a_large_file_is_read_while_the_window_answers(left, launch, monkeypatch):
    monkeypatch.setattr(last_tabs, "LARGE_FILE", 10)
    player = launch()
    assert (player.document, player.notices) == (None, ["Opening B.fearless…"])
    player.press("Ctrl+N")
    assert (tabs(player), player.notices) == ("A B C [New team]", [])


@pytest.mark.parametrize("setting", ["{", "7", '[1, "/no\\u0000such"]', '["", "\\ud800", "/\\ud800"]'])
def test_a_damaged_setting_stops_nothing(launch, setting):
    Settings().put("tabs", setting)
    assert tabs(launch()) == ""
