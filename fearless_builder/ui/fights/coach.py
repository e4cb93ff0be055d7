"""The choices of the person whose turn it is, and the coach, who rates each in other processes."""

from collections.abc import Sequence
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QLabel, QPushButton, QWidget

from fearless_builder.core.fight.replays import Choice, Option, Question
from fearless_builder.core.words import marked, percent, tr
from fearless_builder.core.workers import Workers
from fearless_builder.games.coach import (
    Because,
    Futures,
    Moment,
    Piece,
    Race,
    Verdict,
    as_shown,
    effort_for,
    look_ahead,
)
from fearless_builder.ui.background import BackgroundWork
from fearless_builder.ui.fights.scene_views import SceneView
from fearless_builder.ui.widgets.entry_list import EntryList, Row
from fearless_builder.ui.widgets.forms import em, load_form
from fearless_builder.ui.widgets.labels import disable_if

_REASONS = {
    (Because.ENEMY_FALLS, True): marked(
        "It threatens more than “{other}”: by the end of the next activation an enemy is out in {own:.0%} of the "
        "fights, not {others:.0%}."
    ),
    (Because.ENEMY_FALLS, False): marked(
        "It does less than “{other}”: by the end of the next activation an enemy is out in {own:.0%} of the fights, "
        "not {others:.0%}."
    ),
    (Because.FRIEND_FALLS, True): marked(
        "It is safer than “{other}”: by the end of the next activation you have lost somebody in {own:.0%} of the "
        "fights, not {others:.0%}."
    ),
    (Because.FRIEND_FALLS, False): marked(
        "It is riskier than “{other}”: by the end of the next activation you have lost somebody in {own:.0%} of the "
        "fights, not {others:.0%}."
    ),
    (Because.UNKNOWN, True): marked("It wins more of the fights than “{other}”. The coach cannot say why."),
    (Because.UNKNOWN, False): marked("It wins fewer of the fights than “{other}”. The coach cannot say why."),
}
_METHOD = marked("From {runs} fights played on from this choice. One that trails gets fewer, so its chance is rougher.")
_FEW = 4


class Coach(QObject):
    """Has the workers race the choices, a few small pieces at a time."""

    spoke = Signal(object)
    """A quick `Verdict`, and then sharper ones. None where a worker was stopped."""

    def __init__(self, parent: QObject, workers: Workers) -> None:
        super().__init__(parent)
        self._workers, self._background = workers, BackgroundWork(self, workers)
        self._pieces: list[Piece] = []
        self._seen: list[dict[Choice, Futures]] = []

    def consider(self, moment: Moment | None, usual: Choice | None = None) -> None:
        """Drops whatever it was thinking about."""
        self._background.abandon()
        if moment:
            self._start_heat(moment, Race(effort_for(moment.contest), usual))

    def _start_heat(self, moment: Moment, race: Race) -> None:
        self._pieces, self._seen = race.pieces(), []
        self._send(moment, race)

    def _send(self, moment: Moment, race: Race) -> None:
        while self._pieces and self._background.under_way <= self._workers.count:
            self._background.send(partial(self._collect, moment, race), look_ahead, moment, self._pieces.pop(0))

    def _collect(self, moment: Moment, race: Race, future: Future[dict[Choice, Futures]]) -> None:
        try:
            self._seen.append(future.result())
        except BrokenProcessPool:
            self.consider(None)
            self.spoke.emit(None)
            return
        self._send(moment, race)
        if not self._background.under_way:
            verdict = race.finish_heat(self._seen)
            self._start_heat(moment, race)
            if verdict:
                self.spoke.emit(verdict)


class ChoicesPanel(QWidget):
    prompt: QLabel
    show_all: QCheckBox
    chance_title: QLabel
    options: EntryList
    reason: QLabel
    advice_button: QPushButton
    take_back_button: QPushButton
    review_button: QPushButton

    chosen = Signal(Choice)

    def __init__(self, scene_view: SceneView) -> None:
        super().__init__()
        load_form("fights/choices", self, EntryList)
        self._scene_view = scene_view
        self.question: Question | None = None
        self.verdict: Verdict | None = None
        self.listed: list[int] = []
        """The question's options, by row."""
        self._placing: int | None = None
        self._picked = False
        """Whether the player has gone to an option, from which the coach must not take them away."""
        self.reason.setMinimumHeight(em(self, 4))
        self.setMinimumWidth(em(self, 13))
        self.options.choose_on_one_click()
        self.options.show_in_full()
        self.options.setMouseTracking(True)
        self.options.entered.connect(lambda index: self._explain(index.row()))
        self.options.currentRowChanged.connect(self._went_to)
        self.options.chosen.connect(self._pick)
        self.show_all.toggled.connect(self._list_anew)
        self.advice_button.clicked.connect(lambda: self.chosen.emit(self.advice))
        scene_view.spot_chosen.connect(self._place)

    @property
    def advice(self) -> Choice | None:
        return self.verdict.advice if self.verdict else self.question.advice if self.question else None

    def show_question(self, question: Question | None, otherwise: str = "", hint: str = "") -> None:
        self.question, self.options.placeholder, self._picked, self.listed = question, hint, False, []
        self.prompt.setText(question.prompt if question else otherwise)
        self.verdict = None
        self._show_options()
        self.reason.setText(tr("The coach is looking ahead…") if question else "")
        self.options.viewport().update()

    def show_verdict(self, verdict: Verdict | None) -> None:
        """None where the coach was stopped, which leaves the player to look through all that has a point."""
        self.verdict = verdict
        if self.question and not verdict:
            self.listed += (each for each in _with_a_point(self.question) if each not in self.listed)
        self._show_options()

    def _show_options(self) -> None:
        options, suggested = self.question.options if self.question else (), self.advice.option if self.advice else -1
        # A row that is listed stays where it is, since the player may be about to click it.
        self.listed += (each for each in self._worth_listing() if each not in self.listed)
        current = self.listed.index(suggested) if suggested in self.listed else 0
        current = self.options.currentRow() if self._picked else current
        self.options.show_rows([self._row(index, options[index]) for index in self.listed], current)
        self.chance_title.setText(tr("Your chance to win") if self.verdict else " ")
        self.show_all.setEnabled(self.show_all.isChecked() or len(self.listed) < len(options))
        self.reason.clear()
        self.reason.setToolTip("")
        self._explain(current)
        disable_if(self.advice_button, "" if self.advice else tr("There is nothing to decide at this step."))
        if not self._picked:
            # A click in the arena moves at once, without picking Move from the list first.
            with_spots = [index for index, option in enumerate(options) if option.spots]
            self._arm(suggested if suggested in with_spots else next(iter(with_spots), None))

    def _worth_listing(self) -> list[int]:
        if not (question := self.question):
            return []
        usual = [question.advice.option] if question.advice else []
        if self.show_all.isChecked():
            return list(range(len(question.options)))
        if len(open_to := _with_a_point(question)) <= _FEW or not usual:
            return list(dict.fromkeys((*usual, *open_to)))
        if not self.verdict:
            return usual
        best = list(dict.fromkeys((*usual, *self.verdict.ratings)))[:_FEW]
        return best if len(self.listed) < _FEW else [self.verdict.advice.option]

    def _list_anew(self) -> None:
        self.listed, self._picked = [], False
        self._show_options()

    def _row(self, index: int, option: Option) -> Row:
        rating = self.verdict and self.verdict.ratings.get(index)
        suggested = self.advice and self.advice.option == index
        label = tr("{choice} (suggested)", choice=option.label) if suggested else option.label
        title = (label, chance_in_words(rating.chance) if rating else "")
        return Row((title, (option.detail, "")) if option.detail else (title,))

    def _went_to(self, row: int) -> None:
        self._picked = True
        self._explain(row)

    def _explain(self, row: int) -> None:
        if self.question and self.verdict:
            rating = self.verdict.ratings.get(self.listed[row])
            self.reason.setText(_reason(self.listed[row], self.verdict, self.question.options, self.listed))
            self.reason.setToolTip(tr(_METHOD, runs=rating.runs) if rating else "")

    def _pick(self, row: int) -> None:
        index = self.listed[row]
        if self.question and self.question.options[index].spots:
            self._picked = True
            self._arm(index)
            label = self.question.options[index].label
            self.prompt.setText(tr("{choice}: click in the arena, or use the arrows and Enter.", choice=label))
            self._scene_view.setFocus()
        elif self.question:
            self.chosen.emit(Choice(index))

    def _arm(self, index: int | None) -> None:
        self._placing, question = index, self.question
        if question is None or index is None:
            self._scene_view.offer_spots(None, None)
        else:
            rating = self.verdict.ratings.get(index) if self.verdict else None
            best = rating.choice if rating else question.advice
            point = best.point if best and best.option == index else None
            self._scene_view.offer_spots(question.options[index].spots, point)

    def _place(self, x: float, y: float) -> None:
        if self._placing is not None:
            self.chosen.emit(Choice(self._placing, (x, y)))


def chance_in_words(chance: float) -> str:
    shown = as_shown(chance)
    return tr("under 5%") if shown == 0 else tr("over 95%") if shown == 1 else percent(shown)


def _with_a_point(question: Question) -> list[int]:
    return [index for index, option in enumerate(question.options) if not option.pointless]


def _reason(index: int, verdict: Verdict, options: Sequence[Option], listed: Sequence[int]) -> str:
    """It names no choice that is not listed."""
    if not (rating := verdict.ratings.get(index)):
        if options[index].pointless:
            return tr("The coach sees no use in this here, and did not try it.")
        return tr("The coach found no place to try this.")
    if (reason := rating.reason) and reason.than.option in listed:
        (own, others), label = reason.shares, options[reason.than.option].label
        return tr(_REASONS[reason.because, reason.better], other=label, own=own, others=others)
    level = (each for each, other in verdict.ratings.items() if each == verdict.advice.option or not other.reason)
    if (rival := next((each for each in level if each != index and each in listed), None)) is None:
        return ""
    return tr("The fights show no clear difference between this and “{other}”.", other=options[rival].label)
