"""All that is marked on one adventurer's card at the table, and how it gets back onto the sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from fearless_builder.core.talents import gifts_of
from fearless_builder.core.tracking.cards import Boxes, Cell, Count, Figure, Line, Row, Text, Toggle, in_rows
from fearless_builder.core.tracking.encounter import PARTY
from fearless_builder.core.tracking.sheets import SheetFighter, SheetMarks, Written, change_in_words, same_items
from fearless_builder.core.values import Value, with_value
from fearless_builder.core.words import marked, signed, strung, tr
from fearless_builder.games.forbidden_lands.adventurer import MOST_WILLPOWER, RESOURCE_DICE, Adventurer, HouseRules
from fearless_builder.games.forbidden_lands.combat import Attempt, Defence, Verb, attacking, reckon, strikes
from fearless_builder.games.forbidden_lands.effects import EFFECTS
from fearless_builder.games.forbidden_lands.fight.rules.fighter import Condition
from fearless_builder.games.forbidden_lands.gear import Harm, Item, ItemKind, MonsterAttack, Range, faces
from fearless_builder.games.forbidden_lands.glossary import modifiers_in_words
from fearless_builder.games.forbidden_lands.skills import Attribute, Damage, Skill

_LONGEST_INJURIES = 500
_WILLPOWER = Boxes("willpower", MOST_WILLPOWER)
_ARROWS = (0, *RESOURCE_DICE)
_SHORT = dict(
    zip(Attribute, (marked("Str"), marked("Agi"), marked("Wit", "short for Wits"), marked("Emp")), strict=True)
)


@dataclass(frozen=True, kw_only=True)
class Critical(Value):
    harm: Harm
    d66: int
    lethal: bool = False

    @property
    def text(self) -> str:
        text = (
            marked("Critical injury {d66} ({harm}, lethal)")
            if self.lethal
            else marked("Critical injury {d66} ({harm})")
        )
        return tr(text, d66=self.d66, harm=self.harm.phrase)


@dataclass(frozen=True, kw_only=True)
class Marks(SheetMarks[Adventurer]):
    damage: Damage = Damage()
    willpower: int = 0
    wear: tuple[int, ...] = ()
    """Of each item of the gear."""
    arrows_used: int = 0
    """By how many sizes the die has shrunk."""
    used: tuple[int, ...] = ()
    """Of each effect, how often it has been used in this fight, or round."""
    criticals: tuple[Critical, ...] = ()
    slow: bool = False
    """Whether this round's slow action is spent, which may have been a second fast one."""
    fast: bool = False
    prone: bool = False
    aiming: bool = False
    held: bool = False
    out: bool = False

    @classmethod
    def of(cls, sheet: Adventurer) -> Self:
        damage = Damage(**{each.value: sheet.attributes[each] - sheet.current(each) for each in Attribute}, extra=())
        wear = tuple(item.full_dice - item.dice for item in sheet.gear)
        return cls(damage=damage, willpower=sheet.willpower, wear=wear, used=(0,) * len(gifts_of(sheet.feats)))


@dataclass(frozen=True, kw_only=True)
class TrackedAdventurer(SheetFighter[Adventurer, HouseRules, Marks]):
    @cached_property
    def sheet(self) -> Adventurer:
        marks, sheet = self.marks, self.character
        gear = tuple(replace(item, wear=wear) for item, wear in zip(sheet.gear, marks.wear, strict=False))
        resources = replace(sheet.resources, arrows=_ARROWS[max(self._arrows.number - marks.arrows_used, 0)])
        return replace(sheet, damage=marks.damage, willpower=marks.willpower, gear=gear, resources=resources)

    @property
    def condition(self) -> Condition:
        return replace(Condition.of(self.sheet), used=self.uses(per_round=False))

    @property
    def is_down(self) -> bool:
        return self.sheet.broken

    @property
    def fate(self) -> str:
        if self.character.monster:
            return tr("Dead or dying")
        return tr("Broken, lethal") if any(each.lethal for each in self.marks.criticals) else tr("Broken")

    @property
    def turns(self) -> int:
        return self.character.turns if self.character.monster else 1

    def onto(self, sheet: Adventurer, *, adding: bool = False) -> Written[Adventurer]:
        start, now, changes = Marks.of(self.character), self.sheet, []
        base = Marks.of(sheet) if adding else start
        for each in Attribute:
            if now.damage[each] != start.damage[each]:
                damage = base.damage[each] + now.damage[each] - start.damage[each]
                before, sheet = sheet, with_value(sheet, f"damage.{each}", min(max(damage, 0), sheet.attributes[each]))
                changes.append(change_in_words(each.label, before.current(each), sheet.current(each)))
        if now.willpower != start.willpower:
            willpower = min(max(base.willpower + now.willpower - start.willpower, 0), MOST_WILLPOWER)
            changes.append(change_in_words(tr("Willpower"), sheet.willpower, willpower))
            sheet = replace(sheet, willpower=willpower)
        if self.marks.arrows_used:
            arrows = (replace(self, character=sheet).sheet if adding else now).resources.arrows
            changes.append(change_in_words(tr("Arrows"), _die(sheet.resources.arrows), _die(arrows)))
            sheet = with_value(sheet, "resources.arrows", arrows)
        places = same_items(now.gear, sheet.gear, lambda item: replace(item, wear=0))
        for at, item in enumerate(now.gear):
            if item.wear != start.wear[at] and at in places:
                wear = item.wear + (base.wear[places[at]] - start.wear[at] if adding else 0)
                wear = min(max(wear, 0), sheet.gear[places[at]].full_dice)
                before, sheet = sheet, with_value(sheet, f"gear.{places[at]}.wear", wear)
                old, new = before.gear[places[at]], sheet.gear[places[at]]
                changes.append(change_in_words(new.title, old.dice, new.dice))
            elif item.wear != start.wear[at]:
                changes.append(tr("{item} is no longer carried", item=item.title))
        for critical in self.marks.criticals:
            injuries = "; ".join(filter(None, (sheet.injuries.strip(), critical.text)))
            fits = len(injuries) <= _LONGEST_INJURIES
            sheet = replace(sheet, injuries=injuries) if fits else sheet
            changes.append(critical.text if fits else tr("No room on the sheet for: {text}", text=critical.text))
        return Written(sheet, list(filter(None, changes)))

    def rows(self) -> Iterator[Boxes]:
        yield from map(self._points, Attribute)
        yield from map(self._wear, range(len(self.character.gear)))
        yield self._arrows

    @cached_property
    def lines(self) -> Sequence[Line]:
        states = (
            Toggle("slow", tr("Slow"), tip=tr("The slow action, or a second fast one.")),
            Toggle("fast", tr("Fast"), tip=tr("The fast action. A dodge or a parry is one too.")),
            Toggle("prone", tr("Prone"), width=1.15),
            Toggle("aiming", tr("Aim")),
            Toggle("held", tr("Held"), tip=tr("In a grapple.")),
        )
        rolls = (*self._arms(), *self._defences(), *self.use_lines(EFFECTS, _WILLPOWER))
        return list(filter(None, (*self._wounds(), tuple(self._supplies()), *rolls, states)))

    @property
    def _arrows(self) -> Boxes:
        return Boxes("arrows_used", _ARROWS.index(self.character.resources.arrows))

    def _points(self, attribute: Attribute) -> Boxes:
        return Boxes(f"damage.{attribute}", self.character.attributes[attribute])

    def _wear(self, item: int) -> Boxes:
        return Boxes(f"wear.{item}", self.character.gear[item].full_dice)

    def _wounds(self) -> Iterator[Line]:
        sheet = self.sheet
        rows = [
            (
                Text(tr(_SHORT[each]), alarming=not sheet.current(each), tip=each.label),
                Row(self._points(each), each.label, width=4.5 if sheet.monster else 2.2, tip=each.label),
            )
            for each in sheet.vulnerable
        ]
        yield from rows if sheet.monster else ((*one, *other) for one, other in in_rows(rows))

    def _supplies(self) -> Iterator[Cell]:
        sheet = self.sheet
        if self.side == PARTY or self.character.willpower or (sheet.talents and not sheet.monster):
            text, tip = tr("Willpower {points}", points=sheet.willpower), tr("A click gains a point.")
            yield Count(_WILLPOWER, tr("Willpower"), text, runs_out=False, tip=tip)
        if self._arrows.number:
            text = tr("Arrows {die}", die=_die(sheet.resources.arrows))
            tip = tr("A click makes the die one size smaller.")
            yield Count(self._arrows, tr("Arrows"), text, tip=tip)

    def _arms(self) -> Iterator[Line]:
        sheet = self.sheet
        if sheet.monster:
            table = sheet.attack_table
            yield from in_rows([_of_the_table(each, faces(at, len(table))) for at, each in enumerate(table)])
            return
        for at, item in enumerate(sheet.gear):
            if item.is_weapon:
                attempt = attacking(strikes(item)[0], Range.NEAR)
                yield self._with_wear(at, attempt._replace(aimed=self.marks.aiming))
            elif item.kind is ItemKind.SHIELD:
                yield self._with_wear(at, Attempt(Skill.MELEE, defence=Defence.PARRY))
        if all(each.broken for each in sheet.weapons):
            yield (self._pool(attacking(Verb.PUNCH, Range.ARMS_LENGTH), None, tr("Unarmed")),)

    def _defences(self) -> list[Line]:
        cells: list[Cell] = [self._pool(Attempt(Skill.MOVE, defence=Defence.DIVE), None, Defence.DIVE.label, 1.45)]
        for at, item in enumerate(self.sheet.gear):
            if item.is_armor:
                text = f"{item.kind.label} {item.dice}"
                tip = tr("{item}: a click wears it by a point.", item=item.title)
                cells.append(Count(self._wear(at), item.title, text, width=1.3, tip=tip))
        return in_rows(cells, 3)

    def _with_wear(self, at: int, attempt: Attempt) -> Line:
        item = self.sheet.gear[at]
        roll = Text(item.title, alarming=True, width=3) if item.broken else self._pool(attempt, item, item.title, 3)
        tip = tr("{item}: a click wears it by a point.", item=item.title)
        return (roll, Count(self._wear(at), item.title, signed(item.dice), tip=tip)) if item.full_dice else (roll,)

    def _pool(self, attempt: Attempt, item: Item | None, caption: str, width: float = 1) -> Figure:
        reckoning = reckon(self.sheet, attempt, item)
        tip = " · ".join((caption, reckoning.pool.parts, *modifiers_in_words(reckoning.modifiers)))
        return Figure(reckoning.pool.size, caption, width=width, tip=tip)


def _of_the_table(attack: MonsterAttack, on: range) -> Figure:
    picked = tr("On a d6: {faces}", faces=", ".join(map(str, on)))
    label = tr("{attack} · damage {damage}", attack=attack.title, damage=attack.first_damage)
    return Figure(attack.dice, attack.title, tip=strung(label, attack.harm.label, picked, attack.text))


def _die(sides: int) -> str:
    return tr("d{sides}", sides=sides) if sides else "0"
