"""Questions, messages and file choosers. Their text is always plain."""

import os
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog, QMessageBox, QWidget

from fearless_builder.core.words import tr
from fearless_builder.ui.widgets.labels import caption, shortened

Role = QMessageBox.ButtonRole
APP_NAME = "Fearless Builder"  # untranslated


def message_box(parent: QWidget | None, symbol: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(symbol, APP_NAME, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def tell(parent: QWidget, text: str, symbol: QMessageBox.Icon = QMessageBox.Icon.Information) -> None:
    run(message_box(parent, symbol, text))


def tell_at_length(parent: QWidget, text: str) -> None:
    """For a text of any length: what does not fit goes under Show Details."""
    box = message_box(parent, QMessageBox.Icon.Information, shortened("\n".join(text.split("\n")[:15]), 1500))
    if box.text() != text:
        box.setDetailedText(text)
    run(box)


def refuse(parent: QWidget, error: Exception | str) -> None:
    tell(parent, str(error), QMessageBox.Icon.Warning)


def ask(parent: QWidget, text: str, *answers: tuple[str, Role]) -> int | None:
    """The index of the chosen answer, or None for Cancel. The first answer is the default."""
    box = message_box(parent, QMessageBox.Icon.Question, text)
    keys = [label[0] for label, _ in answers]
    buttons = [box.addButton("&" * (keys.count(label[0]) == 1) + caption(label), role) for label, role in answers]
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0])
    run(box)
    return next((index for index, button in enumerate(buttons) if button is box.clickedButton()), None)


def ask_for_text(parent: QWidget, title: str, label: str, text: str) -> str | None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLabelText(label)
    dialog.setTextValue(text)
    return dialog.textValue() if run(dialog) else None


def run(dialog: QDialog) -> bool:
    """Shows a dialog until it closes. It can still be read afterwards, until control returns to the event loop."""
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


def file_kind(name: str, *suffixes: str) -> str:
    return f"{name} ({' '.join(f'*{suffix}' for suffix in suffixes)})"


def files_to_open(parent: QWidget, title: str, folder: Path, kinds: str, *, several: bool = False) -> list[Path]:
    dialog = QFileDialog(parent, title, str(folder), f"{kinds};;{tr('All files')} (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    return [Path(name) for name in dialog.selectedFiles()] if run(dialog) else []


def file_to_save(parent: QWidget, title: str, suggestion: Path, *kinds: str) -> Path | None:
    """A name without any kind's extension gets the chosen kind's. Qt would take the end of `St. Pauli` for one."""
    suffixes = {kind: kind.rpartition("*")[2].rstrip(")") for kind in kinds}
    dialog = QFileDialog(parent, title, str(suggestion.parent), ";;".join(kinds))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectNameFilter(next((kind for kind in kinds if suffixes[kind] == suggestion.suffix.lower()), kinds[0]))
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes.get(kind, suggestion.suffix)))
    dialog.selectFile(suggestion.name)
    if not run(dialog):
        return None
    typed = Path(dialog.selectedFiles()[0])
    if typed.name.lower().endswith(tuple(suffixes.values())):
        return typed
    path = typed.with_name(typed.name.rstrip(".") + f".{dialog.defaultSuffix()}")
    if not os.path.lexists(path):
        return path
    question = tr("{file} already exists. Do you want to replace it?", file=path.name)
    answer = ask(parent, question, (tr("Choose Another Name"), Role.AcceptRole), (tr("Replace"), Role.DestructiveRole))
    if answer == 0:
        return file_to_save(parent, title, path, *kinds)
    return path if answer == 1 else None
