"""A role-playing fight at the table: a party against foes, turn by turn, and the way back to the party's sheets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count
from typing import Any, ClassVar, Self, TypeVar, cast

from fearless_builder.core.fight.contest import Contest, Fault
from fearless_builder.core.fight.dice import Dice, ScriptedDice
from fearless_builder.core.fight.encounters import party_of
from fearless_builder.core.names import advice, one_line
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import LONGEST_NAME, AnyRoster, Character, H, Roster
from fearless_builder.core.tracking.game import (
    JOINS,
    LEAVES,
    BaseTrackedGame,
    Side,
    too_many_items,
    untrackable,
)
from fearless_builder.core.tracking.hits import Deed, Offer
from fearless_builder.core.tracking.sheets import AnySheetFighter, M, S, SheetMarks, impersonal
from fearless_builder.core.values import Value, with_value
from fearless_builder.core.words import sentences, tr

PARTY, FOES = 0, 1
DAMAGE = "damage"
"""The cause of a hit that no attack makes."""
_MOST_NOTED = 1000
"""Of the fights that a party's file knows to be on its sheets."""


@dataclass(frozen=True, kw_only=True)
class Home(Value):
    """The party that a fight came from."""

    name: str = ""
    file: str = ""
    members: tuple[str, ...] = ()
    """The titles of all who were in it then, fighting or not."""


F = TypeVar("F", bound=AnySheetFighter)


@dataclass(frozen=True, kw_only=True)
class TrackedEncounter(BaseTrackedGame[S, H, M, F]):
    id: str = ""
    """The party's file notes it once the fight is on its sheets."""
    name: str = ""
    party: Home = Home()
    opening: str = ""
    turn: int = 0
    """A place in `order`."""

    marks_type: ClassVar[type[SheetMarks[Any]]]

    @classmethod
    def begun(cls, party: Roster[S, H], contest: Contest, name: str, dice: Dice) -> Self:
        """With initiative rolled. Raises InputError where the contest cannot be fought, or is too large."""
        cls.fights.start(contest, dice)
        titles = dict(zip((each.identity for each in party.characters), party.character_titles, strict=True))

        def as_titled(member: Character) -> Character:
            title = titles.get(member.identity, member.title)
            return member if title == member.title else replace(member, name=title[-LONGEST_NAME:])

        def team(name: str, members: Iterable[Character]) -> AnyRoster:
            characters = tuple(map(impersonal, members))
            return Roster(game=party.game, name=name, house_rules=party.house_rules, characters=characters)

        own = party_of(cls.fights, contest)
        heroes = replace(team(party.name, map(as_titled, contest.sides[own])), tracked=party.tracked[-1:])
        game = replace(
            cls.of([heroes, team("", contest.sides[1 - own])]),
            id=_fight_id(party, name, contest.sides[1 - own]),
            name=name,
            party=Home(name=party.name, members=tuple(party.character_titles)),
            arena=contest.arena,
            opening=contest.opening or cls.fights.opening_of(contest.arena),
        ).with_initiative_rolled(dice)
        return game.in_order(game.order)

    @property
    def names(self) -> list[str]:
        return [one_line(self.sides[PARTY].roster.name) or tr("The party"), tr("The enemy")]

    @property
    def title(self) -> str:
        return one_line(self.name) or super().title

    def marks_for(self, character: S, given: M | None) -> M:
        """A file may give lists that are too short."""
        start = cast(M, self.marks_type.of(character))
        marks = given or start
        marks = with_value(marks, "wear", (*marks.wear, *start.wear[len(marks.wear) :]))
        return with_value(marks, "used", (*marks.used, *start.used[len(marks.used) :]))

    def goes_on_from(self, start: Self) -> bool:
        """Whether it began as that does. Foes may have joined since."""
        party, own = (it.sides[PARTY].roster.characters for it in (start, self))
        return (self.name, own) == (start.name, party) and self.has_the_foes_of(start)

    def has_the_foes_of(self, start: Self) -> bool:
        foes, present = (it.sides[FOES].roster.characters for it in (start, self))
        return present[: len(foes)] == foes

    def is_overtaken_in(self, party: Roster[S, H]) -> bool:
        """Whether another fight has been written to these sheets since this one began."""
        return party.tracked[-1:] not in ((), self.sides[PARTY].roster.tracked)

    @property
    def contenders(self) -> Sequence[Sequence[F]]:
        return [(each,) for each in self.fighters]

    def name_of(self, contender: int) -> str:
        return self.fighters[contender].name

    @property
    def whose_turn(self) -> int | None:
        return self.turn if self.order else None

    def in_order(self, order: Sequence[int]) -> Self:
        """The turn stays with whoever has it, unless the round has only just begun."""
        game = super().in_order(order)
        if self.turn and (now := self.order[self.turn]) in order:
            places = [at for at, each in enumerate(order) if each == now]
            return replace(game, turn=places[min(self.order[: self.turn].count(now), len(places) - 1)])
        return replace(game, turn=next((at for at, each in enumerate(order) if self.fighters[each].is_fighting), 0))

    def with_next_turn(self) -> Self:
        """Those who are down or gone are passed over."""
        able = [at for at, each in enumerate(self.order) if self.fighters[each].is_fighting]
        if (turn := next((at for at in able if at > self.turn), None)) is None:
            return replace(self.in_a_new_round(), turn=min(able, default=0))
        game, fighter = replace(self, turn=turn), self.fighters[self.order[turn]]
        return game.with_marks(fighter, self.refreshed(fighter)) if fighter.number in self.order[:turn] else game

    @property
    def due(self) -> Offer | None:
        """What the rules have in store for the one whose turn begins."""
        return None

    def joined_by(self, foe: S, number: int) -> Self:
        """They act last, until the order is changed. Raises InputError where there is no room."""
        side: Side[S, H, M] = self.sides[FOES]
        roster = side.roster
        for _ in range(number):
            named = replace(impersonal(foe), name=roster.free_name(foe.name)).as_another()
            roster = replace(roster, characters=(*roster.characters, named))
        if cause := untrackable([self.sides[PARTY].roster, roster]):
            raise InputError(cause)
        game = replace(self, sides=(self.sides[PARTY], replace(side, roster=roster))).completed()
        new = game.fighters[len(self.fighters) :]
        game = replace(game, order=(*self.order, *(each.number for each in new for _ in range(each.turns))))
        return game.after(Deed(cause=JOINS, victims=tuple(each.number for each in new)))

    def mishaps(self, victim: F) -> Sequence[Offer]:
        on = (victim.number,)
        return (
            Offer(tr("&Leaves the fight"), Deed(cause=LEAVES, victims=on), tr("Flees or gives up.")),
            Offer(
                tr("Other &damage"),
                Deed(cause=DAMAGE, victims=on, amount=1),
                tr("From a spell, a trap or a fall. Armour counts."),
                unit="",
            ),
        )

    def contest_of(self, fighters: Sequence[F], opening: str = "") -> Contest:
        """With no opening, unless one is named."""
        return Contest(
            game=self.game,
            sides=tuple(tuple(each.sheet for each in fighters if each.side == side) for side in (PARTY, FOES)),
            house_rules=self.house_rules,
            tactics=(next(iter(self.fights.tactics)),) * 2,
            conditions=tuple(each.condition for each in fighters),
            arena=self.arena,
            opening=opening or next(iter(self.fights.openings)),
            names=tuple(self.names),
        )

    def fight_here(self) -> Any:
        """With everybody in it, as the marks stand."""
        fight = self.fights.start(self.contest_of(self.fighters, self.opening), ScriptedDice(()))
        fight.round = self.round
        return fight

    def contest_from_here(self) -> Contest:
        return self.contest_of([each for each in self.fighters if each.is_fighting])

    def odds_assume(self, contest: Contest) -> str:
        return tr(
            "In these fights all who still stand start a new round at the closest range, with new initiative and the "
            "wounds, wear and Willpower that they have now. States such as prone or burning are not counted."
        )

    def found_in(self, party: Roster[S, H], *, as_it_was_opened: bool) -> list[int | None]:
        """For each who fought for the party, its place there. None where that is not certain.

        While the party stays open, each is known through any edit. After that it takes the same name and origin, or
        the same sheet under a name that is new in the party.
        """
        fought, titles = self.sides[PARTY].roster.characters, party.character_titles

        def sheet(character: S) -> object:
            return replace(impersonal(self.fights.rested(character)), name="")

        known: list[Callable[[S, int], bool]] = [
            lambda own, at: (titles[at], party.characters[at].based_on) == (own.title, own.based_on),
            lambda own, at: titles[at] not in self.party.members and sheet(party.characters[at]) == sheet(own),
        ]
        if as_it_was_opened and {each.identity for each in fought} & {each.identity for each in party.characters}:
            known = [lambda own, at: party.characters[at].identity == own.identity]
        places: list[int | None] = [None] * len(fought)
        for same in known:
            free = [at for at in range(len(titles)) if at not in places]
            fits = {at: [it for it in free if same(own, it)] for at, own in enumerate(fought) if places[at] is None}
            for at, own in fits.items():
                if len(own) == 1 and sum(own[0] in others for others in fits.values()) == 1:
                    places[at] = own[0]
        return places

    def written_to(self, party: Roster[S, H], places: Sequence[int | None]) -> Roster[S, H]:
        if self.id in party.tracked:
            return party
        characters = list(party.characters)
        for fighter, place in zip(self.fighters, places, strict=False):
            if place is not None:
                characters[place] = fighter.onto(characters[place], adding=self.is_overtaken_in(party)).character
        return replace(party, characters=tuple(characters), tracked=(*party.tracked, self.id)[-_MOST_NOTED:])

    def faults(self) -> Iterator[Fault]:
        if len(self.sides) != 2:
            yield ("sides",), tr("an encounter has two sides: the party, and then its foes.")
        yield from super().faults()
        if self.opening and self.opening not in self.fights.openings:
            unknown = tr('There is no opening "{name}".', name=one_line(self.opening))
            yield ("opening",), sentences(unknown, advice(self.opening, self.fights.openings))
        if self.turn >= max(len(self.order), 1):
            yield ("turn",), tr("the order has no place {number}. Places count from 0.", number=self.turn)
        for fighter in self.fighters:
            if len(fighter.marks.wear) > (carried := len(self.marks_type.of(fighter.character).wear)):
                yield too_many_items(fighter, "wear", carried)


def _fight_id(party: AnyRoster, name: str, foes: Sequence[Character]) -> str:
    """Runs of one encounter share it until one is on the sheets, so the sheets take only one of them."""
    fight = [name, *(each.based_on or each.name for each in foes)]
    ids = (sha256(ascii([turn, *fight]).encode()).hexdigest()[:32] for turn in count())
    return next(each for each in ids if each not in party.tracked)


AnyEncounter = TrackedEncounter[Any, Any, Any, Any]
