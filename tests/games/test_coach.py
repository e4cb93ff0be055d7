import pytest

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.dice import SeededDice
from fearless_builder.core.fight.replays import Choice
from fearless_builder.games.coach import (
    Because,
    Effort,
    Futures,
    Moment,
    Piece,
    Race,
    look_ahead,
    look_back,
    play_at,
    ratings,
)
from fearless_builder.games.fearless.fight.narration.questions import option
from fearless_builder.games.fearless.fight.rules.actions import Shoot
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.table import GAMES
from fearless_builder.storage.lessons import first_lesson
from tests.builders import gun, mercenary

LITTLE = Effort((20, 60), 7, 60)
A, B, C = Choice(0), Choice(1), Choice(2)


def fights(first, last):
    return sum(1 << number for number in range(first, last))


def first_decision(seed):
    """Both can kill with one hit, and the player's Actions come first."""
    sides = tuple((mercenary(name, gun(pv=40), rcs=16, quickness=3, basic_reaction=1),) for name in ("Me", "You"))
    contest = Contest(game="fearless", sides=sides, house_rules=HouseRules(), tactics=("hold", "hold"), distance=10)
    moments = (Moment(contest, each, frozenset({0})) for each in range(seed, seed + 50))
    return next(each for each in moments if len(play_at(each).replay.steps) == 3 and play_at(each).decision)


def shot_and_idling(moment):
    legal = play_at(moment).decision.legal
    return Choice(next(at for at, each in enumerate(legal) if isinstance(each, Shoot))), Choice(legal.index(None))


def raced(moment, usual, order=list):
    race = Race(LITTLE, usual)
    while pieces := race.pieces():
        verdict = race.finish_heat(look_ahead(moment, each) for each in order(pieces))
    return verdict


def scripted(usual, wins):
    """The last verdict of a race in which each choice wins the fights that its bits say, and each one's fights."""
    race, fought = Race(Effort((100, 200, 400), 50, 0), usual), {choice: [] for choice in wins}

    def result(piece):
        these, choices = fights(piece.numbers.start, piece.numbers.stop), piece.choices or wins
        for choice in choices:
            fought[choice] += piece.numbers
        return {choice: Futures(these, wins[choice] & these) for choice in choices}

    while pieces := race.pieces():
        verdict = race.finish_heat(map(result, pieces))
    assert all(numbers == list(range(len(numbers))) for numbers in fought.values())
    return verdict, [len(each) for each in fought.values()]


def of_each_hundred(first, last):
    return sum(fights(at + first, at + last) for at in range(0, 400, 100))


def test_a_deadly_shot_beats_doing_nothing_and_the_reason_says_why():
    moment = first_decision(0)
    shot, idle = shot_and_idling(moment)
    said = raced(moment, idle)
    assert (said.advice, said.settled, next(iter(said.ratings))) == (shot, True, shot.option)
    assert said.ratings[shot.option].chance > said.ratings[idle.option].chance + 0.3
    reason = said.ratings[idle.option].reason
    assert (reason.better, reason.than, reason.because is Because.UNKNOWN) == (False, shot, False)


def test_the_coach_does_not_know_the_fights_next_dice():
    one = first_decision(0)
    other = first_decision(one.seed + 1)
    assert look_ahead(one, Piece(range(10))) == look_ahead(other, Piece(range(10)))


def test_looking_ahead_leaves_the_fight_alone_and_does_not_depend_on_who_runs_the_pieces():
    moment = first_decision(0)
    advice = play_at(moment).replay.question.advice
    before = play_at(moment).after(advice).replay.steps
    assert raced(moment, advice, reversed) == raced(moment, advice)
    assert play_at(moment).after(advice).replay.steps == before


def test_a_move_is_tried_at_several_points():
    moment = Moment(first_lesson().contest, first_lesson().seed, frozenset({0}))
    move = play_at(moment).replay.question.advice.option
    assert len([each for each in look_ahead(moment, Piece(range(1))) if each.option == move]) > 1


def test_lying_down_without_cover_and_turning_with_nobody_behind_are_not_tried():
    moment = first_decision(0)
    options, tried = play_at(moment).replay.question.options, look_ahead(moment, Piece(range(1)))
    left_out = [each.label for at, each in enumerate(options) if at not in {choice.option for choice in tried}]
    assert left_out == ["Lie down", "Turn"]


def test_a_moment_is_the_same_whichever_was_looked_at_before():
    start = first_decision(0)
    _, idling = shot_and_idling(start)
    later, dice = play_at(start.after(idling)), SeededDice(start.seed)
    assert later.replay == GAMES["fearless"].fights.play(start.contest, dice, people={0}, choices=[idling]).replay
    assert len(play_at(start).replay.steps) == 3


def test_turning_has_a_point_with_an_enemy_behind():
    moment = first_decision(0)
    play = GAMES["fearless"].fights.play(moment.contest, SeededDice(moment.seed), people=moment.people)
    play.fight.fighters[0].facing *= -1
    options = (option(play.fight, play.decision, each) for each in play.decision.legal)
    assert [each.label for each in options if each.pointless] == ["Lie down"]


def test_a_choice_that_trails_drops_out_and_close_ones_run_to_the_end():
    _, runs = scripted(B, {A: of_each_hundred(0, 51), B: of_each_hundred(20, 70), C: of_each_hundred(0, 20)})
    assert runs == [400, 400, 200]


def test_only_the_best_point_of_an_option_that_trails_is_fought_on_for_its_figure():
    near, far = Choice(1, (0, 0)), Choice(1, (9, 9))
    said, runs = scripted(A, {A: of_each_hundred(0, 70), near: of_each_hundred(0, 9), far: of_each_hundred(0, 20)})
    assert (runs, said.ratings[1].choice) == ([200, 100, 200], far)


def test_the_race_stops_when_it_is_settled():
    said, runs = scripted(B, {A: of_each_hundred(0, 70), B: of_each_hundred(0, 30), C: of_each_hundred(0, 20)})
    assert (said.advice, said.settled, runs) == (A, True, [200, 200, 200])


@pytest.mark.parametrize(("wins", "advice"), [(53, B), (54, A)])
def test_the_tactic_is_overridden_at_one_standard_error_and_no_reason_is_made_up_for_that(wins, advice):
    """B wins 50 of each hundred. They go differently in 43 or 44, so the error is 3.3 points."""
    said, _ = scripted(B, {A: of_each_hundred(0, wins), B: of_each_hundred(20, 70)})
    assert (said.advice, [each.reason for each in said.ratings.values()]) == (advice, [None, None])


def test_choices_within_the_noise_share_one_figure():
    wins = {A: fights(0, 54), B: fights(20, 70), C: fights(0, 20)}
    rated = ratings({choice: Futures(fights(0, 100), won) for choice, won in wins.items()}, B)
    assert [rated[at].chance for at in range(3)] == [0.5, 0.5, 0.2]


def test_a_choice_is_never_called_better_than_one_that_shows_the_same_figure():
    seen = {A: Futures(fights(0, 800), fights(0, 255)), B: Futures(fights(0, 800), fights(0, 225))}
    assert [(each.chance, each.reason) for each in ratings(seen, A).values()] == [(0.3, None)] * 2


def test_a_choice_that_dropped_out_is_rated_on_the_same_dice_as_the_advice():
    """The first hundred fights were lucky ones."""
    seen = {A: Futures(fights(0, 400), fights(10, 210)), B: Futures(fights(0, 100), fights(30, 100))}
    assert [each.chance for each in ratings(seen, A).values()] == [0.5, 0.3]


@pytest.mark.parametrize(
    ("good", "bad", "because", "shares"),
    [
        ({"enemy_fell": fights(0, 30)}, {"enemy_fell": fights(0, 5)}, Because.ENEMY_FALLS, (0.3, 0.05)),
        ({"friend_fell": fights(0, 2)}, {"friend_fell": fights(0, 40)}, Because.FRIEND_FALLS, (0.02, 0.4)),
        ({"friend_fell": fights(0, 40)}, {"friend_fell": fights(0, 2)}, Because.UNKNOWN, (0, 0)),
    ],
)
def test_the_reason_is_what_differs_in_the_choices_favour(good, bad, because, shares):
    seen = {A: Futures(fights(0, 100), fights(0, 70), **good), B: Futures(fights(0, 100), fights(0, 30), **bad)}
    reason = ratings(seen, A)[0].reason
    assert (reason.because, reason.better, reason.than, reason.shares) == (because, True, B, shares)


def test_in_hindsight_idling_costs_and_the_advice_does_not():
    moment = first_decision(0)
    shot, idle = shot_and_idling(moment)
    bad, good = look_back(moment, idle, None, LITTLE), look_back(moment, shot, shot, LITTLE)
    assert (bad.advice, bad.chances, good.cost) == (shot, (good.course, bad.course), 0)
    assert bad.cost == pytest.approx(good.course - bad.course, abs=0.05)
    assert bad.cost > 0.3


def test_with_both_sides_played_the_course_is_the_first_sides():
    contest = first_decision(0).contest
    moments = (Moment(contest, seed, frozenset({0, 1})) for seed in range(50))
    moment = next(each for each in moments if play_at(each).decision.me.side == 1)
    shot, _ = shot_and_idling(moment)
    seen = look_back(moment, shot, shot, LITTLE)
    assert seen.course < 0.5 < seen.chances[1]
