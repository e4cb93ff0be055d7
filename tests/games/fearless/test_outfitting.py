from dataclasses import replace

from fearless_builder.core.estimates import estimates
from fearless_builder.games.fearless.abilities import Ability, AbilityKind
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.changes import compare
from fearless_builder.games.fearless.equipment import ItemKind
from fearless_builder.games.fearless.outfitting import equip, new_item, rename_item, unequip
from tests.builders import gear, gun, mercenary

JUMPER = mercenary("Ann", gear("Boots"), abilities=(Ability(kind=AbilityKind.JUMP, item="Boots"),))


def test_an_item_goes_to_a_free_slot_unless_one_is_chosen():
    full = mercenary("Flint", gun(), gun())
    assert equip(full, gun(), None).equipment[2].location is Part.LEFT_ARM
    assert equip(full, gun(), Part.RIGHT_ARM).equipment[2].location is Part.RIGHT_ARM


def test_an_item_brings_its_ability_once():
    flint = equip(equip(mercenary(), gear("boots"), None, [JUMPER]), gear("Boots"), None, [JUMPER])
    assert flint.abilities == JUMPER.abilities


def test_an_ability_leaves_with_the_last_item_that_gives_it():
    two = equip(JUMPER, gear("Boots"), None)
    assert unequip(two, 0).abilities == JUMPER.abilities
    assert unequip(JUMPER, 0).abilities == ()


def test_an_ability_follows_a_renamed_item():
    assert rename_item(JUMPER, 0, "Wings").abilities[0].item == "Wings"


def test_renaming_an_item_is_no_change_of_its_ability_unless_that_changes_too():
    def told(new):
        return [change.text for change in compare(JUMPER, new, over_estimates=False)]

    renamed, of_the_name = rename_item(JUMPER, 0, "Wings"), "Boots: name Boots → Wings"
    assert told(renamed) == [of_the_name]
    for differs in ({"distance": 40}, {"item": ""}, {"item": "Boots"}):
        ability = replace(renamed.abilities[0], **differs)
        assert told(replace(renamed, abilities=(ability,))) == ["Jump changed", of_the_name]


def test_an_ability_follows_a_name_that_is_cleared_and_typed_anew():
    assert rename_item(rename_item(JUMPER, 0, ""), 0, "Wings").abilities[0].item == "Wings"


def test_an_ability_works_while_the_name_of_its_item_is_cleared():
    jumper = rename_item(JUMPER, 0, "")
    assert jumper.working_abilities() == jumper.abilities
    assert jumper.working_abilities(destroyed={0}) == ()


def test_the_numbers_of_a_new_item_are_marked():
    marks = {kind: list(estimates(new_item(kind))) for kind in ItemKind}
    assert marks == {
        "ranged": ["pv", "short", "long", "ammo"],
        "melee": ["pv"],
        "template": ["pv", "area.shape", "area.length", "area.width"],
        "gear": [],
    }


def test_an_item_brings_its_special_rule_to_one_who_has_another():
    card = mercenary("Bo", gear("Scope"), abilities=(Ability(kind=AbilityKind.TEXT, name="Steady", item="Scope"),))
    ann = mercenary("Ann", abilities=(Ability(kind=AbilityKind.TEXT, name="Lucky"),))
    twice = equip(equip(ann, gear("Scope"), None, [card]), gear("Scope"), None, [card])
    assert [each.name for each in twice.abilities] == ["Lucky", "Steady"]
