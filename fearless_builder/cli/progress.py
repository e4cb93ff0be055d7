"""A progress bar for many fights."""

import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from fearless_builder.core.chunks import Progress
from fearless_builder.core.tally import Tally

_WIDTH = 24
_SECONDS_BETWEEN = 0.1


@contextmanager
def progress_bar(runs: int) -> Iterator[Progress | None]:
    """Draws on standard error, only where that is a terminal, and wipes the line afterwards."""
    if not sys.stderr.isatty():
        yield None
        return
    room = max(shutil.get_terminal_size().columns - 1, 1)  # A line that wraps cannot be redrawn.
    due, longest = 0.0, 0

    def show(tally: Tally) -> None:
        nonlocal due, longest
        if time.monotonic() >= due:
            bar = "#" * (_WIDTH * tally.runs // runs)
            line = f"[{bar:.<{_WIDTH}}] {tally.runs:,} of {runs:,} fights, within {tally.margin:.1%}"[:room]
            due, longest = time.monotonic() + _SECONDS_BETWEEN, max(longest, len(line))
            print(f"\r{line:{longest}}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print(f"\r{' ' * longest}\r", end="", file=sys.stderr, flush=True)
