import pytest

from fearless_builder.storage.disk import file_stem, same_file


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("Red/Gate: 2?", "Red-Gate- 2-"),
        ("CON", "team CON"),
        ("com² .old", "team com² .old"),
        ("Conan", "Conan"),
        ("...", "team"),
    ],
)
def test_a_suggested_file_name_works_on_every_system(title, stem):
    assert file_stem(title) == stem


def test_two_names_of_one_file_are_the_same_file(tmp_path):
    reds, alias, blues = (tmp_path / name for name in ("reds.json", "alias.json", "blues.json"))
    reds.touch()
    alias.hardlink_to(reds)
    assert [same_file(reds, other) for other in (alias, blues, tmp_path / "\0")] == [True, False, False]
