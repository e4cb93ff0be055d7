"""A fight of Forbidden Lands at the table: what can hit whom, and what the fight's rules make of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from fearless_builder.core.fight.dice import Dice
from fearless_builder.core.tracking.encounter import TrackedEncounter
from fearless_builder.core.tracking.game import Resolution, Tracking
from fearless_builder.core.tracking.hits import Deed, Offer
from fearless_builder.core.words import marked, tr, trn
from fearless_builder.games.forbidden_lands.adventurer import Adventurer, HouseRules
from fearless_builder.games.forbidden_lands.combat import Verb, attacking, reckon, strikes
from fearless_builder.games.forbidden_lands.fight.rules import rounds
from fearless_builder.games.forbidden_lands.fights import ForbiddenLandsFights
from fearless_builder.games.forbidden_lands.gear import Item, Range
from fearless_builder.games.forbidden_lands.tracking.hits import Hit
from fearless_builder.games.forbidden_lands.tracking.marks import Marks, TrackedAdventurer

_USUAL_SUCCESSES = range(1, 7)


@dataclass(frozen=True, kw_only=True)
class TrackedFight(TrackedEncounter[Adventurer, HouseRules, Marks, TrackedAdventurer]):
    fights = ForbiddenLandsFights()
    fighter_type = TrackedAdventurer
    marks_type = Marks
    hint = marked("A large number is the dice to roll. Click a box, an action or a state to mark it.")
    initiative_rule = marked("The app rolls the combat guide's d20 house rule. The game itself deals cards.")

    def refreshed(self, fighter: TrackedAdventurer) -> Marks:
        return replace(fighter.marks, slow=False, fast=False, aiming=False, used=fighter.used_for_good)

    def with_initiative_rolled(self, dice: Dice) -> Self:
        fight = self.fights.start(self.contest_of(self.fighters, opening=self.opening), dice)
        fight.standing = fight.fighters
        rounds.roll_initiative(fight)
        return replace(self, order=fight.order)

    def attacks(self, attacker: TrackedAdventurer, victim: TrackedAdventurer) -> Sequence[Offer]:
        if attacker.side == victim.side:
            return ()
        sheet = attacker.sheet

        def offer(verb: Verb, amount: int, name: str, damage: int, *, several: bool = False) -> Offer:
            deed = Deed(cause=verb.value, victims=(victim.number,), by=attacker.number, amount=amount)
            quick = (
                Offer(str(n), deed.answered(n), trn("{n} success", "{n} successes", n), several=several)
                for n in _USUAL_SUCCESSES
            )
            label = tr("{attack} · damage {damage}", attack=name, damage=damage)
            return Offer(label, deed, tr("1 to 6: the successes that the defence leaves."), tuple(quick), several)

        if sheet.monster:
            return [
                offer(Verb.MONSTER_ATTACK, at, each.title, each.first_damage, several=each.everybody)
                for at, each in enumerate(sheet.attack_table)
                if not (each.is_fear and victim.character.monster)
            ]

        def damage(verb: Verb, item: Item | None = None) -> int:
            return reckon(sheet, attacking(verb, Range.NEAR, monster=victim.character.monster), item).damage

        # A push may have broken the weapon in the very roll that hit.
        weapons = [(at, it) for at, it in enumerate(attacker.character.gear) if it.is_weapon and not it.broken]
        offers = [
            offer(verb, at, f"{item.title}, {verb.phrase}" if strikes(item)[1:] else item.title, damage(verb, item))
            for at, item in weapons
            for verb in strikes(item)
        ]
        return [*offers, offer(Verb.PUNCH, -1, tr("Unarmed"), damage(Verb.PUNCH))]

    def by_the_rules(self, deed: Deed) -> Resolution[Marks]:
        return Hit(self.fight_here(), self.fighters, deed).resolved(self.concerned(deed))


TRACKING = Tracking(TrackedFight, Marks)
