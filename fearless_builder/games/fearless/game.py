"""Fearless, as shared code sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING

from fearless_builder.core.catalogue import Catalogue
from fearless_builder.core.estimates import estimates, is_estimate
from fearless_builder.core.fight.contest import AnyFights, Setting
from fearless_builder.core.game import CostLine
from fearless_builder.core.names import one_line
from fearless_builder.core.night.season import GameNight
from fearless_builder.core.roster import Entry
from fearless_builder.core.studies.advice import Adviser
from fearless_builder.core.words import listed, marked, strung, tr, trn
from fearless_builder.games.fearless import cards, changes, legality, rulings
from fearless_builder.games.fearless.effects import EFFECTS
from fearless_builder.games.fearless.equipment import Item
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.mercenary import DEFAULT_LIMIT, Mercenary, Team

if TYPE_CHECKING:
    from fearless_builder.core.tracking.game import Tracking
    from fearless_builder.games.fearless.night.evening import Evening


class Fearless:
    id = "fearless"
    title = "Fearless"  # untranslated
    role_playing = False
    checks_note = marked("Slots, credits, copies and d20 ranges are checked as you type.")
    character_type = Mercenary
    item_type: type[Entry] = Item
    house_rules_type = HouseRules
    credit_presets: Mapping[int, str] = MappingProxyType(
        {DEFAULT_LIMIT: marked("room for most trios"), 1000: marked("the rules' advice for beginners; five trios fit")}
    )

    effects = EFFECTS
    has_chat_text = True
    playable = True
    house_rules_in_words = staticmethod(rulings.in_words)
    review = staticmethod(legality.review)
    review_match = staticmethod(legality.review_match)
    obstacle = staticmethod(legality.obstacle)
    as_card = staticmethod(cards.as_card)
    with_card = staticmethod(cards.with_card)
    updated = staticmethod(cards.updated)

    @cached_property
    def night(self) -> "GameNight[Evening]":
        from fearless_builder.games.fearless.night import checks, evening, season

        return GameNight(evening.Evening(), checks.review, season.Season)

    @property
    def fights(self) -> AnyFights:
        from fearless_builder.games.fearless.fights import FearlessFights

        return FearlessFights()

    @property
    def tracking(self) -> "Tracking":
        from fearless_builder.games.fearless.tracking.game import TRACKING

        return TRACKING

    def adviser(
        self, team: Team, opponents: Sequence[Team], catalogue: Catalogue[Mercenary, Item], arena: Setting | None
    ) -> Adviser:
        from fearless_builder.games.fearless.choosing.suggesting import Suggester

        return Suggester(team, opponents, catalogue, arena)

    def new_roster(self) -> Team:
        return Team(game=self.id, name=tr("New team"), credit_limit=DEFAULT_LIMIT, house_rules=HouseRules())

    def new_character(self) -> Mercenary:
        placeholders = ("credits", "stats", "average_armor", "critical_wounds", "locations")
        race = tr("Human")
        return Mercenary(name=tr("New mercenary"), race=race, credits=400, estimated=placeholders).with_own_id()

    def unfit(self, character: Mercenary) -> str:
        return next((each.message for each in legality.range_problems(character)), "")

    def recruit(self, card: Mercenary) -> Mercenary:
        return cards.with_card(card, card)

    def costs(self, character: Mercenary) -> tuple[CostLine, ...]:
        priced: list[Mercenary | Item] = [character, *(item for item in character.equipment if item.credits)]
        career = [CostLine(tr("Career"), character.career_credits)] if character.career_credits else []
        return (*(CostLine(each.title, each.credits, is_estimate(each, "credits")) for each in priced), *career)

    def derived(self, character: Mercenary, house_rules: HouseRules) -> Mapping[str, int]:
        reactions = character.reactions(house_rules)
        return {"actions": character.actions, "reactions": reactions, "mr": character.mr, "mpv": character.mpv}

    def summary(self, character: Mercenary) -> str:
        carried = ", ".join(
            tr("{item} (lent)", item=item.title) if changes.is_lent(item) else item.title
            for item in character.equipment
        )
        return strung(one_line(character.race), carried or tr("unarmed"))

    def carriers(self, item: Item, catalogue: Catalogue[Mercenary, Item]) -> str:
        def carries(card: Mercenary) -> bool:
            return any((each.name, each.pv) == (item.name, item.pv) for each in card.equipment)

        return listed([card.title for card in catalogue.characters if carries(card)])

    def differences(self, old: Mercenary, new: Mercenary) -> tuple[str, ...]:
        texts = [change.text for change in changes.compare(old, new, over_estimates=True)]
        if settled := len(set(estimates(old)) - set(estimates(new))):
            texts.append(trn("{n} estimate settled", "{n} estimates settled", settled))
        if not texts and old.card and new.card:
            return tuple(tr("on the card, {change}", change=each) for each in self.differences(old.card, new.card))
        return tuple(texts)
