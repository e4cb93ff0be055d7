"""An encounter's foes: how many of each kind, and on request each one's name and wounds."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QToolButton, QVBoxLayout, QWidget

from fearless_builder.core.fight.contest import AnyFights, Track
from fearless_builder.core.fight.encounter_edits import foe_from, grouped, resized, with_group
from fearless_builder.core.fight.encounters import kind_of
from fearless_builder.core.names import told_apart
from fearless_builder.core.roster import Encounter, Foe
from fearless_builder.core.values import value_at, with_value
from fearless_builder.core.words import tr, trn
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.fights.rival import Candidate
from fearless_builder.ui.widgets.containers import Fold, Rows
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.focus import WheelGuard
from fearless_builder.ui.widgets.forms import chain_tabs, em, load_form
from fearless_builder.ui.widgets.labels import brief
from fearless_builder.ui.widgets.number_field import NumberField


class FoeRow(QWidget):
    count: NumberField
    foe: QComboBox
    remove: QToolButton

    def __init__(self) -> None:
        super().__init__()
        load_form("fights/foe_row", self, NumberField)
        WheelGuard(self)


class WoundsRow(QWidget):
    name: QLineEdit

    def __init__(self) -> None:
        super().__init__()
        load_form("fights/wounds_row", self, NumberField)
        self.tracks = self.findChildren(NumberField)
        WheelGuard(self)

    def show_foe(self, foe: Foe, title: str, tracks: Sequence[Track], widths: Sequence[int]) -> None:
        if not self.name.hasFocus() or self.name.text() not in (title, foe.character.name):
            self.name.setText(title)
            self.name.setCursorPosition(0)
        for at, field in enumerate(self.tracks):
            field.setVisible(at < len(widths))
            field.setFixedWidth(widths[at] if at < len(widths) else 0)
            field.setEnabled(at < len(tracks))
            path, label, most = tracks[at] if at < len(tracks) else Track("", "", 0)
            field.setAccessibleName(tr("{name}: {track} lost", name=title, track=label))
            _show_number(field, value_at(foe.character, path) if path else 0, most)


class FoeRows(QWidget):
    edited = Signal(str, object, object)
    """What Undo calls it, the change of the encounter, and the run of keystrokes that it belongs to."""

    wounds_fold: Fold
    rows_layout: QVBoxLayout
    add: QComboBox
    wounds: QWidget
    heads: QWidget
    wounds_layout: QVBoxLayout

    _document: RosterDocument

    def __init__(self) -> None:
        super().__init__()
        load_form("fights/foe_rows", self, Fold)
        self.rows, self.wounds_rows = Rows(self.rows_layout, self._new_row), Rows(self.wounds_layout, self._new_wounds)
        self._encounter = Encounter()
        self._everyone: Sequence[Candidate] = ()
        self._choices: list[Sequence[Candidate]] = []
        self.wounds_fold.holds(self.wounds)
        self.wounds_fold.toggled.connect(self._show_wounds)
        self.add.activated.connect(lambda choice: self._put(len(self.rows), self._choices[choice]))

    def show_encounter(self, document: RosterDocument, encounter: Encounter, everyone: Sequence[Candidate]) -> None:
        self._document, self._encounter, self._everyone = document, encounter, everyone
        others = dict.fromkeys(each.document for each in everyone if each.document not in (None, document))
        files = {home: [each for each in everyone if each.document is home] for home in others if home}
        self._choices = [*files.values(), *([each] for each in everyone)]
        labels = [tr("Everybody in {roster}", roster=brief(home.roster.title)) for home in files]
        labels = told_apart([*labels, *(each.label for each in everyone)])
        fill_box(self.add, labels, -1)
        groups = grouped(self._fights, encounter.foes)
        self.rows.resize(len(groups))
        for row, group in zip(self.rows, groups, strict=True):
            if source := self.source_of(group[0]):
                fill_box(row.foe, labels, len(files) + everyone.index(source))
            else:
                own = tr("{name} (this encounter)", name=brief(group[0].character.title, 40))
                fill_box(row.foe, [*labels, own], len(labels))
            _show_number(row.count, len(group), row.count.maximum())
            row.remove.setVisible(len(groups) > 1)
        self._show_wounds()

    def source_of(self, foe: Foe) -> Candidate | None:
        """The character that it follows, or else one with the same numbers, and if possible the same name."""
        if foe.copy_of is not None:
            return next(each for each in self._everyone if (each.document, each.index) == (self._document, foe.copy_of))
        own, rested = foe.character, self._fights.rested
        related = (each for each in self._everyone if each.character.based_on == own.based_on)
        alike = [each for each in related if kind_of(rested(each.character)) == kind_of(rested(own))]
        return max(alike, key=lambda each: (each.character.name == own.name, not each.document), default=None)

    def foe_from(self, candidate: Candidate) -> Foe:
        return foe_from(candidate.character, candidate.index if candidate.document is self._document else None)

    def inputs(self) -> list[QWidget]:
        """In the order of the Tab key."""
        kinds = (each for row in self.rows for each in (row.count, row.foe, row.remove))
        singles = (each for row in self.wounds_rows for each in (row.name, *row.tracks))
        return [self.wounds_fold, *kinds, self.add, *singles]

    @property
    def _fights(self) -> AnyFights:
        return self._document.game.fights

    def _show_wounds(self) -> None:
        foes = self._encounter.foes
        hurt = sum(self._fights.rested(foe.character) != foe.character for foe in foes)
        self.wounds_fold.setText(trn("{n} wounded", "{n} wounded", hurt) if hurt else tr("Names and wounds"))
        foes = foes if self.wounds_fold.isChecked() else ()
        tracks = [self._fights.wounds(foe.character) for foe in foes]
        columns = max(tracks, key=len, default=())
        widths = []
        for head, track in zip_longest(self.heads.findChildren(QLabel)[1:], columns):
            head.setVisible(bool(track))
            if track:
                widths.append(max(head.fontMetrics().horizontalAdvance(f"{track.label} "), em(self, 2.6)))
                head.setText(track.label)
                head.setFixedWidth(widths[-1])
        self.wounds_rows.resize(len(foes))
        titles = told_apart([foe.character.title for foe in foes])
        for row, foe, title, own in zip(self.wounds_rows, foes, titles, tracks, strict=True):
            row.show_foe(foe, title, own, widths)
        chain_tabs(*self.inputs())

    def _new_row(self, index: int) -> FoeRow:
        row = FoeRow()
        row.count.began.connect(lambda: self._document.end_run())
        row.count.valueChanged.connect(partial(self._resize, index))
        row.foe.activated.connect(partial(self._exchange, index))
        row.remove.clicked.connect(lambda: self._change(tr("Remove Foes"), index, lambda _: ()))
        return row

    def _new_wounds(self, index: int) -> WoundsRow:
        row = WoundsRow()
        row.name.textEdited.connect(partial(self._set, tr("Rename Foe"), index, "name"))
        for at, field in enumerate(row.tracks):
            field.began.connect(lambda: self._document.end_run())
            field.valueChanged.connect(partial(self._wound, index, at))
        return row

    def _wound(self, index: int, track: int, lost: int) -> None:
        self._set(tr("Wound Foe"), index, self._fights.wounds(self._encounter.foes[index].character)[track].path, lost)

    def _set(self, text: str, index: int, path: str, value: object) -> None:
        path = f"foes.{index}.character.{path}"
        self.edited.emit(text, lambda encounter: with_value(encounter, path, value), path)

    def _resize(self, index: int, size: int) -> None:
        def change(group: Sequence[Foe]) -> Sequence[Foe]:
            first, source = group[0], self.source_of(group[0])
            like = replace(first, character=source.character) if source else first
            return resized(self._fights, group, size, like)

        self._change(tr("Number of Foes"), index, change, run=index)

    def _exchange(self, index: int, choice: int) -> None:
        first = grouped(self._fights, self._encounter.foes)[index][0]
        if choice < len(self._choices) and self._choices[choice] != [self.source_of(first)]:
            self._put(index, self._choices[choice])

    def _put(self, index: int, chosen: Sequence[Candidate]) -> None:
        """A single foe takes over the row's number."""
        foes = [self.foe_from(each) for each in chosen]

        def change(group: Sequence[Foe]) -> Sequence[Foe]:
            return foes if foes[1:] else resized(self._fights, foes, max(len(group), 1), foes[0])

        self._change(tr("Choose Foes"), index, change)

    def _change(
        self, text: str, index: int, change: Callable[[Sequence[Foe]], Sequence[Foe]], run: Hashable = None
    ) -> None:
        self.edited.emit(text, lambda encounter: with_group(self._fights, encounter, index, change), run)


def _show_number(field: NumberField, number: int, most: int) -> None:
    with QSignalBlocker(field):
        field.setMaximum(max(most, number))
        if field.value() != number:
            field.setValue(number)
