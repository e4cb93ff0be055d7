"""The document of a tracked game. It stands apart from the other kinds, so that start-up does without the tracker."""

from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from fearless_builder.core.tracking.encounter import TrackedEncounter
from fearless_builder.core.tracking.game import AnyTrackedGame, BaseTrackedGame
from fearless_builder.core.values import with_value
from fearless_builder.storage.tracked_games import save_tracked_game, tracked_game_to_json
from fearless_builder.ui.documents.document import Document, Kind
from fearless_builder.ui.documents.kinds import EveningLink, RosterDocument, found_again

T = TypeVar("T", bound=AnyTrackedGame)


class TrackedDocument(Document[T]):
    """What is selected is the fighter who was last marked, so that undo leads back there."""

    kind = Kind(BaseTrackedGame, tracked_game_to_json, save_tracked_game, "tracker_page")

    def __init__(self, value: T, path: Path | None = None, fingerprint: str | None = None) -> None:
        super().__init__(value, path, fingerprint)
        self.party: RosterDocument | None = None
        """That of a party's fight, once it is known in this run of the app. It may have been closed since."""
        self.began_in: RosterDocument | None = None
        """Only this one knows each character through any edit."""
        self._folder = path.parent if path else None
        self.link = EveningLink(value.evening, self._folder) if value.evening else None

    def selectable(self) -> int:
        return sum(len(side.marks) for side in self.value.sides)

    @property
    def party_file(self) -> Path | None:
        saved = self.value.party.file if isinstance(self.value, TrackedEncounter) else ""
        return found_again(str((self.party and self.party.path) or saved), self._folder)

    @property
    def to_keep(self) -> T:
        if isinstance(self.value, TrackedEncounter):
            home = replace(self.value.party, file=str(self.party_file or self.value.party.file))
            return with_value(self.value, "party", replace(home, name=self.party.roster.name) if self.party else home)
        return replace(self.value, evening=self.link.origin) if self.link else self.value
