"""Weapons, armour and other things that an actor carries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from fearless_builder.core.roster import LONGEST_NAME, MOST_ITEMS
from fearless_builder.core.values import with_value
from fearless_builder.core.words import loose
from fearless_builder.games.forbidden_lands.adventurer import Adventurer
from fearless_builder.games.forbidden_lands.gear import FEATURES, LOADS, Item, ItemKind, Loading, Weight
from fearless_builder.games.forbidden_lands.ranges import Range
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.foundry.parts import Part
from fearless_builder.storage.json_files import quoted

TYPES = ("weapon", "artifact", "armor", "gear", "rawMaterial")
_LOADS = {"none": 0, "tiny": 0, "light": 0.5, "": 1, "regular": 1, "normal": 1, "heavy": 2}
_RANGES = {"arm": Range.ARMS_LENGTH, "armslength": Range.ARMS_LENGTH} | {each.value: each for each in Range}
_PARTS = {"head": ItemKind.HELMET, "helmet": ItemKind.HELMET, "shield": ItemKind.SHIELD}
_HINDERED = {ItemKind.ARMOR: "move", ItemKind.HELMET: "scouting"}
_SLOW = re.compile(r"slow ?reload|loading is a slow action")
_DIE = re.compile(r"\b[0-9]?d[0-9]{1,3}\b")


def title(item: Part) -> str:
    return quoted(item["name"].word)


def name_of(item: Part) -> str:
    return item.fitted(item["name"].word, f"the name {title(item)}", LONGEST_NAME)


def key_of(part: Part) -> str:
    """A choice, which some exports give as a key for translation, such as RANGE.NEAR."""
    return loose(part.word.rpartition(".")[2])


def range_of(item: Part, default: Range) -> Range:
    key = key_of(item.own["range"])
    if key and key not in _RANGES:
        item.lose(f"the range {quoted(item.own['range'].word)} of {title(item)}, now {default.phrase}")
    return _RANGES.get(key, default)


def text_of(item: Part, *first: str) -> str:
    what = f"the text of {title(item)}"
    texts = (item.own[key].text(what) for key in ("effect", "drawback", "description", "appearance"))
    return item.fitted(" ".join(" ".join((*first, *texts)).split()), what, 2000)


def name_modifiers(item: Part, but: Part | None = None) -> None:
    changes = [each for each in item.own["rollModifiers"] if each["value"] and (not but or each.raw is not but.raw)]
    if changes or item.own["skillBonus"].word not in ("", "0"):
        item.lose(f"the roll modifiers of {title(item)}")


def read(items: Sequence[Part], hide: Part, notes: list[str]) -> tuple[Item, ...]:
    """What is equipped comes first, since a fight starts with the first weapon in hand. `hide` is a monster's own."""
    things = sorted((each for each in items if each["type"].word in TYPES), key=lambda each: _state(each) != "equipped")
    rating = hide.number("armour", 0, 15)
    natural = Item(name="Natural armour", kind=ItemKind.ARMOR, weight=Weight.TINY, rating=rating)
    carried = [replace(natural, notes=hide.fitted(hide["description"].text("the armour"), "the armour", 2000))] * bool(
        rating
    )
    worn: list[Item] = []
    for thing in things:
        count = thing.own["quantity"].number(f"the quantity of {title(thing)},", 0, 9999, 1)
        made = list(_stack(thing, count)) if count and _state(thing) != "" else []
        if made and len(carried) + len(made) <= MOST_ITEMS:
            carried += made
            worn += made * (_state(thing) == "equipped")
        else:
            why = f"past the {MOST_ITEMS} items that a sheet holds" if made else "which is not carried"
            thing.lose(f"{title(thing)}, {why}, now in the notes")
            notes.append(f"Not carried: {thing['name'].word}{f' ×{count}' * (count > 1)}")
    for best in map(Adventurer(gear=tuple(carried)).in_use, (ItemKind.ARMOR, ItemKind.HELMET)):
        if best and worn and best not in worn and best.name != natural.name:
            things[0].lose(f"that {quoted(best.name)} is not worn, since the best that is carried counts here")
    return tuple(carried)


def _state(item: Part) -> str | None:
    """None in an export from before Foundry kept track."""
    state = item["flags"]["forbidden-lands"]["state"]
    return None if state.raw is None else state.word


def _stack(thing: Part, count: int) -> Iterator[Item]:
    """Weapons and armour are listed one by one, since each is thrown or worn by itself."""
    item = _item(thing)
    together = count if item.kind is ItemKind.GEAR else 1
    weight = key_of(thing.own["weight"])
    number = re.fullmatch(r"[0-9]{1,4}([.,][0-9]{1,4})?", thing.own["weight"].word)
    if not number and weight not in _LOADS:
        thing.lose(f"the weight {quoted(thing.own['weight'].word)} of {title(thing)}, now normal")
    load = (float(number[0].replace(",", ".")) if number else _LOADS.get(weight, 1)) * together
    nearest = next((each for each in Weight if LOADS[each] >= load), Weight.HEAVY)
    if LOADS[nearest] != load:
        thing.lose(f"the weight {load:g} of {title(thing)}, now {LOADS[nearest]:g}")
    name = f"{item.name[: LONGEST_NAME - 6]} ×{count}" if together > 1 else item.name
    yield from [replace(item, name=name, weight=nearest)] * (count // together)


def _item(thing: Part) -> Item:
    own, features = thing.own, _features(thing.own["features"])
    kind = _kind(thing, features)
    blank = Item(name=name_of(thing), kind=kind)
    known, bonus = _namesake(blank), own["bonus"] or own["rating"]
    full, left, artifact = _bonus(thing, bonus, 15 if blank.is_armor else 10)
    others = sorted(features - ({*FEATURES, "slow", "shield"} if kind is not ItemKind.GEAR else set()))
    item = replace(blank, wear=full - left, notes=text_of(thing, ", ".join(others).capitalize()))
    if item.is_armor:
        if artifact:
            thing.lose(f"the artifact die of {title(thing)}")
        penalty = next(
            (
                each
                for each in own["rollModifiers"]
                if key_of(each["name"]) == _HINDERED[kind] and -5 <= (each.whole or 0) < 0
            ),
            None,
        )
        name_modifiers(thing, but=penalty)
        hindrance = -(penalty.whole or 0) if penalty else known.hindrance
        return replace(item, rating=full, hindrance=hindrance, stab_penalty=known.stab_penalty)
    name_modifiers(thing)
    item = replace(item, bonus=full, artifact=artifact)
    return _weapon(thing, item, features, known) if item.is_weapon else item


def _kind(thing: Part, features: set[str]) -> ItemKind:
    if thing["type"].word == "armor":
        return _PARTS.get(key_of(thing.own["part"]), ItemKind.ARMOR)
    if thing["type"].word not in ("weapon", "artifact"):
        return ItemKind.GEAR
    if "shield" in features:
        return ItemKind.SHIELD
    return ItemKind.RANGED if key_of(thing.own["category"]) == "ranged" else ItemKind.MELEE


def _weapon(thing: Part, item: Item, features: set[str], known: Item) -> Item:
    own, shoots = thing.own, item.kind is ItemKind.RANGED
    item = replace(
        item,
        hands=2 if key_of(own["grip"]).startswith("2") else 1,
        damage=own["damage"].number(f"the damage of {title(thing)},", 0, 10, 1),
        range=range_of(thing, Range.SHORT if shoots else Range.ARMS_LENGTH),
    )
    if not shoots:
        for feature in features.intersection(FEATURES):
            item = with_value(item, feature, True)
        return item
    arrows = key_of(own["ammo"]) == "arrows" or known.arrows
    return replace(item, loading=Loading.LOAD if "slow" in features else known.loading, arrows=arrows)


def _namesake(item: Item) -> Item:
    """The catalogue knows what Foundry has no field for: what is thrown, and that mail is weak against stabs."""
    name = loose(item.name).replace("armor", "armour")
    alike = (each for each in built_in_catalogue("forbidden-lands").items if loose(each.name) == name)
    return next((each for each in alike if isinstance(each, Item) and each.kind is item.kind), item)


def _features(part: Part) -> set[str]:
    """A group of ticks, or in older exports one text."""
    ticked = [key for key in part.names if part[key].is_set]
    text = ",".join((*ticked, (part["others"] if part.names else part).text("the features"))).lower()
    return set(filter(None, (each.strip(" .") for each in _SLOW.sub("slow", text).split(","))))


def _bonus(thing: Part, bonus: Part, most: int) -> tuple[int, int, int]:
    """The full bonus, what is left of it, and the artifact die. The oldest exports have one text, such as "2 + d8"."""
    what = f"the bonus of {title(thing)},"
    dice = _DIE.findall(f"{thing.own['artifactBonus'].word} {bonus.word}".lower())
    if isinstance(bonus.raw, str):
        bonus = Part(_DIE.sub("", bonus.word.lower()).strip(" +"), thing.losses)
    full = (bonus["max"] if bonus["max"].whole else bonus).number(what, 0, most)
    left = bonus.number(what, 0, full, full) if bonus["max"].whole else full
    sides = max((int(each.partition("d")[2]) for each in dice), default=0)
    artifact = sides if sides in (8, 10, 12) else 0
    if (dice or thing.own["artifactBonus"].word not in ("", "0")) and dice not in ([f"d{artifact}"], [f"1d{artifact}"]):
        thing.lose(f"the artifact dice of {title(thing)}, now {f'one d{artifact}' if artifact else 'none'}")
    return full, left, artifact
