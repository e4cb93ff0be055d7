"""Forbidden Lands' odds and fights, as shared code sees them, and how a fight is set up."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from types import MappingProxyType

from fearless_builder.core.effects import Effect
from fearless_builder.core.estimates import estimates
from fearless_builder.core.fight.contest import (
    Contest,
    Entrant,
    Fault,
    Fights,
    Setting,
    Track,
    chosen_opening,
    entrants,
    of_this_game,
    tactics_of,
)
from fearless_builder.core.fight.dice import Dice
from fearless_builder.core.fight.encounters import party_of
from fearless_builder.core.fight.odds import Defeat
from fearless_builder.core.fight.replays import Step
from fearless_builder.core.language import cache_by_language, spoken
from fearless_builder.core.problems import InputError
from fearless_builder.core.role_playing import named_in
from fearless_builder.core.roster import Site
from fearless_builder.core.talents import Feat
from fearless_builder.core.values import value_at
from fearless_builder.core.words import listed, marked, sentences, tr
from fearless_builder.games.forbidden_lands import odds
from fearless_builder.games.forbidden_lands.adventurer import Adventurer, HouseRules
from fearless_builder.games.forbidden_lands.combat import Zone
from fearless_builder.games.forbidden_lands.effects import OF_ITS_WEAPON
from fearless_builder.games.forbidden_lands.fight.narration import Narrator
from fearless_builder.games.forbidden_lands.fight.rules import rounds
from fearless_builder.games.forbidden_lands.fight.rules.fighter import Condition, Ending, Fighter, Gear, Profile
from fearless_builder.games.forbidden_lands.fight.rules.state import (
    PLAIN_GROUND,
    ZONES_APART,
    Arena,
    Fight,
    Opener,
    Opening,
    Tactic,
)
from fearless_builder.games.forbidden_lands.fight.tactics import Hold, Sensible
from fearless_builder.games.forbidden_lands.gear import RANK, ItemKind, Range
from fearless_builder.games.forbidden_lands.skills import Attribute, Damage, Skill

_TACTICS: Mapping[str, Tactic] = {"sensible": Sensible(), "hold": Hold()}
_OPENINGS = {
    Opening.SURPRISE: marked("The surprise is on the side of {name}."),
    Opening.SNEAK_ATTACK: marked("The sneak attack is made by {name}."),
    Opening.AMBUSH: marked("The ambush is laid by {name}."),
}
_WAYS_TO_OPEN = {
    "none": (Opening.NONE, Opener.FIRST, marked("No surprise")),
    "surprise": (Opening.SURPRISE, Opener.FIRST, marked("The party surprises")),
    "sneak-attack": (Opening.SNEAK_ATTACK, Opener.FIRST, marked("The party sneaks up")),
    "ambush": (Opening.AMBUSH, Opener.FIRST, marked("The party ambushes")),
    "surprised": (Opening.SURPRISE, Opener.SECOND, marked("The foes surprise")),
    "sneak-attacked": (Opening.SNEAK_ATTACK, Opener.SECOND, marked("The foes sneak up")),
    "ambushed": (Opening.AMBUSH, Opener.SECOND, marked("The foes ambush")),
}
_WITHOUT_A_WEAPON = {"dodge", "sneaked_on", "stand_up", *Skill} - {Skill.MELEE, Skill.MARKSMANSHIP}
_NO_BORDER = marked("The border lies between them only if they start at Short range or more.")
_ONE_ZONE = marked("They start in different zones only at Short range or more.")


@cache_by_language
def _plain_ground() -> Arena:
    return spoken().from_english(PLAIN_GROUND, "arena")


class ForbiddenLandsFights(Fights[Adventurer, HouseRules, Fight]):
    tactics = MappingProxyType(
        {
            marked("sensible"): marked(
                "Closes in, picks its target, weapon and defence, and pushes or spends Willpower when it pays."
            ),
            marked("hold"): marked(
                "Never moves, pushes or spends Willpower. Always defends; attacks with the first weapon that reaches."
            ),
        }
    )
    arena_type = Arena
    ranges = tuple(each.marked for each in Range)
    range_keys = tuple(each.value for each in Range)
    openings = MappingProxyType({key: label for key, (_, _, label) in _WAYS_TO_OPEN.items()})
    longest_distance = len(ranges) - 1
    defeat = Defeat.BROKEN
    dying = marked("A lethal injury kills unless a healer comes in time. Nobody heals or finishes the Broken here.")
    counts_lethal_injuries = True
    odds_assume = marked(
        "The target is unhurt and neither dodges nor parries; its armour rolls and wears. "
        "The attacker does not push, swing or spend Willpower, and always has the weapon ready."
    )

    simplifications = (
        marked("Talents, gear and critical injuries count as far as they have effects. Spells play no part."),
        marked("Initiative is the combat guide's d20, rolled once. The game itself deals cards."),
        marked("There is no map or cover: the zones lie in a row."),
        marked("A die of arrows lasts the whole fight."),
        marked("A fighter who is Broken is out of the fight, and nobody heals or finishes them."),
    )

    attack_odds = staticmethod(odds.attack_odds)
    go_on = staticmethod(rounds.go_on)

    def rests_on_estimates(self, character: Adventurer) -> bool:
        """What anything but a weapon weighs plays no part in a fight."""
        owners = (path.rpartition(".") for path in estimates(character))
        if any(each.feat.source and each.effect.change != "carry" for each in character.gifts):
            return True
        return any(field != "weight" or value_at(character, owner).is_weapon for owner, _, field in owners)

    def left_out(self, character: Adventurer, /, *, exact: bool = False) -> Iterator[str]:
        for feat in character.feats:
            yield from feat.left_out(each for each in feat.in_force if _is_ignored(character, feat, each, exact=exact))
        yield from named_in(character.spells)
        yield from named_in(character.injuries, ";")
        armed = (each for each in character.gear if each.kind is not ItemKind.GEAR)
        special = [each.title for each in armed if each.notes.strip() and not each.effects]
        special += (each.title for each in character.attacks if character.monster and each.text.strip())
        yield from (tr("{name} (beyond its numbers)", name=name) for name in special)

    def counted_effects(self, character: Adventurer, /) -> Sequence[Effect]:
        return [each.effect for each in character.gifts]

    def caveat(self, contest: Contest) -> str:
        arena = _opened(of_this_game(contest.arena or _plain_ground(), Arena), contest)
        everyone = [of_this_game(each, Adventurer) for side in contest.sides for each in side]
        notes = [tr("Initiative is the combat guide's d20 house rule.")]
        if arena.opening is not Opening.NONE and all(contest.sides):
            side = self._opener(contest, arena)
            name = contest.names[side] if contest.names else listed([each.title for each in contest.sides[side]])
            notes.append(tr(_OPENINGS[arena.opening], name=name))
        if (arena.border or arena.row) and (contest.distance or 0) < RANK[Range.SHORT]:
            notes.append(tr(_ONE_ZONE if arena.row else _NO_BORDER))
        if any(each.damage[attribute] for each in everyone for attribute in Attribute):
            notes.append(tr("Damage marked on a sheet counts from the start."))
        without = (each.title for each in everyone if any(map(each.lacks_arrows, each.gear)))
        notes += (tr("{name} has no arrows to shoot.", name=name) for name in dict.fromkeys(without))
        if any(each.monster for each in everyone):
            notes.append(tr("The rules for monsters rest on one indirect source."))
        return sentences(*notes)

    def faults(self, arena: Setting) -> Iterable[Fault]:
        own = of_this_game(arena, Arena)
        for place, kinds in ((("zones",), own.zones), *((("row", at), each) for at, each in enumerate(own.row))):
            if {Zone.CRAMPED, Zone.OPEN} <= set(kinds):
                yield place, tr("a zone cannot be both cramped and open. Leave one out.")

    def is_foe(self, character: Adventurer) -> bool:
        return character.is_foe

    def rested(self, character: Adventurer) -> Adventurer:
        """A rest mends no gear, and brings no arrows."""
        return replace(character, damage=Damage())

    def wounds(self, character: Adventurer) -> list[Track]:
        return [Track(f"damage.{each}", each.label, character.attributes[each]) for each in character.vulnerable]

    def opening_of(self, arena: Site | None) -> str:
        own = of_this_game(arena or _plain_ground(), Arena)
        return next((key for key, way in _WAYS_TO_OPEN.items() if way[:2] == (own.opening, own.opener)), "none")

    def start(self, contest: Contest, dice: Dice) -> Fight:
        """A fighter with no condition starts as its sheet stands."""
        arena = _opened(self.checked_arena(contest, _plain_ground()), contest)
        apart = odds.range_at(contest.distance or 0)
        fighters = [_fighter(each, apart) for each in entrants(contest, Adventurer, Condition)]
        if apart is Range.ARMS_LENGTH:
            _pair_off([[each for each in fighters if each.side == side] for side in range(len(contest.sides))])
        fight = Fight(tactics_of(contest, _TACTICS), dice, arena, fighters, list(fighters), tuple(range(len(fighters))))
        fight.opener = self._opener(contest, arena)
        if arena.opening in (Opening.SNEAK_ATTACK, Opening.AMBUSH):
            fight.sneaking = tuple(each.number for each in fighters if each.side == fight.opener)
        fight.take_stock()
        return fight

    def conditions(self, fight: Fight) -> tuple[Condition, ...]:
        return tuple(each.condition for each in fight.fighters)

    def ending_in_words(self, ending: str) -> str:
        return Ending(ending).label

    def narrator(self, contest: Contest, fight: Fight, people: Collection[int], steps: list[Step]) -> Narrator:
        return Narrator(fight, contest.names, steps)

    def _opener(self, contest: Contest, arena: Arena) -> int:
        """An arena's own first opener is the side that is named first. Any other goes by who the party is."""
        if arena.opener is Opener.SECOND:
            return 1 - party_of(self, contest)
        return party_of(self, contest) if contest.opening else 0


def _opened(arena: Arena, contest: Contest) -> Arena:
    """The contest's opening takes the place of the arena's own."""
    way = chosen_opening(contest, _WAYS_TO_OPEN)
    return replace(arena, opening=way[0], opener=way[1]) if way else arena


def _is_ignored(character: Adventurer, feat: Feat, effect: Effect, *, exact: bool) -> bool:
    """A weapon's effect needs a roll with it, and nothing changes a monster's table. The exact odds spend nothing."""
    on_attacks = effect.change in ("dice", "artifact", "damage", "pierce", "fast", "injury_dealt")
    on_attacks &= _WITHOUT_A_WEAPON.isdisjoint(effect.when) and "parry" not in effect.when
    is_bound = feat.item is not None and character.gear[feat.item].is_weapon and effect.change in OF_ITS_WEAPON
    if is_bound and not _WITHOUT_A_WEAPON.isdisjoint(effect.when):
        return True
    if character.monster and (on_attacks or effect.change == "recover" or "attack" in effect.when):
        return True
    return exact and bool(effect.uses or effect.willpower) and (effect.change == "cancel" or on_attacks)


def _pair_off(sides: list[list[Fighter]]) -> None:
    """Our assumption: the fronts meet in the order listed, and archers who have a front stand behind it, at Near."""
    able = [[each for each in side if not each.beaten_by] or side for side in sides]
    fronts = [[each for each in side if not (each.held and each.held.ranged)] or side for side in able]
    for one, other in combinations(fronts, 2):
        for at in range(max(len(one), len(other))):
            one[at % len(one)].engage(other[at % len(other)])


def _fighter(entrant: Entrant[Adventurer, Condition], apart: Range) -> Fighter:
    condition = entrant.condition or Condition.of(entrant.character)
    if not condition.fits(entrant.character):
        text = tr("{name}: the damage, Willpower or wear that is marked does not fit this sheet.", name=entrant.name)
        raise InputError(text)
    profile = Profile(entrant.character, condition)
    sheet, shield = profile.adventurer, profile.in_use(ItemKind.SHIELD)
    weapons = [Gear.of(profile, index) for index in profile.weapons()]
    return Fighter(
        profile,
        entrant.name,
        entrant.side,
        entrant.number,
        zone=0 if entrant.side else ZONES_APART.get(apart, 0),
        points={each: sheet.current(each) for each in Attribute},
        armor=profile.armor,
        willpower=sheet.willpower,
        weapons=weapons,
        held=weapons[0] if weapons else None,
        own_shield=None if shield is None else Gear.of(profile, shield),
        beaten_by=Ending.EARLIER_WOUNDS if sheet.broken else None,
        quick=profile.eased(),
        used=condition.used,
        lost=tuple(index for index in sorted(condition.thrown) if sheet.gear[index].effects),
    )
