"""Foundry's rich text as plain text."""

import re
from html.parser import HTMLParser

_BLOCKS = frozenset(
    {"p", "div", "br", "hr", "li", "ul", "ol", "tr", "table", "section", "blockquote", "pre", "dt", "dd"}
)
_HEADINGS = frozenset(f"h{level}" for level in range(1, 7))
_MARKUP = re.compile(r"</?[a-zA-Z][a-zA-Z0-9]*(\s[^<>]*)?/?>|<!--")
_UNPARSABLE = re.compile(r"<!\[|&#[0-9]{20,};?")
"""A marked section and an endless character number, at which the standard parser raises."""
_LINK = re.compile(r"@\w{1,30}\[(?P<target>[^\[\]]{0,300})\](\{(?P<label>[^{}]{0,300})\})?")
_ROLL = re.compile(r"\[\[(/\w{1,30} )?(?P<target>[^\[\]]{0,300})\]\](\{(?P<label>[^{}]{0,300})\})?")


def plain_text(rich: str) -> str:
    """A line for each paragraph. Foundry's links and inline rolls leave their labels."""
    reader, rich = _Reader(), _UNPARSABLE.sub(lambda found: "<!" if found[0] == "<![" else "\ufffd", rich)
    # Text that was typed into a plain field keeps its lines and its angle brackets.
    reader.feed(" ".join(rich.split()) if _MARKUP.search(rich) else rich.replace("<", "&lt;"))
    reader.close()
    text = "".join(reader.pieces)
    for pattern in (_LINK, _ROLL):
        text = pattern.sub(lambda found: found["label"] or found["target"], text)
    lines = (" ".join(line.split()).rstrip(" |") for line in text.splitlines())
    return "\n".join(filter(None, lines)).replace("•\n", "• ")


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._hidden = tag in ("script", "style")
        if tag in _BLOCKS | _HEADINGS:
            self.pieces.append("\n• " if tag == "li" else "\n")

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False
        self.pieces.append("\n" if tag in _BLOCKS | _HEADINGS else " | " if tag in ("td", "th") else "")

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.pieces.append(data)
