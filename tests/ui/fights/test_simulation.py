from collections import Counter
from concurrent.futures import Future

import pytest
import shiboken6

from fearless_builder.core.studies.influences import influences
from fearless_builder.core.studies.plans import plans
from fearless_builder.core.studies.spread import spread
from fearless_builder.core.workers import Workers
from fearless_builder.games.running import carry_out, run_many
from fearless_builder.games.table import GAMES
from fearless_builder.ui.fights.simulation import SEED, Simulation
from tests.builders import gun, mercenary
from tests.core.studies.loaded_dice import contest

pytestmark = pytest.mark.usefixtures("short_studies")

FIGHTS = GAMES["fearless"].fights
DUEL = contest(mercenary("Flint", gun(), estimated=("stats.rcs",)), mercenary("Diana", gun()))


class CountingWorkers(Workers):
    """They fight in this process, and count how often they were asked for each fight."""

    def __init__(self):
        super().__init__(2)
        self.asked = Counter()

    def submit(self, work, contest, seed, trials):
        self.asked.update((changes, number) for changes, numbers in trials for number in numbers)
        future = Future()
        future.set_result(work(contest, seed, trials))
        return future


def view(workers, target, names=("Flint", "Diana")):
    simulation = Simulation(None, workers)
    simulation.start([DUEL], target)
    (run,) = simulation.runs
    urgent = run.study("spread", lambda: spread(DUEL, SEED)), run.study(names, lambda: influences(FIGHTS, DUEL, names))
    simulation.study(urgent, [run.study("plans", lambda: plans(FIGHTS, DUEL))])
    return simulation


def test_views_that_run_at_once_repeat_no_fight_and_each_has_its_own_answer(qtbot):
    workers = CountingWorkers()
    views = view(workers, 300), view(workers, 100, ("Reds", "Blues"))
    qtbot.waitUntil(lambda: not any(each.busy for each in views))
    assert set(workers.asked.values()) == {1}
    assert [each.runs[0].tally for each in views] == [run_many(DUEL, 300, SEED), run_many(DUEL, 100, SEED)]
    over_cards = carry_out(spread(DUEL, SEED), DUEL, SEED, Workers(1))
    assert [each.runs[0].studies["spread"].answer for each in views] == [over_cards] * 2


def test_a_later_view_has_the_fights_and_the_studies_at_once(qtbot):
    workers = CountingWorkers()
    first = view(workers, 100)
    qtbot.waitUntil(lambda: not first.busy)
    later = view(workers, 100)
    assert (later.busy, later.runs[0].tally) == (False, first.runs[0].tally)


@pytest.mark.parametrize("end", [Simulation.pause, Simulation.stop, shiboken6.delete])
def test_a_view_does_not_wait_for_one_that_has_ended(qtbot, end):
    workers = CountingWorkers()
    first, second = view(workers, 100), view(workers, 100)
    end(first)
    qtbot.waitUntil(lambda: not second.busy)
    assert second.runs[0].tally == run_many(DUEL, 100, SEED)
