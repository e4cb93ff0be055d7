import io
import json

import pdfplumber
from pypdf import PdfReader

from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.printing.job import Paper, PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.storage.evenings import save_evening
from fearless_builder.ui.widgets.forms import em
from tests.builders import mercenary, team


def page_texts(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [page.extract_text() for page in document.pages]


def saved_pdf(player, shortcut):
    def save(dialog):
        player.wait_for_preview(dialog.preview)
        dialog.pdf_button.click()

    with player.dialogs(save, player.folder / "out"):
        shortcut()
    return (player.folder / "out.pdf").read_bytes()


def test_the_preview_follows_an_edit(building):
    building.fill("name", "Βασίλης")
    assert "Βασίλης" in page_texts(building.wait_for_preview().pdf)[1]


def test_preview_print_dialog_and_command_share_their_pages_in_any_theme(building):
    building.act("dark_theme")
    shown = building.wait_for_preview().pdf
    assert shown == building.page.preview.view.pdf
    saved = saved_pdf(building, lambda: building.press("Ctrl+P"))
    assert saved == render(building.window.services.print_options.applied_to(PrintJob((building.document.roster,)))).pdf
    # The live preview is never saved, and so goes without the attached roster.
    previewed, printed = (
        [page.get_contents().get_data() for page in PdfReader(io.BytesIO(pdf)).pages] for pdf in (shown, saved)
    )
    assert previewed == printed


def test_paper_is_white_in_the_dark_theme(building, qtbot):
    building.act("dark_theme")
    view = building.page.preview.view
    with qtbot.waitSignal(view.page_drawn, timeout=30_000):
        building.wait_for_preview()
    picture = view.viewport().grab().toImage()
    lightness = [picture.pixelColor(x, 60).lightness() for x in range(picture.width())]
    assert lightness[0] < 128 < lightness[15] == 255
    assert building.window.palette().window().color().lightness() < 128


def test_one_mercenary_is_reprinted_alone(building):
    building.recruit("duke")

    def save(dialog):
        building.choose(dialog.choices_layout.itemAt(0).widget(), "Only Duke Vate")
        building.wait_for_preview(dialog.preview)
        dialog.pdf_button.click()

    with building.dialogs(save, building.folder / "out"):
        building.press("Ctrl+P")
    (page,) = page_texts((building.folder / "out.pdf").read_bytes())
    assert "Duke Vate" in page
    assert "Bill" not in page


def test_a_blank_sheet_needs_no_roster(player):
    (page,) = page_texts(saved_pdf(player, lambda: player.act("print_blank")))
    assert "RCS" in page


def test_template_and_paper_are_remembered(building, launch):
    building.choose(building.page.preview.paper, "Letter")
    building.choose(building.page.preview.template, building.page.preview.template.itemText(1))
    job = launch().window.services.print_options.applied_to(PrintJob((building.document.roster,)))
    assert (job.template, job.paper) == (building.page.preview.template.itemData(1), Paper.LETTER)


def test_a_copied_template_is_followed_as_it_is_edited(building, qtbot):
    path = building.folder / "mine.json"
    with building.dialogs(path, "OK"):
        building.act("copy_template")
    assert building.page.preview.template.currentText() == "mine"
    building.wait_for_preview()
    text = path.read_text(encoding="utf-8")
    path.write_text(json.dumps(json.loads(text) | {"version": "one"}))
    qtbot.waitUntil(lambda: building.page.preview.status.text().startswith("mine.json: version"))
    path.write_text(text.replace("Ammunition", "Bullets"), encoding="utf-8")
    assert "Bullets" in page_texts(building.wait_for_preview().pdf)[1]


def test_a_large_team_is_previewed_one_at_a_time(player):
    player.open(team(*(mercenary(f"Number {number}") for number in range(9))))
    player.click_row(player.page.team.characters, 7)
    (page,) = page_texts(player.wait_for_preview().pdf)
    assert "Number 7" in page
    assert player.page.preview.status.text() == "1 page for Number 7 alone"


def test_pages_that_arrive_while_the_preview_is_hidden_wait_to_be_seen(building, qtbot):
    preview = building.page.preview
    with qtbot.waitSignal(preview.printout_changed, timeout=30_000):
        building.press("Ctrl+2")
        building.recruit("assow")
    building.press("Ctrl+1")
    assert len(building.wait_for_preview().character_pages) == 2


def test_tab_reaches_every_control_of_the_print_dialog(building):
    def tab_round(dialog):
        building.wait_for_preview(dialog.preview)
        preview, reached = dialog.preview, set()
        assert not dialog.tickable.isVisible()
        dialog.more.click()
        for _ in range(13):
            dialog.focusNextChild()
            reached.add(dialog.focusWidget())
        assert {dialog.choices_layout.itemAt(0).widget(), dialog.tickable, preview.paper, dialog.pdf_button} <= reached
        dialog.reject()

    with building.dialogs(tab_round):
        building.press("Ctrl+P")


def test_the_sheet_calls_a_weapon_lent_until_it_is_confirmed(player):
    player.new_team("assow")
    assert "lent by this app" in page_texts(player.wait_for_preview().pdf)[1]
    player.press("Ctrl+Return")
    assert "lent" not in page_texts(player.wait_for_preview().pdf)[1]


def test_namesakes_are_told_apart_in_the_print_choice(player):
    player.open(team(mercenary("Flint", rcs=11), mercenary("Flint", rcs=12)))

    def choose_the_second(dialog):
        player.choose(dialog.choices_layout.itemAt(0).widget(), "Only Flint 2")
        (page,) = page_texts(player.wait_for_preview(dialog.preview).pdf)
        assert "Flint 2" in page and "12 9 10" in page
        assert dialog.preview.status.text() == "1 page for Flint 2 alone"
        dialog.reject()

    with player.dialogs(choose_the_second):
        player.press("Ctrl+P")


def test_the_dialog_saves_a_tickable_pdf_and_leaves_the_live_preview_plain(building):
    def save(dialog):
        dialog.tickable.click()
        building.wait_for_preview(dialog.preview)
        dialog.pdf_button.click()

    with building.dialogs(save, building.folder / "St. Pauli"):
        building.press("Ctrl+P")
    assert "page 2, head 1" in PdfReader(building.folder / "St. Pauli.pdf").get_fields()
    assert not building.page.preview.job.tickable


def test_the_dialog_chooses_the_packs_sheets_and_a_copy_keeps_the_choice(player):
    save_evening(Evening.of([team(mercenary()), team(mercenary(), name="Blues")]), player.folder / "night.json")
    player.window.files.open_all([player.folder / "night.json"])

    def choose(dialog):
        box = dialog.preview.template
        assert [box.itemText(at) for at in range(box.count())] == ["Compact sheets", "Record sheets", "Cards"]
        assert (box.currentIndex(), player.wait_for_preview(dialog.preview).pages) == (0, 4)
        player.choose(box, "Record sheets")
        assert (box.currentIndex(), player.wait_for_preview(dialog.preview).pages) == (1, 6)
        dialog.reject()

    with player.dialogs(choose):
        player.press("Ctrl+P")
    with player.dialogs(player.folder / "mine.json", "OK"):
        player.act("copy_template")
    assert json.loads((player.folder / "mine.json").read_text(encoding="utf-8"))["pack"]["sheets"] == "sheet"


def test_the_preview_and_the_dialog_get_narrow_whatever_the_names(player):
    player.open(team(mercenary("W" * 200), name="M" * 200))

    def measure(dialog):
        player.wait_for_preview(dialog.preview)
        assert dialog.preview.minimumSizeHint().width() <= em(dialog, 16)
        assert dialog.minimumSizeHint().width() <= em(dialog, 26)
        assert dialog.minimumSizeHint().height() <= em(dialog, 22)
        dialog.reject()

    with player.dialogs(measure):
        player.press("Ctrl+P")
