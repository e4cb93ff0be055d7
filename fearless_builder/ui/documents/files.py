"""Opening, saving and closing documents, with a question wherever work could be lost."""

import os
from collections.abc import Iterable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from fearless_builder.core.game import AnyGame
from fearless_builder.core.problems import InputError
from fearless_builder.core.words import marked, tr
from fearless_builder.storage.disk import DOCUMENT_SUFFIXES, OWN_SUFFIX, file_stem, fingerprint_on_disk
from fearless_builder.storage.foundry.reading import joined
from fearless_builder.storage.opening import Opened, Saved, is_foundry_export, open_file, with_exports_together
from fearless_builder.storage.rosters import load_example
from fearless_builder.ui.documents.document import AnyDocument
from fearless_builder.ui.documents.file_watch import FileWatch
from fearless_builder.ui.documents.kinds import (
    AnyEveningDocument,
    EveningDocument,
    EveningLink,
    RosterDocument,
    SeasonDocument,
)
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.settings import Settings
from fearless_builder.ui.widgets.dialogs import Role, ask, file_kind, file_to_save, files_to_open, refuse
from fearless_builder.ui.widgets.notices import Notice

_OTHER_SUFFIXES = (".txt", ".csv", ".tsv", ".pdf")


def document_for(value: Saved, path: Path | None = None, fingerprint: str | None = None) -> AnyDocument:
    kinds: tuple[type[AnyDocument], ...] = (RosterDocument, EveningDocument, SeasonDocument)
    if kind := next((each for each in kinds if isinstance(value, each.kind.value_type)), None):
        return kind(value, path, fingerprint)
    from fearless_builder.ui.documents.tracked import TrackedDocument

    return TrackedDocument(value, path, fingerprint)


class Files(QObject):
    recent_changed = Signal()

    def __init__(self, window: QWidget, workspace: Workspace, library: Library, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._workspace, self._settings = window, workspace, settings
        self._library = library
        self.read_ahead: dict[Path, Future[Opened]] = {}
        """What a worker began to read while the window was being built."""
        self._seen_on_disk: dict[str, str | None] = {}
        self._watch = FileWatch(self, self._open_paths, self.look_for_changes)
        workspace.opened.connect(self._watch.renew)

    def recent(self) -> list[Path]:
        return self._settings.paths("recent")

    def read(self, path: Path) -> Opened:
        """Of what was read ahead, only the app's own JSON counts, since a worker does not know the library."""
        if reading := self.read_ahead.pop(path, None):
            with suppress(BrokenProcessPool, InputError):
                if reading.result().fingerprint:
                    return reading.result()
        return open_file(path, self._library.catalogue_by_id)

    def new(self, game: AnyGame) -> None:
        self._workspace.add(RosterDocument(game.new_roster()))

    def open_example(self, path: Path) -> None:
        self._workspace.add(RosterDocument(load_example(path)))

    def open_unsaved(self, value: Saved) -> AnyDocument:
        """For what came as text or out of a PDF, and has no file of its own yet."""
        document = document_for(value)
        document.undo_stack.resetClean()
        return self._workspace.add(document)

    def choose(self, title: str) -> list[Path]:
        kinds = file_kind(tr("Teams, evenings, seasons and tracked games"), *DOCUMENT_SUFFIXES, *_OTHER_SUFFIXES)
        return files_to_open(self._window, title, self._settings.folder(), kinds, several=True)

    def choose_and_open(self) -> list[AnyDocument]:
        return self.open_all(self.choose(tr("Open")))

    def open_all(self, paths: Iterable[Path], dropped_on: RosterDocument | None = None) -> list[AnyDocument]:
        """Characters exported from Foundry make one party, or join the one of their game that they are dropped on.

        They also go to the party in front where it has one of them already.
        """
        documents: list[AnyDocument] = []
        exports: list[Opened] = []
        errors = []
        for path in paths:
            try:
                documents += self._open(Path(os.path.realpath(path)), exports)
            except InputError as error:
                errors.append(str(error))
                if not os.path.lexists(path):
                    self._settings.forget("recent", path)
        try:
            documents += (self._take_exported(each, dropped_on) for each in with_exports_together(exports))
        except InputError as error:
            errors.append(str(error))
        self.recent_changed.emit()
        if errors:
            refuse(self._window, "\n\n".join(errors[:10]))
        return documents

    def find_evening(self, link: EveningLink) -> AnyEveningDocument | None:
        """Opens it where it is closed, and asks for it where its file is gone or holds something else."""
        night = link.among(self._workspace.documents)
        if not night and link.file:
            night = next(filter(link.fits, self.open_all([link.file])), None)
            seasons = [it for it in self._workspace.documents if isinstance(it, SeasonDocument) and link.fits(it)]
            if night and night not in seasons and len(seasons) == 1:  # The lone evening has become a week of it since.
                self._workspace.remove(night)
                link.lead_to(night := seasons[0])
        if not night:
            name = link.origin.name
            question = tr("The game night {name} is not open, and its file was not found.", name=name)
            opened = (
                self.choose_and_open() if ask(self._window, question, (tr("Find It…"), Role.AcceptRole)) == 0 else []
            )
            night = next(filter(link.fits, opened), None)
            if opened and not night:
                refuse(self._window, tr("That file is not the game night {name}, so nothing was changed.", name=name))
        if night:
            link.night = night
            night.turn_to(link.saved)
        return night

    def save(self, document: AnyDocument) -> bool:
        if document.path is None:
            return self.save_as(document)
        if fingerprint_on_disk(document.path) not in (document.fingerprint, None):
            question = marked("{file} has changed on disk since you opened it. Saving would overwrite that.")
            answers = (tr("Save As…"), Role.AcceptRole), (tr("Overwrite"), Role.DestructiveRole)
            answer = ask(self._window, tr(question, file=document.path.name), *answers)
            if answer != 1:
                return answer == 0 and self.save_as(document)
        return self._write(document, document.path)

    def save_as(self, document: AnyDocument) -> bool:
        suggestion = document.path or self._settings.folder() / file_stem(document.title)
        if suggestion.suffix.lower() not in DOCUMENT_SUFFIXES:
            suggestion = suggestion.with_name(suggestion.name + OWN_SUFFIX)
        kinds = map(file_kind, (tr("Fearless Builder files"), tr("JSON files")), DOCUMENT_SUFFIXES)
        if not (chosen := file_to_save(self._window, tr("Save As"), suggestion, *kinds)):
            return False
        path = Path(os.path.realpath(chosen))
        if self._workspace.at(path) not in (None, document):
            obstacle = marked("{file} is open in another tab. Close it first, or choose another name.")
        elif is_foundry_export(path):
            obstacle = marked("{file} is an export from Foundry, and would be lost. Choose another name.")
        else:
            return self._write(document, path)
        refuse(self._window, tr(obstacle, file=path.name))
        return False

    def close(self, document: AnyDocument) -> None:
        if self._may_close(document):
            self._workspace.remove(document)

    def may_close_all(self) -> bool:
        return all(self._may_close(document) for document in list(self._workspace.documents))

    def _take_exported(self, opened: Opened, party: RosterDocument | None) -> AnyDocument:
        (exported,) = opened.rosters
        was_dropped, party = party is not None, party or self._workspace.roster
        both = joined(party.roster, exported) if party and party.roster.game == exported.game else None
        if party and both and (was_dropped or both.updates):
            step = tr("Update from Foundry") if both.updates else tr("Add from Foundry")
            party.edit(step, lambda _: both.party, select=both.first)
            if both.updates:
                party.notices.post("foundry", Notice("\n".join(both.updates)))
            self._workspace.bring_forward(party)
            document: AnyDocument = party
        else:
            document = self.open_unsaved(exported)
        document.warn(opened.warnings)
        return document

    def _open(self, path: Path, exports: list[Opened]) -> list[AnyDocument]:
        if document := self._workspace.at(path):
            self._workspace.bring_forward(document)
            return [document]
        opened = self.read(path)
        if opened.from_foundry:
            exports.append(opened)
            return []
        if opened.fingerprint:
            documents = [self._workspace.add(document_for(opened.documents[0], path, opened.fingerprint))]
            self._settings.put_first("recent", path)
        else:
            documents = [self.open_unsaved(value) for value in opened.documents]
        documents[-1].warn(opened.warnings)
        return documents

    def _write(self, document: AnyDocument, path: Path) -> bool:
        try:
            fingerprint = document.kind.save(document.to_keep, path)
        except InputError as error:
            refuse(self._window, f"{error}\n\n" + tr("Your work is still open. Try Save As, in another place."))
            return False
        document.mark_saved(path, fingerprint)
        self._seen_on_disk.pop(document.key, None)
        for key in ("disk", "recovered"):
            document.notices.withdraw(key)
        self._settings.put_first("recent", path)
        self._watch.renew()
        self.recent_changed.emit()
        return True

    def _may_close(self, document: AnyDocument) -> bool:
        if not document.modified:
            return True
        self._workspace.bring_forward(document)
        question = tr("Save the changes to {name} before closing?", name=document.title)
        answer = ask(self._window, question, (tr("Save"), Role.AcceptRole), (tr("Don't Save"), Role.DestructiveRole))
        return answer == 1 or (answer == 0 and self.save(document))

    def _open_paths(self) -> list[Path]:
        return [document.path for document in self._workspace.documents if document.path]

    def look_for_changes(self) -> None:
        for document in self._workspace.documents:
            if document.path:
                found = fingerprint_on_disk(document.path)
                if found != self._seen_on_disk.get(document.key, document.fingerprint):
                    self._seen_on_disk[document.key] = found
                    self._tell_of_change(document, document.path, found)

    def _tell_of_change(self, document: AnyDocument, path: Path, found: str | None) -> None:
        if found == document.fingerprint:
            document.notices.withdraw("disk")
            return
        document.undo_stack.resetClean()  # What is open is now the only copy of this version.
        if found is None:
            notice = Notice(
                tr("{file} was moved or deleted on disk. Save to write it again.", file=path.name), warning=True
            )
        else:
            answers = ((tr("Load That Version"), lambda: self._reload(document, path)), (tr("Keep Mine"), None))
            notice = Notice(tr("{file} was changed on disk by another program.", file=path.name), answers, warning=True)
        document.notices.post("disk", notice)

    def _reload(self, document: AnyDocument, path: Path) -> None:
        try:
            opened = open_file(path)
        except InputError as error:
            refuse(self._window, error)
            return
        value = opened.documents[0]
        if type(value) is not type(document.whole) or value.game != document.game.id or not opened.fingerprint:
            text = tr("{file} now holds something of another kind. Close this tab, then open it.", file=path.name)
            refuse(self._window, text)
            return
        document.edit_whole(tr("Load from Disk"), lambda _: value)
        document.mark_saved(path, opened.fingerprint)
        document.warn(opened.warnings)
