import json
from dataclasses import replace

import pytest

from fearless_builder.core.language import speaking
from fearless_builder.core.problems import InputError
from fearless_builder.core.values import with_value
from fearless_builder.games.fearless.fight.arena import Arena
from fearless_builder.games.fearless.house_rules import Aim, HouseRules
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.storage.arenas import built_in_arenas
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.codec import to_json
from fearless_builder.storage.evenings import arenas_of, evening_from_json, evening_to_json, save_evening, with_arena
from fearless_builder.storage.languages import language
from tests.builders import gun, mercenary, team
from tests.storage.files import refusal


@pytest.fixture
def evening():
    night = Evening.of([team(mercenary("Flint", gun()), name=name) for name in ("Reds", "Blues", "Greens")])
    for path, value in {
        "house_rules": HouseRules(aim=Aim.ACTIVATION),
        "credit_limit": None,
        "entrants.1.locked": ("Flint",),
        "entrants.2.not_owned": ("assow",),
        "rounds.0.matches.0.arena": "dense",
    }.items():
        night = with_value(night, path, value)
    return night.seated_alone(2, bye=False)


def test_an_evening_opens_as_it_was_saved(evening, tmp_path):
    save_evening(evening, tmp_path / "friday.json")
    file = evening_from_json(json.loads((tmp_path / "friday.json").read_text(encoding="utf-8")), "friday.json")
    assert (file.evening, file.warnings) == (evening, ())


def test_missing_and_repeated_ids_come_from_the_content_and_raise_no_version(evening):
    data = evening_to_json(evening)
    del data["id"], data["entrants"][0]["id"]
    data["entrants"][2] = data["entrants"][1]
    first = evening_from_json(data, "friday.json").evening
    data["entrants"][0]["roster"]["characters"][0]["notes"] = "Left out of a pack"
    second = evening_from_json(data, "friday.pdf").evening
    ids = [[each.id, *(entrant.id for entrant in each.entrants)] for each in (first, second)]
    assert (ids[0], len(set(filter(None, ids[0]))), evening_to_json(first)["version"]) == (ids[1], 4, 1)


def test_every_built_in_arena_can_be_saved(evening):
    for name in built_in_arenas("fearless"):
        night = with_value(evening, "rounds.0.matches.0.arena", name)
        assert evening_from_json(evening_to_json(night), "friday.json").evening == night


def test_unknown_keys_survive_with_a_warning(evening):
    data = evening_to_json(evening)
    data["snacks"] = data["entrants"][0]["seat"] = data["matches"][0]["table"] = 2
    file = evening_from_json(data, "friday.json")
    assert evening_to_json(file.evening) == data
    assert "3 unknown keys" in file.warnings[0]


@pytest.mark.parametrize(("teams", "cause"), [([0, 7], "there is no team 7"), ([0, 0], "team 0 is already in a match")])
def test_a_match_of_impossible_teams_is_refused(evening, teams, cause):
    data = evening_to_json(evening)
    data["matches"][0]["teams"] = teams
    with pytest.raises(InputError, match=f"friday.json: matches, no. 1, teams: {cause}"):
        evening_from_json(data, "friday.json")


def test_a_fault_in_a_team_names_the_team(evening):
    data = evening_to_json(evening)
    data["entrants"][1]["roster"]["characters"][0]["credits"] = "many"
    with pytest.raises(InputError, match=r"friday.json: entrants, no. 2: characters, no. 1 \(Flint\), credits"):
        evening_from_json(data, "friday.json")


def test_without_matches_the_teams_are_paired(evening):
    data = evening_to_json(evening)
    del data["matches"]
    assert evening_from_json(data, "friday.json").evening.matches[0].teams == (0, 1, 2)


def reopened(night):
    file = evening_from_json(json.loads(json.dumps(evening_to_json(night))), "friday.json")
    assert file.warnings == ()
    return file.evening


YARD = Arena(name="Yard", width=100, gates=((0, 30), (100, 30)))


@pytest.mark.parametrize(
    ("change", "version"),
    [
        (lambda night: night, 1),
        (lambda night: night.with_result(0, 0, None).without_result(0, 0), 1),
        (lambda night: with_arena(with_arena(night, 0, 0, YARD), 0, 0, built_in_arenas("fearless")["open"]), 1),
        (lambda night: night.with_result(0, 0, None), 2),
        (lambda night: night.seated_alone(2, bye=True), 2),
        (lambda night: night.with_next_round(), 2),
        (lambda night: with_arena(night, 0, 0, YARD), 2),
        (lambda night: night.with_result(0, 0, 1).with_roster(0, team()).without_team(1), 2),
    ],
)
def test_an_evening_is_written_in_the_lowest_version_that_holds_it(evening, change, version):
    data = evening_to_json(night := change(evening))
    assert (data["version"], "rounds" in data, "matches" in data) == (version, version == 2, version == 1)
    assert reopened(night) == night


def test_a_team_that_waits_is_not_written_as_a_bye(evening):
    (only,) = evening_to_json(evening.with_result(0, 0, 1))["rounds"]
    assert only == {"matches": [{"teams": [0, 1], "arena": "dense", "result": {"winner": 1}}]}


def test_an_own_arena_never_replaces_another_match_s_arena_of_that_name(evening):
    night = with_arena(evening, 0, 0, YARD).with_next_round()
    for name, key in (("Yard", "Yard 2"), ("open", "open 2")):
        after = reopened(with_arena(night, 1, 0, replace(YARD, name=name, depth=70)))
        first, second = (each.matches[0].arena for each in after.rounds)
        assert (arenas_of(after)[first], second, arenas_of(after)[second].depth) == (YARD, key, 70)


def one_match(**keys):
    return {"rounds": [{"matches": [{"teams": [0, 1]} | keys]}]}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (one_match(result={"winner": 2}), "no. 1, result: the winner, team 2, is not in this match. Use 0 or 1, or"),
        (one_match(result={"winner": -1}), "team -1, is not in this match"),
        (one_match(result={"winner": "Reds"}), '"Reds" should be a whole number or null'),
        (one_match(result={"winner": True}), "true should be a whole number or null"),
        (one_match(result={"winer": 1}), '"winner" is missing. Is "winer" meant'),
        (one_match(teams=[0], result={"winner": None}), "nobody to play against"),
        (one_match(teams=[0, 5]), "rounds, no. 1, matches, no. 1, teams: there is no team 5"),
        (one_match(teams=[1, 1]), "team 1 is already in a match"),
        (one_match(arena="Yarde"), 'there is no arena "Yarde"'),
        (one_match(lineups=[{"name": "", "credits": 1, "characters": []}]), "one entry for each"),
        (one_match(waiting=True), "only a single team can wait"),
        ({"rounds": []}, "rounds: this list has 0"),
        ({"rounds": [[]]}, "should be a { } group"),
        ({"arenas": [to_json(YARD) | {"name": "open"}]}, 'another arena is called "open"'),
        ({"arenas": [to_json(YARD) | {"width": "wide"}]}, "arenas, no. 1 (Yard), width"),
        ({"matches": []}, 'these go into "rounds"'),
        ({"version": 1}, 'needs "version": 2'),
        ({"version": 4}, "from a newer Fearless Builder"),
    ],
)
def test_a_bad_evening_gets_one_plain_message(evening, keys, cause):
    message = refusal(evening_from_json, evening_to_json(evening.with_next_round()) | keys, "friday.json")
    assert message.startswith("friday.json: ")
    assert cause in message


def test_the_rule_on_entering_needs_version_2():
    evening = Evening(house_rules=HouseRules(enter_at_once=True))
    data = evening_to_json(evening)
    assert (data["version"], evening_to_json(Evening())["version"]) == (2, 1)
    assert evening_from_json(data, "night.json").evening.house_rules.enter_at_once


def test_an_unknown_key_of_the_only_round_survives_a_save(evening):
    night = with_value(evening, "rounds.0.extra", (("starts", '"19:00"'),))
    assert evening_from_json(evening_to_json(night), "friday.json").evening == night


def test_a_lock_holds_in_another_language():
    with speaking(language("de")):
        cysion = built_in_catalogue("fearless").character("cysion-warrior")
        night = Evening.of([team(cysion, cysion)])
        saved = evening_to_json(replace(night, entrants=(night.entrants[0].with_lock_switched(1),)))
        assert evening_from_json(saved, "night.json").evening.entrants[0].locked_places() == {1}
    assert evening_from_json(saved, "night.json").evening.entrants[0].locked_places() == {1}
