"""A hit that was rolled at the table: the fight's rules mark it, and this words their questions."""

from collections.abc import Sequence
from dataclasses import replace

from fearless_builder.core.talents import Gift
from fearless_builder.core.tracking.encounter import DAMAGE
from fearless_builder.core.tracking.hits import Deed, Offer, Question, TableDice
from fearless_builder.core.tracking.table_hit import TableHit, whether_to_use
from fearless_builder.core.words import tr
from fearless_builder.games.fleaux import combat
from fearless_builder.games.fleaux.effects import EFFECTS
from fearless_builder.games.fleaux.fight.narration import Narrator
from fearless_builder.games.fleaux.fight.rules import attacks, checks, events, rounds
from fearless_builder.games.fleaux.fight.rules.fighter import Action, AddedEffect, Fighter
from fearless_builder.games.fleaux.fight.rules.state import Fight
from fearless_builder.games.fleaux.fight.tactics import Hold
from fearless_builder.games.fleaux.glossary import HELPLESS, PANIC
from fearless_builder.games.fleaux.rolls import CRITICAL_FAILURE, DEGRADES_ON, DICE, FAILURE
from fearless_builder.games.fleaux.tracking.marks import Marks, TrackedCharacter

ATTACK, BUTCHER, WHIRLWIND, BURNS, RISKS = "attack", "butcher", "whirlwind", "burns", "risks"
_EFFECTS = {ATTACK: None, BUTCHER: AddedEffect.BUTCHER, WHIRLWIND: AddedEffect.WHIRLWIND}


class _AsEntered(Hold):
    def __init__(self, deed: Deed, dice: TableDice[events.Event]) -> None:
        self._deed, self._dice = deed, dice

    def uses(self, me: Fighter, gift: Gift, weapon: combat.Weapon | None, target: Fighter | None) -> bool:
        return bool(self._dice.choose(whether_to_use(me.name, gift, 1, EFFECTS, tr("risking Willpower"))))

    def effect(
        self, fight: Fight, me: Fighter, target: Fighter, weapon: combat.Weapon, *, critical: bool
    ) -> AddedEffect | None:
        return _EFFECTS[self._deed.cause]


class Hit(TableHit[TrackedCharacter, Marks, events.Event]):
    def __init__(self, fight: Fight, fighters: Sequence[TrackedCharacter], deed: Deed) -> None:
        super().__init__(fight, fighters, deed)
        self._fight, self._helpless, fight.outcome = fight, dict[int, int](), None
        fight.hand_over((0, 1), _AsEntered(deed, self.dice))
        for own, tracked in zip(fight.fighters, fighters, strict=True):
            own.name, own.position = tracked.name, int(own.number not in (*deed.victims, deed.by))
            own.burning, own.hit_points = tracked.marks.burning, 0 if tracked.is_out else own.hit_points
        self.listen_to(Narrator(fight, (), "", []))

    def rules(self) -> None:
        fight, deed = self._fight, self.deed
        victim = fight.fighters[deed.victims[0]]
        if deed.cause == RISKS:
            checks.risk(fight, victim, events.Shock.AT_THE_TABLE)
        elif deed.by is not None:
            self._attack(fight.fighters[deed.by], victim)
        elif deed.cause == BURNS and deed.overruled is None:
            rounds.burn(fight, victim)
        else:
            self._take(
                victim, combat.Weapon(name="", bands=combat.BANDS, fixed={DAMAGE: deed.amount, BURNS: 0}[deed.cause])
            )

    def _attack(self, me: Fighter, victim: Fighter) -> None:
        fight, deed, weapon = self._fight, self.deed, me.profile.weapons[self.deed.amount]
        self.tell(events.Acts(me, Action(combat.ATTACK, victim, weapon)))
        if deed.overruled is not None:
            for number in deed.victims:
                self._take(fight.fighters[number], weapon)
        elif me.profile.is_foe:
            attacks.land(fight, me, weapon, victim, CRITICAL_FAILURE if deed.critical else FAILURE, critical=False)
            if deed.critical and not victim.profile.is_foe:
                checks.risk(fight, victim, events.Shock.CRITICAL_FAILURE)
        else:
            attacks.land(fight, me, weapon, victim, FAILURE, critical=deed.critical)

    def _take(self, victim: Fighter, weapon: combat.Weapon) -> None:
        if self.deed.overruled is not None:
            self.say(tr("The damage is overruled."))
            weapon = replace(weapon, fixed=self.deed.overruled, factor=1, gifts=(), ignores_armor=True)
        attacks.take_hit(self._fight, victim, events.Blow(weapon, ()))

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.Helpless):
            self._helpless[event.who.number] = event.face
        self.tell(event)

    def question(self, awaited: events.Event | None, dice: Sequence[int]) -> Question:
        faces, deed = range(1, dice[0] + 1), self.deed
        name, meanings = getattr(awaited, "who", self._fight.fighters[deed.victims[0]]).name, [""] * dice[0]
        match awaited:
            case events.Hit() if self.dice.unreported:
                heading = tr("Roll the other die of damage.")
            case events.Hit():
                heading = tr("Roll a d{sides} for the damage.", sides=dice[0])
            case events.Used():
                heading = tr(
                    "{name}: roll a d{sides} for {talent}.", name=name, sides=dice[0], talent=awaited.gift.phrase
                )
            case events.Risked():
                heading = tr("{name}: roll the Willpower die.", name=name)
                meanings = [tr("holds") if face > DEGRADES_ON else tr("fails") for face in faces]
            case events.Panicked():
                heading, meanings = tr("{name}: roll for Panic.", name=name), list(map(tr, PANIC))
            case events.Helpless() if dice[0] == len(HELPLESS):
                heading, meanings = tr("{name} is helpless: roll a d6.", name=name), list(map(tr, HELPLESS))
            case events.Helpless():
                heading = tr("{name}: roll for the hit points that come back.", name=name)
            case events.Afflicted(affliction=events.Affliction.CONTINUOUS):
                heading = tr("{name}: roll for the continuous damage.", name=name)
                meanings = [tr("goes on") if face > DEGRADES_ON else tr("ends") for face in faces]
            case _:
                return Question.of_any_die(dice[0])
        if dice[0] == len(PANIC) and self.dice.unreported and not isinstance(awaited, events.Hit):
            heading = tr("{name}: a talent has the d6 rolled again.", name=name)
        question = Question.of_a_die(heading, meanings)
        if deed.cause in (BUTCHER, WHIRLWIND) and not (deed.critical or deed.answers):
            return replace(question, instead=Offer(tr("It is a &critical hit too"), replace(deed, critical=True)))
        return question

    def marks_of(self, fighter: TrackedCharacter) -> Marks:
        own, marks = self._fight.fighters[fighter.number], fighter.marks
        if not fighter.is_fighting:
            return marks
        return replace(
            marks,
            hit_points_lost=own.profile.hit_points - own.hit_points,
            willpower_lost=DICE.index(own.profile.willpower) - DICE.index(own.willpower),
            helpless=self._helpless.get(own.number, marks.helpless),
            regains=own.regained,
            used=fighter.counted(own.used, ()),
            burning=own.burning,
            blind=marks.blind or own.blind_until > 0,
            screaming=marks.screaming or own.screaming,
        )
