"""Whom the selected character is measured against, and under whose house rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from fearless_builder.core.roster import Character
from fearless_builder.core.values import Value
from fearless_builder.core.words import told_apart
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.documents.roster_document import RosterDocument
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.fights.footnotes import brief


@dataclass(frozen=True)
class Candidate:
    character: Character
    title: str
    """As its roster shows it, where namesakes are numbered."""
    index: int
    document: RosterDocument | None
    """None for a catalogue entry, which has no house rules of its own."""

    @property
    def label(self) -> str:
        home = brief(self.document.roster.title) if self.document else "catalogue"
        return f"{brief(self.title, 40)} ({home})"

    def found_in(self, everyone: Sequence["Candidate"]) -> "Candidate | None":
        """As it is now, after any edit, renaming or reordering."""
        at_home = [each for each in everyone if each.document is self.document]
        same_place = [each for each in at_home if each.index == self.index]
        same_name = [each for each in (*same_place, *at_home) if each.character.name == self.character.name]
        return next(iter(same_name or same_place), None)


class Rival(QObject):
    """One choice, shared by the odds and the duel."""

    changed = Signal()

    def __init__(self, workspace: Workspace, library: Library) -> None:
        super().__init__(workspace)
        self._workspace, self._library = workspace, library
        self._chosen: Candidate | None = None
        self.their_rules = False

    def candidates(self, document: RosterDocument) -> list[Candidate]:
        others = [each for each in self._workspace.rosters if each.game is document.game and each is not document]
        cards = self._library.catalogue(document.game).characters
        return [
            *(each for other in others for each in _candidates(other.roster.characters, other)),
            *_candidates(cards, None),
            *_candidates(document.roster.characters, document),
        ]

    def is_open(self, document: RosterDocument) -> bool:
        return document in self._workspace.documents

    def current(self, document: RosterDocument) -> Candidate:
        """The one chosen, followed through renaming and reordering; or else the first that makes no mirror match."""
        everyone = self.candidates(document)
        self._chosen = self._chosen.found_in(everyone) if self._chosen else None
        own = document.character and (document.character.based_on or document.character.name)
        unlike = (each for each in everyone if (each.character.based_on or each.character.name) != own)
        return self._chosen or next(unlike, everyone[0])

    def house_rules(self, document: RosterDocument) -> Value:
        rules: Value = self.ruling(document).roster.house_rules
        return rules

    def ruling(self, document: RosterDocument) -> RosterDocument:
        """The one whose house rules are used."""
        theirs = self.current(document).document
        return theirs if theirs and self.their_rules else document

    def choose(self, candidate: Candidate) -> None:
        self._chosen = candidate
        self.changed.emit()

    def use_their_rules(self, theirs: bool) -> None:
        self.their_rules = theirs
        self.changed.emit()


def _candidates(characters: Sequence[Character], home: RosterDocument | None) -> list[Candidate]:
    titles = told_apart([each.title for each in characters])
    return [Candidate(each, titles[at], at, home) for at, each in enumerate(characters)]
