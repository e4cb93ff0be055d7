"""Entering a hit: what caused it, then each die that the rules call for. It closes with the last of them."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QSizePolicy,
    QStackedWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from fearless_builder.core.problems import InputError
from fearless_builder.core.tracking.game import AnyFighter, AnyTrackedGame
from fearless_builder.core.tracking.hits import Deed, Face, Offer, Question
from fearless_builder.core.words import sentences, tr
from fearless_builder.ui.tracker.initiative import any_dice
from fearless_builder.ui.widgets.dialogs import refuse
from fearless_builder.ui.widgets.flow import FlowLayout
from fearless_builder.ui.widgets.forms import apply_look, chain_tabs, em, load_form, open_at
from fearless_builder.ui.widgets.labels import ElidedLabel, brief, caption, tooltip
from fearless_builder.ui.widgets.number_field import NumberField
from fearless_builder.ui.widgets.theme import side_colour

_NUMBER = Qt.ItemDataRole.UserRole


class FaceButton(QPushButton):
    """A face of the die: its number, and below it what it means, which is shortened to the button's width."""

    def __init__(self, face: Face) -> None:
        super().__init__(autoDefault=False)
        self.setAccessibleName(f"{face.label} {face.meaning}")
        self.setToolTip(tooltip(face.meaning) if face.meaning else "")
        self.face, self.keys = face, "".join(filter(str.isdecimal, face.label))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # No face moves between two rolls.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.number, self.meaning = QLabel(face.label), ElidedLabel(face.meaning)
        self.meaning.setTextFormat(Qt.TextFormat.PlainText)
        apply_look(self.number, "title")
        lines = QVBoxLayout(self)
        lines.setContentsMargins(*[em(self, 0.3)] * 4)
        lines.setSpacing(0)
        for label in (self.number, self.meaning):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            lines.addWidget(label)
        self.setMinimumHeight(lines.sizeHint().height() + em(self, 0.4))
        self.meaning.setHidden(not face.meaning)
        self.setMinimumWidth(em(self, 2.6))


class HitDialog(QDialog):
    heading: QLabel
    steps: QStackedWidget
    causes_page: QWidget
    attackers_layout: QFormLayout
    mishaps_flow: QLayout
    victims_page: QWidget
    others: QListWidget
    victims_button: QPushButton
    dice_page: QWidget
    pad_layout: QGridLayout
    instead_button: QPushButton
    so_far: QLabel
    overrule_box: QCheckBox
    damage_box: NumberField
    typed: QLabel
    roll_button: QPushButton
    back_button: QPushButton
    cancel_button: QPushButton

    deed: Deed
    """Once it is accepted, with all its answers."""
    _question: Question

    def __init__(self, parent: QWidget, game: AnyTrackedGame, victim: AnyFighter) -> None:
        """Whoever has the turn comes first. The latest hit's weapon has the focus, since it often hits again."""
        super().__init__(parent)
        load_form("tracker/hit_dialog", self, NumberField)
        self.others.setIconSize(QSize(em(self, 0.6), em(self, 0.6)))
        self._game, self._victim, self._digits = game, victim, ""
        self._asked: list[Deed] = []
        self.weapons: dict[Offer, QAbstractButton] = {}
        self.variants: dict[Offer, QAbstractButton] = {}
        self.mishaps: dict[str, QAbstractButton] = {}
        self.amounts: dict[str, NumberField] = {}
        self.pad: list[FaceButton] = []
        self._stops: list[QWidget] = []
        acting = [each for each in game.acting if each.side != victim.side]
        for attacker in sorted(game.fighters, key=lambda each: (each not in acting, each.side == victim.side)):
            if attacker.is_fighting and (offers := game.attacks(attacker, victim)):
                self._offer_attacks(attacker, offers)
        for offer in game.mishaps(victim):
            self._offer_mishap(offer)
        open_at(self, max(44, self._widest_attack() / em(self) + 15), 30)
        chain_tabs(*self._stops, self.others, self.victims_button, self.instead_button, self.overrule_box)
        self._numbers = next((it.tip for it in self.weapons if any(each.label.isdecimal() for each in it.variants)), "")
        self._first = self._likeliest(acting)
        self.overrule_box.toggled.connect(self._overrule)
        self.victims_button.clicked.connect(self._take_victims)
        self.instead_button.clicked.connect(self._turn_into)
        self.roll_button.clicked.connect(self._roll)
        self.back_button.clicked.connect(self._back)
        self.cancel_button.clicked.connect(self.reject)
        self._ask_for_cause()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A roll is typed. It waits for Enter only where another digit may follow."""
        entered, page = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter), self.steps.currentWidget()
        rolling, focus = page is self.dice_page, self.focusWidget()
        if rolling and event.text().isdecimal():
            self._type(self._digits + event.text())
        elif rolling and entered and self._digits:
            self._type(self._digits, entered=True)
        elif page is not self.causes_page and event.key() == Qt.Key.Key_Backspace:
            self._type("") if self._digits else self._back()
        elif event.text().isdecimal():
            variants = (it for each, button in self.weapons.items() if button is focus for it in each.variants)
            if chosen := next((each for each in variants if each.label == event.text()), None):
                self.choose(chosen)
        elif entered:
            if button := self._pressed_by_enter(focus):
                button.click()
        else:
            super().keyPressEvent(event)

    def choose(self, offer: Offer) -> None:
        deed, amount = offer.deed, self.amounts.get(offer.deed.cause)
        if (amount and not amount.settle()) or not self.damage_box.settle():
            return
        overruled = self.damage_box.value() if self.overrule_box.isChecked() else None
        self.deed = replace(deed, amount=amount.value() if amount else deed.amount, overruled=overruled)
        others = [each for each in self._game.fighters if each.is_fighting and each is not self._victim]
        if offer.several and (others := [each for each in others if self._can_be_hit_too(each)]):
            self._ask_for_victims(others)
        else:
            self._answer(self.deed)

    def _can_be_hit_too(self, other: AnyFighter) -> bool:
        offers = () if self.deed.by is None else self._game.attacks(self._game.fighters[self.deed.by], other)
        return any(each.deed.amount == self.deed.amount for each in offers)

    def _pressed_by_enter(self, focus: QWidget | None) -> QAbstractButton | None:
        beside = {field: self.mishaps[cause] for cause, field in self.amounts.items()}
        usual: dict[object, QAbstractButton] = {self.others: self.victims_button, self.damage_box: self._first}
        found = (usual | beside).get(focus, focus)
        return found if isinstance(found, QAbstractButton) else None

    def _likeliest(self, acting: Sequence[AnyFighter]) -> QAbstractButton:
        attackers = [each.number for each in acting or self._game.fighters]
        earlier = [(each.deed.by, each.deed.amount) for each in reversed(self._game.log) if each.deed.by in attackers]
        buttons = {(each.deed.by, each.deed.amount): button for each, button in self.weapons.items()}
        return next(
            (buttons[each] for each in earlier if each in buttons), [*buttons.values(), *self.mishaps.values()][0]
        )

    def _widest_attack(self) -> int:
        """With its variants. Its button gives way to them, so the layout would not ask for that width."""
        lines = ([button, *map(self.variants.__getitem__, offer.variants)] for offer, button in self.weapons.items())
        return max((sum(each.sizeHint().width() for each in line) for line in lines), default=0)

    def _offer_attacks(self, attacker: AnyFighter, offers: Sequence[Offer]) -> None:
        name, row = QLabel(brief(attacker.name, 22), textFormat=Qt.TextFormat.PlainText), QWidget()
        apply_look(name, "heading")
        name.setStyleSheet(f"color: {side_colour(attacker.side).name()}")  # untranslated
        self.attackers_layout.addRow(name, row)
        stacked = any(each.variants for each in offers)
        lines: QLayout = QVBoxLayout(row) if stacked else FlowLayout(row)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(em(self, 0.2))
        for offer in offers:
            line, button = lines, QPushButton(caption(brief(offer.label, 40)), autoDefault=False)
            if isinstance(lines, QVBoxLayout):
                lines.addLayout(line := QHBoxLayout())
                button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.setAccessibleDescription(attacker.name)
            self.weapons[offer] = self._button(button, offer, line)
            for variant in offer.variants:
                self.variants[variant] = small = self._button(QToolButton(), variant, line)
                small.setText(variant.label)
                apply_look(small, "outlined")

    def _offer_mishap(self, offer: Offer) -> None:
        if offer.unit is not None:
            self.amounts[offer.deed.cause] = field = NumberField()
            field.setRange(1, 999 if offer.unit else 99)
            field.setValue(offer.deed.amount)
            field.setSuffix(offer.unit and f" {offer.unit}")
            field.setAccessibleName(offer.label.replace("&", ""))
            self.mishaps_flow.addWidget(field)
            self._stops.append(field)
        button = QPushButton(offer.label, autoDefault=False)
        self.mishaps[offer.deed.cause] = self._button(button, offer, self.mishaps_flow)

    def _button(self, button: QAbstractButton, offer: Offer, layout: QLayout) -> QAbstractButton:
        button.setToolTip(tooltip(offer.tip) if offer.tip else "")
        button.clicked.connect(lambda: self.choose(offer))
        layout.addWidget(button)
        if offer.label.isdecimal():
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setMinimumWidth(em(self, 1.7))
        else:
            self._stops.append(button)
        return button

    def _overrule(self, wanted: bool) -> None:
        self.damage_box.setVisible(wanted)
        if wanted:
            self.damage_box.setFocus()
            self.damage_box.selectAll()

    def _turn_into(self) -> None:
        if self._question.instead:
            self._answer(self._question.instead.deed)

    def _take_victims(self) -> None:
        rows = (self.others.item(row) for row in range(self.others.count()))
        ticked = (each.data(_NUMBER) for each in rows if each.checkState() is Qt.CheckState.Checked)
        self._answer(replace(self.deed, victims=(self._victim.number, *ticked)))

    def _type(self, digits: str, *, entered: bool = False) -> None:
        fitting = [each for each in self.pad if digits and each.keys.startswith(digits)]
        self._digits = digits if fitting else ""
        waiting = tr("{roll}… Type another digit, or press Enter.", roll=digits)
        self.typed.setText(waiting if self._digits else tr("Click or type the answer."))
        if (exact := next((each for each in fitting if each.keys == digits), None)) and (entered or not fitting[1:]):
            exact.click()

    def _roll(self) -> None:
        """As far as no choice is the players' to make."""
        dice, deed = any_dice(), self._asked[-1]
        while (question := self._game.resolve(deed).question) and question.dice:
            deed = deed.answered(*map(dice.roll, question.dice))
        self._answer(deed)

    def _back(self) -> None:
        del self._asked[-1:]
        self._answer(self._asked.pop()) if self._asked else self._ask_for_cause()

    def _answer(self, deed: Deed) -> None:
        try:
            text, _, question = self._game.resolve(deed)
        except InputError as error:
            refuse(self, sentences(str(error), tr("Mark this hit by clicking the boxes.")))
            self.reject()
            return
        self.deed = deed
        if question:
            self._asked.append(deed)
            self._ask(question, text)
        else:
            self.accept()

    def _turn_to(self, page: QWidget, heading: str, focus: QWidget) -> None:
        self.heading.setText(heading)
        self.steps.setCurrentWidget(page)
        focus.setFocus()
        self.overrule_box.setVisible(page is self.causes_page)
        self.damage_box.setVisible(page is self.causes_page and self.overrule_box.isChecked())
        self.back_button.setVisible(page is not self.causes_page)
        self.typed.setVisible(page is self.dice_page)
        self.roll_button.setVisible(page is self.dice_page and bool(self._question.dice))

    def _ask_for_cause(self) -> None:
        self._turn_to(self.causes_page, tr("What hit {name}?", name=brief(self._victim.title)), self._first)
        self.typed.setText(self._numbers)
        self.typed.show()

    def _ask_for_victims(self, others: Sequence[AnyFighter]) -> None:
        self.others.clear()
        for each in others:
            item = QListWidgetItem(each.name, self.others)
            item.setData(_NUMBER, each.number)
            item.setData(Qt.ItemDataRole.DecorationRole, side_colour(each.side))
            item.setCheckState(Qt.CheckState.Unchecked)
        self.others.setCurrentRow(0)
        heading = tr("Who is hit besides {name}?", name=brief(self._victim.title))
        self._turn_to(self.victims_page, heading, self.others)

    def _ask(self, question: Question, so_far: str) -> None:
        self._question = question
        while self.pad:
            self.pad_layout.removeWidget(old := self.pad.pop())
            old.hide()
            old.deleteLater()
        for row, faces in enumerate(question.rows):
            for column, face in enumerate(faces):
                self.pad.append(button := FaceButton(face))
                button.clicked.connect(lambda _=False, face=face: self._answer(self._asked[-1].answered(*face.answers)))
                self.pad_layout.addWidget(button, row, column, 1, -1 if face.meaning and not faces[1:] else 1)
                button.show()
        self.so_far.setText(so_far)
        self.instead_button.setText(question.instead.label if question.instead else "")
        self.instead_button.setVisible(bool(question.instead))
        self._turn_to(self.dice_page, question.heading, self.dice_page)
        self._type("")
