"""The default tactic, which fights the nearest enemy."""

from functools import lru_cache

from fearless_builder.games.fleaux.chances import best_defence, harm_chances, opening_defence
from fearless_builder.games.fleaux.fight.rules.actions import AWAY, CLOSER, Action, Effect, drawing
from fearless_builder.games.fleaux.fight.rules.fighter import ATTACK, DRAW, MOVE, Fighter, apart
from fearless_builder.games.fleaux.fight.rules.profile import BANDS, CLOSE, Profile, Weapon
from fearless_builder.games.fleaux.fight.rules.state import Fight
from fearless_builder.games.fleaux.fight.tactics.hold import Hold
from fearless_builder.games.fleaux.rolls import DEGRADES_ON, SMALLEST_DIE

_MEAN_CONTINUOUS = 5
"""All the damage of a d4 that is rolled until it shows 1 or 2."""
_WORTH_A_CHANGE = 1.25
"""How much better another weapon or range must be to spend an action on it."""
_WORTH_A_RISK = 1.0
"""The least mean damage for which Willpower is worn down. Below it, the die is kept for Butcher."""
_WORTH_A_PANIC = 0.1
"""The least share of the enemy's hit points, weighted by the chance of losing, for which Panic is risked."""


class Sensible(Hold):
    def act(self, fight: Fight, me: Fighter) -> Action | None:
        enemy, done = fight.nearest_enemy(me), me.done
        matchup, band = _matchup(me.profile, enemy.profile), apart(me, enemy)
        if matchup.closes[band] and MOVE not in done:
            return Action(MOVE, enemy, step=CLOSER)
        weapon = matchup.weapon(me, band)
        if weapon is None:
            if me.profile.is_foe or matchup.dares(me, enemy, band, matchup.taken[band]):
                return Action(MOVE, enemy, step=CLOSER)
            weapon = next(ranked[0] for ranked in reversed(matchup.ranked) if ranked)  # For the way in.
            return None if me.is_ready(weapon) or DRAW in done else drawing(me, weapon, enemy)
        if not me.is_ready(weapon):
            return None if DRAW in done else drawing(me, weapon, enemy)
        if ATTACK not in done:
            return Action(ATTACK, enemy, weapon)
        if matchup.backs_off[band] and MOVE not in done:
            return Action(MOVE, enemy, step=AWAY)
        return Action(ATTACK, enemy, weapon) if matchup.dares(me, enemy, band, matchup.dealt[band]) else None

    def effect(self, me: Fighter, target: Fighter, weapon: Weapon, *, critical: bool) -> Effect | None:
        likely = weapon.die * (1.5 if critical else 0.5) - target.profile.protection
        if target.hit_points <= likely:
            return None
        gain = sum(range(DEGRADES_ON + 1, me.willpower + 1)) / me.willpower
        return Effect.BUTCHER if _matchup(me.profile, target.profile).dares(me, target, weapon.bands[0], gain) else None

    def spends(self, me: Fighter, short_by: int, against: Weapon | None) -> bool:
        if against is None or short_by > me.willpower:
            return False
        return (against.fixed or against.die // 2 + 1) - me.profile.protection >= me.hit_points


class _Matchup:
    """What one fighter can expect against another, for each range."""

    def __init__(self, profile: Profile, enemy: Profile) -> None:
        harm, theirs = _mean_harm(profile, enemy), _mean_harm(enemy, profile)
        self.dealt = dealt = [max((harm[each] for each in weapons), default=0) for weapons in profile.reaching]
        self.taken = taken = [max((theirs[each] for each in weapons), default=0) for weapons in enemy.reaching]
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
        defence = None if target.is_foe else opening_defence(target, profile, weapon)
        lasting = _MEAN_CONTINUOUS / 2 * weapon.continuous  # Halved, since it does not pile up.
        harm = harm_chances(profile, weapon, target, defence)
        means[weapon] = sum((damage + lasting) * chance for damage, chance in harm.items())
    return means


def _exposure(profile: Profile, weapon: Weapon, enemy: Profile, feared: Weapon) -> float:
    """The chance of failing to defend while set to attack with this weapon."""
    if profile.is_foe:
        return 1
    shield = profile.shield and not weapon.two_handed
    may_parry = feared.can_be_parried and (shield or weapon.item is not None)
    return 1 - best_defence(profile, enemy, may_parry=may_parry, shield=shield).chance
