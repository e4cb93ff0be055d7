"""A character's dice pools, as the editor and the sheet chart them."""

from collections.abc import Sequence
from typing import NamedTuple

from fearless_builder.core.talents import Gift
from fearless_builder.core.words import either, tr
from fearless_builder.games.forbidden_lands.actions import can_parry
from fearless_builder.games.forbidden_lands.adventurer import Adventurer
from fearless_builder.games.forbidden_lands.combat import (
    Attempt,
    Defence,
    Reckoning,
    Verb,
    attacking,
    defending,
    reckon,
    strikes,
)
from fearless_builder.games.forbidden_lands.gear import RANGES, RANK, Item, ItemKind, Range
from fearless_builder.games.forbidden_lands.glossary import effects_in_words
from fearless_builder.games.forbidden_lands.rolls import Pool
from fearless_builder.games.forbidden_lands.skills import Skill


class Line(NamedTuple):
    name: str
    detail: str
    pools: tuple[Pool | None, ...]
    """One for each of the chart's columns; None where the roll cannot be made."""
    damage: int | None = None
    broken: bool = False
    effects: str = ""
    """What talents, gear and injuries add to its first pool."""
    guessed: bool = False
    """Whether any of that is the catalogue's estimate."""


class Chart(NamedTuple):
    keys: Sequence[Range | Verb]
    """What each column stands for."""
    lines: tuple[Line, ...]

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(each.label for each in self.keys)


def skill_pool(adventurer: Adventurer, skill: Skill) -> Pool:
    return reckon(adventurer, Attempt(skill)).pool


def attack_chart(adventurer: Adventurer) -> Chart:
    """Each attack at each range."""
    ranges = RANGES if any(each.range is Range.DISTANT for each in adventurer.weapons) else RANGES[:-1]

    def line(name: str, detail: str, verb: Verb, item: Item | None) -> Line:
        rolls = [reckon(adventurer, attacking(verb, apart), item) for apart in ranges]
        if item and item.broken:
            return Line(name, tr("broken"), (None,) * len(ranges), rolls[0].damage, broken=True)
        reach = RANK[item.range] if item and verb is not Verb.SHOVE else 0
        pools = tuple(each.pool if at <= reach else None for at, each in enumerate(rolls))
        return _explained(Line(name, detail, pools, None if verb is Verb.SHOVE else rolls[0].damage), rolls[0])

    aids = [each for each in _parrying_items(adventurer) if each.kind is ItemKind.SHIELD or each.hook]
    aid = max(aids, key=lambda each: each.dice, default=None)
    arms = [(each.title, strikes(each), each) for each in adventurer.weapons]
    lines: list[Line] = []
    for name, verbs, item in (*arms, (tr("Unarmed"), (Verb.PUNCH, Verb.GRAPPLE), None)):
        ways = [line(name, verb.phrase, verb, item) for verb in verbs]
        alike = all(each._replace(detail="") == ways[0]._replace(detail="") for each in ways)
        lines += [line(name, either([each.phrase for each in verbs]), verbs[0], item)] if alike else ways
    lines.append(line(Verb.SHOVE.label, aid.title if aid else "", Verb.SHOVE, aid))
    return Chart(ranges, tuple(lines))


def defence_chart(adventurer: Adventurer) -> Chart:
    """Each defence against each attack. A monster cannot be grappled."""
    attacks = (Verb.SLASH, Verb.STAB, Verb.PUNCH, Verb.SHOOT) + (() if adventurer.monster else (Verb.GRAPPLE,))
    return Chart(attacks, _defences(adventurer, attacks))


def plain_defences(adventurer: Adventurer) -> tuple[Line, ...]:
    """Each defence before the attack's own modifier, of which a grapple has none."""
    return _defences(adventurer, [Verb.GRAPPLE])


def _defences(adventurer: Adventurer, attacks: Sequence[Verb]) -> tuple[Line, ...]:
    def line(defence: Defence, item: Item | None = None) -> Line:
        pools = (
            None if item and not can_parry(each, item) else reckon(adventurer, defending(defence, each), item).pool
            for each in attacks
        )
        plain = reckon(adventurer, defending(defence, Verb.GRAPPLE), item)
        return _explained(Line(defence.label, item.title if item else defence.phrase, tuple(pools)), plain)

    return line(Defence.DIVE), line(Defence.DODGE), *(line(Defence.PARRY, each) for each in _parrying_items(adventurer))


def _explained(line: Line, roll: Reckoning) -> Line:
    guessed = any(isinstance(each.reason, Gift) and each.reason.feat.source for each in roll.modifiers)
    return line._replace(effects=", ".join(effects_in_words(roll.modifiers)), guessed=guessed)


def _parrying_items(adventurer: Adventurer) -> list[Item]:
    weapons = (each for each in adventurer.weapons if each.kind is ItemKind.MELEE and not each.broken)
    return [each for each in (adventurer.in_use(ItemKind.SHIELD), *weapons) if each and adventurer.wields(each)]
