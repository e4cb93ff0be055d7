import multiprocessing
from dataclasses import replace

import pytest

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.tally import Tally
from fearless_builder.core.problems import InputError
from fearless_builder.core.studies.study import Ledger, Trial
from fearless_builder.games.fearless.fight.arena import Arena, Ground, Terrain
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.running import chunk_size, narrated, packed, run_batch, run_many
from tests.builders import blade, body, gun, mercenary

FLINT = mercenary("Flint", gun())
DUEL = Contest(
    game="fearless", sides=((FLINT,), (FLINT,)), house_rules=HouseRules(), tactics=("hold", "hold"), distance=30
)


def fought(contest, numbers):
    return run_batch(packed(contest), 7, [Trial((), numbers)])[0].tally


def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    alone = run_many(DUEL, 1450, 7, jobs=1)
    assert alone.runs == sum(alone.wins) + alone.draws == 1450
    assert run_many(DUEL, 1450, 7, jobs=2) == alone != run_many(DUEL, 1450, 8, jobs=1)


def test_progress_is_told_the_sum_of_the_chunks_so_far():
    told = []
    run_many(DUEL, 250, 7, jobs=1, progress=told.append)
    assert told == [fought(DUEL, range(200)), fought(DUEL, range(250))]


def test_a_longer_run_goes_on_from_the_fights_in_the_ledger():
    ledger, told = Ledger(), []
    run_many(DUEL, 250, 7, ledger=ledger)
    run_many(DUEL, 300, 7, ledger=ledger, progress=told.append)
    assert told == [fought(DUEL, range(300))]


def test_chunks_shrink_as_the_sides_grow():
    assert [chunk_size(replace(DUEL, sides=((FLINT,) * count,) * 2)) for count in (1, 3, 200)] == [200, 22, 1]


@pytest.mark.parametrize("contest", [DUEL, replace(DUEL, tactics=("sensible", "sensible"), distance=None)])
def test_the_narrated_fight_is_the_first_of_the_runs(contest):
    for seed in range(10):
        assert Tally.of([narrated(contest, seed).outcome], sides=2) == run_many(contest, 1, seed)


def test_an_interrupt_leaves_no_worker():
    def interrupt(_):
        assert len(multiprocessing.active_children()) > len(before)
        raise KeyboardInterrupt

    before = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt):
        run_many(DUEL, 10**12, 7, jobs=2, progress=interrupt)
    assert set(multiprocessing.active_children()) <= before


def test_broken_ranges_are_refused():
    broken = mercenary(locations=body(head={"roll": (1, 1)}))
    with pytest.raises(InputError, match="d20"):
        run_many(replace(DUEL, sides=((FLINT,), (broken,))), 1000, 7, jobs=2)


def lopsided(**fields):
    """A sniper's duel with a swordsman, where one gate opens into a forest that hides whoever stands in it."""
    arena = Arena(name="Lopsided", terrain=(Terrain(kind=Ground.FOREST, x=0, y=0, width=20, depth=60),))
    return replace(DUEL, sides=((FLINT,), (mercenary("Diana", blade()),)), arena=arena, distance=None, **fields)


def test_the_sides_change_gates_from_fight_to_fight():
    contest = lopsided(tactics=("sensible", "sensible"))
    by_hand = [fought(replace(contest, gate=number % 2), range(number, number + 1)) for number in range(20)]
    assert run_many(contest, 20, 7) == sum(by_hand, Tally()) != run_many(replace(contest, gate=0), 20, 7)


def test_gates_go_on_changing_from_one_odd_chunk_to_the_next():
    contest = lopsided(tactics=("sensible", "sensible"))
    for number in range(8):
        only = range(number, number + 1)
        assert fought(contest, only) == fought(replace(contest, gate=number % 2), only)


@pytest.mark.parametrize(("gate", "x"), [(None, 0), (0, 0), (1, 90)])
def test_a_narrated_fight_picks_its_gate_and_shows_it_as_that_sides(gate, x):
    scene = narrated(lopsided(gate=gate), 1).steps[0].scene
    assert [each.position for each in scene.miniatures] == list(scene.arena.gates) == [(x, 30), (90 - x, 30)]
