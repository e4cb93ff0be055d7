"""What the tactics do, and how the default one fares."""

import re
from collections import Counter
from math import dist, sqrt

import pytest

from fearless_builder.core.fight.dice import ScriptedDice, SeededDice
from fearless_builder.games.fearless.fight.arena import BASE
from fearless_builder.games.fearless.fight.rules.actions import (
    STAND_UP,
    Move,
    Push,
    Shoot,
    Strike,
)
from fearless_builder.games.fearless.fight.rules.activation import perform
from fearless_builder.games.fearless.fight.rules.fighter import gap
from fearless_builder.games.fearless.fight.tactics.plans import Hold, KeepAway, Rush
from fearless_builder.games.fearless.fight.tactics.sensible import Sensible
from fearless_builder.games.running import run_many
from fearless_builder.storage.arenas import built_in_arenas
from tests.builders import blade, body, gun, mercenary
from tests.games.fearless.fight.table import (
    ASSOW,
    BILL,
    CY,
    CYSION,
    DUKE,
    HKRKRXAR,
    NATASCHA,
    SEVEN,
    Table,
    contest,
    forest,
    prepare,
    replay,
    weapon_of,
)

ARENAS = built_in_arenas("fearless")
GUNNER = mercenary("Gunner", gun())


def winners(match, runs):
    fight, dice = prepare(match), SeededDice(1)
    return Counter(fight(dice).winner for _ in range(runs))


def logs(match, runs=10):
    return "\n".join(step.text for seed in range(runs) for step in replay(match, SeededDice(seed)).steps)


def decision(tactic, table, actions_left=None):
    me = table.fighters[0]
    me.actions_left = actions_left or me.kit.actions
    return tactic.act(table.fight, me)


@pytest.mark.parametrize(("distance", "weapon"), [(0, "Sword"), (10, "Pistol"), (11, "Rifle"), (61, None)])
def test_hold_uses_the_first_weapon_that_reaches(distance, weapon):
    armed = mercenary("A", blade("Sword", pv=1), gun("Empty", shots=0), gun("Pistol", long=10), gun("Rifle"))
    action = decision(Hold(), Table(armed, GUNNER, gap=distance))
    assert weapon_of(action) == weapon


def test_hold_stands_up_and_falls_back_on_its_fists():
    table = Table(mercenary("A"), GUNNER, gap=0)
    assert decision(Hold(), table) == Strike(table.fighters[0].kit.unarmed, table.fighters[1])
    table.fighters[0].down = True
    assert decision(Hold(), table) is STAND_UP


def test_hold_uses_no_ability_and_never_moves():
    text = logs(contest((CY, BILL), (NATASCHA, DUKE), tactics=("hold", "hold")), 3)
    assert "fires" in text
    assert not any(word in text for word in ("tests for", "moves", "takes aim", "push"))


@pytest.mark.parametrize("mercenary", SEVEN, ids=lambda each: each.name)
@pytest.mark.parametrize("distance", [None, 0, 30, 55, 70])
def test_sensible_is_never_clearly_worse_than_hold_in_a_mirror_match(mercenary, distance):
    won = winners(contest(mercenary, mercenary, tactics=("sensible", "hold"), distance=distance), 250)
    assert won[1] - won[0] < 2.5 * sqrt(won[0] + won[1])


@pytest.mark.parametrize("arena", ARENAS)
def test_two_shooters_do_not_stall(arena):
    for pair in ((ASSOW, ASSOW), (BILL, NATASCHA), (HKRKRXAR, HKRKRXAR), (DUKE, CY)):
        assert winners(contest(*pair, arena=ARENAS[arena]), 50)[None] <= 2


@pytest.mark.parametrize("trio", [SEVEN[:3], SEVEN[4:], (DUKE, DUKE, CYSION)], ids=["first", "last", "armoured"])
def test_a_mirror_battle_is_even_and_seldom_drawn(trio):
    won = winners(contest(trio, trio), 200)
    assert abs(won[0] - won[1]) < 3 * sqrt(200)
    assert won[None] < 20


def test_one_who_cannot_hurt_pushes_an_enemy_out_of_the_gate():
    weakling = mercenary("Weakling", strength=8, locations=body(4))
    assert winners(contest(weakling, weakling, tactics=("sensible", "hold")), 10)[0] == 10


def test_a_shooter_a_hair_out_of_range_steps_in():
    assert winners(contest(GUNNER, GUNNER, distance=60.05), 20)[None] < 2


def test_nobody_uses_energy_on_a_plasmode():
    assert "is immune" not in logs(contest((NATASCHA, CY, HKRKRXAR), (HKRKRXAR, ASSOW)))


@pytest.mark.parametrize(("user", "use"), [(BILL, "a jump"), (CY, "an extra Action"), (NATASCHA, "a double shot")])
def test_abilities_are_used(user, use):
    assert f"tests for {use}" in logs(contest(user, DUKE))


def test_a_swordsman_closes_and_a_gunner_does_not_go_to_meet_him():
    assert isinstance(decision(Sensible(), Table(CYSION, GUNNER, gap=50)), Move)
    assert isinstance(decision(Sensible(), Table(GUNNER, CYSION, gap=50)), Shoot)


def test_a_longer_gun_steps_out_of_a_shorter_ones_range():
    table = Table(GUNNER, BILL, gap=35)
    perform(table.fight, table.fighters[0], decision(Sensible(), table))
    assert 40 < gap(*table.fighters) <= 60


def test_cover_is_taken_on_the_way_to_a_shot():
    table = Table(GUNNER, GUNNER, at=((20, 30), (85, 30)), terrain=(forest(20, 32, 8, 20),))
    me, enemy = table.fighters
    enemy.activated = True
    perform(table.fight, me, decision(Sensible(), table))
    assert table.fight.cover(enemy, me)
    assert gap(me, enemy) <= 60


def test_the_best_weapon_is_used_and_a_push_where_it_kills():
    assert decision(Sensible(), Table(CY, CYSION, gap=0)).weapon.name == "Bladed hand"
    assert isinstance(decision(Sensible(), Table(CY, CYSION, at=((20, 5), (20, 2.5)))), Push)


def test_no_shot_is_taken_that_would_strike_a_friend():
    table = Table((GUNNER, CYSION), CYSION, at=((20, 30), (40, 30), (42.5, 30)))
    assert not isinstance(decision(Sensible(), table), Shoot)


def test_the_wounded_are_finished_first():
    table = Table(GUNNER, (GUNNER, GUNNER), at=((20, 30), (40, 30), (45, 40)))
    table.fighters[2].critical = 6
    assert decision(Sensible(), table).target is table.fighters[2]


@pytest.mark.parametrize(
    ("x", "distance", "actions_left", "expected"),
    [(2, 20, 1, Move), (2, 20, 2, Shoot), (20, 20, 1, Shoot), (2, 50, 1, Shoot)],
)
def test_the_last_action_leads_inland_when_a_push_threatens(x, distance, actions_left, expected):
    table = Table(GUNNER, CYSION, at=((x, 30), (x + distance, 30)))
    table.fighters[1].activated = True
    action = decision(Sensible(), table, actions_left)
    assert isinstance(action, expected)
    assert expected is Shoot or action.walk.end.spot in table.fight.field.inland


@pytest.mark.parametrize(("x", "expected"), [(2, Move), (20, Shoot)])
def test_an_enemy_at_the_border_is_rushed(x, expected):
    assert isinstance(decision(Sensible(), Table(GUNNER, GUNNER, at=((x + 10, 10), (x, 10)))), expected)


def test_few_battles_end_by_a_push_through_a_gate():
    fight, dice = prepare(contest((BILL, NATASCHA, DUKE), (CY, CYSION, HKRKRXAR))), SeededDice(1)
    assert sum(fight(dice).ending == "a push through a gate" for _ in range(200)) <= 6


def test_the_slowest_enters_first():
    steps = replay(contest((BILL, NATASCHA, DUKE), (CYSION,) * 3), SeededDice(1)).steps
    assert [step.text[:4] for step in steps if step.side == 0 and "enters" in step.text] == ["Duke", "Nata", "Bill"]


@pytest.mark.parametrize("arena", ARENAS)
def test_nobody_deploys_far_ahead_of_those_who_wait(arena):
    for seed in range(5):
        steps = replay(contest((BILL, BILL), (CY, CY), arena=ARENAS[arena]), SeededDice(seed)).steps
        assert max(step.scene.miniatures[0].position[0] for step in steps if not step.round) < 31


def test_deployment_does_not_go_in_and_out_of_range():
    match = contest(CYSION, BILL, arena=ARENAS["introductory"])
    steps = replay(match, ScriptedDice([1, 2], then=SeededDice(5))).steps  # Bill enters second.
    moves = [step.scene for step in steps if not step.round and step.side == 1 and step.scene.path]
    in_range = [dist(*(each.position for each in scene.miniatures)) - BASE <= 40 for scene in moves]
    assert in_range[-1]
    assert in_range == sorted(in_range)


def test_fists_stay_out_of_a_friends_line_of_fire():
    def charges(friend):
        table = Table((NATASCHA, friend), HKRKRXAR, at=((40, 30), (25, 30), (46, 30)))
        return isinstance(decision(Sensible(), table), Move)

    assert (charges(BILL), charges(ASSOW)) == (False, True)


def test_one_whose_gun_is_jammed_leaves_a_swordsman_and_stays_away():
    for distance, expected in ((0, Move), (45, type(None))):
        table = Table(BILL, CYSION, at=((40, 30), (42.5 + distance, 30)))
        table.fighters[0].jammed = frozenset({0})
        assert isinstance(decision(Sensible(), table), expected)


def test_a_friend_in_the_way_does_not_cut_a_move_short():
    table = Table((CYSION, GUNNER), GUNNER, at=((20, 30), (32, 30), (80, 30)))
    assert decision(Sensible(), table).walk.end.spot.real > 31


def test_the_order_of_a_roster_does_not_decide_who_enters_first():
    for order in ((CYSION, HKRKRXAR), (HKRKRXAR, CYSION)):
        steps = replay(contest(order, DUKE), SeededDice(1)).steps
        assert next(step.text for step in steps if step.side == 0 and "enters" in step.text).startswith("Hkrkrxar")


def test_a_swordsman_neither_stops_a_hair_short_of_another_nor_spends_his_turn_on_the_way():
    text = logs(contest(HKRKRXAR, HKRKRXAR, arena=ARENAS["open"]), 20)
    assert not re.search(r"moves (0\.\d|1) cm, into contact", text)
    assert re.search(r"Round 1\..*\n.* waits\.", text)


@pytest.mark.parametrize("arena", ARENAS)
@pytest.mark.parametrize("pair", [(BILL, DUKE), (DUKE, DUKE), (CYSION, ASSOW)], ids=["bill", "dukes", "cysion"])
def test_few_duels_end_at_the_border_or_a_gate(pair, arena):
    endings = run_many(contest(*pair, arena=ARENAS[arena]), 100, 1).endings
    assert endings.get("the border", 0) + endings.get("a push through a gate", 0) < 5


def test_a_sniper_does_not_walk_up_to_a_hidden_swordsman():
    table = Table(DUKE, CYSION, at=((20, 30), (60, 30)), terrain=(forest(50, 20, 20, 20),))
    action = decision(Sensible(), table)
    assert not isinstance(action, Move) or abs(action.walk.end.spot - (60 + 30j)) > 25


def test_a_range_is_judged_by_eye_until_a_shot_has_measured_it():
    table = Table(GUNNER, GUNNER, gap=59.8)
    table.fighters[1].activated = True
    assert isinstance(decision(Sensible(), table), Move)
    table.fight.last_attack = 1
    assert isinstance(decision(Sensible(), table), Shoot)


def test_an_ambush_hides_in_a_forest_and_the_log_says_that_it_waits():
    text = logs(contest(CYSION, HKRKRXAR, arena=ARENAS["introductory"], tactics=("ambush", "sensible")), 3)
    assert "into the forest" in text
    assert text.count("Cysionen-Warrior waits.") >= 3


@pytest.mark.parametrize("arena", ARENAS)
@pytest.mark.parametrize("plan", ["ambush", "keep-away"])
def test_two_who_wait_do_not_stall(plan, arena):
    for pair in ((CYSION, CYSION), (BILL, NATASCHA), (HKRKRXAR, CYSION)):
        assert winners(contest(*pair, arena=ARENAS[arena], tactics=(plan, plan)), 20)[None] <= 1


def test_keep_away_spends_its_last_action_on_distance_and_rush_on_closing_it():
    table = Table(GUNNER, CYSION, at=((60, 30), (84, 30)))
    assert decision(KeepAway(), table, 1).walk.end.spot.real < 60
    table = Table(GUNNER, GUNNER, gap=55)
    assert isinstance(decision(Sensible(), table), Shoot)
    assert decision(Rush(), table).walk.end.spot.real > 20
