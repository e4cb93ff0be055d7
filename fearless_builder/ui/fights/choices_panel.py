"""The legal choices of the person whose turn it is."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from fearless_builder.core.replays import Choice, Question
from fearless_builder.ui.fights.scene_views import SceneView
from fearless_builder.ui.widgets.entry_list import EntryList, Row
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import disable_if


class ChoicesPanel(QWidget):
    prompt: QLabel
    options: EntryList
    advice_button: QPushButton
    take_back_button: QPushButton

    chosen = Signal(Choice)

    def __init__(self, scene_view: SceneView) -> None:
        super().__init__()
        load_form("fights/choices", self, EntryList)
        self._scene_view = scene_view
        self.question: Question | None = None
        self._placing: int | None = None
        self.options.choose_on_one_click()
        self.options.chosen.connect(self._pick)
        self.advice_button.clicked.connect(lambda: self.question and self.chosen.emit(self.question.advice))
        scene_view.spot_chosen.connect(self._place)

    def show_question(self, question: Question | None, otherwise: str = "", hint: str = "") -> None:
        self.question, self.options.placeholder = question, hint
        options, advice = (question.options, question.advice) if question else ((), None)
        self.prompt.setText(question.prompt if question else otherwise)
        suggested = advice.option if advice else -1
        rows = [
            Row(
                (
                    (f"{option.label}{' (suggested)' * (index == suggested)}", ""),
                    *([(option.detail, "")] if option.detail else []),
                )
            )
            for index, option in enumerate(options)
        ]
        self.options.show_rows(rows, max(suggested, 0))
        self.options.viewport().update()
        disable_if(self.advice_button, "" if advice else "There is nothing to decide at this step.")
        # A click in the arena moves at once, without picking Move from the list first.
        with_spots = [index for index, option in enumerate(options) if option.spots]
        self._arm(suggested if suggested in with_spots else next(iter(with_spots), None))

    def _pick(self, index: int) -> None:
        if self.question and self.question.options[index].spots:
            self._arm(index)
            self.prompt.setText(
                f"{self.question.options[index].label}: click in the arena, or use the arrows and Enter."
            )
            self._scene_view.setFocus()
        elif self.question:
            self.chosen.emit(Choice(index))

    def _arm(self, index: int | None) -> None:
        self._placing, question = index, self.question
        if question is None or index is None:
            self._scene_view.offer_spots(None, None)
        else:
            suggested = question.advice.point if question.advice and question.advice.option == index else None
            self._scene_view.offer_spots(question.options[index].spots, suggested)

    def _place(self, x: float, y: float) -> None:
        if self._placing is not None:
            self.chosen.emit(Choice(self._placing, (x, y)))
