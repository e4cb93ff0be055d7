"""The panels of an adventurer's gear, talents and injuries, and of a monster's table of attacks."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QLabel, QVBoxLayout, QWidget

from fearless_builder.core.names import one_line
from fearless_builder.core.talents import Feat
from fearless_builder.core.values import value_at, without
from fearless_builder.core.words import sentences, strung, tr
from fearless_builder.games.forbidden_lands.adventurer import ANY_RANK, Adventurer, CriticalInjury, Talent
from fearless_builder.games.forbidden_lands.effects import EFFECTS, WITHOUT_RANKS
from fearless_builder.games.forbidden_lands.gear import BY_KIND, Family, Harm, Item, ItemKind, Loading, Range, Weight
from fearless_builder.games.forbidden_lands.glossary import (
    TERMS,
    attack_faces,
    attack_traits,
    chance_figure,
    numbers,
    traits,
)
from fearless_builder.games.forbidden_lands.rolls import Pool
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.roster.entries import CarriedItem, EntryPanel
from fearless_builder.ui.roster.talents import FeatEditor
from fearless_builder.ui.widgets.fields import labelled
from fearless_builder.ui.widgets.labels import disable_if


class ItemPanel(CarriedItem[Adventurer]):
    hindrance_label: QLabel
    family: QComboBox
    feat_layout: QVBoxLayout

    def __init__(self, editor: CharacterEditor[Adventurer], index: int) -> None:
        artifacts = [(sides, tr("Artifact d{sides}", sides=sides)) for sides in (8, 10, 12)]
        super().__init__(
            editor,
            "forbidden_lands/item_panel",
            index,
            kind=labelled(ItemKind),
            weight=labelled(Weight),
            hands=[(1, tr("One hand")), (2, tr("Two hands"))],
            range=labelled(Range),
            artifact=[(0, tr("No artifact")), *artifacts],
            loading=labelled(Loading),
            family=[(None, ""), *labelled(Family)],
        )
        self.effects = FeatEditor(editor, WITHOUT_RANKS, self.path)
        self.feat_layout.addWidget(self.effects)
        self.fields.explain({"weight": TERMS["load"], "artifact": TERMS["artifact_die"]})

    def show_character(self, character: Adventurer) -> None:
        super().show_character(character)
        item = character.gear[self.index]
        worn = tr("worn by {wear}", wear=item.wear) if item.wear else ""
        self.effects.show_feat(Feat(item.name, item.effects, rank=ANY_RANK))
        self.family.setItemText(0, tr("{family}, by its name", family=item.usual_family.label))
        remark = strung(EFFECTS.in_words(item.effects), traits(item))
        self.line.show_parts(item.title, remark, ", ".join(filter(None, (numbers(item), worn))))
        for key in BY_KIND:
            self.fields.hide(key, key in item.unused_fields())
        self.hindrance_label.setText(tr("Scouting penalty") if item.kind is ItemKind.HELMET else tr("Move penalty"))

    def further_stops(self) -> tuple[QWidget, ...]:
        return *self.effects.tab_stops(), *super().further_stops()

    def for_library(self) -> Item:
        return replace(self.editor.character.gear[self.index], wear=0)


class FeatPanel(EntryPanel[Adventurer]):
    """A talent, or a critical injury that has effects."""

    feat_layout: QVBoxLayout

    def __init__(self, editor: CharacterEditor[Adventurer], form: str, entries: str, removal: str, index: int) -> None:
        super().__init__(editor, form, entries, removal, index)
        self.effects = FeatEditor(editor, EFFECTS if entries == "talents" else WITHOUT_RANKS, self.path)
        self.feat_layout.addWidget(self.effects)

    def show_character(self, character: Adventurer) -> None:
        super().show_character(character)
        entry: Talent | CriticalInjury = value_at(character, self.path)
        self.effects.show_feat(entry.feat)
        does, counted = self.effects.summary()
        title = f"{entry.title} {entry.rank}" if isinstance(entry, Talent) else entry.feat.title
        self.line.show_parts(title, sentences(does, one_line(entry.text)), counted)

    def further_stops(self) -> tuple[QWidget, ...]:
        return tuple(self.effects.tab_stops())


class AttackPanel(EntryPanel[Adventurer]):
    def __init__(self, editor: CharacterEditor[Adventurer], index: int) -> None:
        choices = {"harm": labelled(Harm), "range": labelled(Range)}
        super().__init__(editor, "forbidden_lands/attack_panel", "attacks", tr("Remove Attack"), index, **choices)

    def show_character(self, monster: Adventurer) -> None:
        super().show_character(monster)
        attack, count = monster.attacks[self.index], len(monster.attacks)
        pool, face = Pool(attack.dice), f"{attack_faces(self.index, count)}   " if count > 1 else ""
        damage = tr("off Wits") if attack.is_fear else tr("damage {damage}", damage=attack.damage)
        figures = f"{pool.text} {chance_figure(pool, pushes=False)}, {damage}"
        self.line.show_parts(face + attack.title, attack_traits(attack), figures)
        self.fields.hide("damage", attack.is_fear)
        disable_if(self.remove, "" if count > 1 else tr("A monster needs an attack."))

    def removed_from(self, monster: Adventurer) -> Adventurer:
        return replace(monster, attacks=without(monster.attack_table, self.index))
