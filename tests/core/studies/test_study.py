from fearless_builder.core.studies.study import Fought, Ledger, Stage, StudyRun, Trial, changed
from tests.builders import gun, mercenary
from tests.core.studies.loaded_dice import contest

GATE = (("gate", 1),)


def asking(*trials):
    return (yield Stage(trials, 1))


def numbered(batch):
    """Each fight is won by its own number."""
    return [Fought(trial, bytes(trial.numbers)) for trial in batch]


def batches(study_run, size):
    return list(iter(lambda: study_run.next_batch(size), []))


def test_a_study_run_puts_batches_together_whatever_their_order():
    ledger = Ledger()
    study_run = StudyRun(asking(Trial(GATE, range(9)), Trial((), range(5, 7))), ledger)
    for batch in reversed(batches(study_run, 2)):
        assert study_run.progress < 1
        ledger.note(numbered(batch))
        study_run.catch_up()
    assert (study_run.answer, study_run.progress) == ([bytes(range(9)), bytes([5, 6])], 1)


def test_only_what_is_neither_fought_nor_under_way_is_handed_out():
    ledger, trials = Ledger(), (Trial((), range(8)), Trial(GATE, range(2)))
    ledger.note(numbered([Trial((), range(6, 7)), Trial((), range(3))]))
    first, second = (StudyRun(asking(*trials), ledger) for _ in range(2))
    (batch,) = batches(first, 100)
    assert batch == [Trial((), range(3, 6)), Trial((), range(7, 8)), Trial(GATE, range(2))]
    assert (second.next_batch(100), second.finished) == ([], False)
    ledger.give_back(batch)
    assert second.next_batch(100) == batch
    ledger.note(numbered(batch))
    first.catch_up()
    assert first.answer == StudyRun(asking(*trials), ledger).answer == [bytes(range(8)), bytes(range(2))]


def test_no_tally_reaches_across_a_number_of_fights_that_a_view_may_want():
    ledger = Ledger()
    ledger.targets.add(130)
    assert [each.numbers.stop for each in ledger.claim([Trial((), range(90, 210))], 1000)] == [100, 130, 200, 210]


def test_changes_are_made_in_their_order():
    flint, diana = mercenary("Flint", gun()), mercenary("Diana", gun(), rcs=7)
    changes = ("sides.0.0.stats.mcs", 1), ("sides.0", (diana,)), ("sides.0.0.stats.rcs", 3), ("tactics.1", "hold")
    new = changed(contest(flint, flint), changes)
    assert (new.sides, new.tactics) == (((mercenary("Diana", gun(), rcs=3),), (flint,)), ("sensible", "hold"))
