"""A chart of dice pools with their chances, as the sheet prints it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy

from fearless_builder.core.words import tr
from fearless_builder.games.forbidden_lands.glossary import chance_figure, dice_figure
from fearless_builder.games.forbidden_lands.pools import Chart
from fearless_builder.games.forbidden_lands.rolls import Pool, chance, percent_digits
from fearless_builder.ui.widgets.forms import apply_look, em, load_form
from fearless_builder.ui.widgets.labels import shortened, tooltip
from fearless_builder.ui.widgets.panel import Panel

_ROOMY = 4
"""So many columns leave room for the rows' names."""


def pool_tooltip(pool: Pool, *, pushes: bool) -> str:
    first = tr("{chance}% for at least one success.", chance=percent_digits(chance(pool)))
    pushed = pushes and tr("{chance}% if a failure is pushed.", chance=percent_digits(chance(pool, pushed=True)))
    return tooltip(f"{pool.parts}.", first, pushed or "")


class ChartView(Panel):
    grid: QGridLayout

    def __init__(self, title: str, spoken: str) -> None:
        super().__init__()
        load_form("forbidden_lands/chart", self)
        self.setAccessibleName(spoken)
        self._title = title
        self.cells: dict[tuple[int, int], QLabel] = {}
        self._shown: tuple[Chart, bool] | None = None
        self.grid.setColumnStretch(0, 1)
        self.grid.setHorizontalSpacing(self.fontMetrics().averageCharWidth() * 2)

    def show_chart(self, chart: Chart, *, pushes: bool) -> None:
        if (chart, pushes) == self._shown:
            return
        self._shown = chart, pushes
        wounds = any(line.damage is not None for line in chart.lines)
        rows = [[(title, "") for title in (self._title, *[tr("Damage")] * wounds, *chart.columns)]]
        for line in chart.lines:
            detail = ", ".join(filter(None, (line.effects, line.detail)))
            name = f"{line.name} ({detail})" if detail else line.name
            damage = [("" if line.damage is None else str(line.damage), "")] * wounds
            pools = (_cell(pool, pushes=pushes, crowded=len(chart.columns) > _ROOMY) for pool in line.pools)
            rows.append([(shortened(name, 80), tooltip(name)), *damage, *pools])
        texts = {(row, column): cell for row, cells in enumerate(rows) for column, cell in enumerate(cells)}
        for place, (text, tip) in texts.items():
            label = self.cells.get(place) or self._new_cell(*place)
            label.setText(text)
            label.setToolTip(tip)
        for place, label in self.cells.items():
            label.setVisible(place in texts)

    def _new_cell(self, row: int, column: int) -> QLabel:
        label = self.cells[row, column] = QLabel(self)
        label.setTextFormat(Qt.TextFormat.RichText if row and column else Qt.TextFormat.PlainText)
        if column:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        else:
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            label.setWordWrap(True)
            label.setMinimumWidth(em(self, 4))
        if not row:
            apply_look(label, "small" if column else "heading")
        self.grid.addWidget(label, row, column)
        return label


def _cell(pool: Pool | None, *, pushes: bool, crowded: bool) -> tuple[str, str]:
    if pool is None:
        return "–", ""
    gap = "<br>" if crowded or pool.skill < 0 else "&nbsp;"  # One line would leave no room for the rows' names.
    text = f"<b>{dice_figure(pool)}</b>{gap}<small>{chance_figure(pool, pushes=pushes)}</small>"
    return text, pool_tooltip(pool, pushes=pushes)
