"""What an action or a defence costs, which effects make it cheaper, and who can defend with what."""

from collections.abc import Mapping
from enum import IntEnum, auto
from math import inf
from typing import NamedTuple, Protocol

from fearless_builder.core.talents import Gift
from fearless_builder.games.forbidden_lands.adventurer import Adventurer
from fearless_builder.games.forbidden_lands.combat import (
    ATTACKING,
    Attempt,
    Defence,
    Verb,
    defending,
    gifts_for,
    skill_for,
)
from fearless_builder.games.forbidden_lands.gear import (
    Item,
    ItemKind,
)
from fearless_builder.games.forbidden_lands.skills import Skill

ACTIONS_A_ROUND = 2


class Cost(IntEnum):
    FREE = auto()
    FAST = auto()
    SLOW = auto()
    """Only one of a round's actions may be slow."""


FREE, FAST, SLOW = Cost
COSTS: Mapping[Verb | Defence, Cost] = {
    **dict.fromkeys((*Verb, *Defence), FAST),
    **dict.fromkeys((Verb.SLASH, Verb.STAB, Verb.PUNCH, Verb.GRAPPLE, Verb.SHOOT, Verb.MONSTER_ATTACK), SLOW),
    **dict.fromkeys((Verb.BREAK_FREE, Verb.LOAD, Verb.FLEE), SLOW),
}
_DEFENCES = tuple(Defence)
_NO_WEAPON_PARRIES = frozenset({Verb.MONSTER_ATTACK, Verb.SHOOT, Verb.SHOVE})


class Actor(Protocol):
    """Somebody in the middle of a round."""

    actions: int
    slow_used: bool
    unaware: bool
    quick: frozenset[Verb | Defence]
    """What an effect may make cheaper."""

    def reliefs(self, deed: Verb | Defence, index: int | None) -> list[Gift]:
        """Those of `reliefs_of` that it could use now, with the item at this place in its gear."""

    def arms(self, defence: Defence) -> list[int | None]:
        """What it could parry with, or None alone for a dodge."""


_EASED = {**dict.fromkeys((Verb.READY, Verb.LOAD, Verb.DRAW, Verb.STAND_UP), 2), **dict.fromkeys(ATTACKING, 1)}
"""The actions that an effect can make cheaper, and how often in a round it can make each free: a turn has to end."""


def reliefs_of(sheet: Adventurer, deed: Verb | Defence, item: Item | None) -> list[Gift]:
    """The effects that make an action or a defence cheaper: those without a limit first, and free before fast."""
    if isinstance(deed, Defence):
        attempt = defending(deed, Verb.GRAPPLE)
    elif deed in _EASED:
        attempt = Attempt(skill_for(deed) if deed in ATTACKING else Skill.MIGHT, deed)
    else:
        return []
    kinds = ("free", "fast") if COSTS[deed] is SLOW else ("free",)
    found = [each for each in gifts_for(sheet, attempt, item) if each.effect.change in kinds]
    return sorted(found, key=lambda each: (each.effect.willpower, each.effect.change == "fast", each.is_chosen))


def most_a_round(gift: Gift, deed: Verb | Defence) -> float:
    return _EASED[deed] if isinstance(deed, Verb) and gift.effect.change == "free" else inf


class Price(NamedTuple):
    cost: Cost
    gift: Gift | None = None
    """What makes it so cheap."""

    @property
    def willpower(self) -> int:
        return self.gift.effect.willpower if self.gift else 0


_USUAL = {each: Price(each) for each in Cost}


def price(me: Actor, deed: Verb | Defence, index: int | None = None) -> Price | None:
    """The cheapest that can be paid now. Willpower pays only for what the round's actions cannot."""
    cost = COSTS[deed]
    usual = _USUAL[cost] if cost is FREE or (me.actions > 0 and not (me.slow_used and cost is SLOW)) else None
    if deed not in me.quick:
        return usual
    for gift in me.reliefs(deed, index):
        free = gift.effect.change == "free"
        if (free or me.actions) and not (usual and gift.effect.willpower):
            return Price(FREE if free else FAST, gift)
    return usual


def defences(me: Actor) -> tuple[Defence, ...]:
    """Those that are open to one who is attacked now. With none, they cannot defend."""
    if me.unaware:
        return ()
    if me.actions:
        return _DEFENCES
    return tuple([each for each in _DEFENCES if COSTS[each] is FREE or (each in me.quick and _is_eased(me, each))])


def _is_eased(me: Actor, defence: Defence) -> bool:
    return any(me.reliefs(defence, index) for index in me.arms(defence))


def can_parry(attack: Verb, item: Item) -> bool:
    if item.kind is ItemKind.SHIELD:
        return attack is not Verb.MONSTER_ATTACK
    return item.kind is ItemKind.MELEE and attack not in _NO_WEAPON_PARRIES
