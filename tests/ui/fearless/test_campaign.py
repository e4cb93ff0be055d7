import random
from dataclasses import replace
from functools import partial

from fearless_builder.games.fearless.campaign import chances
from fearless_builder.games.fearless.mercenary import team_cost
from fearless_builder.games.fearless.night.season import Season
from fearless_builder.games.fearless.outfitting import equip
from fearless_builder.storage.opening import open_file
from fearless_builder.storage.seasons import save_season
from tests.campaigns import AXE, CARDS, RIFLE, RULES, account, affordable, buying, campaign, did, told, training, won
from tests.ui.organising import tool
from tests.ui.test_rounds import act_at_random


def opened(player, season):
    save_season(season, player.folder / "club.json")
    player.window.files.open_all([player.folder / "club.json"])
    return player.window.evening_page


def pick(player, view, start):
    player.click_row(view, next(at for at, row in enumerate(view.rows) if row.lines[0][0].startswith(start)))


def test_the_organiser_types_the_clubs_numbers_over_ours(player):
    page = opened(player, replace(campaign(), campaign=None))

    def type_in(dialog):
        assert "this app's own" in dialog.ours.text()
        player.fill(dialog.fields.widget_for("win"), "250")
        dialog.tabs.setCurrentIndex(1)
        player.fill(dialog.fields.widget_for("shop.0.credits"), "0")
        dialog.tabs.setCurrentIndex(2)
        pick(player, dialog.rows, "11–19")
        player.click(dialog.split_button)
        player.type("Lost ear")
        player.fill(dialog.up_to, "12")
        dialog.effects.add(dialog.effects.vocabulary.new("react"))
        player.click(dialog.ok_button)

    with player.dialogs(type_in):
        player.click(page.campaign_button)
    rules = player.document.season.campaign.rules
    assert (rules.win, "win" in rules.estimated, "loss" in rules.estimated) == (250, False, True)
    assert "automatic-pistol" not in [item.based_on for item in rules.shop]
    assert [rules.row_for(roll).title for roll in (1, 11, 12, 13)] == ["Dead", "Lost ear", "Lost ear", "Unhurt"]
    assert [row.lines[0] for row in page.campaign.panel.players.rows] == [(it, "Purse: 500 Cr") for it in ("Ada", "Bo")]
    player.act("undo")
    assert (player.document.season.campaign, page.side_tabs.isTabVisible(page.campaign.index)) == (None, False)


def test_one_screen_takes_a_player_from_the_winnings_to_the_shop(player, monkeypatch):
    monkeypatch.setattr(chances, "FIGHTS", 20)
    season = won(campaign(), "Ada")
    page = opened(player, season)

    def walk_through(dialog):
        assert dialog.winnings.text() == "A win: +100 Cr\nThe stake: +20 Cr"
        flint, diana = dialog.fates
        player.fill(flint.kills, "2")
        flint.lost[0].click()
        diana.fell.click()
        player.fill(diana.roll, "4")
        assert diana.outcome.text() == "Lost eye · −2 RCS · for good"
        shop = dialog.shop
        pick(player, shop.offers, "Laser rifle")
        player.click(shop.chances_button)
        player.qtbot.waitUntil(lambda: "fights each way" in shop.caveat.text(), timeout=60_000)
        assert shop.answer.text().startswith("The team's chances go from")
        player.click(shop.take_button)
        pick(player, shop.offers, "Train RCS")
        player.click(shop.take_button)
        assert (dialog.purse.text(), shop.caveat.text()) == ("Purse: 20 Cr", "The purse is 50 Cr short.")
        assert not shop.take_button.isEnabled()
        player.click(dialog.back_button)
        assert dialog.purse.text() == "Purse: 90 Cr"
        player.click(dialog.done_button)

    with player.dialogs(walk_through):
        player.click(page.campaign_button)
    flint, diana = player.document.evening.team(0).characters
    assert flint.career.in_words() == ["Career: 1 game · 2 kills", "Bought: Laser rifle", "Lost: Laser rifle"]
    assert diana.derived.stats.rcs == 8
    assert [row.lines[1][1] for row in page.campaign.panel.players.rows] == ["", "1 game to fill in"]
    player.document.undo_stack.setIndex(0)
    assert player.document.season == season


def test_a_corrected_result_names_the_purchase_and_gear_added_by_hand_is_refused(player):
    season = did(did(told(won(campaign(), "Ada"), "Ada", "Flint"), "Ada", buying(AXE)), "Ada", training("rcs"))
    page = opened(player, season)
    player.click(page.round.cards[0].sides[1].won_button)
    assert page.teams.findings.item(0).text() == (
        "Ada · Week 1, round 1 · RCS +1 for Flint (70 Cr) is not covered: the purse is 70 Cr short."
    )
    tool(player, 1, "edit_team")
    copy = player.document
    copy.edit("", lambda team: replace(team, characters=tuple(equip(each, AXE, None) for each in team.characters)))
    player.answer_notice("Send Back")
    assert any("Team Bo is in a campaign" in each for each in player.notices)
    assert copy in player.window.workspace.documents
    assert account(player.document.season, "Bo").purse == 170


def test_make_it_fair_lends_to_the_weaker_team_and_takes_nothing_from_its_purse(player):
    season = won(campaign(rules=replace(RULES, shop=(RIFLE,))), "Ada")
    season = told(season, "Bo", "Flint", lost=("Laser rifle",)).with_next_week()
    page = opened(player, season)
    player.click(page.round.cards[0].fair_button)
    player.qtbot.waitUntil(lambda: len(page.fair.cards) > 0, timeout=60_000)
    page.fair.cards[0].take_button.click()
    assert page.fair.lending.lent.text() == "Lent to Team Bo for this game: Laser rifle."
    assert [team_cost(team) for team in player.document.evening.teams] == [800, 800]
    assert account(player.document.season, "Bo").purse == account(season, "Bo").purse
    player.click(page.fair.lending.back_button)
    assert player.document.season == season


def test_any_run_of_edits_keeps_every_purchase_and_saves_and_undoes(player):
    chance, start = random.Random(0), campaign(("Ada", "Bo", "Cy", "Di", "Ed"), replace(RULES, purse=2000))
    page, document = opened(player, start), player.document
    page.side_tabs.setCurrentIndex(page.campaign.index)
    for step in range(20):
        books = document.season.books
        stop = chance.choice(list(books.accounts.values())).next_stop
        if step % 15 == 14:
            document.edit_season("", Season.with_next_week, week=len(document.season.evenings))
        elif step % 3:
            act_at_random(player, page, chance)
        elif offers := list(affordable(document.season, stop, CARDS)):
            deed = chance.choice(offers)
            document.edit_season(
                "", partial(Season.with_deed, player=stop.report.player, when=stop.report.when, deed=deed)
            )
    for who, own in document.season.books.accounts.items():
        recorded = sum(len(report.deeds) for report in document.season.campaign.reports if report.player == who)
        assert sum(line.deed is not None for stop in own.stops for line in stop.lines) == recorded
    assert open_file(player.save_as("edited.json")).season == document.season != start
    document.undo_stack.setIndex(0)
    assert document.season == start


def test_an_injury_roll_that_is_refused_leaves_nothing_of_its_first_digit(player):
    page = opened(player, won(campaign(), "Ada"))

    def mistype(dialog):
        flint = dialog.fates[0]
        flint.fell.click()
        before = player.document.season
        player.fill(flint.roll, "25")
        assert player.document.season == before
        dialog.reject()

    with player.dialogs(mistype):
        player.click(page.campaign_button)
