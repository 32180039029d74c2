"""The cache of compiled code, as a new process meets it."""

import os
import shutil
import subprocess
import sys
from typing import Annotated

import numba
import numpy as np
import places
import pytest

from randori.env.kernel.compiling import compiled, separate

PROGRAM = """
from randori.env.kernel import compiling

@compiling.separate
def marked(number: int) -> int:
    return number + 0x1234ABCD

@compiling.compiled
def outer(number):
    return marked(number)

compiling.NOTICEABLE = 1e-9
print(outer(0))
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


@pytest.mark.parametrize("kept", [0, 0.5])
@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_cache_that_was_cut_short_is_rebuilt(tmp_path, files, kept):
    cache = tmp_path / "cache"
    assert compiles(tmp_path, cache)
    for file in cache.rglob(files):
        file.write_bytes(file.read_bytes()[: int(kept * file.stat().st_size)])
    assert compiles(tmp_path, cache)
    assert not compiles(tmp_path, cache)


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    assert compiles(tmp_path, tmp_path / "program.py" / "cache")
    assert list(tmp_path.rglob("*.nb?")) == []


@compiled
def inverted(bits):
    return ~bits


@compiled
def by_a_byte(numbers):
    return inverted(numbers[0]), inverted(1)


def test_compiled_code_passes_every_integer_as_an_int64():
    assert by_a_byte(np.ones(1, np.uint8)) == (-2, -2)
    assert os.environ.get("NUMBA_CACHE_DIR", "") == numba.config.CACHE_DIR


@separate
def never_right(number: int) -> int:
    return number.no_such_field


@separate
def checked(numbers) -> tuple[Annotated[tuple[int, ...], 2], float, bool]:
    if numbers[0] == 0:
        raise ValueError("nothing")
    return (numbers[0] + 0, -1), numbers[0], numbers[0] > 1


@compiled
def either(numbers):
    if len(numbers) > 1:
        never_right(1)
    return checked(numbers)


def test_a_separate_function_is_compiled_only_when_it_is_reached():
    assert either(np.full(1, 3, np.int8)) == ((3, -1), 3.0, True)
    with pytest.raises(numba.TypingError, match="no_such_field"):
        either(np.ones(2, np.int8))


def test_what_a_separate_function_raises_reaches_python():
    with pytest.raises(ValueError, match="nothing"):
        either(np.zeros(1, np.int8))


def test_compiling_can_be_interrupted_and_begun_again(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(numba.TypingError):  # this compiles `either`, and does not reach `checked`
        either(np.ones(2, np.int16))
    with monkeypatch.context() as patch:
        patch.setattr("randori.env.kernel.compiling._declared", interrupt)
        with pytest.raises(KeyboardInterrupt):
            either(np.ones(1, np.int16))
    assert either(np.ones(1, np.int16))[1] == 1.0


@pytest.mark.parametrize(
    ("module", "constant", "value"),
    [("env/kernel/fields", "MAX_TOKENS", 99), ("agents/solver/records", "NO_BOUND", 1000)],
)
def test_an_edited_constant_is_never_answered_from_the_cache(tmp_path, module, constant, value):
    """Numba's own cache watches only a function's file, and would go on running the old code."""
    for folder in ("env", "agents", "configs"):
        leave = shutil.ignore_patterns("__pycache__", "models")
        shutil.copytree(places.ROOT / folder, tmp_path / "randori" / folder, ignore=leave)
    imports = f"from randori.{module.replace('/', '.')} import {constant}\n"
    (tmp_path / "program.py").write_text(imports + PROGRAM.replace("0x1234ABCD", constant))
    edited = tmp_path / "randori" / f"{module}.py"

    def run():
        settings = {"RANDORI_CACHE": str(tmp_path / "cache"), "PYTHONPATH": str(tmp_path)}
        command = [sys.executable, "-B", tmp_path / "program.py"]
        done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
        return int(done.stdout), "Compiling" in done.stderr

    assert run() == (value, True)
    source = edited.read_bytes().replace(b"\r\n", b"\n")
    edited.write_bytes(source.replace(b"\n", b"\r\n"))
    assert run() == (value, False)
    edited.write_bytes(source.replace(b" = %d\n" % value, b" = %d\n" % (value - 1)))
    assert run() == (value - 1, True)
