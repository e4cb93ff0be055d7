"""Opening whatever a friend has sent: a roster, an evening, a season, a tracked game, the app's PDF, or text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from fearless_builder.core.catalogue import AnyCatalogue
from fearless_builder.core.night.evening import AnyEvening
from fearless_builder.core.night.players import distinct
from fearless_builder.core.night.season import AnySeason
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import AnyRoster
from fearless_builder.core.words import marked, tr, trn
from fearless_builder.games.table import GAMES
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.disk import DOCUMENT_SUFFIXES, decode, fingerprint, read_bytes, refusal
from fearless_builder.storage.evenings import evening_from_json
from fearless_builder.storage.formats import ARENA, AUTOSAVE, EVENING, LIBRARY, SEASON, TRACKED_GAME
from fearless_builder.storage.foundry import reading as foundry
from fearless_builder.storage.json_files import parse_json, part_at, read_json
from fearless_builder.storage.rosters import roster_from_json
from fearless_builder.storage.seasons import season_from_json

if TYPE_CHECKING:
    from fearless_builder.core.tracking.game import AnyTrackedGame

Saved: TypeAlias = "AnyRoster | AnyEvening | AnySeason | AnyTrackedGame"
"""What has a file of its own."""

_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_PDF_MARK_WITHIN = 1024  # Readers allow that much in front of it, and mail programs make use of it.
_A_TRACKED_GAME = marked("{file}: this is a tracked game, not an evening. Standings need a saved game night.")
_A_TEAM = marked("{file}: this is a team, not an evening. Standings need a saved game night.")
_NO_OVERVIEW = marked("{file}: this PDF holds teams, but no evening. Standings need a pack with its overview.")


@dataclass(frozen=True, kw_only=True)
class Opened:
    rosters: tuple[AnyRoster, ...] = ()
    """Empty where the file is an evening. Of a tracked game, its teams as they began."""
    evening: AnyEvening | None = None
    """Of a season, its latest."""
    season: AnySeason | None = None
    tracked: "AnyTrackedGame | None" = None
    warnings: tuple[str, ...] = ()
    fingerprint: str | None = None
    """Only of the app's own JSON, which a save may replace. All else opens as a new document."""
    from_foundry: bool = False
    """Its one roster only holds exported characters, who may as well join another."""

    @property
    def teams(self) -> tuple[AnyRoster, ...]:
        """Those of an evening are under its limit and house rules."""
        return self.evening.teams if self.evening else self.rosters

    @property
    def documents(self) -> tuple[Saved, ...]:
        whole = self.season or self.evening or self.tracked
        return (whole,) if whole else self.rosters


def open_file(path: Path, catalogues: Callable[[str], AnyCatalogue] = built_in_catalogue) -> Opened:
    """Goes by the content, since files get misnamed. Raises InputError, with a message for the player."""
    content, source = read_bytes(path), path.name
    if _is_pdf(content):
        return _from_pdf(content, source)
    if content.startswith(_DOCUMENTS):
        cause = tr("this is a workbook, a word processor's document or an archive.")
        raise refusal(source, f"{cause} {tr('Copy the team out of it and paste it here, or save a sheet as CSV.')}")
    if content.startswith(_PICTURES):
        raise refusal(source, tr("this is a picture. Ask for the team's file, or type its names as a list."))
    text, warnings = decode(content, source)
    meant_as_json = not text.strip() or path.suffix.lower() in DOCUMENT_SUFFIXES
    try:
        data = parse_json(text, source)
    except InputError as json_error:
        if meant_as_json and text.lstrip()[:1] in ("", "{"):
            raise
        try:
            opened = _from_text(text, source, catalogues)
        except InputError as text_error:
            raise (json_error if meant_as_json else text_error) from None
    else:
        if isinstance(data, str) and not meant_as_json:  # A sheet of one quoted cell.
            opened = _from_text(text, source, catalogues)
        elif AUTOSAVE.is_of(data):
            opened = open_json(part_at(data, ("content",)), source)
        elif foundry.is_export(data):
            file = foundry.party_from_export(data, source)
            opened = Opened(rosters=(file.roster,), warnings=file.warnings, from_foundry=True)
        else:
            opened = replace(open_json(data, source), fingerprint=fingerprint(content))
    return replace(opened, warnings=(*warnings, *opened.warnings))


def open_league(paths: Sequence[Path]) -> tuple[AnySeason, list[str]]:
    """The evenings and seasons in these files as one season, with the first one's rules, and the warnings."""
    files = [open_evenings(path) for path in paths]
    warnings = [warning for _, opened in files for warning in opened.warnings]
    first = next((opened.season for _, opened in files if opened.season), None)
    given = [
        (path, evening)
        for path, (evenings, opened) in zip(paths, files, strict=True)
        if not first or opened.season is not first
        for evening in evenings
    ]
    evenings = [evening for _, evening in given]
    counted = distinct(evenings)
    again = dict.fromkeys(path for path, evening in given if all(evening is not each for each in counted))
    warnings += (tr("{file}: this evening is given twice, and counts once.", file=path.name) for path in again)
    if first:
        return first.with_evenings(evenings) if evenings else first, warnings
    night = GAMES[evenings[0].game].night
    assert night
    name = trn("League of {n} evening", "League of {n} evenings", len(counted)) if counted[1:] else counted[0].title
    return replace(night.season_of(evenings), name=name), warnings


def open_evenings(path: Path) -> tuple[tuple[AnyEvening, ...], Opened]:
    """A file's evening, or all of its season's. Raises InputError where it has none."""
    opened = open_file(path)
    if not opened.evening:
        teams = _NO_OVERVIEW if path.suffix.lower() == ".pdf" else _A_TEAM
        raise InputError(tr(_A_TRACKED_GAME if opened.tracked else teams, file=path.name))
    return opened.season.evenings if opened.season else (opened.evening,), opened


def with_exports_together(files: Sequence[Opened]) -> list[Opened]:
    """Foundry exports one character to a file, so those that come at once make one party, in the place of the first."""
    exports = [each for each in files if each.from_foundry]
    if not exports:
        return list(files)
    party = foundry.together([each.rosters[0] for each in exports])
    whole = replace(exports[0], rosters=(party,), warnings=tuple(text for each in exports for text in each.warnings))
    return [whole if each is exports[0] else each for each in files if each is exports[0] or not each.from_foundry]


def is_foundry_export(path: Path) -> bool:
    try:
        return path.is_file() and foundry.is_export(read_json(path).data)
    except (InputError, OSError):
        return False


def _is_pdf(content: bytes) -> bool:
    """A roster's notes may mention the mark, but have no PDF's end."""
    start = content[:_PDF_MARK_WITHIN]
    return start.startswith(b"%PDF") or (b"%PDF-" in start and content.rstrip().endswith(b"\n%%EOF"))


def open_json(data: object, source: str) -> Opened:
    if EVENING.is_of(data):
        night = evening_from_json(data, source)
        return Opened(evening=night.evening, warnings=night.warnings)
    if SEASON.is_of(data):
        league = season_from_json(data, source)
        latest = league.season.evening(len(league.season.evenings) - 1)
        return Opened(season=league.season, evening=latest, warnings=league.warnings)
    if TRACKED_GAME.is_of(data):
        from fearless_builder.storage.tracked_games import tracked_game_from_json  # With it comes all of the tracker.

        game = tracked_game_from_json(data, source)
        return Opened(rosters=game.tracked.teams, tracked=game.tracked, warnings=game.warnings)
    if ARENA.is_of(data):
        raise refusal(source, tr("this is an arena, not a team. Where you choose an arena, use Add from a File."))
    if LIBRARY.is_of(data):
        raise refusal(source, tr("this is a library of cards, not a team. Use File → My Library → Import Cards."))
    file = roster_from_json(data, source)
    return Opened(rosters=(file.roster,), warnings=file.warnings)


def _from_text(text: str, source: str, catalogues: Callable[[str], AnyCatalogue]) -> Opened:
    from fearless_builder.storage.chat.reading import teams_from_text  # Start-up should not pay for its patterns.

    files = teams_from_text(text, source, catalogues)
    warnings = tuple(warning for each in files for warning in each.warnings)
    return Opened(rosters=tuple(each.roster for each in files), warnings=warnings)


def _only_a_part(opened: Opened, source: str) -> str:
    if opened.evening:
        return tr(
            "{file} holds only a part of {name}: all cards, rounds and results, but no notes or portraits that it does "
            "not print. Ask for the evening's file to get the rest.",
            file=source,
            name=opened.evening.title,
        )
    return tr(
        "{file} holds only a part of {name}: the characters, texts and portraits that its pages show. "
        "Ask for the roster file to get the rest.",
        file=source,
        name=opened.rosters[0].title,
    )


def _from_pdf(content: bytes, source: str) -> Opened:
    from fearless_builder.storage.attachments import is_part, read_attachments  # Its PDF library is slow to import.

    parts = []
    for name, attached in read_attachments(content, source):
        place = f"{source}: {name}"
        text, _ = decode(attached, place)
        opened = open_json(parse_json(text, place), place)
        parts.append(
            replace(opened, warnings=(_only_a_part(opened, source), *opened.warnings)) if is_part(name) else opened
        )
    if pack := next((part for part in parts if part.evening), None):
        return pack
    return Opened(
        rosters=tuple(roster for part in parts for roster in part.rosters),
        warnings=tuple(warning for part in parts for warning in part.warnings),
    )
