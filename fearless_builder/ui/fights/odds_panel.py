"""The exact odds of the selected character's attacks."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QHeaderView, QLabel, QTreeWidget, QTreeWidgetItem, QWidget

from fearless_builder.core.fights import bare
from fearless_builder.core.odds import Situation, WeaponOdds
from fearless_builder.core.processes import Workers
from fearless_builder.core.words import percent
from fearless_builder.games.table import GAMES
from fearless_builder.ui.fights.charts import KillChart
from fearless_builder.ui.fights.rival import Rival
from fearless_builder.ui.fights.setup_boxes import DistanceInput
from fearless_builder.ui.fights.side_panel import SidePanel
from fearless_builder.ui.fights.wording import estimates_note, rules_note
from fearless_builder.ui.latest_work import LatestWork
from fearless_builder.ui.widgets.entry_list import EntryList, Row
from fearless_builder.ui.widgets.labels import shortened, tooltip
from fearless_builder.ui.widgets.number_field import NumberField
from fearless_builder.ui.work import OddsJob, odds_job

ATTACKS = 20


class OddsPanel(SidePanel):
    at_distance: QCheckBox
    distance: NumberField
    range_box: QComboBox
    cover: QCheckBox
    chart_title: QLabel
    message: QLabel
    results: QWidget
    weapons: EntryList
    explanation: QLabel
    chart: KillChart
    harm: QTreeWidget
    footnote: QLabel

    def __init__(self, rival: Rival, workers: Workers) -> None:
        super().__init__(rival, "fights/odds_panel", NumberField, EntryList, KillChart)
        self.odds: tuple[WeaponOdds, ...] = ()
        self._job: OddsJob | None = None
        self.work = LatestWork(self, workers, odds_job)
        self.work.done.connect(self._show_odds)
        self.work.failed.connect(self.show_message)
        self._distance = DistanceInput(self.distance, self.range_box, self.refresh)
        for changed in (self.at_distance.toggled, self.cover.toggled):
            changed.connect(self.refresh)
        self.weapons.currentRowChanged.connect(self._show_weapon)
        self.harm.setHeaderLabels(["A hit lands on", "Chance", "Wounds", ""])
        self.harm.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.show_message("Working it out…")

    def stop(self) -> None:
        self.work.stop()

    def work_out(self) -> None:
        document, fights = self.document, self.document.game.fights
        self._distance.offer(fights, enabled=self.at_distance.isChecked())
        self.at_distance.setText("At the range" if fights.ranges else "At a distance of")
        self.cover.setVisible(fights.has_cover)
        self.chart_title.setText(f"Chance that the target is {fights.defeated}, by attack")
        distance = self._distance.value if self.at_distance.isChecked() else None
        job = OddsJob(
            document.game.id,
            bare(document.character),
            bare(self.rival.current(document).character),
            self.rival.house_rules(document),
            Situation(distance=distance, cover=fights.has_cover and self.cover.isChecked(), attacks=ATTACKS),
        )
        if job != self._job:
            self._job = job
            self.work.request(job)

    def show_message(self, text: str) -> None:
        self._job, self.odds = None, ()
        self.message.setText(text)
        self.message.show()
        self.results.hide()

    def _show_odds(self, job: OddsJob, odds: tuple[WeaponOdds, ...]) -> None:
        if not self.document.character:
            return
        self.odds = odds
        self.message.hide()
        self.results.show()
        self.weapons.show_rows([_row(each) for each in odds])
        self.weapons.fit_rows(5)
        notes = (
            f"Exact odds. {GAMES[job.game].fights.odds_assume}",
            estimates_note(job.game, (job.attacker, job.target)),
            rules_note(job.game, job.house_rules),
        )
        self.footnote.setText(" ".join(filter(None, notes)))
        self._show_weapon()

    def _show_weapon(self) -> None:
        chosen = self.weapons.currentRow()
        weapon = self.odds[chosen]
        needs = "" if weapon.needs is None else f", {weapon.roll_text}"
        self.explanation.setText(f"{shortened(weapon.name, 40)}{needs}: {weapon.explanation}")
        self.chart.show_curves([each.kill_by for each in self.odds], [each.name for each in self.odds], chosen)
        self.harm.clear()
        for harm in weapon.harm:
            cells = [harm.place.capitalize(), percent(harm.chance), f"{harm.wounds} of {harm.boxes}", harm.remark]
            item = QTreeWidgetItem(self.harm, cells)
            item.setToolTip(3, tooltip(harm.remark) if harm.remark else "")
            for column in (1, 2):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)
        self.harm.setVisible(bool(weapon.harm))
        rows = len(weapon.harm) * self.harm.sizeHintForRow(0)
        self.harm.setFixedHeight(self.harm.header().sizeHint().height() + rows + 2 * self.harm.frameWidth())


def _row(weapon: WeaponOdds) -> Row:
    if weapon.needs is None:
        return Row(((weapon.name, "cannot attack"),), dimmed=True)
    return Row(((weapon.name, f"{weapon.roll_text} · hits {percent(weapon.hit)}"),))
