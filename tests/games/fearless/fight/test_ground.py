"""Moving, sight and cover."""

import pytest

from fearless_builder.games.fearless.fight.ground.sight import Cover
from fearless_builder.games.fearless.fight.rules.actions import (
    Move,
    Push,
    Shoot,
    Turn,
)
from fearless_builder.games.fearless.fight.rules.fighter import DEAD, GONE
from tests.builders import gun, mercenary
from tests.games.fearless.fight.table import (
    BODY,
    Table,
    building,
    forest,
    obstacle,
    wounds,
)

WALKER = mercenary("Walker", gun(), strength=10)
DUMMY = mercenary("Dummy", quickness=3)
TOWER = building(30, height=15, ladders=((30, 30),))


@pytest.mark.parametrize(
    ("terrain", "target", "standing", "lying"),
    [
        (forest(50), (49, 30), Cover.NONE, Cover.NONE),
        (forest(50), (52.9, 30), Cover.PARTIAL, Cover.FULL),
        (forest(50), (53, 30), Cover.FULL, Cover.FULL),
        (forest(30), (52, 30), Cover.FULL, Cover.FULL),
        (forest(10, width=11), (50, 30), Cover.NONE, Cover.NONE),
        (obstacle(45), (50, 30), Cover.NONE, Cover.PARTIAL),
        (building(35), (50, 30), Cover.FULL, Cover.FULL),
        (building(40, y=29.5, width=8), (50, 30), Cover.PARTIAL, Cover.FULL),
        (building(40, y=30.5, width=8), (50, 30), Cover.NONE, Cover.NONE),
        (building(46, width=2, height=2), (50, 30), Cover.PARTIAL, Cover.FULL),
        (building(22, width=2, height=2), (50, 30), Cover.NONE, Cover.NONE),
        (building(45, height=15), (45.5, 30), Cover.NONE, Cover.NONE),
        (building(45, height=15), (49, 30), Cover.PARTIAL, Cover.FULL),
        (building(45, height=15), (54, 30), Cover.FULL, Cover.FULL),
    ],
)
def test_cover(terrain, target, standing, lying):
    table = Table(WALKER, DUMMY, at=((20, 30), target), terrain=(terrain,))
    viewer, hider = table.fighters
    assert table.fight.cover(viewer, hider) is standing
    assert (table.fight.cover(hider, viewer) is Cover.FULL) == (standing is Cover.FULL)
    hider.down = True
    assert table.fight.cover(viewer, hider) is lying


def test_partial_cover_is_minus_2_but_not_for_shooting_out():
    table = Table(WALKER, mercenary("Hider", gun()), terrain=(forest(51),))
    assert "needs 8: RCS 10, partial cover −2" in table.option(table.fighters[0], Shoot).detail
    assert "needs 10" in table.option(table.fighters[1], Shoot).detail


def test_a_move_seen_only_on_its_way_draws_a_reaction_and_an_unseen_one_none():
    walls = building(30, 10, 4, 18), building(30, 32, 4, 18)
    table = Table(WALKER, mercenary("Watcher"), at=((26, 25), (60, 30)), terrain=walls)
    table.activate(table.fighters[0], (Move, (26, 35)), (Move, (26, 42)), dice=[19])


def test_a_route_goes_round_a_building():
    table = Table(mercenary(strength=40), DUMMY, gap=80, terrain=(building(25, 22, 10, 20),))
    path = table.route(table.fighters[0], Move, (40, 30)).path
    assert [(round(x), round(y)) for x, y in path] == [(20, 30), (24, 21), (36, 21), (40, 30)]


def test_a_route_skirts_a_forest_where_that_is_quicker():
    table = Table(mercenary(strength=30), DUMMY, gap=80, terrain=(forest(22, 27, 20, 20),))
    assert table.route(table.fighters[0], Move, (44, 30)).path[-1] == (44, 30)


def test_a_building_without_a_ladder_cannot_be_climbed():
    table = Table(WALKER, DUMMY, gap=80, terrain=(building(25),))
    table.activate(table.fighters[0], (Move, (27, 30)))
    assert table.fighters[0].position == (23.75 + 30j, 0)


def test_a_long_climb_takes_several_actions_up_and_down():
    table = Table(WALKER, DUMMY, at=((28.75, 30), (90, 30)), terrain=(TOWER,))
    table.activate(climber := table.fighters[0], *[(Move, (35, 30))] * 3)
    assert [step.scene.miniatures[0].height for step in table.log.steps if step.scene.path] == [5, 10, 15]
    assert climber.spot == 31.25 + 30j
    table.activate(climber, *[(Move, (10, 30))] * 3)
    assert (climber.position, wounds(climber)) == ((28.75 + 30j, 0), {})


def test_a_leap_from_a_roof_is_perilous_hurts_and_draws_no_reaction():
    table = Table(WALKER, mercenary("Watcher"), at=((38, 30), (90, 30)), terrain=(TOWER,))
    route = table.route(leaper := table.fighters[0], Move, (44, 30))
    assert (route.perilous, route.remark) == (True, "2 cm, then a fall of 15 cm: 3 wounds")
    table.activate(leaper, (Move, (44, 30)), dice=[BODY])
    assert (leaper.position, wounds(leaper)) == ((41.25 + 30j, 0), {"body": (15 - 5) // 2 - 2})


def test_a_push_off_a_roof_is_a_fall():
    table = Table(WALKER, mercenary("Weak", quickness=3), at=((36, 30), (38.5, 30)), terrain=(building(30, height=60),))
    table.activate(table.fighters[0], Push, dice=[2, BODY])
    assert (table.fight.outcome.ending, table.fight.outcome.winner) == ("a fall", 0)


def test_a_move_passes_friends_stops_at_enemies_and_ends_on_no_base():
    table = Table((WALKER, DUMMY), DUMMY, at=((20, 30), (25, 30), (20, 38)))
    ends = [table.route(table.fighters[0], Move, point).path[-1] for point in ((30, 30), (25, 30), (20, 50), (20, 38))]
    assert ends == [(30, 30), (22.5, 30), pytest.approx((20, 35.5)), pytest.approx((20, 35.5))]


def test_the_border_kills():
    table = Table(WALKER, DUMMY, at=((20, 5), (60, 30)))
    assert table.route(table.fighters[0], Move, (20, 0)).perilous
    table.activate(table.fighters[0], (Move, (20, 0)))
    assert (table.fighters[0].absence, table.fight.outcome.ending, table.fight.outcome.winner) == (
        DEAD,
        "the border",
        1,
    )


def test_leaving_by_the_gate_shuts_out_those_who_wait():
    table = Table(DUMMY, (WALKER, mercenary("Late")), at=((60, 30), (145, 30)))
    table.activate(table.fighters[1], Move)
    assert [fighter.absence for fighter in table.fighters] == [None, GONE, GONE]
    assert (table.fight.outcome.ending, table.fight.outcome.winner) == ("surrender", 0)


def test_flight_leads_away_or_into_the_nearest_cover():
    table = Table(WALKER, DUMMY, terrain=(building(27, 25, 1.5, 10, height=2),), gap=40, at=((22, 40), (62, 30)))
    me, threat = table.fighters
    assert table.route(me, Move, (14, 40), threat).path
    assert table.route(me, Move, (25, 31), threat).remark.endswith("in partial cover")
    assert "must be flight" in table.route(me, Move, (30, 42), threat).remark


def test_a_turn_is_free_once_after_an_action():
    table = Table(WALKER, DUMMY)
    turn = (Turn, (20, 0))
    table.activate(table.fighters[0], turn, turn, turn)
    assert [actions_left for _, actions_left in table.asked] == [3, 2, 2, 1]
    assert not table.fighters[0].faces(20 + 40j)
