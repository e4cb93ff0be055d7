"""From an open party to a verdict."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QLineF
from PySide6.QtWidgets import QLabel

from fearless_builder.core.fight.contest import simplifications
from fearless_builder.core.fight.encounters import Verdict
from fearless_builder.core.roster import Site
from fearless_builder.core.words import percent
from fearless_builder.games.running import chunk_size, run_many
from fearless_builder.storage.rosters import example_paths
from fearless_builder.ui.fights import duel_panel
from fearless_builder.ui.fights.encounter_list import ENOUGH_RUNS
from fearless_builder.ui.fights.fight_window import FightWindow
from fearless_builder.ui.fights.simulation import SEED
from tests.games.fleaux.cast import GAME, SWORD, foe, hero, party

ANA, BEN = hero(SWORD), hero(SWORD, name="Ben")


@pytest.fixture
def panel(player, monkeypatch):
    monkeypatch.setattr(duel_panel, "DUELS", 100)
    player.open(party(ANA, BEN, foe(2), foe(2, name="Guard 2")))
    player.press("Ctrl+2")
    return player.page.fights.duel.panel


def settled(player):
    panel = player.page.fights.duel.panel
    player.qtbot.waitUntil(lambda: panel.simulation.finished and panel.verdict.simulation.finished, timeout=60_000)
    return panel.simulation.runs[0]


def names(panel):
    return [[each.name for each in side] for side in panel.simulation.runs[0].contest.sides]


def test_one_key_gives_the_verdict_of_the_command_on_the_party_against_its_files_foes(player, panel):
    run, view = settled(player), panel.verdict
    tally = run_many(run.contest, 100, SEED)
    assert player.page.side_tabs.tabText(player.page.side_tabs.currentIndex()) == "Encounter"
    assert names(panel) == [["Ana", "Ben"], ["Guard", "Guard 2"]]
    assert view.danger.text().lower() == Verdict.of(GAME.fights, tally, 0).danger
    assert [(row.name.text(), row.down.text(), row.dies.text()) for row in view.rows] == [
        (name, percent(tally.toll.down[at] / 100), percent(tally.toll.died[at] / 100))
        for at, name in enumerate(("Ana", "Ben"))
    ]
    assert [line.split(":")[0] for line in view.others.text().splitlines()] == ["One Guard fewer", "One Guard more"]
    shown = [each for each in panel.findChildren(QLabel) if each.isVisible()]
    assert max(shown, key=lambda each: each.font().pointSizeF()) is view.danger


def test_what_is_simplified_is_that_of_the_partys_game(player, panel):
    settled(player)
    assert simplifications(GAME.fights)[0] in player.read_what_is_simplified(panel)


def test_foes_are_chosen_counted_added_and_removed(player, panel):
    rows = panel.encounter.foes.rows
    player.choose(rows[0].foe, "Charnel brute")
    rows[0].count.stepUp()
    player.choose(panel.encounter.foes.add, "Gallows archer")
    assert names(panel)[1] == ["Charnel brute 1", "Charnel brute 2", "Charnel brute 3", "Gallows archer"]
    settled(player)
    assert panel.verdict.danger.text() == "Deadly"
    player.click(rows[0].remove)
    assert (names(panel)[1], rows[0].remove.isVisible()) == (["Gallows archer"], False)


def test_another_file_fights_as_a_whole_and_each_file_keeps_its_choice(player, panel):
    player.open(party(foe(name="Wolf"), foe(name="Wolf 2"), foe(4, name="Bear"), name="Woods"), "woods.json")
    assert panel.encounter.who.currentText() == "Wolf alone"
    player.press("Ctrl+Tab")
    player.choose(panel.encounter.foes.rows[0].foe, "Everybody in Woods")
    player.press("Ctrl+Tab", "Ctrl+Tab")
    assert names(panel)[1] == ["Wolf", "Wolf 2", "Bear"]


def test_somebody_is_left_out_and_with_nobody_there_is_no_fight(player, panel):
    panel.verdict.rows[0].present.click()
    settled(player)
    assert (names(panel)[0], [bool(row.down.text()) for row in panel.verdict.rows]) == (["Ben"], [False, True])
    panel.verdict.rows[1].present.click()
    assert ("Tick somebody" in panel.results.message.text(), panel.watch_button.isEnabled()) == (True, False)
    panel.verdict.rows[0].present.click()
    assert (names(panel)[0], panel.watch_button.isEnabled()) == (["Ana"], True)


def test_one_alone_against_one_is_a_duel(player, panel):
    player.choose(panel.encounter.who, "Ana alone")
    panel.encounter.foes.rows[0].count.setValue(1)
    settled(player)
    assert (panel.results.own_name.text(), panel.results.rival_name.text()) == ("Ana wins", "Guard wins")


def test_wounds_count_until_rested_is_ticked(player, panel):
    fresh = settled(player).tally
    assert not panel.encounter.rested.isEnabled()
    player.open(party(replace(ANA, hit_points_lost=9), BEN, foe(2), foe(2)), "hurt.json")
    assert settled(player).tally.toll.down[0] > fresh.toll.down[0]
    panel.encounter.rested.click()
    assert (settled(player).tally, player.document.character.hit_points_lost) == (fresh, 9)


def test_a_group_is_watched_with_everybody_in_a_place_of_their_own(player, panel):
    player.window.files.open_example(example_paths("forbidden-lands")[0])
    player.choose(panel.encounter.foes.rows[0].foe, "Gallows hound")
    panel.encounter.foes.rows[0].count.setValue(7)
    player.choose(panel.encounter.range_box, "Long")
    player.click(panel.watch_button)
    fight = player.window.findChild(FightWindow)
    view = fight.scene_view
    for step in (0, len(fight.replay.steps) // 2, len(fight.replay.steps)):
        fight.go_to(step)
        assert not fight.grab().isNull()
        centres, radius = view.places.tokens(view.places.scene)
        assert len(centres) == 11
        assert all(QLineF(*pair).length() > 2 * radius > 0 for pair in combinations(centres.values(), 2))
    player.click(view.right.cards[3])
    assert (len(view.left.cards), view.right.whose.text()) == (4, "Gallows hound 4")


def test_the_verdict_is_fought_before_its_variations(player, panel, monkeypatch):
    settled(player)
    monkeypatch.setattr(duel_panel, "DUELS", 400)
    seen = []

    def note():
        own, others = panel.simulation.runs[0], panel.verdict.simulation.runs
        seen.append((own.tally.runs, max(each.runs_sent for each in others) // chunk_size(own.contest)))

    panel.encounter.foes.rows[0].count.setValue(5)
    panel.simulation.progressed.connect(note)
    note()
    chunks = -(-ENOUGH_RUNS // chunk_size(settled(player).contest))
    assert {sent for runs, sent in seen if runs < ENOUGH_RUNS} == {0}
    assert 0 < max(sent for runs, sent in seen if runs < 400) <= 2 * chunks
    assert [each.tally.runs for each in panel.verdict.simulation.runs] == [400, 400]


def test_renaming_the_ground_keeps_its_description(player, panel):
    panel.encounter.set("ground", Site(name="Ford", description="Knee deep."))
    player.fill(panel.encounter.ground_text, "Bridge")
    assert player.document.roster.encounters[0].ground == Site(name="Bridge", description="Knee deep.")
