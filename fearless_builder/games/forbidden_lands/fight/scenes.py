"""A duel as the window draws it."""

from fearless_builder.core.standoff import Readout, Standoff, Track
from fearless_builder.core.words import counted
from fearless_builder.games.forbidden_lands.fight.duel import Duel
from fearless_builder.games.forbidden_lands.fight.fighter import Fighter
from fearless_builder.games.forbidden_lands.ranges import PLACE, RANGES
from fearless_builder.games.forbidden_lands.skills import Attribute


def scene_of(duel: Duel) -> Standoff:
    first, second = (_condition(duel, each) for each in duel.fighters)
    ranges = tuple(each.label for each in RANGES)
    return Standoff(ranges=ranges, apart=PLACE[duel.apart], readouts=(first, second), setting=duel.arena.name)


def _condition(duel: Duel, fighter: Fighter) -> Readout:
    tracks = []
    for attribute in (Attribute.STRENGTH, Attribute.AGILITY):
        full, left = fighter.adventurer.attributes[attribute], fighter.points[attribute]
        tracks.append(Track(attribute.label, f"{left} of {full}", full, full - left))
    held = fighter.held
    tracks += (
        Track("Armour", str(fighter.armor.rating)),
        Track("In hand", f"{held.item.title} +{held.bonus}" if held else "nothing"),
        Track("Willpower", str(fighter.willpower)),
    )
    return Readout(fighter.name, _status(duel, fighter), tuple(tracks), fighter.broken or fighter.fled)


def _status(duel: Duel, fighter: Fighter) -> str:
    if fighter.broken or fighter.fled:
        return "Broken" if fighter.broken else "Fled"
    states = (
        fighter.unaware and "Unaware",
        "Grappled" if fighter.grappled else "Grappling" if fighter.foe.grappled else fighter.prone and "Prone",
        fighter.aimed and "Aiming",
        duel.round and not duel.over and f"{counted(fighter.actions, 'action')} left",
    )
    return " · ".join(state for state in states if state) or "Standing"
