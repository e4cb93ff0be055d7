"""What stands where on a fighter's sheet: the wounds around the figure, then a line for each thing that is rolled."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.tracking.cards import Boxes
from fearless_builder.core.values import Value
from fearless_builder.core.words import marked, sentences, signed, strung, tr, trn, with_minus
from fearless_builder.games.fearless import rolls
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.glossary import pv_in_words, terms_in_words
from fearless_builder.games.fearless.kit import PARTS, Weapon
from fearless_builder.games.fearless.rolls import Needs
from fearless_builder.games.fearless.tracking import marks
from fearless_builder.games.fearless.tracking.marks import TrackedFighter
from fearless_builder.printing.fearless.bodies import look_of
from fearless_builder.ui.fearless.figure import paint_bust, paint_figure
from fearless_builder.ui.tracker.card_plan import CardPlan
from fearless_builder.ui.tracker.pieces import BoxRow, Label, Pen, Piece, Roll
from fearless_builder.ui.widgets.estimate_mark import dotted
from fearless_builder.ui.widgets.panel import Likeness

_WOUND_LINES = 3
_USUAL_ITEMS = 2
_ROOMY = 1.6
"""From this many lines of text to a line of the sheet on, a location's boxes go under its name."""
_TALLEST = 2.6
# Where the columns of an item's line begin, as shares of the sheet's width.
_SHORT, _LONG, _SHOTS, _BACK, _JAM, _LOST = 0.375, 0.52, 0.665, 0.81, 0.845, 0.945
_REACT = 0.49
_NUMBER = 0.06
"""The most that a roll's number takes of the width."""


@dataclass(frozen=True, kw_only=True)
class Body(Piece):
    fighter: TrackedFighter

    def paint(self, pen: Pen) -> None:
        mercenary, wounds, palette = self.fighter.mercenary, self.fighter.marks.wounds, pen.palette
        harm = {part: wounds[part] / location.wounds for part, location in mercenary.locations.items()}
        ink, base, accent = palette.text().color(), palette.base().color(), palette.accent().color()
        paint_figure(pen.painter, self.area, look_of(mercenary), ink=ink, base=base, accent=accent, harm=harm)


class SheetPlan(CardPlan[TrackedFighter]):
    least_width, largest_type = 55, 2

    def __init__(self, fighter: TrackedFighter, before: Value, area: QRectF, em: float) -> None:
        super().__init__(fighter, before, area, em)
        self._mercenary, lines = fighter.mercenary, self.lines_of(fighter)
        even = min(area.height() / lines, _TALLEST * em)
        self._roomy = even >= _ROOMY * em
        self._wound_line = max(even * 1.15, 2.1 * em) if self._roomy else even
        self._line = min((area.height() - _WOUND_LINES * self._wound_line) / (lines - _WOUND_LINES), even)

    @staticmethod
    def lines_of(fighter: TrackedFighter) -> int:
        return _WOUND_LINES + 2 + max(len(fighter.mercenary.equipment), _USUAL_ITEMS) + len(fighter.lines)

    @staticmethod
    def likeness(fighter: TrackedFighter, ground: str) -> Likeness:
        return Likeness(fighter.mercenary.portrait, look_of(fighter.mercenary), paint_bust, ground)

    @staticmethod
    def standing(fighter: TrackedFighter, *, brief: bool = False) -> str:
        """Its state, or else what it can do and what an attacker must know."""
        if not fighter.is_fighting:
            return tr("Out of the game") if fighter.marks.out else tr("Dead")
        mercenary, kit = fighter.mercenary, fighter.kit
        quickness, strength = (is_estimate(mercenary, f"stats.{stat}") for stat in ("quickness", "strength"))
        parts = (
            tr("Size {number}", number=dotted(signed(mercenary.size), is_estimate(mercenary, "size")))
            if mercenary.size
            else "",
            tr("Actions {number}", number=dotted(kit.actions, quickness)),
            "" if brief else tr("Reactions {number}", number=dotted(kit.reactions, quickness)),
            tr("MR {number}", number=dotted(fighter.kit.mr, strength)),
        )
        return strung(*parts)

    def pieces(self) -> Iterator[Piece]:
        area, wound_line = self._area, self._wound_line
        middle = wound_line * _WOUND_LINES * 0.7
        half = (area.width() - middle) / 2
        figure = QRectF(area.left() + half, area.top(), middle, _WOUND_LINES * wound_line)
        yield Body(area=figure, fighter=self._fighter)
        for at, part in enumerate(PARTS):
            left = area.left() + at % 2 * (half + middle + self._em / 4)
            yield from self._location(part, QRectF(left, area.top() + at // 2 * wound_line, half - 4, wound_line))
        yield from self._critical_and_reaction()
        for item in range(len(self._mercenary.equipment)):
            yield from self._item(item)
        yield from self._without_items()
        lines = self._fighter.lines
        for at, line in enumerate(lines, self.lines_of(self._fighter) - _WOUND_LINES - len(lines)):
            yield from self._in_a_line(line, self._cell(at, 0, 1))

    def _cell(self, line: int, left: float, right: float) -> QRectF:
        """In a line below the figure, between two shares of the width."""
        area, top = self._area, _WOUND_LINES * self._wound_line + line * self._line
        return QRectF(area.left() + left * area.width(), area.top() + top, (right - left) * area.width(), self._line)

    def _location(self, part: Part, cell: QRectF) -> Iterator[Piece]:
        location, boxes = self._mercenary.locations[part], marks.wound_boxes(self._mercenary, part)
        name, armor = part.label, self._own(rolls.armor(self._fighter.kit)[part], f"locations.{part}.armor")
        numbers = tr("{rolls} · AV {armor}", rolls=self._own(location.roll_text, f"locations.{part}.roll"), armor=armor)
        effect = self._fighter.house_rules.when_full(part)
        tip = sentences(
            tr("{part}: {numbers}.", part=name, numbers=numbers), effect and tr("When full: {effect}.", effect=effect)
        )
        full = boxes.marked(self._fighter.marks) == boxes.number
        if self._roomy:
            head = QRectF(cell.left(), cell.top(), cell.width() - 4, self._em)
            yield Label(area=head, text=name, remark=numbers, alarming=full, tip=tip)
            yield self._wounds(cell.adjusted(0, self._em, 0, 0), boxes, name, tip)
        else:
            indent = cell.width() * 0.35
            yield Label(area=QRectF(cell.left(), cell.top(), indent, cell.height()), text=name, alarming=full, tip=tip)
            yield self._wounds(cell.adjusted(indent, 0, 0, 0), boxes, name, tip)

    def _wounds(self, area: QRectF, boxes: Boxes, name: str, tip: str) -> BoxRow:
        widest = min(self._line, self._wound_line - self._em * self._roomy, area.width() / 8.25)
        return self._boxes(area, boxes, name, tip, widest)

    def _critical_and_reaction(self) -> Iterator[Piece]:
        fighter, boxes = self._fighter, marks.critical_boxes(self._mercenary)
        tip = tr("With all critical boxes marked, the mercenary is dead.")
        yield Label(area=self._cell(0, 0, 0.12), text=tr("Critical"), alarming=fighter.marks.critical > 0, tip=tip)
        yield self._wounds(self._cell(0, 0.12, _REACT - 0.005), boxes, tr("Critical wounds"), tip)
        if not fighter.kit.reactions:
            yield Label(area=self._cell(0, _REACT, 1), text="", remark=tr("Has no Reactions"))
            return
        for left, right, in_melee in ((_REACT, _SHOTS - 0.02, False), (_SHOTS - 0.02, _BACK + 0.02, True)):
            needs = rolls.to_react(fighter.kit, fighter.marks.tries, in_melee)
            yield Roll(
                area=self._cell(0, left, right),
                number=self._own(needs.number, "stats.basic_reaction"),
                caption=tr(marked("in melee", "narrow column") if in_melee else marked("react", "narrow column")),
                widest=self._area.width() * _NUMBER,
                lowered=fighter.marks.tries > 0,
                tip=tr("To react: {terms}. A 1 always passes.", terms=terms_in_words(needs)),
            )
        tries = trn("{n} try", "{n} tries", fighter.marks.tries)
        name = trn("{n} try to react", "{n} tries to react", fighter.marks.tries)
        cells = self._cell(0, _BACK + 0.02, 0.955), self._cell(0, 0.955, 1)
        tips = tr("Marks a try to react."), tr("Takes a try to react back.")
        yield from self._counter(cells, marks.TRIES, tries, name, tr("Try to React"), tips)

    def _item(self, at: int) -> Iterator[Piece]:
        kit, item, own, line = self._fighter.kit, self._mercenary.equipment[at], self._fighter.marks.items[at], at + 1
        name, weapon = kit.item_names[at], kit.items[at]
        pv = dotted(pv_in_words(weapon).replace(" ", ""), is_estimate(item, "pv")) if item.is_weapon else ""
        remark, tip = pv and tr("PV {pv}", pv=pv), tr("{name}, {part}.", name=name, part=item.location.phrase)
        yield Label(area=self._cell(line, 0, _SHORT - 0.015), text=name, remark=remark, alarming=own.destroyed, tip=tip)
        state = self._cell(line, _SHORT, _SHOTS)
        if own.destroyed or own.jammed:
            yield Label(area=state, text=tr("Destroyed") if own.destroyed else tr("Jammed"), alarming=True)
        elif weapon in kit.guns:
            reaches = ((_SHORT, _LONG, "short", weapon.short), (_LONG, _SHOTS, "long", weapon.long))
            for left, right, band, reach in reaches[: 1 + (weapon.long > weapon.short)]:
                caption = tr("to {reach}", reach=dotted(reach, is_estimate(item, band)))
                needs = rolls.to_hit(weapon, long_range=band == "long", aimed=self._fighter.marks.aiming)
                yield self._roll(self._cell(line, left, right), needs, caption, self._advice_on_a_shot(reach))
        elif weapon.area and weapon in kit.weapons:
            throw, shape = rolls.to_lay(weapon), weapon.area.text
            yield self._roll(state, throw, shape) if throw else Label(area=state, text="", remark=shape, tip=shape)
        elif weapon in kit.weapons:
            yield self._blow(line, weapon)
        elif weapon.ranged or weapon.area:
            yield Label(area=state, text=tr("Empty"), alarming=True)
        if item.shots and not own.destroyed:
            shots = item.shots - own.fired
            text = trn("{n} shot", "{n} shots", shots)
            spoken = trn("{name}: {n} shot left", "{name}: {n} shots left", shots, name=name)
            cells = self._cell(line, _SHOTS, _BACK), self._cell(line, _BACK, _JAM)
            tips = tr("Marks a shot."), tr("Takes a shot back.")
            yield from self._counter(cells, marks.shot_boxes(self._mercenary, at), text, spoken, tr("Shot"), tips)
        if own.jammed or (weapon.ranged and not own.destroyed):
            cell, tip = self._cell(line, _JAM, _LOST), tr("A shot that rolls a 20 jams the gun until the round ends.")
            yield self._switch(cell, marks.jam_box(at), tr("Jam"), tr("{name} jammed", name=name), tr("Jam"), tip)
        cell, tip = self._cell(line, _LOST, 1), tr("Marks {name} as destroyed, or as whole again.", name=name)
        yield self._switch(
            cell, marks.destroyed_box(at), "×", tr("{name} destroyed", name=name), tr("Destroyed Item"), tip
        )

    def _without_items(self) -> Iterator[Piece]:
        kit, line = self._fighter.kit, len(self._mercenary.equipment) + 1
        pv = self._own(rolls.pv(kit.unarmed), "stats.strength")
        yield Label(area=self._cell(line, 0, _SHORT - 0.015), text=tr("Unarmed"), remark=tr("PV {pv}", pv=pv))
        yield self._blow(line, kit.unarmed)
        yield self._roll(self._cell(line, _LONG + 0.01, _SHOTS + 0.04), rolls.to_escape(kit), tr("escape"))
        abilities = self._mercenary.working_abilities(kit.destroyed)
        caption, rules = ", ".join(each.title for each in abilities), " ".join(each.rule for each in abilities)
        rest = self._cell(line, _SHOTS + 0.04, 1)
        if kit.jump or any(it.effect.test for it in kit.effects) or kit.double_shot or any(it.text for it in abilities):
            yield self._roll(rest, rolls.special(kit), caption, rules)
        elif any(each.title not in self._on_their_own_lines for each in abilities):
            yield Label(area=rest, text="", remark=caption, tip=rules)

    @property
    def _on_their_own_lines(self) -> set[str]:
        return {held.title for held in self._mercenary.effects if marks.is_listed(held)}

    def _blow(self, line: int, weapon: Weapon) -> Roll:
        area = self._cell(line, _SHORT, _LONG + 0.01)
        return self._roll(
            area, rolls.to_hit(weapon), tr(marked("melee", "short for melee")), tr("Add the target's size.")
        )

    def _roll(self, area: QRectF, needs: Needs, caption: str, advice: str = "") -> Roll:
        number = self._own(with_minus(needs.total), f"stats.{needs.stat}")
        tip = sentences(tr("Roll {number} or less: {terms}.", number=needs.total, terms=terms_in_words(needs)), advice)
        lowered, widest = any(each.id == "full" for each in needs.modifiers), self._area.width() * _NUMBER
        return Roll(area=area, number=number, caption=caption, widest=widest, lowered=lowered, tip=tip.strip())

    def _own(self, value: object, path: str) -> str:
        return dotted(value, is_estimate(self._mercenary, path))

    def _advice_on_a_shot(self, reach: int) -> str:
        return tr(
            "That is up to {reach} cm. Add the target's size. Partial cover is {cover}, and a melee {melee}.",
            reach=reach,
            cover=signed(rolls.PARTIAL_COVER),
            melee=signed(rolls.SHOOTING_IN_MELEE),
        )
