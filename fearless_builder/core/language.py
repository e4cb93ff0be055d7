"""The language that is spoken, and the texts that come with the app's cards and arenas in it.

A file holds those texts in English, and a value in memory holds them in the language that is spoken. So every view
and page shows them translated, and no file depends on the language. Such a text is known by its English together with
the id of its entry, so whatever a player has typed stays as it is.
"""

import gettext
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass, replace
from functools import cache, cached_property, wraps
from io import BytesIO
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

IN_CONTEXT = "\x04"
"""What gettext puts between a context and its text."""

_TEXT_KEYS = frozenset(
    {"name", "title", "text", "notes", "description", "race", "item", "arena", "talents"}
    | {"upbringing", "crime", "profession", "second_profession", "pride", "dark_secret", "appearance"}
    | {"bought", "lost", "lent"}
)
_IDENTIFIER_KEYS = ("profession", "arena")
"""In some files these hold an identifier, which is in lower case."""
_CONTEXTS = {
    **dict.fromkeys(("talents", "profession", "second_profession"), "talent"),
    **dict.fromkeys(("arena", "arenas", "site"), "arena"),
    **dict.fromkeys(("injury", "scars"), "injury"),
}
"""For what has no id, by the key that it stands under."""
_LISTED = re.compile(r"[^\s,;:()](?:[^\n,;:()]*[^\s,;:()])?")
_NUMBER_AT_THE_END = re.compile(r" \d+\Z")


class Language:
    def __init__(self, code: str, compiled: bytes = b"") -> None:
        """`compiled` is what a .mo file holds. English has none."""
        self.code, self._compiled = code, compiled
        self.fault = ""
        """What is wrong with its file, for the player who has edited that."""
        self.texts = gettext.GNUTranslations(BytesIO(compiled)) if compiled else gettext.NullTranslations()

    def __reduce__(self) -> str | tuple[type["Language"], tuple[str, bytes]]:
        return "ENGLISH" if self is ENGLISH else (Language, (self.code, self._compiled))

    @cached_property
    def by_english(self) -> dict[tuple[str, str], str]:
        """The translation of each text that has a context, by that and the English."""
        entries = vars(self.texts).get("_catalog", {}).items()
        pairs = ((key.partition(IN_CONTEXT), text) for key, text in entries if IN_CONTEXT in key)
        return {(context, english): text for (context, _, english), text in pairs}

    @cached_property
    def by_translation(self) -> dict[tuple[str, str], str]:
        return {(context, text): english for (context, english), text in self.by_english.items()}

    @cached_property
    def _english_names(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for (context, english), text in self.by_english.items():
            if context != "chat" and english not in names.setdefault(text, []):
                names[text].append(english)
        return names

    def names_for(self, name: str) -> tuple[str, ...]:
        """The English for a name that comes with the app, and then the name itself. For rules and for searches."""
        return (*self._english_names.get(name, ()), name)

    def english_for(self, label: str) -> str:
        """Of a text without a context or gaps. Any other stays as it is."""
        entries = vars(self.texts).get("_catalog", {}).items()
        return next((key for key, text in entries if text == label and isinstance(key, str)), label)

    def taken_from(self, other: "Language", whole: T) -> T:
        """A value that holds the app's own texts in another language."""
        return whole if other is self else self.from_english(other.to_english(whole))

    def from_english(self, whole: T, context: str = "") -> T:
        """A value or its JSON, with the app's own texts at any depth in this language."""
        return _looked_up(whole, self.by_english, context)

    def to_english(self, whole: T, context: str = "") -> T:
        return _looked_up(whole, self.by_translation, context)


ENGLISH = _spoken = Language("en")


def spoken() -> Language:
    return _spoken


def speak(language: Language) -> None:
    global _spoken
    _spoken = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    usual = spoken()
    speak(language)
    try:
        yield
    finally:
        speak(usual)


def cache_by_language(function: Callable[P, T]) -> Callable[P, T]:
    """For a result that holds translated texts."""
    cached = cache(lambda _language, *arguments, **named: function(*arguments, **named))
    return wraps(function)(lambda *arguments, **named: cached(_spoken, *arguments, **named))


def with_card_texts(whole: T, change: Callable[[tuple[str, ...], str], str], *contexts: str, key: str = "") -> T:
    """A value or its JSON, with each text changed that may be the app's own. Its contexts come innermost first."""
    part: Any = whole
    contexts = (_CONTEXTS[key], *contexts) if key in _CONTEXTS else contexts
    if type(part) is str:
        if key == "talents":  # Free text, which lists them.
            part = _LISTED.sub(lambda found: change(contexts, found[0]), part)
        elif contexts and part and key in _TEXT_KEYS and not (key in _IDENTIFIER_KEYS and part.islower()):
            part = change(contexts, part)
    elif type(part) in (list, tuple):
        part = type(part)(with_card_texts(each, change, *contexts, key=key) for each in part)
    elif isinstance(part, dict):
        contexts = (part["based_on"], *contexts) if isinstance(part.get("based_on"), str) else contexts
        part = {
            name: with_card_texts(each, change, *contexts, *_referred_to(part, name), key=name)
            for name, each in part.items()
        }
    elif is_dataclass(part) and not isinstance(part, type):
        own = {each.name: getattr(part, each.name) for each in fields(part) if each.init}
        changed = with_card_texts(own, change, *contexts)
        part = part if changed == own else replace(part, **changed)
    return cast(T, part)


def _referred_to(owner: dict[str, object], key: str) -> list[str]:
    """Abilities and careers name a character's items and talents, so those names must change alike.

    So must that in the ability which a purchase brings with its item.
    """
    if key not in ("abilities", "career", "ability"):
        return []
    carried = (_field(owner, "equipment"), _field(owner.get("card"), "equipment"), [owner.get("item")])
    ids = (_field(item, "based_on") for items in carried if isinstance(items, list | tuple) for item in items)
    return [each for each in ids if isinstance(each, str)] + ["talent"] * ("talents" in owner)


def _field(value: object, name: str) -> object:
    return value.get(name) if isinstance(value, dict) else getattr(value, name, None)


def _looked_up(whole: T, texts: dict[tuple[str, str], str], context: str) -> T:
    def change(contexts: tuple[str, ...], text: str) -> str:
        stem = _NUMBER_AT_THE_END.sub("", text)
        for each in contexts:
            if found := texts.get((each, text)) or ((each, stem) in texts and texts[each, stem] + text[len(stem) :]):
                return found
        return text

    return with_card_texts(whole, change, *filter(None, [context])) if texts else whole
