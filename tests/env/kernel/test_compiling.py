"""The cache of compiled code, as a new process meets it."""

import os
import subprocess
import sys

import pytest

PROGRAM = """
import logging
from randori.env.compiling import compiled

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
