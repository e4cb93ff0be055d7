"""Beside a campaign's evening: every player's purse and team, and what is still to be settled."""

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from fearless_builder.core.words import sentences, strung, tr, trn, with_minus
from fearless_builder.games.fearless.campaign.ledger import Account
from fearless_builder.games.fearless.campaign.records import When
from fearless_builder.games.fearless.mercenary import team_cost
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.season import Season
from fearless_builder.ui.documents.kinds import SeasonDocument
from fearless_builder.ui.fearless.campaign.after_game import AfterGameDialog
from fearless_builder.ui.fearless.campaign.rules_dialog import edit_club_rules
from fearless_builder.ui.page import Services
from fearless_builder.ui.widgets.dialogs import run
from fearless_builder.ui.widgets.entry_list import EntryList, Row
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import disable_if


class CampaignPanel(QWidget):
    players: EntryList
    footnote: QLabel
    after_button: QPushButton
    rules_button: QPushButton

    _document: SeasonDocument[Evening]

    def __init__(self, services: Services) -> None:
        super().__init__()
        load_form("fearless/campaign/panel", self, EntryList)
        self._services, self._ids = services, list[str]()
        self.players.chosen.connect(self.after_button.click)
        self.after_button.clicked.connect(lambda: self.open_for(self._ids[self.players.currentRow()]))
        self.rules_button.clicked.connect(
            lambda: edit_club_rules(self, self._document, services.library.catalogue(self._document.game))
        )

    def show_document(self, document: SeasonDocument[Evening]) -> None:
        self._document, season = document, document.season
        assert isinstance(season, Season)
        accounts, titles = season.books.accounts, season.player_titles
        self._ids = list(accounts)
        self.players.show_rows([_row(titles[player], account) for player, account in accounts.items()])
        meeting = tr(
            "Any two teams may meet. With “Make it fair”, the weaker one borrows items or a mercenary for that game. "
            "If it is still worth less, counting its purse, it is paid {share}% of the difference.",
            share=season.books.rules.underdog,
        )
        self.footnote.setText(sentences(meeting, season.books.rules.whose))
        disable_if(self.after_button, "" if accounts else tr("Add a team first."))

    def open_for_the_match(self, document: SeasonDocument[Evening]) -> None:
        """For a player of the selected match, or else one whose turn it is. Without a campaign, offers to start one."""
        self._document, season, evening = document, document.season, document.evening
        assert isinstance(season, Season)
        if not (season.campaign and season.books.accounts):
            self.rules_button.click()
            return
        when, books = When(evening=evening.id, round=document.round_index), season.books
        seated = (
            books.stop_of(evening.entrants[at].id, when) for at in (document.match.teams if document.match else ())
        )
        stops = [*(it for it in seated if it and it.outcome), *(it.next_stop for it in books.accounts.values())]
        stop = next((each for each in stops if each.is_due), stops[0])
        self.open_for(stop.report.player, stop.report.when)

    def open_for(self, player: str, when: When | None = None) -> None:
        run(AfterGameDialog(self._services, self._document, player, when))


def _row(title: str, account: Account) -> Row:
    due, team = sum(stop.is_due for stop in account.stops), account.team
    size = trn("{n} mercenary", "{n} mercenaries", len(team.characters))
    lines = (
        (title, tr("Purse: {credits} Cr", credits=with_minus(account.purse))),
        (
            strung(size, tr("worth {credits} Cr", credits=team_cost(team))),
            trn("{n} game to fill in", "{n} games to fill in", due) if due else "",
        ),
    )
    return Row(lines, flagged=bool(account.faults()))
