"""Read back from the PDF. `printed` checks every page for clipping, overprinting and small type."""

import re
from dataclasses import replace

import pytest

from fearless_builder import resources
from fearless_builder.games.fleaux.attributes import Attribute
from fearless_builder.games.fleaux.equipment import Band, Item, ItemKind
from fearless_builder.printing.job import Paper
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.rosters import load_roster
from tests.games.fleaux.cast import CLAYMORE, MAIL, SHIELD, SWORD, foe, hero, party
from tests.printing.paper import counts, picture, printed, squeezed, text, ticks

both_templates = pytest.mark.parametrize("template", ["sheet", "cards"])


def holds(page, *phrases):
    assert [phrase for phrase in phrases if squeezed(phrase) not in page.text] == []


@pytest.mark.parametrize(
    ("template", "paper", "count"), [("sheet", Paper.A4, 7), ("sheet", Paper.LETTER, 7), ("cards", Paper.LETTER, 2)]
)
def test_the_example_has_a_summary_and_one_page_or_card_each(template, paper, count):
    example = load_roster(resources.DATA / "examples" / "fleaux-party.json").roster
    pages = printed(example, template=template, paper=paper)
    assert len(pages) == count
    assert counts(pages)["hit_point"] == sum(each.hit_points for each in example.characters)
    holds(pages[0], *(each.name for each in example.characters))


def test_a_sheet_works_out_rests_attacks_and_defences():
    ana = hero(SWORD, SHIELD, MAIL, replace(CLAYMORE, equipped=False), strength=11, level=10, erudition=9)
    (page,) = printed(party(replace(ana, portrait=picture(), hit_points_lost=4)), only=0, paper=Paper.LETTER)
    holds(page, "Short rest +5 HP", "Long rest all 19 HP, Willpower d8", "illiterate", "Protection 2")
    holds(page, "Sword Melee Close 45% 10 d6 6 + d6", "stowed Close 45% 10 d6*", "Parry 10 70%", "Heart attack")
    assert (page.counts["hit_point"], page.counts["willpower"], len(page.images)) == (19, 3, 1)


def test_a_foe_has_fixed_damage_and_threat_and_nothing_of_a_player():
    (page,) = printed(party(foe(3, reach=Band.NEARBY)), only=0)
    holds(page, "Club Nearby Dodge only 6", "−2 −1 0")
    assert page.counts == {"hit_point": 15}
    assert not re.search("Willpower|Strength|rest", page.text)


def test_problems_are_printed():
    assert all(squeezed("Guts is 3") in page.text for page in printed(party(hero(guts=3))))


@both_templates
def test_a_blank_is_one_page_with_no_stand_in_on_it(template):
    (page,) = printed(party(), template=template, blank=True, paper=Paper.LETTER)
    holds(page, "half Strength", "Shooting")
    assert not re.search("Newcharacter|%|10", page.text)


@both_templates
def test_the_largest_of_everything(template):
    name = "W" * 200
    item = Item(name=name, kind=ItemKind.EITHER, two_handed=True, continuous=True, wear_die=12, price=10**6, notes="n")
    giant = hero(
        item,
        *(replace(item, name=f"Axe {at}x") for at in range(59)),
        **dict.fromkeys(("name", "upbringing", "crime", "profession", "second_profession"), name),
        **dict.fromkeys((*map(str, Attribute), "level"), 30),
        **dict.fromkeys(("willpower", "armed_die", "unarmed_die"), 12),
        hit_points_lost=1,
        willpower_now=4,
        protection=20,
        money=10**6,
        portrait=picture(),
        estimated=("attributes", "level", "protection", "armed_die"),
    )
    dragon = foe(30, name=name, damage=99, continuous=True)
    dragon = replace(dragon, attacks=(replace(dragon.attacks[0], name="Щ" * 200),) * 10)
    pages = printed(party(giant, dragon, name="M" * 200), template=template, paper=Paper.LETTER)
    assert counts(pages) == {"hit_point": 38 + 150, "willpower": 5}
    assert all(words in text(pages) for words in (name, "M" * 200, "Axe58x"))
    assert text(pages).count("Щ") >= 10 * 200


@both_templates
def test_pages_of_talents_spells_and_notes_lose_no_word(template):
    words = [f"w{number}w" for number in range(1500)]
    talents, spells, notes = (" ".join(words[first : first + 500]) for first in (0, 500, 1000))
    pages = printed(party(hero(talents=talents, spells=spells, notes=notes)), template=template, only=0)
    assert re.findall(r"w\d+w", text(pages)) == words


@both_templates
def test_what_is_lost_is_ticked_and_changes_no_number(template):
    hurt = party(hero(hit_points_lost=4, willpower_now=4))
    assert text(printed(hurt, template=template)) == text(printed(party(hero()), template=template))
    assert ticks(hurt, template) == 5


def test_a_sheet_names_the_player_and_what_levels_owe():
    (page,) = printed(party(hero(level=2, advanced_to=1, player="Anna", relationships="Owes Bo.")), only=0)
    holds(page, "Player: Anna", "Owes Bo.", "Level 2 owes an attribute point.", "Level 3 will give a talent.")


def test_an_encounter_is_one_page_with_a_row_of_boxes_for_each_foe():
    catalogue = built_in_catalogue("fleaux")
    foes = [each for each in catalogue.characters if each.is_foe] + [catalogue.character("toll-bridge-thug")] * 5
    (page,) = printed(party(hero(), *foes), template="encounter", paper=Paper.LETTER)
    assert page.counts == {"hit_point": sum(each.hit_points for each in foes)}
    holds(page, "thug × 6", "Death knell ignores armour Faraway Resist with Guts 4", "Ana", "Threat", "6: dead")
