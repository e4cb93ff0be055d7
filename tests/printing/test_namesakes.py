"""Two characters of one name are numbered wherever the paper names them."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.table import GAMES
from fearless_builder.printing.job import PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.opening import open_file
from tests.builders import gear, mercenary, team
from tests.printing.paper import printed, read, squeezed, text


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("template", ["sheet", "cards"])
def test_on_every_page_and_bookmark_but_not_in_the_roster_inside(game_id, template, tmp_path):
    game = GAMES[game_id]
    twin = replace(game.recruit(built_in_catalogue(game_id).characters[0]), name="Twin")
    roster = replace(game.new_roster(), characters=(twin, twin))
    printout = render(PrintJob((roster,), template))
    assert set(re.findall("Twin.", text(read(printout)))) == {"Twin1", "Twin2"}
    assert [each.title for each in PdfReader(BytesIO(printout.pdf)).outline[-1]] == ["Twin 1", "Twin 2"]
    (tmp_path / "twins.pdf").write_bytes(printout.pdf)
    assert open_file(tmp_path / "twins.pdf").rosters == (roster,)


def test_in_the_whole_pack():
    twins = team(mercenary("Twin"), mercenary("Twin", gear(), gear(), gear()))
    evening = Evening.of([twins, team(mercenary(), name="Blues")])
    words = text(read(render(PrintJob(evening.teams, "game-night", evening=evening))))
    assert set(re.findall("Twin[^']", words)) == {"Twin1", "Twin2"}
    assert squeezed("Red Gate: Twin 2, body: 3 items") in words


def test_numbering_them_hides_no_broken_rule():
    assert squeezed("Twin is in the team 3 times") in printed(team(*[mercenary("Twin")] * 3))[0].text
