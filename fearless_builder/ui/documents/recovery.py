"""Autosaving unsaved work, and opening it again after a kill."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from fearless_builder.core.names import one_line
from fearless_builder.core.problems import InputError
from fearless_builder.core.words import sentences, tr
from fearless_builder.storage.autosaves import Autosave, Autosaves
from fearless_builder.storage.opening import open_json
from fearless_builder.ui.documents.document import AnyDocument
from fearless_builder.ui.documents.files import document_for
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.widgets.notices import Notice

AUTOSAVE_MS = 1000


class Recovery(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._autosaves = Autosaves()
        self._written: dict[str, object] = {}
        """What each autosave holds. Not only an edit outdates one: its evening may have got a file."""
        self._failing = False
        self._timer = QTimer(self, singleShot=True, interval=AUTOSAVE_MS)
        self._timer.timeout.connect(self.save_now)
        workspace.changed.connect(self._save_soon)
        workspace.standing_changed.connect(self._standing_changed)
        workspace.opened.connect(self.save_now)  # It may take the place of another, as a season does its evening's.
        workspace.closed.connect(self._discard)

    def recover(self, may_open: Callable[[str], bool]) -> list[Path]:
        """`may_open` is asked about each autosave's key before it is read. Returns where those that it refused are."""
        refused = []
        for key in self._autosaves.adopt_abandoned():
            if not may_open(key):
                refused.append(self._autosaves.set_aside(key))
                continue
            try:
                autosave = self._autosaves.read(key)
                source = one_line(str(autosave.content.get("name", ""))[:60]) or tr("the autosave")
                value = open_json(autosave.content, source).documents[0]
            except InputError as error:
                kept = self._autosaves.set_aside(key)
                cause = str(error).removeprefix(f"{key}.json: ")
                what = tr("Unsaved work could not be recovered: {cause}", cause=cause)
                where = tr("It is kept as {file}, which opens once mended.", file=kept)
                self._workspace.notices.post(key, Notice(f"{what}\n{where}", warning=True))
                continue
            document = document_for(value, autosave.path, autosave.fingerprint)
            if autosave.loan and isinstance(document, RosterDocument):
                document.borrow(autosave.loan)
            document.key = key
            document.undo_stack.resetClean()
            self._written[key] = (document.to_keep, document.loan)
            text = tr("The app did not close properly. This is your unsaved work: save it, or close it to let it go.")
            document.notices.post("recovered", Notice(text))
            self._workspace.add(document)
        return refused

    def save_now(self) -> None:
        try:
            for document in self._workspace.documents:
                if document.modified and self._written.get(document.key) != (document.to_keep, document.loan):
                    autosave = Autosave(document.to_json(), document.path, document.fingerprint, document.loan)
                    self._autosaves.write(document.key, autosave)
                    self._written[document.key] = (document.to_keep, document.loan)
        except InputError as error:
            if not self._failing:
                text = sentences(tr("Autosave is not working, so save your work yourself."), str(error))
                self._workspace.notices.post("autosave", Notice(text, warning=True))
            self._failing = True
        else:
            self._failing = False
            self._workspace.notices.withdraw("autosave")

    def close(self) -> None:
        """What is no longer open, another window has taken over."""
        self._timer.stop()
        for key in self._written.keys() - {each.key for each in self._workspace.documents}:
            self._autosaves.discard(key)
        self._autosaves.close()

    def _save_soon(self) -> None:
        if not self._timer.isActive():  # Not restarted, so that steady typing is saved too.
            self._timer.start()

    def _standing_changed(self) -> None:
        self._save_soon()
        for document in self._workspace.documents:
            if not document.modified:
                self._discard(document)

    def _discard(self, document: AnyDocument) -> None:
        if self._written.pop(document.key, None):
            self._autosaves.discard(document.key)
