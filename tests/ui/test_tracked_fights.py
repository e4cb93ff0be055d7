"""A party's encounter is run at the table, and its wounds go back to the right sheets, once."""

import random
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from fearless_builder.core.tracking.game import LogEntry
from fearless_builder.core.tracking.hits import Deed
from fearless_builder.core.values import value_at, with_value, without
from fearless_builder.games.fearless.tracking.game import TrackedGame
from fearless_builder.storage.opening import open_file
from fearless_builder.ui.documents.parties import run_encounter
from fearless_builder.ui.documents.tracked import TrackedDocument
from fearless_builder.ui.tracker import odds_dialog
from fearless_builder.ui.tracker.page import LogDialog
from fearless_builder.ui.tracker.pieces import Control
from tests.tracked_fights import ROLE_PLAYING, begun, contest_of, party_and_foes
from tests.ui.fearless.test_tracker import BLUES, REDS, Table, any_hit

both_games = pytest.mark.parametrize("game_id", ROLE_PLAYING)


def running(player, game_id, heroes=2, foes=2):
    party, enemy = party_and_foes(game_id, heroes, foes)
    player.open(party, "party.json")
    document = player.document
    run_encounter(player.window.workspace, document, contest_of(document.roster, enemy), "The ford")
    return document, Table(player)


def killed(player):
    player.window.recovery.save_now()
    player.window.recovery.close()  # As a kill does, it frees the lock and leaves the autosave.


def test_a_fight_survives_a_kill_and_is_written_once_to_renamed_and_moved_characters(launch):
    player = launch()
    party, table = running(player, "forbidden-lands", heroes=3)
    for number, box in enumerate((1, 2, 1)):
        table.click(number, "damage.strength", box)
    first, second, _ = party.roster.characters
    party.edit("", lambda roster: replace(roster, characters=(replace(second, name="Renamed"), first)))
    player.window.files.save(party)
    table.call("The Company Wins")
    killed(player)
    again = launch()
    fight = again.document
    assert fight.value.sides == table.page.game.sides
    with again.dialogs("Write to the sheets"):
        again.click(Table(again).page.record_button)
    written = again.document.roster
    wounded = [with_value(each, "damage.strength", n) for each, n in ((replace(second, name="Renamed"), 2), (first, 1))]
    assert (again.document.path.name, list(written.characters)) == ("party.json", wounded)
    again.act("undo")
    assert (again.document.roster, again.document.modified) == (party.roster, False)
    again.act("redo")
    again.act("save")
    again.window.files.close(again.document)
    with again.dialogs("OK") as messages:
        again.click(Table(again).page.record_button)
    assert "already have this fight" in messages[0]
    assert (again.document, Table(again).page.record_button.isEnabled()) == (fight, False)
    assert open_file(again.folder / "party.json").rosters[0] == written


def test_the_player_says_whose_sheet_it_is_where_the_app_cannot_tell(player):
    party, table = running(player, "fleaux")
    table.click(0, "hit_points_lost", 2)
    table.call("A Draw")
    heir = replace(party.roster.characters[0], name="Heir").as_another()
    party.edit("", lambda roster: replace(roster, characters=(*without(roster.characters, 0), heir)))

    def choose(dialog):
        assert dialog.changes[0].text().startswith("Not found")
        player.choose(dialog.boxes[0], "Heir")
        assert dialog.changes[0].text() == f"Hit points {heir.hit_points} → {heir.hit_points - 2}"
        dialog.ok_button.click()

    with player.dialogs(choose):
        player.click(table.page.record_button)
    assert [each.hit_points_lost for each in party.roster.characters] == [0, 2]


def test_a_hit_that_breaks_takes_four_clicks(player):
    _, table = running(player, "forbidden-lands")

    def three_more(dialog):
        next(button for offer, button in dialog.variants.items() if offer.label == "6").click()
        next(each for each in dialog.pad if each.face.label == "0 / 1").click()
        next(each for each in dialog.pad if each.face.label == "23").click()

    table.hit(0, three_more)
    assert table.page.game.fighters[0].fate == "Broken"
    assert "rolls 23" in table.page.last_hit.text()


def test_foes_join_the_order_is_set_and_the_log_and_the_odds_follow(player, qtbot, monkeypatch):
    monkeypatch.setattr(odds_dialog, "FIGHTS", 20)
    party, table = running(player, "fleaux", 1, 1)
    page, fight = table.page, player.document

    def two_more(dialog):
        dialog.count_box.setValue(2)
        dialog.ok_button.click()

    def last_first(dialog):
        dialog.order_list.setCurrentRow(3)
        for _ in range(3):
            dialog.up_button.click()
        dialog.ok_button.click()

    def read_log(dialog):
        assert "New in the fight: Toll-bridge thug 2 and Toll-bridge thug 3.\nInitiative: " in dialog.text.toPlainText()
        dialog.accept()

    def read_odds(dialog):
        qtbot.waitUntil(lambda: dialog.simulation.finished, timeout=30_000)
        assert list(map(len, dialog.simulation.runs[0].contest.sides)) == [1, 3]
        assert dialog.height() >= dialog.heightForWidth(dialog.width())
        dialog.accept()

    steps = (page.join_button, two_more), (page.initiative_button, last_first), (page.log_button, read_log)
    for button, answer in (*steps, (page.odds_button, read_odds)):
        with player.dialogs(answer):
            button.click()
    assert [each.name for each in page.game.acting] == ["Toll-bridge thug 3"]
    assert page.board.team(1)[0].sheet.fighter.name == "Toll-bridge thug 3"
    run_encounter(
        player.window.workspace, party, contest_of(party.roster, party_and_foes("fleaux", 1, 1)[1]), "The ford"
    )
    assert player.document is fight


def test_no_key_of_the_page_is_also_a_menus(player):
    for game in (TrackedGame.of([REDS, BLUES]), begun(*party_and_foes("fleaux", 1, 1))):
        player.window.workspace.add(TrackedDocument(game))
        controls = (*player.window.menuBar().actions(), *player.window.tracker_page.findChildren(QAbstractButton))
        keys = [key for each in controls if (key := QKeySequence.mnemonic(each.text()).toString())]
        assert len(keys) - len(set(keys)) == 1  # Only one of New round and Next turn is shown.


def test_one_who_burns_is_asked_for_the_die_as_the_turn_begins(player):
    _, table = running(player, "fleaux", 1, 1)
    second = table.page.game.order[1]
    table.click(second, "burning")
    with player.dialogs(lambda dialog: QTest.keyClicks(dialog.focusWidget(), "2")):
        table.page.turn_button.click()
    assert (table.marks(second).hit_points_lost, table.marks(second).burning) == (2, False)


@both_games
def test_six_against_ten_fit_a_laptop(player, game_id):
    _, table = running(player, game_id, 6, 10)
    QApplication.processEvents()
    assert (player.window.size().toTuple(), table.page.scroll_area.verticalScrollBar().maximum()) == ((1366, 700), 0)


@both_games
def test_any_run_of_marks_turns_and_hits_saves_reopens_and_undoes_to_the_start(player, game_id):
    chance, (_, table) = random.Random(game_id), running(player, game_id, 2, 3)
    start = table.page.game
    for _ in range(16):
        card, what = chance.choice(table.page.board.cards), chance.random()
        if what < 0.2:
            player.document.edit("", type(start).with_next_turn)
        elif what < 0.6 and card.sheet.fighter.is_fighting:
            table.hit(card.sheet.fighter.number, lambda dialog: any_hit(dialog, chance))
        else:
            point = chance.choice([it for it in card.sheet.pieces if isinstance(it, Control)]).area.center().toPoint()
            QTest.mouseClick(card.sheet, Qt.MouseButton.LeftButton, pos=point)
    end, opened = table.page.game, open_file(player.save_as("fight.json"))
    assert (opened.tracked, opened.warnings) == (with_value(end, "party.file", "party.json"), ())
    assert not any("cannot tell" in opened.tracked.in_words(each) for each in end.log)
    player.document.undo_stack.setIndex(0)
    assert table.page.game == start != end


def test_the_log_is_worded_once_and_follows_a_foe_who_joins_in_anothers_place(player, monkeypatch):
    _, table = running(player, "fleaux", 1, 1)
    kind, foe, worded = type(table.page.game), table.page.game.fighters[1].character, []
    in_words = kind.in_words
    monkeypatch.setattr(kind, "in_words", lambda game, entry: worded.append(entry) or in_words(game, entry))

    def read(dialog):
        assert dialog.text.toPlainText().endswith("New in the fight: Wolf.")
        dialog.accept()

    player.document.edit("", lambda game: game.joined_by(replace(foe, name="Bear"), 1))
    player.act("undo")
    player.document.edit("", lambda game: game.joined_by(replace(foe, name="Wolf"), 1))
    for _ in range(2):
        worded.clear()
        with player.dialogs(read):
            table.page.log_button.click()
    assert worded == []


def run_again(player, party, name="The ford"):
    foes = party_and_foes(party.game.id)[1]
    run_encounter(player.window.workspace, party, contest_of(party.roster, foes), name)
    return player.document


def test_run_it_after_an_edit_closes_an_untouched_run_and_only_one_of_two_begun_ones_is_written(player):
    party, _ = running(player, "fleaux")
    party.edit("", lambda roster: with_value(roster, "characters.0.money", 77))
    first = run_again(player, party)
    assert (player.window.workspace.documents, player.notices) == ([party, first], [])
    Table(player).click(0, "hit_points_lost", 2)
    party.edit("", lambda roster: with_value(roster, "characters.0.money", 78))
    second = run_again(player, party)
    assert player.window.workspace.documents == [party, first, second]
    assert "The sheets or the foes have changed, so this fight begins afresh" in player.notices[0]
    table = Table(player)
    table.click(0, "hit_points_lost", 3)
    table.call("A Draw")
    with player.dialogs("Write to the sheets"):
        player.click(table.page.record_button)
    assert first.value.written_to(party.roster, [0, 1]).characters[0].hit_points_lost == 3
    player.window.workspace.bring_forward(first)
    table.call("A Draw")
    assert table.page.record_button.text() == "On the sheets"
    third = run_again(player, party).value
    assert third.id not in party.roster.tracked
    assert not third.is_overtaken_in(party.roster)
    assert open_file(player.save_as("third.json")).tracked.sides == third.sides


def test_a_run_that_was_saved_and_closed_is_the_same_fight_as_a_new_one(player):
    party, table = running(player, "fleaux")
    table.click(0, "hit_points_lost", 2)
    table.call("A Draw")
    put_aside = player.save_as("ford.fearless")
    player.press("Ctrl+W")
    run_again(player, party)
    table.click(0, "hit_points_lost", 3)
    table.call("A Draw")
    with player.dialogs("Write to the sheets"):
        player.click(table.page.record_button)
    player.window.files.open_all([put_aside])
    assert (table.page.record_button.text(), table.page.record_button.isEnabled()) == ("On the sheets", False)
    assert party.roster.characters[0].hit_points_lost == 3


@pytest.mark.parametrize(("game_id", "path"), [("fleaux", "hit_points_lost"), ("forbidden-lands", "damage.strength")])
def test_two_encounters_that_began_from_the_same_sheets_add_their_wounds(player, game_id, path):
    party, table = running(player, game_id)
    fights = player.document, run_again(player, party, "The bridge")
    for fight, wounds in zip(fights, (2, 1), strict=True):
        player.window.workspace.bring_forward(fight)
        table.click(0, path, wounds)
        table.call("A Draw")
        with player.dialogs("Write to the sheets"):
            player.click(table.page.record_button)
    assert value_at(party.roster.characters[0], path) == 3


def test_a_long_log_opens_at_its_end_before_its_beginning_is_worded(qtbot):
    game, worded = TrackedGame.of([REDS, BLUES]), []
    deeds = (LogEntry(round=1 + at // 50, deed=Deed(cause="any", amount=at)) for at in range(120))
    game = replace(game, log=tuple(deeds))
    qtbot.addWidget(dialog := LogDialog(None, game, lambda entry: worded.append(entry) or f"Hit {entry.deed.amount}"))
    dialog.show()
    assert (len(worded), dialog.text.toPlainText().endswith("Hit 118\nHit 119")) == (15, True)
    qtbot.waitUntil(lambda: len(worded) == 120)
    rounds = dialog.text.toPlainText().split("\n\n")
    assert [each.split("\n") for each in rounds] == [
        [f"Round {number}", *(f"Hit {at}" for at in range(120)[50 * (number - 1) : 50 * number])]
        for number in (1, 2, 3)
    ]
    bar = dialog.text.verticalScrollBar()
    assert bar.value() == bar.maximum() > 0


def test_an_empty_log_does_not_deny_what_was_marked(qtbot):
    game = with_value(TrackedGame.of([REDS, BLUES]), "sides.0.marks.0.wounds.body", 3).in_a_new_round()
    qtbot.addWidget(dialog := LogDialog(None, game, str))
    assert dialog.text.toPlainText() == "No hit has been entered yet. What you mark on a card yourself is not logged."
