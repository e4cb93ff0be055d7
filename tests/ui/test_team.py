from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from fearless_builder.storage.rosters import load_roster
from tests.builders import gear, mercenary, team


def catalogue_rows(player):
    return {row.lines[0][0]: row.lines[1][1] for row in player.page.catalogue.entries.rows}


def choose_limit(player, text):
    menu = player.page.team.presets.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text().startswith(text)).trigger()


def test_the_five_minute_job_by_keyboard(player):
    player.press("Ctrl+N")
    player.type("Night Owls")
    for search in ("assow", "CY 101", "plasmode"):
        player.recruit(search)
    assert player.page.checks.verdict.text() == "Legal team"
    assert player.page.team.credit_bar.text == "1115 of 1300 Cr · 185 left"
    with player.dialogs(player.folder / "owls"):
        player.press("Ctrl+S")
    saved = load_roster(player.folder / "owls.fearless").roster
    assert (saved.name, [each.name for each in saved.characters]) == ("Night Owls", ["Assow", "Cy 101 N", "Hkrkrxar"])
    assert not player.window.isWindowModified()
    assert player.wait_for_preview().pages == 4


def test_the_catalogue_shows_who_still_fits(player):
    player.new_team("assow", "assow", "bill")
    rows = catalogue_rows(player)
    assert (rows["Assow"], rows["Duke Vate"]) == ("already two", "90 Cr over")
    choose_limit(player, "No limit")
    assert (player.document.roster.credit_limit, player.page.team.credit_limit.isVisible()) == (None, False)
    assert catalogue_rows(player)["Duke Vate"] == "fits"
    choose_limit(player, "1300 Cr")
    assert player.document.roster.credit_limit == 1300


def test_a_search_that_matches_nothing_adds_nothing(player):
    player.new_team()
    player.recruit("zzz")
    assert player.names == []
    assert not player.page.catalogue.card.isVisible()


def test_the_rules_limit_is_a_preset(building):
    choose_limit(building, "1000 Cr")
    assert building.page.team.credit_bar.text == "470 of 1000 Cr · 530 left"


def test_duplicate_reorder_rename_and_remove_all_undo(player):
    player.new_team("bill", "duke")
    start = player.document.roster
    player.press("Ctrl+D")
    assert player.names == ["Bill Hawkins", "Duke Vate", "Duke Vate 2"]
    player.press("Ctrl+Up", "Ctrl+Up", "F2")
    player.type("Earl")
    assert player.names == ["Earl", "Bill Hawkins", "Duke Vate"]
    player.click_row(player.page.team.characters, 1)
    player.press("Del")
    assert player.names == ["Earl", "Duke Vate"]
    end = player.document.roster
    player.press(*["Ctrl+Z"] * 5)
    assert (player.document.roster, player.document.selected) == (start, 1)
    player.press(*["Ctrl+Y"] * 5)
    assert player.document.roster == end


def test_dropping_a_row_reorders_the_team(player):
    player.new_team("bill", "duke", "assow")
    view = player.page.team.characters
    spot = QPointF(view.visualItemRect(view.item(0)).topLeft()) + QPointF(5, 2)
    data = view.model().mimeData([view.currentIndex()])
    buttons = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    view.dropEvent(QDropEvent(spot, Qt.DropAction.MoveAction, data, *buttons))
    assert player.names == ["Assow", "Bill Hawkins", "Duke Vate"]


def test_a_third_copy_is_a_problem_even_when_renamed_and_without_an_id(player):
    player.open(team(mercenary("Flint")))
    player.press("Ctrl+D", "Ctrl+D")
    assert player.findings == [
        "Flint is in the team 3 times (Flint, Flint 2 and Flint 3), but a team may have 2. Remove 1."
    ]


def test_the_cost_is_itemised(player):
    player.open(team(mercenary("Flint", gear("Rope", credits=5))))
    lines = player.page.team.characters.rows[0].lines
    assert (lines[0], lines[2]) == (("Flint", "400 Cr"), ("Rope", "+ 5 Cr"))
    assert player.page.team.credit_bar.text.startswith("405 of 1300")


def test_clicking_a_problem_goes_to_its_field(player):
    player.new_team("bill", "duke")
    player.fill("locations.head.roll.1", 3)
    player.fill(player.page.team.credit_limit, 500)
    player.click_row(player.page.team.characters, 0)
    assert player.page.checks.verdict.text() == "Not legal: 2 problems"
    player.click_row(player.page.checks.findings, 0)
    assert QApplication.focusWidget() is player.page.team.credit_limit
    player.press("F8")
    assert player.document.character.name == "Duke Vate"
    assert QApplication.focusWidget() is player.editor.widget_for("locations.body.roll.0")


def test_the_opponent_is_checked_live_and_forgotten_when_closed(player):
    player.new_team("duke")
    first = player.document
    player.new_team("cy 101")
    player.press("Ctrl+3")
    player.choose(player.page.fights.match.panel.opponent, "New team (380")
    assert player.page.checks.verdict.text() == "Legal team, and the credits agree"
    player.fill("credits", 411)
    assert "31 Cr apart" in player.findings[0]
    with player.dialogs("Don't Save"):
        player.window.files.close(first)
    assert player.page.fights.match.panel.opponent.currentText() == "Nobody yet"


def test_an_opponent_can_come_from_a_file(building):
    mine = building.document
    path = building.open(team(mercenary(credits=100), name="Blues"))
    building.press("Ctrl+W")
    building.press("Ctrl+3")
    with building.dialogs(path):
        building.choose(building.page.fights.match.panel.opponent, "Open a file")
    assert building.document is mine
    assert "Blues (100 Cr)" in building.findings[0]


def test_each_open_roster_has_its_own_undo(player):
    player.new_team("bill")
    player.new_team("duke", "assow")
    player.press("Ctrl+Tab", "Ctrl+Z")
    assert player.names == []
    player.press("Ctrl+Tab")
    assert player.names == ["Duke Vate", "Assow"]


def test_a_catalogue_entry_shows_its_card_before_it_is_recruited(building):
    catalogue, before = building.page.catalogue, building.document.roster
    building.click_row(catalogue.entries, 0)
    card = catalogue.card.editors["fearless"]
    assert (card.isVisible(), card.name.text(), building.editor.isVisible()) == (True, "Duke Vate", False)
    assert card.items[0].line.accessibleName().startswith("Sniper rifle (estimate)")
    assert [each for each in card.findChildren(QLineEdit) if each.focusPolicy() != Qt.FocusPolicy.NoFocus] == []
    building.press("Esc")
    assert (building.editor.isVisible(), building.document.roster) == (True, before)
    building.click_row(catalogue.entries, 1)
    building.click_row(building.page.team.characters, 0)
    assert building.editor.isVisible()
    building.click_row(catalogue.entries, 1)
    building.click(catalogue.card.add_button)
    assert (building.names, building.editor.isVisible()) == (["Bill Hawkins", "Assow"], True)


def test_the_two_laser_pistols_are_told_apart(building):
    titles = []

    def read(dialog):
        titles.extend(row.lines[0][0] for row in dialog.entries.rows)
        dialog.reject()

    with building.dialogs(read):
        building.press("Ctrl+I")
    assert {"Laser pistol (Cy 101 N)", "Laser pistol (Natascha Nixon)"} < set(titles)
    assert len(set(titles)) == len(titles)


def test_namesakes_are_told_apart_in_the_list_and_the_checks(player):
    player.open(team(mercenary("Flint"), mercenary("Flint", gear(), gear(), gear())))
    assert [row.lines[0][0] for row in player.page.team.characters.rows] == ["Flint 1", "Flint 2"]
    assert player.findings == ["Flint 2, body: 3 items, but a location holds 2. Move or remove one."]
