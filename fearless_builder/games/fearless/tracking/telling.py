"""What a hit did, short enough to be read out at the table."""

from collections.abc import Iterator

from fearless_builder.core.words import counted, listed
from fearless_builder.games.fearless.fight.rules.damage import BOTCH_WOUNDS
from fearless_builder.games.fearless.fight.rules.events import (
    CriticallyHit,
    Event,
    Happened,
    Happening,
    LostItems,
    Wounded,
)
from fearless_builder.games.fearless.fight.rules.profile import HEAD, NO_ITEM, PARTS
from fearless_builder.games.fearless.tracking.game import TrackedFighter
from fearless_builder.games.fearless.tracking.hits import Attack, BotchedBlow, Cause, Fall, Hit

_LONGEST = 2000


def in_words(victim: TrackedFighter, cause: Cause, hit: Hit) -> str:
    effects = (_effect(victim, cause, event) for event in hit.events)
    text = " ".join((_cause(victim.name, cause), *filter(None, effects), *_consequences(victim, hit)))
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"


def _cause(victim: str, cause: Cause) -> str:
    match cause:
        case Attack() if cause.weapon.item == NO_ITEM:
            return f"{cause.attacker} hits {victim} unarmed."
        case Attack():
            return f"{cause.attacker} hits {victim} with the {cause.weapon.name}."
        case BotchedBlow():
            return f"{victim} botches and falls."
        case Fall():
            return f"{victim} falls {cause.height} cm."


def _effect(victim: TrackedFighter, cause: Cause, event: Event) -> str:
    match event:
        case CriticallyHit():
            wounds = counted(event.hits * event.weapon.pv, "critical wound")
            if event.hits < event.weapon.hits:
                return f"The first hit is critical (house rule): {wounds}."
            return f"A critical hit: {wounds}, whatever the armour."
        case LostItems():
            part, items = _location(event.struck.part), listed([victim.profile.item_names[at] for at in event.items])
            return f"{part}: the {items} are destroyed." if event.items[1:] else f"{part}: the {items} is destroyed."
        case Wounded():
            return _wounds(event, _working(cause, event))
        case Happened(what=Happening.WAS_IMMUNE):
            return f"{victim.name} is immune to energy weapons."
        case Happened(what=Happening.BRUISED_ALL_OVER):
            return f"Every location takes {BOTCH_WOUNDS} wounds (house rule)."
    return ""


def _wounds(event: Wounded, working: str) -> str:
    number = event.damage - (event.armor or 0)
    if event.struck is None:
        return f"No wounds ({working})."
    part, wounds = _location(event.struck.part), counted(number, "wound")
    if number <= 0:
        return f"{part}: no wounds ({working})."
    if event.overflow:
        return f"{part}: {wounds} ({working}), {event.overflow} critical."
    return f"{part}: {wounds} ({working})."


def _working(cause: Cause, event: Wounded) -> str:
    if event.armor is None:
        return "whatever the armour"
    match cause:
        case Attack():
            return f"PV {event.damage} − {'AAV' if cause.template else 'AV'} {event.armor}"
        case BotchedBlow():
            return f"{event.damage} − AAV {event.armor}, a house rule"
        case Fall():
            return f"{event.damage} − AAV {event.armor}"


def _consequences(victim: TrackedFighter, hit: Hit) -> Iterator[str]:
    before, after = victim.marks.condition, hit.marks.condition
    if victim.profile.is_killed_by(after.wounds, after.critical):
        yield f"{victim.name} is dead."
        return
    if not hit.events and not hit.question:
        yield "That is too low to hurt."
    for at, part in enumerate(PARTS):
        just_filled = before.wounds[at] < after.wounds[at] == victim.profile.boxes[at]
        if just_filled and at != HEAD and (effect := victim.house_rules.when_full(part)):
            yield f"The {part.label} is full: {effect}."


def _location(part: int) -> str:
    return PARTS[part].label.capitalize()
