"""What an organiser should know about an evening, beyond each team's own checks."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from fearless_builder.core.catalogue import Catalogue
from fearless_builder.core.names import folded
from fearless_builder.core.night.evening import Match
from fearless_builder.core.problems import Place, Problem, Review
from fearless_builder.core.words import clauses, headed, listed, marked, tr, trn
from fearless_builder.games.fearless import rulings
from fearless_builder.games.fearless.cards import corrected_card
from fearless_builder.games.fearless.changes import changes, compare
from fearless_builder.games.fearless.equipment import Item
from fearless_builder.games.fearless.legality import CREDIT_GAP, review_match
from fearless_builder.games.fearless.mercenary import Mercenary, Team, team_cost
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.outfitting import without_items


def review(evening: Evening, built_in: Catalogue[Mercenary, Item]) -> Review:
    problems = [each for match in evening.matches if match.is_game for each in match_problems(evening, match)]
    problems += (each for match in evening.matches for each in out_of_reach(evening, match))
    notes = [each for match in evening.matches if not match.is_game for each in match_problems(evening, match)]
    notes += card_conflicts(evening)
    notes += (note for index in evening.present for note in team_notes(evening, index, built_in))
    season = of_its_season(evening)
    return Review((*problems, *season.problems), (*notes, *season.notes))


def of_its_season(evening: Evening) -> Review:
    return evening.past.review if evening.past else Review()


def credit_gap(evening: Evening, match: Match) -> int:
    costs = [team_cost(evening.entrants[index].roster) for index in match.teams]
    return max(costs) - min(costs)


def match_problems(evening: Evening, match: Match) -> tuple[Problem, ...]:
    """The 30 Cr rule holds between every two teams in an arena (R5), and not across matches."""
    if match.result or match.is_bye:
        return ()
    teams = evening.teams_of(match)
    if not match.is_game:
        return (Problem("no_opponent", Place(), tr("{team} has no opponent yet.", team=teams[0].title)),)
    empty = (tr("{team} has no mercenaries.", team=team.title) for team in teams if not team.characters)
    gaps = (
        it for pair in combinations(teams, 2) for it in (_overhelped if evening.in_campaign else review_match)(*pair)
    )
    return (*(Problem("empty_team", Place(), message) for message in empty), *gaps)


def _overhelped(*pair: Team) -> tuple[Problem, ...]:
    """In a campaign any two teams may meet, but what is lent must not make the weaker the stronger."""
    dearer, other = sorted(pair, key=team_cost, reverse=True)
    careers = (each.career for each in dearer.characters if each.career)
    gap = team_cost(dearer) - team_cost(other)
    if gap <= CREDIT_GAP or not any(each.guest or each.lent for each in careers):
        return ()
    text = marked("With what it was lent, {team} is worth {gap} Cr more than {other}. Make the match fair again.")
    return (Problem("credit_gap", Place(), tr(text, team=dearer.title, gap=gap, other=other.title)),)


def out_of_reach(evening: Evening, match: Match) -> Iterator[Problem]:
    """A team without an opponent that is too far in credits from every other to get one in a later round."""
    index, costs = match.teams[0], {at: team_cost(evening.entrants[at].roster) for at in evening.present}
    if match.is_game or evening.in_campaign or index not in costs or len(costs) < 2:
        return
    gap, nearest = min((abs(cost - costs[index]), at) for at, cost in costs.items() if at != index)
    if gap > CREDIT_GAP:
        message = tr(
            "{team} ({credits} Cr) can meet nobody: the nearest team, {nearest}, is {gap} Cr away, "
            "but teams should be within {limit}. Bring them {excess} Cr closer.",
            team=evening.team(index).title,
            credits=costs[index],
            nearest=evening.team(nearest).title,
            gap=gap,
            limit=CREDIT_GAP,
            excess=gap - CREDIT_GAP,
        )
        yield Problem("no_fair_opponent", Place(), message)


def of_team(team: Team, problem: Problem) -> Problem:
    return replace(problem, message=headed(team.title, problem.message))


def team_notes(evening: Evening, index: int, built_in: Catalogue[Mercenary, Item]) -> Iterator[Problem]:
    """A team's home-made mercenaries, and the house rules that it came with and that the evening does not use."""
    team = evening.team(index)
    yield from (of_team(team, note) for note in home_made(team, built_in))
    for title, mercenary in zip(team.character_titles, team.characters, strict=True):
        if mercenary.career and not evening.in_campaign:
            text = marked("{name} comes from a campaign. {career}")
            message = tr(text, name=title, career=clauses(mercenary.career.in_words()))
            yield of_team(team, Problem("career", Place(), message))
    if set_aside := own_rules_set_aside(evening, index):
        yield of_team(team, Problem("own_rules", Place(), set_aside))


def own_rules_set_aside(evening: Evening, index: int) -> str | None:
    """Where a team came with house rules that the evening does not use."""
    tonight = rulings.in_words(evening.house_rules)
    own = [rule for rule in rulings.in_words(evening.entrants[index].roster.house_rules) if rule not in tonight]
    return tr("Came with house rules that are not in force tonight: {rules}.", rules=clauses(own)) if own else None


def home_made(team: Team, built_in: Catalogue[Mercenary, Item]) -> Iterator[Problem]:
    """Mercenaries whose card is not one of the game's own, so that no change to it would ever show.

    A file brings its own cards, and may give any of them a built-in id. Only `built_in` is trusted, and never a
    library, which is one player's word. Correcting its estimates makes no card home-made.
    """
    for index, (title, mercenary) in enumerate(zip(team.character_titles, team.characters, strict=True)):
        entry, stats = built_in.character(mercenary.based_on), mercenary.stats
        if entry is None:
            message = trn(
                "{name} is home-made: RCS {rcs}, MCS {mcs}, {n} Action, {credits} Cr.",
                "{name} is home-made: RCS {rcs}, MCS {mcs}, {n} Actions, {credits} Cr.",
                mercenary.actions,
                name=title,
                rcs=stats.rcs,
                mcs=stats.mcs,
                credits=mercenary.cost,
            )
        elif _differs(entry, card := _card_of(mercenary)):
            found = (change.text for change in compare(entry, card, over_estimates=False))
            text = marked("{name} has a home-made version of {card}'s card: {changes}.")
            message = tr(text, name=title, card=entry.title, changes=clauses(found))
        else:
            continue
        yield Problem("home_made", Place(index, "name"), message)


_corrected = lru_cache(maxsize=512)(corrected_card)  # The window asks for every team's after each click.


def _card_of(mercenary: Mercenary) -> Mercenary:
    """A career changes with every game, and the card does not."""
    if career := mercenary.career:
        mercenary = replace(without_items(mercenary, career.gained), career=None)
    return _corrected(mercenary)


@lru_cache(maxsize=512)
def _differs(entry: Mercenary, card: Mercenary) -> bool:
    return any(compare(entry, card, over_estimates=False))


def out_of_the_ordinary(
    evening: Evening, built_in: Catalogue[Mercenary, Item]
) -> Iterator[tuple[Team, str, Mercenary]]:
    """The modified and home-made mercenaries of those present, each with its team and its title there."""
    for team in map(evening.team, evening.present):
        made = {note.place.character for note in home_made(team, built_in)}
        for index, (title, mercenary) in enumerate(zip(team.character_titles, team.characters, strict=True)):
            if index in made or changes(mercenary):
                yield team, title, mercenary


def card_conflicts(evening: Evening) -> Iterator[Problem]:
    """Two versions of one mercenary's card, as where only one player has typed theirs in."""
    versions: defaultdict[str, list[tuple[Mercenary, list[str]]]] = defaultdict(list)
    ids: dict[str, str] = {}
    for team in map(evening.team, evening.present):
        for mercenary in (each for each in team.characters if not (each.career and each.career.lost)):
            card = _card_of(mercenary)
            # Two players who type in the same missing card give it different ids, so the name counts too.
            by_name = f"name:{folded(card.name)}"  # untranslated
            kind = ids.get(mercenary.based_on or "") or ids.get(by_name) or folded(card.name)
            ids |= dict.fromkeys(filter(None, (mercenary.based_on, by_name)), kind)
            owners = next(
                (owners for known, owners in versions[kind] if known == card or not _differences(known, card)), None
            )
            if owners is None:
                versions[kind].append((card, [team.title]))
            elif team.title not in owners:
                owners.append(team.title)
    for (first, owners), *others in versions.values():
        for other, other_owners in others:
            text = marked("Two versions of {name}'s card. From that of {one} to that of {other}: {changes}.")
            found = clauses(_differences(first, other))
            message = tr(text, name=first.title, one=listed(owners), other=listed(other_owners), changes=found)
            yield Problem("two_cards", Place(), message)


def _differences(one: Mercenary, other: Mercenary) -> list[str]:
    return [change.text for change in compare(one, other, over_estimates=True)]
