"""How strong is it? A mercenary's duels against the catalogue's, and who of those is about as strong."""

from collections.abc import Sequence
from operator import attrgetter

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QProgressBar, QPushButton, QVBoxLayout, QWidget

from fearless_builder.core.estimates import has_estimates
from fearless_builder.core.fight.tally import Tally
from fearless_builder.core.words import listed, marked, percent, sentences, tr, trn
from fearless_builder.games.fearless.choosing.battles import TACTIC
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.legality import priced
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.games.fearless.night.checks import out_of_the_ordinary
from fearless_builder.games.fearless.rulings import all_counted, left_out
from fearless_builder.games.fearless.strength import ALIKE, DUELS, Peers, Yardstick
from fearless_builder.games.table import GAMES
from fearless_builder.storage.arenas import built_in_arenas
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.ui.documents.document import AnyDocument
from fearless_builder.ui.documents.kinds import EveningDocument
from fearless_builder.ui.fights.charts import Share, ShareBars
from fearless_builder.ui.fights.duel_panel import StrengthPanel
from fearless_builder.ui.fights.footnotes import estimates_note, left_out_note, rules_note
from fearless_builder.ui.fights.influence_list import SimplifiedLink
from fearless_builder.ui.fights.simulation import Simulation
from fearless_builder.ui.page import Services
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.forms import em, load_form, open_at
from fearless_builder.ui.widgets.labels import brief, show_text

_EXPLANATION = marked(
    "Against all {cards} it wins {own} on average, with a draw as half a win. "
    "That is compared with their own averages, and those within {alike} points count as alike."
)
_FOOTNOTE = marked(
    "Each pair fights {duels} (arena: {arena}; tactic: “{tactic}”), which leaves about {points} to luck. "
    "Another arena, or a team, may suit it better or worse."
)


def show_strength(services: Services, document: AnyDocument) -> None:
    """For an evening. The dialog is kept, and with it the duels of the catalogue's mercenaries among themselves."""
    dialog = services.window.findChild(StrengthDialog) or StrengthDialog(services)
    dialog.ask(asked_about(document), document.value.house_rules)
    dialog.exec()


def asked_about(document: AnyDocument) -> list[tuple[str, Mercenary]]:
    """An evening's modified and home-made mercenaries, each with a label."""
    assert isinstance(document, EveningDocument)
    found = out_of_the_ordinary(document.evening, built_in_catalogue(document.game.id))
    return [(f"{brief(title)} ({brief(team.title)})", each) for team, title, each in found]


def peers_in_words(peers: Peers, cards: Sequence[Mercenary]) -> str:
    alike, weaker, stronger = (
        listed([tr("{name} ({credits}\xa0Cr)", name=brief(cards[at].title), credits=cards[at].cost) for at in places])
        for places in (peers.alike, peers.weaker, peers.stronger)
    )
    if alike:
        return tr("About as strong as {names}.", names=alike)
    if weaker and stronger:
        return tr("Stronger than {weaker}, but weaker than {stronger}.", weaker=weaker, stronger=stronger)
    return tr("Stronger than anyone in the catalogue.") if weaker else tr("Weaker than anyone in the catalogue.")


class StrengthView(StrengthPanel):
    answer: QLabel
    progress: QProgressBar
    not_counted: QLabel
    figures: QWidget
    duels: ShareBars
    explanation: QLabel
    footnote: QLabel

    _mercenary: Mercenary
    _yardstick: Yardstick

    def __init__(self, services: Services) -> None:
        super().__init__()
        load_form("fearless/strength_view", self, ShareBars)
        self.answer.setMinimumHeight(em(self.answer, 2))  # So that the bars stay put when the answer comes.
        self.progress.setFixedHeight(em(self, 0.3))
        self._library = services.library
        self.simulation = Simulation(self, services.fight_workers)
        self.simulation.progressed.connect(self._show_runs)

    def show_character(self, character: Mercenary, house_rules: HouseRules) -> None:
        known, corrected = built_in_catalogue("fearless").characters, self._library.catalogue(GAMES["fearless"])
        cards = sorted((corrected.character(each.based_on) or each for each in known), key=attrgetter("cost"))
        arena = next(iter(built_in_arenas("fearless").values()))
        self._mercenary, self._yardstick = character, Yardstick(tuple(cards), house_rules, arena)
        notes = (left_out_note("fearless", [[each]]) for each in (character, *cards) if left_out(each))
        show_text(self.not_counted, sentences(*dict.fromkeys(notes)))
        self.footnote.setText(self._footnote())
        self.simulation.start([*self._yardstick.duels_of(character), *self._yardstick.own_duels()], DUELS)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.simulation.paused = True

    def _show_runs(self) -> None:
        yardstick, runs = self._yardstick, self.simulation.runs
        cards, tallies = yardstick.cards, {run.contest: run.tally for run in runs}
        failure = next((run.failure for run in runs if run.failure), None)
        remarks = [""] * len(cards)
        self.explanation.clear()
        if failure:
            self.simulation.stop()
            self.answer.setText(failure)
        elif not self.simulation.finished:
            self.answer.setText(tr("The duels are being fought…"))
        elif all_counted((self._mercenary, *cards)):
            own, theirs = yardstick.average_of(self._mercenary, tallies), yardstick.averages(tallies)
            remarks = [tr("Their average: {share}", share=percent(each)) for each in theirs]
            self.answer.setText(peers_in_words(Peers.of(own, theirs), cards))
            self.explanation.setText(tr(_EXPLANATION, own=percent(own), cards=len(cards), alike=round(100 * ALIKE)))
        else:
            self.answer.setText(tr("These duels cannot tell, since they leave something out."))
        self.duels.show_rows(list(map(_duel_row, cards, (run.tally for run in runs), remarks)), side=0)
        self.figures.setVisible(not failure)
        self.progress.setVisible(not (self.simulation.finished or failure))
        self.progress.setValue(100 * sum(run.tally.runs for run in runs) // (DUELS * len(runs)))

    def _footnote(self) -> str:
        yardstick = self._yardstick
        margin = round(100 * Tally(runs=DUELS, wins=(DUELS // 2,)).margin)
        duels, points = trn("{n:,} duel", "{n:,} duels", DUELS), trn("{n} point", "{n} points", margin)
        return sentences(
            tr(_FOOTNOTE, duels=duels, arena=yardstick.arena.name, tactic=tr(TACTIC), points=points),
            tr("No price is given, since the catalogue's stats were estimated from its prices.")
            if any(map(has_estimates, yardstick.cards))
            else estimates_note("fearless", [self._mercenary]),
            rules_note("fearless", yardstick.house_rules),
        )


def _duel_row(card: Mercenary, tally: Tally, remark: str) -> Share:
    share = tally.wins[0] / tally.runs if tally.runs else 0
    return Share(priced(brief(card.title, 24), card.cost), share, percent(share) if tally.runs else "…", remark)


class StrengthDialog(QDialog):
    """An evening has no card to stand beside, so there the view has a window."""

    who: QComboBox
    view_layout: QVBoxLayout
    close_button: QPushButton

    _asked: Sequence[tuple[str, Mercenary]]
    _rules: HouseRules

    def __init__(self, services: Services) -> None:
        super().__init__(services.window)
        load_form("fearless/strength_dialog", self, SimplifiedLink)
        open_at(self, 33, 35)
        self.view = StrengthView(services)
        self.view_layout.addWidget(self.view)
        self.who.activated.connect(self._start)
        self.close_button.clicked.connect(self.accept)
        self.finished.connect(self.view.simulation.stop)

    def ask(self, asked: Sequence[tuple[str, Mercenary]], rules: HouseRules) -> None:
        self._asked, self._rules = asked, rules
        fill_box(self.who, [label for label, _ in asked], 0)
        self.who.setFocus()
        self._start(0)

    def _start(self, index: int) -> None:
        self.view.show_character(self._asked[index][1], self._rules)
