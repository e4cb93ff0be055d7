"""Gathers the licence texts of all that a build carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

_LICENCE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_QT = re.compile("pyside6|shiboken6", re.IGNORECASE)


def write_licences(folder: Path, modules: Iterable[str], binaries: Iterable[str]) -> None:
    """Stops the build where a library has no licence text."""
    shutil.copytree(Path(__file__).with_name("licences"), folder)
    python_folders = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    _copy([path for each in python_folders for path in each.glob("LICENSE*")], folder / "Python")
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())} | {"pyinstaller"}
    libraries = [metadata.distribution(name) for name in sorted(names, key=str.lower) if "fearless" not in name]
    for library in libraries:
        if not _QT.match(library.name):  # Its wheels hold no text.
            texts = [each for each in library.files or () if _LICENCE.search(str(each)) and "-info/" in str(each)]
            _copy([Path(str(each.locate())) for each in texts], folder / library.name)
    with (folder / "README.txt").open("a", encoding="utf-8") as readme:
        readme.writelines(f"{library.name} {library.version}\n" for library in libraries)
    for package in _debian_packages(binaries):
        _copy([Path("/usr/share/doc") / package / "copyright"], folder / "system" / package)


def _copy(texts: list[Path], folder: Path) -> None:
    if not texts:
        raise SystemExit(f"No licence text was found for {folder.name}, so the build may not be handed out.")
    folder.mkdir(parents=True)
    for text in texts:
        shutil.copyfile(text, folder / text.name)


def _debian_packages(binaries: Iterable[str]) -> set[str]:
    patterns = [f"*/{Path(each).name}" for each in binaries if each.startswith(("/lib", "/usr/lib"))]
    if not (patterns and shutil.which("dpkg-query")):
        return set()
    found = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True, check=False)
    return {line.partition(":")[0] for line in found.stdout.splitlines() if not line.startswith("diversion")}
