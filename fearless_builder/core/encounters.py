"""A party against a game master's foes: one verdict on it, and the same fight with a foe more or fewer."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum

from fearless_builder.core.fights import AnyFights, Contest, bare
from fearless_builder.core.tally import Tally
from fearless_builder.core.words import percent


class Danger(StrEnum):
    """The values are those of `verdict` in the commands' JSON."""

    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    DEADLY = "deadly"


_FROM = {Danger.DEADLY: 0.35, Danger.HARD: 0.15, Danger.FAIR: 0.05, Danger.EASY: 0.0}
THRESHOLDS = (
    "The verdict is this app's own, not the game's. It takes the greater of the chances that the party loses and that "
    f"any of it dies: fair from {_FROM[Danger.FAIR]:.0%}, hard from {_FROM[Danger.HARD]:.0%}, "
    f"and deadly from {_FROM[Danger.DEADLY]:.0%}."
)


@dataclass(frozen=True)
class Verdict:
    loses: float
    death: float
    """The chance that at least one of the party dies."""

    @staticmethod
    def of(tally: Tally, party: int) -> "Verdict":
        return Verdict(tally.wins[1 - party] / tally.runs, tally.toll.deaths[party] / tally.runs)

    @property
    def danger(self) -> Danger:
        return next(danger for danger, least in _FROM.items() if max(self.loses, self.death) >= least)

    def reason(self, fights: AnyFights) -> str:
        loses, death = percent(self.loses), death_chance(fights, self.death)
        return f"The party loses {loses} of fights, and one of it or more dies in {death}."


@dataclass(frozen=True)
class Variation:
    more: bool
    foe: str
    """What the foe is called that comes or goes."""
    contest: Contest

    @property
    def label(self) -> str:
        return f"One {self.foe} more" if self.more else f"One {self.foe} fewer"


def death_chance(fights: AnyFights, share: float) -> str:
    figure = percent(share)
    return f"about {figure}" if fights.dying_is_approximate and 0.005 <= share <= 0.995 else figure


def party_of(fights: AnyFights, contest: Contest) -> int:
    """The first side, unless it alone is all foes."""
    first, second = (all(map(fights.is_foe, side)) for side in contest.sides)
    return int(first and not second)


def variations(contest: Contest, party: int) -> list[Variation]:
    """With one fewer and one more of the commonest foe, or of the last among equals. A single foe has no fewer."""
    foes = contest.sides[1 - party]
    kinds = [replace(bare(each), name="") for each in foes]
    counts = Counter(kinds)
    at = max(range(len(foes)), key=lambda index: (counts[kinds[index]], index))
    name = re.sub(r" \d+$", "", foes[at].title) if counts[kinds[at]] > 1 else foes[at].title
    changed = {False: foes[:at] + foes[at + 1 :], True: (*foes[: at + 1], *foes[at:])}
    return [
        Variation(more, name, replace(contest, sides=(side, contest.sides[1]) if party else (contest.sides[0], side)))
        for more, side in changed.items()
        if side
    ]
