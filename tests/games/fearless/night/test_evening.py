from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fearless_builder.core.estimates import typed_in
from fearless_builder.core.night.evening import Entrant
from fearless_builder.games.fearless.house_rules import Aim, HouseRules
from fearless_builder.games.fearless.legality import review
from fearless_builder.games.fearless.night.checks import card_conflicts, home_made, match_problems, own_rules_set_aside
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.pairing import all_at_once
from fearless_builder.games.table import GAMES
from fearless_builder.storage.catalogues import built_in_catalogue
from tests.builders import mercenary, team
from tests.evenings import evening, seating


def assow():
    return GAMES["fearless"].recruit(built_in_catalogue("fearless").character("assow"))


def test_teams_are_paired_by_credits_and_for_a_single_round_an_odd_one_joins_the_nearest_match():
    assert seating(evening(1200, 900, 1210, 905)) == [(0, 2), (1, 3)]
    assert seating(evening(1200, 900, 1210, 905, 1190).paired_for_one_round()) == [(0, 2, 4), (1, 3)]


@given(st.lists(st.integers(0, 1500), min_size=2, max_size=6))
def test_no_pairing_has_smaller_gaps(costs):
    def gaps(matches):
        return sum(max(costs[each] for each in match) - min(costs[each] for each in match) for match in matches)

    def cut(order):
        first = 2 + len(order) % 2
        return [order[:first], *(order[at : at + 2] for at in range(first, len(order), 2))]

    assert sorted(each for match in all_at_once(costs) for each in match) == list(range(len(costs)))
    assert gaps(all_at_once(costs)) == min(gaps(cut(order)) for order in permutations(range(len(costs))))


def test_the_organisers_own_seating_survives_adding_and_removing():
    night = evening(1200, 900, 1210, 905).seated(1, 0).seated(2, 1)
    assert seating(night) == [(0, 1), (2, 3)]
    night = night.with_entrant(Entrant(roster=team(name="Late")))
    assert [problem.code for problem in match_problems(night, night.matches[2])] == ["no_opponent"]
    assert seating(night.seated(4, 1).without_team(0)) == [(1, 2, 3), (0,)]


def test_the_30_credit_rule_holds_within_a_match_only():
    night = evening(1200, 900, 1230, 931)
    assert [[problem.code for problem in match_problems(night, match)] for match in night.matches] == [
        [],
        ["credit_gap"],
    ]


def test_every_team_plays_under_the_evenings_limit_and_rules_and_keeps_its_own():
    own = team(mercenary(credits=1400), credit_limit=None, house_rules=HouseRules(aim=Aim.ACTIVATION))
    night = Evening().with_entrant(Entrant(roster=own))
    assert [problem.code for problem in review(night.team(0)).problems] == ["over_limit"]
    assert (night.team(0).house_rules, night.entrants[0].roster) == (HouseRules(), own)
    assert "Aiming takes the whole activation" in own_rules_set_aside(night, 0)


def test_teams_of_one_name_are_told_apart():
    assert [each.title for each in Evening.of([team(), team()]).teams] == ["Red Gate (1)", "Red Gate (2)"]


def test_two_versions_of_a_card_are_flagged():
    corrected = typed_in(assow(), "stats.quickness", 12)
    night = Evening.of([team(assow(), name="Reds"), team(corrected, name="Blues"), team(assow(), name="Greens")])
    (conflict,) = card_conflicts(night)
    assert conflict.message == (
        "Two versions of Assow's card. From that of Reds and Greens to that of Blues: Quickness 10 → 12."
    )


def test_a_renamed_or_modified_mercenary_is_no_second_version():
    night = Evening.of([team(assow()), team(replace(assow(), name="Brother", critical_wounds=12))])
    assert list(card_conflicts(night)) == []


def test_one_card_typed_in_by_two_players_is_compared_by_name():
    one, other = mercenary("Vex", rcs=11).with_own_id(), mercenary("vex", rcs=12).with_own_id()
    assert [each.code for each in card_conflicts(Evening.of([team(one), team(other)]))] == ["two_cards"]


def test_an_empty_team_is_not_ready_to_play():
    night = Evening.of([team(name="Reds"), team(mercenary(credits=20), name="Blues")])
    assert [each.message for each in match_problems(night, night.matches[0])] == ["Reds has no mercenaries."]


def home_made_notes(*mercenaries):
    return [note.message for note in home_made(team(*mercenaries), built_in_catalogue("fearless"))]


@pytest.mark.parametrize("based_on", [None, "home-0123456789ab", "no-such-card"])
@pytest.mark.parametrize("from_a_library", [False, True])
def test_a_mercenary_without_a_built_in_card_is_home_made(based_on, from_a_library):
    brute = mercenary("Brute", rcs=16, quickness=18, credits=50, based_on=based_on)
    brute = GAMES["fearless"].recruit(brute) if from_a_library else brute
    assert home_made_notes(assow(), brute) == ["Brute is home-made: RCS 16, MCS 9, 6 Actions, 50 Cr."]
    assert review(team(brute)).notes == ()


def test_a_forged_card_under_a_built_in_id_is_home_made():
    cheap = replace(assow(), credits=50)
    price_called_a_guess = replace(assow().card, estimated=(*assow().estimated, "credits"))
    for card in (replace(assow().card, credits=50), price_called_a_guess, None):
        (note,) = home_made_notes(replace(cheap, card=card))
        assert note == f"Assow has a home-made version of Assow's card: Price {assow().credits} → 50."


def test_a_renamed_modified_or_corrected_mercenary_is_not_home_made():
    game = GAMES["fearless"]
    corrected = typed_in(assow(), "stats.quickness", 12)
    from_the_library = game.recruit(game.as_card(corrected))
    everyone = map(game.recruit, built_in_catalogue("fearless").characters)
    assert home_made_notes(replace(assow(), name="Al", size=2), corrected, from_the_library, *everyone) == []
