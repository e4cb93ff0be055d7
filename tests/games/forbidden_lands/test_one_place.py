"""A change in combat.py or actions.py alone reaches the sheet, the odds, a fight and its tactics."""

from types import SimpleNamespace

import pytest

from fearless_builder.core.fight.odds import Situation
from fearless_builder.games.forbidden_lands import actions, combat
from fearless_builder.games.forbidden_lands.combat import Change, Defence, Modifier, Verb
from fearless_builder.games.forbidden_lands.fight.rules.attacks import take_hit
from fearless_builder.games.forbidden_lands.fight.rules.fighter import Ending
from fearless_builder.games.forbidden_lands.fight.tactics import Hold, Sensible
from fearless_builder.games.forbidden_lands.gear import Harm
from fearless_builder.games.forbidden_lands.pools import attack_chart
from tests.games.forbidden_lands.builders import FIGHTS, Table, adventurer, party
from tests.printing.paper import printed, text


def test_a_new_modifier_shows_on_the_sheet_in_the_odds_and_in_a_fight(monkeypatch):
    def of_a_talent(sheet, attempt, item):
        if attempt.verb is Verb.SLASH and item.hook:
            yield Modifier(SimpleNamespace(phrase="Axe Fighter"), 4)
            yield Modifier(SimpleNamespace(phrase="Axe Fighter"), 1, Change.DAMAGE)

    ada = adventurer("handaxe", melee=1)
    assert "3+5+2" not in text(printed(party(ada)))
    monkeypatch.setattr(combat, "SOURCES", (*combat.SOURCES, of_a_talent))

    assert "3+5+2" in text(printed(party(ada)))
    assert attack_chart(ada).lines[0].damage == 3

    axe, fists = FIGHTS.attack_odds(ada, adventurer(), None, Situation())
    assert (axe.needs, fists.needs, axe.kill_by[0]) == (10, 4, pytest.approx(1 - (5 / 6) ** 10))
    assert "Axe Fighter +4; slash for 3 damage" in axe.explanation

    table = Table(ada, adventurer(strength=5))
    table.do(Verb.SLASH, table.me.held, "622 22222 22")
    assert "rolls 10 dice (Melee 1, Axe Fighter +4)" in table.log
    assert table.enemy.strength == 2


def test_the_tactic_weighs_a_new_modifier(monkeypatch):
    def chosen():
        table = Table(adventurer("broadsword"), adventurer("broadsword"))
        table.enemy.had_turn = True
        return Sensible().guard(table.fight, table.enemy, table.me, table.action(Verb.SLASH, table.me.held)).defence

    def nimble(sheet, attempt, item):
        yield Modifier(SimpleNamespace(phrase="Fast Footwork"), 5 * (attempt.defence is Defence.DODGE))

    assert chosen() is Defence.PARRY
    monkeypatch.setattr(combat, "SOURCES", (*combat.SOURCES, nimble))
    assert chosen() is Defence.DODGE


@pytest.mark.parametrize("tactic", [Hold(), Sensible()])
@pytest.mark.parametrize(("gear", "dice", "strength"), [(["broadsword"], "622 22 22", 3), ([], "", 2)])
def test_a_free_parry_needs_no_action_but_something_to_parry_with(monkeypatch, tactic, gear, dice, strength):
    monkeypatch.setitem(actions.COSTS, Defence.PARRY, actions.FREE)
    table = Table(adventurer(), adventurer(*gear))
    table.fight.tactics[1], table.enemy.actions, table.enemy.had_turn = tactic, 0, True
    table.do(Verb.PUNCH, dice="622" + dice)
    assert (table.enemy.strength, table.enemy.actions) == (strength, 0)


def test_a_hit_that_was_rolled_elsewhere_needs_only_the_armours_and_the_injurys_dice():
    table = Table(second=adventurer("studded-leather"))
    table.rolling("612" + "66", take_hit, table.enemy, 4, Harm.SLASH, Ending.SLASH)
    assert (table.enemy.broken, table.enemy.armor.rating, table.enemy.doomed) == (True, 2, True)
