"""What only a group brings, foes' special attacks, and sheets that are hurt."""

from dataclasses import replace

import pytest

from fearless_builder.core.fight.dice import ScriptedDice
from fearless_builder.core.fight.odds import Situation
from fearless_builder.games.fleaux.attributes import Attribute
from fearless_builder.games.fleaux.character import HouseRules
from fearless_builder.games.fleaux.fight.rules.attacks import attack
from fearless_builder.games.fleaux.fight.rules.fighter import AddedEffect, apart
from fearless_builder.games.fleaux.fight.rules.rounds import let_frenzies_out, roll_initiative
from fearless_builder.games.fleaux.fight.tactics import Sensible
from tests.games.fleaux.cast import BOW, GAME, MAIL, SWORD, Told, contest, foe, hero, told

ANA, BEN = hero(SWORD), hero(SWORD, name="Ben")


def group(first, second, *dice, band=0):
    match = replace(contest(None, None, distance=band), sides=(tuple(first), tuple(second)))
    fight = GAME.fights.start(match, ScriptedDice(dice))
    fight.tactics = [Told(), Told()]
    GAME.fights.narrator(match, fight, (), [])
    return fight, *fight.fighters


def strike(fight, me, target):
    attack(fight, me, me.profile.weapons[0], target)
    return told(fight)


def test_those_who_pass_guts_act_before_all_foes_and_the_others_after():
    fight, *_ = group([ANA, BEN], [foe(), foe()], 15, 5)
    roll_initiative(fight)
    assert told(fight).endswith("They act in this order: Ben, Guard 1, Guard 2, Ana.")


def test_an_archer_starts_behind_a_front_and_alone_does_not():
    _, ana, archer, guard = group([ANA, hero(BOW)], [foe()])
    assert (apart(ana, guard), apart(archer, guard)) == (0, 1)
    assert apart(*group([hero(BOW)], [foe()])[1:]) == 0


@pytest.mark.parametrize(("willpower", "left"), [(3, [10, 10, 1, 1, 5]), (2, [10, 10, 1, 5, 5])])
def test_a_whirlwind_that_holds_hits_every_enemy_who_is_close(willpower, left):
    fight, ana, _, target, _, far = group([ANA, BEN], [foe()] * 3, 5, willpower, 4)
    fight.tactics[0].adds, far.position = AddedEffect.WHIRLWIND, -1
    strike(fight, ana, target)
    assert [each.hit_points for each in fight.fighters] == left


def test_a_fumbled_defence_bares_only_the_one_who_fumbled_to_a_whirlwind():
    fight, ana, target, other = group([ANA], [hero(MAIL)] * 2, 5, 20, 3, 4, 3)
    fight.tactics[0].adds = AddedEffect.WHIRLWIND
    strike(fight, ana, target)
    assert (target.hit_points, other.hit_points) == (6, 8)


def test_a_whirlwind_can_end_the_fight():
    fight, ana, target, _ = group([ANA], [foe()] * 2, 5, 3, 6)
    fight.tactics[0].adds = AddedEffect.WHIRLWIND
    strike(fight, ana, target)
    assert (fight.outcome.winner, fight.outcome.toll.died) == (0, (0, 1, 1))


@pytest.mark.parametrize(
    ("weapon", "foes", "effect"), [(SWORD, 1, "BUTCHER"), (SWORD, 3, "WHIRLWIND"), (BOW, 3, "BUTCHER")]
)
def test_sensible_whirls_in_a_crowd_but_not_with_a_shot(weapon, foes, effect):
    fight, me, target, *_ = group([hero(weapon)], [foe(2)] * foes)
    assert Sensible().effect(fight, me, target, me.profile.weapons[0], critical=False) is AddedEffect[effect]


@pytest.mark.parametrize("better", [replace(foe(2), hit_points_lost=8), foe(2, damage=12)])
def test_sensible_goes_for_the_nearly_beaten_or_the_more_dangerous(better):
    for foes in ([foe(2), better], [better, foe(2)]):
        fight, ana, *_ = group([ANA], foes)
        assert Sensible().act(fight, ana).target.number == 1 + foes.index(better)


@pytest.mark.parametrize(("pick", "name"), [(1, "Ben"), (2, "Guard")])
def test_panic_attacks_friend_or_foe_at_random(pick, name):
    fight, ana, *_ = group([ANA, BEN], [foe()], pick, 15)
    ana.frenzied = True
    let_frenzies_out(fight)
    assert f"Ana attacks {name} with Sword" in told(fight)


@pytest.mark.parametrize(("dice", "died"), [((5, 2), 0), ((6,), 1)])
def test_a_fight_goes_on_without_one_who_goes_down_and_a_six_kills(dice, died):
    fight, ana, _, brute = group([ANA, BEN], [foe(damage=20)], 15, *dice)
    strike(fight, brute, ana)
    assert not fight.outcome
    fight.end(None, "")
    toll = fight.outcome.toll
    assert (toll.down, toll.died, toll.deaths) == ((1, 0, 0), (died, 0, 0), (died, 0))


def test_an_attack_may_ignore_armour():
    target, leech = hero(SWORD, MAIL), foe(ignores_armor=True, damage=10)
    fight, ana, me = group([replace(target, level=2)], [leech], 15)
    assert "with protection ignored" in strike(fight, me, ana)
    assert ana.hit_points == 1
    assert GAME.fights.attack_odds(leech, target, HouseRules(), Situation())[0].kill_by[0] == pytest.approx(0.55)


@pytest.mark.parametrize(("face", "left"), [(1, 10), (13, 10), (14, 5)])
def test_an_attack_may_be_resisted_by_another_attribute_with_threat_and_no_riposte(face, left):
    target, widow = hero(SWORD, guts=15, melee=18, dexterity=18), foe(2, resisted_by=Attribute.GUTS)
    fight, ana, me = group([target], [widow], face)
    assert "rolls to resist, under Guts 15 − threat 1 = 14" in strike(fight, me, ana)
    assert (ana.hit_points, me.hit_points) == (left, 10)
    odds = GAME.fights.attack_odds(widow, target, HouseRules(), Situation())[0]
    assert (odds.roll, odds.hit) == ("against Guts under 14", pytest.approx(0.35))


def test_a_fight_starts_from_the_sheet_unless_rested():
    hurt = hero(SWORD, hit_points_lost=9, willpower_now=4)
    _, tired, rested, _ = group([hurt, GAME.fights.rested(hurt)], [foe()])
    assert [(each.hit_points, each.willpower) for each in (tired, rested)] == [(1, 4), (10, 6)]
    assert "count from the start" in GAME.fights.caveat(contest(hurt, foe()))


def test_a_side_without_hit_points_has_lost():
    outcome = group([hero(hit_points_lost=99)], [foe()])[0].outcome
    assert (outcome.winner, outcome.ending) == (1, "earlier wounds")
