"""A page of the window: the start page or the view for one kind of document, and the services that it works with."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from fearless_builder.core.roster import AnyRoster
from fearless_builder.core.workers import Workers
from fearless_builder.ui.commands import Commands
from fearless_builder.ui.documents.document import AnyDocument
from fearless_builder.ui.documents.files import Files
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.printing.print_options import PrintOptions
from fearless_builder.ui.settings import Settings
from fearless_builder.ui.widgets.focus import focus_in_view


@dataclass(frozen=True, kw_only=True)
class Services:
    window: QWidget
    """Only for dialogs to stand on."""
    commands: Commands
    workspace: Workspace
    library: Library
    files: Files
    settings: Settings
    print_options: PrintOptions
    preview_workers: Workers
    fight_workers: Workers

    def folder_of(self, document: AnyDocument | None) -> Path:
        """Where a file that goes with it is first looked for or saved."""
        return document.path.parent if document and document.path else self.settings.folder()


class Page(QWidget):
    splitters: Sequence[QSplitter] = ()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services

    def show_document(self, document: Any) -> None:
        raise NotImplementedError

    def take_files(self, paths: Sequence[Path]) -> None:
        """Files were dropped or pasted."""
        self.services.files.open_all(paths)

    def take_teams(self, rosters: Sequence[AnyRoster], warnings: tuple[str, ...]) -> None:
        """Teams came as one text."""
        documents = [self.services.files.open_unsaved(roster) for roster in rosters]
        documents[-1].warn(warnings)

    def focus_first(self) -> None:
        raise NotImplementedError

    def focus_next_pane(self) -> None:
        raise NotImplementedError

    def reset_layout(self, width: int, height: int) -> None:
        """Gives its panes their usual sizes."""

    def stop(self) -> None:
        """Lets go of all work in other processes."""

    def restore_layout(self, settings: Settings) -> None:
        for splitter in self.splitters:
            splitter.restoreState(settings.blob(f"layout/{splitter.objectName()}"))

    def remember_layout(self, settings: Settings) -> None:
        for splitter in self.splitters:
            settings.put(f"layout/{splitter.objectName()}", splitter.saveState())


def focus_next(panes: Sequence[tuple[QWidget, QWidget]]) -> None:
    """Each pane comes with the widget in it that takes the focus."""
    focus = QApplication.focusWidget()
    here = next((index for index, (pane, _) in enumerate(panes) if focus and pane.isAncestorOf(focus)), -1)
    focus_in_view(panes[(here + 1) % len(panes)][1])
