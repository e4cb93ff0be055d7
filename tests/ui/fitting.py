"""Whether a view scrolls sideways or is cut off, or shows a text that bypasses the catalogue."""

import re
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QObject, QPoint, QRect
from PySide6.QtGui import QFont, QFontInfo
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QListWidget,
    QScrollArea,
    QTabBar,
    QWidget,
)

from fearless_builder.core.language import ENGLISH, spoken
from fearless_builder.ui.fights.simulation import Simulation
from fearless_builder.ui.widgets.containers import Fold
from fearless_builder.ui.widgets.estimate_mark import draw_line, unmarked
from tests.translating import in_english

# What is left for a window on 1366x768, and on 1920x1080 at 100, 150 and 200%.
WINDOWS = [(1366, 700), (1920, 1010), (1280, 650), (960, 500), (960, 480)]
LOOKS = ["DejaVu Sans", "Noto Sans", "made-up"]


@contextmanager
def looking(request):
    """In a font of `LOOKS`, or in the made-up language."""
    if request.param == "made-up":
        request.getfixturevalue("made_up_language")
    elif request.param != LOOKS[0] and QFontInfo(QFont(request.param)).family() == QFontInfo(QFont(LOOKS[0])).family():
        pytest.skip("This font is missing, and the other stands in for it.")
    usual = QApplication.font()
    QApplication.setFont(QFont(request.param.replace("made-up", "Noto Sans"), 10))
    yield
    QApplication.setFont(usual)


def sizes():
    """Longer texts must fit 1366x768."""
    return WINDOWS if spoken() is ENGLISH else WINDOWS[:1]


def texts_of(view):
    for part in (view, *view.findChildren(QObject)):
        if not isinstance(part, QWidget) or part.isVisible():
            for name in ("text", "title", "toolTip", "placeholderText", "accessibleName", "accessibleDescription"):
                yield re.sub(r"<[^<>]+>|&\w+;", " ", str(part.property(name) or "")).replace("&", "")
            if isinstance(part, QComboBox):
                yield from map(part.itemText, range(part.count()))
            elif isinstance(part, QTabBar):
                yield from (part.tabText(at).replace("&", "") for at in range(part.count()))
            elif isinstance(part, QListWidget):
                yield from (part.item(at).text() for at in range(part.count()))


def untranslated(view, typed=""):
    """In the made-up language."""
    texts = set() if spoken() is ENGLISH else set(texts_of(view))
    return {word: text for text in texts for word in in_english(text, typed)}


def cut_off(view):
    """With everything unfolded."""
    for fold in view.findChildren(Fold):
        fold.setChecked(True)
    while any(each.busy and not each.paused for each in view.findChildren(Simulation)):
        QTest.qWait(10)
    for _ in range(8):
        QApplication.processEvents()
    found = []
    for part in filter(QWidget.isVisible, view.findChildren(QWidget)):
        if isinstance(part, QScrollArea):
            faulty = part.widget().width() > part.viewport().width()
        elif isinstance(part, QLabel | QAbstractButton | QComboBox):
            least = part.minimumWidth() or part.minimumSizeHint().width()
            outside = not part.parentWidget().rect().contains(QRect(part.mapToParent(QPoint()), part.size()))
            faulty = outside or part.width() < least or part.height() < part.heightForWidth(part.width())
        else:
            continue
        found += [f"{type(part).__name__} {part.objectName() or part.property('text')}"] * faulty
    return found


def assert_fits(window, view, typed=""):
    for size in sizes():
        window.resize(*size)
        assert (found := (cut_off(view), window.size().toTuple())) == ([], size), found
    assert not (words := untranslated(view, typed)), words


def shortened_lines(view, painting, monkeypatch):
    """Those that the module `painting` ends in an ellipsis, as it draws the view."""
    found = set()

    def noting(painter, area, line, *align):
        if painter.fontMetrics().horizontalAdvance(unmarked(line)) > area.width():
            found.add(unmarked(line))
        return draw_line(painter, area, line, *align)

    monkeypatch.setattr(painting, "draw_line", noting)
    QApplication.processEvents()
    view.grab()
    return found
