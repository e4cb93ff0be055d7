"""Make it fair in a campaign, where it only lends to the team of lower value, and for one game."""

from dataclasses import replace

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from fearless_builder.core.words import listed, tr
from fearless_builder.games.fearless.campaign.deeds import help_in
from fearless_builder.games.fearless.campaign.records import When
from fearless_builder.games.fearless.mercenary import team_cost
from fearless_builder.games.fearless.night.evening import Evening
from fearless_builder.games.fearless.night.fairness import Question, Suggestion
from fearless_builder.games.fearless.night.season import Season
from fearless_builder.ui.documents.kinds import EveningDocument, SeasonDocument
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import brief


class Lending(QWidget):
    """It shows what is lent for the selected match, if anything is."""

    lent: QLabel
    back_button: QPushButton

    _document: SeasonDocument[Evening]
    _bare: Season
    """With nothing lent for that match."""

    def __init__(self) -> None:
        super().__init__()
        load_form("fearless/campaign/lending", self)
        self.back_button.clicked.connect(lambda: self._document.edit_season(tr("Give Back"), lambda _: self._bare))

    def adapted(self, document: EveningDocument[Evening], question: Question) -> Question:
        """A new loan takes the place of the old, so it is sought for the teams as they are without one."""
        self.hide()
        if not (isinstance(document, SeasonDocument) and question.evening.in_campaign):
            return question
        season, evening, places = document.season, question.evening, question.match.teams
        assert isinstance(season, Season)
        self._document, self._bare, self._when = document, season, When(evening=evening.id, round=document.round_index)
        for at in places:
            stop = season.books.stop_of(evening.entrants[at].id, self._when)
            if stop and stop.lent:
                what = listed([brief(entry.title) for deed in stop.lent if (entry := deed.card or deed.item)])
                team = brief(evening.team(at).title)
                self.lent.setText(tr("Lent to {team} for this game: {things}.", team=team, things=what))
                self._bare = self._bare.with_help(stop.report.player, self._when, ())
                self.show()
        bare = evening if self._bare is season else replace(self._bare.evening(document.week), name="")
        shop = season.books.rules.shop
        return question._replace(
            evening=bare,
            catalogue=replace(question.catalogue, items=shop),
            built_in=replace(question.built_in, items=shop),
            helped=min(places, key=lambda at: team_cost(bare.entrants[at].roster)),
        )

    def lend(self, question: Question, suggestion: Suggestion) -> None:
        season = self._bare
        for at, variant in suggestion.variants:
            entrant = question.evening.entrants[at]
            season = season.with_help(entrant.id, self._when, help_in(entrant.roster, variant.team))
        self._document.edit_season(tr("Make It Fair"), lambda _: season)
