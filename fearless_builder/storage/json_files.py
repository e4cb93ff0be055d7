"""JSON read strictly, written for people to read, and its places named as its author would look for them.

Python's reader lets through much that would be lost or break a later save.
"""

import json
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from operator import getitem
from pathlib import Path
from typing import Any

from fearless_builder.core.names import one_line
from fearless_builder.core.problems import InputError
from fearless_builder.core.words import marked, tr
from fearless_builder.storage.disk import (
    LARGEST_FILE,
    MEGABYTE,
    SaveError,
    decode,
    fingerprint,
    located,
    read_bytes,
    refusal,
    write_bytes,
)

JsonObject = dict[str, Any]
"""Its schema, not its type, says what it holds."""
Steps = tuple[str | int, ...]

DEEPEST_NESTING = 32
MOST_VALUES = 250_000
MOST_DIGITS = 30

SURROGATE = re.compile("[\ud800-\udfff]")
_STRING_OR_START = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|([,\[{])')
_SYNTAX_CAUSES = {  # untranslated: the keys, with which Python's own messages start
    "Expecting ','": marked("a comma or a closing bracket is missing."),
    "Expecting ':'": marked("a colon is missing after the key."),
    "Expecting property": marked("a key in double quotation marks is expected."),
    "Expecting value": marked("a value is expected: a number, text in quotation marks, true, false or null."),
    "Extra data": marked("there is more text after the last closing bracket."),
    "Invalid \\": marked("a backslash in a text must be doubled."),
    "": marked("this is not valid JSON."),
}
_LINE = 100
_flat = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


@dataclass(frozen=True)
class JsonFile:
    data: Any
    warnings: tuple[str, ...]
    fingerprint: str


@dataclass(frozen=True)
class _Fault:
    """Stands where a bad value was, so that the message can name the place once the whole file is read."""

    cause: str


def read_json(path: Path) -> JsonFile:
    content = read_bytes(path)
    if content.startswith((b"%PDF", b"PK\x03\x04", b"{\\rtf")):
        raise refusal(path.name, tr("this is a PDF, a word processor's document or an archive, not plain JSON text."))
    text, warnings = decode(content, path.name)
    return JsonFile(parse_json(text, path.name), warnings, fingerprint(content))


def parse_json(text: str, source: str) -> object:
    if not text.strip():
        raise refusal(source, tr("the file is empty."))
    if holds_too_much(text):
        raise refusal(source, tr("the file holds more than {most:,} values, which is the limit.", most=MOST_VALUES))
    try:
        data = json.loads(text, object_pairs_hook=_object, parse_int=_int, parse_float=_float, parse_constant=_float)
    except json.JSONDecodeError as error:
        spot = tr("line {line}, column {column}", line=error.lineno, column=error.colno)
        raise refusal(source, spot, _syntax_cause(error)) from None
    except RecursionError:
        raise refusal(source, tr("the file is nested more than {most} levels deep.", most=DEEPEST_NESTING)) from None
    if found := _first_fault(data, ()):
        raise InputError(message(source, data, *found))
    return data


def holds_too_much(text: str) -> bool:
    """Counts values by the comma or bracket before each, without building any."""
    if sum(map(text.count, ",[{")) <= MOST_VALUES:
        return False
    tokens = islice(_STRING_OR_START.finditer(text), 3 * (MOST_VALUES + 1))  # At most a key and a text to each.
    return sum(token.lastindex is not None for token in tokens) > MOST_VALUES


def _object(pairs: list[tuple[str, object]]) -> JsonObject:
    result: JsonObject = {}
    for key, value in pairs:
        result[key] = _Fault(tr("this key is given twice. Remove one.")) if key in result else value
    return result


def _int(text: str) -> int | _Fault:
    if len(text) > MOST_DIGITS:
        return _Fault(tr("the number has more than {most} digits.", most=MOST_DIGITS))
    return int(text)


def _float(text: str) -> float | _Fault:
    number = float(text)
    return number if math.isfinite(number) else _Fault(tr("{text} is not a usable number.", text=quoted(text)))


def _first_fault(value: object, steps: Steps) -> tuple[Steps, str] | None:
    if isinstance(value, _Fault):
        return steps, value.cause
    if isinstance(value, str) and SURROGATE.search(value):
        return steps, tr("the text holds half of a character (a lone \\ud800 to \\udfff). Type it again.")
    if isinstance(value, dict | list):
        if len(steps) >= DEEPEST_NESTING:
            return steps[:3], tr("this is nested more than {most} levels deep.", most=DEEPEST_NESTING)
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            is_plain = type(part) in (int, bool) or (type(part) is str and part.isascii())
            if is_plain and str(step).isascii():  # Nearly all of a long file.
                continue
            if found := _first_fault(step, steps) or _first_fault(part, (*steps, step)):
                return found
    return None


def _syntax_cause(error: json.JSONDecodeError) -> str:
    before, here = error.doc[: error.pos].rstrip(), error.doc[error.pos : error.pos + 40]
    if here.startswith("```"):
        return tr("the ``` lines of a chat message are not part of JSON. Remove them.")
    if not before and not here.startswith(("/", "#")):
        return tr("this is not JSON, which starts with {{.")
    if not here.strip() or re.match("Unterminated", error.msg):
        return tr("the file ends too early. It was cut off, or a closing quotation mark or bracket is missing.")
    if here.startswith(tuple("“”„‘’'«")):
        return tr('text needs straight double quotation marks ("), not {mark}.', mark=here[0])
    if here.startswith(("/", "#")):
        return tr('JSON has no comments. Remove it, or move it into "notes".')
    if (before.endswith(",") and here.startswith(("]", "}"))) or re.search("trailing comma", error.msg):
        return tr("there is a comma before a closing bracket. Remove it.")
    if here[0].isspace() or here[0] in "\u200b\ufeff":
        if re.match("Invalid control", error.msg):
            return tr("a text holds a line break or a tab. Close its quotation mark, or write \\n for a new line.")
        invisible = marked("there is an invisible character (U+{code:04X}), probably pasted in. Use a plain space.")
        return tr(invisible, code=ord(here[0]))
    return tr(next(cause for start, cause in _SYNTAX_CAUSES.items() if error.msg.startswith(start)))


def write_json(path: Path, data: object, *, indented: bool = True) -> str:
    """Returns the fingerprint of what was written."""
    content = json_bytes(path, data, indented=indented)
    write_bytes(path, content)
    return fingerprint(content)


def write_readable(path: Path, data: JsonObject, read: Callable[[object, str], object], not_saved: str) -> str:
    """As `write_json`, but refuses what `read` could not open again, with the sentence `not_saved`."""
    try:
        read(data, path.name)
    except InputError as error:
        raise SaveError(f"{error} {not_saved}") from None
    return write_json(path, data)


def json_bytes(path: Path, data: object, *, indented: bool = True) -> bytes:
    """What the file at `path` would hold. Raises SaveError where it would be over a limit."""
    text = json_text(data) if indented else _flat(data)
    if holds_too_much(text):
        cause = tr("not saved, because it would be over the limit of {most:,} values.", most=MOST_VALUES)
        raise SaveError(located(str(path), cause))
    content = text.encode(errors="replace")  # Pasted text can hold half a character, which UTF-8 cannot store.
    if len(content) > LARGEST_FILE:
        cause = marked("not saved, because it would be over the limit of {most} MB.")
        raise SaveError(located(str(path), tr(cause, most=LARGEST_FILE // MEGABYTE)))
    return content


def json_text(data: object) -> str:
    """Indented JSON that keeps short groups, such as a hit location, on one line."""
    return _laid_out(data, "") + "\n"


def _laid_out(data: object, indent: str) -> str:
    flat = _flat(data)
    if not isinstance(data, dict | list) or not data or (indent and len(indent) + len(flat) <= _LINE):
        return flat
    inner = indent + "  "
    if isinstance(data, dict):
        lines = [f"{_flat(key)}: {_laid_out(part, inner)}" for key, part in data.items()]
    else:
        lines = [_laid_out(part, inner) for part in data]
    return f"{flat[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{flat[-1]}"


def message(source: str, data: object, steps: Iterable[str | int], cause: str) -> str:
    """As in `reds.json: characters, no. 2 (Assow), stats.quickness: ...`."""
    return located(source, place(data, steps), cause)


def place(data: object, steps: Iterable[str | int]) -> str:
    parts: list[str] = []
    after_key = False
    for step in steps:
        data = part_at(data, (step,))
        if isinstance(step, int):
            name = data.get("name") or data.get("based_on") if isinstance(data, dict) else None
            number = tr("no. {number}", number=step + 1)
            parts.append(f"{number} ({_short(name)})" if isinstance(name, str) else number)
        elif after_key:
            parts[-1] += f".{_short(step)}"
        else:
            parts.append(_short(step))
        after_key = isinstance(step, str)
    return ", ".join(parts)


def quoted(value: object) -> str:
    if isinstance(value, dict | list):
        return tr("a {{ }} group") if isinstance(value, dict) else tr("a [ ] list")
    text = _short(json.dumps(value, ensure_ascii=False))
    return text + '"' if isinstance(value, str) and text.endswith("…") else text


def part_at(data: Any, steps: Steps) -> Any:
    """None where there is nothing."""
    try:
        return reduce(getitem, steps, data)
    except (LookupError, TypeError):
        return None


def _short(text: str) -> str:
    text = one_line(text[:200]).encode(errors="replace").decode()
    return text if len(text) <= 50 else text[:49] + "…"
