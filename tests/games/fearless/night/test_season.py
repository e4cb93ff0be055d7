import random
from collections import Counter
from dataclasses import replace

import pytest

from fearless_builder.core.night.evening import Entrant, Fate, Match, Result, Round, Scoring
from fearless_builder.core.night.standings import standings_of
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.pairing import Record, paired
from tests.builders import mercenary, team
from tests.evenings import evening, played, season, seating, weeks


def names(league, week):
    night = league.evenings[week]
    return [frozenset(night.team(at).name for at in teams) for teams in seating(night)]


def points(league):
    return {each.name: each.points for each in league.standings().players}


def edited(league, week, change):
    return league.with_evening(week, change(league.evening(week)))


def newcomer(name, player=""):
    return team(mercenary(credits=1000), name=name, player=player)


class TestPairing:
    @pytest.mark.parametrize(("players", "count"), [(4, 3), (5, 5), (6, 5), (7, 4), (8, 4)])
    def test_nobody_meets_anybody_again_or_has_a_second_bye(self, players, count):
        league = weeks(count, *[1000] * players)
        assert set(Counter(each for week in range(count) for each in names(league, week)).values()) == {1}

    def test_the_third_round_of_six_leaves_a_fourth_without_a_rematch(self):
        ring = [((at - 1) % 6, (at + 1) % 6) for at in range(6)]
        teams = [Record(place=at, credits=1000, points=at % 3, earlier_opponents=ring[at]) for at in range(6)]
        assert paired(teams) == ((0, 3), (1, 5), (2, 4))

    def test_a_newcomer_has_the_bye_sooner_than_anybody_a_rematch(self):
        old = Record(place=0, credits=1000, byes=1, earlier_opponents=(1,))
        new = Record(place=1, credits=1000, missed=1, earlier_opponents=(0,))
        assert paired([old, new, Record(place=2, credits=1000)]) == ((0, 2), (1,))

    def test_a_second_round_avoids_the_opponents_of_last_week(self):
        league = edited(weeks(2, *[1000] * 4), 1, Evening.with_next_round)
        assert not set(names(league, 1)) & set(names(league, 0))

    def test_lots_decide_among_equals_and_the_same_seed_draws_them_again(self):
        night = season(evening(*[1000] * 5)).evening(0)

        def drawn(seed):
            return tuple(seating(replace(night, id=str(seed)).paired_anew()))

        assert len({drawn(seed)[-1] for seed in range(60)}) == 5
        assert [drawn(seed) for seed in range(9)] == [drawn(seed) for seed in range(9)]

    def test_a_result_does_not_change_the_lots_of_the_others(self):
        night = weeks(1, *[1000] * 9).with_next_week().evening(1)
        assert night.with_result(0, 1, None).paired_anew().matches[2:] == night.matches[2:]

    def test_where_teams_are_meant_to_be_uneven_a_new_opponent_comes_first(self):
        teams = [Record(place=at, credits=1000 + at // 2 * 100, earlier_opponents=(at ^ 1,)) for at in range(4)]
        assert (paired(teams), paired(teams, uneven=True)) == (((0, 1), (2, 3)), ((0, 2), (1, 3)))

    def test_thirty_two_teams_meet_new_opponents_with_like_points(self):
        dice = random.Random(1)
        order = dice.sample(range(32), 32)
        teams = [Record(place=at, credits=1000, points=order[at] // 4, opponents=(at ^ 1,)) for at in range(32)]
        pairs = paired(teams)
        assert sorted(sum(pairs, ())) == list(range(32))
        assert all(one ^ 1 != other and order[one] // 4 == order[other] // 4 for one, other in pairs)


class TestPlayers:
    def test_a_late_arrival_gets_no_bye_and_keeps_their_points(self):
        league = edited(
            weeks(1, *[1000] * 4).with_next_week(),
            1,
            lambda night: night.with_entrant(Entrant(roster=newcomer("Late"))),
        )
        assert names(league, 1)[-1] != {"Late"}
        assert [each.name for each in league.players] == [*"ABCD", "Late"]

    def test_whoever_missed_a_week_comes_back_as_themselves_with_another_team(self):
        league = edited(weeks(1, *[1000] * 4).with_next_week(), 1, lambda night: night.without_team(0))
        back = edited(league, 1, lambda night: night.with_entrant(Entrant(roster=newcomer("Owls", player=" a"))))
        assert back.players == league.players
        assert back.evenings[1].entrants[3].id == league.evenings[0].entrants[0].id
        assert {"Owls", "B"} not in names(back, 1)

    def test_a_mistyped_newcomer_is_found_once_renamed(self):
        league = edited(weeks(1, *[1000] * 4).with_next_week(), 1, lambda night: night.without_team(0))
        league = edited(
            league, 1, lambda night: played(night.with_entrant(Entrant(roster=newcomer("Owls", player="Aa"))))
        )
        mended = edited(league, 1, lambda night: night.with_roster(3, newcomer("Owls", player="A")))
        assert sorted(points(mended)) == [*"ABCD"]
        assert points(mended)["A"] == points(league)["A"] + points(league)["Aa"]

    def test_a_renamed_player_keeps_their_results(self):
        league = weeks(2, 1000, 1000)
        assert points(edited(league, 1, lambda night: night.with_roster(0, newcomer("A", "Ada")))) == {"Ada": 6, "B": 0}

    def test_whoever_is_removed_before_playing_leaves_no_row(self):
        league = edited(
            weeks(1, 1000, 1000).with_next_week(), 1, lambda night: night.with_entrant(Entrant(roster=newcomer("Late")))
        )
        assert points(edited(league, 1, lambda night: night.without_team(2))) == {"A": 3, "B": 0}

    def test_an_evening_that_is_added_again_counts_once_as_far_as_it_got(self):
        first, other = played(evening(1000, 1000)), played(evening(1000, 1000))
        league = season(first, other)
        assert league.with_evenings([other, first]) == league
        assert [len(each.rounds) for each in league.with_evenings([first.with_next_round()]).evenings] == [2, 1]

    def test_a_copy_that_was_played_afresh_gets_an_id_of_its_own(self):
        first = played(evening(1000, 1000))
        assert len({each.id for each in season(first, played(first.without_result(0, 0))).evenings}) == 2


def ranked(*games):
    """Each game is a round: the winner and the loser, or a team with a bye."""
    rounds = []
    for game in games:
        teams = tuple("ABCDEF".index(name) for name in game)
        rounds.append(Round(matches=(Match(teams=teams, result=Result(winner=teams[0]) if teams[1:] else None),)))
    table = standings_of(replace(evening(*[1000] * 6), rounds=(*rounds, Round())))
    return " ".join(f"{each.place}{each.name}" for each in table.players)


class TestStandings:
    def test_byes_alone_put_nobody_above_those_who_played(self):
        assert ranked("A", "A", "CB") == "1C 2B 3A 4D 4E 4F"

    def test_equal_points_go_by_the_match_between_them_though_the_loser_met_stronger_opponents(self):
        assert ranked("BA", "AC", "CD", "CE", "CF").startswith("1C 2B 3A")

    def test_then_by_the_strength_of_opponents(self):
        assert ranked("AD", "BC", "CE", "CF").startswith("1C 2B 3A")

    def test_three_who_beat_each_other_share_a_place(self):
        assert ranked("AB", "BC", "CA") == "1A 1B 1C 4D 4E 4F"

    def test_a_win_comes_before_a_bye_whoever_the_opponents_were(self):
        assert ranked("A", "CA", "BD", "CE").startswith("1C 2B 3A")

    def test_the_seasons_own_points_count_week_by_week(self):
        league = replace(weeks(2, 1000, 1000), scoring=Scoring(win=5, loss=1))
        assert [(each.by_week, each.opponents) for each in league.standings().players] == [((5, 10), 2), ((1, 2), 10)]

    def test_a_corrected_result_changes_the_table_and_no_later_match(self):
        league = weeks(3, *[1000] * 4)
        corrected = edited(league, 0, lambda night: night.with_result(0, 0, 1))
        assert (points(league)["A"] - points(corrected)["A"], corrected.evenings[1:]) == (3, league.evenings[1:])


def test_survivors_outlast_a_corrected_winner_and_go_with_the_result():
    night = played(evening(1000, 1000)).with_fates(0, 0, 1, [Fate(name="Old"), Fate(name="Young", fell=True)])
    match = night.with_result(0, 0, 1).matches[0]
    assert (match.survivors_of(0), match.survivors_of(1)) == (None, ["Old"])
    assert played(night.without_result(0, 0)).matches[0].survivors_of(1) is None
