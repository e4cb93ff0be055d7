"""Whether the team is legal, with each problem and note as a way to its field."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QLabel, QListWidget, QListWidgetItem, QWidget

from fearless_builder.core.game import credits_of
from fearless_builder.core.problems import Place, Problem
from fearless_builder.core.words import counted
from fearless_builder.ui.documents.files import Files
from fearless_builder.ui.documents.roster_document import RosterDocument
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.icons import icon, set_icon
from fearless_builder.ui.widgets.labels import ElidedLabel, shortened

_MOST_LINES = 4


class ChecksPanel(QWidget):
    symbol: QLabel
    verdict: ElidedLabel
    opponent_label: QLabel
    opponent: QComboBox
    findings: QListWidget

    place_chosen = Signal(Place)

    _document: RosterDocument

    def __init__(self, workspace: Workspace, files: Files) -> None:
        super().__init__()
        load_form("checks_panel", self, ElidedLabel)
        self._workspace, self._files = workspace, files
        self._opponents: dict[RosterDocument, RosterDocument | None] = {}
        self._others: list[RosterDocument] = []
        self._listed: list[tuple[Problem, str]] = []
        self._next = 0
        self.findings.setIconSize(QSize(em(self), em(self)))
        self.findings.itemClicked.connect(self._go_to_current)
        self.findings.itemActivated.connect(self._go_to_current)
        self.opponent.activated.connect(self._choose_opponent)
        workspace.closed.connect(lambda document: self._opponents.pop(document, None))

    def show_document(self, document: RosterDocument) -> None:
        self._document = document
        opponent = self._list_opponents()
        review, game = document.review, document.game
        for widget in (self.opponent_label, self.opponent):
            widget.setVisible(bool(game.credit_presets))
        self.verdict.setToolTip(f"{game.checked} are checked as you type.")
        problems = review.problems + (game.review_match(document.roster, opponent.roster) if opponent else ())
        if problems:
            verdict, symbol = f"Not legal: {counted(len(problems), 'problem')}", "problem"
        elif document.roster.characters:
            verdict, symbol = f"Legal {game.roster_word}" + (", and a fair match" if opponent else ""), "legal"
        else:
            verdict, symbol = "Nothing to check yet", "note"
        self.verdict.setText(verdict + (f" · {counted(len(review.notes), 'note')}" if review.notes else ""))
        set_icon(self.symbol, symbol)
        listed = [*((each, "problem") for each in problems), *((each, "note") for each in review.notes)]
        if listed != self._listed:
            self._listed, self._next = listed, 0
            self.findings.clear()
            for finding, _ in listed:
                self.findings.addItem(QListWidgetItem(finding.message))
            self._fit_findings()
        self.findings.setVisible(bool(listed))
        for index, (_, kind) in enumerate(listed):
            self.findings.item(index).setIcon(icon(kind))

    def nothing_listed(self) -> str:
        return "" if self._listed else "There is no problem or note to go to."

    def go_to_next(self) -> None:
        if self._listed:
            self.findings.setCurrentRow(self._next % len(self._listed))
            self._go_to_current()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_findings()

    def _fit_findings(self) -> None:
        """As tall as its lines, up to a few; the rest scroll."""
        room = QRect(0, 0, self.width() - em(self, 3), 0)
        texts = (finding.message for finding, _ in self._listed[:_MOST_LINES])
        heights = (self.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, text).height() for text in texts)
        self.findings.setFixedHeight(min(sum(each + em(self, 0.2) for each in heights), em(self, 1.1 * _MOST_LINES)))

    def _go_to_current(self) -> None:
        row = self.findings.currentRow()
        self._next = row + 1
        self.place_chosen.emit(self._listed[row][0].place)

    def _list_opponents(self) -> RosterDocument | None:
        document = self._document
        self._others = [each for each in self._workspace.rosters if each is not document and each.game is document.game]
        opponent = self._opponents.get(document)
        labels = [
            f"{shortened(each.roster.title, 40)} ({credits_of(each.game, *each.roster.characters)} Cr)"
            for each in self._others
        ]
        current = self._others.index(opponent) + 1 if opponent in self._others else 0
        fill_box(self.opponent, ["None", *labels, "Open a file…"], current)
        return opponent if opponent in self._others else None

    def _choose_opponent(self, index: int) -> None:
        document = self._document
        if index <= len(self._others):
            self._opponents[document] = [None, *self._others][index]
        elif opened := [each for each in self._files.choose_and_open() if isinstance(each, RosterDocument)]:
            self._opponents[document] = opened[0]
        self._workspace.bring_forward(document)
