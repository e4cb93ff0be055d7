"""Plans that a player might follow. Where a plan has nothing to say, it plays sensibly."""

from functools import lru_cache

from fearless_builder.games.fearless.fight.ground import pathfinding
from fearless_builder.games.fearless.fight.ground.field import Field
from fearless_builder.games.fearless.fight.ground.geometry import Position, unit
from fearless_builder.games.fearless.fight.ground.sight import FULL, cover_at
from fearless_builder.games.fearless.fight.rules.actions import Action
from fearless_builder.games.fearless.fight.rules.fighter import Fighter, gap
from fearless_builder.games.fearless.fight.rules.state import Fight
from fearless_builder.games.fearless.fight.tactics import border, positioning, targets, threats
from fearless_builder.games.fearless.fight.tactics.sensible import Sensible

_PATIENCE = 5
"""The rounds without an attack after which a plan stops waiting."""


class Ambush(Sensible):
    def act(self, fight: Fight, me: Fighter) -> Action | None:
        enemy = targets.quarry(fight, me)
        if me.down or me.engaged or fight.round - fight.last_attack > _PATIENCE:
            return super().act(fight, me)
        near = gap(me, enemy) <= (me.actions_left - 1) * me.kit.mr
        if fight.round and (near or targets.best_attack(fight, me, fight.enemies[me.side])):
            return super().act(fight, me)
        if fight.cover(enemy, me) is FULL and me.spot in fight.field.inland:
            return None
        if place := _hideout(fight.field, me.position, enemy.position):
            return positioning.step(fight, me, place.spot)
        if positioning.is_exposed(fight, me, me.position, enemy):
            return super().act(fight, me)
        return border.step_inland(fight, me)


class KeepAway(Sensible):
    def act(self, fight: Fight, me: Fighter) -> Action | None:
        enemy = targets.quarry(fight, me)
        if me.down or me.engaged or threats.reach(me.kit, enemy.kit) <= 0:
            return super().act(fight, me)
        attack = fight.round and targets.best_attack(fight, me, fight.enemies[me.side])
        charge = threats.reach(enemy.kit, me.kit) + (enemy.profile.actions - 1) * enemy.kit.mr
        escapes = me.actions_left == 1 and gap(me, enemy) <= charge < gap(me, enemy) + me.kit.mr
        if escapes and (move := positioning.back_off(fight, me, enemy)):
            return move
        if attack:
            return border.out_of_danger(fight, me) or targets.as_action(me, attack, reacting=False)
        if fight.round - fight.last_attack > _PATIENCE:
            return super().act(fight, me)
        return border.step_inland(fight, me)


class Rush(Sensible):
    def act(self, fight: Fight, me: Fighter) -> Action | None:
        enemy = targets.quarry(fight, me)
        if me.down or me.engaged or enemy.absence or not threats.threat(me.kit, enemy.kit, 0):
            return super().act(fight, me)
        return positioning.close_to(fight, me, enemy, 0) or super().act(fight, me)


@lru_cache(maxsize=1024)
def _hideout(field: Field, start: Position, enemy: Position) -> Position | None:
    spots = [forest.depths.grown(-0.5).clamped(start.spot) for forest in field.forests if forest.depths]
    for building in field.buildings:
        middle = sum(building.roof.corners) / 4
        spots.append(field.beside_walls(building.roof.clamped(middle + 100 * unit(middle - enemy.spot))).spot)
    places = (Position(spot) for spot in spots if field.is_clear(spot) and spot in field.inland)
    ways = [
        way
        for place in places
        if cover_at(field, enemy, place) is FULL and (way := pathfinding.way(field, start, place))
    ]
    return min(ways, key=lambda way: pathfinding.cost(field, way))[-1] if ways else None
