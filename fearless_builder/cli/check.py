"""`check`: costs, derived numbers, problems and notes."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import combinations

from fearless_builder.cli.console import open_files, print_json, teams_in, warn
from fearless_builder.core.game import credits_of
from fearless_builder.core.names import one_line
from fearless_builder.core.problems import Problem
from fearless_builder.core.roster import AnyRoster
from fearless_builder.core.words import figure, in_credits, inside_a_sentence, label_for, listed, tr, trn
from fearless_builder.games.table import GAMES
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.json_files import JsonObject
from fearless_builder.storage.opening import Opened

RULE_BROKEN = 1


def run(options: Namespace) -> int:
    files = open_files(options.files)
    warn(warning for file in files for warning in file.warnings)
    names = [path.name for path in options.files]
    sources = [str(path) if names.count(path.name) > 1 else path.name for path in options.files]
    opened = list(zip(sources, files, strict=True))
    rosters = [team for source, file in opened for team in teams_in(source, file)]
    unmatched = [team for source, file in opened if not file.evening for team in teams_in(source, file)]
    playing = [team for source, file in opened for team in _still_playing(source, file)]
    reviews = [(source, GAMES[roster.game].review(roster)) for source, roster in playing]
    problems = [_finding(source, each) for source, review in reviews for each in review.problems]
    for (source, roster), (other_source, other) in combinations(unmatched, 2):
        if roster.game == other.game:
            found = GAMES[roster.game].review_match(roster, other)
            problems += (_finding(listed([source, other_source]), each) for each in found)
    notes = [_finding(source, each) for source, review in reviews for each in review.notes]
    for source, file in opened:
        if file.evening and (night := GAMES[file.evening.game].night):
            review = night.review(file.evening, built_in_catalogue(file.evening.game))
            problems += (_finding(source, each) for each in review.problems)
            notes += (_finding(source, each) for each in review.notes)
    report = {
        "rosters": [_roster(source, roster) for source, roster in rosters],
        "problems": problems,
        "notes": notes,
        "warnings": [warning for file in files for warning in file.warnings],
    }
    if options.json:
        print_json(report)
    else:
        print(*_lines(report, [roster for _, roster in rosters]), sep="\n")
    return RULE_BROKEN if problems else 0


def _still_playing(source: str, file: Opened) -> list[tuple[str, AnyRoster]]:
    teams = teams_in(source, file)
    return [teams[at] for at in file.evening.present] if file.evening else teams


def _finding(source: str, problem: Problem) -> dict[str, str]:
    return {"code": problem.code, "message": f"{source}: {problem.message}"}


def _roster(source: str, roster: AnyRoster) -> JsonObject:
    game = GAMES[roster.game]
    return {
        "file": source,
        "game": game.id,
        "name": roster.name,
        "credits": credits_of(game, *roster.characters),
        "credit_limit": roster.credit_limit,
        "characters": [
            {"name": each.name, "credits": credits_of(game, each), **game.derived(each, roster.house_rules)}
            for each in roster.characters
        ],
    }


def _lines(report: JsonObject, rosters: list[AnyRoster]) -> Iterator[str]:
    for roster, entry in zip(rosters, report["rosters"], strict=True):
        game = GAMES[roster.game]
        spent, limit = entry["credits"], roster.credit_limit
        total = in_credits(spent) if limit is None else tr("{credits} of {limit} Cr", credits=spent, limit=limit)
        yield f"{roster.title} ({one_line(entry['file'])}): {total if game.credit_presets else game.title}"
        width = max((len(each.title) for each in roster.characters), default=0)
        for each in roster.characters:
            derived = game.derived(each, roster.house_rules)
            numbers = ", ".join(
                f"{inside_a_sentence(label_for(key))} {figure(number)}" for key, number in derived.items()
            )
            price = in_credits(f"{credits_of(game, each):>4}") + "  " if game.credit_presets else ""
            yield f"  {each.title:{width}}  {price}{numbers}"
    yield from (tr("Note: {message}", message=note["message"]) for note in report["notes"])
    yield from (tr("Problem: {message}", message=problem["message"]) for problem in report["problems"])
    broken = len(report["problems"])
    yield trn("{n:,} problem.", "{n:,} problems.", broken) if broken else tr("No rule is broken.")
