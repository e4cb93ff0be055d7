"""What to print, and what came of it. Both cross to a worker process, so this module stays light."""

import ctypes
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from fearless_builder.core.night.evening import AnyEvening
from fearless_builder.core.night.season import AnySeason
from fearless_builder.core.night.standings import Standings
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import AnyRoster
from fearless_builder.core.words import Labelled, marked, tr
from fearless_builder.storage.disk import DOCUMENT_SUFFIXES

PACK = "game-night"
"""The name of the built-in template for a pack."""
ENCOUNTER = "encounter"
"""The name of the built-in template for a party's encounters."""


_OVER_A_ROSTER = marked("{file}: a PDF would take the place of a roster. Choose a name that ends in .pdf.")
_MACOS_SETTINGS = "Library/Preferences/.GlobalPreferences.plist"  # untranslated
_LETTER_TERRITORIES = frozenset(
    {"BZ", "CA", "CL", "CO", "CR", "DO", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
)


class Paper(Labelled):
    A4 = "a4", marked("A4")
    LETTER = "letter", marked("Letter")

    @property
    def points(self) -> tuple[float, float]:
        """Width and height, upright."""
        return (595.276, 841.89) if self is Paper.A4 else (612.0, 792.0)


class PackPart(Labelled):
    """The parts of a game-night pack, in their order."""

    OVERVIEW = "overview", marked("Overview")
    SHEETS = "sheets", marked("Team sheets")
    MATCHUPS = "matchups", marked("Matchups")
    REFERENCE = "reference", marked("Rules reference")
    COUNTERS = "counters", marked("Counters")


def usual_parts(round_index: int) -> frozenset[PackPart]:
    """A later round leaves out what the players have already. Their sheets are marked, so they get fresh ones."""
    dealt_out = {PackPart.REFERENCE, PackPart.COUNTERS} if round_index else set()
    return frozenset(PackPart) - dealt_out


@dataclass(frozen=True)
class PrintJob:
    rosters: tuple[AnyRoster, ...]
    template: str = "sheet"
    """A built-in template's name, or the path of a template file."""
    paper: Paper = Paper.A4
    only: int | None = None
    """Reprints this one character of the first roster, with no summary."""
    blank: bool = False
    """Prints an empty sheet of the first roster's game, to fill in with a pencil."""
    evening: AnyEvening | None = None
    """What a pack's template prints. Left out, the rosters make one, paired by credits."""
    round: int | None = None
    """Which of the evening's rounds, counted from 0. Left out, the latest."""
    parts: frozenset[PackPart] | None = None
    """Of a pack. Left out, the usual ones for its round."""
    standings: Standings | None = None
    """Printed alone, in the type of a pack's template."""
    season: AnySeason | None = None
    """Its page is printed alone, likewise."""
    sheets: str | None = None
    """The template for a pack's teams, in the place of the one that the pack names."""
    tickable: bool = False
    """Makes every box a form field, to tick on a screen."""
    reopens: bool = True
    """Attaches what the pages show, so that the PDF opens in the app. A live preview saves the time."""
    language: str | None = None
    """The code of the language to print in. Left out, the one that is spoken."""


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    character_pages: tuple[int, ...]
    """The page on which each printed character starts, counted from 0."""
    warnings: tuple[str, ...]
    margin: float
    """The narrowest margin of any page, in points. Only cut marks lie in it."""


def check_pdf_name(path: Path) -> None:
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        raise InputError(tr(_OVER_A_ROSTER, file=path.name))


def local_paper() -> Paper:
    """The usual paper in the player's country."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    territory = _territory(name) or _territory(_system_locale())
    return Paper.LETTER if territory.upper() in _LETTER_TERRITORIES else Paper.A4


def _territory(locale_name: str) -> str:
    # macOS writes a region that differs from the language's as in `en_US@rg=dezzzz`.
    found = re.search(r"rg=([a-z]{2})", locale_name) or re.search(r"[_-]([A-Z]{2})\b", locale_name)
    return found[1] if found else ""


def _system_locale() -> str:
    """Windows and macOS start programs without the locale variables."""
    if sys.platform == "win32":
        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        import plistlib

        try:
            settings = plistlib.loads((Path.home() / _MACOS_SETTINGS).read_bytes())
        except (OSError, ValueError):
            return ""
        return str(settings.get("AppleLocale", ""))
    return ""
