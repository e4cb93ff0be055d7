"""Measures and wraps text. A player's words are never read as markup."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from fearless_builder.core.words import translated
from fearless_builder.printing.fonts import ems, is_mostly_from_the_right, printable, starts_from_the_right
from fearless_builder.printing.shapes import Dots, Flow, Label, NoRoomError, Placed, Strip, Style, stacked

LEADING = 1.22
_BASELINE = 0.94
_SLACK = 0.01
_WORDS = re.compile(r"\n|[^ \n]+| +")


class Span(NamedTuple):
    text: str
    style: Style


Text = Sequence[Span]
Align = Literal["left", "centre", "right"]


def filled(text: Span, **gaps: Text) -> list[Span]:
    """A `marked` text in the player's language, with gaps that keep a type of their own, such as a large number."""
    return spliced(Span(translated(text.text), text.style), **gaps)


def spliced(text: Span, **gaps: Text) -> list[Span]:
    """As `filled`, for a text that is translated already."""
    parts = text.text.format_map({name: f"\0{name}\0" for name in gaps}).split("\0")
    texts = (gaps[part] if at % 2 else [Span(part, text.style)] for at, part in enumerate(parts) if part)
    return [span for each in texts for span in each]


def joined(spans: Sequence[Span], between: str) -> list[Span]:
    """What stands between two estimates is not underlined."""
    return [each for span in spans for each in (Span(between, span.style._replace(estimate=False)), span)][1:]


def width_of(text: Text) -> float:
    """The width that the text needs in order not to wrap."""
    return max((_line_width(line) for line in _lines(text, float("inf"))), default=0)


def paragraph(text: Text, width: float, align: Align = "left") -> Flow:
    """One strip a line. A word that is wider than a line is broken."""
    return [_strip(line, width, align) for line in _lines(text, width)]


def prose(text: Text, width: float) -> Flow:
    """As `paragraph`, but Hebrew or Arabic is flush right. A line that begins with a Latin label stays left."""
    if not is_mostly_from_the_right("".join(span.text for span in text)):
        return paragraph(text, width)
    return [
        _strip(_turned(line), width, "right")
        if starts_from_the_right("".join(span.text for span in line))
        else _strip(line, width, "left")
        for line in _lines(text, width)
    ]


def wrapped(text: Text, width: float, align: Align = "left") -> Strip:
    return stacked(paragraph(text, width, align))


def spread(left: Text, right: Text, width: float) -> Strip:
    """Two texts at the two ends of one baseline. The left one wraps."""
    taken = width_of(right)
    lines = list(_lines(left, width - taken - (2 if taken else 0)))
    drop = _BASELINE * (_tallest(right) - _tallest(lines[0] if lines else ()))
    first, second = stacked(_strip(line, width, "left") for line in lines), wrapped(right, width, "right")
    parts = [Placed(0, max(drop, 0), first), Placed(0, max(-drop, 0), second)]
    return Strip(max(part.y + part.strip.height for part in parts), parts)


def shortened(words: str, style: Style, width: float) -> str:
    """As much as fits one line. Only for running heads, which repeat what is printed in full elsewhere."""
    words = printable(words)
    if width_of([Span(words, style)]) <= width:
        return words
    return next(_pieces(words, style, width - ems("…", style.bold) * style.size)).rstrip() + "…"


def _lines(text: Text, width: float) -> Iterator[list[Span]]:
    line: list[Span] = []
    used, space, blank = 0.0, False, True
    for words, style in text:
        for word in _WORDS.findall(printable(words)):
            if word == "\n":
                # One empty line parts paragraphs; more could fill a page with nothing.
                if line or not blank:
                    yield line or [Span("", style)]
                line, used, space, blank = [], 0.0, False, not line
            elif word[0] == " ":
                space = bool(line)
            else:
                for piece in _pieces(word, style, width):
                    gap = ems(" ", style.bold) * style.size if space else 0
                    needed = ems(piece, style.bold) * style.size
                    if line and used + gap + needed > width + _SLACK:
                        yield line
                        line, used, space, gap = [], 0.0, False, 0
                    piece = " " + piece if space else piece
                    if line and line[-1].style == style:
                        piece = line.pop().text + piece
                    line.append(Span(piece, style))
                    used, space = used + gap + needed, False
    if line:
        yield line


def _pieces(word: str, style: Style, width: float) -> Iterator[str]:
    if ems(word, style.bold) * style.size <= width + _SLACK:
        yield word
        return
    if len(parts := re.split(r"(?<=\w-)(?=\w)", word)) > 1:
        yield from (piece for part in parts for piece in _pieces(part, style, width))
        return
    start, used = 0, 0.0
    for at, char in enumerate(word):
        needed = ems(char, style.bold) * style.size
        if needed > width:
            raise NoRoomError
        if used + needed > width:
            yield word[start:at]
            start, used = at, 0.0
        used += needed
    yield word[start:]


def _turned(line: Text) -> Text:
    """The last span first. Each still has its space towards the one that is read before it."""
    return [Span(words[1:] + " " if words.startswith(" ") else words, style) for words, style in reversed(line)]


def _line_width(line: Text) -> float:
    return sum(ems(words, style.bold) * style.size for words, style in line)


def _tallest(line: Text) -> float:
    return max((style.size for words, style in line), default=0)


def _strip(line: Text, width: float, align: Align) -> Strip:
    size = _tallest(line)
    x = 0.0 if align == "left" else (width - _line_width(line)) / (2 if align == "centre" else 1)
    shapes: list[Label | Dots] = []
    for words, style in line:
        if words:
            shapes.append(Label(x, size * _BASELINE, words, style))
        if style.estimate and words.strip():
            shapes.append(_underline(Span(words, style), x, size * _BASELINE))
        if len(line) > 1:
            x += ems(words, style.bold) * style.size
    return Strip(size * LEADING, shapes)


def _underline(span: Span, x: float, baseline: float) -> Dots:
    words, style = span
    right = x + ems(words.rstrip(), style.bold) * style.size
    left = right - ems(words.strip(), style.bold) * style.size
    return Dots(left, right, baseline + 0.55 + style.size * 0.13, min(0.5 + style.size * 0.04, 1.2))
