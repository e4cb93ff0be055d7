"""What is typed is taken as it is, or refused with a reason."""

from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSpinBox

from fearless_builder import resources
from fearless_builder.core.estimates import is_estimate
from fearless_builder.games.table import GAMES
from fearless_builder.storage.rosters import example_paths, load_roster
from fearless_builder.ui.widgets.number_field import NumberField, RefusedError, whole_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *((text, 1000) for text in ("1000", "1.000", "1,000", "1 000", "1\u202f000", "1'000", "１０００")),
        ("1.000.000", 1_000_000),
        ("7,00", 7),
        (" +07 ", 7),
        ("−2", -2),
    ],
)
def test_whole_numbers_as_people_write_them(text, number):
    assert whole_number(text, -20, 1_000_000) == number


@pytest.mark.parametrize(
    "text", ["12,5", "7.50", "0.500", ",5", "1.000,5", "1.000,000", "1 2", "1e3", "½", "-", "9" * 5000]
)
def test_anything_else_is_refused(text):
    with pytest.raises(RefusedError):
        whole_number(text, -20, 1_000_000)


@pytest.mark.parametrize("leave", ["Tab", "Return", "Up"])
def test_a_refused_number_leaves_no_trace(building, leave):
    before, steps = building.document.roster, building.document.undo_stack.count()
    for path, text, reason in (
        ("equipment.0.short", "12,5", "12,5 is not a whole number. The value stays 27."),
        ("equipment.0.credits", "7,50", "7,50 is not a whole number. The value stays 0."),
        ("stats.rcs", "100", "100 does not fit here: give a number from 0 to 99. The value stays 11."),
        ("critical_wounds", "0", "0 does not fit here: give a number from 1 to 99. The value stays 8."),
        ("stats.rcs", "1o", "“1o” is not a number. The value stays 11."),
    ):
        building.fill(path, text)
        assert building.editor.widget_for(path).cleanText() == text
        building.press(leave)
        assert (building.document.roster, building.document.undo_stack.count()) == (before, steps)
        assert building.toast == reason
        assert reason.endswith(f" {building.editor.widget_for(path).cleanText()}.")


def test_backspacing_through_a_number_keeps_it(building):
    building.editor.reveal("credits")
    building.press("End", "Backspace", "Backspace", "Backspace", "Tab")
    assert building.document.character.credits == 470
    assert building.toast.startswith("This field cannot be empty.")


def test_a_number_is_typed_on_after_a_slip_and_undoes_as_one(building):
    building.fill("stats.rcs", "12,")
    assert is_estimate(building.document.character, "stats.rcs")
    building.press("Backspace", "Tab")
    assert (building.document.character.stats.rcs, building.toast) == (12, None)
    building.press("Ctrl+Z")
    assert (building.document.character.stats.rcs, building.names) == (11, ["Bill Hawkins"])


def test_a_refusal_goes_back_to_the_last_step_of_the_arrow_keys(building):
    building.editor.reveal("stats.rcs")
    building.press("Up", "Up")
    building.type("1,5")
    building.press("Tab")
    assert building.document.character.stats.rcs == 13


def test_a_save_does_not_pass_over_a_refused_number(building):
    path = building.save_as("reds.json")
    building.fill(building.page.team.credit_limit, "1.000")
    building.press("Ctrl+S")
    building.fill(building.page.team.credit_limit, "12,5")
    building.press("Ctrl+S")
    assert load_roster(path).roster.credit_limit == 1000
    assert building.toast == "12,5 is not a whole number. The value stays 1000 Cr."


def test_a_refusal_outlasts_its_dialog(building):
    def slip(dialog):
        dialog.activateWindow()
        building.qtbot.waitUntil(dialog.isActiveWindow)
        building.fill(dialog.findChild(NumberField), "2,5")
        dialog.ok_button.setFocus()
        dialog.ok_button.click()

    before = building.document.roster
    with building.dialogs(slip):
        building.act("house_rules")
    assert (building.document.roster, building.toast) == (before, "2,5 is not a whole number. The value stays 0.")


@pytest.mark.parametrize("game_id", GAMES)
def test_every_number_of_every_game_refuses_a_fraction_and_the_wheel(player, game_id):
    player.window.files.open_example(example_paths(game_id)[0])
    before = player.document.roster
    player.editor.type_in()
    fields = [each for each in player.editor.findChildren(QSpinBox) if each.isVisible()]
    assert len(fields) > 8
    for field in fields:
        player.fill(field, "2,5")
        player.press("Tab")
        field.setFocus()
        player.scroll_over(field)
        assert player.document.roster == before, field.accessibleName()


def test_no_form_has_a_number_field_of_qts_own():
    assert [path.name for path in resources.FORMS.rglob("*.ui") if 'class="QSpinBox"' in path.read_text("utf-8")] == []


def test_a_pasted_name_that_is_too_long_says_so(building):
    QGuiApplication.clipboard().setText("x" * 300)
    building.editor.reveal("name")
    building.press("Ctrl+V")
    assert building.toast == "This field holds 200 characters, so the rest was left out."


def test_notes_keep_a_no_break_space(building):
    building.fill("notes", "470\u00a0Cr")
    building.press("Return")
    assert building.document.character.notes == "470\u00a0Cr\n"


def test_an_item_is_found_whatever_its_accents_case_and_punctuation(building):
    def pick(search, dialog):
        dialog.search.setText(search)
        dialog.add_button.click()

    for search, name in (("flamethrower", "Flame-thrower"), ("laser-rifle", "Laser rifle"), ("SWÖRD", "Sword")):
        with building.dialogs(partial(pick, search)):
            building.press("Ctrl+I")
        added = building.document.character.equipment[-1]
        assert (added.name, added.is_weapon) == (name, True)


def test_a_mercenary_is_found_the_same_way_and_an_exact_name_wins(player):
    game = GAMES["fearless"]
    cards = [replace(game.new_character(), name=name) for name in ("Renée Roux", "Renée", "Renee")]
    player.window.library.take(game, cards)
    player.new_team()
    for search in ("cy101", "renée", "renee", "renee-roux"):
        player.recruit(search)
    assert player.names == ["Cy 101 N", "Renée", "Renee", "Renée Roux"]
