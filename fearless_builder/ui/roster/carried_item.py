"""What every game's panel for one carried item has: moving it in the list, saving it and removing it."""

from typing import Any, Generic

from PySide6.QtWidgets import QMenu, QToolButton

from fearless_builder.core.roster import Entry
from fearless_builder.core.values import moved, value_at, with_value, without
from fearless_builder.ui.roster.editor import C, CharacterEditor
from fearless_builder.ui.roster.folding_panel import FoldingPanel
from fearless_builder.ui.widgets.labels import disable_if


class CarriedItem(FoldingPanel, Generic[C]):
    more: QToolButton
    remove: QToolButton

    def __init__(self, editor: CharacterEditor[C], form: str, items: str, index: int) -> None:
        """`items` names the character's list."""
        super().__init__(form)
        self.editor, self.index, self.path = editor, index, f"{items}.{index}"
        self._items = items
        self.fields = editor.new_fields(self)
        self.remove.clicked.connect(lambda: editor.edit("Remove Item", self.removed_from))
        menu = QMenu(self.more)
        self.move_up = menu.addAction("Move &Up the List", lambda: self._reorder(index - 1))
        self.move_down = menu.addAction("Move &Down the List", lambda: self._reorder(index + 1))
        self.keep = menu.addAction("Save to My &Library", self._keep)
        menu.setToolTipsVisible(True)
        self.more.setMenu(menu)

    def show_character(self, character: C) -> None:
        self.fields.show(character)
        disable_if(self.move_up, "" if self.index else "The list ends here.")
        disable_if(self.move_down, "" if value_at(character, self._items)[self.index + 1 :] else "The list ends here.")

    def removed_from(self, character: C) -> C:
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
