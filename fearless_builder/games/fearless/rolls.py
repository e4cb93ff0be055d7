"""What each roll needs and why, and what armour a hit meets.

The sheet, the exact odds, the fight, its tactics and the tracker all ask here, so a modifier that `modifiers` yields
shows in them all. Answers are cached by the kit, which never changes.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntFlag, StrEnum, auto
from functools import cache, lru_cache
from itertools import compress, filterfalse
from operator import attrgetter
from typing import NamedTuple

from fearless_builder.core.words import marked
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.equipment import ItemKind
from fearless_builder.games.fearless.house_rules import FULL_ARM_PENALTY, BurstCritical
from fearless_builder.games.fearless.kit import PARTS, Kit, Weapon
from fearless_builder.games.fearless.mercenary import CardEffect

LONG_RANGE = -2  # R55
PARTIAL_COVER = -2  # R51
SHOOTING_IN_MELEE = -4  # R67, R72
AIMED = 2  # R33
REACTING_IN_MELEE = 2  # R40
ESCAPING = -2  # R31
CRITICAL_HIT = 1  # R70
MISHAP = 20  # R66, R71


class Change(StrEnum):
    """The number that a modifier changes."""

    TO_HIT = auto()
    TO_BE_HIT = auto()
    REACT = auto()
    ESCAPE = auto()
    SPECIAL = auto()
    PV = auto()
    ARMOR = auto()
    IGNORE_HIT = auto()


class When(IntFlag):
    """What can hold of a roll. For what protects, it describes the attack that comes in."""

    ALWAYS = 0
    RANGED = auto()
    MELEE = auto()
    TEMPLATE = auto()
    ENERGY = auto()
    REACTING = auto()
    SHORT_RANGE = auto()
    LONG_RANGE = auto()
    # Those below bear on rolls alone, since the damage is not told them.
    COVER = auto()
    AIMED = auto()
    ENGAGED = auto()
    """The target of a shot, or whoever tries to react, is in a melee."""


class Modifier(NamedTuple):
    id: str
    label: str
    """A marked text, which may have the gap `{part}` for `at`."""
    change: Change
    by: int
    when: When = When.ALWAYS
    """All of it must hold."""
    item: int | None = None
    """The one weapon that it bears on."""
    at: Part | None = None
    """The location that it protects, or whose wounds cause it."""
    effect: CardEffect | None = None
    """Where it comes from one, whose title then is its label."""
    occasional: bool = False
    """Whether it counts only once a test is passed or a use is marked."""

    @property
    def limited(self) -> bool:
        return bool(self.effect and self.effect.effect.uses)


_AS_CHANGES = {
    "rcs": ((Change.TO_HIT, When.RANGED), (Change.TO_HIT, When.TEMPLATE)),
    "mcs": ((Change.TO_HIT, When.MELEE),),
    "quickness": ((Change.ESCAPE, When.ALWAYS),),
    "basic_reaction": ((Change.REACT, When.ALWAYS),),
    **{change.value: ((change, When.ALWAYS),) for change in Change},
}
"""The rolls that each of an effect's changes bears on. The others show in the kit's derived numbers alone."""


def modifiers(kit: Kit) -> Iterator[Modifier]:
    """All that can change a number of this mercenary, in the order in which a player is told them."""
    for held in kit.effects:
        if not held.is_boost or held.number in kit.phase.boosts:
            yield from _as_modifiers(held)
    for index in sorted(kit.full):
        ill, label = kit.house_rules.ill_effects[PARTS[index]], marked("full {part} (house rule)")
        yield Modifier("full", label, Change.TO_HIT, -ill.rcs, When.RANGED, at=PARTS[index])
        yield Modifier("full", label, Change.TO_HIT, -ill.rcs, When.TEMPLATE, at=PARTS[index])
        yield Modifier("full", label, Change.TO_HIT, -ill.mcs, When.MELEE, at=PARTS[index])
    for index in kit.full:
        for item in kit.carried[index] if PARTS[index].is_arm else ():
            yield Modifier("full", marked("full {part}"), Change.TO_HIT, -FULL_ARM_PENALTY, item=item, at=PARTS[index])
    yield Modifier("size", marked("target's size"), Change.TO_BE_HIT, kit.mercenary.size)  # R65, R69
    yield from RULEBOOK


def _as_modifiers(held: CardEffect) -> Iterator[Modifier]:
    effect, occasional = held.effect, held.is_occasional and not held.is_boost
    for change, when in _AS_CHANGES.get(effect.change, ()):
        for condition in effect.when:
            if condition != "wounded":  # The kit has seen to that.
                when |= When.ENGAGED if change is Change.REACT else When[condition.upper()]
        at = Part(effect.at) if effect.at else None
        yield Modifier("effect", "", change, effect.by, when, held.weapon, at, held, occasional)


RULEBOOK = (
    Modifier("long_range", marked("long range"), Change.TO_HIT, LONG_RANGE, When.LONG_RANGE),
    Modifier("cover", marked("partial cover"), Change.TO_HIT, PARTIAL_COVER, When.COVER),
    Modifier("into_melee", marked("melee"), Change.TO_BE_HIT, SHOOTING_IN_MELEE, When.ENGAGED),
    Modifier("aimed", marked("aimed"), Change.TO_HIT, AIMED, When.AIMED),
    Modifier("in_melee", marked("in melee"), Change.REACT, REACTING_IN_MELEE, When.ENGAGED),
    Modifier("escaping", marked("escaping"), Change.ESCAPE, ESCAPING),
)
"""Those that everybody has."""


_BY, _OCCASIONAL = attrgetter("by"), attrgetter("occasional")


class Needs:
    """A number to roll on a d20, or less (R1): a stat, by its key, and the modifiers that hold."""

    __slots__ = ("_limits", "base", "chance", "highest", "modifiers", "number", "pending", "stat", "total")

    def __init__(
        self, kit: Kit, stat: str, held: Sequence[Modifier], *, least: int | None = None, most: int = 20
    ) -> None:
        """`least` succeeds whatever the modifiers, and nothing above `most` does."""
        self.stat, self._limits = stat, (kit, least, most)
        self.pending = tuple(filter(_OCCASIONAL, held)) if held else ()
        """The effects that wait for a test or a use."""
        self.modifiers = tuple(filterfalse(_OCCASIONAL, held) if self.pending else held)
        self.base: int = getattr(kit.mercenary.stats, stat)
        self.total = self.base + sum(map(_BY, self.modifiers))
        self.number = self.total if least is None else max(self.total, least)
        """As a player is told it."""
        self.highest = min(max(self.number, 0), most)
        """The highest roll that succeeds."""
        self.chance = self.highest / 20

    def settled(self, working: Sequence[Modifier]) -> "Needs":
        """With these of the pending effects, and none of the others."""
        (kit, least, most), more = self._limits, (each._replace(occasional=False) for each in working)
        return Needs(kit, self.stat, (*self.modifiers, *more), least=least, most=most)


@lru_cache(maxsize=16384)
def to_hit(
    weapon: Weapon,
    target: Kit | None = None,
    long_range: bool = False,
    cover: bool = False,
    engaged: bool = False,
    aimed: bool = False,
) -> Needs:
    """Without a target, it is the number that a sheet prints. A blow heeds nothing but the target.

    A shot always hits on a 1 (A10), and a 20 always misses (A11, A12).
    """
    alike = weapon if weapon.kit.full else weapon.stand_in
    if alike is not weapon or (target and target.stand_in is not target):
        return to_hit(alike, target and target.stand_in, long_range, cover, engaged, aimed)
    facts = _facts_of(weapon, long_range, cover, engaged, aimed)
    held = _holding(weapon.kit, Change.TO_HIT, facts, weapon.item)
    if weapon.area:
        return Needs(weapon.kit, "rcs", held)
    if target:
        held += _holding(target, Change.TO_BE_HIT, facts)
    if aimed:  # The aim is told last.
        held = tuple(sorted(held, key=lambda each: each.id == "aimed"))
    if weapon.ranged:
        return Needs(weapon.kit, "rcs", held, least=CRITICAL_HIT, most=MISHAP - 1)
    return Needs(weapon.kit, "mcs", held, most=MISHAP - 1)


def to_lay(weapon: Weapon) -> Needs | None:
    """A template is thrown at a point, on an RCS test that heeds no target. A cone needs no roll."""
    return to_hit(weapon) if weapon.area and weapon.area.is_thrown else None


@lru_cache(maxsize=4096)
def to_react(kit: Kit, tries: int, engaged: bool) -> Needs:
    """Each earlier try of the round costs one (R36), and a 1 always passes (R37)."""
    if kit.stand_in is not kit:
        return to_react(kit.stand_in, tries, engaged)
    held = _holding(kit, Change.REACT, When.ENGAGED if engaged else When.ALWAYS)
    return Needs(kit, "basic_reaction", (*held, _earlier(tries)) if tries else held, least=1)


@cache
def _earlier(tries: int) -> Modifier:
    return Modifier("tries", marked("earlier tries"), Change.REACT, -tries)


@lru_cache(maxsize=2048)
def to_escape(kit: Kit) -> Needs:
    return Needs(kit, "quickness", _holding(kit, Change.ESCAPE))


@lru_cache(maxsize=2048)
def special(kit: Kit) -> Needs:
    """The test for an ability (R21)."""
    return Needs(kit, "special", _holding(kit, Change.SPECIAL))


@lru_cache(maxsize=4096)
def pv(weapon: Weapon, long_range: bool = False) -> int:
    held = _holding(weapon.kit, Change.PV, _facts_of(weapon, long_range), weapon.item)
    return max(weapon.pv + sum(each.by for each in held if not each.occasional), 0)


@lru_cache(maxsize=4096)
def armor(target: Kit, against: When = When.ALWAYS) -> Mapping[Part | None, int]:
    """At each location, and under None the average armour. With no attack, it is what a sheet prints."""
    card, held = target.mercenary, [each for each in _holding(target, Change.ARMOR, against) if not each.occasional]
    printed = [(None, card.average_armor), *[(part, card.locations[part].armor) for part in PARTS]]
    if not held:
        return dict(printed)
    return {at: max(own + sum(each.by for each in held if each.at in (None, at)), 0) for at, own in printed}


def average_armor(target: Kit) -> int:
    """Against a fall or a botch."""
    return armor(target)[None]


class Impact(NamedTuple):
    """What one weapon's hit meets on one target."""

    pv: int
    armor: Mapping[Part | None, int]
    immune: CardEffect | None
    """With one, the hit does nothing (R76), and destroys no item either (A16)."""
    critical_hits: int
    """How many of a burst's hits a 1 makes critical (A10)."""
    counted: tuple[Modifier, ...] = ()
    """The effects that are in the PV and the armour."""
    pending: tuple[Modifier, ...] = ()
    """Those that wait for a test, a use or the location. What has no uses to run out of comes first."""

    def wounds(self, part: Part) -> int:
        """Of one hit that is not critical (R60), where no test is passed and nothing is used."""
        if self.immune or (self.pending and self.ignored_at(part)):
            return 0
        return max(self.pv - self.armor[part], 0)

    def ignored_at(self, part: Part) -> CardEffect | None:
        return next((each.effect for each in self.waiting(Change.IGNORE_HIT, part) if not each.occasional), None)

    def waiting(self, change: Change, at: Part | None = None) -> list[Modifier]:
        """Armour without a location counts at each, while a hit is ignored either whole or at a location."""
        places = (None, at) if change is Change.ARMOR else (at,)
        return [each for each in self.pending if each.change is change and each.at in places]

    @property
    def can_wound(self) -> bool:
        """Unless it is critical: now, through a drawback, or once the item that stops it is destroyed."""
        plates = [each for each in (*self.counted, *self.pending) if each.change is Change.ARMOR]
        return any(map(self.wounds, PARTS)) or any(it.by < 0 or (it.effect and it.effect.items) for it in plates)


@lru_cache(maxsize=16384)
def impact(weapon: Weapon, target: Kit, long_range: bool = False) -> Impact:
    if weapon.stand_in is not weapon or target.stand_in is not target:
        return impact(weapon.stand_in, target.stand_in, long_range)
    critical_hits = weapon.hits if target.house_rules.burst_critical is BurstCritical.ALL else 1
    facts = _facts_of(weapon, long_range)
    met = armor(target, facts)
    held = _holding(weapon.kit, Change.PV, facts, weapon.item)
    held += _holding(target, Change.ARMOR, facts) + _holding(target, Change.IGNORE_HIT, facts)
    if weapon.area:  # R22
        met, held = dict.fromkeys(met, met[None]), tuple(each for each in held if not each.at)
    immune, counted, pending = None, [], []
    for each in held:
        if each.occasional or (each.change is Change.IGNORE_HIT and each.at):
            pending.append(each)
        elif each.change is Change.IGNORE_HIT:
            immune = immune or each.effect
        else:
            counted.append(each)
    pending.sort(key=lambda each: each.limited)
    return Impact(pv(weapon, long_range), met, immune, critical_hits * weapon.ranged, tuple(counted), tuple(pending))


def bears_on(held: CardEffect, weapon: Weapon) -> bool:
    """Whether an effect on an attack could ever hold for this weapon."""
    possible = _facts_of(weapon) | _facts_of(weapon, weapon.long > weapon.short) | When.REACTING
    is_rolled_for = not weapon.area or weapon.area.is_thrown
    return any(each.when in possible and (is_rolled_for or each.change is Change.PV) for each in _as_modifiers(held))


def _facts_of(weapon: Weapon, long_range: bool = False, *of_a_shot: bool) -> When:
    return _facts(weapon.kind, weapon.energy, weapon.kit.phase.reacting, not long_range, long_range, *of_a_shot)


@cache
def _facts(kind: ItemKind, energy: bool, reacting: bool, *of_a_shot: bool) -> When:
    facts = When[kind.name] | (When.ENERGY if energy else When.ALWAYS) | (When.REACTING if reacting else When.ALWAYS)
    for fact in compress((When.SHORT_RANGE, When.LONG_RANGE, When.COVER, When.ENGAGED, When.AIMED), of_a_shot):
        facts |= fact if kind is ItemKind.RANGED else When.ALWAYS
    return facts


@lru_cache(maxsize=16384)
def _holding(kit: Kit, change: Change, facts: When = When.ALWAYS, item: int | None = None) -> tuple[Modifier, ...]:
    lacking = ~int(facts)  # Plain numbers combine several times faster than flags.
    return tuple([it for it in _of(kit).get(change, ()) if not int(it.when) & lacking and it.item in (None, item)])


@lru_cache(maxsize=2048)
def _of(kit: Kit) -> Mapping[Change, Sequence[Modifier]]:
    by_change: dict[Change, list[Modifier]] = {}
    for each in modifiers(kit):
        if each.by or each.effect:
            by_change.setdefault(each.change, []).append(each)
    return by_change
