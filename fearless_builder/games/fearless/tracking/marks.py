"""All that is marked on one mercenary's sheet: the fight's condition, and what lasts only until the round ends."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from fearless_builder.core.tracking.cards import Boxes, Cell, Count, Figure, Line, Row, Text, Toggle
from fearless_builder.core.tracking.game import BaseFighter
from fearless_builder.core.values import ADDED, Value, with_value
from fearless_builder.core.words import headed, tr, trn
from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.effects import EFFECTS
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.kit import PARTS, Condition, Kit, kit_of
from fearless_builder.games.fearless.mercenary import CardEffect, Mercenary

MOST_TRIES = 99


@dataclass(frozen=True, kw_only=True)
class Wounds(Value):
    head: int = 0
    body: int = 0
    right_arm: int = 0
    left_arm: int = 0
    right_leg: int = 0
    left_leg: int = 0

    def __getitem__(self, part: Part) -> int:
        marked: int = getattr(self, part)
        return marked


@dataclass(frozen=True, kw_only=True)
class ItemMarks(Value):
    fired: int = 0
    destroyed: bool = False
    jammed: bool = False


@dataclass(frozen=True, kw_only=True)
class Marks(Value):
    wounds: Wounds = Wounds()
    critical: int = 0
    items: tuple[ItemMarks, ...] = ()
    """In the order of the equipment."""
    tries: int = 0
    """To react, in this round."""
    out: bool = False
    """Over the border or through a gate. Death by wounds needs no mark, so that clearing a wound takes it back."""
    by_the_gate: bool = field(default=False, metadata=ADDED)
    """Whether one who is out has left alive."""
    acted: bool = field(default=False, metadata=ADDED)
    actions_spent: int = field(default=0, metadata=ADDED)
    lying: bool = field(default=False, metadata=ADDED)
    aiming: bool = field(default=False, metadata=ADDED)
    used: tuple[int, ...] = field(default=(), metadata=ADDED)
    """The uses of each of the card's effects. Empty for a card without any to mark, as is the next."""
    boosts: tuple[bool, ...] = field(default=(), metadata=ADDED)
    """Whether each works in this round's activation."""

    @property
    def condition(self) -> Condition:
        return Condition(
            wounds=tuple(self.wounds[part] for part in PARTS),
            critical=self.critical,
            fired=tuple(item.fired for item in self.items),
            destroyed=frozenset(at for at, item in enumerate(self.items) if item.destroyed),
            dead=self.out,
            used=tuple(number for number, count in enumerate(self.used) for _ in range(count)),
        )

    def with_harm(self, condition: Condition) -> Self:
        """With the wounds, the destroyed items and the uses of a condition."""
        wounds = self.wounds
        for part, marked in zip(PARTS, condition.wounds, strict=True):
            wounds = with_value(wounds, part, marked)
        items = (replace(item, destroyed=at in condition.destroyed) for at, item in enumerate(self.items))
        return replace(self, wounds=wounds, critical=condition.critical, items=tuple(items)).with_uses(condition.used)

    def with_uses(self, used: Sequence[int]) -> Self:
        return replace(self, used=tuple(map(used.count, range(len(self.used)))))

    def in_a_new_round(self) -> Self:
        """Actions (R11), tries to react (R36) and jams (A11) last for a round."""
        items = tuple(replace(item, jammed=False) for item in self.items)
        return replace(self, tries=0, items=items, acted=False, actions_spent=0, boosts=(False,) * len(self.boosts))


TRIES = Boxes("tries", MOST_TRIES)


def wound_boxes(mercenary: Mercenary, part: Part) -> Boxes:
    return Boxes(f"wounds.{part}", mercenary.locations[part].wounds)


def critical_boxes(mercenary: Mercenary) -> Boxes:
    return Boxes("critical", mercenary.critical_wounds)


def shot_boxes(mercenary: Mercenary, item: int) -> Boxes:
    return Boxes(f"items.{item}.fired", mercenary.equipment[item].shots or 0)


def use_boxes(held: CardEffect) -> Boxes:
    return Boxes(f"used.{held.number}", held.effect.uses)


def is_listed(held: CardEffect) -> bool:
    """Whether the players have to think of an effect, since neither a number on the card nor a hit follows it."""
    is_for_a_roll = held.effect.change == "to_be_hit" or "reacting" in held.effect.when
    return held.effect in held.source.effects and (held.is_occasional or is_for_a_roll)


def jam_box(item: int) -> Boxes:
    return Boxes(f"items.{item}.jammed", 1)


def destroyed_box(item: int) -> Boxes:
    return Boxes(f"items.{item}.destroyed", 1)


@dataclass(frozen=True, kw_only=True)
class TrackedFighter(BaseFighter[Mercenary, HouseRules, Marks]):
    @property
    def mercenary(self) -> Mercenary:
        return self.character

    @cached_property
    def kit(self) -> Kit:
        kit = kit_of(self.mercenary, self.house_rules).in_condition(self.marks.condition)
        boosts = frozenset(number for number, on in enumerate(self.marks.boosts) if on and not self.marks.acted)
        return kit.in_phase(kit.phase._replace(boosts=boosts))

    @property
    def is_down(self) -> bool:
        return self.kit.is_killed_by(self.marks.condition.wounds, self.marks.critical)

    @property
    def has_fallen(self) -> bool:
        """Dead of wounds, or by touching the border."""
        return self.is_down or (self.marks.out and not self.marks.by_the_gate)

    @property
    def lines(self) -> Sequence[Line]:
        """Those below the wounds and the weapons."""
        left = max(self.kit.actions - self.marks.actions_spent, 0)
        actions = Count(
            Boxes("actions_spent", self.kit.actions),
            tr("Action"),
            trn("{n} Action left", "{n} Actions left", left),
            width=1.8,
        )
        acted = Toggle("acted", tr("Has acted"), width=1.3, tip=tr("Its activation in this round is over."))
        effects = (tuple(self._effect(held)) for held in self.mercenary.effects if is_listed(held))
        return (*effects, (actions, acted, Toggle("lying", tr("Lying")), Toggle("aiming", tr("Aiming"))))

    def _effect(self, held: CardEffect) -> Iterator[Cell]:
        effect, is_lost = held.effect, not held.outlasts(self.kit.destroyed)
        text = headed(held.title, EFFECTS.phrase(effect))
        yield Text(tr("{name} is destroyed", name=held.title) if is_lost else text, is_lost, width=4.5, tip=text)
        if effect.test and not is_lost:
            yield Figure(rolls.special(self.kit).total, tr("SP test"), width=1.3)
        if effect.uses and not is_lost:
            yield Row(use_boxes(held), tr("Uses of {name}", name=held.title), tip=tr("Marks a use."))
        if held.is_boost and not is_lost:
            yield Toggle(f"boosts.{held.number}", tr("Now"), width=0.7, tip=tr("Counts it in this activation."))

    def rows(self) -> Iterator[Boxes]:
        yield from (wound_boxes(self.mercenary, part) for part in PARTS)
        yield critical_boxes(self.mercenary)
        yield from map(use_boxes, self.mercenary.effects[: len(self.marks.used)])
        yield from (shot_boxes(self.mercenary, item) for item in range(len(self.mercenary.equipment)))
