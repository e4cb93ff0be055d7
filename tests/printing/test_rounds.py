import io
from dataclasses import replace

from pypdf import PdfReader

from fearless_builder.core.night.evening import Fate
from fearless_builder.core.night.standings import standings_of
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.printing.job import PACK, PackPart, PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.storage.opening import open_file
from tests.builders import mercenary, team
from tests.campaigns import campaign, did, told, training, won
from tests.evenings import evening, played, season

NIGHT = played(evening(*[1000] * 5)).with_next_round()


def printed(night, **choices):
    pdf = render(PrintJob(night.teams, PACK, evening=night, **choices)).pdf
    return pdf, " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split())


def test_a_later_round_prints_what_is_new_and_fresh_sheets():
    first, later = printed(NIGHT, round=0)[1], printed(NIGHT)[1]
    assert all(words in later for words in ("Round 2", "Bye", "Standings so far", "Critical", "A against"))
    for old in ("Reading the sheets", "House rules", "is home-made"):
        assert (old in first, old in later) == (True, False), old


def test_a_bye_counts_on_paper_when_it_counts_on_screen():
    for night in (NIGHT, NIGHT.with_result(1, 0, None)):
        rows = (
            f"{it.name} {it.played} {it.won - it.byes} {it.byes} {it.drawn} {it.lost} {it.points}"
            for it in standings_of(night).players
        )
        text = printed(night)[1]
        assert all(row in text for row in rows)


def test_a_team_that_can_meet_nobody_is_flagged():
    assert "E (1145 Cr) can meet nobody" in printed(evening(1300, 1285, 1270, 1265, 1145))[1]


def test_fresh_sheets_can_be_left_out():
    assert "Critical" not in printed(NIGHT, parts=frozenset({PackPart.OVERVIEW, PackPart.MATCHUPS}))[1]


def test_only_a_changed_team_is_noted_again():
    text = printed(NIGHT.with_roster(0, team(mercenary("Newcomer", credits=1000), name="A")))[1]
    assert ("Newcomer is home-made" in text, "Old is home-made" in text) == (True, False)


def test_the_pack_of_any_round_carries_the_whole_evening(tmp_path):
    (tmp_path / "pack.pdf").write_bytes(printed(NIGHT, round=0, parts=frozenset({PackPart.OVERVIEW}))[0])
    assert open_file(tmp_path / "pack.pdf").evening == NIGHT


def test_standings_are_a_page_of_their_own():
    text = printed(NIGHT, standings=standings_of(replace(played(evening(1000, 1000)), name="Cup")))[1]
    assert "Played Won Byes Drawn Lost Points Opponents 1 A 1 1 0 0 0 3 0.00 2 B 1 0 0 0 1 0 3.00" in text
    assert ("Cup" in text, "Match" in text) == (True, False)


def test_a_result_is_printed_with_its_survivors():
    night = played(evening(1000, 1000)).with_fates(0, 0, 0, [Fate(name="Old")])
    text = printed(night.with_fates(0, 0, 1, [Fate(name="Old", fell=True)]), parts=frozenset({PackPart.OVERVIEW}))[1]
    assert ("Won · Survivors: Old" in text, "Lost · No survivors" in text) == (True, True)


def test_an_empty_table_gets_its_size_and_gates_but_no_map():
    text = printed(NIGHT, parts=frozenset({PackPart.OVERVIEW}))[1]
    assert ("90 from the left and 30 from the top" in text, "scale 1:" in text) == (True, False)


def test_a_season_of_32_players_with_long_names_is_one_page():
    league = season(played(Evening.of([team(player=f"{at} {'Long ' * 8}") for at in range(32)]))).with_next_week()
    league = league.with_evening(1, played(league.evening(1)))
    pdf, text = printed(NIGHT, season=league)
    assert (len(PdfReader(io.BytesIO(pdf)).pages), "Grey: 26 others" in text) == (1, True)


def test_a_campaign_prints_careers_on_the_sheets_and_the_fallen_on_the_seasons_page():
    league = told(did(won(campaign(), "Ada"), "Ada", training("rcs")), "Ada", "Flint", kills=2, fell=True, roll=4)
    league = told(league, "Bo", "Diana", kills=1, fell=True, roll=1).with_next_week()
    text = printed(league.evening(1), parts=frozenset({PackPart.SHEETS}))[1]
    assert "Career: 1 game · 2 kills Training: +1 RCS (in the numbers)." in text
    assert "Lost eye: −2 RCS · for good (in the numbers)." in text
    faced = printed(league.evening(1), parts=frozenset({PackPart.MATCHUPS}))[1]
    assert ("Flint, Lost eye: −2 RCS" in faced, "Career" in faced) == (True, False)
    assert (
        "Mercenary Player Against Week Games Kills Diana Bo Ada 1 1 1" in printed(league.evening(1), season=league)[1]
    )


def test_survivors_who_are_not_named_are_counted():
    crowd = team(*(mercenary(f"Clone {at}") for at in range(1, 16)), name="Crowd")
    night = Evening.of([crowd, team(mercenary(), name="Loner")]).with_result(0, 0, 0)
    night = night.with_fates(0, 0, 0, [Fate(name=name, fell=False) for name in crowd.character_titles])
    assert "Clone 12 and 3 more" in printed(night, parts=frozenset({PackPart.OVERVIEW}))[1]
