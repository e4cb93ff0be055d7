"""Autosaves. Each running copy locks a folder of its own, so one with a free lock was left by a kill."""

import contextlib
import os
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote_to_bytes

from fearless_builder.core.night.evening import Loan
from fearless_builder.core.problems import InputError
from fearless_builder.storage.codec import Decoder, to_json
from fearless_builder.storage.disk import SaveError, home
from fearless_builder.storage.formats import AUTOSAVE
from fearless_builder.storage.json_files import JsonObject, read_json, write_json

if TYPE_CHECKING:
    from filelock import BaseFileLock


@dataclass(frozen=True)
class Autosave:
    content: JsonObject
    """The document, as its own file would hold it."""
    path: Path | None = None
    fingerprint: str | None = None
    """Of the file at `path` when the document was last opened or saved."""
    loan: Loan | None = None
    """Of a team that is to be sent back to an evening."""


class Autosaves:
    def __init__(self) -> None:
        self._root = home() / "autosaves"
        self._folder = self._root / uuid.uuid4().hex
        self._lock: BaseFileLock | None = None

    def write(self, key: str, autosave: Autosave) -> None:
        # Percent-encoded, because a file name need not be valid Unicode.
        path = autosave.path and quote(os.fsencode(autosave.path), safe="/\\: ")
        data = {"path": path, "fingerprint": autosave.fingerprint, "content": autosave.content}
        data |= {"loan": to_json(autosave.loan)} if autosave.loan else {}
        # The window waits for this, and indenting a large season takes longer than all the rest.
        write_json(self._own_folder() / f"{key}.json", AUTOSAVE.written(data), indented=False)

    def read(self, key: str) -> Autosave:
        file = self._folder / f"{key}.json"
        data = AUTOSAVE.read(read_json(file).data, file.name)
        path = Path(os.fsdecode(unquote_to_bytes(data["path"]))) if data["path"] else None
        loan = Decoder(data, file.name).value(Loan, ("loan",)) if "loan" in data else None
        return Autosave(data["content"], path, data["fingerprint"], loan)

    def discard(self, key: str) -> None:
        with contextlib.suppress(OSError):
            (self._folder / f"{key}.json").unlink()

    def set_aside(self, key: str) -> Path:
        """Keeps an autosave that cannot be read where a person can get at it, and stops offering it."""
        kept = self._root / f"unreadable-{key}.json"
        with contextlib.suppress(OSError):
            (self._folder / f"{key}.json").replace(kept)
        return kept

    def adopt_abandoned(self) -> list[str]:
        """Takes over the autosaves of copies that were killed, and returns their keys, oldest first."""
        adopted: list[tuple[float, str]] = []
        folders: list[Path] = []
        with contextlib.suppress(OSError):
            folders = [folder for folder in self._root.iterdir() if folder.is_dir() and folder != self._folder]
        for folder in folders:
            with contextlib.suppress(OSError, InputError):  # A running copy holds the lock, or the folder is gone.
                lock = _lock(folder)
                try:
                    for file in folder.glob("*.json"):
                        adopted.append((file.stat().st_mtime, file.replace(self._own_folder() / file.name).stem))
                finally:
                    _release(lock, folder)
        return [key for _, key in sorted(adopted)]

    def close(self) -> None:
        """Autosaves that were not discarded stay, for the next start to find."""
        if self._lock:
            _release(self._lock, self._folder)
            self._lock = None

    def _own_folder(self) -> Path:
        try:
            self._root.mkdir(parents=True, exist_ok=True)
            # The lock comes first, so that no other copy ever sees this folder unlocked.
            self._lock = self._lock or _lock(self._folder)
            self._folder.mkdir(exist_ok=True)
        except OSError as error:
            raise SaveError.of(self._folder, error) from None
        return self._folder


def _lock(folder: Path) -> "BaseFileLock":
    from filelock import FileLock

    lock = FileLock(folder.with_suffix(".lock"), timeout=0, thread_local=False)
    lock.acquire()
    return lock


def _release(lock: "BaseFileLock", folder: Path) -> None:
    with contextlib.suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            draft.unlink()
        folder.rmdir()
    lock.release()
    with contextlib.suppress(OSError):
        if not folder.exists():
            folder.with_suffix(".lock").unlink()
