"""The exact odds of the selected character's attacks."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QVBoxLayout, QWidget

from fearless_builder.core.fight.odds import Harm, Situation, WeaponOdds
from fearless_builder.core.names import told_apart
from fearless_builder.core.studies.wording import DEFEATS
from fearless_builder.core.words import capitalised, headed, marked, percent, sentences, tr
from fearless_builder.core.workers import Workers
from fearless_builder.games.table import GAMES
from fearless_builder.ui.background import LatestWork
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.fights.charts import KillChart, Share, ShareBars, even_chance
from fearless_builder.ui.fights.footnotes import estimates_note, left_out_note, rules_note
from fearless_builder.ui.fights.rival import Rival
from fearless_builder.ui.jobs import OddsJob, odds_job
from fearless_builder.ui.widgets.entry_list import EntryList, Row
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import brief, show_text
from fearless_builder.ui.widgets.number_field import NumberField

ATTACKS = 20


class OddsPanel(QWidget):
    """It works nothing out while it is folded away."""

    rival_layout: QVBoxLayout
    at_distance: QCheckBox
    distance: NumberField
    range_box: QComboBox
    cover: QCheckBox
    chart_title: QLabel
    message: QLabel
    results: QWidget
    hit: QLabel
    hit_words: QLabel
    kill: QLabel
    kill_words: QLabel
    not_counted: QLabel
    weapons: EntryList
    explanation: QLabel
    chart: KillChart
    harm_title: QLabel
    harm: ShareBars
    footnote: QLabel

    document: RosterDocument

    def __init__(self, rival: Rival, workers: Workers) -> None:
        super().__init__()
        load_form("fights/odds_panel", self, NumberField, EntryList, KillChart, ShareBars)
        self._rival = rival
        self.odds: tuple[WeaponOdds, ...] = ()
        self._job: OddsJob | None = None
        self.work = LatestWork(self, workers, odds_job)
        self.work.done.connect(self._show_odds)
        self.work.failed.connect(self.show_message)
        for changed in (
            self.at_distance.toggled,
            self.distance.valueChanged,
            self.range_box.activated,
            self.cover.toggled,
        ):
            changed.connect(self._work_out)
        self.weapons.currentRowChanged.connect(self._show_weapon)
        for answer in (self.hit, self.kill):
            answer.setForegroundRole(QPalette.ColorRole.Accent)
        self.show_message(tr("Working it out…"))

    def show_document(self, document: RosterDocument) -> None:
        self.document = document
        self._work_out()

    def _work_out(self) -> None:
        if not self.isVisible():
            return
        document, fights = self.document, self.document.game.fights
        used, unused = (self.range_box, self.distance) if fights.ranges else (self.distance, self.range_box)
        used.setEnabled(self.at_distance.isChecked())
        used.show()
        unused.hide()
        if not fights.ranges:
            self.distance.setMaximum(fights.longest_distance)
            self.distance.setSuffix(f" {tr(fights.distance_unit)}")
        self.at_distance.setText(tr("At the range") if fights.ranges else tr("At a distance of"))
        self.cover.setVisible(fights.has_cover)
        self.chart_title.setText(tr(DEFEATS[fights.defeat].chart))
        distance = self.range_box.currentIndex() if fights.ranges else self.distance.value()
        (attacker,), (target,) = self._rival.duellists(document)
        job = OddsJob(
            document.game.id,
            attacker,
            target,
            self._rival.house_rules(document),
            Situation(
                distance=distance if used.isEnabled() else None,
                cover=fights.has_cover and self.cover.isChecked(),
                attacks=ATTACKS,
            ),
        )
        if job != self._job:
            if self._job and self._job.game != job.game:
                self.show_message(tr("Working it out…"))
            self._job = job
            self.work.request(job)

    def show_message(self, text: str) -> None:
        self._job, self.odds = None, ()
        self.message.setText(text)
        self.message.show()
        self.results.hide()

    def _show_odds(self, job: OddsJob, odds: tuple[WeaponOdds, ...]) -> None:
        if not self.document.character or job.game != self.document.game.id:
            return
        self.odds = odds
        show_text(self.not_counted, left_out_note(job.game, [[job.attacker], [job.target]], exact=True))
        self.message.hide()
        self.results.show()
        self.weapons.show_rows([self._row(each, name) for each, name in zip(odds, self._names, strict=True)])
        self.weapons.fit_rows(5)
        notes = (estimates_note(job.game, (job.attacker, job.target)), rules_note(job.game, job.house_rules))
        self.footnote.setText(sentences(tr("Exact odds."), tr(GAMES[job.game].fights.odds_assume), *notes))
        self._show_weapon()

    @property
    def _names(self) -> list[str]:
        return told_apart([each.name for each in self.odds])

    def _show_weapon(self) -> None:
        chosen = self.weapons.currentRow()
        weapon = self.odds[chosen]
        name, even = brief(self._names[chosen], 40), even_chance(weapon.kill_by)
        words = DEFEATS[self.document.game.fights.defeat]
        self.hit.setText("–" if weapon.needs is None else percent(weapon.hit))
        hits = marked("{weapon} cannot attack") if weapon.needs is None else marked("to hit with {weapon}")
        self.hit_words.setText(tr(hits, weapon=name))
        if weapon.kill_by[even] >= 0.5:
            self.kill.setText(str(even + 1))
            self.kill_words.setText(words.even_chance(even + 1))
        else:
            self.kill.setText(percent(weapon.kill_by[even]))
            self.kill_words.setText(tr(words.after, attacks=ATTACKS))
        needs = "" if weapon.needs is None else f", {weapon.roll_text}"
        self.explanation.setText(headed(f"{name}{needs}", weapon.explanation))
        self.chart.show_curves([each.kill_by for each in self.odds], self._names, chosen)
        self.harm.show_rows([_harm_row(each) for each in weapon.harm])
        self.harm_title.setVisible(bool(weapon.harm))

    def _row(self, weapon: WeaponOdds, name: str) -> Row:
        if weapon.needs is None:
            return Row(((name, tr("cannot attack")),), dimmed=True)
        return Row(((name, f"{weapon.roll_text} · {percent(weapon.hit)}"),))


def _harm_row(harm: Harm) -> Share:
    """Its bar is the share of the location's boxes that one hit marks."""
    place = f"{capitalised(harm.place)}, {percent(harm.chance)}"
    return Share(place, harm.wounds / max(harm.boxes, 1), harm.in_boxes, harm.remark)
