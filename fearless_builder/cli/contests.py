"""`duel` and `battle`: two characters, two teams, or a party and its foes fight many times."""

import random
from argparse import Namespace
from collections.abc import Callable, Mapping
from functools import partial

from fearless_builder.cli.console import print_json, progress_bar, warn
from fearless_builder.cli.lineups import Lineup, fighters, saved_encounter, two_teams
from fearless_builder.cli.results import Judged, Results, explain
from fearless_builder.core.fight.contest import Contest, Setting
from fearless_builder.core.fight.encounters import Verdict, party_of, range_of, variations
from fearless_builder.core.fight.tally import Tally
from fearless_builder.core.game import AnyGame
from fearless_builder.core.names import advice, look_up, one_line
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import Encounter
from fearless_builder.core.studies.study import Ledger
from fearless_builder.core.words import sentences, tr, trn
from fearless_builder.core.workers import Workers, usable_cores
from fearless_builder.games.running import check_contest, chunk_size, narrated, run_many
from fearless_builder.storage.arenas import load_arena
from fearless_builder.storage.library import load_library

_SHORT_SEEDS = 1_000_000  # A new seed should be easy to type again.
_CHUNKS_WORTH_A_WORKER = 5  # Fewer are over before it has started.
_ENOUGH_RUNS = 250
"""A variation only has to place a verdict, so it gets a quarter of the runs, but these at least."""


def run(options: Namespace) -> int:
    is_battle = options.command == "battle"
    if is_battle and options.encounter is not None:
        lineup, saved = saved_encounter(options.files, options.encounter, rested=options.rested)
    else:
        lineup = two_teams(options.files) if is_battle else fighters((options.first, options.second), options.rosters)
        lineup, saved = lineup.rested() if options.rested else lineup, Encounter()
    if is_battle and options.distance is not None and not lineup.game.fights.ranges:
        raise InputError(
            tr("--distance: in {game}, teams enter through their gates. Leave it out.", game=lineup.game.title)
        )
    results = _results(lineup, _contest(lineup, saved, options), options, is_battle)
    if options.json:
        print_json(results.as_json())
    else:
        print(*results.lines(), sep="\n")
    return 0


def _contest(lineup: Lineup, saved: Encounter, options: Namespace) -> Contest:
    """A flag takes the place of what an encounter has saved, and so does an arena's own opening."""
    fights, distance = lineup.game.fights, lineup.distance(options.distance)
    arena = arena_named(options.arena, lineup.game)
    opens = arena and fights.opening_of(arena) != fights.opening_of(None)
    tactics = ",".join(saved.tactics) or None if options.tactics is None else options.tactics
    return Contest(
        game=lineup.game.id,
        sides=tuple(side.characters for side in lineup.sides),
        house_rules=lineup.house_rules,
        tactics=_tactics(tactics, fights.tactics, len(lineup.sides)),
        arena=arena or (saved.ground if isinstance(saved.ground, Setting) else None),
        opening=_opening(options.opening, lineup.game) or ("" if opens else saved.opening),
        distance=range_of(fights, saved) if distance is None and saved.range else distance,
        names=tuple(lineup.names) if any(side.characters[1:] for side in lineup.sides) else (),
    )


def _opening(name: str | None, game: AnyGame) -> str:
    if name is None:
        return ""
    if not (known := game.fights.openings):
        raise InputError(tr("--opening: {game} has no openings. Leave it out.", game=game.title))
    if not (found := look_up(name, known, lambda each: (each,))):
        raise InputError(
            sentences(tr('--opening: there is no opening "{name}".', name=one_line(name)), advice(name, known))
        )
    return found[0]


def _results(lineup: Lineup, contest: Contest, options: Namespace, is_battle: bool) -> Results:
    check_contest(contest)
    warn(lineup.warnings)
    seed = seed_of(options)
    jobs = options.jobs or max(options.runs // (chunk_size(contest) * _CHUNKS_WORTH_A_WORKER), 1)
    with Workers(cores_of(options) if options.explain else min(jobs, usable_cores())) as workers:
        fight, ledger = partial(_run_shown, seed=seed, workers=workers), Ledger()
        tally = fight(contest, options.runs, ledger=ledger if options.explain else None)
        encounter = _encounter(lineup.game, contest, tally, fight) if is_battle and lineup.game.role_playing else None
        explanation = explain(lineup, contest, seed, tally, workers, ledger) if options.explain else None
    replay = narrated(contest, seed) if options.log else None
    return Results(lineup, contest, seed, tally, is_battle, replay, explanation, encounter)


def _encounter(game: AnyGame, contest: Contest, tally: Tally, fight: Callable[[Contest, int], Tally]) -> Judged:
    fights, runs = game.fights, max(tally.runs // 4, min(tally.runs, _ENOUGH_RUNS))
    party = party_of(fights, contest)
    varied = variations(fights, contest, party)
    others = [(each, Verdict.of(fights, fight(each.contest, runs), party)) for each in varied]
    return Judged(party, Verdict.of(fights, tally, party), others, runs)


def seed_of(options: Namespace) -> int:
    return random.randrange(_SHORT_SEEDS) if options.seed is None else int(options.seed)


def cores_of(options: Namespace) -> int:
    return min(options.jobs or usable_cores(), usable_cores())


def _run_shown(contest: Contest, runs: int, *, seed: int, workers: Workers, ledger: Ledger | None = None) -> Tally:
    with progress_bar() as show:

        def progress(tally: Tally) -> None:
            show(tally.runs / runs, trn("{done:,} of {n:,} fight", "{done:,} of {n:,} fights", runs, done=tally.runs))

        return run_many(contest, runs, seed, jobs=workers, progress=progress, ledger=ledger)


def _tactics(text: str | None, known: Mapping[str, str], sides: int) -> tuple[str, ...]:
    names = []
    for name in [next(iter(known))] if text is None else text.split(","):
        if not (found := look_up(name, known, lambda each: (each,))):
            unknown = tr('--tactics: there is no tactic "{name}".', name=one_line(name))
            raise InputError(sentences(unknown, advice(name, known)))
        names.append(found[0])
    if len(names) not in (1, sides):
        raise InputError(
            tr(
                "--tactics: give one for all, or one for each of the {sides} sides, not {given}.",
                sides=sides,
                given=len(names),
            )
        )
    return tuple(names * (sides // len(names)))


def arena_named(name: str | None, game: AnyGame) -> Setting | None:
    if name is None:
        return None
    if game.fights.arena_type is None:
        raise InputError(tr("--arena: {game} has no arenas. Leave it out.", game=game.title))
    return load_arena(game.id, name, load_library(game.id).entries.arenas)
