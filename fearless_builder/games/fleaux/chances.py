"""The exact chances of one attack, with no Willpower used."""

from collections import defaultdict
from typing import NamedTuple

from fearless_builder.games.fleaux.attributes import Attribute
from fearless_builder.games.fleaux.fight.rules.profile import Profile, Weapon
from fearless_builder.games.fleaux.rolls import Result, chance, damage_chances, result_chances


class Defence(NamedTuple):
    attribute: Attribute
    under: int
    advantage: bool = False
    resists: bool = False
    """Whether it is neither a parry nor a dodge."""

    @property
    def is_parry(self) -> bool:
        return self.attribute is Attribute.MELEE and not self.resists

    @property
    def chance(self) -> float:
        return chance(self.under, advantage=self.advantage)


def best_defence(profile: Profile, attacker: Profile, *, may_parry: bool, shield: bool) -> Defence:
    dodge = Defence(Attribute.DEXTERITY, profile.under(Attribute.DEXTERITY, attacker))
    parry = Defence(Attribute.MELEE, profile.under(Attribute.MELEE, attacker), shield)
    return parry if may_parry and parry.chance >= dodge.chance else dodge


def opening_defence(profile: Profile, attacker: Profile, weapon: Weapon) -> Defence:
    """The better one with what is in hand at the start."""
    if weapon.resisted_by:
        return Defence(weapon.resisted_by, profile.under(weapon.resisted_by, attacker), resists=True)
    return best_defence(
        profile,
        attacker,
        may_parry=weapon.can_be_parried and (profile.shield or bool(profile.in_hand)),
        shield=profile.shield,
    )


def harm_chances(attacker: Profile, weapon: Weapon, target: Profile, defence: Defence | None) -> dict[int, float]:
    """The chance of each amount of damage. What is missing from 1 is the chance that the attack does not land."""
    protections = [(target.protection_from(weapon), 1.0)]
    if defence:
        results = result_chances(defence.under, advantage=defence.advantage)
        protections = [(target.protection_from(weapon), results[Result.FAILURE]), (0, results[Result.CRITICAL_FAILURE])]
    harm: defaultdict[int, float] = defaultdict(float)
    for damage, of_damage in _rolled(attacker, weapon, target):
        for protection, of_protection in protections:
            harm[max(damage - protection, 0)] += of_damage * of_protection
    return harm


def _rolled(attacker: Profile, weapon: Weapon, target: Profile) -> list[tuple[int, float]]:
    if weapon.attribute is None:
        return [(weapon.fixed, 1.0)]
    results = result_chances(attacker.under(weapon.attribute, target))
    return [
        (face + bonus, of_face * results[result])
        for result, bonus in ((Result.SUCCESS, 0), (Result.CRITICAL_SUCCESS, weapon.die))
        for face, of_face in damage_chances(weapon.die, advantage=weapon.two_handed).items()
    ]
