"""Whether the team is legal, with each problem and note as a way to its field."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from fearless_builder.core.problems import Place, Problem
from fearless_builder.core.words import tr, trn
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.roster.opponents import Opponents
from fearless_builder.ui.widgets.entry_list import FindingsList
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.icons import set_icon
from fearless_builder.ui.widgets.labels import ElidedLabel

_MOST_LINES = 4


class ChecksPanel(QWidget):
    symbol: QLabel
    verdict: ElidedLabel
    findings: FindingsList

    place_chosen = Signal(Place)

    def __init__(self, opponents: Opponents) -> None:
        super().__init__()
        load_form("checks_panel", self, ElidedLabel, FindingsList)
        self._opponents = opponents
        self._listed: list[tuple[Problem, str]] = []
        self._next = 0
        self.findings.chosen.connect(self._go_to)

    def show_document(self, document: RosterDocument) -> None:
        review, game, opponent = document.review, document.game, self._opponents.of(document)
        self.verdict.setToolTip(tr(game.checks_note))
        problems = review.problems + (game.review_match(document.roster, opponent.roster) if opponent else ())
        if problems:
            verdict, symbol = trn("Not legal: {n} problem", "Not legal: {n} problems", len(problems)), "problem"
        elif document.roster.characters and opponent:
            verdict, symbol = tr("Legal team, and the credits agree"), "legal"
        elif document.roster.characters:
            verdict, symbol = tr("Legal party") if game.role_playing else tr("Legal team"), "legal"
        else:
            verdict, symbol = tr("Nothing to check yet"), "note"
        notes = trn("{n} note", "{n} notes", len(review.notes))
        self.verdict.setText(f"{verdict} · {notes}" if review.notes else verdict)
        set_icon(self.symbol, symbol)
        listed = [*((each, "problem") for each in problems), *((each, "note") for each in review.notes)]
        if listed != self._listed:
            self._listed, self._next = listed, 0
            self._fit_findings()
        self.findings.setVisible(bool(listed))
        self.findings.show_findings([(kind, finding.message) for finding, kind in listed])

    def nothing_listed(self) -> str:
        return "" if self._listed else tr("There is no problem or note to go to.")

    def go_to_next(self) -> None:
        if self._listed:
            self.findings.setCurrentRow(row := self._next % len(self._listed))
            self._go_to(row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_findings()

    def _fit_findings(self) -> None:
        """As tall as its lines, up to a few; the rest scroll."""
        room = QRect(0, 0, self.width() - em(self, 3), 0)
        texts = (finding.message for finding, _ in self._listed[:_MOST_LINES])
        heights = (self.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, text).height() for text in texts)
        self.findings.setFixedHeight(min(sum(each + em(self, 0.2) for each in heights), em(self, 1.1 * _MOST_LINES)))

    def _go_to(self, row: int) -> None:
        self._next = row + 1
        self.place_chosen.emit(self._listed[row][0].place)
