"""Who leads tonight, or in the season."""

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QGuiApplication, QPainter, QPalette
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QWidget

from fearless_builder.core.night.season import AnySeason
from fearless_builder.core.night.standings import Standing, Standings, standings_of
from fearless_builder.core.problems import InputError
from fearless_builder.core.words import tr
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.printing.job import PrintJob
from fearless_builder.storage.disk import file_stem, write_bytes
from fearless_builder.storage.standings import COLUMNS, standings_csv
from fearless_builder.ui.documents.kinds import EveningDocument, SeasonDocument
from fearless_builder.ui.fearless.night.leagues import next_week
from fearless_builder.ui.page import Services
from fearless_builder.ui.widgets.dialogs import file_to_save, refuse, run
from fearless_builder.ui.widgets.entry_list import EntryList, Row
from fearless_builder.ui.widgets.focus import WheelGuard
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import disable_if
from fearless_builder.ui.widgets.notices import Toast, say_saved
from fearless_builder.ui.widgets.panel import Likeness, draw_letters


class StandingsPanel(QWidget):
    scope: QComboBox
    players: EntryList
    scoring: QLabel
    copy_button: QPushButton
    print_button: QPushButton
    csv_button: QPushButton
    week_button: QPushButton

    _document: EveningDocument[Evening]
    _standings: Standings
    _season: AnySeason | None

    def __init__(self, services: Services) -> None:
        super().__init__()
        load_form("fearless/night/standings_panel", self, EntryList)
        WheelGuard(self)
        self._services = services
        self.players.placeholder = tr("No teams yet.")
        self.players.setSelectionMode(EntryList.SelectionMode.NoSelection)
        self.scope.addItems([tr("The season"), tr("This evening")])
        self.scope.activated.connect(lambda: self.show_document(self._document))
        self.copy_button.clicked.connect(self._copy)
        self.print_button.clicked.connect(self._print)
        self.csv_button.clicked.connect(self._save_csv)
        self.week_button.clicked.connect(lambda: next_week(services, self._document))

    def show_document(self, document: EveningDocument[Evening]) -> None:
        season = document.season if isinstance(document, SeasonDocument) else None
        self._document, self._season = document, None if self.scope.currentIndex() else season
        self.scope.setVisible(bool(season))
        self.week_button.setHidden(bool(season))
        self._standings = self._season.standings() if self._season else standings_of(document.evening)
        self.players.show_rows(list(map(_row, self._standings.players)))
        self.scoring.setText(self._standings.explained)
        for button in (self.copy_button, self.print_button, self.csv_button, self.week_button):
            disable_if(button, "" if self._standings.players else tr("Add a team first."))

    @property
    def _title(self) -> str:
        return tr("{title}, standings", title=self._standings.title)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._standings.as_text())
        Toast(self.window(), tr("The standings are on the clipboard, ready to paste into a chat."))

    def _print(self) -> None:
        from fearless_builder.ui.printing.print_dialog import PrintDialog

        services, document = self._services, self._document
        dialog = PrintDialog(
            services.window, services.print_options, services.preview_workers, services.folder_of(document)
        )
        for needless in (dialog.tickable, dialog.preview.template):
            needless.hide()
        nobody = (document.game.new_roster(),)
        job = PrintJob(nobody, evening=document.evening, standings=self._standings, season=self._season)
        dialog.show_job(job, self._title)
        run(dialog)

    def _save_csv(self) -> None:
        suggestion = self._services.folder_of(self._document) / f"{file_stem(self._title)}.csv"
        if not (path := file_to_save(self, tr("Save as CSV"), suggestion, tr("Spreadsheets (*.csv)"))):
            return
        headings = [tr(heading) for heading in COLUMNS.values()]
        try:
            write_bytes(path, standings_csv(self._standings, headings, QLocale.system().decimalPoint()))
        except InputError as error:
            refuse(self, error)
        else:
            say_saved(self.window(), path)


def _row(player: Standing) -> Row:
    opponents = tr("Opponents {points:.2f}", points=player.opponents) if player.played > player.byes else ""
    lines = ((player.name, player.score), (player.record, opponents))
    return Row(lines, likeness=Likeness(None, str(player.place), _draw_place))


def _draw_place(painter: QPainter, area: QRectF, place: str, palette: QPalette) -> None:
    ground, ink = (
        (palette.highlight(), palette.highlightedText()) if place == "1" else (palette.window(), palette.text())
    )
    draw_letters(painter, area, place, ground.color(), ink.color())
