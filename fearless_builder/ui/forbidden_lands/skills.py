"""An adventurer's skills, and what experience can buy."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLabel, QMenu, QWidget

from fearless_builder.core.names import one_line
from fearless_builder.core.words import sentences, tr, trn
from fearless_builder.games.forbidden_lands import creation, outfitting
from fearless_builder.games.forbidden_lands.adventurer import Adventurer
from fearless_builder.games.forbidden_lands.glossary import chance_figure, dice_figure
from fearless_builder.games.forbidden_lands.outfitting import MOST_TALENTS
from fearless_builder.games.forbidden_lands.pools import skill_pool
from fearless_builder.games.forbidden_lands.skills import SKILLS_OF, Attribute, Skill
from fearless_builder.ui.forbidden_lands.chart_view import pool_tooltip
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.widgets.fields import Fields
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import ElidedLabel, caption, disable_if
from fearless_builder.ui.widgets.number_field import NumberField
from fearless_builder.ui.widgets.panel import Panel


class SkillsPanel(Panel):
    """The four skills of one attribute."""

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
            most = creation.skill_cap(adventurer, skill)
            if trained:
                tip = "• " + tr("A skill of the profession: it starts at {most} or less.", most=most)
            else:
                tip = tr("Outside the profession: it starts at {most} or less.", most=most)
            if bought := adventurer.skills[skill] - adventurer.starting_level(skill):
                tip = sentences(
                    tip, trn("Experience has bought {n} level.", "Experience has bought {n} levels.", bought)
                )
            for widget in (label, level):
                widget.setToolTip("" if adventurer.monster else tip)
            rolled = trn("{dice} die", "{dice} dice", 1 if dice_figure(pool) == "1" else 2, dice=dice_figure(pool))
            dice.setText(f"{rolled} {chance_figure(pool, pushes=pushes)}")
            dice.setToolTip(pool_tooltip(pool, pushes=pushes))

    def tab_stops(self) -> list[QWidget]:
        return [level for _, level, _ in self.skills.values()]


class AdvanceMenu(QMenu):
    """Everything that experience can buy, each with its cost."""

    def __init__(self, editor: CharacterEditor[Adventurer]) -> None:
        super().__init__(editor, toolTipsVisible=True)
        self._editor = editor
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        adventurer = self._editor.character
        if adventurer.experience < outfitting.talent_cost(1):
            self.addAction(tr("Type the experience earned first."), partial(self._editor.reveal, "experience"))
            self.addSeparator()
        for skill in Skill:
            if (level := adventurer.skills[skill] + 1) <= outfitting.HIGHEST_SKILL:
                buy = partial(self._buy, partial(outfitting.with_skill_raised, skill=skill))
                self._offer(f"{skill.label} {level - 1} → {level}", outfitting.skill_cost(level), buy)
        self.addSeparator()
        for index, talent in enumerate(adventurer.talents):
            if (rank := talent.rank + 1) <= outfitting.HIGHEST_RANK:
                buy = partial(self._buy, partial(outfitting.with_talent_raised, index=index))
                name = caption(one_line(talent.name) or tr("Unnamed talent"))
                self._offer(f"{name} {talent.rank} → {rank}", outfitting.talent_cost(rank), buy)
        if len(adventurer.talents) < MOST_TALENTS:
            self._offer(tr("A new talent"), outfitting.talent_cost(1), self._buy_talent)

    def _offer(self, what: str, cost: int, buy: Callable[[], None]) -> None:
        lacking = cost - self._editor.character.experience
        action = self.addAction(what + "\t" + tr("{cost} XP", cost=cost), buy)
        disable_if(action, tr("It takes {points} more experience.", points=lacking) if lacking > 0 else "")

    def _buy(self, change: Callable[[Adventurer], Adventurer]) -> None:
        self._editor.edit(tr("Advance"), change)

    def _buy_talent(self) -> None:
        self._buy(outfitting.with_new_talent)
        self._editor.reveal(f"talents.{len(self._editor.character.talents) - 1}.name")
