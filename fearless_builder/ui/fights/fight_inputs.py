"""What a fight is set up with: a rival, and each document's own choices."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QSpinBox, QWidget

from fearless_builder.core.names import told_apart
from fearless_builder.core.words import clauses, sentences, tr
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.fights.arena_box import ArenaBox
from fearless_builder.ui.fights.rival import Candidate, Rival
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import brief, shortened, tooltip


class RivalPicker(QWidget):
    rival: QComboBox
    rules_row: QWidget
    rules_text: QLabel
    rules: QComboBox

    _document: RosterDocument

    def __init__(self, rival: Rival) -> None:
        super().__init__()
        load_form("fights/rival_picker", self)
        self._rival = rival
        self._candidates: list[Candidate] = []
        self.rival.activated.connect(lambda index: rival.choose(self._document, self._candidates[index]))
        self.rules.activated.connect(lambda index: rival.use_their_rules(self._document, index == 1))
        self.setFocusProxy(self.rival)

    def show_document(self, document: RosterDocument) -> None:
        self._document = document
        self._candidates, current = self._rival.candidates(document), self._rival.current(document)
        fill_box(self.rival, told_apart([each.label for each in self._candidates]), self._candidates.index(current))
        rosters = (document.roster, (current.document or document).roster)
        ours, theirs = (document.game.house_rules_in_words(each.house_rules) for each in rosters)
        self.rules_row.setVisible(ours != theirs)
        if ours != theirs:
            names = told_apart([brief(each.title) for each in rosters])
            only = ([each for each in ours if each not in theirs], [each for each in theirs if each not in ours])
            owners = zip(names, map(clauses, only), strict=True)
            lines = [tr("Only {name}: {rules}.", name=name, rules=own) for name, own in owners if own]
            self.rules_text.setText(shortened(sentences(tr("The two rosters' house rules differ."), *lines), 220))
            self.rules_text.setToolTip(tooltip(*lines))
            choice = int(self._rival.uses_their_rules(document))
            fill_box(self.rules, [tr("Use the rules of {name}", name=name) for name in names], choice)


class Setups:
    """Each document has its own choices of ground, range and the like."""

    def __init__(self, holder: QWidget) -> None:
        parts = holder.findChildren(QWidget)
        self._inputs = [each for each in parts if isinstance(each, QComboBox | QSpinBox | QCheckBox)]
        self._usual = [_kept(each) for each in self._inputs]
        self._setups: dict[str, list[Callable[[], None]]] = {}
        self._key = ""

    def follow(self, document: RosterDocument, list_choices: Callable[[], None]) -> None:
        """`list_choices` fills the boxes with what the document's game offers."""
        if document.key != self._key:
            self._setups[self._key], self._key = [_kept(each) for each in self._inputs], document.key
            list_choices()
            for widget, restore in zip(self._inputs, self._setups.get(document.key, self._usual), strict=True):
                with QSignalBlocker(widget):
                    restore()


def _kept(widget: QComboBox | QSpinBox | QCheckBox) -> Callable[[], None]:
    """What sets an input back to how it is now."""
    match widget:
        case ArenaBox() if widget.count():  # An empty one has no arena either, which would mean face to face.
            return partial(widget.show_arena, widget.arena)
        case QComboBox():
            return partial(widget.setCurrentIndex, max(widget.currentIndex(), 0))
        case QSpinBox():
            return partial(widget.setValue, widget.value())
    return partial(widget.setChecked, widget.isChecked())
