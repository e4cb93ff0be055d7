import os
import random
from dataclasses import replace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt

from fearless_builder.core.tracking.game import Call
from fearless_builder.storage.disk import fingerprint
from fearless_builder.storage.evenings import save_evening
from fearless_builder.storage.opening import open_file
from fearless_builder.storage.seasons import save_season
from fearless_builder.ui.fearless.night import match_panel
from tests.evenings import evening, played, weeks
from tests.seeds import every_seed
from tests.ui.organising import pick, tool
from tests.ui.test_rounds import act_at_random, ranking


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    for name in ("BATTLES", "DUELS"):
        monkeypatch.setattr(match_panel, name, 2)


def opened(player, league):
    save_season(league, player.folder / "club.json")
    player.window.files.open_all([player.folder / "club.json"])
    return player.window.evening_page


def test_next_week_makes_a_season_of_a_lone_evening_that_survives_a_kill_at_once(player, launch):
    night = played(evening(1000, 1000))
    player.window.files.open_unsaved(night)
    page = player.window.evening_page
    assert not page.season.isVisible()
    page.standings.week_button.click()
    assert (len(player.window.workspace.documents), page.season.weeks.currentText()) == (
        1,
        "2 of 2: Game night, week 2",
    )
    player.window.recovery.close()
    assert launch().document.season.evenings[0] == night


def test_an_old_result_is_corrected_and_undo_leads_back_to_its_week(player):
    page = opened(player, weeks(3, 1000, 1000))
    player.choose(page.season.weeks, "1 of 3")
    player.click(page.round.cards[0].sides[1].won_button)
    assert ranking(page) == [("A", "6 points"), ("B", "3 points")]
    player.choose(page.standings.scope, "This evening")
    assert ranking(page) == [("B", "3 points"), ("A", "0 points")]
    player.choose(page.season.weeks, "3 of 3")
    player.act("undo")
    assert (player.document.week, player.document.modified) == (0, False)


def test_survivors_are_ticked_and_shown(player):
    def swap(dialog):
        dialog.fighters.item(1).setCheckState(Qt.CheckState.Unchecked)
        dialog.fighters.item(3).setCheckState(Qt.CheckState.Checked)
        dialog.accept()

    card = opened(player, weeks(1, 1000, 1000)).round.cards[0]
    with player.dialogs(swap):
        player.click(card.survivors_button)
    match = open_file(player.save_as("noted.json")).evening.matches[0]
    assert (match.survivors_of(0), match.survivors_of(1), card.details.text()) == (
        [],
        ["Old"],
        "Check the survivors: the winner has none.",
    )
    player.click(card.sides[1].won_button)
    assert card.details.text() == "Survivors: Old"


def test_an_absent_player_is_offered_and_a_seat_can_go_to_another(player):
    def name(text):
        return lambda dialog: (dialog.player.setText(text), dialog.accept())

    page = opened(player, weeks(1, 1000, 1000).with_next_week())
    tool(player, 0, "remove")
    pick(page.teams.add_button, "A")
    with player.dialogs(name("Ada")):
        tool(player, 1, "rename")
    with player.dialogs(name("Cleo"), "Another Player"):
        tool(player, 1, "rename")
    assert ranking(page) == [("Ada", "3 points"), ("B", "0 points"), ("Cleo", "0 points")]


def test_a_team_is_sent_back_to_its_own_week_of_a_closed_season(player):
    opened(player, weeks(1, 1000, 1000).with_next_week().with_next_week())
    season = player.document
    season.show_week(1)
    tool(player, 0, "edit_team")
    player.document.edit("", lambda team: replace(team, name="Owls"))
    player.window.files.close(season)
    player.answer_notice("Send Back")
    assert [each.team(0).name for each in player.document.season.evenings] == ["A", "Owls", "A"]


def test_a_tracked_game_follows_its_evening_into_a_season_and_finds_its_week(player):
    save_evening(evening(1000, 1000), player.folder / "friday.json")
    (night,) = player.window.files.open_all([player.folder / "friday.json"])
    player.act("track")
    game = player.document
    game.edit("", lambda it: replace(it, called=Call(winner=1)))
    player.window.workspace.bring_forward(night)
    player.window.evening_page.standings.week_button.click()
    season = player.document
    player.act("track")
    assert player.document is not game
    player.window.workspace.bring_forward(game)
    player.click(player.window.current_page.record_button)
    results = [each.matches[0].result for each in season.season.evenings]
    assert (player.document, results[0].winner, results[1]) == (season, 1, None)
    season.show_week(1)
    player.window.workspace.bring_forward(game)
    assert player.window.current_page.record_button.text().startswith("Recorded in")


def test_a_saved_game_of_a_lone_evening_is_recorded_in_the_season_that_it_became(player):
    save_evening(evening(1000, 1000), player.folder / "friday.json")
    player.window.files.open_all([player.folder / "friday.json"])
    player.act("track")
    player.document.edit("", lambda it: replace(it, called=Call(winner=1)))
    game = player.save_as("game.json")
    player.act("close")
    player.window.evening_page.standings.week_button.click()
    season = player.document
    player.window.files.open_all([game])
    player.click(player.window.current_page.record_button)
    assert (player.document, season.season.evenings[0].matches[0].result.winner) == (season, 1)


@pytest.fixture
def league(player):
    """Three weeks, as release 2 remembered them."""
    paths = [player.folder / f"week {number}.json" for number in (1, 2, 3)]
    for at, path in enumerate(paths):
        save_evening(replace(played(evening(1000, 1000)), name=path.stem), path)
        if at:
            player.window.settings.put(f"league/{fingerprint(os.fsencode(path))[:16]}", "\n".join(map(str, paths[:at])))
    return paths


@pytest.mark.parametrize("week", [0, 2])
def test_a_remembered_league_comes_over_whole_and_its_list_goes_once_it_is_saved(player, league, week):
    player.window.files.open_all([league[week]])
    player.answer_notice("Make It a Season")
    assert len(player.window.settings.keys("league")) == 2
    season = open_file(player.save_as("club.json")).season
    assert [(each.name, each.rounds, each.teams) for each in season.evenings] == [
        (each.name, each.rounds, each.teams) for each in (open_file(path).evening for path in league)
    ]
    assert (season.standings().players[0].points, player.window.settings.keys("league")) == (9, [])


def test_a_league_with_a_lost_file_names_it_and_keeps_its_list(player, league):
    league[0].unlink()
    player.window.files.open_all([league[2]])
    with player.dialogs("Go On Without Them") as messages:
        player.window.evening_page.standings.week_button.click()
    player.save_as("club.json")
    assert ("week 1.json" in messages[0], len(player.window.settings.keys("league"))) == (True, 2)
    assert [each.name for each in player.document.season.evenings] == ["week 2", "week 3", "week 4"]


def test_a_new_season_takes_evenings_from_files_and_is_printed_and_exported(player, league):
    def to_pdf(dialog):
        player.wait_for_preview(dialog.preview)
        dialog.pdf_button.click()

    player.act("new_season")
    page = player.window.evening_page
    player.fill(page.season.name, "Winter")
    for path in (league[1], league[0], league[0]):
        with player.dialogs(path):
            pick(page.season.more_button, "Add Evenings from Files…")
    pick(page.season.more_button, "Move This Evening Earlier")
    assert [each.name for each in player.document.season.evenings] == ["week 1", "week 2"]
    with player.dialogs(to_pdf, player.folder / "table"):
        page.standings.print_button.click()
    (printed,) = PdfReader(player.folder / "table.pdf").pages
    assert all(words in printed.extract_text() for words in ("Winter", "Points by week"))
    with player.dialogs(player.folder / "table"):
        page.standings.csv_button.click()
    assert (player.folder / "table.csv").read_text(encoding="utf-8-sig").splitlines()[1].startswith("1,A,2,2,0,0,6")


@every_seed
def test_any_run_of_weeks_saves_and_undoes_to_the_start(player, seed):
    chance, page = random.Random(seed), opened(player, weeks(2, *[1000] * 5))
    page.side_tabs.setCurrentWidget(page.standings)
    document = player.document
    start = document.season
    for _ in range(30):
        roll, count = chance.random(), len(document.season.evenings)
        if roll < 0.1:
            document.edit_season("", lambda it: it.with_next_week(), week=count)
        elif roll < 0.25:
            document.show_week(chance.randrange(count))
        else:
            act_at_random(player, page, chance)
    assert open_file(player.save_as("edited.json")).season == document.season != start
    document.undo_stack.setIndex(0)
    assert document.season == start


def test_the_keyboard_reaches_the_seasons_controls_and_turns_the_week(player):
    bar, reached = opened(player, weeks(2, 1000, 1000)).season, set()
    for _ in range(40):
        player.press("Tab")
        reached.add(player.window.focusWidget())
    assert {bar.name, bar.weeks, bar.more_button, bar.week_button} <= reached
    bar.weeks.setFocus()
    player.press("Up")
    assert player.document.week == 0
