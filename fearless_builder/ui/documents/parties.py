"""The way from a party's encounter to the tracker, and back to that party."""

import uuid
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from fearless_builder.core.fight.contest import Contest
from fearless_builder.core.fight.dice import SeededDice
from fearless_builder.core.tracking.encounter import AnyEncounter, TrackedEncounter
from fearless_builder.core.words import marked, tr
from fearless_builder.storage.disk import same_file
from fearless_builder.ui.documents.document import AnyDocument
from fearless_builder.ui.documents.files import Files
from fearless_builder.ui.documents.kinds import RosterDocument
from fearless_builder.ui.documents.tracked import TrackedDocument
from fearless_builder.ui.documents.workspace import Workspace
from fearless_builder.ui.widgets.dialogs import Role, ask, refuse
from fearless_builder.ui.widgets.notices import Notice

_GAME_AFRESH = marked(
    "The teams or house rules have changed, so this game begins afresh. The earlier one has its own tab."
)
_FIGHT_AFRESH = marked(
    "The sheets or the foes have changed, so this fight begins afresh. The earlier one has its own tab."
)


def run_encounter(workspace: Workspace, party: RosterDocument, contest: Contest, name: str) -> None:
    """Opens the tracker, or goes on with the same fight where that is under way. Raises InputError where it cannot."""
    tracking = party.game.tracking
    assert tracking
    assert issubclass(tracking.game_type, TrackedEncounter)
    game = tracking.game_type.begun(party.roster, contest, name, SeededDice(uuid.uuid4().hex))
    earlier = [
        each
        for each in workspace.documents
        if isinstance(each, TrackedDocument) and party_among(each, workspace.rosters) is party
        if each.value.name == name and each.value.id not in party.roster.tracked
        if not each.value.result or each.value.has_the_foes_of(game)
    ]
    if same := next((each for each in earlier if not each.value.result and each.value.goes_on_from(game)), None):
        workspace.bring_forward(same)
        return
    # With other foes, it still takes the place of a run that is under way.
    document = TrackedDocument(replace(game, id=earlier[-1].value.id) if earlier else game)
    make_way(workspace, [each for each in earlier if not each.value.goes_on_from(game)], document)
    document.party = document.began_in = party
    document.select(game.order[game.turn])
    workspace.add(document)


def make_way(workspace: Workspace, earlier: Sequence[AnyDocument], afresh: AnyDocument) -> None:
    """Closes the untouched games that began on other terms. The new one tells of any that stays."""
    for each in earlier:
        if each.modified or each.path:
            afresh.notices.post("afresh", Notice(tr(_FIGHT_AFRESH if afresh.game.role_playing else _GAME_AFRESH)))
        else:
            workspace.remove(each)


def party_among(fight: TrackedDocument[AnyEncounter], rosters: Sequence[RosterDocument]) -> RosterDocument | None:
    """By its file. One that had none, or whose file is gone, goes by its name."""
    if not isinstance(fight.value, TrackedEncounter):
        return None
    if fight.party in rosters:
        return fight.party
    parties, name = [each for each in rosters if each.game is fight.game], fight.to_keep.party.name
    if file := fight.party_file:
        parties = [each for each in parties if each.path and same_file(each.path, file)]
    else:
        parties = [each for each in parties if each.roster.name == name]
    return parties[0] if len(parties) == 1 else None


def find_party(
    window: QWidget, workspace: Workspace, files: Files, fight: TrackedDocument[AnyEncounter]
) -> RosterDocument | None:
    """Opens it where it is closed, and asks for it where its file is gone."""
    if not party_among(fight, workspace.rosters) and fight.party_file:
        files.open_all([fight.party_file])
    if party := party_among(fight, workspace.rosters):
        return party
    others = [each for each in workspace.rosters if each.game is fight.game][-3:]
    question = tr("The party {name} is not open, and its file was not found.", name=fight.value.names[0])
    answers = ((label, Role.AcceptRole) for label in (tr("Find It…"), *(each.title for each in others)))
    if (answer := ask(window, question, *answers)) != 0:
        return None if answer is None else others[answer - 1]
    opened = files.choose_and_open()
    party = next((each for each in opened if isinstance(each, RosterDocument) and each.game is fight.game), None)
    if opened and not party:
        refuse(window, tr("That file is not a party for {game}, so nothing was changed.", game=fight.game.title))
    return party
