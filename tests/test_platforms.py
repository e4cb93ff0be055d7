"""What differs on Windows, as far as it can be acted out on any system."""

import ctypes
import errno
import json
import shutil
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from fearless_builder.__main__ import main
from fearless_builder.cli import commands
from fearless_builder.storage import disk
from fearless_builder.storage.error_log import log_path
from fearless_builder.ui import help, start
from tests.builders import SAMPLES


def on_windows(monkeypatch, module, **streams):
    """Only this module is told, since the libraries would act on it too."""
    streams = {"stdout": sys.stdout, "stderr": sys.stderr} | streams
    monkeypatch.setattr(module, "sys", Mock(platform="win32", **streams))


def test_without_a_console_every_argument_is_a_file_for_the_window(monkeypatch):
    monkeypatch.setattr(start, "start", window := Mock(return_value=0))
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["-reds.json", "check"]) == 0
    window.assert_called_once_with([Path("-reds.json"), Path("check")], None)


def test_without_a_console_a_failed_start_is_shown_in_a_box_and_logged(monkeypatch):
    on_windows(monkeypatch, start, stderr=None)
    monkeypatch.setattr(ctypes, "windll", Mock(), raising=False)
    monkeypatch.setattr(start, "open_window", Mock(side_effect=RuntimeError("no form")))
    assert start.start([]) == start.CANNOT_START
    assert "no form" in ctypes.windll.user32.MessageBoxW.call_args.args[1]
    assert "RuntimeError: no form" in log_path().read_text(encoding="utf-8")


def test_wildcards_are_expanded(monkeypatch, tmp_path, capsys):
    on_windows(monkeypatch, commands)
    for name in ("[b].json", "[a].json"):
        shutil.copy(SAMPLES / "short.json", tmp_path / name)
    assert main(["check", str(tmp_path / "[*.json"), "--json"]) == 0
    assert [each["file"] for each in json.loads(capsys.readouterr().out)["rosters"]] == ["[a].json", "[b].json"]


@pytest.mark.parametrize(("refusals", "content"), [(3, b"new"), (4, b"old")])
def test_a_save_waits_a_moment_for_a_program_that_holds_the_file(monkeypatch, tmp_path, refusals, content):
    path, replace = tmp_path / "reds.json", Path.replace
    path.write_bytes(b"old")
    held = Mock(side_effect=[PermissionError(13, "in use")] * refusals + [None])
    on_windows(monkeypatch, disk)
    monkeypatch.setattr(disk.time, "sleep", lambda _: None)
    monkeypatch.setattr(Path, "replace", lambda draft, target: held() or replace(draft, target))
    if content == b"new":
        disk.write_bytes(path, b"new")
    else:
        with pytest.raises(disk.SaveError, match="another program holds it open"):
            disk.write_bytes(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [content]


def test_a_closed_pipe_is_no_error(monkeypatch, capsys):
    on_windows(monkeypatch, commands, stdout=Mock(flush=Mock(side_effect=OSError(errno.EINVAL, "Invalid argument"))))
    monkeypatch.setattr(commands, "_drop_output", Mock())
    assert (main(["check", str(SAMPLES / "short.json")]), capsys.readouterr().err) == (0, "")


@pytest.mark.parametrize(
    ("platform", "program", "licences"),
    [("win32", "app/app.exe", "app/Licences"), ("darwin", "Contents/MacOS/app", "Contents/Resources/Licences")],
)
def test_a_build_says_where_its_licences_are(monkeypatch, platform, program, licences):
    monkeypatch.setattr(help, "sys", Mock(platform=platform, executable=program, frozen=True))
    monkeypatch.setattr(help, "tell", told := Mock())
    help.show_about(None)
    assert f"are in {Path(licences)}\n" in told.call_args.args[1]
