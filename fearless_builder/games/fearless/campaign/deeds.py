"""What buying, selling, training, recruiting and lending do to a team, what they cost, and what forbids them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from fearless_builder.core.language import spoken
from fearless_builder.core.names import told_apart
from fearless_builder.core.night.evening import new_id
from fearless_builder.core.values import with_value, without
from fearless_builder.core.words import marked
from fearless_builder.games.fearless.body import SLOTS, Part
from fearless_builder.games.fearless.campaign.records import ClubRules, Deed, DeedKind
from fearless_builder.games.fearless.cards import recruited
from fearless_builder.games.fearless.career import Career
from fearless_builder.games.fearless.changes import is_lent, like_items
from fearless_builder.games.fearless.equipment import Item
from fearless_builder.games.fearless.glossary import STATS
from fearless_builder.games.fearless.legality import has_enough_of
from fearless_builder.games.fearless.mercenary import Mercenary, Team
from fearless_builder.games.fearless.outfitting import equip, unequip

_ALL_SLOTS = SLOTS * len(Part)


def career_of(mercenary: Mercenary) -> Career:
    return mercenary.career or Career()


def with_career(mercenary: Mercenary, **fields: Any) -> Mercenary:
    return replace(mercenary, career=replace(career_of(mercenary), **fields))


def member(team: Team, who: str) -> Mercenary | None:
    return next((each for each in team.characters if each.career and each.career.id == who), None)


def founded(roster: Team, rules: ClubRules) -> Team:
    """A player's first team. What was added to a card has the shop's price, and a career from elsewhere is left."""
    members = []
    for place, (mercenary, title) in enumerate(zip(roster.characters, roster.character_titles, strict=True)):
        items = mercenary.equipment
        on_card = like_items((mercenary.card or mercenary).equipment, items).values()
        priced = (
            it if at in on_card or is_lent(it) else replace(it, credits=rules.price_of(it) or it.credits)
            for at, it in enumerate(items)
        )
        name = mercenary.name if title == mercenary.title else title  # A namesake keeps its number for life.
        members.append(replace(mercenary, name=name, equipment=tuple(priced), career=Career(id=str(place + 1))))
    return replace(roster, credit_limit=None, characters=tuple(members))


def _recruit_id() -> str:
    """Those of the first team are numbers."""
    return f"r{new_id()}"


def offers(team: Team, rules: ClubRules, who: str | None, cards: Sequence[Mercenary]) -> Iterator[Deed]:
    """All that can be done for one mercenary, whatever it costs. For nobody, the recruits."""
    if who is None or not (mercenary := member(team, who)):
        for card in cards:
            recruit = replace(recruited(card), name=team.free_name(card.name), notes="")
            yield Deed(kind=DeedKind.RECRUIT, who=_recruit_id(), card=recruit)
        return
    for stat in STATS:
        if rules.training[stat].cap:
            yield Deed(kind=DeedKind.TRAIN, who=who, stat=stat, credits=rules.training[stat].credits)
    for item in rules.shop:
        gives = (each for card in cards for each in card.abilities if each.comes_from(item))
        yield Deed(kind=DeedKind.BUY, who=who, item=item, ability=next(gives, None))
    sold = {item.title: item for item in mercenary.equipment if item.credits}
    yield from (Deed(kind=DeedKind.SELL, who=who, item=replace(item, notes="")) for item in sold.values())
    yield Deed(kind=DeedKind.DISMISS, who=who)


def obstacle(team: Team, deed: Deed, rules: ClubRules) -> str:
    """A marked text that says why it cannot be done. Empty where it can, if the purse allows."""
    if deed.card:
        if has_enough_of(team, deed.card):
            return marked("The team already has two of this card.")
        return marked("The team is full.") if len(team.characters) >= rules.team_size else ""
    mercenary = member(team, deed.who)
    if mercenary is None:
        return marked("The mercenary was no longer in the team.")
    if deed.kind is DeedKind.TRAIN and career_of(mercenary).training[deed.stat] >= rules.training[deed.stat].cap:
        return marked("This stat is trained as far as it can be.")
    if deed.kind is DeedKind.BUY and len(mercenary.equipment) >= _ALL_SLOTS:
        return marked("No slot is free.")
    if deed.kind is DeedKind.SELL and _place_of_sold(mercenary, deed) is None:
        return marked("The item was no longer carried.")
    return ""


def credits_for(team: Team, deed: Deed, rules: ClubRules) -> int:
    """What it adds to the purse."""
    mercenary = member(team, deed.who)
    if deed.kind is DeedKind.DISMISS:
        return mercenary.cost * rules.resale // 100 if mercenary else 0
    price = deed.card.cost if deed.card else deed.item.credits if deed.item else deed.credits
    return price * rules.resale // 100 if deed.kind is DeedKind.SELL else -price


def done(team: Team, deed: Deed, rules: ClubRules) -> Team:
    """For a deed without an obstacle."""
    if deed.card:
        recruit = replace(deed.card, name=team.free_name(deed.card.name), career=Career(id=deed.who))
        return replace(team, characters=(*team.characters, recruit))
    after = (_done_to(each, deed, rules) if career_of(each).id == deed.who else each for each in team.characters)
    return replace(team, characters=tuple(filter(None, after)))


def _done_to(mercenary: Mercenary, deed: Deed, rules: ClubRules) -> Mercenary | None:
    career = career_of(mercenary)
    if deed.kind is DeedKind.TRAIN:
        training = with_value(career.training, deed.stat, career.training[deed.stat] + 1)
        return with_career(mercenary, training=training, credits=career.credits + deed.credits)
    if deed.kind is DeedKind.BUY and deed.item:
        return with_career(_carrying(mercenary, deed), bought=(*career.bought, deed.item.title))
    if deed.kind is DeedKind.SELL and (at := _place_of_sold(mercenary, deed)) is not None:
        return without_item(mercenary, at, rules)
    return None


def _carrying(mercenary: Mercenary, deed: Deed) -> Mercenary:
    assert deed.item
    givers = [Mercenary(abilities=(deed.ability,))] if deed.ability else []
    return equip(mercenary, replace(deed.item, estimated=_but_the_price(deed.item)), None, givers)


def _but_the_price(item: Item) -> tuple[str, ...]:
    """What was paid is a fact, whoever made up the price."""
    return tuple(path for path in item.estimated if path != "credits")


def _place_of_sold(mercenary: Mercenary, deed: Deed) -> int | None:
    sold, items = deed.item and (deed.item.title, deed.item.credits), mercenary.equipment
    return next((at for at in reversed(range(len(items))) if (items[at].title, items[at].credits) == sold), None)


def without_item(mercenary: Mercenary, at: int, rules: ClubRules) -> Mercenary:
    """One that came with the card takes the shop's price off the value, so that replacing it restores that."""
    item, career = mercenary.equipment[at], career_of(mercenary)
    if item.credits and item.title in career.bought:
        place = career.bought.index(item.title)
        return with_career(unequip(mercenary, at), bought=without(career.bought, place))
    credits = career.credits - (0 if item.credits else rules.price_of(item))
    return with_career(unequip(mercenary, at), lost=(*career.lost, item.title), credits=credits)


def item_names(mercenary: Mercenary) -> list[str]:
    return told_apart([item.title for item in mercenary.equipment])


def names_in_a_result(mercenary: Mercenary, places: Iterable[int]) -> tuple[str, ...]:
    """Of these items. They are in English, so that the books come out the same in every language."""
    names = item_names(spoken().to_english(mercenary))
    return tuple(names[at] for at in places)


def places_of(names: Iterable[str], mercenary: Mercenary) -> list[int]:
    """Of the items that a result names. A name holds with its number or without, as namesakes come and go."""
    mercenary = spoken().to_english(mercenary)
    numbered, places = item_names(mercenary), list[int]()
    for name in names:
        free = [at for at in range(len(numbered)) if at not in places]
        alike = (at for at in free if mercenary.equipment[at].title in (name, name.rpartition(" ")[0]))
        places += [*(at for at in free if numbered[at] == name), *alike][:1]
    return sorted(places)


def with_help(team: Team, lent: Iterable[Deed]) -> Team:
    """With the guests and the items that are lent to it for one game."""
    for deed in lent:
        members = team.characters
        if deed.card:
            members += (
                replace(deed.card, name=team.free_name(deed.card.name), career=Career(id=deed.who, guest=True)),
            )
        elif deed.item and (bearer := member(team, deed.who)) and len(bearer.equipment) < _ALL_SLOTS:
            helped = with_career(_carrying(bearer, deed), lent=(*career_of(bearer).lent, deed.item.title))
            members = tuple(helped if each is bearer else each for each in members)
        team = replace(team, characters=members)
    return team


def help_in(before: Team, after: Team) -> tuple[Deed, ...]:
    """What was added at the end of a team, and of its mercenaries' equipment."""
    lent = []
    for old, new in zip(before.characters, after.characters, strict=False):
        for item in new.equipment[len(old.equipment) :]:
            gives = (each for each in new.abilities if each.comes_from(item) and each not in old.abilities)
            lent.append(Deed(kind=DeedKind.BUY, who=career_of(old).id, item=item, ability=next(gives, None)))
    guests = after.characters[len(before.characters) :]
    return (*lent, *(Deed(kind=DeedKind.RECRUIT, who=_recruit_id(), card=replace(each, notes="")) for each in guests))
