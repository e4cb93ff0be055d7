"""How a mercenary differs from the card, in words. Editing stats costs no credits, so every difference is shown."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from fearless_builder.core.effects import Effect
from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.names import folded, one_line
from fearless_builder.core.studies.plausible import is_plausible
from fearless_builder.core.values import leaves, value_at
from fearless_builder.core.words import headed, listed, marked, tr
from fearless_builder.games.fearless.abilities import Ability
from fearless_builder.games.fearless.areas import Shape
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.effects import EFFECTS
from fearless_builder.games.fearless.equipment import Ammo, Item, ItemKind
from fearless_builder.games.fearless.glossary import TERMS
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.games.fearless.outfitting import rename_item, without_items

PERSONAL = ("name", "notes", "portrait")
"""Fields that a player may set freely: they change nothing in play."""

_ABBREVIATED = ("rcs", "mcs", "special", "pv", "short", "long")
_LABELS = {"average_armor": marked("Average armour"), "credits": marked("Price")}
_LOCATION_LABELS = {
    "roll": marked("{location} d20 range"),
    "wounds": marked("{location} wound boxes"),
    "armor": marked("{location} armour"),
}
_ITEM_LABELS = {
    "name": marked("name"),
    "kind": marked("kind"),
    "location": marked("location"),
    "burst": marked("burst"),
    "template": marked("template"),
    "area": marked("template"),
    "shape": marked("template's shape"),
    "length": marked("template's length"),
    "width": marked("template's width"),
    "range": marked("throwing range"),
    "energy": marked("energy"),
    "credits": marked("price"),
    "ammo": marked("shots"),
    "effects": marked("effects"),
}
"""A field that none of these tables has goes by the glossary."""
_CHANGED = marked("{field} {before} → {after}")
_IMPLAUSIBLE = marked("{field} {before} → {after} (far from the estimate)")
_REMOVED = marked("{name} removed")

_LIKENESSES: tuple[Callable[[Item], Hashable], ...] = (
    lambda item: item,
    lambda item: (folded(item.name), item.location),
    lambda item: folded(item.name),
    lambda item: (item.kind, item.pv, item.hits, item.long, item.location),
)


@dataclass(frozen=True)
class Change:
    field: str
    wording: str
    """A marked text, whose gaps `text` fills."""
    before: object = None
    after: object = None
    entry: Item | Ability | None = None
    """What it is about, unless that is the mercenary's own field."""

    @property
    def text(self) -> str:
        name = self.entry.title if self.entry else ""
        if self.before is None:
            text, effects = tr(self.wording, name=name, after=self.after), self.entry and self.entry.effects
            return (
                tr("{change} ({effects})", change=text, effects=_shown(effects))
                if effects and self.wording != _REMOVED
                else text
            )
        field = headed(name, _label(self.field)) if name else _label(self.field)
        return tr(self.wording, field=field, before=_shown(self.before), after=_shown(self.after))


@lru_cache(maxsize=512)  # The checks, the menus and each sheet ask for the same mercenary.
def changes(mercenary: Mercenary) -> tuple[Change, ...]:
    """What differs from the card. Correcting one of the card's estimates is no change, while it stays plausible."""
    if mercenary.card is None:
        return ()
    return tuple(compare(mercenary.card, mercenary, over_estimates=False))


def compare(old: Mercenary, new: Mercenary, *, over_estimates: bool) -> Iterator[Change]:
    """What a career has bought, lost or been lent is no change."""
    if new.career and not old.career:
        old, new = without_items(old, new.career.lost), without_items(new, new.career.gained)
    for path in card_fields(old):
        before, after = _abilities_retied(old, new) if path == "abilities" else value_at(old, path), value_at(new, path)
        corrected = before != after and not over_estimates and is_estimate(old, path)
        if path == "abilities" and _own_effects(before) != _own_effects(after):
            corrected = False  # No estimate allows for an effect of a player's own.
        if before == after or (
            corrected and (_follows_the_average(new, path) or is_plausible("fearless", old, path, after))
        ):
            continue
        if path == "abilities":
            yield from _ability_changes(before, after)
        else:
            yield Change(path, _IMPLAUSIBLE if corrected else _CHANGED, before, after)
    yield from _equipment_changes(old, new.equipment, over_estimates=over_estimates)


def card_fields(mercenary: Mercenary) -> list[str]:
    """The paths of all that a card states, but for the equipment."""
    return [path for path in leaves(mercenary) if path not in (*PERSONAL, "equipment")]


def is_lent(item: Item) -> bool:
    """Whether the whole item is a guess, as for a mercenary whose equipment list is lost (G11)."""
    return is_estimate(item, "name")


def like_items(old: Sequence[Item], new: Sequence[Item]) -> dict[int, int]:
    """Which new item each old one is, by index. Items have no identity, so the closest likeness decides."""
    pairs: dict[int, int] = {}
    for likeness in _LIKENESSES:
        taken, free = set(pairs.values()), defaultdict(list)
        for at, item in enumerate(new):
            if at not in taken:
                free[likeness(item)].append(at)
        for index, item in enumerate(old):
            if index not in pairs and (alike := free[likeness(item)]):
                pairs[index] = alike.pop(0)
    return pairs


def pair_items(old: Sequence[Item], new: Sequence[Item]) -> dict[int, int]:
    """As `like_items`, and a lent weapon that is gone pairs with any weapon that came in its place."""
    pairs = like_items(old, new)
    gone = [index for index, item in enumerate(old) if index not in pairs and is_lent(item)]
    come = [at for at, item in enumerate(new) if at not in pairs.values() and item.is_weapon]
    return pairs | dict(zip(gone, come, strict=False))


def is_changed(old: Item, new: Item) -> bool:
    """Whether the player did more to a card's item than correct its estimates."""
    return not all(corrected for _, corrected in _differences(*comparable(old, new)))


def comparable(*items: Item) -> list[Item]:
    """Versions of one item, with like fields: where one states its template's area, the others get an estimate."""
    if not any(item.area for item in items):
        return list(items)
    return [replace(replace(item, kind=ItemKind.TEMPLATE).spelled_out(), kind=item.kind) for item in items]


def _follows_the_average(mercenary: Mercenary, path: str) -> bool:
    """An estimated armour value is the average, whose own change is listed (G3)."""
    is_armor = path.endswith(".armor") and value_at(mercenary, path) == mercenary.average_armor
    return is_armor and is_estimate(mercenary, path)


def _equipment_changes(card: Mercenary, new: Sequence[Item], *, over_estimates: bool) -> Iterator[Change]:
    pairs = pair_items(card.equipment, new)
    for index, item in enumerate(card.equipment):
        if index in pairs:
            yield from _item_changes(card, index, new[pairs[index]], pairs[index], over_estimates=over_estimates)
        elif over_estimates or not is_lent(item):
            yield Change("equipment", _REMOVED, entry=item)
    for index, item in enumerate(new):
        if index not in pairs.values():
            wording = marked("{name} added, {after} Cr") if item.credits else marked("{name} added, no price")
            yield Change(f"equipment.{index}.credits", wording, after=item.credits, entry=item)


def _item_changes(card: Mercenary, index: int, new: Item, at: int, *, over_estimates: bool) -> Iterator[Change]:
    """From the card's item at `index` to the carried one `at` its place."""
    old, new = comparable(card.equipment[index], new)
    for path, estimated in _differences(old, new):
        corrected = estimated and not over_estimates
        if not (corrected and _item_could_be(card, index, new, path)):
            wording, item = (_IMPLAUSIBLE, new) if corrected else (_CHANGED, old)
            yield Change(f"equipment.{at}.{path}", wording, value_at(old, path), value_at(new, path), item)


def _differences(old: Item, new: Item) -> Iterator[tuple[str, bool]]:
    """Each field that differs, and whether it was an estimate.

    An item from the catalogue is named in the language that is spoken, but a card keeps the name it was saved with.
    """
    ignored = ("notes", "name") if new.based_on and not (old.based_on or is_lent(old)) else ("notes",)
    for path in leaves(new):
        before, after = value_at(old, path), value_at(new, path)
        if path not in ignored and before != after and _shown(before) != _shown(after):
            yield path, path != "effects" and (is_lent(old) or is_estimate(old, path))


def _item_could_be(card: Mercenary, index: int, item: Item, path: str) -> bool:
    """A gun's kinds of ammunition count together. One that lists none never runs dry, which no estimate allows."""
    if path == "area.shape":  # No estimate allows for another shape.
        return False
    if path != "ammo":
        return is_plausible("fearless", card, f"equipment.{index}.{path}", value_at(item, path))
    if item.kind is not ItemKind.RANGED or len(card.equipment[index].ammo) != 1:
        return True
    return is_plausible("fearless", card, f"equipment.{index}.ammo.0.shots", item.shots or 0)


def _abilities_retied(old: Mercenary, new: Mercenary) -> tuple[Ability, ...]:
    """The old ones, with the items' new names. Renaming an item is no change of the ability that it gives."""
    for index, at in like_items(old.equipment, new.equipment).items():
        if any(it.comes_from(old.equipment[index]) and not it.comes_from(new.equipment[at]) for it in old.abilities):
            old = rename_item(old, index, new.equipment[at].name)
    return old.abilities


def _own_effects(abilities: Sequence[Ability]) -> Counter[Effect]:
    return Counter(effect for ability in abilities for effect in ability.effects)


def _ability_changes(old: Sequence[Ability], new: Sequence[Ability]) -> Iterator[Change]:
    """Effects add up, so a second ability of the same name and rule is a change too."""
    gone, come = list(old), []
    for ability in new:
        if alike := [each for each in gone if (each.title, each.rule) == (ability.title, ability.rule)]:
            gone.remove(alike[0])
        else:
            come.append(ability)
    for ability in gone:
        if successor := next((each for each in come if each.title == ability.title), None):
            come.remove(successor)
        yield Change("abilities", marked("{name} changed") if successor else _REMOVED, entry=successor or ability)
    yield from (Change("abilities", marked("{name} added"), entry=ability) for ability in come)


def _label(field: str) -> str:
    *place, key = field.split(".")
    if place[:1] == ["locations"]:
        return tr(_LOCATION_LABELS[key], location=Part(place[1]).label)
    if label := (_ITEM_LABELS if place[:1] == ["equipment"] else _LABELS).get(key):
        return tr(label)
    return TERMS[key].short if key in _ABBREVIATED else TERMS[key].name


def _shown(value: object) -> str:
    match value:
        case bool():
            return tr("yes") if value else tr("no")
        case Part() | ItemKind() | Shape():
            return value.phrase
        case (int(first), int(last)):
            return f"{first}–{last}"
        case tuple((Ammo(), *_)):
            return listed([str(ammo.shots) for ammo in value])
        case tuple((Effect(), *_)):
            return " · ".join(map(EFFECTS.phrase, value))
        case "" | ():
            return tr("none")
    return one_line(str(value))
