"""Two small lines that follow what is pointed at. They keep their room when one is empty, so that nothing jumps."""

from PySide6.QtWidgets import QWidget

from fearless_builder.ui.widgets.estimate_mark import MarkedLabel, in_words
from fearless_builder.ui.widgets.forms import load_form


class Caption(QWidget):
    first_line: MarkedLabel
    second_line: MarkedLabel

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form("caption", self, MarkedLabel)

    @property
    def spoken(self) -> str:
        return in_words(f"{self.first_line.line} {self.second_line.line}".strip())

    def show_lines(self, first: str, second: str = "") -> None:
        self.first_line.show_line(first)
        self.second_line.show_line(second)
