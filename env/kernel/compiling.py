"""The one decorator that compiles the kernel and everything built on it.

It is Numba's `njit(cache=True)` with six repairs:

- Numba's cache watches only a function's own file, so a solver would go on running an old kernel.
  Here the cache is keyed by the source of everything that the function can call.
- The cache lives in the user's cache folder, and a damaged or unwritable one is no error.
- Every whole number is an int64, where Numba would compile a copy for each width and constant.
- Numba makes machine code for every function, and again within each of its callers. Here one that
  compiled code calls is only translated, and is optimised as a part of whatever Python calls.
- It compiles sooner: passes that serve reference counts, closures or `with` are left out, types
  that have been resolved are remembered, and the cycle collector rests.
- The first compilation says what it is doing.
"""

import contextlib
import functools
import gc
import hashlib
import logging
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.core import caching, codegen, compiler, registry, types
from numba.core.extending import _Intrinsic
from numba.core.types.misc import unliteral
from numba.cpython.unsafe.numbers import trailing_zeros

from ..folders import cache_folder
from ..model import vocabulary
from ..words import Message

F = TypeVar("F", bound=Callable[..., Any])

KERNEL = Path(__file__).parent

# In compiled code `int(x)` leaves a one-byte field one byte wide; this widens it.
wide = cast(Callable[[Any], int], np.int64)
# Nor does `float(x)` take a truth value there.
real = cast(Callable[[Any], float], np.float64)
# The index of the lowest set bit, in compiled code only.
lowest = cast(Callable[[int], int], trailing_zeros)


def compiled(function: F) -> F:
    """Compile on first use. The function cannot allocate, which spares all reference counting."""
    return cast(F, _dispatcher(function, inline=False))


def inlined(function: F) -> F:
    """The same, for a small function that should melt into its callers."""
    return cast(F, _dispatcher(function, inline=True))


def _dispatcher(function: Callable[..., Any], inline: bool) -> Any:
    options = {
        "nopython": True,
        "nogil": True,
        "_nrt": False,
        "no_cfunc_wrapper": True,
        "error_model": "numpy",
    }
    dispatcher = _Dispatcher(function, {}, options, _Compiler)
    dispatcher._cache = _Cache(function)
    options = options | {"no_cpython_wrapper": True, "forceinline": inline}
    dispatcher.callee = _CalleeDispatcher(function, {}, options, _CalleeCompiler)
    return dispatcher


@functools.cache
def kernel_digest() -> str:
    """A fingerprint of the rules as they are coded, for whatever caches results."""
    paths = [*sorted(KERNEL.glob("*.py")), Path(vocabulary.__file__)]
    return hashlib.sha256(b"".join(map(_source, paths))).hexdigest()


def _source(path: Path) -> bytes:
    """The same whichever line endings a checkout has."""
    return path.read_bytes().replace(b"\r\n", b"\n")


@functools.cache
def _digest(module_name: str) -> str:
    module = sys.modules[module_name]
    values = vars(module).values()
    names = {value.__module__ for value in values if isinstance(value, _Dispatcher | _Intrinsic)}
    names = {name for name in names if not name.startswith("numba.")}
    callees = "".join(_digest(name) for name in sorted(names - {module_name}))
    source = _source(Path(str(module.__file__)))
    context = f"{numba.__version__}{kernel_digest()}{callees}".encode()
    return hashlib.sha256(context + source).hexdigest()[:16]


@functools.cache
def _announce() -> None:
    logging.getLogger("randori").info(Message("compiling"))


class _Dispatcher(registry.CPUDispatcher):  # type: ignore[misc]
    callee: "_CalleeDispatcher"

    @property
    def _numba_type_(self) -> Any:
        return types.Dispatcher(self.callee)

    def compile(self, signature: Any) -> Any:
        was_on = gc.isenabled()
        gc.disable()
        try:
            return super().compile(signature)
        finally:
            if was_on:
                gc.enable()


class _Library(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Code that Python calls, named for its module.

    Numba's preliminary passes gain a fifth in the environments' loops. The solver and the networks
    run as fast without them, and a first move waits for those to compile.
    """

    _final_module: Any

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout
        level = 3 if self.name.startswith("randori.env") else 1
        for function in module.functions:
            if not function.is_declaration:
                manager, builder = self._codegen._function_pass_manager(opt=level)
                manager.run(function, builder)

    def _optimize_final_module(self) -> None:
        if self.name.startswith("randori.env.gym"):
            super()._optimize_final_module()
            return
        manager, builder = self._codegen._module_pass_manager()
        manager.run(self._final_module, builder)


class _CalleeLibrary(_Library):
    """Code that is only ever linked into other code."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        # Numba still looks for a function's environment among the machine code, so that is made.
        whole, self._finalized = self._final_module, True
        self._shared_module = self._get_module_for_linking()
        names = [each.name for each in whole.global_variables if "NumbaEnv" in each.name]
        stub = "".join(f'@"{name}" = common global i8* null\n' for name in names)
        self._final_module = llvm.parse_assembly(stub)
        self._final_module.data_layout = whole.data_layout
        super()._finalize_final_module()


class _Typing:
    """A typing context that remembers. Inference asks the same few questions thousands of times."""

    def __init__(self, context: Any) -> None:
        self._context, self._known = context, dict[Any, Any]()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._context, name)

    def resolve_function_type(self, function: Any, args: Any, keywords: Any) -> Any:
        key = function, tuple(args)
        if keywords or key not in self._known:
            found = self._context.resolve_function_type(function, args, keywords)
            if keywords:
                return found
            self._known[key] = found
        return self._known[key]


_remembering = functools.cache(_Typing)


class _Arguments(tuple[Any, ...]):
    """Every pass writes its function's types out for a profiler, and a record's fill pages."""

    def __str__(self) -> str:
        return "..."


class _Compiler(compiler.Compiler):  # type: ignore[misc]
    library = _Library
    NEEDLESS = ("with_lifting", "inline_closure_likes", "nopython_rewrites", "ir_legalization")

    def __init__(self, typing: Any, target: Any, _: Any, args: Any, *rest: Any) -> None:
        super().__init__(_remembering(typing), target, None, _Arguments(args), *rest)

    def define_pipelines(self) -> Any:
        state = self.state
        state.library = self.library(state.targetctx.codegen(), state.func_id.modname)
        if self.library is _Library:
            state.library.enable_object_caching()
        (pipeline,) = super().define_pipelines()
        pipeline.passes = [each for each in pipeline.passes if each[0].name() not in self.NEEDLESS]
        pipeline.finalize()
        return [pipeline]


class _CalleeCompiler(_Compiler):
    library = _CalleeLibrary


class _CalleeDispatcher(registry.CPUDispatcher):  # type: ignore[misc]
    def get_call_template(self, args: Any, kws: Any) -> Any:
        args = [types.int64 if isinstance(a, types.Integer) else unliteral(a) for a in args]
        return super().get_call_template(args, kws)


class _Locator(caching.InTreeCacheLocator):  # type: ignore[misc]
    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> Any:
        locator = cls(function, file)
        locator._cache_path = str(cache_folder() / "compiled" / _digest(function.__module__))
        return locator

    def get_source_stamp(self) -> str:
        return "in the folder's name"


class _CacheImpl(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _SealedFiles(caching.IndexDataCacheFile):  # type: ignore[misc]
    """Machine code with a byte changed would still unpickle, and then crash or compute wrongly."""

    def _save_data(self, name: str, data: Any) -> None:
        pickled = self._dump(data)
        super()._save_data(name, (hashlib.sha256(pickled).digest(), pickled))

    def _load_data(self, name: str) -> Any:
        seal, pickled = super()._load_data(name)
        return pickle.loads(pickled) if hashlib.sha256(pickled).digest() == seal else None


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _CacheImpl

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _SealedFiles(self._cache_path, self._impl.filename_base, stamp)

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            found = super().load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise anything
            found = None
            with contextlib.suppress(OSError):
                self.flush()
        # Two processes that save at once can leave the index pointing at each other's file.
        if found is None or tuple(found.signature.args) != tuple(signature):
            _announce()
            return None
        return found

    def save_overload(self, signature: Any, result: Any) -> None:
        with contextlib.suppress(OSError):
            super().save_overload(signature, result)
