"""The lines of the log that tell what a hit, a botch or a fall does."""

from fearless_builder.core.words import counted, listed
from fearless_builder.games.fearless.fight.rules.damage import EQUIPMENT_STRUCK
from fearless_builder.games.fearless.fight.rules.events import CriticallyHit, Ending, Harm, LostItems, Struck, Wounded
from fearless_builder.games.fearless.fight.rules.fighter import Fighter
from fearless_builder.games.fearless.fight.rules.profile import HEAD, PARTS


def harm_in_words(event: Harm) -> str:
    name = event.who.name
    if isinstance(event, CriticallyHit):
        wounds, marked = counted(event.hits * event.weapon.pv, "critical wound"), _critical(event.who)
        if event.hits < event.weapon.hits:
            return f"Armour is no help: {name} takes {wounds} from the first hit of the burst (house rule) ({marked})."
        return f"Armour is no help: {name} takes {wounds} ({marked})."
    if isinstance(event, LostItems):
        items = listed([event.who.profile.item_names[item] for item in event.items])
        if len(event.items) == 1:
            return f"{_where(event.struck)} {name}'s {items} takes the hit and is destroyed."
        return f"{_where(event.struck)} {name}'s {items} take the hit and are destroyed."
    if event.struck is None:
        return f"{_damage(event)} {name} is unhurt."
    return f"{_where(event.struck)} {_damage(event)} {_wounds(event, event.struck.part)}"


def _where(struck: Struck) -> str:
    location = f"Location roll {struck.roll}: the {PARTS[struck.part].label}."
    rolls, strikes = listed([str(roll) for roll in struck.equipment_rolls]), f"1–{EQUIPMENT_STRUCK}"
    if len(struck.equipment_rolls) > 1:
        return f"{location} Equipment rolls {rolls} ({strikes} strikes it; one for each item is a house rule)."
    return f"{location} Equipment roll {rolls} ({strikes} strikes it)." if rolls else location


def _damage(event: Wounded) -> str:
    if event.cause is None:
        return f"The hit does PV {event.damage} − armour {event.armor}."
    if event.cause is Ending.FALL:
        return f"The fall does {event.damage} − average armour {event.armor}."
    if event.armor is None:
        return f"The botch does {event.damage}, whatever the armour."
    return f"The botch does {event.damage} − average armour {event.armor} (house rule)."


def _wounds(event: Wounded, part: int) -> str:
    who, overflow, number = event.who, event.overflow, event.damage - (event.armor or 0)
    if number <= 0:
        return f"{who.name} is unhurt."
    wounds, marked, boxes = counted(number, "wound"), who.wounds[part], who.profile.boxes[part]
    if not overflow:
        text = f"{who.name} takes {wounds} ({marked} of {boxes} marked)."
    elif number == 1:
        text = f"{who.name} takes {wounds} ({marked} of {boxes} marked), critical ({_critical(who)})."
    else:
        text = (
            f"{who.name} takes {wounds} ({marked} of {boxes} marked), {overflow} of them critical ({_critical(who)})."
        )
    just_filled = marked == boxes and overflow < number and part != HEAD
    effect = who.profile.house_rules.when_full(PARTS[part]) if just_filled else ""
    return f"{text} The {PARTS[part].label} is full: {effect}." if effect else text


def _critical(victim: Fighter) -> str:
    return f"{victim.condition.critical} of {victim.profile.critical_boxes}"
