"""Teams from text: what `writing` wrote, however a chat or a player has changed it, a list, or JSON."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice, tee

from fearless_builder.core.catalogue import AnyCatalogue
from fearless_builder.core.game import AnyGame, credits_of
from fearless_builder.core.names import look_up, loose, nearest
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import LONGEST_NAME
from fearless_builder.core.words import listed, marked, sentences, tr
from fearless_builder.games.table import GAMES
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.chat import vocabulary
from fearless_builder.storage.chat.dialect import Heading
from fearless_builder.storage.chat.free_text import plain, straightened
from fearless_builder.storage.chat.keywords import in_english, key_of, keyword, opener
from fearless_builder.storage.chat.lines import (
    LONGEST_PHRASE,
    MOST_STRAY_LINES,
    STAMP,
    Line,
    Remarks,
    lines_of,
    struck_out,
    unquoted,
)
from fearless_builder.storage.chat.names import Names
from fearless_builder.storage.chat.several_teams import Divider, Stretch, is_own_text
from fearless_builder.storage.chat.spreadsheets import Row, Table, as_list, as_typed, is_a_row
from fearless_builder.storage.chat.table import DIALECTS
from fearless_builder.storage.chat.team_draft import Recruit, TeamDraft
from fearless_builder.storage.chat.typed_lists import ListReader, Pick, amounts, is_a_sum, is_heading, plain_words
from fearless_builder.storage.disk import located, refusal
from fearless_builder.storage.foundry.reading import is_export, party_from_export
from fearless_builder.storage.json_files import parse_json, quoted
from fearless_builder.storage.rosters import RosterFile, roster_from_json, roster_to_json

_MOST_STRETCHES = 100
_LABELS = ("team", "player", "game", "limit", "house_rule", "total")
_SPACE_IN_THOUSANDS = re.compile(r"(?<=\b\d) (?=\d{3}\b)")
_PRICED = re.compile(r"(.+?)([(\[][^()\[\]]*\d[^()\[\]]*[)\]]|[-–—:,] ?[\d.,' ]+(?:cr|credits|ke|pts|points))", re.I)
_SHEET_NAME = re.compile(r"(?:table|tabelle|tableau|sheet|blatt|feuil|feuille) ?\d+", re.I)
"""As a spreadsheet puts it above an export."""
_OPENING = re.compile(r'[\s`]*(?=\{)|[^"“{}:]{1,60}: `*(?=\{\s*(?:$|["“]\w))')
"""What may stand in front of the first bracket: a code fence, or the sender's name."""


def teams_from_text(
    text: str, source: str, catalogues: Callable[[str], AnyCatalogue] = built_in_catalogue
) -> list[RosterFile]:
    """Whatever was guessed or not understood is in the warnings. Raises InputError where there is no team."""
    raw = unquoted(text, source)
    if _holds_json(rows := [line.text for line in raw]):
        return [_from_pasted_json(rows, source)]
    lines = list(lines_of(raw))
    if not lines:
        raise refusal(source, tr("the text is empty."))
    game = _game_of(lines, catalogues)
    if game.id not in DIALECTS:
        cause = marked("this looks like a list for {game}, but typed lists are for {games}.")
        way_out = tr("Ask for the party's file, or a PDF made by the app.")
        raise refusal(source, sentences(tr(cause, game=game.title, games=_games_with_lists()), way_out))
    catalogue = catalogues(game.id)
    divider = Divider(game, ListReader(Names(catalogue.characters), DIALECTS[game.id].printed_on), source)
    stretches = list(islice(divider.stretches(lines), _MOST_STRETCHES + 1))
    if len(stretches) > _MOST_STRETCHES:
        cause = tr("the text has more than {most} teams or senders. Paste fewer at once.", most=_MOST_STRETCHES)
        raise refusal(source, cause)
    return _teams([_TeamReader(game, catalogue, each, Remarks(source)) for each in stretches], source)


def _teams(readers: Sequence["_TeamReader"], source: str) -> list[RosterFile]:
    """Neither talk nor a list that cannot be read keeps the others out."""
    files: dict[_TeamReader, RosterFile] = {}
    errors: dict[_TeamReader, InputError] = {}
    for reader in readers:
        try:
            files[reader] = reader.read()
        except InputError as error:
            errors[reader] = error
    if not files:
        raise next((errors[each] for each in readers if not each.is_talk), errors[readers[0]])
    teams = {reader: file for reader, file in files.items() if not reader.is_talk} or files
    remarks = Remarks(source)
    for reader in (each for each in readers if each not in teams):
        if not reader.is_talk:
            cause = str(errors[reader]).removeprefix(f"{source}: ")
            remarks.add(reader.lines[0], tr("the team that starts here was left out: {cause}", cause=cause))
            continue
        for line in reader.lines:
            remarks.leave_out(line, "talk")
    senders = [reader.lines[-1].sender for reader in teams]
    first, *others = (
        # A player sends their own team, unless they pass on several.
        replace(file, roster=replace(file.roster, player=file.roster.player or sender))
        if len(teams) > 1 and senders.count(sender) == 1
        else file
        for file, sender in zip(teams.values(), senders, strict=True)
    )
    return [replace(first, warnings=(*first.warnings, *remarks.warnings)), *others]


def _game_of(lines: Sequence[Line], catalogues: Callable[[str], AnyCatalogue]) -> AnyGame:
    """The game that the text names, or else the first whose catalogue knows a name in it."""
    if named := next(filter(None, (_named_game(line.rest) for line in lines if line.key == "game")), None):
        return named
    games = sorted(GAMES.values(), key=lambda game: game.id not in DIALECTS)
    for game in games:
        names = Names(catalogues(game.id).characters)
        if any(any(names.mentions(line.text)) for line in lines[:MOST_STRAY_LINES]):
            return game
    title = loose(lines[0].text[:LONGEST_NAME])
    return next((game for game in games if loose(game.title) in title), games[0])


def _named_game(name: str) -> AnyGame | None:
    return next(iter(look_up(name[:LONGEST_NAME], GAMES.values(), lambda game: (game.id, game.title))), None)


def _games_with_lists() -> str:
    return listed([GAMES[each].title for each in DIALECTS])


class _TeamReader:
    """Decides what each line is."""

    def __init__(self, game: AnyGame, catalogue: AnyCatalogue, stretch: Stretch, remarks: Remarks) -> None:
        self._game, self._catalogue, self._remarks = game, catalogue, remarks
        self.lines = lines = stretch.lines
        if stretch.guessed:
            remarks.add(lines[0], tr("another team was taken to start here, since one would be far over the limit."))
        self._dialect, self._names = DIALECTS[game.id], Names(catalogue.characters)
        self._list = ListReader(self._names, self._dialect.printed_on)
        self._team = TeamDraft(game, remarks)
        self._open: Recruit | None = None
        """The character that the next line may be about."""
        self._table: Table | None = None
        self._title: Line | None = None
        """The unlabelled line that was taken as the team's name."""
        self._copied = is_own_text(lines, game)
        """Whether the app wrote the text. Then a loose line is talk, and a friend called Bill is no recruit."""
        self._lacks_a_title = not any(line.rest and self._names_a_team(line) for line in map(as_typed, lines[:20]))

    @property
    def is_talk(self) -> bool:
        """Whether the lines, once read, name somebody in passing at most: `are you bringing Assow?`."""
        picks = [(each.line, each.pick) for each in self._team.recruits]
        if self._copied or any(pick is None for _, pick in picks):
            return False
        in_passing = [bool(pick and (pick.guessed or pick.unread) and not pick.count) for _, pick in picks]
        return all(line.text.endswith("?") for line, _ in picks) or in_passing == [True]

    def read(self) -> RosterFile:
        lines: Iterable[Line] = (
            self.lines if self._copied else map(as_typed, self._list.unwrapped(self.lines, self._remarks))
        )
        lines, ahead = tee(lines)
        next(ahead)
        for line in lines:
            below = next(ahead, None)
            if not (self._take(line) or self._take_after_sender(line)):
                self._take_loose(line, below)
        roster = self._team.finished()
        if not roster.characters and (not self._copied or self._remarks.strays):
            raise refusal(self._remarks.source, self._why_nobody())
        if self._copied and self._game.credit_presets and "total" not in self._team.given:
            remark = tr('the text ends without its "{total}" line, so it may be cut off.', total=opener("total"))
            self._remarks.add(self.lines[-1], remark)
        file = roster_from_json(roster_to_json(roster), self._remarks.source)
        return RosterFile(file.roster, (*self._remarks.warnings, *file.warnings))

    def _why_nobody(self) -> str:
        way = marked('Typed lists are for {games}: give one name a line, as in "2x {name}".')
        return sentences(
            tr("no mercenary was found in the text."),
            next(iter(self._remarks.strays), tr("It starts with {line}.", line=self.lines[0].shown)),
            tr(way, games=_games_with_lists(), name=self._catalogue.characters[0].title),
        )

    def _take(self, line: Line) -> bool:
        if line.key in (self._dialect.heading, "character") or self._is_mistyped_heading(line):
            entry = next(iter(self._names.exactly(line.free_text)), None)
            if not (entry or self._copied) and any(each.count or each.prices for each in self._list.picks(line.rest)):
                return False
            self._recruit(Heading(line, line.free_text, entry, in_full=True), None)
            return True
        return self._take_team_line(line) or (self._open is not None and self._open.draft.take(line))

    def _is_mistyped_heading(self, line: Line) -> bool:
        word = keyword(self._dialect.heading)
        mistyped = self._copied and bool(get_close_matches(line.label, [word], cutoff=0.8))
        if mistyped:
            self._remarks.add(line, tr("{line} was taken as the start of a mercenary.", line=line.shown))
        return mistyped

    def _take_after_sender(self, line: Line) -> bool:
        inner = replace(line, text=line.text.partition(": ")[2])
        return self._names_a_team(inner) and self._take(inner)

    def _names_a_team(self, line: Line) -> bool:
        is_labelled = line.key == "team" or loose(line.label) in vocabulary.TEAM
        return is_labelled if self._copied else self._list.names_a_team(line)

    def _take_team_line(self, line: Line) -> bool:
        if self._names_a_team(line):
            if line.rest or self._copied:
                self._team.give("name", line.free_text, line)
        elif line.key == "player" or loose(line.label) in vocabulary.PLAYER:
            self._team.give("player", line.free_text, line)
        elif line.key == "house_rule":
            roster = self._team.roster
            rules = self._dialect.with_rule(roster.house_rules, line.rest)
            self._team.roster = replace(roster, house_rules=rules or roster.house_rules)
            return rules is not None or key_of(line.rest) == "none"
        elif line.key == "game":
            return _named_game(line.rest) is self._game
        else:
            text = in_english(line.text[:LONGEST_PHRASE]) if line.key in ("limit", "total") else line.text
            return is_a_sum(text) and self._take_sum(line, plain_words(text))
        return True

    def _take_sum(self, line: Line, words: set[str]) -> bool:
        """A total, a limit, or both, as in `945 of 1000 Cr`."""
        is_limit, is_total = bool(words & vocabulary.LIMIT), bool(words & vocabulary.TOTAL)
        numbers = amounts(_SPACE_IN_THOUSANDS.sub("", as_list(line)))
        if is_limit and not is_total and len(numbers) + ("none" in words) == 1:
            self._team.give("credit_limit", int(numbers[0]) if numbers else None, line)
            return True
        has_limit = len(numbers) > 1 and (is_limit or "/" in line.text or bool(words & vocabulary.OUT_OF))
        is_bare = words <= vocabulary.UNITS | vocabulary.OUT_OF and len(numbers) == 1 + has_limit and numbers[0] >= 100
        if not numbers or not (is_total or (is_bare and not self._copied)):
            return False
        if is_bare and self._open and self._open.pick and numbers == [credits_of(self._game, self._open.pick.entry)]:
            return True  # A price on a line of its own.
        if has_limit:
            self._team.give("credit_limit", int(numbers.pop()), line)
        # "Total 3 920" may be three for 920 Cr.
        spaced = [max(numbers) % 1000] if _SPACE_IN_THOUSANDS.search(line.text) else []
        self._team.give_total([max(numbers), *spaced], line)
        self._open = None
        return True

    def _take_loose(self, line: Line, below: Line | None) -> None:
        struck, line = struck_out(line)
        for words in struck:
            self._remarks.leave_out(line, "struck", words=quoted(words))
            self._open = None
        if struck and not self._list.picks(line.text):
            return
        if self._copied:
            picks = self._list.picks(as_list(line)) if "name" in self._team.given else []
            taken = not any(pick.guessed or pick.unread for pick in picks) and self._take_picks(line, picks)
        elif self._table and (row := self._table.row(line)):
            taken = self._take_row(line, row)
        else:
            taken = self._take_names(line, is_last=below is None) or self._take_layout(line, below)
        if not taken:
            self._not_understood(line)

    def _take_row(self, line: Line, row: Row) -> bool:
        if row.team and self._title:  # A column of teams knows better than a title above the table.
            title, self._title = self._title, None
            del self._team.given["name"]
            if loose(row.team) != loose(self._team.roster.name):
                remark = tr(
                    "{line} was left out, since line {number} says otherwise.", line=title.shown, number=line.number
                )
                self._remarks.add(title, remark)
        for field, cell in (("name", row.team), ("player", row.player)):
            if cell and field not in self._team.given:
                self._team.give(field, cell, line)
        return self._take_picks(line, self._list.picks(row.text))

    def _take_names(self, line: Line, *, is_last: bool) -> bool:
        text = as_list(line)
        front, _, rest = text.partition(":")
        if not any(self._names.mentions(front)) and (picks := self._list.picks(rest)):
            if is_heading(front) or loose(front) in (*vocabulary.TEAM, loose(self._team.roster.name)):
                return self._take_picks(line, picks)
            if not amounts(front) and self._take_title(replace(line, text=front)):
                return self._take_picks(line, picks)
        picks = self._list.picks(text)
        if len(picks) == 1 and picks[0].may_be_a_title and not is_last and self._take_title(line):
            return True
        return self._take_picks(line, picks)

    def _take_layout(self, line: Line, below: Line | None) -> bool:
        """A line without names: a header, a card's own weapon, a section's heading or the title."""
        if (table := Table(line, self._list, self._remarks)).has_a_header(below):
            if self._team.recruits:
                self._remarks.add(line, tr("a second table starts here. Its rows were added to the same team."))
            self._table, self._lacks_a_title = table, False
        elif self._open and self._open.pick and self._list.is_on_the_card(line.rest, self._open.pick.entry):
            pass
        elif is_heading(line.text) or _named_game(line.text) is self._game:
            self._team.has_sections |= is_heading(line.text)
            self._open = None
        else:
            return not is_a_row(line) and self._take_title(line)
        return True

    def _take_title(self, line: Line) -> bool:
        if not (self._lacks_a_title and line.may_be_a_title):
            return False
        if _SHEET_NAME.fullmatch(line.text):
            return True
        title = (line.rest if line.label in ("name", "nom") else line.text).strip("+=#*_:,; ")
        self._lacks_a_title = False
        if (priced := _PRICED.fullmatch(title)) and (total := amounts(_SPACE_IN_THOUSANDS.sub("", priced[2]))):
            title = priced[1].strip("+*_ ")
            self._team.give_total(total[:1], line)
        self._team.give("name", plain(title), line)
        self._title = line
        if name := self._names.nearest(title):
            remark = tr('{line} was taken as the name of the team. Did you mean "{name}"?', line=line.shown, name=name)
            self._remarks.add(line, remark)
        elif len(title.split()) > 3 or re.search("[?!,;:|]", title) or line.row.strip() == f"{title},":
            self._remarks.add(line, tr("{line} was taken as the name of the team.", line=line.shown))
        return True

    def _take_picks(self, line: Line, picks: Sequence[Pick]) -> bool:
        if len(picks) == 1 and self._team.count_models(line, picks[0]):
            return True
        for pick in picks:
            if pick.guessed:
                remark = tr("{typed} was taken as {name}.", typed=quoted(pick.typed), name=pick.entry.title)
                self._remarks.add(line, remark)
            self._recruit(Heading(line, pick.entry.name, pick.entry, in_full=False), pick)
        return bool(picks)

    def _recruit(self, heading: Heading, pick: Pick | None) -> None:
        self._open = Recruit(self._dialect.draft(heading, self._catalogue, self._remarks), heading.line, pick)
        self._team.add(self._open)
        self._lacks_a_title = False

    def _not_understood(self, line: Line) -> None:
        if len(line.text) < 100 and STAMP.search(line.text):
            advice = tr("Check that the same team goes on below it.") if self._team.recruits else ""
            self._remarks.leave_out(line, "stamp", advice)
            return
        self._team.pass_over(line)
        labels = [opener(key) for key in (*_LABELS, self._dialect.heading, *self._dialect.labels)]
        label = nearest(line.label, labels) if line.label not in map(str.lower, labels) else None
        typo = self._names.nearest(line.text) or (label and f"{label}:")
        self._remarks.leave_out(line, "unknown", tr('Did you mean "{word}"?', word=typo) if typo else "")
        if not self._copied and not line.label:
            self._open = None  # It may be somebody unknown, whose numbers must not go to the one above.


def _holds_json(rows: list[str]) -> bool:
    start = _json_start(rows)
    return start is not None and (not any(rows[:start]) or any("fearless-builder/" in row for row in rows[start:]))


def _from_pasted_json(rows: list[str], source: str) -> RosterFile:
    start = _json_start(rows) or 0
    end = max((at for at, row in enumerate(rows) if at >= start and row.rstrip("`").endswith("}")), default=len(rows))
    remarks = Remarks(source)
    for line in lines_of(Line(at + 1, row) for at, row in enumerate(rows) if not start <= at <= end):
        remarks.add(line, tr("{line} is not part of the JSON, and was left out.", line=line.shown))
    # Blank lines in front keep the line numbers in messages true.
    body = "\n".join(rows[start : end + 1])
    text = "\n" * start + body[body.index("{") :].rstrip("`")
    mended: tuple[str, ...] = ()
    try:
        data = parse_json(text, source)
    except InputError:
        data = parse_json(straightened(text).replace("\u00a0", " "), source)
        mended = (
            located(source, tr("curled quotation marks and no-break spaces were made plain, also in names and notes.")),
        )
    file = party_from_export(data, source) if is_export(data) else roster_from_json(data, source)
    return RosterFile(file.roster, (*remarks.warnings, *mended, *file.warnings))


def _json_start(rows: list[str]) -> int | None:
    return next((at for at, row in enumerate(rows) if _OPENING.match(row)), None)
