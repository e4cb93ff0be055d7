"""A tracked game of Fearless: whose turn it is, what can hit whom, and the fight that would follow from here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from fearless_builder.core.fight.contest import Contest, Fault, bare, of_this_game
from fearless_builder.core.fight.dice import Dice
from fearless_builder.core.names import one_line
from fearless_builder.core.tracking.game import LEAVES, BaseTrackedGame, Resolution, Tracking, too_many_items
from fearless_builder.core.tracking.hits import Deed, Offer
from fearless_builder.core.words import marked, sentences, tr
from fearless_builder.games.fearless.fight.arena import Arena
from fearless_builder.games.fearless.fight.ground.layout import layout_faults
from fearless_builder.games.fearless.fight.rules.events import Harm
from fearless_builder.games.fearless.fight.rules.rounds import initiative
from fearless_builder.games.fearless.fights import FearlessFights, open_ground
from fearless_builder.games.fearless.glossary import pv_in_words
from fearless_builder.games.fearless.house_rules import Aim, HouseRules
from fearless_builder.games.fearless.mercenary import Mercenary, Team
from fearless_builder.games.fearless.tracking.hits import (
    Attack,
    BotchedBlow,
    Cause,
    Fall,
    as_critical,
    attacks_on,
    rolled,
)
from fearless_builder.games.fearless.tracking.marks import ItemMarks, Marks, TrackedFighter, is_listed
from fearless_builder.games.fearless.tracking.telling import asked, in_words

MOST_SIDES = 4
ATTACK, BOTCH, FALL, GATE = "attack", "botch", "fall", "gate"
_USUAL_FALL = 10


@dataclass(frozen=True, kw_only=True)
class TrackedGame(BaseTrackedGame[Mercenary, HouseRules, Marks, TrackedFighter]):
    fights = FearlessFights()
    fighter_type = TrackedFighter
    hint = marked("A large number is what a d20 needs, or less. Click a box, a shot or a try to mark it.")
    initiative_rule = marked("Each round every player rolls a d20, and the lowest goes first.")

    @classmethod
    def of(cls, teams: Sequence[Team]) -> Self:
        """Without the players' notes, which the game never shows and its file would hand on."""
        return super().of([replace(team, characters=tuple(map(_without_notes, team.characters))) for team in teams])

    def marks_for(self, character: Mercenary, given: Marks | None) -> Marks:
        marks = given or Marks()
        if any(is_listed(each) for each in character.effects):
            count = len(character.effects)
            used, boosts = (*marks.used, *[0] * (count - len(marks.used))), (*marks.boosts, *[False] * count)
            marks = replace(marks, used=used, boosts=boosts[:count])
        return replace(marks, items=(*marks.items, *[ItemMarks()] * (len(character.equipment) - len(marks.items))))

    @property
    def contenders(self) -> Sequence[Sequence[TrackedFighter]]:
        return [[each for each in self.fighters if each.side == side] for side in range(len(self.sides))]

    def name_of(self, contender: int) -> str:
        return self.names[contender]

    @property
    def whose_turn(self) -> int | None:
        """A side activates all its mercenaries before the next does, or they take turns (R12)."""
        teams = [self.contenders[side] for side in self.order]
        waiting = [at for at, team in enumerate(teams) if any(it.is_fighting and not it.marks.acted for it in team)]
        if self.house_rules.alternating_activation:
            waiting.sort(key=lambda at: sum(each.marks.acted for each in teams[at]))
        return waiting[0] if waiting else None

    @property
    def acting(self) -> Sequence[TrackedFighter]:
        return [each for each in super().acting if not each.marks.acted]

    def with_initiative_rolled(self, dice: Dice) -> Self:
        return replace(self, order=initiative(dice, len(self.sides))[1])

    def in_a_new_round(self) -> Self:
        """Each has its own initiative (R9)."""
        return replace(super().in_a_new_round(), order=())

    def refreshed(self, fighter: TrackedFighter) -> Marks:
        marks = fighter.marks.in_a_new_round()
        return replace(marks, aiming=False) if self.house_rules.aim is Aim.ACTION else marks

    def attacks(self, attacker: TrackedFighter, victim: TrackedFighter) -> Sequence[Offer]:
        return [
            Offer(
                tr("{weapon} · PV {pv}", weapon=each.weapon.name or tr("Unarmed"), pv=pv_in_words(each.weapon)),
                Deed(cause=ATTACK, victims=(victim.number,), by=attacker.number, amount=each.weapon.item),
                several=each.template,
            )
            for each in attacks_on(victim, attacker)
        ]

    def mishaps(self, victim: TrackedFighter) -> Sequence[Offer]:
        on = (victim.number,)
        return (
            Offer(tr("Own &botch"), Deed(cause=BOTCH, victims=on), tr("This mercenary rolled a 20 in melee.")),
            Offer(tr("Bo&rder"), Deed(cause=LEAVES, victims=on), tr("Touching the border kills.")),
            Offer(tr("&Gate"), Deed(cause=GATE, victims=on), tr("This mercenary leaves the game alive.")),
            Offer(
                tr("&Fall"), Deed(cause=FALL, victims=on, amount=_USUAL_FALL), tr("From this height."), unit=tr("cm")
            ),
        )

    def resolve(self, deed: Deed) -> Resolution[Marks]:
        told = super().resolve(deed)
        marks = {
            number: replace(each, by_the_gate=deed.cause == GATE) if number in deed.victims else each
            for number, each in told.marks.items()
        }
        return told._replace(marks=marks)

    def by_the_rules(self, deed: Deed) -> Resolution[Marks]:
        victims = [self.fighters[number] for number in deed.victims]
        if deed.cause == GATE:
            text = tr("{name} leaves by the gate.", name=victims[0].name)
            return Resolution(text, {victims[0].number: replace(victims[0].marks, out=True)})
        cause, rolls, text, marks = self._cause(deed, victims[0]), deed.answers, "", dict[int, Marks]()

        def by_now(number: int) -> TrackedFighter:
            return replace(self.fighters[number], marks=marks.get(number, self.fighters[number].marks))

        for victim in map(by_now, deed.victims):
            attacker = None if deed.by is None else by_now(deed.by)
            hit = rolled(victim, cause, rolls, deed.overruled, attacker)
            if attacker and hit.attackers_uses is not None:
                marks[attacker.number] = attacker.marks.with_uses(hit.attackers_uses)
            text, rolls, marks[victim.number] = sentences(text, in_words(victim, cause, hit)), hit.spare, hit.marks
            if hit.question:
                question = asked(
                    victim,
                    hit.question,
                    again=any(isinstance(each, Harm) for each in hit.events),
                    named=len(victims) > 1,
                )
                if as_critical(cause) and not deed.answers and deed.overruled is None:
                    critical = Offer(tr("The shot rolled a 1: a &critical hit"), replace(deed, critical=True))
                    question = replace(question, instead=critical)
                return Resolution(text, {}, question)
        return Resolution(text, marks)

    def _cause(self, deed: Deed, victim: TrackedFighter) -> Cause:
        if deed.by is None:
            causes: dict[str, Cause] = {BOTCH: BotchedBlow(), FALL: Fall(deed.amount)}
            return causes[deed.cause]
        attacks: dict[int, Attack] = {each.weapon.item: each for each in attacks_on(victim, self.fighters[deed.by])}
        return replace(attacks[deed.amount], critical=deed.critical)

    @property
    def no_odds_from_here(self) -> str:
        if len(self.sides_left) > MOST_SIDES:
            return tr("Odds can be worked out once no more than {most} teams are left.", most=MOST_SIDES)
        return ""

    def contest_from_here(self) -> Contest:
        """Nobody knows where the miniatures stand, so they enter by the gates again."""
        sides = self.sides_left
        fighting = [fighter for fighter in self.fighters if fighter.is_fighting]
        return Contest(
            game=self.game,
            sides=tuple(tuple(bare(each.mercenary) for each in fighting if each.side == side) for side in sides),
            house_rules=self.house_rules,
            tactics=(next(iter(self.fights.tactics)),) * len(sides),
            arena=_with_gates_for(len(sides), of_this_game(self.arena or open_ground(), Arena)),
            conditions=tuple(each.marks.condition for each in fighting),
            names=tuple(self.names[side] for side in sides),
        )

    def odds_assume(self, contest: Contest) -> str:
        return tr(
            "The app does not know where the miniatures stand. In these fights the survivors come in by the gates "
            "again ({arena}), with the wounds, items and ammunition that they have now.",
            arena=one_line((contest.arena or open_ground()).name),
        )

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        for fighter in self.fighters:
            if len(fighter.marks.items) > (carried := len(fighter.mercenary.equipment)):
                yield too_many_items(fighter, "items", carried)
            if len(fighter.marks.used) > len(fighter.mercenary.effects):
                cause = tr("this list is longer than {name}'s list of effects.", name=fighter.name)
                yield ("sides", fighter.side, "marks", fighter.place, "used"), cause


def _with_gates_for(sides: int, arena: Arena) -> Arena:
    """Gates are added in the middle of a side (R2). Where the terrain leaves no room, it is open ground."""
    width, depth = arena.width, arena.depth
    for gate in ((width / 2, 0), (width / 2, depth), (0, depth / 2), (width, depth / 2)):
        grown = replace(arena, gates=(*arena.gates, gate))
        if len(arena.gates) < sides and not any(layout_faults(grown)):
            arena = grown
    return arena if len(arena.gates) >= sides else _with_gates_for(sides, open_ground())


def _without_notes(mercenary: Mercenary) -> Mercenary:
    card = mercenary.card and replace(_without_notes(mercenary.card), portrait=None)
    return replace(mercenary, notes="", card=card, equipment=tuple(replace(it, notes="") for it in mercenary.equipment))


TRACKING = Tracking(TrackedGame, Marks)
