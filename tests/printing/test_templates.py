import subprocess
import sys
from pathlib import Path

import pytest

from fearless_builder.core.problems import InputError
from fearless_builder.printing import job
from fearless_builder.printing.job import Paper, PrintJob, local_paper
from fearless_builder.printing.pdf import render
from fearless_builder.printing.table import BLOCKS
from fearless_builder.printing.templates import built_in_templates, load_template
from tests.builders import gun, mercenary, team
from tests.printing.paper import MM, own_template, printed, squeezed

FLINT = team(mercenary("Flint", gun()))
ROOT = Path(__file__).parents[2]


def test_the_default_template_is_listed_first():
    assert list(built_in_templates("fearless").values()) == ["Record sheets", "Compact sheets", "Cards"]


@pytest.mark.parametrize(
    "path", sorted((ROOT / "templates").glob("*/*.json")), ids=lambda it: f"{it.parent.name}-{it.stem}"
)
def test_a_built_in_template_fits_the_schema_which_the_app_takes_on_trust(path):
    assert load_template(path.parent.name, str(path)).source == path.name


def test_an_unchanged_copy_prints_the_same(tmp_path):
    assert render(PrintJob((FLINT,), own_template(tmp_path))) == render(PrintJob((FLINT,)))


def test_the_template_sets_blocks_order_headings_margins_and_sizes(tmp_path):
    blocks = [{"block": "ammo", "heading": "Munition"}, {"block": "title"}]
    template = own_template(tmp_path, team=[], character=blocks, box_mm=6, margin_mm=30, landscape=True)
    (page,) = printed(FLINT, template=template)
    assert page.text.startswith("Munition")
    assert page.counts == {"shot": 20}
    assert page.width > page.height
    assert (page.chars[0]["x0"], page.boxes[0]["width"]) == pytest.approx((30 * MM, 6 * MM), abs=0.01)


def test_the_template_sets_the_cards_to_a_page(tmp_path):
    template = own_template(tmp_path, "cards", cards={"across": 1, "down": 2, "padding_mm": 3}, team=[])
    assert render(PrintJob((team(*[mercenary()] * 3),), template)).character_pages == (0, 0, 1)


def test_columns_too_narrow_for_their_blocks_go_one_below_the_other(tmp_path):
    columns = [{"blocks": [{"block": name}]} for name in ("title", "weapons", "body", "reactions")]
    (page,) = printed(FLINT, template=own_template(tmp_path, team=[], character=[{"columns": columns}]))
    assert squeezed("41–60 cm") in page.text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"character": [{"block": "wepons"}]}, r'character, entry 1: .*"wepons".*Did you mean "weapons"'),
        ({"team": [{"columns": [{"blocks": [{"block": "zzz"}]}]}]}, r"team, entry 1, column 1, entry 1: .*Use title,"),
        ({"box_mm": 2}, r"box.mm.*3\.5"),
        ({"character": [{"block": "title", "headng": "x"}]}, "headng"),
        ({"version": 3}, "version: 3 needs a newer"),
        ({"cards": {"across": 2, "down": 2, "padding_mm": 2}, "share_pages": True}, "share_pages: cards have"),
        ({"format": "fearless-builder/roster"}, "format: this is no template"),
        ({"game": "fleaux"}, 'game: the template is for "fleaux"'),
        ({"cards": {"across": 4, "down": 5, "padding_mm": 15}}, "does not fit.*fewer cards"),
    ],
)
def test_a_bad_template_gets_one_message(tmp_path, fields, message):
    with pytest.raises(InputError, match=rf"^mine\.json.*{message}"):
        render(PrintJob((FLINT,), own_template(tmp_path, **fields)))


def test_an_unknown_name_suggests_the_nearest():
    with pytest.raises(InputError, match='Did you mean "cards"'):
        load_template("fearless", "card")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.json"):
        load_template("fearless", str(tmp_path / "gone.json"))


@pytest.mark.parametrize("game_id", BLOCKS)
def test_the_manual_names_every_block(game_id):
    docs, blocks = Path(__file__).parents[2] / "docs" / "reference", BLOCKS[game_id]
    manual = "".join((docs / page).read_text(encoding="utf-8") for page in ("templates.md", f"{game_id}.md"))
    assert [name for name in (*blocks.team, *blocks.character) if f"`{name}`" not in manual] == []


def test_jobs_and_templates_do_not_load_reportlab():
    code = "import sys, fearless_builder.printing.job, fearless_builder.printing.templates"
    subprocess.run([sys.executable, "-c", f"{code}; sys.exit('reportlab' in sys.modules)"], check=True, cwd=ROOT)


@pytest.mark.parametrize(
    ("variables", "system", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "", Paper.LETTER),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "", Paper.A4),
        ({"LC_ALL": "fr_CA", "LC_PAPER": "de_DE"}, "", Paper.LETTER),
        ({"LANG": "C.UTF-8"}, "", Paper.A4),
        ({"LANG": "en_GB"}, "", Paper.A4),
        ({}, "de_DE@rg=uszzzz", Paper.LETTER),
        ({}, "es-MX", Paper.LETTER),
        ({}, "en_US@rg=dezzzz", Paper.A4),
    ],
)
def test_paper_follows_the_locale(monkeypatch, variables, system, paper):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr(job, "_system_locale", lambda: system)
    assert local_paper() is paper
