"""What comes out of the system's print dialog, whatever the player chooses in it."""

import pdfplumber
import pytest
from pdfminer.pdftypes import resolve1
from PySide6.QtCore import QMarginsF, QSize, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from fearless_builder.printing.job import Paper, PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.ui.printing import printer as printing
from fearless_builder.ui.printing.page_view import open_pdf
from fearless_builder.ui.widgets.notices import Toast
from tests.builders import mercenary, team
from tests.games.forbidden_lands.builders import adventurer, party
from tests.printing.paper import MM

Size, Orientation = QPageSize.PageSizeId, QPageLayout.Orientation
# Windows says this of the dialog that these tests make without a printer, and never show.
pytestmark = pytest.mark.qt_log_ignore("QPrintDialog: Cannot be used on non-native printers", extend=True)


@pytest.fixture
def print_to_file(player, monkeypatch):
    """Prints an A4 team of two, and gives the PDF's pages and what the window said."""
    player.open(team(mercenary("Flint"), mercenary("Diana"), name="A/B: St. Pauli"))
    player.window.services.print_options.set_paper(Paper.A4)
    monkeypatch.setattr(printing, "_DIALOG_NEEDS_A_PRINTER", False)

    def print_it(choose, *answers, name="printer.pdf"):
        def system_dialog(dialog):
            choose(dialog.printer())
            dialog.printer().setOutputFileName(str(player.folder / name))
            dialog.deleteLater()
            return True

        def press_print(dialog):
            player.wait_for_preview(dialog.preview)
            dialog.print_button.click()
            dialog.reject()

        monkeypatch.setattr(printing, "run", system_dialog)
        with player.dialogs(press_print, *answers) as messages:
            player.press("Ctrl+P")
        if answers:
            return [], messages
        said = [toast.text() for toast in player.window.findChildren(Toast)]
        with pdfplumber.open(player.folder / (name.removesuffix(".pdf") + ".pdf")) as pdf:
            return [(page.width, page.height, page.images) for page in pdf.pages], said

    return print_it


def test_print_to_file_suggests_a_valid_name_and_keeps_the_pdf_as_it_is(print_to_file):
    names = []
    pages, said = print_to_file(lambda printer: names.append(printer.docName()))
    assert names == ["A-B- St. Pauli.pdf"]
    assert ([images for *_, images in pages], said) == ([[]] * 3, [])


def test_pages_go_on_one_side_of_the_paper_whatever_the_printer_usually_does(print_to_file, player, monkeypatch):
    class TwoSided(QPrinter):
        def __init__(self, mode):
            super().__init__(mode)
            self.sides = QPrinter.DuplexMode.DuplexLongSide

        def setDuplex(self, sides):
            self.sides = sides

    monkeypatch.setattr(printing, "QPrinter", TwoSided)
    offered = []
    print_to_file(lambda printer: offered.append(printer.sides))
    assert offered == [QPrinter.DuplexMode.DuplexNone]
    with pdfplumber.open(player.folder / "printer.pdf") as pdf:
        asked = {key: value.name for key, value in resolve1(pdf.doc.catalog["ViewerPreferences"]).items()}
    assert asked == {"Duplex": "Simplex", "PrintScaling": "None"}


def test_print_to_file_adds_the_extension(print_to_file, player):
    print_to_file(lambda printer: None, name="St. Pauli")
    assert [path.name for path in player.folder.glob("St*")] == ["St. Pauli.pdf"]


def test_chosen_pages_are_unscaled_at_300_dpi(print_to_file):
    pages, said = print_to_file(lambda printer: printer.setFromTo(2, 3))
    assert (len(pages), said) == (2, [])
    (picture,) = pages[0][2]
    assert (picture["x0"], picture["width"], picture["height"]) == pytest.approx((0, 595.3, 841.9), abs=0.5)
    assert picture["srcsize"] == (2480, 3508)


def test_a4_sent_to_letter_is_laid_out_for_letter(print_to_file):
    pages, said = print_to_file(lambda printer: printer.setPageSize(QPageSize(Size.Letter)))
    assert pages == [(612, 792, [])] * 3
    assert said == ["The pages were laid out anew for the printer's Letter paper."]


def test_a4_sent_to_a5_is_fitted_with_a_word(print_to_file):
    pages, said = print_to_file(lambda printer: printer.setPageSize(QPageSize(Size.A5)))
    width, height, (picture,) = pages[0]
    margin = 12 * MM * picture["width"] / 595.3
    assert 0 < picture["x0"] + margin < picture["x1"] - margin < width == 420
    assert 0 < picture["top"] + margin < picture["bottom"] - margin < height
    assert said == ["The pages were shrunk to 74% to fit the printer's paper and margins."]


def test_a4_sent_to_landscape_is_turned_at_full_size(print_to_file):
    pages, said = print_to_file(lambda printer: printer.setPageOrientation(Orientation.Landscape))
    width, height, (picture,) = pages[0]
    assert (width, height, picture["width"], picture["height"]) == pytest.approx((842, 595, 842, 595), abs=0.5)
    assert said == ["The pages were turned to fit the printer's paper."]


def test_a_range_of_pages_never_takes_the_place_of_a_roster(print_to_file, player):
    before = (player.folder / "team.json").read_bytes()
    _, (message,) = print_to_file(lambda printer: printer.setFromTo(1, 1), "OK", name="team.json")
    assert "would take the place of a roster" in message
    assert (player.folder / "team.json").read_bytes() == before


@pytest.mark.parametrize(
    ("size", "unprintable_mm", "scale"),
    [
        (Size.A4, (5, 5, 5, 5), 1),
        (Size.A4, (3, 3, 3, 11), 1),
        (Size.A4, (3, 3, 3, 15), 279 / 283),
        (Size.Letter, (0, 0, 0, 0), 279.4 / 283),
        (Size.A3, (5, 5, 5, 5), 1),
    ],
)
def test_nothing_lands_where_the_printer_cannot_reach(size, unprintable_mm, scale):
    edges, margin = QMarginsF(*unprintable_mm), 7 * MM
    layout = QPageLayout(QPageSize(size), Orientation.Portrait, edges, QPageLayout.Unit.Millimeter, edges)
    fit = printing.fit(QSizeF(*Paper.A4.points), margin, layout)
    assert fit.scale == pytest.approx(scale, abs=0.002)
    inset = margin * fit.scale + 0.1
    assert layout.paintRect(QPageLayout.Unit.Point).contains(fit.target.adjusted(inset, inset, -inset, -inset))


def test_where_the_system_has_no_printer_the_pdf_is_offered(player, monkeypatch):
    monkeypatch.setattr(printing, "_DIALOG_NEEDS_A_PRINTER", True)
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    player.open(team(mercenary(), name="A/B: St. Pauli"))

    def press_print(dialog):
        player.wait_for_preview(dialog.preview)
        dialog.print_button.click()

    with player.dialogs(press_print, "Save as PDF…", lambda dialog: dialog.accept()) as messages:
        player.press("Ctrl+P")
    assert "has no printer" in messages[0]
    assert (player.folder / "A-B- St. Pauli.pdf").read_bytes().startswith(b"%PDF")


def test_the_preview_and_the_printer_get_every_cross_with_tick_boxes_on(qapp):
    def drawn(willpower, **options):
        document = open_pdf(render(PrintJob((party(adventurer(willpower=willpower)),), only=0, **options)).pdf)
        return document.render(0, QSize(600, 850))

    assert drawn(2, tickable=True) == drawn(2) != drawn(0)
