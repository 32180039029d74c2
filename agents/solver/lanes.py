"""Sixteen numbers as one value in compiled code, so that the passes are vectorised by construction.

Arithmetic and comparisons work lane by lane, and a plain number stands for all sixteen. LLVM splits
a value over as many of the processor's vector registers as it needs.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from ...env.kernel.layout import Array

LANES = 16

Lanes: TypeAlias = Any

_INDEX = ir.IntType(32)
_NUMBERS = ir.VectorType(ir.DoubleType(), LANES)
_TRUTHS = ir.VectorType(ir.IntType(1), LANES)


class _Vector(types.Type):  # type: ignore[misc]
    pass


_numbers, _truths = _Vector("lanes"), _Vector("lanes of truths")


@register_model(_Vector)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _NUMBERS if kind == _numbers else _TRUTHS)


def _operand(kind: Any) -> Any:
    """A signature that asks for a float64 makes Numba convert any plain number."""
    return kind if isinstance(kind, _Vector) else types.float64


def _spread(_: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """The arguments, with each plain number copied into every lane."""
    found = []
    for kind, value in zip(signature.args, arguments, strict=True):
        if not isinstance(kind, _Vector):
            first = builder.insert_element(_NUMBERS(ir.Undefined), value, _INDEX(0))
            value = builder.shuffle_vector(first, first, ir.VectorType(_INDEX, LANES)(None))
        found.append(value)
    return found


def _define(operation: Any, result: Any, emit: Callable[..., Any]) -> None:
    def typer(left: Any, right: Any) -> Any:
        is_ours = isinstance(left, _Vector) or isinstance(right, _Vector)
        return result(_operand(left), _operand(right)) if is_ours else None

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return emit(builder, *_spread(context, builder, signature, arguments))

    type_callable(operation)(lambda _: typer)
    for pair in ((_Vector, _Vector), (_Vector, types.Float), (types.Float, _Vector)):
        lower_builtin(operation, *pair)(lower)


def _arithmetic(name: str) -> Callable[..., Any]:
    return lambda builder, left, right: getattr(builder, name)(left, right, flags=("contract",))


def _comparison(sign: str) -> Callable[..., Any]:
    return lambda builder, left, right: builder.fcmp_ordered(sign, left, right)


for _name in ("add", "sub", "mul"):
    for _operation in (getattr(operator, _name), getattr(operator, f"i{_name}")):
        _define(_operation, _numbers, _arithmetic(f"f{_name}"))
for _name, _sign in {"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "=="}.items():
    _define(getattr(operator, _name), _truths, _comparison(_sign))
_define(operator.and_, _truths, lambda builder, left, right: builder.and_(left, right))
_define(operator.or_, _truths, lambda builder, left, right: builder.or_(left, right))


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array = cgutils.create_struct_proxy(signature.args[0])(context, builder, value=arguments[0])
    return builder.bitcast(builder.gep(array.data, [arguments[1]]), _NUMBERS.as_pointer())


def _load(_: Any, array: Any, at: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=8)

    return _numbers(array, types.int64), emit


def _store(_: Any, array: Any, at: Any, lanes: Any, width: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address, (*_, lanes, width) = _address(context, builder, signature, arguments), arguments
        with builder.if_else(builder.icmp_signed("==", width, width.type(1))) as (one, all_):
            with one:
                first = builder.bitcast(address, ir.DoubleType().as_pointer())
                builder.store(builder.extract_element(lanes, _INDEX(0)), first)
            with all_:
                builder.store(lanes, address, align=8)

    return types.void(array, types.int64, _numbers, types.int64), emit


def _fill(_: Any, number: Any) -> Any:
    return _numbers(types.float64), lambda *call: _spread(*call)[0]


def _where(_: Any, truths: Any, then: Any, otherwise: Any) -> Any:
    signature = _numbers(_truths, _operand(then), _operand(otherwise))
    return signature, lambda *call: call[1].select(*_spread(*call))


def _total(_: Any, lanes: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        number = ir.DoubleType()
        kind, name = ir.FunctionType(number, [number, _NUMBERS]), "llvm.vector.reduce.fadd"
        reduce = builder.module.declare_intrinsic(f"{name}.v{LANES}f64", fnty=kind)
        return builder.call(reduce, [number(0.0), arguments[0]], fastmath=("reassoc",))

    return types.float64(_numbers), emit


def _packed(_: Any, truths: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return builder.zext(builder.bitcast(arguments[0], ir.IntType(LANES)), ir.IntType(64))

    return types.int64(_truths), emit


def _unpacked(_: Any, bits: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return builder.bitcast(builder.trunc(arguments[0], ir.IntType(LANES)), _TRUTHS)

    return _truths(types.int64), emit


# Arrays are of float64, contiguous and taken as flat. No bounds are checked. With a width of 1,
# `store` writes only the first lane.
load = cast(Callable[[Array, int], Lanes], intrinsic(_load))
store = cast(Callable[[Array, int, Lanes, int], None], intrinsic(_store))
fill = cast(Callable[[float], Lanes], intrinsic(_fill))
where = cast(Callable[[Lanes, Lanes, Lanes], Lanes], intrinsic(_where))
total = cast(Callable[[Lanes], float], intrinsic(_total))
# Sixteen truths as the low bits of a whole number, and back.
packed = cast(Callable[[Lanes], int], intrinsic(_packed))
unpacked = cast(Callable[[int], Lanes], intrinsic(_unpacked))
