"""A hit that was rolled at the table: the fight's rules mark it, and this words their questions."""

from collections.abc import Sequence
from dataclasses import replace

from fearless_builder.core.talents import Gift
from fearless_builder.core.tracking.cards import in_rows
from fearless_builder.core.tracking.encounter import DAMAGE
from fearless_builder.core.tracking.hits import Deed, Face, Question, TableDice
from fearless_builder.core.tracking.table_hit import TableHit, whether_to_use
from fearless_builder.core.words import marked, sentences, tr, trn
from fearless_builder.games.forbidden_lands.adventurer import MOST_INJURIES
from fearless_builder.games.forbidden_lands.combat import Verb, past_armor
from fearless_builder.games.forbidden_lands.effects import EFFECTS
from fearless_builder.games.forbidden_lands.fight.narration import Narrator
from fearless_builder.games.forbidden_lands.fight.rules import attacks, events
from fearless_builder.games.forbidden_lands.fight.rules.checks import attack_check
from fearless_builder.games.forbidden_lands.fight.rules.fighter import Action, Ending, Fighter, Gear, Stakes
from fearless_builder.games.forbidden_lands.fight.rules.state import Fight
from fearless_builder.games.forbidden_lands.fight.tactics import Hold
from fearless_builder.games.forbidden_lands.gear import Harm
from fearless_builder.games.forbidden_lands.rolls import BANE, SUCCESS, Gravity
from fearless_builder.games.forbidden_lands.tracking.marks import Critical, Marks, TrackedAdventurer

_MOST_SUCCESSES = 20
_NEITHER = 3
_D6 = range(1, 7)
_D66 = marked("{name}: roll a d66 for the critical injury.")
_AGAIN = marked("{name}: a talent has the d66 rolled again.")


class _Asking(Hold):
    def __init__(self, dice: TableDice[events.Event]) -> None:
        self._dice = dice

    def uses(self, me: Fighter, gift: Gift, most: int, stakes: Stakes) -> int:
        return self._dice.choose(whether_to_use(me.name, gift, most, EFFECTS))


class Hit(TableHit[TrackedAdventurer, Marks, events.Event]):
    def __init__(self, fight: Fight, fighters: Sequence[TrackedAdventurer], deed: Deed) -> None:
        super().__init__(fight, fighters, deed)
        self._fight, self._damage = fight, deed.amount
        self._criticals: dict[int, tuple[Critical, ...]] = {}
        for own, tracked in zip(fight.fighters, fighters, strict=True):
            own.name, own.prone = tracked.name, tracked.marks.prone
            own.used_now = tracked.uses(per_round=True)
        fight.hand_over((0, 1), _Asking(self.dice))
        self.listen_to(Narrator(fight, (), []))

    def rules(self) -> None:
        fight, deed = self._fight, self.deed
        victims = [fight.fighters[number] for number in deed.victims]
        if deed.by is None:
            if deed.overruled is None:
                self.say(tr("{name} takes {damage} damage.", name=victims[0].name, damage=deed.amount))
            self._take(victims[0], {DAMAGE: deed.amount}[deed.cause], Harm.BLUNT)
            return
        me, verb = fight.fighters[deed.by], Verb(deed.cause)
        if verb is Verb.MONSTER_ATTACK:
            attack = me.profile.attacks[deed.amount]
            self.tell(events.Unleashes(me, (), attack, victims))
            for victim in victims:
                if deed.overruled is None:
                    first = victim is victims[0]
                    attacks.monster_lands(fight, me, attack, victim, None, self._successes(victim, least=first))
                else:
                    self._take(victim, 0, attack.harm)
            return
        action = Action(verb, victims[0], None if verb is Verb.PUNCH else Gear.of(me.profile, deed.amount))
        self.tell(events.Acts(me, action))
        victims[0].unaware = self._is_unaware(victims[0], me)
        check = attack_check(fight, me, action)
        if deed.overruled is None:
            attacks.land(fight, me, action, check, self._successes(victims[0], least=1))
        else:
            self._take(victims[0], 0, check.reckoning.harm)

    def _is_unaware(self, victim: Fighter, attacker: Fighter) -> bool:
        """It is asked only where a sneak attack is possible, and a talent depends on it."""
        matters = any("unaware" in each.effect.when for each in attacker.profile.adventurer.gifts)
        if not (matters and self._fight.round == 1 and attacker.number in self._fight.sneaking):
            return False
        faces = [Face("0", tr("No"), (0,)), Face("1", tr("Yes"), (1,))]
        return bool(self.dice.choose(Question(tr("Was {name} caught unaware?", name=victim.name), [faces])))

    def _take(self, victim: Fighter, damage: int, harm: Harm) -> None:
        overruled = self.deed.overruled
        if overruled is not None:
            damage = overruled
            self.say(tr("The damage is overruled."))
        attacks.take_hit(self._fight, victim, damage, harm, Ending.PUNCH, pierces=overruled is not None)

    def _successes(self, victim: Fighter, *, least: int) -> int:
        faces = [Face(str(n), "", (n,)) for n in range(least, _MOST_SUCCESSES + least)]
        heading = tr("How many successes are left against {name}, after any defence?", name=victim.name)
        return self.dice.choose(Question(heading, in_rows(faces, 5)))

    def hear(self, event: events.Event) -> None:
        match event:
            case events.Hit():
                self._damage = event.damage + event.successes - 1
            case events.Injured():
                injury, earlier = event.injury, self._criticals.get(event.who.number, ())
                critical = Critical(harm=injury.harm, d66=injury.d66, lethal=injury.gravity is not Gravity.NOT_LETHAL)
                self._criticals[event.who.number] = (*earlier, critical)
            case events.Wounded() if faces := event.armor_faces:
                # The players give the sixes and the ones, so the other faces are not known.
                self.say(tr("Armour stops {points}.", points=faces.count(SUCCESS)))
                event = event._replace(armor_faces=())
        self.tell(event)

    def question(self, awaited: events.Event | None, dice: Sequence[int]) -> Question:
        match awaited:
            case events.Wounded() if len(dice) == len(awaited.armor_faces):
                return _for_armor(awaited.who.name, len(dice), self._damage)
            case events.Injured() if dice[:2] == [6, 6]:
                rows = [[Face(f"{tens}{units}", "", (tens, units)) for units in _D6] for tens in _D6]
                heading = tr(_AGAIN if self.dice.unreported else _D66, name=awaited.who.name)
                return Question(heading, rows, (6, 6))
        return Question.of_any_die(dice[0])

    def marks_of(self, fighter: TrackedAdventurer) -> Marks:
        own, marks = self._fight.fighters[fighter.number], fighter.marks
        condition, criticals = own.condition, (*marks.criticals, *self._criticals.get(fighter.number, ()))
        return replace(
            marks,
            damage=condition.damage,
            willpower=condition.willpower,
            wear=condition.wear,
            prone=own.prone,
            used=fighter.counted(own.used, own.used_now),
            criticals=criticals[-MOST_INJURIES:],
        )


def _for_armor(name: str, dice: int, damage: int) -> Question:
    """A row for each number of sixes, and a column for each number of ones."""
    rows = []
    for sixes in range(min(dice, damage) + 1):
        through, _ = past_armor(damage, sixes)
        rows.append(
            [
                Face(
                    f"{sixes} / {ones}" if through else str(sixes),
                    "" if through else tr("or more sixes: nothing gets through"),
                    (SUCCESS,) * sixes + (BANE,) * ones + (_NEITHER,) * (dice - sixes - ones),
                )
                for ones in range(dice - sixes + 1 if through else 1)
            ]
        )
    rolls = trn("{name}: {n} die of armour.", "{name}: {n} dice of armour.", dice, name=name)
    return Question(sentences(rolls, tr("How many sixes / ones?")), rows, (6,) * dice)
