"""The panels of a mercenary's items and abilities."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from fearless_builder.core.estimates import typed_in
from fearless_builder.core.names import one_line
from fearless_builder.core.values import without
from fearless_builder.core.words import strung, tr
from fearless_builder.games.fearless.abilities import AbilityKind
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.effects import EFFECTS
from fearless_builder.games.fearless.equipment import Ammo, ItemKind
from fearless_builder.games.fearless.glossary import TERMS
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.games.fearless.outfitting import MOST_AMMO, unequip
from fearless_builder.ui.fearless.area_row import AreaRow
from fearless_builder.ui.fearless.slot import item_numbers, price
from fearless_builder.ui.roster.editor import CharacterEditor
from fearless_builder.ui.roster.effects_editor import EffectsEditor
from fearless_builder.ui.roster.entries import CarriedItem, Entries, EntryPanel, EntryRow
from fearless_builder.ui.widgets.estimate_mark import dotted, dotted_field
from fearless_builder.ui.widgets.fields import labelled
from fearless_builder.ui.widgets.labels import disable_if

_BY_KIND = ("pv", "burst", "short", "long", "template", "energy")


class ItemPanel(CarriedItem[Mercenary]):
    location: QComboBox
    template: QLineEdit
    area_layout: QVBoxLayout
    first_ammo: QToolButton
    notes_layout: QHBoxLayout
    effects_layout: QVBoxLayout
    ammo_layout: QVBoxLayout

    def __init__(self, editor: CharacterEditor[Mercenary], index: int) -> None:
        super().__init__(editor, "fearless/item_panel", index, kind=labelled(ItemKind), location=labelled(Part))
        self.fields.explain({key: TERMS[key] for key in ("credits", *_BY_KIND)})
        row = partial(EntryRow, editor, "fearless/ammo_row", f"{self.path}.ammo", tr("Remove Ammunition"))
        self.ammo = Entries(self.ammo_layout, row)
        self.area: AreaRow | None = None
        """Made once the item is a template weapon."""
        self.effects = _effects_editor(self, self.effects_layout)
        self.notes_layout.addWidget(self.effects.add_button)
        self.first_ammo.clicked.connect(self._add_ammo)
        self.add_ammo = self.more.menu().addAction(tr("Add &Ammunition"), self._add_ammo)

    def show_character(self, character: Mercenary) -> None:
        super().show_character(character)
        item = character.equipment[self.index]
        figures = strung(*item_numbers(item), price(item))
        place = dotted_field(item, "location", item.location.phrase)
        remark = strung(place, *map(EFFECTS.phrase, item.effects))
        self.line.show_parts(dotted_field(item, "name", item.title), remark, figures)
        self.effects.show_effects(item.effects)
        for key in _BY_KIND:
            self.fields.hide(key, key in item.unused_fields())
        self._show_area(character)
        self.first_ammo.setHidden(bool(item.ammo))
        self.ammo.show(character, len(item.ammo))
        full = len(item.ammo) >= MOST_AMMO
        disable_if(self.add_ammo, tr("An item has at most {most} kinds.", most=MOST_AMMO) if full else "")

    def further_stops(self) -> tuple[QWidget, ...]:
        return (
            self.first_ammo,
            self.effects.add_button,
            *self.ammo.tab_stops(),
            *self.effects.sentence_stops(),
            self.more,
        )

    def removed_from(self, character: Mercenary) -> Mercenary:
        return unequip(character, self.index)

    def tab_stops(self) -> Iterator[QWidget]:
        for stop in super().tab_stops():
            yield stop
            if self.area and stop is self.fields.parts["energy"]:
                yield from self.area.fields.inputs()

    def _show_area(self, character: Mercenary) -> None:
        item = character.equipment[self.index]
        if item.covers and not self.area:
            self.area = AreaRow(self.editor, self.index)
            self.area_layout.addWidget(self.area)
        if self.area:
            self.area.show_character(character)
        # Only files and chat text still bring words for a template.
        self.fields.hide("template", not (item.covers and (item.spelled_out().template or self.template.hasFocus())))

    def _add_ammo(self) -> None:
        self.editor.append(tr("Add Ammunition"), f"{self.path}.ammo", Ammo(name=tr("Ammunition"), shots=10))


class AbilityPanel(EntryPanel[Mercenary]):
    name: QLineEdit
    item: QComboBox
    rule: QLabel
    text: QPlainTextEdit
    effects_layout: QVBoxLayout

    def __init__(self, editor: CharacterEditor[Mercenary], index: int) -> None:
        super().__init__(editor, "fearless/ability_panel", "abilities", tr("Remove Ability"), index)
        self.effects = _effects_editor(self, self.effects_layout)

    def show_character(self, mercenary: Mercenary) -> None:
        ability = mercenary.abilities[self.index]
        names = dict.fromkeys(filter(None, (*(item.title for item in mercenary.equipment), ability.item)))
        self.fields.offer(self.item, [("", tr("no item")), *((name, name) for name in names)])
        super().show_character(mercenary)
        jumps = ability.kind is AbilityKind.JUMP
        distance = tr("{distance} cm", distance=dotted_field(mercenary, "abilities", ability.distance)) if jumps else ""
        needs = ability.item and dotted(tr("needs {item}", item=one_line(ability.item)), jumps)
        only_words = tr("not counted") if ability.kind is AbilityKind.TEXT and not ability.effects else ""
        figures = strung(distance, needs, only_words)
        self.line.show_parts(ability.title, one_line(replace(ability, item="").rule), figures)
        self.name.setPlaceholderText(ability.kind.label)
        self.rule.setText(replace(ability, text="", item="", effects=()).rule)
        self.rule.setVisible(ability.kind is not AbilityKind.TEXT)
        self.text.setVisible(ability.kind is AbilityKind.TEXT or bool(ability.text) or self.text.hasFocus())
        self.fields.hide("distance", not jumps)
        self.effects.show_effects(ability.effects)
        self.effects.setVisible(ability.kind is AbilityKind.TEXT or bool(ability.effects))

    def tab_stops(self) -> Iterator[QWidget]:
        for stop in super().tab_stops():
            yield from self.effects.tab_stops() if stop is self.text else ()
            yield stop

    def removed_from(self, mercenary: Mercenary) -> Mercenary:
        return typed_in(mercenary, "abilities", without(mercenary.abilities, self.index))


def _effects_editor(panel: EntryPanel[Mercenary], layout: QVBoxLayout) -> EffectsEditor:
    effects, path = EffectsEditor(EFFECTS), f"{panel.path}.effects"
    effects.edited.connect(lambda new: panel.editor.edit(tr("Change Effect"), lambda it: typed_in(it, path, new)))
    layout.addWidget(effects)
    return effects
