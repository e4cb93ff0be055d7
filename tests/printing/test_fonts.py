import unicodedata

import pytest

from fearless_builder.printing import fonts, system_fonts
from fearless_builder.printing.job import PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.printing.writing_systems import left_to_right, printable
from tests.builders import mercenary, team
from tests.printing.paper import read, squeezed


def named(name):
    printout = render(PrintJob((team(mercenary(name)),), only=0))
    return read(printout)[0].text, printout.warnings


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    """Stands in for the fonts of the computer."""
    caches = (system_fonts._font_files, fonts.font_for, fonts.ems)
    monkeypatch.setattr(system_fonts, "font_folders", lambda: [tmp_path])
    for each in caches:
        each.cache_clear()
    yield tmp_path
    for each in caches:
        each.cache_clear()


def test_latin_greek_cyrillic_and_markup_print_as_typed(font_folder):
    name = "Łukasz Nguyễn Ἀχιλλεύς Ґалина <b>&amp;</b> (\\n) {0}"
    words, warnings = named(unicodedata.normalize("NFD", name))
    assert words.startswith(squeezed(name))
    assert warnings == ()


def test_characters_that_no_font_has_are_named(font_folder):
    (font_folder / "damaged.ttf").write_bytes(b"not a font")
    words, (warning,) = named("李 😀 Lee")
    assert words.startswith("??Lee")
    assert "李 (U+674E) and 😀 (U+1F600)" in warning


def test_an_installed_font_draws_what_the_bundled_ones_lack(font_folder, monkeypatch):
    monkeypatch.setattr(fonts, "_SPARE_FONTS", ())
    (font_folder / "Noto.ttf").write_bytes(fonts.pymupdf_fonts.myfont("notos"))
    words, warnings = named("Ꙋ Lee")
    assert (words[:4], warnings) == ("ꙊLee", ())
    assert fonts.font_for("Ꙋ", True).fontName.endswith("Noto.ttf")


def test_a_font_with_postscript_outlines_is_passed_over(font_folder):
    (font_folder / "Math.ttf").write_bytes(fonts.pymupdf_fonts.myfont("math"))
    words, (warning,) = named("⨂♞ Lee")
    assert words.startswith("??Lee")
    assert "U+2A02" in warning


def test_scripts_that_need_shaping_are_warned_about_by_name():
    _, (warning,) = named("محمد שלום देवी")
    assert warning.startswith("Arabic, Devanagari and Hebrew text")


def test_hebrew_runs_from_the_right_and_its_numbers_do_not():
    assert left_to_right("Unit אב 12 גד!") == "Unit דג 12 בא!"


def test_arabic_letters_join():
    forms = [unicodedata.name(char).split()[-2] for char in printable("سلام محمد") if char != " "]
    assert forms == ["INITIAL", "FINAL", "ISOLATED", "INITIAL", "MEDIAL", "MEDIAL", "FINAL"]


def test_invisible_characters_are_left_out():
    assert printable("a\x00\u200b\tb\r\nc\u2028d\n") == "a b\nc\nd\n"
