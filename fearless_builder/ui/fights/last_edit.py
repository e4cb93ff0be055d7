"""What the last edit of a roster did to the wins."""

from collections import Counter
from collections.abc import Callable, Container
from dataclasses import replace
from math import hypot
from typing import NamedTuple

from fearless_builder.core.fight.contest import AnyFights, Contest
from fearless_builder.core.fight.tally import Tally
from fearless_builder.core.roster import AnyRoster, Character
from fearless_builder.core.values import Value, leaves, value_at, with_value
from fearless_builder.core.words import clauses, listed, percent, tr, trn
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.widgets.labels import shortened


class Edit(NamedTuple):
    """The last edit, in words, and the fight as it was before. Without that fight, the words are all to say."""

    words: str = ""
    before: Contest | None = None

    def effect_in_words(self, side: int, now: Tally, before: Tally | None = None) -> str:
        if before is None:
            return self.words
        if not (before.runs and now.runs):
            return ""
        shares = [tally.wins[side] / tally.runs for tally in (before, now)]
        intervals = [tally.interval(tally.wins[side]) for tally in (before, now)]
        gain = shares[1] - shares[0]
        if abs(gain) <= hypot(*((high - low) / 2 for low, high in intervals)):
            return tr("{edit}: no clear change in wins.", edit=self.words)
        old, new = map(percent, shares)
        if gain > 0:
            return tr("{edit}: wins go up from {old} to {new}.", edit=self.words, old=old, new=new)
        return tr("{edit}: wins go down from {old} to {new}.", edit=self.words, old=old, new=new)


class LastEdits:
    """For each document, it keeps the fight that was set up when its roster became what it is."""

    def __init__(self) -> None:
        self._edited_in: dict[str, tuple[AnyRoster, Contest]] = {}

    def of(
        self, document: RosterDocument, contest: Contest, side: int, as_it_starts: Callable[[Character, str], Character]
    ) -> Edit:
        """Where it changed the selected fighter or the rules, and nothing else of the fight has changed since.

        `as_it_starts` gives a character as it would enter this fight under a name.
        """
        before, now = document.previous, document.roster
        if document.key not in self._edited_in or self._edited_in[document.key][0] is not now:
            self._edited_in[document.key] = now, contest
        if self._edited_in[document.key][1] != contest:
            return Edit()
        if before.house_rules != now.house_rules == contest.house_rules:
            return Edit(tr("The change of house rules"), replace(contest, house_rules=before.house_rules))
        new = document.character
        old = next((each for each in before.characters if each.identity == new.identity), new)
        fighter = next((each for each in contest.sides[side] if each.identity == new.identity), None)
        changes = document.game.differences(replace(old, estimated=new.estimated), new)
        if not (fighter and changes) or document.game.fights.is_foe(old) != document.game.fights.is_foe(new):
            return Edit()
        if unfought := _unfought(document.game.fights, old, new):
            return Edit(tr("Not counted, so the effect is unknown: {what}.", what=shortened(listed(unfought), 150)))
        if (was := as_it_starts(old, fighter.name)) == fighter:
            return Edit()
        words = shortened(clauses(changes[:2]), 90)
        if more := len(changes[2:]):
            words = trn("{changes}, and {n} more", "{changes}, and {n} more", more, changes=words)
        own = tuple(was if each is fighter else each for each in contest.sides[side])
        return Edit(words, with_value(contest, f"sides.{side}", own))


def _unfought(fights: AnyFights, old: Character, new: Character) -> list[str]:
    """What an edit added, removed or changed that fights leave out."""
    if fights.counted_effects(old) != fights.counted_effects(new):
        return []
    before, now = Counter(fights.left_out(old)), Counter(fights.left_out(new))
    if before != now:
        lists = (part for path in leaves(new) if isinstance(part := value_at(new, path), tuple))
        stayed = {getattr(each, "title", "") for part in lists for each in part}  # It counts now, as with an effect.
        return list(now - before) or [name for name in before - now if name not in stayed]
    untouched = new
    for path in leaves(new):
        was, part = value_at(old, path), value_at(new, path)
        if isinstance(part, tuple) and len(was) == len(part):
            kept = (each for one, each in zip(was, part, strict=True) if not _is_unfought(one, each, now))
            untouched = with_value(untouched, path, tuple(kept))
        elif type(part) is str and was != part:
            untouched = with_value(untouched, path, "\n".join(set(part.splitlines()) & set(was.splitlines())))
    return list(now - Counter(fights.left_out(untouched)))


def _is_unfought(old: object, new: object, left_out: Container[str]) -> bool:
    """Whether an entry of a list has changed, and either is left out as a whole or has changed only in its words."""
    if old == new or not isinstance(new, Value):
        return False
    keys = {path.partition(".")[0] for path in leaves(new)}  # The old one may lack a part, such as a template's area.
    changed = (value_at(new, key) for key in keys if value_at(old, key) != value_at(new, key))
    return getattr(new, "title", "") in left_out or all(type(each) is str for each in changed)
