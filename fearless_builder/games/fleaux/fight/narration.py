"""A fight in words and pictures: every roll, with what it needed and what came of it, and the scene after it."""

from collections.abc import Mapping, Sequence

from fearless_builder.core.fight.replays import Outcome, Step
from fearless_builder.core.fight.standoff import Readout, Standoff, StandoffNarrator, Track
from fearless_builder.core.talents import Gift
from fearless_builder.core.words import capitalised, listed, marked, sentences, tr, trn, with_minus
from fearless_builder.games.fleaux.combat import ACTIONS, ATTACK, DRAW, MOVE, Change, Purpose
from fearless_builder.games.fleaux.effects import EFFECTS
from fearless_builder.games.fleaux.equipment import Band
from fearless_builder.games.fleaux.fight.rules import events
from fearless_builder.games.fleaux.fight.rules.events import Affliction, Ending, Happening, Shock, Strain
from fearless_builder.games.fleaux.fight.rules.fighter import CLOSER, Action, AddedEffect, Fighter, apart
from fearless_builder.games.fleaux.fight.rules.state import Fight
from fearless_builder.games.fleaux.glossary import HELPLESS, PANIC, damage_sources, in_words
from fearless_builder.games.fleaux.rolls import DICE, FAILURE, SUCCESS, Result

_BANDS = tuple(Band)
_LEGEND = marked("Those in one box are close. The next box is nearby, the one after it faraway, and any other distant.")
_HAPPENINGS = {
    Happening.LEADS: marked("{name} acts first."),
    Happening.LEADS_BY_A_TOSS: marked("{name} wins the toss of a coin, and acts first."),
    Happening.WILLPOWER_SHRANK: marked("{name} is down to Willpower d{willpower}."),
    Happening.STARTS_BURNING: marked("{name} now takes continuous damage."),
    Happening.WHIRLED_AT: marked("The Whirlwind hits {name} too."),
    Happening.SLAIN: marked("{name} is beaten."),
    Happening.WAITS: marked("{name} has nothing in reach, and waits."),
    Happening.SCREAMS: marked("{name} screams, and loses the turn."),
    Happening.SEES_AGAIN: marked("{name} can see again."),
    Happening.LASHES_OUT: marked("{name} lashes out in panic."),
}
_ROLLS = {
    Purpose.INITIATIVE: marked("{name} rolls for initiative, under {score}: {dice}, {result}."),
    Purpose.HIT: marked("{name} rolls to hit, under {score}: {dice}, {result}."),
    Purpose.PARRY: marked("{name} rolls to parry, under {score}: {dice}, {result}."),
    Purpose.DODGE: marked("{name} rolls to dodge, under {score}: {dice}, {result}."),
    Purpose.RESIST: marked("{name} rolls to resist, under {score}: {dice}, {result}."),
}
_RESULTS = {
    Result.CRITICAL_FAILURE: marked("a critical failure"),
    Result.FAILURE: marked("a failure"),
    Result.SUCCESS: marked("a success"),
    Result.CRITICAL_SUCCESS: marked("a critical success"),
}
_ASSUMED_OF_PANIC = {
    2: marked("The scream is taken to cost the next turn."),
    4: marked("Blindness is taken as disadvantage."),
}
_RISKS: Mapping[Strain, str] = {
    Shock.CRITICAL_FAILURE: marked("{name} risks Willpower for the critical failure."),
    Shock.SCREAM: marked("{name} risks Willpower for hearing the scream."),
    Shock.AT_THE_TABLE: marked("{name} risks Willpower."),
    ATTACK: marked("{name} risks Willpower for another attack."),
    DRAW: marked("{name} risks Willpower for another draw."),
    MOVE: marked("{name} risks Willpower for another move."),
    AddedEffect.BUTCHER: marked("{name} risks Willpower for adding Butcher."),
    AddedEffect.WHIRLWIND: marked("{name} risks Willpower for adding Whirlwind."),
}
_HOLDS, _FAILS = marked("The d{die} shows {face}, and holds."), marked("The d{die} shows {face}, and fails.")
_AFFLICTIONS = {
    Affliction.PARRY: marked("The parry bites back."),
    Affliction.CONTINUOUS: marked("Continuous damage is {lost} on a d4, and ends."),
    Affliction.PANIC: marked("Panic takes its toll."),
    Affliction.SELF_HARM: marked("Nobody is in reach, so {name} takes a d4 of self-harm."),
    Affliction.HEART_ATTACK: marked("A heart attack is assumed to cost every hit point."),
}
_ENDINGS = {
    Ending.BLOW: marked("A blow took {name} down."),
    Ending.SHOT: marked("A ranged attack took {name} down."),
    Ending.CRITICAL: marked("A critical hit took {name} down."),
    Ending.RIPOSTE: marked("A riposte took {name} down."),
    Ending.CONTINUOUS: marked("Continuous damage took {name} down."),
    Ending.PANIC: marked("Panic took {name} down."),
    Ending.EARLIER_WOUNDS: marked("One side had no hit points to begin with."),
    Ending.ROUND_LIMIT: marked("The round limit is reached."),
}


class Narrator(StandoffNarrator[Fighter]):
    def __init__(self, fight: Fight, team_names: Sequence[str], caveat: str, steps: list[Step]) -> None:
        super().__init__(fight.fighters, team_names, steps)
        self._fight, self._caveat, self._last_hurt = fight, caveat, ""
        fight.report = self._tell

    def opens(self) -> None:
        fight, start = self._fight, self.scene(None).apart
        sides = self.sides(lambda each: tr("{name} (level {level})", name=each.name, level=each.profile.level))
        opening = tr("{sides}, at {range}.", sides=sides, range=_BANDS[start].phrase)
        self.say(None, sentences(opening, self._caveat), heading=True)
        for each in fight.fighters:
            name, left, full = each.name, each.hit_points, each.profile.hit_points
            if left < full:
                self.say(each, tr("{name} starts with {left} of {full} hit points.", name=name, left=left, full=full))
            if left and not fight.outcome and (band := apart(each, fight.nearest_enemy(each))) > start:
                self.say(each, tr("{name} stands back, at {range}.", name=name, range=_BANDS[band].phrase))

    def cause(self, outcome: Outcome) -> str:
        return tr(_ENDINGS[Ending(outcome.ending)], name=self._last_hurt)

    def scene(self, acting: int | None) -> Standoff:
        """The range is that between two enemies who stand, or, once the fight is decided, between any two."""
        fighters = self._fight.fighters
        counting = [each for each in fighters if each.hit_points or len(self._fight.sides_left()) < 2]
        return Standoff(
            ranges=tuple(each.label for each in _BANDS),
            apart=min(apart(one, other) for one in counting for other in counting if one.side != other.side),
            readouts=tuple(map(_readout, fighters)),
            sides=tuple(each.side for each in fighters),
            places=tuple(each.position for each in fighters),
            legend=tr(_LEGEND),
            acting=acting,
        )

    def _tell(self, event: events.Event) -> None:
        match event:
            case events.RoundBegan(number):
                self.begin_round(number)
            case events.Ordered(order):
                self.say_order(order)
            case events.Happened(who, what):
                text = tr(_HAPPENINGS[what], name=who.name, willpower=who.willpower)
                self.say(who, text, quiet=what is Happening.WAITS)
                if what in (Happening.LEADS, Happening.LEADS_BY_A_TOSS):
                    self._say_first_actions()
            case events.Acts(who, action):
                self.say(who, _acts(who, action))
            case events.Rolled(who, roll, _, _, result):
                defends = roll.attempt.purpose in (Purpose.PARRY, Purpose.DODGE, Purpose.RESIST)
                self.say(who, _rolled(event), quiet=defends and result is FAILURE)
            case events.Spent(who, natural, face, result):
                text = marked("{name} spends Willpower: the d{die} takes {face} off the {natural}.")
                verdict = tr("It is now a success.") if result is SUCCESS else tr("It is still a failure.")
                self.say(
                    who, sentences(tr(text, name=who.name, die=who.willpower, face=face, natural=natural), verdict)
                )
            case events.Risked(who, strain, face, holds):
                text = tr(_HOLDS if holds else _FAILS, die=who.willpower, face=face)
                risked = marked("{name} risks Willpower for {talent}.") if isinstance(strain, Gift) else _RISKS[strain]
                self.say(
                    who, sentences(tr(risked, name=who.name, talent=isinstance(strain, Gift) and strain.phrase), text)
                )
            case events.Used(who, gift, face):
                text = tr(
                    "{name} uses {talent}: {effect}.", name=who.name, talent=gift.phrase, effect=gift.in_words(EFFECTS)
                )
                self.say(
                    who, sentences(text, tr("The d{die} shows {face}.", die=who.willpower, face=face) if face else "")
                )
            case events.Panicked(who, face):
                self.say(who, _panicked(who.name, face))
            case events.Hit(who, lost):
                self._say_loss(who, _damage(event), lost)
            case events.Afflicted(who, lost, Affliction.CONTINUOUS) if who.burning:
                self._say_loss(who, tr("Continuous damage is {lost} on a d4, and goes on.", lost=lost), lost)
            case events.Afflicted(who, lost, affliction):
                self._say_loss(who, tr(_AFFLICTIONS[affliction], name=who.name, lost=lost), lost)
            case events.Helpless(who, face, regained):
                self.say(who, _helpless(who.name, face, regained))

    def _say_first_actions(self) -> None:
        for each in self._fight.fighters:
            if (n := each.first_actions) != ACTIONS:
                actions = trn("{n} action", "{n} actions", n)
                self.say(each, tr("{name} has {actions} in the first turn.", name=each.name, actions=actions))

    def _say_loss(self, who: Fighter, cause: str, lost: int) -> None:
        self._last_hurt = who.name
        loss = marked("{name} loses {points} and has {left} left.") if lost else marked("{name} is unharmed.")
        self.say(who, sentences(cause, tr(loss, name=who.name, points=_hit_points(lost), left=who.hit_points)))


def _acts(who: Fighter, action: Action) -> str:
    weapon, profile = action.weapon, who.profile
    gaps = {"name": who.name, "enemy": action.target.name, "weapon": weapon and weapon.name}
    if weapon is None:
        band = _BANDS[apart(who, action.target)].phrase
        if action.step == CLOSER:
            return tr("{name} moves in on {enemy}, to {range}.", range=band, **gaps)
        return tr("{name} backs away from {enemy}, to {range}.", range=band, **gaps)
    if action.verb is DRAW and profile.shield and not who.shield:
        return tr("{name} draws {weapon}, slinging the shield.", **gaps)
    if action.verb is DRAW:
        return tr("{name} draws {weapon}.", **gaps)
    if profile.is_foe and not profile.character.attacks:
        return tr("{name} attacks {enemy} for its usual damage.", **gaps)
    if weapon.item is None and not profile.is_foe:
        return tr("{name} attacks {enemy} unarmed.", **gaps)
    if by := weapon.resisted_by:
        return tr("{name} attacks {enemy} with {weapon}, which only {attribute} resists.", attribute=by.label, **gaps)
    if weapon.can_be_parried or action.target.profile.is_foe:
        return tr("{name} attacks {enemy} with {weapon}.", **gaps)
    return tr("{name} attacks {enemy} with {weapon}, which cannot be parried.", **gaps)


def _rolled(event: events.Rolled) -> str:
    who, roll, faces, natural, result = event
    score = f"{roll.attempt.attribute.label} {roll.score}"
    if points := [each for each in roll.modifiers if each.change is Change.SCORE]:
        terms = (f"{'−' if amount < 0 else '+'} {reason.phrase} {abs(amount)}" for reason, amount, _ in points)
        score = " ".join((score, *terms, "=", with_minus(roll.under)))
    if edges := [in_words(each) for each in roll.modifiers if each.change is not Change.SCORE]:
        score = tr("{score}, with {edges}", score=score, edges=listed(edges))
    dice = tr("{one} and {other}, keeps {kept}", one=faces[0], other=faces[1], kept=natural) if faces[1:] else natural
    return tr(_ROLLS[roll.attempt.purpose], name=who.name, score=score, dice=dice, result=tr(_RESULTS[result]))


def _damage(hit: events.Hit) -> str:
    weapon, faces, critical, butchery, riposte_by = hit.blow
    if critical and weapon.critical_damage:
        rolled, critical = tr("Dexterity {score} for the critical", score=weapon.critical_damage), False
    elif faces[1:]:
        text = marked("{kept} (two-handed: the higher of {one} and {other} on a d{die})")
        text = text if weapon.two_handed else marked("{kept} (the higher of {one} and {other} on a d{die})")
        rolled = tr(text, kept=max(faces), one=faces[0], other=faces[1], die=weapon.die)
    elif faces:
        rolled = tr("{face} on a d{die}", face=faces[0], die=weapon.die)
    else:
        rolled = tr("a fixed {damage}", damage=weapon.fixed)
    terms = (
        critical and tr("+ {damage} for the critical", damage=weapon.die),
        butchery and tr("+ {damage} for Butcher", damage=butchery),
        faces and weapon.fixed and f"{'−' if weapon.fixed < 0 else '+'} {abs(weapon.fixed)}",
        weapon.factor > 1 and tr("and then doubled"),
        hit.protection and tr("− {points} protection", points=hit.protection),
    )
    total = " ".join((rolled, *(str(each) for each in terms if each)))
    total = f"{total} ({names})" if (names := damage_sources(weapon)) else total
    if riposte_by:
        return tr("{name} ripostes for {sum}.", name=riposte_by.name, sum=total)
    if hit.protection < hit.who.profile.protection:
        return tr("Damage is {sum}, with protection ignored.", sum=total)
    return tr("Damage is {sum}.", sum=total)


def _panicked(name: str, face: int) -> str:
    panic = tr(PANIC[face - 1])
    return sentences(
        tr("{name} runs out of Willpower and rolls {face} for Panic: {panic}.", name=name, face=face, panic=panic),
        tr(_ASSUMED_OF_PANIC[face]) if face in _ASSUMED_OF_PANIC else "",
        tr("Willpower returns as a d4."),
    )


def _helpless(name: str, face: int, regained: int) -> str:
    fate, points = tr(HELPLESS[face - 1]), _hit_points(regained)
    return sentences(
        tr("{name} is helpless, and rolls {face} on a d6: {fate}.", name=name, face=face, fate=fate),
        tr("A d4 then brings back {points}, but not in this fight.", points=points) if regained else "",
    )


def _hit_points(count: int) -> str:
    return trn("{n} hit point", "{n} hit points", count)


def _readout(fighter: Fighter) -> Readout:
    profile, tracks = fighter.profile, [Track.of(tr("Hit points"), fighter.hit_points, fighter.profile.hit_points)]
    if profile.is_foe:
        tracks.append(Track(tr("Damage"), "/".join(str(weapon.fixed) for weapon in profile.weapons)))
    else:
        full, left = DICE.index(profile.willpower) + 1, DICE.index(fighter.willpower) + 1
        tracks.append(Track(tr("Willpower"), tr("d{sides}", sides=fighter.willpower), full, full - left))
        tracks.append(Track(tr("Protection"), str(profile.protection)))
    return Readout(fighter.name, _status(fighter), tuple(tracks), beaten=not fighter.hit_points)


def _status(fighter: Fighter) -> str:
    profile = fighter.profile
    if not fighter.hit_points:
        return tr("Beaten") if profile.is_foe else tr("Dead") if fighter.dead else tr("Helpless")
    held = [profile.character.equipment[index].title for index in fighter.in_hand] + [tr("shield")] * fighter.shield
    troubles = {
        tr("Continuous damage"): fighter.burning,
        tr("Blind"): fighter.blind_until,
        tr("Screaming"): fighter.screaming,
    }
    who = tr("Level {level} foe", level=profile.level) if profile.is_foe else ", ".join(held) or tr("Unarmed")
    return " · ".join([capitalised(who), *(name for name, has in troubles.items() if has)])
