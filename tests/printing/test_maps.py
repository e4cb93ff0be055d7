import re
from dataclasses import replace
from io import BytesIO

import pdfplumber
import pytest

from fearless_builder.games.fearless import arena_edits as edits
from fearless_builder.games.fearless.arena_pieces import Kind, letter
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.printing.job import PackPart, Paper
from fearless_builder.storage.arenas import built_in_arenas
from fearless_builder.storage.evenings import with_arena
from tests.any_arena import BARE, FARM, HUT, any_arenas
from tests.printing.paper import MM, checked, squeezed, text
from tests.printing.test_pack import EXAMPLES, pack


def filled(arena):
    """With as much as an arena may hold."""
    for kind in [Kind.BUILDING, Kind.FOREST, Kind.OBSTACLE] * 10 + [Kind.LADDER] * 40 + [Kind.GATE] * 6:
        arena, _ = edits.added_where_free(arena, kind, None)
    return arena


FULLEST = filled(edits.with_table(BARE, 180, 120))


def overview(arena, paper=Paper.A4):
    return pack(with_arena(EXAMPLES, 0, 0, arena), PackPart.OVERVIEW, paper=paper)


@pytest.mark.parametrize("paper", Paper)
def test_the_map_is_at_the_scale_that_it_states(paper):
    with pdfplumber.open(BytesIO(overview(FARM, paper).pdf)) as pdf:
        page = pdf.pages[0]
        cm = 10 * MM / int(re.search(r"scale 1:(\d+)", page.extract_text())[1])
        table, hut = (next(each for each in page.rects if each["linewidth"] == weight) for weight in (0.8, 1.5))
    drawn = (table["width"], table["height"], hut["x0"] - table["x0"], hut["top"] - table["top"], hut["width"])
    assert [each / cm for each in drawn] == pytest.approx([90, 60, 20, 20, 10], abs=0.02)


def test_every_piece_has_its_measurements():
    printed = text(checked(overview(FARM)))
    for row in ("Gate 2 90 30 8 wide", "A Hut, 4 high 20 20 10 × 10", "Ladder on A 20 25", "B Forest 51.5 7 17 × 13"):
        assert squeezed(row) in printed


def test_matches_on_one_arena_share_its_map():
    printed = text(checked(pack(with_arena(Evening.of(EXAMPLES.teams * 3), 0, 1, FARM), PackPart.OVERVIEW)))
    assert re.findall(r"Tablefor(.*?):(Farm|Open)", printed) == [("matches1and3", "Open"), ("match2", "Farm")]


def test_a_map_that_is_an_estimate_says_so():
    assert "estimate" in text(checked(overview(built_in_arenas("fearless")["introductory"])))


def test_an_unfinished_arena_prints_with_its_problems():
    assert "buildingsmuststand" in text(checked(overview(replace(FARM, terrain=(HUT, replace(HUT, x=85), HUT)))))


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("arena", [*built_in_arenas("fearless").values(), FULLEST], ids=lambda arena: arena.name)
def test_the_examples_whole_pack_keeps_to_seven_pages(arena, paper):
    assert pack(with_arena(EXAMPLES, 0, 0, arena), paper=paper).pages <= (7 if arena is FULLEST else 6)


@pytest.mark.parametrize("arena", [FULLEST, *(list(any_arenas(seed, 60))[-1] for seed in range(5))])
def test_no_map_is_clipped_or_overprinted(arena):
    printed = text(checked(overview(replace(arena, name="<b>" + "W" * 197))))
    assert all(letter(at) + each.title.capitalize() in printed for at, each in enumerate(arena.terrain))
