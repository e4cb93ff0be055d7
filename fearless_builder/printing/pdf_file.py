"""Writes measured pages as a PDF, with their bookmarks, form fields and attachments."""

import base64
import hashlib
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count

from reportlab import rl_config
from reportlab.lib.colors import black, white
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString, PDFZCompress
from reportlab.pdfbase.ttfonts import ShapedStr
from reportlab.pdfgen.canvas import Canvas

from fearless_builder.core.words import label_for, marked, tr
from fearless_builder.printing.fonts import main_font, runs, warnings_for
from fearless_builder.printing.job import Printout
from fearless_builder.printing.pagination import Chapter
from fearless_builder.printing.shapes import Box, Dots, Label, Outline, Picture, Point, Strip
from fearless_builder.storage.attachments import CREATOR, Attachment, opens_again

# ASCII-armoured streams are a quarter larger, and slow to encode.
rl_config.useA85 = 0

_TOO_LARGE = marked("This PDF holds too much to open in Fearless Builder again. Keep the roster files too.")
_SPARE_GREY = 0.3
_COUNTED = (marked("Hit point"), marked("Wear"), marked("Condition"), marked("Destroyed"), marked("Shot"))
"""A box's tooltip is what it counts, as a label. These are the ones that are marked nowhere else."""


def written(chapters: Sequence[Chapter], title: str, attachments: Sequence[Attachment], *, tickable: bool) -> Printout:
    file = BytesIO()
    # Without an initial font, the canvas names a Helvetica that it does not embed.
    canvas = Canvas(file, invariant=True, pageCompression=1, initialFontName=main_font().fontName)  # type: ignore[arg-type]
    chars, character_pages, keys = set[str](), [], map(str, count(1))

    def bookmark(name: str, level: int) -> None:
        canvas.bookmarkPage(key := next(keys))
        canvas.addOutlineEntry(name, key, level=level)

    for heading, pages in chapters:
        for number, page in enumerate(pages, 1):
            canvas.setPageSize(page.page_format.size)
            if number == 1 and heading is not None:
                bookmark(heading, 0)
            for section in (portion.section for portion in page.portions if portion.is_first):
                if section.is_character:
                    character_pages.append(canvas.getPageNumber() - 1)
                if section.is_character or section.name != heading:
                    bookmark(section.name, int(heading is not None))
            chars |= _paint(canvas, page.drawn(f"{number} / {len(pages)}"), tickable=tickable)
            canvas.showPage()
    _embed(canvas, attachments)
    canvas.setTitle(title)
    canvas.setCreator(CREATOR)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")  # untranslated
    canvas.setViewerPreference("Duplex", "Simplex")  # untranslated
    canvas.save()
    pdf, templates = file.getvalue(), [page.page_format.template for chapter in chapters for page in chapter.pages]
    warnings = [*dict.fromkeys(warning for each in templates for warning in each.warnings), *warnings_for(chars)]
    warnings += [] if opens_again(pdf, attachments) else [tr(_TOO_LARGE)]
    margin = min((each.margin for each in templates), default=0)
    return Printout(pdf, len(templates), tuple(character_pages), tuple(warnings), margin)


def _embed(canvas: Canvas, attachments: Sequence[Attachment]) -> None:
    """reportlab has no call for this. The attachments must be in the order of their names, as a PDF's name tree is."""
    if attachments:
        names = [part for each in attachments for part in (PDFString(each.name), _file(each))]
        canvas.setCatalogEntry("Names", {"EmbeddedFiles": PDFDictionary({"Names": PDFArray(names)})})  # untranslated


class _Indirect(PDFDictionary):
    """An object of its own in the file, as some readers need an attachment to be."""

    __RefOnly__ = 1


def _file(attachment: Attachment) -> PDFDictionary:
    checksum = hashlib.md5(attachment.content, usedforsecurity=False).hexdigest()
    about = PDFDictionary({"Size": len(attachment.content), "CheckSum": f"<{checksum}>"})  # untranslated
    head = PDFDictionary({"Type": "/EmbeddedFile", "Subtype": "/application#2Fjson", "Params": about})  # untranslated
    stream = PDFStream(head, attachment.content, [PDFZCompress])
    name, description = PDFString(attachment.name), PDFString(attachment.description.encode(errors="replace").decode())
    entries = {"F": name, "UF": name, "Desc": description, "EF": PDFDictionary({"F": stream})}  # untranslated
    return _Indirect({"Type": "/Filespec", **entries})  # untranslated


def _paint(canvas: Canvas, page: Strip, *, tickable: bool) -> set[str]:
    """Draws one page, and returns the characters on it. All text is black, since printers dither small grey type."""
    # Shapes are written as PDF operators, since the canvas's own methods take several times as long.
    operators = ["q 1 j"]
    labels, boxes = [], Counter[str]()
    for x, y, shape in page.shapes():
        top = page.height - y
        match shape:
            case Label():
                labels.append((x + shape.x, top - shape.baseline, shape))
            case Box():
                operators.append(_box(shape, x, top))
                if tickable and not shape.spare:
                    boxes[shape.counts] += 1
                    _add_field(canvas, shape, boxes[shape.counts], x, top)
                if shape.crossed:
                    operators += (_outline(stroke, x, top) for stroke in _cross(shape))
            case Dots():
                operators.append(_dots(shape, x, top))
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
    face = None
    for x, y, label in labels:
        text.setTextOrigin(x, y)
        for font, run in runs(label.text, label.style.bold):
            # reportlab fails on a shaped word that starts with a raised mark, unless its font has just been set.
            if (font, label.style.size) != face or isinstance(run, ShapedStr):
                face = font, label.style.size
                text.setFont(font.fontName, label.style.size)
            text.textOut(run)
    canvas.drawText(text)


def _box(box: Box, x: float, top: float) -> str:
    tag, fill = ("spare", _SPARE_GREY) if box.spare else (box.counts, 1)
    square = f"{x + box.x:.2f} {top - box.y - box.side:.2f} {box.side:.3f} {box.side:.3f} re"  # untranslated
    return f"/{tag} BMC 0 G 0.6 w {fill} g {square} B EMC"


def _cross(box: Box) -> tuple[Outline, Outline]:
    left, top = box.x + box.side * 0.2, box.y + box.side * 0.2
    right, bottom = left + box.side * 0.6, top + box.side * 0.6
    return Outline(((left, top), (right, bottom)), weight=0.9), Outline(((left, bottom), (right, top)), weight=0.9)


def _add_field(canvas: Canvas, box: Box, number: int, x: float, top: float) -> None:
    """The page has the square and its cross, for the preview and any viewer that ignores forms.

    So the field of a crossed box is white, and hides that cross once it is cleared. Any other has no colour at all:
    reportlab would make a transparent one black under the pointer.
    """
    what = box.counts.replace("_", " ")
    name = f"page {canvas.getPageNumber()}, {what} {number}"  # untranslated
    canvas.acroForm.checkbox(
        name=name,  # Fields of one name would be ticked together.
        tooltip=label_for(box.counts),
        checked=box.crossed,
        buttonStyle="cross",
        x=x + box.x,  # type: ignore[arg-type]  # The stubs know only whole points.
        y=top - box.y - box.side,  # type: ignore[arg-type]
        size=box.side,  # type: ignore[arg-type]
        borderWidth=0.3 if box.crossed else 0,  # type: ignore[arg-type]
        fillColor=white if box.crossed else None,
        borderColor=black if box.crossed else None,
        textColor=black,
        fieldFlags="",
    )


def _dots(dots: Dots, x: float, top: float) -> str:
    """Evenly spaced, with one at each end, and three at least, so that one digit's are still seen as dots."""
    left, right = x + dots.left + dots.weight / 4, x + dots.right - dots.weight / 4
    step = (right - left) / max(round((right - left) / (dots.weight * 2.2)), 2)
    line = f"{_at((left, top - dots.y))} m {_at((right + step / 2, top - dots.y))} l"
    return f"/estimate BMC q 0 G 1 J {dots.weight:.2f} w [0.01 {max(step - 0.01, 0.1):.3f}] 0 d {line} S Q EMC"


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
