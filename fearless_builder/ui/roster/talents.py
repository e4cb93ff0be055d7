"""The effects of a talent, an item or an injury on a role-playing card, and the menu of the catalogue's talents."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QMenu, QToolButton, QVBoxLayout, QWidget

from fearless_builder.core.effects import Vocabulary
from fearless_builder.core.estimates import typed_in
from fearless_builder.core.talents import Feat, Known, talent_name
from fearless_builder.core.words import sentences, tr
from fearless_builder.ui.roster.editor import AnyEditor
from fearless_builder.ui.roster.effects_editor import EffectsEditor
from fearless_builder.ui.widgets.forms import load_form
from fearless_builder.ui.widgets.labels import caption, show_text, tooltip


class FeatEditor(QWidget):
    """The catalogue's estimates read as text until the player wants to change them."""

    edited = Signal(object)
    """The effects, or None for the catalogue's."""

    estimate: QLabel
    rest: QLabel
    effects_layout: QVBoxLayout
    change_button: QToolButton
    confirm_button: QToolButton
    reset_button: QToolButton

    def __init__(self, editor: AnyEditor, vocabulary: Vocabulary, path: str = "") -> None:
        """With the `path` of something that has `effects`, it makes its edits itself."""
        super().__init__()
        load_form("feat_editor", self)
        self._editor, self.feat = editor, Feat("", ())
        self._opened: tuple[str, Known | None] | None = None
        self.effects = EffectsEditor(vocabulary)
        self.effects_layout.addWidget(self.effects)
        self.effects.edited.connect(self.edited)
        self.change_button.clicked.connect(self._open)
        self.confirm_button.clicked.connect(lambda: self._settle(self.feat.effects, self.reset_button))
        self.reset_button.clicked.connect(lambda: self._settle(None, self.change_button))
        if path:
            self.edited.connect(partial(self._set, f"{path}.effects"))

    def show_feat(self, feat: Feat) -> None:
        self.feat, vocabulary = feat, self.effects.vocabulary
        estimated = bool(feat.source and feat.effects)
        closed = estimated and self._opened != (self._editor.character.identity, feat.source)
        words = vocabulary.in_words(feat.effects) if closed else ""
        show_text(self.estimate, sentences(tr("Our estimate, not the rulebook's word:"), words) if estimated else "")
        show_text(self.rest, feat.rest_in_words())
        self.effects.show_effects(() if closed else feat.effects)
        self.effects.setHidden(closed)
        self.change_button.setVisible(closed)
        self.confirm_button.setVisible(estimated)
        self.reset_button.setVisible(feat.known is not None and feat.own is not None)

    def summary(self) -> tuple[str, str]:
        """What it does, and how that is counted, for its line on the card."""
        feat = self.feat
        if counted := feat.counted_in_words(self.effects.vocabulary):
            return counted, tr("estimate") if feat.source else ""
        return " ".join(feat.rest) or feat.rest_in_words(), tr("not counted") if any(feat.left_out()) else ""

    def tab_stops(self) -> Iterator[QWidget]:
        yield from (*self.effects.tab_stops(), self.change_button, self.confirm_button, self.reset_button)

    def _open(self) -> None:
        self._opened = self._editor.character.identity, self.feat.source
        self._editor.show_document(self._editor.document)
        next(self.effects.tab_stops()).setFocus()

    def _settle(self, effects: object, focus: QWidget) -> None:
        self._opened = None
        self.edited.emit(effects)
        focus.setFocus()

    def _set(self, path: str, effects: object) -> None:
        self._editor.edit(tr("Change Effect"), lambda character: typed_in(character, path, effects))


def offer_talents(button: QToolButton, talents: Iterable[Known], words: Vocabulary, add: Callable[[str], None]) -> None:
    """`add` is given the English name of the one that is chosen."""
    menu = QMenu(button, toolTipsVisible=True)

    def fill() -> None:
        counted = (each for each in talents if each.effects)
        for each in sorted(counted, key=lambda each: talent_name(each.name)):
            action = menu.addAction(caption(talent_name(each.name)), partial(add, each.name))
            action.setToolTip(tooltip(*(words.in_words([effect]) for effect in each.effects)))

    menu.aboutToShow.connect(fill, Qt.ConnectionType.SingleShotConnection)
    button.setMenu(menu)
