"""An adventurer's sheet. One run of the Tab key goes through it from top to bottom."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from PySide6.QtWidgets import QGridLayout, QLabel, QPlainTextEdit, QToolButton, QVBoxLayout, QWidget

from fearless_builder.core.estimates import MARK, typed_in
from fearless_builder.games.forbidden_lands import creation, outfitting
from fearless_builder.games.forbidden_lands.adventurer import (
    COINS,
    CONDITIONS,
    RESOURCE_DICE,
    RESOURCES,
    Adventurer,
    Talent,
)
from fearless_builder.games.forbidden_lands.armor import Armor
from fearless_builder.games.forbidden_lands.gear import ItemKind
from fearless_builder.games.forbidden_lands.glossary import TERMS, chart_key, described
from fearless_builder.games.forbidden_lands.origins import Age, Kin, Profession
from fearless_builder.games.forbidden_lands.pools import attack_chart, defence_chart
from fearless_builder.games.forbidden_lands.skills import Attribute
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.forbidden_lands.attribute_panel import AttributePanel
from fearless_builder.ui.forbidden_lands.chart_view import ChartView
from fearless_builder.ui.forbidden_lands.item_panel import ItemPanel
from fearless_builder.ui.forbidden_lands.talent_row import TalentRow
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.widgets.fields import Input
from fearless_builder.ui.widgets.forms import em
from fearless_builder.ui.widgets.labels import tooltip
from fearless_builder.ui.widgets.number_field import NumberField
from fearless_builder.ui.widgets.rows import Rows

_HEAD = ("name", "kin", "profession", "age", "creation_limits", "monster")
_FOOT = (
    *("willpower", "experience", "reputation"),
    *(f"resources.{each}" for each in RESOURCES),
    *(f"coins.{each}" for each in COINS),
    *(f"conditions.{each}" for each in CONDITIONS),
    *("pride", "dark_secret", "appearance", "spells", "injuries", "notes"),
)
_DICE = [(0, "None"), *((sides, f"d{sides}") for sides in RESOURCE_DICE)]
_CHOICES: Mapping[str, Sequence[tuple[object, str]]] = {
    "kin": [(each, each.capitalize()) for each in Kin],
    "profession": [(each, each.capitalize()) for each in Profession],
    "age": [(each, each.capitalize()) for each in Age],
    **{f"resources.{each}": _DICE for each in RESOURCES},
}


class AdventurerEditor(CharacterEditor):
    budgets: QLabel
    attributes_layout: QGridLayout
    charts_layout: QVBoxLayout
    legend: QLabel
    load: QLabel
    add_item_button: QToolButton
    items_layout: QVBoxLayout
    add_talent_button: QToolButton
    talents_layout: QVBoxLayout
    notes: QPlainTextEdit

    def __init__(self, library: Library) -> None:
        super().__init__(library, "forbidden_lands/editor", NumberField)
        named = {part.objectName(): part for part in self.findChildren(QWidget) if isinstance(part, Input)}
        self._inputs = {path: named[path.rpartition(".")[2]] for path in (*_HEAD, *_FOOT)}
        self._fields = self.new_fields(self)
        for path, field in self._inputs.items():
            self._fields.bind(field, path, _CHOICES.get(path, ()))
        self.attributes = [AttributePanel(self._fields, each) for each in Attribute]
        for index, panel in enumerate(self.attributes):
            self.attributes_layout.addWidget(panel, *divmod(index, 2))
        self.attacks, self.defences = ChartView("Attack"), ChartView("Defence against a…")
        self.charts_layout.addWidget(self.attacks)
        self.charts_layout.addWidget(self.defences)
        self.items = Rows(self.items_layout, lambda index: ItemPanel(self, index))
        self.talents = Rows(self.talents_layout, lambda index: TalentRow(self, index))
        self.notes.setMinimumHeight(em(self, 5))
        self.load.setToolTip(tooltip(*(TERMS[term].explained for term in ("load", "armor"))))
        self.legend.setToolTip(tooltip(*(TERMS[term].explained for term in ("skill_dice", "push", "bane"))))
        self.add_item_button.clicked.connect(self.add_item)
        self.add_talent_button.clicked.connect(self._add_talent)

    def show_character(self, character: Adventurer) -> None:
        self._fields.show(character)
        self.items.resize(len(character.gear))
        self.talents.resize(len(character.talents))
        for panel in self.attributes:
            panel.show_character(character)
        for item in self.items:
            item.show_character(character)
        for talent in self.talents:
            talent.fields.show(character)
        pushes = not character.monster
        self.attacks.show_chart(attack_chart(character), pushes=pushes)
        self.defences.show_chart(defence_chart(character), pushes=pushes)
        self.legend.setText(chart_key(pushes=pushes))
        self.budgets.setText(_budgets(character) if character.creation_limits else "")
        load = f"{MARK * character.load_is_estimate}{character.load:g} of {character.carry_limit}"
        self.load.setText(f"Load {load} · Armour {Armor.of(character).rating}")
        self.add_talent_button.setEnabled(len(character.talents) < outfitting.MOST_TALENTS)

    def tab_stops(self) -> Iterator[QWidget]:
        yield from (self._inputs[path] for path in _HEAD)
        yield from (stop for panel in self.attributes for stop in panel.tab_stops())
        yield from (*(stop for item in self.items for stop in item.tab_stops()), self.add_item_button)
        yield from (*(stop for talent in self.talents for stop in talent.tab_stops()), self.add_talent_button)
        yield from (self._inputs[path] for path in _FOOT)

    def widget_for(self, field: str) -> QWidget | None:
        return super().widget_for(field) or {"gear": self.add_item_button, "talents": self.add_talent_button}.get(field)

    def with_typed(self, character: Adventurer, path: str, value: Any) -> Adventurer:
        match path.split("."):
            case ["kin" | "profession" | "age"] if character.creation_limits:
                return creation.with_starting_values(typed_in(character, path, value), character)
            case ["gear", index, "kind"]:
                return outfitting.with_item_kind(character, int(index), value)
        return typed_in(character, path, value)

    def add_item(self) -> None:
        count, blanks = len(self.items), [outfitting.new_item(kind) for kind in ItemKind]
        if item := self.pick_item(count, blanks, lambda item: (described(item), "")):
            self.edit("Add Item", lambda adventurer: outfitting.equip(adventurer, item))
            self.reveal(f"gear.{count}.name")

    def _add_talent(self) -> None:
        self.edit("Add Talent", lambda each: typed_in(each, "talents", (*each.talents, Talent())))
        self.reveal(f"talents.{len(self.talents) - 1}.name")


def _budgets(adventurer: Adventurer) -> str:
    budgets = {
        "Attributes": creation.attribute_points(adventurer),
        "Skills": creation.skill_points(adventurer),
        "Talents": creation.talent_ranks(adventurer),
    }
    return " · ".join(
        f"{name} {spent}/{allowed}{' (over)' * (spent > allowed)}" for name, (spent, allowed) in budgets.items()
    )
