"""The kinds of document, and the way from one back to its evening. A new kind is a class here, and a page."""

import os
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Any, Self, TypeGuard

from fearless_builder.core.fight.encounter_edits import kept_up
from fearless_builder.core.night.evening import AnyEvening, BaseEvening, E, Loan, Match, Origin
from fearless_builder.core.night.season import BaseSeason
from fearless_builder.core.problems import InputError, Review
from fearless_builder.core.roster import AnyRoster, Roster
from fearless_builder.core.values import with_value
from fearless_builder.storage.disk import same_file
from fearless_builder.storage.evenings import evening_to_json, save_evening
from fearless_builder.storage.rosters import roster_to_json, save_roster
from fearless_builder.storage.seasons import save_season, season_to_json
from fearless_builder.ui.documents.document import AnyDocument, Document, Kind
from fearless_builder.ui.widgets.notices import Notice


class EveningDocument(Document[E]):
    """What is selected is a match of any round, so that undo returns to its round."""

    kind: Kind[Any] = Kind(BaseEvening, evening_to_json, save_evening, "evening_page")

    def __init__(self, value: E, path: Path | None = None, fingerprint: str | None = None) -> None:
        super().__init__(value, path, fingerprint)
        self.select(_latest_round(self.evening))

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
        return bool(match and match.is_game and self.at_latest_round and not match.result)

    def evening_from(self, origin: Origin) -> E | None:
        return self.evening if origin.id in ("", self.evening.id) else None

    def turn_to(self, origin: Origin) -> None:
        """Shows that evening, of the several that it may hold."""

    def select_match(self, round_index: int, match_index: int = 0) -> None:
        self.select(selection(self.evening, round_index, match_index))

    def selectable(self) -> int:
        return len(_places(self.evening))


AnyEveningDocument = EveningDocument[Any]


class SeasonDocument(EveningDocument[E]):
    """It shows and edits one week at a time, so every view of an evening serves it."""

    kind = Kind(BaseSeason, season_to_json, save_season, "evening_page")
    _shown: tuple[BaseSeason[E], int, E] | None = None

    def __init__(self, value: Any, path: Path | None = None, fingerprint: str | None = None) -> None:
        super().__init__(value, path, fingerprint)
        self.show_week(len(self.season.evenings) - 1)

    @property
    def season(self) -> BaseSeason[E]:
        season: BaseSeason[E] = self.whole
        return season

    @property
    def week(self) -> int:
        return min(self._state.part, len(self.season.evenings) - 1)

    @property
    def value(self) -> E:
        if not self._shown or self._shown[0] is not self.season or self._shown[1] != self.week:
            self._shown = self.season, self.week, self.season.evening(self.week)
        return self._shown[2]

    def show_week(self, week: int) -> None:
        if week != self.week:
            self._show(replace(self._state, selected=_latest_round(self.season.evenings[week]), part=week))

    def edit(self, text: str, change: Callable[[E], E], *, select: int | None = None, run: Hashable = None) -> None:
        def in_its_week(season: BaseSeason[E]) -> BaseSeason[E]:
            return season.with_evening(self.week, change(season.evening(self.week)))

        self.edit_season(text, in_its_week, select=select, run=run)

    def edit_season(
        self,
        text: str,
        change: Callable[[Any], BaseSeason[E]],
        *,
        select: int | None = None,
        week: int | None = None,
        run: Hashable = None,
    ) -> None:
        """`week` is the one to show afterwards. What the season refuses becomes a notice."""
        try:
            season = change(self.before_run(run))
        except InputError as error:
            self.notices.post("refused", Notice(str(error), warning=True))
            return
        self.notices.withdraw("refused")
        select = select if week is None else _latest_round(season.evenings[week])
        self.edit_whole(text, lambda _: season, select=select, part=week, run=run)

    def evening_from(self, origin: Origin) -> E | None:
        week = self._week_from(origin)
        return None if week is None else self.evening if week == self.week else self.season.evening(week)

    def turn_to(self, origin: Origin) -> None:
        if (week := self._week_from(origin)) is not None:
            self.show_week(week)

    def _week_from(self, origin: Origin) -> int | None:
        """By its name, for a tracked game that was saved without ids."""
        named = (week for week, each in enumerate(self.season.evenings) if each.title == origin.name)
        return self.season.week_of(origin.id) if origin.id else next(named, None)


@dataclass
class EveningLink:
    """The way back from a tracked game, or from a team's copy, to its evening."""

    saved: Origin
    folder: Path | None = None
    """What the saved origin's file is relative to."""
    night: AnyEveningDocument | None = None
    """The evening, once it is known in this run of the app. It may have been closed since."""

    @classmethod
    def to(cls, night: AnyEveningDocument, places: Iterable[int]) -> Self:
        evening = night.evening
        entrants = tuple(evening.entrants[at].id for at in places)
        return cls(
            Origin(name=evening.title, id=evening.id, round=night.round_index + 1, entrants=entrants), night=night
        )

    @property
    def file(self) -> Path | None:
        return found_again(str((self.night and self.night.path) or self.saved.file), self.folder)

    @property
    def origin(self) -> Origin:
        """As it stands now, since the evening may have been named or saved meanwhile."""
        evening = self.night and self.evening_in(self.night)
        name = evening.title if evening else self.saved.name
        return replace(self.saved, name=name, file=str(self.file or self.saved.file))

    def fits(self, document: AnyDocument) -> TypeGuard[AnyEveningDocument]:
        return isinstance(document, EveningDocument) and document.evening_from(self.saved) is not None

    def evening_in(self, night: AnyEveningDocument) -> Any:
        """Of a document that fits, whichever week it shows."""
        return night.evening_from(self.saved)

    def lead_to(self, night: AnyEveningDocument) -> None:
        """The evening lives on in this document, and no longer in its old file."""
        self.saved, self.night = replace(self.saved, file=""), night

    def among(self, documents: Iterable[AnyDocument]) -> AnyEveningDocument | None:
        """Copies of an evening share its id, so the file decides between them, or else the name."""
        nights = list(filter(self.fits, documents))
        if self.night in nights:
            return self.night
        if file := self.file:
            nights = [each for each in nights if each.path and same_file(each.path, file)]
        elif len(nights) > 1 or not self.saved.id:
            nights = [each for each in nights if self.evening_in(each).title == self.origin.name]
        return nights[0] if len(nights) == 1 else None


def found_again(last: str, folder: Path | None) -> Path | None:
    """A file where it was last seen, or else in `folder`, as after a move of it and of what points at it."""
    places = (folder / last, folder / PureWindowsPath(last).name) if folder else (last,)
    return next((Path(os.path.realpath(path)) for path in places if os.path.isfile(path)), None)  # noqa: PTH113 (Path raises for an overlong name)


def selection(evening: AnyEvening, round_index: int, match_index: int = 0) -> int:
    return _places(evening).index((round_index, match_index))


def _latest_round(evening: AnyEvening) -> int:
    return selection(evening, len(evening.rounds) - 1)


def _places(evening: AnyEvening) -> list[tuple[int, int]]:
    """A round without matches can be selected too."""
    return [(number, at) for number, each in enumerate(evening.rounds) for at in range(len(each.matches) or 1)]


class RosterDocument(Document[AnyRoster]):
    """What is selected is a character."""

    kind = Kind(Roster, roster_to_json, save_roster, "roster_page")
    _reviewed: tuple[AnyRoster, Review] | None = None
    _loan: Loan | None = None
    link: EveningLink | None = None

    @property
    def loan(self) -> Loan | None:
        return replace(self._loan, evening=self.link.origin) if self._loan and self.link else None

    def borrow(self, loan: Loan, night: AnyEveningDocument | None = None) -> None:
        self._loan, self.link = loan, EveningLink(loan.evening, night=night)

    @property
    def roster(self) -> AnyRoster:
        return self.value

    @property
    def character(self) -> Any:
        """The selected character, or None in an empty roster."""
        return None if self.selected is None else self.roster.characters[self.selected]

    @property
    def review(self) -> Review:
        if not self._reviewed or self._reviewed[0] is not self.roster:
            self._reviewed = (self.roster, self.game.review(self.roster))
        return self._reviewed[1]

    def selectable(self) -> int:
        return len(self.roster.characters)

    def edit(
        self, text: str, change: Callable[[AnyRoster], AnyRoster], *, select: int | None = None, run: Hashable = None
    ) -> None:
        """The encounters keep up with an edit that leaves them as they are."""

        def with_encounters(before: AnyRoster) -> AnyRoster:
            after = change(before)
            behind = after.encounters and after.encounters is before.encounters
            return kept_up(self.game.fights, before, after) if behind else after

        super().edit(text, with_encounters, select=select, run=run)

    def edit_character(self, text: str, change: Callable[[Any], Any], *, run: Hashable = None) -> None:
        index = self.selected
        if index is not None:
            path = f"characters.{index}"
            self.edit(text, lambda roster: with_value(roster, path, change(roster.characters[index])), run=run)
