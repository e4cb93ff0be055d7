from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QTextDocument
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from fearless_builder.ui.widgets.estimate_mark import EXPLANATION
from tests.builders import gun, mercenary, team

MARKUP = "<b>R&D</b> <img src=x> [*]"


def test_first_start_offers_examples_and_explains_estimates_once(player, launch):
    examples = player.window.start_page.examples
    player.click_row(examples, [row.lines[0][0] for row in examples.rows].index("Red Gate"))
    assert (len(player.names), player.document.path, player.page.checks.verdict.text()) == (3, None, "Legal team")
    assert player.notices == [EXPLANATION]
    later = launch()
    later.new_team()
    assert later.notices == []


def test_layout_and_theme_are_remembered(building, launch):
    building.save_as("reds.json")
    building.act("dark_theme")
    building.page.left_column.setSizes([400, 150])
    sizes = building.page.left_column.sizes()
    building.press("F9")
    building.window.close()
    later = launch(building.folder / "reds.json")
    QApplication.processEvents()
    left = later.page.left_column.sizes()
    assert left[0] / sum(left) == pytest.approx(sizes[0] / sum(sizes), abs=0.03)
    assert (later.page.side_tabs.isVisible(), later.window.theme) == (False, "dark")


@pytest.mark.parametrize(
    "content", [b"\0\xff[[[=", b"[General]\nrecent=1, 2\ngeometry=x\ntheme=@Size(1 2)\npaper=A0\n"]
)
def test_damaged_settings_block_nothing(launch, home, content):
    (home / "settings.ini").write_bytes(content)
    player = launch()
    player.new_team("bill")
    assert player.names == ["Bill Hawkins"]


def test_long_names_do_not_widen_the_window_beyond_a_small_screen(player):
    long = "W" * 200
    player.open(team(mercenary(long, gun(long), gun(long), gun(long), race=long), name=long, player=long))
    QApplication.processEvents()
    needed = player.window.minimumSizeHint()
    assert (needed.width() <= 1366, needed.height() <= 700) == (True, True)
    assert player.editor.scroll_area.horizontalScrollBar().maximum() == 0


def test_markup_in_names_stays_text(player):
    player.open(team(mercenary(MARKUP, gun(MARKUP)), name=MARKUP))
    rich = [label for label in player.window.findChildren(QLabel) if label.textFormat() != Qt.TextFormat.PlainText]
    assert [label.text() for label in rich if label.text()] == []
    tips = [widget.toolTip() for widget in player.window.findChildren(QWidget) if "img" in widget.toolTip()]
    tips.append(player.page.team.characters.item(0).toolTip())
    assert len(tips) >= 3
    for tip in tips:
        shown = QTextDocument()
        shown.setHtml(tip)
        assert MARKUP in shown.toPlainText()
    assert player.window.tabs.tabText(0) == MARKUP.replace("&", "&&")


def test_every_control_has_a_name_for_a_screen_reader(building):
    kinds = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit)
    controls = [each for each in building.window.findChildren(QWidget) if isinstance(each, kinds) and each.isVisible()]
    own = [each for each in controls if not isinstance(each.parent(), (QAbstractSpinBox, QLineEdit))]
    assert len(own) > 70
    assert [
        each for each in own if not (each.accessibleName() or (isinstance(each, QAbstractButton) and each.text()))
    ] == []


def test_no_two_actions_share_a_shortcut_or_a_menu_letter(player):
    keys = Counter(key.toString() for action in player.actions.values() for key in action.shortcuts())
    assert [key for key, count in keys.items() if count > 1] == []
    for menu in player.window.findChildren(QMenu):
        letters = [action.text().split("&")[1][0].lower() for action in menu.actions() if "&" in action.text()]
        assert len(letters) == len(set(letters)), menu.title()


def test_f6_visits_every_pane(building):
    page, visited = building.page, []
    building.fill(page.team.credit_limit, 100)
    for _ in range(5):
        building.press("F6")
        visited.append(QApplication.focusWidget())
    for pane in (page.team, page.catalogue, page.editors, page.checks, page.side_tabs):
        assert any(pane.isAncestorOf(widget) for widget in visited)


def test_help_lists_the_shortcuts(player):
    rows = {}

    def read(dialog):
        items = (dialog.keys.topLevelItem(index) for index in range(dialog.keys.topLevelItemCount()))
        rows.update((item.text(0), item.text(1)) for item in items)
        dialog.accept()

    with player.dialogs(read):
        player.act("keys")
    assert rows["Duplicate"].endswith("D")


def test_macos_moves_no_entry_to_the_application_menu_by_its_wording(player):
    moved = ("about", "config", "preference", "options", "setting", "setup", "quit", "exit")
    actions = player.actions.values()
    guessed = [each.text() for each in actions if each.menuRole() == QAction.MenuRole.TextHeuristicRole]
    assert [text for text in guessed if text.replace("&", "").lower().startswith(moved)] == []
