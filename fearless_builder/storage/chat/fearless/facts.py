"""Lines of numbers, such as `RCS 11, MCS 10`, and phrases of house rules. Each is understood whole or not at all."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import Any

from fearless_builder.core.effects import Effect
from fearless_builder.core.values import leaves, value_at, with_value
from fearless_builder.games.fearless.areas import Area, Shape
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.effects import EFFECTS
from fearless_builder.games.fearless.equipment import ItemKind
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.mercenary import Mercenary
from fearless_builder.storage.chat.keywords import in_english, key_of, keyword, spellings
from fearless_builder.storage.chat.lines import CREDITS, LONGEST_PHRASE, UNIT, credits_in

Facts = list[tuple[str, Any]]
"""Each is the path of a field, with a value of that field's type."""
_Form = tuple[re.Pattern[str], Callable[[re.Match[str]], Facts]]

_PARTS = spellings(*Part)
_IS = "[ :=]*"
_NUMBER = "([0-9]{1,9})(?![0-9])"
_BETWEEN = re.compile(r"[ ,;]*")
_LOCATION = re.compile(rf"({_PARTS})\b{_IS}")


def _number(path: str, unit: str = "") -> _Form:
    pattern = re.compile(rf"(?:{spellings(path.removeprefix('stats.'))}){_IS}([-+−–]?){_NUMBER}{unit}")
    return pattern, lambda found: [(path, int(found[2]) * (1 if found[1] in ("", "+") else -1))]


def _price(key: str) -> _Form:
    pattern = re.compile(rf"(?:{spellings(key)}){_IS}({CREDITS}) ?{UNIT}?")
    return pattern, lambda found: [("credits", credits_in(found[1]))]


_MERCENARY: Sequence[_Form] = (
    _price("credits"),
    *map(_number, ("size", "average_armor", "critical_wounds")),
    *(_number(f"stats.{stat}") for stat in leaves(Mercenary().stats)),
)
_IN_A_LOCATION: Sequence[_Form] = (
    _number("wounds"),
    _number("armor"),
    (re.compile(rf"{_NUMBER} (?:{spellings('wounds')})(?! ?[0-9])"), lambda found: [("wounds", int(found[1]))]),
    (
        re.compile(rf"(?:(?:{spellings('roll')}){_IS})?{_NUMBER}(?: ?[-–—−] ?{_NUMBER})?"),
        lambda found: [("roll", (int(found[1]), int(found[2] or found[1])))],
    ),
)
_ITEM: Sequence[_Form] = (
    (re.compile(rf"({_PARTS})\b"), lambda found: [("location", Part(key_of(found[1])))]),
    (re.compile(rf"({spellings(*ItemKind)})\b"), lambda found: [("kind", ItemKind(key_of(found[1])))]),
    (re.compile(rf"(?:{spellings('energy')})\b"), lambda found: [("energy", True)]),
    (
        re.compile(rf"(?:{spellings('pv')}){_IS}{_NUMBER} ?[x×] ?{_NUMBER}"),
        lambda found: [("burst", int(found[1])), ("pv", int(found[2]))],
    ),
    _number("pv"),
    _number("burst"),
    _number("short", "(?: ?cm)?"),
    _number("long", "(?: ?cm)?"),
    _price("costs"),
)
_AREA: Sequence[_Form] = (
    (re.compile(rf"({spellings(*Shape)})\b"), lambda found: [("shape", Shape(key_of(found[1])))]),
    *(_number(measure, "(?: ?cm)?") for measure in ("length", "width", "range")),
)
_CONDITIONS = {condition for change in EFFECTS.changes.values() for condition in change.when}
_EFFECT: Sequence[_Form] = (
    (
        re.compile(rf"(?:([-+−–]?){_NUMBER} ?)?({spellings(*EFFECTS.changes)})\b"),
        lambda found: [
            ("change", key_of(found[3])),
            ("by", int(found[2] or 0) * (-1 if found[1] not in (None, "", "+") else 1)),
        ],
    ),
)
_IN_AN_EFFECT: Sequence[_Form] = (
    (re.compile(rf"({spellings(*_CONDITIONS)})\b"), lambda found: [("when", key_of(found[1]))]),
    (re.compile(rf"({_PARTS})\b"), lambda found: [("at", key_of(found[1]))]),
    (re.compile(rf"(?:{spellings('test')})\b"), lambda found: [("test", True)]),
    (re.compile(rf"{_NUMBER} (?:{spellings('uses')})\b"), lambda found: [("uses", int(found[1]))]),
    _number("uses"),
)


def mercenary_facts(text: str) -> Facts:
    words = _words(text)
    if found := _LOCATION.match(words):
        facts = _scan(words[found.end() :], _IN_A_LOCATION)
        return [(f"locations.{key_of(found[1])}.{field}", value) for field, value in facts]
    return _scan(words, _MERCENARY)


def item_facts(text: str) -> Facts:
    return _scan(_words(text), _ITEM)


def area_in(text: str) -> Area | None:
    """As in `cone, length 20, width 8`. It needs the measures of its shape, and no other."""
    facts = _scan(_words(text), _AREA)
    area = Area(**dict(facts))
    return area if sorted(key for key, _ in facts) == sorted(leaves(area)) else None


def effect_in(text: str) -> Effect | None:
    """As in `+2 to hit, ranged, short range`. It may still contradict itself."""
    change, _, rest = _words(text).partition(",")
    facts = _scan(change, _EFFECT)
    more = _scan(rest.strip(), _IN_AN_EFFECT)
    single = [fact for fact in (*facts, *more) if fact[0] != "when"]
    if not facts or (rest.strip() and not more) or len(dict(single)) < len(single):
        return None
    return Effect(**dict(single), when=tuple(value for key, value in more if key == "when"))


def _words(text: str) -> str:
    return in_english(text).rstrip(".") if len(text) <= LONGEST_PHRASE else ""


def _scan(words: str, forms: Sequence[_Form]) -> Facts:
    facts: Facts = []
    at = 0
    while at < len(words):
        for pattern, read in forms:
            if found := pattern.match(words, at):
                facts += read(found)
                gap = _BETWEEN.match(words, found.end())
                at = gap.end() if gap else found.end()
                break
        else:
            return []
    return facts


_LOSSES = ("rcs", "mcs", "mr")
_LOSS = rf"({spellings(*_LOSSES)}) ?[-−–] ?([0-9]{{1,9}})"
_LIMBS = spellings(*(part for part in Part if part is not Part.HEAD))
_ILL_EFFECT = re.compile(rf"(?:{spellings('full')}) ({_LIMBS})((?:[,: ]+{_LOSS}){{1,3}})")


def _choices() -> Iterator[tuple[str, str, object]]:
    """Every setting but the defaults: the key of its keyword, its field and its value."""
    for path in leaves(HouseRules()):
        default = value_at(HouseRules(), path)
        if isinstance(default, bool):
            yield path, path, not default
        elif isinstance(default, StrEnum):
            yield from ((f"{path}.{each}", path, each) for each in type(default) if each is not default)


def rule_phrases(rules: HouseRules) -> Iterator[str]:
    yield from (keyword(key) for key, path, value in _choices() if value_at(rules, path) == value)
    for part in Part:
        losses = [f"{keyword(key)} -{loss}" for key in _LOSSES if (loss := value_at(rules.ill_effects[part], key))]
        if losses:
            yield ", ".join((f"{keyword('full')} {keyword(part)}", *losses))


def with_rule(rules: HouseRules, phrase: str) -> HouseRules | None:
    phrase = in_english(phrase[:LONGEST_PHRASE]).rstrip(".")
    if found := _ILL_EFFECT.fullmatch(phrase):
        for word, loss in re.findall(_LOSS, found[2]):
            rules = with_value(rules, f"ill_effects.{key_of(found[1])}.{key_of(word)}", int(loss))
        return rules
    return next((with_value(rules, path, value) for key, path, value in _choices() if key == key_of(phrase)), None)
