import random
from dataclasses import replace

import pytest

from fearless_builder.core.game import credits_of
from fearless_builder.core.language import speaking
from fearless_builder.core.night.evening import Entrant, Fate
from fearless_builder.core.problems import InputError
from fearless_builder.core.tracking.game import Call
from fearless_builder.core.values import with_value
from fearless_builder.games.fearless.campaign import deeds
from fearless_builder.games.fearless.campaign.ledger import Books
from fearless_builder.games.fearless.campaign.records import Deed, DeedKind, TheFallen
from fearless_builder.games.fearless.campaign.weeks import fates_of
from fearless_builder.games.fearless.changes import changes
from fearless_builder.games.fearless.mercenary import team_cost
from fearless_builder.games.fearless.night import checks
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.season import Season
from fearless_builder.games.fearless.outfitting import equip
from fearless_builder.games.fearless.tracking.game import TrackedGame
from fearless_builder.games.fearless.tracking.outcome import Seating, with_result_of
from fearless_builder.games.table import GAMES
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.languages import language
from fearless_builder.storage.seasons import season_from_json, season_to_json
from tests.campaigns import (
    AXE,
    CARDS,
    RIFLE,
    RULES,
    account,
    affordable,
    buying,
    campaign,
    club_team,
    did,
    id_of,
    told,
    training,
    when,
    won,
)

GAME = GAMES["fearless"]


def ledger(season, name):
    return [(line.text, line.credits) for stop in account(season, name).stops for line in stop.lines]


def faults(season, name):
    return [line.fault for _, line in account(season, name).faults()]


def team_of(season, name, week=-1):
    night = season.evening(week)
    return night.team(night.place_of(id_of(season, name)))


def edited(season, name, path, value):
    night, week = season.evening(-1), len(season.evenings) - 1
    at = night.place_of(id_of(season, name))
    return season.with_evening(week, night.with_roster(at, with_value(night.entrants[at].roster, path, value)))


def test_each_credit_is_a_line_and_the_purse_is_their_sum():
    season = did(told(won(campaign(), "Ada"), "Ada", "Flint", kills=2), "Ada", buying(AXE))
    assert ledger(season, "Ada") == [
        ("Starting purse", 850),
        ("Recruited: Flint", -400),
        ("Recruited: Diana", -400),
        ("A win", 100),
        ("The stake", 20),
        ("Kills", 10),
        ("Axe for Flint", -60),
    ]
    assert (account(season, "Ada").purse, account(season, "Bo").purse) == (120, 50 + 30 - 20)


def test_a_bye_pays_once_its_round_is_under_way_and_is_no_game():
    season = campaign(("Ada", "Bo", "Cy"))
    season = season.with_evening(0, season.evening(0).seated_alone(2, bye=True))
    assert account(season, "Cy").purse == 50
    assert account(won(season, "Ada"), "Cy").purse == 90
    assert team_of(won(season, "Ada"), "Cy").characters[0].career.games == 0


def test_a_career_is_legal_and_counts_in_the_numbers_and_the_value():
    season = did(did(won(campaign(), "Ada"), "Ada", training("rcs")), "Ada", buying(AXE))
    season = told(season, "Ada", "Diana", fell=True, roll=4, kills=1).with_next_week()
    team = team_of(season, "Ada")
    flint, diana = team.characters
    assert [each.derived.stats.rcs for each in team.characters] == [11, 8]
    assert team_cost(team) == credits_of(GAME, flint, diana) == 800 + 70 + 60 - 30
    assert (diana.career.games, diana.career.kills, changes(flint), changes(diana)) == (1, 1, (), ())
    assert GAME.review(team).problems == checks.review(season.evening(1), built_in_catalogue("fearless")).problems == ()


def test_an_injury_lasts_for_its_games():
    season = told(won(campaign(), "Ada"), "Bo", "Flint", fell=True, roll=9).with_next_week()
    assert team_of(season, "Bo").characters[0].mr == 7
    assert team_of(won(season, "Ada"), "Bo").characters[0].mr == 10


@pytest.mark.parametrize(
    ("rule", "roll", "left", "is_due"),
    [
        ("roll", 0, 2, True),
        ("roll", 2, 1, False),
        ("roll", 10, 2, False),
        ("die", 0, 1, False),
        ("recover", 1, 2, False),
    ],
)
def test_what_becomes_of_the_fallen(rule, roll, left, is_due):
    season = won(campaign(rules=replace(RULES, fallen=TheFallen(rule))), "Ada")
    bo = account(told(season, "Bo", "Flint", fell=True, roll=roll), "Bo")
    assert (len(bo.team.characters), bo.stops[-1].is_due, bo.purse) == (left, is_due, 60 + 200 * (2 - left))


def test_a_lost_gun_lowers_the_value_until_it_is_replaced():
    season = told(won(campaign(), "Ada"), "Ada", "Flint", lost=("Laser rifle",))
    flint = team_of(season, "Ada").characters[0]
    assert (flint.equipment, flint.cost, changes(flint)) == ((), 310, ())
    flint = team_of(did(season, "Ada", buying(RIFLE)), "Ada").characters[0]
    assert (len(flint.equipment), flint.cost, changes(flint)) == (1, 400, ())


def test_a_corrected_result_corrects_what_followed_and_names_what_is_not_covered():
    season = did(did(won(campaign(), "Ada"), "Ada", buying(AXE)), "Ada", training("rcs"))
    season = won(season.with_next_week(), "Ada")
    assert ledger(season, "Bo")[-1] == ("For meeting a stronger team", (130 - 60) // 2)
    corrected = won(season, "Bo", week=0)
    assert faults(corrected, "Ada") == ["RCS +1 for Flint (70 Cr) is not covered: the purse is 70 Cr short."]
    assert account(corrected, "Ada").purse == account(season, "Ada").purse - 110
    mended = corrected.without_deed(id_of(season, "Ada"), when(season, 0), 1)
    assert (faults(mended, "Ada"), ledger(mended, "Bo")[-1]) == ([], ("The stake", -20))
    assert won(corrected, "Ada", week=0) == season


def test_nothing_is_paid_for_one_whom_a_correction_has_killed():
    season = won(won(campaign(), "Ada").with_next_week(), "Ada")
    season = did(told(season, "Ada", "Diana", fell=True, roll=4), "Ada", training("rcs"))
    corrected = told(season, "Ada", "Flint", week=0, fell=True, roll=1)
    assert faults(corrected, "Ada") == [
        "RCS +1 for Flint: not done, and not paid. The mercenary was no longer in the team."
    ]
    [diana] = team_of(corrected, "Ada").characters
    assert (diana.name, diana.derived.stats.rcs) == ("Diana", 8)
    renamed = corrected.with_evening(1, replace(corrected.evening(1), name="Friday"))
    assert ledger(told(renamed, "Ada", "Flint", week=0, fell=False), "Ada") == ledger(season, "Ada")


def test_a_purchase_outlasts_its_result_and_its_week():
    season = won(did(won(won(campaign(), "Ada").with_next_week(), "Ada"), "Ada", buying(AXE)).with_next_week(), "Bo")
    for shorter in (season.with_evening(1, season.evening(1).without_result(0, 0)), season.without_week(1)):
        assert [credits for text, credits in ledger(shorter, "Ada") if "Axe" in text] == [-60]
        assert team_of(shorter, "Ada").characters[0].career.bought == ("Axe",)


def test_a_price_that_was_paid_stays():
    season = did(won(campaign(), "Ada"), "Ada", buying(AXE))
    dearer = season.with_club_rules(replace(RULES, win=110, shop=(replace(AXE, credits=500),)))
    assert account(dearer, "Ada").purse == account(season, "Ada").purse + 10


def test_caps_copies_and_the_size_of_a_team_hold():
    team = account(did(did(won(campaign(), "Ada"), "Ada", training("rcs")), "Ada", training("rcs")), "Ada").team
    flint, _, rook = deeds.offers(team, RULES, None, CARDS)
    assert deeds.obstacle(team, training("rcs"), RULES) == "This stat is trained as far as it can be."
    grown = deeds.done(team, flint, RULES)
    assert grown.character_titles == ["Flint", "Diana", "Flint 2"]
    assert [deeds.obstacle(grown, each, RULES) for each in (flint, rook)] == [
        "The team already has two of this card.",
        "The team is full.",
    ]


def test_what_is_lent_is_for_one_game_and_one_opponent():
    season = did(won(campaign(("Ada", "Bo", "Cy", "Di")), "Ada"), "Ada", training("rcs")).with_next_week()
    ada, night = id_of(season, "Ada"), season.evening(1)
    weaker = night.entrants[night.opponents_of(night.place_of(ada))[0]]
    name, at = weaker.roster.player, night.place_of(weaker.id)
    helped = season.with_help(weaker.id, when(season), [buying(AXE)])
    assert (team_cost(team_of(helped, name)), account(helped, name).purse) == (860, account(season, name).purse)
    after = told(won(helped, "Ada"), name, "Flint", lost=("Axe",))
    assert (team_cost(team_of(after, name)), ledger(after, name)[-1]) == (800, ("The stake", -20))
    other = next(each for each in night.present if each not in (at, night.place_of(ada)))
    assert team_cost(team_of(helped.with_evening(1, helped.evening(1).swapped(at, other)), name)) == 800
    guest = Deed(kind=DeedKind.RECRUIT, who="guest", card=CARDS[2])
    [problem] = checks.review(
        season.with_help(weaker.id, when(season), [guest]).evening(1), built_in_catalogue("fearless")
    ).problems
    assert "is worth 330 Cr more than Team Ada" in problem.message


def test_a_new_name_or_number_reaches_every_week_and_a_new_item_is_refused():
    season = told(did(won(campaign(), "Ada"), "Ada", buying(AXE)), "Ada", "Flint", kills=2).with_next_week()
    for path, value in (("name", "Fred"), ("equipment.0.pv", 7), ("equipment.1.name", "Edge")):
        season = edited(season, "Ada", f"characters.0.{path}", value)
    fred = team_of(season, "Ada", 0).characters[0]
    assert (fred.name, fred.career.kills, fred.equipment[0].pv) == ("Fred", 2, 7)
    assert ledger(season, "Ada")[-1] == ("Edge for Fred", -60)
    with pytest.raises(InputError, match="Team Ada is in a campaign"):
        edited(season, "Ada", "characters.0", equip(fred, RIFLE, None))


def test_a_first_team_can_be_changed_until_it_plays_and_pays_the_shops_prices():
    season = campaign()
    season = edited(
        season, "Ada", "characters.0", equip(team_of(season, "Ada").characters[0], replace(AXE, credits=0), None)
    )
    assert faults(season, "Ada") == ["Recruited: Diana (400 Cr) is not covered: the purse is 10 Cr short."]


def test_a_late_arrival_starts_with_a_full_purse_and_earlier_weeks_stay_as_they_were():
    before = won(replace(campaign(), campaign=None), "Ada").with_next_week()
    season = won(before.with_club_rules(RULES), "Bo").with_next_week()
    season = season.with_evening(2, season.evening(2).with_entrant(Entrant(roster=club_team("Cy"))))
    assert [account(season, name).purse for name in ("Ada", "Bo", "Cy")] == [60, 170, 50]
    assert season.evening(0) == before.evening(0)


def test_fates_by_name_as_a_tracked_game_gives_them_fill_in_the_game():
    season = won(campaign(), "Ada")
    fates = [Fate(name="Flint", kills=2, lost=("Laser rifle",)), Fate(name="Diana", fell=True)]
    season = season.with_evening(0, season.evening(0).with_fates(0, 0, 0, fates))
    stop = account(edited(season, "Ada", "characters.1.name", "Di"), "Ada").stops[-1]
    assert (stop.team.characters[0].career.kills, stop.team.characters[0].equipment) == (2, ())
    assert [(fall.mercenary.name, fall.row) for fall in stop.falls] == [("Di", None)]


def test_its_own_week_from_a_pack_is_not_paid_again():
    season = did(won(campaign(), "Ada"), "Ada", buying(AXE)).with_next_week()
    assert season.with_evenings([season.evening(0), season.evening(1)]) == season


def summed(books):
    return {it: [(stop.team, stop.lines) for stop in each.stops] for it, each in books.accounts.items()}


@pytest.mark.parametrize("seed", range(2))
def test_a_careless_club_loses_no_credit_and_its_season_reopens(seed):
    dice, season = random.Random(seed), campaign(("Ada", "Bo", "Cy"), replace(RULES, purse=1500))
    for step in range(48):
        season = season.with_next_week() if step % 16 == 15 else season
        week = dice.randrange(len(season.evenings))
        night, stop = season.evening(week), dice.choice(dice.choice(list(season.books.accounts.values())).stops)
        place = (stop.report.player, stop.report.when)
        if step % 4 == 0:
            night = night.with_result(0, 0, dice.choice((None, *night.matches[0].teams)))
            season = season.with_evening(week, night if dice.random() < 0.8 else night.without_result(0, 0))
        elif step % 4 == 1 and stop.is_played and stop.fielded.characters:
            fate = replace(dice.choice(fates_of(stop)), fell=True, kills=1, lost=("Laser rifle",) * dice.randint(0, 1))
            season = season.with_fate(*place, fate).with_roll(*place, fate.id, dice.randint(1, 9))
        elif offers := list(affordable(season, stop, CARDS)):
            season = season.with_deed(*place, dice.choice(offers))
        assert summed(season.books) == summed(Books(season.campaign, season.evenings))
    lines = {it: [line for stop in each.stops for line in stop.lines] for it, each in season.books.accounts.items()}
    for player, own in lines.items():
        recorded = sum(len(report.deeds) for report in season.campaign.reports if report.player == player)
        assert sum(line.deed is not None for line in own) == recorded > 0
        assert sum(line.credits for line in own) == season.books.accounts[player].purse
    assert sum(line.credits for own in lines.values() for line in own if line.reason == "stake") == 0
    assert all(
        season.with_evening(week, season.evening(week)).evening(week) == season.evening(week) for week in range(4)
    )
    assert season_from_json(season_to_json(season), "club.json").season == season


@pytest.mark.parametrize(("played_in", "opened_in"), [("en", "en"), ("de", "en"), ("en", "fr")])
def test_the_very_item_that_a_tracked_game_destroyed_is_lost_in_every_language(played_in, opened_in):
    with speaking(language(played_in)):
        cysion = GAME.recruit(built_in_catalogue(GAME.id).character("cysion-warrior"))
        night = Evening.of([replace(club_team(name), characters=(cysion,)) for name in ("Ada", "Bo")])
        season = Season().with_evenings([night]).with_club_rules(RULES)
        game = replace(TrackedGame.of(season.evening(0).teams), called=Call(winner=0))
        game = with_value(game, "sides.0.marks.0.items.1.destroyed", True)
        saved = season_to_json(season.with_evening(0, with_result_of(game, season.evening(0), Seating(0, 0, (0, 1)))))
    with speaking(language(opened_in)):
        (survivor,) = account(season_from_json(saved, "club.json").season, "Ada").team.characters
    assert [item.location for item in survivor.equipment] == ["right_arm"]


@pytest.mark.parametrize(("played_in", "opened_in"), [("de", "de"), ("de", "en"), ("en", "de")])
def test_one_who_fell_just_before_the_campaign_began_is_dead_in_every_language(played_in, opened_in):
    with speaking(language(played_in)):
        cards = tuple(GAME.recruit(built_in_catalogue(GAME.id).character(it)) for it in ("assow", "cysion-warrior"))
        night = Evening.of([replace(club_team(name), characters=cards) for name in ("Ada", "Bo")]).with_result(0, 0, 1)
        night = night.with_fates(0, 0, 0, [Fate(name=cards[0].title), Fate(name=cards[1].title, fell=True)])
        saved = season_to_json(Season().with_evenings([night]).with_club_rules(replace(RULES, fallen=TheFallen.DIE)))
    with speaking(language(opened_in)):
        left = account(season_from_json(saved, "club.json").season, "Ada").team.characters
    assert [each.name for each in left] == ["Assow"]
