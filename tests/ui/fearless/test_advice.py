from dataclasses import replace
from functools import partial

import pytest

from fearless_builder.games.fearless.mercenary import team_cost
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.storage.library import load_library
from fearless_builder.storage.rosters import example_paths, load_roster
from fearless_builder.ui.fearless import opponent_panel
from fearless_builder.ui.fights.fight_window import FightWindow
from tests.builders import mercenary, team


@pytest.fixture
def matched(player, monkeypatch):
    """Natascha Nixon alone, against the example Steel and Slime."""
    monkeypatch.setattr(opponent_panel, "BATTLES", 20)
    player.new_team("natascha")
    player.press("Ctrl+3")
    player.choose(player.page.fights.match.panel.opponent, "Steel and Slime (example)")
    return player


def settled(player, dialog):
    player.qtbot.waitUntil(lambda: dialog.study_run.finished, timeout=60_000)
    return [card.what.text() for card in dialog.cards]


def test_an_opponent_brings_odds_and_warnings_and_a_battle_to_play(matched):
    match = matched.page.fights.match.panel
    assert match.opponent.hasFocus()
    assert (matched.names, match.warnings.text()) == (["Natascha Nixon"], "None of your guns can hurt Hkrkrxar.")
    matched.qtbot.waitUntil(lambda: match.simulation.finished, timeout=30_000)
    assert match.results.rival_name.text() == "Steel and Slime wins"
    assert int(match.results.rival_share.text().strip(">%")) > 80
    matched.click(match.play_button)
    assert matched.window.findChild(FightWindow).people.currentText() == "New team"


def test_a_suggested_team_is_taken_with_one_key_gets_its_range_and_is_undone(matched):
    def take_the_best(dialog):
        assert len(settled(matched, dialog)) == 5
        assert "Miniatures give no cover" in matched.read_what_is_simplified(dialog)
        matched.press("Return")

    with matched.dialogs(take_the_best):
        matched.click(matched.page.fights.match.panel.suggest_button)
    assert 1215 <= team_cost(matched.document.roster) <= 1275
    assert matched.page.checks.verdict.text() == "Legal team, and the credits agree"
    results = matched.page.fights.match.panel.results
    matched.qtbot.waitUntil(lambda: results.bar.span is not None, timeout=60_000)
    matched.press("Ctrl+Z")
    assert matched.names == ["Natascha Nixon"]


def test_locks_and_owned_miniatures_shape_the_list_and_are_remembered(matched):
    def rule_out(dialog):
        dialog.locks[0].click()
        matched.own(dialog.collection, "Hkrkrxar", "None")
        assert all("Natascha" in each and "Hkrkrxar" not in each for each in settled(matched, dialog))
        dialog.reject()

    def look(dialog):
        assert (dialog.locks[0].isChecked(), dialog.short_of.text()) == (True, "Missing: Hkrkrxar.")
        dialog.reject()
        assert dialog.simulation.paused

    for answer, name in ((rule_out, "Natascha Nixon"), (look, "Renamed")):
        matched.document.edit_character("", partial(replace, name=name))
        with matched.dialogs(answer):
            matched.click(matched.page.fights.match.panel.suggest_button)
    assert load_library("fearless").entries.owned == (("hkrkrxar", 0),)
    assert matched.names == ["Renamed"]


def test_a_team_is_suggested_against_the_others_of_an_evening_and_a_favourite_gets_a_reason(player, short_studies):
    red, steel = (load_roster(path).roster for path in example_paths("fearless"))
    own = team(mercenary("<b>Dear</b>", credits=2000), name="Mine")

    def look(dialog):
        assert (dialog.heading.text(), len(settled(player, dialog))) == ("Against all 2 teams of Game night", 5)
        assert dialog.left_out.text().startswith("<b>Dear</b>: No team with this mercenary")
        player.click(dialog.cards[0].take_button)

    player.press("Ctrl+G")
    player.document.edit("", lambda _: Evening.of([red, steel, own]))
    player.open(own)
    player.press("Ctrl+3")
    with player.dialogs(look):
        player.click(player.page.fights.match.panel.suggest_button)
    assert 1225 <= team_cost(player.document.roster) <= 1275


def test_the_credit_gap_leads_to_the_opponent_and_the_work_stops_with_its_tab(matched):
    matched.press("Ctrl+1")
    assert matched.page.fights.match.panel.simulation.paused
    matched.click_row(matched.page.checks.findings, 0)
    assert matched.page.fights.match.panel.opponent.hasFocus()


def test_names_stay_text_and_an_opponent_who_cannot_fight_says_why(player):
    player.open(team(name="<b>Empty</b>"), "empty.json")
    player.open(team(mercenary()))
    player.press("Ctrl+3")
    match = player.page.fights.match.panel
    player.choose(match.opponent, "<b>Empty")
    assert match.results.message.text() == "Odds need teams of 1 to 12, and <b>Empty</b> has 0."
    assert not match.suggest_button.isEnabled()


def test_a_party_has_no_match_tab(matched):
    matched.window.files.open_example(example_paths("fleaux")[0])
    tabs = matched.page.side_tabs
    assert (tabs.isTabVisible(tabs.indexOf(matched.page.fights.match.panel)), tabs.currentWidget()) == (
        False,
        matched.page.fights.duel.panel,
    )
