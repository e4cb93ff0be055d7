import json
from unittest.mock import ANY

from PIL import Image
from PySide6.QtWidgets import QApplication, QLabel

from fearless_builder import resources
from fearless_builder.core.estimates import estimates, is_estimate
from fearless_builder.core.roster import MOST_ITEMS
from fearless_builder.games.fearless.abilities import AbilityKind
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.equipment import ItemKind
from fearless_builder.games.fearless.outfitting import MOST_ABILITIES, MOST_AMMO
from fearless_builder.storage.rosters import load_roster
from fearless_builder.ui.fearless import editor
from fearless_builder.ui.widgets.estimate_mark import EstimateMark


def label(player, name):
    return player.editor.findChild(QLabel, name)


def derived(player):
    return [label(player, f"{key}_value").text() for key in ("actions", "reactions", "mr", "mpv")]


def mark(player, path):
    return player.editor.widget_for(path).findChild(EstimateMark)


def test_derived_numbers_follow_each_keystroke(building):
    building.fill("stats.quickness", 1)
    assert derived(building)[:2] == ["0", "0"]
    building.type(8)
    building.fill("stats.strength", 10)
    assert derived(building) == ["6", "2", "10", "4"]


def test_derived_numbers_wear_the_mark_of_their_stat(building):
    building.fill("stats.strength", 12)
    spoken = [label(building, f"{key}_value").accessibleName() for key in ("actions", "reactions", "mr", "mpv")]
    assert spoken == ["6 (estimate)", "2 (estimate)", "12", "5"]


def test_formulas_and_abbreviations_have_tooltips(building):
    for name, words in (
        ("actions_value", "Quickness ÷ 3"),
        ("reactions_value", "Actions ÷ 3"),
        ("mr_value", "equal to Strength"),
        ("mpv_label", "Strength ÷ 3, rounded down, + 1"),
        ("rcs_label", "Ranged Combat Skill"),
        ("special_label", "Special Ability"),
        ("pv_label", "Penetration Value"),
        ("short_label", "End of short range"),
    ):
        assert words in label(building, name).toolTip()


def test_a_card_is_typed_in_with_one_run_of_the_tab_key(player):
    player.new_team()
    player.press("Ctrl+Shift+N")
    locations = (1, 1, 3, 5, 2, 9, 9, 4, 10, 12, 5, 3, 13, 15, 5, 3, 16, 18, 7, 2, 19, 20, 7, 1)
    for value in ("Vex", "Maygone", -2, 355, 12, 7, 13, 11, 9, 6, 3, 7, *locations):
        player.type(value)
        player.press("Tab")
    vex = player.document.character
    assert (vex.name, vex.race, vex.size, vex.credits) == ("Vex", "Maygone", -2, 355)
    assert (vex.stats.rcs, vex.stats.basic_reaction, vex.average_armor, vex.critical_wounds) == (12, 6, 3, 7)
    assert tuple(n for _, each in vex.locations.items() for n in (*each.roll, each.wounds, each.armor)) == locations
    assert list(estimates(vex)) == []
    assert player.findings == []


def test_the_tab_run_goes_on_through_the_equipment_to_confirm_all(building):
    building.press("Ctrl+T")
    visited = []
    while QApplication.focusWidget() is not building.editor.confirm_button and len(visited) < 100:
        building.press("Tab")
        visited.append(QApplication.focusWidget())
    paths = ("locations.left_leg.armor", "equipment.0.pv", "equipment.0.ammo.0.shots", "equipment.1.name", "notes")
    order = [visited.index(building.editor.widget_for(path)) for path in paths]
    assert order == sorted(order)
    assert all(building.editor.isAncestorOf(widget) for widget in visited)


def test_typing_the_same_number_or_enter_clears_the_mark(building):
    stats = building.document.character.stats
    building.fill("stats.special", stats.special)
    building.editor.widget_for("stats.rcs").setFocus()
    building.press("Return")
    assert QApplication.focusWidget() is building.editor.widget_for("stats.mcs")
    marked = [key for key in editor.STATS if mark(building, f"stats.{key}").isVisible()]
    assert marked == ["mcs", "quickness", "strength", "basic_reaction"]
    assert building.document.character.stats == stats


def test_correcting_an_estimate_is_no_change_but_editing_a_confirmed_value_is(building):
    building.fill("stats.quickness", 10)
    assert building.findings == ["Bill Hawkins: Quickness 18 → 10 (far from the estimate)"]
    building.fill("stats.quickness", 17)
    assert building.findings == []
    building.click(building.editor.typing_button)
    building.click(building.editor.confirm_button)
    assert not (building.editor.confirm_button.isVisible() or building.editor.legend.isVisible())
    building.fill("stats.quickness", 18)
    building.add_item("ion ray")
    assert building.findings == ["Bill Hawkins: Quickness 17 → 18", "Bill Hawkins: Ion ray gun added, no price"]
    building.act("back_to_card")
    assert (building.findings, building.document.character.stats.quickness) == ([], 17)


def test_a_run_of_keystrokes_undoes_as_one_from_inside_the_field(building):
    start = building.document.roster
    building.fill("race", "Half-droid")
    building.fill("notes", "Owes money")
    building.press("Ctrl+Z")
    assert (building.document.character.race, building.editor.notes.toPlainText()) == ("Half-droid", "")
    building.press("Ctrl+Z")
    assert building.document.roster == start
    assert building.editor.race.text() == "Human"


def test_typing_on_after_a_save_is_unsaved_and_undoes_to_the_saved_state(building):
    building.save_as("reds.json")
    building.fill("race", "Cy")
    building.press("Ctrl+S")
    building.type("bot")
    assert building.document.modified
    building.press("Ctrl+Z")
    assert (building.document.character.race, building.document.modified) == ("Cy", False)


def test_estimated_armour_follows_the_average(building):
    building.fill("locations.head.armor", 1)
    building.fill("average_armor", 5)
    bill = building.document.character
    assert (bill.locations.head.armor, bill.locations.body.armor) == (1, 5)
    assert is_estimate(bill, "locations.body.armor")


def test_scrolling_past_a_number_does_not_change_it(building):
    before, field = building.document.roster, building.editor.widget_for("stats.rcs")
    building.scroll_over(field)
    assert building.document.roster == before


def test_a_burst_weapon_from_scratch_with_two_kinds_of_ammunition(building):
    with building.dialogs(building.picking("new ranged")):
        building.click(building.editor.diagram.panels[Part.LEFT_LEG].slots[0])
    building.type("Needler")
    for field, value in {"pv": 4, "burst": 3, "short": 15, "long": 30, "credits": 35, "ammo.0.shots": 12}.items():
        building.fill(f"equipment.2.{field}", value)
    building.editor.items[2].fields.parts["energy"].setFocus()
    building.press("Space")
    building.editor.items[2].add_ammo.trigger()
    building.type("Darts")
    gun = building.document.character.equipment[2]
    assert (gun.name, gun.location, gun.pv_text, gun.short, gun.long) == ("Needler", Part.LEFT_LEG, "3 × 4", 15, 30)
    assert (gun.energy, gun.shots, gun.ammo[1].name, gun.estimated) == (True, 22, "Darts", ())
    assert building.page.team.credit_bar.text.startswith("505 of")
    building.click(building.editor.items[2].ammo[0].remove)
    assert building.document.character.equipment[2].shots == 10


def test_an_item_shows_only_the_fields_of_its_kind(building):
    panel = building.editor.items[0]
    building.click(panel.line)
    building.choose(panel.fields.parts["kind"], "Template")
    assert building.document.character.equipment[0].kind is ItemKind.TEMPLATE
    assert [each.isVisible() for each in (*panel.fields.named("pv", "short"), panel.area)] == [True, False, True]


def test_an_ability_follows_its_item_through_a_rename_and_removal(building):
    building.editor.reveal("equipment.1.name")
    building.press("Ctrl+A", "Del")
    building.type("Rocket boots")
    assert building.document.character.abilities[0].item == "Rocket boots"
    building.click(building.editor.items[1].remove)
    assert building.document.character.abilities == ()


def test_abilities_are_added_edited_and_removed(building):
    building.fill("abilities.0.distance", 30)
    next(it for it in building.editor.add_ability_button.menu().actions() if "Own Words" in it.text()).trigger()
    building.type("Lucky")
    building.fill("abilities.1.text", "Rolls again once.")
    building.choose(building.editor.abilities[1].item, "Automatic pistol")
    jump, lucky = building.document.character.abilities
    assert (jump.distance, lucky.kind, lucky.title) == (30, AbilityKind.TEXT, "Lucky")
    assert lucky.rule == "Needs: Automatic pistol. Rolls again once."
    building.click(building.editor.abilities[0].remove)
    assert building.document.character.abilities == (lucky,)


def test_a_portrait_is_scaled_down_kept_in_the_file_and_undone(building):
    Image.new("RGB", (3000, 2000), "red").save(building.folder / "bill.png")
    with building.dialogs(building.folder / "bill.png"):
        building.editor.portrait.menu().actions()[0].trigger()
    path = building.save_as("reds.json")
    assert load_roster(path).roster.characters[0].portrait == building.document.character.portrait is not None
    assert path.stat().st_size < 50_000
    building.press("Ctrl+Z")
    assert building.document.character.portrait is None


def test_notes_beyond_the_limit_are_refused_whole(building):
    building.fill("notes", "Keep this")
    building.editor.notes.insertPlainText("x" * 50_000)
    assert building.document.character.notes == building.editor.notes.toPlainText() == "Keep this"


def test_every_number_field_has_exactly_the_range_that_a_file_allows(building):
    parts = json.loads((resources.DATA / "schemas" / "fearless.schema.json").read_text())["$defs"]

    def numbers(schema, path):
        schema = parts[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
        if schema.get("type") == "integer":
            yield path[1:], schema
        elif "items" in schema:
            yield from numbers(schema["items"], f"{path}.0")
        for key, part in schema.get("properties", {}).items():
            yield from () if key in ("card", "effects", "career") else numbers(part, f"{path}.{key}")

    found = dict(numbers(parts["character"], ""))
    assert len(found) > 30
    for path, schema in found.items():
        if ".area." in path:  # Bill's pistol has none.
            building.choose(building.editor.items[0].fields.parts["kind"], "Template")
            field = building.editor.items[0].area.fields.widget_for(path)
            building.act("undo")
        else:
            field = building.editor.widget_for(path)
        assert (field.minimum(), field.maximum()) == (schema["minimum"], schema["maximum"]), path
    lists = parts["character"]["properties"] | parts["item"]["properties"]
    limits = [lists[key]["maxItems"] for key in ("equipment", "abilities", "ammo")]
    assert limits == [MOST_ITEMS, MOST_ABILITIES, MOST_AMMO]


def test_an_item_is_a_line_of_text_until_it_is_clicked(building):
    pistol = building.editor.items[0]
    assert (pistol.line.parts, pistol.fields.parts["pv"].isVisible()) == (
        ("Automatic pistol", ANY, "PV 2 × 6 · 27/40 cm · 25 shots"),
        False,
    )
    building.click(pistol.line)
    assert pistol.fields.parts["pv"].isVisible()
    building.recruit("assow")
    assert not pistol.fields.parts["pv"].isVisible()


def test_a_click_on_a_note_unfolds_its_field(building):
    building.fill("equipment.0.short", 50)
    building.click(building.editor.items[0].line)
    building.click_row(building.page.checks.findings, len(building.findings) - 1)
    assert QApplication.focusWidget() is building.editor.items[0].fields.parts["long"]


def test_clearing_the_name_of_the_jump_unit_keeps_the_jump(building):
    building.editor.reveal("equipment.1.name")
    building.press("Del")
    bill = building.document.character
    assert (bill.equipment[1].name, bill.working_abilities()) == ("", bill.abilities)
    assert building.editor.abilities[0].item.currentText() == "Unnamed"


def test_the_captions_of_the_figures_stand_apart(building):
    QApplication.processEvents()
    for names in (("quickness_label", "strength_label"), ("actions_label", "reactions_label")):
        left, right = (building.editor.findChild(QLabel, name) for name in names)
        assert right.x() - left.x() - left.width() >= 6
