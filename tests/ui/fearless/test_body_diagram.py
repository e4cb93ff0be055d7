import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDrag, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fearless_builder.games.fearless.body import Part
from fearless_builder.printing.fearless.bodies import Kind, drawing
from fearless_builder.ui.fearless.figure import Figure


def slots(player, part):
    return player.editor.diagram.panels[part].slots


def places(player):
    return [item.location for item in player.document.character.equipment]


def centre_of(figure, part):
    return figure._transform().map(QPointF(*drawing(figure._look).limbs[part].centre))


def drag(monkeypatch, slot, target, spot):
    """Starts a real drag with the mouse; the windowing system's part, carrying it to `target`, is played here."""

    class Drop(QDropEvent):
        def source(self):
            return slot

    def carry(drag, action):
        target.dropEvent(Drop(spot, action, drag.mimeData(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier))

    monkeypatch.setattr(QDrag, "exec", carry)
    QTest.mousePress(slot, Qt.MouseButton.LeftButton, pos=QPoint(3, 3))
    QTest.mouseMove(slot, slot.rect().center())
    QTest.mouseRelease(slot, Qt.MouseButton.LeftButton)


def test_six_locations_show_two_slots_each(building):
    assert [len(slots(building, part)) for part in Part] == [2] * 6
    assert slots(building, Part.RIGHT_ARM)[0].accessibleName() == "Right arm, slot 1: Automatic pistol"


def test_a_click_on_the_figure_adds_an_item_there(building):
    figure = building.editor.diagram.figure
    QApplication.processEvents()
    with building.dialogs(building.picking("knife")):
        QTest.mouseClick(figure, Qt.MouseButton.LeftButton, pos=centre_of(figure, Part.RIGHT_LEG).toPoint())
    assert places(building)[-1] is Part.RIGHT_LEG


@pytest.mark.parametrize("kind", Kind)
def test_each_kind_of_body_is_drawn_and_answers_at_all_six_locations(qtbot, kind):
    figure, clicked = Figure(), []
    qtbot.addWidget(figure)
    figure.resize(150, 200)
    human = figure.grab().toImage()
    figure.show_body(kind)
    assert (figure.grab().toImage() == human) == (kind is Kind.HUMAN)
    figure.part_clicked.connect(clicked.append)
    for part in Part:
        QTest.mouseClick(figure, Qt.MouseButton.LeftButton, pos=centre_of(figure, part).toPoint())
    assert clicked == list(Part)


def test_a_click_on_an_item_goes_to_its_fields(building):
    building.click(slots(building, Part.BODY)[0])
    assert QApplication.focusWidget() is building.editor.items[1].fields.parts["name"]


def test_items_are_dragged_to_a_location_or_onto_the_figure(building, monkeypatch):
    diagram = building.editor.diagram
    QApplication.processEvents()
    drag(monkeypatch, slots(building, Part.RIGHT_ARM)[0], diagram.panels[Part.LEFT_ARM], QPointF(5, 5))
    drag(monkeypatch, slots(building, Part.BODY)[0], diagram.figure, centre_of(diagram.figure, Part.HEAD))
    assert places(building) == [Part.LEFT_ARM, Part.HEAD]


def test_items_are_moved_and_removed_by_keyboard(building):
    slots(building, Part.HEAD)[0].setFocus()
    building.press("Down", "Down", "Shift+Right", "Shift+Down", "Shift+Down")
    assert places(building) == [Part.LEFT_LEG, Part.BODY]
    building.press("Del")
    assert places(building) == [Part.BODY]
    building.press("Tab")
    assert QApplication.focusWidget() is building.editor.items[0].line


def test_a_third_item_is_shown_flagged_and_found_from_its_problem(building):
    for _ in range(2):
        building.add_item("knife")
        building.choose(building.editor.items[-1].location, "Body")
    assert building.findings[0] == "Bill Hawkins, body: 3 items, but a location holds 2. Move or remove one."
    building.click_row(building.page.checks.findings, 0)
    assert QApplication.focusWidget() is slots(building, Part.BODY)[2]
    building.press("Shift+Down")
    assert building.page.checks.verdict.text().startswith("Legal team")
