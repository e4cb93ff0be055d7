"""An item's numbers in a line, with its estimates marked."""

from fearless_builder.core.estimates import is_estimate
from fearless_builder.games.fearless.equipment import Item, ItemKind
from fearless_builder.ui.widgets.estimate_mark import dotted


def marked(item: Item, field: str, text: object) -> str:
    return dotted(text, is_estimate(item, field))


def item_numbers(item: Item) -> list[str]:
    parts = []
    if item.is_weapon:
        parts.append(f"PV {marked(item, 'pv', item.pv_text)}")
    if item.kind is ItemKind.RANGED:
        parts.append(f"{marked(item, 'short', item.short)}/{marked(item, 'long', item.long)} cm")
    elif item.is_weapon:
        parts.append(item.kind.value)
    if item.shots is not None:
        parts.append(f"{marked(item, 'ammo', item.shots)} shots")
    if item.is_weapon and item.energy:
        parts.append(dotted("energy"))  # Which weapons count as such is a guess, whatever the card.
    return parts


def price(item: Item) -> str:
    return f"{marked(item, 'credits', item.credits)} Cr" if item.credits else ""


def describe(item: Item) -> tuple[str, str]:
    return " · ".join(item_numbers(item)) or item.kind.label, price(item) or "no price"
