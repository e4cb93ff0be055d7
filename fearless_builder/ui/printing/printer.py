"""Sending a PDF to a printer: one page at a time, at 300 dpi, and at full size wherever the paper holds it."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QTransform
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from fearless_builder.core.problems import InputError
from fearless_builder.core.words import tr
from fearless_builder.printing.job import Paper, Printout, check_pdf_name
from fearless_builder.storage.disk import DOCUMENT_SUFFIXES, file_stem, write_bytes
from fearless_builder.ui.printing.page_view import open_pdf
from fearless_builder.ui.widgets.dialogs import refuse, run

DPI = 300  # At QPrinter's own 1200 dpi, one page takes over 500 MB.
_POINTS_PER_INCH = 72
_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}
_SLACK = 1.0
"""In points. Drivers round the size of their paper."""
_DIALOG_NEEDS_A_PRINTER = sys.platform in ("win32", "darwin")


class Fit(NamedTuple):
    """Where a page goes on the printer's paper."""

    target: QRectF
    """In points, from the paper's corner."""
    scale: float
    turned: bool


def can_choose_printer() -> bool:
    """With no printer, the dialogs of Windows and macOS close without a word. That of Linux offers Print to File."""
    return not _DIALOG_NEEDS_A_PRINTER or bool(QPrinterInfo.availablePrinterNames())


def choose_printer(parent: QWidget, printout: Printout, title: str, paper: Paper) -> QPrinter | None:
    document = open_pdf(printout.pdf)
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    # Print to File suggests this name, with ".pdf" in the place of whatever follows its last dot.
    printer.setDocName(f"{file_stem(title)}.pdf")
    printer.setPageSize(QPageSize(_SIZES[paper]))
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)  # Sheets are dealt out, and cards and counters are cut out.
    if _is_wide(document.pagePointSize(0)):
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, printout.pages)
    if not run(dialog):
        return None
    # Only the name as typed was checked for overwriting, so the extension is added where that makes a new file.
    name = printer.outputFileName()
    to_pdf = printer.outputFormat() == QPrinter.OutputFormat.PdfFormat
    if to_pdf and not name.lower().endswith((".pdf", *DOCUMENT_SUFFIXES)) and not os.path.lexists(f"{name}.pdf"):
        printer.setOutputFileName(f"{name}.pdf")
    return printer


def paper_of(printer: QPrinter) -> Paper | None:
    """None for a size that sheets are not laid out for."""
    size = printer.pageLayout().pageSize().sizePoints()
    upright = QSizeF(*sorted((size.width(), size.height())))
    return next((paper for paper in Paper if _same_size(QSizeF(*paper.points), upright)), None)


def send(parent: QWidget, printout: Printout, printer: QPrinter) -> str | None:
    """What the player should know of how the pages were fitted, if anything. None where they were not printed."""
    document, layout = open_pdf(printout.pdf), printer.pageLayout()
    sizes = [document.pagePointSize(page) for page in range(document.pageCount())]
    if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:
        path, paper = Path(printer.outputFileName()), layout.fullRect(QPageLayout.Unit.Point).size()
        if printer.pageRanges().isEmpty() and all(_same_size(size, paper) for size in sizes):
            return "" if save_pdf(parent, printout.pdf, path) else None  # Sharper and smaller than pictures of pages.
        if not _is_for_a_pdf(parent, path):
            return None
    fits = [fit(size, printout.margin, layout) for size in sizes]
    if not paint_pages(document, fits, printer):
        refuse(parent, tr("The printer did not take the pages. Check it, or save a PDF and print that."))
        return None
    if (scale := min(each.scale for each in fits)) < 1:
        return tr(
            "The pages were shrunk to {percent}% to fit the printer's paper and margins.", percent=int(scale * 100)
        )
    return tr("The pages were turned to fit the printer's paper.") if any(each.turned for each in fits) else ""


def fit(page: QSizeF, margin: float, layout: QPageLayout) -> Fit:
    """In the middle of the paper, then moved, and only then shrunk, until the printer reaches all within the margin."""
    layout = QPageLayout(layout)
    layout.setUnits(QPageLayout.Unit.Point)
    paper = layout.fullRect()
    reach = paper.marginsRemoved(layout.margins()) & paper.marginsRemoved(layout.minimumMargins())
    if turned := _is_wide(page) != _is_wide(paper.size()):
        page = page.transposed()
    ink = page.shrunkBy(QMarginsF(margin, margin, margin, margin))
    scale = min(reach.width() / ink.width(), reach.height() / ink.height())
    if ink.width() <= reach.width() + _SLACK and ink.height() <= reach.height() + _SLACK:
        scale = 1
    width, height = ink.width() * scale, ink.height() * scale
    left = max(reach.left(), min((paper.width() - width) / 2, reach.right() - width))
    top = max(reach.top(), min((paper.height() - height) / 2, reach.bottom() - height))
    target = QRectF(left - margin * scale, top - margin * scale, page.width() * scale, page.height() * scale)
    return Fit(target, scale, turned)


def paint_pages(document: QPdfDocument, fits: list[Fit], printer: QPrinter) -> bool:
    printer.setResolution(DPI)
    printer.setFullPage(True)
    ranges = printer.pageRanges()
    pages = [page for page in range(document.pageCount()) if ranges.isEmpty() or ranges.contains(page + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    painter = QPainter()
    if not pages or not painter.begin(printer):
        return False
    dots = printer.resolution() / _POINTS_PER_INCH
    for number, page in enumerate(pages * (1 if printer.supportsMultipleCopies() else printer.copyCount())):
        if number:
            printer.newPage()
        picture = _on_white(document.render(page, (document.pagePointSize(page) * (DPI / _POINTS_PER_INCH)).toSize()))
        if fits[page].turned:
            picture = picture.transformed(QTransform().rotate(-90))
        painter.drawImage(QTransform.fromScale(dots, dots).mapRect(fits[page].target), picture)
    return painter.end()


def save_pdf(parent: QWidget, pdf: bytes, path: Path) -> bool:
    if not _is_for_a_pdf(parent, path):
        return False
    try:
        write_bytes(path, pdf)
    except InputError as error:
        refuse(parent, error)
        return False
    return True


def _is_for_a_pdf(parent: QWidget, path: Path) -> bool:
    try:
        check_pdf_name(path)
    except InputError as error:
        refuse(parent, error)
        return False
    return True


def _is_wide(size: QSizeF) -> bool:
    return size.width() > size.height()


def _same_size(one: QSizeF, other: QSizeF) -> bool:
    return max(abs(one.width() - other.width()), abs(one.height() - other.height())) <= _SLACK


def _on_white(page: QImage) -> QImage:
    """Some printer drivers turn a transparent ground black."""
    paper = QImage(page.size(), QImage.Format.Format_RGB32)
    paper.fill(Qt.GlobalColor.white)
    with QPainter(paper) as painter:
        painter.drawImage(0, 0, page)
    return paper
