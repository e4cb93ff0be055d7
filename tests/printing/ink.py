"""The letters, boxes, pictures and dotted lines on a PDF's pages, as pdfplumber gives them, in far less time.

It knows only the operators that the app writes, and fails on any other. `test_ink.py` holds it against pdfplumber.
"""

import re
from codecs import escape_decode
from io import BytesIO

from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1
from pdfminer.utils import MATRIX_IDENTITY, apply_matrix_rect, mult_matrix

_STEP = re.compile(rb"((?:[-\d.\s\[\]]+|/[^\s\[(]+|\((?:[^\\)]|\\.)*\))*+)([A-Za-z*]+)", re.DOTALL)
_SHOWN = re.compile(rb"\(((?:[^\\)]|\\.)*)\)|([-\d.]+)", re.DOTALL)
_OUTLINES = {b"c", b"h", b"S", b"B", b"f", b"G", b"w", b"d", b"j", b"J", b"TL", b"ET"}


def marks_by_page(pdf):
    """For each page: its width and height, and then those four lists."""
    manager = PDFResourceManager()
    for page in PDFPage.get_pages(BytesIO(pdf)):
        fonts = resolve1(page.resources["Font"]).items()
        pen = _Pen(page.mediabox[3], {name: manager.get_font(font.objid, resolve1(font)) for name, font in fonts})
        for operands, operator in _STEP.findall(b"\n".join(resolve1(each).get_data() for each in page.contents)):
            if operator not in _OUTLINES:
                pen.do(operator, operands)
        yield *page.mediabox[2:], pen.chars, pen.boxes, pen.images, pen.dots


class _Pen:
    def __init__(self, height, fonts):
        self.chars, self.boxes, self.images, self.dots = [], [], [], []
        self._height, self._fonts, self._saved = height, fonts, []
        self._space, self._fill, self._tag, self._rise = MATRIX_IDENTITY, (0,), None, 0

    def do(self, operator, operands):
        match operator:
            case b"m" | b"l" | b"re" if not self._tag:
                pass
            case b"Tj" | b"TJ":
                for text, gap in _SHOWN.findall(operands):
                    self._along -= float(gap or 0) * self._size / 1000
                    self._write(escape_decode(text.replace(rb"\(", b"(").replace(rb"\)", b")"))[0])
            case b"BT" | b"Tm":
                self._line, self._along = _numbers(operands) or MATRIX_IDENTITY, 0
            case b"Tf":
                name, size = operands.split()
                self._font, self._size = self._fonts[name[1:].decode()], float(size)
            case b"Ts":
                self._rise = float(operands)
            case b"g":
                self._fill = _numbers(operands)
            case b"BMC" | b"EMC":
                self._tag = operands.strip()[1:].decode() or None
            case b"re":
                x, y, width, height = _numbers(operands)
                box = self._mark(self._space, x, y, x + width, y + height)
                self.boxes.append(box | {"non_stroking_color": self._fill[0]})
            case b"m":
                self._start = _numbers(operands)
            case b"l":
                self.dots.append(self._mark(self._space, *self._start, *_numbers(operands)))
            case b"Do":
                self.images.append(self._mark(self._space, 0, 0, 1, 1))
            case b"cm":
                self._space = mult_matrix(_numbers(operands), self._space)
            case b"q":
                self._saved.append((self._space, self._fill))
            case b"Q":
                self._space, self._fill = self._saved.pop()
            case _:
                raise NotImplementedError(operator)

    def _write(self, codes):
        font, size, line = self._font, self._size, mult_matrix(self._line, self._space)
        assert line[:4] == (1, 0, 0, 1), "type that is turned or scaled"
        foot = line[5] + font.get_descent() * size + self._rise
        alike = {"top": self._height - foot - size, "bottom": self._height - foot, "height": size, "size": size}
        alike |= {"baseline": self._height - line[5], "non_stroking_color": self._fill}
        for code in codes:
            left = line[4] + self._along
            self._along += font.char_width(code) * size
            self.chars.append({"text": font.to_unichr(code), "x0": left, "x1": line[4] + self._along, **alike})

    def _mark(self, space, *corners):
        x0, y0, x1, y1 = apply_matrix_rect(space, corners)
        sizes = {"top": self._height - y1, "bottom": self._height - y0, "width": x1 - x0, "height": y1 - y0}
        return {"x0": x0, "y0": y0, "x1": x1, "y1": y1, "tag": self._tag, **sizes}


def _numbers(operands):
    return tuple(map(float, operands.split()))
