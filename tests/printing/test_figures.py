from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from fearless_builder.games.fearless.body import Locations, Part
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.printing.boxes import pitch
from fearless_builder.printing.fearless import figure
from fearless_builder.printing.fearless.bodies import Kind, drawing, kind_of, look_of
from fearless_builder.storage.catalogues import built_in_catalogue

HUMANS = ("assow", "bill-hawkins", "natascha-nixon")
SIDE = 10 / pitch(1)  # So that a point on paper is one of the drawing's lengths.
USUAL = {part: location.wounds for part, location in Locations().items()}
MOST = dict.fromkeys(Part, 10) | {Part.HEAD: 6, Part.BODY: 20}


def squares(kind, wounds):
    return [(box.counts, QRectF(box.x, box.y, SIDE, SIDE)) for box in figure.wound_boxes(kind, wounds, SIDE)]


def outline(kind, part):
    whole = QPainterPath()
    for stroke in drawing(kind).limbs[part].strokes:
        start, *points = (QPointF(x + figure.WIDTH * 5, y) for x, y in stroke.points)
        path = QPainterPath(start)
        for at in range(0, len(points), 3):
            path.cubicTo(*points[at : at + 3])
        whole = whole if stroke.detail else whole.united(path)
    return whole


@pytest.mark.parametrize(
    ("kind", "races"),
    [
        (Kind.HUMAN, ["Human", "Mensch", "", "Elf", "Abbot", "🙂"]),
        (Kind.CYBOT, ["Cybot", " CYBORG ", "Cy-Bot", "Human (cyborg)"]),
        (Kind.DROID, ["Droide", "Droïde", "droid", "Battle robot", "Roboter", "Android"]),
        (Kind.CYSION, ["Cysion", "Cysionen-Warrior"]),
        (Kind.PLASMODE, ["Plasmode", "green slime", "Schleim", "Amöbe"]),
    ],
)
def test_the_race_chooses_the_figure(kind, races):
    assert {kind_of(race) for race in races} == {kind}


def test_no_two_of_the_catalogue_share_a_head_nor_has_one_that_of_a_homemade_human():
    everyone = [*built_in_catalogue("fearless").characters, Mercenary(race="Human")]
    heads = [drawing(look_of(each)).limbs[Part.HEAD].strokes for each in everyone]
    assert not any(one == other for one, other in combinations(heads, 2))


def test_a_face_outlasts_a_new_name_but_not_a_new_race():
    bill = built_in_catalogue("fearless").character("bill-hawkins")
    assert look_of(replace(bill, name="Billy")) == "bill-hawkins"
    assert look_of(replace(bill, race="Cybot")) == Kind.CYBOT


@pytest.mark.parametrize("kind", [*Kind, *HUMANS])
def test_the_usual_wound_boxes_lie_within_their_location(kind):
    for part, square in squares(kind, USUAL):
        assert outline(kind, part).contains(square.adjusted(0.5, 0.5, -0.5, -0.5)), part


@pytest.mark.parametrize("kind", [*Kind, *HUMANS])
def test_the_most_wound_boxes_sit_on_their_location_and_apart(kind):
    boxes = squares(kind, MOST)
    assert figure.holds(MOST)
    assert len(boxes) == sum(MOST.values())
    assert [part for part, square in boxes if not outline(kind, part).contains(square.center())] == []
    assert not any(one.intersects(other) for (_, one), (_, other) in combinations(boxes, 2))


@pytest.mark.parametrize("kind", [*Kind, *HUMANS])
def test_a_figure_stays_within_its_size(kind):
    room = QRectF(0, 0, figure.WIDTH * 10, figure.HEIGHT * 10)
    assert [part for part in Part if not room.contains(outline(kind, part).boundingRect())] == []
