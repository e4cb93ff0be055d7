"""What the odds and the duel have in common: they follow the selected character, but only while they are seen."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QLabel, QVBoxLayout, QWidget

from fearless_builder.core.roster import Character
from fearless_builder.core.words import told_apart
from fearless_builder.ui.documents.roster_document import RosterDocument
from fearless_builder.ui.fights.footnotes import brief, duel_sides
from fearless_builder.ui.fights.rival import Candidate, Rival
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.labels import shortened, tooltip
from fearless_builder.ui.widgets.wheel import WheelGuard


class RivalPicker(QWidget):
    rival: QComboBox
    rules_row: QWidget
    rules_text: QLabel
    rules: QComboBox

    def __init__(self, rival: Rival) -> None:
        super().__init__()
        load_form("fights/rival_picker", self)
        self._rival = rival
        self._candidates: list[Candidate] = []
        self.rival.activated.connect(lambda index: rival.choose(self._candidates[index]))
        self.rules.activated.connect(lambda index: rival.use_their_rules(index == 1))
        self.setFocusProxy(self.rival)

    def show_document(self, document: RosterDocument) -> None:
        self._candidates, current = self._rival.candidates(document), self._rival.current(document)
        fill_box(self.rival, told_apart([each.label for each in self._candidates]), self._candidates.index(current))
        rosters = (document.roster, (current.document or document).roster)
        ours, theirs = (document.game.house_rules_in_words(each.house_rules) for each in rosters)
        self.rules_row.setVisible(ours != theirs)
        if ours != theirs:
            names = told_apart([brief(each.title) for each in rosters])
            only = ([each for each in ours if each not in theirs], [each for each in theirs if each not in ours])
            lines = [f"Only {name}: {'; '.join(own)}." for name, own in zip(names, only, strict=True) if own]
            self.rules_text.setText(shortened(" ".join(("The two rosters' house rules differ.", *lines)), 220))
            self.rules_text.setToolTip(tooltip(*lines))
            fill_box(self.rules, [f"Use the rules of {name}" for name in names], int(self._rival.their_rules))


class SidePanel(QWidget):
    rival_layout: QVBoxLayout

    document: RosterDocument

    def __init__(self, rival: Rival, form: str, *promoted: type[QWidget]) -> None:
        super().__init__()
        load_form(form, self, *promoted)
        self.setMinimumWidth(em(self, 18))
        self.rival = rival
        self.picker = RivalPicker(rival)
        self.rival_layout.addWidget(self.picker)
        self.setFocusProxy(self.picker)
        WheelGuard(self)
        rival.changed.connect(self.refresh)

    def show_document(self, document: RosterDocument) -> None:
        self.document = document
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            self.picker.show_document(self.document)
            if self.document.character:
                self.work_out()
            else:
                self.show_message(f"Add a {self.document.game.character_word} to see how it would fight.")

    def duellists(self) -> tuple[tuple[Character], ...]:
        """The selected character and the rival, a side each."""
        document, rival = self.document, self.rival.current(self.document)
        title = document.roster.character_titles[document.selected or 0]
        return duel_sides((document.character, title), (rival.character, rival.title))

    def work_out(self) -> None:
        raise NotImplementedError

    def show_message(self, text: str) -> None:
        """Shows this in place of any figures."""
        raise NotImplementedError
