from dataclasses import replace

import pytest

from fearless_builder.core.night.evening import Entrant
from fearless_builder.core.problems import InputError
from fearless_builder.core.tracking.game import Call, Origin
from fearless_builder.core.values import with_value
from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.fight.arena import Arena, Ground, Terrain
from fearless_builder.games.fearless.house_rules import HouseRules, IllEffect, IllEffects
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.tracking.game import TrackedGame
from fearless_builder.games.fearless.tracking.marks import ItemMarks, Marks, Wounds
from fearless_builder.games.fearless.tracking.outcome import seating_of, with_result_of
from fearless_builder.games.running import run_many
from tests.builders import gun, mercenary, team


def game_of(*names, size=1, **fields):
    members = [mercenary("Flint", gun(), rcs=11, basic_reaction=8)] * size
    return TrackedGame.of([team(*members, name=name, **fields) for name in names])


def marked(game, number, **marks):
    return game.with_marks(game.fighters[number], replace(game.fighters[number].marks, **marks))


def test_the_rolls_follow_the_wounds_and_the_tries():
    rules = HouseRules(ill_effects=IllEffects(body=IllEffect(rcs=1)))
    game = marked(game_of("Reds", "Blues", house_rules=rules), 0, wounds=Wounds(right_arm=6, body=8), tries=3)
    hurt, fresh = game.fighters
    assert [rolls.to_hit(each.kit.guns[0], long_range=True).total for each in (hurt, fresh)] == [6, 9]
    assert [rolls.to_react(hurt.kit, hurt.marks.tries, engaged).total for engaged in (False, True)] == [5, 7]
    assert rolls.to_escape(hurt.kit).total == 8


def test_a_new_round_clears_tries_and_jams_and_nothing_else():
    lasting = Marks(wounds=Wounds(head=1), critical=2, items=(ItemMarks(fired=3, destroyed=True),))
    game = game_of("Reds", "Blues")
    game = game.with_marks(game.fighters[0], with_value(replace(lasting, tries=2), "items.0.jammed", True))
    assert (game.in_a_new_round().round, game.in_a_new_round().fighters[0].marks) == (2, lasting)


def test_the_last_side_left_wins_unless_the_players_call_it():
    game = marked(game_of("Reds", "Blues", "Greens"), 0, out=True)
    assert game.result is None
    game = marked(game, 1, critical=8)
    assert game.result == Call(winner=2)
    assert marked(game, 2, wounds=Wounds(head=4)).result == Call(winner=None)
    assert replace(game, called=Call(winner=0)).result == Call(winner=0)


def test_an_empty_team_cannot_play():
    with pytest.raises(InputError, match="Blues has nobody in it"):
        TrackedGame.of([team(mercenary()), team(name="Blues")])


def test_odds_go_on_from_the_wounds_and_the_ammunition():
    def wins(game):
        return run_many(TrackedGame.contest_from_here(game), 200, 1, jobs=1).wins[0]

    game = game_of("Reds", "Blues")
    assert 70 < wins(game) < 130
    assert wins(marked(game, 1, critical=7, wounds=Wounds(head=3, body=8))) > 130
    assert wins(marked(game, 1, items=(ItemMarks(fired=20),))) > 150


def test_odds_leave_out_the_dead_and_find_a_gate_for_each_side():
    game = game_of("Reds", "Blues", "Greens", size=2)
    contest = TrackedGame.contest_from_here(marked(game, 0, out=True))
    assert ([len(side) for side in contest.sides], len(contest.arena.gates)) == ([1, 2, 2], 3)
    assert all(run_many(contest, 60, 1, jobs=1).wins[1:])
    assert TrackedGame.contest_from_here(marked(marked(game, 0, out=True), 1, critical=8)).names == ("Blues", "Greens")
    walls = tuple(Terrain(kind=Ground.BUILDING, x=40, y=y, width=10, depth=10, height=5) for y in (0, 50))
    assert (
        TrackedGame.contest_from_here(replace(game, arena=Arena(name="Walls", terrain=walls))).arena.name
        == "Open ground"
    )


def test_a_result_finds_its_match_in_an_evening_that_has_changed():
    evening = Evening()
    for at, name in enumerate(("Early", "Reds", "Blues")):
        evening = evening.with_entrant(
            Entrant(roster=team(mercenary(credits=100 if name == "Early" else 400 + at), name=name))
        )
    game = replace(TrackedGame.of(evening.teams[1:]), evening=Origin(name="Friday"), called=Call(winner=1))
    evening = evening.without_team(0)
    evening = evening.with_roster(0, replace(evening.team(0), name="Crimsons"))
    evening = evening.with_roster(1, team(mercenary("Newcomer"), name="Blues")).with_next_round()
    match = with_result_of(game, evening, seating_of(game, evening)).rounds[0].matches[0]
    assert (match.result.winner, match.lineups[1].characters) == (1, ("Flint",))
    assert seating_of(with_value(game, "evening.round", 3), evening) is None
    assert seating_of(game, evening.with_roster(1, team(mercenary("Other"), name="Strangers"))) is None
