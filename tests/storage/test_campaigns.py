import json
from pathlib import Path

import pytest

from fearless_builder.__main__ import main
from fearless_builder.core.language import speaking
from fearless_builder.games.fearless.campaign import deeds
from fearless_builder.games.fearless.campaign.records import ClubRules
from fearless_builder.storage.campaigns import shipped_rules
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.chat.writing import roster_as_text
from fearless_builder.storage.languages import language
from fearless_builder.storage.seasons import season_from_json, season_to_json
from tests.campaigns import account, campaign, did
from tests.storage.chat.chats import paste
from tests.storage.files import put, refusal

SEASON = Path(__file__).parents[1] / "released" / "season-1" / "campaign.json"


def saved():
    return json.loads(SEASON.read_text(encoding="utf-8"))


def test_the_shipped_numbers_pass_the_schema_and_are_all_marked_as_ours():
    rules = shipped_rules("fearless", ClubRules)
    file = season_from_json(season_to_json(campaign(rules=rules)), "club.json")
    assert (file.season.campaign.rules, file.warnings, rules.injuries[-1].up_to) == (rules, (), 20)
    assert all("credits" in item.estimated for item in rules.shop)
    assert all(row.estimated for row in rules.injuries)
    assert {"purse", "win", "stake", "training", "fallen"} <= set(rules.estimated)


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("rules.win", -5, "win"),
        ("rules.injuries.1.up_to", 2, "above that of the row before"),
        ("rules.injuries.1.injury.effects.0.change", "luck", '"luck"'),
        ("rules.shop.0.kind", "wand", '"wand"'),
        ("reports.0.rolls.0.roll", 21, "roll"),
        ("reports.0.deeds.0.kind", "recruit", 'to recruit "card"'),
        ("reports.0.deeds.1.item.pv", "nine", "pv"),
        ("reports.1.deeds.0.who", "2", "an id of its own"),
        ("reports.1.deeds.0.card.stats", {}, '"rcs" is missing'),
        ("reports.1", saved()["campaign"]["reports"][0], "already has a report"),
    ],
)
def test_a_bad_campaign_is_refused_with_its_place(path, value, words):
    message = refusal(season_from_json, put(saved(), f"campaign.{path}", value), "club.json")
    assert message.startswith("club.json: campaign")
    assert words in message


def test_check_names_a_purchase_that_is_not_covered(tmp_path, capsys):
    (tmp_path / "club.json").write_text(json.dumps(put(saved(), "campaign.rules.win", 50)), encoding="utf-8")
    assert main(["check", str(tmp_path / "club.json")]) == 1
    assert "Laser rifle for Flint (90 Cr) is not covered: the purse is 30 Cr short." in capsys.readouterr().out


def test_chat_text_keeps_what_a_career_does_and_is_worth():
    team = season_from_json(saved(), "club.json").season.evening(1).team(0)
    file = paste(roster_as_text(team).text)
    assert [each.derived.stats.rcs for each in file.roster.characters] == [11, 8]
    assert ([each.cost for each in file.roster.characters], file.warnings) == ([470, 370], ())


def test_a_bought_item_keeps_its_ability_in_another_language():
    with speaking(language("de")):
        season = campaign(rules=shipped_rules("fearless", ClubRules))
        team, cards = account(season, "Ada").team, built_in_catalogue("fearless").characters
        jump_unit = next(each for each in deeds.offers(team, season.campaign.rules, "1", cards) if each.ability)
        saved = season_to_json(did(season, "Ada", jump_unit, week=0))
    flint = account(season_from_json(saved, "club.json").season, "Ada").team.characters[0]
    assert [each.item for each in flint.working_abilities()] == ["Jump unit"]
