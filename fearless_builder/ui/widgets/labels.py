"""Showing a player's text as text, where Qt would read markup or a mnemonic into it."""

import html

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from fearless_builder.core.words import Term


def tooltip(*lines: str) -> str:
    return "<qt>" + "<br>".join(html.escape(line) for line in lines if line) + "</qt>"


def explain(term: Term, *widgets: QWidget) -> None:
    for widget in widgets:
        widget.setToolTip(tooltip(term.explained))


def disable_if(control: QAction | QWidget, obstacle: str) -> None:
    """A control that would refuse is disabled, and its tooltip gives the reason in place of its own."""
    if obstacle == (control.property("obstacle") or ""):
        return
    if not control.property("obstacle"):
        # An action without a tooltip reports its text as one.
        stand_in = isinstance(control, QAction) and control.toolTip() == control.text().replace("&", "")
        control.setProperty("own_tooltip", "" if stand_in else control.toolTip())
    control.setProperty("obstacle", obstacle)
    control.setEnabled(not obstacle)
    control.setToolTip(tooltip(obstacle) if obstacle else control.property("own_tooltip"))


def show_text(label: QLabel, text: str) -> None:
    """A label with nothing to say takes no room."""
    label.setText(text)
    label.setVisible(bool(text))


def caption(text: str, longest: int = 60) -> str:
    """For a menu entry, a tab or a button."""
    return shortened(text, longest).replace("&", "&&")


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def brief(name: str, longest: int = 30) -> str:
    """Shortened in the middle, since the number that tells namesakes apart is at the end."""
    return name if len(name) <= longest else f"{name[: longest - 5]}…{name[-4:]}"


class ElidedLabel(QLabel):
    """One line that ends in an ellipsis where it would otherwise widen its pane."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(self.rect(), self.alignment(), text)
