"""Attacks and defences, die by die. Unless a test says otherwise, every attribute is 10."""

from dataclasses import replace

import pytest

from fearless_builder.games.fleaux.equipment import Band
from fearless_builder.games.fleaux.fight.rules.attacks import attack
from fearless_builder.games.fleaux.fight.rules.fighter import AddedEffect
from fearless_builder.games.fleaux.fight.rules.rounds import activate
from tests.games.fleaux.cast import BOW, CLAYMORE, MAIL, SHIELD, SWORD, foe, hero, staged, told


def exchange(attacker, target, *dice, band=0, **decisions):
    """One attack. Returns the hit points that the target lost, the log, and the two fighters."""
    duel, me, other = staged(attacker, target, *dice, band=band)
    vars(duel.tactics[me.side]).update(decisions)
    attack(duel, me, me.profile.reaching[band][0], other)
    return other.profile.hit_points - other.hit_points, told(duel), me, other


@pytest.mark.parametrize(("dice", "lost"), [((9, 3), 3), ((10,), 0)])
def test_a_hit_is_strictly_under_melee(dice, lost):
    assert exchange(hero(SWORD), foe(), *dice)[0] == lost


def test_a_shot_rolls_shooting():
    assert exchange(hero(BOW, shooting=14), foe(), 13, 2, 1, band=2)[0] == 2


@pytest.mark.parametrize(("gear", "lost"), [((SWORD,), 6 + 3), ((), 4 + 3)])
def test_a_critical_does_the_maximum_and_a_roll(gear, lost):
    assert exchange(hero(*gear), foe(2), 1, 3)[0] == lost


def test_a_two_handed_weapon_has_advantage_on_damage():
    assert exchange(hero(CLAYMORE), foe(), 5, 2, 4)[0] == 4


def test_a_natural_20_misses_and_risks_willpower():
    lost, _, me, _ = exchange(hero(SWORD, melee=30), foe(), 20, 2)
    assert (lost, me.willpower) == (0, 4)


def test_threat_hinders_attack_and_defence_but_a_lower_level_gives_no_bonus():
    assert "Melee 10 − threat 2 = 8: 8, a failure" in exchange(hero(SWORD), foe(3), 8)[1]
    assert exchange(foe(3), hero(), 8)[0] == 6
    assert exchange(hero(SWORD, level=5), foe(), 10)[0] == 0
    assert exchange(hero(SWORD), foe(30), 1, 1)[0] == 7


def test_butcher_adds_the_willpower_roll_unless_the_die_shrinks():
    lost, _, me, _ = exchange(hero(SWORD), foe(2), 5, 3, 4, adds=AddedEffect.BUTCHER)
    assert (lost, me.willpower) == (3 + 4, 6)
    lost, _, me, _ = exchange(hero(SWORD), foe(2), 5, 2, 4, adds=AddedEffect.BUTCHER)
    assert (lost, me.willpower) == (4, 4)


def test_spent_willpower_comes_off_the_roll_and_always_shrinks():
    lost, _, me, _ = exchange(hero(SWORD), foe(), 14, 5, 3, spending=True)
    assert (lost, me.willpower) == (3, 4)
    assert exchange(hero(SWORD), foe(), 14, 4, spending=True)[0] == 0


@pytest.mark.parametrize(
    ("attacker", "gear", "defence"),
    [
        (foe(), (SWORD,), "parry, under Melee"),
        (foe(), (), "dodge, under Dexterity"),
        (foe(), (replace(SWORD, equipped=False),), "dodge"),
        (foe(reach=Band.NEARBY), (SWORD, SHIELD), "dodge"),
        (foe(dodge_only=True), (SWORD,), "dodge"),
    ],
)
def test_a_parry_needs_something_ready_and_never_stops_a_shot(attacker, gear, defence):
    lost, log, *_ = exchange(attacker, hero(*gear, melee=15), 5)
    assert lost == 0
    assert f"rolls to {defence}" in log


def test_a_shield_gives_advantage_on_a_parry_even_alone():
    assert exchange(foe(), hero(SHIELD), 20, 9)[0] == 0


@pytest.mark.parametrize(("damage", "lost"), [(4, 2), (1, 0)])
def test_a_failed_defence_takes_fixed_damage_less_armour(damage, lost):
    assert exchange(foe(damage=damage), hero(MAIL), 10)[0] == lost


def test_a_critical_failure_to_defend_ignores_armour_and_risks_willpower():
    lost, _, _, ana = exchange(foe(), hero(MAIL), 20, 1)
    assert (lost, ana.willpower) == (4, 4)


def test_a_critical_defence_ripostes_only_in_close_combat():
    assert exchange(foe(), hero(SWORD), 1, 3)[2].hit_points == 2
    assert exchange(foe(), hero(dexterity=12), 1, 4)[2].hit_points == 1
    assert exchange(foe(reach=Band.NEARBY), hero(SWORD), 1, band=1)[2].hit_points == 5


def test_a_riposte_starts_no_continuous_damage():
    _, _, guard, _ = exchange(foe(), hero(replace(SWORD, continuous=True)), 1, 3)
    assert (guard.hit_points, guard.burning) == (2, False)


def test_continuous_damage_ignores_armour_each_round_until_a_1_or_2():
    duel, zealot, ana = staged(foe(continuous=True), hero(MAIL), 15, 3, 2)
    duel.tactics[ana.side].plan = []
    attack(duel, zealot, zealot.profile.weapons[0], ana)
    for left in (5, 3, 3):
        activate(duel, ana)
        assert ana.hit_points == left


def test_by_the_house_rule_both_roll_and_threat_hinders_the_lower_level():
    veteran = hero(SWORD, MAIL, name="Bo", level=3)
    assert exchange(hero(SWORD), veteran, 8)[0] == 0
    assert exchange(hero(SWORD), veteran, 7, 9)[0] == 0
    assert exchange(hero(SWORD), veteran, 7, 10, 5)[0] == 3
    assert exchange(veteran, hero(SWORD), 9, 8, 5)[0] == 5


def test_a_riposte_counts_what_a_talent_does_to_the_undead():
    ghoul, digger = replace(foe(2), talents="Undead"), hero(SWORD, profession="Gravedigger")
    assert [exchange(each, digger, 1, 3)[2].hit_points for each in (foe(2), ghoul)] == [7, 4]
