"""The four skills of one attribute."""

from PySide6.QtWidgets import QLabel, QWidget

from fearless_builder.core.words import counted
from fearless_builder.games.forbidden_lands import creation
from fearless_builder.games.forbidden_lands.adventurer import Adventurer
from fearless_builder.games.forbidden_lands.glossary import chance_figure, dice_figure
from fearless_builder.games.forbidden_lands.pools import skill_pool
from fearless_builder.games.forbidden_lands.skills import SKILLS_OF, Attribute
from fearless_builder.ui.forbidden_lands.chart_view import pool_tooltip
from fearless_builder.ui.widgets.fields import Fields
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import ElidedLabel
from fearless_builder.ui.widgets.number_field import NumberField
from fearless_builder.ui.widgets.panel import Panel


class SkillsPanel(Panel):
    title: QLabel

    def __init__(self, fields: Fields, attribute: Attribute) -> None:
        super().__init__()
        load_form("forbidden_lands/skills_panel", self, NumberField, ElidedLabel)
        self.title.setText(attribute.label)
        labels = {label.objectName(): label for label in self.findChildren(QLabel)}
        levels = {field.objectName(): field for field in self.findChildren(NumberField)}
        self.skills = {
            skill: (labels[f"skill_{row}_label"], levels[f"skill_{row}"], labels[f"skill_{row}_dice"])
            for row, skill in enumerate(SKILLS_OF[attribute], 1)
        }
        for skill, (_, level, _) in self.skills.items():
            level.setAccessibleName(skill.label)
            fields.bind(level, f"skills.{skill}")

    def show_character(self, adventurer: Adventurer) -> None:
        pushes = not adventurer.monster
        for skill, (label, level, dice) in self.skills.items():
            pool, trained = skill_pool(adventurer, skill), pushes and creation.is_trained(adventurer, skill)
            label.setText(skill.label + (" •" if trained else ""))
            whose = "• A skill of the profession" if trained else "Outside the profession"
            tip = f"{whose}: it starts at {creation.skill_cap(adventurer, skill)} or less."
            if bought := adventurer.skills[skill] - adventurer.starting_level(skill):
                tip += f" Experience has bought {counted(bought, 'level')}."
            for widget in (label, level):
                widget.setToolTip("" if adventurer.monster else tip)
            unit = "die" if dice_figure(pool) == "1" else "dice"
            dice.setText(f"{dice_figure(pool)} {unit} {chance_figure(pool, pushes=pushes)}")
            dice.setToolTip(pool_tooltip(pool, pushes=pushes))

    def tab_stops(self) -> list[QWidget]:
        return [level for _, level, _ in self.skills.values()]
