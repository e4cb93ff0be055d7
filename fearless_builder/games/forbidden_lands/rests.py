"""Recovery between fights."""

from collections.abc import Mapping
from dataclasses import replace

from fearless_builder.games.forbidden_lands.adventurer import Adventurer
from fearless_builder.games.forbidden_lands.skills import Attribute, Damage

_BLOCKED_BY: Mapping[str, tuple[Attribute, ...]] = {
    "hungry": (Attribute.STRENGTH,),
    "thirsty": tuple(Attribute),
    "sleepy": (Attribute.WITS,),
    "cold": (Attribute.STRENGTH, Attribute.WITS),
}


def hindering(adventurer: Adventurer) -> list[str]:
    """The conditions that keep some of the damage from healing. A monster has none."""
    return [
        condition
        for condition, blocked in _BLOCKED_BY.items()
        if getattr(adventurer.conditions, condition)
        and any(adventurer.damage[each] for each in blocked)
        and not adventurer.monster
    ]


def after_rest(adventurer: Adventurer) -> Adventurer:
    """A Quarter Day restores every attribute that no condition blocks."""
    blocked = {each for condition in hindering(adventurer) for each in _BLOCKED_BY[condition]}
    left = {each.value: adventurer.damage[each] for each in blocked}
    return replace(adventurer, damage=Damage(extra=adventurer.damage.extra, **left))


def unhurt(adventurer: Adventurer) -> Adventurer:
    """With no damage, and gear as good as new."""
    return replace(adventurer, damage=Damage(), gear=tuple(replace(item, wear=0) for item in adventurer.gear))
