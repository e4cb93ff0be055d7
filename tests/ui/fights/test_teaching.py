"""The coach and the lesson, in the window."""

import pytest

from fearless_builder.core.fight.replays import Choice, Option, Question
from fearless_builder.games.coach import Effort, Rating, Verdict
from fearless_builder.storage.lessons import first_lesson
from fearless_builder.ui.fearless.lesson_window import LessonWindow
from fearless_builder.ui.fearless.pictures import PICTURES
from fearless_builder.ui.fights import coach, review
from fearless_builder.ui.fights.fight_window import open_fight
from fearless_builder.ui.widgets import entry_list
from tests.games.test_coach import first_decision
from tests.ui.fitting import shortened_lines

IDLING = ("End the activation", "Let it pass", "Do nothing", "Stay as you are")


@pytest.fixture
def lesson(player, monkeypatch):
    for module in (coach, review):
        monkeypatch.setattr(module, "effort_for", lambda _: Effort((2, 4, 8), 2, 4))
    player.act("lesson")
    return player.window.findChild(LessonWindow)


def sharp_verdict(lesson, qtbot):
    lesson.last_button.click()
    qtbot.waitUntil(lambda: bool(lesson.choices.verdict) and lesson.choices.verdict.settled, timeout=60_000)
    return lesson.choices.verdict


def test_each_choice_gets_its_chance_while_the_window_goes_on(lesson, qtbot):
    lesson.again_button.click()  # The coach may have answered while the window came up.
    lesson.last_button.click()
    choices = lesson.choices
    assert (choices.verdict, choices.advice_button.isEnabled()) == (None, True)
    said = sharp_verdict(lesson, qtbot)
    titles = [row.lines[0] for row in choices.options.rows]
    assert [chance for _, chance in titles] == [coach.chance_in_words(said.ratings[at].chance) for at in choices.listed]
    suggested = [at for at, (label, _) in zip(choices.listed, titles, strict=True) if "(suggested)" in label]
    assert suggested == [said.advice.option]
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


@pytest.fixture
def shoot_out(player, monkeypatch):
    """At its first decision, with no coach but the test."""
    monkeypatch.setattr(coach.Coach, "consider", lambda *_: None)
    moment, workers = first_decision(0), player.window.services.fight_workers
    window = open_fight(player.window, workers, PICTURES, moment.contest, people=moment.people, seed=moment.seed)
    window.last_button.click()
    window.activateWindow()
    player.qtbot.waitUntil(window.isActiveWindow)
    return window


def labels(choices):
    return [choices.question.options[at].label for at in choices.listed]


def test_pointless_choices_are_listed_only_on_request(shoot_out):
    choices = shoot_out.choices
    assert {"Turn", "Lie down"}.isdisjoint(labels(choices))
    choices.show_all.click()
    assert labels(choices) == [each.label for each in choices.question.options]
    choices.show_all.click()
    assert {"Turn", "Lie down"}.isdisjoint(labels(choices))


def test_of_many_choices_the_best_few_are_listed_and_no_row_moves_when_the_coach_thinks_again(shoot_out):
    choices = shoot_out.choices
    choices.show_question(Question(0, "", tuple(Option(name) for name in "abcdefg"), Choice(2)))
    assert labels(choices) == ["c"]
    for ranking, listed in (((6, 2, 0, 5, 1, 3, 4), "cgaf"), ((1, 3, 4, 6, 2, 0, 5), "cgafb")):
        choices.show_verdict(Verdict(Choice(ranking[0]), {at: Rating(Choice(at), 0.3, 8) for at in ranking}, False))
        assert "".join(labels(choices)) == listed
    assert choices.reason.text() == "The fights show no clear difference between this and “g”."
    made = []
    choices.chosen.disconnect()
    choices.chosen.connect(made.append)
    choices.options.chosen.emit(1)
    assert made == [Choice(6)]


def test_a_long_choice_is_shown_whole_and_keeps_its_place_when_its_chance_comes(shoot_out, monkeypatch):
    choices, detail = shoot_out.choices, "braucht 15: SF 15; dann zwei Schüsse, auf die niemand reagieren darf"
    shoot_out.resize(1120, 700)
    options = Option("Doppelschuss auf Duke Vate", detail), Option("Impuls-Laserpistole auf Cysionen-Krieger", detail)
    choices.show_question(Question(0, "", options, Choice(0)))
    assert shortened_lines(choices, entry_list, monkeypatch) == set()
    place = choices.options.visualItemRect(choices.options.item(1))
    choices.show_verdict(Verdict(Choice(0), {at: Rating(Choice(at), 0.55, 8) for at in (0, 1)}, False))
    assert shortened_lines(choices, entry_list, monkeypatch) == set()
    assert choices.options.visualItemRect(choices.options.item(1)) == place


def test_after_the_fight_its_costliest_choices_can_each_be_played_again(player, shoot_out, monkeypatch, qtbot):
    monkeypatch.setattr(review, "effort_for", lambda _: Effort((20, 40), 20, 60))
    panel, logs = shoot_out.review, []
    while question := shoot_out.replay.question:
        logs.append(shoot_out.replay.steps)
        shoot_out.choose(Choice(next(at for at, each in enumerate(question.options) if each.label in IDLING)))
    assert not panel.isVisible()  # The log has not yet told how it ends.
    shoot_out.last_button.click()
    ended = shoot_out.replay.steps
    qtbot.waitUntil(lambda: not panel.busy, timeout=60_000)
    assert (panel.isVisible(), len(panel.chart.chances), panel.chart.chances[-1]) == (True, len(logs) + 1, 0)
    marked = list(panel.chart.marked)
    assert (1 <= len(marked) <= 3, panel.costly.rows[0].lines[1][0].startswith("Better: Fire")) == (True, True)
    player.press("Return")
    assert (shoot_out.replay.steps, shoot_out.choices.options.hasFocus()) == (logs[marked[0]], True)
    shoot_out.choices.review_button.click()
    assert (shoot_out.replay.steps, panel.chart.marked, panel.busy) == (ended, marked, False)
    player.click_row(panel.costly, len(marked) - 1)
    assert shoot_out.replay.steps == logs[marked[-1]]
    shoot_out.new_button.click()
    assert (panel.isVisible(), shoot_out.choices.review_button.isVisible()) == (False, False)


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
