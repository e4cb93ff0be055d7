"""The panels of a character's items and talents, and of a foe's attacks."""

from collections.abc import Iterator

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from fearless_builder.core.effects import Effect
from fearless_builder.core.talents import Feat
from fearless_builder.core.words import strung, tr
from fearless_builder.games.fleaux.attributes import Attribute
from fearless_builder.games.fleaux.character import FleauxCharacter
from fearless_builder.games.fleaux.effects import EFFECTS
from fearless_builder.games.fleaux.equipment import Band, Item, ItemKind
from fearless_builder.games.fleaux.glossary import TERMS, effects, traits
from fearless_builder.games.fleaux.outfitting import with_effects
from fearless_builder.games.fleaux.rolls import DICE
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.roster.entries import CarriedItem, EntryPanel
from fearless_builder.ui.roster.folding_panel import FoldingPanel
from fearless_builder.ui.roster.talents import FeatEditor
from fearless_builder.ui.widgets.estimate_mark import dotted
from fearless_builder.ui.widgets.fields import Choices, dice_choices, labelled
from fearless_builder.ui.widgets.labels import disable_if

_BY_KIND = ("equipped", "two_handed", "continuous", "firearm", "reach", "protection")


class ItemPanel(CarriedItem[FleauxCharacter]):
    equipped: QCheckBox
    feat_layout: QVBoxLayout

    def __init__(self, editor: CharacterEditor[FleauxCharacter], index: int) -> None:
        wear = [(None, tr("None")), *dice_choices(DICE)]
        super().__init__(editor, "fleaux/item_panel", index, kind=labelled(ItemKind), reach=_bands(), wear_die=wear)
        self.fields.explain({key: TERMS[key] for key in (*_BY_KIND, "wear_die")} | {"protection": TERMS["armor"]})
        self.effects = FeatEditor(editor, EFFECTS, self.path)
        self.feat_layout.addWidget(self.effects)

    def show_character(self, character: FleauxCharacter) -> None:
        super().show_character(character)
        item = character.equipment[self.index]
        for key in _BY_KIND:
            self.fields.hide(key, key in item.unused_fields())
        held, label = (tr("worn"), tr("Worn")) if item.kind is ItemKind.ARMOR else (tr("in hand"), tr("In hand"))
        in_use = item.equipped and "equipped" not in item.unused_fields()
        self.effects.show_feat(Feat(item.name, item.effects))
        remark = strung(held if in_use else "", EFFECTS.in_words(item.effects))
        self.line.show_parts(item.title, remark, describe(item)[0])
        self.equipped.setText(label)

    def further_stops(self) -> tuple[QWidget, ...]:
        return *self.effects.tab_stops(), *super().further_stops()


class AbilityPanel(FoldingPanel):
    """A profession, or one of the talents that the text names."""

    feat_layout: QVBoxLayout

    def __init__(self, editor: CharacterEditor[FleauxCharacter], index: int) -> None:
        super().__init__("fleaux/ability_panel")
        self._editor, self.effects = editor, FeatEditor(editor, EFFECTS)
        self.feat_layout.addWidget(self.effects)
        self.effects.edited.connect(self._set)

    def show_feat(self, feat: Feat) -> None:
        self.effects.show_feat(feat)
        self.line.show_parts(feat.title, *self.effects.summary())

    def tab_stops(self) -> Iterator[QWidget]:
        yield from (self.line, *self.effects.tab_stops())

    def _set(self, effects: tuple[Effect, ...] | None) -> None:
        """One that the catalogue does not know is forgotten with its last effect."""
        feat = self.effects.feat
        own = effects if effects or feat.known else None
        self._editor.edit(tr("Change Effect"), lambda character: with_effects(character, feat.name, own))


class AttackPanel(EntryPanel[FleauxCharacter]):
    def __init__(self, editor: CharacterEditor[FleauxCharacter], index: int) -> None:
        choices = {"reach": _bands(), "resisted_by": [(None, tr("A parry or dodge")), *labelled(Attribute)]}
        super().__init__(editor, "fleaux/attack_panel", "attacks", tr("Remove Attack"), index, **choices)
        self.fields.explain(TERMS, suffixes=("",))

    def show_character(self, foe: FleauxCharacter) -> None:
        super().show_character(foe)
        attack = foe.attacks[self.index]
        may_be_parried = attack.reach is Band.CLOSE and not attack.resisted_by
        remarks = [attack.reach.phrase]
        if attack.resisted_by:
            remarks.append(tr("resisted by {attribute}", attribute=attack.resisted_by.label))
        elif may_be_parried and attack.dodge_only:
            remarks.append(tr("dodge only"))
        damage = tr("{damage} damage", damage=attack.damage)
        self.line.show_parts(attack.title, strung(*remarks, *effects(attack)), damage)
        self.fields.hide("dodge_only", not may_be_parried)
        disable_if(self.remove, "" if len(foe.attacks) > 1 else tr("A foe needs an attack."))


def describe(item: Item) -> tuple[str, str]:
    """Its numbers in a line, and its price."""
    parts = [item.kind.label, *(dotted(*trait) for trait in traits(item))]
    return " · ".join(parts), tr("price {price}", price=item.price) if item.price else ""


def _bands() -> Choices:
    return [(band, f"{band.label} ({band.metres})") for band in Band]
