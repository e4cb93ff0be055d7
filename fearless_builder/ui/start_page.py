"""What the window offers while no roster is open."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QMenu, QPushButton, QWidget

from fearless_builder.core.game import credits_of
from fearless_builder.core.words import in_credits
from fearless_builder.games.table import DEFAULT_GAME, GAMES
from fearless_builder.storage.disk import OWN_SUFFIX
from fearless_builder.storage.rosters import example_paths, load_example
from fearless_builder.ui.page import Page, Services
from fearless_builder.ui.table import paint_lineup
from fearless_builder.ui.widgets.entry_list import EntryList, Row
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.panel import Banner, Card
from fearless_builder.ui.widgets.theme import banner_palette


class Lineup(QWidget):
    """The default game's kinds of body, side by side."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, em(self, 7))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_lineup(painter, QRectF(self.rect()), banner_palette())


class StartPage(Page):
    card: Card
    new_button: QPushButton
    other_button: QPushButton
    open_button: QPushButton
    lesson_button: QPushButton
    evening_button: QPushButton
    examples: EntryList
    recent_label: QLabel
    recent: EntryList

    def __init__(self, services: Services, new_menu: QMenu) -> None:
        super().__init__(services)
        load_form("start_page", self, EntryList, Card, Banner, Lineup)
        self._files = files = services.files
        self.card.setFixedWidth(em(self, 44))
        self.other_button.setMenu(new_menu)
        for button, name in (
            (self.new_button, "new"),
            (self.open_button, "open"),
            (self.lesson_button, "lesson"),
            (self.evening_button, "new_evening"),
        ):
            button.clicked.connect(services.commands.actions[name].trigger)
        for button in self.findChildren(QPushButton):
            button.setMinimumHeight(em(self, 2))
        self._example_paths = example_paths(DEFAULT_GAME.id)
        self.examples.show_rows([_example_row(path) for path in self._example_paths], -1)
        self.examples.fit_rows(len(self._example_paths))
        self._recent_paths: list[Path] = []
        for view, choose in ((self.examples, self._open_example), (self.recent, self._open_recent)):
            view.chosen.connect(choose)
            view.choose_on_one_click()
        files.recent_changed.connect(self._list_recent)
        self._list_recent()

    def focus_first(self) -> None:
        self.new_button.setFocus()

    def _list_recent(self) -> None:
        self._recent_paths = self._files.recent()
        rows = [Row(((path.name.removesuffix(OWN_SUFFIX), ""), (str(path.parent), ""))) for path in self._recent_paths]
        self.recent.show_rows(rows, -1)
        self.recent.fit_rows(3)
        for widget in (self.recent, self.recent_label):
            widget.setHidden(not self._recent_paths)

    def _open_example(self, row: int) -> None:
        self._files.open_example(self._example_paths[row])

    def _open_recent(self, row: int) -> None:
        self._files.open_all([self._recent_paths[row]])


def _example_row(path: Path) -> Row:
    roster = load_example(path)
    cost = in_credits(credits_of(GAMES[roster.game], *roster.characters))
    return Row(((roster.title, cost), (", ".join(each.title for each in roster.characters), "")))
