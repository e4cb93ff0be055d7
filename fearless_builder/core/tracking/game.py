"""A game that is played at a real table: copies of the teams, what is marked on them, and its log."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, cast

from fearless_builder.core.fight.contest import AnyFights, Contest, Fault, Setting
from fearless_builder.core.fight.dice import Dice
from fearless_builder.core.names import folded, told_apart
from fearless_builder.core.night.evening import Origin
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import AnyRoster, C, H, Roster
from fearless_builder.core.tracking.cards import OUT, Boxes, Line
from fearless_builder.core.tracking.hits import Deed, Offer, Question
from fearless_builder.core.values import ADDED, Value, with_value
from fearless_builder.core.words import listed, marked, tr, trn, versus

M = TypeVar("M", bound=Value)

MOST_TEAMS = 12
MOST_FIGHTERS = 100
LAST_ROUND = 999
_MOST_ENTRIES = 500

LEAVES, RETURNS, JOINS, INITIATIVE = "leaves", "returns", "joins", "initiative"
"""The causes that all games share."""
_SHARED = {
    LEAVES: marked("{names} is out of the game."),
    RETURNS: marked("{names} is back in the game."),
    JOINS: marked("New in the fight: {names}."),
}


def untrackable(teams: Sequence[AnyRoster]) -> str:
    """Why a game of these teams cannot be tracked. Empty where it can."""
    if not 2 <= len(teams) <= MOST_TEAMS:
        return tr("A tracked game needs a match of 2 to {most} teams.", most=MOST_TEAMS)
    if (fighters := sum(len(team.characters) for team in teams)) > MOST_FIGHTERS:
        return tr(
            "The teams have {count} fighters, and a tracked game holds {most}.", count=fighters, most=MOST_FIGHTERS
        )
    return next((tr("{team} has nobody in it.", team=team.title) for team in teams if not team.characters), "")


@dataclass(frozen=True, kw_only=True)
class Side(Value, Generic[C, H, M]):
    roster: Roster[C, H]
    """As it was when the game began."""
    marks: tuple[M, ...] = ()
    """For each of its characters."""


@dataclass(frozen=True, kw_only=True)
class Call(Value):
    """A result that the players agree on, whoever is left."""

    winner: int | None
    """A place in the sides, or None for a draw."""


@dataclass(frozen=True, kw_only=True)
class LogEntry(Value, Generic[M]):
    """A line of the log."""

    round: int
    deed: Deed
    who: tuple[int, ...] = ()
    marks: tuple[M, ...] = ()
    """Of each of those, as they were before."""
    fell: tuple[int, ...] = ()

    def unused_fields(self) -> frozenset[str]:
        return frozenset({"who", "marks", "fell"})


@dataclass(frozen=True, kw_only=True)
class BaseFighter(ABC, Generic[C, H, M]):
    character: C
    marks: M
    house_rules: H
    title: str
    """As on its printed sheet."""
    name: str
    """With its team, where another team has a namesake."""
    side: int
    place: int
    """In its team."""
    number: int
    """Side after side."""

    @property
    @abstractmethod
    def is_down(self) -> bool:
        """By its wounds. That needs no mark, so that clearing a wound takes it back."""

    @property
    def is_out(self) -> bool:
        return bool(OUT.marked(self.marks))

    @property
    def is_fighting(self) -> bool:
        return not (self.is_out or self.is_down)

    @property
    @abstractmethod
    def lines(self) -> Sequence[Line]:
        """Of its card."""

    @abstractmethod
    def rows(self) -> Iterator[Boxes]:
        """Those on which a file could mark too much."""


AnyFighter = BaseFighter[Any, Any, Any]
F = TypeVar("F", bound=AnyFighter)


class Resolution(NamedTuple, Generic[M]):
    """A deed, as far as its answers go."""

    text: str
    marks: dict[int, M]
    """By fighter, once the rules need no more answers."""
    question: Question | None = None


@dataclass(frozen=True, kw_only=True)
class BaseTrackedGame(Value, ABC, Generic[C, H, M, F]):
    game: str
    house_rules: H
    round: int = 1
    last_hit: str = ""
    """What the latest hit of this round did, in the words of a release that kept no log."""
    called: Call | None = None
    evening: Origin | None = None
    """The one that awaits the result."""
    arena: Setting | None = None
    sides: tuple[Side[C, H, M], ...] = ()
    order: tuple[int, ...] = field(default=(), metadata=ADDED)
    """By initiative, as places in `contenders`."""
    log: tuple[LogEntry[M], ...] = field(default=(), metadata=ADDED)

    fights: ClassVar[AnyFights]
    fighter_type: ClassVar[type[AnyFighter]]
    hint: ClassVar[str]
    """How to read the cards. This and the next are `marked`."""
    initiative_rule: ClassVar[str]

    def unused_fields(self) -> frozenset[str]:
        return frozenset({"last_hit", "called", "evening", "arena"})

    @classmethod
    def of(cls, teams: Sequence[Roster[C, H]]) -> Self:
        """Under the first team's house rules. Raises InputError where these teams cannot play."""
        if cause := untrackable(teams):
            raise InputError(cause)
        sides = tuple(Side[C, H, M](roster=team) for team in teams)
        return cls(game=teams[0].game, house_rules=teams[0].house_rules, sides=sides).completed()

    @property
    def names(self) -> list[str]:
        return told_apart([side.roster.title for side in self.sides])

    @property
    def title(self) -> str:
        return versus(self.names)

    @property
    def teams(self) -> tuple[Roster[C, H], ...]:
        """Unhurt, and under this game's house rules."""
        return tuple(replace(side.roster, house_rules=self.house_rules) for side in self.sides)

    @cached_property
    def fighters(self) -> tuple[F, ...]:
        """Side after side."""
        bearers = Counter(folded(title) for side in self.sides for title in side.roster.character_titles)
        fighters: list[F] = []
        for at, (side, team) in enumerate(zip(self.sides, self.names, strict=True)):
            members = zip(side.roster.characters, side.marks, side.roster.character_titles, strict=False)
            for place, (each, marks, title) in enumerate(members):
                fighter = self.fighter_type(
                    character=each,
                    marks=marks,
                    house_rules=self.house_rules,
                    title=title,
                    name=f"{title} ({team})" if bearers[folded(title)] > 1 else title,
                    side=at,
                    place=place,
                    number=len(fighters),
                )
                fighters.append(cast(F, fighter))
        return tuple(fighters)

    @property
    def sides_left(self) -> list[int]:
        return sorted({fighter.side for fighter in self.fighters if fighter.is_fighting})

    @property
    def result(self) -> Call | None:
        """What the players have called. Otherwise the last side with anybody left wins."""
        left = self.sides_left
        return self.called or (None if len(left) > 1 else Call(winner=left[0] if left else None))

    def with_marks(self, fighter: F, marks: M) -> Self:
        return with_value(self, f"sides.{fighter.side}.marks.{fighter.place}", marks)

    def completed(self) -> Self:
        """With unmarked entries wherever one was left out."""
        sides = []
        for side in self.sides:
            team = side.roster.characters
            given = [*side.marks, *[None] * len(team)]
            marks = (self.marks_for(each, own) for each, own in zip(team, given, strict=False))
            sides.append(replace(side, marks=(*marks, *side.marks[len(team) :])))
        return replace(self, sides=tuple(sides))

    @abstractmethod
    def marks_for(self, character: C, given: M | None) -> M:
        """Those given, made whole, or else those that it starts with."""

    @property
    @abstractmethod
    def contenders(self) -> Sequence[Sequence[F]]:
        """What has an initiative: each side, or each fighter alone."""

    @abstractmethod
    def name_of(self, contender: int) -> str: ...

    @property
    @abstractmethod
    def whose_turn(self) -> int | None:
        """A place in `order`."""

    @property
    def acting(self) -> Sequence[F]:
        turn = None if self.result else self.whose_turn
        return () if turn is None else [each for each in self.contenders[self.order[turn]] if each.is_fighting]

    @abstractmethod
    def with_initiative_rolled(self, dice: Dice) -> Self: ...

    def in_order(self, order: Sequence[int]) -> Self:
        return replace(self, order=tuple(order)).after(Deed(cause=INITIATIVE, answers=tuple(order)))

    def in_a_new_round(self) -> Self:
        game = replace(self, round=min(self.round + 1, LAST_ROUND), last_hit="")
        for fighter in self.fighters:
            game = game.with_marks(fighter, self.refreshed(fighter))
        return game

    @abstractmethod
    def refreshed(self, fighter: F) -> M:
        """Its marks without those that last for a round."""

    @abstractmethod
    def attacks(self, attacker: F, victim: F) -> Sequence[Offer]: ...

    @abstractmethod
    def mishaps(self, victim: F) -> Sequence[Offer]:
        """What can befall it without an attacker."""

    @abstractmethod
    def by_the_rules(self, deed: Deed) -> Resolution[M]:
        """Of one of the game's own causes. Raises InputError where a card keeps the rules from working."""

    def concerned(self, deed: Deed) -> Sequence[int]:
        """Those whose marks the rules may read or change."""
        return (*deed.victims, *(() if deed.by is None else (deed.by,)))

    def resolve(self, deed: Deed) -> Resolution[M]:
        if deed.cause == INITIATIVE:
            return Resolution(tr("Initiative: {names}.", names=", ".join(map(self.name_of, deed.answers))), {})
        if deed.cause not in _SHARED:
            return self.by_the_rules(deed)
        victims = [self.fighters[number] for number in deed.victims]
        text = tr(_SHARED[deed.cause], names=listed([each.name for each in victims]))
        return Resolution(text, {each.number: OUT.with_marked(each.marks, deed.cause == LEAVES) for each in victims})

    def after(self, deed: Deed) -> Self:
        """Marked and logged. The deed has all its answers."""
        game, before = self, self.fighters
        for number, marks in self.resolve(deed).marks.items():
            game = game.with_marks(before[number], marks)
        who = () if deed.cause in _SHARED else tuple(dict.fromkeys(self.concerned(deed)))
        fell = tuple(each for each in who if game.fighters[each].is_down and not before[each].is_down)
        entry = LogEntry(
            round=self.round, deed=deed, who=who, marks=tuple(before[each].marks for each in who), fell=fell
        )
        return replace(game, log=(*self.log, entry)[-_MOST_ENTRIES:])

    def in_words(self, entry: LogEntry[M]) -> str:
        """The rules go through it again. They may have changed since, or the file may have been edited."""
        then = replace(self, round=entry.round)
        try:
            for number, marks in zip(entry.who, entry.marks, strict=True):
                fighter = self.fighters[number]
                then = then.with_marks(fighter, self.marks_for(fighter.character, marks))
            told = then.resolve(entry.deed)
        except (InputError, LookupError, ValueError):
            told = None
        if told and not told.question:
            return told.text
        names = listed([each.name for each in self.fighters if each.number in entry.deed.victims])
        return tr("A hit on {names}. This release cannot tell what it did.", names=names)

    @property
    def latest_entry(self) -> LogEntry[M] | None:
        """Of this round."""
        return self.log[-1] if self.log and self.log[-1].round == self.round else None

    @property
    def latest(self) -> str:
        """What last happened in this round."""
        return self.in_words(self.latest_entry) if self.latest_entry else self.last_hit

    def felled_by(self, fighter: F) -> F | None:
        """Whose hit it was, where one is down by a hit."""
        by = next((entry.deed.by for entry in reversed(self.log) if fighter.number in entry.fell), None)
        return next((each for each in self.fighters if each.number == by and fighter.is_down), None)

    @property
    def no_odds_from_here(self) -> str:
        return ""

    @abstractmethod
    def contest_from_here(self) -> Contest:
        """Between the sides that are left."""

    @abstractmethod
    def odds_assume(self, contest: Contest) -> str:
        """Where that contest is not this game, in a sentence or two."""

    def faults(self) -> Iterator[Fault]:
        if cause := untrackable([side.roster for side in self.sides]):
            yield ("sides",), cause
        for at, side in enumerate(self.sides):
            if len(side.marks) != len(side.roster.characters):
                cause = tr("this list is longer than {team}'s list of characters.", team=side.roster.title)
                yield ("sides", at, "marks"), cause
        if self.called and self.called.winner not in (None, *range(len(self.sides))):
            cause = tr("there is no side {side}. Sides count from 0, and null is a draw.", side=self.called.winner)
            yield ("called", "winner"), cause
        for at, number in enumerate(self.order):
            if number > (last := len(self.contenders) - 1):
                yield ("order", at), tr("{number} is nobody: give a number from 0 to {last}.", number=number, last=last)
        for fighter in self.fighters:
            for row in fighter.rows():
                if (count := row.marked(fighter.marks)) > row.number:
                    steps = (int(step) if step.isdigit() else step for step in row.path.split("."))
                    cause = trn(
                        "{marked} is too many: {name} has {n} box here.",
                        "{marked} is too many: {name} has {n} boxes here.",
                        row.number,
                        marked=count,
                        name=fighter.name,
                    )
                    yield ("sides", fighter.side, "marks", fighter.place, *steps), cause


def too_many_items(fighter: AnyFighter, key: str, carried: int) -> Fault:
    cause = trn("{name} carries only {n} item.", "{name} carries only {n} items.", carried, name=fighter.name)
    return ("sides", fighter.side, "marks", fighter.place, key), cause


AnyTrackedGame = BaseTrackedGame[Any, Any, Any, Any]


@dataclass(frozen=True)
class Tracking:
    """What a game supplies to be tracked at a table."""

    game_type: type[AnyTrackedGame]
    marks_type: type[Value]
    """It follows the definition `marks` in the schema `tracked-game`."""
