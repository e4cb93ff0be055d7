"""Builds the app into dist/: a folder that runs without Python, and for Windows its installer.

    python .packaging/build.py                            for this system
    python3 .packaging/build.py wine PATH/TO/python.exe   for Windows, from Linux

The Python that builds needs the extra `bundle`. This script itself needs only the standard library.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

ROOT = Path(__file__).resolve().parents[1]
FOLDER, WORK = ROOT / "dist" / "fearless-builder", ROOT / "build" / "fearless-builder"


def main(python: list[str]) -> None:
    makensis = _makensis() if python or sys.platform == "win32" else None
    recipe = ["-m", "PyInstaller", "--noconfirm", "--clean", ".packaging/fearless-builder.spec"]
    _run([*(python or [sys.executable]), *recipe])
    if makensis:
        print(make_installer(makensis, FOLDER, WORK, version()))


def version() -> str:
    return re.findall('^__version__ = "(.+)"', (ROOT / "fearless_builder/__init__.py").read_text("utf-8"), re.M)[0]


def make_installer(makensis: str, folder: Path, work: Path, version: str) -> Path:
    """Puts it beside the folder. `work` holds the pictures that the recipe drew."""
    (work / "remove.nsh").write_text(removal(folder), encoding="utf-8")
    installer = folder.with_name(f"Fearless-Builder-{version}-setup.exe")
    kilobytes = sum(path.stat().st_size for path in folder.rglob("*")) // 1024
    values = {"VERSION": version, "FOLDER": folder, "WORK": work, "INSTALLER": installer, "KILOBYTES": kilobytes}
    defined = [f"-D{name}={value}" for name, value in values.items()]
    _run([makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, str(ROOT / ".packaging" / "installer.nsi")])
    return installer


def removal(folder: Path) -> str:
    """The uninstaller's steps. They name each file, and remove only empty folders, so that a player's files stay."""
    steps = []
    for path in sorted(folder.rglob("*"), reverse=True):  # What a folder holds comes before the folder.
        installed = '"$INSTDIR\\{}"'.format(str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$"))
        if path.suffix == ".po":  # The About box invites a player to correct these.
            steps.append(f"!insertmacro KeepIfChanged {installed} {_stamp(path)}")
        steps.append(f"RMDir {installed}" if path.is_dir() else f"Delete {installed}")
    return "\n".join(steps) + "\n"


def _stamp(path: Path) -> int:
    """Dates the file to an even second, as NSIS would, and returns the upper half of Windows' number for that time."""
    seconds = int(path.stat().st_mtime) // 2 * 2 - 3600  # An hour back, so that no later edit has the same upper half.
    os.utime(path, (seconds, seconds))
    return (seconds + 11_644_473_600) * 10_000_000 >> 32


def _makensis() -> str:
    """NSIS's own installer does not put it on the PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"), "NSIS")
    found = shutil.which("makensis") or shutil.which(str(usual / "makensis.exe"))
    return found or sys.exit("The installer needs NSIS 3.08 or newer. Install it, and put makensis on the PATH.")


def _run(command: list[str]) -> None:
    if status := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(f"{command[0]} failed with status {status}.")


if __name__ == "__main__":
    main(sys.argv[1:])
