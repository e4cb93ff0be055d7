"""What the pages and menus work with. They get this in place of the main window, so that none reaches through it."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from fearless_builder.core.processes import Workers
from fearless_builder.ui.commands import Commands
from fearless_builder.ui.documents.files import Files
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.printing.print_options import PrintOptions
from fearless_builder.ui.settings import Settings


@dataclass(frozen=True, kw_only=True)
class Desk:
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
