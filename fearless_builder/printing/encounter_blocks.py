"""The blocks of an encounter's page that suit any role-playing game: its title, ground, initiative and notes."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fearless_builder.core.fight.encounters import range_of, sides_of
from fearless_builder.core.game import Game
from fearless_builder.core.names import one_line
from fearless_builder.core.roster import C, Encounter, H, Roster
from fearless_builder.core.words import marked, sentences, strung, tr, trn
from fearless_builder.printing import shared_blocks
from fearless_builder.printing.boxes import GROUP, box_rows, row_width
from fearless_builder.printing.room import Room, TeamSubject
from fearless_builder.printing.shapes import MM, Flow, NoRoomError, Strip, beside, frame, stacked, under
from fearless_builder.printing.shared_blocks import entries
from fearless_builder.printing.text import wrapped

_NARROWEST = 60 * MM
_SCORE = 8 * MM, 5.2 * MM
"""The frame to write an initiative in."""


@dataclass(frozen=True)
class EncounterSubject(TeamSubject[C, H]):
    """Its roster holds those of the party who fight, and then the foes."""

    encounter: Encounter
    party_size: int

    @staticmethod
    def of_encounter(game: Game[C, H], roster: Roster[C, H], encounter: Encounter) -> "EncounterSubject[C, H]":
        party, foes = sides_of(game.fights, roster, encounter)
        everybody = tuple(each for each in (*party, *foes) if isinstance(each, game.character_type))
        team = TeamSubject.of(game, replace(roster, characters=everybody, encounters=()))
        return EncounterSubject(game, team.roster, team.review, encounter, len(party))


def party_and_foes(subject: TeamSubject[C, H]) -> tuple[tuple[C, ...], tuple[C, ...]]:
    """Without an encounter, the foes are the file's own."""
    everybody, is_foe = subject.roster.characters, subject.game.fights.is_foe
    if isinstance(subject, EncounterSubject):
        return everybody[: subject.party_size], everybody[subject.party_size :]
    return tuple(each for each in everybody if not is_foe(each)), tuple(filter(is_foe, everybody))


def title(subject: TeamSubject[C, H], room: Room) -> Flow:
    if not isinstance(subject, EncounterSubject):
        return shared_blocks.team_title(subject, room)
    foes = trn("{n} foe", "{n} foes", len(subject.encounter.foes))
    details = [room.plain(strung(subject.game.title, subject.roster.title, foes))]
    return shared_blocks.title(room, subject.encounter.title, [room.bold(tr("For the game master"))], details)


def ground(subject: TeamSubject[C, H], room: Room) -> Flow:
    """With the opening, the range and the game master's notes."""
    if not isinstance(subject, EncounterSubject):
        return []
    encounter, fights = subject.encounter, subject.game.fights
    site, opening = encounter.ground, encounter.opening or fights.opening_of(encounter.ground)
    apart = fights.ranges[range_of(fights, encounter)]
    start = [
        *room.labelled(tr("Opening"), tr(fights.openings[opening])),
        room.plain(" · "),
        *room.labelled(tr(marked("Range", "between fighters")), tr(apart)),
    ]
    where = tr("Plain ground") if fights.arena_type else ""
    if site:
        where = sentences(f"{one_line(site.name)}.", site.description) if site.description else site.name
    return entries(room, [room.labelled(tr("Ground"), where), start, room.labelled(tr("Notes"), encounter.notes)])


def initiative(subject: TeamSubject[C, H], room: Room, turns: Callable[[C], int] = lambda _: 1) -> Flow:
    """For each turn of each fighter, a frame for its place in the order and a box for each of five rounds."""
    if not isinstance(subject, EncounterSubject):
        return []
    party, foes = party_and_foes(subject)
    names = [
        write(each.title)
        for write, side in ((room.bold, party), (room.plain, foes))
        for each in side
        for _ in range(turns(each))
    ]
    gap, boxes = 3 * room.look.gap, row_width(GROUP, room.look.box)
    across = max(min(int(room.width // _NARROWEST), len(names)), 1)
    width = (room.width + gap) / across - gap
    if (for_name := width - _SCORE[0] - boxes - 2 * MM) < 10 * MM:
        raise NoRoomError
    score = Strip(_SCORE[1], [frame(*_SCORE)])
    rounds = stacked(box_rows(GROUP, boxes + 0.01, room.look.box, "round"))
    cells = [
        beside((0, score), (_SCORE[0] + MM, wrapped([name], for_name)), (width - boxes, rounds), centred=True)
        for name in names
    ]
    head = beside(
        (0, wrapped([room.small(tr("Order"))], width - boxes)),
        (width - boxes, wrapped([room.small(tr("Rounds"))], boxes)),
    )
    down = -(-len(cells) // across)

    def row(strips: list[Strip]) -> Strip:
        line = beside(*((at * (width + gap), each) for at, each in enumerate(strips)), centred=True)
        return replace(line, height=line.height + 0.6 * MM)

    return under([row([head] * len(cells[::down]))], [row(cells[at::down]) for at in range(down)]) if cells else []
