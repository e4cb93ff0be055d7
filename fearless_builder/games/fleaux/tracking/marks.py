"""All that is marked on one character's card at the table, and how it gets back onto the sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from fearless_builder.core.talents import gifts_of
from fearless_builder.core.tracking.cards import Boxes, Cell, Count, Figure, Line, Row, Text, Toggle, in_rows
from fearless_builder.core.tracking.sheets import SheetFighter, SheetMarks, Written, change_in_words, same_items
from fearless_builder.core.values import with_value
from fearless_builder.core.words import tr, trn
from fearless_builder.games.fleaux.character import FleauxCharacter, HouseRules
from fearless_builder.games.fleaux.combat import ACTIONS, FIRST_ACTIONS, Profile, Purpose, Reckoning
from fearless_builder.games.fleaux.effects import EFFECTS
from fearless_builder.games.fleaux.fight.rules.fighter import Condition
from fearless_builder.games.fleaux.glossary import HELPLESS, damage_roll
from fearless_builder.games.fleaux.rolls import DICE

MOST_ACTIONS = max(FIRST_ACTIONS.values())
_DEAD = len(HELPLESS)


@dataclass(frozen=True, kw_only=True)
class Marks(SheetMarks[FleauxCharacter]):
    hit_points_lost: int = 0
    willpower_lost: int = 0
    """By how many sizes the die is below the full one."""
    wear: tuple[int, ...] = ()
    """By how many sizes each item's wear die has shrunk in this fight."""
    used: tuple[int, ...] = ()
    """Of each effect, how often it has been used."""
    helpless: int = 0
    """The d6 that was rolled at 0 hit points."""
    regains: int = 0
    """The hit points that a survivor has after the fight."""
    actions_spent: int = MOST_ACTIONS - ACTIONS
    """In this round, of the three that only a critical success for initiative gives."""
    burning: bool = False
    blind: bool = False
    screaming: bool = False
    prone: bool = False
    out: bool = False

    @classmethod
    def of(cls, sheet: FleauxCharacter) -> Self:
        return cls(
            hit_points_lost=sheet.hit_points - sheet.hit_points_left,
            willpower_lost=DICE.index(sheet.full_willpower) - DICE.index(sheet.willpower_left),
            wear=(0,) * len(sheet.equipment),
            used=(0,) * len(gifts_of(sheet.feats)),
        )


@dataclass(frozen=True, kw_only=True)
class TrackedCharacter(SheetFighter[FleauxCharacter, HouseRules, Marks]):
    @cached_property
    def sheet(self) -> FleauxCharacter:
        marks, sheet = self.marks, self.character
        items = (
            replace(item, wear_die=_smaller(item.wear_die, steps)) if item.wear_die else item
            for item, steps in zip(sheet.equipment, marks.wear, strict=False)
        )
        willpower = _smaller(sheet.full_willpower, marks.willpower_lost) if marks.willpower_lost else None
        return replace(sheet, hit_points_lost=marks.hit_points_lost, willpower_now=willpower, equipment=tuple(items))

    @property
    def condition(self) -> Condition:
        return replace(Condition.of(self.sheet), used=self.uses(per_round=False))

    @property
    def is_down(self) -> bool:
        return self.marks.hit_points_lost >= self.character.hit_points

    @property
    def fate(self) -> str:
        return tr("Beaten") if self.character.is_foe else tr("Dead") if self.marks.helpless == _DEAD else tr("Helpless")

    def onto(self, sheet: FleauxCharacter, *, adding: bool = False) -> Written[FleauxCharacter]:
        marks, start, now, before = self.marks, Marks.of(self.character), self.sheet, sheet
        base = Marks.of(sheet) if adding else start
        if marks.hit_points_lost != start.hit_points_lost:
            lost = min(base.hit_points_lost + marks.hit_points_lost - start.hit_points_lost, sheet.hit_points)
            if self.is_down:
                lost = max(sheet.hit_points - marks.regains, base.hit_points_lost if adding else 0)
            sheet = replace(sheet, hit_points_lost=max(lost, 0))
        if marks.willpower_lost != start.willpower_lost:
            steps = base.willpower_lost + marks.willpower_lost - start.willpower_lost
            added = _smaller(sheet.full_willpower, steps) if steps > 0 else None
            sheet = replace(sheet, willpower_now=added if adding else now.willpower_now)
        changes = [
            change_in_words(tr("Hit points"), before.hit_points_left, sheet.hit_points_left),
            change_in_words(tr("Willpower"), _die(before.willpower_left), _die(sheet.willpower_left)),
        ]
        places = same_items(now.equipment, sheet.equipment, lambda item: replace(item, wear_die=None))
        for at, item in enumerate(now.equipment):
            if marks.wear[at] and at in places:
                old = sheet.equipment[places[at]]
                die = (old.wear_die and _smaller(old.wear_die, marks.wear[at])) if adding else item.wear_die
                sheet = with_value(sheet, f"equipment.{places[at]}.wear_die", die)
                changes.append(change_in_words(old.title, _die(old.wear_die), _die(die)))
            elif marks.wear[at]:
                changes.append(tr("{item} is no longer carried", item=item.title))
        if marks.helpless:
            changes.append(tr("Yours to note: {fate}", fate=tr(HELPLESS[marks.helpless - 1])))
        return Written(sheet, list(filter(None, changes)))

    def rows(self) -> Iterator[Boxes]:
        yield self._hit_points
        yield self._willpower
        yield from map(self._wear, range(len(self.character.equipment)))

    @cached_property
    def lines(self) -> Sequence[Line]:
        sheet, marks, profile = self.sheet, self.marks, Profile(self.sheet)
        left = tr("{points} HP", points=sheet.hit_points_left)
        wounds = (Text(left, alarming=self.is_down), Row(self._hit_points, tr("Hit points"), width=3.4))
        text = trn("{n} action", "{n} actions", max(MOST_ACTIONS - marks.actions_spent, 0))
        actions = Count(
            Boxes("actions_spent", MOST_ACTIONS), tr("Action"), text, width=1.9, tip=tr("A click spends one.")
        )
        burning = Toggle("burning", tr("Burning"), width=1.2, tip=tr("Continuous damage of any kind: a d4 each turn."))
        prone = Toggle("prone", tr("Prone"))
        if sheet.is_foe:
            attacks = [Figure(each.damage(0, 0), each.name, tip=tr("Its fixed damage.")) for each in profile.weapons]
            level = Text(tr("Level {level}", level=sheet.level), tip=tr("Each level above a character's is 1 threat."))
            return [wounds, *in_rows([level, *attacks]), (actions, burning, prone)]
        text, tip = tr("Willpower {die}", die=_die(sheet.willpower_left)), tr("A click makes the die one size smaller.")
        willpower = Count(self._willpower, tr("Willpower"), text, width=2, tip=tip)
        states = (burning, Toggle("blind", tr("Blind")), Toggle("screaming", tr("Scream"), width=1.2), prone)
        return [
            wounds,
            *self._rolls(profile),
            *in_rows(list(self._wear_dice())),
            *self.use_lines(EFFECTS),
            (willpower, actions),
            states,
        ]

    @property
    def _hit_points(self) -> Boxes:
        return Boxes("hit_points_lost", self.character.hit_points)

    @property
    def _willpower(self) -> Boxes:
        return Boxes("willpower_lost", DICE.index(self.character.full_willpower))

    def _wear(self, item: int) -> Boxes:
        return Boxes(f"wear.{item}", DICE.index(self.character.equipment[item].wear_die or DICE[0]))

    def _rolls(self, profile: Profile) -> Iterator[Line]:
        for weapon in profile.weapons[:-1] or profile.weapons:
            die = tr("{roll} twice", roll=damage_roll(weapon)) if weapon.advantage else damage_roll(weapon)
            twice = weapon.ranged and sum(each.item == weapon.item for each in profile.weapons) > 1
            name = tr("{weapon}, shot", weapon=weapon.name) if twice else weapon.name
            yield (
                _roll(profile.to_hit(weapon, 0, self.marks.blind), name, 2.2),
                Text(die, tip=tr("The damage. Of two dice, the higher counts.")),
            )
        parry, dodge = (profile.plain(each, blind=self.marks.blind) for each in (Purpose.PARRY, Purpose.DODGE))
        protection = Text(tr("Prot. {points}", points=profile.protection), width=0.8, tip=tr("Protection"))
        yield _roll(parry, tr("Parry")), _roll(dodge, tr("Dodge")), protection

    def _wear_dice(self) -> Iterator[Cell]:
        for at, item in enumerate(self.sheet.equipment):
            if item.wear_die:
                tip = tr("A click makes the die one size smaller.")
                yield Count(self._wear(at), item.title, f"{_die(item.wear_die)} {item.title}", tip=tip)


def _roll(roll: Reckoning, caption: str, width: float = 1) -> Figure:
    reasons = (each.reason.phrase for each in roll.modifiers)
    tip = " · ".join((caption, tr("Roll under {score}, less any threat", score=roll.under), *reasons))
    return Figure(roll.under, caption, width=width, tip=tip)


def _smaller(die: int, steps: int) -> int:
    return DICE[max(DICE.index(die) - steps, 0)]


def _die(sides: int | None) -> str:
    return tr("d{sides}", sides=sides) if sides else tr("none")
