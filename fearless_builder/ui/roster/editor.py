"""What the window needs of a game's character editor."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLineEdit, QPushButton, QScrollArea, QToolButton, QWidget

from fearless_builder.core.estimates import all_confirmed, confirmed, has_estimates, typed_in
from fearless_builder.core.roster import MOST_ITEMS
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.documents.roster_document import RosterDocument
from fearless_builder.ui.roster.item_picker import Describe, ItemPicker
from fearless_builder.ui.roster.portrait import Portrait
from fearless_builder.ui.widgets.dialogs import refuse
from fearless_builder.ui.widgets.fields import Fields
from fearless_builder.ui.widgets.forms import chain_tabs, em, load_form
from fearless_builder.ui.widgets.panel import Panel
from fearless_builder.ui.widgets.rows import Rows
from fearless_builder.ui.widgets.tab_order import SelfOrdered

_LAID_OUT_MS = 30


class CharacterEditor(SelfOrdered):
    """Edits the selected character of a document. A game's form must have the four parts named here."""

    scroll_area: QScrollArea
    name: QLineEdit
    portrait: QToolButton
    keep_button: QPushButton

    document: RosterDocument
    items: Rows[Any]

    def __init__(self, library: Library, form: str, *promoted: type[QWidget]) -> None:
        super().__init__()
        load_form(form, self, *promoted)
        self.library = library
        self.picture = Portrait(
            self.portrait, lambda new: self.edit("Set Portrait", lambda each: typed_in(each, "portrait", new))
        )
        self._all_fields: list[Fields] = []
        self._stops: list[QWidget] = []
        self._team = ("", 0)
        self.keep_button.clicked.connect(lambda: library.keep_character(self.document))
        self.setFocusProxy(self.name)

    def show_document(self, document: RosterDocument) -> None:
        team = (document.key, len(document.roster.characters))
        if team != self._team:  # Going from one character to the next keeps the place, for comparing them.
            self._team = team
            self.scroll_area.verticalScrollBar().setValue(0)
        self.document = document
        self.picture.show(document.character.portrait)
        self.show_character(document.character)
        if (stops := [*self.tab_stops(), self.keep_button, self.portrait]) != self._stops:
            self._stops = stops
            chain_tabs(*stops)

    def tab_ends(self) -> tuple[QWidget, QWidget]:
        return self.name, self.portrait

    def new_fields(self, parent: QWidget) -> Fields:
        fields = Fields(parent, self._typed, self.confirm)
        fields.run_ended.connect(lambda: self.document.end_run())
        fields.run_withdrawn.connect(lambda: self.document.withdraw_run())
        self._all_fields.append(fields)
        return fields

    def edit(self, text: str, change: Callable[[Any], Any]) -> None:
        self.document.edit_character(text, change)

    def pick_item(self, carried: int, blanks: Sequence[Any], describe: Describe, title: str = "Add an item") -> Any:
        """Asks which item to add. None where the player cancels, or where no more can be carried."""
        game = self.document.game
        if carried >= MOST_ITEMS:
            refuse(self, f"A {game.character_word} carries at most {MOST_ITEMS} items.")
            return None
        return ItemPicker(self, title, self.library, game, blanks, describe).pick()

    def reveal(self, field: str) -> None:
        """Puts the focus on a field, in view and ready to be typed over."""
        widget = self.widget_for(field) or self.name
        widget.setFocus(Qt.FocusReason.TabFocusReason)
        if isinstance(widget, QLineEdit):
            widget.selectAll()
        self._bring_into_view(widget)
        QTimer.singleShot(_LAID_OUT_MS, widget, lambda: self._bring_into_view(widget))  # A new panel has no place yet.

    def widget_for(self, field: str) -> QWidget | None:
        found = (fields.widget_for(field) for fields in self._all_fields)
        return next((widget for widget in found if widget and widget.isVisibleTo(self)), None)

    def show_character(self, character: Any) -> None:
        raise NotImplementedError

    def tab_stops(self) -> Iterable[QWidget]:
        """From the name onwards. The library's button and the portrait follow."""
        raise NotImplementedError

    def add_item(self) -> None:
        raise NotImplementedError

    def no_room_for_item(self) -> str:
        """Why no item can be added, if that is so."""
        full = len(self.items) >= MOST_ITEMS
        return f"A {self.document.game.character_word} carries at most {MOST_ITEMS} items." if full else ""

    def take_portrait(self, path: Path) -> None:
        self.picture.take(path)

    def back_to_card(self) -> None:
        raise NotImplementedError

    def differs_from_card(self) -> bool:
        return False

    def with_typed(self, character: Any, path: str, value: Any) -> Any:
        return typed_in(character, path, value)

    def confirm(self, path: str) -> None:
        self.edit("Confirm Estimate", lambda character: confirmed(character, path))

    def confirm_all(self) -> None:
        self.edit("Confirm All", all_confirmed)

    def can_confirm(self) -> bool:
        return has_estimates(self.document.character)

    def _bring_into_view(self, field: QWidget) -> None:
        """With the whole panel that it is in, as far as there is room."""
        for panel in (each for each in self.findChildren(Panel) if each.isAncestorOf(field)):
            self.scroll_area.ensureWidgetVisible(panel, 0, em(self))
        self.scroll_area.ensureWidgetVisible(field, 0, em(self, 2))

    def _typed(self, path: str, value: Any) -> None:
        self.document.edit_character("Typing", lambda character: self.with_typed(character, path, value), run=path)
