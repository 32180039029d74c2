"""The decorators that compile the kernel and everything built on it, with Numba.

They are `njit(cache=True)`, with two additions: the cache's folder is named after all the compiled
source, and compiled code passes every integer as an int64. They differ in how compiled code calls
the function, which decides how long compiling takes.
"""

import functools
import hashlib
import logging
import pickle
import tempfile
import threading
import time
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
from .linking import call_lazily, numba_type

log = logging.getLogger(__name__)

F = TypeVar("F", bound=Callable[..., Any])

# Each imports only from those before it.
LAYERS = ("env", "agents", "eval", "training")
# With no runtime a function cannot allocate, and is spared all reference counting.
OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
# Only Python needs the wrapper that unboxes its arguments, which is most of a small function.
USES: dict[str, dict[str, bool]] = {
    "python": {},
    "called": {"no_cpython_wrapper": True},
    "inlined": {"no_cpython_wrapper": True, "forceinline": True},
}
NOTICEABLE = 2.0  # seconds

# In compiled code `int(x)` leaves a one-byte field one byte wide; this widens it.
wide = cast(Callable[[Any], int], np.int64)
# Nor does `float(x)` take a truth value there.
real = cast(Callable[[Any], float], np.float64)


def compiled(function: F) -> F:
    """Compile on first use. The function cannot allocate, so callers pass the arrays to fill."""
    return _statically_linked(function, "called")


def inlined(function: F) -> F:
    """The same, for a small function that is always inlined."""
    return _statically_linked(function, "inlined")


def separate(function: F) -> F:
    """The same, for a large or seldom needed function, of which callers hold no copy.

    It is compiled when it is first reached, so its annotation must give its return type.
    """

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = functools.partial(_address, call, signature.args)
        return call_lazily(context, builder, signature, values, address)

    call = _callable(function, lambda _, kinds: _declared(function, kinds), emit)
    return call


def _declared(function: Callable[..., Any], kinds: tuple[Any, ...]) -> Any:
    return numba_type(function.__annotations__["return"])(*kinds)


def _address(call: Any, kinds: tuple[Any, ...]) -> int:
    function = call.__wrapped__
    compile_ = _dispatcher(function, "called").get_compile_result
    found = _mending(function, compile_, _declared(function, kinds))
    return int(found.library.get_pointer_to_function(found.fndesc.llvm_func_name))


def _statically_linked(function: F, use: str) -> F:
    def resolve(context: Any, kinds: tuple[Any, ...]) -> Any:
        return context.resolve_function_type(numba.typeof(_dispatcher(function, use)), kinds, {})

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        callee = numba.typeof(_dispatcher(function, use))
        return context.get_function(callee, signature)(builder, values)

    return _callable(function, resolve, emit)


def _callable(function: F, resolve: Callable[..., Any], emit: Callable[..., Any]) -> F:
    """For Python, and for compiled code, which types a call by `resolve` and makes it by `emit`."""

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        return _mending(function, _dispatcher(function, "python"), *arguments)

    @type_callable(call)  # type: ignore[untyped-decorator]
    def typer(context: Any) -> Any:
        return functools.wraps(function)(lambda *kinds: resolve(context, _widened(kinds)))

    lower_builtin(call, types.VarArg(types.Any))(emit)
    return cast(F, call)


def _mending(function: Callable[..., Any], work: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return work(*arguments)
    except (EOFError, pickle.UnpicklingError):  # a crash has cut a file of the cache short
        for index in _folder(function).parent.rglob("*.nbi"):
            index.unlink(missing_ok=True)
        return work(*arguments)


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


_configuring = threading.Lock()
_ours: set[Callable[..., Any]] = set()


@functools.cache
def _dispatcher(function: Callable[..., Any], use: str) -> Any:
    """Numba's, for one of the USES. It is made on first use, as that touches the disk."""
    folder, can_write = _folder(function) / use, True
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:  # Numba would turn to a folder that outlives an update
        can_write = False
    _ours.add(function)
    with _configuring:  # the setting is the whole process's, and is read only here
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            return numba.njit(cache=can_write, **OPTIONS, **USES[use])(function)
        finally:
            numba.config.CACHE_DIR = theirs


class _Announcer(event.Listener):  # type: ignore[misc]
    """Says once that Randori is compiling, as soon as that has taken long enough to be noticed."""

    def __init__(self) -> None:
        self._seconds, self._depth, self._last = 0.0, 0, 0.0

    def on_start(self, compiling: Any) -> None:
        self._count(compiling, 1)

    def on_end(self, compiling: Any) -> None:
        self._count(compiling, -1)

    def _count(self, compiling: Any, step: int) -> None:
        if compiling.data["dispatcher"].py_func in _ours:
            before, now = self._seconds, time.monotonic()
            self._seconds += (now - self._last) * (self._depth > 0)
            self._depth, self._last = self._depth + step, now
            if before < NOTICEABLE <= self._seconds:
                log.warning(Message("compiling"))


event.register("numba:compile", _Announcer())
