"""The window's actions: what each does, why it cannot, and its keys. Their labels and shortcuts are in the form."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QMenu, QPlainTextEdit, QWidget

from fearless_builder.ui.documents.document import AnyDocument
from fearless_builder.ui.documents.roster_document import RosterDocument
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.widgets.labels import disable_if
from fearless_builder.ui.widgets.number_field import NumberField

_CLIPBOARD = (QKeySequence.StandardKey.Cut, QKeySequence.StandardKey.Copy, QKeySequence.StandardKey.Paste)
_HISTORY = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
_SECOND_KEYS = {
    "Ctrl+Shift+Z": ("Ctrl+Y",),
    "Ctrl+Return": ("Ctrl+Enter",),
    # The digits' keys as they are without Shift on French, Belgian, Czech and Slovak keyboards.
    "Ctrl+1": ("Ctrl+&", "Ctrl++"),
    "Ctrl+2": ("Ctrl+É", "Ctrl+Ě", "Ctrl+Ľ"),
    "Ctrl+3": ('Ctrl+"', "Ctrl+Š"),
    "Ctrl+4": ("Ctrl+'", "Ctrl+Č"),
}
_NO_ROSTER = "This needs an open team or party."


def _never(_: object = None) -> str:
    return ""


class Commands(QObject):
    """An obstacle gives the reason why a command would refuse, or nothing. A page binds its own once it is built."""

    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window)
        self._window, self._workspace = window, workspace
        self.actions = {
            action.objectName().removesuffix("_action"): action
            for action in window.findChildren(QAction)
            if action.objectName().endswith("_action")
        }
        self._obstacles: dict[str, Callable[[], str]] = dict.fromkeys(self.actions, lambda: _NO_ROSTER)
        for action in self.actions.values():
            if second := _SECOND_KEYS.get(action.shortcut().toString()):
                action.setShortcuts([action.shortcut(), *map(QKeySequence, second)])
            if action.property("iconName") and (keys := _keys_in_words(action)):
                action.setToolTip(f"{action.text().replace('&', '').rstrip('…')} ({keys})")
        self._keys = {keys[0].toCombined() for each in self.actions.values() for keys in each.shortcuts()}  # type: ignore[index]
        for menu in window.findChildren(QMenu):
            menu.setToolTipsVisible(True)
        workspace.changed.connect(self.enable)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._watch)

    def always(self, name: str, act: Callable[[], object], obstacle: Callable[[], str] = _never) -> None:
        def run() -> None:
            if isinstance(field := QApplication.focusWidget(), NumberField) and name not in ("cut", "copy", "paste"):
                field.settle()  # A save must not pass over a refused number in silence.
            act()

        self.actions[name].triggered.connect(run)
        self._obstacles[name] = obstacle

    def with_document(
        self, name: str, act: Callable[[AnyDocument], object], obstacle: Callable[[AnyDocument], str] = _never
    ) -> None:
        workspace = self._workspace
        self.always(
            name,
            lambda: workspace.current and act(workspace.current),
            lambda: obstacle(workspace.current) if workspace.current else "Nothing is open.",
        )

    def with_roster(
        self, name: str, act: Callable[[RosterDocument], object], obstacle: Callable[[RosterDocument], str] = _never
    ) -> None:
        workspace = self._workspace
        self.always(
            name,
            lambda: workspace.roster and act(workspace.roster),
            lambda: obstacle(workspace.roster) if workspace.roster else _NO_ROSTER,
        )

    def with_character(
        self, name: str, act: Callable[[RosterDocument], object], obstacle: Callable[[RosterDocument], str] = _never
    ) -> None:
        self.with_roster(name, act, lambda each: obstacle(each) if each.character else "Add somebody first.")

    def enable(self, *only: str) -> None:
        for name in only or self.actions:
            disable_if(self.actions[name], self._obstacles[name]())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The shortcuts work in a field too. Qt's fields would keep some for themselves: undo, or Ctrl+D on X11."""
        if not isinstance(event, QKeyEvent) or any(map(event.matches, _CLIPBOARD)):
            return False
        if taken := event.keyCombination().toCombined() in self._keys or any(map(event.matches, _HISTORY)):
            event.ignore()
        return taken

    def _watch(self, _: QWidget | None, focus: QWidget | None) -> None:
        if isinstance(focus, QLineEdit | QAbstractSpinBox | QPlainTextEdit) and focus.window() is self._window:
            focus.installEventFilter(self)


def _keys_in_words(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
