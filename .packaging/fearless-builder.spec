"""PyInstaller's recipe for a folder that runs without Python, and on macOS for an app. build.py runs it."""

import plistlib
import shutil
import sys
from importlib import metadata
from pathlib import Path
from pkgutil import iter_modules

import pymupdf_fonts
from PIL import Image, ImageQt
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.datastruct import Tree
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

here, work = Path(CONF["specpath"]), Path(CONF["workpath"])
root = here.parent
sys.path[:0] = [str(root), str(here)]

from licences import write_licences  # noqa: E402

from fearless_builder import __version__  # noqa: E402
from fearless_builder.cli.commands import MODULES  # noqa: E402
from fearless_builder.storage.languages import codes  # noqa: E402

FONTS_IN_USE = {"FiraGO_Regular", "FiraGO_Bold", "NotoSans_Regular"}  # As printing/fonts.py has them.
OTHER_FONTS = {each.name for each in iter_modules(pymupdf_fonts.__path__)} - FONTS_IN_USE
# chardet is compiled with mypyc: its imports cannot be read from it, and its code lies in libraries of its own.
CHARDET = [
    *collect_submodules("chardet"),
    *(str(each).partition(".")[0].replace("/", ".") for each in metadata.files("chardet") if "__mypyc." in each.name),
]


def draw_icons():
    """The app's icon for Windows and macOS, and the picture at the side of the installer's pages."""
    drawn = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    drawn.fill(0)
    with QPainter(drawn) as painter:
        QSvgRenderer(str(root / "data" / "icons" / "app.svg")).render(painter)
    icon, side = ImageQt.fromqimage(drawn), Image.new("RGB", (328, 628), "#2b2622")
    icon.save(work / "app.ico")
    icon.save(work / "app.icns")
    small = icon.resize((224, 224))
    side.paste(small, (52, 72), small)
    side.save(work / "side.bmp")


analysis = Analysis(
    [str(here / "launcher.py")],
    pathex=[str(root)],
    datas=[
        *((str(root / each), f"fearless_builder/bundled/{each}") for each in ("data", "docs", "forms", "templates")),
        *collect_data_files("PySide6", includes=[f"**/translations/qtbase_{code}.qm" for code in codes()]),
        *collect_data_files("chardet", includes=["models/*.bin"]),
    ],
    # Commands are imported by name.
    hiddenimports=[*(f"fearless_builder.cli.{module}" for module in MODULES.values()), *CHARDET],
    # Parts of libraries that the app does not use. readline would also put the build under the GPL.
    excludes=[
        "tkinter",
        "numpy",
        "cryptography",
        "readline",
        "pytest",  # networkx imports it where it is installed.
        *(f"pymupdf_fonts.{each}" for each in sorted(OTHER_FONTS)),
    ],
)
# 20 MB of OpenGL in software, which a window of plain widgets never loads.
analysis.binaries = [each for each in analysis.binaries if Path(each[0]).name != "opengl32sw.dll"]
draw_icons()
modules, icon = PYZ(analysis.pure), {"win32": str(work / "app.ico"), "darwin": str(work / "app.icns")}.get(sys.platform)
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("fearless-builder", True), ("Fearless Builder", False))
]
# A folder, not one file: that would unpack all of Qt at each start, and leave it behind after a kill.
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="fearless-builder")
licences = Path(folder.name) / "Licences"
write_licences(licences, [each[0] for each in analysis.pure], [each[1] for each in analysis.binaries])

if sys.platform == "linux":
    shutil.copy(here / "add-to-menu", folder.name)
if sys.platform == "darwin":
    described = plistlib.loads((here / "Info.plist").read_bytes())
    BUNDLE(
        folder,
        Tree(str(licences), prefix=licences.name),  # Copied in afterwards, they would break the app's signature.
        name="Fearless Builder.app",
        icon=icon,
        version=__version__,
        info_plist=described | {"CFBundleVersion": __version__, "CFBundleLocalizations": codes()},
    )
