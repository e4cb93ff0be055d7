"""The one screen after a game: winnings, the fallen, injuries, lost items, the shop and the ledger.

Each step edits the season at once, so it is undone and autosaved like any other.
"""

import random
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLabel, QLayout, QPushButton, QVBoxLayout, QWidget

from fearless_builder.core.night.evening import Fate
from fearless_builder.core.words import headed, in_credits, listed, marked, sentences, signed, strung, tr, with_minus
from fearless_builder.games.fearless.campaign import deeds
from fearless_builder.games.fearless.campaign.ledger import Line, Reason, Stop
from fearless_builder.games.fearless.campaign.records import D20, TheFallen, When
from fearless_builder.games.fearless.campaign.weeks import fates_of
from fearless_builder.games.fearless.mercenary import Mercenary, team_cost
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.season import Season
from fearless_builder.ui.documents.kinds import SeasonDocument
from fearless_builder.ui.fearless.campaign.shop import Shop
from fearless_builder.ui.page import Services
from fearless_builder.ui.widgets.containers import Rows
from fearless_builder.ui.widgets.entry_list import EntryList, Row
from fearless_builder.ui.widgets.fields import Fields, fill_box
from fearless_builder.ui.widgets.forms import chain_tabs, load_form, open_at
from fearless_builder.ui.widgets.labels import ElidedLabel, brief, caption, disable_if, shortened, show_text
from fearless_builder.ui.widgets.number_field import NumberField
from fearless_builder.ui.widgets.panel import Panel

_OUTCOMES = {
    Reason.WIN: marked("won against {players}"),
    Reason.DRAW: marked("drew with {players}"),
    Reason.LOSS: marked("lost against {players}"),
    Reason.BYE: marked("a bye"),
    None: marked("no result"),
}


class FateRow(Panel):
    """What the game did to one mercenary."""

    title: ElidedLabel
    fell: QCheckBox
    kills: NumberField
    injury: QWidget
    roll: NumberField
    roll_button: QPushButton
    outcome: QLabel
    lost_flow: QLayout

    _fate: Fate

    def __init__(self, told: Callable[[Fate, Hashable], None], rolled: Callable[[str, int, Hashable], None]) -> None:
        super().__init__()
        load_form("fearless/campaign/fate_row", self, ElidedLabel, NumberField)
        self._told, self._items = told, tuple[str, ...]()
        self.lost: list[QCheckBox] = []
        self.fields = Fields(
            self, lambda key, value: told(replace(self._fate, **{key: value}), key == "kills" and self)
        )
        self.fields.bind(self.fell, "fell")
        self.fields.bind(self.kills, "kills")
        for signal in (self.roll.typed, self.roll.withdrawn):
            signal.connect(lambda: rolled(self._fate.id, self.roll.value(), self.roll))
        self.roll_button.clicked.connect(lambda: rolled(self._fate.id, random.randint(1, D20), None))

    def show_fate(self, stop: Stop, mercenary: Mercenary, fate: Fate, fallen: TheFallen) -> None:
        self._fate, career = fate, deeds.career_of(mercenary)
        self.title.setText(tr("{name} (lent)", name=fate.name) if career.guest else fate.name)
        self.fields.show(fate)
        fall = next((each for each in stop.falls if deeds.career_of(each.mercenary).id == fate.id), None)
        self.injury.setVisible(bool(fall) and fallen is TheFallen.ROLL)
        if (roll := stop.report.roll_of(fate.id)) != self.roll.value():
            with QSignalBlocker(self.roll):
                self.roll.setValue(roll)
        outcome = tr("Roll for the injury, or type what the die shows.") if fall else ""
        if fall and fall.row:
            outcome = strung(fall.row.title, "" if fall.row.fatal else fall.row.injury.rule)
        show_text(self.outcome, outcome)
        self.fell.setAccessibleName(tr("{name} fell", name=fate.name))
        self.kills.setAccessibleName(tr("Kills of {name}", name=fate.name))
        self.roll.setAccessibleName(tr("Injury roll of {name}", name=fate.name))
        self._show_items(mercenary, 0 if career.guest else len(mercenary.equipment) - len(career.lent))

    def tab_stops(self) -> list[QWidget]:
        return [self.fell, self.kills, self.roll, self.roll_button, *self.lost]

    def _show_items(self, mercenary: Mercenary, owned: int) -> None:
        titles, lost = deeds.item_names(mercenary), deeds.places_of(self._fate.lost, mercenary)
        self._items = deeds.names_in_a_result(mercenary, range(owned))
        while len(self.lost) < owned:
            self.lost.append(QCheckBox())
            self.lost[-1].clicked.connect(self._lose)
            self.lost_flow.addWidget(self.lost[-1])
        for at, box in enumerate(self.lost):
            box.setVisible(at < owned)
            box.setChecked(at in lost)
            box.setText(tr("Lost: {item}", item=caption(titles[at], 24)) if at < owned else "")

    def _lose(self) -> None:
        lost = tuple(name for name, box in zip(self._items, self.lost, strict=False) if box.isChecked())
        self._told(replace(self._fate, lost=lost), None)


class AfterGameDialog(QDialog):
    players: QComboBox
    stops: QComboBox
    value: QLabel
    purse: QLabel
    faults: QLabel
    winnings: QLabel
    no_game: QLabel
    fates_layout: QVBoxLayout
    shop_layout: QVBoxLayout
    ledger: EntryList
    back_button: QPushButton
    footnote: QLabel
    done_button: QPushButton

    def __init__(self, services: Services, document: SeasonDocument[Evening], player: str, when: When | None) -> None:
        super().__init__(services.window)
        load_form("fearless/campaign/after_game", self, EntryList)
        self._document, self._player = document, player
        self._when = when or self._season.books.accounts[player].next_stop.report.when
        self._lines: list[tuple[Stop, Line | None]] = []
        self.fates = Rows(self.fates_layout, self._new_row)
        catalogue, house_rules = services.library.catalogue(document.game), document.season.evenings[-1].house_rules
        self.shop = Shop(catalogue, house_rules, services.fight_workers)
        self.shop_layout.addWidget(self.shop)
        self.shop.taken.connect(lambda text, deed: self._edit(text, Season.with_deed, deed))
        self.players.activated.connect(self._choose_player)
        self.stops.activated.connect(self._choose_stop)
        self.ledger.currentRowChanged.connect(self._show_line)
        self.back_button.clicked.connect(self._take_back)
        self.done_button.clicked.connect(self._finish)
        self.finished.connect(self.shop.battles.stop)
        self._show(ledger_follows=True)
        open_at(self, 80, 42)
        (self.fates[0].fell if len(self.fates) else self.shop.offers).setFocus()

    @property
    def _season(self) -> Season:
        season = self._document.season
        assert isinstance(season, Season)
        return season

    @property
    def _stop(self) -> Stop:
        books = self._season.books
        return books.stop_of(self._player, self._when) or books.accounts[self._player].next_stop

    def _show(self, *, ledger_follows: bool = False) -> None:
        books, stop, titles = self._season.books, self._stop, self._season.player_titles
        account, self._when = books.accounts[self._player], stop.report.when
        fill_box(self.players, [brief(titles[it]) for it in books.accounts], list(books.accounts).index(self._player))
        self._open = [each for each in account.stops if each.is_open or each is stop]
        fill_box(self.stops, [_in_words(each, titles) for each in self._open], self._open.index(stop))
        self.value.setText(tr("Team's value: {credits} Cr", credits=team_cost(stop.team)))
        self.purse.setText(tr("Purse: {credits} Cr", credits=with_minus(stop.purse)))
        faults = [f"{each.title} · {line.fault}" for each, line in account.faults()]
        way_out = tr("Choose it in the ledger to take it back.") if faults else ""
        show_text(self.faults, sentences(shortened("\n".join(faults[:3]), 500), way_out))
        paid = [headed(line.text, in_credits(signed(line.credits))) for line in stop.lines if line.deed is None]
        self.winnings.setText("\n".join(paid[:12]) or tr("None."))
        self._show_fates(stop)
        self.shop.show_stop(books, stop)
        self._lines = [(each, line) for each in account.stops if each.lines for line in (None, *each.lines)]
        last = max((at for at, (each, _) in enumerate(self._lines) if each is stop), default=len(self._lines) - 1)
        self.ledger.show_rows([_row(*each) for each in self._lines], last if ledger_follows else None)
        self._show_line()
        self.footnote.setText(books.rules.whose)

    def _show_fates(self, stop: Stop) -> None:
        members = stop.fielded.characters if stop.fielded and stop.is_played else ()
        show_text(self.no_game, "" if members else tr("No game was played."))
        self.fates.resize(len(members))
        for row, mercenary, fate in zip(self.fates, members, fates_of(stop), strict=False):
            row.show_fate(stop, mercenary, fate, self._season.books.rules.fallen)
        shop = (self.shop.members, self.shop.offers, self.shop.take_button, self.shop.chances_button)
        chain_tabs(self.stops, *(each for row in self.fates for each in row.tab_stops()), *shop, self.ledger)

    def _show_line(self) -> None:
        line = self._lines[self.ledger.currentRow()][1] if self._lines else None
        is_deed = line is not None and line.deed is not None
        disable_if(self.back_button, "" if is_deed else tr("Choose something that was bought, sold or trained."))

    def _new_row(self, _: int) -> FateRow:
        row = FateRow(
            lambda fate, run: self._edit(tr("Note the Fallen"), Season.with_fate, fate, run=run or None),
            lambda who, roll, run: self._edit(tr("Roll an Injury"), Season.with_roll, who, roll, run=run),
        )
        row.fields.run_ended.connect(self._document.end_run)
        row.roll.began.connect(self._document.end_run)
        return row

    def _edit(self, text: str, change: Callable[..., Season], *what: object, run: Hashable = None) -> None:
        self._document.edit_season(text, lambda it: change(it, self._player, self._when, *what), run=run)
        self._show(ledger_follows=True)

    def _take_back(self) -> None:
        stop, line = self._lines[self.ledger.currentRow()]
        assert line and line.deed is not None
        change = partial(Season.without_deed, player=self._player, when=stop.report.when, place=line.deed)
        self._document.edit_season(tr("Take Back"), change)
        self._show()

    def _choose_player(self, index: int) -> None:
        self._player, account = list(self._season.books.accounts.items())[index]
        self._turn_to(account.next_stop)

    def _choose_stop(self, index: int) -> None:
        self._turn_to(self._open[index])

    def _turn_to(self, stop: Stop) -> None:
        self._when = stop.report.when
        self._document.end_run()
        self._show(ledger_follows=True)

    def _finish(self) -> None:
        """With nothing ticked, nobody fell."""
        if len(self.fates) and not self._stop.fates:
            self._edit(tr("Note the Fallen"), Season.with_fate, fates_of(self._stop)[0])
        self.accept()


def _in_words(stop: Stop, titles: dict[str, str]) -> str:
    if not stop.report.when.evening:
        return stop.title
    outcome = tr(_OUTCOMES[stop.outcome], players=listed([brief(titles[each]) for each in stop.opponents]))
    return strung(stop.title, outcome, tr("to be filled in") if stop.is_due else "")


def _row(stop: Stop, line: Line | None) -> Row:
    if line is None:
        return Row(((stop.title, tr("leaves {credits} Cr", credits=with_minus(stop.purse))),))
    return Row(
        ((line.text, tr("not done") if line.void else in_credits(signed(line.credits))),),
        dimmed=True,
        flagged=bool(line.fault),
    )
