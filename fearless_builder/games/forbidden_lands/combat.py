"""What a roll needs and why, and what armour does.

The sheet, the exact odds, the fight and its tactics all ask here. A new modifier is a `Reason`, and a line in one of
the `SOURCES`.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

from fearless_builder.core.talents import Gift
from fearless_builder.core.words import Labelled, Named, marked, tr
from fearless_builder.games.forbidden_lands.adventurer import Adventurer
from fearless_builder.games.forbidden_lands.effects import OF_ITS_WEAPON
from fearless_builder.games.forbidden_lands.gear import (
    RANGES,
    UNARMED_DAMAGE,
    Family,
    Harm,
    Item,
    ItemKind,
    Range,
    Weight,
)
from fearless_builder.games.forbidden_lands.rolls import Pool
from fearless_builder.games.forbidden_lands.skills import ATTRIBUTE_OF, Skill


class Verb(Labelled):
    """An action. Those that a sheet names have a label."""

    SLASH = "slash", marked("Slash"), marked("slash")
    STAB = "stab", marked("Stab"), marked("stab")
    PUNCH = "punch", marked("Punch"), marked("punch")
    GRAPPLE = "grapple", marked("Grapple"), marked("grapple")
    BREAK_FREE = "break_free"
    SHOOT = "shoot", marked("Shot"), marked("shot")
    MONSTER_ATTACK = "monster_attack"
    LOAD = "load"
    FLEE = "flee"
    GRAPPLE_ATTACK = "grapple_attack"
    DRAW = "draw"
    SWING = "swing"
    STAND_UP = "stand_up"
    SHOVE = "shove", marked("Shove")
    DISARM = "disarm"
    FEINT = "feint"
    RETREAT = "retreat"
    READY = "ready"
    AIM = "aim"
    RUN_IN = "run_in"


class Defence(Labelled):
    PARRY = "parry", marked("Parry")
    DODGE = "dodge", marked("Dodge"), marked("staying up")
    DIVE = "dive", marked("Dodge"), marked("falling prone")


class Zone(Labelled):
    CRAMPED = "cramped", marked("cramped")
    ROUGH = "rough", marked("rough")
    OPEN = "open", marked("open")
    DARK = "dark", marked("dark")


class Attempt(NamedTuple):
    """A roll that somebody is about to make, and how things stand. The defaults are those of the sheet."""

    skill: Skill
    verb: Verb | None = None
    """The action that it is rolled for."""
    apart: Range | None = None
    ground: tuple[Zone, ...] = ()
    aimed: bool = False
    swung: bool = False
    target_ground: tuple[Zone, ...] = ()
    target_prone: bool = False
    """While the attacker stands."""
    target_unaware: bool = False
    ambush: bool = False
    defence: Defence | None = None
    against: Verb | None = None
    """The attack that the defence meets."""
    target_monster: bool = False
    sneaked_on: bool = False
    using: tuple[Gift, ...] = ()
    """The effects that were bought for this roll, each as often as it was."""
    lost: tuple[int, ...] = ()
    """The items with effects that the fight has broken or used up, by their place in the gear."""


def attacking(verb: Verb, apart: Range, *, monster: bool = False) -> Attempt:
    """As the sheet and the odds take it. A shot at Distant range must be aimed, so it has the aim's die."""
    return Attempt(skill_for(verb), verb, apart, aimed=apart is Range.DISTANT, target_monster=monster)


@cache
def defending(defence: Defence, attack: Verb, ground: tuple[Zone, ...] = ()) -> Attempt:
    skill = Skill.MELEE if defence is Defence.PARRY else Skill.MOVE
    return Attempt(skill, ground=ground, defence=defence, against=attack)


@cache
def skill_for(attack: Verb) -> Skill:
    return Skill.MARKSMANSHIP if attack is Verb.SHOOT else Skill.MELEE


def strikes(weapon: Item) -> tuple[Verb, ...]:
    """The attacks that deal a weapon's damage."""
    if weapon.kind is ItemKind.RANGED:
        return (Verb.SHOOT,)
    return (Verb.SLASH,) * weapon.can_slash + (Verb.STAB,) * weapon.pointed


class Reason(Enum):
    """Why a roll is modified, where that is not the range."""

    AGAINST_A_PUNCH = marked("against a punch")
    AGAINST_A_SHOT = marked("against a shot")
    AGAINST_A_SLASH = marked("against a slash")
    AGAINST_A_STAB = marked("against a stab")
    AIMED = marked("aimed")
    AMBUSH = marked("ambush")
    ARMOR = marked("armour")
    CRAMPED = marked("heavy weapon in a cramped zone")
    DARKNESS = marked("darkness")
    NO_PARRYING_WEAPON = marked("no parrying weapon")
    OPEN_ZONE = marked("open zone")
    ROUGH_ZONE = marked("rough zone")
    STAYING_UP = marked("staying up")
    SWUNG = marked("swing")
    TARGET_PRONE = marked("target prone")
    TARGET_UNAWARE = marked("unaware target at arm's length")

    @property
    def phrase(self) -> str:
        return tr(self.value)


class Change(Enum):
    """What a modifier changes. The values are those of an effect's `change`."""

    DICE = "dice"
    """Only ever skill dice."""
    DAMAGE = "damage"
    ARTIFACT = "artifact"
    PIERCE = "pierce"
    INJURY = "injury_dealt"


class Modifier(NamedTuple):
    reason: Named
    amount: int
    change: Change = Change.DICE


MODIFIERS = {
    each.reason: each
    for each in (
        Modifier(Reason.AGAINST_A_PUNCH, 2),
        Modifier(Reason.AGAINST_A_SHOT, 2),
        Modifier(Reason.AGAINST_A_SLASH, 2),
        Modifier(Reason.AGAINST_A_STAB, -2),
        Modifier(Reason.AIMED, 1),
        Modifier(Reason.AMBUSH, 2),
        Modifier(Reason.CRAMPED, -2),
        Modifier(Reason.DARKNESS, -2),
        Modifier(Reason.NO_PARRYING_WEAPON, -2),
        Modifier(Reason.OPEN_ZONE, -1),
        Modifier(Reason.ROUGH_ZONE, 1),
        Modifier(Reason.STAYING_UP, -2),
        Modifier(Reason.SWUNG, 1, Change.DAMAGE),
        Modifier(Reason.TARGET_PRONE, 2),
        Modifier(Reason.TARGET_UNAWARE, 3),
    )
}
SHIELD_AGAINST_A_STAB = 2
SHOOTING = dict(zip(RANGES, (-3, 0, -1, -2, -3), strict=True))
# For Distant the guide lists neither of these two, so it is taken to be as good as Long.
SNEAKING = dict(zip(RANGES, (-2, -1, 0, 1, 1), strict=True))
FLEEING = dict(zip(RANGES[1:], (-1, 0, 1, 1), strict=True))
_HINDERED_BY = {Skill.MOVE: ItemKind.ARMOR, Skill.SCOUTING: ItemKind.HELMET}


def _of_defences(sheet: Adventurer, attempt: Attempt, item: Item | None) -> Iterator[Modifier]:
    parries, shield = attempt.defence is Defence.PARRY, item is not None and item.kind is ItemKind.SHIELD
    if attempt.against is Verb.SLASH and not parries:
        yield MODIFIERS[Reason.AGAINST_A_SLASH]
    if attempt.against is Verb.STAB and parries:
        yield Modifier(Reason.AGAINST_A_STAB, SHIELD_AGAINST_A_STAB) if shield else MODIFIERS[Reason.AGAINST_A_STAB]
    if attempt.against is Verb.SHOOT and parries:
        yield MODIFIERS[Reason.AGAINST_A_SHOT]
    if attempt.against is Verb.PUNCH and parries:
        yield MODIFIERS[Reason.AGAINST_A_PUNCH]
    if parries and item and not (shield or item.parrying):
        yield MODIFIERS[Reason.NO_PARRYING_WEAPON]
    if attempt.defence is Defence.DODGE:
        yield MODIFIERS[Reason.STAYING_UP]


def _of_armor(sheet: Adventurer, attempt: Attempt, item: Item | None) -> Iterator[Modifier]:
    if attempt.skill in _HINDERED_BY and (worn := sheet.in_use(_HINDERED_BY[attempt.skill])):
        yield Modifier(Reason.ARMOR, -worn.hindrance)


def _of_weapons(sheet: Adventurer, attempt: Attempt, item: Item | None) -> Iterator[Modifier]:
    if item and item.is_heavy_weapon and Zone.CRAMPED in attempt.ground:
        yield MODIFIERS[Reason.CRAMPED]
    if attempt.target_prone:
        yield MODIFIERS[Reason.TARGET_PRONE]
    if attempt.swung:
        yield MODIFIERS[Reason.SWUNG]
    if attempt.verb is Verb.SHOOT and attempt.apart:
        point_blank = attempt.apart is Range.ARMS_LENGTH and attempt.target_unaware
        yield MODIFIERS[Reason.TARGET_UNAWARE] if point_blank else Modifier(attempt.apart, SHOOTING[attempt.apart])
        if attempt.aimed:
            yield MODIFIERS[Reason.AIMED]
        if Zone.DARK in (*attempt.ground, *attempt.target_ground):
            yield MODIFIERS[Reason.DARKNESS]


def _of_moves(sheet: Adventurer, attempt: Attempt, item: Item | None) -> Iterator[Modifier]:
    if attempt.skill is Skill.STEALTH and attempt.apart:
        yield Modifier(attempt.apart, SNEAKING[attempt.apart])
    if attempt.ambush:
        yield MODIFIERS[Reason.AMBUSH]
    if attempt.verb is Verb.FLEE and attempt.apart:
        yield Modifier(attempt.apart, FLEEING[attempt.apart])
        if Zone.ROUGH in attempt.ground:
            yield MODIFIERS[Reason.ROUGH_ZONE]
        if Zone.OPEN in attempt.ground:
            yield MODIFIERS[Reason.OPEN_ZONE]


ATTACKING = frozenset({Verb.SLASH, Verb.STAB, Verb.PUNCH, Verb.GRAPPLE, Verb.GRAPPLE_ATTACK, Verb.SHOOT})
_PAIRS = {"bow_or_crossbow": (Family.BOW, Family.CROSSBOW), "thrown_or_sling": (Family.THROWN, Family.SLING)}
_CHANGES = {each.value: each for each in Change}


def facts_of(attempt: Attempt, item: Item | None) -> frozenset[str]:
    """The conditions of effects that hold."""
    verb, family = attempt.verb, item.known_family if item else None
    holding = {
        "attack": verb in ATTACKING,
        "unarmed": verb in ATTACKING and item is None,
        "dodge": attempt.defence is Defence.DIVE,
        "monster": attempt.target_monster or attempt.against is Verb.MONSTER_ATTACK,
        "unaware": attempt.target_unaware,
        "shield": item and item.kind is ItemKind.SHIELD,
        "sneaked_on": attempt.sneaked_on,
        "light": item and item.weight in (Weight.TINY, Weight.LIGHT),
        "not_heavy": item and item.weight is not Weight.HEAVY,
        **{key: family in pair for key, pair in _PAIRS.items()},
    }
    named = (attempt.skill, verb, attempt.defence, attempt.apart if verb is Verb.SHOOT else None, family)
    return frozenset({*filter(None, named), *filter(holding.get, holding)})


def gifts_for(sheet: Adventurer, attempt: Attempt, item: Item | None) -> list[Gift]:
    """The effects whose conditions hold, whether they have a price or not."""
    if not sheet.gifts:
        return []
    facts, used = facts_of(attempt, item), sheet.gear.index(item) if item in sheet.gear else None

    def bears(gift: Gift) -> bool:
        at = gift.feat.item
        bound = at is not None and sheet.gear[at].is_weapon and gift.effect.change in OF_ITS_WEAPON
        return at not in attempt.lost and (at == used or not bound)

    return [each for each in sheet.gifts if each.holds(facts) and bears(each)]


def _of_effects(sheet: Adventurer, attempt: Attempt, item: Item | None) -> Iterator[Modifier]:
    for gift in gifts_for(sheet, attempt, item):
        if change := _CHANGES.get(gift.effect.change):
            yield Modifier(gift, (gift.effect.by or 1) * (attempt.using.count(gift) if gift.is_chosen else 1), change)


Source = Callable[[Adventurer, Attempt, Item | None], Iterator[Modifier]]
SOURCES: tuple[Source, ...] = (_of_armor, _of_defences, _of_weapons, _of_moves, _of_effects)
"""In the order in which a log names their modifiers."""


class Reckoning(NamedTuple):
    """What an attempt comes to, and why."""

    pool: Pool
    modifiers: tuple[Modifier, ...]
    damage: int
    """Of an attack's first success. Each further one adds a point."""
    harm: Harm
    pierces: bool
    on_offer: tuple[Gift, ...]
    """The effects that could be bought for it."""

    def meets(self, armor: "Armor") -> int:
        """The armour dice that are rolled against it."""
        return 0 if self.pierces else armor.against(self.harm)


MOST_MODIFIED, MOST_ADDED = 20, 4
"""Whatever effects add up to, dice and damage change by no more than the first, and so many artifact dice count."""


def total(modifiers: Iterable[Modifier], change: Change) -> int:
    return max(min(sum(each.amount for each in modifiers if each.change is change), MOST_MODIFIED), -MOST_MODIFIED)


def reckon(sheet: Adventurer, attempt: Attempt, item: Item | None = None) -> Reckoning:
    """`item` is what is attacked or parried with."""
    modifiers = tuple(each for source in SOURCES for each in source(sheet, attempt, item) if each.amount)
    skill, gear = attempt.skill, (item.dice, item.artifact) if item else (0, 0)
    added = sorted((each.amount for each in modifiers if each.change is Change.ARTIFACT), reverse=True)[:MOST_ADDED]
    level = sheet.skills[skill] + total(modifiers, Change.DICE)
    pool = Pool(sheet.base_dice(ATTRIBUTE_OF[skill]), level, *gear, tuple(added))
    damage = max(total(modifiers, Change.DAMAGE) + (item.damage if item else UNARMED_DAMAGE), 0)
    offers = tuple(each for each in gifts_for(sheet, attempt, item) if each.is_chosen)
    return Reckoning(pool, modifiers, damage, harm_of(attempt.verb, item), total(modifiers, Change.PIERCE) > 0, offers)


def protections(sheet: Adventurer, change: str, attack: Verb | Harm) -> list[Gift]:
    """The effects of one kind that hold against an attack, or against fear."""
    monster = attack is Verb.MONSTER_ATTACK
    facts = frozenset({attack, "monster" if monster else skill_for(attack) if isinstance(attack, Verb) else ""})
    return [each for each in sheet.gifts if each.effect.change == change and each.holds(facts)]


def harm_of(attack: Verb | None, weapon: Item | None) -> Harm:
    """Our assumption: arrows and bolts stab, and other shots are blunt."""
    if attack is Verb.STAB or (attack is Verb.SHOOT and weapon and weapon.arrows):
        return Harm.STAB
    return Harm.SLASH if attack is Verb.SLASH and weapon and weapon.edged else Harm.BLUNT


class Armor(NamedTuple):
    """The dice that body armour and a helmet roll together."""

    body: int
    helmet: int
    body_against_stabs: int

    @staticmethod
    def of(adventurer: Adventurer) -> "Armor":
        body, helmet = adventurer.in_use(ItemKind.ARMOR), adventurer.in_use(ItemKind.HELMET)
        against_stabs = max(body.rating - body.stab_penalty, 0) if body else 0
        return Armor(body.dice if body else 0, helmet.dice if helmet else 0, against_stabs)

    @property
    def rating(self) -> int:
        return self.body + self.helmet

    def against(self, harm: Harm) -> int:
        if harm is Harm.STAB:
            return min(self.body, self.body_against_stabs) + self.helmet
        return 0 if harm is Harm.FEAR else self.body + self.helmet

    def worn(self, banes: int) -> "Armor":
        """Our assumption: banes wear the body armour first."""
        body = max(self.body - banes, 0)
        return Armor(body, max(self.rating - banes - body, 0), self.body_against_stabs)


def past_armor(damage: int, sixes: int, banes: int = 0) -> tuple[int, int]:
    """The damage that gets through, and the armour's wear. Each 6 stops a point. Banes count if any is left."""
    return (damage - sixes, banes) if damage > sixes else (0, 0)
