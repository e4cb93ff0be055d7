"""The entries of a list on a card: a plain row, a panel that unfolds, and the panel of a carried item.

Each is made from a form whose inputs are named as the entry's fields, and which has a button called `remove`.
"""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from fearless_builder.core.estimates import typed_in
from fearless_builder.core.roster import Character, Entry
from fearless_builder.core.values import moved, value_at, with_value, without
from fearless_builder.core.words import tr
from fearless_builder.ui.roster.editor import C, CharacterEditor
from fearless_builder.ui.roster.folding_panel import FoldingPanel
from fearless_builder.ui.widgets.containers import Rows
from fearless_builder.ui.widgets.fields import Choices
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import disable_if
from fearless_builder.ui.widgets.number_field import NumberField


class EntryRow(QWidget):
    """An entry that is always open, such as ammunition. `entries` is the list's path, and `removal` names the step."""

    remove: QToolButton

    def __init__(self, editor: CharacterEditor[C], form: str, entries: str, removal: str, index: int) -> None:
        super().__init__()
        load_form(form, self, NumberField)
        self.fields = editor.new_fields(self)
        self.fields.bind_form(f"{entries}.{index}")
        self.remove.clicked.connect(
            lambda: editor.edit(removal, lambda each: typed_in(each, entries, without(value_at(each, entries), index)))
        )

    def show_character(self, character: Character) -> None:
        self.fields.show(character)

    def tab_stops(self) -> Iterator[QWidget]:
        yield from (*self.fields.inputs(), self.remove)


class EntryPanel(FoldingPanel, Generic[C]):
    """An entry that reads as one line, such as an attack. It is given what an `EntryRow` is given."""

    remove: QToolButton

    def __init__(
        self, editor: CharacterEditor[C], form: str, entries: str, removal: str, index: int, **choices: Choices
    ) -> None:
        super().__init__(form)
        self.editor, self.entries, self.index, self.path = editor, entries, index, f"{entries}.{index}"
        self.fields = editor.new_fields(self.details)
        self.fields.bind_form(self.path, **choices)
        self.remove.clicked.connect(lambda: editor.edit(removal, self.removed_from))

    def show_character(self, character: C) -> None:
        self.fields.show(character)

    def tab_stops(self) -> Iterator[QWidget]:
        yield from (self.line, *self.fields.inputs(), *self.further_stops(), self.remove)

    def further_stops(self) -> tuple[QWidget, ...]:
        """Those between the inputs and the button that removes it."""
        return ()

    def removed_from(self, character: C) -> C:
        return with_value(character, self.entries, without(value_at(character, self.entries), self.index))


class CarriedItem(EntryPanel[C]):
    """Its button `more` moves it in the list, or saves it to the library."""

    more: QToolButton

    def __init__(self, editor: CharacterEditor[C], form: str, index: int, **choices: Choices) -> None:
        super().__init__(editor, form, editor.items_path, tr("Remove Item"), index, **choices)
        menu = QMenu(self.more, toolTipsVisible=True)
        self.move_up = menu.addAction(tr("Move &Up the List"), lambda: self._reorder(index - 1))
        self.move_down = menu.addAction(tr("Move &Down the List"), lambda: self._reorder(index + 1))
        self.keep = menu.addAction(tr("Save to My &Library"), self._keep)
        self.more.setMenu(menu)

    def show_character(self, character: C) -> None:
        super().show_character(character)
        end = tr("The list ends here.")
        disable_if(self.move_up, "" if self.index else end)
        disable_if(self.move_down, "" if value_at(character, self.entries)[self.index + 1 :] else end)

    def further_stops(self) -> tuple[QWidget, ...]:
        return (self.more,)

    def for_library(self) -> Entry:
        item: Entry = value_at(self.editor.character, self.path)
        return item

    def _reorder(self, to: int) -> None:
        items = moved(value_at(self.editor.character, self.entries), self.index, to)
        self.editor.edit(tr("Move Item"), lambda each: with_value(each, self.entries, items))
        self.editor.reveal(f"{self.entries}.{to}.name")

    def _keep(self) -> None:
        if kept := self.editor.library.keep(self.editor.document.game, self.for_library()):
            path = f"{self.path}.based_on"
            self.editor.edit(tr("Save to Library"), lambda each: with_value(each, path, kept.based_on))


W = TypeVar("W", bound="EntryRow | EntryPanel[Any]")


class Entries(Rows[W]):
    """A row or a panel for each entry of one list."""

    def show(self, character: Character, count: int) -> None:
        self.resize(count)
        for entry in self:
            entry.show_character(character)

    def tab_stops(self) -> Iterator[QWidget]:
        return (stop for entry in self for stop in entry.tab_stops())
