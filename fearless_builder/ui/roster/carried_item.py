"""What every game's panel for one carried item has: moving it in the list, saving it and removing it."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from fearless_builder.core.roster import Entry
from fearless_builder.core.values import moved, value_at, with_value, without
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.number_field import NumberField
from fearless_builder.ui.widgets.panel import Panel


class CarriedItem(Panel):
    more: QToolButton
    remove: QToolButton

    def __init__(self, editor: CharacterEditor, form: str, items: str, index: int) -> None:
        """`items` names the character's list."""
        super().__init__()
        load_form(form, self, NumberField)
        self.editor, self.index, self.path = editor, index, f"{items}.{index}"
        self._items = items
        self.fields = editor.new_fields(self)
        self.remove.clicked.connect(lambda: editor.edit("Remove Item", self.removed_from))
        menu = QMenu(self.more)
        self.move_up = menu.addAction("Move &Up the List", lambda: self._reorder(index - 1))
        self.move_down = menu.addAction("Move &Down the List", lambda: self._reorder(index + 1))
        self.keep = menu.addAction("Save to My &Library", self._keep)
        self.more.setMenu(menu)

    def show_character(self, character: Any) -> None:
        self.fields.show(character)
        self.move_up.setEnabled(self.index > 0)
        self.move_down.setEnabled(self.index < len(value_at(character, self._items)) - 1)

    def tab_stops(self) -> Iterable[QWidget]:
        raise NotImplementedError

    def removed_from(self, character: Any) -> Any:
        return with_value(character, self._items, without(value_at(character, self._items), self.index))

    def as_entry(self, item: Any) -> Entry:
        """The item as the library should have it."""
        entry: Entry = item
        return entry

    def _reorder(self, to: int) -> None:
        items = self._items
        self.editor.edit(
            "Move Item", lambda each: with_value(each, items, moved(value_at(each, items), self.index, to))
        )
        self.editor.reveal(f"{items}.{to}.name")

    def _keep(self) -> None:
        document = self.editor.document
        if kept := self.editor.library.keep(document.game, self.as_entry(value_at(document.character, self.path))):
            self.editor.edit("Save to Library", lambda each: with_value(each, f"{self.path}.based_on", kept.based_on))
