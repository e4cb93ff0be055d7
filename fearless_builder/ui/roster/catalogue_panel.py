"""The characters that can be added, and which of them still fit."""

from typing import Any

from PySide6.QtWidgets import QLineEdit, QPushButton, QToolButton, QWidget

from fearless_builder.core.game import credits_of
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.documents.roster_document import RosterDocument
from fearless_builder.ui.roster import team_edits
from fearless_builder.ui.widgets.entry_list import EntryList, Row, searched
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import disable_if


class CataloguePanel(QWidget):
    search: QLineEdit
    entries: EntryList
    add_button: QPushButton
    new_button: QPushButton
    forget_button: QToolButton

    _document: RosterDocument

    def __init__(self, library: Library) -> None:
        super().__init__()
        load_form("catalogue_panel", self, EntryList)
        self._library = library
        self._cards: list[Any] = []
        self._basis: object = None
        self._game: object = None
        self.entries.placeholder = "Nothing matches."
        self.entries.steer_from(self.search)
        self.search.textChanged.connect(lambda: self._list(current=0))
        self.entries.chosen.connect(self.add_button.click)
        self.entries.currentRowChanged.connect(self._enable_buttons)
        self.add_button.clicked.connect(self._add)
        self.forget_button.clicked.connect(lambda: library.forget(self._document.game, self._card()))

    def show_document(self, document: RosterDocument) -> None:
        self._document = document
        game, roster = document.game, document.roster
        who = [(each.based_on, each.name) for each in roster.characters]
        # Most edits change none of what the list depends on.
        basis = (self._library.own(game), who, credits_of(game, *roster.characters), roster.credit_limit)
        if basis != self._basis:
            self._basis = basis
            self.add_button.setText(f"Add to {game.roster_word}")
            self._list(current=None if game is self._game else 0)
            self._game = game

    def _list(self, current: int | None = None) -> None:
        rows = [(card, self._row(card)) for card in self._library.catalogue(self._document.game).characters]
        found = searched(rows, self.search.text())
        self._cards = [card for card, _ in found]
        self.entries.show_rows([row for _, row in found], current)
        self._enable_buttons()

    def _row(self, card: Any) -> Row:
        game = self._document.game
        obstacle = game.obstacle(self._document.roster, card)
        summary = " · ".join(filter(None, (self._library.origin(game, card), game.summary(card))))
        price, fit = (f"{credits_of(game, card)} Cr", obstacle or "fits") if game.credit_presets else ("", "")
        lines = ((card.title, price), (summary, fit))
        return Row(lines, dimmed=obstacle is not None)

    def _card(self) -> Any:
        return self._cards[self.entries.currentRow()]

    def _enable_buttons(self) -> None:
        no_room = team_edits.no_room(self._document)
        disable_if(self.new_button, no_room)
        disable_if(self.add_button, no_room if self._cards else "Nothing matches the search.")
        self.forget_button.setVisible(bool(self._cards and self._library.origin(self._document.game, self._card())))

    def _add(self) -> None:
        card = self._card()
        team_edits.add(self._document, self._document.game.recruit(card))
        self.search.clear()
        self.entries.setCurrentRow(self._cards.index(card))
