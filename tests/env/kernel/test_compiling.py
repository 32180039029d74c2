"""The cache of compiled code, as a new process meets it."""

import os
import shutil
import subprocess
import sys

import places
import pytest

PROGRAM = """
import logging
from randori.env.kernel.compiling import compiled

@compiled
def marked(number):
    return number + 0x1234ABCD

logging.basicConfig(level=logging.INFO)
print(marked(0))
"""
MARK = 0x1234ABCD


def compiles(folder, cache):
    """Run the program, check its answer, and say whether it had to compile."""
    (folder / "program.py").write_text(PROGRAM)
    done = subprocess.run(
        [sys.executable, folder / "program.py"],
        env=os.environ | {"RANDORI_CACHE": str(cache)},
        capture_output=True,
        text=True,
    )
    assert done.stdout == f"{MARK}\n", done.stderr
    return "Compiling" in done.stderr


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: data[: len(data) // 2], id="cut short"),
        pytest.param(lambda data: data.replace(MARK.to_bytes(4, "little"), bytes(4)), id="changed"),
    ],
)
def test_a_damaged_cache_is_rebuilt(tmp_path, damage):
    cache = tmp_path / "cache"
    assert compiles(tmp_path, cache)
    for file in cache.rglob("*.nb?"):
        file.write_bytes(damage(file.read_bytes()))
    assert compiles(tmp_path, cache)
    assert not compiles(tmp_path, cache)


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    assert compiles(tmp_path, tmp_path / "program.py" / "cache")


def test_an_edit_to_the_kernel_is_never_answered_from_the_cache(tmp_path):
    """Numba's own cache watches only a function's file, and would go on running the old kernel."""
    for folder in ("env", "configs"):
        leave = shutil.ignore_patterns("__pycache__", "models")
        shutil.copytree(places.ROOT / folder, tmp_path / "randori" / folder, ignore=leave)
    program = PROGRAM.replace("number + 0x1234ABCD", "number + MAX_TOKENS")
    (tmp_path / "program.py").write_text(f"from randori.env.kernel.layout import *\n{program}")
    layout = tmp_path / "randori" / "env" / "kernel" / "layout.py"

    def run():
        settings = {"RANDORI_CACHE": str(tmp_path / "cache"), "PYTHONPATH": str(tmp_path)}
        command = [sys.executable, "-B", tmp_path / "program.py"]
        done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
        return done.stdout.strip(), "Compiling" in done.stderr

    assert run() == ("99", True)
    source = layout.read_bytes().replace(b"\r\n", b"\n")
    layout.write_bytes(source.replace(b"\n", b"\r\n"))
    assert run() == ("99", False)
    layout.write_bytes(source.replace(b"MAX_TOKENS = 99", b"MAX_TOKENS = 98"))
    assert run() == ("98", True)
