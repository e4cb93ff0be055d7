from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fearless_builder.core.night.evening import Entrant, Lineup, Past
from fearless_builder.core.night.standings import standings_of
from fearless_builder.games.fearless.night.checks import match_problems, out_of_reach
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.pairing import Record, paired
from fearless_builder.storage.evenings import evening_from_json, evening_to_json
from tests.builders import mercenary, team
from tests.evenings import evening, played, season, seating


def table(*evenings):
    return [(each.name, each.won, each.drawn, each.lost, each.points) for each in season(*evenings).standings().players]


class TestPairing:
    def test_a_match_within_30_credits_comes_before_a_new_opponent(self):
        assert seating(played(evening(1000, 1030, 1200, 1230)).with_next_round()) == [(0, 1), (2, 3)]

    def test_a_new_opponent_comes_before_like_standing(self):
        night = evening(1000, 1000, 1000, 1000).with_result(0, 0, None).with_result(0, 1, 2)
        assert (0, 1) not in seating(night.with_next_round())

    def test_winners_meet_winners_though_others_are_closer_in_credits(self):
        night = evening(1000, 1010, 1020, 1030).with_result(0, 0, 0).with_result(0, 1, 3)
        assert seating(night.with_next_round()) == [(0, 3), (1, 2)]

    @pytest.mark.parametrize("costs", [(1000,) * 5, (1000, 1000, 1200, 1200, 600)])
    def test_nobody_has_a_second_bye_before_all_have_had_one(self, costs):
        night, byes = evening(*costs), []
        for _ in range(10):
            byes += seating(night)[-1]
            night = played(night).with_next_round()
        assert sorted(byes[:5]) == sorted(byes[5:]) == list(range(5))

    @pytest.mark.parametrize(("last", "problems"), [(1145, ["no_fair_opponent"]), (1235, [])])
    def test_a_bye_hides_no_team_that_can_meet_nobody(self, last, problems):
        night = evening(1300, 1285, 1270, 1265, last)
        assert [each.code for match in night.matches for each in out_of_reach(night, match)] == problems

    def test_the_bye_goes_to_a_team_that_is_behind(self):
        night = played(evening(*[1000] * 5))
        losers = [match.teams[1] for match in night.matches[:2]]
        assert seating(night.with_next_round())[-1][0] in losers

    @settings(max_examples=30)
    @given(st.data(), st.integers(2, 6))
    def test_no_pairing_is_better(self, data, count):
        costs = data.draw(st.lists(st.integers(0, 90), min_size=count, max_size=count))
        points = data.draw(st.lists(st.integers(0, 9), min_size=count, max_size=count))
        met = data.draw(st.sets(st.frozensets(st.integers(0, count - 1), min_size=2, max_size=2)))

        def flaws(matches):
            pairs = [each for each in matches if len(each) == 2]
            return (
                sum(abs(costs[one] - costs[other]) > 30 for one, other in pairs),
                sum(frozenset(pair) in met for pair in pairs),
                sum(points[each[0]] for each in matches if len(each) == 1),
                sum((points[one] - points[other]) ** 2 for one, other in pairs),
            )

        teams = range(count)
        foes = [tuple(other for other in teams if frozenset((at, other)) in met) for at in teams]
        found = paired([Record(place=at, credits=costs[at], points=points[at], opponents=foes[at]) for at in teams])
        assert sorted(at for match in found for at in match) == list(teams)
        assert flaws(found) == min(flaws([way[at : at + 2] for at in teams[::2]]) for way in permutations(teams))

    def test_the_organiser_overrules_and_goes_back(self):
        night = played(evening(*[1000] * 5)).with_next_round()
        first, second, (bye,) = seating(night)
        three = night.seated(bye, 0)
        assert seating(three) == [tuple(sorted((*first, bye))), second]
        assert seating(night.swapped(bye, second[0]))[-1] == second[:1]
        assert (three.is_paired_as_suggested(), three.paired_anew()) == (False, night)

    def test_pairing_anew_keeps_results_and_tables(self):
        night = evening(*[1000] * 6)
        for at, arena in enumerate(("dense", "open", "introductory")):
            night = night.with_match(0, at, replace(night.matches[at], arena=arena))
        night = night.with_result(0, 1, 3)
        assert night.is_paired_as_suggested()
        assert night.swapped(0, 5).paired_anew() == night
        later = [(match.arena, match.result) for match in night.with_next_round().matches]
        assert later == [("dense", None), ("open", None), ("introductory", None)]


class TestComingAndGoing:
    def test_a_late_arrival_moves_nobody_wins_nothing_and_plays_the_next_round(self):
        night = played(evening(*[1000] * 4))
        late = night.with_entrant(Entrant(roster=team(mercenary(credits=1000), name="Late")))
        assert (late.matches[:2], late.matches[2].waiting) == (night.matches, True)
        assert table(late) == [*table(night), ("Late", 0, 0, 0, 0)]
        assert seating(late.with_next_round())[-1] != (4,)

    def test_a_late_arrival_can_take_on_the_team_with_the_bye(self):
        night = played(evening(1000, 1000, 1000)).with_entrant(Entrant(roster=team(name="Late"))).paired_anew()
        assert (seating(night), night.matches[0].result.winner) == ([(0, 1), (2, 3)], 0)

    def test_a_leaver_keeps_their_results_and_their_opponent_gets_a_bye(self):
        night = played(evening(*[1000] * 4)).with_next_round()
        gone = night.without_team(0)
        assert gone.rounds[0] == night.rounds[0]
        assert (seating(gone), gone.matches[-1].is_bye) == ([(1, 3), (2,)], True)
        assert ("A", 1, 0, 0, 3) in table(gone)
        assert all(0 not in teams for teams in seating(played(gone).with_next_round()))
        assert gone.with_team_back(0) == night

    @pytest.mark.parametrize("under_way", [False, True])
    @pytest.mark.parametrize("leaver", range(2))
    def test_a_leavers_opponent_meets_the_team_with_the_bye_until_the_leaver_is_back(self, leaver, under_way):
        night = played(evening(*[1000] * 5)).with_next_round()
        night = night.with_match(1, 0, replace(night.matches[0], arena="dense"))
        first, second, (bye,) = seating(night)
        night = night.with_result(1, 1, None) if under_way else night
        gone = night.without_team(first[leaver])
        assert (seating(gone), gone.matches[0].arena) == ([tuple(sorted((first[1 - leaver], bye))), second], "dense")
        reopened = evening_from_json(evening_to_json(gone), "friday.json").evening
        assert reopened.with_team_back(first[leaver]) == night

    @pytest.mark.parametrize("count", range(2, 8))
    def test_whoever_comes_back_at_once_finds_the_round_as_it_was(self, count):
        night = played(evening(*[1000] * count)).with_next_round()
        assert [night.without_team(at).with_team_back(at) for at in range(count)] == [night] * count

    def test_two_leavers_leave_no_bye_and_both_get_their_matches_back(self):
        night = played(evening(*[1000] * 4)).with_next_round()
        gone = night.without_team(0).without_team(1)
        assert (seating(gone), gone.with_team_back(0).with_team_back(1)) == ([(2, 3)], night)
        assert gone.with_team_back(1).with_team_back(0) == night

    def test_whoever_comes_back_after_their_opponent_has_played_waits(self):
        gone = played(played(evening(*[1000] * 3)).with_next_round().without_team(0))
        for night in (gone, gone.with_next_round()):
            back = night.with_team_back(0)
            assert (back.matches[:-1], back.matches[-1].waiting) == (night.matches, True)

    def test_a_leaver_keeps_the_bye_of_a_round_that_is_under_way(self):
        night = played(evening(1000, 1000, 1000))
        assert table(night.without_team(2).paired_anew()) == table(night)

    def test_removing_a_team_that_never_played_gives_no_result_to_another(self):
        night = evening(*[1000] * 4).with_result(0, 1, 3).without_team(0)
        assert table(night) == [("D", 1, 0, 0, 3), ("C", 0, 0, 1, 0), ("B", 1, 0, 0, 3)]

    def test_a_result_remembers_who_played_and_is_not_checked_again(self):
        night = played(evening(1000, 1000))
        for cost in (500, 600):
            night = night.with_roster(0, team(mercenary("New", credits=cost), name="A"))
        match = night.with_next_round().with_result(0, 0, 1).rounds[0].matches[0]
        assert night.lineup(match, 0) == Lineup(name="A", credits=1000, characters=("Old",))
        assert match_problems(night, match) == ()

    def test_next_week_has_everybody_and_the_rules_but_no_results(self):
        start = replace(evening(*[1000] * 4), name="Friday", credit_limit=1000)
        following = played(start).with_next_round().without_team(1).next_week(Past())
        assert following == replace(start, name="Friday, week 2", id=following.id, rounds=following.rounds)
        assert (following.has_begun, sorted(sum(seating(following), ()))) == (False, [0, 1, 2, 3])
        assert following.id != start.id
        assert following.next_week(Past()).name == "Friday, week 3"


class TestStandings:
    def test_a_win_and_a_bye_give_three_points_and_a_draw_one(self):
        night = evening(*[1000] * 5).with_result(0, 0, 1).with_result(0, 1, None)
        assert [(name, points) for name, *_, points in table(night)] == list(zip("BCDAE", (3, 1, 1, 0, 3), strict=True))
        assert [row.place for row in standings_of(night).players] == [1, 2, 2, 4, 5]

    def test_a_bye_counts_once_its_round_has_a_result_or_is_past(self):
        night = evening(1000, 1000, 1000)
        points = [
            dict(row[::4] for row in table(each))["C"] for each in (night, played(night), night.with_next_round())
        ]
        assert points == [0, 3, 3]

    def test_two_toms_are_two_players_from_week_to_week(self):
        def toms(*names):
            return played(Evening.of([team(name=name, player="Tom") for name in names]))

        first = toms("Reds", "Blues")
        swapped = (
            replace(first.without_result(0, 0), id="later", name="Later")
            .with_roster(0, first.team(1))
            .with_roster(1, first.team(0))
        )
        league = (first, played(swapped), toms("Blues", "Reds"))
        assert table(first) == [("Tom (Reds)", 1, 0, 0, 3), ("Tom (Blues)", 0, 0, 1, 0)]
        assert table(*league) == [("Tom (Reds)", 2, 0, 1, 6), ("Tom (Blues)", 1, 0, 2, 3)]

    def test_one_team_entered_twice_has_two_rows(self):
        night = played(Evening.of([team(name="Reds", player="Tom")] * 2))
        assert [row[0] for row in table(night)] == ["Tom (Reds (1))", "Tom (Reds (2))"]

    def test_a_three_way_match_has_one_winner(self):
        night = evening(1000, 1000, 1000).seated(2, 0).with_result(0, 0, 2)
        assert table(night) == [("C", 1, 0, 0, 3), ("A", 0, 0, 1, 0), ("B", 0, 0, 1, 0)]

    def test_only_a_team_of_the_match_can_win_it(self):
        with pytest.raises(ValueError, match="no result"):
            evening(*[1000] * 4).with_result(0, 0, 3)

    def test_a_league_follows_the_player_through_other_teams_and_spellings(self):
        weeks = (("Reds", "Renée"), ("Blues", " renee"))
        league = [played(Evening.of([team(name=name, player=who), team(name="Owls")])) for name, who in weeks]
        assert table(*league) == [("Renée", 2, 0, 0, 6), ("Owls", 0, 0, 2, 0)]

    def test_two_spellings_in_one_evening_are_two_players(self):
        assert len(table(Evening.of([team(player="Jo"), team(player="Jö")]))) == 2
