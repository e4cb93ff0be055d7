"""Who went down and who died, in one fight or counted over many."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest


@dataclass(frozen=True, slots=True)
class Toll:
    """Each number counts fights. Empty in a game that has no encounters."""

    down: tuple[int, ...] = ()
    """For every character, side after side. The dead went down too."""
    died: tuple[int, ...] = ()
    deaths: tuple[int, ...] = ()
    """For each side, the fights in which any of it died."""

    @staticmethod
    def of(fates: Iterable[tuple[int, bool, bool]]) -> "Toll":
        """Of one fight, from each character's side, whether they went down, and whether they died."""
        sides, down, died = zip(*fates, strict=True)
        bereaved = {side for side, dead in zip(sides, died, strict=True) if dead}
        return Toll(down, died, tuple([side in bereaved for side in range(sides[-1] + 1)]))

    def plus(self, other: "Toll", times: int = 1) -> "Toll":
        def sums(own: tuple[int, ...], more: tuple[int, ...]) -> tuple[int, ...]:
            return tuple([a + times * b for a, b in zip_longest(own, more, fillvalue=0)])

        return Toll(sums(self.down, other.down), sums(self.died, other.died), sums(self.deaths, other.deaths))
