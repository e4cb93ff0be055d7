"""Scrolling a page must not change the values that pass under the pointer."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget


class WheelGuard(QObject):
    """Guards the boxes in a widget. `Fields` does the same for those that it binds."""

    def __init__(self, root: QWidget) -> None:
        super().__init__(root)
        for box in (*root.findChildren(QComboBox), *root.findChildren(QSpinBox)):
            box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            box.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return left_to_page(watched, event)


def left_to_page(watched: QObject, event: QEvent) -> bool:
    """Keeps the wheel from a list or a number, with the focus or without, so that the page gets it."""
    found = event.type() == QEvent.Type.Wheel and isinstance(watched, QComboBox | QSpinBox)
    if found:
        event.ignore()
    return found
