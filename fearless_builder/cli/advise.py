"""`advise`: the best legal teams against an opponent, or against all the teams of an evening."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from fearless_builder.cli.console import open_files, print_json, progress_bar, table, warn
from fearless_builder.cli.contests import arena_named, cores_of, seed_of
from fearless_builder.cli.lineups import problems_of
from fearless_builder.core.catalogue import AnyCatalogue
from fearless_builder.core.fight.contest import not_counted_in_words
from fearless_builder.core.game import credits_of
from fearless_builder.core.names import advice, look_up, one_line
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import AnyRoster
from fearless_builder.core.studies.advice import Advised, Adviser, lineup_in_words
from fearless_builder.core.words import figure, in_credits, listed, percent, sentences, tr
from fearless_builder.core.workers import Workers
from fearless_builder.games.running import carry_out
from fearless_builder.games.table import GAMES
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.json_files import JsonObject
from fearless_builder.storage.library import load_library


def run(options: Namespace) -> int:
    source, (file,) = options.opponent.name, open_files([options.opponent])
    opponents = [file.evening.team(at) for at in file.evening.present] if file.evening else file.teams
    if not opponents:
        raise InputError(tr("{file} holds no team to advise against. Add the teams first.", file=source))
    opponent = opponents[0]
    if any(each.game != opponent.game for each in opponents):
        raise InputError(tr("{file} holds teams of several games. Use convert to give each a file.", file=source))
    game, library = GAMES[opponent.game], load_library(opponent.game)
    catalogue = built_in_catalogue(game.id).under(library.entries)
    if options.own is not None:
        catalogue = replace(catalogue, owned=_owned(options.own, catalogue))
    limit = opponent.credit_limit if options.limit is None else options.limit
    team = replace(game.new_roster(), credit_limit=limit, house_rules=opponent.house_rules)
    adviser, seed = game.adviser(team, opponents, catalogue, arena_named(options.arena, game)), seed_of(options)
    if not adviser:
        raise InputError(
            tr("{file}: {game} has no credits to advise on. Use battle instead.", file=source, game=game.title)
        )
    with Workers(cores_of(options)) as workers, progress_bar() as show:
        carry_out(adviser.study(), adviser.contest, seed, workers, lambda done: show(done, tr("racing the teams")))
    problems = (problem for each in opponents for problem in problems_of(source, each))
    notes = filter(None, [library.warning, adviser.about_opponents])
    warn(warnings := list(dict.fromkeys([*file.warnings, *notes, *problems])))
    if options.json:
        print_json(
            {
                "teams": [_as_json(each) for each in adviser.teams],
                "tried_everything": adviser.tried_everything,
                "not_counted": [each._asdict() for each in adviser.not_counted],
                "seed": seed,
                "warnings": warnings,
            }
        )
    else:
        names = listed([tr("{team} ({credits} Cr)", team=each.title, credits=_credits(each)) for each in opponents])
        heading = tr("Against {teams}, seed {seed}.", teams=names, seed=seed)
        print(heading, "", *_lines(adviser), sep="\n")
    return 0


def _as_json(advised: Advised) -> JsonObject:
    team, rank, wins, runs, why, _, items = advised
    return {
        "characters": [each.based_on for each in team.characters],
        "items": [{"character": at, "id": item} for at, item in items],
        "credits": _credits(team),
        "wins": wins,
        "runs": runs,
        "rank": rank,
        "why": why,
    }


def _lines(adviser: Adviser) -> Iterator[str]:
    teams = adviser.teams
    rows = [
        (str(rank), percent(wins), figure(runs, ","), in_credits(_credits(team)), lineup_in_words(team))
        for team, rank, wins, runs, *_ in teams
    ]
    if rows:
        heading, *lines = table([(tr("No."), tr("Wins"), tr("Fights"), tr("Credits"), tr("Team")), *rows], ">>>><")
        yield heading
        for line, each in zip(lines, teams, strict=True):
            yield from (line, *(" " * heading.rindex(tr("Team")) + text for text in (*each.refits, each.why)))
        yield from ("", *filter(None, [not_counted_in_words(adviser.not_counted)]))
        yield from (adviser.explanation, tr("For a team's range over plausible cards, use battle with --explain."))
    else:
        yield adviser.explanation


def _credits(team: AnyRoster) -> int:
    return credits_of(GAMES[team.game], *team.characters)


def _owned(text: str, catalogue: AnyCatalogue) -> tuple[tuple[str, int], ...]:
    """Items stay as the library has them, unless they are named."""
    counts = Counter[str]()
    for name in filter(None, map(str.strip, text.split(","))):
        found = look_up(name, (*catalogue.characters, *catalogue.items), lambda each: (each.based_on, each.title))
        if not found:
            known = [each.based_on for each in catalogue.characters]
            unknown = tr('--own: nobody in the catalogue has the id "{id}".', id=one_line(name))
            raise InputError(sentences(unknown, advice(name, known)))
        counts[found[0].based_on] += 1
    if not counts:
        raise InputError(tr("--own: give at least one id, or leave it out."))
    return tuple((dict(catalogue.owned) | {each.based_on: 0 for each in catalogue.characters} | counts).items())
