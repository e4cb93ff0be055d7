"""A role-playing character at the table: what is marked on its card, and how that gets back onto its sheet."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self, TypeVar

from fearless_builder.core.effects import Vocabulary
from fearless_builder.core.fight.engine import Condition
from fearless_builder.core.roster import Entry, H
from fearless_builder.core.talents import Gift, Talented, gifts_of
from fearless_builder.core.tracking.cards import Boxes, Count, Line, in_rows
from fearless_builder.core.tracking.game import BaseFighter
from fearless_builder.core.values import Value
from fearless_builder.core.words import headed, tr

I = TypeVar("I", bound=Entry)  # noqa: E741
S = TypeVar("S", bound=Talented)


class SheetMarks(Value, Generic[S]):
    """A game's own marks have these two among their fields."""

    wear: tuple[int, ...]
    """Of each item that is carried."""
    used: tuple[int, ...]
    """Of each effect, how often it has been used."""

    @classmethod
    @abstractmethod
    def of(cls, sheet: S) -> Self:
        """As a fight begins."""


M = TypeVar("M", bound=SheetMarks[Any])


class Written(NamedTuple, Generic[S]):
    """A character with what a fight changed, and that in words."""

    character: S
    changes: Sequence[str]


_HALF_A_LINE = 24
"""In letters, on a card."""


@dataclass(frozen=True, kw_only=True)
class SheetFighter(BaseFighter[S, H, M]):
    @abstractmethod
    def onto(self, sheet: S, *, adding: bool = False) -> Written[S]:
        """The sheet may have been edited since. Only what the fight changed is set, or else added to what is there."""

    @property
    @abstractmethod
    def sheet(self) -> S:
        """As it stands in the fight."""

    @property
    @abstractmethod
    def fate(self) -> str:
        """Of one who is down, as a label."""

    @property
    def turns(self) -> int:
        """In a round."""
        return 1

    @property
    @abstractmethod
    def condition(self) -> Condition:
        """With the uses of effects, which no sheet notes."""

    @cached_property
    def gifts(self) -> tuple[Gift, ...]:
        """Those that the `used` of its marks counts, whatever state its gear is in."""
        return gifts_of(self.character.feats)

    def uses(self, *, per_round: bool) -> tuple[int, ...]:
        """As a fight keeps them: an effect's number, for each time."""
        own = (each for each in self.gifts if (each.effect.per == "round") == per_round)
        return tuple(each.number for each in own for _ in range(_uses_of(each).marked(self.marks)))

    def counted(self, in_the_fight: Sequence[int], in_the_round: Sequence[int]) -> tuple[int, ...]:
        return tuple((in_the_round if it.effect.per == "round" else in_the_fight).count(it.number) for it in self.gifts)

    @property
    def used_for_good(self) -> tuple[int, ...]:
        """What a new round leaves marked."""
        return self.counted(self.uses(per_round=False), ())

    def use_lines(self, vocabulary: Vocabulary, willpower: Boxes | None = None) -> list[Line]:
        """A talent with several limited effects is shown by what each does. A use is paid from `willpower`."""
        cells, limited = list[Count](), [each for each in self.gifts if each.effect.uses]
        for gift in limited:
            boxes, alone = _uses_of(gift), sum(each.feat == gift.feat for each in limited) == 1
            if willpower and gift.effect.willpower:
                boxes = boxes._replace(price=(willpower, gift.effect.willpower))
            name, left = gift.phrase if alone else gift.in_words(vocabulary), boxes.number - boxes.marked(self.marks)
            tip = headed(gift.phrase, vocabulary.in_words([gift.effect]))
            cells.append(Count(boxes, gift.phrase, tr("{left}× {name}", name=name, left=max(left, 0)), tip=tip))
        return [*in_rows(cells, 1 if any(len(each.text) > _HALF_A_LINE for each in cells) else 2)]


def _uses_of(gift: Gift) -> Boxes:
    return Boxes(f"used.{gift.number}", gift.effect.uses)


AnySheetFighter = SheetFighter[Any, Any, Any]


def same_items(fought: Sequence[I], carried: Sequence[I], plain: Callable[[I], I]) -> dict[int, int]:
    """Where each item of a fight is now: by its name, or else by all but its name and what `plain` leaves out."""
    places: dict[int, int] = {}
    for key in (lambda item: item.title, lambda item: replace(plain(impersonal(item)), name="")):
        for at, item in enumerate(fought):
            free = (it for it, each in enumerate(carried) if it not in places.values() and key(each) == key(item))
            if at not in places and (place := next(free, None)) is not None:
                places[at] = place
    return places


def change_in_words(name: str, before: object, after: object) -> str:
    """Empty where there is none."""
    return "" if before == after else tr("{field} {before} → {after}", field=name, before=before, after=after)


def impersonal(entry: I) -> I:
    """Without what is the player's own business, which the tracker never shows and its file would hand on."""
    blank: dict[str, Any] = {each.name: each.default for each in fields(entry) if each.name in entry.private_fields}
    for each in fields(entry):
        if isinstance(parts := getattr(entry, each.name), tuple) and parts and isinstance(parts[0], Entry):
            blank[each.name] = tuple(map(impersonal, parts))
    return replace(entry, **blank)
