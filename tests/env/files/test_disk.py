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


def test_a_kill_in_mid_write_leaves_the_old_file_whole(tmp_path):
    (tmp_path / "a").write_text("old")
    script = (
        "import os; from randori.env.files import write_atomically; "
        "os.fsync = lambda _: os._exit(9); write_atomically('a', 'new')"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == 9
    assert [file.read_text() for file in tmp_path.glob("[!.]*")] == ["old"]


def test_a_new_file_has_the_mode_of_any_other(tmp_path):
    (tmp_path / "plain").touch()
    write_atomically(tmp_path / "a", "new")
    assert (tmp_path / "a").stat().st_mode == (tmp_path / "plain").stat().st_mode
