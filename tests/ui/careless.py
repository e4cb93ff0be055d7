"""A player who works any control that is in view, and in any dialog that it opens, by a seed."""

import random

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QListWidget,
    QMessageBox,
    QPlainTextEdit,
    QTabBar,
    QTreeWidget,
    QWidget,
)

from fearless_builder.storage.opening import open_file
from tests.any_roster import WORDS

_CONTROLS = (QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QListWidget, QPlainTextEdit, QTabBar, QTreeWidget)
_IN_A_DIALOG = 12
_SHORT_WORDS = [each for each in WORDS if len(each) < 10]


class Careless:
    def __init__(self, player, seed, *, but=()):
        """`but` are the names of buttons to leave alone."""
        self.player, self.document, self.chance, self._but = player, player.document, random.Random(seed), but
        self.done, self._errors, self._answered = [], [], []
        self.values = {0: self.document.whole}
        """By the place in the undo stack."""
        self.document.undo_stack.indexChanged.connect(self._remember)

    def work(self, steps, *parts):
        """Each part is a widget, a function that returns one, or else a step of its own."""
        timer = QTimer(interval=1)
        timer.timeout.connect(self._look_for_a_dialog)
        timer.start()
        try:
            for _ in range(steps):
                self._step(self.chance.choice(parts))
                assert not self._errors, self._errors
        except Exception as error:
            error.add_note("After: " + " · ".join(self.done[-20:]))
            raise
        finally:
            timer.stop()

    def check(self):
        """The file holds the document, and undo and redo pass through each value that it has had."""
        stack, document = self.document.undo_stack, self.document
        stack.indexChanged.disconnect(self._remember)
        end = stack.index()
        opened = open_file(self.player.save_as("edited.fearless"))
        assert (opened.documents, opened.warnings) == ((document.whole,), ())
        for action, places in (("undo", range(end - 1, -1, -1)), ("redo", range(1, end + 1))):
            for place in places:
                self.player.act(action)
                assert (document.whole, document.modified) == (self.values[place], place != end)

    def _remember(self, place):
        self.values[place] = self.document.whole

    def _step(self, part):
        if self.chance.random() < 0.08:
            stack, place = self.document.undo_stack, self.document.undo_stack.index()
            name, to = self.chance.choice((("undo", max(place - 1, 0)), ("redo", min(place + 1, stack.count()))))
            expected = self.values[to]
            self.done.append(name)
            self.player.actions[name].trigger()
            assert self.document.whole == expected
        elif part := part if isinstance(part, QWidget) else part():
            self._use(part)
        for dialog in self.player.window.findChildren(QDialog):
            dialog.close()
        self.player.window.workspace.bring_forward(self.document)
        self.player.activate()

    def _use(self, part):
        found = (each for each in (part, *part.findChildren(QWidget)) if isinstance(each, _CONTROLS))
        usable = [it for it in found if it.isVisible() and it.isEnabled() and it.objectName() not in self._but]
        if not usable:
            return
        chance, control = self.chance, self.chance.choice(usable)
        self.done.append(control.objectName() or control.accessibleName() or type(control).__name__)
        control.setFocus()
        if isinstance(control, QAbstractButton):
            self._pick_from(control.menu()) if hasattr(control, "menu") and control.menu() else control.click()
        elif isinstance(control, QComboBox):
            rows = [at for at in range(control.count()) if control.itemText(at)]
            self._choose(control, chance.choice(rows)) if rows else None
        elif isinstance(control, QTabBar):
            control.setCurrentIndex(chance.choice([at for at in range(control.count()) if control.isTabVisible(at)]))
        elif isinstance(control, QListWidget):
            self.player.click_row(control, chance.randrange(control.count())) if control.count() else None
        elif isinstance(control, QTreeWidget):
            control.setCurrentItem(control.topLevelItem(chance.randrange(control.topLevelItemCount() or 1)))
        elif QApplication.focusWidget() in (control, control.parent()):
            is_number = isinstance(control, QAbstractSpinBox) or isinstance(control.parent(), QAbstractSpinBox)
            self.player.fill(control, chance.choice((0, 1, 2, 7, 20, 999) if is_number else _SHORT_WORDS))

    def _choose(self, box, row):
        if box.model().flags(box.model().index(row, 0)) & Qt.ItemFlag.ItemIsEnabled:
            box.setCurrentIndex(row)
            box.activated.emit(row)

    def _pick_from(self, menu):
        menu.aboutToShow.emit()
        if actions := [each for each in menu.actions() if each.text() and each.isEnabled() and each.isVisible()]:
            action = self.chance.choice(actions)
            self.done.append(action.text())
            self._pick_from(action.menu()) if action.menu() else action.trigger()

    def _look_for_a_dialog(self):
        dialog = QApplication.activeModalWidget()
        if dialog and not any(dialog is each for each in self._answered):
            self._answered.append(dialog)
            QTimer.singleShot(0, lambda: self._answer(dialog))  # The timer has to go on looking meanwhile.

    def _answer(self, dialog):
        try:
            if isinstance(dialog, QMessageBox):
                self.chance.choice(dialog.buttons()).click()
            elif not isinstance(dialog, QFileDialog):
                for _ in range(_IN_A_DIALOG):
                    if dialog.isVisible():
                        dialog.activateWindow()
                        self.player.qtbot.waitUntil(dialog.isActiveWindow)
                        self._use(dialog)
                if dialog.isVisible() and self.chance.random() < 0.8:
                    self.player.press("Return")
        except Exception as error:
            self._errors.append(error)
        if dialog.isVisible():
            dialog.reject()
