"""The two decorators that compile the kernel and everything built on it, with Numba.

They are `njit(cache=True)`, with two additions: the cache's folder is named after all the compiled
source, and compiled code passes every integer as an int64.
"""

import functools
import hashlib
import logging
import pickle
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba import types
from numba.core import event
from numba.extending import intrinsic, lower_builtin, type_callable

from ..folders import cache_folder
from ..words import Message

F = TypeVar("F", bound=Callable[..., Any])

# Each imports only from those before it.
LAYERS = ("env", "agents", "eval", "training")
# With no runtime a function cannot allocate, and is spared all reference counting.
OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}

# In compiled code `int(x)` leaves a one-byte field one byte wide; this widens it.
wide = cast(Callable[[Any], int], np.int64)
# Nor does `float(x)` take a truth value there.
real = cast(Callable[[Any], float], np.float64)


def compiled(function: F, *, inline: bool = False) -> F:
    """Compile on first use. The function cannot allocate, so callers pass the arrays to fill."""

    def dispatcher() -> Any:
        return dispatchers.get(function) or _jit(function, forceinline=inline)

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        try:
            return dispatcher()(*arguments)
        except (EOFError, pickle.UnpicklingError):  # a crash has cut a file of the cache short
            for index in _folder(function).parent.rglob("*.nbi"):
                index.unlink(missing_ok=True)
            return dispatcher()(*arguments)

    @type_callable(call)  # type: ignore[untyped-decorator]
    def typer(context: Any) -> Any:
        @functools.wraps(function)
        def signature(*kinds: Any) -> Any:
            return context.resolve_function_type(numba.typeof(dispatcher()), _widened(kinds), {})

        return signature

    @lower_builtin(call, types.VarArg(types.Any))  # type: ignore[untyped-decorator]
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return context.get_function(numba.typeof(dispatcher()), signature)(builder, values)

    return cast(F, call)


def inlined(function: F) -> F:
    """The same, for a small function that is always inlined."""
    return compiled(function, inline=True)


def _widened(kinds: tuple[Any, ...]) -> tuple[Any, ...]:
    """Numba would compile a function again for each width of integer, and for each constant."""
    return tuple(types.int64 if isinstance(kind, types.Integer) else kind for kind in kinds)


@intrinsic  # type: ignore[untyped-decorator]
def _lowest(_: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


# The index of the lowest set bit, in compiled code only.
lowest = cast(Callable[[int], int], _lowest)


@functools.cache
def source_digest(layer: str) -> str:
    """A fingerprint of all that a layer's code can call or read, whatever the line endings."""
    root, digest = Path(__file__).parents[2], hashlib.sha256()
    for folder in LAYERS[: LAYERS.index(layer) + 1]:
        for path in sorted((root / folder).rglob("*.py"), key=Path.as_posix):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def _folder(function: Callable[..., Any]) -> Path:
    """Numba watches only a function's own file, so the folder's name must cover all the rest."""
    own = (layer for layer in LAYERS if function.__module__.startswith(f"randori.{layer}."))
    return cache_folder() / "compiled" / source_digest(next(own, LAYERS[-1]))


# Numba's, by the plain function. Each is made on first use, as that touches the disk.
dispatchers: dict[Callable[..., Any], Any] = {}
_configuring = threading.Lock()


def _jit(function: Callable[..., Any], **options: bool) -> Any:
    folder, can_write = _folder(function), True
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:  # Numba would turn to a folder that outlives an update
        can_write = False
    with _configuring:  # the setting is the whole process's, and is read only here
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            made = numba.njit(cache=can_write, **OPTIONS, **options)(function)
        finally:
            numba.config.CACHE_DIR = theirs
    return dispatchers.setdefault(function, made)


class _Announcer(event.Listener):  # type: ignore[misc]
    """Says once that Randori is compiling, since that takes a while."""

    has_spoken = False

    def on_start(self, compiling: Any) -> None:
        if not self.has_spoken and compiling.data["dispatcher"].py_func in dispatchers:
            self.has_spoken = True
            logging.getLogger("randori").info(Message("compiling"))

    def on_end(self, compiling: Any) -> None:
        pass


event.register("numba:compile", _Announcer())
