"""Blocks that suit any game."""

import base64
from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO

from PIL import Image

from fearless_builder.core.game import credits_are_estimate, credits_of
from fearless_builder.core.names import one_line
from fearless_builder.core.roster import C, H
from fearless_builder.core.words import clauses, in_credits, strung, tr, trn
from fearless_builder.printing.grids import Heading, table
from fearless_builder.printing.room import Room, Subject, TeamSubject
from fearless_builder.printing.shapes import BLACK, MM, Flow, Outline, Picture, Placed, Strip, beside, kept, rule
from fearless_builder.printing.text import Text, paragraph, prose, spread, width_of, wrapped

PENCIL_LINE = 6.5 * MM
_LARGEST_PORTRAIT = 45 * MM


def title(room: Room, name: str, corner: Text, details: Text) -> Flow:
    """A large name over a line of details. A long name is set smaller before it wraps."""
    free = room.width - width_of(corner) - 2 * MM
    natural = width_of(room.number(name, size=room.look.name))
    size = max(min(room.look.name, room.look.name * free / max(natural, 1)), min(room.look.number, room.look.name))
    head = spread(room.number(name, size=size), corner, room.width)
    # Some scripts hang further below the line than Latin does.
    foot = head.height + (0 if name.isascii() else size * 0.15)
    head = Strip(foot + 0.6 * MM, [*head.parts, rule(0, room.width, foot, BLACK, 1.2)])
    return kept([head, *paragraph(details, room.width)])


def heading(words: str, room: Room) -> Strip:
    """A block's heading, with a line to the edge."""
    text = room.number(words, size=room.look.heading)
    lines = wrapped(text, room.width)
    start = width_of(text) + 2 * MM
    line = [rule(start, room.width, lines.height * 0.55, BLACK, 0.8)] if start < room.width else []
    return Strip(lines.height + room.look.gap * 0.3, [*lines.parts, *line])


def blanks(room: Room, shares: dict[str, float]) -> Strip:
    """Labelled lines to write on, each with its share of the width."""
    columns: list[tuple[float, Strip]] = []
    x = 0.0
    for label, share in shares.items():
        width = room.width * share
        words = wrapped([room.small(label)], width)
        line = rule(0, width - (2 * MM if len(columns) < len(shares) - 1 else 0), PENCIL_LINE, BLACK)
        columns.append((x, Strip(PENCIL_LINE, [Placed(0, PENCIL_LINE - words.height, words), line])))
        x += width
    return beside(*columns)


def people(room: Room, player: str, relationships: str) -> Flow:
    """Who plays a character and what it thinks of the others, with a line to write on for what is not given."""
    texts = [(tr("Player"), one_line(player), 0.3), (tr("Relationships"), relationships.strip(), 0.7)]
    given = [
        span
        for label, text, _ in texts
        if text
        for span in (room.bold(tr("{label}:", label=label)), room.plain(f" {text}\xa0 "))
    ]
    lacking = {label: share for label, text, share in texts if not text}
    return entries(room, [given]) + ([blanks(room, lacking)] if lacking else [])


def played_by(player: str) -> str:
    return one_line(player) and tr("Player: {name}", name=one_line(player))


def die_name(sides: int) -> str:
    return tr("d{sides}", sides=sides)


def pencil_lines(room: Room, count: int) -> Flow:
    """Lines to write on, as far as the page has room."""
    return [Strip(PENCIL_LINE, [rule(0, room.width, PENCIL_LINE - 0.5)], optional=True)] * count


def entries(room: Room, texts: Iterable[Text]) -> Flow:
    """Paragraphs with a little air between them."""
    flow: Flow = []
    for lines in filter(None, (prose(text, room.width) for text in texts)):
        if flow and not room.compact:
            flow.append(Strip(0.8 * MM))
        flow += kept(lines[:2]) + lines[2:]
    return flow


def flagged(room: Room, messages: Iterable[str]) -> Flow:
    """Broken rules, behind a bar that shows in black and white."""
    indent = 2.5 * MM
    flow = entries(room.narrowed(room.width - indent), ([room.plain(message)] for message in messages))
    return [
        replace(line, parts=[Outline(((1, 0), (1, line.height)), weight=2), Placed(indent, 0, line)])
        if line.parts
        else line
        for line in flow
    ]


def team_title(subject: TeamSubject[C, H], room: Room) -> Flow:
    roster, game = subject.roster, subject.game
    size, broken = len(roster.characters), len(subject.review.problems)
    count = (
        trn("{n} character", "{n} characters", size)
        if game.role_playing
        else trn("{n} mercenary", "{n} mercenaries", size)
    )
    illegal = trn("Not legal: {n} problem", "Not legal: {n} problems", broken)
    details = [
        room.plain(strung(game.title, played_by(roster.player), count)),
        room.bold(f" · {illegal}" if broken else ""),
    ]
    return title(room, roster.title, [], details)


def team_in_brief(subject: TeamSubject[C, H], room: Room) -> Flow:
    """Stands in for a summary that is left out. A character's own problems and changes are on their sheet."""
    roster, player = subject.roster, played_by(subject.roster.player)
    words = [room.bold(roster.title), room.plain(player and f" · {player}")]
    if subject.game.credit_presets:
        total, guessed = (
            credits_of(subject.game, *roster.characters),
            credits_are_estimate(subject.game, *roster.characters),
        )
        words += (
            room.plain(" · "),
            room.bold(in_credits(total), estimate=guessed),
            room.plain(f" ({_verdict(subject)})"),
        )
    gap = room.look.gap
    head = [Strip(gap, [rule(0, room.width, gap * 0.7)]), *paragraph(words, room.width)]
    broken = flagged(room, (problem.message for problem in subject.review.problems if problem.place.character is None))
    in_force = clauses(subject.game.house_rules_in_words(roster.house_rules))
    rules = paragraph(room.labelled(tr("House rules"), f"{in_force}."), room.width) if in_force else []
    return kept([*head, *broken, *rules])


def costs(subject: TeamSubject[C, H], room: Room) -> Flow:
    roster = subject.roster
    rows: list[list[Text]] = []
    for character in roster.characters:
        for at, line in enumerate(subject.game.costs(character)):
            label = room.plain(f"+ {line.label}") if at else room.bold(line.label)
            rows.append([[label], [room.plain(in_credits(line.credits), estimate=line.is_estimate)]])
    guessed = credits_are_estimate(subject.game, *roster.characters)
    total = room.number(in_credits(credits_of(subject.game, *roster.characters)), estimate=guessed)
    rows.append([[*room.number(tr("Total")), room.plain(f" ({_verdict(subject)})")], total])
    return table(room, [Heading("", stretch=1), Heading("", "right")], rows)


def _verdict(subject: TeamSubject[C, H]) -> str:
    total, limit = credits_of(subject.game, *subject.roster.characters), subject.roster.credit_limit
    if limit is None:
        return tr("no credit limit")
    if total > limit:
        return tr("limit {limit} Cr, {amount} Cr over", limit=limit, amount=total - limit)
    return tr("limit {limit} Cr, {amount} Cr left", limit=limit, amount=limit - total)


def team_problems(subject: TeamSubject[C, H], room: Room) -> Flow:
    return flagged(room, (problem.message for problem in subject.review.problems))


def house_rules(subject: TeamSubject[C, H], room: Room) -> Flow:
    rules = subject.game.house_rules_in_words(subject.roster.house_rules)
    return entries(room, ([room.plain(f"{rule}.")] for rule in rules))


def notes(subject: object, room: Room) -> Flow:
    return pencil_lines(room, room.lines)


def own_notes(subject: Subject[C, H], room: Room, before: Iterable[Text]) -> Flow:
    """A character's notes, after what its game has to add, such as those on items."""
    return entries(room, [*before, [room.plain(subject.character.notes.strip())]]) + pencil_lines(room, room.lines)


def problems(subject: Subject[C, H], room: Room) -> Flow:
    own = (problem for problem in subject.review.problems if problem.place.character == subject.index)
    return flagged(room, (problem.message for problem in own))


def portrait(subject: Subject[C, H], room: Room) -> Flow:
    if not (data := subject.character.portrait):
        return []
    with Image.open(BytesIO(base64.b64decode(data))) as image:
        across, down = image.size
    scale = min(
        min(room.width, _LARGEST_PORTRAIT) / across, min(room.width * 1.2, room.height / 3, _LARGEST_PORTRAIT) / down
    )
    width, height = across * scale, down * scale
    border = Outline(((0, 0), (width, 0), (width, height), (0, height)), closed=True)
    return [beside((room.width - width, Strip(height, [Picture(0, 0, width, height, data), border])))]
