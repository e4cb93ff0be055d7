import random
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from fearless_builder.games.fearless.arena_pieces import Kind, Piece, pieces
from fearless_builder.storage.arenas import load_arena
from fearless_builder.storage.disk import SaveError
from fearless_builder.storage.library import keep_arena, load_library
from fearless_builder.ui.fearless.arena_editor import drawing
from fearless_builder.ui.fearless.arena_editor.dialog import ArenaEditor
from tests.any_arena import BARE, FARM, HUT

LEFT = Qt.MouseButton.LeftButton


def kept():
    return load_library("fearless").entries.arenas


@pytest.fixture
def draw(player):
    editors = []

    def start(arena, *, is_kept=False):
        editors.append(
            editor := ArenaEditor(player.window, keep_arena("fearless", arena) if is_kept else arena, is_kept=is_kept)
        )
        editor.resize(960, 500)
        editor.show()
        editor.activateWindow()
        player.qtbot.waitUntil(editor.canvas.hasFocus)
        return editor

    yield start
    for editor in editors:
        if editor.isVisible():
            editor.reject()


def pixel(editor, spot):
    return editor.canvas.placing.pixel(spot).toPoint()


def drag(widget, *points, release=True):
    QTest.mousePress(widget, LEFT, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(widget, point)
    if release:
        QTest.mouseRelease(widget, LEFT, pos=points[-1])


def drag_on_table(editor, *spots, release=True):
    drag(editor.canvas, *(pixel(editor, each) for each in spots), release=release)


def carry(editor, kind, *spots):
    button = editor.shelf[kind]
    on_table = (button.mapFromGlobal(editor.canvas.mapToGlobal(pixel(editor, each))) for each in spots)
    drag(button, button.rect().center(), *on_table)


def test_a_piece_is_carried_onto_the_table_in_one_step(draw):
    editor = draw(BARE)
    carry(editor, Kind.BUILDING, 10 + 10j, 30 + 20j)
    carry(editor, Kind.LADDER, 38 + 21j)
    carry(editor, Kind.GATE, 50 + 57j)
    arena = editor.drawing.arena
    assert [(each.x, each.y, each.ladders) for each in arena.terrain] == [(24, 15, ((36, 21),))]
    assert (arena.gates[2], editor.drawing.undo_stack.count()) == ((50, 60), 3)


def test_a_piece_that_is_carried_off_the_table_again_is_not_added(draw):
    editor = draw(BARE)
    carry(editor, Kind.FOREST, 30 + 20j, 200 + 20j)
    assert (editor.drawing.arena, editor.drawing.undo_stack.count()) == (BARE, 0)


def test_the_mouse_moves_and_resizes_and_escape_lets_go(draw, player):
    editor = draw(FARM)
    drag_on_table(editor, 25 + 25j, 28 + 28j, 30 + 35j)
    drag_on_table(editor, 35 + 40j, 37 + 42j, 40 + 44j)
    assert editor.drawing.arena.terrain[0] == replace(HUT, x=25, y=30, width=15, depth=14, ladders=((25, 37),))
    drag_on_table(editor, 33 + 35j, 60 + 40j, release=False)
    player.press("Escape")
    QTest.mouseRelease(editor.canvas, LEFT)
    assert (editor.drawing.arena.terrain[0].x, editor.drawing.undo_stack.count(), editor.isVisible()) == (25, 2, True)


def test_a_drag_across_bare_ground_draws_a_piece(draw):
    editor = draw(BARE)
    drag_on_table(editor, 40 + 30j, 20 + 12j)
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_O)
    (piece,) = editor.drawing.arena.terrain
    assert (piece.kind, piece.x, piece.y, piece.width, piece.depth) == ("obstacle", 20, 12, 20, 18)


def test_the_keyboard_alone_draws_a_table(draw, player):
    editor = draw(BARE)
    player.press("Shift+Tab", "Shift+Tab", "Space", "Shift+Left", "Up", "Ctrl+Right", "Ctrl+Shift+Down", "Return")
    player.type("barn")
    player.press("Tab")
    player.type(7)
    player.press("Return", "Ctrl+D", "Del", "Tab", "Tab", "Down")
    barn = replace(HUT, name="barn", x=34, y=24, width=13, depth=15, height=7, ladders=())
    assert editor.drawing.arena == replace(BARE, terrain=(barn,), gates=((0, 30), (90, 31)))
    player.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    assert editor.drawing.arena == replace(BARE, terrain=(barn,))


def test_a_table_that_is_typed_small_on_the_way_to_large_loses_nothing(draw, player):
    editor = draw(FARM)
    player.fill(editor.table_width, 300)
    assert editor.drawing.arena == replace(FARM, width=300, gates=((0, 30), (300, 30)))
    player.press("Ctrl+Z")
    assert (editor.drawing.arena, editor.table_width.value()) == (FARM, 90)


def test_a_problem_shows_during_the_drag_and_a_click_on_it_selects_its_piece(draw, player):
    editor = draw(replace(FARM, terrain=(replace(HUT, ladders=()),)))
    drag_on_table(editor, 25 + 25j, 85 + 30j, release=False)
    assert (editor.verdict.text(), editor.problems.item(0).text()[:24]) == ("1 problem", "Gate 2: nobody can enter")
    QTest.mouseRelease(editor.canvas, LEFT)
    player.click_row(editor.problems, 0)
    assert editor.drawing.piece == Piece(Kind.GATE, 1)
    player.press("Shift+Up", "Shift+Up")
    assert (editor.verdict.text(), editor.problems.count()) == ("Ready to fight in", 0)


def test_what_cannot_be_done_says_why(draw, player):
    editor = draw(BARE)
    assert (editor.shelf[Kind.LADDER].isEnabled(), "building" in editor.shelf[Kind.LADDER].toolTip()) == (False, True)
    player.press("Tab", "Del")
    assert (editor.drawing.arena, player.toast) == (BARE, "An arena needs two gates. You can move this one.")


def test_the_library_has_a_change_before_the_editor_closes(draw, player, monkeypatch):
    monkeypatch.setattr(drawing, "KEEP_MS", 1)
    editor = draw(BARE)
    player.click(editor.shelf[Kind.FOREST])
    player.qtbot.waitUntil(lambda: kept() == (editor.drawing.arena,))


def test_closing_keeps_changes_and_adds_nothing_untouched(draw, player):
    draw(BARE).close()
    assert kept() == ()
    editor = draw(FARM, is_kept=True)
    player.fill(editor.name, "<b>Yard")
    editor.close()
    assert kept() == (replace(FARM, name="<b>Yard"),)


@pytest.mark.parametrize("is_kept", [True, False])
def test_discarding_leaves_the_library_as_it_was(draw, player, is_kept):
    editor = draw(FARM, is_kept=is_kept)
    player.click(editor.shelf[Kind.FOREST])
    editor.keeper.keep()
    with player.dialogs("Discard"):
        player.click(editor.discard_button)
    assert (kept(), editor.isVisible()) == ((FARM,) * is_kept, False)


def test_where_the_library_cannot_be_written_a_file_is_offered(draw, player, monkeypatch):
    def full(*_, **__):
        raise SaveError("The disk is full.")

    editor = draw(FARM)
    monkeypatch.setattr(drawing, "keep_arena", full)
    with player.dialogs("Cancel"):
        editor.accept()
    assert (editor.isVisible(), "The disk is full." in editor.status.text()) == (True, True)
    with player.dialogs("Save as a File…", player.folder / "farm.json"):
        editor.accept()
    assert (editor.isVisible(), load_arena("fearless", player.folder / "farm.json")) == (False, FARM)


def test_nothing_is_cut_on_a_small_screen(draw):
    editor = draw(FARM)
    for piece in (None, *pieces(FARM)):
        editor.drawing.select_piece(piece)
        QApplication.processEvents()
        assert (editor.width(), editor.height()) == (960, 500)
        for part in (*editor.findChildren(QPushButton), *editor.findChildren(QLabel)):
            assert not part.isVisible() or part.visibleRegion().boundingRect() == part.rect()


def edit_at_random(editor, player, chance):
    arena, what = editor.drawing.arena, chance.random()
    spots = [complex(chance.uniform(0, arena.width), chance.uniform(0, arena.depth)) for _ in range(2)]
    if what < 0.2:
        carry(editor, chance.choice(list(Kind)), *spots)
    elif what < 0.45:
        placing, piece = editor.canvas.placing, chance.choice(pieces(arena))
        editor.drawing.select_piece(piece)
        start = chance.choice([placing.target(piece).center(), *placing.grips(piece).values()])
        drag(editor.canvas, start.toPoint(), *(pixel(editor, each) for each in spots))
        if menu := QApplication.activePopupWidget():
            QTest.keyClick(menu, Qt.Key.Key_B)
    elif what < 0.6:
        fields = (editor.name, editor.table_width, editor.table_depth, editor.piece_height, editor.gate_width)
        player.fill(chance.choice([each for each in fields if each.isVisible()]), chance.choice((7, 30, 75, 120)))
    elif what < 0.7:
        chance.choice((editor.mirror_button, editor.copy_button, *editor.shelf.values())).click()
    else:
        editor.canvas.setFocus()
        player.press(chance.choice(("Left", "Shift+Down", "Ctrl+Up", "Ctrl+Shift+Right", "Del", "Ctrl+Z", "Ctrl+Y")))


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_edits_is_kept_reopens_and_undoes_to_the_start(draw, player, seed):
    editor, chance = draw(FARM, is_kept=True), random.Random(seed)
    stack = editor.drawing.undo_stack
    for _ in range(80):
        edit_at_random(editor, player, chance)
    end, steps = editor.drawing.arena, stack.index()
    editor.keeper.keep()
    assert kept() == (end,) != (FARM,)
    for _ in range(steps):
        editor.undo_button.click()
    editor.keeper.keep()
    assert kept() == (editor.drawing.arena,) == (FARM,)
    for _ in range(steps):
        editor.redo_button.click()
    editor.close()
    assert kept() == (end,)


def test_undo_and_redo_work_from_every_field(draw, player):
    editor = draw(FARM)
    editor.drawing.select_piece(Piece(Kind.BUILDING, 0))
    player.press("Down")
    moved = editor.drawing.arena
    for field in ("name", "piece_name", "piece_height", "table_width"):
        getattr(editor, field).setFocus()
        player.press("Ctrl+Z")
        assert editor.drawing.arena == FARM != moved
        getattr(editor, field).setFocus()
        player.press("Ctrl+Y")
        assert editor.drawing.arena == moved
