import random

import pytest
from PySide6.QtTest import QTest

from fearless_builder.games.fearless.fight.arena import Arena
from fearless_builder.printing.job import PACK, PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.storage.evenings import save_evening, with_arena
from fearless_builder.storage.opening import open_file
from fearless_builder.ui.fearless.night import match_panel
from fearless_builder.ui.fearless.night.adding_teams import add_teams
from tests.builders import mercenary, team
from tests.evenings import evening, seating
from tests.seeds import every_seed
from tests.ui.organising import entries, move, pick, side_of, tool


@pytest.fixture
def organiser(player, monkeypatch):
    for module, name in ((match_panel, "BATTLES"), (match_panel, "DUELS")):
        monkeypatch.setattr(module, name, 2)
    save_evening(evening(*[1000] * 5), player.folder / "friday.json")
    player.window.services.files.open_all([player.folder / "friday.json"])
    return player


@pytest.fixture
def page(organiser):
    return organiser.window.evening_page


def ranking(page):
    return [row.lines[0] for row in page.standings.players.rows]


def finish_round(organiser, page):
    for card in page.round.cards:
        if card.draw_button.isVisible():
            organiser.click(card.sides[0].won_button)
    organiser.click(page.round.next_button)


def test_one_click_records_a_result_and_another_takes_it_back(organiser, page):
    start = organiser.document.evening
    organiser.click(side_of(organiser, 1).won_button)
    assert (page.standings.isVisible(), ranking(page)[0]) == (True, ("B", "3 points"))
    draw = page.round.cards[0].draw_button
    organiser.click(draw)
    assert (("B", "1 point") in ranking(page), side_of(organiser, 1).won_button.isChecked()) == (True, False)
    organiser.click(draw)
    assert organiser.document.evening == start


def test_three_rounds_survive_a_kill_and_an_old_result_can_be_corrected(organiser, page, launch):
    for _ in range(2):
        finish_round(organiser, page)
    assert (page.round.title.text(), page.round.next_button.isDefault()) == ("Round 3", False)
    for _ in range(2):
        organiser.click(page.round.earlier)
    assert (page.round.next_button.isEnabled(), side_of(organiser, 0).move_button.isVisible()) == (False, False)
    organiser.click(side_of(organiser, 1).won_button)
    assert organiser.document.evening.rounds[0].matches[0].result.winner == 1
    organiser.window.recovery.save_now()
    organiser.window.recovery.close()
    again = launch()
    assert (again.document.evening, again.document.round_index) == (organiser.document.evening, 2)


def test_next_round_asks_about_missing_results_and_can_be_removed(organiser, page):
    start = organiser.document.evening
    with organiser.dialogs("Pair the Next Round") as messages:
        organiser.click(page.round.next_button)
    assert "lacks 2 results" in messages[0]
    organiser.click(page.round.remove_button)
    assert (organiser.document.evening, page.round.title.text()) == (start, "Round 1")


def test_the_team_with_the_bye_joins_a_three_way_match(organiser, page):
    move(organiser, 4, "Join A against B")
    organiser.click(side_of(organiser, 4).won_button)
    assert seating(organiser.document.evening) == [(0, 1, 4), (2, 3)]
    assert ranking(page)[:2] == [("E", "3 points"), ("A", "0 points")]


def test_a_team_leaves_early_and_comes_back(organiser, page):
    finish_round(organiser, page)
    before = organiser.document.evening
    tool(organiser, 0, "remove")
    assert (page.teams.entrants.rows[0].lines[1][1], ("A", "3 points") in ranking(page)) == ("Has left", True)
    assert page.teams.remove.text() == "Come back"
    page.teams.remove.trigger()
    assert organiser.document.evening == before


def test_a_player_brings_another_team_and_the_old_match_says_who_played(organiser, page):
    def name_the_player(dialog):
        QTest.keyClicks(dialog.player, "Ada")
        dialog.accept()

    with organiser.dialogs(name_the_player):
        tool(organiser, 0, "rename")
    finish_round(organiser, page)
    with organiser.dialogs("Replace It") as messages:
        add_teams(organiser.window, organiser.document, [team(mercenary("New"), name="Owls", player="ada")])
    assert messages == ["Ada already plays A. If you replace it, its results stay."]
    organiser.click(page.round.earlier)
    assert (side_of(organiser, 0).title.text(), side_of(organiser, 0).total.text()) == ("A · ada", "1000 Cr")
    assert "A: Old." in page.match.results.message.text()
    add_teams(organiser.window, organiser.document, [team(name="Owls", player="Tom")])
    assert (("ada", "3 points") in ranking(page), ranking(page)[-1]) == (True, ("Tom", "0 points"))


def test_an_own_arena_is_offered_and_fought_in(organiser, page):
    organiser.document.edit("", lambda night: with_arena(night, 0, 0, Arena(name="Kitchen", depth=70)))
    organiser.click(page.round.cards[1])
    organiser.choose(page.match.arena, "Kitchen")
    assert (organiser.document.match_index, page.match.battles.runs[0].contest.arena.depth) == (1, 70)


def test_a_later_round_offers_only_what_is_new_to_print(organiser, page):
    shown = []

    def look(dialog):
        parts = dialog.choices_layout.itemAt(0).widget()
        shown.append((parts.text(), dialog.preview.job.round, entries(parts)["Team sheets"].isChecked()))
        dialog.reject()

    finish_round(organiser, page)
    for _ in range(2):
        with organiser.dialogs(look):
            organiser.click(page.round.print_button)
        organiser.click(page.round.earlier)
    assert shown == [("What is new in this round", 1, True), ("The whole pack", 0, True)]


def act_at_random(organiser, page, chance):
    document, panel = organiser.document, page.round
    night, roll = document.evening, chance.random()
    sides = [side for card in panel.cards for side in card.sides]
    buttons = [*(side.won_button for side in sides), *(card.draw_button for card in panel.cards)]
    buttons += [panel.earlier, *[panel.later] * 3, panel.pair_button, panel.remove_button]
    movable = [side.move_button for side in sides if side.move_button.isVisible()]
    fresh = team(mercenary("New", credits=chance.choice((990, 1020, 1100))), name=f"Team {chance.random()}")
    if roll < 0.08 and len(night.entrants) < 12:
        add_teams(organiser.window, document, [fresh])
    elif roll < 0.16 and len(night.entrants) > 2:
        tool(organiser, chance.randrange(len(night.entrants)), "remove")
    elif roll < 0.22:
        document.edit("", lambda each: each.with_roster(chance.randrange(len(night.entrants)), fresh))
    elif roll < 0.4 and movable:
        button = chance.choice(movable)
        pick(button, chance.choice(list(entries(button))))
    elif 0.4 < roll < 0.52 and panel.next_button.isEnabled():
        lacking = any(len(match.teams) > 1 and not match.result for match in night.matches)
        with organiser.dialogs(*["Pair the Next Round"] * lacking):
            organiser.click(panel.next_button)
    elif usable := [each for each in buttons if each.isVisible() and each.isEnabled()]:
        chance.choice(usable).click()
    return roll < 0.22


@every_seed
def test_any_run_of_rounds_saves_prints_and_undoes_to_the_start(organiser, page, seed):
    chance, document = random.Random(seed), organiser.document
    page.side_tabs.setCurrentWidget(page.standings)
    start = document.evening
    for _ in range(70):
        before = document.evening
        came_went_or_changed, night = act_at_random(organiser, page, chance), document.evening
        seated = [at for match in night.matches for at in match.teams]
        assert len(seated) == len(set(seated))
        assert set(night.present) <= set(seated)
        if came_went_or_changed:
            counts = [sum(bool(m.result) for r in each.rounds for m in r.matches) for each in (before, night)]
            assert counts[0] == counts[1]
    end, steps = document.evening, document.undo_stack.index()
    assert open_file(organiser.save_as("edited.json")).evening == end != start
    assert render(PrintJob(end.teams, PACK, evening=end)).pages > 0
    for _ in range(steps):
        organiser.act("undo")
    assert (document.evening, document.modified) == (start, True)
    for _ in range(steps):
        organiser.act("redo")
    assert (document.evening, document.modified) == (end, False)
