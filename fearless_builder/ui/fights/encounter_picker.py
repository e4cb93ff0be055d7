"""Which of a party's encounters is in view, and all that is chosen for it. Each choice is an edit of the party."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QToolButton, QVBoxLayout, QWidget

from fearless_builder.core.fight.contest import Contest, Setting, bare
from fearless_builder.core.fight.encounter_edits import duplicated, foe_from, numbered_name
from fearless_builder.core.fight.encounters import contest_of, party_places, range_of, side_labels
from fearless_builder.core.roster import MOST_CHARACTERS, AnyRoster, Character, Encounter, Site
from fearless_builder.core.values import with_value, without
from fearless_builder.core.words import tr
from fearless_builder.core.workers import Workers
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.fights.arena_box import ArenaBox
from fearless_builder.ui.fights.encounter_list import EncounterList
from fearless_builder.ui.fights.foe_rows import FoeRows
from fearless_builder.ui.fights.rival import Candidate, Rival, members, selected
from fearless_builder.ui.widgets.containers import Fold
from fearless_builder.ui.widgets.fields import Fields, fill_box
from fearless_builder.ui.widgets.focus import WheelGuard
from fearless_builder.ui.widgets.forms import chain_tabs, em, load_form
from fearless_builder.ui.widgets.labels import brief, disable_if
from fearless_builder.ui.widgets.notices import Toast


class Member(NamedTuple):
    identity: str
    title: str
    present: bool = True


@dataclass
class _View:
    """How one document is looked at."""

    roster: AnyRoster
    """As it was last shown."""
    index: int = 0
    alone: bool = False


class EncounterPicker(QWidget):
    """A party that has no encounter yet is shown its usual foes, and the first change keeps that as one."""

    changed = Signal()
    """Of the view alone. The document reports its edits."""

    list_layout: QVBoxLayout
    name: QLineEdit
    new_button: QToolButton
    duplicate_button: QToolButton
    remove_button: QToolButton
    who: QComboBox
    rested: QCheckBox
    foes_layout: QVBoxLayout
    ground: ArenaBox
    ground_text: QLineEdit
    notes_fold: Fold
    opening: QComboBox
    range_box: QComboBox
    notes: QPlainTextEdit

    _document: RosterDocument
    _view: _View

    def __init__(self, rival: Rival, workers: Workers) -> None:
        super().__init__()
        load_form("fights/encounter_picker", self, ArenaBox, Fold)
        self._rival, self._game_id = rival, ""
        self._views: dict[RosterDocument, _View] = {}
        self._everyone: Sequence[Candidate] = ()
        self.encounter = Encounter()
        self.list, self.foes = EncounterList(workers), FoeRows()
        self.list_layout.addWidget(self.list)
        self.foes_layout.addWidget(self.foes)
        self.notes.setFixedHeight(em(self, 4))
        self.notes_fold.holds(self.notes)
        self._fields = Fields(self, lambda path, text: self.set(path, text, run=path))
        self._fields.bind(self.name, "name")
        self._fields.bind(self.notes, "notes")
        self._fields.run_ended.connect(lambda: self._document.end_run())
        self.list.chosen.connect(lambda index: self._look(index, self._view.alone))
        self.who.activated.connect(lambda index: self._look(self._view.index, index > 0))
        self.foes.edited.connect(self._edit)
        self.new_button.clicked.connect(lambda: self._insert(tr("New Encounter"), self._new(self._document.roster)))
        self.duplicate_button.clicked.connect(self._duplicate)
        self.remove_button.clicked.connect(self._remove)
        self.rested.clicked.connect(lambda rested: self.set("rested", rested))
        self.ground.activated.connect(lambda: self.set("ground", self.ground.arena))
        self.ground_text.textEdited.connect(self._name_ground)
        self.opening.activated.connect(lambda at: self.set("opening", list(self._document.game.fights.openings)[at]))
        self.range_box.activated.connect(lambda at: self.set("range", self._document.game.fights.range_keys[at]))
        self.setFocusProxy(self.who)
        WheelGuard(self)

    @property
    def alone(self) -> bool:
        """Whether only the selected character fights. That is a question, and is not kept with the encounter."""
        return self._view.alone or not self._members()

    @property
    def own_side(self) -> int:
        """The party is the first side, so a foe who is set against it from its own card is the second."""
        is_foe = self._document.game.fights.is_foe
        against_a_party = not all(is_foe(foe.character) for foe in self.encounter.foes)
        return int(self.alone and is_foe(self._document.character) and against_a_party)

    def roll_call(self) -> list[Member]:
        """Each who could fight for the whole party."""
        absent = self.encounter.absent
        return [Member(each.character.identity, each.title, each.index not in absent) for each in self._members()]

    def contest(self) -> Contest:
        document = self._document
        contest = contest_of(document.game.fights, document.roster, self.encounter)
        if not self.alone:
            return contest
        own, foes = (self.as_it_starts(document.character, selected(document).title),), contest.sides[1]
        sides = (foes, own) if self.own_side else (own, foes)
        return replace(contest, sides=sides, names=side_labels(sides))

    def fighter_at(self, side: int, place: int) -> Candidate | None:
        if side == self.own_side:
            present = [each for each in self._members() if each.index not in self.encounter.absent]
            return selected(self._document) if self.alone else present[place]
        return self.foes.source_of(self.encounter.foes[place])

    def as_it_starts(self, character: Character, title: str) -> Character:
        named = bare(replace(character, name=title))
        return self._document.game.fights.rested(named) if self.encounter.rested else named

    def to_print(self) -> tuple[AnyRoster, int]:
        """The party with its encounters, and the place of the one in view."""
        return self._with_one(self._document.roster), self._view.index

    def call(self, identity: str, present: bool) -> None:
        place = next(each.index for each in self._members() if each.character.identity == identity)
        others = set(self.encounter.absent) - {place}
        self.set("absent", tuple(sorted(others if present else others | {place})))

    def set(self, path: str, value: object, run: Hashable = None) -> None:
        self._edit(tr("Change Encounter"), lambda encounter: with_value(encounter, path, value), run)

    def show_document(self, document: RosterDocument) -> None:
        roster, fights = document.roster, document.game.fights
        self._views = {each: view for each, view in self._views.items() if self._rival.is_open(each)}
        self._document, self._view = document, self._views.setdefault(document, _View(roster))
        self._view.index, self._view.roster = _in_view(self._view, roster), roster
        self._everyone = self._rival.candidates(document)
        self.encounter = encounter = roster.encounters[self._view.index] if roster.encounters else self._new(roster)
        self.foes.show_encounter(document, encounter, self._everyone)
        self._fields.show(encounter)
        self.notes_fold.setText(tr("Notes") if encounter.notes.strip() else tr("Add notes"))
        for button in (self.duplicate_button, self.remove_button):
            disable_if(button, "" if roster.encounters else tr("This encounter is kept once you change it."))
        whole = [tr("The whole party")] if self._members() else []
        alone = tr("{name} alone", name=brief(selected(document).title))
        fill_box(self.who, [*whole, alone], len(whole) if self.alone else 0)
        self.rested.setChecked(encounter.rested)
        anybody_hurt = encounter.rested or any(fights.rested(each) != each for each in roster.characters)
        disable_if(self.rested, "" if anybody_hurt else tr("Nobody is hurt."))
        self._show_start(encounter)
        tools = self.list, self.name, self.new_button, self.duplicate_button, self.remove_button, self.who, self.rested
        start = self.ground, self.ground_text, self.notes_fold, self.opening, self.range_box, self.notes
        chain_tabs(*tools, *self.foes.inputs(), *start)

    def show_list(self) -> None:
        roster, fights = self._document.roster, self._document.game.fights
        contests = [contest_of(fights, roster, each) for each in roster.encounters]
        self.list.show_encounters(roster.encounter_titles, contests, self._view.index)

    def _show_start(self, encounter: Encounter) -> None:
        game, ground = self._document.game, encounter.ground
        fights, has_arenas = game.fights, game.fights.arena_type is not None
        self.ground.setVisible(has_arenas)
        self.ground_text.setVisible(not has_arenas)
        if has_arenas:
            if game.id != self._game_id:
                self._game_id = game.id
                self.ground.offer(game.id, None)
            self.ground.show_arena(ground if isinstance(ground, Setting) else None)
        elif self.ground_text.text() != (text := ground.name if ground else ""):
            self.ground_text.setText(text)
        opening = list(fights.openings).index(encounter.opening or fights.opening_of(ground))
        fill_box(self.opening, [tr(each) for each in fights.openings.values()], opening)
        fill_box(self.range_box, [tr(each) for each in fights.ranges], range_of(fights, encounter))

    def _name_ground(self, name: str) -> None:
        site = replace(self.encounter.ground or Site(name=""), name=name)
        self.set("ground", site if name else None, run="ground")

    def _new(self, roster: AnyRoster) -> Encounter:
        """Against the document's own foes, or else the first who is of the other kind than its characters."""
        is_foe = self._document.game.fights.is_foe
        only_foes = all(map(is_foe, roster.characters))
        unlike = [each for each in self._everyone if is_foe(each.character) != only_foes]
        own = [foe_from(each.character, each.index) for each in unlike if each.document is self._document]
        foes = own or [foe_from((unlike or self._everyone)[0].character)]
        return Encounter(name=numbered_name(roster, tr("Encounter"), len(roster.encounters) + 1), foes=tuple(foes))

    def _members(self) -> list[Candidate]:
        document, everybody = self._document, members(self._document)
        return [everybody[at] for at in party_places(document.game.fights, document.roster, self.encounter)]

    def _look(self, index: int, alone: bool) -> None:
        self._view.index, self._view.alone = index, alone
        self.changed.emit()

    def _with_one(self, roster: AnyRoster) -> AnyRoster:
        return roster if roster.encounters else replace(roster, encounters=(self._new(roster),))

    def _edit(self, text: str, change: Callable[[Encounter], Encounter], run: Hashable) -> None:
        index = self._view.index
        run = None if run is None else (Encounter, index, run)
        roster = self._with_one(self._document.before_run(run))
        encounter = change(roster.encounters[index])
        if len(encounter.foes) > MOST_CHARACTERS:
            Toast(self.window(), tr("An encounter holds at most {most} foes.", most=MOST_CHARACTERS))
            self.changed.emit()
        else:
            self._document.edit(text, lambda _: with_value(roster, f"encounters.{index}", encounter), run=run)

    def _insert(self, text: str, encounter: Encounter) -> None:
        self._document.edit(text, lambda roster: replace(roster, encounters=(*roster.encounters, encounter)))
        self.name.setFocus(Qt.FocusReason.TabFocusReason)
        self.name.selectAll()

    def _duplicate(self) -> None:
        name = numbered_name(self._document.roster, self.encounter.title, 2)
        self._insert(tr("Duplicate Encounter"), duplicated(self.encounter, name))

    def _remove(self) -> None:
        rest = without(self._document.roster.encounters, self._view.index)
        self._document.edit(tr("Remove Encounter"), lambda roster: replace(roster, encounters=rest))


def _in_view(view: _View, roster: AnyRoster) -> int:
    """An edit of an encounter brings it into view, and so does undoing one."""
    before, now, index = view.roster.encounters, roster.encounters, view.index
    if before is not now and view.roster.characters is roster.characters:
        differing = (at for at, (old, new) in enumerate(zip(before, now, strict=False)) if old is not new)
        index = next(differing, index if len(before) == len(now) else len(now))
    return max(min(index, len(now) - 1), 0)
