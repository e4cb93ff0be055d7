"""Each language is complete, and no file, check or fight depends on the one that is spoken."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from string import Formatter

import pytest

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.dice import SeededDice
from fearless_builder.core.language import speaking, spoken
from fearless_builder.core.talents import talent_name
from fearless_builder.core.values import leaves, value_at, with_value
from fearless_builder.core.words import figure, label_for, percent
from fearless_builder.games.fearless.abilities import Ability, AbilityKind
from fearless_builder.games.fearless.changes import changes
from fearless_builder.games.table import GAMES
from fearless_builder.printing.fearless.bodies import kind_of
from fearless_builder.printing.job import PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.storage.catalogues import built_in_catalogue, catalogue_to_json, load_catalogue
from fearless_builder.storage.chat.reading import teams_from_text
from fearless_builder.storage.chat.writing import roster_as_text
from fearless_builder.storage.languages import codes, language
from fearless_builder.storage.opening import open_file
from fearless_builder.storage.rosters import example_paths, load_roster, roster_from_json, roster_to_json
from fearless_builder.ui.documents.files import document_for
from fearless_builder.ui.widgets.entry_list import Row
from tests.translating import GAP, all_texts, forms_of, in_english, load

RELEASED = Path(__file__).parent / "released"
translated = pytest.mark.parametrize("code", codes()[1:])


@translated
def test_a_po_file_has_each_text_with_its_gaps(code):
    def gaps(text):
        return {re.sub(":.*", "}", each) for each in GAP.findall(text)}

    catalog = load(code)
    messages = [each for each in catalog if each.id]
    stale = {(it.context, it.id) for it in messages} ^ {(it.context, it.id) for it in all_texts() if it.id}
    assert not stale, "Run `python -m tests.translating`."
    assert [each.id for each in messages if each.fuzzy or not all(forms_of(each.string))] == []
    for each in messages:
        english = list(map(gaps, forms_of(each.id)))
        for at, text in enumerate(forms_of(each.string)):
            needed = english[-1] if at or not each.pluralizable else english[0] - {"{n}"}  # "One" may be spelled out.
            assert needed <= gaps(text) <= english[0] | english[-1], text
            list(Formatter().parse(text))  # A stray brace raises.
    alike = Counter((each.context, each.string) for each in messages if each.context)
    assert [each for each, count in alike.items() if count > 1] == [], "These could not be saved in English again."


def saved_and_checked(path):
    if "library" in path.parent.name or path.stem == "owned":
        return catalogue_to_json(load_catalogue(path))
    opened = open_file(path)
    found = [[document_for(each).to_json() for each in opened.documents], len(opened.warnings)]
    for roster in opened.teams:
        game = GAMES[roster.game]
        review = game.review(roster)
        found.append([(each.code, each.place) for each in (*review.problems, *review.notes)])
        for each in roster.characters:
            found.append(game.derived(each, roster.house_rules))
            found.append((len(changes(each)), kind_of(each.race)) if hasattr(each, "race") else None)
    return found


@pytest.mark.parametrize("folder", [*sorted(each.name for each in RELEASED.glob("*-[0-9]")), "examples"])
def test_a_file_saves_and_is_checked_alike_in_each_language(folder):
    files = example_paths() if folder == "examples" else sorted((RELEASED / folder).rglob("*.*"))
    for path in (it for it in files if it.parent.name not in ("templates", "arenas") and it.stem != "autosave"):
        english = saved_and_checked(path)
        for code in codes()[1:]:
            with speaking(language(code)):
                assert saved_and_checked(path) == english, (path.name, code)


def fights_of(path):
    """Two sides of the file's characters: the numbers in their logs, and how they end."""
    roster = load_roster(path).roster
    fights, everybody = GAMES[roster.game].fights, roster.characters
    cards = built_in_catalogue(roster.game).characters
    sides = everybody[:3], cards[-2:]
    contest = Contest(game=roster.game, sides=sides, house_rules=roster.house_rules, tactics=("sensible",) * 2)
    ends = [fights.start(contest, SeededDice(seed)) for seed in range(3)]
    for fight in ends:
        fights.finish(fight)
    return [(fight.outcome, spoken().to_english(fights.conditions(fight))) for fight in ends]


@translated
def test_a_seed_gives_the_same_fight(code):
    names = ("fleaux-talents", "forbidden-lands-talents", "fearless-effects", "template-weapons")
    paths = (*example_paths(), *(RELEASED / "version-3" / f"{name}.json" for name in names))
    english = list(map(fights_of, paths))
    with speaking(language(code)):
        assert list(map(fights_of, paths)) == english


@translated
def test_what_is_picked_is_saved_in_english_and_what_is_typed_stays(code):
    with speaking(language(code)):
        party = load_roster(example_paths("fleaux")[0]).roster
        talents = f"{talent_name('Level')} 3: {talent_name('Hardy')}, Cook"
        own = replace(
            party.characters[0], profession=talent_name("Scout"), talents=talents, notes="Sword", name="Knife"
        )
        saved = roster_to_json(replace(party, characters=(own,)))
        assert roster_from_json(saved, "").roster.characters == (own,)
    there = roster_from_json(saved, "").roster.characters[0]
    assert (there.profession, there.talents, there.notes, there.name) == (
        "Scout",
        "Level 3: Hardy, Cook",
        "Sword",
        "Knife",
    )
    assert [each.effect for each in there.gifts] == [each.effect for each in own.gifts] != []


@pytest.mark.parametrize(("writer", "reader"), [("en", "de"), ("de", "en"), ("de", "fr")])
def test_a_card_of_ones_own_with_an_item_from_the_catalogue_is_unchanged_in_another_language(writer, reader, tmp_path):
    game = GAMES["fearless"]
    with speaking(language(writer)):
        torch = replace(game.new_character(), equipment=(built_in_catalogue("fearless").item("flame-thrower"),))
        saved = roster_to_json(replace(game.new_roster(), characters=(game.with_card(torch, game.as_card(torch)),)))
    with speaking(language(reader)):
        roster = roster_from_json(saved, "").roster
        (tmp_path / "sent.pdf").write_bytes(render(PrintJob((roster,))).pdf)
        assert open_file(tmp_path / "sent.pdf").rosters == (roster,)
        (torch,) = roster.characters
        assert changes(torch) == ()
        assert [each.field for each in changes(with_value(torch, "equipment.0.credits", 5))] == ["equipment.0.credits"]


def changed_team():
    """With a changed card, an item from the catalogue, and an ability that needs it."""
    catalogue, roster = (
        built_in_catalogue("fearless"),
        load_roster(RELEASED / "version-3" / "fearless-effects.json").roster,
    )
    bill, item = GAMES["fearless"].recruit(catalogue.character("bill-hawkins")), catalogue.item("shotgun")
    ability = Ability(kind=AbilityKind.TEXT, name="Loud", item=item.name)
    bill = replace(with_value(bill, "stats.rcs", 19), equipment=(*bill.equipment[1:], item), abilities=(ability,))
    rules = replace(roster.house_rules, alternating_activation=not type(roster.house_rules)().alternating_activation)
    others = map(GAMES["fearless"].recruit, catalogue.characters)
    return replace(roster, characters=(bill, *roster.characters, *others), house_rules=rules, credit_limit=None)


@pytest.mark.parametrize("writer", codes())
def test_chat_text_of_any_language_reads_in_any_other(writer):
    def read(text):
        (file,) = teams_from_text(text, "chat")
        assert file.roster.characters[0].abilities[0].comes_from(file.roster.characters[0].equipment[-1])
        return roster_to_json(file.roster), file.warnings

    english = roster_as_text(changed_team()).text
    with speaking(language(writer)):
        text = roster_as_text(changed_team()).text
    assert ("Changed: " in text) == ("Mercenary 1: " in text) == (writer == "en")
    expected = read(english)[0], ()
    for reader in codes():
        with speaking(language(reader)):
            assert read(text) == expected


@translated
def test_an_item_is_found_by_its_english_name_too(code):
    with speaking(language(code)):
        item = built_in_catalogue("fearless").item("flame-thrower")
        (file,) = teams_from_text("Assow\nItem: Flame-thrower", "list")
        assert (file.roster.characters[0].equipment[-1].name, file.warnings) == (item.name, ())
        assert all(Row(((item.name, ""),)).matches(each) for each in ("flame", item.name))
        assert "Flame" not in item.name


def test_numbers_follow_the_language():
    with speaking(language("de")):
        assert (figure(12.5), percent(0.66).split(), figure(0.66, ".0%").split()) == ("12,5", ["66", "%"], ["66", "%"])


def keys_of(value):
    for path in leaves(value):
        yield path.rpartition(".")[2]
        parts = value_at(value, path)
        yield from (
            key
            for each in (parts if isinstance(parts, tuple) else ())
            if hasattr(each, "name")
            for key in keys_of(each)
        )


def test_each_field_that_a_player_is_told_about_has_a_label(made_up_language):
    for game in GAMES.values():
        for card in built_in_catalogue(game.id).characters:
            keys = {*game.derived(card, game.house_rules_type()), *(keys_of(card) if game.role_playing else ())}
            assert in_english(" ".join(map(label_for, keys))) == set()
