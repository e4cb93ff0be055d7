"""From exported actors to a party."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fearless_builder.core.language import spoken
from fearless_builder.core.names import folded
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import MOST_CHARACTERS, AnyRoster, Character
from fearless_builder.core.words import clauses, either, marked, tr
from fearless_builder.games.table import GAMES
from fearless_builder.storage.disk import located
from fearless_builder.storage.foundry.parts import Part, UnusableError
from fearless_builder.storage.json_files import quoted
from fearless_builder.storage.rosters import RosterFile

_IMPORTED, _NAMED = "foundry-", "foundry-named-"
"""What an imported character's id starts with."""


def is_export(data: object) -> bool:
    """Of one actor, or of a list of them."""
    return bool(data) and all(
        isinstance(each, dict)
        and "format" not in each
        and isinstance(each.get("type"), str)
        and any(isinstance(each.get(key), dict) for key in ("system", "data"))
        for each in _actors(data)
    )


def party_from_export(data: object, source: str) -> RosterFile:
    """Its warnings name whatever is not carried over. Raises InputError where no actor can be used."""
    parties: list[AnyRoster] = []
    warnings: list[str] = []
    for actor in map(Part, _actors(data)):
        try:
            parties.append(_party_of(actor))
        except UnusableError as error:
            warnings.append(located(source, str(error)))
        else:
            if actor.losses:
                losses = clauses(dict.fromkeys(actor.losses))
                lost = tr("not carried over as it was in Foundry: {losses}.", losses=losses)
                warnings.append(located(source, parties[-1].title, lost))
    if not parties:
        raise InputError(warnings[0])
    return RosterFile(together(parties), tuple(warnings))


def together(parties: Sequence[AnyRoster]) -> AnyRoster:
    """One party of all the characters, with namesakes numbered."""
    first, *others = parties
    if (count := sum(len(each.characters) for each in parties)) > MOST_CHARACTERS:
        cause = marked("That would make {count:,} characters, but a party holds {most}. Take fewer.")
        raise InputError(tr(cause, count=count, most=MOST_CHARACTERS))
    for character in (each for other in others for each in other.characters):
        first = replace(first, characters=(*first.characters, replace(character, name=first.free_name(character.name))))
    return replace(first, name=tr("From Foundry")) if others else first


class Joined(NamedTuple):
    party: AnyRoster
    first: int
    """The place of the first character that was added or updated."""
    updates: tuple[str, ...]
    """For each character that the party had already, what changed."""


def joined(party: AnyRoster, exported: AnyRoster) -> Joined:
    """An actor that the party has is updated, and any other is added."""
    from fearless_builder.storage.foundry.table import READERS

    reader, characters = READERS[party.game], list(party.characters)
    places, updates, others = list[int](), list[str](), list[Character]()
    for new in exported.characters:
        free = [at for at in range(len(characters)) if at not in places]
        closeness = {at: _closeness(characters[at], new, reader.could_be_imported(characters[at])) for at in free}
        if not any(closeness.values()):
            others.append(new)
            continue
        places.append(at := max(free, key=closeness.__getitem__))
        old = characters[at]
        # Without an actor's id, it is known by the name that it came with, so one given here can stay.
        keeps_name = old.based_on == new.based_on and _NAMED in (new.based_on or "")
        characters[at] = now = reader.updated(old, replace(new, name=old.name) if keeps_name else new)
        updates.append(_update_in_words(party.game, old, now))
    whole = together([replace(party, characters=tuple(characters)), replace(exported, characters=tuple(others))])
    return Joined(replace(whole, name=party.name), min(places, default=len(characters)), tuple(updates))


def _id_of(actor: Part) -> str:
    """Older exports hold no id of the actor, so there the name stands in."""
    sources = (actor["_stats"]["exportSource"]["uuid"], actor["flags"]["exportSource"]["uuid"], actor["_id"])
    own = next((each.word.rpartition(".")[2] for each in sources if each.word), "")
    checksum = zlib.crc32((own or folded(actor["name"].word)).encode(errors="replace"))
    return f"{_IMPORTED if own else _NAMED}{checksum:08x}"


def _closeness(old: Character, new: Character, could_be_imported: bool) -> int:
    """0 for somebody else. Of several copies of one actor, that of the same name is the closest."""
    namesake, ids = folded(old.name) == folded(new.name), (old.based_on or "", new.based_on or "")
    if ids[0] == ids[1]:
        return 2 + namesake
    is_unsure = ids[0].startswith(_IMPORTED) and any(_NAMED in each for each in ids)
    return int(namesake and (could_be_imported or is_unsure))


def _update_in_words(game: str, old: Character, new: Character) -> str:
    changes = (
        *([tr("Name {before} → {after}", before=old.title, after=new.title)] if old.name != new.name else []),
        *GAMES[game].differences(old, new),
        *([tr("Notes changed")] if old.notes != new.notes else []),
    )
    if not changes:
        return tr("{name} is as in Foundry already.", name=new.title)
    return tr("{name} was updated from Foundry: {changes}.", name=new.title, changes=clauses(changes))


def _actors(data: object) -> list[object]:
    return data if isinstance(data, list) else [data]


def _party_of(actor: Part) -> AnyRoster:
    from fearless_builder.storage.foundry.table import READERS  # Start-up should not pay for the readers.

    system = actor["_stats"]["systemId"].word or actor["flags"]["exportSource"]["system"].word
    for game_id, reader in READERS.items():
        if system == game_id or (not system and reader.recognises(actor)):
            character = spoken().from_english(replace(reader.read(actor), based_on=_id_of(actor)))
            return replace(GAMES[game_id].new_roster(), name=character.name, characters=(character,))
    games = either([GAMES[each].title for each in READERS])
    named = marked("this looks like a Foundry export for the system {system}. Only actors of {games} can be opened.")
    other = marked("this looks like a Foundry export for another game. Only actors of {games} can be opened.")
    raise UnusableError(tr(named if system else other, system=quoted(system), games=games))
