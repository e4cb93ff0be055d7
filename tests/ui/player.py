"""Drives the real window with keys and clicks, as a player would."""

from contextlib import contextmanager
from html import unescape
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QPushButton

from fearless_builder.storage.rosters import save_roster
from fearless_builder.ui.fights.influence_list import SimplifiedLink
from fearless_builder.ui.roster import team_edits
from fearless_builder.ui.widgets.notices import Toast


class Player:
    def __init__(self, qtbot, window, folder):
        self.qtbot, self.window, self.folder = qtbot, window, folder
        window.resize(1366, 700)
        window.show()
        self.activate()

    def activate(self):
        self.window.activateWindow()
        QApplication.processEvents()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    @property
    def document(self):
        return self.window.workspace.current

    @property
    def page(self):
        return self.window.roster_page

    @property
    def editor(self):
        return self.page.editor

    @property
    def names(self):
        return [character.name for character in self.document.roster.characters]

    @property
    def findings(self):
        found = self.page.checks.findings
        return [found.item(row).text() for row in range(found.count())]

    @property
    def notices(self):
        return [bar.text.text() for bar in self._bars()]

    @property
    def toast(self):
        return next((each.text() for each in self.window.findChildren(Toast) if each.isVisible()), None)

    @property
    def actions(self):
        return self.window.services.commands.actions

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            keys = QKeySequence(shortcut)[0]
            QTest.keyClick(QApplication.focusWidget() or self.window, keys.key(), keys.keyboardModifiers())

    def type(self, text):
        for letter in str(text):
            event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(QApplication.focusWidget(), event)

    def fill(self, field, text):
        """Types over a widget, or over the editor's field at a path."""
        self.editor.reveal(field) if isinstance(field, str) else field.setFocus()
        QApplication.focusWidget().selectAll()
        self.type(text)

    def click(self, widget):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    def scroll_over(self, widget):
        """One notch of the wheel, downwards."""
        keys = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(widget, QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, -120), *keys))

    def click_row(self, view, row):
        view.scrollToItem(view.item(row))
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualItemRect(view.item(row)).center())

    def choose(self, box, text):
        """Picks the entry of a combo box that starts with `text`."""
        index = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0, [box.itemText(each) for each in range(box.count())]
        box.setCurrentIndex(index)
        box.activated.emit(index)

    def act(self, name):
        action = self.actions[name]
        assert action.isEnabled()
        action.trigger()

    def new_team(self, *names):
        """Recruits without a search, which would lay out a catalogue's card for nearly every test."""
        self.press("Ctrl+N")
        game = self.document.game
        for name in names:
            self.press("Ctrl+F")
            cards = self.window.library.catalogue(game).characters
            team_edits.add(self.document, game.recruit(next(it for it in cards if name.lower() in it.name.lower())))

    def recruit(self, search):
        self.press("Ctrl+F")
        self.type(search)
        self.press("Return")

    def add_item(self, search):
        with self.dialogs(self.picking(search)):
            self.press("Ctrl+I")

    def picking(self, search):
        def pick(dialog):
            QTest.keyClicks(dialog.search, search)
            QTest.keyClick(dialog.search, Qt.Key.Key_Return)

        return pick

    def save_as(self, name):
        with self.dialogs(self.folder / name):
            self.press("Ctrl+Shift+S")
        return self.folder / name

    def open(self, roster, name="team.json"):
        save_roster(roster, self.folder / name)
        self.window.files.open_all([self.folder / name])
        return self.folder / name

    def answer_notice(self, label):
        self.click(next(each for bar in self._bars() for each in bar.findChildren(QPushButton) if each.text() == label))

    def unfold_weapons(self):
        self.press("Ctrl+2")
        self.page.fights.duel.panel.exact_fold.setChecked(True)
        return self.page.fights.duel.panel.exact

    def own(self, button, title, count):
        """Says in a collection how many there are of somebody."""

        def say(dialog):
            self.choose(next(row.count for row in dialog.rows.values() if row.title.text() == title), count)
            dialog.accept()

        QTimer.singleShot(0, lambda: say(QApplication.activeModalWidget()))
        self.click(button)

    def read_what_is_simplified(self, view):
        link = view.findChild(SimplifiedLink)
        assert link.isVisible()
        with patch("fearless_builder.ui.fights.influence_list.run") as shown:
            self.click(link)
        return unescape(shown.call_args.args[0].text())

    def wait_for_preview(self, panel=None):
        panel = panel or self.page.preview
        self.qtbot.waitUntil(lambda: panel.printout is not None, timeout=30_000)
        return panel.printout

    @contextmanager
    def dialogs(self, *answers):
        """Answers the next dialogs: a button's label, a path, or a function. Yields the messages that they showed."""
        waiting, messages, errors, answered = list(answers), [], [], []

        def look():
            dialog = QApplication.activeModalWidget()
            if dialog is None or any(dialog is each for each in answered):
                return
            answered.append(dialog)
            # From a timer of its own, so that this one goes on looking while the answer opens another dialog.
            QTimer.singleShot(0, lambda: reply(dialog))

        def reply(dialog):
            try:
                if isinstance(dialog, QMessageBox):
                    messages.append(dialog.text())
                assert waiting, f"an unexpected dialog: {dialog.windowTitle()} {messages}"
                _reply(dialog, waiting.pop(0))
            except Exception as error:
                errors.append(error)
                dialog.reject()

        timer = QTimer(interval=1)
        timer.timeout.connect(look)
        timer.start()
        try:
            yield messages
            self.qtbot.waitUntil(lambda: bool(errors) or not waiting)
        finally:
            timer.stop()
        if errors:
            raise errors[0]
        if self.window.isVisible():
            self.activate()

    def _bars(self):
        layout = self.window.notices_layout
        return [layout.itemAt(index).widget() for index in range(layout.count())]


def _reply(dialog, answer):
    if callable(answer):
        answer(dialog)
    elif isinstance(dialog, QFileDialog):
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.accept()
    else:
        buttons = {button.text().replace("&", ""): button for button in dialog.findChildren(QPushButton)}
        buttons[answer].click()
