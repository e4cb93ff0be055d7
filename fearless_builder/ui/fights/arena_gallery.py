"""Arenas by their pictures: to choose one, and to draw, change or remove one's own."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import (
    QDialog,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolButton,
    QWidget,
)

from fearless_builder.core.fight.contest import Setting
from fearless_builder.core.names import one_line
from fearless_builder.core.problems import InputError
from fearless_builder.core.words import marked, strung, tr, trn
from fearless_builder.games.table import GAMES
from fearless_builder.storage.arenas import built_in_arenas, free_name, load_unfinished_arena, save_arena
from fearless_builder.storage.disk import file_stem
from fearless_builder.storage.library import drop_arena, keep_arena, load_library
from fearless_builder.ui.fights.scene_views import ArenaViews
from fearless_builder.ui.settings import Settings
from fearless_builder.ui.widgets.dialogs import Role, ask, file_to_save, files_to_open, refuse
from fearless_builder.ui.widgets.forms import em, load_form, open_at
from fearless_builder.ui.widgets.labels import disable_if, shortened, tooltip
from fearless_builder.ui.widgets.theme import mixed, problem_colour

_FILES = marked("Arenas (*.json)")
_ACROSS = 3


class Origin(Enum):
    BUILT_IN = ""
    LIBRARY = marked("yours")
    ELSEWHERE = marked("not in your library")


class Offer(NamedTuple):
    arena: Setting | None
    """None for a start without an arena."""
    name: str
    description: str
    origin: Origin = Origin.BUILT_IN


def offers(game_id: str, also: Sequence[Setting], without_arena: Offer | None) -> list[Offer]:
    """The built-in arenas, the library's, and those of `also` that are neither. An opening is chosen apart."""
    opening_of = GAMES[game_id].fights.opening_of
    grounds = [each for each in built_in_arenas(game_id).values() if opening_of(each) == opening_of(None)]
    found: dict[Setting, Offer] = {}
    sources = (grounds, load_library(game_id).entries.arenas, also)
    for origin, arenas in zip(Origin, sources, strict=True):
        for arena in arenas:
            found.setdefault(arena, Offer(arena, one_line(arena.name), arena.description, origin))
    return [*found.values(), *filter(None, [without_arena])]


class ArenaGallery(QDialog):
    tiles: QListWidget
    new_button: QPushButton
    edit_button: QPushButton
    more_button: QToolButton
    cancel_button: QPushButton
    choose_button: QPushButton

    def __init__(
        self,
        parent: QWidget,
        game_id: str,
        views: ArenaViews | None,
        also: Sequence[Setting],
        without_arena: Offer | None,
        current: Setting | None,
    ) -> None:
        super().__init__(parent)
        load_form("fights/arena_gallery", self)
        self._game_id, self._also, self._without_arena = game_id, also, without_arena
        self._views = views
        self.offers: list[Offer] = []
        tile = QSize(em(self, 14), em(self, 12 if self._views else 6))
        self.tiles.setGridSize(tile)
        self.tiles.setItemDelegate(_Tiles(self, game_id, views, tile))
        menu = QMenu(self)
        menu.setToolTipsVisible(True)
        self.add_action = menu.addAction(tr("&Add from a File…"), self._add_from_file)
        self.save_action = menu.addAction(tr("&Save as a File…"), self._save_as_file)
        self.remove_action = menu.addAction(tr("&Remove from the Library"), self._remove)
        self.remove_action.setShortcut(Qt.Key.Key_Delete)
        self.addAction(self.remove_action)
        self.more_button.setMenu(menu)
        for button in (self.new_button, self.edit_button, self.more_button):
            button.setVisible(self._views is not None)
        self.tiles.currentRowChanged.connect(self._enable)
        self.tiles.itemDoubleClicked.connect(self.accept)
        self.new_button.clicked.connect(self._draw_new)
        self.edit_button.clicked.connect(self._edit)
        self.cancel_button.clicked.connect(self.reject)
        self.choose_button.clicked.connect(self.accept)
        self._list(current)
        rows = -(-len(self.offers) // _ACROSS)
        open_at(self, tile.width() * _ACROSS / em(self) + 2.5, tile.height() * max(rows, 2) / em(self) + 4)
        self.tiles.setFocus()

    @property
    def offer(self) -> Offer:
        return self.offers[max(self.tiles.currentRow(), 0)]

    def _list(self, current: Setting | None) -> None:
        self.tiles.clear()
        self.offers = offers(self._game_id, self._also, self._without_arena)
        for offer in self.offers:
            self.tiles.addItem(item := QListWidgetItem(offer.name))
            item.setToolTip(tooltip(offer.name, offer.description))
        self.tiles.setCurrentRow(next((at for at, each in enumerate(self.offers) if each.arena == current), 0))

    def _enable(self) -> None:
        is_own, no_arena = self.offer.origin is Origin.LIBRARY, "" if self.offer.arena else tr("Select an arena first.")
        self.edit_button.setText(tr("&Edit…") if is_own else tr("&Edit a copy…"))
        disable_if(self.edit_button, no_arena)
        disable_if(self.save_action, no_arena)
        disable_if(self.remove_action, "" if is_own else tr("Only an arena from your library can be removed."))

    def _draw_new(self) -> None:
        bare = next(iter(built_in_arenas(self._game_id).values()))
        self._draw(self._as_new(bare, tr("My arena")), is_kept=False)

    def _edit(self) -> None:
        arena, name, _, origin = self.offer
        if arena and origin is Origin.LIBRARY:
            self._draw(arena, is_kept=True)
        elif arena:
            self._draw(self._as_new(arena, name), is_kept=False)

    def _as_new(self, arena: Setting, name: str) -> Setting:
        """The description would soon be untrue."""
        others = [each.arena for each in self.offers if each.arena]
        return replace(arena, name=free_name(self._game_id, name, others), description="")

    def _draw(self, arena: Setting, *, is_kept: bool) -> None:
        assert self._views
        before = self.offer.arena
        kept = self._views.edit(self, arena, is_kept)
        self._list(kept or before)
        self.tiles.setFocus()

    def _remove(self) -> None:
        question = tr(
            "Remove {name} from your library? Evenings keep their own copies.", name=shortened(self.offer.name, 60)
        )
        if (arena := self.offer.arena) and ask(self, question, (tr("Remove"), Role.DestructiveRole)) is not None:
            try:
                drop_arena(self._game_id, arena)
            except InputError as error:
                refuse(self, error)
            self._list(arena)

    def _add_from_file(self) -> None:
        for path in files_to_open(self, tr("Add an Arena"), Settings().folder(), tr(_FILES)):
            try:
                arena = load_unfinished_arena(self._game_id, path)
                is_known = any(each.arena == arena and each.origin is not Origin.ELSEWHERE for each in self.offers)
                self._list(arena if is_known else keep_arena(self._game_id, arena))
            except InputError as error:
                refuse(self, error)

    def _save_as_file(self) -> None:
        if arena := self.offer.arena:
            save_arena_as(self, self._game_id, arena)


def save_arena_as(parent: QWidget, game_id: str, arena: Setting) -> bool:
    """Asks for a file, and returns whether it was written."""
    suggestion = Settings().folder() / f"{file_stem(one_line(arena.name))}.json"
    if path := file_to_save(parent, tr("Save the Arena"), suggestion, tr(_FILES)):
        try:
            save_arena(game_id, arena, path)
        except InputError as error:
            refuse(parent, error)
            return False
    return path is not None


class _Tiles(QStyledItemDelegate):
    """A picture over a name. What has no map shows its description."""

    def __init__(self, gallery: ArenaGallery, game_id: str, views: ArenaViews | None, size: QSize) -> None:
        super().__init__(gallery)
        self._gallery, self._size = gallery, size
        self._fights, self._views = GAMES[game_id].fights, views

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._size

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        offer, palette, line = self._gallery.offers[index.row()], self._gallery.palette(), em(self._gallery)
        selected, accent = bool(option.state & QStyle.StateFlag.State_Selected), palette.accent().color()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(accent, 2) if selected else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(mixed(palette.alternateBase().color(), accent, 0.1 * selected))
        painter.drawRoundedRect(QRectF(option.rect).adjusted(3, 3, -3, -3), line * 0.4, line * 0.4)
        inside = option.rect.adjusted(line * 3 // 4, line * 3 // 4, -line * 3 // 4, -line // 2)
        name = QRect(inside.topLeft(), QSize(inside.width(), line))
        if offer.arena and self._views:
            self._views.paint(painter, QRectF(inside.adjusted(0, 0, 0, -line * 5 // 2)), offer.arena, palette)
            name.moveBottom(inside.bottom() - line)
            broken = len(list(self._fights.faults(offer.arena)))
            state = trn("{n} problem", "{n} problems", broken) if broken else self._views.size(offer.arena)
            words = (state, offer.origin.value and tr(offer.origin.value))
            painter.setPen(problem_colour() if broken else palette.placeholderText().color())
            self._write(painter, name.translated(0, line), strung(*words))
        else:
            painter.setPen(palette.placeholderText().color())
            under = QRect(inside.topLeft() + QPoint(0, line * 5 // 4), inside.bottomRight())
            painter.drawText(under, Qt.TextFlag.TextWordWrap, offer.description)
        font = painter.font()
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(palette.text().color())
        self._write(painter, name, offer.name)
        painter.restore()

    def _write(self, painter: QPainter, rect: QRect, text: str) -> None:
        painter.drawText(rect, 0, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, rect.width()))
