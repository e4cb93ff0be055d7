"""An open tracked game. What is selected is the fighter who was last marked, so that undo leads back there."""

from dataclasses import replace
from pathlib import Path

from fearless_builder.core.tracking import AnyTrackedGame
from fearless_builder.storage.json_files import JsonObject
from fearless_builder.storage.tracked_games import save_tracked_game, tracked_game_to_json
from fearless_builder.ui.documents.document import AnyDocument, Document


class TrackedDocument(Document[AnyTrackedGame]):
    evening: AnyDocument | None = None
    """The one that awaits the result, once it is known in this run of the app. It may have been closed since."""

    def selectable(self) -> int:
        return sum(len(side.marks) for side in self.value.sides)

    def to_json(self) -> JsonObject:
        return tracked_game_to_json(self._to_keep())

    def write(self, path: Path) -> str:
        return save_tracked_game(self._to_keep(), path)

    def _to_keep(self) -> AnyTrackedGame:
        """The evening may have been named or saved since the game began."""
        tracked, evening = self.value, self.evening
        if not (tracked.evening and evening):
            return tracked
        return replace(tracked, evening=replace(tracked.evening, name=evening.title, file=str(evening.path or "")))
