"""The house rules in words."""

from collections.abc import Mapping

from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.house_rules import Aim, Botch, BurstCritical, EquipmentRoll, HouseRules

READINGS: Mapping[str, Mapping[object, str]] = {
    "alternating_activation": {
        False: "Each player activates all their mercenaries in turn",
        True: "Players alternate, one mercenary at a time",
    },
    "aim": {
        Aim.ACTION: "Aiming takes one Action",
        Aim.ACTIVATION: "Aiming takes the whole activation, and lasts into the next",
    },
    "burst_critical": {
        BurstCritical.ALL: "On a 1, every hit of a burst is critical",
        BurstCritical.FIRST: "On a 1, only the first hit of a burst is critical",
    },
    "botch": {
        Botch.ONE_LOCATION: "A botch does 2 wounds to one rolled location",
        Botch.LESS_ARMOR: "A botch does 2 wounds less the average armour",
        Botch.EVERY_LOCATION: "A botch does 2 wounds to every location",
    },
    "equipment_roll": {
        EquipmentRoll.ONCE: "Two items at a location share one equipment roll",
        EquipmentRoll.EACH_ITEM: "Each item at a location gets its own equipment roll",
    },
    "react_to_point_blank": {
        True: "Whoever is shot at by their melee opponent may react",
        False: "Whoever is shot at by their melee opponent may not react",
    },
    "at_least_one_reaction": {
        False: "Fewer than 3 Actions give no Reaction",
        True: "Everyone has at least one Reaction",
    },
    "enter_at_once": {
        False: "After the opening round, one more of a side enters each round",
        True: "After the opening round, all who wait enter at once",
    },
}
"""For each field of HouseRules, its values in words, the default first."""

TOPICS: Mapping[str, str] = {
    "alternating_activation": "The rule on the order of play",
    "aim": "The ruling on taking aim",
    "burst_critical": "The ruling on critical bursts",
    "botch": "The ruling on botches",
    "equipment_roll": "The ruling on two items at a location",
    "react_to_point_blank": "The ruling on shots in melee",
    "at_least_one_reaction": "The ruling on fewer than 3 Actions",
    "enter_at_once": "The ruling on entering",
}


def in_words(rules: HouseRules) -> tuple[str, ...]:
    """The house rules that are not the defaults."""
    chosen = ((key, getattr(rules, key)) for key in READINGS)
    rulings = (READINGS[key][value] for key, value in chosen if value != getattr(HouseRules(), key))
    effects = (f"A full {part.label} gives {text}" for part in Part if (text := rules.ill_effects[part].text))
    return (*rulings, *effects)
