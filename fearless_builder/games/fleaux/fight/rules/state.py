"""How a fight stands: who is where, whose turn it is, and who decides for them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol, Self

from fearless_builder.core.fight.dice import Dice
from fearless_builder.core.fight.engine import State, duplicate, outcome_of
from fearless_builder.core.talents import Gift
from fearless_builder.games.fleaux.combat import Reckoning, Weapon
from fearless_builder.games.fleaux.fight.rules.events import Ending, Event, Happened, Happening, Used
from fearless_builder.games.fleaux.fight.rules.fighter import Action, AddedEffect, Fighter, apart


class Tactic(Protocol):
    """Decides for one side, and only ever for something legal. For a foe, only `act` is asked."""

    def act(self, fight: "Fight", me: Fighter) -> Action | None:
        """None ends the turn."""

    def defence(self, choices: tuple[Reckoning, ...]) -> Reckoning:
        """Asked where there is more than one."""

    def effect(
        self, fight: "Fight", me: Fighter, target: Fighter, weapon: Weapon, *, critical: bool
    ) -> AddedEffect | None:
        """Asked after a hit, before its damage is rolled."""

    def uses(self, me: Fighter, gift: Gift, weapon: Weapon | None, target: Fighter | None) -> bool:
        """Whether to use an effect that has a limit or risks Willpower, in an attack if there is a weapon."""

    def spends(self, me: Fighter, short_by: int, against: Weapon | None) -> bool:
        """Whether to spend Willpower on a failed roll. `against` is the attack, where the roll is a defence."""


@dataclass(slots=True, eq=False)
class Fight(State[Tactic, Event]):
    fighters: list[Fighter]
    order: tuple[int, ...] = ()
    """The fighters' numbers, by initiative."""
    turns: tuple[int, ...] = ()
    """Those who have yet to take their turn in this round."""
    frenzy: bool = False
    """Whether somebody may have to lash out."""
    first_side: int | None = None
    """The side that the game master lets act first."""

    def copy(self, dice: Dice) -> Self:
        twin = State.copy(self, dice)
        twin.fighters = [duplicate(each) for each in self.fighters]
        return twin

    def tell(self, who: Fighter, what: Happening) -> None:
        if self.report:
            self.report(Happened(who, what))

    def name_effects(self, who: Fighter, gifts: Iterable[Gift]) -> None:
        if self.report:
            for gift in gifts:
                self.report(Used(who, gift))

    def effects_on(self, me: Fighter, weapon: Weapon, target: Fighter) -> tuple[Gift, ...]:
        """Assumed: a side that the opening lets act first has surprise in the first round."""
        surprise = self.round <= 1 and self.first_side == me.side
        return me.profile.for_the_moment(weapon, target.profile.undead, surprise)

    def enemies(self, me: Fighter) -> list[Fighter]:
        return [each for each in self.fighters if each.side != me.side and each.hit_points]

    def nearest_enemy(self, me: Fighter) -> Fighter:
        if len(self.fighters) == 2:
            return self.fighters[1 - me.number]
        enemies = self.enemies(me)
        least = min([apart(me, each) for each in enemies])
        nearest = [each for each in enemies if apart(me, each) == least]
        return nearest[me.number % len(nearest)]  # So that a side spreads over those who are equally near.

    def in_whirlwind(self, me: Fighter, weapon: Weapon, target: Fighter) -> list[Fighter]:
        """Whom else a Whirlwind would hit. Assumed: it takes a blow in close combat, and spares allies."""
        if weapon.ranged or len(self.fighters) == 2:
            return []
        return [each for each in self.enemies(me) if each is not target and each.position == me.position]

    def sides_left(self) -> set[int]:
        return {each.side for each in self.fighters if each.hit_points}

    def end(self, winner: int | None, cause: Ending) -> None:
        fates = tuple([(each.side, not each.hit_points, each.dead) for each in self.fighters])
        self.outcome = outcome_of(winner, self.round or 1, cause, fates)
