"""Building widgets from the Qt Designer files in forms/."""

import inspect
import re
from collections.abc import Callable
from functools import cache
from html import escape, unescape
from itertools import pairwise

from PySide6.QtCore import QBuffer, QByteArray, QCoreApplication, QMargins, QObject, QPoint, QRect, QSize
from PySide6.QtGui import QFont, QPalette
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from fearless_builder import resources
from fearless_builder.core.language import ENGLISH, cache_by_language, spoken
from fearless_builder.core.words import in_context, translated
from fearless_builder.ui.widgets.flow import FlowLayout
from fearless_builder.ui.widgets.icons import tint_icons

# A form's `look` property: the type's size against the system's, whether it is bold, and whether it is dimmed.
# A section's heading is in spaced capitals, and the style sheet draws primary and outlined buttons.
_LOOKS = {
    "answer": (3.0, True, False),
    "display": (2.2, True, False),
    "figure": (1.7, True, False),
    "title": (1.3, True, False),
    "heading": (1.0, True, False),
    "muted": (1.0, False, True),
    "small": (0.85, False, True),
    "section": (0.85, True, True),
    "primary": (1.0, True, False),
    "outlined": (1.0, False, False),
    "link": (1.0, False, False),
}
_TEXT = re.compile(
    r'(name="(?:text|title|windowTitle|toolTip|accessibleName|placeholderText|iconText|prefix|suffix)">\s*'
    r'<string(?: comment="([^"]*)")?>)([^<]+)'
)


class _Loader(QUiLoader):
    def __init__(self) -> None:
        paths = QCoreApplication.libraryPaths()
        QCoreApplication.setLibraryPaths([])  # Or Qt would load Designer's plugins, and with them Qt Quick.
        super().__init__()
        QCoreApplication.setLibraryPaths(paths)
        self.root: QWidget | None = None
        self.promoted: dict[str, type[QWidget]] = {}

    def createWidget(self, className: str, /, parent: QWidget | None = None, name: str = "") -> QWidget:
        if self.root:
            root, self.root = self.root, None
            return root
        if className not in self.promoted:
            return super().createWidget(className, parent, name)
        widget = self.promoted[className](parent)
        widget.setObjectName(name)
        return widget

    def createLayout(self, className: str, /, parent: QObject | None = None, name: str = "") -> QLayout:
        if not name.endswith("_flow"):
            return super().createLayout(className, parent, name)
        layout = FlowLayout(parent if isinstance(parent, QWidget) else None)
        layout.setObjectName(name)
        return layout


_IDLE_LOADERS: list[_Loader] = []
"""Making one takes as long as loading a small form. A form inside another needs a second."""


def load_form(name: str, into: QWidget, *promoted: type[QWidget]) -> None:
    """Fills `into` from a form, and sets each attribute that its class annotates to the form's part of that name."""
    loader = _IDLE_LOADERS.pop() if _IDLE_LOADERS else _Loader()
    loader.root, loader.promoted = into, {kind.__name__: kind for kind in promoted}
    source = QBuffer()
    source.setData(QByteArray(_form(name)))
    loader.load(source)
    _IDLE_LOADERS.append(loader)
    adopt_parts(into, into)
    for part in into.findChildren(QWidget):
        if look := part.property("look"):
            apply_look(part, look)
        if isinstance(part, QLabel) and part.property("accent"):
            part.setForegroundRole(QPalette.ColorRole.Accent)
        if isinstance(part, QLabel) and part.wordWrap() and not part.minimumWidth():
            part.setMinimumWidth(em(part, 4))  # Qt's own is the longest word, and a name can be one long word.
    tint_icons(into)


def adopt_parts(owner: QObject, form: QWidget) -> None:
    kind: type = type(owner)
    for name in _annotated(kind):  # By name, since PySide takes long over the first part of each of Qt's classes.
        for part in form.findChildren(QObject, name):
            setattr(owner, name, part)


def apply_look(widget: QWidget, look: str) -> None:
    scale, bold, muted = _LOOKS[look]
    font = QFont()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    if look == "section":
        font.setCapitalization(QFont.Capitalization.AllUppercase)
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 106)
    widget.setProperty("look", look)
    widget.setFont(font)
    if look == "section":
        widget.setMinimumHeight(em(widget) + 4)  # In some fonts the dots of a capital Ä stand above the line.
    if muted:
        widget.setForegroundRole(QPalette.ColorRole.PlaceholderText)


def em(widget: QWidget, lines: float = 1) -> int:
    """A length in lines of text, so that sizes follow the font."""
    return round(widget.fontMetrics().height() * lines)


def open_at(window: QWidget, width: float, height: float) -> None:
    """A window's first size, in lines of text, over its parent and as far as the screen has room for it and its frame.

    Qt's own placing of a dialog can leave its title bar above the screen.
    """
    parent, side = window.parentWidget(), em(window, 0.5)
    room = (parent or window).screen().availableGeometry() - QMargins(side, em(window, 2.5), side, side)
    place = QRect(QPoint(), QSize(em(window, width), em(window, height)).boundedTo(room.size()))
    place.moveCenter((parent.window().geometry() if parent else room).center())
    place.moveLeft(max(room.left(), min(place.left(), room.right() + 1 - place.width())))
    place.moveTop(max(room.top(), min(place.top(), room.bottom() + 1 - place.height())))
    window.setGeometry(place)


def chain_tabs(*stops: QWidget) -> None:
    for before, after in pairwise(stops):
        QWidget.setTabOrder(before, after)


@cache
def _annotated(kind: type) -> set[str]:
    return {key for each in kind.__mro__ for key in inspect.get_annotations(each)}


@cache_by_language
def _form(name: str) -> bytes:
    source = (resources.FORMS / f"{name}.ui").read_text(encoding="utf-8")
    return (source if spoken() is ENGLISH else with_form_texts(source, translated)).encode()


def with_form_texts(source: str, change: Callable[[str], str]) -> str:
    """A form's file with each text for a player changed. Qt Designer's "disambiguation" is that text's context."""
    return _TEXT.sub(lambda found: found[1] + escape(change(in_context(unescape(found[3]), found[2] or ""))), source)
