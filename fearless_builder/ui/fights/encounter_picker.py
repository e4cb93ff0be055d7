"""Who of the open party fights, and against how many of which foes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QToolButton, QVBoxLayout, QWidget

from fearless_builder.core.encounters import kind_of
from fearless_builder.core.fights import bare
from fearless_builder.core.roster import Character
from fearless_builder.core.words import told_apart
from fearless_builder.ui.documents.roster_document import RosterDocument
from fearless_builder.ui.fights.footnotes import brief
from fearless_builder.ui.fights.rival import Candidate, Rival
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.forms import chain_tabs, load_form
from fearless_builder.ui.widgets.labels import disable_if
from fearless_builder.ui.widgets.number_field import NumberField
from fearless_builder.ui.widgets.rows import Rows
from fearless_builder.ui.widgets.wheel import WheelGuard


class Foes(NamedTuple):
    candidate: Candidate
    number: int = 1


@dataclass
class _Plan:
    """What is chosen for one document."""

    foes: list[Foes] = field(default_factory=list)
    """Empty until somebody chooses."""
    absent: set[str] = field(default_factory=set)
    alone: bool = False
    rested: bool = False


class FoeRow(QWidget):
    count: NumberField
    foe: QComboBox
    remove: QToolButton

    def __init__(self) -> None:
        super().__init__()
        load_form("fights/foe_row", self, NumberField)
        WheelGuard(self)


class EncounterPicker(QWidget):
    changed = Signal()

    who: QComboBox
    rested: QCheckBox
    rows_layout: QVBoxLayout
    add: QComboBox

    _document: RosterDocument

    def __init__(self, rival: Rival) -> None:
        super().__init__()
        load_form("fights/encounter_picker", self)
        self._rival = rival
        self._plans: dict[RosterDocument, _Plan] = {}
        self._plan = _Plan()
        self._foes: list[Foes] = []
        self._choices: list[list[Foes]] = []
        self.rows = Rows(self.rows_layout, self._new_row)
        self.who.activated.connect(self._choose_who)
        self.rested.clicked.connect(self._rest)
        self.add.activated.connect(lambda index: self._put(len(self._foes), self._choices[index]))
        self.setFocusProxy(self.who)
        WheelGuard(self)

    @property
    def alone(self) -> bool:
        """Whether only the selected character fights."""
        return self._plan.alone or not self._members()

    def roll_call(self) -> list[tuple[str, bool]]:
        """The title of each who could fight for the whole party, and whether they do."""
        titles = self._document.roster.character_titles
        return [(titles[at], titles[at] not in self._plan.absent) for at in self._members()]

    def places(self) -> list[int]:
        """In the roster, of those who fight for it."""
        if self.alone:
            return [self._document.selected or 0]
        return [at for at, (_, present) in zip(self._members(), self.roll_call(), strict=True) if present]

    def sides(self) -> tuple[tuple[Character, ...], ...]:
        roster = self._document.roster
        party = (self.as_it_starts(roster.characters[at], roster.character_titles[at]) for at in self.places())
        foes = (self.as_it_starts(each.character, each.title) for each, number in self._foes for _ in range(number))
        return tuple(party), tuple(foes)

    def names(self) -> tuple[str, ...]:
        """What the sides are called, where either is a group."""
        party, foes = self.sides()
        if not party or len(party) == len(foes) == 1:
            return ()
        return "The party" if party[1:] else brief(party[0].title), "The enemy" if foes[1:] else brief(foes[0].title)

    def as_it_starts(self, character: Character, title: str) -> Character:
        named = bare(replace(character, name=title))
        return self._document.game.fights.rested(named) if self._plan.rested else named

    def call(self, title: str, present: bool) -> None:
        (self._plan.absent.discard if present else self._plan.absent.add)(title)
        self.changed.emit()

    def show_document(self, document: RosterDocument) -> None:
        self._plans = {each: plan for each, plan in self._plans.items() if self._rival.is_open(each)}
        self._document, self._plan = document, self._plans.setdefault(document, _Plan())
        everyone = self._rival.candidates(document)
        kept = [Foes(now, number) for each, number in self._plan.foes if (now := each.found_in(everyone))]
        self._plan.foes, self._foes = kept, kept or self._usual_foes(everyone)
        alone = f"{brief(document.roster.character_titles[document.selected or 0])} alone"
        whole = ["The whole party"] if self._members() else []
        fill_box(self.who, [*whole, alone], len(whole) if self.alone else 0)
        self.rested.setChecked(self._plan.rested)
        fighters = [*document.roster.characters, *(each.character for each, _ in self._foes)]
        anybody_hurt = any(document.game.fights.rested(each) != each for each in fighters)
        disable_if(self.rested, "" if anybody_hurt else "Nobody is hurt.")
        self._show_foes(everyone)

    def _show_foes(self, everyone: Sequence[Candidate]) -> None:
        others = dict.fromkeys(each.document for each in everyone if each.document not in (None, self._document))
        files = {home: _grouped([each for each in everyone if each.document is home]) for home in others if home}
        self._choices = [*files.values(), *([Foes(each)] for each in everyone)]
        labels = [f"Everybody in {brief(home.roster.title)}" for home in files]
        labels = told_apart([*labels, *(each.label for each in everyone)])
        fill_box(self.add, labels, -1)
        self.rows.resize(len(self._foes))
        for row, (candidate, number) in zip(self.rows, self._foes, strict=True):
            fill_box(row.foe, labels, len(files) + everyone.index(candidate))
            row.count.setMaximum(max(row.count.maximum(), number))
            if row.count.value() != number:
                with QSignalBlocker(row.count):
                    row.count.setValue(number)
            row.remove.setVisible(len(self._foes) > 1)
        chain_tabs(self.rested, *(each for row in self.rows for each in (row.count, row.foe, row.remove)), self.add)

    def _usual_foes(self, everyone: Sequence[Candidate]) -> list[Foes]:
        """The document's own foes, or else the first who is of the other kind than its characters."""
        is_foe, characters = self._document.game.fights.is_foe, self._document.roster.characters
        only_foes = all(map(is_foe, characters))
        unlike = [each for each in everyone if is_foe(each.character) != only_foes]
        return _grouped([each for each in unlike if each.document is self._document] or unlike[:1] or everyone[:1])

    def _members(self) -> list[int]:
        document = self._document
        against = {each.index for each, _ in self._foes if each.document is document}
        characters = enumerate(document.roster.characters)
        return [at for at, each in characters if at not in against and not document.game.fights.is_foe(each)]

    def _new_row(self, index: int) -> FoeRow:
        row = FoeRow()
        row.count.valueChanged.connect(lambda number: self._put(index, [Foes(self._foes[index].candidate, number)]))
        row.foe.activated.connect(lambda choice: self._exchange(index, self._choices[choice]))
        row.remove.clicked.connect(lambda: self._put(index, []))
        return row

    def _exchange(self, index: int, chosen: list[Foes]) -> None:
        """A single foe takes over the row's number."""
        single = len(chosen) == 1 and chosen[0].number == 1
        self._put(index, [Foes(chosen[0].candidate, self._foes[index].number)] if single else chosen)

    def _put(self, index: int, foes: list[Foes]) -> None:
        self._plan.foes = [*self._foes[:index], *foes, *self._foes[index + 1 :]]
        self.changed.emit()

    def _choose_who(self, index: int) -> None:
        self._plan.alone = index > 0
        self.changed.emit()

    def _rest(self, rested: bool) -> None:
        self._plan.rested = rested
        self.changed.emit()


def _grouped(candidates: Sequence[Candidate]) -> list[Foes]:
    """Those who differ only in name share a row."""
    kinds = [kind_of(each.character) for each in candidates]
    return [Foes(candidates[kinds.index(kind)], number) for kind, number in Counter(kinds).items()]
