"""A progress bar for many fights."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_WIDTH = 24
_SECONDS_BETWEEN = 0.1


@contextmanager
def progress_bar() -> Iterator[Callable[[float, str], None]]:
    """Shows a share and some words on standard error, only where that is a terminal, and wipes them afterwards."""
    if not sys.stderr.isatty():
        yield lambda done, words: None
        return
    room = max(shutil.get_terminal_size().columns - 1, 1)  # A line that wraps cannot be redrawn.
    due, longest = 0.0, 0

    def show(done: float, words: str) -> None:
        nonlocal due, longest
        if time.monotonic() >= due:
            bar = "#" * int(_WIDTH * done)
            line = f"[{bar:.<{_WIDTH}}] {words}"[:room]
            due, longest = time.monotonic() + _SECONDS_BETWEEN, max(longest, len(line))
            print(f"\r{line:{longest}}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print(f"\r{' ' * longest}\r", end="", file=sys.stderr, flush=True)
