"""The player's library of cards, arenas and owned miniatures, one file a game, safe to share between running copies."""

import contextlib
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path

from fearless_builder.core.catalogue import AnyCatalogue, Catalogue
from fearless_builder.core.fight.contest import Setting
from fearless_builder.core.language import Language, spoken
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import Entry
from fearless_builder.core.words import marked, tr
from fearless_builder.storage.arenas import free_name
from fearless_builder.storage.catalogues import catalogue_from_json, catalogue_to_json
from fearless_builder.storage.disk import SaveError, fingerprint, fingerprint_on_disk, home, refusal, write_bytes
from fearless_builder.storage.formats import LIBRARY, NewerVersionError
from fearless_builder.storage.json_files import JsonObject, json_bytes, read_json, write_json

_LOCK_SECONDS = 5
_CONFLICT = marked(
    "Another running copy of the app has just changed {name} in your library. "
    "Nothing was overwritten: look at that version, then try again."
)
_LAST_READ: dict[tuple[Path, Language], tuple[str, AnyCatalogue]] = {}
"""Each file's fingerprint and entries. Checking a full library takes seconds, so one that is unchanged is not."""


class LibraryConflictError(InputError):
    """Another running copy changed the same entry since this one looked."""


@dataclass(frozen=True)
class LibraryFile:
    entries: AnyCatalogue
    warning: str | None = None


def library_path(game_id: str) -> Path:
    return home() / "library" / f"{game_id}.json"


def load_library(game_id: str) -> LibraryFile:
    """Never fails: a damaged library gives its spare copy, or else nothing, with a warning."""
    path = library_path(game_id)
    try:
        return LibraryFile(_load(path, game_id))
    except NewerVersionError as error:
        return LibraryFile(Catalogue(game=game_id), tr("Your library cannot be used. {cause}", cause=error))
    except InputError as error:
        spare = _spare_entries(path, game_id)
        has_spare = spare.characters or spare.items or spare.arenas or spare.owned
        used = marked("Your library is damaged. {cause} Its spare copy is used instead; the file is kept in {folder}.")
        none = marked("Your library is damaged. {cause} The app runs without it; the file is kept in {folder}.")
        return LibraryFile(spare, tr(used if has_spare else none, cause=error, folder=path.parent))


def keep_entries(game_id: str, entries: Sequence[Entry], *, seen: AnyCatalogue) -> None:
    """Adds or replaces several entries, all or none. `seen` is the library as the player last saw it."""
    touched = [(entry, seen.version_of(entry)) for entry in entries]
    _change(game_id, touched, lambda library: reduce(Catalogue.with_entry, entries, library))


def drop_entry(game_id: str, entry: Entry) -> None:
    _change(game_id, [(entry, entry)], lambda library: library.without_entry(entry))


def keep_arena(game_id: str, arena: Setting, *, instead_of: Setting | None = None) -> Setting:
    """Returns it as kept, under a name of its own. If another running copy has changed `instead_of`, both stay."""
    place = 0

    def with_arena(library: AnyCatalogue) -> AnyCatalogue:
        nonlocal place
        arenas = library.arenas
        place = arenas.index(instead_of) if instead_of in arenas else len(arenas)
        before, after = arenas[:place], arenas[place + 1 :]
        named = replace(arena, name=free_name(game_id, arena.name, (*before, *after)))
        return replace(library, arenas=(*before, named, *after))

    return _change(game_id, [], with_arena).arenas[place]


def drop_arena(game_id: str, arena: Setting) -> None:
    _change(game_id, [], lambda own: replace(own, arenas=tuple(each for each in own.arenas if each != arena)))


def keep_owned(game_id: str, entry_id: str, count: int | None) -> None:
    """How many miniatures of a character the player has. None is for enough."""

    def with_count(library: AnyCatalogue) -> AnyCatalogue:
        owned = (dict(library.owned) | {entry_id: count}).items()
        return replace(library, owned=tuple((key, each) for key, each in owned if each is not None))

    _change(game_id, [], with_count)


def _change(
    game_id: str, touched: Sequence[tuple[Entry, Entry | None]], change: Callable[[AnyCatalogue], AnyCatalogue]
) -> AnyCatalogue:
    from filelock import FileLock, Timeout

    path = library_path(game_id)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
            library = _load_for_writing(path, game_id)
            changed = change(library)
            for entry, seen in touched:
                if library.version_of(entry) not in (seen, changed.version_of(entry)):
                    raise LibraryConflictError(tr(_CONFLICT, name=entry.title))
            return _write(path, _checked(changed, library, path.name))
    except Timeout:
        raise SaveError(tr("Another running copy of the app is writing to your library. Try again.")) from None
    except OSError as error:
        raise SaveError.of(path, error) from None


def _checked(changed: AnyCatalogue, sound: AnyCatalogue, source: str) -> AnyCatalogue:
    """The library as it will be read again. Raises InputError where what is new in it could not be."""
    known = {*sound.characters, *sound.items, *sound.arenas}
    shelves = {name: getattr(changed, name) for name in ("characters", "items", "arenas")}
    new: JsonObject = {name: tuple(each for each in shelf if each not in known) for name, shelf in shelves.items()}
    read = catalogue_from_json(catalogue_to_json(replace(changed, **new)), source)
    as_read = {old: each for name in new for old, each in zip(new[name], getattr(read, name), strict=True)}
    whole: JsonObject = {name: tuple(as_read.get(each, each) for each in shelf) for name, shelf in shelves.items()}
    return replace(read, **whole)


def _write(path: Path, library: AnyCatalogue) -> AnyCatalogue:
    data = catalogue_to_json(library)
    LIBRARY.read(data, path.name)  # For the limits on its lists.
    content = json_bytes(path, data)
    write_bytes(path, content)
    _LAST_READ[path, spoken()] = fingerprint(content), library
    with contextlib.suppress(SaveError):  # The change itself is kept, and the next one tries again.
        write_bytes(_spare(path), content)
    return library


def _load_for_writing(path: Path, game_id: str) -> AnyCatalogue:
    try:
        return _load(path, game_id)
    except NewerVersionError:
        raise
    except InputError:
        spare = _spare_entries(path, game_id)
        kept = path.rename(path.with_name(f"{path.stem}-damaged-{time.time_ns()}.json"))
        try:
            write_json(path, catalogue_to_json(spare))
        except SaveError:
            kept.rename(path)  # With no file at all, the next save would start afresh and overwrite the spare.
            raise
        return spare


def _load(path: Path, game_id: str) -> AnyCatalogue:
    try:
        path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        # A player who was told that the file is damaged may well have deleted it.
        return Catalogue(game=game_id) if path == _spare(path) else _spare_entries(path, game_id)
    except OSError as error:
        raise refusal(path.name, tr("the file cannot be read ({cause}).", cause=error.strerror)) from None
    if (known := _LAST_READ.get((path, spoken()))) and known[0] == fingerprint_on_disk(path):
        return known[1]
    file = read_json(path)
    library = catalogue_from_json(file.data, path.name)
    if library.game != game_id:
        raise refusal(path.name, "game", tr('"{given}" should be "{game}".', given=library.game, game=game_id))
    _LAST_READ[path, spoken()] = file.fingerprint, library
    return library


def _spare(path: Path) -> Path:
    return path.with_suffix(".spare")


def _spare_entries(path: Path, game_id: str) -> AnyCatalogue:
    try:
        return _load(_spare(path), game_id)
    except InputError:
        return Catalogue(game=game_id)
