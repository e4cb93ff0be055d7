"""The open documents, which of them is in front, and their tabs."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QUndoGroup
from PySide6.QtWidgets import QTabBar, QToolButton

from fearless_builder.core.game import AnyGame
from fearless_builder.core.words import tr
from fearless_builder.games.table import DEFAULT_GAME
from fearless_builder.storage.disk import same_file
from fearless_builder.ui.documents.document import AnyDocument
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.widgets.forms import em
from fearless_builder.ui.widgets.icons import set_icon
from fearless_builder.ui.widgets.labels import caption, tooltip
from fearless_builder.ui.widgets.notices import Notices

D = TypeVar("D", bound=AnyDocument)


class Workspace(QObject):
    opened = Signal(object)
    closed = Signal(object)
    changed = Signal()
    """Another document is in front, or the roster or selection of one is different."""
    standing_changed = Signal()
    place_wanted = Signal(object)
    """A `Place` in the roster in front is to be shown."""
    notices_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.documents: list[AnyDocument] = []
        self.current: AnyDocument | None = None
        self.undo_group = QUndoGroup(self)
        self.notices = Notices(self)
        self.notices.changed.connect(self.notices_changed)

    @property
    def rosters(self) -> list[RosterDocument]:
        return [each for each in self.documents if isinstance(each, RosterDocument)]

    @property
    def roster(self) -> RosterDocument | None:
        """The document in front, if it is a roster."""
        return self.current if isinstance(self.current, RosterDocument) else None

    @property
    def game(self) -> AnyGame:
        return self.current.game if self.current else DEFAULT_GAME

    def at(self, path: Path) -> AnyDocument | None:
        return next((each for each in self.documents if each.path and same_file(each.path, path)), None)

    def add(self, document: D, *, behind: bool = False) -> D:
        document.setParent(self)
        self.documents.append(document)
        self.undo_group.addStack(document.undo_stack)
        document.changed.connect(self.changed)
        document.standing_changed.connect(self.standing_changed)
        document.notices.changed.connect(self.notices_changed)
        self.opened.emit(document)
        if behind and self.current:
            self.standing_changed.emit()
        else:
            self.bring_forward(document)
        return document

    def sort(self, place: Callable[[AnyDocument], int]) -> None:
        self.documents = sorted(self.documents, key=place)
        self.standing_changed.emit()

    def remove(self, document: AnyDocument) -> None:
        index = self.documents.index(document)
        self.documents.remove(document)
        self.undo_group.removeStack(document.undo_stack)
        self.closed.emit(document)
        neighbour = self.documents[min(index, len(self.documents) - 1)] if self.documents else None
        self.bring_forward(neighbour if document is self.current else self.current)
        document.undo_stack.blockSignals(True)
        document.deleteLater()

    def give_up(self) -> list[AnyDocument]:
        """For another window to take, with their unsaved work and their steps to undo. Nobody is told."""
        self.blockSignals(True)
        documents, self.documents, self.current = self.documents, [], None
        for document in documents:
            self.undo_group.removeStack(document.undo_stack)
            document.setParent(None)
        return documents

    def bring_forward(self, document: AnyDocument | None) -> None:
        self.current = document
        if document:
            document.end_run()
            self.undo_group.setActiveStack(document.undo_stack)
        self.changed.emit()
        self.notices_changed.emit()

    def step(self, by: int) -> None:
        if self.current:
            self.bring_forward(self.documents[(self.documents.index(self.current) + by) % len(self.documents)])


class DocumentTabs(QObject):
    """One tab for each open document."""

    def __init__(self, bar: QTabBar, workspace: Workspace, close: Callable[[AnyDocument], None]) -> None:
        super().__init__(bar)
        self._bar, self._workspace, self._close = bar, workspace, close
        bar.setDocumentMode(True)
        bar.setExpanding(False)
        bar.currentChanged.connect(lambda index: workspace.bring_forward(workspace.documents[index]))
        workspace.changed.connect(self._refresh)
        workspace.standing_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        bar, documents = self._bar, self._workspace.documents
        with QSignalBlocker(bar):
            while bar.count() > len(documents):
                bar.removeTab(bar.count() - 1)
            for index, document in enumerate(documents):
                text = caption(document.title, 30) + (" •" if document.modified else "")
                if index == bar.count():
                    bar.setTabButton(bar.addTab(text), QTabBar.ButtonPosition.RightSide, self._close_button(index))
                elif bar.tabText(index) != text:
                    bar.setTabText(index, text)
                bar.setTabToolTip(index, tooltip(str(document.path or tr("Not saved yet"))))
            if self._workspace.current:
                bar.setCurrentIndex(documents.index(self._workspace.current))
        bar.setVisible(bool(documents))

    def _close_button(self, index: int) -> QToolButton:
        button = QToolButton(self._bar, autoRaise=True)
        set_icon(button, "close")
        button.setAccessibleName(tr("Close this tab"))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setFixedSize(em(button, 1.1), em(button, 1.1))
        button.clicked.connect(lambda: self._close(self._workspace.documents[index]))
        return button
