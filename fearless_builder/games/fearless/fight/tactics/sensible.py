"""The default tactic: what a sensible player would do."""

from collections.abc import Sequence
from math import ceil

from fearless_builder.games.fearless.fight.ground.geometry import Position, apart
from fearless_builder.games.fearless.fight.ground.sight import NO_COVER, PARTIAL
from fearless_builder.games.fearless.fight.rules import legal, needs
from fearless_builder.games.fearless.fight.rules.actions import STAND_UP, TAKE_AIM, Action, Jump, Move, Push
from fearless_builder.games.fearless.fight.rules.fighter import TOUCHING, Fighter, gap
from fearless_builder.games.fearless.fight.rules.state import DEPLOYMENT, Fight
from fearless_builder.games.fearless.fight.tactics import border, positioning, targets, teamwork, threats
from fearless_builder.games.fearless.fight.tactics.threats import HARMLESS, reach

_WORTH_COVER = 0.85
"""While moving anyway, a post in cover is taken for this share of the prospect of walking on."""


class Sensible:
    tests_for_extra_action = True

    def next_up(self, fight: Fight, ready: Sequence[Fighter]) -> Fighter:
        return teamwork.next_up(ready)

    def act(self, fight: Fight, me: Fighter) -> Action | None:
        if me.down:
            return STAND_UP
        if fight.round == DEPLOYMENT:
            move = None if me.engaged else _deploy(fight, me, targets.quarry(fight, me))
            return border.step_inland(fight, me) if move and teamwork.runs_ahead(fight, me, move) else move
        if me.engaged:
            return _in_melee(fight, me, me.engaged, reacting=False)
        attack = targets.best_attack(fight, me, fight.enemies[me.side])
        if move := border.rush(fight, me, attack[0] if attack else 0) or border.out_of_danger(fight, me):
            return move
        if attack:
            return _better_position(fight, me, attack[2]) or targets.as_action(me, attack, reacting=False)
        return _without_a_shot(fight, me, targets.quarry(fight, me)) or border.step_inland(fight, me)

    def tries_to_react(self, fight: Fight, me: Fighter, actor: Fighter) -> bool:
        """A try makes the next one harder, so it is kept for when there is something to do."""
        if me.engaged:
            return me.down or (actor in me.engaged and _has_business(fight, me, actor))
        if me.down or targets.attack_on(fight, me, actor):
            return True
        return bool(me.jammed and _keep_away(fight, me, actor))

    def react(self, fight: Fight, me: Fighter, actor: Fighter) -> Action | None:
        if me.down:
            return STAND_UP
        if me.engaged:
            return _in_melee(fight, me, (actor,), reacting=True) if actor in me.engaged else None
        attack = targets.attack_on(fight, me, actor)
        return targets.as_action(me, attack, reacting=True) if attack else _keep_away(fight, me, actor)

    def turns_to(self, fight: Fight, me: Fighter, attacker: Fighter) -> bool:
        return not me.engaged or attacker in me.engaged


def _deploy(fight: Fight, me: Fighter, enemy: Fighter) -> Move | Jump | None:
    """Nobody may react yet, so ground is free."""
    field, distance, wanted = fight.field, gap(me, enemy), threats.best_distance(me.kit, enemy.kit)
    if threats.outranges(me.kit, enemy.kit):
        if enemy.absence:
            wanted += enemy.profile.actions * enemy.kit.mr
        elif distance < wanted - 1 and not reach(enemy.kit, me.kit):
            move = positioning.withdraw(fight, me, enemy)
            if move and apart(move.walk.end, enemy.position) - TOUCHING <= wanted:
                return move
    if wanted and not field.is_open and distance <= wanted + me.actions_left * me.kit.mr:
        if me.has_acted and fight.cover(enemy, me) is PARTIAL and distance <= max(wanted, reach(me.kit, enemy.kit)):
            return None
        if move := positioning.into_cover(fight, me, enemy, me.actions_left, 0):
            return move
    if distance > wanted:
        return positioning.close_to(fight, me, enemy, wanted)
    return border.step_inland(fight, me)


def _in_melee(fight: Fight, me: Fighter, enemies: Sequence[Fighter], *, reacting: bool) -> Action | None:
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
    return Push(enemy) if _has_business(fight, me, enemy) and targets.push_chance(me, enemy) else None


def _has_business(fight: Fight, me: Fighter, enemy: Fighter) -> bool:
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


def _better_position(fight: Fight, me: Fighter, enemy: Fighter) -> Action | None:
    """A move that is worth more than the shot which it replaces."""
    if me.aimed_in is not None or enemy.engaged:
        return None
    cm = ceil(gap(me, enemy))
    if (wanted := threats.distance_to_close_to(me.kit, enemy.kit, cm)) < cm:
        spoils = not wanted and teamwork.spoils_shots(fight, me, enemy)
        return None if spoils else positioning.close_to(fight, me, enemy, wanted)
    if me.actions_left < 2:
        return None
    if (
        cm <= reach(enemy.kit, me.kit) < cm + me.kit.mr - 1 < reach(me.kit, enemy.kit)
        and len(fight.enemies[me.side]) == 1
    ):
        move = positioning.back_off(fight, me, enemy)
        if move and positioning.is_unanswered(fight, me, move.walk.end, enemy):
            return move
    if fight.field.is_open or fight.cover(enemy, me) is not NO_COVER:
        return None
    return positioning.into_cover(fight, me, enemy, 1, positioning.share_here(fight, me, enemy))


def _without_a_shot(fight: Fight, me: Fighter, enemy: Fighter) -> Action | None:
    my_reach, its_reach = reach(me.kit, enemy.kit), reach(enemy.kit, me.kit)
    if my_reach == HARMLESS and its_reach <= 0 and not (its_reach == HARMLESS and border.is_near(fight, me, enemy)):
        return None
    cm = ceil(gap(me, enemy))
    wanted = threats.distance_to_close_to(me.kit, enemy.kit, cm)
    if enemy.absence:
        wanted = max(wanted, me.kit.mr)
        move = positioning.close_to(fight, me, enemy, wanted) if cm > wanted else None
        return None if move and teamwork.runs_ahead(fight, me, move) else move
    if me.jammed and wanted and (cm <= my_reach or not its_reach):
        in_the_open = fight.cover(enemy, me) is NO_COVER
        return _keep_away(fight, me, enemy) or (positioning.into_cover(fight, me, enemy, 1, 0) if in_the_open else None)
    if not wanted and teamwork.spoils_shots(fight, me, enemy):
        return None
    advance: Move | Jump | None = None
    if wanted and not fight.field.is_open and not enemy.engaged:
        prospect = _WORTH_COVER * threats.share(me.kit, enemy.kit, wanted)
        advance = positioning.into_cover(fight, me, enemy, max(me.actions_left - 1, 1), prospect)
    advance = advance or positioning.close_to(fight, me, enemy, wanted)
    if advance and its_reach >= max(my_reach, 0) and _had_better_wait(fight, me, enemy, advance.walk.end):
        return _lie_in_wait(fight, me, enemy)
    return advance


def _had_better_wait(fight: Fight, me: Fighter, enemy: Fighter, end: Position) -> bool:
    """Whoever opens a fight gives away Reactions, so it is best done last in a round and with Actions to spare."""
    if fight.last_attack >= max(fight.round - 1, 1) or (
        enemy.activated and 3 * me.actions_left >= 2 * me.profile.actions
    ):
        return False
    return positioning.is_exposed(fight, me, end, enemy) and not positioning.is_exposed(fight, me, me.position, enemy)


def _lie_in_wait(fight: Fight, me: Fighter, enemy: Fighter) -> Action | None:
    """Just out of the enemy's reach, and aiming in case it comes."""
    its_reach = reach(enemy.kit, me.kit)
    if gap(me, enemy) > its_reach + me.kit.mr:
        move = positioning.close_to(fight, me, enemy, its_reach + me.kit.mr / 2)
        if isinstance(move, Move) and not positioning.is_exposed(fight, me, move.walk.end, enemy):
            return move
    expects_a_shot = not enemy.activated and reach(me.kit, enemy.kit) > 0
    return TAKE_AIM if expects_a_shot and legal.may_aim(fight, me, reacting=False) else None


def _keep_away(fight: Fight, me: Fighter, enemy: Fighter) -> Move | None:
    """One with a gun and no shot backs away from an enemy who needs contact and could soon have it."""
    charges = reach(enemy.kit, me.kit) == 0 and gap(me, enemy) <= enemy.profile.actions * enemy.kit.mr
    return positioning.back_off(fight, me, enemy) if charges and me.jammed and reach(me.kit, enemy.kit) > 0 else None
