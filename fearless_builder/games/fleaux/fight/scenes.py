"""A moment of a duel, for the window to draw."""

from fearless_builder.core.standoff import Readout, Standoff, Track
from fearless_builder.games.fleaux.equipment import Band
from fearless_builder.games.fleaux.fight.duel import Duel, Fighter
from fearless_builder.games.fleaux.rolls import DICE

RANGES = tuple(band.label for band in Band)


def scene_of(duel: Duel) -> Standoff:
    first, second = map(_condition, duel.fighters)
    return Standoff(ranges=RANGES, apart=duel.apart, readouts=(first, second))


def _condition(fighter: Fighter) -> Readout:
    kit, left = fighter.kit, fighter.hit_points
    tracks = [Track("Hit points", f"{left} of {kit.hit_points}", kit.hit_points, kit.hit_points - left)]
    if kit.is_foe:
        tracks.append(Track("Damage", "/".join(str(strike.fixed) for strike in kit.strikes)))
    else:
        sizes = DICE.index(kit.willpower) + 1
        tracks.append(Track("Willpower", f"d{fighter.willpower}", sizes, sizes - 1 - DICE.index(fighter.willpower)))
        tracks.append(Track("Protection", str(kit.protection)))
    return Readout(kit.name, _status(fighter), tuple(tracks), beaten=not left)


def _status(fighter: Fighter) -> str:
    kit = fighter.kit
    if not fighter.hit_points:
        return "Beaten" if kit.is_foe else "Dead" if fighter.dead else "Helpless"
    held = [kit.character.equipment[index].title for index in fighter.in_hand] + ["shield"] * fighter.shield
    troubles = {
        "Continuous damage": fighter.burning,
        "Blind": fighter.blind_until,
        "Screaming": fighter.screaming,
        "Disarmed": fighter.disarmed,
    }
    who = f"Level {kit.character.level} foe" if kit.is_foe else ", ".join(held) or "Unarmed"
    return " · ".join([who[0].upper() + who[1:], *(name for name, has in troubles.items() if has)])
