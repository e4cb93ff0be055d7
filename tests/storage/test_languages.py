"""Players correct the .po files in a text editor, so a slip there must cost no more than its own text."""

import pytest

from fearless_builder.__main__ import main
from fearless_builder.core.language import speaking
from fearless_builder.core.words import figure, marked, tr, trn
from fearless_builder.storage import languages

HEAD = 'msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n'
HEAD += '"Content-Type: text/plain; charset=utf-8\\n"\n'
SOUND = '\nmsgctxt "axe"\nmsgid "Axe"\nmsgstr "Äxtchen"\n\n'


@pytest.fixture
def edited(tmp_path, monkeypatch):
    def edited(text, encoding="utf-8"):
        (tmp_path / "xx.po").write_text(text, encoding=encoding)
        return languages.language.__wrapped__("xx")

    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    return edited


@pytest.mark.parametrize(
    "entry",
    [
        *(
            f'msgid "{{name}} wins."\nmsgstr "{each}"'
            for each in ("{nmae}", "{name", "name}", "{}", "{name:,}", "{name.x}")
        ),
        'msgid "{n} box"\nmsgid_plural "{n} boxes"\nmsgstr[0] "1"\nmsgstr[1] "{N}"',
        'msgid "1,234.5"\nmsgstr "1,5"',
        'msgid "unknown: %s"\nmsgstr "%d"',
        'msgctxt "axe"\nmsgid "Hatchet"\nmsgstr "Äxtchen"',
    ],
)
def test_a_faulty_translation_is_named_at_each_start_and_stays_english(edited, entry):
    for _ in range(2):
        language = edited(HEAD + SOUND + entry)
        assert "xx.po, line 10: this translation cannot be used" in language.fault
    with speaking(language):
        shown = [tr("{name} wins.", name="Bo"), trn("{n} box", "{n} boxes", 2), figure(1.5), tr("unknown: %s")]
        assert shown == ["Bo wins.", "2 boxes", "1.5", "unknown: %s"]
        assert [tr(marked(each, "axe")) for each in ("Axe", "Hatchet")] == ["Äxtchen", "Hatchet"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (HEAD + SOUND.replace("msgstr", "msgtsr"), "utf-8"),
        (HEAD + SOUND, "cp1252"),
        (HEAD.replace("n != 1", "n !! 1") + SOUND, "utf-8"),
        (HEAD.replace("utf-8", "ut-8") + SOUND, "utf-8"),
        (SOUND, "utf-8"),
    ],
)
def test_an_unreadable_file_is_named_and_stops_nothing(edited, text, encoding, monkeypatch, capsys):
    language = edited(text, encoding)
    monkeypatch.setattr("fearless_builder.cli.commands.language", lambda _: language)
    assert main(["odds", "assow", "assow", "--language", "xx"]) == 0
    assert "xx.po cannot be read" in capsys.readouterr().err


def test_a_damaged_compiled_copy_is_made_anew(edited, home):
    edited(HEAD + SOUND)
    kept = home / "languages" / "xx.mo"
    whole = kept.read_bytes()
    kept.write_bytes(whole.replace(b"xtchen", b"xtlein"))
    assert (edited(HEAD + SOUND).by_english, kept.read_bytes()) == ({("axe", "Axe"): "Äxtchen"}, whole)


@pytest.mark.parametrize("code", languages.codes())
def test_the_shipped_ones_have_no_fault(code):
    assert languages.language(code).fault == ""
