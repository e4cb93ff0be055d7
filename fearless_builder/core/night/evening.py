"""A game night, as shared code sees it: copies of everyone's teams, who plays whom in each round, and who won."""

import hashlib
import json
import uuid
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, Literal, Self, TypeVar

from fearless_builder.core.fight.contest import Setting
from fearless_builder.core.language import spoken
from fearless_builder.core.names import folded, one_line
from fearless_builder.core.problems import Review
from fearless_builder.core.roster import AnyRoster, C, H, Roster
from fearless_builder.core.values import ADDED, Value, with_value
from fearless_builder.core.words import tr, versus

MOST_TEAMS = 32
MOST_ROUNDS = 30

Outcome = Literal["won", "drawn", "lost", "bye"]


def new_id() -> str:
    return uuid.uuid4().hex[:16]


def id_from(*content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


@dataclass(frozen=True, kw_only=True)
class Seat(Value):
    """A team's place in a round. Rounds and matches count from 0."""

    round: int
    match: int
    opponents: tuple[str, ...] = ()
    """Their ids. A bye has none."""


@dataclass(frozen=True, kw_only=True)
class Entrant(Value):
    id: str = field(default_factory=new_id)
    roster: AnyRoster
    """As it was sent, with its own limit and house rules."""
    locked: tuple[str, ...] = ()
    """The English names of those whom "Make it fair" must leave alone. A numbered title locks one of namesakes."""
    not_owned: tuple[str, ...] = ()
    """The ids of the catalogue entries that its player's collection lacks."""
    owned: tuple[str, ...] = field(default=(), metadata=ADDED)
    """And of those that it is said to have: once for one, and twice for two or more."""
    left: bool = False
    """Whether the team has gone home. It keeps its results."""
    left_from: Seat | None = None
    """The unplayed match that it gave up by leaving, and gets again if it comes back."""

    def unused_fields(self) -> frozenset[str]:
        return frozenset({"left", "left_from"})

    def locked_places(self) -> set[int]:
        roster = spoken().to_english(self.roster) if self.locked else self.roster
        both = zip(roster.characters, roster.character_titles, strict=True)
        return {at for at, (each, title) in enumerate(both) if each.name in self.locked or title in self.locked}

    def with_lock_switched(self, place: int) -> Self:
        roster = spoken().to_english(self.roster)
        members, titles = roster.characters, roster.character_titles
        places = sorted(self.locked_places() ^ {place})
        names = (members[at].name if members[at].title == titles[at] else titles[at] for at in places)
        return replace(self, locked=tuple(names))


@dataclass(frozen=True, kw_only=True)
class Fate(Value):
    """How a match ended for one character. Whoever did not fall is a survivor."""

    name: str
    """Its title in its team."""
    id: str = field(default="", metadata=ADDED)
    """In a campaign."""
    fell: bool = field(default=False, metadata=ADDED)
    kills: int = field(default=0, metadata=ADDED)
    lost: tuple[str, ...] = field(default=(), metadata=ADDED)
    """Its items that were destroyed, by their English titles, with namesakes numbered."""


@dataclass(frozen=True, kw_only=True)
class Result(Value):
    winner: int | None
    """A place in the evening's entrants, or None for a draw."""
    fates: tuple[tuple[Fate, ...], ...] = field(default=(), metadata=ADDED)
    """For each of the match's teams, those of its lineup. Empty where nobody has noted them."""


@dataclass(frozen=True, kw_only=True)
class Lineup(Value):
    """A team as it played a match."""

    name: str
    credits: int
    characters: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Match(Value):
    teams: tuple[int, ...]
    """Places in the evening's entrants."""
    arena: str = "open"
    """The key of a built-in arena, or the name of one of the evening's own."""
    result: Result | None = None
    lineups: tuple[Lineup, ...] = ()
    """One for each team, once any of them has changed since the match."""
    waiting: bool = False
    """Of a single team: it has no opponent yet, and no bye either."""

    @property
    def is_game(self) -> bool:
        return len(self.teams) > 1

    @property
    def is_bye(self) -> bool:
        return len(self.teams) == 1 and not self.waiting

    def outcome_for(self, index: int) -> Outcome:
        """Of a match that is over."""
        if not (self.result and self.is_game):
            return "bye"
        return "drawn" if self.result.winner is None else "won" if self.result.winner == index else "lost"

    def fates_of(self, index: int) -> tuple[Fate, ...]:
        return self.result.fates[self.teams.index(index)] if self.result and self.result.fates else ()

    def survivors_of(self, index: int) -> list[str] | None:
        """None where nobody has noted them."""
        return [each.name for each in self.fates_of(index) if not each.fell] if self.fates_of(index) else None

    def unused_fields(self) -> frozenset[str]:
        return frozenset({"result", "lineups", "waiting"})


@dataclass(frozen=True, kw_only=True)
class Round(Value):
    matches: tuple[Match, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Origin(Value):
    """The evening that a tracked game or a team's copy came from. A file of release 2 has no ids."""

    name: str
    id: str = field(default="", metadata=ADDED)
    round: int = 1
    entrants: tuple[str, ...] = field(default=(), metadata=ADDED)
    """The id of each team that was taken from it."""
    file: str = ""
    """Empty for an evening that was not saved yet."""


@dataclass(frozen=True, kw_only=True)
class Loan(Value):
    """An entrant's team that is out to be edited, and the names that it had then."""

    evening: Origin
    name: str = ""
    player: str = ""


@dataclass(frozen=True, kw_only=True)
class Scoring(Value):
    """The points for each outcome. A bye is a win."""

    win: int = 3
    draw: int = 1
    loss: int = 0

    def points(self, outcome: Outcome) -> int:
        return self.draw if outcome == "drawn" else self.loss if outcome == "lost" else self.win


@dataclass(frozen=True, kw_only=True)
class History:
    """What a player has behind them."""

    points: int = 0
    byes: int = 0
    evenings: int = 0
    opponents: tuple[str, ...] = ()
    """Their ids, once for each time that they met."""

    def __add__(self, other: "History") -> "History":
        return History(
            points=self.points + other.points,
            byes=self.byes + other.byes,
            evenings=self.evenings + other.evenings,
            opponents=self.opponents + other.opponents,
        )


@dataclass(frozen=True, kw_only=True)
class Past:
    """What an evening knows of its season."""

    weeks: int = 0
    """Before this one."""
    histories: Mapping[str, History] = field(default_factory=dict)
    scoring: Scoring = Scoring()
    uneven: bool = False
    """Whether the teams are meant to differ in value."""
    review: Review = Review()
    """What its organiser should know of the season, such as a purchase that is not covered."""


@dataclass(frozen=True, kw_only=True)
class BaseEvening(Value, ABC, Generic[C, H]):
    """A game's own evening adds its defaults, and how its teams are paired and seated."""

    game: str
    id: str = field(default_factory=new_id)
    play_id: str = field(default="", compare=False, metadata=ADDED)
    """Given with the first result. It tells apart two copies that were each played, even to the same results."""
    name: str = "Game night"  # untranslated: what a file without a name means
    credit_limit: int | None = None
    house_rules: H
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = (Round(),)
    """At least one. In the last, every team that is present is in exactly one match."""
    arenas: tuple[Setting, ...] = ()
    """The organiser's own, which travel with the evening."""
    past: Past | None = field(default=None, compare=False, repr=False)
    """Lent by its season, and never saved."""

    def unused_fields(self) -> frozenset[str]:
        return frozenset({"arenas"})

    @classmethod
    def of(cls, rosters: Sequence[Roster[C, H]]) -> Self:
        """Under the first roster's limit and house rules, paired by credits. The same rosters give the same ids."""
        first, entrants = rosters[0], tuple(Entrant(id="", roster=roster) for roster in rosters)
        evening = cls(
            game=first.game, id="", credit_limit=first.credit_limit, house_rules=first.house_rules, entrants=entrants
        )
        return evening.with_missing_ids().paired_for_one_round()

    def with_missing_ids(self) -> Self:
        """They come from names alone, which every copy and every pack holds. An id that is used twice is missing."""
        entrants: dict[str, Entrant] = {}
        for entrant in self.entrants:
            own = entrant.id or id_from(entrant.roster.name, entrant.roster.player)
            while own in entrants:
                own = id_from(own)
            entrants[own] = replace(entrant, id=own)
        return replace(self, id=self.id or self._id_from_content(), entrants=tuple(entrants.values()))

    def _id_from_content(self) -> str:
        rosters = (entrant.roster for entrant in self.entrants)
        return id_from(self.name, [(each.name, each.player, each.character_titles) for each in rosters])

    def place_of(self, entrant_id: str) -> int | None:
        return next((at for at, entrant in enumerate(self.entrants) if entrant.id == entrant_id), None)

    def continues(self, other: "AnyEvening") -> bool:
        """Whether both are one evening, and this one has all of the other's results."""
        if self.id == other.id:
            ours, theirs = (each._results([entrant.id for entrant in each.entrants]) for each in (self, other))
            return not theirs or (self.play_id == other.play_id and theirs.keys() <= ours.keys())
        if all(each.id != each._id_from_content() for each in (self, other)):
            return False
        names, others = ([f"{team.title}\n{team.player}" for team in each.teams] for each in (self, other))
        same = (self.title, sorted(names)) == (other.title, sorted(others))
        return same and other._results(others).items() <= self._results(names).items()

    def _results(self, names: Sequence[str]) -> dict[object, object]:
        """Each result, with the entrants under these names, and the characters who fought for it."""
        results: dict[object, object] = {}
        for number, each in enumerate(self.rounds):
            for match in each.matches:
                if match.result and match.is_game:
                    winner = None if match.result.winner is None else names[match.result.winner]
                    fought = [lineup.characters for lineup in match.lineups] or [
                        tuple(self.entrants[at].roster.character_titles) for at in match.teams
                    ]
                    results[number, frozenset(names[at] for at in match.teams), winner] = sorted(fought)
        return results

    @property
    def title(self) -> str:
        return tr("Game night") if one_line(self.name) in ("", BaseEvening.name) else one_line(self.name)

    def team(self, index: int) -> Roster[C, H]:
        """A team as it plays tonight: under the evening's limit and house rules, and told apart from a namesake."""
        roster = self.entrants[index].roster
        namesakes = [at for at, title in enumerate(self._folded_titles) if title == self._folded_titles[index]]
        name = f"{roster.title[:190]} ({namesakes.index(index) + 1})" if len(namesakes) > 1 else roster.name
        return replace(roster, name=name, credit_limit=self.credit_limit, house_rules=self.house_rules)

    @cached_property
    def _folded_titles(self) -> list[str]:
        return [folded(each.roster.title) for each in self.entrants]

    @property
    def teams(self) -> tuple[Roster[C, H], ...]:
        return tuple(map(self.team, range(len(self.entrants))))

    def teams_of(self, match: Match) -> list[Roster[C, H]]:
        return [self.team(index) for index in match.teams]

    @property
    def present(self) -> list[int]:
        return [at for at, entrant in enumerate(self.entrants) if not entrant.left]

    @property
    def matches(self) -> tuple[Match, ...]:
        """Those of the latest round."""
        return self.rounds[-1].matches

    @property
    def has_begun(self) -> bool:
        return len(self.rounds) > 1 or any(match.result for match in self.matches)

    def is_over(self, match: Match, round_index: int) -> bool:
        """Whether the match counts. A bye waits for its round's first result, or else for the next round."""
        games = [each for each in self.rounds[round_index].matches if each.is_game]
        under_way = round_index < len(self.rounds) - 1 or any(each.result for each in games) or not games
        return bool(match.result) or (match.is_bye and under_way)

    def matches_over(self) -> Iterator[Match]:
        for number, each in enumerate(self.rounds):
            yield from (match for match in each.matches if match.result or self.is_over(match, number))

    @property
    def scoring(self) -> Scoring:
        return (self.past or Past()).scoring

    def histories(self, scoring: Scoring) -> dict[str, History]:
        """By id, of those who had a match. One in an earlier round is a meeting even while it lacks its result."""
        ids, histories = [entrant.id for entrant in self.entrants], dict[str, History]()
        for number, each in enumerate(self.rounds):
            for match in each.matches:
                is_over = bool(match.result) or self.is_over(match, number)
                for at in match.teams if is_over or number < len(self.rounds) - 1 else ():
                    before = histories.get(ids[at], History())
                    histories[ids[at]] = History(
                        points=before.points + (scoring.points(match.outcome_for(at)) if is_over else 0),
                        byes=before.byes + match.is_bye,
                        evenings=1,
                        opponents=(*before.opponents, *(ids[other] for other in match.teams if other != at)),
                    )
        return histories

    def history(self, index: int) -> History:
        """Of the earlier weeks of its season."""
        return (self.past or Past()).histories.get(self.entrants[index].id, History())

    def with_fates(self, round_index: int, match_index: int, index: int, fates: Iterable[Fate]) -> Self:
        """Those of one team, in a match that has its result."""
        match = self.rounds[round_index].matches[match_index]
        noted = tuple(tuple(fates) if at == index else match.fates_of(at) for at in match.teams)
        return self.with_match(round_index, match_index, with_value(match, "result.fates", noted if any(noted) else ()))

    def up_to(self, round_index: int) -> Self:
        return replace(self, rounds=self.rounds[: round_index + 1])

    def with_match(self, round_index: int, match_index: int, match: Match) -> Self:
        return with_value(self, f"rounds.{round_index}.matches.{match_index}", match)

    def with_the_rest_waiting(self) -> Self:
        seated = {at for match in self.matches for at in match.teams}
        waiting = (Match(teams=(at,), waiting=True) for at in self.present if at not in seated)
        return with_value(self, f"rounds.{len(self.rounds) - 1}.matches", (*self.matches, *waiting))

    def match_of(self, index: int) -> int:
        return next(at for at, match in enumerate(self.matches) if index in match.teams)

    def match_title(self, match: Match) -> str:
        return versus([team.title for team in self.teams_of(match)])

    def opponents_of(self, index: int) -> tuple[int, ...]:
        return tuple(other for other in self.matches[self.match_of(index)].teams if other != index)

    @abstractmethod
    def paired_for_one_round(self) -> Self: ...

    @abstractmethod
    def paired_anew(self) -> Self: ...

    @abstractmethod
    def is_open_to_pairing(self) -> bool: ...

    @abstractmethod
    def next_week(self, past: Past) -> Self: ...


AnyEvening = BaseEvening[Any, Any]
E = TypeVar("E", bound=AnyEvening)
