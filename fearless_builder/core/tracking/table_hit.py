"""One hit of a role-playing fight, run through the fight's rules and told in the words of its log."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic

from fearless_builder.core.effects import Vocabulary
from fearless_builder.core.fight.engine import State
from fearless_builder.core.fight.playing import Narrator
from fearless_builder.core.talents import Gift
from fearless_builder.core.tracking.cards import in_rows
from fearless_builder.core.tracking.game import F, M, Resolution
from fearless_builder.core.tracking.hits import Deed, E, Face, Question, TableDice
from fearless_builder.core.words import sentences, strung, tr


class TableHit(ABC, Generic[F, M, E]):
    """`E` is the game's event."""

    def __init__(self, fight: State[Any, E], fighters: Sequence[F], deed: Deed) -> None:
        self.deed, self._state, self._fighters = deed, fight, fighters
        fight.dice = self.dice = TableDice[E](deed.answers)
        self._said: list[str] = []

    def listen_to(self, narrator: Narrator) -> None:
        assert self._state.report
        self._narrate, self._steps = self._state.report, narrator.steps

    def say(self, text: str) -> None:
        self._said.append(text)

    def tell(self, event: E) -> None:
        self._narrate(event)
        self._said += (step.text for step in self._steps)
        self._steps.clear()

    def resolved(self, concerned: Iterable[int]) -> Resolution[M]:
        dice = self.dice
        if dice.run(self._state, self.rules, self.hear):
            return Resolution(sentences(*self._said), {at: self.marks_of(self._fighters[at]) for at in concerned})
        return Resolution(sentences(*self._said), {}, dice.choice or self.question(dice.awaited, dice.wanted))

    @abstractmethod
    def rules(self) -> None:
        """Calls those that the deed sets off."""

    @abstractmethod
    def hear(self, event: E) -> None:
        """Takes note of it, and tells it."""

    @abstractmethod
    def question(self, awaited: E | None, dice: Sequence[int]) -> Question:
        """For the first of these dice, or for several."""

    @abstractmethod
    def marks_of(self, fighter: F) -> M:
        """Once the rules are through."""


def whether_to_use(name: str, gift: Gift, most: int, vocabulary: Vocabulary, risk: str = "") -> Question:
    """It is answered with how often. In a game where Willpower is not spent by the point, `risk` says its price."""
    faces = [Face("0", tr("No"), (0,))]
    for times in range(1, most + 1):
        points = gift.effect.willpower * times
        price = (risk or tr("{points} Willpower", points=points)) if points else ""
        faces.append(Face(str(times), strung(gift.in_words(vocabulary, times), price), (times,)))
    return Question(
        tr("Does {name} use {talent}?", name=name, talent=gift.phrase), in_rows(faces, 3 if most > 1 else 2)
    )
