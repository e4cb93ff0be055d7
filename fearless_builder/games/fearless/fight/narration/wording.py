"""Lengths, rolls, ways and injuries in words, for the log and the questions."""

from collections.abc import Iterable
from math import ceil

from fearless_builder.core.words import figure, headed, listed, marked, sentences, tr, trn, with_minus
from fearless_builder.games.fearless.body import EQUIPMENT_STRUCK
from fearless_builder.games.fearless.fight.ground.field import Field
from fearless_builder.games.fearless.fight.ground.geometry import Position
from fearless_builder.games.fearless.fight.ground.walks import Walk
from fearless_builder.games.fearless.fight.rules.events import (
    CriticallyHit,
    Ending,
    Harm,
    Ignored,
    LostItems,
    Struck,
    Used,
    Wounded,
    WoundedAllOver,
)
from fearless_builder.games.fearless.fight.rules.fighter import Fighter, gap
from fearless_builder.games.fearless.glossary import counted_in_words, terms_in_words, with_amount
from fearless_builder.games.fearless.kit import HEAD, PARTS
from fearless_builder.games.fearless.rolls import Needs

_ON_ROUGH_GROUND = (
    marked("{length}, into the {terrain}"),
    marked("{length}, in the {terrain}"),
    marked("{length}, out of the {terrain}"),
)
_ON_A_ROOF = (
    marked("{length}, onto the {terrain}"),
    marked("{length}, on the {terrain}"),
    marked("{length}, down from the {terrain}"),
)
_ON_A_LADDER = (
    marked("{length}, onto the ladder"),
    marked("{length}, on the ladder"),
    marked("{length}, down the ladder"),
)


def cm(length: float) -> str:
    return tr("{length} cm", length=figure(round(length, 1)))


def distance(one: Fighter, other: Fighter) -> str:
    """Rounded up, so that it never seems to be within a range that it is beyond."""
    return cm(ceil(gap(one, other))) if gap(one, other) > 0 else tr("point-blank")


def needed(needs: Needs) -> str:
    """As in `9: RCS 11, long range −2`."""
    if needs.total < needs.number:
        return tr("{number}, which always succeeds: {terms}", number=needs.number, terms=terms_in_words(needs))
    return headed(with_minus(needs.total), terms_in_words(needs))


def way_in_words(field: Field, walk: Walk) -> str:
    """How far a move goes, and what it changes about the ground underfoot, as in `8 cm, into the forest`."""
    before, after = _ground(field, walk.path[0]), _ground(field, walk.end)
    if not (ground := after or before):
        return cm(walk.length)
    (arriving, within, leaving), terrain = ground
    text = within if before == after else arriving if after else leaving
    return tr(text, length=cm(walk.length), terrain=terrain)


def _ground(field: Field, position: Position) -> tuple[tuple[str, str, str], str] | None:
    """The texts for coming there, staying and leaving, and the terrain's name."""
    if not position.height:
        patch = field.rough_at(position)
        return (_ON_ROUGH_GROUND, patch.piece.title) if patch else None
    building = field.roof_at(position.spot)
    return (_ON_A_ROOF, building.piece.title) if building else (_ON_A_LADDER, "")


def victims_in_words(attacker: Fighter, victims: Iterable[Fighter]) -> str:
    """Those under a template, with the attacker's own side marked."""
    own = {True: marked("{name} (the thrower)"), False: marked("{name} (a friend)")}
    return listed(
        [tr(own[each is attacker], name=each.name) if each.side == attacker.side else each.name for each in victims]
    )


def use_in_words(event: Used) -> str:
    who, held, left = event
    rest = trn("{n} use is left.", "{n} uses are left.", left) if left else tr("No use is left.")
    return sentences(tr("{name} uses {effect}.", name=who.name, effect=with_amount(held)), rest)


def harm_in_words(event: Harm, *, by_a_template: bool = False) -> str:
    """What a hit, a botch or a fall does."""
    if isinstance(event, Ignored):
        where = _where(event.struck) if event.struck else ()
        return sentences(
            *where, tr("{name} ignores the hit ({effect}).", name=event.who.name, effect=event.effect.title)
        )
    name = event.who.name
    if isinstance(event, CriticallyHit):
        return sentences(_critical_hit(event), counted_in_words(event.counted))
    if isinstance(event, LostItems):
        items = listed([event.who.kit.item_names[item] for item in event.items])
        lost = trn(
            "{name}'s {items} takes the hit and is destroyed.",
            "{name}'s {items} take the hit and are destroyed.",
            len(event.items),
            name=name,
            items=items,
        )
        return sentences(*_where(event.struck), lost)
    if isinstance(event, WoundedAllOver):
        return sentences(_of_a_template(event), counted_in_words(event.counted), *_all_over(event))
    where = _where(event.struck) if event.struck else ()
    damage = sentences(_of_a_template(event) if by_a_template else _damage(event), counted_in_words(event.counted))
    if not event.struck or event.wounds <= 0:
        return sentences(*where, damage, tr("{name} is unhurt.", name=name))
    return sentences(*where, damage, _wounds(event, event.struck.part), _when_full(event, event.struck.part))


def _critical_hit(event: CriticallyHit) -> str:
    name = event.who.name
    if event.whole:
        return trn(
            "Armour is no help: {name} takes {n} critical wound ({critical}).",
            "Armour is no help: {name} takes {n} critical wounds ({critical}).",
            event.wounds,
            name=name,
            critical=_critical(event.who),
        )
    return trn(
        "Armour is no help: {name} takes {n} critical wound from the first hit of the burst (house rule) ({critical}).",
        "Armour is no help: {name} takes {n} critical wounds "
        "from the first hit of the burst (house rule) ({critical}).",
        event.wounds,
        name=name,
        critical=_critical(event.who),
    )


def _when_full(event: Wounded, at: int) -> str:
    """The ill effect of a location that these wounds have just filled."""
    kit = event.who.kit
    just_filled = event.who.wounds[at] == kit.boxes[at] and event.overflow < event.wounds and at != HEAD
    effect = kit.house_rules.when_full(PARTS[at]) if just_filled else ""
    return effect and tr("The {part} is full: {effect}.", part=PARTS[at].phrase, effect=effect)


def _where(struck: Struck) -> tuple[str, ...]:
    location = tr("Location roll {roll}: the {part}.", roll=struck.roll, part=PARTS[struck.part].phrase)
    if not struck.equipment_rolls:
        return (location,)
    return location, trn(
        "Equipment roll {rolls} (1–{most} strikes it).",
        "Equipment rolls {rolls} (1–{most} strikes it; one for each item is a house rule).",
        len(struck.equipment_rolls),
        rolls=listed([str(roll) for roll in struck.equipment_rolls]),
        most=EQUIPMENT_STRUCK,
    )


def _damage(event: Wounded) -> str:
    damage, armor = event.damage, event.armor
    if event.cause is None:
        return tr("The hit does PV {damage} − armour {armor}.", damage=damage, armor=armor)
    if event.cause is Ending.FALL:
        return tr("The fall does {damage} − average armour {armor}.", damage=damage, armor=armor)
    if armor is None:
        return tr("The botch does {damage}, whatever the armour.", damage=damage)
    return tr("The botch does {damage} − average armour {armor} (house rule).", damage=damage, armor=armor)


def _of_a_template(event: Wounded | WoundedAllOver) -> str:
    return tr("The template does PV {damage} − average armour {armor}.", damage=event.damage, armor=event.armor)


def _all_over(event: WoundedAllOver) -> tuple[str, str]:
    takes = trn(
        "{name} takes {n} wound on every location (house rule).",
        "{name} takes {n} wounds on every location (house rule).",
        event.damage - event.armor,
        name=event.who.name,
    )
    spills = trn(
        "{n} is critical ({critical}).", "{n} are critical ({critical}).", event.overflow, critical=_critical(event.who)
    )
    return takes, spills if event.overflow else ""


def _wounds(event: Wounded, part: int) -> str:
    who = event.who
    gaps = {"name": who.name, "marked": who.wounds[part], "boxes": who.kit.boxes[part]}
    if not event.overflow:
        return trn(
            "{name} takes {n} wound ({marked} of {boxes} marked).",
            "{name} takes {n} wounds ({marked} of {boxes} marked).",
            event.wounds,
            **gaps,
        )
    return trn(
        "{name} takes {n} wound ({marked} of {boxes} marked), critical ({critical}).",
        "{name} takes {n} wounds ({marked} of {boxes} marked), {overflow} of them critical ({critical}).",
        event.wounds,
        overflow=event.overflow,
        critical=_critical(who),
        **gaps,
    )


def _critical(victim: Fighter) -> str:
    return tr("{marked} of {boxes}", marked=victim.condition.critical, boxes=victim.kit.critical_boxes)
