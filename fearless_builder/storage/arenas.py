"""Arena files: the ones that ship with the app, and players' own."""

from functools import cache
from pathlib import Path
from typing import Any

from fearless_builder import resources
from fearless_builder.core.errors import InputError
from fearless_builder.core.words import advice, listed, look_up
from fearless_builder.games.table import GAMES
from fearless_builder.storage.codec import from_json
from fearless_builder.storage.formats import ARENA, KEYS, game_of
from fearless_builder.storage.json_files import message, quoted, read_json
from fearless_builder.storage.schemas import validate


def built_in_arenas(game_id: str) -> dict[str, Any]:
    """By the name that the command line uses, the default first. Empty in a game without arenas."""
    return dict(_built_in(game_id))


def load_arena(game_id: str, name_or_path: str | Path) -> Any:
    """A built-in arena by its key or its name, or else a file. Raises InputError where it is neither."""
    if GAMES[game_id].fights.arena_type is None:
        raise InputError(f"{GAMES[game_id].title} is fought without an arena.")
    arenas, text = built_in_arenas(game_id), str(name_or_path)
    if isinstance(name_or_path, str):
        is_a_name = not text.lower().endswith(".json") and Path(text).name == text
        if is_a_name and (keys := look_up(text, arenas, lambda key: (key, arenas[key].name))):
            return arenas[keys[0]]
        if is_a_name:
            choices = listed([*(f'"{key}"' for key in arenas), "the path of an arena file"], "or")
            way_out = advice(text, arenas, f"Use {choices}.")
            raise InputError(f"There is no arena {quoted(text)}. {way_out}")
    return _read(game_id, Path(text))


@cache
def _built_in(game_id: str) -> tuple[tuple[str, Any], ...]:
    arenas = [
        (path.stem, _read(game_id, path)) for path in sorted((resources.DATA / "arenas" / game_id).glob("*.json"))
    ]
    return tuple(sorted(arenas, key=lambda each: each[1].order))


def _read(game_id: str, path: Path) -> Any:
    data = ARENA.read(read_json(path).data, path.name)
    game, arena_type = game_of(data, path.name), GAMES[game_id].fights.arena_type
    if game.id != game_id or arena_type is None:
        raise InputError(f"{path.name}: game: this arena is for {game.title}, not {GAMES[game_id].title}.")
    validate(data, f"arena-{game_id}", source=path.name)
    arena = from_json(arena_type, {key: part for key, part in data.items() if key not in KEYS}, lambda *_: None)
    for steps, cause in GAMES[game_id].fights.faults(arena):
        raise InputError(message(path.name, data, steps, cause))
    return arena
