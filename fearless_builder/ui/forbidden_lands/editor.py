"""An adventurer's sheet. One run of the Tab key goes through it from top to bottom."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QLabel, QToolButton, QVBoxLayout, QWidget

from fearless_builder.core.effects import Effect
from fearless_builder.core.estimates import typed_in
from fearless_builder.core.talents import talent_name
from fearless_builder.core.words import figure, listed, marked, sentences, tr
from fearless_builder.games.forbidden_lands import creation, outfitting
from fearless_builder.games.forbidden_lands.adventurer import (
    COINS,
    CONDITIONS,
    MOST_INJURIES,
    RESOURCE_DICE,
    RESOURCES,
    Adventurer,
    CriticalInjury,
    Talent,
)
from fearless_builder.games.forbidden_lands.combat import Armor
from fearless_builder.games.forbidden_lands.effects import EFFECTS
from fearless_builder.games.forbidden_lands.gear import MOST_ATTACKS, ItemKind
from fearless_builder.games.forbidden_lands.glossary import TERMS, chart_key, described, known_skills, table_key
from fearless_builder.games.forbidden_lands.origins import Age, Kin, Profession
from fearless_builder.games.forbidden_lands.pools import attack_chart, defence_chart
from fearless_builder.games.forbidden_lands.skills import Attribute, Skill
from fearless_builder.games.forbidden_lands.talents import TALENTS
from fearless_builder.ui.documents.library import Library
from fearless_builder.ui.forbidden_lands.chart_view import ChartView
from fearless_builder.ui.forbidden_lands.panels import AttackPanel, FeatPanel, ItemPanel
from fearless_builder.ui.forbidden_lands.skills import AdvanceMenu, SkillsPanel
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.roster.entries import Entries
from fearless_builder.ui.roster.folding_panel import SummaryLine
from fearless_builder.ui.roster.item_picker import ItemPicker
from fearless_builder.ui.roster.talents import offer_talents
from fearless_builder.ui.widgets.estimate_mark import MarkedLabel, dotted
from fearless_builder.ui.widgets.fields import dice_choices, labelled
from fearless_builder.ui.widgets.labels import disable_if, explain, tooltip

_DAMAGE = {f"{each}_damage": f"damage.{each}" for each in Attribute}
_GROUPS = {"attributes": Attribute, "resources": RESOURCES, "coins": COINS, "conditions": CONDITIONS}
_PATHS = _DAMAGE | {name: f"{group}.{name}" for group, names in _GROUPS.items() for name in names}
"""Of the inputs that are not named as their fields."""
_STORY = ("player", "pride", "dark_secret", "relationships", "appearance", "spells", "injuries")
_NOT_FOR_MONSTERS = (
    *("kin", "profession", "age", "load", "experience", "advance_button"),
    *("wits_damage", "empathy_damage", "road_part"),
)
_CONDITIONS = {
    "hungry": marked("hungry"),
    "thirsty": marked("thirsty"),
    "sleepy": marked("sleepy"),
    "cold": marked("cold"),
}
_BLANKS = {
    ItemKind.MELEE: marked("new melee weapon"),
    ItemKind.RANGED: marked("new ranged weapon"),
    ItemKind.SHIELD: marked("new shield"),
    ItemKind.ARMOR: marked("new armour"),
    ItemKind.HELMET: marked("new helmet"),
    ItemKind.GEAR: marked("new gear"),
}


class AdventurerEditor(CharacterEditor[Adventurer]):
    form = "forbidden_lands/editor"
    items_path = "gear"

    budgets: QLabel
    broken: QLabel
    rest_button: QToolButton
    table_part: QWidget
    table_layout: QVBoxLayout
    table_key: QLabel
    add_attack_button: QToolButton
    gear_heading: QLabel
    advance_button: QToolButton
    skills_line_layout: QVBoxLayout
    skills_part: QWidget
    armor_value: MarkedLabel
    load_value: MarkedLabel
    attacks_layout: QVBoxLayout
    defences_layout: QVBoxLayout
    chart_key: QLabel
    skills_layout: QGridLayout
    items_layout: QVBoxLayout
    add_talent_button: QToolButton
    known_talent_button: QToolButton
    talents_layout: QVBoxLayout
    add_injury_button: QToolButton
    injuries_layout: QVBoxLayout

    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self.fields.bind_form(
            "",
            _PATHS,
            monster=[(False, tr("Character")), (True, tr("Monster"))],
            foe=[(False, tr("Of the party")), (True, tr("Foe"))],
            kin=labelled(Kin),
            profession=labelled(Profession),
            age=labelled(Age),
            **dict.fromkeys(RESOURCES, ((0, tr("None")), *dice_choices(RESOURCE_DICE))),
        )
        self.skills = [SkillsPanel(self.fields, each) for each in Attribute]
        for index, panel in enumerate(self.skills):
            self.skills_layout.addWidget(panel, *divmod(index, 2))
        self.attacks = ChartView(tr("Attack"), tr("Attack dice"))
        self.defences = ChartView(tr("Defence against a…"), tr("Defence dice"))
        self.attacks_layout.addWidget(self.attacks)
        self.defences_layout.addWidget(self.defences)
        self.table = Entries(self.table_layout, partial(AttackPanel, self))
        self.skills_line = SummaryLine()
        self.skills_line_layout.addWidget(self.skills_line)
        self.skills_line.toggled.connect(self._show_skills)
        self.advance_button.setMenu(AdvanceMenu(self))
        self.rest_button.clicked.connect(lambda: self.edit(tr("Rest"), outfitting.after_rest))
        self.add_attack_button.clicked.connect(self._add_attack)
        self.items = Entries(self.items_layout, partial(ItemPanel, self))
        talent = partial(FeatPanel, self, "forbidden_lands/talent_panel", "talents", tr("Remove Talent"))
        injury = partial(FeatPanel, self, "forbidden_lands/injury_panel", "critical_injuries", tr("Remove Injury"))
        self.talents, self.injuries = Entries(self.talents_layout, talent), Entries(self.injuries_layout, injury)
        offer_talents(self.known_talent_button, TALENTS.talents, EFFECTS, self._add_known_talent)
        hurt = CriticalInjury(effects=(Effect(change="dice", by=-2, when=(Skill.MELEE.value,)),))
        self.add_injury_button.clicked.connect(lambda: self.append(tr("Add Injury"), "critical_injuries", hurt))
        explain(TERMS["load"], self.load_value)
        explain(TERMS["armor"], self.armor_value)
        self.chart_key.setToolTip(tooltip(*(TERMS[term].explained for term in ("skill_dice", "push", "bane"))))
        self.add_talent_button.clicked.connect(lambda: self.append(tr("Add Talent"), "talents", Talent()))

    def show_character(self, character: Adventurer) -> None:
        self.fields.show(replace(character, foe=character.is_foe))
        self.items.show(character, len(character.gear))
        self.talents.show(character, len(character.talents))
        self.injuries.show(character, len(character.critical_injuries))
        self._explain_attributes(character)
        self._show_kind(character)
        self._show_table(character)
        self._show_rest(character)
        for panel in self.skills:
            panel.show_character(character)
        pushes = not character.monster
        if not character.monster:
            self.attacks.show_chart(attack_chart(character), pushes=pushes)
        self.defences.show_chart(defence_chart(character), pushes=pushes)
        self.chart_key.setText(chart_key(pushes=pushes))
        self.budgets.setText(_budgets(character) if character.creation_limits else "")
        self.load_value.show_line(
            f"{dotted(figure(character.load), character.load_is_estimate)}/{character.carry_limit}"
        )
        self.armor_value.show_line(str(Armor.of(character).rating))
        full = len(character.talents) >= outfitting.MOST_TALENTS
        limit = tr("An adventurer has at most {most} talents.", most=outfitting.MOST_TALENTS)
        for button in (self.add_talent_button, self.known_talent_button):
            disable_if(button, limit if full else "")
        self.add_injury_button.setHidden(character.monster or len(character.critical_injuries) >= MOST_INJURIES)

    def tab_stops(self) -> Iterator[QWidget]:
        named = self.fields.named
        yield from named("monster", "foe", "kin", "profession", "age", *Attribute, *_DAMAGE, "rest_button")
        yield from (*self.table.tab_stops(), *named("add_attack_button", "turns", "four_legged"))
        yield from (*self.items.tab_stops(), *named("add_item_button", "experience", "advance_button"))
        yield from (self.skills_line, *(stop for panel in self.skills for stop in panel.tab_stops()))
        yield from (
            *named("creation_limits"),
            *self.talents.tab_stops(),
            self.known_talent_button,
            self.add_talent_button,
        )
        yield from named("willpower", "reputation", *RESOURCES, *COINS, *CONDITIONS, *_STORY)
        yield from (*self.injuries.tab_stops(), *named("add_injury_button", "notes"))

    def widget_for(self, field: str) -> QWidget | None:
        return super().widget_for(field) or {"gear": self.add_item_button, "talents": self.add_talent_button}.get(field)

    def with_typed(self, character: Adventurer, path: str, value: Any) -> Adventurer:
        match path.split("."):
            case ["kin" | "profession" | "age"] if character.creation_limits:
                return creation.with_starting_values(typed_in(character, path, value), character)
            case ["monster"]:
                return outfitting.with_monster(character, monster=value)
            case ["foe"]:
                return character.as_foe(value)
            case ["attacks", *_]:
                return typed_in(outfitting.with_own_table(character), path, value)
            case ["gear", index, "kind"]:
                return outfitting.with_item_kind(character, int(index), value)
        return typed_in(character, path, value)

    def add_item(self) -> None:
        count, blanks = len(self.items), {outfitting.new_item(kind): words for kind, words in _BLANKS.items()}
        if item := ItemPicker(self, blanks, lambda item: (described(item), "")).pick():
            self.edit(tr("Add Item"), lambda adventurer: outfitting.equip(adventurer, item))
            self.reveal(f"gear.{count}.name")

    def _explain_attributes(self, character: Adventurer) -> None:
        for each in Attribute:
            least, most = creation.LEAST_ATTRIBUTE, creation.attribute_cap(character, each)
            limits = tr("This kin and profession start with {least} to {most}.", least=least, most=most)
            wounds = tr("Each point takes a base die away.")
            if character.monster:
                limits = tr("A monster may lack Wits and Empathy: type 0.")
                wounds = tr("Wounds do not shrink a monster's dice.")
            self.fields.parts[each].setToolTip(limits)
            self.fields.parts[f"{each}_damage"].setToolTip(tooltip(wounds, TERMS["broken"].explained))

    def _show_kind(self, character: Adventurer) -> None:
        """A monster shows only what it has, and nobody who is Broken is offered a roll to fight with."""
        monster = character.monster
        for name in _NOT_FOR_MONSTERS:
            self.fields.hide(name, monster)
        self.fields.hide("creation_part", monster or character.is_foe)
        self.broken.setVisible(character.broken)
        self.attacks.setHidden(monster or character.broken)
        for part in (self.defences, self.chart_key):
            part.setHidden(character.broken)
        for key in _STORY:
            in_use = key == "appearance" or getattr(character, key) or self.fields.parts[key].hasFocus()
            self.fields.hide(key, monster and not in_use)
        self.gear_heading.setText(tr("Armour and gear") if monster else tr("Gear"))
        self.skills_line.setVisible(monster)
        self.skills_line.show_parts(known_skills(character) or tr("None"), "", "")
        self._show_skills()

    def _show_skills(self) -> None:
        self.skills_part.setVisible(not self.character.monster or self.skills_line.isChecked())

    def _unfold_all(self, unfolded: bool) -> None:
        super()._unfold_all(unfolded)
        self.skills_line.setChecked(unfolded)

    def _show_table(self, character: Adventurer) -> None:
        self.table_part.setVisible(character.monster and not character.broken)
        if character.monster:
            self.table.show(outfitting.with_own_table(character), len(character.attack_table))
        else:
            self.table.resize(0)
        derived = tr("Until you change one, the attacks follow from its weapons and skills.")
        self.table_key.setText(sentences(table_key(character.attack_table), "" if character.attacks else derived))
        full = len(self.table) >= MOST_ATTACKS
        disable_if(
            self.add_attack_button, tr("A monster's table has {most} attacks.", most=MOST_ATTACKS) if full else ""
        )

    def _show_rest(self, character: Adventurer) -> None:
        self.rest_button.setVisible(any(character.damage[each] for each in Attribute))
        conditions = listed([tr(_CONDITIONS[each]) for each in outfitting.hindering(character)])
        rest = tr("Rest a Quarter Day")
        self.rest_button.setText(f"{rest} ({conditions})" if conditions else rest)
        useless = conditions and outfitting.after_rest(character) == character
        reason = tr("This damage does not heal while {conditions}.", conditions=conditions)
        disable_if(self.rest_button, reason if useless else "")

    def _add_known_talent(self, name: str) -> None:
        """One that is on the sheet already is shown instead, ready for its next rank."""
        known = [TALENTS.find(each.name) for each in self.character.talents]
        if TALENTS.find(name) not in known:
            self.append(tr("Add Talent"), "talents", Talent(name=talent_name(name)))
            known.append(TALENTS.find(name))
        self.reveal(f"talents.{known.index(TALENTS.find(name))}.rank")

    def _add_attack(self) -> None:
        self.edit(tr("Add Attack"), outfitting.with_attack)
        self.reveal(f"attacks.{len(self.table) - 1}.name")


def _budgets(adventurer: Adventurer) -> str:
    budgets = {
        tr("Attributes"): creation.attribute_points(adventurer),
        tr("Skills"): creation.skill_points(adventurer),
        tr("Talents"): creation.talent_ranks(adventurer),
    }
    within, over = marked("{what} {spent}/{allowed}"), marked("{what} {spent}/{allowed} (over)")
    return " · ".join(
        tr(over if spent > allowed else within, what=what, spent=spent, allowed=allowed)
        for what, (spent, allowed) in budgets.items()
    )
