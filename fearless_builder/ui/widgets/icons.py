"""SVG icons in the theme's colours."""

from functools import cache

from PySide6.QtCore import QByteArray, QObject, Qt
from PySide6.QtGui import QAction, QColor, QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QLabel

from fearless_builder import resources
from fearless_builder.ui.widgets.theme import legal_colour, problem_colour

_ICON_NAME = "iconName"


def icon(name: str) -> QIcon:
    if not name:
        return QIcon()
    special = {"problem": problem_colour, "legal": legal_colour}.get(name)
    colour: QColor = special() if special else QGuiApplication.palette().windowText().color()
    return _drawn(name, colour.name(), (16, 32, 64))


def app_icon() -> QIcon:
    return _drawn("app", "", (16, 32, 64, 128, 256))


def set_icon(target: QAction | QAbstractButton | QLabel, name: str) -> None:
    """Gives it an icon that follows the theme. In a form, the `iconName` property does the same."""
    target.setProperty(_ICON_NAME, name)
    if isinstance(target, QLabel):
        target.setPixmap(icon(name).pixmap(target.fontMetrics().height()))
    elif target.property("look") == "primary":
        target.setIcon(_drawn(name, QGuiApplication.palette().highlightedText().color().name(), (16, 32, 64)))
    else:
        target.setIcon(icon(name))


def tint_icons(root: QObject) -> None:
    # Not all children, since PySide takes long over the first one of each of Qt's classes.
    parts: list[QAction | QAbstractButton | QLabel]
    parts = [*root.findChildren(QAction), *root.findChildren(QAbstractButton), *root.findChildren(QLabel)]
    for part in parts:
        if name := part.property(_ICON_NAME):
            set_icon(part, name)


@cache
def _drawn(name: str, colour: str, sides: tuple[int, ...]) -> QIcon:
    svg = (resources.DATA / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    renderer, result = QSvgRenderer(QByteArray(svg)), QIcon()
    for side in sides:
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        result.addPixmap(pixmap)
    return result
