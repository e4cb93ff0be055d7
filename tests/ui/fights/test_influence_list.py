from dataclasses import replace
from html import unescape

import pytest
from PySide6.QtWidgets import QApplication

from fearless_builder.core.studies.influences import Kind, Source
from fearless_builder.core.studies.spread import spread
from fearless_builder.core.studies.wording import span
from fearless_builder.core.workers import Workers
from fearless_builder.games.fearless.rulings import SIMPLIFICATIONS
from fearless_builder.games.running import carry_out
from fearless_builder.ui.fearless import rules_dialogs
from fearless_builder.ui.fights import duel_panel, influence_list
from fearless_builder.ui.fights.simulation import SEED
from tests.builders import gun, mercenary, team

FLINT = mercenary("Flint", gun(), quickness=6, estimated=("stats.quickness",))
DIANA = mercenary("Diana", gun(), quickness=6)


@pytest.fixture
def duelling(player, monkeypatch):
    monkeypatch.setattr(duel_panel, "DUELS", 400)
    monkeypatch.setattr("fearless_builder.core.studies.influences._DUELS", (10, 10, 100))
    player.open(team(FLINT, DIANA))
    player.press("Ctrl+2")
    player.choose(player.page.fights.duel.panel.picker.rival, "Diana")
    return player


def settled(player):
    player.qtbot.waitUntil(lambda: not player.page.fights.duel.panel.simulation.busy, timeout=60_000)
    return player.page.fights.duel.panel.results


def focused(player, field):
    return player.window.focusWidget() is player.page.editor.widget_for(field)


def test_the_range_is_the_commands_is_drawn_on_the_bar_and_goes_once_the_card_is_typed_in(duelling):
    results, run = settled(duelling), duelling.page.fights.duel.panel.simulation.runs[0]
    ends = carry_out(spread(run.contest, SEED), run.contest, SEED, Workers(1)).beside(run.tally.wins[0] / 400)
    assert results.bar.span == ends
    assert results.range_text.text() == f"Flint wins {span(*ends)}, depending on the real cards."
    assert not results.footnote.isVisible()
    duelling.fill("stats.quickness", 7)
    assert (results.bar.span, results.range_text.isVisible()) == (None, False)


def test_the_list_is_worked_out_on_request_and_a_click_goes_to_the_field(duelling):
    results = settled(duelling)
    duelling.click(results.rests_on)
    assert (results.influences.progress.isVisible(), results.stop_button.isVisible()) == (True, True)
    row = next(each for each in settled(duelling).influences.rows if each.influence.source.what == "Flint: Quickness")
    assert not results.influences.progress.isVisible()
    duelling.click(row)
    assert focused(duelling, "stats.quickness")


@pytest.mark.parametrize(
    "leave",
    [
        lambda p: p.press("Ctrl+1"),
        lambda p: p.fill("stats.rcs", 9),
        lambda p: p.page.fights.duel.panel.results.rests_on.click(),
    ],
)
def test_the_work_stops_when_nobody_waits_for_it(duelling, leave):
    results, simulation = settled(duelling), duelling.page.fights.duel.panel.simulation
    duelling.click(results.rests_on)
    study_run = simulation.runs[0].studies["Flint", "Diana"]
    leave(duelling)
    duelling.qtbot.waitUntil(lambda: simulation.paused or not simulation.busy, timeout=60_000)
    duelling.qtbot.wait(300)
    assert not study_run.finished


def test_a_click_reaches_the_rival_in_their_own_team_or_in_the_catalogue(duelling):
    own, panel, theirs = (
        duelling.document,
        duelling.page.fights.duel.panel,
        Source(Kind.ESTIMATE, "", "stats.quickness", 1, 0),
    )
    duelling.open(team(DIANA, replace(FLINT, name="Rook"), name="Others"), "others.json")
    duelling.window.workspace.bring_forward(own)
    duelling.choose(panel.picker.rival, "Assow")
    panel.results.source_chosen.emit(theirs)
    assert duelling.page.catalogue.selected.name == "Assow"
    duelling.choose(panel.picker.rival, "Rook")
    panel.results.source_chosen.emit(theirs)
    assert (duelling.document.character.name, focused(duelling, "stats.quickness")) == ("Rook", True)


def test_a_click_opens_the_house_rules_at_that_rule(duelling, monkeypatch):
    def choose(dialog):
        duelling.choose(dialog.focusWidget(), "After the opening round, all")
        return True

    monkeypatch.setattr(rules_dialogs, "run", choose)
    duelling.page.fights.duel.panel.results.source_chosen.emit(Source(Kind.RULING, "", "enter_at_once"))
    assert duelling.document.roster.house_rules.enter_at_once


def test_a_tactic_that_clearly_suits_is_named(duelling, monkeypatch):
    monkeypatch.setattr("fearless_builder.core.studies.plans._DUELS", (20, 60))
    panel = duelling.page.fights.duel.panel
    duelling.fill("stats.rcs", 19)
    duelling.choose(panel.own_tactic, "Hold")
    duelling.choose(panel.rival_tactic, "Hold")
    panel.results.fold.click()
    assert settled(duelling).plans.isVisible()
    assert panel.results.plans.text().startswith("Flint does best with “")
    panel.results.source_chosen.emit(Source(Kind.TACTIC, "", side=1))
    assert panel.rival_tactic.view().isVisible()
    panel.rival_tactic.hidePopup()
    QApplication.processEvents()


def test_what_is_simplified_is_a_click_from_the_duel_and_the_odds(duelling, monkeypatch):
    told = []
    monkeypatch.setattr(influence_list, "run", lambda box: told.append(unescape(box.text())))
    duelling.page.fights.duel.panel.results.simplified_button.click()
    assert [all(line in text for line in SIMPLIFICATIONS) for text in told] == [True]


def test_the_menu_cannot_watch_or_play_what_cannot_be_fought(duelling):
    actions = duelling.window.services.commands.actions
    duelling.press("Ctrl+1")
    duelling.fill("locations.head.roll.1", 1)
    duelling.qtbot.waitUntil(lambda: not actions["watch"].isEnabled())
    assert (actions["play"].isEnabled(), "a roll of 2 hits no location" in actions["play"].toolTip()) == (False, True)
    duelling.press("Ctrl+Z")
    assert actions["watch"].isEnabled()
