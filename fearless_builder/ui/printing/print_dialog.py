"""Choosing what to print, seeing it, and sending that very PDF to a printer or a file."""

import contextlib
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QHBoxLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from fearless_builder.core.fight.encounter_edits import with_only
from fearless_builder.core.language import spoken
from fearless_builder.core.night.evening import AnyEvening
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import AnyRoster
from fearless_builder.core.words import marked, tr, trn
from fearless_builder.core.workers import Workers
from fearless_builder.games.table import GAMES
from fearless_builder.printing.job import ENCOUNTER, PackPart, PrintJob, usual_parts
from fearless_builder.storage.disk import file_stem
from fearless_builder.storage.languages import OWN_NAME, codes, own_name
from fearless_builder.ui.jobs import render_job
from fearless_builder.ui.printing.preview_panel import PreviewPanel
from fearless_builder.ui.printing.print_options import PrintOptions
from fearless_builder.ui.printing.printer import can_choose_printer, choose_printer, paper_of, save_pdf, send
from fearless_builder.ui.widgets.containers import Fold
from fearless_builder.ui.widgets.dialogs import Role, ask, file_to_save
from fearless_builder.ui.widgets.forms import chain_tabs, em, load_form, open_at
from fearless_builder.ui.widgets.labels import caption, shortened
from fearless_builder.ui.widgets.notices import Toast, say_saved

_WHOLE_TEAM, _BLANK, _FIRST_CHARACTER = range(3)
_NO_PRINTER = marked("This computer has no printer. You can save the pages as a PDF, and print that elsewhere.")


class PrintDialog(QDialog):
    choices_layout: QHBoxLayout
    preview_layout: QVBoxLayout
    more: Fold
    more_row: QWidget
    language: QComboBox
    tickable: QCheckBox
    cancel_button: QPushButton
    pdf_button: QPushButton
    print_button: QPushButton

    def __init__(self, parent: QWidget, options: PrintOptions, workers: Workers, folder: Path) -> None:
        super().__init__(parent)
        load_form("print_dialog", self, Fold)
        open_at(self, 40, 52)
        self._window, self._folder, self._title = parent, folder, ""
        self._workers, self._default_button = workers, self.print_button
        self._job: PrintJob | None = None
        self.preview = PreviewPanel(options, workers)
        self.preview_layout.addWidget(self.preview)
        self.preview.printout_changed.connect(self._enable_buttons)
        for code in codes():
            self.language.addItem(own_name(code), None if code == spoken().code else code)
        self.language.setCurrentText(own_name(options.language) if options.language else tr(OWN_NAME))
        self.language.setMinimumWidth(em(self, 4))
        self.language.activated.connect(lambda: options.set_language(self.language.currentData()))
        self.more.setChecked(options.language is not None)
        self.more.holds(self.more_row)
        self.tickable.toggled.connect(self._show)
        self.cancel_button.clicked.connect(self.reject)
        self.pdf_button.clicked.connect(self._save)
        self.print_button.clicked.connect(self._print)
        self.finished.connect(self.preview.stop)
        self._enable_buttons()

    def prefer_pdf(self) -> None:
        self.setWindowTitle(tr("Save as PDF"))
        self._default_button = self.pdf_button

    def add_choice(self, choice: QWidget) -> None:
        """What to print. It comes first, also for the Tab key, and gives way in a narrow dialog."""
        choice.setAccessibleName(tr("What to print"))
        choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        choice.setMinimumWidth(em(self, 7))
        self.choices_layout.insertWidget(0, choice, 1)
        preview, buttons = self.preview, (self.cancel_button, self.pdf_button, self.print_button)
        preview.setFocusProxy(None)  # type: ignore[arg-type]  # With one, Qt would chain the panel as a whole.
        controls = preview.template, preview.paper, preview.zoom_out, preview.zoom_in, preview.view
        chain_tabs(choice, self.more, self.language, self.tickable, *controls, *buttons)
        choice.setFocus()

    def show_job(self, job: PrintJob, title: str) -> None:
        self._job, self._title = job, title
        self._show()

    def _show(self) -> None:
        if self._job:
            self.preview.show_job(replace(self._job, tickable=self.tickable.isChecked()))

    def _enable_buttons(self) -> None:
        for button in (self.pdf_button, self.print_button):
            button.setEnabled(self.preview.printout is not None)
        self._default_button.setDefault(True)

    def _save(self) -> None:
        printout = self.preview.printout
        path = file_to_save(self, tr("Save as PDF"), self._folder / f"{file_stem(self._title)}.pdf", tr("PDF (*.pdf)"))
        if path and printout and save_pdf(self, printout.pdf, path):
            say_saved(self._window, path)
            self.accept()

    def _print(self) -> None:
        job, printout = self.preview.job, self.preview.printout
        if not job or not printout:
            return
        if not can_choose_printer():
            if ask(self, tr(_NO_PRINTER), (tr("Save as PDF…"), Role.AcceptRole)) is not None:
                self._save()
            return
        if not (printer := choose_printer(self, printout, self._title, job.paper)):
            return
        remark = ""
        # On other paper the pages may break elsewhere, so a range of them is fitted as it was previewed.
        if (paper := paper_of(printer)) and paper != job.paper and printer.pageRanges().isEmpty():
            with contextlib.suppress(InputError, BrokenProcessPool):  # The pages at hand are then fitted.
                printout = self._workers.submit(render_job, replace(job, paper=paper)).result()
                remark = tr("The pages were laid out anew for the printer's {paper} paper.", paper=paper.label)
        if (fitted := send(self, printout, printer)) is not None:
            if fitted or remark:
                Toast(self._window, fitted or remark)
            self.accept()


def offer_roster(dialog: PrintDialog, roster: AnyRoster, *, blank: bool) -> None:
    """The whole team, a blank sheet, or one character."""
    box = QComboBox()
    whole = tr("The whole party") if GAMES[roster.game].role_playing else tr("The whole team")
    box.addItems([whole, tr("A blank sheet, to fill in by hand")])
    box.addItems([tr("Only {name}", name=shortened(title, 60)) for title in roster.character_titles])
    box.setCurrentIndex(_BLANK if blank else _WHOLE_TEAM)

    def show(scope: int) -> None:
        only, is_blank = scope - _FIRST_CHARACTER if scope >= _FIRST_CHARACTER else None, scope == _BLANK
        title = roster.title if only is None else roster.character_titles[only]
        dialog.show_job(PrintJob((roster,), only=only, blank=is_blank), tr("Blank sheet") if is_blank else title)

    box.currentIndexChanged.connect(show)
    dialog.add_choice(box)
    show(box.currentIndex())


def offer_encounters(dialog: PrintDialog, party: AnyRoster, first: int) -> None:
    """One of a party's encounters, some or all."""
    button = QPushButton(autoDefault=False)
    menu = QMenu(button)
    button.setMenu(menu)
    titles = party.encounter_titles
    everything = menu.addAction(tr("All encounters"))
    menu.addSeparator()
    entries = [menu.addAction(caption(title)) for title in titles]

    def show(chosen: Sequence[int]) -> None:
        for at, entry in enumerate(entries):
            entry.setChecked(at in chosen)
        several = trn("{n} encounter", "{n} encounters", len(chosen))
        button.setText(several if chosen[1:] else caption(titles[chosen[0]]))
        title = tr("{party}, {encounters}", party=party.title, encounters=several if chosen[1:] else titles[chosen[0]])
        dialog.show_job(PrintJob((with_only(party, chosen),), ENCOUNTER), title)

    for at, entry in enumerate(entries):
        entry.setCheckable(True)
        entry.triggered.connect(
            lambda _, at=at: show([place for place, each in enumerate(entries) if each.isChecked()] or [at])
        )
    everything.triggered.connect(lambda: show(range(len(titles))))
    dialog.preview.template.hide()
    dialog.add_choice(button)
    show([first])


def offer_pack(dialog: PrintDialog, evening: AnyEvening, round_index: int) -> None:
    """Any of the parts of a round's pack."""
    usual = usual_parts(round_index)
    title = tr("{name}, round {number}", name=evening.title, number=round_index + 1) if round_index else evening.title
    button = QPushButton(autoDefault=False)
    menu = QMenu(button)
    button.setMenu(menu)
    entries = {part: menu.addAction(part.label) for part in PackPart}

    def show() -> None:
        parts = [part for part, entry in entries.items() if entry.isChecked()]
        several = tr("{some} of {all} parts", some=len(parts), all=len(PackPart))
        some = ", ".join(part.label for part in parts) if len(parts) < 3 else several
        some = tr("What is new in this round") if set(parts) == usual else some
        button.setText(tr("The whole pack") if len(parts) == len(PackPart) else some or tr("Choose the parts"))
        dialog.show_job(PrintJob(evening.teams, evening=evening, round=round_index, parts=frozenset(parts)), title)

    for part, entry in entries.items():
        entry.setCheckable(True)
        entry.setChecked(part in usual)
        entry.toggled.connect(show)
    dialog.add_choice(button)
    show()
