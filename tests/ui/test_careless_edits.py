"""Whatever is done to effects, encounters, seasons and campaigns saves, reopens, and undoes step by step."""

from dataclasses import replace

import pytest

from fearless_builder.games.table import GAMES
from fearless_builder.storage.rosters import example_paths, load_example
from fearless_builder.ui.fearless.night.adding_teams import add_teams
from fearless_builder.ui.roster.effects_editor import EffectsEditor
from fearless_builder.ui.roster.talents import FeatEditor
from tests.campaigns import RULES, campaign, club_team, won
from tests.evenings import weeks
from tests.seeds import every_seed
from tests.tracked_fights import ROLE_PLAYING
from tests.ui.careless import Careless

ELSEWHERE = ("print_button", "watch_button", "play_button", "run_button", "track_button", "strength_button")


@pytest.fixture(autouse=True)
def no_fights(monkeypatch):
    monkeypatch.setattr("fearless_builder.ui.fights.simulation.Simulation._send", lambda _: None)


def one_of(careless, *commands):
    return lambda: careless.player.actions[careless.chance.choice(commands)].trigger()


@every_seed
@pytest.mark.parametrize("game_id", GAMES)
def test_any_run_of_edits_of_effects(player, game_id, seed):
    player.window.files.open_unsaved(load_example(example_paths(game_id)[0]))
    careless = Careless(player, seed, but=ELSEWHERE)

    def effects():
        """Of one of the first entries, so that they come to have several."""
        player.editor.type_in()
        found = (each for kind in (EffectsEditor, FeatEditor) for each in player.editor.findChildren(kind)[:3])
        part = careless.chance.choice([each for each in found if each.isVisible()] or [player.editor])
        return part.add_button if isinstance(part, EffectsEditor) and not part.effects else part

    careless.work(30, *[effects] * 8, lambda: player.editor, one_of(careless, "duplicate", "move_up"))
    careless.check()


@every_seed
@pytest.mark.parametrize("game_id", ROLE_PLAYING)
def test_any_run_of_edits_of_encounters(player, game_id, seed):
    player.window.files.open_unsaved(load_example(example_paths(game_id)[0]))
    player.press("Ctrl+2")
    careless, picker = Careless(player, seed, but=ELSEWHERE), player.page.fights.duel.panel.encounter
    party = one_of(careless, "duplicate", "remove", "move_up", "move_down", "new_character")
    careless.work(40, picker, picker, picker, picker.foes, picker.foes, party, player.page.team)
    careless.check()


@every_seed
@pytest.mark.parametrize("with_campaign", [False, True])
def test_any_run_of_edits_of_a_season(player, with_campaign, seed):
    club = won(campaign(("Ada", "Bo", "Cy", "Di", "Ed"), replace(RULES, purse=2000)), "Ada")
    player.window.files.open_unsaved(club if with_campaign else weeks(2, *[1000] * 5))
    careless, page = Careless(player, seed, but=ELSEWHERE), player.window.evening_page

    def somebody_comes():
        add_teams(player.window, player.document, [club_team(careless.chance.choice(("Ada", "Bo", "Flo", "Gus")))])

    parts = (page.season, page.round, page.round, page.teams, page.side_tabs, somebody_comes)
    careless.work(30, *parts, *[page.campaign_button] * 2 * with_campaign)
    careless.check()
