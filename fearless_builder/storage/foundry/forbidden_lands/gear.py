"""Weapons, armour and other things that an actor carries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from fearless_builder.core.language import cache_by_language, spoken
from fearless_builder.core.names import loose
from fearless_builder.core.roster import LONGEST_NAME, MOST_ITEMS
from fearless_builder.core.values import with_value
from fearless_builder.core.words import listed, marked, tr
from fearless_builder.games.forbidden_lands.gear import FEATURES, LOADS, Item, ItemKind, Loading, Range, Weight
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.foundry.forbidden_lands.modifiers import effects_of, key_of
from fearless_builder.storage.foundry.parts import Part
from fearless_builder.storage.json_files import quoted
from fearless_builder.storage.languages import all_languages

TYPES = ("weapon", "artifact", "armor", "gear", "rawMaterial")
_LOADS = {"none": 0, "tiny": 0, "light": 0.5, "": 1, "regular": 1, "normal": 1, "heavy": 2}
_RANGES = {"arm": Range.ARMS_LENGTH, "armslength": Range.ARMS_LENGTH} | {each.value: each for each in Range}
_PARTS = {"head": ItemKind.HELMET, "helmet": ItemKind.HELMET, "shield": ItemKind.SHIELD}
_HINDERED = {ItemKind.ARMOR: "move", ItemKind.HELMET: "scouting"}
_MOST_RATING, _MOST_HINDRANCE = 15, 5
_SLOW = re.compile(r"slow ?reload|loading is a slow action")
_DIE = re.compile(r"\b[0-9]?d[0-9]{1,3}\b")


def title(item: Part) -> str:
    return quoted(item["name"].word)


def name_of(item: Part) -> str:
    return item.fitted(item["name"].word, tr("the name {item}", item=title(item)), LONGEST_NAME)


def range_of(item: Part, default: Range) -> Range:
    key = key_of(item.own["range"])
    if key and key not in _RANGES:
        short = marked("the range {given} of {item}, now short range")
        loss = short if default is Range.SHORT else marked("the range {given} of {item}, now arm's length")
        item.lose(tr(loss, given=quoted(item.own["range"].word), item=title(item)))
    return _RANGES.get(key, default)


def text_of(item: Part, *first: str) -> str:
    what = tr("the text of {item}", item=title(item))
    texts = []
    for key in ("effect", "drawback", "description", "appearance"):
        if not item["flags"]["forbidden-lands"][key.capitalize()].is_set:
            texts.append(item.own[key].text(what))
        elif item.own[key]:
            item.hide(what)
    return item.fitted(" ".join(" ".join((*first, *texts)).split()), what, 2000)


def read(items: Sequence[Part], hide: Part | None, notes: list[str], *, has_states: bool) -> tuple[Item, ...]:
    """What is equipped comes first, since a fight starts with the first weapon in hand. `hide` is a monster's own."""
    things = sorted(
        (each for each in items if each["type"].word in TYPES), key=lambda each: state_of(each) != "equipped"
    )
    natural = [] if hide is None else _natural_armor(hide, notes)
    carried: list[Item] = []
    for thing in things:
        state = state_of(thing) if has_states else "equipped"
        count = thing.own["quantity"].number(tr("the quantity of {item}", item=title(thing)), 0, 9999, 1)
        made = list(_stack(thing, count)) if count and state else []
        if made and len(natural + carried + made) <= MOST_ITEMS:
            item = made[0]
            # Armour in the pack protects nobody, a stack counts once, and a monster has its own alone.
            in_use = state == "equipped" and not (item.is_armor and hide is not None)
            spare = _packed(item, tr("Not worn.")) if item.is_armor or item.kind is ItemKind.SHIELD else item
            further = spare if item.is_weapon else replace(spare, effects=())
            carried += [item if in_use else spare, *[further] * (len(made) - 1)]
        else:
            full = marked("{item}, past the {most} items that a sheet holds, now in the notes")
            loss = full if made else marked("{item}, which is not carried, now in the notes")
            thing.lose(tr(loss, item=title(thing), most=MOST_ITEMS))
            notes.append(tr("Not carried: {item}", item=thing["name"].word + f" ×{count}" * (count > 1)))
    for kind in (ItemKind.ARMOR, ItemKind.HELMET):
        if sum(each.kind is kind for each in carried) > 1:
            carried = _with_pieces_added_up(carried, kind, things[0])
    return (*natural, *carried)


def state_of(item: Part) -> str:
    """`equipped`, `carried`, or empty for what is dropped."""
    return item["flags"]["forbidden-lands"]["state"].word


def _natural_armor(hide: Part, notes: list[str]) -> list[Item]:
    text = hide.fitted(hide["description"].text(tr("the armour")), tr("the armour"), 2000)
    if rating := hide.number(tr("armour"), 0, _MOST_RATING):
        return [Item(name=tr("Natural armour"), kind=ItemKind.ARMOR, weight=Weight.TINY, rating=rating, notes=text)]
    notes += [tr("Armour: {text}", text=text)] if text else []
    return []


def _packed(item: Item, why: str) -> Item:
    """As gear it only weighs. It keeps its rating, for when the player makes it armour again."""
    return replace(item, kind=ItemKind.GEAR, notes=f"{why} {item.notes}".strip()[:2000])


def _with_pieces_added_up(items: Sequence[Item], kind: ItemKind, export: Part) -> list[Item]:
    """Foundry adds up all that is worn, and a sheet counts one item of a kind. So the best gets the sum."""
    pieces = [each for each in items if each.kind is kind]
    best = max(pieces, key=lambda each: each.rating)
    rating = min(sum(each.rating for each in pieces), _MOST_RATING)
    whole = replace(
        best,
        rating=rating,
        wear=max(rating - sum(each.dice for each in pieces), 0),
        hindrance=min(sum(each.hindrance for each in pieces), _MOST_HINDRANCE),
    )
    names = listed([quoted(each.name) for each in pieces])
    loss = marked("the ratings of {names}, now {rating} together on {best}")
    export.lose(tr(loss, names=names, rating=rating, best=quoted(best.name)))
    why = tr("Counted with {armor}.", armor=best.title)
    return [whole if each is best else _packed(each, why) if each.kind is kind else each for each in items]


def _stack(thing: Part, count: int) -> Iterator[Item]:
    """Weapons and armour are listed one by one, since each is thrown or worn by itself."""
    item = _item(thing)
    together = count if item.kind is ItemKind.GEAR else 1
    weight = key_of(thing.own["weight"])
    number = re.fullmatch(r"[0-9]{1,4}([.,][0-9]{1,4})?", thing.own["weight"].word)
    if not number and weight not in _LOADS:
        loss = tr("the weight {given} of {item}, now normal", given=quoted(thing.own["weight"].word), item=title(thing))
        thing.lose(loss)
    load = (float(number[0].replace(",", ".")) if number else _LOADS.get(weight, 1)) * together
    nearest = next((each for each in Weight if LOADS[each] >= load), Weight.HEAVY)
    if LOADS[nearest] != load:
        loss = tr("the weight {load:g} of {item}, now {taken:g}", load=load, item=title(thing), taken=LOADS[nearest])
        thing.lose(loss)
    name = f"{item.name[: LONGEST_NAME - 6]} ×{count}" if together > 1 else item.name
    yield from [replace(item, name=name, weight=nearest)] * (count // together)


def _item(thing: Part) -> Item:
    own, features = thing.own, _features(thing.own["features"])
    kind = _kind(thing, features)
    blank = Item(name=name_of(thing), kind=kind)
    known, bonus = _namesake(blank), own["bonus"] or own["rating"]
    full, left, artifact = _bonus(thing, bonus, _MOST_RATING if blank.is_armor else 10)
    others = sorted(features - ({*FEATURES, "slow", "shield"} if kind is not ItemKind.GEAR else set()))
    item = replace(blank, wear=full - left, notes=text_of(thing, ", ".join(others).capitalize()))
    if item.is_armor:
        if artifact:
            thing.lose(tr("the artifact die of {item}", item=title(thing)))
        penalty = next(
            (
                each
                for each in own["rollModifiers"]
                if key_of(each["name"]) == _HINDERED[kind] and -_MOST_HINDRANCE <= (each.whole or 0) < 0
            ),
            None,
        )
        item = replace(item, effects=effects_of(thing, but=penalty))
        hindrance = -(penalty.whole or 0) if penalty else known.hindrance
        return replace(item, rating=full, hindrance=hindrance, stab_penalty=known.stab_penalty)
    item = replace(item, bonus=full, artifact=artifact, effects=effects_of(thing, is_weapon=item.is_weapon))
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
        damage=own["damage"].number(tr("the damage of {item}", item=title(thing)), 0, 10, 1),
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
    for known in built_in_catalogue("forbidden-lands").items:
        if isinstance(known, Item) and known.kind is item.kind and name in _names_of(known):
            return known
    return item


@cache_by_language
def _names_of(known: Item) -> set[str]:
    """An export is in its table's language, which need not be the app's."""
    return {loose(each.taken_from(spoken(), known).name) for each in all_languages()}


def _features(part: Part) -> set[str]:
    """A group of ticks, or in older exports one text."""
    ticked = [key for key in part.names if part[key].is_set]
    text = ",".join((*ticked, (part["others"] if part.names else part).text(tr("the features")))).lower()
    return set(filter(None, (each.strip(" .") for each in _SLOW.sub("slow", text).split(","))))


def _bonus(thing: Part, bonus: Part, most: int) -> tuple[int, int, int]:
    """The full bonus, what is left of it, and the artifact die. The oldest exports have one text, such as "2 + d8"."""
    what = tr("the bonus of {item}", item=title(thing))
    dice = _DIE.findall(f"{thing.own['artifactBonus'].word} {bonus.word}".lower())
    if isinstance(bonus.raw, str):
        bonus = Part(_DIE.sub("", bonus.word.lower()).strip(" +"), thing.losses, of_item=True)
    full = (bonus["max"] if bonus["max"].whole else bonus).number(what, 0, most)
    left = bonus.left_of(full, what) if bonus["max"].whole else full
    sides = max((int(each.partition("d")[2]) for each in dice), default=0)
    artifact = sides if sides in (8, 10, 12) else 0
    if (dice or thing.own["artifactBonus"].word not in ("", "0")) and dice not in ([f"d{artifact}"], [f"1d{artifact}"]):
        one = marked("the artifact dice of {item}, now one d{sides}")
        loss = one if artifact else marked("the artifact dice of {item}, now none")
        thing.lose(tr(loss, item=title(thing), sides=artifact))
    return full, left, artifact
