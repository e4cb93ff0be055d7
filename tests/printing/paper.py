"""Reads a printout back from the PDF itself, and builds the teams that strain it."""

import base64
import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from io import BytesIO
from itertools import combinations, groupby

from PIL import Image
from pypdf import PdfReader

from fearless_builder.games.fearless.abilities import Ability, AbilityKind
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.equipment import Ammo, Item, ItemKind
from fearless_builder.printing.job import PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.printing.templates import template_text
from tests.builders import body, gun, mercenary
from tests.printing.ink import marks_by_page

MM = 72 / 25.4


@dataclass
class Page:
    width: float
    height: float
    chars: list
    boxes: list
    images: list
    dots: list

    @property
    def text(self):
        """In the order of drawing, and without spaces, so that wrapping makes no difference."""
        return squeezed("".join(char["text"] for char in self.chars))

    @property
    def marked(self):
        """As `text`, with what has a dotted underline in square brackets."""
        runs = groupby((char for char in self.chars if char["text"].strip()), self._underline_of)
        return "".join(("[{}]" if line else "{}").format("".join(char["text"] for char in run)) for line, run in runs)

    def _underline_of(self, char):
        middle, baseline = (char["x0"] + char["x1"]) / 2, char["baseline"]
        under = (line for line in self.dots if line["x0"] <= middle <= line["x1"] and 0 < line["top"] - baseline < 4)
        return next(under, None)

    @property
    def counts(self):
        return Counter(box["tag"] for box in self.boxes)


def squeezed(text):
    return "".join(text.split())


def read(printout):
    return [Page(*each) for each in marks_by_page(printout.pdf)]


def printed(*rosters, **options):
    return checked(render(PrintJob(rosters, **options)))


def checked(printout):
    """Its pages, each checked for what no page may have."""
    pages = read(printout)
    for page in pages:
        check(page)
    return pages


def check(page):
    letters = [char for char in page.chars if char["text"].strip()]
    assert len({round(char["top"]) for char in letters}) > 2, "a page with only its heading and footer"
    assert min(char["size"] for char in letters) >= 6.99
    assert all(char["non_stroking_color"] in (0, (0,), None) for char in letters), "grey type"
    assert all(min(box["width"], box["height"]) >= 3.49 * MM for box in page.boxes)
    squares = defaultdict(list)
    for mark in (*letters, *page.boxes, *page.images):
        # A letter's box is taller than its ink.
        inset = mark["height"] * 0.12 if "text" in mark else 0
        left, right, top, bottom = mark["x0"] + 0.1, mark["x1"] - 0.1, mark["top"] + inset, mark["bottom"] - inset
        assert 4 * MM <= left <= page.width - 4 * MM >= right
        assert 4 * MM <= top < bottom <= page.height - 4 * MM
        for x in range(int(left // 12), int(right // 12) + 1):
            for y in range(int(top // 12), int(bottom // 12) + 1):
                squares[x, y].append((left, right, top, bottom, mark.get("text", "box")))
    for marks in squares.values():
        for a, b in combinations(marks, 2):
            if a[0] < b[1] and b[0] < a[1]:
                assert min(a[1], b[1]) <= max(a[0], b[0]) or a[3] <= b[2] or b[3] <= a[2], f"{a} overprints {b}"


def counts(pages):
    return sum((page.counts for page in pages), Counter())


def text(pages):
    return "".join(page.text for page in pages)


def own_template(folder, name="sheet", **fields):
    path = folder / "mine.json"
    path.write_text(json.dumps(json.loads(template_text("fearless", name)) | fields), encoding="utf-8")
    return str(path)


def picture(size=(300, 400), mode="RGB", kind="JPEG"):
    file = BytesIO()
    Image.radial_gradient("L").resize(size).convert(mode).save(file, kind)
    return base64.b64encode(file.getvalue()).decode()


def pack_mule():
    """Twelve long-named guns, one of them with 200 shots."""
    guns = (
        gun(f"Master-crafted twin-linked heavy impulse laser carbine no. {at}", part, shots=12 if at else 200, burst=2)
        for at, part in enumerate([*Part, *Part])
    )
    return mercenary("Pack mule", *guns)


def giant():
    """The largest of every number and name that a file may hold."""
    name = "W" * 200
    load = (Ammo(name=name, shots=999),)
    return mercenary(
        name,
        gun(name, Part.HEAD, pv=99, burst=20, short=998, long=999, ammo=load, credits=1_000_000, energy=True),
        Item(name=name, kind=ItemKind.TEMPLATE, location=Part.HEAD, pv=99, template=name),
        Item(name="", kind=ItemKind.GEAR, location=Part.HEAD, ammo=(Ammo(shots=3),)),
        **dict.fromkeys(("rcs", "mcs", "quickness", "strength", "special", "basic_reaction"), 99),
        race=name,
        size=-20,
        credits=1_000_000,
        average_armor=99,
        critical_wounds=99,
        locations=body(99, **{part: {"wounds": 99} for part in Part}),
        abilities=(Ability(kind=AbilityKind.JUMP, name=name, item=name),),
        estimated=("stats", "locations", "size", "credits", "critical_wounds", "average_armor"),
        portrait=picture(),
    )


def ticks(roster, template):
    """How many boxes of a tickable PDF come ticked."""
    fields = PdfReader(BytesIO(render(PrintJob((roster,), template, tickable=True)).pdf)).get_fields()
    return sum(field["/V"] != "/Off" for field in fields.values())
