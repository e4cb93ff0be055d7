"""A mercenary's card for a crowded table: no figure, and only the first number of each roll."""

from collections.abc import Iterator, Sequence

from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.tracking.cards import Cell, Count, Figure, Line, Row, Text, Toggle, in_rows
from fearless_builder.core.words import marked, sentences, tr, trn
from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.glossary import terms_in_words
from fearless_builder.games.fearless.kit import PARTS, Weapon
from fearless_builder.games.fearless.tracking import marks
from fearless_builder.games.fearless.tracking.marks import TrackedFighter
from fearless_builder.ui.fearless.tracker.sheet_plan import SheetPlan
from fearless_builder.ui.tracker.card_plan import CardPlan

_SHORT = (marked("Head"), marked("Body"), marked("R arm"), marked("L arm"), marked("R leg"), marked("L leg"))


class BriefPlan(CardPlan[TrackedFighter]):
    @classmethod
    def lines(cls, fighter: TrackedFighter) -> Sequence[Line]:
        mercenary = fighter.mercenary
        wounds = [
            (Text(tr(short), tip=part.label), Row(marks.wound_boxes(mercenary, part), part.label, width=1.9))
            for short, part in zip(_SHORT, PARTS, strict=True)
        ]
        critical = Row(marks.critical_boxes(mercenary), tr("Critical wounds"), width=2.2)
        items = [tuple(_item(fighter, at)) for at in range(len(mercenary.equipment))]
        return [
            *((*one, *other) for one, other in in_rows(wounds)),
            (Text(tr("Crit."), alarming=fighter.marks.critical > 0, width=0.8), critical, *_reaction(fighter)),
            *(items or [(_roll(fighter, fighter.kit.unarmed, tr("Unarmed")),)]),
            *fighter.lines,
        ]

    @staticmethod
    def standing(fighter: TrackedFighter, *, brief: bool = False) -> str:
        return "" if fighter.is_fighting and brief else SheetPlan.standing(fighter)


def _reaction(fighter: TrackedFighter) -> Iterator[Cell]:
    if fighter.kit.reactions:
        needs, tries = rolls.to_react(fighter.kit, fighter.marks.tries, False), fighter.marks.tries
        tip = tr("To react: {terms}. A 1 always passes.", terms=terms_in_words(needs))
        yield Figure(needs.number, "", is_estimate(fighter.mercenary, "stats.basic_reaction"), width=0.65, tip=tip)
        yield Count(marks.TRIES, tr("Try to React"), trn("{n} try", "{n} tries", tries), width=1.6)


def _item(fighter: TrackedFighter, at: int) -> Iterator[Cell]:
    kit, item, own = fighter.kit, fighter.mercenary.equipment[at], fighter.marks.items[at]
    name, weapon = kit.item_names[at], kit.items[at]
    rolled = weapon in kit.weapons and not (own.jammed or weapon.area)
    yield _roll(fighter, weapon, name) if rolled else Text(name, alarming=own.destroyed or own.jammed, width=3.2)
    if item.shots:
        boxes = marks.shot_boxes(fighter.mercenary, at)
        yield Count(boxes, name, str(item.shots - own.fired), width=1.3, tip=tr("Marks a shot."))
    if weapon.ranged:
        yield Toggle(marks.jam_box(at).path, tr("Jam"), width=0.9)
    tip = tr("Marks {name} as destroyed, or as whole again.", name=name)
    yield Toggle(marks.destroyed_box(at).path, "×", width=0.55 if item.shots else 0.35, tip=tip)


def _roll(fighter: TrackedFighter, weapon: Weapon, name: str) -> Figure:
    needs = rolls.to_hit(weapon, aimed=fighter.marks.aiming)
    tip = tr("Roll {number} or less: {terms}.", number=needs.total, terms=terms_in_words(needs))
    if weapon.ranged and weapon.long > weapon.short:
        far = rolls.to_hit(weapon, long_range=True, aimed=fighter.marks.aiming).total
        text = marked("Beyond {short} cm it is {far}, up to {long} cm.")
        tip = sentences(tip, tr(text, short=weapon.short, far=far, long=weapon.long))
    return Figure(needs.total, name, is_estimate(fighter.mercenary, f"stats.{needs.stat}"), width=3.2, tip=tip)
