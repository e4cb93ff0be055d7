"""The coach and the lesson, in the window."""

import pytest

from fearless_builder.storage.lessons import first_lesson
from fearless_builder.ui.fearless.lesson_window import LessonWindow
from fearless_builder.ui.fights import coach


@pytest.fixture
def lesson(player, monkeypatch):
    monkeypatch.setattr(coach, "stages", lambda _: ([range(2), range(2, 4)], [range(4, 8)]))
    player.act("lesson")
    return player.window.findChild(LessonWindow)


def sharp_verdict(lesson, qtbot):
    lesson.last_button.click()
    qtbot.waitUntil(lambda: bool(lesson.choices.verdict) and lesson.choices.verdict.runs == 8, timeout=60_000)
    return lesson.choices.verdict


def test_each_choice_gets_its_chance_while_the_window_goes_on(lesson, qtbot):
    lesson.again_button.click()  # The coach may have answered while the window came up.
    lesson.last_button.click()
    choices = lesson.choices
    assert (choices.verdict, choices.advice_button.isEnabled()) == (None, True)
    said = sharp_verdict(lesson, qtbot)
    titles = [row.lines[0] for row in choices.options.rows]
    assert [chance for _, chance in titles] == [
        coach.chance_in_words(said.ratings[at].chance) for at in range(len(titles))
    ]
    assert [at for at, (label, _) in enumerate(titles) if "(suggested)" in label] == [said.advice.option]
    assert choices.reason.text().endswith(".")


def test_a_verdict_never_outlives_its_question(lesson, qtbot):
    first = sharp_verdict(lesson, qtbot)
    lesson.choices.advice_button.click()
    lesson.last_button.click()
    assert lesson.choices.verdict is None
    lesson.choices.take_back_button.click()
    assert sharp_verdict(lesson, qtbot) == first


def test_the_coach_does_not_move_the_players_selection(lesson, qtbot):
    lesson.last_button.click()
    last = lesson.choices.options.count() - 1
    lesson.choices.options.setCurrentRow(last)
    sharp_verdict(lesson, qtbot)
    assert lesson.choices.options.currentRow() == last


@pytest.mark.parametrize(("chance", "words"), [(0.01, "under 5%"), (0.612, "60%"), (0.63, "65%"), (0.99, "over 95%")])
def test_a_chance_is_no_more_exact_than_its_fights(chance, words):
    assert coach.chance_in_words(chance) == words


def test_the_lesson_explains_each_idea_once_when_it_comes_up_and_ends_with_a_next_step(player, lesson):
    tutor, told = lesson.tutor, {}
    while not tutor.build_button.isVisible():
        if tutor.go_on_button.isVisible():
            assert (tutor.title.text() in told, lesson.play_button.accessibleName()) == (False, "Play")
            told[tutor.title.text()] = lesson.slider.value()
            tutor.go_on_button.click()
        elif question := lesson.choices.question:
            lesson.choices.chosen.emit(question.advice)
        else:
            lesson.go_to(lesson.slider.value() + 1)
    assert set(told) == {"Your first duel", *(each.title for each in first_lesson().ideas.values())}
    log = [step.text for step in lesson.replay.steps]
    for title, word in (("Range", " fires "), ("Reactions and the CRM", "react"), ("Wounds", "Location roll")):
        assert 0 < told[title] <= next(at for at, line in enumerate(log) if word in line)
    assert "Location roll" in log[told["Wounds"]]
    tutor.build_button.click()
    assert (lesson.isVisible(), player.document.roster.game, player.names) == (False, "fearless", [])
