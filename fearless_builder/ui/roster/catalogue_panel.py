"""The characters that can be added, which of them still fit, and the card of the one that is selected."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QStackedWidget, QToolButton, QWidget

from fearless_builder.core.game import credits_of
from fearless_builder.core.roster import Character
from fearless_builder.core.words import in_credits, strung, tr
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.roster import team_edits
from fearless_builder.ui.roster.editor import AnyEditor
from fearless_builder.ui.roster.game_views import ViewsOf
from fearless_builder.ui.widgets.entry_list import EntryList, Row, searched
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import ElidedLabel, disable_if


class CatalogueCard(QWidget):
    """Stands in the editor's place while an entry is selected."""

    remark: QLabel
    forget_button: QPushButton
    add_button: QPushButton
    close_button: QToolButton
    cards: QStackedWidget

    def __init__(self, library: Library, views_of: ViewsOf) -> None:
        super().__init__()
        load_form("catalogue_card", self, ElidedLabel)
        self._library, self._views_of = library, views_of
        self.editors: dict[str, AnyEditor] = {}

    def show_card(self, document: RosterDocument, card: Character) -> None:
        game = document.game
        if game.id not in self.editors:
            self.editors[game.id] = self._views_of(game.id).editor(self._library)
            self.cards.addWidget(self.editors[game.id])
        self.editors[game.id].show_read_only(RosterDocument(replace(document.roster, characters=(card,))))
        self.cards.setCurrentWidget(self.editors[game.id])
        origin = self._library.origin(game, card)
        self.remark.setText(tr("From your library") if origin else tr("From the catalogue"))
        self.forget_button.setVisible(bool(origin))
        self.add_button.setText(tr("Add to party") if game.role_playing else tr("Add to team"))
        disable_if(self.add_button, team_edits.no_room(document))


class CataloguePanel(QWidget):
    search: QLineEdit
    entries: EntryList
    new_button: QToolButton

    selection_changed = Signal()

    _document: RosterDocument

    def __init__(self, library: Library, views_of: ViewsOf) -> None:
        super().__init__()
        load_form("catalogue_panel", self, EntryList)
        self.card = CatalogueCard(library, views_of)
        self._library, self._views_of = library, views_of
        self._cards: list[Character] = []
        self._basis: object = None
        self.entries.placeholder = tr("Nothing matches.")
        self.entries.steer_from(self.search)
        self.search.textChanged.connect(self._search)
        self.entries.chosen.connect(self._add)
        self.entries.currentRowChanged.connect(self._show_selected)
        self.card.add_button.clicked.connect(self._add)
        self.card.forget_button.clicked.connect(self._forget)
        self.card.close_button.clicked.connect(self.deselect)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self.card, self.deselect)

    @property
    def selected(self) -> Character | None:
        return self._cards[self.entries.currentRow()] if self.entries.currentRow() >= 0 else None

    def show_document(self, document: RosterDocument) -> None:
        self._document = document
        game, roster = document.game, document.roster
        who = [(each.based_on, each.name) for each in roster.characters]
        # Most edits change none of what the list depends on.
        basis = (self._library.own(game), who, credits_of(game, *roster.characters), roster.credit_limit)
        self.deselect()
        if basis != self._basis:
            self._basis = basis
            self._list(current=-1)
            disable_if(self.new_button, team_edits.no_room(document))

    def deselect(self) -> None:
        self.entries.setCurrentRow(-1)

    def select(self, card: Character) -> None:
        self.search.clear()
        self.entries.setCurrentRow(self._cards.index(card))

    def _search(self, text: str) -> None:
        self._list(current=0 if text else -1)
        self._show_selected()

    def _list(self, current: int) -> None:
        rows = [(card, self._row(card)) for card in self._library.catalogue(self._document.game).characters]
        found = searched(rows, self.search.text())
        self._cards = [card for card, _ in found]
        self.entries.show_rows([row for _, row in found], current)

    def _row(self, card: Character) -> Row:
        game = self._document.game
        obstacle = game.obstacle(self._document.roster, card)
        summary = strung(self._library.origin(game, card), game.summary(card))
        price = in_credits(credits_of(game, card))
        price, fit = (price, obstacle or tr("fits")) if game.credit_presets else ("", "")
        lines = ((card.title, price), (summary, fit))
        return Row(lines, dimmed=obstacle is not None, likeness=self._views_of(game.id).editor.likeness(card))

    def _show_selected(self) -> None:
        if card := self.selected:
            self.card.show_card(self._document, card)
        self.selection_changed.emit()

    def _add(self) -> None:
        if (card := self.selected) and not team_edits.no_room(self._document):
            team_edits.add(self._document, self._document.game.recruit(card))
            self.search.clear()

    def _forget(self) -> None:
        if card := self.selected:
            self._library.forget(self._document.game, card)
