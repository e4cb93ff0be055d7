from dataclasses import replace

import pytest

from fearless_builder.games.forbidden_lands.adventurer import Coins
from fearless_builder.games.forbidden_lands.skills import Attribute, Skill
from fearless_builder.printing.job import Paper
from tests.games.forbidden_lands.builders import CATALOGUE, adventurer, giant, party
from tests.printing.paper import counts, picture, printed, squeezed, text

BRYNJA = CATALOGUE.character("brynja-ironvein")


@pytest.mark.parametrize(("template", "paper", "pages"), [("sheet", Paper.LETTER, 4), ("cards", Paper.A4, 1)])
def test_each_character_takes_one_page_or_card(template, paper, pages):
    roster = party(replace(BRYNJA, portrait=picture()), *map(CATALOGUE.character, ("nib-tallowfoot", "fen-lurker")))
    assert len(printed(roster, template=template, paper=paper)) == pages


@pytest.mark.parametrize(("template", "unit"), [("sheet", "%"), ("cards", "")])
def test_the_boxes_and_the_pools_with_their_chances_are_printed(template, unit):
    (page,) = printed(party(BRYNJA), template=template, only=0)
    assert [page.counts[each] for each in (*Attribute, "willpower", "condition", "wear")] == [5, 3, 3, 3, 10, 4, 9]
    assert all(squeezed(skill.label) in page.text for skill in Skill)
    assert squeezed(f"2 10 84/97{unit}") in page.text
    assert squeezed(f"Dodge falling prone 7 72/91{unit}") in page.text


def test_a_monster_has_no_pushed_chances_and_an_illegal_build_says_so():
    monster, cheat = printed(party(CATALOGUE.character("fen-lurker"), adventurer(lore=5)))[1:]
    assert "Fenlurker" in monster.text
    assert "push" not in monster.text
    assert squeezed("Lore 5, but") in cheat.text


@pytest.mark.parametrize("template", ["sheet", "cards"])
def test_a_blank_sheet_is_one_page_with_nobody_on_it(template):
    (page,) = printed(party(), template=template, blank=True, paper=Paper.LETTER)
    assert "adventurer" not in page.text
    assert "Adaptive" not in page.text
    assert page.counts["strength"] == (6 if template == "sheet" else 24)


@pytest.mark.parametrize("template", ["sheet", "cards"])
def test_nothing_is_lost_at_the_limits(template):
    rich = replace(giant(), coins=Coins(gold=99999, silver=99999, copper=99999), notes="The end.", portrait=picture())
    pages = printed(party(rich, adventurer(*CATALOGUE.items)), template=template)
    assert counts(pages)["strength"] == 53
    assert counts(pages)["wear"] == sum(item.full_dice for item in (*rich.gear, *CATALOGUE.items))
    assert "Theend." in text(pages)
