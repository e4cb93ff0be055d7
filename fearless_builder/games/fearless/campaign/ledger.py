"""The campaign's books: every purse, team and career, from a replay of the results and the recorded deeds.

Nothing here is saved, so a corrected result corrects all that followed, and nothing can be paid twice.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from fearless_builder.core.night.evening import Fate, Match
from fearless_builder.core.problems import Place, Problem, Review
from fearless_builder.core.words import Labelled, marked, tr, trn
from fearless_builder.games.fearless.campaign import deeds
from fearless_builder.games.fearless.campaign.deeds import career_of, member, with_career
from fearless_builder.games.fearless.campaign.records import (
    Campaign,
    ClubRules,
    Deed,
    InjuryRow,
    Report,
    TheFallen,
    When,
)
from fearless_builder.games.fearless.glossary import TERMS
from fearless_builder.games.fearless.mercenary import Mercenary, Team, team_cost
from fearless_builder.games.fearless.night.evening import Evening


class Reason(Labelled):
    PURSE = "purse", marked("Starting purse")
    WIN = "win", marked("A win")
    DRAW = "draw", marked("A draw")
    LOSS = "loss", marked("A defeat")
    BYE = "bye", marked("A bye")
    KILLS = "kills", marked("Kills")
    STAKE = "stake", marked("The stake")
    UNDERDOG = "underdog", marked("For meeting a stronger team")
    INSURANCE = "insurance", marked("Insurance for {name}")
    BUY = "buy", marked("{what} for {name}")
    SELL = "sell", marked("Sold: {what} of {name}")
    TRAIN = "train", marked("{what} +1 for {name}")
    RECRUIT = "recruit", marked("Recruited: {name}")
    DISMISS = "dismiss", marked("Dismissed: {name}")


class Line(NamedTuple):
    reason: Reason
    credits: int
    purse: int
    """After it."""
    name: str = ""
    what: str = ""
    deed: int | None = None
    """Its place among the report's deeds."""
    void: str = ""
    """A marked text that says why the deed can no longer be done. It is then neither carried out nor paid."""

    @property
    def text(self) -> str:
        what = TERMS[self.what].short if self.reason is Reason.TRAIN else self.what
        return tr(self.reason.marked, name=self.name or tr("Unnamed"), what=what)

    @property
    def is_purchase(self) -> bool:
        return self.credits < 0 and self.reason is not Reason.STAKE

    @property
    def is_uncovered(self) -> bool:
        return self.is_purchase and self.purse < 0

    @property
    def fault(self) -> str:
        if self.void:
            return tr("{deed}: not done, and not paid. {reason}", deed=self.text, reason=tr(self.void))
        if not self.is_uncovered:
            return ""
        text = marked("{deed} ({credits} Cr) is not covered: the purse is {short} Cr short.")
        return tr(text, deed=self.text, credits=-self.credits, short=min(-self.purse, -self.credits))


class Fall(NamedTuple):
    """A mercenary who fell in a game, with the career up to its end."""

    mercenary: Mercenary
    row: InjuryRow | None
    """None until the die is rolled."""


@dataclass(kw_only=True, eq=False)
class Stop:
    """A round in one player's campaign, or the time before the first."""

    report: Report
    week: int
    """The evening's place in the season."""
    team: Team
    """After all that was done here."""
    purse: int
    match: int | None = None
    outcome: Reason | None = None
    opponents: tuple[str, ...] = ()
    fielded: Team | None = None
    """As it played, or is to play, with what was lent."""
    fates: Mapping[str, Fate] = field(default_factory=dict)
    """By career. Empty until the result says who fell."""
    falls: list[Fall] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)

    @property
    def lent(self) -> tuple[Deed, ...]:
        """A loan lapses when the opponent changes."""
        return self.report.lent if sorted(self.report.against) == sorted(self.opponents) else ()

    @property
    def is_played(self) -> bool:
        return self.outcome not in (None, Reason.BYE)

    @property
    def is_open(self) -> bool:
        """Whether there is anything to do after it. A match that is still to be played has nothing."""
        return bool(self.outcome or self.report.deeds or not self.report.when.evening)

    @property
    def is_due(self) -> bool:
        """Whether it waits to be told who fell, or for an injury's roll."""
        untold = self.is_played and not self.fates and bool(self.fielded and self.fielded.characters)
        return untold or any(fall.row is None for fall in self.falls)

    @property
    def title(self) -> str:
        when = self.report.when
        if not when.evening:
            return tr("Before the first game")
        return tr("Week {week}, round {round}", week=self.week + 1, round=when.round + 1)

    def book(self, reason: Reason, credits: int, name: str = "") -> None:
        if credits:
            self.purse += credits
            self.lines.append(Line(reason, credits, self.purse, name))


@dataclass
class Account:
    first: Team
    """As it was entered."""
    stops: list[Stop]

    @property
    def team(self) -> Team:
        return self.stops[-1].team

    @property
    def purse(self) -> int:
        return self.stops[-1].purse

    @property
    def has_begun(self) -> bool:
        """Whether anything has happened to the first team."""
        return any(stop.is_played or stop.report.deeds for stop in self.stops)

    @property
    def next_stop(self) -> Stop:
        """The first that is still to be filled in, or else the latest."""
        due = (stop for stop in self.stops if stop.is_due)
        return next(due, None) or next(stop for stop in reversed(self.stops) if stop.is_open)

    def to_spend(self, stop: Stop) -> int:
        """As much as leaves every later purchase covered."""
        later = (line for each in self.stops[self.stops.index(stop) + 1 :] for line in each.lines)
        return min((stop.purse, *(line.purse for line in later if line.is_purchase)))

    def faults(self) -> list[tuple[Stop, Line]]:
        return [(stop, line) for stop in self.stops for line in stop.lines if line.void or line.is_uncovered]

    def dead(self) -> Iterator[tuple[Stop, Mercenary]]:
        return ((stop, fall.mercenary) for stop in self.stops for fall in stop.falls if fall.row and fall.row.fatal)


class Books:
    """They never change once they are made."""

    def __init__(self, campaign: Campaign, evenings: Sequence[Evening], earlier: "Books | None" = None) -> None:
        """The first weeks are taken from the `earlier` books, as far as they follow from the same."""
        self.rules = campaign.rules
        self.accounts: dict[str, Account] = {}
        self._stops: dict[tuple[str, When], Stop] = {}
        self._reports = {(each.player, each.when): each for each in campaign.reports}
        self._strays = _strays(campaign, evenings)
        reports = defaultdict[str, list[Report]](list)
        for report in campaign.reports:
            reports[report.when.evening].append(report)
        whole = (campaign.rules, campaign.before, reports[""], self._strays)
        self._sources: list[object] = [(whole, it.id, it.entrants, it.rounds, reports[it.id]) for it in evenings]
        known = self._take_over(earlier) if earlier else 0
        for week, evening in enumerate(evenings):
            if week >= known and evening.id not in campaign.before:
                self._play_evening(week, evening)

    def stop_of(self, player: str, when: When) -> Stop | None:
        return self._stops.get((player, when))

    def review(self, titles: Mapping[str, str]) -> Review:
        """`titles` are the players'."""
        problems, notes = [], []
        for player, account in self.accounts.items():
            for stop, line in account.faults():
                text = f"{titles[player]} · {stop.title} · {line.fault}"
                problems.append(Problem("void" if line.void else "not_covered", Place(), text))
            if due := sum(stop.is_due for stop in account.stops):
                text = trn(
                    "{player} has {n} game to fill in, under “After the game”.",
                    "{player} has {n} games to fill in, under “After the game”.",
                    due,
                    player=titles[player],
                )
                notes.append(Problem("after_the_game", Place(), text))
        return Review(tuple(problems), tuple(notes))

    def _take_over(self, earlier: "Books") -> int:
        """Returns how many weeks."""
        weeks = sum(takewhile(bool, map(eq, self._sources, earlier._sources)))
        for player, account in earlier.accounts.items():
            if stops := [stop for stop in account.stops if stop.week < weeks]:
                self.accounts[player] = Account(account.first, stops)
        self._stops = {key: stop for key, stop in earlier._stops.items() if stop.week < weeks}
        return weeks

    def _play_evening(self, week: int, evening: Evening) -> None:
        for entrant in evening.entrants:
            if entrant.id not in self.accounts:
                self._open_account(entrant.id, entrant.roster, week)
        for number, each in enumerate(evening.rounds):
            when = When(evening=evening.id, round=number)
            stops: dict[str, Stop] = {}
            for place, match in enumerate(each.matches):
                players = [evening.entrants[at].id for at in match.teams]
                table = [self._new_stop(player, when, week) for player in players]
                for player, stop in zip(players, table, strict=True):
                    stop.match, stop.opponents = place, tuple(other for other in players if other != player)
                    stop.fielded = deeds.with_help(stop.team, stop.lent)
                if evening.is_over(match, number):
                    _settle(self.rules, match, table)
                stops |= dict(zip(players, table, strict=True))
            for player in (entrant.id for entrant in evening.entrants):
                if player in stops or (player, when) in self._reports:
                    self._close(stops.get(player) or self._new_stop(player, when, week))

    def _open_account(self, player: str, roster: Team, week: int) -> None:
        report = self._reports.get((player, When())) or Report(player=player)
        stop = Stop(report=report, week=week, team=deeds.founded(roster, self.rules), purse=0)
        stop.book(Reason.PURSE, self.rules.purse)
        for mercenary in stop.team.characters:
            stop.book(Reason.RECRUIT, -mercenary.cost, mercenary.name)
        self.accounts[player] = Account(roster, [])
        self._close(stop)

    def _new_stop(self, player: str, when: When, week: int) -> Stop:
        account, report = self.accounts[player], self._reports.get((player, when)) or Report(player=player, when=when)
        return Stop(report=report, week=week, team=account.team, purse=account.purse)

    def _close(self, stop: Stop) -> None:
        account, report = self.accounts[stop.report.player], stop.report
        for number, deed in enumerate(report.deeds):
            name = _name_in(account, stop.team, deed)
            void = deeds.obstacle(stop.team, deed, self.rules)
            credits = 0 if void else deeds.credits_for(stop.team, deed, self.rules)
            stop.team = stop.team if void else deeds.done(stop.team, deed, self.rules)
            stop.purse += credits
            what = deed.item.title if deed.item else deed.stat
            stop.lines.append(Line(Reason(deed.kind.value), credits, stop.purse, name, what, number, void))
        account.stops.append(stop)
        self._stops[report.player, report.when] = stop
        for stray in self._strays.get((report.player, report.when), ()):
            self._close(self._new_stop(report.player, stray.when, stop.week))


_LATEST: deque[Books | None] = deque([None], maxlen=1)


def books_of(campaign: Campaign, evenings: Sequence[Evening]) -> Books:
    """Most edits are of the last week, and a long season would otherwise be replayed whole for each."""
    _LATEST.append(books := Books(campaign, evenings, _LATEST[0]))
    return books


def _strays(campaign: Campaign, evenings: Sequence[Evening]) -> dict[tuple[str, When], list[Report]]:
    """Reports of a round that was removed. What was bought then is kept, and follows the player's report before."""
    counted = (each for each in evenings if each.id not in campaign.before)
    rounds = {(entrant.id, each.id): len(each.rounds) for each in counted for entrant in each.entrants}
    strays: dict[tuple[str, When], list[Report]] = {}
    latest: dict[str, When] = {}
    for report in campaign.reports:
        if report.when == When() or report.when.round < rounds.get((report.player, report.when.evening), 0):
            latest[report.player] = report.when
        elif report.deeds:
            strays.setdefault((report.player, latest.get(report.player, When())), []).append(report)
    return strays


def _name_in(account: Account, team: Team, deed: Deed) -> str:
    teams = (team, *(stop.team for stop in reversed(account.stops)))
    known = deed.card or next(filter(None, (member(each, deed.who) for each in teams)), None)
    return known.name if known else ""


def _settle(rules: ClubRules, match: Match, table: Sequence[Stop]) -> None:
    if not (match.result and match.is_game):
        table[0].outcome = Reason.BYE
        table[0].book(Reason.BYE, rules.bye)
        return
    winner, values = match.result.winner, [team_cost(stop.fielded or stop.team) for stop in table]
    for side, (index, stop) in enumerate(zip(match.teams, table, strict=True)):
        stop.outcome = Reason.DRAW if winner is None else Reason.WIN if winner == index else Reason.LOSS
        team = stop.fielded or stop.team
        ids = {title: career_of(each).id for title, each in zip(team.character_titles, team.characters, strict=True)}
        stop.fates = {fate.id: fate for fate in _identified(match.fates_of(index), ids, unchanged=not match.lineups)}
        behind = max(values) - values[side] - max(stop.purse, 0)  # Or it would pay to hoard.
        stop.book(stop.outcome, getattr(rules, stop.outcome))
        if winner is not None:
            stop.book(Reason.STAKE, rules.stake * (len(table) - 1 if winner == index else -1))
        stop.book(Reason.KILLS, rules.kill * sum(fate.kills for fate in stop.fates.values() if fate.id in ids.values()))
        stop.book(Reason.UNDERDOG, max(behind, 0) * rules.underdog // 100)
        after = (_after_the_game(rules, stop, each) for each in stop.team.characters)
        stop.team = replace(stop.team, characters=tuple(filter(None, after)))


def _identified(fates: Sequence[Fate], ids: dict[str, str], *, unchanged: bool) -> list[Fate]:
    """Those noted before the campaign began have only a name, which may be in another language. `ids` are by title."""
    by_place = unchanged and len(fates) == len(ids) and not any(each.id for each in fates)
    places = list(ids.values()) if by_place else [""] * len(fates)
    return [replace(it, id=it.id or ids.get(it.name, there)) for it, there in zip(fates, places, strict=True)]


def _after_the_game(rules: ClubRules, stop: Stop, mercenary: Mercenary) -> Mercenary | None:
    """None for one who has died."""
    career = career_of(mercenary)
    fate = stop.fates.get(career.id)
    scars = tuple(replace(it, games=it.games - 1) if it.games else it for it in career.scars if it.games != 1)
    kills = career.kills + (fate.kills if fate else 0)
    mercenary = with_career(mercenary, games=career.games + 1, kills=kills, scars=scars)
    if fate and fate.lost:
        for at in reversed(deeds.places_of(fate.lost, member(stop.fielded or stop.team, career.id) or mercenary)):
            mercenary = deeds.without_item(mercenary, at, rules) if at < len(mercenary.equipment) else mercenary
    if not (fate and fate.fell):
        return mercenary
    row: InjuryRow | None = InjuryRow(up_to=0, fatal=rules.fallen is TheFallen.DIE)
    if rules.fallen is TheFallen.ROLL:
        row = rules.row_for(roll) if (roll := stop.report.roll_of(career.id)) else None
    stop.falls.append(Fall(mercenary, row))
    if row and row.fatal:
        stop.book(Reason.INSURANCE, mercenary.cost * rules.insurance // 100, mercenary.name)
        return None
    if row and not row.injury.is_harmless:
        return with_career(mercenary, scars=(*scars, row.injury))
    return mercenary
