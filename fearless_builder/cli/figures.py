"""Tables as plain text."""

from collections.abc import Iterator, Sequence


def table(rows: Sequence[Sequence[str]], align: str) -> Iterator[str]:
    """Indented lines. `align` has < or > for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (f"{cell:{side}{width}}" for cell, side, width in zip(row, align, widths, strict=True))
        yield f"  {'  '.join(cells)}".rstrip()
