"""One of a foe's attacks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QToolButton, QWidget

from fearless_builder.core.values import without
from fearless_builder.games.fleaux.attributes import Attribute
from fearless_builder.games.fleaux.character import FleauxCharacter
from fearless_builder.games.fleaux.equipment import Band
from fearless_builder.games.fleaux.glossary import TERMS, effects
from fearless_builder.ui.fleaux.terms import BAND_CHOICES
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.roster.folding_panel import FoldingPanel
from fearless_builder.ui.widgets.labels import disable_if, explain
from fearless_builder.ui.widgets.number_field import NumberField

_KEYS = ("name", "damage", "reach", "resisted_by", "dodge_only", "ignores_armor", "continuous")
_CHOICES: Mapping[str, Sequence[tuple[object, str]]] = {
    "reach": BAND_CHOICES,
    "resisted_by": ((None, "A parry or dodge"), *((each, each.label) for each in Attribute)),
}


class AttackPanel(FoldingPanel):
    name: QLineEdit
    damage: NumberField
    reach: QComboBox
    resisted_by: QComboBox
    dodge_only: QCheckBox
    ignores_armor: QCheckBox
    continuous: QCheckBox
    remove: QToolButton

    def __init__(self, editor: CharacterEditor[FleauxCharacter], index: int) -> None:
        super().__init__("fleaux/attack_panel")
        self._index, self._fields = index, editor.new_fields(self)
        for key in _KEYS:
            self._fields.bind(getattr(self, key), f"attacks.{index}.{key}", _CHOICES.get(key, ()))
        for key in _KEYS[1:]:
            explain(TERMS[key], getattr(self, key))
        self.remove.clicked.connect(
            lambda: editor.edit("Remove Attack", lambda foe: replace(foe, attacks=without(foe.attacks, index)))
        )

    def show_character(self, foe: FleauxCharacter) -> None:
        self._fields.show(foe)
        attack = foe.attacks[self._index]
        close = attack.reach is Band.CLOSE
        traits = (
            f"{attack.reach} range",
            f"resisted by {attack.resisted_by.label}"
            if attack.resisted_by
            else "dodge only" * (attack.dodge_only and close),
            *effects(attack),
        )
        self.line.show_parts(attack.title, " · ".join(filter(None, traits)), f"{attack.damage} damage")
        self.dodge_only.setVisible(close and not attack.resisted_by)
        disable_if(self.remove, "" if len(foe.attacks) > 1 else "A foe needs an attack.")

    def inner_stops(self) -> list[QWidget]:
        return [*(getattr(self, key) for key in _KEYS), self.remove]
