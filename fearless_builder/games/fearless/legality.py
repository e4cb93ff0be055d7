"""The rules for building a team (R5-R7, R19, R20), and notes on what breaks none of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from fearless_builder.core.names import folded
from fearless_builder.core.problems import Place, Problem, Review
from fearless_builder.core.words import headed, listed, marked, sentences, tr, trn
from fearless_builder.games.fearless.abilities import AbilityKind
from fearless_builder.games.fearless.body import SLOTS, Part
from fearless_builder.games.fearless.changes import changes
from fearless_builder.games.fearless.effects import EFFECTS
from fearless_builder.games.fearless.equipment import ItemKind
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.kit import kit_of
from fearless_builder.games.fearless.mercenary import Mercenary, Team, team_cost
from fearless_builder.games.fearless.rolls import bears_on

MOST_COPIES = 2  # R7
CREDIT_GAP = 30  # R5
D20 = range(1, 21)


def review(team: Team) -> Review:
    problems = [*_over_limit(team), *_copies(team)]
    notes: list[Problem] = []
    for index, (mercenary, title) in enumerate(zip(team.characters, team.character_titles, strict=True)):
        named = mercenary if title == mercenary.title else replace(mercenary, name=title)
        problems += (*_slots(named, index), *range_problems(named, index))
        for code, field, note in _notes(mercenary, team.house_rules):
            notes.append(Problem(code, Place(index, field), headed(title, note)))
    return Review(tuple(problems), tuple(notes))


def review_match(team: Team, opponent: Team) -> tuple[Problem, ...]:
    ours, theirs = team_cost(team), team_cost(opponent)
    gap = abs(ours - theirs)
    if gap <= CREDIT_GAP:
        return ()
    teams = listed([priced(team.title, ours), priced(opponent.title, theirs)])
    text = marked("{teams} are {gap} Cr apart, but teams should be within {most}. Bring them {excess} Cr closer.")
    message = tr(text, teams=teams, gap=gap, most=CREDIT_GAP, excess=gap - CREDIT_GAP)
    return (Problem("credit_gap", Place(field="opponent"), message),)


def obstacle(team: Team, card: Mercenary) -> str | None:
    if has_enough_of(team, card):
        return tr("already two")
    if team.credit_limit is not None and (over := team_cost(team) + card.cost - team.credit_limit) > 0:
        return tr("{credits} Cr over", credits=over)
    return None


def has_enough_of(team: Team, card: Mercenary) -> bool:
    kinds = identities((*team.characters, card))
    return kinds.count(kinds[-1]) > MOST_COPIES


def priced(name: str, credits: int) -> str:
    return tr("{name} ({credits} Cr)", name=name, credits=credits)


def identities(mercenaries: Sequence[Mercenary]) -> list[str]:
    """Who each one is, for the limit of two. One with no id counts by name, also with a namesake that has an id."""
    ids = {
        folded(named.name): each.based_on
        for each in mercenaries
        if each.based_on
        for named in (each, each.card or each)
    }
    return [each.based_on or ids.get(folded(each.name)) or f"name:{folded(each.name)}" for each in mercenaries]


def is_sound(mercenary: Mercenary) -> bool:
    """Whether it breaks no rule by itself, so that it can be in a legal team."""
    return not (*_slots(mercenary, 0), *range_problems(mercenary))


def range_problems(mercenary: Mercenary, index: int | None = None) -> Iterator[Problem]:
    """Faults in the hit location ranges: the only problems that stop a fight."""
    struck: defaultdict[int, list[Part]] = defaultdict(list)
    for part, location in mercenary.locations.items():
        for roll in location.rolls:
            struck[roll].append(part)
        if not location.rolls or not set(location.roll) <= set(D20):
            text = marked("{name}, {location}: the d20 range {rolls} must run upwards, within 1–20.")
            message = tr(text, name=mercenary.title, location=part.phrase, rolls=location.roll_text)
            yield Problem("ranges", Place(index, f"locations.{part}.roll"), message)
    for parts, group in groupby(D20, key=struck.__getitem__):
        if len(parts) != 1:
            first, *rest = group
            rolls = f"{first}–{rest[-1]}" if rest else str(first)
            hit = listed([part.phrase for part in parts]) or tr("no location")
            beside = parts or struck[first - 1] or struck[first + len(rest) + 1] or [Part.HEAD]
            text = marked("{name}: a roll of {rolls} hits {locations}. The d20 ranges must cover 1–20 once.")
            message = tr(text, name=mercenary.title, rolls=rolls, locations=hit)
            yield Problem("ranges", Place(index, f"locations.{beside[-1]}.roll"), message)


def _over_limit(team: Team) -> Iterator[Problem]:
    cost = team_cost(team)
    if team.credit_limit is not None and cost > team.credit_limit:
        text = marked("The team costs {cost} Cr, {over} over its limit of {limit}. Drop something, or raise the limit.")
        message = tr(text, cost=cost, over=cost - team.credit_limit, limit=team.credit_limit)
        yield Problem("over_limit", Place(field="credit_limit"), message)


def _copies(team: Team) -> Iterator[Problem]:
    kinds = identities(team.characters)
    for kind, count in Counter(kinds).items():
        if count > MOST_COPIES:
            places = [index for index, each in enumerate(kinds) if each == kind]
            card = team.characters[places[0]].card or team.characters[places[0]]
            names = listed([team.character_titles[index] for index in places])
            text = marked("{name} is in the team {count} times ({names}), but a team may have {most}. Remove {spare}.")
            message = tr(text, name=card.title, count=count, names=names, most=MOST_COPIES, spare=count - MOST_COPIES)
            yield Problem("copies", Place(places[MOST_COPIES], "name"), message)


def _slots(mercenary: Mercenary, index: int) -> Iterator[Problem]:
    for part in Part:
        carried = mercenary.carried_at(part)
        if (spare := len(carried) - SLOTS) > 0:
            text = marked("{name}, {location}: {count} items, but a location holds {slots}.")
            fault = tr(text, name=mercenary.title, location=part.phrase, count=len(carried), slots=SLOTS)
            message = sentences(fault, trn("Move or remove one.", "Move or remove {n}.", spare))
            yield Problem("slots", Place(index, f"equipment.{carried[-1]}.location"), message)


def _notes(mercenary: Mercenary, house_rules: HouseRules) -> Iterator[tuple[str, str, str]]:
    """Each as its code, its field and what follows the mercenary's name."""
    yield from (("modified", change.field, change.text) for change in changes(mercenary))
    if not mercenary.actions:
        yield "no_actions", "stats.quickness", tr("no Actions, since Quickness is under 3.")
    elif not mercenary.reactions(house_rules):
        yield "no_reactions", "stats.quickness", tr("no Reactions, since Quickness is under 9.")
    guns = [(at, item) for at, item in enumerate(mercenary.equipment) if item.kind is ItemKind.RANGED]
    for at, gun in guns:
        if gun.short > gun.long:
            note = tr("{gun} has Min beyond Max, and reaches only to Max.", gun=gun.title)
            yield "weapon_range", f"equipment.{at}.long", note
        if not gun.ammo:
            note = tr("{gun} lists no ammunition, so its shots are not counted.", gun=gun.title)
            yield "no_ammo", f"equipment.{at}.ammo", note
    if mercenary.ability(AbilityKind.DOUBLE_SHOT) and len(guns) < 2:
        yield "ability", "abilities", tr("a double shot needs two ranged weapons.")
    for held in mercenary.effects:
        if held.weapon is not None and not bears_on(held, kit_of(mercenary, house_rules).items[held.weapon]):
            text = marked("{weapon} has an effect that never holds for it: {effect}. Put it on an ability or on gear.")
            note = tr(text, weapon=held.title, effect=EFFECTS.phrase(held.effect))
            yield "effect", f"equipment.{held.weapon}.effects", note
    working = mercenary.working_abilities()
    for ability in mercenary.abilities:
        if ability not in working:
            note = tr("{ability} needs {item}, which is not carried.", ability=ability.title, item=ability.item)
            yield "ability", "abilities", note
