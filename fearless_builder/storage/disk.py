"""Files on disk: their names, their text however an editor saved it, and writing one whole or not at all."""

import codecs
import contextlib
import errno
import hashlib
import os
import re
import secrets
import shutil
import stat
import sys
import time
from pathlib import Path

from platformdirs import user_data_path

from fearless_builder.core.problems import InputError
from fearless_builder.core.words import marked, tr

MEGABYTE = 1024 * 1024
LARGEST_FILE = 64 * MEGABYTE
OWN_SUFFIX = ".fearless"
"""Of every new document that opens in a tab. A double click on such a file starts the app."""
DOCUMENT_SUFFIXES = (OWN_SUFFIX, ".json")
"""Both hold the same JSON."""

_GUESS = "cp1252"
_UTFS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ENCODINGS = ("ascii", *_UTFS, _GUESS)
_DRAFT = ".fearless-{}.tmp"
_ABANDONED_SECONDS = 3600
_CAUSES = {
    errno.ENOSPC: marked("the disk is full"),
    errno.EDQUOT: marked("your share of the disk is full"),
    errno.EACCES: marked("the file or its folder is read-only, or another program holds it open"),
    errno.EPERM: marked("the file or its folder is read-only"),
    errno.EROFS: marked("the disk is read-only"),
    errno.ENOENT: marked("its folder does not exist"),
    errno.ENOTDIR: marked("its folder does not exist"),
    errno.EISDIR: marked("a folder has that name"),
}
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


class SaveError(InputError):
    """A file could not be written. What was there before is whole."""

    @classmethod
    def of(cls, path: Path, error: OSError) -> "SaveError":
        cause = tr(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or tr("the system refused")
        return cls(located(str(path), tr("could not be saved, because {cause}. Nothing was overwritten.", cause=cause)))


def located(*parts: str) -> str:
    """A cause after its file and place, as in `reds.json: game: ...`."""
    return ": ".join(filter(None, parts))


def refusal(*parts: str) -> InputError:
    return InputError(located(*parts))


def home() -> Path:
    """Holds the library, autosaves, settings and the log. FEARLESS_BUILDER_HOME moves it, as for a portable copy."""
    return Path(os.environ.get("FEARLESS_BUILDER_HOME") or user_data_path("fearless-builder", appauthor=False))


def read_bytes(path: Path) -> bytes:
    if fault := name_fault(path):
        raise InputError(fault)
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise refusal(str(path.name or path), tr("this is a folder, not a file."))
        if not stat.S_ISREG(status.st_mode):
            raise refusal(path.name, tr("this is not an ordinary file."))
        if status.st_size > LARGEST_FILE:
            size, most = status.st_size / MEGABYTE, LARGEST_FILE // MEGABYTE
            cause = tr("the file is too large ({size:,.0f} MB); the limit is {most} MB.", size=size, most=most)
            raise refusal(path.name, cause)
        return path.read_bytes()
    except FileNotFoundError:
        raise refusal(str(path), tr("there is no such file. It may have been moved or renamed.")) from None
    except OSError as error:
        raise refusal(path.name, tr("the file cannot be read ({cause}).", cause=error.strerror)) from None


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def fingerprint_on_disk(path: Path) -> str | None:
    """None where the file is gone or unreadable."""
    try:
        return fingerprint(read_bytes(path))
    except InputError:
        return None


def decode(content: bytes, source: str) -> tuple[str, tuple[str, ...]]:
    """The text with plain line ends, and a warning where its encoding is a guess."""
    encoding = _encoding_of(content)
    is_guess = encoding == _GUESS
    damaged = marked("{source}: the file is damaged: it is not whole {encoding} text.")
    if is_guess and content.startswith(codecs.BOM_UTF8):
        raise InputError(tr(damaged, source=source, encoding="UTF-8"))
    try:
        text = content.decode(encoding, "replace" if is_guess else "strict") if encoding else None
    except UnicodeDecodeError as error:
        raise InputError(tr(damaged, source=source, encoding=error.encoding.upper())) from None
    if text is None or "\0" in text:
        raise InputError(tr("{source}: this is not a text file, or it is damaged.", source=source))
    guess = tr(
        "{source}: the file is not UTF-8, so it was read as Windows-1252, which is a guess. "
        "Check any accented letters.",
        source=source,
    )
    # Tools that join files or add a mark twice leave more than one.
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), (guess,) if is_guess else ()


def _encoding_of(content: bytes) -> str | None:
    """What the app saves is known at sight, since the detector takes a tenth of a second to load."""
    if content.startswith((b"{\n", b"{\r\n")) and content.decode(errors="ignore").encode() == content:
        return "utf-8"
    from chardet import detect

    sample = content.removesuffix(b"\x1a")  # DOS ends a text with it, which makes a short one look binary.
    return detect(sample, max_bytes=LARGEST_FILE, include_encodings=_ENCODINGS, compat_names=False)["encoding"]


def write_bytes(path: Path, content: bytes) -> None:
    if fault := name_fault(path):
        raise SaveError(fault)
    target = Path(os.path.realpath(path))  # Saving through a link must not replace the link.
    draft = target.parent / _DRAFT.format(secrets.token_hex(6))
    try:
        if target.is_dir():
            raise OSError(errno.EISDIR, "")
        if target.exists() and not target.is_file():
            raise OSError(0, tr("it is not an ordinary file"))
        if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
            raise OSError(errno.EPERM, "")
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # A new file has no mode to keep, and some disks have no modes.
            shutil.copymode(target, draft)
        _replace(draft, target)
    except OSError as error:
        raise SaveError.of(path, error) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
    _sweep(target.parent)


def _replace(draft: Path, target: Path) -> None:
    # On Windows a virus scanner or a sync client may hold the target open for a moment.
    for pause in (0.05, 0.2, 0.5) if sys.platform == "win32" else ():
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(target)


def _sweep(folder: Path) -> None:
    """Removes the drafts that a kill in the middle of a save has left."""
    with contextlib.suppress(OSError):
        for draft in folder.glob(_DRAFT.format("[0-9a-f]" * 12)):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()


def file_stem(title: str) -> str:
    """A title as a file name that every system accepts."""
    stem = "".join("-" if letter in '<>:"/\\|?*' else letter for letter in title[:60]).strip(" .")
    return f"team {stem}".strip() if not stem or is_device(stem) else stem  # untranslated


def is_device(name: str) -> bool:
    """Windows has no files of these names, whatever their extension."""
    return _DEVICE.fullmatch(name) is not None


def name_fault(path: Path) -> str | None:
    """Python refuses some names itself, and not with an OSError."""
    try:
        usable = b"\0" not in os.fsencode(path)
    except UnicodeError:
        usable = False
    return None if usable else located(ascii(str(path)), tr("a file cannot have this name."))


def same_file(one: Path, other: Path) -> bool:
    """On Windows and macOS, names that differ in case or in how an accent is encoded lead to one file."""
    try:
        return one == other or one.samefile(other)
    except (OSError, ValueError):
        return False
