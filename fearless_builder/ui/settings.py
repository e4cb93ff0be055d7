"""What the app remembers between starts. A damaged value reads as its default."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QCoreApplication, QLibraryInfo, QLocale, QSettings, QStandardPaths, QTranslator

from fearless_builder.core.language import ENGLISH, Language, speak, spoken
from fearless_builder.storage.disk import home
from fearless_builder.storage.languages import codes, language

_LONGEST_LIST = 10


class Settings:
    def __init__(self) -> None:
        self._store = QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)

    def text(self, key: str) -> str:
        value = self._store.value(key)
        return value if isinstance(value, str) else ""

    def blob(self, key: str) -> QByteArray:
        value = self._store.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def paths(self, key: str) -> list[Path]:
        self._store.sync()  # Another running copy may have added one.
        return [Path(line) for line in self.text(key).split("\n") if line and "\0" not in line][:_LONGEST_LIST]

    def names(self, key: str) -> list[str]:
        with suppress(ValueError, TypeError):
            return [each for each in json.loads(self.text(key)) if isinstance(each, str)]
        return []

    def put_names(self, key: str, names: Sequence[str]) -> None:
        if self.names(key) != list(names):
            self.put(key, json.dumps(names))

    def put(self, key: str, value: str | QByteArray) -> None:
        self._store.setValue(key, value)
        self._store.sync()

    def keys(self, group: str) -> list[str]:
        return [key for key in self._store.allKeys() if key.startswith(f"{group}/")]

    def remove(self, key: str) -> None:
        self._store.remove(key)
        self._store.sync()

    def put_first(self, key: str, path: Path) -> None:
        self._put_paths(key, [path, *(each for each in self.paths(key) if each != path)])

    def forget(self, key: str, path: Path) -> None:
        self._put_paths(key, [each for each in self.paths(key) if each != path])

    def folder(self) -> Path:
        """Where a file chooser starts."""
        documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        candidates = (*(path.parent for path in self.paths("recent")[:1]), documents)
        return next((folder for folder in candidates if os.path.isdir(folder)), Path.home())  # noqa: PTH112 (never raises)

    def _put_paths(self, key: str, paths: list[Path]) -> None:
        self.put(key, "\n".join(map(str, paths)))


def language_for(code: str) -> Language:
    """A code that the app has no language for stands for the system's, or else English."""
    of_system = (each.replace("-", "_") for each in QLocale.system().uiLanguages())
    wanted = (code, *(it for each in of_system for it in (each, each.partition("_")[0])), ENGLISH.code)
    return language(next(filter(codes().__contains__, wanted)))


def use_language(code: str) -> None:
    """For the app's texts, and for Qt's own texts and numbers."""
    app = QCoreApplication.instance()
    assert app
    speak(language_for(code))
    QLocale.setDefault(QLocale(spoken().code))
    for earlier in app.findChildren(QTranslator):
        app.removeTranslator(earlier)
        earlier.deleteLater()
    folder, own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath), QTranslator(app)
    if spoken() is not ENGLISH and own.load(f"qtbase_{spoken().code}", folder):
        app.installTranslator(own)
