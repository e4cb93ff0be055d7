"""The organiser's page: who plays whom, and what to settle before the first roll."""

from collections.abc import Iterator

from fearless_builder.core.game import credits_are_estimate
from fearless_builder.core.names import one_line
from fearless_builder.core.night.evening import Match
from fearless_builder.core.problems import Review
from fearless_builder.core.words import headed, in_credits, listed, marked, strung, tr, trn
from fearless_builder.games.fearless.legality import CREDIT_GAP
from fearless_builder.games.fearless.mercenary import Team, team_cost
from fearless_builder.games.fearless.night import checks
from fearless_builder.games.fearless.night.evening import Evening, lineup_of
from fearless_builder.games.fearless.rulings import in_words
from fearless_builder.games.table import GAMES
from fearless_builder.printing import shared_blocks
from fearless_builder.printing.fearless.profile import changes_in_words
from fearless_builder.printing.room import Room, TeamSubject
from fearless_builder.printing.shapes import BLACK, MM, RULE, Box, Flow, Placed, Strip, beside, kept, rule, under
from fearless_builder.printing.shared_blocks import PENCIL_LINE, entries, flagged
from fearless_builder.printing.text import Text, filled, paragraph, spread, width_of, wrapped
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.evenings import arenas_of

_GUTTER = 5 * MM
_RESULT_SHARE = 0.27
_MOST_NAMED = 12
_WON = marked("Won", "one match")
_OUTCOMES = {"won": _WON, "bye": _WON, "drawn": marked("Drawn", "one match"), "lost": marked("Lost", "one match")}


def title(evening: Evening, room: Room) -> Flow:
    matches = sum(len(match.teams) > 1 for match in evening.matches)
    teams, broken, rounds = len(_playing(evening)), len(_problems(evening)), len(evening.rounds)
    counts = trn("{n} team", "{n} teams", teams), trn("{n} match", "{n} matches", matches)
    problems = f" · {trn('{n} problem', '{n} problems', broken)}" if broken else ""
    name = strung(evening.title, tr(marked("Round {number}", "of a game night"), number=rounds) if rounds > 1 else "")
    corner = [room.plain(tr("No credit limit"))]
    if evening.credit_limit is not None:
        corner = filled(room.plain(marked("Limit {credits}")), credits=room.number(in_credits(evening.credit_limit)))
    return shared_blocks.title(
        room, name, corner, [room.plain(strung(GAMES[evening.game].title, *counts)), room.bold(problems)]
    )


def matches(evening: Evening, room: Room) -> Flow:
    teams = evening.teams
    totals = [_total(team, room) for team in teams]
    flow: Flow = []
    for number, match in enumerate(evening.matches, 1):
        widest = max(map(width_of, totals))
        rows = [row for at in match.teams for row in _team(teams[at], totals[at], widest, _outcome(match, at), room)]
        head = spread(_match_name(evening, number, match, room), _gap(evening, match, room), room.width)
        head = Strip(head.height + 0.6 * MM, [*head.parts, rule(0, room.width, head.height + 0.6 * MM, BLACK)])
        flow += [*([Strip(room.look.gap * 1.4)] if flow else []), *kept(under([head], rows))]
    return flow


def problems(evening: Evening, room: Room) -> Flow:
    return flagged(room, [*_problems(evening), *(each.message for each in checks.of_its_season(evening).problems)])


def card_conflicts(evening: Evening, room: Room) -> Flow:
    return flagged(room, (conflict.message for conflict in checks.card_conflicts(evening)))


def modified(evening: Evening, room: Room) -> Flow:
    """Whoever is not as the game's own card has them: modified, or home-made. A later round has only new teams."""
    texts: list[Text] = []
    for team in (evening.team(at) for at in _playing(evening) if _is_new(evening, at)):
        for title, mercenary in zip(team.character_titles, team.characters, strict=True):
            if found := changes_in_words(mercenary):
                texts.append([room.bold(title), room.plain(f" ({team.title}): {found}")])
        made = checks.home_made(team, built_in_catalogue(team.game))
        texts += (room.labelled(team.title, note.message) for note in made)
    return entries(room, texts)


def house_rules(evening: Evening, room: Room) -> Flow:
    if len(evening.rounds) > 1:
        return []
    in_force = [
        [room.plain(f"{each}.")] for each in in_words(evening.house_rules) or [tr(marked("None", "house rules"))]
    ]
    set_aside = ((team.title, checks.own_rules_set_aside(evening, at)) for at, team in enumerate(evening.teams))
    return entries(room, [*in_force, *(room.labelled(title, note) for title, note in set_aside if note)])


def arena_name(evening: Evening, match: Match) -> str:
    return arenas_of(evening)[match.arena].name


def _playing(evening: Evening) -> list[int]:
    return sorted(at for match in evening.matches for at in match.teams)


def _is_new(evening: Evening, index: int) -> bool:
    """Whether the team is not as it last played."""
    earlier = [match for each in evening.rounds[:-1] for match in each.matches if index in match.teams]
    return not earlier or evening.lineup(earlier[-1], index) != lineup_of(evening.team(index))


def _outcome(match: Match, index: int) -> str | None:
    """None where it is yet to be written in."""
    if match.result:
        word, survivors = tr(_OUTCOMES[match.outcome_for(index)]), match.survivors_of(index)
        if survivors is None:
            return word
        names, more = ", ".join(survivors[:_MOST_NAMED]), len(survivors[_MOST_NAMED:])
        names = listed([names, tr("{count} more", count=more)]) if more else names
        return strung(word, tr("Survivors: {names}", names=names) if names else tr("No survivors"))
    return tr("Counts as a win") if match.is_bye else None


def _problems(evening: Evening) -> list[str]:
    found = (
        check(evening, match) for match in evening.matches for check in (checks.match_problems, checks.out_of_reach)
    )
    between = (problem.message for each in found for problem in each)
    teams = map(evening.team, _playing(evening))
    within = (headed(team.title, problem.message) for team in teams for problem in _review(team).problems)
    return [*between, *within]


def _review(team: Team) -> Review:
    return TeamSubject.of(GAMES[team.game], team).review


def _match_name(evening: Evening, number: int, match: Match, room: Room) -> Text:
    if len(match.teams) == 1:
        return room.number(tr("Bye") if match.is_bye else tr("Waiting for an opponent"))
    return [*room.number(tr("Match {number}", number=number)), room.plain(f" · {arena_name(evening, match)}")]


def _gap(evening: Evening, match: Match, room: Room) -> Text:
    if len(match.teams) == 1:
        return []
    gap = checks.credit_gap(evening, match)
    if gap > CREDIT_GAP and not evening.in_campaign:
        return [room.bold(tr("{gap} Cr apart: more than {most}", gap=gap, most=CREDIT_GAP))]
    return [room.plain(tr("{gap} Cr apart", gap=gap) if gap else tr("Equal credits"))]


def _total(team: Team, room: Room) -> Text:
    return room.number(in_credits(team_cost(team)), estimate=credits_are_estimate(GAMES[team.game], *team.characters))


def _team(team: Team, total: Text, total_width: float, outcome: str | None, room: Room) -> Iterator[Strip]:
    """The name, credits and room for the result, over as many lines as the mercenaries' names take."""
    result_width = room.width * _RESULT_SHARE
    width = room.width - result_width - total_width - 2 * _GUTTER
    player = one_line(team.player)
    name = [room.bold(team.title), room.plain(player and f" · {player}")]
    names = ", ".join(team.character_titles) or tr("No mercenaries")
    first, *more = paragraph([room.small(names)], width)
    who = wrapped(name, width)
    result = wrapped([room.bold(outcome)], result_width) if outcome else _result(room, result_width)
    top = beside(
        (0, Strip(who.height + first.height, [Placed(0, 0, who), Placed(0, who.height, first)])),
        (width + _GUTTER, wrapped(total, total_width + 1, "right")),
        (room.width - result_width, result),
        centred=True,
    )
    yield from (Strip(1.2 * MM), top, *more)
    yield Strip(1.4 * MM, [rule(0, room.width - result_width - _GUTTER, 1.4 * MM, RULE)])


def _result(room: Room, width: float) -> Strip:
    side, won = room.look.box, wrapped([room.small(tr(_WON))], width)
    start = side + width_of([room.small(tr(_WON))]) + 4 * MM
    survivors = shared_blocks.blanks(room.narrowed(width - start), {tr("Survivors"): 1})
    foot = max(PENCIL_LINE, side)
    labels = Placed(side + MM, foot - won.height, won), Placed(start, foot - survivors.height, survivors)
    return Strip(foot, [Box(0, foot - side, side, "won"), *labels])
