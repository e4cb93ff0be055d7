"""What the sensible tactic decides only in a group: whom to attack, whom to fear, and who should act first."""

from fearless_builder.games.forbidden_lands.fight.arena import Border
from fearless_builder.games.forbidden_lands.fight.rules.fighter import Fighter
from fearless_builder.games.forbidden_lands.fight.rules.monster_attacks import can_attack
from fearless_builder.games.forbidden_lands.fight.rules.state import Fight, zones_apart
from fearless_builder.games.forbidden_lands.fight.tactics.appraisal import menace

_OPEN_TO_ATTACK = 1.5
"""How much more an attack is worth on one who cannot defend, and again on one who is prone."""
_WORTH_A_SWAP = 1.5


def best_target(fight: Fight, me: Fighter) -> Fighter:
    """Of those that it can get at soonest, the one that does the most harm for what it takes to Break."""
    if len(fight.standing) == 2 or len(me.engaged) == 1 or me.grappled_by or me.grappling:
        return fight.nearest_enemy(me)
    return max(me.engaged or _soonest(fight, me), key=_worth)


def is_threatened(fight: Fight, me: Fighter) -> bool:
    """Whether an enemy who has yet to act in this round could attack from where it is, and is not busy elsewhere."""
    for enemy in map(fight.fighters.__getitem__, fight.turns):
        if enemy.side == me.side or enemy.beaten_by:
            continue
        if me in enemy.engaged or (not enemy.engaged and (enemy.zone == me.zone or attacks_now(fight, enemy, me))):
            return True
    return False


def best_swap(fight: Fight, me: Fighter, allies: list[Fighter]) -> Fighter | None:
    """Gives way to an ally who would strike clearly harder, where an enemy acts between the two."""
    order, fighters, mine = fight.order, fight.fighters, _readiness(fight, me)
    later = (fighters[number] for number in order[order.index(me.number) :])
    first_enemy = next((each for each in later if each.side != me.side and not each.beaten_by), None)
    if first_enemy is None:
        return None
    after = order.index(first_enemy.number, order.index(me.number))
    worth = {each: _readiness(fight, each) for each in allies if order.index(each.number) > after}
    best = max(worth, key=worth.__getitem__, default=None)
    return best if best and worth[best] > mine * _WORTH_A_SWAP else None


def attacks_now(fight: Fight, me: Fighter, enemy: Fighter) -> bool:
    """Whether it could without a move or a change of weapon."""
    return can_attack(fight, me, enemy) if me.profile.monster else fight.reaches(me, me.held, enemy)


def _soonest(fight: Fight, me: Fighter) -> list[Fighter]:
    enemies = fight.enemies(me)
    if unaware := [each for each in enemies if each.unaware]:
        return unaware
    if me.held and (in_reach := [each for each in enemies if fight.reaches(me, me.held, each)]):
        return in_reach
    enemies = [each for each in enemies if not fight.parted_by(Border.BLOCKED, me, each)] or enemies
    least = min([zones_apart(me, each) for each in enemies])
    return [each for each in enemies if zones_apart(me, each) == least]


def _worth(enemy: Fighter) -> float:
    openings = (enemy.unaware or not enemy.actions) + enemy.prone + 2 * enemy.unaware
    return menace(enemy) / (enemy.strength * (1 + enemy.armor.rating / 6)) * _OPEN_TO_ATTACK**openings


def _readiness(fight: Fight, me: Fighter) -> float:
    """The harm that it could do in this round."""
    enemy = fight.nearest_enemy(me)
    return menace(me) if not me.grappled_by and (enemy.zone == me.zone or attacks_now(fight, me, enemy)) else 0
