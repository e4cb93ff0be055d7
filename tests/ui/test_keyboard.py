"""The whole window by keyboard alone."""

from itertools import groupby

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from fearless_builder.ui.fearless.night.adding_teams import add_teams
from tests.builders import mercenary, team


def round_of(player, key):
    """The widgets that a key visits, until it is back where it began."""
    QApplication.processEvents()
    visited = [QApplication.focusWidget()]
    for _ in range(300):
        player.press(key)
        if QApplication.focusWidget() is visited[0]:
            return visited
        visited.append(QApplication.focusWidget())
    raise AssertionError("the focus never came round")


def panes_of(visited, panes):
    return [pane for pane, _ in groupby(pane for widget in visited for pane in panes if pane.isAncestorOf(widget))]


@pytest.mark.parametrize("side", ["Ctrl+1", "Ctrl+2", "Ctrl+3"])
def test_tab_goes_through_a_roster_from_left_to_right_and_back(building, side):
    building.fill(building.page.team.credit_limit, 100)
    page = building.page
    building.press(side)
    page.stop()
    page.team.name.setFocus()
    visited = round_of(building, "Tab")
    panes = [page.team, page.catalogue, page.editors, page.checks, page.side_tabs]
    assert panes_of(visited, panes) == panes
    assert round_of(building, "Shift+Backtab")[1:] == visited[:0:-1]


def test_tab_reaches_the_controls_of_the_odds_and_the_duel(building):
    odds, duel = building.unfold_weapons(), building.page.fights.duel.panel
    building.qtbot.waitUntil(lambda: bool(odds.odds), timeout=30_000)
    inputs = [duel.picker.rival, duel.start, duel.strength_fold, odds.at_distance, odds.cover, odds.weapons]
    inputs += (duel.results.fold, duel.watch_button, duel.play_button)
    assert [each for each in round_of(building, "Tab") if each in inputs] == inputs


def test_tab_goes_through_an_evening_from_left_to_right(player):
    player.press("Ctrl+G")
    page = player.window.evening_page
    add_teams(player.window, player.document, [team(mercenary(credits=each), name=str(each)) for each in (100, 900)])
    page.stop()
    page.teams.name.setFocus()
    panes = [page.teams, page.round, page.side_tabs]
    assert panes_of(round_of(player, "Tab"), panes) == panes


def test_f6_scrolls_to_the_field_that_it_enters(building):
    QApplication.processEvents()
    bar = building.editor.scroll_area.verticalScrollBar()
    bar.setValue(bar.maximum())
    building.press("Ctrl+F", "F6")
    assert not building.editor.name.visibleRegion().isEmpty()


def test_no_two_things_on_a_page_share_an_alt_letter(player):
    for keys in ((), ("Ctrl+N",), ("Ctrl+G",)):
        player.press(*keys)
        shown = [each for each in player.window.findChildren(QWidget) if each.isVisible()]
        named = [*player.window.menuBar().actions(), *(w for w in shown if isinstance(w, QLabel | QAbstractButton))]
        letters = [each.text().split("&")[1][0].lower() for each in named if "&" in each.text()]
        assert sorted(letters) == sorted(set(letters))


@pytest.mark.parametrize(("shortcut", "wanted"), [("Ctrl+P", "print_button"), ("Ctrl+E", "pdf_button")])
def test_enter_in_the_print_dialog_goes_ahead(building, shortcut, wanted):
    clicked = []

    def press_enter(dialog):
        building.wait_for_preview(dialog.preview)
        for button in (dialog.cancel_button, dialog.pdf_button, dialog.print_button):
            button.clicked.disconnect()
            button.clicked.connect(lambda _=False, button=button: clicked.append(button.objectName()))
        QTest.keyClick(dialog, Qt.Key.Key_Return)
        dialog.reject()

    with building.dialogs(press_enter):
        building.press(shortcut)
    assert clicked == [wanted]


def test_a_search_takes_the_name_before_a_race_or_a_longer_name(player):
    player.new_team("cy")
    player.add_item("laser pistol")
    assert (player.names, player.document.character.equipment[-1].name) == (["Cy 101 N"], "Laser pistol")


def test_a_long_name_shows_its_beginning_once_it_is_left(building):
    building.fill("name", "Bill " * 30)
    building.press("Tab")
    assert building.editor.name.cursorPosition() == 0


def test_no_field_keeps_a_menus_shortcut_for_itself(building):
    for field in ("name", "stats.rcs", "notes"):
        widget, kept = building.editor.widget_for(field), []
        widget.setFocus()
        for name, action in building.actions.items():
            for keys in action.shortcuts():
                question = QKeyEvent(QEvent.Type.ShortcutOverride, keys[0].key(), keys[0].keyboardModifiers())
                question.ignore()
                QApplication.sendEvent(widget, question)
                kept += [name] * question.isAccepted()
        assert set(kept) <= {"cut", "copy", "paste"}


def test_enter_presses_the_button_that_has_the_focus(player):
    player.press("Return")
    assert player.document.roster.name == "New team"


def test_ctrl_enter_takes_a_typed_list(player):
    def type_it(dialog):
        player.qtbot.waitUntil(dialog.isActiveWindow)
        dialog.text.setPlainText("Late Show\nAssow")
        player.press("Ctrl+Return")

    with player.dialogs(type_it):
        player.press("Ctrl+Shift+V")
    assert player.names == ["Assow"]
    assert not any("Did you mean" in each for each in player.notices)
