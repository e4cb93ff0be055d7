"""A character, and the numbers that follow from the sheet."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Self

from fearless_builder.core.effects import Effect
from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.names import one_line
from fearless_builder.core.roster import Roster
from fearless_builder.core.talents import Feat, Gift, Talented, gifts_of
from fearless_builder.core.values import ADDED, Value
from fearless_builder.core.words import capitalised, marked, tr
from fearless_builder.games.forbidden_lands.gear import (
    LOADS,
    MOST_ATTACKS,
    UNARMED_DAMAGE,
    Harm,
    Item,
    ItemKind,
    MonsterAttack,
    Weight,
)
from fearless_builder.games.forbidden_lands.origins import Age, Kin, Profession
from fearless_builder.games.forbidden_lands.skills import ATTRIBUTE_OF, Attribute, Attributes, Damage, Skill, Skills
from fearless_builder.games.forbidden_lands.talents import TALENTS

MOST_WILLPOWER = 10
MOST_INJURIES = 20
ANY_RANK = 5
"""What has no ranks is taken to have the highest."""
CONDITIONS = ("hungry", "thirsty", "sleepy", "cold")
RESOURCES = ("food", "water", "arrows", "torches")
RESOURCE_DICE = (6, 8, 10, 12)
COINS = ("gold", "silver", "copper")
_CATALOGUE_FOES = frozenset({"toll-road-brigand", "hedge-crossbowman", "orc-gatebreaker", "oathless-knight"})
"""The ids of those that are no monsters."""


@dataclass(frozen=True, kw_only=True)
class Conditions(Value):
    hungry: bool = False
    thirsty: bool = False
    sleepy: bool = False
    cold: bool = False


@dataclass(frozen=True, kw_only=True)
class Resources(Value):
    """The sides of each resource die, or 0 for none."""

    food: int = 0
    water: int = 0
    arrows: int = 0
    torches: int = 0


@dataclass(frozen=True, kw_only=True)
class Coins(Value):
    gold: int = 0
    silver: int = 0
    copper: int = 0


@dataclass(frozen=True, kw_only=True)
class Talent(Value):
    name: str = ""
    rank: int = 1
    text: str = ""
    learned: int = field(default=0, metadata=ADDED)
    """How many of its ranks experience has bought."""
    effects: tuple[Effect, ...] | None = field(default=None, metadata=ADDED)
    """What the player has set. With None, it has those of the catalogue's talent of its name."""

    @property
    def feat(self) -> Feat:
        return Feat(self.name, self.effects, TALENTS.find(self.name), self.rank)

    @property
    def title(self) -> str:
        return one_line(self.name) or tr("Unnamed talent")

    @property
    def starting_rank(self) -> int:
        return max(self.rank - self.learned, 0)


@dataclass(frozen=True, kw_only=True)
class CriticalInjury(Value):
    """One that changes rolls. Any other is a note among `injuries`."""

    name: str = ""
    text: str = ""
    effects: tuple[Effect, ...] = ()

    @property
    def feat(self) -> Feat:
        return Feat(self.name, self.effects, rank=ANY_RANK, unnamed=marked("Critical injury"))


@dataclass(frozen=True, kw_only=True)
class Adventurer(Talented):
    kin: Kin = Kin.HUMAN
    profession: Profession = Profession.FIGHTER
    age: Age = Age.ADULT
    creation_limits: bool = True
    """False for a veteran."""
    monster: bool = False
    foe: bool | None = field(default=None, metadata=ADDED)
    """What the player has set. With None, monsters and the catalogue's foes are foes."""
    attacks: tuple[MonsterAttack, ...] = field(default=(), metadata=ADDED)
    turns: int = field(default=1, metadata=ADDED)
    """How often a monster acts in a round, each time with its own initiative."""
    four_legged: bool = field(default=False, metadata=ADDED)
    """A monster with four legs or more cannot be shoved."""
    attributes: Attributes = Attributes()
    damage: Damage = Damage()
    skills: Skills = Skills()
    learned: Skills = field(default=Skills(), metadata=ADDED)
    """How many of each skill's levels experience has bought."""
    willpower: int = 0
    experience: int = 0
    reputation: int = 0
    conditions: Conditions = Conditions()
    resources: Resources = Resources()
    coins: Coins = Coins()
    gear: tuple[Item, ...] = ()
    talents: tuple[Talent, ...] = ()
    pride: str = ""
    dark_secret: str = ""
    appearance: str = ""
    spells: str = ""
    injuries: str = ""
    critical_injuries: tuple[CriticalInjury, ...] = field(default=(), metadata=ADDED)
    player: str = field(default="", metadata=ADDED)
    relationships: str = field(default="", metadata=ADDED)
    private_fields: ClassVar = ("notes", "portrait", "dark_secret", "pride", "player", "relationships")

    def starting_level(self, skill: Skill) -> int:
        return max(self.skills[skill] - self.learned[skill], 0)

    @property
    def is_foe(self) -> bool:
        return (self.monster or self.based_on in _CATALOGUE_FOES) if self.foe is None else self.foe

    def as_foe(self, foe: bool) -> Self:
        """A foe, or one of the party. It is written down only where it does not follow anyway."""
        usual = replace(self, foe=None)
        return usual if usual.is_foe == foe else replace(self, foe=foe)

    def with_own_id(self) -> Self:
        return super().with_own_id().as_foe(self.is_foe)

    @property
    def is_limited(self) -> bool:
        """Whether the creation limits are checked."""
        return self.creation_limits and not (self.monster or self.is_foe)

    def current(self, attribute: Attribute) -> int:
        return max(self.attributes[attribute] - self.damage[attribute], 0)

    def base_dice(self, attribute: Attribute) -> int:
        """Wounds do not shrink a monster's dice."""
        return self.attributes[attribute] if self.monster else self.current(attribute)

    @property
    def vulnerable(self) -> tuple[Attribute, ...]:
        """The attributes that take damage, and Break at 0. A monster feels no fear."""
        return (Attribute.STRENGTH, Attribute.AGILITY) if self.monster else tuple(Attribute)

    @property
    def broken(self) -> bool:
        return not all(map(self.current, self.vulnerable))

    @property
    def attack_table(self) -> tuple[MonsterAttack, ...]:
        """A monster's attacks. Assumed: one without a table has an attack for each weapon, or else a plain blow."""
        blow = Item(name=tr("Blow"), kind=ItemKind.MELEE, damage=UNARMED_DAMAGE)
        weapons = [each for each in self.weapons if not each.broken][:MOST_ATTACKS]
        return self.attacks or tuple(map(self._as_attack, weapons or [blow]))

    def _as_attack(self, weapon: Item) -> MonsterAttack:
        shoots = weapon.kind is ItemKind.RANGED
        skill = Skill.MARKSMANSHIP if shoots else Skill.MELEE
        cuts, stabs = (False, weapon.arrows) if shoots else (weapon.edged, weapon.pointed)
        return MonsterAttack(
            name=weapon.title,
            dice=self.attributes[ATTRIBUTE_OF[skill]] + self.skills[skill] + weapon.dice,
            damage=weapon.damage,
            harm=Harm.SLASH if cuts else Harm.STAB if stabs else Harm.BLUNT,
            range=weapon.range,
        )

    def wields(self, item: Item) -> bool:
        """Whether it is held, and so can parry or be knocked away. Assumed: a monster's tiny weapons are its claws."""
        return not (self.monster and item.weight is Weight.TINY)

    @property
    def weapons(self) -> tuple[Item, ...]:
        return tuple(item for item in self.gear if item.is_weapon)

    def in_use(self, kind: ItemKind) -> Item | None:
        """The best armour, helmet or shield that is carried and whole. Any others are spares."""
        whole = (item for item in self.gear if item.kind is kind and not item.broken)
        return max(whole, key=lambda item: item.dice, default=None)

    def lacks_arrows(self, weapon: Item) -> bool:
        """Assumed: any die of arrows lasts a fight, and nobody counts them for a foe who has no resources at all."""
        counts = not self.monster and (self.is_limited or self.resources != Resources())
        return weapon.kind is ItemKind.RANGED and weapon.arrows and counts and not self.resources.arrows

    @property
    def feats(self) -> list[Feat]:
        """Its talents, injuries and the items that have effects. A known talent that stands twice counts once."""
        talents = [each.feat for each in self.talents]
        best = {each.source: each for each in sorted(talents, key=lambda each: each.rank)}
        items = (
            Feat(each.name, each.effects, None, ANY_RANK, at, marked("Unnamed"))
            for at, each in enumerate(self.gear)
            if each.effects
        )
        once = (each for each in talents if not each.source or best[each.source] is each)
        return [*once, *(each.feat for each in self.critical_injuries), *items]

    @cached_property
    def gifts(self) -> tuple[Gift, ...]:
        """The effects that it has. An item that is broken, or a spare armour or shield, gives none."""
        return tuple(each for each in gifts_of(self.feats) if each.feat.item is None or self._serves(each.feat.item))

    def _serves(self, index: int) -> bool:
        item = self.gear[index]
        if item.is_armor or item.kind is ItemKind.SHIELD:
            return self.in_use(item.kind) == item and self.gear.index(item) == index
        return not item.broken

    @property
    def carry_limit(self) -> int:
        more = sum(each.effect.by for each in self.gifts if each.effect.change == "carry")
        return max(2 * self.attributes.strength + more, 0)

    @property
    def load(self) -> float:
        resources = sum(bool(getattr(self.resources, each)) for each in RESOURCES)
        coins = sum(int(getattr(self.coins, each)) for each in COINS)
        return sum(LOADS[item.weight] for item in self.gear) + resources + coins // 100 * 0.5

    @property
    def load_is_estimate(self) -> bool:
        return any(is_estimate(item, "weight") for item in self.gear)

    @property
    def calling(self) -> str:
        """Such as "Old dwarf fighter"."""
        kin, profession = ("" if each == "other" else each.phrase for each in (self.kin, self.profession))
        if self.monster or not (kin or profession):
            return tr("Monster") if self.monster else tr("Character")
        age = "" if self.age is Age.ADULT else self.age.phrase
        text = marked("{age} {kin} {profession}") if kin and profession else marked("{age} {kin_or_profession}")
        return capitalised(
            one_line(tr(text, age=age, kin=kin, profession=profession, kin_or_profession=kin or profession))
        )


@dataclass(frozen=True, kw_only=True)
class HouseRules(Value):
    """There are none to choose."""


Party = Roster[Adventurer, HouseRules]
