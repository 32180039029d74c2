"""Writing survives a busy file and a kill."""

import os
import subprocess
import sys

import pytest

from randori.env.errors import FileError
from randori.env.files import disk, write_atomically


@pytest.fixture
def busy_for(monkeypatch):
    def refuse(times):
        refusals, replace = iter(range(times)), os.replace

        def as_on_windows(draft, target):
            if next(refusals, None) is not None:
                error = PermissionError(13, "Access is denied")
                error.winerror = 5
                raise error
            replace(draft, target)

        monkeypatch.setattr(os, "replace", as_on_windows)
        monkeypatch.setattr(disk.time, "sleep", lambda _: None)

    return refuse


def test_a_file_that_is_open_for_a_moment_is_replaced(tmp_path, busy_for):
    busy_for(3)
    write_atomically(tmp_path / "a", "new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["new"]


def test_a_file_that_stays_open_is_kept_and_named(tmp_path, busy_for):
    (tmp_path / "a").write_text("old")
    busy_for(100)
    with pytest.raises(FileError, match="open in another program"):
        write_atomically(tmp_path / "a", "new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_kill_in_mid_write_leaves_nothing_for_long(tmp_path):
    (tmp_path / "a").write_text("old")
    script = (
        "import os; from randori.env.files import write_atomically; "
        "os.fsync = lambda _: os._exit(9); write_atomically('a', 'new')"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == 9
    for file in tmp_path.iterdir():  # A draft is there unless the disk has nameless files.
        os.utime(file, (0, 0))
    write_atomically(tmp_path / "b", "other")
    assert sorted(file.read_text() for file in tmp_path.iterdir()) == ["old", "other"]


def test_only_abandoned_drafts_are_swept(tmp_path):
    for name in (".randori-dead.tmp", ".randori-live.tmp", "mine.tmp"):
        (tmp_path / name).touch()
        if "live" not in name:
            os.utime(tmp_path / name, (0, 0))
    write_atomically(tmp_path / "a", "new")
    assert sorted(os.listdir(tmp_path)) == [".randori-live.tmp", "a", "mine.tmp"]
