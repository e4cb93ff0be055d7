"""Each game's way of writing to a chat."""

from collections.abc import Mapping

from fearless_builder.storage.chat.dialect import AnyDialect
from fearless_builder.storage.chat.fearless.dialect import FEARLESS

DIALECTS: Mapping[str, AnyDialect] = {"fearless": FEARLESS}
