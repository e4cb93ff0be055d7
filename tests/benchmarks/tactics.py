"""How well the default Fearless tactic plays: what the border ends, what stalls, and what a plan gains on it.

Run with `python -m tests.benchmarks.tactics`. It takes some minutes.
"""

from itertools import combinations_with_replacement, product
from statistics import fmean

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.dice import SeededDice
from fearless_builder.core.workers import Workers, shared_out
from fearless_builder.games.fearless.fight.rules.events import Ending, Fired
from fearless_builder.games.fearless.fight.rules.fighter import gap
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.running import run_many
from fearless_builder.games.table import GAMES
from fearless_builder.storage.arenas import built_in_arenas
from fearless_builder.storage.catalogues import built_in_catalogue

FIGHTS = GAMES["fearless"].fights
SEVEN = {card.name: card for card in built_in_catalogue("fearless").characters}
ARENAS = built_in_arenas("fearless")
PLANS = ("ambush", "keep-away", "rush", "hold")
SCREENED, CONFIRMED, LARGEST = 400, 10_000, 8


def duel(first, second, arena, own="sensible", theirs="sensible"):
    sides = ((SEVEN[first],), (SEVEN[second],))
    return Contest(game="fearless", sides=sides, house_rules=HouseRules(), tactics=(own, theirs), arena=ARENAS[arena])


def tally_of(key, runs):
    return key, run_many(duel(*key), runs, 1)


def tallies(workers, keys, runs):
    return dict(shared_out(workers, tally_of, [(key, runs) for key in keys]))


def at_the_border(tally):
    return sum(count for ending, count in tally.endings.items() if "border" in ending or "gate" in ending) / tally.runs


def worst(shares, count=3):
    return "; ".join(f"{shares[key]:.1%} {' / '.join(key)}" for key in sorted(shares, key=shares.get)[::-1][:count])


def print_borders_and_stalls(workers):
    keys = [(*pair, arena) for pair in combinations_with_replacement(SEVEN, 2) for arena in ARENAS]
    usual = tallies(workers, keys, 2000)
    ended = {key: at_the_border(tally) for key, tally in usual.items()}
    over = sum(share >= 0.05 for share in ended.values())
    print(f"Ended by a border or a gate, of 2,000 duels: {over} of {len(keys)} reach 5%. At most {worst(ended, 5)}")
    waiting = tallies(workers, [(*key, "ambush", "ambush") for key in keys], 200)
    for what, found in (("both sensible", usual), ("both in ambush", waiting)):
        stalled = {key[:3]: tally.endings.get(Ending.ROUND_LIMIT, 0) / tally.runs for key, tally in found.items()}
        print(
            f"Drawn at the round limit, {what}: mean {sum(stalled.values()) / len(keys):.1%}. At most {worst(stalled)}"
        )


def print_shots_at_a_limit(duels=100):
    near = []

    def note(event):
        if isinstance(event, Fired) and not event.who.engaged:
            gun, distance = event.shot.weapon, gap(event.who, event.victim)
            near.append(any(0 <= limit - distance <= 0.5 for limit in (gun.short, gun.long)))

    for *pair, arena in product(SEVEN, SEVEN, ARENAS):
        for seed in range(duels):
            fight = FIGHTS.start(duel(*pair, arena), SeededDice(seed))
            fight.report = note
            FIGHTS.finish(fight)
    print(f"Shots from within 0.5 cm of a range limit: {fmean(near):.1%} of {len(near):,}")


def print_gains(workers):
    pairs = list(product(SEVEN, SEVEN, ARENAS))
    found = tallies(workers, [(*pair, plan) for pair in pairs for plan in ("sensible", *PLANS)], SCREENED)
    gains = {key: tally.wins[0] - found[*key[:3], "sensible"].wins[0] for key, tally in found.items()}
    for plan in PLANS:
        print(f"{plan}: on average {sum(gains[*pair, plan] for pair in pairs) / len(pairs) / SCREENED:+.1%}")
    print(f"The largest gains on sensible in {SCREENED} duels, confirmed on a fresh seed in {CONFIRMED:,} (aim: 10):")
    for *pair, plan in sorted(gains, key=gains.get, reverse=True)[:LARGEST]:
        usual, planned = (run_many(duel(*pair, own), CONFIRMED, 2, jobs=workers) for own in ("sensible", plan))
        before, after = usual.wins[0] / CONFIRMED, planned.wins[0] / CONFIRMED
        print(f"  {' / '.join(pair)}, {plan}: {before:.1%} to {after:.1%}, {100 * (after - before):+.1f} points")


if __name__ == "__main__":
    with Workers(2) as pool:
        print_borders_and_stalls(pool)
        print_shots_at_a_limit()
        print_gains(pool)
