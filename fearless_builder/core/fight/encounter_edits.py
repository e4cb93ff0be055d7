"""Changes to a party's encounters, and how those keep up with changes to its characters."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fearless_builder.core.fight.contest import AnyFights
from fearless_builder.core.fight.encounters import kind_of
from fearless_builder.core.names import folded
from fearless_builder.core.roster import AnyRoster, Character, Encounter, Foe, numbered
from fearless_builder.core.values import value_at, with_value


def foe_from(character: Character, copy_of: int | None = None) -> Foe:
    """A portrait would only swell the file."""
    return Foe(character=replace(character, portrait=None), copy_of=copy_of)


def grouped(fights: AnyFights, foes: Sequence[Foe]) -> list[tuple[Foe, ...]]:
    """Those who differ only in name and wounds are one group."""
    groups: dict[Character, tuple[Foe, ...]] = {}
    for foe in foes:
        kind = kind_of(fights.rested(foe.character))
        groups[kind] = (*groups.get(kind, ()), foe)
    return list(groups.values())


def with_group(
    fights: AnyFights, encounter: Encounter, index: int, change: Callable[[tuple[Foe, ...]], Sequence[Foe]]
) -> Encounter:
    """The group after the last one is empty, so that foes can be added there."""
    groups = [*grouped(fights, encounter.foes), ()]
    groups[index] = tuple(change(groups[index]))
    return replace(encounter, foes=tuple(foe for group in groups for foe in group))


def resized(fights: AnyFights, group: Sequence[Foe], size: int, like: Foe) -> tuple[Foe, ...]:
    """The last ones leave first, and those who join are unhurt."""
    joining = (foe_from(fights.rested(like.character), like.copy_of) for _ in range(size - len(group)))
    return (*group[:size], *joining)


def duplicated(encounter: Encounter, name: str) -> Encounter:
    foes = (replace(foe_from(each.character, each.copy_of), extra=each.extra) for each in encounter.foes)
    return replace(encounter, name=name, foes=tuple(foes))


def with_only(roster: AnyRoster, places: Sequence[int]) -> AnyRoster:
    """With just these of its encounters, each under the title that it has among all."""
    titles = roster.encounter_titles
    return replace(roster, encounters=tuple(replace(roster.encounters[at], name=titles[at]) for at in places))


def numbered_name(roster: AnyRoster, name: str, first: int) -> str:
    """The name with the lowest number that no encounter has yet, in the place of any that it ends in."""
    stem, _, last = name.rpartition(" ")
    stem, taken = stem if stem and last.isdecimal() else name, {folded(each.name) for each in roster.encounters}
    return next(each for each in numbered(stem, first) if folded(each) not in taken)


def kept_up(fights: AnyFights, before: AnyRoster, after: AnyRoster) -> AnyRoster:
    """After an edit of its characters, a roster's encounters still mean the same people.

    A foe takes over all changes of the character that it is a copy of, but keeps its wounds and a name of its own.
    """
    places = {each.identity: at for at, each in enumerate(after.characters)}
    moved = {at: places[each.identity] for at, each in enumerate(before.characters) if each.identity in places}

    def followed(foe: Foe) -> Foe:
        if foe.copy_of is None:
            return foe
        own, old, place = foe.character, before.characters[foe.copy_of], moved.get(foe.copy_of)
        if place is None or (fights.is_foe(old) and not fights.is_foe(after.characters[place])):
            return replace(foe, copy_of=None)  # Its card is gone, or has joined the party.
        if (new := after.characters[place]) is not old:
            changed = replace(new, name=new.name if own.name == old.name else own.name, portrait=None)
            for path, _, _ in fights.wounds(own):
                changed = with_value(changed, path, value_at(own, path))
            own = changed
        return replace(foe, character=own, copy_of=place)

    def with_its_people(encounter: Encounter) -> Encounter:
        absent = tuple(moved[at] for at in encounter.absent if at in moved)
        return replace(encounter, absent=absent, foes=tuple(map(followed, encounter.foes)))

    return replace(after, encounters=tuple(map(with_its_people, after.encounters)))
