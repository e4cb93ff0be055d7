"""Templates: which blocks a printout has, in what order and at what size. Lengths are held in points."""

import dataclasses
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NotRequired, TypedDict

from fearless_builder.core.names import advice
from fearless_builder.core.problems import InputError
from fearless_builder.core.words import either, marked, sentences, tr, translated
from fearless_builder.games.table import GAMES
from fearless_builder.printing.job import PackPart
from fearless_builder.printing.shapes import MM, Look
from fearless_builder.resources import TEMPLATES
from fearless_builder.storage.json_files import read_json
from fearless_builder.storage.schemas import trusted, validate

VERSION = 2
_PACK_IN_A_PACK = marked("this is a pack itself. Name a template for sheets or cards.")


@dataclass(frozen=True)
class Slot:
    """One block in its place."""

    block: str
    place: tuple[str | int, ...]
    """Where the file names it: its list, and the numbers of a row and perhaps of a column and its entry."""
    heading: str
    compact: bool
    lines: int

    @property
    def field(self) -> str:
        """The place, for messages."""
        key, row, *inner = self.place
        if not inner:
            return tr("{key}, entry {row}", key=key, row=row)
        return tr(
            "{key}, entry {row}, column {column}, entry {entry}", key=key, row=row, column=inner[0], entry=inner[1]
        )


@dataclass(frozen=True)
class Column:
    slots: tuple[Slot, ...]
    width: float | None
    """None takes an equal share of what the others leave."""


Row = Slot | tuple[Column, ...]


def slots(row: Row) -> list[Slot]:
    return [row] if isinstance(row, Slot) else [slot for column in row for slot in column.slots]


@dataclass(frozen=True)
class CardGrid:
    across: int
    down: int
    padding: float


@dataclass(frozen=True)
class Template:
    source: str
    title: str
    game: str
    margin: float
    landscape: bool
    cards: CardGrid | None
    look: Look
    team: tuple[Row, ...]
    character: tuple[Row, ...]
    share_pages: bool = False
    """Two characters, or two parts of a pack, share a page where both fit whole."""
    team_if_room: bool = False
    """The summary is left out sooner than cost a page."""
    warnings: tuple[str, ...] = ()
    sheets: "Template | None" = None
    """In a pack, what the teams are printed with."""
    parts: Mapping[PackPart, tuple[Row, ...]] = dataclasses.field(default_factory=dict)
    """In a pack, the rows of its other parts."""

    @property
    def is_pack(self) -> bool:
        return self.sheets is not None

    @property
    def is_for_encounters(self) -> bool:
        """It has stat blocks, and no sheet that a player would get."""
        return not self.character and any(each.block == "stat_blocks" for row in self.team for each in slots(row))

    @property
    def for_sheets(self) -> "Template":
        return self.sheets or self


class _RowInFile(TypedDict, total=False):
    """A block, or else `columns`."""

    block: str
    heading: str
    compact: bool
    lines: int
    columns: list["_ColumnInFile"]


class _ColumnInFile(TypedDict):
    blocks: list[_RowInFile]
    width_mm: NotRequired[float]


def built_in_templates(game_id: str) -> dict[str, str]:
    """The title of each template for a single roster by its name, with the default first."""
    templates = {name: _built_in(game_id, name) for name in _built_in_files(game_id)}
    return {name: translated(template.title) for name, template in templates.items() if not template.is_pack}


def template_text(game_id: str, name: str) -> str:
    """A built-in template as its file has it, for a player to copy."""
    if name not in _built_in_files(game_id):
        raise _unknown(game_id, name)
    return _built_in_files(game_id)[name].read_text(encoding="utf-8")


def load_template(game_id: str, name_or_path: str) -> Template:
    return _load(game_id, name_or_path, Path(), in_pack=False)


def with_sheets(pack: Template, name_or_path: str) -> Template:
    """The pack with another template for its teams."""
    if (sheets := load_template(pack.game, name_or_path)).is_pack:
        raise InputError(f"{sheets.source}: {tr(_PACK_IN_A_PACK)}")
    return dataclasses.replace(pack, sheets=sheets)


def _load(game_id: str, name_or_path: str, folder: Path, *, in_pack: bool) -> Template:
    if name_or_path in _built_in_files(game_id):
        return _built_in(game_id, name_or_path)
    path = folder / name_or_path
    if not path.suffix and len(Path(name_or_path).parts) < 2 and not os.path.isfile(path):  # noqa: PTH113 - Path's can raise.
        raise _unknown(game_id, name_or_path)
    return _read(game_id, path, in_pack=in_pack)


def _sheets_of(game_id: str, pack: Path, name_or_path: str) -> Template:
    """A file is looked for beside the pack's own, so that the two can be moved together."""
    try:
        sheets = _load(game_id, name_or_path, pack.parent, in_pack=True)
        if sheets.is_pack:
            raise InputError(tr(_PACK_IN_A_PACK))
    except InputError as error:
        raise InputError(f"{pack.name}: pack, sheets: {error}") from None  # untranslated
    return sheets


@cache
def _built_in_files(game_id: str) -> dict[str, Path]:
    paths = sorted(
        (TEMPLATES / game_id).glob("*.json"), key=lambda path: (path.stem != "sheet", path.stem == "cards", path.stem)
    )
    return {path.stem: path for path in paths}


@cache
def _built_in(game_id: str, name: str) -> Template:
    with trusted():
        return _read(game_id, _built_in_files(game_id)[name], in_pack=False)


def _unknown(game_id: str, name: str) -> InputError:
    names = list(_built_in_files(game_id))
    unknown = tr('{game} has no template called "{name}".', game=GAMES[game_id].title, name=name)
    way_out = tr("Use {words}.", words=either([*names, tr("a template file")]))
    return InputError(sentences(unknown, advice(name, names, ""), way_out))


def _read(game_id: str, path: Path, *, in_pack: bool) -> Template:
    file = read_json(path)
    data = file.data
    if fault := isinstance(data, dict) and _other_file(data):
        raise InputError(f"{path.name}: {fault}")
    validate(data, "template", source=path.name)
    if in_pack and "pack" in data:
        raise InputError(tr(_PACK_IN_A_PACK))
    if fault := _contradiction(data, game_id):
        raise InputError(f"{path.name}: {fault}")
    sizes, cards, pack = data["type"], data.get("cards"), data.get("pack")
    parts = [part for part in PackPart if pack and part is not PackPart.SHEETS]
    return Template(
        source=path.name,
        title=data["title"],
        game=data["game"],
        margin=data["margin_mm"] * MM,
        landscape=data.get("landscape", False),
        cards=cards and CardGrid(int(cards["across"]), int(cards["down"]), cards["padding_mm"] * MM),
        look=Look(
            **{key.removesuffix("_pt"): size for key, size in sizes.items()},
            box=data["box_mm"] * MM,
            gap=data["gap_mm"] * MM,
        ),
        team=_rows(data.get("team", []), "team"),
        character=_rows(data.get("character", []), "character"),
        share_pages=data.get("share_pages", False),
        team_if_room=data.get("team_if_room", False),
        warnings=tuple(file.warnings),
        sheets=_sheets_of(game_id, path, pack["sheets"]) if pack else None,
        parts={part: _rows(pack.get(part, []), f"pack, {part}") for part in parts},  # untranslated
    )


def _other_file(data: Mapping[str, object]) -> str:
    """These two causes explain every other fault that the schema would find."""
    if data.get("format") != "fearless-builder/template":
        return tr('format: this is no template, whose format is "fearless-builder/template".')
    if isinstance(version := data.get("version"), int) and version > VERSION:
        return tr("version: {its} needs a newer Fearless Builder; this one reads {own}.", its=version, own=VERSION)
    return ""


def _contradiction(data: Mapping[str, object], game_id: str) -> str:
    """What the schema cannot check."""
    if data["game"] != game_id:
        return tr('game: the template is for "{its}", but the roster is "{own}".', its=data["game"], own=game_id)
    for key in ("cards", "team", "character", "team_if_room"):
        if key in data and "pack" in data:
            return tr('{key}: a pack takes this from the template that its "sheets" names.', key=key)
    if data.get("cards") and data.get("share_pages"):
        return tr('share_pages: cards have a place of their own each. Remove this, or "cards".')
    if not ("pack" in data or data["team"] or data["character"]):
        return tr('character: this list and "team" are both empty, so nothing would be printed.')
    return ""


def _rows(rows: list[_RowInFile], key: str) -> tuple[Row, ...]:
    return tuple(
        tuple(_column(column, key, number, at) for at, column in enumerate(row["columns"], 1))
        if "columns" in row
        else _slot(row, key, number)
        for number, row in enumerate(rows, 1)
    )


def _column(column: _ColumnInFile, *place: str | int) -> Column:
    slots = tuple(_slot(slot, *place, at) for at, slot in enumerate(column["blocks"], 1))
    return Column(slots, column["width_mm"] * MM if "width_mm" in column else None)


def _slot(slot: _RowInFile, *place: str | int) -> Slot:
    return Slot(slot["block"], place, slot.get("heading", ""), slot.get("compact", False), int(slot.get("lines", 0)))
