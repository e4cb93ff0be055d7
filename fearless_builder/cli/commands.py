"""The command line: its subcommands and flags, and how errors leave it."""

import argparse
import codecs
import errno
import glob
import importlib
import io
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import NoReturn

from fearless_builder import __version__
from fearless_builder.core.fight.odds import MOST_ATTACKS, Situation
from fearless_builder.core.language import ENGLISH, speaking
from fearless_builder.core.names import nearest
from fearless_builder.core.problems import InputError
from fearless_builder.core.words import marked, tr, translated
from fearless_builder.storage.languages import codes, language

COMMANDS = ("check", "pdf", "odds", "duel", "battle", "advise", "convert", "standings")
MODULES = {command: "contests" if command in ("duel", "battle") else command for command in COMMANDS}
"""Where each has its `run`. The module is imported late, so that a command pays only for what it uses."""
USUAL_RUNS, MOST_RUNS = 10_000, 10_000_000
UNUSABLE_INPUT = 2
INTERRUPTED = 130
_PLAIN = {"→": "->", "–": "-", "−": "-", "×": "x", "≈": "~", "…": "...", "’": "'"}


_OF_ARGPARSE = (
    *(marked("usage:"), marked("positional arguments"), marked("options"), marked("show this help message and exit")),
    marked("argument %(argument_name)s: %(message)s"),
    marked("unrecognized arguments: %s"),
    marked("not allowed with argument %s"),
    marked("ignored explicit argument %r"),
    marked("the following arguments are required: %s"),
    marked("expected one argument"),
    marked("expected at least one argument"),
    marked("ambiguous option: %(option)s could match %(matches)s"),
    marked("invalid choice: %(value)r (choose from %(choices)s)"),
)


def _for_argparse(text: str) -> str:
    return text.replace(bare, translated(bare)) if text and (bare := text.strip()) in _OF_ARGPARSE else text


vars(argparse)["_"] = _for_argparse  # Its gettext, for which Python ships no translations.


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(
            UNUSABLE_INPUT, tr("{command}: {message}. See {command} --help.", command=self.prog, message=message) + "\n"
        )


def window_files(arguments: Sequence[str]) -> list[Path] | None:
    """The files to open in the window, or None where the arguments are meant for a subcommand."""
    if any(argument.startswith("-") for argument in arguments):
        return None
    if arguments and (arguments[0] in COMMANDS or _mistyped_command(arguments[0])):
        return None
    return [Path(argument) for argument in arguments]


def take_language(arguments: Sequence[str]) -> tuple[str | None, Sequence[str]]:
    """The code after `--language`, and the other arguments. It is needed first, since it words the help too."""
    if not any(each.partition("=")[0] == "--language" for each in arguments):
        return None, arguments
    parser = _Parser(prog="fearless-builder", add_help=False, allow_abbrev=False)
    _add_language_flag(parser)
    found, others = parser.parse_known_args(arguments)
    return found.language, others


def _add_language_flag(parser: ArgumentParser) -> None:
    text = tr("default: English for a command, and the system's for the window")
    parser.add_argument("--language", type=str.lower, choices=codes(), help=text)


def run_command(arguments: Sequence[str], code: str = ENGLISH.code) -> int:
    if fault := language(code).fault:
        print(fault, file=sys.stderr)
    with speaking(language(code)):
        return _run(arguments)


def _run(arguments: Sequence[str]) -> int:
    codecs.register_error("plain", _plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")  # A console may lack the letters of a name.
    parser = build_parser()
    if command := _mistyped_command(arguments[0]):
        parser.error(
            tr('there is no command or file "{word}" (did you mean "{command}"?)', word=arguments[0], command=command)
        )
    options = parser.parse_args(_with_wildcards_expanded(arguments) if sys.platform == "win32" else arguments)
    try:
        status: int = importlib.import_module(f"fearless_builder.cli.{MODULES[options.command]}").run(options)
        sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        return UNUSABLE_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # The player's files report through InputError; this is mostly a full disk.
        _drop_output()
        if _is_closed_pipe(error):  # The reader, such as `head`, has seen enough.
            return 0
        print(f"{error.filename or tr('Standard output')}: {error.strerror}.", file=sys.stderr)
        return UNUSABLE_INPUT
    return status


def build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="fearless-builder",
        usage="%(prog)s [FILE...]\n       %(prog)s COMMAND ...",
        description=tr(
            "Builds, checks, prints and test-fights Fearless, Forbidden Lands and Fléaux! rosters. "
            "Without a command, it opens the window."
        ),
        epilog=tr("Exit status: 0 fine, 1 a rule is broken (check only), 2 unusable input."),
    )
    version = f"Fearless Builder {__version__}"  # untranslated
    parser.add_argument("--version", action="version", version=version, help=tr("show the version and exit"))
    add = parser.add_subparsers(dest="command", required=True, metavar="COMMAND", prog=parser.prog).add_parser
    check = add("check", help=tr("check rosters against the rules, and against each other"))
    pdf = add("pdf", help=tr("write rosters' sheets as one PDF"))
    odds = add("odds", help=tr("the exact odds of A's attacks on B"))
    duel = add("duel", help=tr("have A and B fight many times, and count who wins"))
    battle = add("battle", help=tr("have two teams, or a party and its foes, fight many times"))
    advise = add("advise", help=tr("the best legal teams to bring against an opponent"))
    convert = add("convert", help=tr("turn a roster, chat text, typed list or PDF into JSON or text"))
    standings = add("standings", help=tr("the standings of a season, of an evening or of several"))

    for each in (check, pdf, standings):
        each.add_argument("files", nargs="+", type=Path, metavar="FILE")
    _add_pdf_flags(pdf)
    _add_fighters(odds, tr("0 is contact; in a role-playing game, the name of a range (default: each weapon's best)"))
    odds.add_argument("--cover", action="store_true", help=tr("B is in partial cover"))
    text = tr("how many attacks to follow, up to {most} (default: {usual})", most=MOST_ATTACKS, usual=Situation.attacks)
    odds.add_argument("--attacks", type=_whole(1, MOST_ATTACKS), default=Situation.attacks, metavar="N", help=text)

    _add_fighters(duel, tr("0 is contact; in a role-playing game, the name of a range (default: the usual start)"))
    _add_contest_flags(duel)
    battle.add_argument("files", nargs="+", type=Path, metavar="FILE", help=tr("two teams, or one file that holds two"))
    text = tr("in a role-playing game, the name of the range to start at (default: the closest)")
    battle.add_argument("--distance", type=_distance, metavar="RANGE", help=text)
    battle.add_argument("--encounter", metavar="NAME", help=tr("fight this encounter of the party's file"))
    _add_contest_flags(battle)

    advise.add_argument("opponent", type=Path, metavar="OPPONENT_FILE", help=tr("a team, or an evening"))
    advise.add_argument("--limit", type=_whole(0, 1_000_000), metavar="CR", help=tr("default: the opponent's limit"))
    text = tr("your collection, with an id twice for two (default: as in your library)")
    advise.add_argument("--own", metavar="ID[,ID]", help=text)
    _add_running_flags(advise)

    convert.add_argument(
        "file", type=Path, metavar="IN", help=tr("a roster, an evening, text, or a PDF made by the app")
    )
    text = tr("a .fearless, .json or .txt file, or a folder for a file to each team")
    convert.add_argument("output", metavar="OUT", help=text)
    text = tr("what a folder gets (default: json)")
    convert.add_argument("--to", type=str.lower, choices=("json", "fearless", "txt"), help=text)

    forms = standings.add_mutually_exclusive_group()
    forms.add_argument("--csv", action="store_true", help=tr("print a table for a spreadsheet"))
    for command in (check, odds, duel, battle, advise, forms):
        command.add_argument("--json", action="store_true", help=tr("print one JSON object"))
    for each in (parser, check, pdf, odds, duel, battle, advise, convert, standings):
        _add_language_flag(each)
    return parser


def _add_pdf_flags(pdf: ArgumentParser) -> None:
    add, file = pdf.add_argument, "NAME_OR_FILE"
    add("-o", "--output", required=True, type=Path, metavar="OUT")
    add("--standings", action="store_true", help=tr("print the standings of these seasons or evenings instead"))
    add("--template", metavar=file, help=tr("sheet (default), compact, cards, encounter, game-night, or a file"))
    add("--sheets", metavar=file, help=tr("a pack's teams as compact (default), sheet or cards"))
    add("--tickable", action="store_true", help=tr("make the boxes form fields, to tick on a screen"))
    add("--paper", type=str.lower, choices=("a4", "letter"), help=tr("default: by your locale"))
    add = pdf.add_mutually_exclusive_group().add_argument
    add("--only", metavar="NAME", help=tr("reprint one character"))
    add("--parts", metavar="PART[,PART]", help=tr("of overview, sheets, matchups, reference and counters"))
    text = tr("the game master's page for this encounter; may be repeated (for all, use --template encounter)")
    add("--encounter", dest="encounters", action="append", metavar="NAME", help=text)
    add("--blank", action="store_true", help=tr("an empty sheet of the roster's game"))


def _add_fighters(parser: ArgumentParser, about_distance: str) -> None:
    add, about_roster = parser.add_argument, tr("look here first, and use its house rules; may be repeated")
    add("first", metavar="A", help=tr("a name from a --roster file or the catalogue"))
    add("second", metavar="B", help=tr("the opponent, likewise"))
    add("--roster", dest="rosters", action="append", default=[], type=Path, metavar="FILE", help=about_roster)
    add("--distance", type=_distance, metavar="CM", help=about_distance)


def _add_contest_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--runs", type=_whole(1, MOST_RUNS), default=USUAL_RUNS, metavar="N", help=tr("default: {n}", n=USUAL_RUNS))
    _add_running_flags(parser)
    tactics = tr("sensible (default), hold, or in Fearless ambush, keep-away or rush: for both, or one each")
    add("--tactics", metavar="NAME[,NAME]", help=tactics)
    add("--opening", metavar="NAME", help=tr("in a role-playing game, how the fight opens, such as ambushed"))
    add("--rested", action="store_true", help=tr("in a role-playing game, start as after a full rest"))
    add("--explain", action="store_true", help=tr("add the range over plausible cards, and its causes"))
    add("--log", action="store_true", help=tr("narrate the first fight"))


def _add_running_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=_whole(0, 2**64 - 1), metavar="S", help=tr("repeats a result (default: a new one)"))
    add("--arena", metavar="NAME", help=tr("built-in, from your library, or a file (default: open ground)"))
    add("--jobs", type=_whole(1, 1024), metavar="N", help=tr("the most cores to use (default: all)"))


def _whole(least: int, most: int) -> Callable[[str], int]:
    def whole(text: str) -> int:
        with suppress(ValueError):
            if least <= (number := int(text)) <= most:
                return number
        raise ArgumentTypeError(tr("give a whole number from {least} to {most:,}", least=least, most=most))

    return whole


def _distance(text: str) -> float | str:
    """A number, or else the name of a range, which only the fighters' game can judge."""
    try:
        number = float(text)
    except ValueError:
        return text
    if not 0 <= number < inf:
        raise ArgumentTypeError(tr("give a number, 0 or more"))
    return abs(number)  # -0 would show with its sign.


def _with_wildcards_expanded(arguments: Sequence[str]) -> list[str]:
    """Windows shells leave `*.json` to the program."""
    found = (sorted(glob.glob(each.replace("[", "[[]"))) if set("*?") & set(each) else [] for each in arguments)  # noqa: PTH207 (Path takes no absolute pattern)
    return [name for each, names in zip(arguments, found, strict=True) for name in names or [each]]


def _plain(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN.get(letter, "?") for letter in error.object[error.start : error.end]), error.end


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _drop_output() -> None:
    """Python flushes again as it exits, and would report the same failure with a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _mistyped_command(word: str) -> str | None:
    return None if word in COMMANDS or not word.isalpha() or os.path.lexists(word) else nearest(word, COMMANDS)
