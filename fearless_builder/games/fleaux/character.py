"""A player character or a foe, and the numbers that follow from its fields."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import ClassVar

from fearless_builder.core.effects import Effect
from fearless_builder.core.names import loose
from fearless_builder.core.role_playing import named_in
from fearless_builder.core.roster import Character, Roster
from fearless_builder.core.talents import Feat, Gift, Talented, gifts_of
from fearless_builder.core.values import ADDED, Value
from fearless_builder.core.words import Labelled, marked, tr
from fearless_builder.games.fleaux.attributes import LITERATE, Attribute, Attributes, Origin
from fearless_builder.games.fleaux.effects import OF_FOES, OF_ITS_WEAPON
from fearless_builder.games.fleaux.equipment import HANDS, Attack, Item, ItemKind
from fearless_builder.games.fleaux.rolls import resized
from fearless_builder.games.fleaux.talents import LORE, UNDEAD

HIGHEST_LEVEL = 10
_MOST_LEVEL_BONUS = 8
FOE_HIT_POINTS_A_LEVEL = 5
ARMED_DIE, UNARMED_DIE = 6, 4
LEVEL = marked("Level", "talent")
"""Starts a line among the talents, as in "Level 3: Hardy"."""


class Kind(Labelled):
    PLAYER = "player", marked("Player character")
    FOE = "foe", marked("Foe")


@dataclass(frozen=True, kw_only=True)
class HouseRules(Value):
    """There are none to choose."""


@dataclass(frozen=True, kw_only=True)
class Ability(Value):
    """The effects that a player has set for a profession or a talent, in the place of any that the catalogue has."""

    name: str = ""
    effects: tuple[Effect, ...] = ()


def ability_key(name: str) -> object:
    """What is equal for two names of one talent."""
    return LORE.find(name) or loose(name)


@dataclass(frozen=True, kw_only=True)
class FleauxCharacter(Talented):
    kind: Kind = Kind.PLAYER
    level: int = 1
    advanced_to: int | None = field(default=None, metadata=ADDED)
    """The level up to which points and talents have been taken. None while that is the level itself."""
    origin: Origin = Origin.HUMAN
    upbringing: str = ""
    crime: str = ""
    profession: str = ""
    second_profession: str = ""
    attributes: Attributes = Attributes()
    hit_points_lost: int = 0
    willpower: int | None = None
    """The full die's sides. None follows the level."""
    willpower_now: int | None = None
    """None while it is full."""
    armed_die: int = ARMED_DIE
    unarmed_die: int = UNARMED_DIE
    protection: int = 0
    """These three are set by hand, and may already hold what a talent gives. So the higher of the two counts."""
    money: int = 0
    equipment: tuple[Item, ...] = ()
    attacks: tuple[Attack, ...] = ()
    talents: str = ""
    abilities: tuple[Ability, ...] = field(default=(), metadata=ADDED)
    spells: str = ""
    player: str = field(default="", metadata=ADDED)
    relationships: str = field(default="", metadata=ADDED)

    private_fields: ClassVar = ("notes", "portrait", "player", "relationships")

    def unused_fields(self) -> frozenset[str]:
        return _NOT_OF_FOES if self.is_foe else frozenset({"attacks"})

    @property
    def is_foe(self) -> bool:
        return self.kind is Kind.FOE

    @property
    def hit_points(self) -> int:
        if self.is_foe:
            return FOE_HIT_POINTS_A_LEVEL * self.level
        return self.attributes.strength + min(self.level - 1, _MOST_LEVEL_BONUS)

    @property
    def hit_points_left(self) -> int:
        return max(self.hit_points - self.hit_points_lost, 0)

    @property
    def full_willpower(self) -> int:
        return self.willpower or (8 if self.level >= HIGHEST_LEVEL else 6)

    @property
    def willpower_left(self) -> int:
        return min(self.willpower_now or self.full_willpower, self.full_willpower)

    @property
    def short_rest(self) -> int:
        """The hit points that one brings back."""
        return self.attributes.strength // 2

    @property
    def is_literate(self) -> bool:
        return self.attributes.erudition >= LITERATE

    @property
    def worn(self) -> tuple[Item, ...]:
        return tuple(item for item in self.equipment if item.kind is ItemKind.ARMOR and item.equipped)

    @property
    def best_protection(self) -> int:
        """Assumed: protections do not add up, though effects add to armour."""
        innate, more = _split(self.having("protection", self.facts))
        if self.is_foe:
            return max(innate + more, 0)
        return max(max(self.protection, max((each.protection for each in self.worn), default=0) + innate) + more, 0)

    @property
    def feats(self) -> list[Feat]:
        """Its professions and talents, each once, and then the items that have effects."""
        own = {ability_key(each.name): each for each in self.abilities}
        level = rf"(?mi)^\W*(level|niveau|stufe|{re.escape(tr(LEVEL))}) \d+ *: *(?=\S)"  # untranslated
        names = (*(() if self.is_foe else self.professions), *named_in(re.sub(level, "", self.talents)))
        feats: dict[object, Feat] = {}
        for name in (*names, *(each.name for each in self.abilities)):
            key, known = ability_key(name), LORE.find(name)
            if self.is_foe and known is not UNDEAD:  # A foe's damage is whatever its attacks say.
                known = None
            feats.setdefault(key, Feat(name, own[key].effects if key in own else None, known))
        carried = enumerate(() if self.is_foe else self.equipment)
        items = (Feat(each.title, each.effects, item=at) for at, each in carried if each.effects)
        return [*feats.values(), *items]

    @cached_property
    def gifts(self) -> tuple[Gift, ...]:
        """The effects that it has. Assumed: two professions that do the same thing do it once."""
        feats, two = self.feats, len(set(map(ability_key, self.professions))) == 2 and not self.is_foe
        second = feats[1] if two and feats[0].effects == feats[1].effects else None
        return tuple(each for each in gifts_of(feats) if each.feat != second and self.can_use(each.effect))

    def can_use(self, effect: Effect) -> bool:
        return not self.is_foe or (effect.change in OF_FOES and not effect.willpower)

    @property
    def facts(self) -> frozenset[str]:
        """The conditions of effects that hold whatever it does."""
        return frozenset(() if self.worn and not self.is_foe else {"unarmored"})

    def having(self, change: str | None, facts: frozenset[str], used: Collection[int | None] = ()) -> list[Gift]:
        """The effects of one kind, or of all, that hold. `used` has the places of the weapons that it is about."""

        def bears(gift: Gift) -> bool:
            if (at := gift.feat.item) is None or (item := self.equipment[at]).kind is ItemKind.GEAR:
                return True
            if item.is_weapon and gift.effect.change in OF_ITS_WEAPON:
                return at in used
            return at in self.in_hand if item.hands else item.equipped

        return [
            each for each in self.gifts if change in (None, each.effect.change) and each.holds(facts) and bears(each)
        ]

    def damage_die(self, facts: frozenset[str] = frozenset(), item: int | None = None) -> tuple[int, list[Gift]]:
        """Its sides, and the effects that make it so. Talents raise the game's plain die, and gear whatever results."""
        fists = self.having("armed_fists", facts) if "unarmed" in facts else []
        own, plain = (self.unarmed_die, UNARMED_DIE) if "unarmed" in facts else (self.armed_die, ARMED_DIE)
        if fists:
            own, plain = max(own, self.armed_die), ARMED_DIE
        gifts = self.having("damage_die", facts, [item])
        innate, more = _split(gifts)
        return resized(max(own, resized(min(own, plain), innate)), more), [*fists, *gifts]

    @property
    def dice(self) -> tuple[int, int]:
        """The armed and the unarmed damage die, with its effects."""
        return self.damage_die()[0], self.damage_die(frozenset({"unarmed", Attribute.MELEE}))[0]

    @property
    def in_hand(self) -> tuple[int, ...]:
        """The places in `equipment` of what is held. Where more is equipped than hands can hold, the first that fit."""
        held, free = [], HANDS
        for index, item in enumerate(self.equipment):
            if item.equipped and 0 < item.hands <= free:
                held.append(index)
                free -= item.hands
        return tuple(held)

    @property
    def holds_shield(self) -> bool:
        return any(self.equipment[index].kind is ItemKind.SHIELD for index in self.in_hand)

    @property
    def usual_damage(self) -> int:
        """That of a foe's main attack."""
        return self.level + 3

    @property
    def foe_attacks(self) -> tuple[Attack, ...]:
        return self.attacks or (Attack(damage=self.usual_damage),)

    @property
    def professions(self) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, (self.profession, self.second_profession))))


def _split(gifts: list[Gift]) -> tuple[int, int]:
    """What talents add, which a player may have written into the sheet's own number, and all other changes."""
    innate = sum(each.effect.by for each in gifts if each.feat.item is None and each.effect.by > 0)
    return innate, sum(each.effect.by for each in gifts) - innate


_OF_FOES = {
    "kind",
    "level",
    "hit_points_lost",
    "attacks",
    "talents",
    "abilities",
    "spells",
    *(each.name for each in fields(Character)),
}
_NOT_OF_FOES = frozenset(each.name for each in fields(FleauxCharacter)) - _OF_FOES

Party = Roster[FleauxCharacter, HouseRules]
