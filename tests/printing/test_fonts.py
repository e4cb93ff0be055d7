import unicodedata

import pytest

from fearless_builder.printing import fonts
from fearless_builder.printing.fonts import left_to_right, printable
from fearless_builder.printing.job import PrintJob
from fearless_builder.printing.pdf import render
from fearless_builder.printing.shapes import Style
from fearless_builder.printing.text import Span, prose
from fearless_builder.storage.attachments import read_attachments
from tests.builders import mercenary, team
from tests.printing.paper import read, squeezed


def named(name):
    printout = render(PrintJob((team(mercenary(name)),), only=0))
    return read(printout)[0].text, printout.warnings


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    """Stands in for the fonts of the computer."""
    caches = (fonts._font_files, fonts.font_for, fonts.ems)
    monkeypatch.setattr(fonts, "font_folders", lambda: [tmp_path])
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


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("אב 1.5 גד", "דג 1.5 בא"),
        ("אב 1,300 גד 12:30.", ".12:30 דג 1,300 בא"),
        ("אב (גד)", "(דג) בא"),
        ("Unit אב 12 גד!", "Unit דג 12 בא!"),
        ("Player: אב (גד) [(a)]", "Player: (דג) בא [(a)]"),
        ("אב has 3 problems.", "בא has 3 problems."),
        (" · אב · 3 mercenaries", " · בא · 3 mercenaries"),
    ],
)
def test_hebrew_runs_from_the_right_and_its_numbers_do_not(typed, drawn):
    assert left_to_right(typed) == drawn


@pytest.mark.parametrize("name", ["טווח 1.5 מטר", "مدى 1.5 متر", "مدى ١٫٥ متر"])
def test_a_decimal_prints_as_typed(name):
    words, warnings = named(name)
    assert name.split()[1] in words
    assert warnings == ()


@pytest.mark.parametrize("word", ["יריות", "טווח", "שניים", "עיוור", "الفريق", "تقريبا"])
def test_a_word_keeps_its_letters_in_their_order(word):
    assert unicodedata.normalize("NFKC", named(word)[0]).startswith(word[::-1])


def test_vowel_marks_are_placed_on_their_letters():
    words, warnings = named("كَتَبَ שָׁלוֹם")
    assert (words.count("\u064e"), "ש" in words, warnings) == (2 * 3, True, ())  # In the title and the footer.
    assert fonts.ems("كَتَبَ", False) == pytest.approx(fonts.ems("كتب", False))


def forms(text):
    """Of each Arabic letter as drawn, from the right."""
    glyphs = "".join(run for _, run in fonts.runs(printable(text), False))
    return [(unicodedata.decomposition(char) or "<isolated>").split()[0] for char in reversed(glyphs) if char.isalpha()]


def test_arabic_letters_join_but_not_across_a_non_joiner():
    assert forms("محمد") == ["<initial>", "<medial>", "<medial>", "<final>"]
    assert forms("مح\u200cمد") == ["<initial>", "<final>", "<initial>", "<final>"]


def test_a_hebrew_note_is_carried_where_it_is_printed():
    pdf = render(PrintJob((team(mercenary("דנה", notes="טווח 1.5 מטר")),))).pdf
    assert "טווח 1.5 מטר" in read_attachments(pdf, "a.pdf")[0][1].decode()


def test_invisible_characters_are_left_out():
    assert printable("a\x00\u200b\tb\r\nc\u2028d\n") == "a b\nc\nd\n"


def test_a_hebrew_note_is_flush_right_and_a_latin_one_is_not():
    def ends(notes, letter):
        page = read(render(PrintJob((team(mercenary("Flint", notes=notes)),), only=0)))[-1]
        (char,) = (each for each in page.chars if each["text"] == letter)
        return char["x0"] / page.width

    assert ends("אבג דהו " * 40 + "\nק זחט", "ק") > 0.9
    assert ends("abc def " * 40 + "\nþ אב", "þ") < 0.1


def test_a_hebrew_label_stands_to_the_right_of_its_text():
    label, words = Span("אב:", Style(9, bold=True)), Span(" גד הו", Style(9))
    (line,) = prose([label, words], 200)
    assert [each.text for each in line.parts] == ["גד הו ", "אב:"]
    (line,) = prose([label._replace(text="Ab:"), words], 200)
    assert (line.parts[0].text, line.parts[0].x) == ("Ab:", 0)
