"""The choices that combo boxes offer, and an item's numbers in a line."""

from fearless_builder.games.fleaux.equipment import Band, Item
from fearless_builder.games.fleaux.glossary import traits
from fearless_builder.games.fleaux.rolls import DICE
from fearless_builder.ui.widgets.estimate_mark import dotted

DIE_CHOICES = tuple((die, f"d{die}") for die in DICE)
BAND_CHOICES = tuple((band, f"{band.label} ({band.metres})") for band in Band)


def describe(item: Item) -> tuple[str, str]:
    parts = [item.kind.label.capitalize(), *(dotted(*trait) for trait in traits(item))]
    return " · ".join(parts), f"price {item.price}" if item.price else ""
