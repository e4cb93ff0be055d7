"""Forbidden Lands, as shared code sees it."""

from collections.abc import Mapping

from fearless_builder.core.fights import AnyFights
from fearless_builder.core.role_playing import RolePlayingGame
from fearless_builder.core.roster import Entry
from fearless_builder.games.forbidden_lands import creation, legality
from fearless_builder.games.forbidden_lands.adventurer import Adventurer, HouseRules
from fearless_builder.games.forbidden_lands.armor import Armor
from fearless_builder.games.forbidden_lands.gear import Item
from fearless_builder.games.forbidden_lands.skills import Attribute


class ForbiddenLands(RolePlayingGame[Adventurer, HouseRules]):
    id = "forbidden-lands"
    title = "Forbidden Lands"
    checked = "Creation limits and encumbrance"
    character_type = Adventurer
    item_type: type[Entry] = Item
    house_rules_type = HouseRules
    in_play = (
        *(f"damage.{each}" for each in Attribute),  # A weapon has a `damage` too, which an update must set.
        *("wear", "injuries", "willpower", "experience", "conditions", "resources", "coins"),
        *("player", "relationships"),
    )

    review = staticmethod(legality.review)

    @property
    def fights(self) -> AnyFights:
        from fearless_builder.games.forbidden_lands.fights import ForbiddenLandsFights

        return ForbiddenLandsFights()

    def new_character(self) -> Adventurer:
        return creation.with_starting_values(Adventurer(name="New adventurer")).with_own_id()

    def derived(self, character: Adventurer, house_rules: HouseRules) -> Mapping[str, float]:
        return {
            **{each.value: character.current(each) for each in Attribute},
            "armor": Armor.of(character).rating,
            "load": float(character.load),
            "carry_limit": character.carry_limit,
        }

    def summary(self, character: Adventurer) -> str:
        arms = character.attack_table if character.monster else character.weapons
        return f"{character.calling} · {', '.join(each.title for each in arms) or 'unarmed'}"
