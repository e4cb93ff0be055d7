"""The rules of Fearless in brief."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton, QTextBrowser, QWidget

from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.reference import reference
from fearless_builder.ui.documents.document import AnyDocument
from fearless_builder.ui.widgets.forms import em, load_form, open_at


class ReferenceDialog(QDialog):
    text: QTextBrowser
    close_button: QPushButton

    def __init__(self, parent: QWidget, rules: HouseRules) -> None:
        super().__init__(parent)
        load_form("fearless/reference_dialog", self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        open_at(self, 42, 36)
        topics = (
            (each.heading, "".join(f"<li>{escape(line)}</li>" for line in each.lines)) for each in reference(rules)
        )
        self.text.setHtml("".join(f"<h3>{escape(heading)}</h3><ul>{lines}</ul>" for heading, lines in topics))
        self.text.document().setIndentWidth(em(self))
        self.close_button.clicked.connect(self.accept)


def show_reference(parent: QWidget, document: AnyDocument | None) -> None:
    """The rules of Fearless, under the house rules of the document in front where that has them."""
    rules = document and document.value.house_rules
    ReferenceDialog(parent, rules if isinstance(rules, HouseRules) else HouseRules()).show()
