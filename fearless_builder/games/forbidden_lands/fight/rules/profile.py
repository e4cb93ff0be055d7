"""What an adventurer brings to a fight, and in what condition."""

from dataclasses import dataclass, replace

from fearless_builder.core import engine
from fearless_builder.games.forbidden_lands.adventurer import MOST_WILLPOWER, Adventurer
from fearless_builder.games.forbidden_lands.armor import Armor
from fearless_builder.games.forbidden_lands.gear import ItemKind
from fearless_builder.games.forbidden_lands.skills import Attribute, Damage, Skill


@dataclass(frozen=True, kw_only=True)
class Condition(engine.Condition):
    """What a fight changes on a sheet. The defaults are those of one who is rested, with whole gear."""

    damage: Damage = Damage()
    willpower: int = 0
    wear: tuple[int, ...] = ()
    """Of each item of the gear. Empty for none at all."""
    thrown: frozenset[int] = frozenset()
    """The weapons that are gone, by their index in the gear."""

    @staticmethod
    def of(adventurer: Adventurer) -> "Condition":
        wear = tuple(item.wear for item in adventurer.gear)
        return Condition(damage=adventurer.damage, willpower=adventurer.willpower, wear=wear)

    def fits(self, adventurer: Adventurer) -> bool:
        items, marks = len(adventurer.gear), (*self.wear, *(self.damage[each] for each in Attribute), self.willpower)
        known = len(self.wear) in (0, items) and self.thrown <= set(range(items))
        return known and min(marks) >= 0 and self.willpower <= MOST_WILLPOWER


class Profile:
    """What all of an adventurer's fights in one contest start from."""

    def __init__(self, adventurer: Adventurer, condition: Condition) -> None:
        wear = condition.wear or (0,) * len(adventurer.gear)
        gear = tuple(replace(item, wear=worn) for item, worn in zip(adventurer.gear, wear, strict=True))
        self.adventurer = sheet = replace(adventurer, damage=condition.damage, willpower=condition.willpower, gear=gear)
        self.thrown, self.armor = condition.thrown, Armor.of(sheet)
        self.levels = {each: sheet.skills[each] - sheet.hindrance(each) for each in Skill}

    def in_use(self, kind: ItemKind) -> int | None:
        """The index of the armour, the helmet or the shield that counts."""
        item = self.adventurer.in_use(kind)
        return self.adventurer.gear.index(item) if item else None
