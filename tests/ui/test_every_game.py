"""Each game goes through the same window."""

import random

import pytest
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QComboBox, QLineEdit, QPlainTextEdit

from fearless_builder.core.values import value_at
from fearless_builder.games.table import GAMES
from fearless_builder.storage.rosters import example_paths, load_roster
from fearless_builder.ui.fights import duel_panel
from fearless_builder.ui.fights.fight_window import FightWindow
from fearless_builder.ui.roster.entries import CarriedItem
from tests.seeds import every_seed


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture
def editing(player, game):
    player.window.files.open_example(example_paths(game.id)[0])
    return player


def test_the_game_is_chosen_under_new(player, game):
    player.window.menus.new_menu.aboutToShow.emit()
    next(
        action for action in player.window.menus.new_menu.actions() if game.title in action.text().replace("&", "")
    ).trigger()
    player.press("Ctrl+Shift+N")
    assert (player.document.game, len(player.names)) == (game, 1)
    assert player.page.team.credit_bar.isVisible() == bool(game.credit_presets)
    assert player.window.menus.team_menu.title() == ("P&arty" if game.role_playing else "Te&am")


def test_odds_a_duel_and_its_log(editing, qtbot, monkeypatch):
    monkeypatch.setattr(duel_panel, "DUELS", 100)
    editing.unfold_weapons()
    qtbot.waitUntil(lambda: bool(editing.page.fights.duel.panel.exact.odds), timeout=30_000)
    assert editing.page.fights.duel.panel.exact.chart.curves[0][-1] > 0
    simulation = editing.page.fights.duel.panel.simulation
    qtbot.waitUntil(lambda: simulation.finished, timeout=60_000)
    (own, *_), (other, *_) = simulation.runs[0].contest.sides
    assert (simulation.runs[0].tally.runs, own.name != other.name) == (100, True)
    editing.press("Ctrl+R")
    fight = editing.window.findChild(FightWindow)
    fight.last_button.click()
    assert not fight.grab().isNull()
    assert fight.log.count() == len(fight.replay.steps) > 2


def test_tabs_of_different_games_take_turns_at_the_same_panels(player):
    for game_id in GAMES:
        player.window.files.open_example(example_paths(game_id)[0])
    panel = player.page.fights.duel.panel
    for part in (player.unfold_weapons(), panel.encounter):
        for _ in GAMES:
            player.press("Ctrl+Tab")
            fights = player.document.game.fights
            assert (part.range_box.isVisible() and part.range_box.count()) == len(fights.ranges)
            assert player.editor.name.text() == player.names[0]


def edit_at_random(player, chance):
    def usable(*kinds):
        found = (each for kind in kinds for each in player.editor.findChildren(kind))
        return [each for each in found if each.isVisible() and each.isEnabled()]

    commands = (
        "type_in",
        "duplicate",
        "remove",
        "move_up",
        "move_down",
        "new_character",
        "confirm_all",
        "back_to_card",
    )
    inputs, what = usable(QAbstractSpinBox, QCheckBox, QComboBox, QLineEdit, QPlainTextEdit), chance.random()
    if not inputs or what < 0.2:
        player.actions[chance.choice((*commands, "undo", "redo"))].trigger()
    elif what < 0.3 and (items := usable(CarriedItem)):
        item = chance.choice(items)
        chance.choice((item.remove.click, item.move_up.trigger, item.move_down.trigger))()
    elif what < 0.35 and usable(CarriedItem):
        player.add_item(chance.choice(("new", "knife", "sword")))
    elif isinstance(widget := chance.choice(inputs), QComboBox):
        player.choose(widget, widget.itemText(chance.randrange(widget.count())))
    elif isinstance(widget, QCheckBox):
        widget.click()
    else:
        player.fill(widget, chance.choice((0, 1, 7, 20, 99)))


@every_seed
def test_any_run_of_edits_saves_prints_and_undoes_to_the_start(editing, seed):
    chance, start, stack = random.Random(seed), editing.document.roster, editing.document.undo_stack
    for _ in range(80):
        edit_at_random(editing, chance)
    end, steps = editing.document.roster, stack.index()
    assert load_roster(editing.save_as("edited.json")).roster == end != start
    assert editing.wait_for_preview().pages > 0
    for _ in range(steps):
        editing.act("undo")
    assert (editing.document.roster, editing.document.modified) == (start, True)
    for _ in range(steps):
        editing.act("redo")
    assert (editing.document.roster, editing.document.modified) == (end, False)


def test_an_item_that_the_catalogue_lacks_is_added_as_gear_and_in_view(editing, qtbot):
    editing.add_item("lantern oil")
    panel = editing.editor.items[-1]
    item = value_at(editing.document.character, panel.path)
    assert (item.name, item.kind) == ("lantern oil", "gear")
    qtbot.waitUntil(lambda: panel.visibleRegion().boundingRect().height() == panel.height())


def test_duplicate_works_from_the_list(editing):
    count = len(editing.names)
    editing.page.team.characters.setFocus()
    editing.press("Ctrl+D")
    assert len(editing.names) == count + 1
    editing.press("Del")
    assert len(editing.names) == count
