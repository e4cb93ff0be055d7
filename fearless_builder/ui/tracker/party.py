"""What only a party's fight has: foes who join it, and the way back to the party's sheets."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLabel, QPushButton, QWidget

from fearless_builder.core.fight.encounters import kind_of
from fearless_builder.core.names import told_apart
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import AnyRoster, Character
from fearless_builder.core.tracking.encounter import FOES, AnyEncounter
from fearless_builder.core.words import tr
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.documents.parties import find_party, party_among
from fearless_builder.ui.documents.tracked import TrackedDocument
from fearless_builder.ui.page import Services
from fearless_builder.ui.widgets.dialogs import refuse, run, tell
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.forms import apply_look, em, load_form, open_at
from fearless_builder.ui.widgets.labels import brief
from fearless_builder.ui.widgets.number_field import NumberField

Fight = TrackedDocument[AnyEncounter]


class JoinDialog(QDialog):
    count_box: NumberField
    foe_box: QComboBox
    ok_button: QPushButton
    cancel_button: QPushButton

    def __init__(self, services: Services, document: Fight) -> None:
        """It offers more of those in the fight, then the foes of open parties, and then the catalogue's."""
        super().__init__(services.window)
        load_form("tracker/join_dialog", self, NumberField)
        self.setMinimumWidth(em(self, 26))
        self._document, game = document, document.game
        parties = (each.roster for each in services.workspace.rosters if each.game is game)
        others = (*(it for each in parties for it in each.characters), *services.library.catalogue(game).characters)
        present = map(game.fights.rested, document.value.sides[FOES].roster.characters)
        kinds: dict[Character, Character] = {}
        for each in (*present, *filter(game.fights.is_foe, others)):
            kinds.setdefault(kind_of(each), each)
        self._foes = list(kinds.values())
        fill_box(self.foe_box, told_apart([brief(each.title, 50) for each in self._foes]), 0)
        self.foe_box.setFocus()
        self.ok_button.clicked.connect(self._add)
        self.cancel_button.clicked.connect(self.reject)

    def _add(self) -> None:
        foe = self._foes[self.foe_box.currentIndex()]
        try:
            if self.count_box.settle():
                self._document.edit(tr("Foes Join"), lambda game: game.joined_by(foe, self.count_box.value()))
                self.accept()
        except InputError as error:
            refuse(self, error)


class SheetsDialog(QDialog):
    """What goes onto whose sheet. Where the app cannot tell who somebody is, the player says."""

    heading: QLabel
    fighters_layout: QFormLayout
    ok_button: QPushButton
    cancel_button: QPushButton

    def __init__(self, parent: QWidget, game: AnyEncounter, party: AnyRoster, places: list[int | None]) -> None:
        super().__init__(parent)
        load_form("tracker/sheets_dialog", self)
        open_at(self, 42, min(8 + 2.5 * len(places), 30))
        self._game, self._party, self.places = game, party, places
        self.heading.setText(tr("This goes onto the sheets of {party}.", party=brief(party.title, 40)))
        self.boxes: dict[int, QComboBox] = {}
        self.changes: list[QLabel] = []
        self._free = [None, *(at for at in range(len(party.characters)) if at not in places)]
        for fighter, place in zip(game.fighters, places, strict=False):
            title, now = brief(fighter.title), "" if place is None else brief(party.character_titles[place])
            text = title if now in ("", title) else tr("{name}, now {new_name}", name=title, new_name=now)
            name = QLabel(text, textFormat=Qt.TextFormat.PlainText)
            apply_look(name, "heading")
            self.changes.append(QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True))
            self.fighters_layout.addRow(name, self.changes[-1])
            if place is None and self._free[1:]:
                self.boxes[fighter.number] = box = QComboBox()
                box.setAccessibleName(tr("The sheet of {name}", name=title))
                fill_box(
                    box, [tr("Nobody") if at is None else brief(party.character_titles[at]) for at in self._free], 0
                )
                box.activated.connect(partial(self._choose, fighter.number))
                self.fighters_layout.addRow(QLabel(tr("Write to")), box)
        self.ok_button.clicked.connect(self.accept)
        self.cancel_button.clicked.connect(self.reject)
        self.ok_button.setFocus()
        self._show_changes()

    def _choose(self, number: int, choice: int) -> None:
        """A sheet takes the wounds of one fighter."""
        for other, box in self.boxes.items():
            if other != number and box.currentIndex() == choice:
                box.setCurrentIndex(0)
            self.places[other] = self._free[box.currentIndex()]
        self._show_changes()

    def _show_changes(self) -> None:
        for fighter, place, label in zip(self._game.fighters, self.places, self.changes, strict=False):
            if place is None:
                label.setText(tr("Not found in the party, so nothing is written."))
            else:
                outcome = fighter.onto(self._party.characters[place], adding=self._game.is_overtaken_in(self._party))
                label.setText(" · ".join(outcome.changes) or tr("Nothing changes."))


def sheets_button(services: Services, document: Fight) -> tuple[str, str]:
    party = party_among(document, services.workspace.rosters)
    if party and document.value.id in party.roster.tracked:
        return tr("On the sheets"), _already_written(party)
    return tr("&Write to the sheets…"), ""


def write_back(services: Services, document: Fight) -> None:
    game, party = document.value, find_party(services.window, services.workspace, services.files, document)
    if not party:
        return
    if game.id in party.roster.tracked:
        services.workspace.bring_forward(document)
        tell(services.window, _already_written(party))
        return
    places = game.found_in(party.roster, as_it_was_opened=party is document.began_in)
    dialog = SheetsDialog(services.window, game, party.roster, places)
    if run(dialog):
        document.party = party
        services.workspace.bring_forward(party)
        party.edit(tr("Write a Fight to the Sheets"), lambda roster: game.written_to(roster, dialog.places))
    else:
        services.workspace.bring_forward(document)


def _already_written(party: RosterDocument) -> str:
    return tr("The sheets of {party} already have this fight. To write it anew, undo that there.", party=party.title)
