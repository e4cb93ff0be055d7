"""An open evening. What is selected is a match of any round, so that undo returns to its round."""

from pathlib import Path

from fearless_builder.core.evening import AnyEvening, E, Match
from fearless_builder.storage.evenings import evening_to_json, save_evening
from fearless_builder.storage.json_files import JsonObject
from fearless_builder.ui.documents.document import Document


class EveningDocument(Document[E]):
    def __init__(self, value: E, path: Path | None = None, fingerprint: str | None = None) -> None:
        super().__init__(value, path, fingerprint)
        self.select(selection(value, len(value.rounds) - 1))

    @property
    def evening(self) -> E:
        return self.value

    @property
    def round_index(self) -> int:
        return _places(self.evening)[self.selected or 0][0]

    @property
    def match_index(self) -> int:
        return _places(self.evening)[self.selected or 0][1]

    @property
    def match(self) -> Match | None:
        matches = self.evening.rounds[self.round_index].matches
        return matches[self.match_index] if matches else None

    @property
    def at_latest_round(self) -> bool:
        return self.round_index == len(self.evening.rounds) - 1

    def is_to_come(self, match: Match | None) -> bool:
        """Whether this match of the round shown is still to be played, so that its teams may change."""
        return bool(match and match.teams[1:] and self.at_latest_round and not match.result)

    def select_match(self, round_index: int, match_index: int = 0) -> None:
        self.select(selection(self.evening, round_index, match_index))

    def selectable(self) -> int:
        return len(_places(self.evening))

    def to_json(self) -> JsonObject:
        return evening_to_json(self.evening)

    def write(self, path: Path) -> str:
        return save_evening(self.evening, path)


def selection(evening: AnyEvening, round_index: int, match_index: int = 0) -> int:
    return _places(evening).index((round_index, match_index))


def _places(evening: AnyEvening) -> list[tuple[int, int]]:
    """A round without matches can be selected too."""
    return [(number, at) for number, each in enumerate(evening.rounds) for at in range(len(each.matches) or 1)]
