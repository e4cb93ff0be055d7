import shutil

from fearless_builder.printing.job import Paper
from tests.released.test_release_3 import FOLDER


def test_the_settings_of_release_3_bring_back_its_choices_and_tabs(launch, home, tmp_path):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    settings = (FOLDER / "settings.ini").read_text(encoding="utf-8")
    (home / "settings.ini").write_text(settings.replace("/club", tmp_path.as_posix()), encoding="utf-8")
    player = launch()
    window, options = player.window, player.window.services.print_options
    player.qtbot.waitUntil(lambda: len(window.workspace.documents) == 8, timeout=30_000)
    assert (player.document.path.name, player.notices, len(window.files.recent())) == ("team.fearless", [], 10)
    assert (window.theme, window.settings.text("language")) == ("dark", "de")
    assert (options.paper, options.language, player.page.preview.job.template) == (Paper.LETTER, "fr", "cards")
