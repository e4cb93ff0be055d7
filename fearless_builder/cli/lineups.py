"""Who the names or files on a command line stand for, and under which house rules they meet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from fearless_builder.cli.console import open_files, teams_in
from fearless_builder.core.fight.encounters import sides_of
from fearless_builder.core.game import AnyGame
from fearless_builder.core.language import ENGLISH, speaking
from fearless_builder.core.names import advice, folded, look_up, loose, one_line, told_apart
from fearless_builder.core.problems import InputError
from fearless_builder.core.roster import AnyRoster, Character, Encounter
from fearless_builder.core.values import Value, leaves, value_at
from fearless_builder.core.words import either, inside_a_sentence, listed, marked, sentences, tr, trn
from fearless_builder.games.table import GAMES
from fearless_builder.storage.catalogues import built_in_catalogue
from fearless_builder.storage.library import load_library

NamedRoster = tuple[str, AnyRoster]
"""A roster with the name of its file."""
_EMPTY_TEAM = marked("{file}: {name} has no mercenaries, so it cannot fight.")
_EMPTY_PARTY = marked("{file}: {name} has no characters, so it cannot fight.")
_CONFLICT = marked("{file} and {other} have different house rules ({rules}). Those of {file} are used.")


@dataclass(frozen=True)
class Side:
    """One character, or a team."""

    game: AnyGame
    name: str
    characters: tuple[Character, ...]


@dataclass(frozen=True)
class Lineup:
    sides: tuple[Side, ...]
    house_rules: Value
    warnings: tuple[str, ...]
    """To be shown once all input has proved usable, since unusable input gives one message alone."""

    @property
    def game(self) -> AnyGame:
        return self.sides[0].game

    @property
    def names(self) -> list[str]:
        """The sides' names, with namesakes numbered as in a fight's log."""
        return told_apart([side.name for side in self.sides])

    @property
    def estimated(self) -> list[str]:
        """The characters that have estimated numbers."""
        fighters = (each for side in self.sides for each in side.characters)
        return list(dict.fromkeys(each.title for each in fighters if self.game.fights.rests_on_estimates(each)))

    @property
    def estimates_note(self) -> str:
        names = listed(self.estimated)
        return names and tr(
            "These figures rest on estimates: not all numbers of {names} are from the rulebook.", names=names
        )

    def rested(self) -> "Lineup":
        fights = self.game.fights
        if not self.game.role_playing:
            raise InputError(
                tr("--rested: in {game}, everybody starts a fight unhurt. Leave it out.", game=self.game.title)
            )
        sides = (replace(side, characters=tuple(map(fights.rested, side.characters))) for side in self.sides)
        return replace(self, sides=tuple(sides))

    def distance(self, given: float | str | None) -> float | None:
        """What --distance means in this game: a measured distance, or the place of a named range."""
        fights, unit = self.game.fights, tr(self.game.fights.distance_unit)
        if given is None or given == 0:
            return None if given is None else 0
        if fights.ranges:
            name = given if isinstance(given, str) else ""
            with speaking(ENGLISH):
                english = [tr(each) for each in fights.ranges]
            plain = [inside_a_sentence(tr(each)).replace("’", "'") for each in fights.ranges]
            found: list[int] = []
            for names in (english, plain):  # English first, so that a script means the same in each language.
                found = found or [at for at, each in enumerate(names) if name and loose(each).startswith(loose(name))]
                found = [at for at in found if loose(names[at]) == loose(name)] or found
            if len(found) != 1:
                choices = either([f'"{each}"' for each in plain])
                raise InputError(
                    tr("--distance: {game} has named ranges. Give {ranges}.", game=self.game.title, ranges=choices)
                )
            return found[0]
        if isinstance(given, str):
            raise InputError(tr("--distance: give a number of {unit}, 0 or more.", unit=unit))
        if given > fights.longest_distance:
            raise InputError(tr("--distance: give at most {most} {unit}.", most=fights.longest_distance, unit=unit))
        return given


def fighters(names: Sequence[str], paths: Sequence[Path]) -> Lineup:
    """One character a side, from the rosters or else the catalogue."""
    files = open_files(paths)
    rosters = [team for path, file in zip(paths, files, strict=True) for team in teams_in(path.name, file)]
    warnings = [warning for file in files for warning in file.warnings]
    teams = [list(_one_by_one(roster)) for _, roster in rosters]
    recruited = list(chain(*teams))
    cards: list[Side] = []
    if not set(map(folded, names)) <= {folded(side.name) for side in recruited}:
        for game_id in GAMES:
            library = load_library(game_id)
            catalogue = built_in_catalogue(game_id).under(library.entries)
            cards += (Side(GAMES[game_id], each.title, (each,)) for each in catalogue.characters)
            warnings += filter(None, [library.warning])
    one, other = names
    first = _find(one, recruited, cards)
    if loose(one) == loose(other):  # Where two rosters have that name, one from each is meant.
        teams.sort(key=lambda team: any(each is first for each in team))
    return lineup([first, _find(other, list(chain(*teams)), cards)], rosters, warnings)


def two_teams(paths: Sequence[Path]) -> Lineup:
    """Those in the files, or a party and its foes."""
    files = open_files(paths)
    held = [teams_in(path.name, file) for path, file in zip(paths, files, strict=True)]
    teams, left_out = _party_and_foes([team for each in held for team in each])
    if len(teams) != 2:
        counts = [
            trn("{file} holds {n} team", "{file} holds {n} teams", len(each), file=path.name)
            for path, each in zip(paths, held, strict=True)
        ]
        several = any(len(each) > 1 for each in held)
        if len(teams) == 1 and (saved := teams[0][1].encounter_titles):
            names = either([f'"{each}"' for each in saved])
            raise InputError(
                tr("{file}: say which encounter to fight, with --encounter {names}.", file=teams[0][0], names=names)
            )
        way_out = tr("Use convert to give each team a file of its own.") if several else tr("Give two files.")
        raise InputError(sentences(tr("A battle needs two teams, but {files}.", files=listed(counts)), way_out))
    warnings = [warning for file in files for warning in file.warnings] + left_out
    for source, roster in teams:
        if not roster.characters:
            raise InputError(
                tr(_EMPTY_PARTY if GAMES[roster.game].role_playing else _EMPTY_TEAM, file=source, name=roster.title)
            )
        warnings += problems_of(source, roster)
    return lineup([Side(GAMES[roster.game], roster.title, roster.characters) for _, roster in teams], teams, warnings)


def saved_encounter(paths: Sequence[Path], name: str, *, rested: bool) -> tuple[Lineup, Encounter]:
    """The party of one file against the foes of one of its encounters. A rest leaves the foes their wounds."""
    files = open_files(paths)
    teams = [team for path, file in zip(paths, files, strict=True) for team in teams_in(path.name, file)]
    if len(teams) != 1:
        raise InputError(tr("--encounter: give the party's file alone, since the encounter holds the foes."))
    ((source, roster),) = teams
    game, ((_, place),) = GAMES[roster.game], encounters_named([name], [roster])
    encounter, title = roster.encounters[place], roster.encounter_titles[place]
    party, foes = sides_of(game.fights, roster, replace(encounter, rested=True) if rested else encounter)
    if not (party and foes):
        lacking = (
            marked("{file}: {name} has no foes.") if party else marked("{file}: nobody of the party is in {name}.")
        )
        raise InputError(
            sentences(tr(lacking, file=source, name=title), tr("Open the file in the window to change that."))
        )
    warnings = [*files[0].warnings, *problems_of(source, roster)]
    return lineup([Side(game, roster.title, party), Side(game, title, foes)], teams, warnings), encounter


def encounters_named(names: Sequence[str], rosters: Sequence[AnyRoster]) -> list[tuple[int, int]]:
    """For each name, the place of the first roster that has such an encounter, and the place of that."""
    known = {(at, place): title for at, each in enumerate(rosters) for place, title in enumerate(each.encounter_titles)}
    if not known:
        raise InputError(tr("--encounter: no encounter is saved here. Prepare one in a party's Encounter tab."))
    found = []
    for name in names:
        if not (places := look_up(name, known, lambda each: (known[each],))):
            unknown = tr('--encounter: there is no encounter "{name}".', name=one_line(name))
            raise InputError(sentences(unknown, advice(name, known.values())))
        found.append(places[0])
    return found


def problems_of(source: str, roster: AnyRoster) -> list[str]:
    return [f"{source}: {problem.message}" for problem in GAMES[roster.game].review(roster).problems]


def lineup(sides: Sequence[Side], rosters: Sequence[NamedRoster], warnings: Iterable[str]) -> Lineup:
    """The sides under the house rules of the first roster of their game."""
    first = sides[0]
    for side in sides:
        if side.game.id != first.game.id:
            names = {"one": first.name, "game": first.game.title, "other": side.name, "other_game": side.game.title}
            mixed = tr("{one} is from {game} and {other} from {other_game}.", **names)
            raise InputError(sentences(mixed, tr("Only those of one game can fight each other.")))
    rules = [(source, roster.house_rules) for source, roster in rosters if roster.game == first.game.id]
    if not rules:
        return Lineup(tuple(sides), first.game.new_roster().house_rules, tuple(warnings))
    (source, used), *others = rules
    conflicts = (
        tr(_CONFLICT, file=source, other=other_source, rules=", ".join(paths))
        for other_source, other in others
        if (paths := [path for path in leaves(used) if value_at(used, path) != value_at(other, path)])
    )
    return Lineup(tuple(sides), used, (*warnings, *conflicts))


def _one_by_one(roster: AnyRoster) -> Iterator[Side]:
    for character, title in zip(roster.characters, roster.character_titles, strict=True):
        yield Side(GAMES[roster.game], title, (character,))


def _find(name: str, recruited: Sequence[Side], cards: Sequence[Side]) -> Side:
    """An id means the catalogue's entry first, so that a changed recruit can be set against its card."""
    known = [(key, side) for side in (*recruited, *cards) for key in (side.name, side.characters[0].title)]
    ids = [(entry_id, side) for side in (*cards, *recruited) if (entry_id := side.characters[0].based_on)]
    # Case alone does not take a player from their own mercenary to the catalogue's.
    for spelling in (folded, loose):
        if found := [pair for pair in (*known, *ids) if spelling(pair[0]) == spelling(name)]:
            own = [pair for pair in found if pair in known and pair[1] in recruited]
            return look_up(name, own or found, lambda pair: pair[:1])[0][1]
    if recruited:
        unknown = tr('Nobody in the rosters or the catalogue is called "{name}".', name=one_line(name))
    else:
        unknown = tr('Nobody in the catalogue is called "{name}".', name=one_line(name))
    way_out = advice(name, (key for key, _ in known), tr("For a character of your own, give its file with --roster."))
    raise InputError(sentences(unknown, way_out))


def _party_and_foes(teams: list[NamedRoster]) -> tuple[list[NamedRoster], list[str]]:
    """A party's own foes fight against it where no others are given, and else stay out, with a warning."""
    if len(teams) not in (1, 2):
        return teams, []
    (source, roster), *others = teams
    is_foe = GAMES[roster.game].fights.is_foe
    own = tuple(each for each in roster.characters if not is_foe(each))
    foes = tuple(filter(is_foe, roster.characters))
    if not own and others and others[0][1].game == roster.game and not all(map(is_foe, others[0][1].characters)):
        swapped, warnings = _party_and_foes(teams[::-1])
        return swapped[::-1], warnings
    if not (own and foes):
        return teams, []
    party = source, replace(roster, characters=own)
    if not others:
        return [party, (source, replace(roster, name=tr("The enemy"), characters=foes))], []
    names = listed([each.title for each in foes])
    warning = tr("{file}: the party fights without the foes in its file: {foes}.", file=source, foes=names)
    return [party, *others], [warning]
