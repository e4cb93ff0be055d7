import re
from pathlib import Path

import pytest

from fearless_builder.cli.commands import COMMANDS, build_parser
from tests.translating import forms_of, load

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


def bare(label):
    """Without its Alt key, its gaps and its ellipsis."""
    return " ".join(re.sub(r"&|…|\{\w+}", "", label).replace("’", "'").split())


def labels_in(manual):
    bold = re.findall(r"\*\*(.+?)\*\*", text_of(manual), re.DOTALL)
    return [bare(label) for each in bold for label in each.split("→") if label != "+"]


def outline_of(manual):
    """Its headings, list items and pictures, without their words."""
    return re.findall(r"^#+ |^- |^\d\. |images/[\w.-]+", text_of(manual), re.MULTILINE)


@pytest.mark.parametrize("code", sorted(each.parent.name for each in ROOT.glob("docs/*/manual.md")))
def test_a_translated_manual_follows_the_english_and_both_quote_the_labels(code):
    english, translated = ROOT / "docs/manual.md", ROOT / "docs" / code / "manual.md"
    labels = {(bare(forms_of(each.id)[0]), bare(forms_of(each.string)[0])) for each in load(code)}
    assert outline_of(translated) == outline_of(english)
    assert [pair for pair in zip(labels_in(english), labels_in(translated), strict=True) if pair not in labels] == []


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
