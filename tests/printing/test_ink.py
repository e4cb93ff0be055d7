from io import BytesIO

import pdfplumber
import pytest

from fearless_builder.printing.job import PrintJob
from fearless_builder.printing.pdf import render
from tests.builders import gun, mercenary, team
from tests.printing.ink import marks_by_page
from tests.printing.paper import picture


def test_it_finds_what_pdfplumber_finds():
    flint = mercenary("Щит (a\\) שָׁלוֹם مَرْحَبًا", gun(), portrait=picture(), estimated=("stats",))
    pdf = render(PrintJob((team(flint),), only=0)).pdf
    ((width, height, *found),) = marks_by_page(pdf)
    with pdfplumber.open(BytesIO(pdf)) as document:
        (page,) = document.pages
        chars = [each | {"baseline": height - each["matrix"][5]} for each in page.chars]
        boxes, dots = ([each for each in shapes if each["tag"]] for shapes in (page.rects, page.lines))
        assert (width, height) == (page.width, page.height)
        for own, theirs in zip(found, (chars, boxes, page.images, dots), strict=True):
            assert len(own) == len(theirs) > 0
            for mark, other in zip(own, theirs, strict=True):
                for key, part in mark.items():
                    assert part == (pytest.approx(other[key]) if isinstance(part, float) else other[key]), key
