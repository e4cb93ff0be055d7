import random

from fearless_builder.core.studies.racing import Race, Runner
from tests.core.studies.loaded_dice import stages


def raced(chances, *, shown=3, handicaps=(), yardstick=None):
    """Each runner wins with its chance. Returns the race, and how many fights each had."""
    runners = [
        Runner(at, ((("chance", each), ("at", at)),), dict(handicaps).get(at, 0)) for at, each in enumerate(chances)
    ]
    beside = yardstick and Runner(-1, ((("chance", yardstick), ("at", -1)),))
    race = Race(runners, lambda winners: winners.count(0) / len(winners), shown=shown, yardstick=beside)
    dice, fights = random.Random(1), dict.fromkeys(range(-1, len(chances)), 0)

    def fight(trials):
        return [bytes(dice.random() >= changes[0][1] for _ in numbers) for changes, numbers in trials]

    for stage in filter(None, stages(race.study(), fight)):
        for changes, numbers in stage.trials:
            fights[changes[1][1]] += len(numbers)
    return race, fights


def test_the_best_wins_and_clear_losers_get_few_fights():
    race, fights = raced([0.05] * 20 + [0.5, 0.9, 0.7])
    assert [(each.entry, each.rank) for each in race.leaders] == [(21, 1), (22, 2), (20, 3)]
    assert max(fights[at] for at in range(20)) <= 48
    assert min(fights[at] for at in (20, 21, 22)) >= 240


def test_those_that_cannot_be_told_apart_share_a_rank():
    race, _ = raced([0.5, 0.5, 0.2])
    assert [each.rank for each in race.leaders] == [1, 1, 3]


def test_a_handicap_decides_who_is_shown_but_not_the_order():
    race, _ = raced([0.5, 0.7, 0.6], shown=2, handicaps={2: 0.3})
    assert [each.entry for each in race.leaders] == [1, 0]


def test_the_yardstick_fights_every_lap_and_takes_no_place():
    race, fights = raced([0.5, 0.5], yardstick=0.9)
    assert fights[-1] == max(fights.values()) == race.yardstick.runs
    assert {each.entry for each in race.leaders} == {0, 1}


def test_a_race_without_runners_is_over_at_once():
    assert raced([])[0].leaders == []
