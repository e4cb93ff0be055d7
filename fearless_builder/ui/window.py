"""The main window. It only wires the parts together."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu, QStackedWidget, QTabBar, QToolBar, QVBoxLayout

from fearless_builder.core.chunks import usable_cores
from fearless_builder.core.processes import Workers
from fearless_builder.games.table import DEFAULT_GAME
from fearless_builder.printing.job import PrintJob
from fearless_builder.ui.documents.arrivals import files_in, take_files, take_text
from fearless_builder.ui.documents.document import AnyDocument
from fearless_builder.ui.documents.files import Files
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.documents.recovery import Recovery
from fearless_builder.ui.documents.tabs import DocumentTabs
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.menus.wiring import wire_menus
from fearless_builder.ui.page import Page
from fearless_builder.ui.printing.print_options import PrintOptions
from fearless_builder.ui.settings import Settings
from fearless_builder.ui.start_page import StartPage
from fearless_builder.ui.widgets.dialogs import APP_NAME
from fearless_builder.ui.widgets.estimate_mark import EXPLANATION
from fearless_builder.ui.widgets.focus_ring import FocusRings
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.icons import app_icon, tint_icons
from fearless_builder.ui.widgets.notices import Notice, show_notices
from fearless_builder.ui.widgets.tab_order import focus_in_view, next_stop
from fearless_builder.ui.widgets.theme import THEMES, apply_theme
from fearless_builder.ui.work import render_job

if TYPE_CHECKING:
    from fearless_builder.ui.night.evening_page import EveningPage
    from fearless_builder.ui.roster.roster_page import RosterPage

P = TypeVar("P", bound=Page)
_MOST_WORKERS = 6


class MainWindow(QMainWindow):
    tabs: QTabBar
    tool_bar: QToolBar
    notices_layout: QVBoxLayout
    pages: QStackedWidget
    file_menu: QMenu
    new_menu: QMenu
    team_menu: QMenu
    recent_menu: QMenu
    examples_menu: QMenu

    def __init__(self) -> None:
        self.settings = Settings()
        theme = self.settings.text("theme")
        self.theme = theme if theme in THEMES else "system"
        apply_theme(self.theme)
        super().__init__()
        load_form("main_window", self, QTabBar)
        self.setWindowIcon(app_icon())
        self.tool_bar.setIconSize(QSize(em(self, 1.1), em(self, 1.1)))
        self.tool_bar.toggleViewAction().setVisible(False)
        self.named_actions = {
            action.objectName().removesuffix("_action"): action
            for action in self.findChildren(QAction)
            if action.objectName().endswith("_action")
        }
        self.workspace = Workspace(self)
        self.library = Library(self, self.workspace)
        self.files = Files(self, self.workspace, self.library, self.settings)
        self.recovery = Recovery(self.workspace)
        self.print_options = PrintOptions(self, self.settings)
        self.preview_workers = Workers(1)
        self.fight_workers = Workers(min(usable_cores(), _MOST_WORKERS))
        self.start_page = StartPage(self.files)
        self.pages.addWidget(self.start_page)
        self.workspace.changed.connect(self._show_current)
        self.workspace.standing_changed.connect(self._show_title)
        self.workspace.notices_changed.connect(self._show_notices)
        self.library.changed.connect(self._show_current)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        DocumentTabs(self.tabs, self.workspace, self.files)
        FocusRings(self)
        wire_menus(self)
        if not self.restoreGeometry(self.settings.blob("geometry")):
            self.resize(
                QSize(em(self, 88), em(self, 56)).boundedTo(self.screen().availableSize() - QSize(0, em(self, 2)))
            )
        self._shown: AnyDocument | None = None
        self.start_page.new_button.setFocus()

    # The pages are imported and built when first needed, so that the window comes up sooner.
    @cached_property
    def page(self) -> "RosterPage":
        from fearless_builder.ui.roster.roster_page import RosterPage

        return self._added(RosterPage(self))

    @cached_property
    def evening_page(self) -> "EveningPage":
        from fearless_builder.ui.night.evening_page import EveningPage

        return self._added(EveningPage(self))

    @property
    def current_page(self) -> Page:
        return self.page if self.workspace.roster else self.evening_page

    def begin(self, paths: Sequence[Path] = ()) -> None:
        """What happens once the window is up."""
        if not self.settings.text("explained"):
            self.workspace.notices.post("estimates", Notice(EXPLANATION, (("Got It", None),)))
            self.settings.put("explained", "estimates")
        self.recovery.recover()
        self.files.open_all(paths)
        self.preview_workers.submit(render_job, PrintJob((DEFAULT_GAME.new_roster(),)))  # Warms it up.

    def set_theme(self, theme: str) -> None:
        self.theme = theme
        self.settings.put("theme", theme)
        apply_theme(theme)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            tint_icons(self)
            self._show_current()
        super().changeEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        if stop := next_stop(self, forward=next):
            focus_in_view(stop, forward=next)
            return True
        return super().focusNextPrevChild(next)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if files_in(event.mimeData()) or (event.mimeData().hasText() and not event.source()):
            event.setDropAction(Qt.DropAction.CopyAction)  # After a move, a file manager may delete the file.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths, text = files_in(event.mimeData()), event.mimeData().text()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Later, because a dialog here would hold up the program that the drag came from.
        QTimer.singleShot(0, self, lambda: take_files(self, paths) if paths else take_text(self, text))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.close_all():
            event.ignore()
            return
        self.settings.put("geometry", self.saveGeometry())
        for page in self.findChildren(Page):
            page.remember_layout(self.settings)
            page.stop()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.recovery.close()
        self.preview_workers.close()
        self.fight_workers.close()

    def _added(self, page: P) -> P:
        self.pages.addWidget(page)
        page.reset_layout(self.pages.width(), self.pages.height())
        page.restore_layout(self.settings)
        return page

    def _follow_system(self) -> None:
        QTimer.singleShot(0, self, lambda: apply_theme(self.theme))  # The signal comes before the new palette.

    def _show_current(self) -> None:
        document = self.workspace.current
        if document:
            self.current_page.show_document(document)
        self.pages.setCurrentWidget(self.current_page if document else self.start_page)
        if document is not self._shown:
            self._shown = document
            if not document:
                self.start_page.new_button.setFocus()
            elif not self.tabs.hasFocus():
                self.current_page.focus_first()
        self._show_title()

    def _show_title(self) -> None:
        document = self.workspace.current
        name = document and (document.path.name if document.path else document.title)
        # Qt reads [*] as the place for its "modified" sign, and [*][*] as those three characters.
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – {APP_NAME}" if name else APP_NAME)
        self.setWindowModified(bool(document and document.modified))

    def _show_notices(self) -> None:
        document = self.workspace.current
        show_notices(self.notices_layout, self.workspace.notices, *([document.notices] if document else []))
