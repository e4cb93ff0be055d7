"""A collection in the window: a line that says what is short, and the dialog in which that is set."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QLabel, QPushButton, QVBoxLayout, QWidget

from fearless_builder.core.names import told_apart
from fearless_builder.core.words import marked, sentences, tr
from fearless_builder.games.fearless.choosing.collection import ENOUGH, Owned, Shop, wares
from fearless_builder.ui.widgets.dialogs import run
from fearless_builder.ui.widgets.focus import WheelGuard
from fearless_builder.ui.widgets.forms import load_form, open_at
from fearless_builder.ui.widgets.labels import ElidedLabel, brief, shortened


class CollectionButton(QPushButton):
    edited = Signal(object)
    """The counts that the player has changed."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(tr("Collection…"), parent, autoDefault=False)
        self.setToolTip(tr("Only what is owned is suggested."))
        self._titles: dict[str, str] = {}
        self._owned: Owned = {}
        self.clicked.connect(self._edit)

    def show_collection(self, whose: str, catalogue: Shop, owned: Owned) -> None:
        """`whose` is its title, such as "Your collection"."""
        entries = (*catalogue.characters, *wares(catalogue))
        titles = told_apart([each.title for each in entries])
        self._titles = {each.based_on or "": title for each, title in zip(entries, titles, strict=True)}
        self._owned = {key: min(owned.get(key, ENOUGH), ENOUGH) for key in self._titles}
        self.setAccessibleName(whose)

    @property
    def in_words(self) -> str:
        """What there is not enough of."""
        texts = (marked("Missing: {names}."), marked("Only one: {names}."))
        short = ([brief(self._titles[key]) for key, own in self._owned.items() if own == count] for count in (0, 1))
        pairs = zip(texts, short, strict=True)
        return sentences(*(tr(text, names=shortened(", ".join(names), 140)) for text, names in pairs if names))

    def _edit(self) -> None:
        dialog = CollectionDialog(self, self._titles, self._owned)
        if run(dialog) and (changed := {key: own for key, own in dialog.counts.items() if own != self._owned[key]}):
            self.edited.emit(changed)


class OwnedRow(QWidget):
    title: ElidedLabel
    count: QComboBox

    def __init__(self, title: str, count: int) -> None:
        super().__init__()
        load_form("fearless/owned_row", self, ElidedLabel)
        self.title.setText(title)
        self.count.setAccessibleName(title)
        self.count.setCurrentIndex(count)


class CollectionDialog(QDialog):
    heading: QLabel
    rows_layout: QVBoxLayout
    buttons: QDialogButtonBox

    def __init__(self, button: CollectionButton, titles: dict[str, str], owned: Owned) -> None:
        super().__init__(button.window())
        load_form("fearless/collection_dialog", self, ElidedLabel)
        open_at(self, 24, min(8 + 1.8 * len(titles), 34))
        self.heading.setText(button.accessibleName())
        self.rows = {key: OwnedRow(title, owned[key]) for key, title in titles.items()}
        for row in self.rows.values():
            self.rows_layout.addWidget(row)
        WheelGuard(self)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    @property
    def counts(self) -> dict[str, int]:
        return {key: row.count.currentIndex() for key, row in self.rows.items()}
