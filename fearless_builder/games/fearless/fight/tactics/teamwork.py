"""What a sensible player does for the sake of the team."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from fearless_builder.games.fearless.fight.ground.sight import FULL
from fearless_builder.games.fearless.fight.rules.actions import Jump, Move
from fearless_builder.games.fearless.fight.rules.fighter import WAITING, Fighter, gap
from fearless_builder.games.fearless.fight.rules.profile import Kit
from fearless_builder.games.fearless.fight.rules.state import Fight
from fearless_builder.games.fearless.fight.tactics import threats

_LEAD = 0.4
"""The share of an activation that a friend may need to catch up. The rest is for fighting."""
_FIRE_SPOILED = 0.5
"""The share of its friends' shots that one who joins a melee costs them (R72)."""


def next_up(ready: Sequence[Fighter]) -> Fighter:
    """Those in the arena first, and the slowest, since the quick can make up for a late start.

    Of equals, the longest gun goes first, so that the order of a roster's list does not change its odds.
    """
    present = [each for each in ready if not each.absence]
    return min(present or ready, key=lambda each: _place_in_line(each.kit))


def runs_ahead(fight: Fight, me: Fighter, move: Move | Jump) -> bool:
    """Whether a move leads farther in than those who wait in the gate can give help."""
    strides = [_stride(each.kit) for each in fight.team(me.side) if each.absence is WAITING]
    if not strides:
        return False
    gate = fight.field.gates[me.gate].entry
    return abs(move.walk.end.spot - gate) > max(abs(me.spot - gate), _LEAD * max(strides))


def spoils_shots(fight: Fight, me: Fighter, enemy: Fighter) -> bool:
    """Whether a move into contact would cost the friends who shoot at this enemy more than it gains."""
    if len(fight.present) < 3 or enemy.engaged or gap(me, enemy) > me.kit.mr:
        return False
    fire = sum(
        threats.pace(each.kit, enemy.kit, ceil(gap(each, enemy)))
        for each in fight.team(me.side)
        if not (each is me or each.absence or each.engaged or fight.cover(each, enemy) is FULL)
    )
    return _FIRE_SPOILED * fire > threats.pace(me.kit, enemy.kit, 0)


@lru_cache(maxsize=1024)
def _place_in_line(kit: Kit) -> tuple[int, int, int]:
    return _stride(kit), -max((gun.long for gun in kit.guns), default=0), -kit.profile.mercenary.credits


def _stride(kit: Kit) -> int:
    return kit.profile.actions * kit.mr
