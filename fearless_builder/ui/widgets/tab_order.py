"""The Tab key follows the window as it is read. Qt's own order is that in which the parts happened to be made."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QTabWidget, QWidget


class SelfOrdered(QWidget):
    """A part that chains its own Tab stops."""

    def tab_ends(self) -> tuple[QWidget, ...]:
        """Its first and its last stop, or none."""
        raise NotImplementedError


def next_stop(window: QWidget, *, forward: bool) -> QWidget | None:
    """None where Qt's own order applies."""
    focus, parts = window.focusWidget(), list(_parts(window))
    leave, enter = (-1, 0) if forward else (0, -1)
    for index, ends in enumerate(parts):
        if ends[leave] is focus:
            return parts[(index + (1 if forward else -1)) % len(parts)][enter]
    return None


def focus_in_view(widget: QWidget, *, forward: bool = True) -> None:
    widget.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    around = widget.parentWidget()
    while around:
        if isinstance(around, QScrollArea):
            around.ensureWidgetVisible(widget)
        around = around.parentWidget()


def _parts(widget: QWidget) -> Iterator[tuple[QWidget, ...]]:
    for child in _as_read(widget):
        if isinstance(child, SelfOrdered):
            yield from filter(None, [child.tab_ends()])
        elif child.focusPolicy() & Qt.FocusPolicy.TabFocus and not isinstance(child, QScrollArea | QTabWidget):
            yield (child,)
        else:
            yield from _parts(child)


def _as_read(widget: QWidget) -> list[QWidget]:
    """Its usable children, line by line. Those that stand beside each other share a line."""
    children = [each for each in widget.children() if isinstance(each, QWidget) and not each.isWindow()]
    places: dict[QWidget, tuple[int, int]] = {}
    line, bottom = 0, 0
    for child in sorted((each for each in children if each.isVisible() and each.isEnabled()), key=QWidget.y):
        line += child.y() >= bottom
        bottom = max(bottom, child.y() + child.height())
        places[child] = (line, child.x())
    return sorted(places, key=places.__getitem__)
