"""A game is tracked from its first shot to its result, by mouse and by keyboard."""

import random
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fearless_builder.core.effects import Effect
from fearless_builder.core.night.evening import Entrant
from fearless_builder.games.fearless.abilities import Ability, AbilityKind
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.tracking.game import TrackedGame
from fearless_builder.games.fearless.tracking.marks import ItemMarks, Marks, Wounds
from fearless_builder.storage.evenings import save_evening
from fearless_builder.storage.opening import open_file
from fearless_builder.storage.rosters import example_paths, load_roster
from fearless_builder.storage.tracked_games import save_tracked_game
from fearless_builder.ui.documents.tracked import TrackedDocument
from fearless_builder.ui.tracker import odds_dialog
from fearless_builder.ui.tracker.pieces import BoxRow, Control, Label, Roll, TakeBack
from fearless_builder.ui.widgets.estimate_mark import unmarked
from fearless_builder.ui.widgets.labels import caption
from tests.any_roster import any_roster
from tests.builders import body, gear, gun, mercenary, team, template

REDS = team(mercenary("Flint", gun(pv=6, burst=2), rcs=11), name="Reds")
BLUES = team(mercenary("Diana", gun("Pistol"), gear("Radio")), name="Blues")
FLINT, DIANA = 0, 1


class Table:
    def __init__(self, player):
        self.player, self.page = player, player.window.tracker_page
        QApplication.processEvents()

    def sheet(self, number):
        return self.page.board.cards[number].sheet

    def marks(self, number):
        return self.page.game.fighters[number].marks

    def rolls(self, number):
        return {unmarked(it.caption): unmarked(it.number) for it in self.sheet(number).pieces if isinstance(it, Roll)}

    def click(self, number, path, box=None, kind=Control, button=Qt.MouseButton.LeftButton):
        control = next(it for it in self.sheet(number).pieces if isinstance(it, kind) and it.boxes.path == path)
        area = control.area if box is None else control.box(box - 1)
        QTest.mouseClick(self.sheet(number), button, pos=area.center().toPoint())

    def hit(self, number, answer):
        with self.player.dialogs(answer):
            self.player.click(self.page.board.cards[number].hit_button)

    def call(self, text):
        self.page.call_menu.aboutToShow.emit()
        next(action for action in self.page.call_menu.actions() if action.text() == text).trigger()


def tracking(player, *teams):
    player.window.workspace.add(TrackedDocument(TrackedGame.of(teams)))
    return Table(player)


def from_an_evening(player):
    path = player.folder / "friday.json"
    save_evening(Evening(name="Friday").with_entrant(Entrant(roster=REDS)).with_entrant(Entrant(roster=BLUES)), path)
    (night,) = player.window.files.open_all([path])
    player.click(player.window.evening_page.round.cards[0].track_button)
    return night, Table(player)


def any_hit(dialog, chance):
    dialog.overrule_box.setChecked(chance.random() < 0.2)
    chance.choice((*dialog.weapons.values(), *dialog.variants.values(), *dialog.mishaps.values())).click()
    while dialog.isVisible():
        dialog.others.count() and dialog.others.item(0).setCheckState(Qt.CheckState.Checked)
        buttons = (*dialog.pad, dialog.instead_button, dialog.victims_button, dialog.roll_button)
        chance.choice([each for each in buttons if each.isVisible()]).click()


def examples():
    return [load_roster(path).roster for path in example_paths("fearless")]


@pytest.fixture
def table(player):
    return tracking(player, REDS, BLUES)


def test_open_teams_are_tracked_and_stay_as_they_are(player):
    player.open(REDS, "reds.json")
    player.open(BLUES, "blues.json")
    with player.dialogs("Start"):
        player.press("Ctrl+K")
    Table(player).click(FLINT, "wounds.body", 3)
    assert player.document.title == "Reds against Blues"
    assert [(each.roster, each.modified) for each in player.window.workspace.rosters] == [(REDS, False), (BLUES, False)]


def test_a_click_marks_or_clears_and_the_rolls_follow(table):
    assert table.rolls(FLINT) == {
        "react": "8",
        "in melee": "10",
        "to 40": "11",
        "to 60": "9",
        "melee": "9",
        "escape": "8",
    }
    table.click(FLINT, "wounds.right_arm", 6)
    for path in ("tries", "tries", "items.0.fired", "items.0.fired", "items.0.fired"):
        table.click(FLINT, path)
    assert (table.rolls(FLINT)["to 40"], table.rolls(FLINT)["react"]) == ("9", "6")
    table.click(FLINT, "wounds.right_arm", 6)
    table.click(FLINT, "items.0.fired", kind=TakeBack)
    table.click(FLINT, "items.0.jammed")
    table.click(DIANA, "items.1.destroyed")
    assert table.marks(FLINT) == Marks(wounds=Wounds(right_arm=5), items=(ItemMarks(fired=2, jammed=True),), tries=2)
    assert "to 40" not in table.rolls(FLINT)
    table.player.click(table.page.round_button)
    assert table.marks(FLINT) == Marks(wounds=Wounds(right_arm=5), items=(ItemMarks(fired=2),))
    assert (table.page.headline.text(), table.marks(DIANA).items[1].destroyed) == ("Round 2", True)


def test_the_keyboard_marks_everything(table):
    press = table.player.press
    press("Space", "Space", "Backspace", "Right", "Space", "Down", "Down", "Down", "Space")
    press("Right", "Space", "Right", "Space", "Right", "Space", "Space")
    assert table.marks(FLINT) == Marks(wounds=Wounds(head=1, body=1), items=(ItemMarks(fired=1, jammed=True),), tries=1)
    press("Tab")

    def burst(dialog):
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
        QTest.keyClicks(dialog.focusWidget(), "5")
        assert dialog.heading.text() == "Body: roll for the Radio."
        QTest.keyClicks(dialog.focusWidget(), "2")
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
        QTest.keyClicks(dialog.focusWidget(), "16")

    with table.player.dialogs(burst):
        press("Return")
    assert table.page.last_hit.text() == (
        "Flint hits Diana with the Laser rifle. Body: the Radio is destroyed. Right leg: 4 wounds (PV 6 − AV 2)."
    )
    table.player.act("undo")
    assert table.marks(DIANA) == Marks(items=(ItemMarks(),) * 2)


def test_a_hit_can_be_taken_back_half_way_and_a_critical_one_kills(table):
    def critical(dialog):
        next(iter(dialog.weapons.values())).click()
        dialog.pad[15].click()
        assert not dialog.instead_button.isVisible()
        dialog.back_button.click()
        dialog.instead_button.click()

    table.hit(DIANA, critical)
    assert (table.marks(DIANA).wounds, table.page.headline.text()) == (Wounds(), "Reds wins.")
    assert table.page.last_hit.text().endswith("Diana is dead.")
    table.click(DIANA, "critical", 8)
    assert table.page.headline.text() == "Round 1"


def test_the_border_puts_a_fighter_out_and_that_can_be_taken_back(table):
    table.hit(FLINT, "Border")
    assert table.page.headline.text() == "Blues wins."
    table.player.click(table.page.board.cards[FLINT].hit_button)
    assert table.page.game.result is None


def test_a_template_hits_several_in_one_step(player):
    table = tracking(player, team(mercenary("Flint", template(pv=5)), mercenary("Pal")), BLUES)

    def pal_too(dialog):
        next(iter(dialog.weapons.values())).click()
        dialog.others.findItems("Pal", Qt.MatchFlag.MatchExactly)[0].setCheckState(Qt.CheckState.Checked)
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
        QTest.keyClicks(dialog.focusWidget(), "5")
        assert dialog.heading.text() == "Pal · Roll for the location."
        QTest.keyClicks(dialog.focusWidget(), "16")

    table.hit(2, pal_too)
    assert [table.marks(each).wounds for each in range(3)] == [Wounds(), Wounds(right_leg=3), Wounds(body=3)]
    assert player.document.undo_stack.count() == 1


def test_the_damage_can_be_overruled(table):
    def one_wound(dialog):
        dialog.overrule_box.click()
        QTest.keyClicks(dialog.focusWidget(), "7")
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
        QTest.keyClicks(dialog.focusWidget(), "16")

    table.hit(DIANA, one_wound)
    assert (table.marks(DIANA).wounds, table.marks(DIANA).critical) == (Wounds(right_leg=6), 1)
    assert "The damage is overruled. Right leg: 7 wounds" in table.page.last_hit.text()


def test_the_turn_goes_by_initiative_and_by_who_has_acted(table):
    def blues_first(dialog):
        dialog.down_button.click()
        dialog.ok_button.click()

    with table.player.dialogs(blues_first):
        table.page.initiative_button.click()
    assert [each.name for each in table.page.game.acting] == ["Diana"]
    for path in ("actions_spent", "lying", "acted"):
        table.click(DIANA, path)
    table.click(FLINT, "aiming")
    assert ([each.name for each in table.page.game.acting], table.rolls(FLINT)["to 40"]) == (["Flint"], "13")
    table.page.round_button.click()
    assert (table.marks(DIANA), table.page.game.order) == (Marks(items=(ItemMarks(),) * 2, lying=True), ())


def test_boxes_that_are_too_many_to_hit_become_a_bar(player):
    table = tracking(player, team(mercenary("Hulk", locations=body(body={"wounds": 99}))), BLUES)
    table.click(0, "wounds.body")
    table.click(0, "wounds.body")
    table.click(0, "wounds.body", button=Qt.MouseButton.RightButton)
    assert table.marks(0).wounds.body == 1


def test_odds_from_here_are_whole_percentages_with_their_caveat(table, qtbot, monkeypatch):
    monkeypatch.setattr(odds_dialog, "FIGHTS", 100)
    table.click(DIANA, "items.0.destroyed")

    def read(dialog):
        qtbot.waitUntil(lambda: dialog.simulation.finished, timeout=30_000)
        assert dialog.chances.rows[0][2] > 0.8
        assert "." not in dialog.chances.accessibleDescription()
        assert "does not know where the miniatures stand" in dialog.caveat.text()
        assert "Miniatures give no cover" in table.player.read_what_is_simplified(dialog)
        dialog.accept()

    with table.player.dialogs(read):
        table.page.odds_button.click()


def test_one_click_records_the_result_in_the_evening(player):
    night, table = from_an_evening(player)
    game = player.document
    player.window.workspace.bring_forward(night)
    player.act("track")
    assert (player.document, table.page.record_button.isVisible()) == (game, False)
    table.click(FLINT, "wounds.head", 4)
    player.click(table.page.record_button)
    assert (player.document, night.evening.matches[0].result.winner) == (night, 1)
    player.window.workspace.bring_forward(game)
    assert (table.page.record_button.text(), table.page.record_button.isEnabled()) == ("Recorded in Friday", False)
    table.call("A Draw")
    with player.dialogs("Replace It"):
        player.click(table.page.record_button)
    assert night.evening.matches[0].result.winner is None


def test_a_game_survives_a_kill_and_opens_its_evening_to_record(launch):
    player = launch()
    _, table = from_an_evening(player)
    table.click(DIANA, "wounds.body", 2)
    table.call("Reds Wins")
    player.window.recovery.save_now()
    player.window.recovery.close()  # As a kill does, it frees the lock and leaves the autosave.
    again = launch()
    assert [each.value for each in again.window.workspace.documents] == [table.page.game]
    again.click(Table(again).page.record_button)
    assert (again.document.path.name, again.document.evening.matches[0].result.winner) == ("friday.json", 0)


def test_an_evening_that_has_moved_is_asked_for_and_no_other_takes_its_result(player):
    night, table = from_an_evening(player)
    table.call("Blues Wins")
    player.window.files.close(night)
    moved, other = night.path.rename(player.folder / "moved.json"), player.folder / "other.json"
    save_evening(Evening(name="Friday").with_entrant(Entrant(roster=REDS)).with_entrant(Entrant(roster=BLUES)), other)
    with player.dialogs("Find It…", other, "OK") as messages:
        player.click(table.page.record_button)
    assert (messages[1].startswith("That file is not the game night Friday"), player.document.modified) == (True, False)
    player.press("Ctrl+Tab")
    with player.dialogs("Find It…", moved):
        player.click(table.page.record_button)
    assert (player.document.path, player.document.evening.matches[0].result.winner) == (moved, 1)


def test_an_evening_that_lacks_the_match_is_left_alone(player):
    night, table = from_an_evening(player)
    table.call("Blues Wins")
    night.edit("", lambda evening: evening.without_team(1).with_entrant(Entrant(roster=BLUES)))
    with player.dialogs("OK") as messages:
        player.click(table.page.record_button)
    assert messages[0].startswith("Round 1 of Friday has no match of Reds against Blues, so nothing was recorded.")
    assert not night.evening.has_begun


def test_an_evening_that_is_saved_after_the_game_began_is_found_again(player):
    player.press("Ctrl+G")
    night = player.document
    night.edit("", lambda evening: evening.with_entrant(Entrant(roster=REDS)).with_entrant(Entrant(roster=BLUES)))
    player.act("track")
    player.press("Ctrl+Tab")
    path = player.save_as("late.json")
    player.press("Ctrl+Tab")
    assert open_file(player.save_as("game.json")).tracked.evening.file == path.name


def test_a_change_on_disk_is_offered_and_every_command_says_why_it_cannot(table, qtbot):
    player = table.player
    path = player.save_as("game.json")
    save_tracked_game(replace(TrackedGame.of([*examples(), REDS]), round=5), path)
    qtbot.waitUntil(lambda: any("changed on disk" in notice for notice in player.notices))
    player.answer_notice("Load That Version")
    assert (table.page.headline.text(), len(table.page.board.cards)) == ("Round 5", 7)
    assert player.window.files.recent() == [path]
    assert "not printed" in player.actions["print"].toolTip()
    for name in ("undo", "next_pane", "reset_layout"):
        player.act(name)
    assert len(table.page.board.cards) == 2


@pytest.mark.parametrize(
    ("size", "teams", "scrolls"), [((1366, 700), 2, False), ((1366, 700), 3, False), ((960, 500), 3, True)]
)
def test_three_a_side_fit_a_laptop_and_a_small_window_reflows(player, size, teams, scrolls):
    player.window.settings.put("explained", "estimates")
    player.window.resize(*size)
    table = tracking(player, *(examples() * 2)[:teams])
    QApplication.processEvents()
    view = table.page.scroll_area
    assert (player.window.size().toTuple(), view.verticalScrollBar().maximum() > 0) == (size, scrolls)
    assert all(card.geometry().right() < view.viewport().width() for card in table.page.board.cards)
    assert not any(it.is_a_bar for card in table.page.board.cards for it in card.sheet.pieces if isinstance(it, BoxRow))


def test_six_against_ten_fit_a_laptop_on_brief_cards(player):
    player.window.settings.put("explained", "estimates")
    six, ten = (replace(it, characters=(it.characters * 4)[:n]) for it, n in zip(examples(), (6, 10), strict=True))
    table = tracking(player, six, ten)
    player.document.edit("", lambda game: game.in_order((1, 0)))
    QApplication.processEvents()
    table.click(15, "wounds.left_leg", 2)
    assert (table.page.scroll_area.verticalScrollBar().maximum(), table.marks(15).wounds) == (0, Wounds(left_leg=2))


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_marks_and_hits_saves_reopens_and_undoes_to_the_start(player, seed):
    chance, table = random.Random(seed), tracking(player, *examples())
    start, stack = table.page.game, player.document.undo_stack

    for _ in range(60):
        card, what = chance.choice(table.page.board.cards), chance.random()
        if what < 0.15:
            chance.choice(
                (player.actions["undo"].trigger, player.actions["redo"].trigger, table.page.round_button.click)
            )()
        elif what < 0.2:
            table.call(chance.choice(("A Draw", "Red Gate Wins")))
        elif what < 0.35 and card.sheet.fighter.is_fighting:
            table.hit(table.page.board.cards.index(card), lambda dialog: any_hit(dialog, chance))
        else:
            point = chance.choice([it for it in card.sheet.pieces if isinstance(it, Control)]).area.center().toPoint()
            QTest.mouseClick(
                card.sheet, chance.choice((Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton)), pos=point
            )
    end, steps = table.page.game, stack.index()
    assert open_file(player.save_as("game.json")).tracked == end != start
    assert end.teams == start.teams
    for _ in range(steps):
        player.act("undo")
    assert (table.page.game, player.document.modified) == (start, True)
    for _ in range(steps):
        player.act("redo")
    assert (table.page.game, player.document.modified) == (end, False)


def test_any_teams_are_drawn_within_a_small_window_and_reopen(player):
    teams = [team for team in (any_roster("fearless", seed) for seed in range(16)) if team.characters]
    player.window.resize(960, 500)
    for at in range(0, len(teams) - 2, 3):
        table = tracking(player, *teams[at : at + 3])
        table.call(f"{caption(table.page.game.names[0], 210)} Wins")
        assert not table.page.board.grab().isNull()
        assert player.window.size().toTuple() == (960, 500)
        assert open_file(player.save_as(f"{at}.json")).tracked == table.page.game


def test_an_ability_with_a_line_of_its_own_is_not_named_again_beside_the_blows(player):
    hot = Ability(kind=AbilityKind.TEXT, name="Hot mix", effects=(Effect(change="pv", by=1, uses=2),))
    table = tracking(player, team(mercenary("Torch", template(), abilities=(hot,))), BLUES)
    labels = [it.text + it.remark for it in table.sheet(0).pieces if isinstance(it, Label)]
    assert [each for each in labels if "Hot mix" in each] == ["Hot mix: +1 PV, 2 times a game"]
