"""A club's league, as shared code sees it: its players, its evenings and its rules."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self

from fearless_builder.core.catalogue import AnyCatalogue
from fearless_builder.core.fight.contest import Fault
from fearless_builder.core.names import one_line
from fearless_builder.core.night.evening import E, Entrant, History, Past, Scoring, id_from, new_id
from fearless_builder.core.night.players import Player, distinct, identified, name_of, players_of, titles
from fearless_builder.core.night.standings import Standings, standings
from fearless_builder.core.problems import Review
from fearless_builder.core.values import Value, moved, with_value, without
from fearless_builder.core.words import tr

MOST_EVENINGS = 100


@dataclass(frozen=True, kw_only=True)
class BaseSeason(Value, Generic[E]):
    """A week is a place in its evenings. Each keeps the limit and house rules that it was played under."""

    game: str
    id: str = field(default_factory=new_id)
    name: str = ""
    scoring: Scoring = Scoring()
    players: tuple[Player, ...] = ()
    """Whoever has entered one of its evenings."""
    evenings: tuple[E, ...] = ()
    """At least one, in a season that is open or saved."""

    @property
    def title(self) -> str:
        return one_line(self.name) or tr("Season")

    @property
    def uneven(self) -> bool:
        """Whether its teams are meant to differ in value, so that a new opponent counts for more than an even match."""
        return False

    @property
    def player_titles(self) -> dict[str, str]:
        return titles(self.players, self.evenings)

    def faults(self) -> Iterator[Fault]:
        """In what its game adds to a season, where a schema cannot see them."""
        return iter(())

    def standings(self) -> Standings:
        return standings(self.title, self.players, self.evenings, self.scoring)

    def week_of(self, evening_id: str) -> int | None:
        return next((week for week, each in enumerate(self.evenings) if each.id == evening_id), None)

    def latest_entrant(self, player_id: str) -> Entrant:
        return next(each for evening in self.evenings[::-1] for each in evening.entrants if each.id == player_id)

    def evening(self, week: int) -> E:
        """It knows the weeks before it, for its pairing."""
        return replace(self.evenings[week], past=self._past(week))

    def with_evening(self, week: int, evening: E) -> Self:
        """A newcomer who has the name of an absent player is that player. A changed name renames the player."""
        before = {entrant.id: name_of(entrant) for entrant in self.evenings[week].entrants}
        if before == {entrant.id: name_of(entrant) for entrant in evening.entrants}:
            return with_value(self, f"evenings.{week}", replace(evening, past=None))
        others = without(self.evenings, week)
        known = identified([*others, evening], {player.id for player in players_of(others)})[-1]
        if known != evening and evening.is_open_to_pairing():
            known = known.paired_anew()
        names = {each.id: name_of(each) for each in known.entrants if before.get(each.id) not in (None, name_of(each))}
        evenings = with_value(self.evenings, str(week), known)
        return self._holding(evenings, [replace(each, name=names.get(each.id, each.name)) for each in self.players])

    def with_next_week(self) -> Self:
        following = self.evenings[-1].next_week(self._past(len(self.evenings)))
        return self._holding([*self.evenings, following], self.players)

    def without_week(self, week: int) -> Self:
        return self._holding(without(self.evenings, week), self.players)

    def with_week_moved(self, week: int, to: int) -> Self:
        return self._holding(moved(self.evenings, week, to), self.players)

    def with_evenings(self, more: Sequence[E]) -> Self:
        """Evenings from other files, after its own. One that it has already stays in the version that got furthest."""
        own = [each for each in self.evenings if each.entrants or not more]
        added = identified([*own, *distinct(more)], {player.id for player in self.players})[len(own) :]
        evenings = list(own)
        for evening in added:
            same = next((at for at, each in enumerate(own) if len(distinct([each, evening])) == 1), None)
            if same is not None:
                evenings[same] = replace(distinct([evening, own[same]])[0], id=own[same].id)
                continue
            while any(each.id == evening.id for each in evenings):  # A copy that was played afresh.
                evening = replace(evening, id=id_from(evening.id))
            evenings.append(evening)
        return self._holding(evenings, self.players)

    def _holding(self, evenings: Sequence[E], players: Sequence[Player]) -> Self:
        kept = tuple(replace(each, past=None) if each.past else each for each in evenings)
        return replace(self, evenings=kept, players=players_of(kept, players))

    def _past(self, week: int) -> Past:
        histories: dict[str, History] = {}
        for evening in self.evenings[:week]:
            for player, history in evening.histories(self.scoring).items():
                histories[player] = histories.get(player, History()) + history
        return Past(weeks=week, histories=histories, scoring=self.scoring, uneven=self.uneven)


AnySeason = BaseSeason[Any]


@dataclass(frozen=True)
class GameNight(Generic[E]):
    """What a game supplies to have a game night."""

    empty: E
    """An evening under the game's usual limit and rules. Whoever begins one from it gives it an id of its own."""
    review: Callable[[E, AnyCatalogue], Review]
    """What an organiser should know beyond each team's own checks. It is given the built-in catalogue."""
    season_type: type[BaseSeason[E]]

    def season_of(self, evenings: Sequence[E] = ()) -> BaseSeason[E]:
        """Without any, it has an empty one."""
        return self.season_type(game=self.empty.game).with_evenings(evenings or [replace(self.empty, id=new_id())])
