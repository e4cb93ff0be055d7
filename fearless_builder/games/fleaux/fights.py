"""The odds and fights of Fléaux!, as shared code sees them, and how a fight is set up."""

from collections.abc import Collection, Mapping
from types import MappingProxyType

from fearless_builder.core.dice import Dice
from fearless_builder.core.engine import Decide
from fearless_builder.core.errors import InputError
from fearless_builder.core.estimates import has_estimates
from fearless_builder.core.fights import Contest, Entrant, Fights, entrants, of_this_game, tactics_of
from fearless_builder.core.replays import Step
from fearless_builder.games.fleaux import odds
from fearless_builder.games.fleaux.character import FleauxCharacter, HouseRules
from fearless_builder.games.fleaux.fight.narration.log import Narrator
from fearless_builder.games.fleaux.fight.narration.scenes import RANGE_LABELS
from fearless_builder.games.fleaux.fight.rules import rounds
from fearless_builder.games.fleaux.fight.rules.fighter import FARTHEST, Fighter
from fearless_builder.games.fleaux.fight.rules.legal import Asking
from fearless_builder.games.fleaux.fight.rules.profile import CLOSE, Condition, Profile
from fearless_builder.games.fleaux.fight.rules.state import Fight, Tactic
from fearless_builder.games.fleaux.fight.tactics.hold import Hold
from fearless_builder.games.fleaux.fight.tactics.sensible import Sensible
from fearless_builder.games.fleaux.glossary import NOT_SIMULATED

HOUSE_RULE = (
    "House rule: Fléaux! has no rule for two player characters, so here the attacker rolls to hit and the defender "
    "then rolls to parry or dodge."
)
_TACTICS: Mapping[str, Tactic] = {"sensible": Sensible(), "hold": Hold()}


class FleauxFights(Fights[FleauxCharacter, HouseRules, Fight]):
    tactics = MappingProxyType(
        {
            "sensible": "Seeks its best weapon and range, and uses Willpower, but risks Panic only when losing.",
            "hold": "Never moves, attacks once a turn with its first usable weapon, and always defends.",
        }
    )
    ranges = RANGE_LABELS
    longest_distance = FARTHEST
    defeated = "at 0 hit points"
    odds_assume = (
        "The target is unhurt and does nothing, but for the parry or dodge that settles a foe's attack. "
        "Willpower, ripostes, continuous damage, talents and spells are left out."
    )

    attack_odds = staticmethod(odds.attack_odds)
    rests_on_estimates = staticmethod(has_estimates)
    go_on = staticmethod(rounds.go_on)

    def caveat(self, contest: Contest) -> str:
        sides = [[of_this_game(each, FleauxCharacter) for each in side] for side in contest.sides]
        notes = [HOUSE_RULE] if sum(not all(each.is_foe for each in side) for side in sides) > 1 else []
        everyone = [each for side in sides for each in side]
        if any((each.talents + each.spells).strip() or (each.professions and not each.is_foe) for each in everyone):
            notes.append(NOT_SIMULATED)
        return " ".join(notes)

    def start(self, contest: Contest, dice: Dice) -> Fight:
        """A fighter with no condition starts unhurt."""
        everybody = entrants(contest, FleauxCharacter, Condition)
        odds.require_a_player([each.character for each in everybody])
        band = odds.band_at(contest.distance or CLOSE)
        fight = Fight(tactics_of(contest, _TACTICS), dice, [_fighter(each, band) for each in everybody])
        if len(fight.sides_left()) < len(contest.sides):
            raise InputError("A fight needs somebody with hit points left on each side.")
        return fight

    def conditions(self, fight: Fight) -> tuple[Condition, ...]:
        return tuple(each.condition for each in fight.fighters)

    def hand_over(self, fight: Fight, sides: Collection[int], decide: Decide) -> None:
        fight.hand_over(sides, Asking(decide, Sensible()))

    def narrator(self, contest: Contest, fight: Fight, people: Collection[int], steps: list[Step]) -> Narrator:
        return Narrator(fight, contest.names, self.caveat(contest), steps)


def _fighter(entrant: Entrant[FleauxCharacter, Condition], band: int) -> Fighter:
    profile, condition = Profile(entrant.character), entrant.condition or Condition()
    if not profile.fits(condition):
        raise InputError(f"{entrant.name}: the hit points or the Willpower that are marked do not fit this sheet.")
    return Fighter(
        profile,
        entrant.name,
        entrant.side,
        entrant.number,
        position=0 if entrant.side else band,
        hit_points=0 if condition.dead else profile.hit_points - condition.hit_points_lost,
        willpower=condition.willpower or profile.willpower,
        in_hand=profile.in_hand,
        shield=profile.shield,
        dead=condition.dead,
    )
