"""A tab whose panel is built only when it is first wanted, so that the window comes up sooner."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTabWidget, QWidget

W = TypeVar("W", bound=QWidget)


class LazyTab(Generic[W]):
    def __init__(self, tabs: QTabWidget, title: str, build: Callable[[], W]) -> None:
        self._tabs, self._build, self._stand_in = tabs, build, QWidget()
        self.built: W | None = None
        tabs.addTab(self._stand_in, title)
        tabs.currentChanged.connect(lambda index: index == self.index and self.panel)

    @property
    def index(self) -> int:
        return self._tabs.indexOf(self.built or self._stand_in)

    @property
    def panel(self) -> W:
        if not self.built:
            tabs, index, current = self._tabs, self.index, self._tabs.currentIndex()
            self.built = self._build()
            with QSignalBlocker(tabs):
                tabs.insertTab(index, self.built, tabs.tabText(index))
                tabs.setTabVisible(index, tabs.isTabVisible(index + 1))
                tabs.setCurrentIndex(current if current <= index else current + 1)
                tabs.removeTab(index + 1)
            self._stand_in.deleteLater()
        return self.built
