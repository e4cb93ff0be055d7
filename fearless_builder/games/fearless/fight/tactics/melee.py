"""What a sensible player does in base contact."""

from collections.abc import Sequence

from fearless_builder.games.fearless.fight.rules import needs
from fearless_builder.games.fearless.fight.rules.actions import Action, Push
from fearless_builder.games.fearless.fight.rules.fighter import Fighter
from fearless_builder.games.fearless.fight.rules.state import Fight
from fearless_builder.games.fearless.fight.tactics import border, positioning, targets, threats
from fearless_builder.games.fearless.fight.tactics.threats import HARMLESS, reach


def best_action(fight: Fight, me: Fighter, enemies: Sequence[Fighter], *, reacting: bool) -> Action | None:
    attack = targets.best_attack(fight, me, enemies)
    for enemy in enemies:
        if push := targets.deadly_push(fight, me, enemy, attack[0] if attack else 0):
            return push
    enemy = attack[2] if attack else enemies[0]
    wants_room = not reacting and me.actions_left > 1 and threats.is_better_at_range(me.kit, enemy.kit)
    if wants_room and (way_out := _break_off(fight, me, enemy)):
        return way_out
    if attack:
        return targets.as_action(me, attack, reacting=reacting)
    return Push(enemy) if has_business(fight, me, enemy) and targets.push_chance(me, enemy) else None


def has_business(fight: Fight, me: Fighter, enemy: Fighter) -> bool:
    """Whether there is a point in a melee with this enemy, if only to push it away."""
    if reach(me.kit, enemy.kit) != HARMLESS or reach(enemy.kit, me.kit) != HARMLESS or border.is_near(fight, me, enemy):
        return True
    return reach(me.kit, targets.quarry(fight, me).kit) != HARMLESS


def _break_off(fight: Fight, me: Fighter, enemy: Fighter) -> Action | None:
    """Gets room to shoot, or to wait for a jam to clear, by the likelier of a push and an escape."""
    if len(me.engaged) > 1 or len(enemy.engaged) > 1:
        return None
    pushes = targets.push_chance(me, enemy)
    if threats.chance(needs.for_escape(me).total) >= max(pushes, 0.25) and (
        move := positioning.back_off(fight, me, enemy)
    ):
        return move
    return Push(enemy) if pushes >= 0.25 else None
