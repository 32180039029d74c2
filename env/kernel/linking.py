"""Dynamic linking of compiled functions, with lazy binding.

Numba links statically: every caller optimises and assembles its own copy of all that it could
call. A function that is called through `call_lazily` is compiled once, and only if it is reached.
"""

from collections.abc import Callable
from typing import Annotated, Any, get_args, get_origin

from numba import types
from numba.core import cgutils
from numba.extending import as_numba_type


def numba_type(annotation: Any) -> Any:
    """Of a number, None or a tuple. `Annotated[tuple[int, ...], n]` has n items."""
    if get_origin(annotation) is Annotated:
        items, count = get_args(annotation)
        return types.UniTuple(numba_type(get_args(items)[0]), count)
    if get_origin(annotation) is tuple:
        return types.Tuple([numba_type(item) for item in get_args(annotation)])
    return types.none if annotation is None else as_numba_type(annotation)


def call_lazily(
    context: Any, builder: Any, signature: Any, values: Any, address: Callable[[], int]
) -> Any:
    """Emit a call through a pointer. The first call fills it from `address`, which is pickled."""
    convention, module = context.call_conv, builder.module
    kind = convention.get_function_type(signature.return_type, signature.args).as_pointer()
    pointer = cgutils.add_global_variable(module, kind, module.get_unique_name("callee"))
    pointer.initializer, pointer.linkage = kind(None), "internal"
    with builder.if_then(cgutils.is_null(builder, builder.load(pointer)), likely=False):
        builder.store(builder.bitcast(_ask_python(context, builder, address), kind), pointer)
    status, result = convention.call_function(
        builder, builder.load(pointer), signature.return_type, signature.args, values
    )
    with builder.if_then(status.is_error, likely=False):
        convention.return_status_propagate(builder, status)
    return result


def _ask_python(context: Any, builder: Any, address: Callable[[], int]) -> Any:
    """Whatever `address` raises, Ctrl-C too, comes out of the compiled function."""
    python = context.get_python_api(builder)
    lock = python.gil_ensure()

    def checked(value: Any) -> Any:
        with builder.if_then(cgutils.is_null(builder, value), likely=False):
            python.gil_release(lock)
            context.call_conv.return_exc(builder)
        return value

    function = checked(python.unserialize(python.serialize_object(address)))
    number = checked(python.call_function_objargs(function, ()))
    found = python.long_as_voidptr(number)
    python.decref(number)
    python.decref(function)
    python.gil_release(lock)
    return found
