"""Whom the selected character is measured against, and under whose house rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from fearless_builder.core.names import told_apart
from fearless_builder.core.roster import Character
from fearless_builder.core.values import Value
from fearless_builder.core.words import tr
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.fights.footnotes import duel_sides
from fearless_builder.ui.widgets.labels import brief

Key = tuple[str, str]
"""Who somebody is, whatever is edited: a document's key and an identity, or else no key and a catalogue's id."""


@dataclass(frozen=True)
class Candidate:
    """Somebody who could be fought."""

    character: Character
    title: str
    """As its roster shows it, where namesakes are numbered."""
    index: int
    document: RosterDocument | None
    """None for a catalogue entry, which has no house rules of its own."""

    @property
    def label(self) -> str:
        home = brief(self.document.roster.title) if self.document else tr("catalogue")
        return f"{brief(self.title, 40)} ({home})"

    @property
    def key(self) -> Key:
        return (self.document.key, self.character.identity) if self.document else ("", self.character.based_on or "")


class Rival(QObject):
    """One choice for each document."""

    changed = Signal()

    def __init__(self, workspace: Workspace, library: Library) -> None:
        super().__init__(workspace)
        self._workspace, self._library = workspace, library
        self._chosen: dict[str, Key] = {}
        self._their_rules: dict[str, bool] = {}

    def candidates(self, document: RosterDocument) -> list[Candidate]:
        others = [each for each in self._workspace.rosters if each.game is document.game and each is not document]
        cards = self._library.catalogue(document.game).characters
        return [
            *(each for other in others for each in members(other)),
            *_candidates(cards, None),
            *members(document),
        ]

    def is_open(self, document: RosterDocument) -> bool:
        return document in self._workspace.documents

    def current(self, document: RosterDocument) -> Candidate:
        """The one chosen, while that one is there; or else the first that makes no mirror match."""
        everyone = self.candidates(document)
        chosen = next((each for each in everyone if each.key == self._chosen.get(document.key)), None)
        own = document.character and (document.character.based_on or document.character.name)
        unlike = (each for each in everyone if (each.character.based_on or each.character.name) != own)
        return chosen or next(unlike, everyone[0])

    def duellists(self, document: RosterDocument) -> tuple[tuple[Character], ...]:
        """The selected character and the rival, a side each."""
        return duel_sides(*((each.character, each.title) for each in (selected(document), self.current(document))))

    def house_rules(self, document: RosterDocument) -> Value:
        rules: Value = self.ruling(document).roster.house_rules
        return rules

    def ruling(self, document: RosterDocument) -> RosterDocument:
        """The one whose house rules are used."""
        theirs = self.current(document).document
        return theirs if theirs and self.uses_their_rules(document) else document

    def uses_their_rules(self, document: RosterDocument) -> bool:
        return self._their_rules.get(document.key, False)

    def choose(self, document: RosterDocument, candidate: Candidate) -> None:
        self._chosen[document.key] = candidate.key
        self.changed.emit()

    def use_their_rules(self, document: RosterDocument, theirs: bool) -> None:
        self._their_rules[document.key] = theirs
        self.changed.emit()


def selected(document: RosterDocument) -> Candidate:
    return members(document)[document.selected or 0]


def members(document: RosterDocument) -> list[Candidate]:
    return _candidates(document.roster.characters, document)


def _candidates(characters: Sequence[Character], home: RosterDocument | None) -> list[Candidate]:
    titles = told_apart([each.title for each in characters])
    return [Candidate(each, titles[at], at, home) for at, each in enumerate(characters)]
