"""What the sides of a fight are called, and what its figures rest on, in words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from fearless_builder.core.fight.contest import Contest, NotCounted, bare, not_counted, not_counted_in_words
from fearless_builder.core.names import told_apart
from fearless_builder.core.roster import Character
from fearless_builder.core.words import clauses, listed, sentences, tr
from fearless_builder.games.table import GAMES
from fearless_builder.ui.widgets.labels import brief


def side_names(contest: Contest) -> tuple[str, ...]:
    return contest.names or tuple(told_apart([brief(side[0].title) for side in contest.sides]))


def duel_sides(*duellists: tuple[Character, str]) -> tuple[tuple[Character], ...]:
    """Each character under the title that its roster shows. Where those are alike too, the fight numbers them."""
    alike = len({title for _, title in duellists}) == 1
    return tuple((bare(each if alike else replace(each, name=title)),) for each, title in duellists)


def estimates_note(game_id: str, characters: Iterable[Character]) -> str:
    doubtful = [brief(each.title) for each in characters if GAMES[game_id].fights.rests_on_estimates(each)]
    names = list(dict.fromkeys(doubtful))
    if len(doubtful) > 3:
        return tr("These numbers rest on estimates for {number} of the fighters.", number=len(doubtful))
    return tr("These numbers rest on estimates for {names}.", names=listed(names)) if names else ""


def left_out_note(
    game_id: str, sides: Sequence[Sequence[Character]], *, exact: bool = False, teams: Sequence[str] = ()
) -> str:
    """With the names of the `teams`, a fighter who has a namesake on another side is known by the team."""
    fights = GAMES[game_id].fights
    titles = [title for side in sides for title in {each.title for each in side}]
    if teams and len(set(titles)) < len(titles) and any(side[1:] for side in sides):
        return not_counted_in_words(
            NotCounted(tr("{name} ({team})", name=who, team=team), what)
            for team, side in zip(teams, sides, strict=True)
            for who, what in not_counted(fights, [side], exact=exact)
        )
    return not_counted_in_words(not_counted(fights, sides, exact=exact))


def rules_note(game_id: str, house_rules: object) -> str:
    rules = GAMES[game_id].house_rules_in_words(house_rules)
    return tr("House rules: {rules}.", rules=clauses(rules)) if rules else ""


def cautions(contest: Contest, *, estimates: bool = True, left_out: bool = True) -> str:
    """What is left out, or is not the rulebook's word. A view that says either elsewhere turns it off."""
    return sentences(
        left_out_note(contest.game, contest.sides, teams=contest.names) if left_out else "",
        GAMES[contest.game].fights.caveat(contest),
        estimates_note(contest.game, (each for side in contest.sides for each in side)) if estimates else "",
        rules_note(contest.game, contest.house_rules),
    )


def tactics_note(contest: Contest) -> str:
    tactics = GAMES[contest.game].fights.tactics
    used = dict.fromkeys(contest.tactics)
    return " ".join(tr("Tactic “{name}”: {description}", name=tr(each), description=tr(tactics[each])) for each in used)


def tactics_in_words(game_id: str) -> str:
    tactics = GAMES[game_id].fights.tactics.items()
    return "\n".join(tr("“{name}”: {description}", name=tr(name), description=tr(does)) for name, does in tactics)
