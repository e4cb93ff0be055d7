import pytest

from fearless_builder.games.fearless.house_rules import HouseRules, IllEffect, IllEffects
from fearless_builder.games.fearless.reference import reference
from fearless_builder.games.fearless.rulings import READINGS


def words(rules):
    return "\n".join(line for topic in reference(rules) for line in topic.lines)


@pytest.mark.parametrize("key", READINGS)
def test_a_house_rule_takes_the_place_of_its_ruling_and_is_marked(key):
    (_, usual), *others = READINGS[key].items()
    mark = "." if key == "alternating_activation" else " (ruling)."  # The rulebook itself gives the usual order.
    assert usual + mark in words(HouseRules())
    for value, reading in others:
        rules = HouseRules(**{key: value})
        assert f"{reading} (house rule)." in words(rules)
        assert usual not in words(rules)
        assert reference(rules)[-1].lines == (f"{reading}.",)


def test_ill_effects_are_listed_as_house_rules():
    topic = reference(HouseRules(ill_effects=IllEffects(left_leg=IllEffect(mr=3))))[-1]
    assert (topic.heading, topic.lines) == ("House rules in force", ("A full left leg gives MR −3.",))


def test_no_line_but_the_key_speaks_of_a_house_rule_where_there_is_none():
    assert words(HouseRules()).count("(house rule)") == 1


def test_the_round_limit_is_a_ruling():
    assert "After 30 rounds it is a draw (ruling)" in words(HouseRules())


def test_the_invented_field_of_view_is_an_estimate():
    assert "180° in front (estimate)" in words(HouseRules())


def test_the_reference_says_where_the_simulation_differs_from_it():
    assert "Miniatures give no cover" in words(HouseRules())
