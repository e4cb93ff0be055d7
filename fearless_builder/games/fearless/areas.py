"""What a template weapon covers. The rules say who is hit (R57); the shapes and their sizes are this app's ruling."""

from cmath import rect
from dataclasses import dataclass
from math import tau

from fearless_builder.core.language import spoken
from fearless_builder.core.names import folded
from fearless_builder.core.values import Value
from fearless_builder.core.words import Labelled, marked, tr

_CORNERS_OF_A_CIRCLE = 72


class Shape(Labelled):
    CONE = "cone", marked("Cone"), marked("cone")
    CIRCLE = "circle", marked("Thrown circle"), marked("thrown circle")


@dataclass(frozen=True, kw_only=True)
class Area(Value):
    """In cm. A cone is a triangle with its tip at the attacker's base, and a circle is thrown at a point."""

    shape: Shape = Shape.CONE
    length: int = 20
    width: int = 8
    range: int = 20
    """From the thrower's base to the middle of the circle."""

    def unused_fields(self) -> frozenset[str]:
        return frozenset({"length" if self.is_thrown else "range"})

    @property
    def is_thrown(self) -> bool:
        return self.shape is Shape.CIRCLE

    @property
    def reach(self) -> int:
        """To the farthest base that it can touch, in whole centimetres."""
        return self.range + self.width // 2 if self.is_thrown else self.length

    @property
    def size(self) -> str:
        if self.is_thrown:
            return tr("{width}\xa0cm circle", width=self.width)
        return tr("{length}\xa0×\xa0{width}\xa0cm cone", length=self.length, width=self.width)

    @property
    def text(self) -> str:
        return tr("{size}, thrown {range}\xa0cm", size=self.size, range=self.range) if self.is_thrown else self.size

    @property
    def outline(self) -> list[complex]:
        """As x + y·j: a circle round 0, or a cone that points from 0 along x."""
        if self.is_thrown:
            return [rect(self.width / 2, tau * at / _CORNERS_OF_A_CIRCLE) for at in range(_CORNERS_OF_A_CIRCLE)]
        return [0j, complex(self.length, -self.width / 2), complex(self.length, self.width / 2)]

    def distance_to(self, point: complex) -> float:
        """From the shape as `outline` has it. 0 inside."""
        if self.is_thrown:
            return max(abs(point) - self.width / 2, 0)
        point, corner = complex(point.real, abs(point.imag)), complex(self.length, self.width / 2)
        along = point / corner
        if point.real <= self.length and along.imag <= 0:
            return 0
        on_the_side = corner * min(max(along.real, 0), 1)
        on_the_end = complex(corner.real, min(point.imag, corner.imag))
        return min(abs(point - on_the_side), abs(point - on_the_end))


_CONE, _CIRCLE, _SPRAY = Area(), Area(shape=Shape.CIRCLE), Area(length=15, width=10)
_BY_WORD = {"cone": _CONE, "circle": _CIRCLE, "spray": _SPRAY}
"""The catalogue's words for its templates. They are never translated, and stay on an item that is renamed or kept."""
_BY_ENTRY = {"flame-thrower": _CONE, "grenades": _CIRCLE, "shotgun": _SPRAY}
"""By id, which is also each one's name. All three are model-made estimates."""


def estimated_area(words: str, entry_id: str | None, name: str) -> Area:
    """For a template weapon that states none."""
    english = folded(spoken().names_for(name)[0])
    return _BY_WORD.get(folded(words)) or _BY_ENTRY.get(entry_id or "") or _BY_ENTRY.get(english) or _CONE


def says_only_the_shape(words: str) -> bool:
    return folded(words) in _BY_WORD
