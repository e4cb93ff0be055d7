"""The commands that need no page: the File, Edit and Help menus."""

import sys
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QToolBar, QToolButton

from fearless_builder.core.night.evening import new_id
from fearless_builder.core.values import leaves
from fearless_builder.core.words import marked, tr
from fearless_builder.games.table import DEFAULT_GAME, GAMES
from fearless_builder.storage.rosters import example_paths, load_example
from fearless_builder.ui import table
from fearless_builder.ui.documents import sharing
from fearless_builder.ui.documents.document import AnyDocument
from fearless_builder.ui.documents.kinds import EveningDocument, RosterDocument, SeasonDocument
from fearless_builder.ui.help import KeysDialog, show_about
from fearless_builder.ui.page import Services
from fearless_builder.ui.printing.print_options import TemplateKind
from fearless_builder.ui.widgets.dialogs import run
from fearless_builder.ui.widgets.forms import adopt_parts
from fearless_builder.ui.widgets.labels import caption, disable_if


class Menus(QObject):
    file_menu: QMenu
    new_menu: QMenu
    team_menu: QMenu
    recent_menu: QMenu
    examples_menu: QMenu
    tool_bar: QToolBar

    def __init__(self, services: Services) -> None:
        super().__init__(services.window)
        adopt_parts(self, services.window)
        self._services, self._actions = services, services.commands.actions
        self._wire_files()
        self._wire_printing()
        self._wire_edits()
        self._wire_help()
        if isinstance(button := self.tool_bar.widgetForAction(self._actions["new"]), QToolButton):
            button.setMenu(self.new_menu)
            button.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self.new_menu.aboutToShow.connect(self._offer_other_games, Qt.ConnectionType.SingleShotConnection)
        self.file_menu.aboutToShow.connect(self._list_recent)
        self.file_menu.aboutToShow.connect(self._look_into_library)
        self.examples_menu.aboutToShow.connect(self._list_examples)
        services.workspace.changed.connect(self._follow_game)
        services.workspace.opened.connect(partial(table.offer_send_back, services))
        services.workspace.opened.connect(partial(table.offer_season, services))

    def _wire_files(self) -> None:
        services = self._services
        commands, files, workspace, library = services.commands, services.files, services.workspace, services.library
        commands.always("new", lambda: files.new(DEFAULT_GAME))
        commands.always("new_evening", self._new_evening)
        commands.always("new_season", self._new_season)
        commands.always("track", lambda: table.track_a_game(services), lambda: _nothing_to_track(workspace.current))
        commands.always("open", files.choose_and_open)
        commands.always("quit", services.window.close)
        commands.with_document("save", files.save)
        commands.with_document("save_as", files.save_as)
        commands.with_document("close", files.close)
        commands.always(
            "export_cards", lambda: sharing.export_cards(services.window, library, services.settings, workspace.game)
        )
        commands.always("import_cards", lambda: sharing.import_cards(services.window, library, services.settings))
        if sys.platform == "darwin":  # Qt's Ctrl is the Command key there, and Command+Tab belongs to the system.
            self._actions["next_tab"].setShortcut("Meta+Tab")  # untranslated
            self._actions["previous_tab"].setShortcut("Meta+Shift+Tab")  # untranslated
        commands.with_document("next_tab", lambda _: workspace.step(1))
        commands.with_document("previous_tab", lambda _: workspace.step(-1))

    def _wire_printing(self) -> None:
        commands, options = self._services.commands, self._services.print_options
        commands.with_document("print", lambda _: self._print(), _nothing_to_print)
        commands.with_document("export", lambda _: self._print(to_pdf=True), _nothing_to_print)
        commands.always("print_blank", lambda: self._print(blank=True))
        commands.with_document("copy_template", lambda document: options.copy_template(_shelf(document)))
        commands.with_document("choose_template", lambda document: options.choose_template(_shelf(document)))

    def _wire_edits(self) -> None:
        commands, group = self._services.commands, self._services.workspace.undo_group
        commands.always("undo", group.undo, lambda: "" if group.canUndo() else tr("There is nothing to undo."))
        commands.always("redo", group.redo, lambda: "" if group.canRedo() else tr("There is nothing to redo."))
        for name, can, step, text in (
            ("undo", group.canUndoChanged, group.undoTextChanged, marked("&Undo {step}")),
            ("redo", group.canRedoChanged, group.redoTextChanged, marked("&Redo {step}")),
        ):
            can.connect(lambda _, name=name: commands.enable(name))
            step.connect(partial(_name_step, self._actions[name], text))
        commands.always("cut", lambda: _in_focused_field("cut"))
        commands.always("copy", lambda: _in_focused_field("copy"))
        commands.always("paste", lambda: None if _in_focused_field("paste") else self._actions["paste_text"].trigger())
        commands.with_roster("copy_text", partial(sharing.copy_as_text, self._services.window), _no_chat_text)
        commands.with_document("house_rules", self._edit_house_rules)
        commands.with_document("strength", self._show_strength, _nobody_to_measure)

    def _wire_help(self) -> None:
        commands, window = self._services.commands, self._services.window
        commands.always(
            "lesson", lambda: table.open_lesson(window, self._services.fight_workers, self._actions["new"].trigger)
        )
        commands.always("reference", lambda: table.show_reference(window, self._services.workspace.current))
        commands.always("manual", self._show_manual)
        commands.always("keys", lambda: run(KeysDialog(window, self._actions.values())))
        commands.always("about", lambda: show_about(window))

    def _edit_house_rules(self, document: AnyDocument) -> None:
        table.views_of(document.game.id).edit_house_rules(self._services.window, document, "")

    def _show_manual(self) -> None:
        from fearless_builder.ui.manual import show_manual

        show_manual(self._services.window)

    def _offer_other_games(self) -> None:
        """When the menu first opens, since start-up should not wait for the other games."""
        for game in (each for each in GAMES.values() if each is not DEFAULT_GAME):
            action = QAction(
                tr("{game} Party", game=game.title) if game.role_playing else tr("{game} Team", game=game.title), self
            )
            action.triggered.connect(lambda _=False, game=game: self._services.files.new(game))
            self.new_menu.insertAction(self.new_menu.actions()[-3], action)

    def _new_evening(self) -> None:
        assert DEFAULT_GAME.night
        self._services.workspace.add(
            EveningDocument(replace(DEFAULT_GAME.night.empty, name=tr("Game night"), id=new_id()))
        )

    def _show_strength(self, document: AnyDocument) -> None:
        """A roster's page answers this command itself."""
        if isinstance(document, EveningDocument):
            table.show_strength(self._services, document)

    def _new_season(self) -> None:
        assert DEFAULT_GAME.night
        self._services.workspace.add(SeasonDocument(DEFAULT_GAME.night.season_of()))

    def _follow_game(self) -> None:
        game = self._services.workspace.game
        self.team_menu.setTitle(tr("P&arty") if game.role_playing else tr("Te&am"))
        self._actions["house_rules"].setVisible(any(leaves(game.house_rules_type())))
        self._actions["back_to_card"].setVisible(hasattr(game.character_type, "card"))
        self._actions["strength"].setVisible(game is DEFAULT_GAME)

    def _print(self, *, blank: bool = False, to_pdf: bool = False) -> None:
        from fearless_builder.ui.printing import print_dialog

        services = self._services
        front, roster = services.workspace.current, services.workspace.roster
        folder = services.folder_of(front)
        dialog = print_dialog.PrintDialog(services.window, services.print_options, services.preview_workers, folder)
        if isinstance(front, EveningDocument) and not blank:
            print_dialog.offer_pack(dialog, front.evening, front.round_index)
        else:
            print_dialog.offer_roster(dialog, roster.roster if roster else DEFAULT_GAME.new_roster(), blank=blank)
        if to_pdf:
            dialog.prefer_pdf()
        run(dialog)
        services.window.activateWindow()  # Where two dialogs close at once, a window manager may activate nothing.

    def _list_recent(self) -> None:
        menu, files = self.recent_menu, self._services.files
        menu.clear()
        for path in files.recent():
            menu.addAction(f"{caption(path.name)} ({caption(path.parent.name)})", partial(files.open_all, [path]))
        menu.setEnabled(not menu.isEmpty())

    def _look_into_library(self) -> None:
        """Only now, since start-up should not wait for the library."""
        game = self._services.workspace.game
        own = self._services.library.own(game)
        empty = tr("Your {game} library is empty. Save a card to it first.", game=game.title)
        disable_if(self._actions["export_cards"], "" if own.characters or own.items else empty)

    def _list_examples(self) -> None:
        if self.examples_menu.isEmpty():
            for game in GAMES.values():
                for path in example_paths(game.id):
                    self.examples_menu.addAction(
                        caption(f"{load_example(path).title} ({game.title})"),
                        partial(self._services.files.open_example, path),
                    )


def _nothing_to_track(document: AnyDocument | None) -> str:
    if document and document.game.role_playing:
        return tr("A party's fight is tracked from its encounter: choose Run it there.")
    if not isinstance(document, EveningDocument):
        return ""
    from fearless_builder.core.tracking.game import untrackable

    return untrackable([document.evening.team(at) for at in document.match.teams] if document.match else [])


def _nothing_to_print(document: AnyDocument) -> str:
    if not isinstance(document, RosterDocument | EveningDocument):
        return tr("A tracked game is not printed. Print the sheets from its teams or its game night.")
    return tr("Add the teams first.") if isinstance(document, EveningDocument) and not document.evening.entrants else ""


def _nobody_to_measure(document: AnyDocument) -> str:
    if isinstance(document, EveningDocument):
        return "" if table.worth_measuring(document) else tr("No mercenary of this evening is modified or home-made.")
    if not isinstance(document, RosterDocument) or document.game is not DEFAULT_GAME:
        return tr("This needs a {game} team or a game night.", game=DEFAULT_GAME.title)
    return "" if document.character else tr("Add somebody first.")


def _no_chat_text(document: AnyDocument) -> str:
    game = document.game
    return "" if game.has_chat_text else tr("{game} has no chat text. Send the file or a PDF instead.", game=game.title)


def _shelf(document: AnyDocument) -> TemplateKind:
    return TemplateKind(document.game.id, pack=isinstance(document, EveningDocument))


def _name_step(action: QAction, text: str, step: str) -> None:
    action.setText(tr(text, step=step).strip())


def _in_focused_field(command: str) -> bool:
    if act := getattr(QApplication.focusWidget(), command, None):
        act()
    return act is not None
