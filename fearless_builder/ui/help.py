"""The app's dialogs about itself: its keys, who made it, and an error inside it."""

import contextlib
import sys
import traceback
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QMessageBox, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from fearless_builder import __version__
from fearless_builder.core.words import marked, sentences, tr
from fearless_builder.storage import languages
from fearless_builder.storage.disk import home
from fearless_builder.storage.error_log import log_error
from fearless_builder.ui.commands import keys_in_words, name_of
from fearless_builder.ui.widgets.dialogs import APP_NAME, message_box, tell
from fearless_builder.ui.widgets.forms import load_form, open_at
from fearless_builder.ui.widgets.labels import shortened

_OTHER_KEYS = (
    (marked("Next or previous field of a card"), marked("Tab, Shift+Tab")),
    (marked("Confirm an estimate and move on"), marked("Enter")),
    (marked("Go from slot to slot in the body diagram"), marked("Arrow keys")),
    (marked("Add or edit the item in a slot"), marked("Enter")),
    (marked("Move the item in a slot"), marked("Shift+Arrow keys")),
    (marked("Remove the item in a slot"), marked("Del")),
    (marked("Step back or forward in a fight"), marked("Alt+Left, Alt+Right")),
)
_OUT_OF_MENU = {"new_action": marked("New Team"), "undo_action": marked("Undo"), "redo_action": marked("Redo")}
"""Names for the actions whose text makes sense only in their menu."""


class KeysDialog(QDialog):
    keys: QTreeWidget
    close_button: QPushButton

    def __init__(self, parent: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(parent)
        load_form("keys_dialog", self)
        open_at(self, 28, 32)
        rows = [[tr(what), tr(keys)] for what, keys in _OTHER_KEYS]
        for action in actions:
            name = _OUT_OF_MENU.get(action.objectName())
            rows.append([tr(name) if name else name_of(action), keys_in_words(action)])
        self.keys.addTopLevelItems([QTreeWidgetItem(row) for row in rows if row[1]])
        self.keys.resizeColumnToContents(0)
        self.close_button.clicked.connect(self.accept)


def show_about(parent: QWidget) -> None:
    what = tr(
        "An unofficial builder for Fearless (Excalibur Miniaturen), Forbidden Lands (Free League Publishing) and "
        "Fléaux! (Les Livres de l'Ours)."
    )
    licence = tr(
        "It uses Qt {version} through PySide6, both copyright The Qt Company and others, under the GNU Lesser "
        "General Public License, version 3.",
        version=qVersion(),
    )
    beside = Path(sys.executable).parent
    folder = (beside.with_name("Resources") if sys.platform == "darwin" else beside) / "Licences"  # untranslated
    texts = tr("That text, and those of all else that the app carries, are in {folder}", folder=folder)
    licences = sentences(licence, texts if getattr(sys, "frozen", False) else "")
    translations = tr(
        "The translations are model-made. To correct one, open its file in {folder} with Poedit, "
        "and start the app again.",
        folder=languages.FOLDER,
    )
    where = tr("Your library, settings and autosaves are in {folder}", folder=home())
    tell(parent, "\n\n".join((f"{APP_NAME} {__version__}", what, translations, licences, where)))


def catch_exceptions(window: QWidget, rescue: Callable[[], None]) -> None:
    """Logs and shows an unexpected exception, and the work stays open. `rescue` puts unsaved work somewhere safe."""
    the_box = cache(lambda: message_box(window, QMessageBox.Icon.Critical, ""))

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        where = log_error(details)
        with contextlib.suppress(Exception):
            rescue()
        if not (box := the_box()).isVisible():  # A fault in painting repeats with every frame.
            comfort = tr("Something went wrong inside the app. Your work is still open, and you can save it.")
            box.setText("\n\n".join((comfort, shortened(f"{kind.__name__}: {error}", 300), where)))
            box.setDetailedText(details)
            box.show()

    sys.excepthook = report
