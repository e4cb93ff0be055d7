"""The main window. It only wires the parts together."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QMainWindow,
    QMenu,
    QPushButton,
    QSizePolicy,
    QStackedWidget,
    QTabBar,
    QToolBar,
    QToolButton,
    QVBoxLayout,
)

from fearless_builder.core.language import spoken
from fearless_builder.core.words import tr
from fearless_builder.core.workers import Workers, usable_cores
from fearless_builder.games.table import DEFAULT_GAME
from fearless_builder.printing.job import PrintJob
from fearless_builder.storage.languages import codes, own_name
from fearless_builder.ui import table
from fearless_builder.ui.commands import Commands
from fearless_builder.ui.documents.document import AnyDocument
from fearless_builder.ui.documents.files import Files
from fearless_builder.ui.documents.last_tabs import LastTabs
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.documents.recovery import Recovery
from fearless_builder.ui.documents.workspace import DocumentTabs, Workspace
from fearless_builder.ui.jobs import render_job
from fearless_builder.ui.menus import Menus
from fearless_builder.ui.page import Page, Services
from fearless_builder.ui.printing.print_options import PrintOptions
from fearless_builder.ui.settings import Settings, language_for, use_language
from fearless_builder.ui.start_page import StartPage
from fearless_builder.ui.widgets.dialogs import APP_NAME, Role, ask
from fearless_builder.ui.widgets.estimate_mark import EXPLANATION
from fearless_builder.ui.widgets.focus import FocusRings, focus_in_view, next_stop
from fearless_builder.ui.widgets.forms import em, load_form, open_at
from fearless_builder.ui.widgets.icons import app_icon, tint_icons
from fearless_builder.ui.widgets.notices import Notice, show_notices
from fearless_builder.ui.widgets.theme import THEMES, apply_theme

if TYPE_CHECKING:
    from fearless_builder.ui.roster.roster_page import RosterPage

P = TypeVar("P", bound=Page)
_MOST_WORKERS = 6


class MainWindow(QMainWindow):
    language_menu: QMenu
    tabs: QTabBar
    tool_bar: QToolBar
    notices_layout: QVBoxLayout
    pages: QStackedWidget

    replaced = Signal(object)
    """By this window, in another language."""

    def __init__(self, preview_workers: Workers | None = None, *, opening: bool = False) -> None:
        """With `opening`, `begin` will be given files, so the start page is not needed yet."""
        self.settings = Settings()
        theme = self.settings.text("theme")
        self.theme = theme if theme in THEMES else "system"
        apply_theme(self.theme)
        super().__init__()
        load_form("main_window", self, QTabBar)
        self.setWindowIcon(app_icon())
        self.tool_bar.setIconSize(QSize(em(self, 1.1), em(self, 1.1)))
        self.tool_bar.toggleViewAction().setVisible(False)
        self.workspace = Workspace(self)
        self.workspace.changed.connect(self._show_current)  # Before the commands, which ask the page what it can do.
        self.workspace.standing_changed.connect(self._show_title)
        self.workspace.notices_changed.connect(self._show_notices)
        self.workspace.opened.connect(self._explain_estimates)
        if spoken().fault:
            self.workspace.notices.post("language", Notice(spoken().fault, warning=True))
        self.library = Library(self, self.workspace)
        self.library.changed.connect(self._show_current)
        self.files = Files(self, self.workspace, self.library, self.settings)
        self.recovery = Recovery(self.workspace)
        self.services = Services(
            window=self,
            commands=Commands(self, self.workspace),
            workspace=self.workspace,
            library=self.library,
            files=self.files,
            settings=self.settings,
            print_options=PrintOptions(self, self.settings),
            preview_workers=preview_workers or Workers(1),
            fight_workers=Workers(min(usable_cores(), _MOST_WORKERS), yielding=True),
        )
        self.last_tabs = LastTabs(self.workspace, self.settings, self.files, self.services.fight_workers)
        self.menus = Menus(self.services)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        DocumentTabs(self.tabs, self.workspace, self.files.close)
        FocusRings(self)
        self._wire_commands()
        if not self.restoreGeometry(self.settings.blob("geometry")):
            open_at(self, 88, 56)
        self._shown: AnyDocument | None = None
        if not (opening or self.last_tabs.remembered):
            self.start_page.focus_first()

    # The pages are imported and built when first needed, so that the window comes up sooner.
    @cached_property
    def start_page(self) -> StartPage:
        self.pages.addWidget(page := StartPage(self.services, self.menus.new_menu))
        return page

    @cached_property
    def roster_page(self) -> "RosterPage":
        from fearless_builder.ui.roster.roster_page import RosterPage

        return self._added(RosterPage(self.services, table.views_of))

    @cached_property
    def evening_page(self) -> Page:
        return self._added(table.evening_page(self.services))

    @cached_property
    def tracker_page(self) -> Page:
        return self._added(table.tracker_page(self.services))

    @property
    def current_page(self) -> Page:
        front = self.workspace.current
        page: Page = getattr(self, front.kind.page) if front else self.start_page
        return page

    def begin(self, paths: Sequence[Path] = ()) -> None:
        """What happens once the window is up."""
        self.last_tabs.begin(self.recovery, paths)
        if not self.pages.count():
            self.start_page.focus_first()
        self.services.preview_workers.submit(render_job, PrintJob((DEFAULT_GAME.new_roster(),)))  # Warms it up.

    def set_theme(self, theme: str) -> None:
        self.theme = theme
        self.settings.put("theme", theme)
        apply_theme(theme)

    def set_language(self, code: str) -> None:
        """Each text is looked up as its widget is built, so a new window takes over the documents."""
        is_new = language_for(code) is not spoken()
        question = tr("Changing the language closes the app's other windows, such as a fight. Your tabs stay open.")
        has_others = any(each.isVisible() for each in self.findChildren(QDialog))
        if is_new and has_others and ask(self, question, (tr("Change Language"), Role.AcceptRole)) is None:
            return
        self.settings.put("language", code)
        if is_new:
            self._remember_layout()
            self.last_tabs.end(self.workspace.current)
            use_language(code)
            self._hand_over(MainWindow())

    def take(self, paths: Sequence[Path], text: str) -> None:
        """What was dropped or pasted. The page in front decides where it goes."""
        from fearless_builder.ui.documents.text_dialog import TextDialog

        if paths:
            self.current_page.take_files(paths)
        elif files := TextDialog(self, self.library, text).take():
            warnings = tuple(warning for file in files for warning in file.warnings)
            self.current_page.take_teams([file.roster for file in files], warnings)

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus. Qt does that only in a dialog."""
        button = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(button, QPushButton | QToolButton):
            button.showMenu() if button.menu() else button.click()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()) or (event.mimeData().hasText() and not event.source()):
            event.setDropAction(Qt.DropAction.CopyAction)  # After a move, a file manager may delete the file.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Later, because a dialog here would hold up the program that the drag came from.
        QTimer.singleShot(0, self, partial(self.take, _files_in(event.mimeData()), event.mimeData().text()))

    def closeEvent(self, event: QCloseEvent) -> None:
        front = self.workspace.current
        if not self.files.may_close_all():
            event.ignore()
            return
        self.last_tabs.end(front)
        for document in self.workspace.documents[::-1]:
            self.workspace.remove(document)
        self._remember_layout()
        for page in self.findChildren(Page):
            page.stop()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.recovery.close()
        self.services.preview_workers.close()
        self.services.fight_workers.close()

    def _remember_layout(self) -> None:
        self.settings.put("geometry", self.saveGeometry())
        for page in self.findChildren(Page):
            page.remember_layout(self.settings)

    def _hand_over(self, new: "MainWindow") -> None:
        front, documents = self.workspace.current, self.workspace.give_up()
        self.successor = new  # Nothing else need hold on to it.
        new.show()
        for document in documents:
            for key, notice in list(document.notices.by_key.items()):
                if any(act for _, act in notice.answers):  # It would act on this window. The new one asks again.
                    document.notices.withdraw(key)
            document.follow_language()
        for document in documents:
            new.workspace.add(document)
        new.workspace.bring_forward(front)
        new.files.look_for_changes()
        new.last_tabs.go_on()
        self.replaced.emit(new)
        self.close()
        self.deleteLater()

    def _list_languages(self) -> None:
        """Only now, since start-up should not wait for the other languages."""
        menu, chosen = self.language_menu, self.settings.text("language")
        chosen = spoken().code if chosen in codes() or language_for("") is not spoken() else ""
        menu.clear()
        group = QActionGroup(menu)
        for code, name in {"": tr("As the System"), **{code: own_name(code) for code in codes()}}.items():
            action = group.addAction(menu.addAction(name))
            action.setCheckable(True)
            action.setChecked(code == chosen)
            action.triggered.connect(lambda _=False, code=code: self.set_language(code))

    def _wire_commands(self) -> None:
        commands, clipboard, pages = self.services.commands, QGuiApplication.clipboard, self.pages
        commands.always("paste_text", lambda: self.take(_files_in(clipboard().mimeData()), clipboard().text()))
        commands.with_document("reset_layout", lambda _: self.current_page.reset_layout(pages.width(), pages.height()))
        commands.with_document("next_pane", lambda _: self.current_page.focus_next_pane())
        themes = QActionGroup(self)
        for theme in THEMES:
            themes.addAction(commands.actions[f"{theme}_theme"]).setChecked(theme == self.theme)
            commands.always(f"{theme}_theme", partial(self.set_theme, theme))
        self.language_menu.aboutToShow.connect(self._list_languages)
        commands.enable()

    def _added(self, page: P) -> P:
        self.pages.addWidget(page)
        page.reset_layout(self.pages.width(), self.pages.height())
        page.restore_layout(self.settings)
        return page

    def _explain_estimates(self, document: AnyDocument) -> None:
        if document.game is DEFAULT_GAME and not self.settings.text("explained"):
            self.workspace.notices.post("estimates", Notice(tr(EXPLANATION), ((tr("Got It"), None),)))
            self.settings.put("explained", "estimates")

    def _follow_system(self) -> None:
        QTimer.singleShot(0, self, lambda: apply_theme(self.theme))  # The signal comes before the new palette.

    def _show_current(self) -> None:
        document, page = self.workspace.current, self.current_page
        browsing = self.tabs.hasFocus()  # Asked first, since a part that the page hides may pass the focus on to them.
        if document:
            page.show_document(document)
        if (behind := self.pages.currentWidget()) and behind is not page:  # A hidden page must not limit the size.
            behind.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            page.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
            self.pages.setCurrentWidget(page)
        if document is not self._shown:
            self._shown = document
            if not (document and browsing):
                page.focus_first()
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


def _files_in(data: QMimeData | None) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] if data else []
