"""Draws the pictures in docs/images anew, from the real window on a fresh profile.

Run with `python -m tests.screenshots [light|dark] [FOLDER] [LANGUAGE]`.
"""

import os
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QFont, QImage, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtWidgets import QApplication

from fearless_builder import resources
from fearless_builder.core.language import spoken
from fearless_builder.core.night.evening import Entrant
from fearless_builder.core.values import with_value
from fearless_builder.core.words import tr
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.tracking.game import TrackedGame
from fearless_builder.games.fearless.tracking.marks import ItemMarks, Marks, Wounds
from fearless_builder.games.table import GAMES
from fearless_builder.printing.job import PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.storage.arenas import built_in_arenas
from fearless_builder.storage.rosters import example_paths, load_example
from fearless_builder.ui.documents.kinds import EveningDocument
from fearless_builder.ui.documents.tracked import TrackedDocument
from fearless_builder.ui.fearless.arena_editor.dialog import ArenaEditor
from fearless_builder.ui.fearless.pictures import PICTURES
from fearless_builder.ui.fearless.suggest_dialog import Aim, SuggestDialog
from fearless_builder.ui.fights.fight_window import open_fight
from fearless_builder.ui.fights.simulation import Simulation
from fearless_builder.ui.settings import use_language
from fearless_builder.ui.window import MainWindow
from tests.builders import team
from tests.evenings import played
from tests.games.fearless.fight.table import ASSOW, BILL, CY, CYSION, DUKE, HKRKRXAR, contest
from tests.tracked_fights import begun, hit, party_and_foes

SIZE = QSize(1366, 740)


def examples():
    return [load_example(path) for path in example_paths("fearless")]


def spoken_as(*cards):
    return spoken().from_english(cards)


class Studio:
    def __init__(self, theme, folder):
        self.folder, self.window = folder, MainWindow()
        self.window.settings.put("explained", "estimates")
        self.window.set_theme(theme)
        self.window.resize(SIZE)
        self.window.show()

    def wait(self, done=lambda: True):
        """Until that is so, and all fights are fought."""
        earliest = time.monotonic() + 0.5
        while time.monotonic() < earliest or not done() or any(map(is_busy, self.window.findChildren(Simulation))):
            QApplication.processEvents()
            time.sleep(0.01)

    def take(self, name, view=None, done=lambda: True):
        self.wait(done)
        self.wait()  # For what that sets off, such as drawing a page.
        self.save(name, (view or self.window).grab().toImage())

    def save(self, name, picture):
        picture.save(str(self.folder / f"{name}.png"), quality=0)

    def open(self, path):
        for document in list(self.window.workspace.documents):
            self.window.workspace.remove(document)
        self.window.files.open_example(path)
        return self.window.roster_page


def is_busy(simulation):
    return simulation.busy and not simulation.paused


def side_by_side(pictures, ground, gap=16):
    whole = QImage(
        sum(each.width() + gap for each in pictures) + gap,
        max(each.height() for each in pictures) + 2 * gap,
        QImage.Format.Format_RGB32,
    )
    whole.fill(ground)
    with QPainter(whole) as painter:
        left = gap
        for each in pictures:
            painter.fillRect(left, gap, each.width(), each.height(), Qt.GlobalColor.white)
            painter.drawImage(left, gap, each)
            left += each.width() + gap
    return whole


def page_of(template, number):
    source, document = QBuffer(), QPdfDocument()
    source.setData(QByteArray(render(PrintJob((examples()[0],), template)).pdf))
    source.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(source)
    return document.render(number, QSize(660, 933))


def building(studio):
    red, steel = examples()
    page = studio.open(example_paths("fearless")[0])
    studio.take("window", done=lambda: page.preview.printout)
    studio.save("sheets", side_by_side([page_of("compact", 0), page_of("sheet", 1)], Qt.GlobalColor.lightGray))
    page.show_side(page.fights.duel.panel)
    studio.wait()
    page.fights.duel.panel.results.rests_on.click()
    studio.take("duel")
    page.show_side(page.fights.match.panel)
    page.fights.match.panel.opponent.activated.emit(1)
    studio.wait()
    dialog = SuggestDialog(
        studio.window.services,
        studio.window.workspace.current,
        [Aim(tr("Against {team}", team=f"{steel.title} (1245 Cr)"), red, [steel])],
        None,
    )
    dialog.resize(900, page.side_tabs.height())
    dialog.show()
    studio.wait()
    studio.wait()  # For the last answer to be laid out.
    views = [each.grab().toImage() for each in (page.side_tabs, dialog)]
    studio.save("match", side_by_side(views, Qt.GlobalColor.lightGray))
    dialog.reject()


def playing(studio):
    duel = contest(*spoken_as(BILL, HKRKRXAR), arena=built_in_arenas("fearless")["introductory"])
    fight = open_fight(
        studio.window, studio.window.services.fight_workers, PICTURES, duel, people=frozenset({0}), seed=4
    )
    fight.resize(SIZE)
    while not fight.replay.steps[-1].round:  # Past the deployment.
        fight.choose(fight.replay.question.advice)
    fight.last_button.click()
    studio.take("play", fight, lambda: fight.choices.verdict and fight.choices.verdict.settled)
    fight.close()


def game_night(studio):
    others = {"Night Owls": (DUKE, DUKE, BILL), "The Rust Pack": (CY, CY, CYSION), "Last Orders": (ASSOW, BILL, BILL)}
    teams = [
        *examples(),
        *(team(*map(GAMES["fearless"].recruit, spoken_as(*each)), name=name) for name, each in others.items()),
    ]
    players = ("Mara", "Jonas", "Inès", "Tom", "Ravi")
    night = Evening(name="Friday at the club")
    for each, player in zip(teams, players, strict=True):
        night = night.with_entrant(Entrant(roster=replace(each, player=player)))
    studio.window.workspace.add(EveningDocument(played(night).with_next_round()))
    studio.window.evening_page.side_tabs.setCurrentWidget(studio.window.evening_page.standings)
    studio.take("game-night")
    game = TrackedGame.of(examples())
    game = with_value(game, "sides.0.marks.0", Marks(wounds=Wounds(body=5), items=(ItemMarks(fired=6), ItemMarks())))
    game = with_value(game, "sides.1.marks.1", Marks(wounds=Wounds(left_arm=6), critical=2, items=(ItemMarks(),) * 2))
    studio.window.workspace.add(TrackedDocument(game))
    studio.take("tracker")
    fight, _ = hit(begun(*spoken_as(*party_and_foes("forbidden-lands", 4, 4))), 4, 0, "1 / 1", variant="2")
    for document in list(studio.window.workspace.documents):
        studio.window.workspace.remove(document)
    studio.window.workspace.add(TrackedDocument(fight))
    studio.take("tracked-fight")
    editor = ArenaEditor(studio.window, replace(built_in_arenas("fearless")["dense"], name="Club table"), is_kept=False)
    editor.resize(1200, 660)
    editor.show()
    studio.take("arena-editor", editor)
    editor.reject()


def role_playing(studio):
    for game_id in ("forbidden-lands", "fleaux"):
        page = studio.open(example_paths(game_id)[0])
        page.show_side(page.preview)
        page.preview.printout = None
        studio.take(game_id, done=lambda page=page: page.preview.printout)
    page.show_side(page.fights.duel.panel)
    studio.take("encounter")


def main(theme="light", folder=resources.DOCS / "images", language="en"):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(QT_QPA_PLATFORM="offscreen", FEARLESS_BUILDER_HOME=home)
        app = QApplication([])
        app.setStyle("Fusion")
        app.setFont(QFont("Noto Sans", 10))
        use_language(language)
        studio = Studio(theme, Path(folder))
        for scenes in (building, playing, game_night, role_playing):
            scenes(studio)
        studio.window.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
