"""The Help menu's dialogs."""

import sys
from collections.abc import Iterable

from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from fearless_builder import __version__
from fearless_builder.storage.disk import home
from fearless_builder.ui.widgets.dialogs import tell
from fearless_builder.ui.widgets.forms import load_form, open_at

_OTHER_KEYS = (
    ("Next or previous field of a card", "Tab, Shift+Tab"),
    ("Confirm an estimate and move on", "Enter"),
    ("Go from slot to slot in the body diagram", "Arrow keys"),
    ("Add or edit the item in a slot", "Enter"),
    ("Move the item in a slot", "Shift+Arrow keys"),
    ("Remove the item in a slot", "Del"),
    ("Step back or forward in a fight", "Alt+Left, Alt+Right"),
)
_CARRIED = " That text, and those of all else that the app carries, are in the folder Licences beside the program."
_OUT_OF_MENU = {"new_action": "New Team", "undo_action": "Undo", "redo_action": "Redo"}
"""Names for the actions whose text makes sense only in their menu."""


class KeysDialog(QDialog):
    keys: QTreeWidget
    close_button: QPushButton

    def __init__(self, parent: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(parent)
        load_form("keys_dialog", self)
        open_at(self, 28, 32)
        shortcuts = (
            (
                _OUT_OF_MENU.get(action.objectName(), action.text().replace("&", "").rstrip("…")),
                action.shortcut().toString(QKeySequence.SequenceFormat.NativeText),
            )
            for action in actions
        )
        self.keys.addTopLevelItems([QTreeWidgetItem(list(row)) for row in (*_OTHER_KEYS, *shortcuts) if row[1]])
        self.keys.resizeColumnToContents(0)
        self.close_button.clicked.connect(self.accept)


def show_about(parent: QWidget) -> None:
    tell(
        parent,
        f"Fearless Builder {__version__}\n\n"
        "An unofficial builder for Fearless (Excalibur Miniaturen), Forbidden Lands (Free League Publishing) and "
        "Fléaux! (Les Livres de l'Ours).\n\n"
        f"It uses Qt {qVersion()} through PySide6, both copyright The Qt Company and others, under the GNU Lesser "
        f"General Public License, version 3.{_CARRIED if getattr(sys, 'frozen', False) else ''}\n\n"
        f"Your library, settings and autosaves are in {home()}",
    )
