"""One talent, in the player's own words."""

from PySide6.QtWidgets import QLineEdit, QToolButton, QWidget

from fearless_builder.core.estimates import typed_in
from fearless_builder.core.values import without
from fearless_builder.games.forbidden_lands.adventurer import Adventurer
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.number_field import NumberField


class TalentRow(QWidget):
    name: QLineEdit
    rank: NumberField
    text: QLineEdit
    remove: QToolButton

    def __init__(self, editor: CharacterEditor[Adventurer], index: int) -> None:
        super().__init__()
        load_form("forbidden_lands/talent_row", self, NumberField)
        self.fields = editor.new_fields(self)
        for key in ("name", "rank", "text"):
            self.fields.bind(getattr(self, key), f"talents.{index}.{key}")
        self.remove.clicked.connect(
            lambda: editor.edit("Remove Talent", lambda each: typed_in(each, "talents", without(each.talents, index)))
        )

    def tab_stops(self) -> list[QWidget]:
        return [self.name, self.rank, self.text, self.remove]
