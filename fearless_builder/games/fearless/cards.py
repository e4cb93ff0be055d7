"""A mercenary and the card behind it: recruiting, confirming estimates, and taking a library's corrections."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import TypeVar

from fearless_builder.core.catalogue import Catalogue
from fearless_builder.core.estimates import Estimable, all_confirmed, confirmed, is_estimate, typed_in, with_mark
from fearless_builder.core.values import covers, leaves, overlaps, value_at, with_value
from fearless_builder.games.fearless.abilities import Ability
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.changes import (
    card_fields,
    changes,
    comparable,
    is_changed,
    is_lent,
    like_items,
    pair_items,
)
from fearless_builder.games.fearless.equipment import Item
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.games.fearless.outfitting import with_field, without_items

E = TypeVar("E", bound=Estimable)


def with_card(mercenary: Mercenary, card: Mercenary) -> Mercenary:
    numbers = replace(
        _without_item_notes(card), card=None, career=None, based_on=None, notes="", portrait=None, extra=()
    )
    return replace(mercenary, based_on=card.based_on, card=numbers)


def recruited(card: Mercenary) -> Mercenary:
    """One that is compared with a card already stays so."""
    return card if card.card else with_card(card, card)


def as_card(mercenary: Mercenary) -> Mercenary:
    # The items now belong to the card, and no longer follow their own catalogue entries.
    equipment = tuple(replace(item, based_on=None) for item in mercenary.equipment)
    return replace(mercenary, card=None, career=None, equipment=equipment)


def confirm(mercenary: Mercenary, path: str) -> Mercenary:
    """The player says that the card has this value, so changing it later is a change."""
    return _sealed(confirmed(with_field(mercenary, path), path), path)


def confirm_all(mercenary: Mercenary) -> Mercenary:
    return _sealed(all_confirmed(mercenary), None)


def with_average_armor(mercenary: Mercenary, armor: int) -> Mercenary:
    """A location whose armour is an estimate has the average, so it follows a new one (G3)."""
    for path in (f"locations.{part}.armor" for part in Part):
        if is_estimate(mercenary, path):
            mercenary = with_value(mercenary, path, armor)
    return typed_in(mercenary, "average_armor", armor)


def corrected_card(mercenary: Mercenary) -> Mercenary:
    """The card as this player knows it: with their corrections, and without their changes."""
    return _corrected_card(mercenary, None, {change.field for change in changes(mercenary)})


def typed_card(mercenary: Mercenary) -> Mercenary:
    """As `corrected_card`, with the corrections that are beyond the plausible too."""
    return _corrected_card(mercenary, None, ())


def back_to_card(mercenary: Mercenary) -> Mercenary:
    """Drops the player's changes, and keeps their corrections of estimates."""
    card = corrected_card(mercenary)
    for index, at in pair_items(card.equipment, mercenary.equipment).items():
        own = mercenary.equipment[at]
        card = with_value(card, f"equipment.{index}", replace(card.equipment[index], notes=own.notes, extra=own.extra))
    return replace(
        card,
        name=mercenary.name,
        based_on=mercenary.based_on,
        notes=mercenary.notes,
        portrait=mercenary.portrait,
        extra=mercenary.extra,
        card=mercenary.card,
        career=mercenary.career,
    )


def updated(mercenary: Mercenary, library: Catalogue[Mercenary, Item]) -> Mercenary:
    """Takes the library's version of the card and of each added item. The player's own changes stay."""
    if entry := library.character(mercenary.based_on):
        # The card is merged first, since it too may know what the library only estimates.
        old = _without_item_notes(mercenary.card or mercenary)
        card = _merged_mercenary(old, old, _without_item_notes(entry))
        if card != old:
            card = replace(card, name=entry.name, based_on=entry.based_on)
            mercenary = with_card(_merged_mercenary(mercenary, old, card), card)
    printed = [item for item in mercenary.card.equipment if not is_lent(item)] if mercenary.card else []
    on_card = like_items(printed, mercenary.equipment).values()
    for index, item in enumerate(mercenary.equipment):
        if index not in on_card and (version := library.item(item.based_on)):
            item, version = comparable(item, version)
            paths = (path for path in leaves(version) if path not in ("name", "location", "notes"))
            mercenary = with_value(mercenary, f"equipment.{index}", _merged(item, item, version, paths))
    return mercenary


def _sealed(mercenary: Mercenary, only: str | None) -> Mercenary:
    if not mercenary.card:
        return mercenary
    listed = {change.field for change in changes(mercenary)}
    return replace(mercenary, card=_without_item_notes(_corrected_card(mercenary, only, listed)))


def _without_item_notes(card: Mercenary) -> Mercenary:
    """No view shows a card's notes, so one that the player has deleted would still be sent along with the file."""
    return replace(card, equipment=tuple(replace(item, notes="") for item in card.equipment))


def _corrected_card(mercenary: Mercenary, only: str | None, but: Collection[str]) -> Mercenary:
    """The card with its estimates replaced by what the player made of them: all `but` some, or `only` one path."""
    card = mercenary.card
    if card is None:
        return mercenary

    def wanted(path: str) -> bool:
        return path not in but and (only is None or overlaps(only, path))

    mercenary = without_items(mercenary, mercenary.career.gained) if mercenary.career else mercenary
    pairs = pair_items(card.equipment, mercenary.equipment)
    equipment = []
    for index, item in enumerate(card.equipment):
        if index in pairs and wanted(place := f"equipment.{pairs[index]}"):
            own = mercenary.equipment[pairs[index]]
            if is_lent(item) and any(covers(place, path) for path in but):
                equipment.append(item)
                continue
            if is_lent(item):  # The guess may have given way to another kind of weapon altogether.
                item = replace(own, estimated=item.estimated) if only else own
            item, own = comparable(item, own)
            equipment.append(_corrected(item, own, (path for path in leaves(own) if wanted(f"{place}.{path}"))))
        elif only or not is_lent(item):
            equipment.append(item)
    card = replace(card, equipment=tuple(equipment))
    bought = _bought_abilities(mercenary, card)
    innate = replace(mercenary, abilities=tuple(each for each in mercenary.abilities if each not in bought))
    return _corrected(card, innate, filter(wanted, card_fields(card)))


def _corrected(card: E, own: E, paths: Iterable[str]) -> E:
    for path in paths:
        if is_estimate(card, path):
            card = _taken(card, own, path)
    return card


def _bought_abilities(mercenary: Mercenary, card: Mercenary) -> tuple[Ability, ...]:
    """The abilities that come from added items. They are no correction, even where the card's are an estimate."""
    return tuple(each for each in mercenary.abilities if mercenary.givers(each) and not card.givers(each))


def _merged_mercenary(own: Mercenary, old: Mercenary, new: Mercenary) -> Mercenary:
    merged = _merged(own, old, new, card_fields(new))
    bought = (each for each in _bought_abilities(own, old) if each not in merged.abilities)
    equipment = _merged_equipment(own.equipment, old.equipment, new.equipment)
    return replace(merged, abilities=(*merged.abilities, *bought), equipment=equipment)


def _merged(own: E, old: E, new: E, paths: Iterable[str]) -> E:
    """`own` came from `old`; this is what it would be had it come from `new`."""
    for path in paths:
        corrected = value_at(new, path) != value_at(old, path) or is_estimate(new, path) != is_estimate(old, path)
        changed_by_player = value_at(own, path) != value_at(old, path) and not is_estimate(old, path)
        better_known = is_estimate(new, path) and not is_estimate(own, path)
        if corrected and not changed_by_player and not better_known:
            own = _taken(own, new, path)
    return own


def _merged_equipment(own: tuple[Item, ...], old: tuple[Item, ...], new: tuple[Item, ...]) -> tuple[Item, ...]:
    """As `_merged`, item by item. A list with a lent weapon is itself a guess, so it takes nothing away."""
    in_own, in_new = like_items(old, own), like_items(old, new)
    items = dict(enumerate(own))
    for index, at in in_own.items():
        if index in in_new:
            carried_item, before, after = comparable(own[at], old[index], new[in_new[index]])
            items[at] = _merged(carried_item, before, after, leaves(after))
        elif not any(map(is_lent, new)) and not is_changed(old[index], own[at]):
            del items[at]
    # Dropping a lent weapon was only a correction, so it returns once it is known to be on the card.
    settled = {at for index, at in in_new.items() if index in in_own or not is_lent(old[index])}
    gained = [item for at, item in enumerate(new) if at not in settled and not is_lent(item)]
    carried = like_items(gained, [item for at, item in enumerate(own) if at not in in_own.values()])
    return (*items.values(), *(item for at, item in enumerate(gained) if at not in carried))


def _taken(value: E, source: E, path: str) -> E:
    return with_mark(with_value(value, path, value_at(source, path)), path, estimate=is_estimate(source, path))
