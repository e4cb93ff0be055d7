"""Each game's reader, by the game's id. That is also the id of its system in Foundry."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from fearless_builder.core.roster import Character
from fearless_builder.storage.foundry.forbidden_lands import actor as forbidden_lands
from fearless_builder.storage.foundry.parts import Part


class Reader(NamedTuple):
    recognises: Callable[[Part], bool]
    """For an export that does not name its system."""
    read: Callable[[Part], Character]


READERS: Mapping[str, Reader] = {"forbidden-lands": Reader(forbidden_lands.recognises, forbidden_lands.read)}
