"""No view of a roster, and no dialog, scrolls sideways or is cut off, down to 1920x1080 at 200%."""

import pytest
from PySide6.QtWidgets import QDialog

from fearless_builder.games.table import GAMES
from fearless_builder.storage.rosters import example_paths
from tests.ui.fitting import LOOKS, assert_fits, cut_off, looking, sizes


@pytest.fixture(params=LOOKS)
def player(request, qapp, launch):
    with looking(request):
        yield launch()


def test_the_start_page(player):
    assert_fits(player.window, player.window)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_card_as_it_is_read_and_typed_and_in_the_catalogue(player, game_id):
    player.window.services.files.open_example(example_paths(game_id)[0])
    assert_fits(player.window, player.window)
    player.act("type_in")
    assert_fits(player.window, player.window)
    player.page.catalogue.entries.setCurrentRow(player.page.catalogue.entries.count() - 1)
    assert_fits(player.window, player.window)


def test_the_dialogs(player):
    def measure(dialog):
        dialog.resize(*sizes()[-1])
        found.append((cut_off(dialog), dialog.width() <= sizes()[-1][0], dialog.height() <= sizes()[-1][1]))
        dialog.reject()

    found = []
    player.new_team("bill")
    for command in ("print", "house_rules", "add_item", "paste_text", "keys", "reference"):
        if command == "reference":
            player.act(command)
            measure(next(filter(QDialog.isVisible, player.window.findChildren(QDialog))))
        else:
            with player.dialogs(measure):
                player.act(command)
        assert (found.pop(), found) == (([], True, True), []), command
