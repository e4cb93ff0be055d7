"""The languages that the app speaks: English, and one for each .po file in data/languages/."""

import contextlib
import re
import zlib
from functools import cache
from pathlib import Path

from fearless_builder import resources
from fearless_builder.core.language import ENGLISH, Language, speaking
from fearless_builder.core.problems import InputError
from fearless_builder.core.words import NUMBER_SAMPLE, marked, tr
from fearless_builder.storage.disk import home, write_bytes

FOLDER = resources.DATA / "languages"
OWN_NAME = marked("English", "this language's own name")
_GAP = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")
_OF_ARGPARSE = re.compile(r"%(?:\(\w+\))?.?")


def codes() -> list[str]:
    return [ENGLISH.code, *sorted(path.stem for path in FOLDER.glob("*.po"))]


def all_languages() -> list[Language]:
    return list(map(language, codes()))


def own_name(code: str) -> str:
    with speaking(language(code)):
        return tr(OWN_NAME)


@cache
def language(code: str) -> Language:
    """Compiling a .po file would slow each start, so the result is kept in the app's home until that file changes."""
    if code == ENGLISH.code:
        return ENGLISH
    source = FOLDER / f"{code}.po"
    kept, check = home() / "languages" / f"{code}.mo", zlib.crc32(source.read_bytes())
    with contextlib.suppress(OSError):
        stamped = kept.read_bytes()
        if stamped == _stamped(stamped[:-4], check):
            return Language(code, stamped[:-4])
    try:
        compiled, faulty = _compiled(source)
        found = Language(code, compiled)
    except (OSError, ValueError, LookupError) as error:  # polib, and gettext on the header, fail in all these ways.
        found = Language(code)
        text = marked("{file} cannot be read, so its texts stay English. Mend it, or install the app again: {cause}")
        found.fault = text.format(file=source, cause=error)
        return found
    if faulty:
        text = marked(
            "{file}, line {line}: this translation cannot be used, so the text stays English. Keep each gap as it is, "
            "and give no two names of one context the same translation."
        )
        with speaking(found):
            found.fault = tr(text, file=source, line=faulty[0])
        return found
    with contextlib.suppress(OSError, InputError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_bytes(kept, _stamped(compiled, check))
    return found


def _compiled(source: Path) -> tuple[bytes, list[int | None]]:
    """Without the entries that would break a text or a saved name, and their lines. Players correct these files."""
    import polib

    entries, faulty, names = polib.pofile(str(source), encoding="utf-8"), [], set()
    for entry in entries.translated_entries():
        english, own = entry.msgid + entry.msgid_plural, [*entry.msgstr_plural.values()] or [entry.msgstr]
        is_taken = entry.msgctxt and (entry.msgctxt, *own) in names
        names.add((entry.msgctxt, *own))
        if is_taken or not all(_can_stand_for(english, each) for each in own):
            faulty.append(entry.linenum)
            entry.flags.append("fuzzy")
    return entries.to_binary(), faulty


def _can_stand_for(english: str, own: str) -> bool:
    if english == NUMBER_SAMPLE:
        return len(own) == len(english)
    if "%s" in english or "%r" in english or "%(" in english:
        return sorted(_OF_ARGPARSE.findall(own)) == sorted(_OF_ARGPARSE.findall(english))
    gaps = set(_GAP.findall(english))
    return set(_GAP.findall(own)) <= gaps | {re.sub(":.*", "}", each) for each in gaps} | {"{{", "}}"}


def _stamped(compiled: bytes, check: int) -> bytes:
    """With a checksum of itself and of its source, so that neither a stale nor a damaged copy is used."""
    return compiled + zlib.crc32(compiled, check).to_bytes(4)
