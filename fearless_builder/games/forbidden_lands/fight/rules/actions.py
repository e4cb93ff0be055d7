"""What a fighter may choose: an action, a defence, and whether to push a roll."""

from typing import NamedTuple

from fearless_builder.games.forbidden_lands.combat import Defence, Modifiers, Verb
from fearless_builder.games.forbidden_lands.fight.rules.fighter import Fighter, Gear
from fearless_builder.games.forbidden_lands.rolls import Pool
from fearless_builder.games.forbidden_lands.skills import ATTRIBUTE_OF, Skill


class Action(NamedTuple):
    verb: Verb
    target: Fighter
    """The enemy that it is about. For one that is about nobody, such as drawing a weapon, the nearest."""
    gear: Gear | None = None


class Guard(NamedTuple):
    defence: Defence
    gear: Gear | None = None


DODGE, DIVE = Guard(Defence.DODGE), Guard(Defence.DIVE)


class Check(NamedTuple):
    """A roll that is about to be made."""

    who: Fighter
    skill: Skill
    gear: Gear | None = None
    modifiers: Modifiers = ()

    @property
    def pool(self) -> Pool:
        who, skill, gear, modifiers = self
        level = who.profile.levels[skill]
        for _, change in modifiers:
            level += change
        base = (who.profile.fixed_dice or who.points)[ATTRIBUTE_OF[skill]]
        return Pool(base, level, gear.bonus, gear.item.artifact) if gear else Pool(base, level)


class Stakes(NamedTuple):
    """What a roll is for."""

    wanted: int = 1
    """The successes that would do."""
    victim: Fighter | None = None
    """Whom the attack would wound that the roll makes or defends against."""
    damage: int = 0
    armor: int = 0
    guarded: bool = False
    fear: bool = False
    """Whether the damage would come off Wits."""
