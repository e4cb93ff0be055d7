"""A fight of Fléaux! at the table: what can hit whom, and what the fight's rules make of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from fearless_builder.core.fight.dice import Dice
from fearless_builder.core.tracking.encounter import TrackedEncounter
from fearless_builder.core.tracking.game import Resolution, Tracking
from fearless_builder.core.tracking.hits import Deed, Offer
from fearless_builder.core.words import marked, tr
from fearless_builder.games.fleaux.character import FleauxCharacter, HouseRules
from fearless_builder.games.fleaux.combat import ACTIONS, Profile, Weapon
from fearless_builder.games.fleaux.fight.rules import rounds
from fearless_builder.games.fleaux.fight.tactics import Hold
from fearless_builder.games.fleaux.fights import FleauxFights
from fearless_builder.games.fleaux.glossary import damage_roll
from fearless_builder.games.fleaux.rolls import DICE
from fearless_builder.games.fleaux.tracking.hits import ATTACK, BURNS, BUTCHER, RISKS, WHIRLWIND, Hit
from fearless_builder.games.fleaux.tracking.marks import MOST_ACTIONS, Marks, TrackedCharacter


@dataclass(frozen=True, kw_only=True)
class TrackedFight(TrackedEncounter[FleauxCharacter, HouseRules, Marks, TrackedCharacter]):
    fights = FleauxFights()
    fighter_type = TrackedCharacter
    marks_type = Marks
    hint = marked("A hero rolls a d20 under the large number. A foe's is its damage.")
    initiative_rule = marked("Who passes a roll of Guts acts before the foes, and who fails after them.")

    def refreshed(self, fighter: TrackedCharacter) -> Marks:
        return replace(fighter.marks, actions_spent=MOST_ACTIONS - ACTIONS)

    def with_initiative_rolled(self, dice: Dice) -> Self:
        """It spends and risks nobody's Willpower, which is the players' to roll."""
        fight, game = self.fights.start(self.contest_of(self.fighters, opening=self.opening), dice), self
        fight.hand_over((0, 1), Hold())
        for own in fight.fighters:
            own.willpower = DICE[-1]  # So that no Panic follows from it.
        rounds.roll_initiative(fight)
        order = (*fight.order, *(each.number for each in self.fighters if each.number not in fight.order))
        if self.round == 1:
            for each, own in zip(self.fighters, fight.fighters, strict=True):
                game = game.with_marks(each, replace(each.marks, actions_spent=MOST_ACTIONS - own.first_actions))
        return replace(game, order=order)

    def attacks(self, attacker: TrackedCharacter, victim: TrackedCharacter) -> Sequence[Offer]:
        """One in a panic may hit a friend."""
        if attacker is victim or (attacker.side == victim.side and attacker.character.is_foe):
            return ()
        deed = Deed(cause=ATTACK, victims=(victim.number,), by=attacker.number)
        offer = _of_a_foe if attacker.character.is_foe else _of_a_hero
        return [offer(weapon, replace(deed, amount=at)) for at, weapon in enumerate(Profile(attacker.sheet).weapons)]

    def mishaps(self, victim: TrackedCharacter) -> Sequence[Offer]:
        tip = tr("For a repeated action or a critical failure. Panic may follow.")
        risks = Offer(tr("Risks &Willpower"), Deed(cause=RISKS, victims=(victim.number,)), tip)
        own = (*[_burning(victim)] * victim.marks.burning, *[risks] * (not victim.character.is_foe))
        return (*own, *super().mishaps(victim))

    @property
    def due(self) -> Offer | None:
        return next((_burning(each) for each in self.acting if each.marks.burning), None)

    def concerned(self, deed: Deed) -> Sequence[int]:
        """Every player character may hear a scream."""
        return (*super().concerned(deed), *(each.number for each in self.fighters if not each.character.is_foe))

    def by_the_rules(self, deed: Deed) -> Resolution[Marks]:
        return Hit(self.fight_here(), self.fighters, deed).resolved(self.concerned(deed))


def _burning(victim: TrackedCharacter) -> Offer:
    return Offer(tr("&Continuous damage"), Deed(cause=BURNS, victims=(victim.number,)))


def _of_a_foe(weapon: Weapon, deed: Deed) -> Offer:
    tip = tr("The defence failed critically, so protection does not count.")
    label = tr("{attack} · damage {damage}", attack=weapon.name, damage=weapon.damage(0, 0))
    return Offer(label, deed, variants=(Offer(tr("Defence rolled 20"), replace(deed, critical=True), tip),))


def _of_a_hero(weapon: Weapon, deed: Deed) -> Offer:
    tip = tr("Risks Willpower for this effect.")
    variants = (
        Offer(tr("Critical"), replace(deed, critical=True)),
        Offer(tr("Butcher"), replace(deed, cause=BUTCHER), tip),
        Offer(tr("Whirlwind"), replace(deed, cause=WHIRLWIND), tip, several=True),
    )
    text = marked("{weapon}, shot · {roll}") if weapon.ranged else marked("{weapon} · {roll}")
    return Offer(tr(text, weapon=weapon.name, roll=damage_roll(weapon)), deed, variants=variants[: 3 - weapon.ranged])


TRACKING = Tracking(TrackedFight, Marks)
