"""A heading that folds away what few players need."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton, QWidget

from fearless_builder.ui.widgets.icons import set_icon


class Fold(QToolButton):
    """It is checked while what it `holds` is shown."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, autoRaise=True)
        self.setCheckable(True)
        self._held: tuple[QWidget, ...] = ()
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggled.connect(self._show)

    def holds(self, *widgets: QWidget) -> None:
        self._held = widgets
        self._show(self.isChecked())

    def _show(self, unfolded: bool) -> None:
        set_icon(self, "unfolded" if unfolded else "folded")
        for widget in self._held:
            widget.setVisible(unfolded)
