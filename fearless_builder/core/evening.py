"""What shared code needs to know of a game night, whatever its game."""

from collections.abc import Sequence
from typing import Protocol

from fearless_builder.core.roster import AnyRoster
from fearless_builder.core.values import Value


class AnyEntrant(Protocol):
    @property
    def roster(self) -> AnyRoster:
        """As it was sent."""


class AnyMatch(Protocol):
    @property
    def teams(self) -> Sequence[int]:
        """Places in the evening's entrants."""


class AnyEvening(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def credit_limit(self) -> int | None: ...

    @property
    def house_rules(self) -> Value: ...

    @property
    def entrants(self) -> Sequence[AnyEntrant]: ...

    @property
    def teams(self) -> tuple[AnyRoster, ...]:
        """The entrants as they play tonight."""

    @property
    def matches(self) -> Sequence[AnyMatch]: ...

    def match_of(self, index: int) -> int: ...

    def opponents_of(self, index: int) -> Sequence[int]: ...
