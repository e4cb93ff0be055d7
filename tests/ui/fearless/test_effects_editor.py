"""Building a special rule from lists."""

import random

from PySide6.QtWidgets import QApplication

from fearless_builder.core.effects import Effect
from fearless_builder.storage.rosters import load_roster
from fearless_builder.ui.fights.last_edit import _unfought
from tests.builders import gear, mercenary
from tests.games.fearless.fight.table import FIGHTS


def trigger(menu, *labels):
    for label in labels:
        menu.aboutToShow.emit()
        action = next(each for each in menu.actions() if each.text().replace("&", "").startswith(label))
        menu = action.menu() or action.trigger()


def sentence(row):
    return " | ".join(box.currentText() for box in row.boxes if box.isVisible())


def test_a_rule_is_built_as_a_sentence_and_every_number_follows(building):
    editor = building.editor
    trigger(editor.add_ability_button.menu(), "Build Your Own")
    building.type("Steady hand")
    row = editor.abilities[-1].effects.rows[0]
    building.choose(row.boxes[0], "+2")
    for condition in ("with ranged", "at short"):
        trigger(row.more.menu(), condition)
    assert sentence(row) == "+2 | to hit | with ranged weapons | at short range"
    assert not {"with melee attacks", "at long range"} & {each.text() for each in row.more.menu().actions()}
    assert any("Steady hand added (+2 to hit, with ranged weapons, at short range)" in it for it in building.findings)
    building.choose(row.boxes[1], "ignore")
    assert sentence(row) == "ignore a hit | against ranged weapons | from short range"
    assert QApplication.focusWidget() is row.boxes[0]
    before = editor.character.mr
    building.choose(row.boxes[0], "MR")
    assert editor.character.abilities[-1].effects == (Effect(change="mr", by=1),)
    assert str(before + 1) in editor.fields.parts["mr_value"].text()


def test_an_effect_that_cannot_hold_for_its_weapon_is_pointed_out(building):
    building.editor.reveal("equipment.0.name")
    trigger(building.editor.items[0].effects.add_button.menu(), "+2 PV, with melee")
    assert any("has an effect that never holds for it: +2 PV" in each for each in building.findings)


def test_giving_gear_its_first_effect_is_a_change_that_fights_count():
    plain, armored = (mercenary("Ada", gear(effects=each)) for each in ((), (Effect(change="armor", by=2),)))
    assert (_unfought(FIGHTS, plain, armored), _unfought(FIGHTS, plain, mercenary("Ada"))) == ([], ["Rope"])


def test_any_run_of_choices_saves_reopens_and_undoes(building):
    chance, start = random.Random(1), building.document.roster
    trigger(building.editor.add_ability_button.menu(), "Our Examples", "Deflector")
    effects = building.editor.abilities[-1].effects
    for _ in range(40):
        row = chance.choice(list(effects.rows) or [None])
        if row is None or chance.random() < 0.1:
            trigger(effects.add_button.menu(), "Build")
        elif chance.random() < 0.1:
            row.remove.click()
        elif chance.random() < 0.4 and row.more.menu().actions():
            chance.choice(row.more.menu().actions()).trigger()
        else:
            box = chance.choice(row.boxes[: len(row.slots)])
            box.activated.emit(chance.randrange(box.count()))
        assert effects.effects == building.editor.character.abilities[-1].effects
    assert load_roster(building.save_as("own.json")).roster == building.document.roster
    while building.document.roster != start:
        building.act("undo")
    assert len(building.editor.abilities) == len(start.characters[0].abilities)
