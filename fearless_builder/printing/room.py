"""What a block is given: whom it describes, and the room that it has."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self

from fearless_builder.core.estimates import MARK
from fearless_builder.core.game import Game
from fearless_builder.core.problems import Review
from fearless_builder.core.roster import AnyRoster, C, H, Roster
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.printing.job import PackPart
from fearless_builder.printing.shapes import BLACK, QUIET, Flow, Look, Style
from fearless_builder.printing.text import Span


@dataclass(frozen=True)
class Room:
    width: float
    height: float
    """That of a whole page or card."""
    look: Look
    compact: bool = False
    lines: int = 0

    def narrowed(self, width: float) -> Self:
        return replace(self, width=width)

    def plain(self, words: str) -> Span:
        return Span(words, Style(self.look.text))

    def bold(self, words: str) -> Span:
        return Span(words, Style(self.look.text, bold=True))

    def small(self, words: str, *, quiet: bool = True) -> Span:
        return Span(words, Style(self.look.small, grey=QUIET if quiet else BLACK))

    def mark(self, estimate: bool) -> list[Span]:
        """What stands before a value: the estimate's sign, or nothing."""
        return [self.small(MARK)] if estimate else []

    def number(self, value: object, *, estimate: bool = False, size: float | None = None) -> list[Span]:
        size = size or self.look.number
        mark = [Span(MARK, Style(max(self.look.small, min(size * 0.75, 11)), grey=QUIET))] if estimate else []
        return [*mark, Span(str(value), Style(size, bold=True))]


@dataclass(frozen=True)
class TeamSubject(Generic[C, H]):
    game: Game[C, H]
    roster: Roster[C, H]
    review: Review

    @staticmethod
    def of(game: Game[C, H], roster: Roster[C, H]) -> "TeamSubject[C, H]":
        """With namesakes numbered, so that no block can print two characters under one name."""
        review, titled = game.review(roster), with_titles(roster)
        if titled is not roster:
            # Some rules go by names, so numbering them can hide a problem.
            own = game.review(titled)
            found = {(problem.code, problem.place) for problem in own.problems}
            hidden = (problem for problem in review.problems if (problem.code, problem.place) not in found)
            review = Review((*hidden, *own.problems), own.notes)
        return TeamSubject(game, titled, review)


def with_titles(roster: Roster[C, H]) -> Roster[C, H]:
    named = list(zip(roster.characters, roster.character_titles, strict=True))
    if all(character.title == title for character, title in named):
        return roster
    return replace(roster, characters=tuple(replace(character, name=title) for character, title in named))


@dataclass(frozen=True)
class Subject(TeamSubject[C, H]):
    character: C
    index: int | None
    """The character's place in the roster. None on a blank sheet, whose character is only a stand-in."""

    @property
    def blank(self) -> bool:
        return self.index is None


@dataclass(frozen=True)
class Matchup:
    """A team against one of its opponents, both as they play tonight."""

    evening: Evening
    match: int
    team: AnyRoster
    opponent: AnyRoster


@dataclass(frozen=True)
class Blocks:
    """The blocks that a game's templates may name. A block with nothing to say returns an empty flow."""

    team: Mapping[str, Callable[[TeamSubject[Any, Any], Room], Flow]]
    character: Mapping[str, Callable[[Subject[Any, Any], Room], Flow]]
    pack: Mapping[PackPart, Mapping[str, Callable[[Any, Room], Flow]]] = field(default_factory=dict)
    """The blocks of a matchup page are given a Matchup, and the others the Evening."""
