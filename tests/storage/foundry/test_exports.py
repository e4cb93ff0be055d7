"""The exports beside this file are made up, in the shapes that Foundry's Forbidden Lands system has had."""

import copy
import json
import random
from pathlib import Path

import pytest

from fearless_builder.core.language import speaking
from fearless_builder.core.problems import InputError
from fearless_builder.games.forbidden_lands.adventurer import Coins, Conditions, Resources, Talent
from fearless_builder.games.forbidden_lands.combat import Armor
from fearless_builder.games.forbidden_lands.gear import Harm, Item, ItemKind, Loading, MonsterAttack, Range, Weight
from fearless_builder.games.forbidden_lands.skills import Attributes, Damage, Skills
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.foundry.parts import plain_text
from fearless_builder.storage.foundry.reading import is_export, joined, party_from_export
from fearless_builder.storage.languages import language
from fearless_builder.storage.opening import open_file
from fearless_builder.storage.rosters import roster_from_json, roster_to_json

HERE = Path(__file__).parent
ODD = (
    None,
    True,
    "",
    "x",
    -1,
    0,
    2.5,
    10**30,
    "9" * 5000,
    [],
    [None],
    {},
    {"value": {}},
    "<![x",
    "d0",
    "²",
    "W" * 60_000,
)


def export(name, changes=()):
    data = json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))
    for path, new in dict(changes).items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        part = data
        for step in steps:
            part = part[step]
        part[last] = new
    return data


def read(name, changes=()):
    file = party_from_export(export(name, changes), "a.json")
    assert roster_from_json(roster_to_json(file.roster), "").roster == file.roster
    return file.roster.characters[0], " ".join(file.warnings)


def test_a_character():
    marta, _ = read("hunter")
    assert (marta.name, marta.calling, marta.creation_limits) == ("Märta Ashgrove", "Young half-elf hunter", False)
    assert (marta.attributes, marta.damage) == (Attributes(strength=4, agility=5, empathy=2), Damage(strength=2))
    assert marta.skills == Skills(melee=2, marksmanship=4, move=1, sleight_of_hand=1, animal_handling=2)
    assert (marta.willpower, marta.experience, marta.reputation) == (3, 7, 2)
    assert (marta.resources, marta.coins) == (Resources(food=6, water=8, arrows=12), Coins(gold=1, silver=12))
    assert (marta.conditions, marta.pride) == (Conditions(hungry=True), "I never miss twice.")
    assert marta.appearance == "Age: 28. Face: Freckled. Clothing: A green hood."
    assert marta.talents[1] == Talent(name="Path of the Fen", rank=2, text="Mud is never rough.")
    assert (marta.spells, marta.injuries) == ("Bog light (rank 1)", "Split lip (heals in 2 days)")
    assert marta.notes == "Debts\n• Owes Old Tam 5 silver\n• Salt & rope\nNot carried: Tent"


def test_its_gear_with_what_is_equipped_first():
    crossbow, mail, helm, knife, second_knife, blade, candles = read("hunter")[0].gear
    numbers = {"bonus": 2, "wear": 1, "artifact": 8, "hands": 2, "damage": 2, "range": Range.LONG}
    assert crossbow == Item(name="Yew crossbow", kind=ItemKind.RANGED, loading=Loading.LOAD, arrows=True, **numbers)
    assert (mail.rating, mail.wear, mail.stab_penalty, mail.weight) == (6, 2, 3, Weight.HEAVY)
    assert (helm.kind, helm.hindrance) == (ItemKind.HELMET, 2)
    assert (knife, knife.loading) == (second_knife, Loading.THROWN)
    assert (blade.edged, blade.pointed, blade.hook, blade.notes) == (True, False, True, "Rusty")
    assert (candles.name, candles.weight) == ("Candle ×3", Weight.TINY)


def test_what_is_not_carried_over_is_named():
    _, warning = read("hunter")
    named = ('hireling "Cook"', '"Tent", which is not carried', 'modifiers of "Path of the Fen"', "spell", "portrait")
    assert [each for each in named if each not in warning] == []
    assert warning.count(";") == len(named) - 1


def test_a_monster():
    eel, warning = read("monster")
    assert (eel.monster, eel.broken, eel.damage, eel.gear[0].rating) == (True, False, Damage(strength=4), 3)
    assert eel.attributes == Attributes(strength=14, agility=4, wits=0, empathy=0)
    assert eel.attacks == (
        MonsterAttack(name="Bite", dice=9, damage=2, harm=Harm.STAB, text="It holds on."),
        MonsterAttack(name="Dead stare", dice=6, harm=Harm.FEAR, range=Range.NEAR),
        MonsterAttack(name="Coils", dice=14),
    )
    assert eel.notes == "Never leaves the water.\nMovement: 2"
    assert all(each in warning for each in ('"non-typical", now blunt', "14 fixed dice", "knock prone"))


def test_an_old_export_under_data():
    tam, warning = read("old")
    assert (tam.conditions.sleepy, tam.resources) == (True, Resources(food=6, water=12, torches=8))
    pole, arbalest, oilskin, lid = tam.gear
    assert (pole.bonus, pole.artifact, pole.blunt, pole.hook, pole.parrying) == (2, 10, True, True, True)
    assert (arbalest.loading, oilskin.dice, lid.kind, lid.bonus) == (Loading.LOAD, 1, ItemKind.SHIELD, 1)
    assert (tam.kin, tam.notes) == ("dwarf", "Kin: Dvärg")
    assert not warning


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("system.skill.melee.value", 14, "Melee 14, now 10"),
        ("system.skill.melee.value", "two", 'Melee "two", now 0'),
        ("system.skill.sailing", {"value": 2}, 'the skill "sailing"'),
        ("system.attribute.wits", {"value": 0, "max": 0}, "Wits 0, now 1"),
        ("system.attribute.wits", {"value": 5, "max": 3}, "present Wits 5, now 3"),
        ("system.consumable.food.value", 5, "food 5, now none"),
        ("system.bio.pride.value", "x" * 501, "the end of the pride"),
        ("system.bio.note.value", '<img src="map.png">', "a picture in the notes"),
        ("items.1.system.weight", "5", 'the weight 5 of "Yew crossbow", now 2'),
        ("items.1.system.artifactBonus", "d8+d10", "now one d10"),
        ("items.0.system.quantity", 70, "past the 60 items"),
        ("system.bio.kin.value", "Ogre", 'the kin "Ogre", now Other and in the notes'),
        ("effects", [{"name": "Blessed"}], 'the effect "Blessed"'),
    ],
)
def test_a_value_that_does_not_fit_is_named(path, value, named):
    assert named in read("hunter", {path: value})[1]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"type": "party", "system": {"members": []}}, "Export each member"),
        ({"type": "stronghold", "system": {}, "_stats": None}, "stronghold, for which this app has no sheet"),
        ({"type": "weapon"}, "not a character or a monster"),
        ({"_stats.systemId": "other-game"}, 'for the system "other-game"'),
        ({"_stats": None, "system": {"hp": 3}}, "for another game"),
        ({"system.attribute": None}, "has no attributes"),
    ],
)
def test_what_is_no_character_gets_a_plain_message(changes, message, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(export("hunter", changes)))
    with pytest.raises(InputError, match=f"^a.json: .*{message}"):
        open_file(tmp_path / "a.json")


def thing(name, state, kind="gear", flags=(), **fields):
    states = {} if state is None else {"state": state}
    return {"name": name, "type": kind, "flags": {"forbidden-lands": states | dict(flags)}, "system": fields}


def armor(name, part, rating, state="equipped", left=None, **fields):
    bonus = {"value": rating if left is None else left, "max": rating}
    return thing(name, state, "armor", part=part, bonus=bonus, weight="regular", **fields)


@pytest.mark.parametrize(
    ("items", "rating", "weight"),
    [
        ([armor("Greaves", "other", 1), armor("Jack", "body", 3), armor("Hood", "head", 1)], 5, 3),
        ([armor("Coif", "head", 2, left=1), armor("Pot", "head", 3), armor("Lid", "shield", 2)], 4, 3),
        ([armor("Jack", "body", 2), armor("Cuirass", "body", 7, "carried")], 2, 2),
        ([armor("Cuirass", "body", 7, "carried"), armor("Pot", "head", 3, "carried")], 0, 2),
        ([armor("Jack", "body", 3, quantity=2)], 3, 2),
        ([armor("Cuirass", "body", 7, None), thing("Barrel", "", weight="heavy"), thing("Saw", "carried")], 0, 1),
        ([thing("Barrel", None, weight="heavy")], 0, 0),
    ],
)
def test_what_is_worn_protects_and_what_is_carried_weighs(items, rating, weight):
    marta, _ = read("hunter", {"items": items, "system.consumable": {}})
    assert (Armor.of(marta).rating, marta.load) == (rating, weight)


def test_a_shield_in_the_pack_parries_nothing():
    marta, _ = read("hunter", {"items": [armor("Lid", "shield", 2, "carried")]})
    assert ([each.name for each in marta.gear], marta.in_use(ItemKind.SHIELD)) == (["Lid"], None)


@pytest.mark.parametrize("rating", [0, 2])
def test_a_monster_has_its_own_armour_alone_and_keeps_its_descriptions(rating):
    own = {"system.armor": {"value": rating, "description": "Slime"}, "system.movement.description": "Burrows"}
    eel, _ = read("monster", own | {"items": [armor("Cuirass", "body", 7), armor("Pot", "head", 3)]})
    assert (Armor.of(eel).rating, "Movement: 2, Burrows" in eel.notes) == (rating, True)
    assert "Slime" in (eel.gear[0].notes if rating else eel.notes)


def test_conditions_that_are_effects():
    effects = [
        {"name": "Durstig", "statuses": ["thirsty"]},
        {"label": "Cold", "flags": {"core": {"statusId": "cold"}}},
        {"name": "Sleepy", "statuses": ["sleepy"], "disabled": True},
    ]
    marta, warning = read("hunter", {"effects": effects, "system.condition.hungry.value": False})
    assert (marta.conditions, "the effect" in warning) == (Conditions(thirsty=True, cold=True), False)


@pytest.mark.parametrize(
    "secret",
    [
        '<section class="secret" id="a"><section>x</section><ul><li>Cursed</li></ul></section>',
        "<SECTION id=a class='wide secret'>Cursed</SECTION>",
    ],
)
@pytest.mark.parametrize("path", ["system.bio.note.value", "system.bio.pride.value", "items.1.system.effect"])
def test_a_secret_section_is_left_out(path, secret):
    marta, warning = read("hunter", {path: f"<p>Before</p>{secret}<p>After</p>"})
    assert [each in repr(marta) for each in ("Before", "Cursed", "After")] == [True, False, True]
    assert ("hidden text" in warning, "Cursed" in warning) == (True, False)


@pytest.mark.parametrize("kind", ["gear", "weapon", "talent", "criticalInjury", "monsterAttack"])
@pytest.mark.parametrize("flag", ["Appearance", "Description", "Drawback", "Effect"])
def test_a_text_that_is_flagged_as_hidden_is_left_out(kind, flag):
    texts = dict.fromkeys(("appearance", "description", "drawback", "effect"), "Shiny") | {flag.lower(): "Cursed"}
    marta, warning = read("hunter", {"items": [thing("Idol", "carried", kind, {flag: True}, **texts)]})
    assert ("Shiny" in repr(marta), "Cursed" in repr(marta), "hidden text" in warning) == (True, False, True)


@pytest.mark.parametrize(
    ("kin", "profession", "years", "calling"),
    [
        ("Alderlander", "Jägerin", 55, "Old human hunter"),
        ("Ailander (Raven Sister)", "Colporteur", 20, "Young human peddler"),
        ("Demi-elfe", "SORCIÈRE", 60, "Half-elf sorcerer"),
        ("demi elfe des bois", "Krigare", 60, "Half-elf fighter"),
        ("Anão", "Охотник", 90, "Old dwarf hunter"),
    ],
)
def test_kin_and_profession_in_the_tables_language(kin, profession, years, calling):
    bio = {"system.bio.kin.value": kin, "system.bio.profession.value": profession, "system.bio.age.value": years}
    assert read("hunter", bio)[0].calling == calling


@pytest.mark.parametrize("empty", [None, ""])
def test_an_empty_track_is_no_full_one(empty):
    marta, warning = read("hunter", {"system.attribute.strength.value": empty, "items.1.system.bonus.value": empty})
    assert (marta.damage.strength, marta.broken, marta.gear[0].broken) == (4, True, True)
    assert "present Strength, which is empty, now 0" in warning


def test_a_list_of_actors_is_one_party(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps([export("old"), export("hunter", {"type": "party"}), export("old")]))
    opened = open_file(tmp_path / "a.json")
    assert ([each.name for each in opened.rosters[0].characters], opened.fingerprint) == (
        ["Old Tam", "Old Tam 2"],
        None,
    )
    assert "a Foundry party" in opened.warnings[0]


@pytest.mark.parametrize(
    ("rich", "plain"),
    [
        ("<p>One\n two</p><p>Three<br/>four</p>", "One two\nThree\nfour"),
        ("Flees if Str < 3 & <alone\nat night", "Flees if Str < 3 & <alone\nat night"),
        ("<table><tr><td>1</td><td>Bite</td></tr></table>", "1 | Bite"),
        ("<style>p {}</style><p>Roll [[/r 2d6]] or [[1d6]]{less}</p><!-- x -->", "Roll 2d6 or less"),
        ("&lt;b&gt; &#xD800;", "<b> \ufffd"),
        ("<p>a</p><![x]>b", "a\nb"),
        pytest.param(f"a&#{'9' * 5000};", "a\ufffd", id="endless"),
    ],
)
def test_html_becomes_plain_text(rich, plain):
    assert plain_text(rich) == (plain, False)


def places(part):
    for key in part if isinstance(part, dict) else range(len(part)) if isinstance(part, list) else ():
        yield part, key
        yield from places(part[key])


def spoil(seed):
    """Opens an export with a few fields spoilt. What opens must also save."""
    chance = random.Random(seed)
    data = export(chance.choice(("hunter", "monster", "old")))
    for _ in range(chance.randint(1, 6)):
        part, key = chance.choice(list(places(data)))
        part[key] = copy.deepcopy(chance.choice(ODD))
    try:
        party = party_from_export(data, "a.json").roster if is_export(data) else None
    except InputError:
        return None
    assert party is None or roster_from_json(roster_to_json(party), "").roster == party
    return party


def test_whatever_opens_also_saves():
    assert sum(spoil(seed) is not None for seed in range(60)) > 40


@pytest.mark.parametrize("spoken", ["en", "de", "fr"])
@pytest.mark.parametrize("exported", ["en", "de", "fr"])
def test_the_catalogue_fills_in_gear_whatever_the_languages(spoken, exported):
    with speaking(language(exported)):
        knife, mail = (
            built_in_catalogue("forbidden-lands").item(each).name for each in ("throwing-knife", "chainmail")
        )
    with speaking(language(spoken)):
        file = party_from_export(export("hunter", {"items.0.name": knife, "items.3.name": mail}), "a.json")
    gear = {each.name: each for each in file.roster.characters[0].gear}
    assert (gear[knife].loading, gear[mail].stab_penalty) == (Loading.THROWN, 3)


@pytest.mark.parametrize("code", ["de", "fr"])
def test_an_actor_reads_as_it_will_once_saved_so_that_importing_it_again_changes_nothing(code):
    with speaking(language(code)):
        exported = party_from_export(export("hunter"), "a.json").roster
        party = roster_from_json(roster_to_json(exported), "").roster
        assert party == exported == joined(party, exported).party
