"""An open evening. What is selected is a match."""

from pathlib import Path
from typing import Any

from fearless_builder.core.evening import Match
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.storage.evenings import evening_to_json, save_evening
from fearless_builder.ui.documents.document import Document


class EveningDocument(Document[Evening]):
    @property
    def evening(self) -> Evening:
        return self.value

    @property
    def match(self) -> Match | None:
        return None if self.selected is None else self.evening.matches[self.selected]

    def selectable(self) -> int:
        return len(self.evening.matches)

    def to_json(self) -> dict[str, Any]:
        return evening_to_json(self.evening)

    def write(self, path: Path) -> str:
        return save_evening(self.evening, path)
