"""The plain reference, which anyone can check by hand."""

from collections.abc import Sequence

from fearless_builder.games.fearless.fight.rules.actions import STAND_UP, Action, Shoot, Strike
from fearless_builder.games.fearless.fight.rules.attacks import may_shoot_at, victim_of_shot
from fearless_builder.games.fearless.fight.rules.fighter import Fighter, gap
from fearless_builder.games.fearless.fight.rules.state import DEPLOYMENT, Fight


class Hold:
    tests_for_extra_action = False

    def next_up(self, fight: Fight, ready: Sequence[Fighter]) -> Fighter:
        return ready[0]

    def act(self, fight: Fight, me: Fighter) -> Action | None:
        if fight.round == DEPLOYMENT:
            return None
        enemies = fight.enemies[me.side]
        return _first_attack(
            fight, me, sorted(enemies, key=lambda enemy: gap(me, enemy)) if len(enemies) > 1 else enemies
        )

    def tries_to_react(self, fight: Fight, me: Fighter, actor: Fighter) -> bool:
        return True

    def react(self, fight: Fight, me: Fighter, actor: Fighter) -> Action | None:
        return _first_attack(fight, me, (actor,))

    def turns_to(self, fight: Fight, me: Fighter, attacker: Fighter) -> bool:
        return True


def _first_attack(fight: Fight, me: Fighter, enemies: Sequence[Fighter]) -> Action | None:
    if me.down:
        return STAND_UP
    for weapon in me.kit.weapons:
        for enemy in enemies:
            if not weapon.ranged:
                if enemy in me.engaged:
                    return Strike(weapon, enemy)
            elif (
                weapon.item not in me.jammed
                and gap(me, enemy) <= weapon.long
                and may_shoot_at(fight, me, enemy)
                and (not enemy.engaged or victim_of_shot(me, enemy) is enemy)
            ):
                return Shoot(weapon, enemy)
    return None
