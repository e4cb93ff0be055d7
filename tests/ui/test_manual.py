import pytest
from PySide6.QtCore import QUrl

from fearless_builder.ui.manual import MANUAL, ManualWindow


@pytest.fixture
def manual(player):
    player.press("F1")
    return player.window.findChild(ManualWindow)


def test_it_opens_from_help_with_its_chapters_and_pictures_that_fit(manual, qtbot):
    chapters = [manual.contents.item(row).text() for row in range(manual.contents.count())]
    assert chapters[:4] == ["Your first team", "Printing", "Will it win?", "Game night"]
    manual.resize(700, 480)
    qtbot.waitUntil(lambda: manual.page.horizontalScrollBar().maximum() == 0)
    manual.contents.setCurrentRow(3)
    assert manual.page.textCursor().block().text() == "Game night"


def test_a_link_leads_to_the_reference_and_back_but_never_out(manual):
    manual.follow(QUrl("reference/advice.md#the-race"))
    assert manual.page.textCursor().block().text() == "The race"
    for link in ("https://example.org/a.md", "../../pyproject.toml", "gone.md"):
        manual.follow(QUrl(link))
    assert manual.path.name == "advice.md"
    manual.back_button.click()
    assert (manual.path, manual.back_button.isVisible()) == (MANUAL, False)


def test_words_are_found_or_said_to_be_missing(manual, player):
    manual.search.setText("bye")
    manual.search.returnPressed.emit()
    assert manual.page.textCursor().selectedText() == "bye"
    manual.search.setText("xyzzy")
    manual.search.returnPressed.emit()
    assert player.toast == "“xyzzy” is not on this page."
