import re
from pathlib import Path

import pytest

from fearless_builder.cli.commands import COMMANDS, build_parser

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(path):
    return path.read_text(encoding="utf-8")


def links_in(page):
    return [link.partition("#")[::2] for link in re.findall(r"\]\(([^)]+)\)", text_of(page))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in links_in(page):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings], path


def test_every_page_and_picture_is_linked():
    linked = {(page.parent / path).resolve() for page in PAGES for path, _ in links_in(page)}
    assert [each.name for each in (ROOT / "docs").rglob("*.*") if each.resolve() not in linked] == []


def test_every_rule_number_that_the_code_cites_is_defined():
    defined = set()
    for cell in re.findall(r"^\| ([RCGA]\d[^|]*)\|", text_of(ROOT / "docs/development/rule-numbers.md"), re.MULTILINE):
        for span in cell.split(","):
            ends = [int(each) for each in re.findall(r"\d+", span)]
            defined |= {f"{cell[0]}{number}" for number in range(ends[0], ends[-1] + 1)}
    code = "".join(map(text_of, (ROOT / "fearless_builder").rglob("*.py")))
    assert set(re.findall(r"\b[RCGA]\d\d?\b", code)) - defined == {"A4"}  # The paper.


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_is_described(command, capsys):
    with pytest.raises(SystemExit):
        build_parser().parse_args([command, "--help"])
    flags = set(re.findall(r"--[a-z]+", capsys.readouterr().out)) - {"--help", "--output"}
    page = text_of(ROOT / "docs/reference/command-line.md")
    assert (f"## {command}\n" in page, [flag for flag in flags if flag not in page]) == (True, [])
