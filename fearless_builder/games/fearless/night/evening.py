"""An evening of Fearless, and all that its organiser does to it. Only the latest round is paired and seated."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from fearless_builder.core.night.evening import (
    BaseEvening,
    Entrant,
    History,
    Lineup,
    Match,
    Past,
    Result,
    Round,
    Seat,
    id_from,
    new_id,
)
from fearless_builder.core.roster import LONGEST_NAME
from fearless_builder.core.values import with_value, without
from fearless_builder.core.words import tr
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.mercenary import DEFAULT_LIMIT, Mercenary, Team, team_cost
from fearless_builder.games.fearless.night.pairing import Pairing, Record, all_at_once, paired


@dataclass(frozen=True, kw_only=True)
class Evening(BaseEvening[Mercenary, HouseRules]):
    game: str = "fearless"
    credit_limit: int | None = DEFAULT_LIMIT
    house_rules: HouseRules = HouseRules()

    @property
    def in_campaign(self) -> bool:
        """Then its teams grow from game to game, and any two may meet."""
        return bool(self.past and self.past.uneven)

    # Results and rounds

    def with_result(self, round_index: int, match_index: int, winner: int | None) -> Self:
        """Records a result, or corrects it. `winner` is a place in the entrants, or None for a draw."""
        match = self.rounds[round_index].matches[match_index]
        if not match.is_game or winner not in (None, *match.teams):
            raise ValueError(f"{winner} is no result for a match of {match.teams}")
        result = replace(match.result, winner=winner) if match.result else Result(winner=winner)
        is_first = not any(other.result for each in self.rounds for other in each.matches)
        played = replace(self, play_id=new_id()) if is_first else self
        return played.with_match(round_index, match_index, replace(match, result=result))

    def lineup(self, match: Match, index: int) -> Lineup:
        """One of the match's teams, as it played there."""
        return match.lineups[match.teams.index(index)] if match.lineups else lineup_of(self.team(index))

    def without_result(self, round_index: int, match_index: int) -> Self:
        match = self.rounds[round_index].matches[match_index]
        lineups = () if round_index == len(self.rounds) - 1 else match.lineups  # It is yet to be played.
        return self.with_match(round_index, match_index, replace(match, result=None, lineups=lineups))

    def with_next_round(self) -> Self:
        """The tables stay as they are laid out, so each match gets the arena that had its number."""
        last = replace(self.rounds[-1], matches=tuple(match for match in self.matches if not match.waiting))
        grown = replace(self, rounds=(*self.rounds[:-1], last, Round()))
        return grown._with_pairing(grown._suggested_pairing(), self._tables())

    def without_last_round(self) -> Self:
        shorter = replace(self, rounds=self.rounds[:-1])
        return shorter._with_matches(shorter.matches)

    def next_week(self, past: Past) -> Self:
        """Another evening with the same entrants, rules and tables, and nothing played."""
        name = tr("{name}, week 2", name=self.title[: LONGEST_NAME - 10])
        week = name.split()[-2]  # The player's word for it.
        if numbered := re.fullmatch(rf"(.*\b{re.escape(week)} )([0-9]{{1,4}})", self.title, re.IGNORECASE):
            name = f"{numbered[1]}{int(numbered[2]) + 1}"
        entrants = tuple(replace(entrant, left=False, left_from=None) for entrant in self.entrants)
        fresh = replace(self, id=new_id(), play_id="", entrants=entrants, rounds=(Round(),), past=past)
        fresh = replace(fresh, name=name[-LONGEST_NAME:])
        return fresh._with_pairing(fresh._suggested_pairing(), self._tables())

    # Teams

    def with_entrant(self, entrant: Entrant) -> Self:
        arrived = replace(entrant, left=False, left_from=None)
        return self._after_arrival_or_removal(replace(self, entrants=(*self.entrants, arrived)))

    def with_roster(self, index: int, roster: Team) -> Self:
        """The matches that are over remember the team as it was."""
        rounds = self.rounds
        if roster.characters != self.entrants[index].roster.characters:
            rounds = tuple(self._remembering(index, at) for at in range(len(rounds)))
        return with_value(replace(self, rounds=rounds), f"entrants.{index}.roster", roster)

    def has_played(self, index: int) -> bool:
        """Whether the team has a place in what is over, so that it can leave but cannot be removed."""
        earlier = (match for each in self.rounds[:-1] for match in each.matches)
        return any(index in match.teams for match in (*earlier, *filter(self._is_over, self.matches)))

    def without_team(self, index: int) -> Self:
        """A team that has played keeps its results, and is only paired no more."""
        unseated = self._unseated(index)
        if self.has_played(index):
            gone = replace(self.entrants[index], left=True, left_from=self._open_seat(index))
            return with_value(self, f"entrants.{index}", gone)._with_matches(unseated)
        rounds = (*self.rounds[:-1], replace(self.rounds[-1], matches=tuple(unseated)))
        rounds = tuple(replace(each, matches=tuple(_renumbered(one, index) for one in each.matches)) for each in rounds)
        return self._after_arrival_or_removal(replace(self, entrants=without(self.entrants, index), rounds=rounds))

    def with_team_back(self, index: int) -> Self:
        """It gets the match that it gave up, unless an opponent has left or played since. Then it waits."""
        seat = self.entrants[index].left_from
        back = with_value(self, f"entrants.{index}", replace(self.entrants[index], left=False, left_from=None))
        free = [at for match in self.matches if not self.is_settled(match) for at in match.teams]
        opponents = [at for at in free if seat and self.entrants[at].id in seat.opponents]
        if not seat or seat.round != len(self.rounds) - 1 or len(opponents) < len(seat.opponents):
            return back._with_matches(self.matches)
        teams, matches = tuple(sorted({index, *opponents})), list(self.matches)
        table = self.matches[self.match_of(opponents[0])] if opponents else Match(teams=teams)
        for at in teams:
            matches = [_without_team(match, at, waiting=False) for match in matches]
        matches = [each if each.teams[1:] or each in self.matches else Match(teams=each.teams) for each in matches]
        place = seat.match - sum(number < seat.match for number in back._empty_tables(matches))
        matches.insert(place, replace(table, teams=teams, waiting=False))
        return back._with_matches(back._with_byes_met(matches))

    # Pairing

    def paired_for_one_round(self) -> Self:
        pairing = all_at_once([team_cost(entrant.roster) for entrant in self.entrants])
        return self._with_matches(Match(teams=teams) for teams in pairing if len(teams) > 1)

    def is_settled(self, match: Match) -> bool:
        """Whether a match of the latest round keeps its teams: it has a result, or is the bye of one who has left."""
        return bool(match.result) or (match.is_bye and self.entrants[match.teams[0]].left)

    def is_paired_as_suggested(self) -> bool:
        seated = {frozenset(match.teams) for match in self.matches if not (self.is_settled(match) or match.waiting)}
        return seated == set(map(frozenset, self._suggested_pairing()))

    def is_open_to_pairing(self) -> bool:
        """Until the first result the teams are paired afresh, unless the organiser has seated them."""
        return not self.has_begun and self.is_paired_as_suggested()

    def paired_anew(self) -> Self:
        """Matches with a result stay."""
        return self._with_pairing(self._suggested_pairing(), self._tables())

    def seated(self, index: int, match_index: int) -> Self:
        """Moves a team into a match without a result. An opponent that it leaves alone waits."""
        matches = [_without_team(match, index, waiting=True) for match in self.matches]
        joined = matches[match_index]
        matches[match_index] = replace(joined, teams=tuple(sorted((*joined.teams, index))), waiting=False)
        return self._with_matches(matches)

    def seated_alone(self, index: int, *, bye: bool) -> Self:
        """With a bye, or else sitting the round out."""
        matches = [_without_team(match, index, waiting=True) for match in self.matches]
        return self._with_matches([*matches, Match(teams=(index,), waiting=not bye)])

    def swapped(self, one: int, other: int) -> Self:
        places = {one: other, other: one}
        return self._with_matches(
            replace(match, teams=tuple(sorted(places.get(at, at) for at in match.teams)))
            if places.keys() & set(match.teams)
            else match
            for match in self.matches
        )

    def _suggested_pairing(self) -> Pairing:
        """Of the teams that have yet to play in this round. A lone one that waits is given no bye."""
        busy = {at for match in self.matches if match.result for at in match.teams}
        free = [at for at in self.present if at not in busy]
        if len(free) == 1 and not any(match.is_bye and match.teams[0] in free for match in self.matches):
            return ()
        order = self.present
        if self.past:  # The lots. The evening's id is their seed.
            order.sort(key=lambda at: id_from(self.id, len(self.rounds), self.entrants[at].id))
        return paired(self._records(order), busy=busy, uneven=self.in_campaign) if len(self.entrants) > 1 else ()

    def _records(self, places: list[int]) -> list[Record]:
        earlier, weeks = self.rounds[:-1], self.past.weeks if self.past else 0
        so_far = replace(self, rounds=(*earlier, Round())).histories(self.scoring)
        place_of = {entrant.id: at for at, entrant in enumerate(self.entrants)}

        def record(index: int) -> Record:
            tonight, before = so_far.get(self.entrants[index].id, History()), self.history(index)
            rounds = sum(index in match.teams for each in earlier for match in each.matches)
            return Record(
                place=index,
                credits=team_cost(self.entrants[index].roster),
                points=before.points + tonight.points,
                opponents=tuple(place_of[each] for each in tonight.opponents),
                earlier_opponents=tuple(place_of[each] for each in before.opponents if each in place_of),
                byes=before.byes + tonight.byes,
                missed=len(earlier) - rounds + weeks - before.evenings,
            )

        return list(map(record, places))

    def _tables(self) -> list[Match]:
        return [match for match in self.matches if match.is_game]

    def _with_pairing(self, pairing: Pairing, tables: Iterable[Match]) -> Self:
        matches, new = [], [teams for teams in pairing if len(teams) > 1]
        for table in tables:
            if table.result and table in self.matches:  # One from an earlier round only lends its arena.
                matches.append(table)
            elif new:
                matches.append(Match(teams=new.pop(0), arena=table.arena))
        matches += (match for match in self.matches if match.is_bye and self.is_settled(match))
        byes = (teams for teams in pairing if len(teams) == 1)
        return self._with_matches([*matches, *(Match(teams=teams) for teams in (*new, *byes))])

    def _with_matches(self, matches: Iterable[Match]) -> Self:
        matches = (match if match.result else replace(match, lineups=()) for match in matches)
        seated = sorted((match for match in matches if match.teams and not match.waiting), key=lambda it: it.is_bye)
        return with_value(self, f"rounds.{len(self.rounds) - 1}.matches", tuple(seated)).with_the_rest_waiting()

    def _after_arrival_or_removal(self, changed: Self) -> Self:
        changed = changed._with_matches(changed.matches)
        return changed.paired_anew() if self.is_open_to_pairing() else changed

    def _unseated(self, index: int) -> list[Match]:
        """This round without a team's open match. Once play has begun, an opponent that it leaves alone has a bye."""
        waiting = not self.has_begun
        kept = [each if self._is_over(each) else _without_team(each, index, waiting=waiting) for each in self.matches]
        return self._with_byes_met(kept)

    def _with_byes_met(self, matches: list[Match]) -> list[Match]:
        """A team that has just been left with a bye plays the one that had a bye already."""
        matches = [match for match in matches if match.teams]
        byes = [match for match in matches if match.is_bye and not self.is_settled(match)]
        if len(byes) < 2 or all(bye in self.matches for bye in byes):
            return matches
        one, other = sorted(byes, key=lambda bye: bye in self.matches)[:2]
        met = replace(one, teams=tuple(sorted((*one.teams, *other.teams))))
        return [met if match is one else match for match in matches if match is not other]

    def _open_seat(self, index: int) -> Seat | None:
        at = self.match_of(index)
        if self.matches[at].waiting or self._is_over(self.matches[at]):
            return None
        opponents = tuple(self.entrants[other].id for other in self.opponents_of(index))
        for number in self._empty_tables(self.matches):
            at += number <= at
        return Seat(round=len(self.rounds) - 1, match=at, opponents=opponents)

    def _empty_tables(self, matches: Iterable[Match]) -> list[int]:
        """Those that leavers have broken up. A seat counts them in, so that it holds whoever comes back first."""
        playing = {self.entrants[at].id for match in matches if match.teams[1:] for at in match.teams}
        seats = (seat for each in self.entrants if (seat := each.left_from) and seat.round == len(self.rounds) - 1)
        return sorted({seat.match for seat in seats if seat.opponents and playing.isdisjoint(seat.opponents)})

    def _is_over(self, match: Match) -> bool:
        return self.is_over(match, len(self.rounds) - 1)

    def _remembering(self, index: int, round_index: int) -> Round:
        def remembered(match: Match) -> Match:
            is_over = self._is_over(match) or round_index < len(self.rounds) - 1
            if index not in match.teams or not is_over or match.lineups:
                return match
            return replace(match, lineups=tuple(map(lineup_of, self.teams_of(match))))

        return replace(self.rounds[round_index], matches=tuple(map(remembered, self.rounds[round_index].matches)))


def lineup_of(team: Team) -> Lineup:
    names = tuple(title[:LONGEST_NAME] for title in team.character_titles)
    return Lineup(name=team.title, credits=team_cost(team), characters=names)


def _without_team(match: Match, index: int, *, waiting: bool) -> Match:
    if index not in match.teams:
        return match
    teams = tuple(at for at in match.teams if at != index)
    return replace(match, teams=teams, waiting=waiting and len(teams) == 1)


def _renumbered(match: Match, removed: int) -> Match:
    if match.result and match.result.winner is not None and match.result.winner > removed:
        match = with_value(match, "result.winner", match.result.winner - 1)
    return replace(match, teams=tuple(at - (at > removed) for at in match.teams))
