"""Who decides for a side. Tactics keep no state and roll no dice."""

from functools import lru_cache

from fearless_builder.core.talents import Gift
from fearless_builder.games.fleaux.combat import (
    ATTACK,
    BANDS,
    CLOSE,
    DRAW,
    MOVE,
    Profile,
    Weapon,
    harm_chances,
    likeliest,
)
from fearless_builder.games.fleaux.fight.rules.fighter import AWAY, CLOSER, Action, AddedEffect, Fighter, apart, drawing
from fearless_builder.games.fleaux.fight.rules.state import Fight
from fearless_builder.games.fleaux.rolls import DEGRADES_ON, DICE, SMALLEST_DIE, damage_chances

_MEAN_CONTINUOUS = 5
"""All the damage of a d4 that is rolled until it shows 1 or 2."""
_WORTH_A_CHANGE = 1.25
"""How much better another weapon or range must be to spend an action on it."""
_WORTH_A_RISK = 1.0
"""The least mean damage for which Willpower is worn down. Below it, the die is kept for Butcher."""
_HARMLESS = 0.01
_MEAN_BUTCHERY = {die: sum(range(DEGRADES_ON + 1, die + 1)) / die for die in DICE}
_WORTH_A_PANIC = 0.1
"""The least share of the enemy's hit points, weighted by the chance of losing, for which Panic is risked."""


class Hold:
    """The plain tactic that anyone can check by hand."""

    def act(self, fight: Fight, me: Fighter) -> Action | None:
        if ATTACK in me.done:
            return None
        enemy = fight.nearest_enemy(me)
        reaching = me.profile.reaching[apart(me, enemy)]
        for weapon in reaching:
            if weapon.item in me.in_hand:
                return Action(ATTACK, enemy, weapon)
        if not reaching:
            return None
        return Action(ATTACK, enemy, reaching[0]) if me.is_ready(reaching[0]) else drawing(me, reaching[0], enemy)

    defence = staticmethod(likeliest)

    def effect(
        self, fight: Fight, me: Fighter, target: Fighter, weapon: Weapon, *, critical: bool
    ) -> AddedEffect | None:
        return None

    def uses(self, me: Fighter, gift: Gift, weapon: Weapon | None, target: Fighter | None) -> bool:
        return not gift.effect.willpower

    def spends(self, me: Fighter, short_by: int, against: Weapon | None) -> bool:
        return False


class Sensible(Hold):
    """The default."""

    def act(self, fight: Fight, me: Fighter) -> Action | None:
        enemy, done = fight.nearest_enemy(me) if len(fight.fighters) == 2 else _best_target(fight, me), me.done
        matchup, band = _matchup(me.profile, enemy.profile), apart(me, enemy)
        if matchup.closes[band] and (MOVE not in done or me.profile.repeats[MOVE]):
            return Action(MOVE, enemy, step=CLOSER)
        weapon = matchup.weapon(me, band)
        if weapon is None:
            if me.profile.is_foe or me.profile.repeats[MOVE] or matchup.dares(me, enemy, band, matchup.taken[band]):
                return Action(MOVE, enemy, step=CLOSER)
            weapon = next(ranked[0] for ranked in reversed(matchup.ranked) if ranked)  # For the way in.
            return None if me.is_ready(weapon) or DRAW in done else drawing(me, weapon, enemy)
        if not me.is_ready(weapon):
            return None if DRAW in done else drawing(me, weapon, enemy)
        if ATTACK not in done:
            return Action(ATTACK, enemy, weapon)
        if matchup.backs_off[band] and MOVE not in done and _may_back_off(fight, me, band):
            return Action(MOVE, fight.nearest_enemy(me), step=AWAY)
        again = me.profile.repeats[ATTACK] or matchup.dares(me, enemy, band, matchup.dealt[band])
        return Action(ATTACK, enemy, weapon) if again else None

    def effect(
        self, fight: Fight, me: Fighter, target: Fighter, weapon: Weapon, *, critical: bool
    ) -> AddedEffect | None:
        """Butcher or Whirlwind, whichever adds more damage that is not wasted."""
        damage = (weapon.die * (1.5 if critical else 0.5) + weapon.fixed) * weapon.factor
        holds = 1 - DEGRADES_ON / me.willpower
        finished = target.hit_points <= damage - target.profile.protection_from(weapon)
        butcher = 0 if finished else _MEAN_BUTCHERY[me.willpower]
        whirlwind = 0.0
        for each in fight.in_whirlwind(me, weapon, target):
            whirlwind += min(max(damage + 0.5 - each.profile.protection_from(weapon), 0), each.hit_points)
        whirlwind *= holds
        gain = max(butcher, whirlwind)
        if not (gain and _matchup(me.profile, target.profile).dares(me, target, weapon.bands[0], gain)):
            return None
        return AddedEffect.WHIRLWIND if whirlwind > butcher else AddedEffect.BUTCHER

    def uses(self, me: Fighter, gift: Gift, weapon: Weapon | None, target: Fighter | None) -> bool:
        """Heals when none of it is wasted or little is left, and adds to a hit what the target would feel."""
        profile = me.profile
        if weapon is None or target is None:
            return me.hit_points + min(profile.level, profile.hit_points // 2) <= profile.hit_points
        if gift.effect.change == "sure_hit":
            return True
        die = me.willpower // 2 if gift.effect.change == "damage_willpower" else 0
        gain = _mean_loss(profile.boosted(weapon, (gift,), die), target) - _mean_loss(weapon, target)
        if not gift.effect.willpower:
            return gain > 0 or gift.effect.change == "damage_level"  # A poacher's is for the first arrow.
        holds = 1 - DEGRADES_ON / me.willpower
        return gain > 0 and _matchup(profile, target.profile).dares(me, target, weapon.bands[0], gain * holds)

    def spends(self, me: Fighter, short_by: int, against: Weapon | None) -> bool:
        if against is None or short_by > me.willpower:
            return False
        face = 0 if against.fixed and not against.die else against.die // 2 + 1
        return against.damage(face, me.profile.protection_from(against)) >= me.hit_points


def _mean_loss(weapon: Weapon, target: Fighter) -> float:
    return _mean_damage(weapon, target.profile.protection_from(weapon), target.hit_points)


@lru_cache(maxsize=4096)
def _mean_damage(weapon: Weapon, protection: int, most: int) -> float:
    faces = damage_chances(weapon.die, advantage=weapon.advantage) or {0: 1.0}
    return sum(share * min(weapon.damage(face, protection), most) for face, share in faces.items())


def _best_target(fight: Fight, me: Fighter) -> Fighter:
    """Of those in reach, or else the nearest, the one that does the most harm for the attacks that it takes to fell."""

    def worth(enemy: Fighter) -> tuple[int, float]:
        matchup, band = _matchup(me.profile, enemy.profile), apart(me, enemy)
        moves = band if matchup.closes[band] else 0
        return -moves, matchup.dealt[band - moves] * matchup.menace / enemy.hit_points

    return max(fight.enemies(me), key=worth)


def _may_back_off(fight: Fight, me: Fighter, band: int) -> bool:
    """Only from the nearest enemy, and not while that one is held up by an ally."""
    if len(fight.fighters) == 2:
        return True
    nearest = fight.nearest_enemy(me)
    return apart(me, nearest) == band and all(apart(nearest, each) for each in fight.enemies(nearest))


class _Matchup:
    """What one fighter can expect against another, for each range."""

    def __init__(self, profile: Profile, enemy: Profile) -> None:
        harm, theirs = _mean_harm(profile, enemy), _mean_harm(enemy, profile)
        self.dealt = dealt = [max((harm[each] for each in weapons), default=0) for weapons in profile.reaching]
        self.taken = taken = [max((theirs[each] for each in weapons), default=0) for weapons in enemy.reaching]
        self.menace = max(taken) or _HARMLESS
        feared = max(enemy.reaching[CLOSE], key=theirs.__getitem__)
        self._worth = [
            {each: harm[each] / (_exposure(profile, each, enemy, feared) if band == CLOSE else 1) for each in weapons}
            for band, weapons in enumerate(profile.reaching)
        ]
        self.ranked = [sorted(worth, key=worth.__getitem__, reverse=True) for worth in self._worth]
        self.closes = [
            band > CLOSE
            and (not dealt[band] or dealt[CLOSE] * taken[band] > dealt[band] * taken[CLOSE] * _WORTH_A_CHANGE)
            for band in BANDS
        ]
        # From two bands away, an enemy who must come close needs both of its actions to do so.
        self.backs_off = [
            band > CLOSE and band + 1 in BANDS and dealt[band + 1] > 0 and not taken[band] and not profile.is_foe
            for band in BANDS
        ]

    def weapon(self, me: Fighter, band: int) -> Weapon | None:
        if not (ranked := self.ranked[band]):
            return None
        best = ranked[0]
        if me.is_ready(best) or not (ready := next(filter(me.is_ready, ranked), None)):
            return best
        has_time = ATTACK in me.done or me.actions_left > 1
        return best if has_time and self._worth[band][best] > self._worth[band][ready] * _WORTH_A_CHANGE else ready

    def dares(self, me: Fighter, enemy: Fighter, band: int, gain: float) -> bool:
        """Whether `gain`, in mean damage, is worth risking Willpower."""
        if me.willpower > SMALLEST_DIE:
            return gain >= _WORTH_A_RISK
        mine, theirs = (me.hit_points * self.dealt[band]) ** 2, (enemy.hit_points * self.taken[band]) ** 2
        losing = theirs / (mine + theirs) if theirs else 0
        return losing * gain > _WORTH_A_PANIC * enemy.hit_points


_matchup = lru_cache(maxsize=1024)(_Matchup)


def _mean_harm(profile: Profile, target: Profile) -> dict[Weapon, float]:
    means = {}
    for weapon in profile.weapons:
        defence = None if target.is_foe else target.opening_defence(weapon, profile.level)
        lasting = _MEAN_CONTINUOUS / 2 * weapon.continuous  # Halved, since it does not pile up.
        harm = harm_chances(profile, weapon, target, defence)
        means[weapon] = sum((damage + lasting) * chance for damage, chance in harm.items())
    return means


def _exposure(profile: Profile, weapon: Weapon, enemy: Profile, feared: Weapon) -> float:
    """The chance of failing to defend while set to attack with this weapon."""
    if profile.is_foe:
        return 1
    shield = profile.shield and not weapon.two_handed
    return (
        1
        - likeliest(profile.defences(feared, enemy.level, shield, () if weapon.item is None else (weapon.item,))).chance
    )
