"""The roster: its name, its credits and who is in it."""

import sys
from collections.abc import Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPainterPath, QPaintEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QListWidget, QMenu, QSizePolicy, QToolButton, QWidget

from fearless_builder.core.roster import MOST_CHARACTERS, Character
from fearless_builder.core.values import with_value
from fearless_builder.core.words import in_credits, marked, tr
from fearless_builder.games.table import GAMES
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.roster import team_edits
from fearless_builder.ui.roster.game_views import ViewsOf
from fearless_builder.ui.widgets.entry_list import EntryList, Row
from fearless_builder.ui.widgets.fields import Fields
from fearless_builder.ui.widgets.forms import apply_look, em, load_form
from fearless_builder.ui.widgets.labels import tooltip
from fearless_builder.ui.widgets.number_field import NumberField
from fearless_builder.ui.widgets.theme import mixed, problem_colour


class CreditBar(QWidget):
    """The team's cost against its limit, one segment a character."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.text = ""
        self._costs: Sequence[int] = ()
        self._limit: int | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        apply_look(self, "heading")

    def show_costs(self, costs: Sequence[int], limit: int | None) -> None:
        if self.text and (costs, limit) == (self._costs, self._limit):
            return
        self._costs, self._limit = costs, limit
        spent = sum(costs)
        if limit is None:
            self.text = tr("{spent} Cr, no limit", spent=spent)
        elif spent > limit:
            self.text = tr("{spent} of {limit} Cr · {over} over", spent=spent, limit=limit, over=spent - limit)
        else:
            self.text = tr("{spent} of {limit} Cr · {left} left", spent=spent, limit=limit, left=limit - spent)
        self.setAccessibleDescription(self.text)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, 10), em(self, 1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, spent = self.palette(), sum(self._costs)
        over = self._limit is not None and spent > self._limit
        area, base = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), palette.base().color()
        outline = QPainterPath()
        outline.addRoundedRect(area, em(self, 0.35), em(self, 0.35))
        scale = area.width() / max(spent, self._limit or 0, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, base)
            painter.setClipPath(outline)
            tint, left = problem_colour() if over else palette.accent().color(), area.left()
            for index, cost in enumerate(self._costs):
                shade = mixed(base, tint, 0.2 if index % 2 else 0.32)
                painter.fillRect(QRectF(left, area.top(), cost * scale, area.height()), shade)
                left += cost * scale
            painter.setClipping(False)
            painter.setPen(problem_colour() if over else mixed(base, tint, 0.45))
            painter.drawPath(outline)
            painter.setPen(palette.text().color())
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.text)


_MOST_COST_LINES = 30


class TeamPanel(QWidget):
    limit_label: QLabel
    name: QLineEdit
    player: QLineEdit
    credit_limit: NumberField
    presets: QToolButton
    credit_bar: CreditBar
    characters: EntryList
    tools_layout: QHBoxLayout

    _document: RosterDocument

    def __init__(self, tools: Sequence[QAction], views_of: ViewsOf) -> None:
        super().__init__()
        self._row = lru_cache(maxsize=2 * MOST_CHARACTERS)(partial(_row, views_of))
        load_form("team_panel", self, NumberField, CreditBar, EntryList)
        self._texts = Fields(self, self._typed)
        self._texts.bind(self.name, "name")
        self._texts.bind(self.player, "player")
        self._limit = Fields(self, self._typed)
        self._limit.bind(self.credit_limit, "credit_limit")
        for fields in (self._texts, self._limit):
            fields.run_ended.connect(lambda: self._document.end_run())
        self._limit.run_withdrawn.connect(lambda: self._document.withdraw_run())
        self.presets.setMenu(QMenu(self.presets))
        self.presets.menu().aboutToShow.connect(self._list_presets)
        self._wire_list(tools)

    def show_document(self, document: RosterDocument) -> None:
        self._document = document
        roster, game = document.roster, document.game
        self._texts.show(roster)
        for widget in (self.limit_label, self.presets, self.credit_bar):
            widget.setVisible(bool(game.credit_presets))
        self.credit_limit.setVisible(bool(game.credit_presets) and roster.credit_limit is not None)
        if game.credit_presets:
            self._show_credits(document)
        flagged = {problem.place.character for problem in document.review.problems}
        nobody = tr("No characters yet.") if game.role_playing else tr("No mercenaries yet.")
        self.characters.placeholder = nobody + "\n" + tr("Add some from the catalogue below.")
        named = enumerate(zip(roster.characters, roster.character_titles, strict=True))
        rows = [self._row(game.id, each, title, flagged=index in flagged) for index, (each, title) in named]
        self.characters.show_rows(rows, document.selected)

    def _show_credits(self, document: RosterDocument) -> None:
        roster, game = document.roster, document.game
        if roster.credit_limit is not None:
            self._limit.show(roster)
        self.limit_label.setText(tr("No limit") if roster.credit_limit is None else tr("Limit"))
        costs = [game.costs(each) for each in roster.characters]
        self.credit_bar.show_costs([sum(line.credits for line in own) for own in costs], roster.credit_limit)
        lines = [line for own in costs for line in own][:_MOST_COST_LINES]
        prices = (tr("{name}: {credits} Cr", name=line.label, credits=line.credits) for line in lines)
        self.credit_bar.setToolTip(tooltip(*prices, self.credit_bar.text))

    def widget_for(self, field: str) -> QWidget | None:
        return self._texts.widget_for(field) or self._limit.widget_for(field)

    def _wire_list(self, tools: Sequence[QAction]) -> None:
        view = self.characters
        view.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        view.currentRowChanged.connect(lambda row: self._document.select(row))
        view.dragged.connect(lambda index, to: team_edits.move(self._document, index, to))
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        view.addActions(list(tools))
        # Not the standard key, which on X11 includes Duplicate's Ctrl+D.
        key = QKeySequence(Qt.Key.Key_Backspace if sys.platform == "darwin" else Qt.Key.Key_Delete)
        delete = QShortcut(key, view, context=Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(lambda: team_edits.remove(self._document))
        for action in tools:
            button = QToolButton(self, autoRaise=True)
            button.setDefaultAction(action)
            button.setAccessibleName(action.iconText())
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each has a shortcut and a menu entry.
            self.tools_layout.addWidget(button)
        self.tools_layout.insertStretch(len(tools) - 1)

    def _typed(self, path: str, value: object) -> None:
        text = tr("Edit Party") if self._document.game.role_playing else tr("Edit Team")
        self._document.edit(text, lambda roster: with_value(roster, path, value), run=path)

    def _set_limit(self, limit: int | None) -> None:
        self._document.edit(tr("Set Credit Limit"), lambda roster: with_value(roster, "credit_limit", limit))

    def _list_presets(self) -> None:
        menu = self.presets.menu()
        menu.clear()
        for limit, purpose in self._document.game.credit_presets.items():
            label = tr("{credits} Cr: {purpose}", credits=limit, purpose=tr(purpose))
            menu.addAction(label, partial(self._set_limit, limit))
        menu.addAction(tr("No limit"), lambda: self._set_limit(None))


def _row(views_of: ViewsOf, game_id: str, character: Character, title: str, *, flagged: bool) -> Row:
    game = GAMES[game_id]
    own, *items = game.costs(character)
    price = in_credits(own.credits) if game.credit_presets else ""
    lines = ((title, price), (game.summary(character), ""))
    more, less = marked("+ {credits} Cr"), marked("− {credits} Cr")
    extras = ((item.label, tr(less if item.credits < 0 else more, credits=abs(item.credits))) for item in items)
    return Row((*lines, *extras), flagged=flagged, likeness=views_of(game_id).editor.likeness(character))
