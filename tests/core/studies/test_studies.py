from dataclasses import replace
from statistics import fmean

import pytest

from fearless_builder.core.studies.influences import Kind, influences, widest_first
from fearless_builder.core.studies.plans import plans
from fearless_builder.core.studies.spread import spread
from fearless_builder.core.studies.wording import plans_in_words, range_in_words
from fearless_builder.games.table import GAMES
from tests.builders import gun, mercenary
from tests.core.studies.loaded_dice import answered, contest, loaded, stages

FIGHTS, NAMES = GAMES["fearless"].fights, ("Flint", "Diana")
FLINT = mercenary("Flint", gun(estimated=("name", "pv")), estimated=("stats",))
DUEL = contest(FLINT, mercenary("Diana"))
BATTLE = contest((FLINT, mercenary("Friend")), mercenary("Diana"))


def by_stats(points):
    """Four stats of ±2 whose sum decides: its 5th and 95th percentiles are nearly ±5."""

    def chance(match):
        stats = match.sides[0][0].stats
        return 0.5 + points / 100 * (stats.rcs + stats.mcs + stats.strength + stats.special - 39)

    return chance


@pytest.mark.parametrize("match", [DUEL, BATTLE], ids=["duel", "battle"])
def test_the_range_is_that_of_the_cards_and_not_of_the_dice(match):
    ranges = [answered(spread(match, seed), match, by_stats(4), seed).beside(0.5) for seed in range(6)]
    assert [fmean(ends) for ends in zip(*ranges, strict=True)] == pytest.approx([0.305, 0.695], abs=0.03)


@pytest.mark.parametrize("match", [DUEL, BATTLE], ids=["duel", "battle"])
def test_luck_alone_gives_no_range(match):
    for seed in range(4):
        low, high = answered(spread(match, seed), match, by_stats(0), seed).beside(0.5)
        assert low == high == pytest.approx(0.5, abs=0.025)
    assert "no clear difference" in range_in_words("Flint", low, high, 0.5)


@pytest.mark.parametrize(
    ("share", "more"),
    [
        (0.25, " The app's estimates give only 25%, so the real chance is probably higher."),
        (0.266, ""),
        (0.754, ""),
        (0.8, " The app's estimates give as much as 80%, so the real chance is probably lower."),
    ],
)
def test_a_figure_that_shows_outside_its_range_is_explained(share, more):
    assert range_in_words("Flint", 0.27, 0.75, share) == f"Flint wins 27–75%, depending on the real cards.{more}"


def test_a_narrow_range_is_found_where_small_changes_leave_most_fights_alike():
    ranges = [answered(spread(DUEL, seed), DUEL, by_stats(0.5), seed, alike=True).beside(0.5) for seed in range(4)]
    assert [fmean(ends) for ends in zip(*ranges, strict=True)] == pytest.approx([0.476, 0.524], abs=0.007)


def test_no_estimate_gives_no_range():
    known = contest(mercenary("Flint"), mercenary("Diana"))
    assert answered(spread(known, 1), known, by_stats(4)) is None


def mixed(match):
    flint, rules = match.sides[0][0], match.house_rules
    harm = 0.3 * (rules.burst_critical == "first") + 0.12 * (match.tactics[1] == "ambush")
    blunders = 0.4 * ((match.tactics[1] == "hold") - (match.tactics[0] == "hold"))
    return 0.5 + 0.05 * (flint.stats.rcs - 10) - harm + blunders


def test_what_moves_the_result_is_listed_widest_first_and_nothing_else():
    found = widest_first(answered(influences(FIGHTS, DUEL, NAMES), DUEL, mixed), 0.5)
    assert [(each.source.kind, each.source.what, each.source.field) for each in found] == [
        (Kind.RULING, "The ruling on critical bursts", "burst_critical"),
        (Kind.ESTIMATE, "Flint: RCS", "stats.rcs"),
        (Kind.TACTIC, "Diana: the tactic", ""),
    ]
    ends = [end for each in found for end in each.beside(0.5)]
    assert ends == pytest.approx([0.2, 0.5, 0.4, 0.6, 0.38, 0.5], abs=0.04)
    assert (found[1].low.words, found[1].high.words, found[2].low.words) == ("8", "12", "ambush")


@pytest.mark.parametrize("match", [DUEL, BATTLE], ids=["duel", "battle"])
def test_luck_alone_lists_nothing_and_names_no_tactic(match):
    for seed in range(4):
        assert answered(influences(FIGHTS, match, NAMES), match, by_stats(0), seed) == ()
        found = answered(plans(FIGHTS, match), match, by_stats(0), seed)
        assert plans_in_words(found, NAMES, match.tactics, 0.5) == ""


def test_a_battle_varies_a_whole_card_and_a_lent_gun_by_itself():
    def chance(match):
        return by_stats(4)(match) + 0.04 * (match.sides[0][0].equipment[0].pv - 9)

    found = answered(influences(FIGHTS, BATTLE, NAMES), BATTLE, chance)
    assert [each.source.what for each in widest_first(found, 0.5)] == ["Flint: the whole card", "Flint: the lent gun"]


def advice(table, tactics=("sensible", "sensible")):
    match = replace(DUEL, tactics=tactics)
    found = answered(plans(FIGHTS, match), match, lambda each: table.get(each.tactics, 0.3))
    return found, plans_in_words(found, NAMES, tactics, table.get(tactics, 0.3))


def test_the_answer_is_to_the_tactic_that_suits():
    table = {("ambush", each): 0.7 for each in FIGHTS.tactics} | {("ambush", "rush"): 0.5, ("sensible", "hold"): 0}
    found, words = advice(table)
    assert (found.own.tactics, found.answer.tactics) == (("ambush",), ("rush",))
    assert [each.chance.beside(0.3) for each in (found.own, found.answer)] == pytest.approx([0.7, 0.5], abs=0.04)
    assert words.startswith("Flint does best with “ambush”, and then wins ")
    assert "The best answer of Diana is “rush”, which leaves Flint " in words


def test_tactics_that_cannot_be_told_apart_are_named_together_or_not_at_all():
    table = {(own, other): 0.6 for own in ("ambush", "rush") for other in FIGHTS.tactics}
    assert "does best with “ambush” or “rush”" in advice(table)[1]
    assert advice(table)[1].endswith("No answer of Diana is clearly better than “sensible”.")
    assert advice(table, ("rush", "sensible"))[1] == ""


def test_the_largest_influences_show_before_the_study_ends():
    *asked, answer = stages(influences(FIGHTS, DUEL, NAMES), lambda trials: loaded(trials, DUEL, mixed))
    first = next(filter(None, (each.so_far for each in asked)))
    assert first[0].source.field == answer[0].source.field == "burst_critical"
    assert first != answer


def test_tactics_that_change_no_fight_are_given_up_at_the_first_look():
    *asked, answer = stages(plans(FIGHTS, DUEL), lambda trials: loaded(trials, DUEL, by_stats(0), alike=True))
    longest = max(each.numbers.stop for stage in asked for each in stage.trials)
    assert (answer.own, answer.answer, longest) == (None, None, 200)
