"""Each view names what its figures leave out, and concludes nothing from them."""

from dataclasses import replace

import pytest

from fearless_builder.core.night.evening import Entrant
from fearless_builder.core.values import with_value
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.fight.arena import Arena
from fearless_builder.ui.fearless import opponent_panel, strength_view
from fearless_builder.ui.fearless.night import match_panel
from fearless_builder.ui.fights.fight_window import FightWindow
from fearless_builder.ui.fights.footnotes import left_out_note
from tests.builders import team, template
from tests.games.fearless.choosing.test_suggesting import recruited
from tests.games.fearless.fight.table import BILL, NATASCHA
from tests.games.fearless.test_not_counted import TORCH, own_rule
from tests.ui.fearless.test_strength import answer, ask
from tests.ui.test_game_night import suggestions

LINE = "Not counted for Torch: Fiery breath."


@pytest.fixture
def torching(player, monkeypatch):
    monkeypatch.setattr(opponent_panel, "BATTLES", 20)
    monkeypatch.setattr(strength_view, "DUELS", 4)
    player.open(team(TORCH, name="Torches"))
    return player


def match_tab(player):
    player.press("Ctrl+3")
    panel = player.page.fights.match.panel
    player.choose(panel.opponent, "Steel and Slime (example)")
    return panel


def evening_of(player, monkeypatch, *teams):
    monkeypatch.setattr(match_panel, "BATTLES", 20)
    monkeypatch.setattr(match_panel, "DUELS", 4)
    player.press("Ctrl+G")
    for each in teams:
        player.document.edit("", lambda night, each=each: night.with_entrant(Entrant(roster=each)))
    return player.window.evening_page


def test_a_namesake_on_another_side_is_known_by_the_team():
    sides = [[TORCH, BILL], [replace(TORCH, abilities=())]]
    assert left_out_note("fearless", sides, teams=("Reds", "Blues")) == "Not counted for Torch (Reds): Fiery breath."


def test_the_odds_count_a_template_weapon_and_name_the_rule_beside_it(torching):
    torching.document.edit("", lambda roster: with_value(roster, "characters.0.equipment", (template(),)))
    torching.unfold_weapons()
    panel = torching.page.fights.duel.panel.exact
    torching.qtbot.waitUntil(lambda: bool(panel.odds), timeout=30_000)
    assert (panel.not_counted.text(), panel.weapons.rows[0].lines) == (LINE, (("Flamer", "no roll · 100%"),))


def test_the_line_of_a_duel_goes_with_what_it_names(torching):
    torching.press("Ctrl+2")
    line = torching.page.fights.duel.panel.results.not_counted
    torching.qtbot.waitUntil(line.isVisible)
    assert line.text() == LINE
    torching.document.edit("", lambda roster: with_value(roster, "characters.0.abilities", ()))
    torching.qtbot.waitUntil(lambda: not line.isVisible())


def test_how_strong_is_it_gives_no_verdict(torching):
    view = ask(torching)
    assert answer(torching, view) == "These duels cannot tell, since they leave something out."
    assert (view.not_counted.text(), view.explanation.text()) == (LINE, "")


def test_slot_odds_name_a_players_own_rule(torching):
    torching.document.edit("", lambda roster: with_value(roster, "characters.0.abilities", (own_rule("Lucky"),)))
    assert torching.editor.diagram.odds_at(Part.BODY, None)[2] == "Not counted for Torch: Lucky."


def test_the_match_its_suggestions_and_its_coach_name_it(torching):
    def look(dialog):
        torching.qtbot.waitUntil(lambda: dialog.study_run.finished, timeout=60_000)
        assert dialog.message.text().splitlines() == [LINE, "How often each team wins, by what is counted:"]
        assert {(card.what.text().startswith("Torch"), card.place.text()) for card in dialog.cards} == {(True, "")}
        assert (dialog.locks[0].isChecked(), dialog.locks[0].isEnabled()) == (True, False)
        dialog.reject()

    panel = match_tab(torching)
    assert (panel.results.not_counted.text(), panel.warning_box.isVisible()) == (LINE, False)
    with torching.dialogs(look):
        torching.click(panel.suggest_button)
    torching.click(panel.play_button)
    assert torching.window.findChild(FightWindow).about.text().startswith(LINE)


def test_watch_and_play_are_disabled_where_the_battle_cannot_be_fought(torching):
    panel, broken = match_tab(torching), Arena(name="One door", gates=((0, 30),))
    panel.arena.show_arena(broken)
    panel.arena.activated.emit(panel.arena.currentIndex())
    torching.qtbot.waitUntil(panel.results.message.isVisible, timeout=30_000)
    for button in (panel.watch_button, panel.play_button):
        assert (button.isEnabled(), "One door" in button.toolTip()) == (False, True)


def test_an_evenings_match_is_not_called_one_sided_or_evened(player, monkeypatch):
    page = evening_of(player, monkeypatch, team(TORCH, name="Torches"), recruited(NATASCHA))
    player.qtbot.waitUntil(lambda: page.match.battles.finished and page.match.duels.finished, timeout=30_000)
    assert min(page.match.battles.runs[0].tally.wins) < 6
    assert (page.match.results.not_counted.text(), page.match.one_sided.isVisible()) == (LINE, False)
    assert ("%*" in page.match.heat_map.item(0, 0).text(), page.match.starred.text()) == (True, f"* {LINE}")
    assert suggestions(player) == []
    assert page.fair.message.text().endswith(LINE)


class TestStoppingMakeItFair:
    @pytest.fixture
    def page(self, player, monkeypatch):
        monkeypatch.setattr("fearless_builder.core.studies.racing._LAPS", ((2, 0), (2000, 48)))
        page = evening_of(player, monkeypatch, recruited(BILL, name="Bills"), recruited(NATASCHA))
        page.side_tabs.setCurrentWidget(page.fair_tab)
        return page

    def test_in_the_search_and_in_the_race(self, player, page):
        fair = page.fair
        assert fair.search.busy
        player.click(fair.stop_button)
        player.document.edit("", lambda night: replace(night, name="Friday"))
        assert (fair.search.busy, fair.stop_button.text(), "stopped" in fair.message.text()) == (False, "Go On", True)
        player.click(fair.stop_button)
        player.qtbot.waitUntil(fair.progress.isVisible, timeout=30_000)
        player.click(fair.stop_button)
        page.side_tabs.setCurrentWidget(page.match)
        page.side_tabs.setCurrentWidget(page.fair_tab)
        assert (fair.battles.paused, "not final" in fair.message.text()) == (True, True)
        player.click(fair.stop_button)
        assert (fair.battles.paused, fair.stop_button.text()) == (False, "Stop")

    def test_leaving_the_tab_ends_the_search_and_coming_back_starts_it(self, page):
        page.side_tabs.setCurrentWidget(page.match)
        assert not page.fair.search.busy
        page.side_tabs.setCurrentWidget(page.fair_tab)
        assert page.fair.search.busy

    def test_closing_the_evening_ends_the_search(self, player, page):
        player.document.undo_stack.setClean()
        player.press("Ctrl+W")
        assert not page.fair.search.busy
