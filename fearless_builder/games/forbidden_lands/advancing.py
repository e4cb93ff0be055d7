"""Spending experience. What it buys is recorded, so that the creation limits go on checking the rest."""

from dataclasses import replace

from fearless_builder.core.values import with_value
from fearless_builder.games.forbidden_lands.adventurer import Adventurer, Talent
from fearless_builder.games.forbidden_lands.skills import Skill

HIGHEST_SKILL, HIGHEST_RANK = 5, 3
"""Assumed for play. A sheet may hold more."""


def skill_cost(new_level: int) -> int:
    return 5 * new_level


def talent_cost(new_rank: int) -> int:
    return 3 * new_rank


def with_skill_raised(adventurer: Adventurer, skill: Skill) -> Adventurer:
    level = adventurer.skills[skill] + 1
    raised = with_value(adventurer, f"skills.{skill}", level)
    raised = with_value(raised, f"learned.{skill}", level - adventurer.starting_level(skill))
    return _paid(raised, skill_cost(level))


def with_talent_raised(adventurer: Adventurer, index: int) -> Adventurer:
    talent = adventurer.talents[index]
    raised = replace(talent, rank=talent.rank + 1, learned=talent.rank + 1 - talent.starting_rank)
    return _paid(with_value(adventurer, f"talents.{index}", raised), talent_cost(raised.rank))


def with_new_talent(adventurer: Adventurer) -> Adventurer:
    return _paid(replace(adventurer, talents=(*adventurer.talents, Talent(learned=1))), talent_cost(1))


def _paid(adventurer: Adventurer, cost: int) -> Adventurer:
    if cost > adventurer.experience:
        raise ValueError(f"{adventurer.title} has {adventurer.experience} experience, not {cost}.")
    return replace(adventurer, experience=adventurer.experience - cost)
