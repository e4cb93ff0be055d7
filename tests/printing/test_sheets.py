import pickle
import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations, pairwise

import pdfplumber
import pytest
from pdfminer.pdftypes import resolve1

from fearless_builder.core.problems import InputError
from fearless_builder.games.fearless.abilities import Ability, AbilityKind
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.equipment import Item, ItemKind
from fearless_builder.games.fearless.house_rules import EquipmentRoll, HouseRules, IllEffect, IllEffects
from fearless_builder.games.table import GAMES
from fearless_builder.printing.job import Paper, PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.storage.catalogues import built_in_catalogue
from tests.builders import blade, body, gear, gun, mercenary, team
from tests.printing.paper import MM, counts, picture, printed, read, squeezed, text

every_template = pytest.mark.parametrize("template", ["sheet", "compact", "cards"])
recruit = GAMES["fearless"].recruit


def alone(character, template="sheet", **fields):
    (page,) = printed(team(character, **fields), template=template, only=0)
    return page


@pytest.mark.parametrize("paper", Paper)
def test_each_of_the_seven_takes_one_page_or_one_card(paper):
    seven = team(*map(recruit, built_in_catalogue("fearless").characters), credit_limit=None)
    sheets = render(PrintJob((seven,), paper=paper))
    assert (sheets.pages, sheets.character_pages, sheets.warnings) == (8, (1, 2, 3, 4, 5, 6, 7), ())
    cards = printed(seven, template="cards", paper=paper)
    assert len(cards) == 2
    assert "continued" not in text(cards)
    assert (cards[0].width, cards[0].height) == pytest.approx(paper.points, abs=0.01)


@every_template
def test_there_is_a_box_for_every_wound_item_and_shot(template):
    wounds = dict(zip(Part, (3, 13, 7, 5, 9, 1), strict=True))
    locations = body(**{part: {"wounds": count} for part, count in wounds.items()})
    flint = mercenary("Flint", gun(shots=18), blade(), gear(), locations=locations, critical_wounds=11)
    spare = {} if template == "compact" else {"spare": 2}
    assert alone(flint, template).counts == {**wounds, "critical": 11, "destroyed": 3, "shot": 18, **spare}


def test_shots_are_grouped_in_fives_and_spare_boxes_are_dark():
    boxes = alone(mercenary("Flint", gun(shots=12))).boxes
    shots = [box for box in boxes if box["tag"] == "shot"]
    gaps = [round(after["x0"] - before["x1"]) for before, after in pairwise(shots)]
    assert [at for at, gap in enumerate(gaps, 1) if gap > min(gaps)] == [5, 10]
    assert {(box["tag"], box["non_stroking_color"] < 0.5) for box in boxes if box["tag"] in ("shot", "spare")} == {
        ("shot", False),
        ("spare", True),
    }


@every_template
def test_the_figure_faces_the_reader(template):
    left_edge = {box["tag"]: box["x0"] for box in alone(mercenary(), template).boxes}
    assert left_edge["right_arm"] < left_edge["left_arm"]
    assert left_edge["right_leg"] < left_edge["left_leg"]


def test_weapons_show_the_roll_needed_at_each_range():
    flamer = Item(name="Flamer", kind=ItemKind.TEMPLATE, location=Part.BODY, pv=6, template="teardrop")
    page = alone(mercenary("Flint", gun(pv=5, burst=2, energy=True), flamer, rcs=11, mcs=7, strength=12))
    assert squeezed("right arm, energy, burst: 2 locations 2 × 5 0–40 cm 11 41–60 cm 9") in page.text
    assert squeezed("Flamer body, 20 × 8 cm cone, teardrop 6 no roll 0–20 cm no roll Unarmed 5 7") in page.text


def test_a_gun_whose_min_is_beyond_its_max_has_no_long_range():
    assert squeezed("0–30 cm 10 Unarmed") in alone(mercenary("Flint", gun(short=50, long=30))).text


def test_the_reaction_ladder_stops_at_the_1_that_always_reacts():
    page = alone(mercenary(basic_reaction=4))
    assert squeezed("Reacts on 4 3 2 1 1 1 1 1 1 1 in melee 6 5 4 3 2 1 1 1 1 1") in page.text


def test_a_full_location_has_only_known_effects_and_house_rules_say_so():
    rules = HouseRules(at_least_one_reaction=True, ill_effects=IllEffects(left_leg=IllEffect(mr=3)))
    page = alone(mercenary(quickness=6), house_rules=rules)
    assert page.marked.count(squeezed("[no ill effect (rule lost)]")) == 2
    for words in ("Full at 4: dead", "−2 to attacks with this arm", "MR −3 (house rule)", "Reactions 1 by house rule"):
        assert squeezed(words) in page.text


@every_template
def test_estimates_and_what_follows_from_them_have_a_dotted_underline_and_one_legend(template):
    page = alone(mercenary("Flint", gun(estimated=("pv",)), estimated=("stats.strength",)), template)
    for words in ("ST[10]", "MR[10]", "MPV[4]", "[9]", "RCS10", "Actions3"):
        assert words in page.marked
    assert page.marked.count(squeezed("[Dotted underline]: an estimate, not from the rulebook.")) == 1
    assert "≈" not in page.text


@every_template
def test_only_the_apps_own_guesses_are_marked_on_a_known_card(template):
    jump = Ability(kind=AbilityKind.JUMP, item="Jump unit")
    bill = mercenary("Bill", gun(energy=True), gear("Jump unit"), abilities=(jump,))
    marked = squeezed("".join(re.findall(r"\[(.*?)\]", alone(bill, template).marked))).replace("(rulelost)", "")
    assert marked == squeezed("no ill effect" * 3 + "energy" + "Needs: Jump unit." + "Dotted underline")


@every_template
def test_a_players_own_sign_stays_as_typed(template):
    rules = HouseRules(ill_effects=IllEffects(**dict.fromkeys(("body", "left_leg", "right_leg"), IllEffect(mr=1))))
    page = alone(mercenary("≈Flint", gun("≈Gun"), notes="about ≈5 cm"), template, house_rules=rules)
    assert all(words in page.text for words in ("≈Flint", "≈Gun", "about≈5cm"))
    assert (page.dots, "estimate" in page.text) == ([], False)


@every_template
def test_an_illegal_and_modified_team_prints_flagged(template):
    flint = recruit(mercenary("Flint"))
    carried = (gear("Rope", credits=25), gear("Net"), gear("Tent"))
    flint = replace(flint, stats=replace(flint.stats, quickness=18), equipment=carried)
    words = text(printed(team(flint, player="Anna", credit_limit=400), template=template))
    for once in ("Player: Anna", "Not legal: 2 problems", "+ Rope 25 Cr", "(limit 400 Cr, 25 Cr over) 425 Cr"):
        assert squeezed(once) in words
    for on_summary_and_sheet in ("Quickness 10 → 18", "3 items, but a location holds 2"):
        assert words.count(squeezed(on_summary_and_sheet)) == 2


@pytest.mark.parametrize(
    ("size", "mode", "kind"), [((600, 600), "RGB", "JPEG"), ((1, 600), "RGBA", "PNG"), ((600, 2), "P", "PNG")]
)
def test_a_portrait_keeps_its_shape(size, mode, kind):
    (image,) = alone(mercenary(portrait=picture(size, mode, kind))).images
    assert image["width"] / image["height"] == pytest.approx(size[0] / size[1], rel=0.01)


@every_template
def test_an_empty_roster_prints_its_summary(template):
    (page,) = printed(team(), template=template)
    assert squeezed("Red Gate Fearless · 0 mercenaries") in page.text


@every_template
@pytest.mark.parametrize("paper", Paper)
def test_a_blank_is_one_page_with_nothing_filled_in(template, paper):
    (page,) = printed(team(mercenary("Flint")), template=template, paper=paper, blank=True)
    assert not [word for word in ("Flint", "RedGate", "mercenary", "RCS10", "≈", "continued") if word in page.text]
    assert set(counts([page])) == {*Part, "critical", "destroyed", "shot"}


def test_a_reprint_has_one_mercenary_and_a_footer():
    two = team(mercenary("Flint"), mercenary("Diana"))
    (page,) = printed(two, only=1)
    assert "Flint" not in page.text
    assert re.search("RedGate·Diana.*Page1/1$", page.text)
    with pytest.raises(InputError, match="no mercenary number 3"):
        render(PrintJob((two,), only=2))


def test_several_teams_have_a_title_bookmarks_and_only_embedded_fonts():
    printout = render(PrintJob((team(mercenary("Flint")), team(mercenary("Ζεύς"), name="Blues"))))
    assert (printout.character_pages, len(read(printout))) == ((1, 3), 4)
    with pdfplumber.open(BytesIO(printout.pdf)) as pdf:
        assert pdf.metadata["Title"] == "Red Gate and Blues"
        assert [each[:2] for each in pdf.doc.get_outlines()] == [
            (1, "Red Gate"),
            (2, "Flint"),
            (1, "Blues"),
            (2, "Ζεύς"),
        ]
        fonts = resolve1(pdf.pages[0].page_obj.resources["Font"]).values()
        assert all("FontFile2" in resolve1(resolve1(font)["FontDescriptor"]) for font in fonts)
    assert b"Helvetica" not in printout.pdf


def test_a_job_gives_the_same_bytes_whatever_was_printed_between():
    job = PrintJob((team(mercenary("Жанна", gun(), portrait=picture())),))
    first = render(job)
    render(PrintJob((team(mercenary("Ζεύς")),), "cards"))
    assert pickle.loads(pickle.dumps(render(pickle.loads(pickle.dumps(job))))) == first


def test_an_ability_whose_item_is_gone_is_said_not_to_work():
    jump = Ability(kind=AbilityKind.JUMP, item="Jump unit")
    assert "Spend1Action" in alone(mercenary("Bill", gear("Jump unit"), abilities=(jump,))).text
    words = alone(mercenary("Bill", abilities=(jump,))).text
    assert squeezed("Jump: Does not work, since Jump unit is not carried.") in words


@pytest.mark.parametrize("paper", Paper)
def test_any_two_of_the_seven_share_a_compact_page_with_the_boxes_of_a_sheet(paper):
    seven = list(map(recruit, built_in_catalogue("fearless").characters))
    assert {render(PrintJob((team(*two),), "compact", paper)).pages for two in combinations(seven, 2)} == {1}
    pages = printed(team(*seven, credit_limit=None), template="compact", paper=paper)
    assert len(pages) == 4
    sides = {
        round(box["width"] / MM, 1)
        for page in (*pages, alone(seven[0]))
        for box in page.boxes
        if box["tag"] != "critical"
    }
    assert sides == {3.9}


@pytest.mark.parametrize("paper", Paper)
def test_four_cards_fit_one_page_and_still_tell_what_the_team_card_would(paper):
    four = map(recruit, built_in_catalogue("fearless").characters[2:6])
    roster = team(*four, player="Anna", house_rules=HouseRules(alternating_activation=True))
    (page,) = printed(roster, template="cards", paper=paper)
    for words in ("Player: Anna", "1685 Cr (limit 1300 Cr, 385 Cr over)", "The team costs", "Players alternate"):
        assert squeezed(words) in page.text


def test_the_team_card_takes_a_place_that_is_free():
    (page,) = printed(team(*(mercenary(name) for name in "ABC")), template="cards")
    assert page.text.startswith(squeezed("Red Gate Fearless · 3 mercenaries"))


@every_template
def test_an_items_estimated_price_is_marked_in_the_summary_as_on_the_sheet(template):
    bought = gear("Visor", credits=35, estimated=("credits",))
    summary = printed(team(mercenary("Flint", bought, gear(credits=5), credits=100)), template=template)[0].marked
    assert "Flint100Cr+Visor[35Cr]+Rope5Cr" in summary
    assert "[140Cr]" in summary


def test_the_reminder_on_wounding_follows_the_house_rule_for_two_items():
    usual, own = (
        text(printed(team(mercenary(), house_rules=HouseRules(equipment_roll=rule)), only=0)) for rule in EquipmentRoll
    )
    assert squeezed("roll again: 1–5 destroys the item") in usual
    assert squeezed("once for each item there (house rule): 1–5 destroys it") in own
    assert "rollagain" not in own
