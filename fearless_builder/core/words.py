"""Texts in the player's language, through gettext, and how lists and numbers are written in them.

A text is a whole sentence or label with named gaps, so that a translator can reorder it. It is looked up when it is
shown, never on import: a table holds `marked` texts, and whoever shows one passes it to `tr`.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol, Self

from fearless_builder.core.language import ENGLISH, IN_CONTEXT, spoken


def tr(text: str, /, **gaps: object) -> str:
    """The text in the player's language, with its gaps filled: `tr("{name} wins.", name=name)`."""
    return _filled(translated(text), gaps)


def trn(singular: str, plural: str, n: int, /, **gaps: object) -> str:
    """As `tr`, in the form that goes with the number, which fills the gap `{n}`."""
    return _filled(spoken().texts.ngettext(singular, plural, n), gaps | {"n": n})


def marked(text: str, context: str = "") -> str:
    """The text as it is, for `tr` to translate later. A context tells it from a text that only English spells alike."""
    return in_context(text, context)


def in_context(text: str, context: str) -> str:
    """As `marked`, for a text that is extracted from elsewhere."""
    return context + IN_CONTEXT + text if context else text


def translated(text: str) -> str:
    """For a text of a form or a template, in which a brace is no gap."""
    return spoken().texts.gettext(text).rpartition(IN_CONTEXT)[2] if text else ""


NUMBER_SAMPLE = marked("1,234.5")


def figure(number: float, style: str = "g") -> str:
    """As `format` writes it, with the language's own separators. A number in a gap gets them by itself."""
    if style.endswith("%"):
        return tr("{number}%", number=figure(100 * number, style[:-1] + "f"))
    sample = translated(NUMBER_SAMPLE)
    return format(number, style).translate({ord(","): sample[1], ord("."): sample[5]})


class _Figure(NamedTuple):
    number: float

    def __format__(self, style: str) -> str:
        return figure(self.number, style)


def _filled(text: str, gaps: dict[str, object]) -> str:
    if spoken() is not ENGLISH:
        gaps = {name: _Figure(gap) if isinstance(gap, int | float) else gap for name, gap in gaps.items()}
    return text.format_map(gaps)


def listed(parts: Sequence[str]) -> str:
    return tr("{others} and {last}", others=", ".join(parts[:-1]), last=parts[-1]) if parts[1:] else "".join(parts)


def either(parts: Sequence[str]) -> str:
    return tr("{others} or {last}", others=", ".join(parts[:-1]), last=parts[-1]) if parts[1:] else "".join(parts)


def sentences(*parts: str) -> str:
    """One after the other, without the empty ones."""
    return " ".join(filter(None, parts))


def strung(*labels: str) -> str:
    """Unrelated facts on one line, without the empty ones."""
    return " · ".join(filter(None, labels))


def clauses(parts: Iterable[str]) -> str:
    """With semicolons, before which French has a space."""
    return tr("{one}; {other}", one="", other="").join(parts)


def headed(name: object, text: object) -> str:
    """With a colon, likewise."""
    return tr("{name}: {meaning}", name=name, meaning=text)


def versus(sides: Sequence[str]) -> str:
    return tr("{one} against {other}", one=sides[0], other=sides[1]) if len(sides) == 2 else listed(sides)


def capitalised(label: str) -> str:
    """For a label that stands alone. Only its first letter changes, since German has capitals inside."""
    return label[:1].upper() + label[1:]


def inside_a_sentence(noun: str) -> str:
    """For a noun that a player may have typed, and that therefore has no second text."""
    sample = translated(marked("noun", "any noun, as it is written inside a sentence"))
    return noun if sample[0].isupper() else noun.lower()


_KEY_LABELS = {
    "advanced_to": marked("Gains taken up to level"),
    "animal_handling": marked("Animal Handling"),
    "armed_die": marked("Armed damage die"),
    "armor": marked("Armour"),
    "artifact": marked("Artifact die"),
    "based_on": marked("Catalogue entry"),
    "carry_limit": marked("Carry limit"),
    "equipped": marked("In hand"),
    "everybody": marked("Strikes everybody"),
    "four_legged": marked("Four-legged"),
    "harm": marked("Kind of damage"),
    "ignores_armor": marked("Ignores armour"),
    "mpv": marked("MPV"),
    "mr": marked("MR"),
    "sleight_of_hand": marked("Sleight of Hand"),
    "stab_penalty": marked("Less against stabs"),
    "two_handed": marked("Two-handed"),
    "unarmed_die": marked("Unarmed damage die"),
    **{
        label.lower(): label
        for label in (
            *(marked("Abilities"), marked("Coins"), marked("Estimated"), marked("Family"), marked("Hindrance")),
            *(marked("Learned"), marked("Loading"), marked("Text"), marked("Turns"), marked("Use")),
        )
    },
}
"""Those that are not spelled as their key, or are marked nowhere else."""


def label_for(key: str) -> str:
    """What a player calls a field of a file, a derived number or what a box counts."""
    return tr(_KEY_LABELS.get(key) or capitalised(key.replace("_", " ")))


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def with_minus(number: int) -> str:
    """As `signed`, without a plus."""
    return signed(number).removeprefix("+")


def in_credits(amount: object) -> str:
    return tr("{credits} Cr", credits=amount)


def percent(share: float, places: int = 0) -> str:
    """Never rounds a small chance to none, or a large one to certainty."""
    step = 10.0**-places
    sign, number = "", 100 * share
    if 0 < 100 * share <= step / 2 + 1e-9:
        sign, number = "<", step
    elif 1e-9 < 100 * (1 - share) <= step / 2 + 1e-9:
        sign, number = ">", 100 - step
    return tr("{number}%", number=sign + figure(number, f".{places}f"))


def without_sign(percentage: str) -> str:
    """Where the next figure or a heading has the per cent sign."""
    return percentage.strip("% \xa0\u202f")


class Named(Protocol):
    """Whatever a sentence can name, such as the reason for a modifier."""

    @property
    def phrase(self) -> str: ...


class Labelled(StrEnum):
    """Choices that a file holds by their values and a player reads by their labels: `ELF = "elf", marked("Elf")`."""

    marked: str
    """The label before it is translated."""
    _phrase: str

    def __new__(cls, value: str, label: str = "", phrase: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_, member.marked, member._phrase = value, label, phrase or label
        return member

    @property
    def label(self) -> str:
        return tr(self.marked)

    @property
    def phrase(self) -> str:
        """As it reads inside a sentence or a list: a second marked text, where that is not the label."""
        return tr(self._phrase)


class Term:
    """An entry of a game's glossary, for tooltips and a sheet's key. Its three texts count as marked."""

    def __init__(self, name: str, meaning: str, abbreviation: str = "") -> None:
        self._name, self._meaning, self._abbreviation = name, meaning, abbreviation

    @property
    def name(self) -> str:
        return tr(self._name)

    @property
    def meaning(self) -> str:
        return tr(self._meaning)

    @property
    def short(self) -> str:
        """As a card prints it."""
        return tr(self._abbreviation or self._name)

    @property
    def explained(self) -> str:
        return headed(self.name, self.meaning)
