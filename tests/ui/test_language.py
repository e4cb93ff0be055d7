"""The window changes its language with all that is open, and has room for longer texts."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication, QDialog, QDoubleSpinBox, QMenu, QMenuBar, QTabWidget

from fearless_builder.core.language import spoken
from fearless_builder.core.tracking.game import Call
from fearless_builder.core.words import tr
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.tracking.game import TrackedGame
from fearless_builder.printing.pdf import render
from fearless_builder.storage.languages import codes
from fearless_builder.storage.rosters import example_paths, load_example
from fearless_builder.ui.documents.kinds import EveningDocument
from fearless_builder.ui.documents.tracked import TrackedDocument
from fearless_builder.ui.settings import use_language
from fearless_builder.ui.tracker import pieces
from tests.printing.paper import read, text
from tests.ui.fearless.test_tracker import BLUES, REDS, Table, tracking
from tests.ui.fitting import assert_fits, looking, shortened_lines

RELEASED = Path(__file__).parent.parent / "released"


@pytest.fixture
def player(launch):
    yield launch()
    use_language("en")
    QLocale.setDefault(QLocale.system())


def choose_language(player, name):
    menu = player.window.language_menu
    menu.aboutToShow.emit()
    player.window.replaced.connect(lambda new: setattr(player, "window", new))
    next(each for each in menu.actions() if each.text() == name).trigger()
    player.activate()


def test_the_menu_changes_the_window_and_loses_nothing(player, home):
    path = shutil.copy(RELEASED / "version-3" / "tracked" / "fleaux.json", player.folder)
    player.window.files.open_all([Path(path)])
    player.window.files.open_example(example_paths("forbidden-lands")[0])
    before = player.document.roster
    player.document.edit(tr("Add Talent"), lambda roster: replace(roster, name="Sword"), select=1)
    documents = list(player.window.workspace.documents)
    saved = [each.to_json() for each in documents]
    player.window.recovery.save_now()

    choose_language(player, "Deutsch")
    assert player.window.menuBar().actions()[0].text() == "&Datei"
    assert player.window.workspace.documents == documents
    assert [each.to_json() for each in documents] == saved
    assert [each.modified for each in documents] == [False, True]
    assert (player.document.title, player.document.selected) == ("Sword", 1)
    assert player.document.character.gear != before.characters[1].gear
    assert [json.loads(each.read_bytes())["content"] for each in home.glob("autosaves/*/*.json")] == saved[1:]
    assert QDoubleSpinBox(value=1.5).text() == "1,50"
    assert QApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    assert player.window.services.preview_workers.submit(spoken).result().code == "de"
    assert player.window.settings.text("language") == "de"
    assert player.document.undo_stack.undoText() == tr("Add Talent") != "Add Talent"
    player.act("undo")
    assert (player.document.roster, player.document.modified) == (spoken().from_english(before), False)

    choose_language(player, tr("As the System"))
    assert (spoken().code, player.document.roster) == ("en", before)


def test_a_change_that_would_end_a_fight_is_asked_about(player):
    player.act("lesson")
    with player.dialogs(QDialog.reject):
        choose_language(player, "Deutsch")
    assert (spoken().code, player.window.settings.text("language")) == ("en", "")
    assert player.window.findChild(QDialog).isVisible()


def test_paper_has_a_language_of_its_own_which_is_remembered(player, launch):
    def choose(dialog):
        player.choose(dialog.language, "Français")
        jobs.append(dialog.preview.job)
        dialog.reject()

    jobs = []
    player.new_team("bill")
    with player.dialogs(choose):
        player.act("print")
    assert "Pistoletautomatique" in text(read(render(jobs[0])))
    assert (spoken().code, launch().window.services.print_options.language) == ("en", "fr")


@pytest.mark.parametrize("code", codes())
def test_no_menu_uses_a_mnemonic_twice(player, launch, code):
    use_language(code)
    player = launch()
    twice = set()
    for game in ("", "fleaux"):
        if game:
            player.window.files.open_example(example_paths(game)[0])
        for menu in (*player.window.findChildren(QMenu), player.window.findChild(QMenuBar)):
            shown = [each.text() for each in menu.actions() if each.isVisible()]
            keys = [each.replace("&&", "").partition("&")[2][:1].lower() for each in shown]
            twice |= {each for each, key in zip(shown, keys, strict=True) if key and keys.count(key) > 1}
    assert twice == set()


@pytest.fixture(params=["made-up"])
def wordy(request, qapp, launch, monkeypatch):
    for name in (
        "duel_panel.DUELS",
        "duel_panel.BATTLES",
        "verdict_view._VARIATION_RUNS",
        "encounter_list.ENOUGH_RUNS",
    ):
        monkeypatch.setattr(f"fearless_builder.ui.fights.{name}", 4)
    for name in ("DUELS", "BATTLES"):
        monkeypatch.setattr(f"fearless_builder.ui.fearless.night.match_panel.{name}", 4)
    with looking(request):
        yield launch()


def test_tracked_games_encounters_and_a_campaign_have_room_for_longer_texts(wordy):
    later = RELEASED / "version-3"
    for path in (*later.glob("tracked/*"), later / "encounters.json", RELEASED / "season-1" / "campaign.json"):
        wordy.window.files.open_all([path])
        page, typed = wordy.window.current_page, f"{path} {path.read_text(encoding='utf-8')}"
        assert_fits(wordy.window, page, typed)
        for tabs in page.findChildren(QTabWidget):
            for at in filter(tabs.isTabVisible, range(tabs.count())):
                tabs.setCurrentIndex(at)
                assert_fits(wordy.window, page, typed)


def test_a_fault_in_the_language_file_is_shown(launch, monkeypatch):
    monkeypatch.setattr(spoken(), "fault", "de.po, line 7")
    assert launch().notices == ["de.po, line 7"]


@pytest.mark.parametrize("name", ["English", "Deutsch", "Français"])
def test_the_tracker_shortens_no_caption_on_a_laptop(player, monkeypatch, name):
    choose_language(player, name)
    table = tracking(player, *map(load_example, example_paths("fearless")))
    player.window.resize(1366, 740)
    assert not spoken().fault
    items = {item for fighter in table.page.game.fighters for item in fighter.kit.item_names}
    assert shortened_lines(player.window, pieces, monkeypatch) - items == set()


@pytest.mark.parametrize(("name", "end"), [("English", " wins."), ("Deutsch", " gewinnt."), ("Français", " gagne.")])
def test_a_long_name_leaves_room_to_say_that_it_won(player, name, end):
    choose_language(player, name)
    player.window.resize(1366, 740)
    long = replace(REDS, name="Die Gefährten der Aschenstraße vom Rabenland")
    player.window.workspace.add(TrackedDocument(replace(TrackedGame.of([long, BLUES]), called=Call(winner=0))))
    headline = Table(player).page.headline
    assert headline.text().endswith("land" + end)
    assert headline.fontMetrics().horizontalAdvance(headline.text()) <= headline.width()


def test_a_recorded_result_stays_recorded_in_another_language(player):
    player.window.workspace.add(EveningDocument(Evening.of(list(map(load_example, example_paths("fearless"))))))
    player.act("track")
    game, table = player.document, Table(player)
    table.call("A Draw")
    player.click(table.page.record_button)
    player.window.workspace.bring_forward(game)
    choose_language(player, "Deutsch")
    assert "Cysionen-Krieger" in [each.title for each in game.value.fighters]
    assert not Table(player).page.record_button.isEnabled()
