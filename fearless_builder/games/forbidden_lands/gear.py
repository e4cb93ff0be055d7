"""Weapons, armour, shields and other gear."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from fearless_builder.core.roster import Entry
from fearless_builder.games.forbidden_lands.ranges import RANK, Range


class ItemKind(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    SHIELD = "shield"
    ARMOR = "armor"
    HELMET = "helmet"
    GEAR = "gear"

    @property
    def label(self) -> str:
        return {"melee": "Melee weapon", "ranged": "Ranged weapon", "armor": "Armour"}.get(self, self.capitalize())


class Weight(StrEnum):
    TINY = "tiny"
    LIGHT = "light"
    NORMAL = "normal"
    HEAVY = "heavy"


class Loading(StrEnum):
    """What a ranged weapon needs before each shot."""

    READY = "ready"
    LOAD = "load"
    THROWN = "thrown"


LOADS: Mapping[Weight, float] = {Weight.TINY: 0, Weight.LIGHT: 0.5, Weight.NORMAL: 1, Weight.HEAVY: 2}
FEATURES = ("edged", "pointed", "blunt", "parrying", "hook")

_WEAPON = ("bonus", "artifact", "hands", "damage", "range")
_USED: Mapping[ItemKind, frozenset[str]] = {
    ItemKind.MELEE: frozenset({*_WEAPON, *FEATURES}),
    ItemKind.RANGED: frozenset({*_WEAPON, "loading", "arrows"}),
    ItemKind.SHIELD: frozenset({"bonus", "artifact"}),
    ItemKind.ARMOR: frozenset({"rating", "stab_penalty", "hindrance"}),
    ItemKind.HELMET: frozenset({"rating", "hindrance"}),
    ItemKind.GEAR: frozenset({"bonus", "artifact"}),
}
BY_KIND = frozenset[str]().union(*_USED.values())


@dataclass(frozen=True, kw_only=True)
class Item(Entry):
    kind: ItemKind = ItemKind.GEAR
    weight: Weight = Weight.NORMAL
    bonus: int = 0
    rating: int = 0
    wear: int = 0
    """The points that banes have taken off the bonus or the rating."""
    artifact: int = 0
    """The sides of its artifact die, or 0."""
    hands: int = 1
    damage: int = 1
    range: Range = Range.ARMS_LENGTH
    edged: bool = False
    pointed: bool = False
    blunt: bool = False
    parrying: bool = False
    hook: bool = False
    loading: Loading = Loading.READY
    arrows: bool = False
    stab_penalty: int = 0
    """How much lower the rating is against stabs and arrows."""
    hindrance: int = 0
    """The dice that body armour takes off Move, or a helmet off Scouting."""
    notes: str = ""

    def unused_fields(self) -> frozenset[str]:
        return BY_KIND - _USED[self.kind]

    @property
    def is_weapon(self) -> bool:
        return self.kind in (ItemKind.MELEE, ItemKind.RANGED)

    @property
    def is_armor(self) -> bool:
        return self.kind in (ItemKind.ARMOR, ItemKind.HELMET)

    @property
    def full_dice(self) -> int:
        return self.rating if self.is_armor else self.bonus

    @property
    def dice(self) -> int:
        return max(self.full_dice - self.wear, 0)

    @property
    def broken(self) -> bool:
        """An item that never had a bonus, such as a rock, cannot break."""
        return self.full_dice > 0 and not self.dice

    @property
    def can_slash(self) -> bool:
        """A weapon with no features at all counts as blunt."""
        return self.edged or self.blunt or not self.pointed

    def reaches(self, apart: Range) -> bool:
        return RANK[apart] <= RANK[self.range]
