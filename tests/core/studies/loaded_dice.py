"""Studies answered by a formula in place of fights, so that the true answer is known."""

import random

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.studies.study import changed
from fearless_builder.games.fearless.house_rules import HouseRules


def contest(*sides):
    teams = tuple(side if isinstance(side, tuple) else (side,) for side in sides)
    return Contest(game="fearless", sides=teams, house_rules=HouseRules(), tactics=("sensible",) * 2)


def loaded(trials, match, chance, seed=1, *, alike=False):
    """`chance` gives the first side's for a contest. Unless `alike`, any change at all gives a fight other luck."""
    winners = []
    for changes, numbers in trials:
        dice, share = random.Random(f"{seed}/{alike or changes}"), chance(changed(match, changes))
        winners.append(bytes(dice.random() >= share for _ in range(numbers.stop))[numbers.start :])
    return winners


def stages(study, fight):
    """Each stage that the study asks for, and last its answer. `fight` gives the winners of a stage's trials."""
    try:
        stage = next(study)
        while True:
            yield stage
            stage = study.send(fight(stage.trials))
    except StopIteration as end:
        yield end.value


def answered(study, match, chance, seed=1, *, alike=False):
    *_, answer = stages(study, lambda trials: loaded(trials, match, chance, seed, alike=alike))
    return answer
