"""The selected match: its arena, how its duels go, and how the teams do against each other."""

from dataclasses import replace
from itertools import combinations, product

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QVBoxLayout, QWidget

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.tally import Tally
from fearless_builder.core.names import one_line
from fearless_builder.core.night.evening import Match
from fearless_builder.core.words import headed, listed, percent, tr, versus
from fearless_builder.core.workers import Workers
from fearless_builder.games.fearless.choosing.battles import battle, no_odds
from fearless_builder.games.fearless.night.evening import Evening, lineup_of
from fearless_builder.games.fearless.night.fairness import ONE_SIDED, is_fair, pairs_of, weaker_share
from fearless_builder.storage.evenings import arenas_of, with_arena
from fearless_builder.ui.documents.kinds import EveningDocument
from fearless_builder.ui.fearless.night.heat_map import HeatMap
from fearless_builder.ui.fearless.pictures import PICTURES
from fearless_builder.ui.fights.arena_box import ArenaBox
from fearless_builder.ui.fights.charts import Share, ShareBars
from fearless_builder.ui.fights.fight_window import open_fight
from fearless_builder.ui.fights.footnotes import duel_sides, left_out_note
from fearless_builder.ui.fights.results_view import ResultsView
from fearless_builder.ui.fights.simulation import BATTLES, Simulation
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import ElidedLabel, brief, disable_if, shortened, show_text
from fearless_builder.ui.widgets.panel import Tint

DUELS = 1000
_ENOUGH_TO_TELL = 200


class MatchPanel(QWidget):
    title: ElidedLabel
    arena: ArenaBox
    pair_row: QWidget
    pair_note: QLabel
    pair: QComboBox
    previews: QWidget
    heat_map: HeatMap
    starred: QLabel
    watch_button: QPushButton
    play_button: QPushButton
    one_sided: Tint
    fair_button: QPushButton
    results_layout: QVBoxLayout
    own_survival: ShareBars
    rival_survival: ShareBars

    _document: EveningDocument[Evening]

    def __init__(self, workers: Workers) -> None:
        super().__init__()
        load_form("fearless/night/match_panel", self, ArenaBox, ElidedLabel, HeatMap, ShareBars, Tint)
        self.duels, self.battles = Simulation(self, workers), Simulation(self, workers)
        self.results = ResultsView(self.battles, self.duels)
        self.results.paint_figure = PICTURES.figure
        self.results_layout.addWidget(self.results)
        self.results.middle_layout.addWidget(self.previews)
        self._titles: list[list[str]] = []
        self._battle: Contest | None = None
        self._names: list[str] = []
        self.pair_shown = (0, 0)
        """The places in the evening of the two teams that are previewed."""
        self._showing = False
        self.arena.offer(Evening.game, PICTURES.arena)
        self.arena.activated.connect(self._choose_arena)
        self.pair.activated.connect(lambda: self.show_document(self._document))
        self.duels.progressed.connect(lambda: self.heat_map.show_runs(self.duels.runs))
        self.battles.progressed.connect(self._show_battle)
        self.heat_map.duel_chosen.connect(
            lambda index: open_fight(self.window(), self.battles.workers, PICTURES, self.duels.runs[index].contest)
        )
        self.watch_button.clicked.connect(lambda: self._open_battle(frozenset()))
        self.play_button.clicked.connect(lambda: self._open_battle(frozenset({0})))

    def show_document(self, document: EveningDocument[Evening]) -> None:
        self._document, evening, match = document, document.evening, document.match
        self._showing = True
        self.arena.show_arena(arenas_of(evening)[match.arena] if match else None, evening.arenas)
        self.title.setText(evening.match_title(match) if match else "")
        for part in (self.arena, self.watch_button, self.play_button):
            part.setVisible(bool(match and match.is_game))
        if match is None:
            self.pair_row.hide()
            self._rest(tr("Once there are two teams, this shows how they would do against each other."))
            return
        pairs = list(combinations(match.teams, 2))
        labels = [versus([brief(evening.team(index).title) for index in pair]) for pair in pairs]
        fill_box(self.pair, labels, max(0, min(self.pair.currentIndex(), len(pairs) - 1)))
        self.pair_row.setVisible(len(pairs) > 1)
        self.pair_note.setText(tr("{count} teams, previewed pair by pair:", count=len(match.teams)))
        if not pairs:
            self._rest(tr("This team has a bye.") if match.is_bye else tr("This team has no opponent yet."))
        elif any(evening.lineup(match, at) != lineup_of(evening.team(at)) for at in match.teams):
            played = (
                headed(one_line(each.name), shortened(listed(each.characters), 200)) + "." for each in match.lineups
            )
            self._rest("\n".join((tr("A team has changed since, so there are no odds. These played:"), *played)))
        elif self.isVisible():
            self._preview(evening, match, pairs[self.pair.currentIndex()])

    def stop(self) -> None:
        self.duels.stop()
        self.battles.stop()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous() and self._showing:
            self.show_document(self._document)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # Minimising the window should not stop the runs.
            self._rest("")

    def _rest(self, message: str) -> None:
        self._battle = None
        self.duels.pause()
        self.battles.pause()
        self.results.show_message(message)
        self._disable_battles(message)
        self.previews.hide()

    def _preview(self, evening: Evening, match: Match, pair: tuple[int, int]) -> None:
        teams = [evening.team(index) for index in pair]
        if obstacle := next(filter(None, map(no_odds, teams)), ""):
            self._rest(obstacle)
            return
        self.pair_shown = pair
        self.previews.show()
        whole = battle(teams, evening.house_rules, arenas_of(evening)[match.arena])
        names = [brief(team.title) for team in teams]
        if (whole, names) != (self._battle, self._names):
            self._battle, self._names = whole, names
            self._titles = [team.character_titles for team in teams]
            self.heat_map.show_names(*self._titles)
            left_out = left_out_note(whole.game, whole.sides, teams=names)
            show_text(self.starred, left_out and tr("* {note}", note=left_out))
            titled = (zip(team.characters, team.character_titles, strict=True) for team in teams)
            duels = [replace(whole, sides=duel_sides(*both)) for both in product(*titled)]
            self.duels.start(duels, DUELS)
            self.battles.start([whole], BATTLES)
        else:
            self._show_battle()

    def _show_battle(self) -> None:
        if not self._battle:
            return
        (run,) = self.battles.runs
        self.results.show_run(run, self._names)
        self._disable_battles(run.failure or "")
        self.one_sided.setVisible(self._needs_help(run.tally))
        shares = iter([count / run.tally.runs for count in run.tally.survivals])
        for side, bars in enumerate((self.own_survival, self.rival_survival)):
            rows = [(title, next(shares, None)) for title in self._titles[side]]
            bars.show_rows(
                [Share(title, share or 0, "…" if share is None else percent(share)) for title, share in rows], side
            )

    def _needs_help(self, tally: Tally) -> bool:
        """Whether the credits agree and the odds do not, in a match that can still be changed."""
        document, match = self._document, self._document.match
        if not (match and document.is_to_come(match)) or tally.runs < min(_ENOUGH_TO_TELL, BATTLES):
            return False
        uneven = weaker_share(tally.wins[0], tally.wins[1], tally.runs) < ONE_SIDED
        return uneven and is_fair(document.evening, match) and bool(pairs_of(document.evening, match))

    def _disable_battles(self, obstacle: str) -> None:
        for button in (self.watch_button, self.play_button):
            disable_if(button, obstacle)

    def _open_battle(self, people: frozenset[int]) -> None:
        if self._battle:
            open_fight(
                self.window(),
                self.battles.workers,
                PICTURES,
                replace(self._battle, names=tuple(self._names)),
                people=people,
            )

    def _choose_arena(self) -> None:
        document, place = self._document, (self._document.round_index, self._document.match_index)
        if arena := self.arena.arena:
            document.edit(tr("Choose Arena"), lambda evening: with_arena(evening, *place, arena))
