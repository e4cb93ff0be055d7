"""Draws measured pages on a reportlab canvas."""

import base64
import math
from collections.abc import Iterator
from io import BytesIO

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from fearless_builder.printing.fonts import runs
from fearless_builder.printing.shapes import Box, Label, Outline, Picture, Point, Strip

_SPARE_GREY = 0.3


def paint(canvas: Canvas, page: Strip) -> set[str]:
    """Draws one page, and returns the characters on it."""
    # Shapes are written as PDF operators, since the canvas's own methods take several times as long.
    operators = ["q 1 j"]
    labels = []
    for x, y, shape in page.shapes():
        top = page.height - y
        match shape:
            case Label():
                labels.append((x + shape.x, top - shape.baseline, shape))
            case Box():
                operators.append(_box(shape, x, top))
            case Outline():
                operators.append(_outline(shape, x, top))
            case Picture():
                image = ImageReader(BytesIO(base64.b64decode(shape.base64)))
                bottom = top - shape.y - shape.height
                canvas.drawImage(image, x + shape.x, bottom, shape.width, shape.height, mask="auto")
    canvas.addLiteral("\n".join([*operators, "Q"]))
    _write(canvas, labels)
    return {char for *_, label in labels for char in label.text}


def _write(canvas: Canvas, labels: list[tuple[float, float, Label]]) -> None:
    text = canvas.beginText()
    face, grey = None, None
    for x, y, label in labels:
        text.setTextOrigin(x, y)
        if label.style.grey != grey:
            text.setFillGray(grey := label.style.grey)
        for font, run in runs(label.text, label.style.bold):
            if (font, label.style.size) != face:
                face = font, label.style.size
                text.setFont(font.fontName, label.style.size)
            text.textOut(run)
    canvas.drawText(text)


def _box(box: Box, x: float, top: float) -> str:
    tag, fill = ("spare", _SPARE_GREY) if box.spare else (box.counts, 1)
    square = f"{x + box.x:.2f} {top - box.y - box.side:.2f} {box.side:.3f} {box.side:.3f} re"
    return f"/{tag} BMC 0 G 0.6 w {fill} g {square} B EMC"


def _outline(outline: Outline, x: float, top: float) -> str:
    points = [(x + across, top - down) for across, down in outline.points]
    if outline.curved:
        path = " ".join(f"{_at(point)}{'' if at % 3 else ' c' if at else ' m'}" for at, point in enumerate(points))
    elif outline.rounding:
        path = " ".join(_rounded(points, outline.rounding))
    else:
        path = " ".join(f"{_at(point)} {'l' if at else 'm'}" for at, point in enumerate(points))
    stroke = "" if outline.stroke is None else f"{outline.stroke} G {outline.weight} w "
    fill = "" if outline.fill is None else f"{outline.fill} g "
    return f"{stroke}{fill}{path}{' h' if outline.closed else ''} {'B' if stroke and fill else 'S' if stroke else 'f'}"


def _rounded(corners: list[Point], radius: float) -> Iterator[str]:
    for at, corner in enumerate(corners):
        start, end = (_towards(corner, corners[(at + step) % len(corners)], radius) for step in (-1, 1))
        pulls = " ".join(_at(((one[0] + 2 * corner[0]) / 3, (one[1] + 2 * corner[1]) / 3)) for one in (start, end))
        yield f"{_at(start)} {'l' if at else 'm'} {pulls} {_at(end)} c"


def _towards(start: Point, end: Point, distance: float) -> Point:
    share = min(0.5, distance / (math.dist(start, end) or 1))
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _at(point: Point) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"
