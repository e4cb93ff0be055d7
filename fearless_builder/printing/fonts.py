"""Makes typed text printable, puts it in the order of drawing, and finds a font for each of its characters."""

import os
import re
import unicodedata
from collections.abc import Container, Iterable, Iterator
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import cast

import pymupdf_fonts  # type: ignore[import-untyped]
import uharfbuzz  # type: ignore[import-untyped]
from reportlab.lib.abag import ABag
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import ShapedStr, TTFont, shapeFragWord

from fearless_builder.core.words import listed, tr

_FROM_THE_RIGHT = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_SHAPED = _FROM_THE_RIGHT + "\u0900-\u109f\u1780-\u1c4f\ua800-\uabff"
_JOINERS = "\u200c\u200d"
_RIGHT_TO_LEFT = re.compile(f"[{_FROM_THE_RIGHT}]")
_SHAPED_WORD = re.compile(f"([{_SHAPED}][{_SHAPED}{_JOINERS}]*)")
"""One whose letters join, or whose marks must be placed."""

_INVISIBLE = re.compile(f"[\ufe00-\ufe0f\u034f]|(?<![{_SHAPED}])[{_JOINERS}]")
_PHRASE = re.compile(r"[^\s·](?:[^·]*[^\s·])?")
"""A sheet strings unrelated names and numbers together with dots."""
_FLAG = "\u034f"
_STAND_IN = "?"
"""Is printed for a character that no font has."""

_MOST_NAMED = 20
_SPARE_FONTS = ("notos",)
_FIRST_EAST_ASIAN = "\u2e80"
_STYLED = ("bold", "italic", "oblique", "light", "thin", "black", "condensed", "mono", "serif")


@lru_cache(maxsize=1000)
def printable(text: str) -> str:
    """The text with composed accents, plain line breaks and no invisible characters but those that shape a word."""
    if text.isascii() and text.isprintable():
        return text
    text = unicodedata.normalize("NFC", "\n".join((text + " ").splitlines())[:-1])
    spaced = (" " if char.isspace() and char not in "\n\xa0" else char for char in _INVISIBLE.sub("", text))
    controls = ("Cc", "Cf")  # untranslated
    return "".join(char for char in spaced if char in "\n" + _JOINERS or unicodedata.category(char) not in controls)


def left_to_right(line: str) -> str:
    """The characters in the order of drawing."""
    return _PHRASE.sub(lambda phrase: _ordered(phrase[0]), line) if _RIGHT_TO_LEFT.search(line) else line


def is_mostly_from_the_right(text: str) -> bool:
    return 2 * len(_RIGHT_TO_LEFT.findall(text)) >= max(sum(map(str.isalpha, text)), 1)


def starts_from_the_right(text: str) -> bool:
    return bool(_RIGHT_TO_LEFT.match(next(filter(str.isalpha, text), "")))


def _ordered(phrase: str) -> str:
    """An English sentence may begin with a Hebrew name, so the first letter alone does not set the direction."""
    import bidi  # type: ignore[import-untyped]  # Most sheets never need it.
    from bidi.mirror import MIRRORED  # type: ignore[import-untyped]

    # python-bidi does not mirror brackets. A mark put behind one comes out before it where it is to be mirrored.
    flagged = "".join(char + _FLAG if char in MIRRORED else char for char in phrase)
    ordered = bidi.get_display(flagged, base_dir=None if is_mostly_from_the_right(phrase) else "L")
    bracket = f"[{re.escape(''.join(MIRRORED))}]"
    return re.sub(f"({bracket}){_FLAG}|{_FLAG}({bracket})", lambda found: found[1] or MIRRORED[found[2]], ordered)


def main_font(*, bold: bool = False) -> TTFont:
    return _bundled("figbo" if bold else "figo")


@cache
def font_for(char: str, bold: bool) -> TTFont | None:
    # reportlab writes a broken text map for characters beyond 16 bits, such as most emoji.
    if ord(char) > 0xFFFF:
        return None
    return next((font for font in _candidates(char, bold) if font.face.charToGlyph.get(ord(char))), None)


def runs(text: str, bold: bool) -> Iterator[tuple[TTFont, str]]:
    """The text as it is drawn: ordered, shaped, and cut where the font changes."""
    main = main_font(bold=bold)
    if text.isascii():
        yield main, text
        return
    drawn = (char if font_for(char, bold) else _STAND_IN for char in left_to_right(text))
    for font, chars in groupby(drawn, key=lambda char: font_for(char, bold)):
        font = font or main
        for at, run in enumerate(_SHAPED_WORD.split("".join(chars))):
            if at % 2:  # The shaper wants a word as it was typed, and turns it round itself.
                yield font, _shaped(run[::-1] if _RIGHT_TO_LEFT.match(run) else run, font)
            elif run:
                yield font, run


@lru_cache(maxsize=20_000)
def ems(text: str, bold: bool) -> float:
    """The width of the text in type of size 1."""
    return sum(_width(font, run) for font, run in runs(text, bold))


def warnings_for(chars: Iterable[str]) -> Iterator[str]:
    if missing := sorted(char for char in set(chars) if not (char.isascii() or font_for(char, False))):
        named = [f"{char} (U+{ord(char):04X})" if char.isprintable() else f"U+{ord(char):04X}" for char in missing]
        if len(named) > _MOST_NAMED:
            named[_MOST_NAMED:] = [tr("{count} more", count=len(named) - _MOST_NAMED)]
        yield tr(
            'No usable font has {characters}, so the sheet prints "{sign}" instead.',
            characters=listed(named),
            sign=_STAND_IN,
        )


def _shaped(word: str, font: TTFont) -> str:
    """Without the font's optional forms: FiraGO's swap two Hebrew letters, and its Arabic ones cannot be copied."""
    plain = {"liga": False, "calt": False}
    _, (_, shaped) = shapeFragWord([0, (ABag(fontName=font.fontName, fontSize=1), word)], plain, force=True)
    return cast(str, shaped)


def _width(font: TTFont, run: str) -> float:
    if isinstance(run, ShapedStr):
        return float(sum(glyph.x_advance for glyph in vars(run)["__shapeData__"])) / 1000
    return font.stringWidth(run, 1)


def _candidates(char: str, bold: bool) -> Iterator[TTFont]:
    yield main_font(bold=bold)
    if char < _FIRST_EAST_ASIAN or "\ua640" <= char <= "\ua7ff":
        yield from map(_bundled, _SPARE_FONTS)
    yield from filter(None, map(_installed, _files_with(char)))


@cache
def _bundled(code: str) -> TTFont:
    font = TTFont(code, BytesIO(pymupdf_fonts.myfont(code)))
    pdfmetrics.registerFont(font)
    return font


@cache
def _installed(path: str) -> TTFont | None:
    try:
        font = TTFont(path, path)
    except Exception:  # A damaged font, or one that forbids embedding, fails in many ways; the next may do.
        return None
    pdfmetrics.registerFont(font)
    return font


def _files_with(char: str) -> Iterator[str]:
    """The font files that may hold the character, plain faces first."""
    return (str(path) for path in _font_files() if ord(char) in _characters(path))


def font_folders() -> list[Path]:
    folders = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    folders += ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    windows = (("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts"))  # untranslated
    folders += [f"{os.environ[root]}/{below}" for root, below in windows if root in os.environ]
    return [Path(os.path.expanduser(folder)) for folder in folders]  # noqa: PTH111 - Path's fails with no home.


@cache
def _font_files() -> list[Path]:
    found = [
        Path(folder, name)
        for root in font_folders()
        for folder, _, names in os.walk(root)
        for name in names
        # The last-resort font claims every character, and draws a placeholder.
        if name.lower().endswith((".ttf", ".ttc")) and "lastresort" not in name.lower()
    ]
    return sorted(found, key=lambda path: (sum(word in path.name.lower() for word in _STYLED), str(path)))


@cache
def _characters(path: Path) -> Container[int]:
    try:
        face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path))
    except uharfbuzz.HarfBuzzError:
        return ()
    return face.unicodes if "glyf" in face.table_tags else ()  # reportlab embeds only TrueType outlines.
