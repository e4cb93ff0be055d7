"""Commands are reached on any keyboard, and one that would refuse says why beforehand."""

import pytest
from PySide6.QtGui import QTextDocument

from fearless_builder.core.roster import MOST_CHARACTERS, MOST_ITEMS
from fearless_builder.games.table import GAMES
from fearless_builder.storage.chat.table import DIALECTS
from tests.builders import gear, mercenary, team


def reason(control):
    assert not control.isEnabled()
    text = QTextDocument()
    text.setHtml(control.toolTip())
    return text.toPlainText()


@pytest.mark.parametrize("field", ["name", "stats.rcs"])
def test_the_digits_shortcuts_work_on_a_french_keyboard(building, field):
    page, before = building.page, building.document.roster
    building.editor.reveal(field)
    for keys, panel in (
        ("Ctrl+É", page.fights.duel.panel),
        ('Ctrl+"', page.fights.match.panel),
        ("Ctrl+&", page.preview),
    ):
        building.press(keys)
        assert page.side_tabs.currentWidget() is panel
    assert building.document.roster == before


def test_every_disabled_command_gives_its_reason(player):
    for keys in ((), ("Ctrl+N",), ("Ctrl+G",), ("Ctrl+N", "Ctrl+Shift+N")):
        player.press(*keys)
        disabled = [each for each in player.actions.values() if each.isVisible() and not each.isEnabled()]
        assert len(disabled) > 3
        assert [each.text() for each in disabled if not reason(each).endswith(".")] == []


def test_a_tooltip_comes_back_with_its_command(player):
    assert reason(player.actions["save"]) == "Nothing is open."
    player.new_team()
    assert player.actions["save"].toolTip() == "Save (Ctrl+S)"


def test_a_full_roster_and_a_full_pack_take_no_more(player):
    player.open(team(mercenary("Mule", *[gear()] * MOST_ITEMS), *[mercenary()] * (MOST_CHARACTERS - 1)))
    catalogue = player.page.catalogue
    player.click_row(catalogue.entries, 0)
    for control in (player.actions["duplicate"], catalogue.card.add_button, catalogue.new_button):
        assert reason(control) == "A roster holds at most 200 mercenaries."
    assert reason(player.actions["add_item"]) == "A mercenary carries at most 60 items."
    player.recruit("assow")
    assert len(player.names) == MOST_CHARACTERS


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_only_a_game_with_chat_text_offers_it(player, game):
    player.window.files.new(game)
    assert player.actions["copy_text"].isEnabled() == (game.id in DIALECTS)


def test_an_empty_library_offers_no_export(player):
    player.window.menus.file_menu.aboutToShow.emit()
    assert reason(player.actions["export_cards"]) == "Your Fearless library is empty. Save a card to it first."
