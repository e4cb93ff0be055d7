from PySide6.QtGui import QGuiApplication


def test_pasted_cells_open_and_the_lines_warned_of_are_underlined(player):
    QGuiApplication.clipboard().setText("Name\tCount\r\nAssow\t2\r\n\r\nFlint\t1\r\n")

    def look_and_use(dialog):
        assert [each.cursor.selectedText() for each in dialog.text.extraSelections()] == ["Flint\t1"]
        assert dialog.warnings.toPlainText() == 'Line 4: "Flint 1" is not understood, and was left out.'
        dialog.ok_button.click()

    with player.dialogs(look_and_use):
        player.press("Ctrl+Shift+V")
    assert [each.name for each in player.document.roster.characters] == ["Assow", "Assow 2"]
