"""Arenas: the ones that ship with the app, players' own files, and finding one by its name."""

from collections.abc import Iterable, Sequence
from itertools import chain
from operator import attrgetter
from pathlib import Path

from fearless_builder import resources
from fearless_builder.core.fight.contest import Setting
from fearless_builder.core.game import AnyGame
from fearless_builder.core.language import cache_by_language
from fearless_builder.core.names import advice, look_up, loose, one_line
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import numbered
from fearless_builder.core.words import either, tr
from fearless_builder.games.table import GAMES
from fearless_builder.storage.codec import EntryReader, to_json
from fearless_builder.storage.disk import refusal
from fearless_builder.storage.formats import ARENA, game_of
from fearless_builder.storage.json_files import message, quoted, read_json, write_json

_MOST_LISTED = 10


def built_in_arenas(game_id: str) -> dict[str, Setting]:
    """By the name that the command line uses, the default first. Empty in a game without arenas."""
    return dict(_built_in(game_id))


def load_arena(game_id: str, name_or_path: str | Path, own: Sequence[Setting] = ()) -> Setting:
    """A built-in arena by its key or its name, one of `own`, or else a file. Raises InputError where it is none."""
    game, text = GAMES[game_id], str(name_or_path)
    if game.fights.arena_type is None:
        raise InputError(tr("{game} is fought without an arena.", game=game.title))
    if isinstance(name_or_path, str):
        arenas = built_in_arenas(game_id)
        arenas |= {each.name: each for each in own if each.name not in arenas}
        is_a_name = not text.lower().endswith(".json") and Path(text).name == text
        # A player's own name may look like a path, as "Hill 2/3" does.
        if (is_a_name or text in arenas) and (keys := look_up(text, arenas, lambda key: (key, arenas[key].name))):
            return arenas[keys[0]]
        if is_a_name:
            choices = either([*map(quoted, list(arenas)[:_MOST_LISTED]), tr("the path of an arena file")])
            way_out = advice(text, arenas, tr("Use {words}.", words=choices))
            raise InputError(tr("There is no arena {text}. {hint}", text=quoted(text), hint=way_out))
    return _read(game, Path(text), may_be_unfinished=False)


def load_unfinished_arena(game_id: str, path: Path) -> Setting:
    """From a file, with whatever faults it has, since the editor can mend them."""
    return _read(GAMES[game_id], path, may_be_unfinished=True)


def save_arena(game_id: str, arena: Setting, path: Path) -> None:
    write_json(path, ARENA.written({"game": game_id, **to_json(arena)}))


def free_name(game_id: str, wanted: str, others: Iterable[Setting]) -> str:
    """The name, with a number where a built-in arena or one of `others` already goes by it."""
    built_in, name = built_in_arenas(game_id), one_line(wanted) or tr("My arena")
    taken = {*map(loose, built_in), *(loose(each.name) for each in (*built_in.values(), *others))}
    return next(each for each in chain([name], numbered(name)) if loose(each) not in taken)


@cache_by_language
def _built_in(game_id: str) -> tuple[tuple[str, Setting], ...]:
    paths, order = sorted((resources.DATA / "arenas" / game_id).glob("*.json")), attrgetter("order")
    arenas = [(path.stem, _read(GAMES[game_id], path, may_be_unfinished=False)) for path in paths]
    return tuple(sorted(arenas, key=lambda each: order(each[1])))


def _read(game: AnyGame, path: Path, *, may_be_unfinished: bool) -> Setting:
    data = ARENA.read(read_json(path).data, path.name)
    if (other := game_of(data, path.name)) is not game:
        cause = tr("this arena is for {other}, not {game}.", other=other.title, game=game.title)
        raise refusal(path.name, "game", cause)
    arena = EntryReader(game, data, path.name).arena()
    for steps, cause in () if may_be_unfinished else game.fights.faults(arena):
        raise InputError(message(path.name, data, steps, cause))
    return arena
