from dataclasses import replace

import pytest

from fearless_builder.core.language import speaking
from fearless_builder.games.forbidden_lands.adventurer import Adventurer
from fearless_builder.games.forbidden_lands.gear import Harm, Item, ItemKind, MonsterAttack, Weight, faces
from fearless_builder.games.forbidden_lands.outfitting import with_monster
from fearless_builder.games.forbidden_lands.pools import defence_chart, skill_pool
from fearless_builder.games.forbidden_lands.skills import Attributes, Damage, Skill, Skills
from fearless_builder.games.table import GAMES
from fearless_builder.storage.languages import language

CLAWS = Item(name="Claws", kind=ItemKind.MELEE, weight=Weight.TINY, damage=2, edged=True)
BEAST = Adventurer(monster=True, attributes=Attributes(strength=9, wits=0, empathy=0), skills=Skills(melee=1, lore=2))


def test_wounds_do_not_shrink_a_monsters_dice():
    assert skill_pool(replace(BEAST, damage=Damage(strength=8)), Skill.MELEE).size == 10


def test_a_skill_without_its_attribute_rolls_skill_dice_alone():
    assert skill_pool(BEAST, Skill.LORE).size == 2


def test_no_wits_left_breaks_anybody_but_a_monster():
    assert not BEAST.broken
    assert Adventurer(damage=Damage(wits=3)).broken
    assert Adventurer(damage=Damage(empathy=3)).broken


def test_a_monster_without_a_table_attacks_with_its_weapons():
    assert replace(BEAST, gear=(CLAWS,)).attack_table == (
        MonsterAttack(name="Claws", dice=10, damage=2, harm=Harm.SLASH),
    )
    assert BEAST.attack_table == (MonsterAttack(name="Blow", dice=10),)


def test_a_monster_parries_with_a_club_but_not_with_claws():
    armed = replace(BEAST, gear=(CLAWS, Item(name="Club", kind=ItemKind.MELEE)))
    assert [line.detail for line in defence_chart(armed).lines if line.name == "Parry"] == ["Club"]


@pytest.mark.parametrize(("count", "last"), [(1, [1, 2, 3, 4, 5, 6]), (2, [4, 5, 6]), (3, [5, 6]), (4, [4]), (6, [6])])
def test_the_faces_of_a_d6_are_shared_evenly(count, last):
    assert list(faces(count - 1, count)) == last


@pytest.mark.parametrize("code", ["en", "de", "fr"])
def test_the_kins_talent_goes_and_comes_back_in_every_language(code):
    with speaking(language(code)):
        new = GAMES["forbidden-lands"].new_character()
        monster = with_monster(new, monster=True)
        assert (monster.talents, with_monster(monster, monster=False)) == ((), new)
