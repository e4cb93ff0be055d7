"""An adventurer in one fight: what it brings, all that changes about it, and what it may choose."""

from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from fearless_builder.core.fight import engine
from fearless_builder.core.talents import Gift
from fearless_builder.core.words import Labelled, marked
from fearless_builder.games.forbidden_lands.actions import ACTIONS_A_ROUND, Price, most_a_round, price, reliefs_of
from fearless_builder.games.forbidden_lands.adventurer import MOST_WILLPOWER, Adventurer
from fearless_builder.games.forbidden_lands.combat import (
    Armor,
    Attempt,
    Defence,
    Reckoning,
    Verb,
    attacking,
    protections,
    reckon,
    strikes,
)
from fearless_builder.games.forbidden_lands.effects import EFFECTS, STACKING
from fearless_builder.games.forbidden_lands.gear import Harm, Item, ItemKind, Loading, MonsterAttack, Range
from fearless_builder.games.forbidden_lands.rolls import Pool
from fearless_builder.games.forbidden_lands.skills import Attribute, Damage, Skill

STRENGTH, AGILITY, WITS = Attribute.STRENGTH, Attribute.AGILITY, Attribute.WITS


@dataclass(frozen=True, kw_only=True)
class Condition(engine.Condition):
    """What a fight changes on a sheet. The defaults are those of one who is rested, with whole gear."""

    damage: Damage = Damage()
    willpower: int = 0
    wear: tuple[int, ...] = ()
    """Of each item of the gear. Empty for none at all."""
    thrown: frozenset[int] = frozenset()
    """The weapons that are gone, by their index in the gear."""
    used: tuple[int, ...] = ()
    """The number of an effect that works only so often in a fight, for each time that it has."""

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
        self.monster, self.vulnerable = sheet.monster, sheet.vulnerable
        self.turns = sheet.turns if sheet.monster else 1
        self.attacks = sheet.attack_table if sheet.monster else ()
        self.attacks_at = cache(self._attacks_at)
        self.fixed_dice = {each: sheet.base_dice(each) for each in Attribute} if sheet.monster else None
        """A monster's base dice, which no wound shrinks."""
        self.reckon = cache(self._reckon)
        """What an attempt comes to with the item at this index, before the fight's own wounds and wear."""
        self.reliefs = cache(self._reliefs)
        self.protections = cache(partial(protections, sheet))
        self.gifts = {
            change: [each for each in sheet.gifts if each.effect.change == change] for change in EFFECTS.changes
        }
        """By what they change."""
        self.favours_a_strike = any({Verb.SLASH, Verb.STAB}.intersection(each.effect.when) for each in sheet.gifts)
        self.punch = self.reckon(attacking(Verb.PUNCH, Range.ARMS_LENGTH), None)

    def _attacks_at(self, apart: Range, on_a_monster: bool) -> tuple[int, ...]:
        """The places in its table of those that reach. A monster feels no fear."""
        table = enumerate(self.attacks)
        return tuple(at for at, each in table if each.reaches(apart) and not (each.is_fear and on_a_monster))

    def _reckon(self, attempt: Attempt, index: int | None) -> Reckoning:
        return reckon(self.adventurer, attempt, None if index is None else self.adventurer.gear[index])

    def _reliefs(self, deed: Verb | Defence, index: int | None) -> list[Gift]:
        return reliefs_of(self.adventurer, deed, None if index is None else self.adventurer.gear[index])

    def eased(self) -> frozenset[Verb | Defence]:
        """What an effect makes cheaper, with any of its gear."""
        deeds: tuple[Verb | Defence, ...] = (*Verb, *Defence) if self.gifts["free"] or self.gifts["fast"] else ()
        held = (at for at, each in enumerate(self.adventurer.gear) if each.is_weapon or each.kind is ItemKind.SHIELD)
        return frozenset(deed for index in (None, *held) for deed in deeds if self.reliefs(deed, index))

    def weapons(self) -> list[int]:
        """The indexes of those that can be used. A monster attacks from its table, and holds a weapon only to parry."""
        sheet = self.adventurer
        return [
            index
            for index, item in enumerate(sheet.gear)
            if item.is_weapon and not item.broken and index not in self.thrown
            if (item.kind is ItemKind.MELEE and sheet.wields(item) if self.monster else not sheet.lacks_arrows(item))
        ]

    def in_use(self, kind: ItemKind) -> int | None:
        """The index of the armour, the helmet or the shield that counts."""
        item = self.adventurer.in_use(kind)
        return self.adventurer.gear.index(item) if item else None


class Ending(Labelled):
    """What takes a fighter out, and so ends a fight. The values are the keys of `endings` in the commands' JSON."""

    SLASH = "a slash", marked("a slash")  # untranslated
    STAB = "a stab", marked("a stab")  # untranslated
    SHOT = "a shot", marked("a shot")  # untranslated
    PUNCH = "a punch", marked("a punch")  # untranslated
    GRAPPLE_ATTACK = "a grapple attack", marked("a grapple attack")  # untranslated
    MONSTER_ATTACK = "a monster's attack", marked("a monster's attack")  # untranslated
    FEAR = "fear", marked("fear")
    PUSHED_ROLL = "a pushed roll", marked("a pushed roll")  # untranslated
    EARLIER_WOUNDS = "earlier wounds", marked("earlier wounds")  # untranslated
    FLIGHT = "flight", marked("flight")
    BOTH_BROKEN = "both being Broken", marked("both being Broken")  # untranslated
    ROUND_LIMIT = "the round limit", marked("the round limit")  # untranslated


@dataclass(slots=True, eq=False)
class Gear:
    """A weapon or a shield in a fight."""

    item: Item
    index: int
    bonus: int
    strikes: tuple[Verb, ...]
    ranged: bool
    usual: Reckoning
    """Its first way to strike, at Near range, on plain ground."""
    primed: bool
    """Whether it could shoot now. A crossbow starts loaded."""
    usable: bool = True
    """False once it is broken or thrown."""
    lies_in: int | None = None
    """The zone where it was dropped."""

    @staticmethod
    def of(profile: Profile, index: int) -> "Gear":
        item = profile.adventurer.gear[index]
        ranged, usual = item.kind is ItemKind.RANGED, profile.reckon(attacking(strikes(item)[0], Range.NEAR), index)
        return Gear(item, index, item.dice, strikes(item), ranged, usual, primed=item.loading is not Loading.READY)


@dataclass(slots=True, eq=False, repr=False)
class Fighter:
    profile: Profile
    name: str
    side: int
    number: int
    zone: int
    points: dict[Attribute, int]
    armor: Armor
    willpower: int
    weapons: list[Gear]
    held: Gear | None
    own_shield: Gear | None
    beaten_by: Ending | None
    engaged: tuple["Fighter", ...] = ()
    """The enemies at arm's length."""
    grappling: "Fighter | None" = None
    grappled_by: "Fighter | None" = None
    prone: bool = False
    unaware: bool = False
    actions: int = ACTIONS_A_ROUND
    slow_used: bool = False
    had_turn: bool = False
    aimed: bool = False
    swung: bool = False
    rolled_attack: MonsterAttack | None = None
    """What a monster's d6 last gave."""
    doomed: bool = False
    """Dead, dying, or with a lethal injury."""
    quick: frozenset[Verb | Defence] = frozenset()
    """What an effect may make cheaper."""
    used: tuple[int, ...] = ()
    used_now: tuple[int, ...] = ()
    """The numbers of the effects that it has used: those limited by the fight, and all in this round."""
    lost: tuple[int, ...] = ()
    """The items with effects that the fight has broken or used up."""

    @property
    def condition(self) -> Condition:
        profile, sheet = self.profile, self.profile.adventurer
        carried = [each for each in (*self.weapons, self.own_shield) if each]
        dice: dict[int | None, int] = {each.index: each.bonus for each in carried}
        dice |= {profile.in_use(ItemKind.ARMOR): self.armor.body, profile.in_use(ItemKind.HELMET): self.armor.helmet}
        thrown = {each.index for each in carried if not each.usable and (each.bonus or not each.item.full_dice)}
        return Condition(
            damage=Damage(**{each.value: sheet.attributes[each] - self.points[each] for each in Attribute}, extra=()),
            willpower=self.willpower,
            wear=tuple(item.wear + item.dice - dice.get(index, item.dice) for index, item in enumerate(sheet.gear)),
            thrown=profile.thrown | thrown,
            used=self.used,
        )

    @property
    def strength(self) -> int:
        return self.points[STRENGTH]

    @property
    def might(self) -> int:
        """The Strength that it fights with."""
        return (self.profile.fixed_dice or self.points)[STRENGTH]

    @property
    def broken(self) -> bool:
        return not all(map(self.points.__getitem__, self.profile.vulnerable))

    @property
    def shield(self) -> Gear | None:
        """It needs a free hand."""
        shield = self.own_shield
        return shield if shield and shield.usable and not (self.held and self.held.item.hands == 2) else None

    def new_round(self) -> None:
        """A monster gets this for each further turn too."""
        self.actions = ACTIONS_A_ROUND
        self.slow_used = self.had_turn = self.aimed = self.swung = False
        self.used_now = ()

    def gifts(self, change: str, against: Verb | Harm | None = None) -> list[Gift]:
        """Its effects of one kind, or those of them that hold against an attack."""
        gifts = self.profile.gifts[change]
        if gifts and against:
            gifts = self.profile.protections(change, against)
        return [each for each in gifts if each.feat.item not in self.lost] if self.lost else gifts

    def amount(self, change: str, against: Verb | Harm | None = None) -> int:
        """Of a kind that has no price."""
        return sum([each.effect.by for each in self.gifts(change, against)])

    def uses_left(self, gift: Gift) -> int:
        """How often it could use the effect at once."""
        effect = gift.effect
        used = (self.used_now if effect.per == "round" else self.used).count(gift.number)
        if gift.feat.item in self.lost or 0 < effect.uses <= used:
            return 0
        affordable = self.willpower // effect.willpower if effect.willpower else 1
        return affordable if effect.change in STACKING and not effect.uses else min(affordable, 1)

    def use(self, gift: Gift, times: int = 1) -> None:
        self.willpower -= gift.effect.willpower * times
        self.used_now += (gift.number,)
        if gift.effect.uses and gift.effect.per != "round":
            self.used += (gift.number,)

    def reliefs(self, deed: Verb | Defence, index: int | None) -> list[Gift]:
        gifts, used = self.profile.reliefs(deed, index), self.used_now
        return gifts and [it for it in gifts if self.uses_left(it) and used.count(it.number) < most_a_round(it, deed)]

    def arms(self, defence: Defence) -> list[int | None]:
        return [each.index for each in (self.shield, self.held) if each] if defence is Defence.PARRY else [None]

    def wear_armor(self, banes: int) -> None:
        self.armor = self.armor.worn(banes)
        for kind, dice in ((ItemKind.ARMOR, self.armor.body), (ItemKind.HELMET, self.armor.helmet)):
            if not dice and self.profile.adventurer.gifts:
                self._lose_effects(self.profile.in_use(kind))

    def _lose_effects(self, index: int | None) -> None:
        if index is not None and self.profile.adventurer.gear[index].effects and index not in self.lost:
            self.lost += (index,)

    def at_hand(self, weapon: Gear) -> bool:
        """Whether it is held, or could be with one action."""
        return weapon.usable and weapon.lies_in in (None, self.zone)

    def drop_weapon(self) -> None:
        if self.held:
            self.lose_readiness()
            self.held.lies_in, self.held = self.zone, None

    def lose_readiness(self) -> None:
        self.aimed = False
        if self.held and self.held.ranged and self.held.item.loading is Loading.READY:
            self.held.primed = False

    def use_up(self, gear: Gear) -> None:
        gear.usable = False
        self._lose_effects(gear.index)
        if gear is self.held:
            self.held = None

    def lose(self, attribute: Attribute, points: int, cause: Ending) -> None:
        self.points[attribute] = max(self.points[attribute] - points, 0)
        if not (self.beaten_by or self.points[attribute]) and self.broken:
            self.beaten_by = cause

    def engage(self, enemy: "Fighter") -> None:
        self.engaged += (enemy,)
        enemy.engaged += (self,)

    def disengage(self) -> None:
        """From everybody, and from any grapple."""
        for enemy in self.engaged:
            enemy.engaged = tuple(each for each in enemy.engaged if each is not self)
        self.engaged = ()
        for held in (self, self.grappling):
            if held:
                held.break_free()

    def break_free(self) -> None:
        if self.grappled_by:
            self.grappled_by.grappling, self.grappled_by = None, None


class Action(NamedTuple):
    verb: Verb
    target: Fighter
    """The enemy that it is about. For one that is about nobody, such as drawing a weapon, the nearest."""
    gear: Gear | None = None

    def price_for(self, me: Fighter) -> Price | None:
        return price(me, self.verb, self.gear.index if self.gear else None)


class Guard(NamedTuple):
    defence: Defence
    gear: Gear | None = None

    def price_for(self, me: Fighter) -> Price | None:
        return price(me, self.defence, self.gear.index if self.gear else None)


DODGE, DIVE = Guard(Defence.DODGE), Guard(Defence.DIVE)


class Check(NamedTuple):
    """A roll that is about to be made, with the base and gear dice that wounds and wear have left."""

    who: Fighter
    skill: Skill
    gear: Gear | None
    pool: Pool
    reckoning: Reckoning
    attempt: Attempt


class Stakes(NamedTuple):
    """What a roll is for."""

    wanted: int = 1
    """The successes that would do."""
    victim: Fighter | None = None
    """Whom the attack would wound that the roll makes or defends against."""
    damage: int = 0
    armor: int = 0
    guarded: bool = False
    fear: bool = False
    """Whether the damage would come off Wits."""
