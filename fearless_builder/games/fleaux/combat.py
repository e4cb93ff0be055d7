"""What a roll needs and why, who can parry, what protection does, and what an action costs.

The sheet, the exact odds, the fight and its tactics all ask here. A new modifier is a `Reason`, and a line in one of
the `SOURCES`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, StrEnum, auto
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from fearless_builder.core.talents import Gift
from fearless_builder.core.words import Named, marked, tr
from fearless_builder.games.fleaux.attributes import Attribute
from fearless_builder.games.fleaux.character import FleauxCharacter
from fearless_builder.games.fleaux.effects import ON_A_HIT
from fearless_builder.games.fleaux.equipment import Band, Item, ItemKind
from fearless_builder.games.fleaux.rolls import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    FAILURE,
    SUCCESS,
    Result,
    chance,
    damage_chances,
    result_chances,
    threat,
)

BANDS = range(len(Band))
CLOSE = BANDS[0]
ACTIONS = 2
FIRST_ACTIONS = {CRITICAL_SUCCESS: 3, CRITICAL_FAILURE: 1}
"""Where the roll for initiative changes them."""


class Verb(IntEnum):
    ATTACK = auto()
    DRAW = auto()
    MOVE = auto()


ATTACK, DRAW, MOVE = Verb


@dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Weapon:
    """One way to attack. An item for melee or shooting has two."""

    name: str
    bands: range
    item: int | None = None
    """Its index in the equipment. None for fists and for a foe's attack."""
    attribute: Attribute | None = None
    """None for a foe's attack, which is never rolled."""
    die: int = 0
    fixed: int = 0
    two_handed: bool = False
    ranged: bool = False
    can_be_parried: bool = True
    continuous: bool = False
    ignores_armor: bool = False
    resisted_by: Attribute | None = None
    """What is rolled in the place of a parry or a dodge."""
    facts: frozenset[str] = frozenset()
    """The conditions of effects that hold for it."""
    advantage: bool = False
    """Whether the higher of two damage dice counts."""
    factor: int = 1
    critical_damage: int = 0
    """What a critical deals in the place of any die, or 0."""
    gifts: tuple[Gift, ...] = ()
    """The effects that are in its damage."""

    def damage(self, face: int, protection: int, *, critical: bool = False, more: int = 0) -> int:
        """What a hit takes off. `face` is the damage die's, or 0 for a foe. A critical adds the die's highest."""
        rolled = (self.critical_damage or face + self.die) if critical else face
        damage = (rolled + self.fixed + more) * self.factor
        return damage - protection if damage > protection else 0


class Purpose(StrEnum):
    """Of a d20."""

    INITIATIVE = auto()
    HIT = auto()
    PARRY = auto()
    DODGE = auto()
    RESIST = auto()
    TEST = auto()
    """Outside a fight."""


_ROLLED_UNDER = {Purpose.INITIATIVE: Attribute.GUTS, Purpose.PARRY: Attribute.MELEE, Purpose.DODGE: Attribute.DEXTERITY}


class Attempt(NamedTuple):
    """A d20 that somebody is about to roll, and how things stand."""

    purpose: Purpose
    attribute: Attribute
    enemy_level: int = 0
    """0 where the roll is no dealing with an enemy, as initiative is assumed to be."""
    shield: bool = False
    blind: bool = False
    weapon: Weapon | None = None
    """What is attacked with."""
    held: tuple[int, ...] = ()
    """The places in the equipment of the weapons that could parry."""


class Reason(Enum):
    THREAT = marked("threat")
    SHIELD = marked("advantage from the shield")
    BLIND = marked("disadvantage while blind")

    @property
    def phrase(self) -> str:
        return tr(self.value)


class Change(Enum):
    SCORE = auto()
    EDGE = auto()
    """1 for advantage, and −1 for disadvantage. They cancel."""
    CRITICAL = auto()
    """The highest natural that is a critical success."""


class Modifier(NamedTuple):
    reason: Named
    amount: int
    change: Change = Change.SCORE


def _of_the_situation(character: FleauxCharacter, attempt: Attempt) -> Iterator[Modifier]:
    yield Modifier(Reason.THREAT, -threat(character.level, attempt.enemy_level))
    if attempt.shield and attempt.purpose is Purpose.PARRY:
        yield Modifier(Reason.SHIELD, 1, Change.EDGE)
    if attempt.blind:
        yield Modifier(Reason.BLIND, -1, Change.EDGE)


_CHANGES = {
    "score": Change.SCORE,
    "advantage": Change.EDGE,
    "disadvantage": Change.EDGE,
    "critical_range": Change.CRITICAL,
}


def _of_effects(character: FleauxCharacter, attempt: Attempt) -> Iterator[Modifier]:
    weapon, parries = attempt.weapon, attempt.purpose is Purpose.PARRY
    facts = character.facts | {attempt.purpose, attempt.attribute} | (weapon.facts if weapon else set())
    for gift in character.having(None, facts, [weapon.item] if weapon else attempt.held if parries else ()):
        slung = parries and not attempt.shield and _is_of_a_shield(character, gift)
        if (change := _CHANGES.get(gift.effect.change)) and not slung:
            yield Modifier(gift, gift.effect.by or (-1 if gift.effect.change == "disadvantage" else 1), change)


def _is_of_a_shield(character: FleauxCharacter, gift: Gift) -> bool:
    return gift.feat.item is not None and character.equipment[gift.feat.item].kind is ItemKind.SHIELD


SOURCES: tuple[Callable[[FleauxCharacter, Attempt], Iterator[Modifier]], ...] = (_of_the_situation, _of_effects)


class Reckoning(NamedTuple):
    """What an attempt comes to, and why."""

    attempt: Attempt
    score: int
    modifiers: tuple[Modifier, ...]
    under: int
    edge: int
    """With 1 the lower of two d20 counts, and with −1 the higher."""
    chance: float
    critical: int = 1
    """The highest natural that is a critical success."""


def likeliest(rolls: Sequence[Reckoning]) -> Reckoning:
    """Of one or two. The first wins a tie."""
    return rolls[0] if rolls[0].chance >= rolls[-1].chance else rolls[-1]


class Profile:
    """The numbers that no fight changes."""

    def __init__(self, character: FleauxCharacter) -> None:
        self.character, self.is_foe, self.level = character, character.is_foe, character.level
        self.hit_points, self.willpower = character.hit_points, character.full_willpower
        self.protection, self.shield = character.best_protection, character.holds_shield
        self.having, self.boosted = cache(self._having), lru_cache(256)(self._boosted)
        self.weapons = tuple(map(self._with_effects, _of_a_foe(character) if self.is_foe else _of_a_player(character)))
        """In the order carried, with fists last."""
        self.reaching = tuple(tuple(each for each in self.weapons if band in each.bands) for band in BANDS)
        """For each range, the weapons that can be used there."""
        self.in_hand = tuple(each for each in character.in_hand if character.equipment[each].is_weapon)
        self.to_hit, self.defences = cache(self._to_hit), cache(self._defences)
        self.initiative = self.plain(Purpose.INITIATIVE)
        self.undead = bool(self.having("undead"))
        self.repeats = {each: self.having("repeat", each.name.lower()) for each in Verb}
        """The effects that let it repeat each action without a risk."""
        self.for_the_moment = cache(self._for_the_moment)

    def _having(self, change: str, fact: str = "") -> tuple[Gift, ...]:
        """Of a kind that is about no weapon."""
        return tuple(self.character.having(change, self.character.facts | {fact}))

    def table_edges(self, table: str) -> list[Gift]:
        """Advantage and disadvantage bear on the d6 for Panic or at 0 hit points only where they name it."""
        edges = (*self.having("advantage", table), *self.having("disadvantage", table))
        return [each for each in edges if table in each.effect.when]

    def _with_effects(self, weapon: Weapon) -> Weapon:
        """With those that always hold for it."""
        character = self.character
        if not character.gifts:
            return weapon
        die, sizes = character.damage_die(weapon.facts, weapon.item) if weapon.die else (0, [])
        gifts = character.having(None, weapon.facts, [weapon.item])
        sure = tuple(each for each in gifts if each.effect.change in ON_A_HIT and not each.is_chosen)
        return self.boosted(replace(weapon, die=die, gifts=tuple(sizes)), sure)

    def _boosted(self, weapon: Weapon, gifts: tuple[Gift, ...], more: int = 0) -> Weapon:
        """As it hits with these effects too. `more` is what their dice have added."""
        if not gifts:
            return weapon
        changes = [each.effect.change for each in gifts]
        more += sum(each.effect.by for each in gifts) + self.level * changes.count("damage_level")
        return replace(
            weapon,
            fixed=weapon.fixed + more,
            advantage=weapon.advantage or "damage_advantage" in changes,
            factor=2 if "double" in changes else weapon.factor,
            ignores_armor=weapon.ignores_armor or "pierce" in changes,
            critical_damage=self.character.attributes.dexterity
            if "critical_dexterity" in changes
            else weapon.critical_damage,
            gifts=(*weapon.gifts, *gifts),
        )

    def _for_the_moment(self, weapon: Weapon, undead: bool, surprise: bool = False) -> tuple[Gift, ...]:
        """The effects on one attack that are not in the weapon: those that are chosen, or depend on the moment."""
        moment = {"undead" if undead else "", "surprise" if surprise else ""}
        gifts = self.character.having(None, weapon.facts | moment, [weapon.item])
        kinds = (*ON_A_HIT, "sure_hit", "damage_willpower")
        return tuple(each for each in gifts if each.effect.change in kinds and each not in weapon.gifts)

    def against(self, weapon: Weapon, target: "Profile") -> Weapon:
        """As it hits this target, with nothing used up."""
        sure = tuple(each for each in self.for_the_moment(weapon, target.undead) if not each.is_chosen)
        return self.boosted(weapon, sure)

    def reckon(self, attempt: Attempt) -> Reckoning:
        modifiers = tuple(each for source in SOURCES for each in source(self.character, attempt) if each.amount)
        points, edge, naturals = ([each.amount for each in modifiers if each.change is change] for change in Change)
        score = self.character.attributes.of(attempt.attribute)
        under, lean, critical = score + sum(points), (sum(edge) > 0) - (sum(edge) < 0), max(naturals, default=1)
        return Reckoning(attempt, score, modifiers, under, lean, chance(under, lean, critical), critical)

    def plain(self, purpose: Purpose, *, blind: bool = False) -> Reckoning:
        """Initiative, a parry or a dodge as the sheet shows it: with what is in hand, and no threat."""
        return self.reckon(Attempt(purpose, _ROLLED_UNDER[purpose], shield=self.shield, blind=blind, held=self.in_hand))

    def test(self, attribute: Attribute) -> Reckoning:
        return self.reckon(Attempt(Purpose.TEST, attribute))

    def _to_hit(self, weapon: Weapon, enemy_level: int = 0, blind: bool = False) -> Reckoning:
        return self.reckon(Attempt(Purpose.HIT, weapon.attribute or Attribute.MELEE, enemy_level, False, blind, weapon))

    def _defences(
        self, attack: Weapon, enemy_level: int, shield: bool, held: tuple[int, ...], blind: bool = False
    ) -> tuple[Reckoning, ...]:
        """Those that are open to one with a shield or a weapon in hand, or neither. A parry comes first."""
        if attack.resisted_by:  # Assumed: it takes threat as any defence does.
            return (self.reckon(Attempt(Purpose.RESIST, attack.resisted_by, enemy_level, shield, blind)),)
        ways = (Purpose.PARRY, Purpose.DODGE) if attack.can_be_parried and (shield or held) else (Purpose.DODGE,)
        return tuple(
            self.reckon(Attempt(each, _ROLLED_UNDER[each], enemy_level, shield, blind, None, held)) for each in ways
        )

    def opening_defence(self, attack: Weapon, enemy_level: int) -> Reckoning:
        """The better one with what is in hand at the start."""
        return likeliest(self.defences(attack, enemy_level, self.shield, self.in_hand))

    def protection_from(self, weapon: Weapon, defence: Result = FAILURE) -> int:
        """What comes off the damage. A critical failure to defend leaves none."""
        return 0 if weapon.ignores_armor or defence is CRITICAL_FAILURE else self.protection

    def actions_after(self, verb: Verb, left: int) -> int:
        """Each action costs one. Assumed: a foe's attack ends its turn, so that it attacks once."""
        return 0 if self.is_foe and verb is ATTACK else left - 1

    def risks_willpower(self, verb: Verb, done: tuple[Verb, ...]) -> bool:
        """Repeating an action in one turn does."""
        return verb in done and not (self.is_foe or self.repeats[verb])


def _of_an_item(character: FleauxCharacter, index: int) -> Iterator[Weapon]:
    item: Item = character.equipment[index]

    def weapon(attribute: Attribute, bands: range) -> Weapon:
        ranged = attribute is Attribute.SHOOTING
        bow = ranged and item.two_handed and not item.firearm
        return Weapon(
            name=item.title,
            bands=bands,
            item=index,
            attribute=attribute,
            die=character.armed_die,
            two_handed=item.two_handed,
            ranged=ranged,
            can_be_parried=not ranged,
            continuous=item.continuous,
            facts=frozenset({"attack", attribute, "two_handed" if item.two_handed else "", "bow" if bow else ""}),
            advantage=item.two_handed,
        )

    if item.strikes:
        yield weapon(Attribute.MELEE, BANDS[:1])
    if item.shoots and (bands := BANDS[int(item.strikes) : item.reach.place + 1]):
        yield weapon(Attribute.SHOOTING, bands)


def _of_a_player(character: FleauxCharacter) -> Iterator[Weapon]:
    for index in range(len(character.equipment)):
        yield from _of_an_item(character, index)
    facts = frozenset({"attack", Attribute.MELEE, "unarmed"})
    yield Weapon(name=tr("Unarmed"), bands=BANDS[:1], attribute=Attribute.MELEE, die=character.unarmed_die, facts=facts)


def _of_a_foe(foe: FleauxCharacter) -> Iterator[Weapon]:
    for attack in foe.foe_attacks:
        yield Weapon(
            name=attack.title,
            bands=BANDS[: attack.reach.place + 1],
            fixed=attack.damage,
            ranged=attack.reach is not Band.CLOSE,
            can_be_parried=attack.can_be_parried,
            continuous=attack.continuous,
            ignores_armor=attack.ignores_armor,
            resisted_by=attack.resisted_by,
            facts=frozenset({Attribute.MELEE if attack.reach is Band.CLOSE else Attribute.SHOOTING}),
        )


def foe_damage(foe: FleauxCharacter) -> list[int]:
    """Of each attack, with the effects that always hold."""
    return [each.damage(0, 0) for each in Profile(foe).weapons]


def harm_chances(attacker: Profile, weapon: Weapon, target: Profile, defence: Reckoning | None) -> dict[int, float]:
    """The chance of each amount of damage, with no Willpower used. What is missing from 1 does not land."""
    blows, defences = [(0, False, 1.0)], {FAILURE: 1.0}
    weapon, to_hit = attacker.against(weapon, target), attacker.to_hit(weapon, target.level)
    if weapon.attribute:
        hits = result_chances(to_hit.under, to_hit.edge, to_hit.critical)
        faces = damage_chances(weapon.die, advantage=weapon.advantage).items()
        results = (SUCCESS, CRITICAL_SUCCESS)
        blows = [(face, each is CRITICAL_SUCCESS, share * hits[each]) for each in results for face, share in faces]
    if defence:
        chances = result_chances(defence.under, defence.edge, defence.critical)
        defences = {each: chances[each] for each in (FAILURE, CRITICAL_FAILURE)}
    harm: defaultdict[int, float] = defaultdict(float)
    for (face, critical, of_blow), (result, of_result) in product(blows, defences.items()):
        harm[weapon.damage(face, target.protection_from(weapon, result), critical=critical)] += of_blow * of_result
    return harm
