"""Makes typed text printable, and warns of what may not print as typed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from fearless_builder.core.words import listed
from fearless_builder.printing.fonts import STAND_IN, font_for

_MOST_NAMED = 20
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")
_NEEDS_SHAPING = re.compile("[\u0590-\u109f\u1780-\u1c4f\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc]")

_RIGHT_TO_LEFT = "\u0590-\u065f\u066a-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_BETWEEN = r"[\W\d_]"
_RIGHT_TO_LEFT_RUN = re.compile(f"[{_RIGHT_TO_LEFT}](?:{_BETWEEN}*?[{_RIGHT_TO_LEFT}])*")
_MIRRORED = str.maketrans("()[]{}<>", ")(][}{><")


@lru_cache(maxsize=1000)
def printable(text: str) -> str:
    """The text with composed accents, joined Arabic letters, plain line breaks and no invisible characters."""
    if text.isascii() and text.isprintable():
        return text
    text = _joined(unicodedata.normalize("NFC", "\n".join((text + " ").splitlines())[:-1]))
    spaced = (" " if char.isspace() and char not in "\n\xa0" else char for char in _VARIATION_SELECTORS.sub("", text))
    return "".join(char for char in spaced if char == "\n" or unicodedata.category(char) not in ("Cc", "Cf"))


def left_to_right(line: str) -> str:
    """The characters in the order of drawing: Hebrew and Arabic phrases are turned round, but not their numbers."""
    if line.isascii():
        return line
    return _RIGHT_TO_LEFT_RUN.sub(
        lambda run: "".join(reversed(re.findall(r"\d+|.", run[0].translate(_MIRRORED)))), line
    )


def warnings_for(chars: Iterable[str]) -> Iterator[str]:
    unusual = sorted(char for char in set(chars) if not char.isascii())
    if missing := [char for char in unusual if not font_for(char, False)]:
        named = [f"{char} (U+{ord(char):04X})" if char.isprintable() else f"U+{ord(char):04X}" for char in missing]
        if len(named) > _MOST_NAMED:
            named[_MOST_NAMED:] = [f"{len(named) - _MOST_NAMED} more"]
        yield f'No usable font has {listed(named)}, so the sheet prints "{STAND_IN}" instead.'
    if scripts := sorted({_script(char) for char in unusual if _needs_shaping(char) and char not in missing}):
        yield (
            f"{listed(scripts)} text is set without full shaping, so letters or marks may be joined, "
            "placed or ordered wrongly. Check it on the page."
        )


def _needs_shaping(char: str) -> bool:
    return char.isalpha() and bool(_NEEDS_SHAPING.match(char))


def _script(char: str) -> str:
    return unicodedata.name(char, "Other").split()[0].title()


@cache
def _arabic_forms() -> dict[tuple[str, str], str]:
    """Unicode's ready-shaped letters, by the letters that they stand for and their place in a word."""
    forms = {}
    for char in map(chr, (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEFD))):
        if parts := unicodedata.decomposition(char).split():
            forms["".join(chr(int(code, 16)) for code in parts[1:]), parts[0].strip("<>")] = char
    return forms


def _joined(text: str) -> str:
    return re.sub("[\u0621-\u065f\u0670-\u06d3]+", lambda word: _joined_word(word[0]), text)


def _joined_word(word: str) -> str:
    forms = _arabic_forms()
    # Lam and alef make one sign. Vowel marks ride on their letter, and do not break a join.
    letters = re.findall("(\u0644[\u0622\u0623\u0625\u0627]|.)([\u064b-\u065f\u0670]*)", word)
    shaped, joins_back = [], False
    for (letter, marks), (following, _) in zip(letters, [*letters[1:], ("", "")], strict=True):
        joins_on = (letter, "initial") in forms and (following, "final") in forms
        place = (("isolated", "initial"), ("final", "medial"))[joins_back][joins_on]
        shaped.append(forms.get((letter, place), letter) + marks)
        joins_back = joins_on
    return "".join(shaped)
