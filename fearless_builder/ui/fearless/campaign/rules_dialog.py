"""Typing in the club's numbers, which also begins a campaign and ends it."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QGridLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from fearless_builder.core.catalogue import AnyCatalogue
from fearless_builder.core.estimates import confirmed, typed_in
from fearless_builder.core.values import with_value, without
from fearless_builder.core.words import sentences, strung, tr
from fearless_builder.games.fearless.campaign.records import D20, ClubRules, InjuryRow, TheFallen
from fearless_builder.games.fearless.effects import EFFECTS
from fearless_builder.games.fearless.glossary import STATS, TERMS
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.season import Season
from fearless_builder.storage.campaigns import shipped_rules
from fearless_builder.ui.documents.kinds import SeasonDocument
from fearless_builder.ui.fearless.slot import item_numbers
from fearless_builder.ui.roster.effects_editor import EffectsEditor
from fearless_builder.ui.widgets.dialogs import Role, ask, run
from fearless_builder.ui.widgets.entry_list import EntryList, Row
from fearless_builder.ui.widgets.estimate_mark import unmarked
from fearless_builder.ui.widgets.fields import Fields, labelled
from fearless_builder.ui.widgets.forms import chain_tabs, em, load_form, open_at
from fearless_builder.ui.widgets.labels import ElidedLabel, disable_if, show_text
from fearless_builder.ui.widgets.number_field import NumberField

_AMOUNTS = ("purse", "win", "draw", "loss", "bye", "kill", "stake", "underdog", "insurance", "resale", "team_size")
_DEAREST, _MOST_POINTS = 1_000_000, 20


class ClubRulesDialog(QDialog):
    ours: QLabel
    tabs: QTabWidget
    training_layout: QGridLayout
    shop_layout: QGridLayout
    fallen: QComboBox
    table: QWidget
    rows: EntryList
    split_button: QPushButton
    remove_button: QPushButton
    up_to: NumberField
    fatal: QCheckBox
    injury: QWidget
    injury_name: QLineEdit
    games: NumberField
    credits: NumberField
    effects_layout: QVBoxLayout
    footnote: QLabel
    ours_button: QPushButton
    end_button: QPushButton
    cancel_button: QPushButton
    ok_button: QPushButton

    def __init__(self, parent: QWidget, rules: ClubRules, catalogue: AnyCatalogue) -> None:
        super().__init__(parent)
        load_form("fearless/campaign/rules_dialog", self, NumberField, EntryList)
        # What the shop has stays as it is, so the season is the same on the next organiser's computer.
        known = {each.based_on or each.name: each for each in (*our_rules().shop, *catalogue.items, *rules.shop)}
        self._unpriced = [replace(confirmed(each, "credits"), credits=0, notes="") for each in known.values()]
        self._rules, self.ends = self._with_every_item(rules), False
        self.fields, self._row_fields = Fields(self, self._typed, self._confirm), Fields(self, self._typed_in_row)
        self.effects = EffectsEditor(EFFECTS)
        self.effects_layout.addWidget(self.effects)
        self._bind()
        self._wire()
        self._show()
        open_at(self, 54, 36)

    @property
    def rules(self) -> ClubRules:
        return replace(self._rules, shop=tuple(each for each in self._rules.shop if each.credits))

    def _with_every_item(self, rules: ClubRules) -> ClubRules:
        priced = {each.based_on or each.name: each for each in rules.shop}
        shop = tuple(priced.get(each.based_on or each.name, each) for each in self._unpriced)
        *rows, last = rules.injuries or [InjuryRow(up_to=D20)]
        rest = [InjuryRow(up_to=D20)] if last.up_to < D20 else []
        return replace(rules, shop=shop, injuries=(*rows, last, *rest))

    def _bind(self) -> None:
        numbers = {field.objectName(): field for field in self.findChildren(NumberField)}
        for key in _AMOUNTS:
            self.fields.bind(numbers[key], key)
        stops: list[QWidget] = [numbers[_AMOUNTS[-1]]]
        for row, stat in enumerate(STATS, 1):
            name = TERMS[stat].name
            self.training_layout.addWidget(QLabel(name), row, 0)
            stops.append(self._number(f"training.{stat}.credits", _DEAREST, tr("{stat}: Cr a point", stat=name)))
            stops.append(self._number(f"training.{stat}.cap", _MOST_POINTS, tr("{stat}: most points", stat=name)))
            for column in (1, 2):
                self.training_layout.addWidget(stops[column - 3], row, column)
        half = (len(self._unpriced) + 1) // 2
        for at, item in enumerate(self._unpriced):
            label = ElidedLabel(textFormat=Qt.TextFormat.PlainText)
            label.setText(strung(item.title, *map(unmarked, item_numbers(item)[:1])))
            stops.append(self._number(f"shop.{at}.credits", _DEAREST, label.text()))
            self.shop_layout.addWidget(label, at % half, at // half * 3)
            self.shop_layout.addWidget(stops[-1], at % half, at // half * 3 + 1)
        self.shop_layout.setColumnMinimumWidth(2, em(self, 3))
        for column in (0, 3):
            self.shop_layout.setColumnStretch(column, 1)
        chain_tabs(*stops)
        chain_tabs(self.credits, self.effects.add_button)
        self.fields.bind(self.fallen, "fallen", labelled(TheFallen))
        row_fields = {"up_to": self.up_to, "injury.games": self.games, "injury.credits": self.credits}
        for path, field in row_fields.items():
            self._row_fields.bind(field, path)
        self._row_fields.bind(self.fatal, "fatal")
        self._row_fields.bind(self.injury_name, "injury.name")

    def _number(self, path: str, most: int, name: str) -> NumberField:
        field = NumberField(self)
        field.setMaximum(most)
        field.setButtonSymbols(self.up_to.buttonSymbols())
        field.setAccessibleName(name)
        self.fields.bind(field, path)
        return field

    def _wire(self) -> None:
        self.effects.edited.connect(lambda effects: self._typed_in_row("injury.effects", effects))
        self.rows.currentRowChanged.connect(self._show)
        self.split_button.clicked.connect(self._add_row)
        self.remove_button.clicked.connect(self._remove_row)
        self.ours_button.clicked.connect(lambda: self._take(self._with_every_item(our_rules())))
        self.end_button.clicked.connect(self._end)
        self.cancel_button.clicked.connect(self.reject)
        self.ok_button.clicked.connect(self.accept)

    def _take(self, rules: ClubRules, row: int | None = None) -> None:
        self._rules = rules
        self.rows.show_rows(list(map(self._row, range(len(rules.injuries)))), row)
        self._show()

    def _show(self) -> None:
        rules = self._rules
        ours = tr(
            "The trial rules give no numbers for a campaign. Those that are marked are this app's own, "
            "not the box's: type your club's over them."
        )
        show_text(self.ours, ours if rules.has_ours else "")
        self.fields.show(rules)
        self.table.setVisible(rules.fallen is TheFallen.ROLL)
        self.rows.show_rows(list(map(self._row, range(len(rules.injuries)))))
        at = self.rows.currentRow()
        row, is_last = rules.injuries[at], at == len(rules.injuries) - 1
        rolls = (self._first_roll(at), D20 if is_last else rules.injuries[at + 1].up_to - 1)
        if rolls != (self.up_to.minimum(), self.up_to.maximum()):
            with QSignalBlocker(self.up_to):
                self.up_to.setRange(*rolls)
                self.up_to.setValue(row.up_to)
        disable_if(self.up_to, tr("The last row ends at 20.") if is_last else "")
        self._row_fields.show(row)
        self.effects.show_effects(row.injury.effects)
        self.injury.setVisible(not row.fatal)
        disable_if(self.split_button, tr("Each roll has a row of its own.") if len(rules.injuries) == D20 else "")
        disable_if(self.remove_button, "" if rules.injuries[1:] else tr("The table needs one row."))

    def _first_roll(self, at: int) -> int:
        return self._rules.injuries[at - 1].up_to + 1 if at else 1

    def _row(self, at: int) -> Row:
        row, first = self._rules.injuries[at], self._first_roll(at)
        rolls = str(first) if first == row.up_to else f"{first}–{row.up_to}"
        head = (f"{rolls} · {row.title}", tr("this app's") if row.estimated else "")
        return Row((head, (row.injury.rule, "")) if row.injury.rule and not row.fatal else (head,))

    def _typed(self, path: str, value: object) -> None:
        self._take(typed_in(self._rules, path, value))

    def _confirm(self, path: str) -> None:
        self._take(confirmed(self._rules, path))

    def _typed_in_row(self, path: str, value: object) -> None:
        at = self.rows.currentRow()
        row = replace(with_value(self._rules.injuries[at], path, value), estimated=())
        self._take(with_value(self._rules, f"injuries.{at}", row))

    def _add_row(self) -> None:
        """It takes the first roll of the selected row, or else of the nearest that has several."""
        rows = self._rules.injuries
        wide = (at for at, row in enumerate(rows) if row.up_to > self._first_roll(at))
        at = min(wide, key=lambda at: abs(at - self.rows.currentRow()))
        self._take(replace(self._rules, injuries=(*rows[:at], InjuryRow(up_to=self._first_roll(at)), *rows[at:])), at)
        self.injury_name.setFocus()

    def _remove_row(self) -> None:
        *rows, last = without(self._rules.injuries, self.rows.currentRow())
        self._take(replace(self._rules, injuries=(*rows, replace(last, up_to=D20))))

    def _end(self) -> None:
        question = tr("The purses and careers are dropped, and everybody has their first team again. Results stay.")
        if ask(self, question, (tr("End the Campaign"), Role.DestructiveRole)) == 0:
            self.ends = True
            self.accept()


def our_rules() -> ClubRules:
    return shipped_rules("fearless", ClubRules)


def edit_club_rules(parent: QWidget, document: SeasonDocument[Evening], catalogue: AnyCatalogue) -> None:
    season = document.season
    assert isinstance(season, Season)
    limit = season.evenings[-1].credit_limit
    at_first = our_rules() if limit is None else replace(our_rules(), purse=limit)
    dialog = ClubRulesDialog(parent, season.campaign.rules if season.campaign else at_first, catalogue)
    dialog.end_button.setVisible(bool(season.campaign))
    if not season.campaign:
        dialog.ok_button.setText(tr("Start the Campaign"))
        begins = tr("The campaign begins with {evening}, and with its teams.", evening=season.evenings[-1].title)
        what = tr("In a campaign, teams win credits, train, buy and take their injuries into the next week.")
        dialog.footnote.setText(sentences(what, begins))
    if run(dialog):
        if dialog.ends:
            document.edit_season(tr("End Campaign"), lambda it: replace(it, campaign=None))
        else:
            text = tr("Edit the Club's Numbers") if season.campaign else tr("Start Campaign")
            document.edit_season(text, lambda it: it.with_club_rules(dialog.rules))
