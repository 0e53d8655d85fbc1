"""A 128-bit set for Numba kernels, which then read as they would on Python's integers.

It supports `&`, `|`, `^`, `~`, `==`, truth, and shifts by 0 to 127. It cannot cross into Python:
arrays hold one as two words.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

Int128: TypeAlias = int

I64, I128 = ir.IntType(64), ir.IntType(128)
UNARY = (bool, operator.not_, operator.invert)


class Int128Type(types.Type):  # type: ignore[misc]
    pass


INT128 = Int128Type("set128")
register_model(Int128Type)(lambda manager, kind: models.PrimitiveModel(manager, kind, I128))


def _unary(result: Any, emit: Callable[..., Any], argument: Any = INT128) -> Any:
    def typer(_context: Any, value: Any) -> Any:
        return result(argument), lambda _c, builder, _s, values: emit(builder, *values)

    return intrinsic(typer)


def _binary(result: Any, emit: Callable[..., Any], left: Any = INT128, right: Any = INT128) -> Any:
    def typer(_context: Any, first: Any, second: Any) -> Any:
        return result(left, right), lambda _c, builder, _s, values: emit(builder, *values)

    return intrinsic(typer)


def _define(operators: list[Any], instruction: Any) -> None:
    def for_one(value: Any) -> Any:
        return (lambda value: instruction(value)) if value == INT128 else None

    def for_two(first: Any, second: Any) -> Any:
        return (lambda first, second: instruction(first, second)) if first == INT128 else None

    for function in operators:
        overload(function, strict=False)(for_one if function in UNARY else for_two)


def _shift(instruction: Any) -> Any:
    return _binary(INT128, lambda b, x, by: instruction(b, x, b.zext(by, I128)), right=types.int64)


def _join(builder: Any, low: Any, high: Any) -> Any:
    return builder.or_(builder.zext(low, I128), builder.shl(builder.zext(high, I128), I128(64)))


_define([operator.and_, operator.iand], _binary(INT128, ir.IRBuilder.and_))
_define([operator.or_, operator.ior], _binary(INT128, ir.IRBuilder.or_))
_define([operator.xor, operator.ixor], _binary(INT128, ir.IRBuilder.xor))
_define([operator.lshift], _shift(ir.IRBuilder.shl))
_define([operator.rshift], _shift(ir.IRBuilder.lshr))
_define([operator.eq], _binary(types.boolean, lambda b, x, y: b.icmp_unsigned("==", x, y)))
_define([operator.invert], _unary(INT128, ir.IRBuilder.not_))
_define([bool], _unary(types.boolean, lambda b, x: b.icmp_unsigned("!=", x, I128(0))))
_define([operator.not_], _unary(types.boolean, lambda b, x: b.icmp_unsigned("==", x, I128(0))))

join: Callable[[int, int], Int128] = _binary(INT128, _join, types.int64, types.int64)
low_word: Callable[[Int128], int] = _unary(types.int64, lambda b, x: b.trunc(x, I64))
count: Callable[[Int128], int] = _unary(types.int64, lambda b, x: b.trunc(b.ctpop(x), I64))
lowest: Callable[[Int128], int] = _unary(
    types.int64, lambda b, x: b.trunc(b.cttz(x, ir.IntType(1)(0)), I64)
)
