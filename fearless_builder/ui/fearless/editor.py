"""A mercenary's card. One run of the Tab key goes through it in the order that a card is read."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLabel, QLineEdit, QMenu, QPlainTextEdit, QToolButton, QVBoxLayout, QWidget

from fearless_builder.core.estimates import has_estimates, is_estimate, typed_in
from fearless_builder.core.words import headed, marked, tr
from fearless_builder.games.fearless import cards
from fearless_builder.games.fearless.abilities import Ability, AbilityKind
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.changes import changes
from fearless_builder.games.fearless.effects import EFFECTS
from fearless_builder.games.fearless.equipment import Item, ItemKind
from fearless_builder.games.fearless.glossary import DERIVED_FROM, STATS, TERMS
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.games.fearless.outfitting import (
    MOST_ABILITIES,
    equip,
    new_item,
    rename_item,
    reshape_template,
    with_field,
)
from fearless_builder.printing.fearless.bodies import look_of
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.fearless.body_diagram import BodyDiagram
from fearless_builder.ui.fearless.figure import paint_bust
from fearless_builder.ui.fearless.panels import AbilityPanel, ItemPanel
from fearless_builder.ui.fearless.slot import describe
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.roster.entries import Entries
from fearless_builder.ui.roster.item_picker import ItemPicker
from fearless_builder.ui.widgets.estimate_mark import MarkedLabel, dotted_field
from fearless_builder.ui.widgets.forms import em
from fearless_builder.ui.widgets.labels import disable_if, show_text
from fearless_builder.ui.widgets.notices import Toast
from fearless_builder.ui.widgets.panel import Likeness

_NUMBERS = ("credits", *STATS, "average_armor", "critical_wounds")
_BLANKS = {
    ItemKind.RANGED: marked("new ranged weapon"),
    ItemKind.MELEE: marked("new melee weapon"),
    ItemKind.TEMPLATE: marked("new template weapon"),
    ItemKind.GEAR: marked("new gear"),
}
_ADD_TO = {
    Part.HEAD: marked("Add to the head"),
    Part.BODY: marked("Add to the body"),
    Part.RIGHT_ARM: marked("Add to the right arm"),
    Part.LEFT_ARM: marked("Add to the left arm"),
    Part.RIGHT_LEG: marked("Add to the right leg"),
    Part.LEFT_LEG: marked("Add to the left leg"),
}
_ABILITY_MENU = {
    AbilityKind.JUMP: marked("Jump"),
    AbilityKind.EXTRA_ACTION: marked("Extra Action"),
    AbilityKind.DOUBLE_SHOT: marked("Double Shot"),
    AbilityKind.ENERGY_IMMUNITY: marked("Energy Immunity"),
    AbilityKind.TEXT: marked("In Your Own Words"),
}


class MercenaryEditor(CharacterEditor[Mercenary]):
    form = "fearless/editor"

    price: QWidget
    race: QLineEdit
    strength_button: QToolButton
    diagram_layout: QVBoxLayout
    items_layout: QVBoxLayout
    abilities_mark: QToolButton
    add_ability_button: QToolButton
    career: QLabel
    abilities_layout: QVBoxLayout
    notes: QPlainTextEdit

    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self.name_layout.addWidget(self.price)
        self._derived = {label.objectName().removesuffix("_value"): label for label in self.findChildren(MarkedLabel)}
        self.fields.bind_form("", {"size_field": "size"} | {key: f"stats.{key}" for key in STATS})
        self.fields.explain({key: TERMS[key] for key in ("race", "size", *_NUMBERS, *DERIVED_FROM)})
        self.fields.explain({"size_field": TERMS["size"]})
        self.race.setMaximumWidth(em(self, 7))
        self.diagram = BodyDiagram(self, self.add_item)
        self.diagram_layout.addWidget(self.diagram)
        self.items = Entries(self.items_layout, self._make_item_panel)
        self.abilities = Entries(self.abilities_layout, partial(AbilityPanel, self))
        self._wire_buttons()

    def show_character(self, character: Mercenary) -> None:
        self.fields.show(character)
        for key, number in self.document.game.derived(character, self.document.roster.house_rules).items():
            self._derived[key].show_line(dotted_field(character, f"stats.{DERIVED_FROM[key]}", number))
        self.diagram.show_character(character)
        self.items.show(character, len(character.equipment))
        self.abilities.show(character, len(character.abilities))
        show_text(self.career, "\n".join(character.career.in_words()) if character.career else "")
        self.abilities_mark.setVisible(is_estimate(character, "abilities"))
        full = len(character.abilities) >= MOST_ABILITIES
        limit = tr("A mercenary has at most {most} abilities.", most=MOST_ABILITIES)
        disable_if(self.add_ability_button, limit if full else "")

    @staticmethod
    def likeness(character: Mercenary) -> Likeness:
        return Likeness(character.portrait, look_of(character), paint_bust)

    def tab_stops(self) -> Iterator[QWidget]:
        yield from (self.race, *self.fields.named("size_field", *_NUMBERS), *self.diagram.tab_stops())
        yield from (*self.items.tab_stops(), self.add_item_button, *self.abilities.tab_stops(), self.abilities_mark)
        yield from (self.add_ability_button, self.notes, self.strength_button)

    def widget_for(self, field: str) -> QWidget | None:
        steps = field.split(".")
        if steps[0] == "equipment" and steps[-1] == "location":
            return self.diagram.slot_of(int(steps[1]))
        if found := super().widget_for(field):
            return found
        if steps[0] == "equipment" and steps[-1] == "effects":
            return next(self.items[int(steps[1])].effects.tab_stops())
        if steps[0] == "equipment":
            return self.items[int(steps[1])].more if steps[1:] else self.add_item_button
        return self.add_ability_button if steps[0] == "abilities" else None

    def with_typed(self, character: Mercenary, path: str, value: Any) -> Mercenary:
        match path.split("."):
            case ["equipment", index, "name"]:
                return rename_item(character, int(index), value)
            case ["equipment", index, "area", "shape"]:
                return reshape_template(character, int(index), value)
            case ["average_armor"]:
                return cards.with_average_armor(character, value)
        return typed_in(with_field(character, path), path, value)

    def add_item(self, part: Part | None = None) -> None:
        count, blanks = len(self.items), {new_item(kind): words for kind, words in _BLANKS.items()}
        title = tr(_ADD_TO[part]) if part else ""
        if obstacle := self.no_room_for_item():  # A click on the figure cannot be disabled.
            Toast(self.window(), obstacle)
        elif item := ItemPicker(self, blanks, describe, partial(self._slot_for, part), title).pick():
            known = self.library.catalogue(self.document.game).characters
            self.edit(tr("Add Item"), lambda mercenary: equip(mercenary, item, part, known))
            self.reveal(f"equipment.{count}.{'location' if item.based_on else 'name'}")

    def confirm(self, path: str) -> None:
        self.edit(tr("Confirm Estimate"), lambda mercenary: cards.confirm(mercenary, path))

    def confirm_all(self) -> None:
        self.edit(tr("Confirm All"), cards.confirm_all)

    def can_confirm(self) -> bool:
        mercenary = self.character
        return has_estimates(mercenary) or cards.confirm_all(mercenary) != mercenary

    def back_to_card(self) -> None:
        self.edit(tr("Back to the Card"), cards.back_to_card)

    def differs_from_card(self) -> bool:
        return bool(changes(self.character))

    def _slot_for(self, part: Part | None, item: Item) -> tuple[str, ...]:
        """The odds at the location where the item would go."""
        place = equip(self.character, item, part).equipment[-1].location
        return self.diagram.odds_at(place, None)

    def _make_item_panel(self, index: int) -> ItemPanel:
        panel = ItemPanel(self, index)
        self.diagram.follow(panel.location, index)
        return panel

    def _wire_buttons(self) -> None:
        self.strength_button.clicked.connect(lambda: self.command_asked.emit("strength"))
        self.abilities_mark.clicked.connect(lambda: self.confirm("abilities"))
        menu = QMenu(self.add_ability_button)
        for kind, label in _ABILITY_MENU.items():
            menu.addAction(tr(label), partial(self.append, tr("Add Ability"), "abilities", Ability(kind=kind)))
        add = partial(self.append, tr("Add Ability"), "abilities")
        menu.addAction(tr("Build Your Own"), partial(add, Ability(kind=AbilityKind.TEXT, effects=(EFFECTS.new(),))))
        examples = menu.addMenu(tr("Our Examples, Not from the Rulebook"))
        for name, effects in EFFECTS.ready.items():
            ability = Ability(kind=AbilityKind.TEXT, name=tr(name), effects=effects)
            examples.addAction(headed(ability.title, EFFECTS.phrase(effects[0])), partial(add, ability))
        self.add_ability_button.setMenu(menu)
