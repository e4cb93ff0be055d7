"""Shopping, training and recruiting after a game, and what an offer would do to the team's chances."""

from math import ceil

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QWidget

from fearless_builder.core.catalogue import AnyCatalogue
from fearless_builder.core.studies.study import StudyRun
from fearless_builder.core.words import in_credits, marked, percent, sentences, signed, strung, tr, trn
from fearless_builder.core.workers import Workers
from fearless_builder.games.fearless.campaign import deeds
from fearless_builder.games.fearless.campaign.chances import Gain, gain
from fearless_builder.games.fearless.campaign.ledger import Books, Stop
from fearless_builder.games.fearless.campaign.records import MOST_DEEDS, Deed, DeedKind
from fearless_builder.games.fearless.choosing.battles import battle, no_odds
from fearless_builder.games.fearless.choosing.collection import cards_for
from fearless_builder.games.fearless.effects import EFFECTS
from fearless_builder.games.fearless.glossary import TERMS
from fearless_builder.games.fearless.house_rules import HouseRules
from fearless_builder.games.fearless.mercenary import Team
from fearless_builder.games.table import GAMES
from fearless_builder.ui.fearless.slot import item_numbers
from fearless_builder.ui.fights.footnotes import estimates_note, left_out_note
from fearless_builder.ui.fights.simulation import Simulation
from fearless_builder.ui.widgets.entry_list import EntryList, Row
from fearless_builder.ui.widgets.fields import fill_box
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import brief, disable_if, shortened, show_text

_VERBS = {
    DeedKind.BUY: marked("Buy"),
    DeedKind.SELL: marked("Sell"),
    DeedKind.TRAIN: marked("Train"),
    DeedKind.RECRUIT: marked("Recruit"),
    DeedKind.DISMISS: marked("Dismiss"),
}


class Shop(QWidget):
    taken = Signal(str, object)
    """The undo step's name, and the deed."""

    members: QComboBox
    career: QLabel
    offers: EntryList
    answer: QLabel
    caveat: QLabel
    take_button: QPushButton
    chances_button: QPushButton

    _books: Books
    _stop: Stop

    def __init__(self, catalogue: AnyCatalogue, house_rules: HouseRules, workers: Workers) -> None:
        super().__init__()
        load_form("fearless/campaign/shop", self, EntryList)
        self._catalogue, self._house_rules = catalogue, house_rules
        self._who: list[str | None] = []
        self._offers: list[Deed] = []
        self._study: StudyRun[Gain] | None = None
        self.battles = Simulation(self, workers)
        self.battles.progressed.connect(self._show_chances)
        self.members.activated.connect(lambda: self._show_offers(0))
        self.offers.currentRowChanged.connect(self._show_choice)
        self.offers.chosen.connect(self.take_button.click)
        self.take_button.clicked.connect(lambda: self.taken.emit(tr(_VERBS[self._offer.kind]), self._offer))
        self.chances_button.clicked.connect(self._ask)

    def show_stop(self, books: Books, stop: Stop) -> None:
        team, before = stop.team, self._who[self.members.currentIndex()] if self._who else ""
        self._books, self._stop = books, stop
        self._who = [*(deeds.career_of(each).id for each in team.characters), None]
        worth = zip(team.character_titles, team.characters, strict=True)
        labels = [tr("For {name} ({credits} Cr)", name=brief(title), credits=each.cost) for title, each in worth]
        fill_box(self.members, [*labels, tr("A new recruit")], self._who.index(before) if before in self._who else 0)
        self._show_offers(None if before in self._who else 0)

    @property
    def _offer(self) -> Deed:
        return self._offers[self.offers.currentRow()]

    def _show_offers(self, current: int | None) -> None:
        team, who = self._stop.team, self._who[self.members.currentIndex()]
        mercenary, story = deeds.member(team, who) if who else None, ""
        if mercenary:
            story = "\n".join((GAMES[team.game].summary(mercenary), *deeds.career_of(mercenary).in_words()))
        show_text(self.career, shortened(story, 400))
        self._offers = list(deeds.offers(team, self._books.rules, who, cards_for(team, self._catalogue)))
        self.offers.show_rows(list(map(self._row, self._offers)), current)
        self._show_choice()

    def _row(self, deed: Deed) -> Row:
        team, rules = self._stop.team, self._books.rules
        mercenary, credits = deeds.member(team, deed.who), deeds.credits_for(team, deed, rules)
        if deed.card:
            title, details = deed.card.title, GAMES[team.game].summary(deed.card)
        elif deed.item:
            title = tr("Sell {item}", item=deed.item.title) if deed.kind is DeedKind.SELL else deed.item.title
            details = strung(*item_numbers(deed.item), *map(EFFECTS.phrase, deed.item.effects))
        elif deed.stat and mercenary:
            now, gained = getattr(mercenary.derived.stats, deed.stat), deeds.career_of(mercenary).training[deed.stat]
            title = tr("Train {stat} from {now} to {next}", stat=TERMS[deed.stat].short, now=now, next=now + 1)
            cap = rules.training[deed.stat].cap
            points = trn("{done} of {n} point", "{done} of {n} points", cap, done=gained)
            details = strung(TERMS[deed.stat].name, points)
        else:
            title, details = tr("Dismiss"), tr("The mercenary leaves the team for good.")
        price = in_credits(signed(credits) if credits > 0 else -credits)
        return Row(((title, price), (details, "")), dimmed=bool(self._obstacle(deed)))

    def _obstacle(self, deed: Deed) -> str:
        stop, rules = self._stop, self._books.rules
        if obstacle := deeds.obstacle(stop.team, deed, rules):
            return tr(obstacle)
        price = -deeds.credits_for(stop.team, deed, rules)
        if price > 0 and (short := price - self._books.accounts[stop.report.player].to_spend(stop)) > 0:
            return tr("The purse is {credits} Cr short.", credits=short)
        full = len(stop.report.deeds) >= MOST_DEEDS
        return tr("At most {most} things can be done after one game.", most=MOST_DEEDS) if full else ""

    def _show_choice(self) -> None:
        self._study = None
        self.battles.pause()
        obstacle = self._obstacle(self._offer)
        self.take_button.setText(tr(_VERBS[self._offer.kind]))
        disable_if(self.take_button, obstacle)
        disable_if(self.chances_button, self._why_no_chances())
        self.answer.hide()
        show_text(self.caveat, obstacle)

    def _teams(self) -> tuple[Team, Team, list[Team]]:
        """Without the offer and with it, and the others as they are today."""
        stop, accounts = self._stop, self._books.accounts
        rivals = [it.team for player, it in accounts.items() if player != stop.report.player and not no_odds(it.team)]
        return stop.team, deeds.done(stop.team, self._offer, self._books.rules), rivals

    def _why_no_chances(self) -> str:
        if obstacle := deeds.obstacle(self._stop.team, self._offer, self._books.rules):
            return tr(obstacle)
        before, after, rivals = self._teams()
        return no_odds(before) or no_odds(after) or ("" if rivals else tr("The season has no other team to fight."))

    def _ask(self) -> None:
        before, after, rivals = self._teams()
        contest = battle((before, rivals[0]), self._house_rules, None)
        self._study = self.battles.pursue(contest, gain(before, after, rivals))
        self._show_chances()

    def _show_chances(self) -> None:
        if not (study := self._study):
            return
        if not study.finished:
            working = tr("Fighting it out: {share}", share=percent(study.progress))
            show_text(self.answer, self.battles.runs[0].failure or working)
            return
        found, (_, after, rivals) = study.answer, self._teams()
        text = marked("The team's chances go from {before} to {after}.")
        if abs(found.after - found.before) <= found.margin:
            text = marked("No clear difference: {before} without it, and {after} with it.")
        show_text(self.answer, tr(text, before=percent(found.before), after=percent(found.after)))
        how = trn(
            "{fights:,} fights each way against the other team, on open ground, with a draw as half a win.",
            "{fights:,} fights each way against the {n} other teams, on open ground, with a draw as half a win.",
            len(rivals),
            fights=found.fights,
        )
        luck = trn(
            "Luck may move the difference by {n} point.",
            "Luck may move the difference by {n} points.",
            ceil(100 * found.margin),
        )
        teams = (after, *rivals)
        sides, names = [team.characters for team in teams], [brief(team.title) for team in teams]
        doubts = estimates_note(after.game, (each for side in sides for each in side))
        left_out = shortened(left_out_note(after.game, sides, teams=names), 300)
        show_text(self.caveat, sentences(how, luck if found.margin else "", left_out, doubts))
