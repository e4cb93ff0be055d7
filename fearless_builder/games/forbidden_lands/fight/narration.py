"""A fight in words and pictures: for each event, a line that explains its roll, and the scene after it."""

from collections.abc import Sequence

from fearless_builder.core.fight.replays import Outcome, Step
from fearless_builder.core.fight.standoff import Readout, Standoff, StandoffNarrator, Track
from fearless_builder.core.talents import Gift
from fearless_builder.core.words import capitalised, listed, marked, sentences, tr, trn
from fearless_builder.games.forbidden_lands.actions import defences
from fearless_builder.games.forbidden_lands.combat import Defence, Verb
from fearless_builder.games.forbidden_lands.effects import EFFECTS
from fearless_builder.games.forbidden_lands.fight.rules import events
from fearless_builder.games.forbidden_lands.fight.rules.events import Happening, Phase
from fearless_builder.games.forbidden_lands.fight.rules.fighter import (
    AGILITY,
    STRENGTH,
    WITS,
    Action,
    Check,
    Ending,
    Fighter,
    Guard,
)
from fearless_builder.games.forbidden_lands.fight.rules.state import Fight, apart, zones_apart
from fearless_builder.games.forbidden_lands.gear import RANGES, RANK, Loading, Range
from fearless_builder.games.forbidden_lands.glossary import modifiers_in_words
from fearless_builder.games.forbidden_lands.rolls import BANE, SUCCESS, Gravity, Roll
from fearless_builder.games.forbidden_lands.skills import ATTRIBUTE_OF

_ACTIONS = {
    Verb.SLASH: marked("{name} slashes at {enemy} with the {gear}."),
    Verb.STAB: marked("{name} stabs at {enemy} with the {gear}."),
    Verb.SHOOT: marked("{name} shoots at {enemy} with the {gear}."),
    Verb.PUNCH: marked("{name} punches {enemy}."),
    Verb.GRAPPLE: marked("{name} tries to grapple {enemy}."),
    Verb.GRAPPLE_ATTACK: marked("{name} makes a grapple attack on {enemy}."),
    Verb.SHOVE: marked("{name} tries to shove {enemy} with the {gear}."),
    Verb.DISARM: marked("{name} tries to disarm {enemy} with the {gear}."),
    Verb.DRAW: marked("{name} draws the {gear}."),
    Verb.READY: marked("{name} readies the {gear}."),
    Verb.LOAD: marked("{name} loads the {gear}."),
    Verb.AIM: marked("{name} aims the {gear}."),
    Verb.SWING: marked("{name} swings the {gear} back, for 1 more damage."),
    Verb.STAND_UP: marked("{name} stands up."),
    Verb.FEINT: marked("{name} feints against {enemy}: they trade initiative from the next round."),
    Verb.RUN_IN: marked("{name} runs at {enemy}, to {range}."),
    Verb.RETREAT: marked("{name} retreats."),
    Verb.FLEE: marked("{name} tries to flee."),
    Verb.BREAK_FREE: marked("{name} tries to break free."),
}
_BARE_HANDED = {
    Verb.SHOVE: marked("{name} tries to shove {enemy}."),
    Verb.DISARM: marked("{name} tries to disarm {enemy}."),
}
_HAPPENINGS = {
    Happening.SNEAKS: marked("{name} sneaks up on {enemy}."),
    Happening.LIES_IN_WAIT: marked("{name} lies in wait for {enemy}."),
    Happening.UNAWARE: marked("{name} notices nothing, so {enemy} has one free action."),
    Happening.AWARE: marked("{name} is not caught unawares."),
    Happening.WAITS: marked("{name} waits."),
    Happening.HAS_NO_ACTION: marked("{name} has no action left."),
    Happening.LETS_GO: marked("{name} lets go of the {gear}."),
    Happening.TRIPS: marked("{name} trips on the rough ground and falls prone."),
    Happening.FREE_ATTACK: marked("{name} gets a free attack, which cannot be dodged or parried."),
    Happening.RETREATED: marked("{name} is now at near range."),
    Happening.FLED: marked("{name} gets away."),
    Happening.SWAPS: marked("{name} swaps initiative with {enemy}, who now acts sooner."),
    Happening.SLAIN: marked("{name} is Broken, and so dead or dying."),
    Happening.SPARED: marked("{name} is not hit."),
    Happening.KNOCKED_PRONE: marked("{name} is knocked prone."),
    Happening.FAILED_TO_FLEE: marked("{name} does not get away."),
    Happening.STILL_HELD: marked("{name} is still held."),
    Happening.BROKE_FREE: marked("{name} is free. Both are still prone."),
    Happening.SHOVED: marked("{name} falls prone."),
    Happening.DISARMED: marked("{name} is disarmed."),
    Happening.RALLIES: marked("{name} fights on."),
    Happening.GRAPPLED: marked("{name} is held on the ground, with no weapon in hand."),
}
_FAILURES = {
    Verb.SLASH: marked("The slash fails."),
    Verb.STAB: marked("The stab fails."),
    Verb.SHOOT: marked("The shot fails."),
    Verb.PUNCH: marked("The punch fails."),
    Verb.GRAPPLE_ATTACK: marked("The grapple attack fails."),
    Verb.GRAPPLE: marked("The grapple fails."),
    Verb.SHOVE: marked("The shove fails."),
    Verb.DISARM: marked("The attempt to disarm fails."),
}
_ENDINGS = {
    Ending.SLASH: marked("{name} is Broken by a slash."),
    Ending.STAB: marked("{name} is Broken by a stab."),
    Ending.SHOT: marked("{name} is Broken by a shot."),
    Ending.PUNCH: marked("{name} is Broken by a punch."),
    Ending.GRAPPLE_ATTACK: marked("{name} is Broken by a grapple attack."),
    Ending.MONSTER_ATTACK: marked("{name} is Broken by a monster's attack."),
    Ending.FEAR: marked("{name} is Broken by fear."),
    Ending.PUSHED_ROLL: marked("{name} is Broken by a pushed roll."),
    Ending.EARLIER_WOUNDS: marked("{name} is Broken by earlier wounds."),
    Ending.FLIGHT: marked("{name} has fled."),
    Ending.BOTH_BROKEN: marked("Both sides are Broken."),
    Ending.ROUND_LIMIT: marked("The round limit is reached."),
}
_INJURIES = {
    Gravity.NOT_LETHAL: marked("{name} is Broken, and rolls {d66} for a {harm} injury: not lethal."),
    Gravity.LETHAL: marked(
        "{name} is Broken, and rolls {d66} for a {harm} injury: lethal, unless it is healed in time."
    ),
    Gravity.FATAL_AT_ONCE: marked("{name} is Broken, and rolls {d66} for a {harm} injury: dead at once."),
}
_QUIET = (Happening.WAITS, Happening.HAS_NO_ACTION, Happening.SPARED)
_LEGEND = marked("A line joins those at arm's length. The same zone is Near, the next Short, and up to four away Long.")


class Narrator(StandoffNarrator[Fighter]):
    def __init__(self, fight: Fight, team_names: Sequence[str], steps: list[Step]) -> None:
        super().__init__(fight.fighters, team_names, steps)
        self._fight, fight.report = fight, self._tell
        self._defenders: set[Fighter] = set()
        """Who has declared a defence against the attack that is being told."""
        self._rolled_initiative = False

    def opens(self) -> None:
        fighters, start = self._fight.fighters, RANGES[self.scene(None).apart]
        gaps = {"arena": self._fight.arena.name, "range": start.phrase}
        if len(fighters) == 2:
            names = listed([each.name for each in fighters])
            self.say(None, tr("{arena}: {names} start at {range}.", names=names, **gaps), heading=True)
            return
        sides = self.sides(lambda each: each.name)
        self.say(None, tr("{arena}: {sides}, at {range}.", sides=sides, **gaps), heading=True)
        for each in fighters:
            if each.beaten_by:
                self.say(each, tr(_ENDINGS[each.beaten_by], name=each.name))
            elif each.engaged and not each.side:
                enemies = listed([enemy.name for enemy in each.engaged])
                self.say(each, tr("{name} faces {enemies}.", name=each.name, enemies=enemies))
            elif not each.engaged and start is Range.ARMS_LENGTH:
                self.say(each, tr("{name} stands back, at near range.", name=each.name))

    def cause(self, outcome: Outcome) -> str:
        loser = next(each for each in self._fight.standing if each.side != outcome.winner)
        return tr(_ENDINGS[Ending(outcome.ending)], name=loser.name)

    def scene(self, acting: int | None) -> Standoff:
        fight, arena = self._fight, self._fight.arena
        goes_on = len({each.side for each in fight.standing if not each.beaten_by}) > 1
        places = tuple(each.zone for each in fight.fighters)
        kinds = {zone: [each.label for each in arena.kinds(zone)] for zone in range(min(places), max(places) + 1)}
        pairs = ((one.number, other.number) for one in fight.standing for other in one.engaged)
        return Standoff(
            ranges=tuple(each.label for each in RANGES),
            apart=min(RANK[apart(one, other)] for one in fight.standing for other in fight.enemies(one)),
            readouts=tuple(_readout(each, in_a_round=goes_on and fight.round > 0) for each in fight.fighters),
            sides=tuple(each.side for each in fight.fighters),
            places=places,
            legend=tr(_LEGEND),
            contacts=tuple((one, other) for one, other in pairs if one < other),
            grounds=tuple((zone, capitalised(", ".join(labels))) for zone, labels in kinds.items() if labels),
            border=0 if arena.border else None,
            acting=acting,
            setting=arena.name,
        )

    def _tell(self, event: events.Event) -> None:
        match event:
            case Phase.ROUND_BEGAN:
                self.begin_round(self._fight.round)
            case Phase.STALEMATE:
                self.say(None, tr("Nobody can or will do anything, so the rounds run out."))
            case events.Initiative(rolls):
                self.say(None, _initiative(rolls, again=self._rolled_initiative, two=len(self._fight.order) == 2))
                self._rolled_initiative = True
            case events.Ordered(order):
                self.say_order(order)
            case events.Happened(who, what, enemy):
                gear = who.held and who.held.item.title
                text = tr(_HAPPENINGS[what], name=who.name, enemy=enemy and enemy.name, gear=gear)
                self.say(who, text, quiet=what in _QUIET)
            case events.Acts(who, action):
                self._defenders.clear()
                self.say(who, _acts(who, action))
            case events.Unleashes(who):
                self._defenders.clear()
                self.say(who, _unleashes(event))
            case events.Used(who, gift, times):
                self.say(who, _used(who, gift, times))
            case events.Guards(who, guard, free):
                self._defenders.add(who)
                self.say(who, _guards(who, guard, free=free), quiet=guard is None)
            case events.Rolled(check, roll):
                self.say(check.who, _rolled(check, roll), quiet=check.who in self._defenders and not roll.successes)
            case events.MonsterRolled(who, roll):
                self.say(who, tr("{name} rolls {dice}: {roll}.", name=who.name, dice=roll.pool.text, roll=_shown(roll)))
            case events.Pushed(check, roll, willpower):
                self.say(check.who, _pushed(check, roll, willpower))
            case events.Failed(who, verb, needed):
                more = trn("It needs {n} success.", "It needs {n} successes.", needed) if needed > 1 else ""
                self.say(who, sentences(tr(_FAILURES[verb]), more))
            case events.Hit(who, damage, successes):
                self.say(who, _hit(damage, successes - 1))
            case events.Wounded(who):
                self.say(who, _wounded(event))
            case events.Frightened(who, lost):
                gaps = {"name": who.name, "lost": lost, "left": who.points[WITS]}
                text = tr("Fear costs {name} {lost} Wits, past any armour, which leaves {left}.", **gaps)
                self.say(who, sentences(text, "" if who.points[WITS] else tr("{name} is Broken.", **gaps)))
            case events.Injured(who, (harm, d66, gravity), bend):
                bent = tr("Talents make the roll worse.") if bend > 0 else tr("Talents make the roll milder.")
                text = tr(_INJURIES[gravity], name=who.name, d66=d66, harm=harm.phrase)
                self.say(who, sentences(text, bent if bend else ""))


def _initiative(rolls: Sequence[tuple[Fighter, Sequence[int]]], *, again: bool, two: bool) -> str:
    def throw(who: Fighter, faces: Sequence[int]) -> str:
        text = marked("{name} {faces}, keeping {kept}")
        if len(faces) > 1 + who.amount("initiative"):
            text = marked("{name} {faces} for surprise, keeping {kept}")
        shown = listed([str(each) for each in faces])
        return tr(text, name=who.name, faces=shown, kept=min(faces)) if faces[1:] else f"{who.name} {shown}"

    rolled = ", ".join(throw(*each) for each in rolls)
    kept = {(min(faces), who.name) for who, faces in rolls}
    return sentences(
        tr("Those who tie roll again: {rolls}.", rolls=rolled)
        if again
        else tr("Initiative (the guide's d20 house rule; we take the lower): {rolls}.", rolls=rolled),
        tr("{name} goes first.", name=min(kept)[1]) if two and len(rolls) == len(dict(kept)) == 2 else "",
    )


def _unleashes(event: events.Unleashes) -> str:
    who, thrown, attack, victims = event
    gaps = {"name": who.name, "enemies": listed([each.name for each in victims]), "attack": attack.title}
    if not thrown:
        return tr("{name} attacks {enemies} with “{attack}”.", **gaps)
    text = marked("{name} attacks {enemies} with “{attack}” ({face} on its table).")
    if thrown[1:]:
        text = marked(
            "{name} attacks {enemies} with “{attack}” ({face} on its table, after {earlier}, which could not be used)."
        )
    return tr(text, face=thrown[-1], earlier=_faces(thrown[:-1]), **gaps)


def _acts(who: Fighter, action: Action) -> str:
    verb, target, gear = action
    text = _ACTIONS[verb] if gear else _BARE_HANDED.get(verb, _ACTIONS[verb])
    if gear and verb is Verb.SHOOT and gear.item.loading is Loading.THROWN:
        text = marked("{name} throws the {gear} at {enemy}.")
    if gear and verb is Verb.DRAW and gear.lies_in is not None:
        text = marked("{name} picks up the {gear}.")
    distance, zones = apart(who, target).phrase, zones_apart(who, target)
    distance = trn("{range} ({n} zone)", "{range} ({n} zones)", zones, range=distance) if zones > 1 else distance
    return tr(text, name=who.name, enemy=target.name, gear=gear and gear.item.title, range=distance)


def _used(who: Fighter, gift: Gift, times: int) -> str:
    gaps = {"name": who.name, "talent": gift.phrase, "effect": gift.in_words(EFFECTS, times)}
    if points := gift.effect.willpower * times:
        return tr("{name} spends {points} Willpower on {talent}: {effect}.", points=points, **gaps)
    return tr("{name} uses {talent}: {effect}.", **gaps)


def _guards(who: Fighter, guard: Guard | None, *, free: bool) -> str:
    name = who.name
    if guard is None and defences(who):
        return tr("{name} does not defend.", name=name)
    if guard is None:
        return (
            tr("{name} is unaware.", name=name)
            if who.unaware
            else tr("{name} has no action left to defend.", name=name)
        )
    if free and guard.gear:
        return tr("{name} parries with the {gear}.", name=name, gear=guard.gear.item.title)
    if free:
        stays = who.prone or guard.defence is Defence.DODGE
        return tr("{name} dodges.", name=name) if stays else tr("{name} dodges, falling prone.", name=name)
    if guard.gear:
        return tr("{name} spends an action to parry with the {gear}.", name=name, gear=guard.gear.item.title)
    if who.prone or guard.defence is Defence.DODGE:
        return tr("{name} spends an action to dodge.", name=name)
    return tr("{name} spends an action to dodge, falling prone.", name=name)


def _rolled(check: Check, roll: Roll) -> str:
    who, skill, _, pool, reckoning, _ = check
    why = ", ".join((f"{skill.label} {who.profile.adventurer.skills[skill]}", *modifiers_in_words(reckoning.modifiers)))
    return tr("{name} rolls {dice} ({why}): {roll}.", name=who.name, dice=pool.text, why=why, roll=_shown(roll))


def _pushed(check: Check, roll: Roll, willpower: int) -> str:
    name, gear, banes, wear = check.who.name, check.gear, roll.base.count(BANE), roll.gear.count(BANE)
    said = [tr("{name} pushes: {roll}.", name=name, roll=_shown(roll))]
    if banes:
        said.append(tr("Banes cost {points} {attribute}.", points=banes, attribute=ATTRIBUTE_OF[check.skill].label))
    if gear and wear:
        text = marked("Banes wear the {gear} down to +{bonus}.") if gear.bonus else marked("Banes break the {gear}.")
        said.append(tr(text, gear=gear.item.title, bonus=gear.bonus))
    if not (banes or wear):
        said.append(tr("There are no banes."))
    if banes and check.who.broken:
        said.append(tr("{name} is Broken.", name=name))
    if willpower:
        said.append(tr("{name} gains {points} Willpower.", name=name, points=willpower))
    return sentences(*said)


def _hit(damage: int, extra: int) -> str:
    if not extra:
        return tr("A hit, for {damage} damage.", damage=damage)
    more = trn("{n} extra success", "{n} extra successes", extra)
    return tr("A hit, for {total} damage ({damage} + {extra}).", total=damage + extra, damage=damage, extra=more)


def _wounded(event: events.Wounded) -> str:
    who, faces, through, armor_wore = event
    left = marked("{name} takes {damage}, and has {left} Strength left.") if through else marked("{name} is unharmed.")
    return sentences(
        tr("Armour rolls {faces}, and stops {sixes}.", faces=_faces(faces), sixes=faces.count(SUCCESS))
        if faces
        else "",
        tr("It wears down to {rating}.", rating=who.armor.rating) if armor_wore else "",
        tr(left, name=who.name, damage=through, left=who.strength),
    )


def _faces(faces: Sequence[int]) -> str:
    return " ".join(map(str, faces))


def _shown(roll: Roll) -> str:
    groups = (
        (marked("base {faces}"), roll.base),
        (marked("negative {faces}") if roll.pool.skill < 0 else marked("skill {faces}"), roll.skill),
        (marked("gear {faces}"), roll.gear),
    )
    artifacts = zip(roll.pool.artifacts, roll.artifacts, strict=True)
    shown = [tr(text, faces=_faces(each)) for text, each in groups if each]
    faces = ", ".join((*shown, *(tr("d{sides} {faces}", sides=sides, faces=face) for sides, face in artifacts)))
    successes = trn("{n} success", "{n} successes", roll.successes) if roll.successes else tr("no success")
    return " → ".join((faces or tr("nothing"), successes))


def _readout(fighter: Fighter, *, in_a_round: bool) -> Readout:
    tracks, held = [], fighter.held
    for attribute in (STRENGTH,) if fighter.profile.monster else (STRENGTH, AGILITY, WITS):
        tracks.append(
            Track.of(attribute.label, fighter.points[attribute], fighter.profile.adventurer.attributes[attribute])
        )
    tracks.append(Track(tr("Armour"), str(fighter.armor.rating)))
    tracks.append(Track(tr("In hand"), f"{held.item.title} +{held.bonus}" if held else tr("nothing")))
    if not fighter.profile.monster:
        tracks.append(Track(tr("Willpower"), str(fighter.willpower)))
    return Readout(fighter.name, _status(fighter, in_a_round), tuple(tracks), bool(fighter.beaten_by))


def _status(fighter: Fighter, in_a_round: bool) -> str:
    if fighter.doomed:
        return tr("Dead or dying") if fighter.profile.monster else tr("Broken · Lethal injury")
    if fighter.beaten_by:
        return tr("Broken") if fighter.broken else tr("Fled")
    states = (
        fighter.unaware and tr("Unaware"),
        tr("Grappled")
        if fighter.grappled_by
        else tr("Grappling")
        if fighter.grappling
        else fighter.prone and tr("Prone"),
        fighter.aimed and tr("Aiming"),
        in_a_round and trn("{n} action left", "{n} actions left", fighter.actions),
    )
    return " · ".join(state for state in states if state) or tr("Standing")
