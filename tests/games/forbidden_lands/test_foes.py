"""Who is a foe, whose the opening is, and what a fight leaves out."""

import json
from dataclasses import replace

import pytest

from fearless_builder.__main__ import main
from fearless_builder.core.catalogue import Catalogue
from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.dice import SeededDice
from fearless_builder.core.values import with_value
from fearless_builder.games.forbidden_lands.adventurer import Talent
from fearless_builder.games.table import GAMES
from fearless_builder.storage.arenas import load_arena
from fearless_builder.storage.catalogues import built_in_catalogue, catalogue_to_json
from fearless_builder.storage.rosters import roster_from_json, roster_to_json, save_roster
from tests.printing.paper import printed, text

GAME = GAMES["forbidden-lands"]
CARDS = built_in_catalogue(GAME.id)
BRYNJA, KNIGHT, ORC, WARDEN = map(
    CARDS.character, ("brynja-ironvein", "oathless-knight", "orc-gatebreaker", "cairn-warden")
)


def party(*characters, name="Ravens"):
    return replace(GAME.new_roster(), name=name, characters=characters)


def battle(tmp_path, capsys, rosters, *flags):
    paths = [tmp_path / f"{at}.json" for at in range(len(rosters))]
    for roster, path in zip(rosters, paths, strict=True):
        save_roster(roster, path)
    assert main(["battle", *map(str, paths), "--runs", "5", *flags]) == 0
    return capsys.readouterr().out


def test_all_of_the_catalogue_but_its_adventurers_are_foes_and_that_is_never_written():
    assert [each.is_foe for each in CARDS.characters] == [not each.creation_limits for each in CARDS.characters]
    saved = roster_to_json(party(KNIGHT, replace(ORC, name="Grub")))
    assert (saved["version"], "foe" in json.dumps(saved)) == (1, False)
    assert all(each.is_foe for each in roster_from_json(saved, "").roster.characters)


@pytest.mark.parametrize("card", [BRYNJA, KNIGHT, WARDEN])
def test_a_change_of_sides_makes_version_3_until_it_is_taken_back(card):
    turned = card.as_foe(not card.is_foe)
    saved = roster_to_json(party(turned))
    assert (saved["version"], catalogue_to_json(Catalogue(game=GAME.id, characters=(turned,)))["version"]) == (3, 3)
    assert roster_from_json(saved, "").roster.characters[0].is_foe != card.is_foe
    assert turned.as_foe(card.is_foe) == card


def test_the_library_makes_nobody_change_sides():
    kept = KNIGHT.with_own_id()
    assert (kept.is_foe, GAME.with_card(KNIGHT, kept).is_foe) == (True, True)
    assert not GAME.updated(KNIGHT.as_foe(False), CARDS).is_foe


def test_a_foe_has_no_creation_limits():
    giant = with_value(BRYNJA, "attributes.strength", 9)
    assert GAME.review(party(giant)).problems
    assert not GAME.review(party(giant.as_foe(True))).problems


def test_the_foes_in_a_partys_file_all_fight_against_it(tmp_path, capsys):
    data = json.loads(battle(tmp_path, capsys, [party(BRYNJA, KNIGHT, ORC, WARDEN)], "--json"))
    assert [each["side"] for each in data["characters"]] == [0, 1, 1, 1]


def test_what_is_not_counted_stands_under_the_verdict_once(tmp_path, capsys):
    said = battle(tmp_path, capsys, [party(replace(BRYNJA, talents=(Talent(name="Cold Blooded"),)), KNIGHT)])
    assert (said.splitlines()[1], said.count("Not counted")) == ("Not counted for Brynja Ironvein: Cold Blooded.", 1)


@pytest.mark.parametrize("arena", ["ambushed", "sneak-attacked", "surprised"])
@pytest.mark.parametrize("foes", [0, 1])
def test_the_foes_opening_is_theirs_on_either_side(arena, foes):
    sides = ((BRYNJA,), (WARDEN,)) if foes else ((WARDEN,), (BRYNJA,))
    rules, ground = GAME.house_rules_type(), load_arena(GAME.id, arena)
    contest = Contest(game=GAME.id, sides=sides, house_rules=rules, tactics=("hold", "hold"), arena=ground)
    fight = GAME.fights.start(contest, SeededDice(1))
    assert (fight.opener, fight.sneaking) == (foes, () if arena == "surprised" else (foes,))
    assert "Cairn warden." in GAME.fights.caveat(contest)


def test_talents_spells_injuries_and_texts_are_left_out():
    hero = replace(
        with_value(BRYNJA, "gear.0.notes", "Burns the undead."),
        talents=(Talent(name="Cold Blooded"), Talent()),
        spells="Stun (rank 1), Weathermaster\nImmolate: burns, and goes on burning",
        injuries="Broken arm (heals in 6 days; no shield); Concussion, mild",
    )
    assert list(GAME.fights.left_out(hero)) == [
        *("Cold Blooded", "Unnamed talent", "Stun", "Weathermaster", "Immolate", "Broken arm", "Concussion, mild"),
        f"{hero.gear[0].title} (beyond its numbers)",
    ]
    assert list(GAME.fights.left_out(KNIGHT)) == []


def test_damage_and_learned_levels_are_not_mistaken_for_the_attribute_or_skill():
    changed = with_value(with_value(BRYNJA, "damage.strength", 5), "learned.melee", 1).as_foe(True)
    assert GAME.differences(BRYNJA, changed) == ("Foe no → yes", "Strength damage 0 → 5", "Melee levels learned 0 → 1")


def test_the_encounter_page_has_the_foes_and_the_party():
    mixed, heroes = (text(printed(each, template="encounter")) for each in (party(BRYNJA, KNIGHT), party(BRYNJA)))
    assert ("Oathless" in mixed, "Brynja" in mixed, "Brynja" in heroes) == (True, True, True)


@pytest.mark.parametrize("party", [0, 1])
def test_the_partys_opening_is_theirs_on_either_side(party):
    sides = ((WARDEN,), (BRYNJA,)) if party else ((BRYNJA,), (WARDEN,))
    rules = GAME.house_rules_type()
    contest = Contest(game=GAME.id, sides=sides, house_rules=rules, tactics=("hold", "hold"), opening="ambush")
    assert GAME.fights.start(contest, SeededDice(1)).sneaking == (party,)
    assert f"The ambush is laid by {BRYNJA.name}." in GAME.fights.caveat(contest)
