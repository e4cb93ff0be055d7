"""What the builds register with each system, as far as it can be checked without making one."""

import configparser
import os
import plistlib
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest

from fearless_builder import __version__, resources
from fearless_builder.storage.disk import OWN_SUFFIX

PACKAGING = Path(__file__).parents[1] / ".packaging"
BUILD = runpy.run_path(str(PACKAGING / "build.py"))
INSTALLER = (PACKAGING / "installer.nsi").read_text(encoding="utf-8")
MIME_TYPE = "application/x-fearless-builder"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="The script is for Linux.")


def test_the_installer_has_the_apps_version_in_the_form_that_windows_takes():
    assert BUILD["version"]() == __version__
    assert re.fullmatch(r"\d+\.\d+\.\d+", __version__)


def test_the_installer_claims_only_the_apps_extension_and_only_for_this_user():
    defined = dict(re.findall(r'^!define (\w+) "(.*)"', INSTALLER, re.MULTILINE))
    assert (defined["EXTENSION"], defined["MIME_TYPE"]) == (OWN_SUFFIX, MIME_TYPE)
    written = set(re.findall(r'WriteReg\w+ (\w+) "([^"\\]+)', INSTALLER))
    assert written == {("HKCU", "${APP_KEY}"), ("HKCU", "${TYPE_KEY}"), ("HKCU", "${EXTENSION_KEY}")}
    assert "json" not in INSTALLER.lower()


def test_the_uninstaller_removes_the_builds_files_by_name_and_no_folder_that_holds_others(tmp_path):
    (tmp_path / "_internal" / "languages").mkdir(parents=True)
    for name in ("app.exe", "_internal/$R0.dll", "_internal/languages/de.po"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (1_700_003_601, 1_700_003_601))
    assert BUILD["removal"](tmp_path).splitlines() == [
        r'Delete "$INSTDIR\app.exe"',
        r'!insertmacro KeepIfChanged "$INSTDIR\_internal\languages\de.po" 31070023',
        r'Delete "$INSTDIR\_internal\languages\de.po"',
        r'RMDir "$INSTDIR\_internal\languages"',
        r'Delete "$INSTDIR\_internal\$$R0.dll"',
        r'RMDir "$INSTDIR\_internal"',
    ]
    assert (tmp_path / "_internal/languages/de.po").stat().st_mtime == 1_700_000_000
    assert not re.search(r"RMDir +/r|Delete .*\*", INSTALLER, re.IGNORECASE)


@pytest.mark.parametrize("error", [OSError, EOFError])
def test_a_worker_whose_app_is_gone_ends_without_an_error_box(error, monkeypatch):
    monkeypatch.setattr("multiprocessing.freeze_support", Mock(side_effect=error))
    with pytest.raises(SystemExit):
        runpy.run_path(str(PACKAGING / "launcher.py"), run_name="__main__")


def test_the_macos_app_owns_only_the_type_that_it_exports():
    described = plistlib.loads((PACKAGING / "Info.plist").read_bytes())
    (opened,), (exported,) = described["CFBundleDocumentTypes"], described["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [exported["UTTypeIdentifier"]]
    assert exported["UTTypeTagSpecification"] == {
        "public.filename-extension": [OWN_SUFFIX.removeprefix(".")],
        "public.mime-type": [MIME_TYPE],
    }
    assert re.fullmatch(r"[a-z-]+(\.[a-z-]+){2,}", described["CFBundleIdentifier"])


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    """An empty home's data folder, with stand-ins for the desktop's tools."""
    for tool in ("update-mime-database", "update-desktop-database", "xdg-mime"):
        program_at(tmp_path / "tools" / tool)
    monkeypatch.setenv("PATH", str(tmp_path / "tools"), prepend=os.pathsep)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


def program_at(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("#!/bin/sh\n")
    path.chmod(0o755)
    return path


def entry_in(desktop):
    entries = configparser.ConfigParser(interpolation=None)
    entries.read(desktop / "applications/fearless-builder.desktop", encoding="utf-8")
    return entries["Desktop Entry"]


def files_in(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


@on_linux
def test_a_pip_install_is_added_to_the_menu_and_taken_out_again(desktop, tmp_path):
    program = program_at(tmp_path / "venv/bin/fearless-builder")
    program_at(desktop / "fearless-builder/library.json")
    subprocess.run([PACKAGING / "add-to-menu", "venv/bin/fearless-builder"], cwd=tmp_path, check=True)
    entry = entry_in(desktop)
    assert (entry["Exec"], entry["MimeType"]) == (f"{program} %F", f"{MIME_TYPE};")
    assert f"{entry['Icon']}.svg" in files_in(desktop / "icons")
    (kind,) = ElementTree.parse(desktop / "mime/packages/fearless-builder.xml").getroot()
    assert kind.get("type") == MIME_TYPE
    assert [each.get("pattern") for each in kind.findall("{*}glob")] == [f"*{OWN_SUFFIX}"]
    defaults, others = tmp_path / "config/mimeapps.list", "[Default Applications]\napplication/json=editor.desktop\n"
    defaults.write_text(f"{others}{MIME_TYPE}=fearless-builder.desktop\n")
    subprocess.run([PACKAGING / "add-to-menu", "--remove"], check=True)
    assert (files_in(desktop), defaults.read_text()) == (["library.json"], others)


@on_linux
def test_a_built_folder_of_any_name_is_added_to_the_menu(desktop, tmp_path):
    folder = program_at(tmp_path / 'Zoë "$5" games' / "fearless-builder").parent
    shutil.copytree(resources.DATA / "icons", folder / "_internal/fearless_builder/bundled/data/icons")
    subprocess.run([shutil.copy(PACKAGING / "add-to-menu", folder)], check=True)
    assert entry_in(desktop)["Exec"] == rf'"{tmp_path}/Zoë \\"\\$5\\" games/fearless-builder" %F'


@on_linux
def test_what_is_no_program_is_not_added_to_the_menu(desktop):
    answer = subprocess.run([PACKAGING / "add-to-menu", "--help"], capture_output=True, text=True, check=False)
    assert (answer.returncode, "is not a program" in answer.stderr, files_in(desktop)) == (2, True, [])
