"""A game master prepares encounters, comes back to them, and prints them."""

import random
from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from fearless_builder.core.values import with_value
from fearless_builder.storage.rosters import load_roster
from fearless_builder.ui.documents.tracked import TrackedDocument
from fearless_builder.ui.fights import duel_panel
from fearless_builder.ui.roster import team_edits
from tests.games.fleaux import cast
from tests.games.forbidden_lands.test_foes import BRYNJA, KNIGHT, ORC, party


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(duel_panel, "DUELS", 20)


def opened(player, roster=None):
    if roster:
        player.open(roster, "party.json")
    player.press("Ctrl+2")
    return player.page.fights.duel.panel


def listed(player, panel):
    view = panel.encounter.list

    def rows():
        return [(item.text(0), item.text(1)) for item in map(view.topLevelItem, range(view.topLevelItemCount()))]

    player.qtbot.waitUntil(
        lambda: panel.simulation.finished and view.simulation.finished and all(each != "…" for _, each in rows()),
        timeout=60_000,
    )
    return rows()


def test_looking_changes_nothing_and_the_first_choice_keeps_an_encounter(player):
    picker = opened(player, party(BRYNJA, KNIGHT)).encounter
    assert (player.document.modified, picker.list.isVisible()) == (False, False)
    player.choose(picker.foes.rows[0].foe, "Gallows hound")
    assert not picker.list.isVisible()
    (kept,) = player.document.roster.encounters
    assert (kept.name, [each.character.name for each in kept.foes]) == ("Encounter 1", ["Gallows hound"])
    player.press("Ctrl+Z")
    assert (player.document.modified, picker.encounter.foes[0].character) == (False, KNIGHT)


def test_an_ambush_in_fog_is_the_same_fight_after_a_restart(player, launch):
    panel = opened(player, party(BRYNJA, replace(BRYNJA, name="Ada"), ORC))
    picker = panel.encounter
    player.fill(picker.name, "The ford")
    picker.foes.rows[0].count.setValue(3)
    picker.foes.wounds_fold.click()
    picker.foes.wounds_rows[1].tracks[0].setValue(2)
    for box, choice in ((picker.ground, "Dark"), (picker.opening, "The foes ambush"), (picker.range_box, "Short")):
        player.choose(box, choice)
    player.choose(panel.rival_tactic, "Hold")
    panel.verdict.rows[0].present.click()
    contest = panel.simulation.runs[0].contest
    assert [[each.damage.strength for each in side] for side in contest.sides] == [[0], [0, 2, 0]]
    fight = player.document.game.fights.start(contest, None)
    assert (fight.arena.zones, fight.arena.opening, fight.sneaking) == (("dark",), "ambush", (1, 2, 3))
    player.press("Ctrl+S")
    again = launch(player.folder / "party.json")
    assert opened(again).simulation.runs[0].contest == contest
    assert again.document.roster == player.document.roster


def test_the_list_has_each_verdict_and_follows_the_party(player):
    panel = opened(player, cast.party(cast.hero(cast.SWORD, level=10, protection=4), cast.foe()))
    player.fill(panel.encounter.name, "Gate")
    player.click(panel.encounter.new_button)
    player.type("Crypt")
    player.choose(panel.encounter.foes.rows[0].foe, "Charnel brute")
    panel.encounter.foes.rows[0].count.setValue(9)
    assert listed(player, panel) == [("Gate", "Easy"), ("Crypt", "Deadly")]
    player.document.edit_character("Wound", lambda each: replace(each, hit_points_lost=99))
    assert [each for _, each in listed(player, panel)] == ["Deadly (not all counted)"] * 2
    assert (panel.verdict.reservation.text(), panel.verdict.rows[0].dies.text()) == ("not counting harm to Ana", "?")


def test_a_foe_follows_its_card_but_for_its_wounds_and_outlives_it(player):
    picker = opened(player, party(BRYNJA, KNIGHT)).encounter
    picker.foes.rows[0].count.setValue(2)
    picker.set("foes.1.character.damage.strength", 1)
    ids = [each.id for each in picker.encounter.foes]
    team_edits.move(player.document, 1, 0)
    for path, value in (("skills.melee", 5), ("name", "Sir Odo"), ("damage.strength", 3)):
        player.document.edit_character("Edit", lambda each, path=path, value=value: with_value(each, path, value))
    player.act("remove")
    foes = [(each.id, each.character.name, each.character.skills.melee) for each in picker.encounter.foes]
    assert foes == [(each, "Sir Odo", 5) for each in ids]
    assert [each.character.damage.strength for each in picker.encounter.foes] == [0, 1]
    assert picker.foes.rows[0].foe.currentText() == "Sir Odo (this encounter)"


def test_typing_a_larger_number_loses_nobodys_wounds(player):
    picker = opened(player, party(BRYNJA, ORC)).encounter
    picker.foes.rows[0].count.setValue(3)
    picker.set("foes.2.character.damage.strength", 1)
    player.fill(picker.foes.rows[0].count, 12)
    assert [each.character.damage.strength for each in picker.encounter.foes] == [0, 0, 1] + [0] * 9


def test_undo_brings_the_encounter_that_it_changes_into_view(player):
    picker = opened(player, party(BRYNJA, ORC)).encounter
    player.choose(picker.range_box, "Long")
    player.click(picker.duplicate_button)
    first, second = player.document.roster.encounters
    assert (picker.name.text(), first.foes[0].id != second.foes[0].id) == ("Encounter 2", True)
    player.click(picker.remove_button)
    assert picker.name.text() == "Encounter 1"
    player.press("Ctrl+Z")
    assert picker.name.text() == "Encounter 2"


def test_one_encounter_prints_or_all_and_the_one_in_view_is_run(player):
    panel = opened(player, party(BRYNJA, ORC))
    for name in ("Ford", "Crypt"):
        player.click(panel.encounter.new_button)
        player.type(name)
    heads = []

    def look(dialog):
        for _ in range(2):
            pages = PdfReader(BytesIO(player.wait_for_preview(dialog.preview).pdf)).pages
            heads.append([page.extract_text().split()[0] for page in pages])
            dialog.choices_layout.itemAt(0).widget().menu().actions()[0].trigger()
        dialog.reject()

    with player.dialogs(look):
        player.click(panel.print_button)
    assert heads == [["Crypt"], ["Ford", "Crypt"]]
    player.click(panel.run_button)
    assert (isinstance(player.document, TrackedDocument), "Crypt" in player.document.title) == (True, True)


def test_any_edits_save_whole_and_undo_to_the_start(player):
    roster = cast.party(cast.hero(), cast.hero(), cast.foe())
    picker, chance = opened(player, roster).encounter, random.Random(1)
    picker.foes.wounds_fold.click()
    player.window.services.commands.actions["side"].trigger()

    def pick(box):
        box.activated.emit(chance.randrange(box.count()))

    steps = [
        *(each.click for each in (picker.new_button, picker.duplicate_button, picker.remove_button)),
        *(lambda box=box: pick(box) for box in (picker.foes.add, picker.opening, picker.range_box)),
        lambda: picker.foes.rows[0].count.setValue(chance.randint(1, 4)),
        lambda: picker.foes.wounds_rows[0].tracks[0].stepUp(),
        lambda: picker.notes.setPlainText(f"<b>{chance.random()}"),
        lambda: [picker.call(each.identity, not each.present) for each in picker.roll_call()[:1]],
        lambda: team_edits.move(player.document, 0, 2),
        lambda: team_edits.duplicate(player.document),
    ]
    for step in chance.sample(steps * 2, len(steps) * 2):
        step()
        picker.show_document(player.document)
    player.press("Ctrl+S")
    assert load_roster(player.document.path).roster == player.document.roster
    assert player.document.roster.encounters
    player.document.undo_stack.setIndex(0)
    assert player.document.roster == roster
