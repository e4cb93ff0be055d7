"""A player's feel for the odds: how dangerous one kit is to another, and at what distance.

A threat is roughly the share of a kill that one attack makes. Distances are whole centimetres, and 0 is contact.
"""

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache, partial
from math import ceil, floor, inf, log
from operator import itemgetter

from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.fight.rules.fighter import Fighter
from fearless_builder.games.fearless.house_rules import TemplateDamage
from fearless_builder.games.fearless.kit import HEAD, PARTS, Kit, Weapon
from fearless_builder.games.fearless.rolls import Change, Impact, Modifier

HARMLESS = -1
"""The reach of a kit that cannot hurt another at any distance."""

_BOXES_BEFORE_DEATH = 0.6
"""The share of its locations' boxes that a mercenary has lost, on average, when it dies."""
_IMPATIENCE = 0.03
"""Counts like enemy fire, so that of two even exchanges the brisker is preferred: ammunition and rounds run out."""
_LOOMING = 0.3
"""How much an enemy's best attack counts while it cannot use it yet."""
_DOUBT = 0.05
"""How far off an eye may be, as a share of the distance. Players measure only once a shot is declared (R68)."""
_ACTIONS_OF = {"actions": 1, "quickness": 1 / 3}
_WORTH_A_MOVE = 0.05
_WORTH_BREAKING_OFF = 0.25


@lru_cache(maxsize=1024)
def within(cm: int) -> int:
    """The farthest that surely is within this distance."""
    return max(floor(cm * (1 - _DOUBT)), min(cm, 1))


def beyond(cm: int) -> int:
    """The nearest that surely is beyond this distance."""
    return ceil(cm * (1 + _DOUBT)) + 1


def chance(needed: float) -> float:
    return 0 if needed < 0 else 1 if needed > 20 else needed / 20


@lru_cache(maxsize=16384)
def ranked(kit: Kit, enemy: Kit, cm: int, covered: bool, melee: bool) -> tuple[tuple[float, Weapon], ...]:
    """The weapons that can hurt at this distance with their threats, the best first."""
    if (edge := _edge_of_band(kit, cm)) != cm or enemy.stand_in is not enemy:
        return ranked(kit, enemy.stand_in, edge, covered, melee)
    threats = []
    for weapon in kit.weapons:
        if cm <= weapon.long and (threat := _threat(weapon, enemy, cm > weapon.short, covered, melee)) > 0:
            threats.append((threat, weapon))
    return tuple(sorted(threats, key=itemgetter(0), reverse=True))


@lru_cache(maxsize=2048)
def _edges(kit: Kit) -> list[int]:
    """The distances at which one of its weapons does something else than a centimetre nearer."""
    return sorted({0, 1, *[limit + 1 for weapon in kit.weapons for limit in (weapon.short, weapon.long)]})


def _edge_of_band(kit: Kit, cm: int) -> int:
    """The least distance at which all of its weapons do what they do at this one, so that it is worked out once."""
    edges = _edges(kit)
    return edges[bisect_right(edges, cm) - 1] if cm > 0 else cm


def threat(kit: Kit, enemy: Kit, cm: int, covered: bool = False) -> float:
    weapons = ranked(kit, enemy, cm, covered, not cm)
    return weapons[0][0] if weapons else 0


@lru_cache(maxsize=4096)
def reach(kit: Kit, enemy: Kit) -> int:
    if enemy.stand_in is not enemy:
        return reach(kit, enemy.stand_in)
    return max((weapon.long for weapon in kit.weapons if _threat(weapon, enemy, False, False, False)), default=HARMLESS)


@lru_cache(maxsize=4096)
def outranges(kit: Kit, enemy: Kit) -> bool:
    return reach(kit, enemy) > max(reach(enemy, kit), 0)


def pace(kit: Kit, enemy: Kit, cm: int, covered: bool = False) -> float:
    """The threat of a whole round, Reactions included."""
    return _pace(kit, enemy.stand_in, _edge_of_band(kit, cm), covered)


@lru_cache(maxsize=16384)
def _pace(kit: Kit, enemy: Kit, cm: int, covered: bool) -> float:
    reacts = rolls.to_react(kit, enemy.actions // 2, not cm).chance
    return threat(kit, enemy, cm, covered) * (_likely_actions(kit) + kit.reactions * enemy.actions * reacts)


@lru_cache(maxsize=2048)
def _likely_actions(kit: Kit) -> float:
    boosts = (each.effect for each in kit.boosts if not each.effect.uses)
    more = sum(each.by * _ACTIONS_OF.get(each.change, 0) for each in boosts)
    return max(kit.actions + more * rolls.special(kit).chance, 0)


@lru_cache(maxsize=4096)
def menace(kit: Kit, enemy: Kit) -> float:
    """The pace at the kit's best distance."""
    return max(pace(kit, enemy, 0), pace(kit, enemy, 1))


@lru_cache(maxsize=16384)
def share(kit: Kit, enemy: Kit, cm: int, covered: bool = False, enemy_covered: bool = False) -> float:
    """The chance to win if both stay where they are."""
    mine = pace(kit, enemy, cm, enemy_covered)
    return mine / (mine + pace(enemy, kit, cm, covered) + _IMPATIENCE)


@lru_cache(maxsize=4096)
def is_better_at_range(kit: Kit, enemy: Kit) -> bool:
    """By so much that it pays to break off a melee."""
    if enemy.actions >= 2 * kit.actions:  # It would be back at once.
        return False
    hits_harder = threat(kit, enemy, 1) > 1.3 * threat(kit, enemy, 0)
    return hits_harder and share(kit, enemy, 1) >= share(kit, enemy, 0) + _WORTH_BREAKING_OFF


@lru_cache(maxsize=4096)
def double_shot_pays(kit: Kit, enemy: Kit, cm: int, melee: bool, reacts_on: int) -> bool:
    """With the first two guns. It also spares the Reactions of an enemy who needs `reacts_on`."""
    weapons = ranked(kit, enemy, cm, False, melee)
    both = [threat for threat, weapon in weapons if weapon in kit.guns[:2]]
    spared = chance(reacts_on) * enemy.reactions * threat(enemy, kit, cm)
    return len(both) == 2 and rolls.special(kit).chance * (sum(both) + spared) >= weapons[0][0]


@lru_cache(maxsize=4096)
def best_distance(kit: Kit, enemy: Kit) -> int:
    """Where to be if getting there costs nothing."""
    if outranges(kit, enemy):
        return within(reach(kit, enemy))
    return max(_distances(kit), key=lambda cm: share(kit, enemy, cm))


@lru_cache(maxsize=16384)
def distance_to_close_to(kit: Kit, enemy: Kit, cm: int) -> int:
    """The distance that is worth the Actions and the fire that it takes to get there; `cm` itself where none is."""
    here = share(kit, enemy, cm) if cm <= reach(kit, enemy) else 0
    best, to_beat = (cm, log(here) + _WORTH_A_MOVE) if here else (0, -inf)
    for to, worth, fire_there in _stops(kit, enemy):
        if to < cm and worth > to_beat:
            way = cm - to
            rounds = ceil(way / (kit.mr or 1)) / (kit.actions or 1)
            fire = (fire_there + pace(enemy, kit, to + way // 3) + pace(enemy, kit, to + 2 * way // 3)) / 3
            if (prospect := worth - rounds * (fire + _LOOMING * menace(enemy, kit))) > to_beat:
                best, to_beat = to, prospect
    return best


@lru_cache(maxsize=4096)
def _stops(kit: Kit, enemy: Kit) -> list[tuple[int, float, float]]:
    """The distances from which it could win, each with the logarithm of that chance and the enemy's pace there."""
    return [(cm, log(there), pace(enemy, kit, cm)) for cm in _distances(kit) if (there := share(kit, enemy, cm))]


@lru_cache(maxsize=4096)
def likes_it_closer(kit: Kit, enemy: Kit) -> bool:
    """Whether it is this kit that gains as the distance shrinks, so that it must come and the enemy can wait."""
    if reach(enemy, kit) <= 0 or not kit.mr or reach(kit, enemy) == HARMLESS:
        return False
    return best_distance(kit, enemy) < best_distance(enemy, kit)


def loses_up_close(kit: Kit, enemy: Kit) -> bool:
    """Whether walking up to this enemy is worse than a draw."""
    return share(kit, enemy, 0) < 0.5


@lru_cache(maxsize=4096)
def close_quarters(kit: Kit, enemy: Kit) -> int:
    """Contact or short range, whichever suits it better."""
    short = within(min((gun.short for gun in kit.guns or kit.templates), default=0))
    return max((0, short), key=lambda cm: share(kit, enemy, cm))


@lru_cache(maxsize=16384)
def volley(kit: Kit, enemy: Kit, cm: int) -> float:
    """The threat of one activation that starts this far away, with the moves that it takes."""
    moves = ((to, ceil((cm - to) / max(kit.mr, 1))) for to in (cm, *_distances(kit)) if to <= cm)
    return max(max(kit.actions - spent, 0) * threat(kit, enemy, to) for to, spent in moves)


@lru_cache(maxsize=16384)
def moves_back(kit: Kit, enemy: Kit, cm: int, actions: int) -> int:
    """How many of its last Actions spare it more as moves away than they would do as shots."""

    def loss(moves: int) -> float:
        to = cm + moves * kit.mr
        way_back = ceil(max(to - max(reach(kit, enemy), cm), 0) / max(kit.mr, 1)) * (not likes_it_closer(enemy, kit))
        return volley(enemy, kit, to) + (moves + way_back) * threat(kit, enemy, cm)

    return min(range(actions + 1), key=loss)


@lru_cache(maxsize=2048)
def _distances(kit: Kit) -> list[int]:
    return sorted(
        {0, *(within(limit) for gun in (*kit.guns, *kit.templates) for limit in (gun.short, gun.long))}, reverse=True
    )


@lru_cache(maxsize=16384)
def _threat(weapon: Weapon, enemy: Kit, long_range: bool, covered: bool, melee: bool) -> float:
    alike = weapon if weapon.kit.full else weapon.stand_in
    if alike is not weapon or enemy.stand_in is not enemy:
        return _threat(alike, enemy.stand_in, long_range, covered, melee)
    far = long_range and bool(weapon.kit.effects or enemy.effects)  # Only an effect makes the range tell on a hit.
    impact = rolls.impact(weapon, enemy, far)
    if impact.immune:
        return 0
    if weapon.area:
        return of_a_template(weapon, enemy)
    needs = rolls.to_hit(weapon, enemy, long_range, covered, melee, False)
    highest: float = needs.highest
    if needs.pending:
        highest += _likely(needs.pending, Change.TO_HIT, weapon.kit) + _likely(needs.pending, Change.TO_BE_HIT, enemy)
        highest = min(highest, rolls.MISHAP - 1)
    if not weapon.ranged:
        return chance(highest) * harm(weapon, enemy, False)
    critical_hit = min(weapon.hits * impact.pv / enemy.critical_boxes, 1)
    return chance(1) * critical_hit + chance(highest - 1) * harm(weapon, enemy, far)


@lru_cache(maxsize=4096)
def of_a_template(weapon: Weapon, victim: Kit) -> float:
    """To one who is under it."""
    throw, share = rolls.to_lay(weapon), harm(weapon, victim, False)
    if share and victim.house_rules.template_damage is TemplateDamage.EVERY_LOCATION:
        share = 1 / ceil(victim.boxes[HEAD] / max(rolls.impact(weapon, victim).wounds(PARTS[HEAD]), 1))
    return share * (throw.chance if throw else 1)


def hurt(fighter: Fighter) -> float:
    """The share of its critical boxes that is marked, plus that of the others."""
    return fighter.critical / fighter.kit.critical_boxes + sum(fighter.wounds) / sum(fighter.kit.boxes)


@lru_cache(maxsize=4096)
def harm(weapon: Weapon, enemy: Kit, long_range: bool) -> float:
    """The share of a kill that a plain hit makes: by wearing the target down, or by striking its head."""
    if weapon.stand_in is not weapon or enemy.stand_in is not enemy:
        return harm(weapon.stand_in, enemy.stand_in, long_range)
    impact = rolls.impact(weapon, enemy, long_range)
    stamina = enemy.critical_boxes + _BOXES_BEFORE_DEATH * sum(enemy.boxes)
    wounds = list(map(partial(_likely_wounds, impact, weapon.kit, enemy) if impact.pending else impact.wounds, PARTS))
    shares = [min(each / stamina, 1) / 20 for each in wounds]
    shares[HEAD] = min(wounds[HEAD] / stamina + (wounds[HEAD] / enemy.boxes[HEAD]) ** 2, 1) / 20
    return min(sum([shares[part] for part in enemy.struck_by.values()]) * weapon.hits, 1)


def _likely(pending: Iterable[Modifier], change: Change, owner: Kit) -> float:
    """What tests add on average. What has only a few uses is not reckoned with."""
    added = sum([each.by for each in pending if each.change is change and not each.limited])
    return added and added * rolls.special(owner).chance


def _likely_wounds(impact: Impact, kit: Kit, enemy: Kit, part: Part) -> float:
    """As if the attacker's tests all passed or failed together, and so the enemy's."""
    if impact.immune or impact.ignored_at(part):
        return 0
    lasting = [each for each in impact.pending if not each.limited and each.at in (None, part)]
    pv, armor = (sum(each.by for each in lasting if each.change is change) for change in (Change.PV, Change.ARMOR))
    mine, its, base = rolls.special(kit).chance, rolls.special(enemy).chance, impact.pv - impact.armor[part]
    wounds = sum(
        share * other * max(base + more - less, 0)
        for share, more in ((mine, pv), (1 - mine, 0))
        for other, less in ((its, armor), (1 - its, 0))
    )
    return wounds * (1 - its) ** sum(each.change is Change.IGNORE_HIT for each in lasting)
