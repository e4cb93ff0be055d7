"""One weapon, shield, armour or piece of gear."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QLineEdit, QWidget

from fearless_builder.games.fleaux.character import FleauxCharacter
from fearless_builder.games.fleaux.equipment import ItemKind
from fearless_builder.games.fleaux.glossary import TERMS
from fearless_builder.ui.fleaux.terms import BAND_CHOICES, DIE_CHOICES, describe
from fearless_builder.ui.roster.carried_item import CarriedItem
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.widgets.labels import explain
from fearless_builder.ui.widgets.number_field import NumberField

_BY_KIND = ("equipped", "two_handed", "continuous", "firearm", "reach", "protection")
_KEYS = ("name", "kind", *_BY_KIND, "notes", "wear_die", "price")
_CHOICES = {
    "kind": tuple((kind, kind.label.capitalize()) for kind in ItemKind),
    "reach": BAND_CHOICES,
    "wear_die": ((None, "None"), *DIE_CHOICES),
}


class ItemPanel(CarriedItem[FleauxCharacter]):
    name: QLineEdit
    kind: QComboBox
    equipped: QCheckBox
    two_handed: QCheckBox
    continuous: QCheckBox
    firearm: QCheckBox
    reach: QComboBox
    protection: NumberField
    notes: QLineEdit
    wear_die: QComboBox
    price: NumberField

    def __init__(self, editor: CharacterEditor[FleauxCharacter], index: int) -> None:
        super().__init__(editor, "fleaux/item_panel", "equipment", index)
        self._labels = {label.objectName().removesuffix("_label"): label for label in self.findChildren(QLabel)}
        for key in _KEYS:
            self.fields.bind(getattr(self, key), f"{self.path}.{key}", _CHOICES.get(key, ()))
        for key in (*_BY_KIND, "wear_die"):
            explain(TERMS["armor" if key == "protection" else key], getattr(self, key), self._labels.get(key))

    def show_character(self, character: FleauxCharacter) -> None:
        item = character.equipment[self.index]
        super().show_character(character)
        for key in _BY_KIND:
            for widget in filter(None, (getattr(self, key), self._labels.get(key))):
                widget.setHidden(key in item.unused_fields())
        held = "worn" if item.kind is ItemKind.ARMOR else "in hand"
        in_use = item.equipped and "equipped" not in item.unused_fields()
        self.line.show_parts(item.title, held if in_use else "", describe(item)[0])
        self.equipped.setText("Worn" if item.kind is ItemKind.ARMOR else "In hand")

    def inner_stops(self) -> list[QWidget]:
        return [*(getattr(self, key) for key in _KEYS), self.more, self.remove]
