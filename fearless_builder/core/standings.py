"""Who leads an evening, or a league of several."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fearless_builder.core.evening import AnyEvening
from fearless_builder.core.words import counted, folded, loose, one_line

WIN, DRAW = 3, 1
SCORING = f"A win or a bye gives {WIN} points, and a draw {DRAW}."


@dataclass(frozen=True)
class Standing:
    name: str
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def points(self) -> int:
        return WIN * self.won + DRAW * self.drawn

    @property
    def record(self) -> str:
        return f"{self.won} won, {self.drawn} drawn, {self.lost} lost"


@dataclass(frozen=True)
class Standings:
    title: str
    players: tuple[Standing, ...]
    """The best first: by points, then by wins."""

    def places(self) -> list[tuple[str, Standing]]:
        """Players who are level share a place."""
        scores = [(each.points, each.won) for each in self.players]
        return [(str(scores.index(score) + 1), each) for each, score in zip(self.players, scores, strict=True)]

    def as_text(self) -> str:
        """A line to each player, since a chat keeps no columns."""
        lines = (f"{at}. {each.name}: {counted(each.points, 'point')} ({each.record})" for at, each in self.places())
        return "\n".join((f"Standings: {self.title}", *lines))


def standings(evenings: Sequence[AnyEvening]) -> Standings:
    """A name is one player however it is spelled from week to week, unless two such spellings meet in one evening."""
    names = [_names(evening) for evening in evenings]
    spellings = (Counter(map(loose, set(map(folded, tonight)))) for tonight in names)
    shared = {name for tonight in spellings for name, count in tonight.items() if count > 1}
    shown: dict[str, str] = {}
    outcomes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for evening, tonight in zip(evenings, names, strict=True):
        for index, name in enumerate(tonight):
            key = folded(name) if loose(name) in shared else loose(name)
            shown.setdefault(key, name)
            outcomes[key].update(_outcomes(evening, index))
    players = (Standing(name, **outcomes[key]) for key, name in shown.items())
    title = evenings[0].title if len(evenings) == 1 else f"League of {len(evenings)} evenings"
    return Standings(title, tuple(sorted(players, key=lambda each: (-each.points, -each.won, loose(each.name)))))


def points_of(evening: AnyEvening, index: int) -> int:
    return Standing("", **Counter(_outcomes(evening, index))).points


def _names(evening: AnyEvening) -> list[str]:
    return [one_line(team.player) or team.title for team in evening.teams]


def _outcomes(evening: AnyEvening, index: int) -> Iterator[str]:
    for match in (match for each in evening.rounds for match in each.matches if index in match.teams):
        if match.is_bye:
            yield "won"
        elif match.result:
            yield "drawn" if match.result.winner is None else "won" if match.result.winner == index else "lost"
