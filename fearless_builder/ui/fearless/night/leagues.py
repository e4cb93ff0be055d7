"""How a season grows: from a lone evening, from files, and from a league that release 2 kept as a list of paths."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from fearless_builder.core.night.evening import AnyEvening, BaseEvening, E
from fearless_builder.core.night.season import MOST_EVENINGS, AnySeason
from fearless_builder.core.problems import InputError
from fearless_builder.core.words import sentences, tr, trn
from fearless_builder.storage.disk import fingerprint, same_file
from fearless_builder.storage.opening import open_evenings
from fearless_builder.ui.documents.kinds import AnyEveningDocument, EveningLink, SeasonDocument
from fearless_builder.ui.fearless.night.round_panel import results_to_come
from fearless_builder.ui.page import Services
from fearless_builder.ui.settings import Settings
from fearless_builder.ui.widgets.dialogs import Role, ask, refuse
from fearless_builder.ui.widgets.notices import Notice, Toast

_LISTS = "league"
"""The settings' group. Each list is kept under the fingerprint of its own evening's path, and names the others."""


def next_week(services: Services, night: AnyEveningDocument) -> None:
    """A lone evening becomes a season first."""
    document = night if isinstance(night, SeasonDocument) else make_season(services, night)
    if not document:
        return
    week, latest = len(document.season.evenings), document.season.evenings[-1]
    if unplayed := results_to_come(match for each in latest.rounds for match in each.matches):
        lacking = trn("{name} still lacks {n} result.", "{name} still lacks {n} results.", unplayed, name=latest.title)
        question = sentences(lacking, tr("You can record a result later, but next week is paired without it."))
        if document is night and ask(services.window, question, (tr("Go On to Next Week"), Role.AcceptRole)) is None:
            return
    document.edit_season(tr("Next Week"), lambda season: season.with_next_week(), week=week)


def make_season(services: Services, night: AnyEveningDocument) -> SeasonDocument[AnyEvening] | None:
    """It takes the place of the evening's tab, with the rest of its league if it has one. No file is changed."""
    assert night.game.night
    keys, paths = _remembered(services.settings, night.path) if night.path else ([], [])
    evenings, errors = _read(services, paths) if paths else ([night.evening], [])
    question = "\n\n".join((tr("Not every evening of this league can be read. You can add them later."), *errors[:10]))
    if errors and ask(services.window, question, (tr("Go On Without Them"), Role.AcceptRole)) is None:
        return None
    season = replace(night.game.night.season_of(evenings), name=tr("Season of {name}", name=evenings[0].title[:150]))
    if _is_too_long(services, season):
        return None
    document: SeasonDocument[AnyEvening] = SeasonDocument(season)
    document.undo_stack.resetClean()
    text = trn(
        "This season holds the evening and all that follow. Save it, and hand that file to the next organiser.",
        "This season holds {n} evenings and all that follow. Save it, and hand that file to the next organiser.",
        len(season.evenings),
    )
    document.notices.post("recovered", Notice(text))  # A save takes this one down.

    def forget_the_lists() -> None:
        while document.path and keys and not errors:
            services.settings.remove(keys.pop())

    document.standing_changed.connect(forget_the_lists)
    services.workspace.add(document)
    for each in services.workspace.documents:
        link: EveningLink | None = getattr(each, "link", None)
        if link and link.among([night]):
            link.lead_to(document)
    services.workspace.remove(night)
    return document


def offer_season(services: Services, night: AnyEveningDocument) -> None:
    """Where the evening's file is in a remembered league."""
    if night.path and len(paths := _remembered(services.settings, night.path)[1]) > 1:
        text = tr(
            "This computer remembers a league of {count} evenings with this one. A season keeps them in one file.",
            count=len(paths),
        )
        answers = ((tr("Make It a Season"), lambda: make_season(services, night)), (tr("Not Now"), None))
        night.notices.post("league", Notice(text, answers))


def add_evenings(services: Services, document: SeasonDocument[E], paths: Sequence[Path]) -> None:
    """In the order of their files' names, with week 2 before week 10."""
    evenings, errors = _read(
        services, sorted(paths, key=lambda path: re.sub(r"\d+", lambda it: it[0].zfill(9), path.name))
    )
    if errors:
        refuse(services.window, "\n\n".join(errors[:10]))
    if evenings and not _is_too_long(services, season := document.season.with_evenings(evenings)):
        if season == document.season:
            Toast(services.window, tr("The season has all of that already."))
        document.edit_season(tr("Add Evenings"), lambda _: season, week=len(season.evenings) - 1)


def _is_too_long(services: Services, season: AnySeason) -> bool:
    if too_long := len(season.evenings) > MOST_EVENINGS:
        refuse(services.window, tr("A season holds at most {most} evenings.", most=MOST_EVENINGS))
    return too_long


def _read(services: Services, paths: Iterable[Path]) -> tuple[list[Any], list[str]]:
    """A lone evening that is open counts as it stands, saved or not."""
    evenings, errors = list[AnyEvening](), []
    for path in paths:
        shown = (it.whole for it in services.workspace.documents if it.path and same_file(it.path, path))
        try:
            evenings += [it for it in shown if isinstance(it, BaseEvening)] or open_evenings(path)[0]
        except InputError as error:
            errors.append(str(error))
    return evenings, errors


def _remembered(settings: Settings, path: Path) -> tuple[list[str], list[Path]]:
    """The keys of the lists of this evening's league, and all its files, the earliest first."""
    lists = {key: [Path(line) for line in settings.text(key).split("\n") if line] for key in settings.keys(_LISTS)}
    named = {each for paths in lists.values() for each in paths}
    nearby = (each for folder in {path.parent, *(it.parent for it in named)} for each in folder.glob("*.json"))
    for each in {path, *named, *settings.paths("recent"), *nearby} if lists else ():
        lists.get(f"{_LISTS}/{fingerprint(os.fsencode(each))[:16]}", []).append(each)
    keys = sorted((key for key, paths in lists.items() if path in paths), key=lambda key: -len(lists[key]))
    files = list(dict.fromkeys(each for key in keys for each in lists[key]))
    return [key for key, paths in lists.items() if set(paths) <= set(files)], files
