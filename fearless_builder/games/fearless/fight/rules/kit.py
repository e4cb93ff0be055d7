"""What a mercenary brings to a fight, worked out once and shared by all its fights."""

from dataclasses import dataclass
from functools import lru_cache

from fearless_builder.core.words import told_apart
from fearless_builder.games.fearless.abilities import Ability, AbilityKind
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.equipment import ItemKind
from fearless_builder.games.fearless.house_rules import FULL_ARM_PENALTY, HouseRules, IllEffect
from fearless_builder.games.fearless.mercenary import Mercenary

PARTS = tuple(Part)
"""A fight names a location by its place in here."""
HEAD = PARTS.index(Part.HEAD)
NOTHING: frozenset[int] = frozenset()
NO_ITEM = -1


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Weapon:
    item: int
    """Its place in the mercenary's equipment."""
    name: str
    skill: tuple[tuple[str, int], ...]
    """RCS or MCS, and what the user's wounds take from it."""
    pv: int
    ranged: bool = False
    hits: int = 1
    short: int = 0
    long: int = 0
    energy: bool = False


class Profile:
    """The numbers that no fight changes."""

    def __init__(self, mercenary: Mercenary, house_rules: HouseRules) -> None:
        self.mercenary, self.house_rules = mercenary, house_rules
        self.size, self.stats = mercenary.size, mercenary.stats
        self.actions, self.reactions = mercenary.actions, mercenary.reactions(house_rules)
        self.critical_boxes = mercenary.critical_wounds
        locations = [mercenary.locations[part] for part in PARTS]
        self.struck_by = {roll: part for part, location in enumerate(locations) for roll in location.rolls}
        self.boxes = tuple(location.wounds for location in locations)
        self.armor = tuple(location.armor for location in locations)
        self.carried = tuple(mercenary.carried_at(part) for part in PARTS)
        self.shots = tuple(item.shots for item in mercenary.equipment)
        self.item_names = told_apart([item.title for item in mercenary.equipment])
        self.hampering = frozenset(
            index
            for index, part in enumerate(PARTS)
            if house_rules.ill_effects[part] != IllEffect() or (part.is_arm and self.carried[index])
        )
        """The locations that change something when full."""
        self.fresh = Kit(self, NOTHING, frozenset(item for item, shots in enumerate(self.shots) if shots == 0), NOTHING)


class Kit:
    """What a mercenary can do with the items and the limbs that are left."""

    def __init__(
        self, profile: Profile, destroyed: frozenset[int], empty: frozenset[int], full: frozenset[int]
    ) -> None:
        self.profile, self.destroyed, self.empty, self.full = profile, destroyed, empty, full
        mercenary = profile.mercenary
        self._ills = [(PARTS[part], profile.house_rules.ill_effects[PARTS[part]]) for part in sorted(full)]
        self.mr = max(mercenary.mr - sum(ill.mr for _, ill in self._ills), 0)
        self.unarmed = Weapon(item=NO_ITEM, name="unarmed", skill=self._skill(ranged=False), pv=mercenary.mpv)  # R29
        carried = (
            self._weapon(index)
            for index, item in enumerate(mercenary.equipment)
            if item.kind in (ItemKind.RANGED, ItemKind.MELEE)
            and index not in destroyed
            and not (index in empty and item.kind is ItemKind.RANGED)
        )
        self.weapons = (*carried, self.unarmed)
        self.guns = tuple(weapon for weapon in self.weapons if weapon.ranged)
        self.jump = max((ability.distance for ability in self._working(AbilityKind.JUMP)), default=0)
        self.extra_action = bool(self._working(AbilityKind.EXTRA_ACTION))
        self.double_shot = bool(self._working(AbilityKind.DOUBLE_SHOT))
        self.immune = bool(self._working(AbilityKind.ENERGY_IMMUNITY))

    def without(self, item: int) -> "Kit":
        return _kit(self.profile, self.destroyed | {item}, self.empty, self.full)

    def emptied(self, item: int) -> "Kit":
        return _kit(self.profile, self.destroyed, self.empty | {item}, self.full)

    def filled(self, part: int) -> "Kit":
        if part not in self.profile.hampering:
            return self
        return _kit(self.profile, self.destroyed, self.empty, self.full | {part})

    def _weapon(self, index: int) -> Weapon:
        item = self.profile.mercenary.equipment[index]
        ranged = item.kind is ItemKind.RANGED
        skill = self._skill(ranged=ranged)
        if item.location.is_arm and PARTS.index(item.location) in self.full:
            skill += ((f"full {item.location.label}", -FULL_ARM_PENALTY),)
        return Weapon(
            item=index,
            name=self.profile.item_names[index],
            skill=skill,
            pv=item.pv,
            ranged=ranged,
            hits=item.hits,
            short=min(item.short, item.long) if ranged else 0,
            long=item.long if ranged else 0,
            energy=item.energy,
        )

    def _skill(self, *, ranged: bool) -> tuple[tuple[str, int], ...]:
        stats = self.profile.stats
        ills = ((f"full {part.label} (house rule)", -(ill.rcs if ranged else ill.mcs)) for part, ill in self._ills)
        return (("RCS", stats.rcs) if ranged else ("MCS", stats.mcs), *ills)

    def _working(self, kind: AbilityKind) -> list[Ability]:
        return [each for each in self.profile.mercenary.working_abilities(self.destroyed) if each.kind is kind]


profile_of = lru_cache(maxsize=512)(Profile)
_kit = lru_cache(maxsize=2048)(Kit)
