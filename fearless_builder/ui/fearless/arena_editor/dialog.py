"""The arena editor: pieces to the left, the table in the middle, and details and checks to the right."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QLabel,
    QLineEdit,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from fearless_builder.core.fight.contest import Setting, of_this_game
from fearless_builder.core.problems import InputError
from fearless_builder.core.values import with_value
from fearless_builder.core.words import marked, sentences, tr, trn
from fearless_builder.games.fearless import arena_edits as edits
from fearless_builder.games.fearless.arena_pieces import Finding, Kind, Piece, findings, title
from fearless_builder.games.fearless.fight.arena import Arena
from fearless_builder.ui.fearless.arena_editor.canvas import Canvas, PieceButton
from fearless_builder.ui.fearless.arena_editor.drawing import GAME, Drawing, Keeper
from fearless_builder.ui.fights.arena_gallery import save_arena_as
from fearless_builder.ui.widgets.dialogs import Role, ask, refuse, run
from fearless_builder.ui.widgets.entry_list import FindingsList
from fearless_builder.ui.widgets.fields import Fields, ShortcutsInFields
from fearless_builder.ui.widgets.forms import chain_tabs, em, load_form, open_at
from fearless_builder.ui.widgets.icons import set_icon, tint_icons
from fearless_builder.ui.widgets.labels import ElidedLabel, disable_if, shortened
from fearless_builder.ui.widgets.notices import Toast
from fearless_builder.ui.widgets.number_field import NumberField

_ABOUT = {
    None: marked("Drag a piece onto the table, or click its button. Drag across bare ground to draw one of any size."),
    Kind.FOREST: marked("Slow going. Its rim gives cover, and its darker depths block sight."),
    Kind.OBSTACLE: marked("Slow going that gives cover, such as a crater or rubble."),
    Kind.BUILDING: marked("One under 3 cm high is a wall to shoot over. Ladders lead to its roof."),
    Kind.LADDER: marked("It leads to the roof, and stays on its building's outline."),
    Kind.GATE: marked("Each side enters by its own. Two sides use gates 1 and 2. All are equally wide."),
}
_KEYS = marked(
    "Arrows move it (Shift: 5 cm), Ctrl+arrows resize it, Tab goes to the next piece, and Enter to its details."
)
_NO_KEYS = marked("Lengths are in cm, and a square is 10 cm. On the table, Tab selects a piece.")


@dataclass(frozen=True)
class _Typed:
    """What is typed rather than drawn."""

    name: str
    table_width: int
    table_depth: int
    gate_width: int
    piece_name: str
    piece_height: int


class ArenaEditor(QDialog):
    name: QLineEdit
    table_width: NumberField
    table_depth: NumberField
    undo_button: QToolButton
    redo_button: QToolButton
    canvas_layout: QVBoxLayout
    keys: QLabel
    piece_title: ElidedLabel
    about: QLabel
    name_row: QWidget
    piece_name: QLineEdit
    height_row: QWidget
    piece_height: NumberField
    gate_row: QWidget
    gate_width: NumberField
    piece_buttons: QWidget
    copy_button: QPushButton
    mirror_button: QPushButton
    remove_button: QPushButton
    symbol: QLabel
    verdict: ElidedLabel
    problems: FindingsList
    side: QWidget
    details: QWidget
    status: QLabel
    discard_button: QPushButton
    done_button: QPushButton

    def __init__(self, parent: QWidget, arena: Arena, *, is_kept: bool) -> None:
        super().__init__(parent)
        load_form("fearless/arena_editor", self, NumberField, PieceButton, ElidedLabel, FindingsList)
        open_at(self, 76, 44)
        self.drawing = Drawing(arena)
        self.drawing.setParent(self)
        self.keeper, self.canvas = Keeper(self.drawing, is_kept=is_kept), Canvas(self.drawing)
        self.canvas_layout.addWidget(self.canvas)
        self.shelf = {button.kind: button for button in self.findChildren(PieceButton)}
        self._start, self._findings = arena, list[Finding]()
        self._checked: Arena | None = None
        self._fields = Fields(self, self._typed)
        self.side.setFixedWidth(em(self, 15))
        self.details.setMinimumHeight(em(self, 11.5))  # So that the problems stay where they are clicked.
        self.keys.setFixedHeight(em(self.keys, 2.1))  # The table must not change its size under the pointer.
        self._wire()
        self._show()
        self.canvas.setFocus()

    def done(self, result: int) -> None:
        """However it is closed, the drawing is kept."""
        if isinstance(field := self.focusWidget(), NumberField):
            field.settle()
        if self.keeper.keep(even_untouched=result == QDialog.DialogCode.Accepted) or self._may_close_unkept():
            self._close(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.canvas.setFocus()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            tint_icons(self)
        super().changeEvent(event)

    def _wire(self) -> None:
        drawing, canvas, stack = self.drawing, self.canvas, self.drawing.undo_stack
        typed = (self.name, self.table_width, self.table_depth, self.gate_width, self.piece_name, self.piece_height)
        for field in typed:
            self._fields.bind(field, field.objectName())
        self._fields.run_ended.connect(drawing.end_run)
        self._fields.run_withdrawn.connect(drawing.withdraw_run)
        for kind, button in self.shelf.items():
            button.clicked.connect(partial(canvas.place, kind))
            button.carried.connect(partial(canvas.carry, kind))
            for finish in (drawing.end_run, canvas.setFocus, self._enable_shelf):
                button.dropped.connect(finish)
        for each, act, keys in (
            (self.undo_button, stack.undo, ("Ctrl+Z",)),  # untranslated
            (self.redo_button, stack.redo, ("Ctrl+Shift+Z", "Ctrl+Y")),  # untranslated
            (self.copy_button, partial(self._with_piece, edits.copied), ("Ctrl+D",)),  # untranslated
            (self.mirror_button, partial(self._with_piece, edits.mirrored), ()),
            (self.remove_button, partial(self._with_piece, lambda *old: (edits.removed(*old), None)), ()),
        ):
            each.clicked.connect(canvas.forget_drag)
            each.clicked.connect(lambda _=False, act=act: act())
            for key in keys:
                QShortcut(QKeySequence(key), self).activated.connect(each.click)
        ShortcutsInFields(self, (each.key() for each in self.findChildren(QShortcut)))
        drawing.changed.connect(self._show)
        drawing.refused.connect(lambda text: Toast(self, text))
        stack.indexChanged.connect(self._enable_undo)
        self.keeper.changed.connect(self._show_status)
        canvas.details_wanted.connect(self._go_to_details)
        self.problems.chosen.connect(self._go_to_problem)
        self.discard_button.clicked.connect(self._discard)
        self.done_button.clicked.connect(self.accept)
        top = (self.name, self.table_width, self.table_depth, self.undo_button, self.redo_button)
        details = (self.piece_name, self.piece_height, self.gate_width, self.copy_button, self.mirror_button)
        foot = (self.remove_button, self.problems, self.discard_button, self.done_button)
        chain_tabs(*top, *self.shelf.values(), canvas, *details, *foot)

    def _show(self) -> None:
        arena, piece = self.drawing.arena, self.drawing.piece
        terrain = arena.terrain[piece.number] if piece and piece.is_area else None
        name, height = (terrain.name, terrain.height) if terrain else ("", 0)
        self._fields.show(
            _Typed(arena.name, round(arena.width), round(arena.depth), round(arena.gate_width), name, round(height))
        )
        kind = piece.kind if piece else None
        self.piece_title.setText(title(arena, piece) if piece else tr("Draw your table"))
        self.piece_name.setPlaceholderText(terrain.kind.label if terrain else "")
        self.about.setText(tr(_ABOUT[kind]))
        self.keys.setText(tr(_KEYS if piece else _NO_KEYS))
        self.name_row.setVisible(terrain is not None)
        self.height_row.setVisible(kind is Kind.BUILDING)
        self.gate_row.setVisible(kind is Kind.GATE)
        self.piece_buttons.setVisible(piece is not None)
        if piece:
            disable_if(self.remove_button, edits.why_not_remove(arena, piece))
            for button in (self.copy_button, self.mirror_button):
                disable_if(button, edits.why_not_add(arena, piece.kind))
        self._enable_shelf()
        self._enable_undo()
        self._show_status()
        if arena != self._checked:
            self._check(arena)

    def _check(self, arena: Arena) -> None:
        self._checked, self._findings = arena, list(findings(arena))
        self.canvas.faulty = [each.piece for each in self._findings if each.is_problem]
        broken = len(self.canvas.faulty)
        self.verdict.setText(trn("{n} problem", "{n} problems", broken) if broken else tr("Ready to fight in"))
        set_icon(self.symbol, "problem" if broken else "legal")
        self.problems.show_findings([("problem" if it.is_problem else "note", it.text) for it in self._findings])
        self.problems.setFocusPolicy(Qt.FocusPolicy.StrongFocus if self._findings else Qt.FocusPolicy.NoFocus)

    def _enable_shelf(self) -> None:
        for kind, button in self.shelf.items():
            if not button.is_carrying:  # Disabled, it would let go of the piece.
                disable_if(button, edits.why_not_add(self.drawing.arena, kind))

    def _enable_undo(self) -> None:
        stack = self.drawing.undo_stack
        disable_if(self.undo_button, "" if stack.canUndo() else tr("There is nothing to undo."))
        disable_if(self.redo_button, "" if stack.canRedo() else tr("There is nothing to redo."))

    def _show_status(self) -> None:
        kept, failure = self.keeper.kept, self.keeper.failure
        if failure:
            self.status.setText(sentences(tr("This arena is not being kept."), failure))
        elif kept:
            name = shortened(kept.name, 40)
            self.status.setText(tr("Kept in your library as “{name}”, with every change.", name=name))
        else:
            self.status.setText(tr("What you draw is kept in your library."))

    def _typed(self, path: str, new: str | int) -> None:
        piece = self.drawing.piece

        def change(arena: Arena) -> Arena:
            match path:
                case "name":
                    return replace(arena, name=str(new))
                case "table_width":
                    return edits.with_table(arena, int(new), arena.depth)
                case "table_depth":
                    return edits.with_table(arena, arena.width, int(new))
                case "gate_width":
                    return edits.with_gate_width(arena, int(new))
            return with_value(arena, f"terrain.{piece.number}.{path.removeprefix('piece_')}", new) if piece else arena

        self.drawing.alter(change, run=(path, piece))

    def _with_piece(self, change: Callable[[Arena, Piece], tuple[Arena, Piece | None]]) -> None:
        if piece := self.drawing.piece:
            self.canvas.setFocus()
            self.drawing.draw(lambda arena: change(arena, piece))

    def _go_to_details(self) -> None:
        fields = (self.piece_name, self.gate_width, self.copy_button, self.name)
        first = next(each for each in fields if each.isVisible() and each.isEnabled())
        first.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _go_to_problem(self, row: int) -> None:
        self.drawing.select_piece(self._findings[row].piece)
        self.canvas.setFocus()

    def _discard(self) -> None:
        question = tr("Discard all that you have changed since you opened the editor?")
        if self.drawing.arena != self._start and ask(self, question, (tr("Discard"), Role.DestructiveRole)) is None:
            return
        try:
            self.keeper.take_back()
        except InputError as error:
            refuse(self, error)
        else:
            self._close(QDialog.DialogCode.Rejected)

    def _may_close_unkept(self) -> bool:
        question = sentences(tr("This arena cannot be kept in your library."), self.keeper.failure)
        save, close = (tr("Save as a File…"), Role.AcceptRole), (tr("Close Anyway"), Role.DestructiveRole)
        answer = ask(self, question, save, close)
        if answer != 0:
            return answer is not None
        arena = replace(self.drawing.arena, name=self.drawing.arena.name or tr("My arena"))
        return save_arena_as(self, GAME, arena)

    def _close(self, result: int) -> None:
        self.drawing.undo_stack.blockSignals(True)  # It reports its own clearing when it is destroyed.
        super().done(result)


def edit_arena(parent: QWidget, arena: Setting, is_kept: bool) -> Setting | None:
    """The arena as the library then has it, if it does."""
    editor = ArenaEditor(parent, of_this_game(arena, Arena), is_kept=is_kept)
    run(editor)
    return editor.keeper.kept
