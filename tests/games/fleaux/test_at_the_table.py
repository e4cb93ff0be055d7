"""A hit entered at the table asks for the dice that the rules call for, and its marks go back to the sheet."""

from dataclasses import replace

from fearless_builder.core.tracking.cards import Figure
from fearless_builder.core.tracking.hits import Deed
from fearless_builder.core.values import with_value
from fearless_builder.games.fleaux.tracking.hits import RISKS
from tests.games.fleaux.cast import CLAYMORE, MAIL, SWORD, foe, hero, party
from tests.tracked_fights import answered, begun, hit, party_and_foes

ANA = hero(SWORD, MAIL)


def test_a_foes_hit_needs_no_die_until_the_hero_is_helpless():
    game, _ = hit(begun(party(ANA), [foe(4)]), 1, 0)
    assert game.fighters[0].marks.hit_points_lost == 5
    game, asked = hit(game, 1, 0, "2", "3")
    assert asked == ["Ana is helpless: roll a d6.", "Ana: roll for the hit points that come back."]
    assert (game.fighters[0].fate, game.result.winner) == ("Helpless", 1)
    sheet, changes = game.fighters[0].onto(ANA)
    assert (sheet.hit_points_left, changes) == (3, ["Hit points 10 → 3", "Yours to note: an item breaks"])


def test_a_six_is_death_and_brings_nothing_back():
    game, _ = hit(begun(party(ANA), [foe(9)]), 1, 0, "6")
    assert (game.fighters[0].fate, game.fighters[0].onto(ANA).character.hit_points_left) == ("Dead", 0)


def test_a_fumbled_defence_ignores_protection_and_risks_willpower():
    game, _ = hit(begun(party(ANA), [foe(continuous=True)]), 1, 0, "2", variant="Defence rolled 20")
    marks = game.fighters[0].marks
    assert (marks.hit_points_lost, marks.burning, game.fighters[0].onto(ANA).character.willpower_now) == (4, True, 4)


def test_a_two_handed_critical_and_a_whirlwind():
    game = begun(party(hero(CLAYMORE)), [foe(3, name) for name in "ABC"])
    assert hit(game, 0, 1, "2", "5", variant="Critical")[0].fighters[1].marks.hit_points_lost == 11
    game, _ = hit(game, 0, 1, "4", "3", "1", variant="Whirlwind", victims=(1, 3))
    assert [each.marks.hit_points_lost for each in game.fighters] == [0, 3, 0, 3]


def test_a_scream_is_heard_and_the_log_still_tells_it_later():
    game = begun(party(replace(ANA, willpower_now=4), hero(name="Bo")), [foe(9)])
    game, asked = answered(game, Deed(cause=RISKS, victims=(0,)), "1", "2", "1")
    assert asked[1:] == ["Ana: roll for Panic.", "Bo: roll the Willpower die."]
    assert (game.fighters[0].marks.screaming, game.fighters[1].sheet.willpower_left) == (True, 4)
    later, _ = hit(game, 2, 1, "6")
    assert later.in_words(later.log[-2]) == game.latest
    assert "cannot tell" in later.in_words(replace(game.log[-1], deed=Deed(cause="sneezes", victims=(0,))))


def test_wear_dice_go_back_to_the_sheet():
    ana = hero(replace(SWORD, wear_die=10))
    fighter = begun(party(ana), [foe()]).fighters[0]
    assert replace(fighter, marks=replace(fighter.marks, wear=(2,))).onto(ana).character.equipment[0].wear_die == 6


def test_a_talent_for_once_a_fight_is_offered_until_it_is_used():
    game = begun(party(hero(SWORD, talents="Acharné")), [foe(5)])
    game, asked = hit(game, 0, 1, "1", "4", "2")
    assert asked[:2] == ["Does Ana use Acharné?", "Ana: roll a d6 for Acharné."]
    assert (game.fighters[1].marks.hit_points_lost, game.contest_from_here().conditions[0].used) == (6, (0,))
    assert hit(game, 0, 1, "3")[1] == ["Roll a d6 for the damage."]


def test_talents_without_a_price_count_by_themselves():
    game = begun(party(hero(SWORD, profession="Bounty hunter", talents="Increvable")), [foe(9)], opening="first")
    assert [hit(each, 0, 1, "3")[0].fighters[1].marks.hit_points_lost for each in (game, game.in_a_new_round())] == [
        6,
        3,
    ]
    game, asked = hit(game, 1, 0, "6", "2", "1")
    assert (asked[1], game.fighters[0].fate) == ("Ana: a talent has the d6 rolled again.", "Helpless")


def test_the_blind_are_told_of_their_disadvantage_on_every_roll():
    party, foes = party_and_foes("fleaux")
    fighter = with_value(begun(party, foes), "sides.0.marks.0.blind", True).fighters[0]
    rolls = {cell.caption: cell.tip for line in fighter.lines for cell in line if isinstance(cell, Figure)}
    assert {"Parry", "Dodge"} < rolls.keys()
    assert all("disadvantage while blind" in tip for tip in rolls.values())
