"""The six locations around the figure, and moving items between them by mouse or keyboard."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDragLeaveEvent, QDropEvent, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QMenu, QVBoxLayout, QWidget

from fearless_builder.core.estimates import is_estimate, typed_in
from fearless_builder.core.fight.contest import NotCounted, not_counted_in_words
from fearless_builder.core.words import headed, marked, percent, sentences, tr
from fearless_builder.games.fearless.body import SLOTS, Part
from fearless_builder.games.fearless.glossary import TERMS
from fearless_builder.games.fearless.house_rules import EquipmentRoll, HouseRules
from fearless_builder.games.fearless.legality import range_problems
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.games.fearless.odds.shielding import slot_odds
from fearless_builder.games.fearless.outfitting import unequip
from fearless_builder.games.fearless.rulings import own_rules
from fearless_builder.printing.fearless.bodies import look_of
from fearless_builder.ui.fearless.figure import Figure
from fearless_builder.ui.fearless.slot import Slot, dragged_item
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.widgets.containers import Rows
from fearless_builder.ui.widgets.estimate_mark import Caption, dotted
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.number_field import NumberField

_HITS = 3


def slot_in_words(mercenary: Mercenary, rules: HouseRules, part: Part, index: int | None) -> tuple[str, ...]:
    """For the item with this place in the equipment list, as if it were at `part`. With None, for one more item."""
    if any(range_problems(mercenary)):
        return tr("There are no odds until the d20 ranges cover 1–20 once."), ""
    items = 1 + sum(each != index for each in mercenary.carried_at(part))
    odds = slot_odds(mercenary.locations[part], items, rules.equipment_roll, _HITS)
    guessed = any(is_estimate(mercenary, f"locations.{part}.roll.{end}") for end in (0, 1))
    struck, at_once, in_the_end = (
        dotted(figure, guessed)
        for figure in (percent(odds.struck), percent(odds.lost_by[0], 1), percent(odds.lost_by[-1]))
    )
    if items == 1:
        saves = marked("The item saves the wound in {saved} of those.")
    elif rules.equipment_roll is EquipmentRoll.ONCE:
        saves = marked("The {items} items save the wound in {saved} of those, as one does.")
    else:
        saves = marked("The {items} items save the wound in {saved} of those (house rule).")
    takes = tr("The {part} takes {struck} of hits.", part=part.phrase, struck=struck)
    return (
        sentences(takes, tr(saves, items=items, saved=percent(odds.saved))),
        tr(
            "The chance that this item is lost is {first} after one hit, and {last} after {hits} hits.",
            first=at_once,
            last=in_the_end,
            hits=_HITS,
        ),
        # Every item takes its share of the hits here, whether or not a fight can use it.
        not_counted_in_words(NotCounted(mercenary.title, rule) for rule in own_rules(mercenary)),
    )


class LocationPanel(QWidget):
    """One hit location: its numbers and its slots."""

    title: QLabel
    slots_layout: QVBoxLayout

    item_dropped = Signal(int, str)
    pointed_at = Signal(object, object)
    """Its part and the item that is dragged over it, or None twice once that has left."""

    def __init__(self, editor: CharacterEditor[Mercenary], part: Part, make_slot: Callable[[Part, int], Slot]) -> None:
        super().__init__()
        load_form("fearless/location_panel", self, NumberField)
        self.part = part
        self.title.setText(part.label)
        self.fields = editor.new_fields(self)
        self.fields.bind_form(f"locations.{part}", {"first": "roll.0", "last": "roll.1"})
        for field in self.fields.inputs():
            field.setAccessibleName(headed(part.label, field.accessibleName()))
        self.fields.explain(
            dict.fromkeys(("title", "first", "last"), TERMS["roll"]) | {key: TERMS[key] for key in ("wounds", "armor")}
        )
        self.slots = Rows(self.slots_layout, lambda number: make_slot(part, number))

    def show_character(self, mercenary: Mercenary) -> None:
        self.fields.show(mercenary)
        carried = mercenary.carried_at(self.part)
        self.slots.resize(max(SLOTS, len(carried)))
        for number, slot in enumerate(self.slots):
            index = carried[number] if number < len(carried) else None
            slot.show_item(index, None if index is None else mercenary.equipment[index])

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dragged_item(event) is not None)
        if event.isAccepted():
            self.pointed_at.emit(self.part, dragged_item(event))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.pointed_at.emit(None, None)

    def dropEvent(self, event: QDropEvent) -> None:
        if (index := dragged_item(event)) is not None:
            event.accept()
            self.item_dropped.emit(index, self.part.value)


_GRID = ((Part.HEAD, Part.BODY), (Part.RIGHT_ARM, Part.LEFT_ARM), (Part.RIGHT_LEG, Part.LEFT_LEG))
_CELLS = {part: (row, column) for row, parts in enumerate(_GRID) for column, part in enumerate(parts)}
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
_MOVE_TO = {
    Part.HEAD: marked("Move to the head"),
    Part.BODY: marked("Move to the body"),
    Part.RIGHT_ARM: marked("Move to the right arm"),
    Part.LEFT_ARM: marked("Move to the left arm"),
    Part.RIGHT_LEG: marked("Move to the right leg"),
    Part.LEFT_LEG: marked("Move to the left leg"),
}
_BY_KEY = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason, Qt.FocusReason.OtherFocusReason)


class BodyDiagram(QWidget):
    grid: QGridLayout
    figure: Figure
    odds: Caption

    def __init__(self, editor: CharacterEditor[Mercenary], add_item: Callable[[Part], None]) -> None:
        super().__init__()
        load_form("fearless/body_diagram", self, Figure, Caption)
        self._editor, self._add_item = editor, add_item
        self.panels = {part: LocationPanel(editor, part, self._make_slot) for part in Part}
        for part, (row, column) in _CELLS.items():
            self.grid.addWidget(self.panels[part], row, 2 * column, Qt.AlignmentFlag.AlignTop)
        targets: list[LocationPanel | Figure] = [*self.panels.values(), self.figure]
        for target in targets:
            target.item_dropped.connect(self._move)
            target.pointed_at.connect(self._point_at)
        self.figure.part_clicked.connect(lambda part: add_item(Part(part)))

    def show_character(self, mercenary: Mercenary) -> None:
        self._mercenary = mercenary
        for panel in self.panels.values():
            panel.show_character(mercenary)
        self.figure.show_body(look_of(mercenary))
        self.figure.show_load({part: len(mercenary.carried_at(part)) for part in Part})
        self._point_at()

    def follow(self, box: QComboBox, index: int) -> None:
        """Shows the odds for an item at each location that is pointed at in the box's list."""
        box.highlighted.connect(lambda row: self._point_at(list(Part)[row], index))
        box.view().installEventFilter(self)

    def tab_stops(self) -> Iterator[QWidget]:
        """The slots are one stop, after all the numbers, so that they do not break the run through a card."""
        for panel in self.panels.values():
            yield from panel.fields.inputs()
        yield self.panels[Part.HEAD].slots[0]

    def slot_of(self, index: int) -> Slot:
        return next(slot for panel in self.panels.values() for slot in panel.slots if slot.index == index)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, Slot):
            if event.type() == QEvent.Type.Hide:
                self._point_at()
        elif event.type() in (QEvent.Type.FocusIn, QEvent.Type.Enter):
            self._point_at(watched.part, watched.index)
            watched.setAccessibleDescription(self.odds.spoken)
            if isinstance(event, QFocusEvent) and event.reason() in _BY_KEY:
                for wanted in (self.odds, watched):
                    self._editor.scroll_area.ensureWidgetVisible(wanted, 0, 0)
        elif event.type() in (QEvent.Type.FocusOut, QEvent.Type.Leave):
            self._point_at()
        elif isinstance(event, QContextMenuEvent) and watched.index is not None:
            self._menu(watched.index, watched.part).popup(event.globalPos())
            return True
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._key(watched, event)
        return False

    def _point_at(self, part: Part | None = None, index: int | None = None) -> None:
        """Lights a location, and gives the odds there of an item, or of a new one. With no part, the focus decides."""
        focus = self.focusWidget()
        if part is None and isinstance(focus, Slot) and focus.hasFocus():
            part, index = focus.part, focus.index
        self.figure.light(part)
        if part is None:
            self.odds.show_lines(tr("Point at a slot to see how safe an item is there."))
        else:
            self.odds.show_lines(*self.odds_at(part, index))

    def odds_at(self, part: Part, index: int | None) -> tuple[str, ...]:

        return slot_in_words(self._mercenary, self._editor.document.roster.house_rules, part, index)

    def _make_slot(self, part: Part, number: int) -> Slot:
        slot = Slot(part, number)
        if part is Part.HEAD and number == 0:
            slot.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        slot.clicked.connect(lambda: self._open(slot))
        slot.installEventFilter(self)
        return slot

    def _open(self, slot: Slot) -> None:
        if slot.index is None:
            # Behind a dialog, it never sees the mouse leave.
            slot.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
            self._add_item(slot.part)
        else:
            self._editor.reveal(f"equipment.{slot.index}.name")

    def _key(self, slot: Slot, event: QKeyEvent) -> bool:
        key = event.key()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(slot)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and slot.index is not None:
            self._remove(slot.index)
            self.panels[slot.part].slots[0].setFocus()
        elif key in _ARROWS:
            self._arrow(slot, *_ARROWS[key], carrying=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self.panels[Part.HEAD].slots[0].setFocus()  # Leave from the one stop, whichever slot had the focus.
            return self.focusNextPrevChild(key == Qt.Key.Key_Tab)
        else:
            return False
        return True

    def _arrow(self, slot: Slot, down: int, across: int, *, carrying: bool) -> None:
        row, column = _CELLS[slot.part]
        beside = next((part for part, cell in _CELLS.items() if cell == (row + down, column + across)), None)
        own, index = self.panels[slot.part].slots, slot.index
        if carrying:
            if beside and index is not None:
                self._move(index, beside)
        elif down and 0 <= slot.number + down < len(own):
            own[slot.number + down].setFocus()
        elif beside:
            slots = self.panels[beside].slots
            slots[min(slot.number, len(slots) - 1) if across else 0 if down > 0 else -1].setFocus()

    def _menu(self, index: int, at: Part) -> QMenu:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for part in Part:
            if part is not at:
                action = menu.addAction(tr(_MOVE_TO[part]), partial(self._move, index, part))
                action.hovered.connect(partial(self._point_at, part, index))
        menu.aboutToHide.connect(self._point_at)
        menu.addSeparator()
        menu.addAction(tr("Remove"), lambda: self._remove(index))
        return menu

    def _move(self, index: int, part: str) -> None:
        self._editor.edit(
            tr("Move Item"), lambda mercenary: typed_in(mercenary, f"equipment.{index}.location", Part(part))
        )
        self.slot_of(index).setFocus()

    def _remove(self, index: int) -> None:
        self._editor.edit(tr("Remove Item"), lambda mercenary: unequip(mercenary, index))
