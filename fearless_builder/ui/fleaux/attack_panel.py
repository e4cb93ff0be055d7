"""One of a foe's attacks."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QToolButton, QWidget

from fearless_builder.core.values import without
from fearless_builder.core.words import one_line
from fearless_builder.games.fleaux.character import FleauxCharacter
from fearless_builder.games.fleaux.equipment import Band
from fearless_builder.games.fleaux.glossary import TERMS
from fearless_builder.ui.fleaux.terms import BAND_CHOICES
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.roster.folding_panel import FoldingPanel
from fearless_builder.ui.widgets.labels import disable_if, explain
from fearless_builder.ui.widgets.number_field import NumberField

_KEYS = ("name", "damage", "reach", "dodge_only", "continuous")


class AttackPanel(FoldingPanel):
    name: QLineEdit
    damage: NumberField
    reach: QComboBox
    dodge_only: QCheckBox
    continuous: QCheckBox
    remove: QToolButton

    def __init__(self, editor: CharacterEditor[FleauxCharacter], index: int) -> None:
        super().__init__("fleaux/attack_panel")
        self._index, self._fields = index, editor.new_fields(self)
        for key in _KEYS:
            self._fields.bind(getattr(self, key), f"attacks.{index}.{key}", BAND_CHOICES if key == "reach" else ())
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
            "dodge only" * (attack.dodge_only and close),
            "continuous" * attack.continuous,
        )
        self.line.show_parts(
            one_line(attack.name) or "Attack", " · ".join(filter(None, traits)), f"{attack.damage} damage"
        )
        self.dodge_only.setVisible(close)
        disable_if(self.remove, "" if len(foe.attacks) > 1 else "A foe needs an attack.")

    def inner_stops(self) -> list[QWidget]:
        return [*(getattr(self, key) for key in _KEYS), self.remove]
