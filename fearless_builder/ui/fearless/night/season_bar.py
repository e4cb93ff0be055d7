"""Above a season's evening: the season's name and rules, its weeks, and the way on to the next."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QToolButton,
    QWidget,
)

from fearless_builder.core.night.evening import Scoring
from fearless_builder.core.night.season import MOST_EVENINGS
from fearless_builder.core.words import tr
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.storage.disk import DOCUMENT_SUFFIXES
from fearless_builder.ui.documents.kinds import SeasonDocument
from fearless_builder.ui.fearless.night.leagues import add_evenings, next_week
from fearless_builder.ui.page import Services
from fearless_builder.ui.widgets.dialogs import Role, ask, file_kind, files_to_open, run
from fearless_builder.ui.widgets.fields import Fields, fill_box
from fearless_builder.ui.widgets.focus import WheelGuard
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.labels import disable_if, shortened
from fearless_builder.ui.widgets.number_field import NumberField


class ScoringDialog(QDialog):
    win: NumberField
    draw: NumberField
    loss: NumberField
    buttons: QDialogButtonBox

    def __init__(self, parent: QWidget, scoring: Scoring) -> None:
        super().__init__(parent)
        load_form("fearless/night/scoring_dialog", self, NumberField)
        for box, points in ((self.win, scoring.win), (self.draw, scoring.draw), (self.loss, scoring.loss)):
            box.setValue(points)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)


class SeasonBar(QWidget):
    name: QLineEdit
    weeks: QComboBox
    more_button: QToolButton
    tools_layout: QHBoxLayout
    week_button: QPushButton

    _document: SeasonDocument[Evening]

    def __init__(self, services: Services) -> None:
        super().__init__()
        load_form("fearless/night/season_bar", self)
        WheelGuard(self)
        self._services = services
        self.name.setFixedWidth(em(self, 14))
        self.weeks.setMinimumWidth(em(self, 8))
        self._name = Fields(self, self._typed)
        self._name.bind(self.name, "name")
        self._name.run_ended.connect(lambda: self._document.end_run())
        self.weeks.activated.connect(lambda week: self._document.show_week(week))
        self.week_button.clicked.connect(lambda: next_week(services, self._document))
        self.more_button.setMenu(menu := QMenu(self.more_button))
        menu.setToolTipsVisible(True)
        menu.addAction(tr("&Points for a Win, Draw and Loss…"), self._edit_scoring)
        menu.addAction(tr("&Add Evenings from Files…"), self._add_evenings)
        menu.addSeparator()
        self._earlier = menu.addAction(tr("Move This Evening &Earlier"), partial(self._move, -1))
        self._later = menu.addAction(tr("Move This Evening &Later"), partial(self._move, 1))
        self._remove = menu.addAction(tr("&Remove This Evening"), self._remove_week)

    def show_document(self, document: SeasonDocument[Evening]) -> None:
        self._document, season, week = document, document.season, document.week
        count = len(season.evenings)
        self._name.show(season)
        weeks = (
            tr("{number} of {count}: {name}", number=at, count=count, name=shortened(each.title, 60))
            for at, each in enumerate(season.evenings, 1)
        )
        fill_box(self.weeks, list(weeks), week)
        disable_if(self._earlier, "" if week else tr("This is the first evening."))
        disable_if(self._later, "" if week < count - 1 else tr("This is the latest evening."))
        disable_if(self._remove, "" if count > 1 else tr("A season needs one evening."))
        full = tr("A season holds at most {most} evenings.", most=MOST_EVENINGS) if count >= MOST_EVENINGS else ""
        disable_if(self.week_button, full if season.evenings[-1].entrants else tr("Add a team first."))

    def _typed(self, _: str, name: str) -> None:
        self._document.edit_season(tr("Rename Season"), lambda season: replace(season, name=name), run="season")

    def _edit_scoring(self) -> None:
        scoring = self._document.season.scoring
        if run(dialog := ScoringDialog(self, scoring)):
            scoring = replace(scoring, win=dialog.win.value(), draw=dialog.draw.value(), loss=dialog.loss.value())
            self._document.edit_season(tr("Set Points"), lambda season: replace(season, scoring=scoring))

    def _add_evenings(self) -> None:
        folder = self._services.folder_of(self._document)
        kinds = file_kind(tr("Evenings and packs"), *DOCUMENT_SUFFIXES, ".pdf")
        paths = files_to_open(self, tr("Add Evenings to the Season"), folder, kinds, several=True)
        add_evenings(self._services, self._document, paths)

    def _move(self, by: int) -> None:
        week = self._document.week
        self._document.edit_season(tr("Move Evening"), lambda it: it.with_week_moved(week, week + by), week=week + by)

    def _remove_week(self) -> None:
        evening, week = self._document.evening, self._document.week
        question = tr("{name} has results, which leave the standings with it.", name=evening.title)
        if not evening.has_begun or ask(self, question, (tr("Remove It"), Role.DestructiveRole)) == 0:
            self._document.edit_season(tr("Remove Evening"), lambda it: it.without_week(week), week=max(week - 1, 0))
