"""A hit entered at the table asks for the dice that the rules call for, and its marks go back to the sheet."""

from dataclasses import replace

import pytest

from fearless_builder.core.fight.dice import SeededDice
from fearless_builder.core.problems import InputError
from fearless_builder.core.tracking.encounter import DAMAGE
from fearless_builder.core.tracking.hits import Deed
from fearless_builder.core.values import with_value
from fearless_builder.games.forbidden_lands.adventurer import Resources, Talent
from fearless_builder.games.forbidden_lands.gear import Harm, Item, ItemKind, MonsterAttack
from tests.games.forbidden_lands.builders import adventurer, party
from tests.tracked_fights import answered, begun, hit

AXE = Item(name="Axe", kind=ItemKind.MELEE, edged=True, bonus=2, damage=2)
MAIL = Item(name="Mail", kind=ItemKind.ARMOR, rating=4)
ADA, ORC = adventurer(AXE, MAIL, strength=4), adventurer(AXE, MAIL, name="Orc", strength=4, foe=True)
HOWL = MonsterAttack(name="Howl", dice=6, harm=Harm.FEAR, everybody=True)
WOLF = adventurer(name="Wolf", monster=True, turns=2, strength=9, attacks=(HOWL,))


def test_armour_stops_and_wears_and_one_who_breaks_rolls_a_critical_injury():
    game, asked = hit(begun(party(ADA), [ORC]), 1, 0, "1 / 2", variant="2")
    assert asked == ["Ada: 4 dice of armour. How many sixes / ones?"]
    assert (game.fighters[0].marks.damage.strength, game.fighters[0].marks.wear) == (2, (0, 2))
    assert game.latest == (
        "Orc slashes at Ada with the Axe. A hit, for 3 damage (2 + 1 extra success). Armour stops 1. "
        "It wears down to 2. Ada takes 2, and has 2 Strength left."
    )
    assert hit(game, 1, 0, "1", "2")[0].fighters[0].marks == game.fighters[0].marks
    game, asked = hit(game, 1, 0, "0 / 0", "55", variant="1")
    assert asked[0].startswith("Ada: 2 dice")
    assert (game.fighters[0].fate, game.result.winner, game.felled_by(game.fighters[0]).name) == (
        "Broken, lethal",
        1,
        "Orc",
    )
    sheet = game.written_to(party(ADA), [0]).characters[0]
    assert (sheet.broken, sheet.gear[1].wear, sheet.injuries) == (True, 2, "Critical injury 55 (slash, lethal)")


def test_a_talent_is_offered_and_paid_for():
    ada = replace(ADA, willpower=2, talents=(Talent(name="Path of the Blade"),))
    game, asked = hit(begun(party(ada), [ORC]), 0, 1, "1", variant="1")
    assert asked == ["Does Ada use Path of the Blade?"]
    assert (game.fighters[0].marks.willpower, game.fighters[1].marks.damage.strength) == (1, 2)
    assert "Path of the Blade" in game.latest


def test_a_talent_for_sneak_attacks_asks_whether_it_is_one():
    ada = replace(ADA, gear=(AXE,), willpower=1, talents=(Talent(name="Path of the Killer"),))
    game = begun(party(ada), [replace(ORC, gear=())], opening="ambush")
    assert hit(game, 0, 1, "1", "1", variant="1")[0].fighters[1].marks.damage.strength == 3
    assert hit(game.in_a_new_round(), 0, 1, variant="1")[0].fighters[1].marks.damage.strength == 2


def test_lucky_has_the_critical_injury_rolled_twice():
    game = begun(party(adventurer(strength=1, talents=(Talent(name="Lucky"),))), [ORC])
    assert hit(game, 1, 0, "61", "14", variant="1")[0].fighters[0].marks.criticals[0].d66 == 14


def test_a_howl_frightens_each_by_what_the_defence_leaves():
    game = begun(party(ADA, replace(ADA, name="Bo")), [WOLF])
    game, _ = hit(game, 2, 0, "1", variant="2", victims=(0, 1))
    assert [each.marks.damage.wits for each in game.fighters] == [2, 1, 0]


def test_overruled_damage_passes_armour_and_other_damage_does_not():
    game = begun(party(ADA), [ORC])
    assert hit(game, 1, 0, overruled=3)[0].fighters[0].marks.damage.strength == 3
    assert answered(game, Deed(cause=DAMAGE, victims=(0,), amount=3), "2 / 0")[0].fighters[0].marks.damage.strength == 1


def test_turns_pass_over_the_fallen_and_a_monster_has_new_actions_for_each():
    game = begun(party(ADA), [WOLF, ORC]).in_order((1, 2, 0, 1))
    for path, value in (("1.marks.0.slow", True), ("1.marks.1.out", True), ("0.marks.0.fast", True)):
        game = with_value(game, f"sides.{path}", value)
    seen = []
    for _ in range(3):
        game = game.with_next_turn()
        seen.append((game.round, game.acting[0].name, game.fighters[1].marks.slow, game.fighters[0].marks.fast))
    assert seen == [(1, "Ada", True, True), (1, "Wolf", False, True), (2, "Wolf", False, False)]
    assert game.joined_by(WOLF, 1).order[4:] == (3, 3)
    with pytest.raises(InputError, match="holds 100"):
        game.joined_by(ORC, 98)


def test_surprise_counts_for_initiative():
    game = begun(party(ADA), [ORC], opening="surprised")
    assert 115 < sum(game.with_initiative_rolled(SeededDice(seed)).order[0] for seed in range(200)) < 155


def test_only_what_the_fight_changed_is_written_and_only_once():
    ada = replace(ADA, resources=Resources(arrows=10))
    game = begun(party(ada), [ORC])
    game = game.with_marks(game.fighters[0], replace(game.fighters[0].marks, wear=(1, 0), arrows_used=1, willpower=3))
    since = with_value(replace(ada, gear=(replace(MAIL, wear=1), replace(AXE, name="Biter"))), "damage.wits", 1)
    written = game.written_to(party(since), [0])
    (sheet,) = written.characters
    assert ([it.wear for it in sheet.gear], sheet.resources.arrows, sheet.willpower, sheet.damage.wits) == (
        [1, 1],
        8,
        3,
        1,
    )
    mended = replace(written, characters=(since,))
    assert game.written_to(mended, [0]) == mended


@pytest.mark.parametrize(
    ("now", "places"),
    [
        (["Bo", "Ada", "Twin"], [1, 0]),
        (["Bo", "Twin"], [None, 0]),
        (["Bo", "Twin", "Renamed"], [2, 0]),
        (["Bo", "Renamed", "Copy"], [None, 0]),
        (["Stranger called Ada", "Bo"], [None, 1]),
    ],
)
def test_after_a_restart_nobody_is_taken_for_another(now, places):
    cast = {name: replace(ADA, name=name).as_another() for name in ("Ada", "Twin", "Renamed", "Copy")}
    cast |= {"Bo": adventurer(name="Bo"), "Stranger called Ada": adventurer().with_own_id()}
    game = with_value(begun(party(cast["Ada"], cast["Bo"]), [ORC]), "party.members", ("Ada", "Bo", "Twin"))
    assert game.found_in(party(*map(cast.get, now)), as_it_was_opened=False) == places


def test_the_fight_holds_no_secrets():
    secret = replace(ADA, notes="Hush", dark_secret="Hush", gear=(replace(AXE, notes="Hush"),))
    assert "Hush" not in repr(begun(party(secret), [ORC]))


@pytest.mark.parametrize(("willpower", "uses", "left"), [(2, 1, 1), (0, 0, 0)])
def test_a_use_that_is_marked_by_hand_costs_its_willpower_on_the_sheet(willpower, uses, left):
    ada = replace(ADA, willpower=willpower, talents=(Talent(name="Path of the Blade", rank=2),))
    game = begun(party(ada), [ORC])
    me = game.fighters[0]
    (boxes,) = (it.boxes for line in me.lines for it in line if "Path of the Blade" in getattr(it, "text", ""))
    marks = boxes.with_marked(me.marks, 1)
    assert (boxes.marked(marks), marks.willpower, boxes.with_marked(marks, 0)) == (uses, left, me.marks)
    assert game.with_marks(me, marks).in_a_new_round().written_to(party(ada), [0]).characters[0].willpower == left


def test_wear_arrows_and_willpower_add_to_those_of_a_fight_that_was_written_meanwhile():
    ravens = party(replace(ADA, resources=Resources(arrows=10), willpower=1))
    for game in [begun(ravens, [ORC]), begun(ravens, [ORC, ORC])]:
        marks = replace(game.fighters[0].marks, wear=(1, 0), arrows_used=1, willpower=3)
        ravens = game.with_marks(game.fighters[0], marks).written_to(ravens, [0])
    (sheet,) = ravens.characters
    assert (sheet.gear[0].wear, sheet.resources.arrows, sheet.willpower) == (2, 6, 5)


def test_the_sheets_take_one_of_two_runs_of_an_encounter_and_then_its_next_time():
    def written(game, ravens):
        marks = replace(game.fighters[0].marks, arrows_used=1)
        return game.with_marks(game.fighters[0], marks).written_to(ravens, [0])

    ravens = party(replace(ADA, resources=Resources(arrows=10)))
    put_aside, begun_anew = begun(ravens, [ORC]), begun(ravens, [ORC], seed=2)
    ravens = written(put_aside, written(begun_anew, ravens))
    assert ravens.characters[0].resources.arrows == 8
    assert written(begun(ravens, [ORC]), ravens).characters[0].resources.arrows == 6


def test_each_attack_on_offer_names_the_damage_that_it_does_to_this_victim():
    game = begun(party(replace(ADA, talents=(Talent(name="Dragonslayer", rank=2),))), [ORC, WOLF])
    ada, orc, wolf = game.fighters
    assert [each.label for each in game.attacks(ada, orc)] == ["Axe · damage 2", "Unarmed · damage 1"]
    assert [each.label for each in game.attacks(ada, wolf)] == ["Axe · damage 3", "Unarmed · damage 2"]
