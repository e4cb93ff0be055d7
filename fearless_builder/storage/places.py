"""Naming a place in a JSON file the way its author would look for it."""

import json
from collections.abc import Iterable
from typing import Any

from fearless_builder.core.words import one_line

Steps = tuple[str | int, ...]


def message(source: str, data: Any, steps: Iterable[str | int], cause: str) -> str:
    """As in `reds.json: characters, no. 2 (Assow), stats.quickness: ...`."""
    return ": ".join(filter(None, (source, place(data, steps), cause)))


def place(data: Any, steps: Iterable[str | int]) -> str:
    parts: list[str] = []
    after_key = False
    for step in steps:
        data = _below(data, step)
        if isinstance(step, int):
            name = data.get("name") or data.get("based_on") if isinstance(data, dict) else None
            parts.append(f"no. {step + 1} ({_short(name)})" if isinstance(name, str) else f"no. {step + 1}")
        elif after_key:
            parts[-1] += f".{_short(step)}"
        else:
            parts.append(_short(step))
        after_key = isinstance(step, str)
    return ", ".join(parts)


def quoted(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a { } group" if isinstance(value, dict) else "a [ ] list"
    text = _short(json.dumps(value, ensure_ascii=False))
    return text + '"' if isinstance(value, str) and text.endswith("…") else text


def _below(data: Any, step: str | int) -> Any:
    try:
        return data[step]
    except (LookupError, TypeError):
        return None


def _short(text: str) -> str:
    text = one_line(text[:200]).encode(errors="replace").decode()
    return text if len(text) <= 50 else text[:49] + "…"
