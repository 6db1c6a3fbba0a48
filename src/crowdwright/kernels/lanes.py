"""`Lanes`: sixteen float32 numbers that a kernel treats as one.

It is an LLVM vector, so arithmetic on it is SIMD by construction and stays in registers, where a loop over
arrays is vectorised only as long as the optimiser agrees. A scalar operand is spread over all the lanes.
"""

import operator
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from crowdwright.kernels.compiling import helper

WIDTH = 16
HALF = WIDTH // 2

Lanes: TypeAlias = Any

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_INDEX = ir.IntType(32)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


_lanes = _LanesType()


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


def _spread(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    if kind == _lanes:
        return value
    first = builder.insert_element(_VECTOR(None), context.cast(builder, value, kind, types.float32), _INDEX(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INDEX, WIDTH)(None))


def _lanewise(emit: Callable[..., Any]) -> Callable[..., Any]:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit(builder, *(_spread(context, builder, *pair) for pair in zip(values, signature.args, strict=True)))

    return build


def _call(builder: Any, name: str, returns: Any, *values: Any) -> Any:
    kind = ir.FunctionType(returns, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


def _define_operator(symbol: Any, emit: Callable[..., Any]) -> None:
    type_callable(symbol)(lambda _: lambda a, b: _lanes if _lanes in (a, b) else None)
    for operands in ((_LanesType, _LanesType), (_LanesType, types.Number), (types.Number, _LanesType)):
        lower_builtin(symbol, *operands)(_lanewise(emit))


_define_operator(operator.add, ir.IRBuilder.fadd)
_define_operator(operator.sub, ir.IRBuilder.fsub)
_define_operator(operator.mul, ir.IRBuilder.fmul)
_define_operator(operator.truediv, ir.IRBuilder.fdiv)


def _choose(builder: Any, a: Any, b: Any, then: Any, otherwise: Any) -> Any:
    return builder.select(builder.fcmp_ordered("<", a, b), then, otherwise)


def _extreme(builder: Any, which: str, a: Any, b: Any) -> Any:
    """One instruction, where choosing between a number and zero would take two."""
    return _call(builder, f"llvm.{which}num.v{WIDTH}f32", _VECTOR, a, b)


@intrinsic
def spread(_: Any, value: Any) -> Any:
    """The same number in every lane."""
    return _lanes(value), _lanewise(lambda builder, lanes: lanes)


@intrinsic
def if_less(_: Any, a: Any, b: Any, then: Any, otherwise: Any) -> Any:
    """`then if a < b else otherwise`, lane by lane."""
    return _lanes(a, b, then, otherwise), _lanewise(_choose)


@intrinsic
def lesser(_: Any, a: Any, b: Any) -> Any:
    return _lanes(a, b), _lanewise(lambda builder, a, b: _extreme(builder, "min", a, b))


@intrinsic
def greater(_: Any, a: Any, b: Any) -> Any:
    return _lanes(a, b), _lanewise(lambda builder, a, b: _extreme(builder, "max", a, b))


@intrinsic
def root(_: Any, lanes: Any) -> Any:
    return _lanes(lanes), _lanewise(lambda builder, a: _call(builder, f"llvm.sqrt.v{WIDTH}f32", _VECTOR, a))


@intrinsic
def load(_: Any, array: Any, start: Any) -> Any:
    """`array[start : start + WIDTH]` of a contiguous float32 array."""
    if array.dtype != types.float32 or array.layout != "C":
        return None

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(array)(context, builder, values[0]).data
        address = builder.bitcast(builder.gep(data, [values[1]]), _VECTOR.as_pointer())
        return builder.load(address, align=4)

    return _lanes(array, types.intp), build


@intrinsic
def lane(_: Any, lanes: Any, index: Any) -> Any:
    """The number in one lane."""
    return types.float32(lanes, types.intp), lambda context, builder, _, values: builder.extract_element(*values)


@intrinsic
def with_lane(_: Any, lanes: Any, index: Any, value: Any) -> Any:
    """A copy with one lane replaced."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.insert_element(values[0], values[2], values[1])

    return _lanes(lanes, types.intp, types.float32), build


@intrinsic
def least_lane(_: Any, lanes: Any) -> Any:
    """The index of the first lane that holds the least number."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        least = _call(builder, f"llvm.vector.reduce.fmin.v{WIDTH}f32", ir.FloatType(), values[0])
        equal = builder.fcmp_ordered("==", values[0], _spread(context, builder, least, types.float32))
        mask = builder.bitcast(equal, ir.IntType(WIDTH))
        return builder.zext(builder.cttz(mask, ir.IntType(1)(0)), context.get_value_type(types.intp))

    return types.intp(lanes), build


def _address(context: Any, builder: Any, kind: Any, array: Any, start: Any, item: Any) -> Any:
    return builder.bitcast(
        builder.gep(context.make_array(kind)(context, builder, array).data, [start]), item.as_pointer()
    )


def _picked(builder: Any, first: Any, second: Any, which: Sequence[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(_INDEX, len(which))(list(which)))


@intrinsic
def store(_: Any, array: Any, start: Any, lanes: Any) -> Any:
    """The opposite of `load`."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, array, values[0], values[1], _VECTOR), align=4)

    return types.none(array, types.intp, _lanes), build


@intrinsic
def load_halves(_: Any, array: Any, first: Any, second: Any) -> Any:
    """`HALF` numbers from each of two places in a contiguous float32 array."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        half = ir.VectorType(ir.FloatType(), HALF)
        low, high = (builder.load(_address(context, builder, array, values[0], at, half), align=4) for at in values[1:])
        return _picked(builder, low, high, range(WIDTH))

    return _lanes(array, types.intp, types.intp), build


@intrinsic
def total(_: Any, lanes: Any) -> Any:
    """The sum of the lanes, by halves, so that it is the same on every processor."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        (sums,) = values
        for half in (8, 4, 2, 1):
            low, high = (_picked(builder, sums, sums, range(start, start + half)) for start in (0, half))
            sums = builder.fadd(low, high)
        return builder.extract_element(sums, _INDEX(0))

    return types.float32(_lanes), build


@intrinsic
def greatest(_: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return _call(builder, f"llvm.vector.reduce.fmax.v{WIDTH}f32", ir.FloatType(), values[0])

    return types.float32(_lanes), build


@intrinsic
def size(_: Any, lanes: Any) -> Any:
    """The absolute values."""
    return _lanes(_lanes), _lanewise(lambda builder, a: _call(builder, f"llvm.fabs.v{WIDTH}f32", _VECTOR, a))


@helper
def clamped(lanes: Lanes) -> Lanes:
    """From 0 to 1."""
    return lesser(greater(lanes, 0.0), 1.0)


@intrinsic
def least(_: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return _call(builder, f"llvm.vector.reduce.fmin.v{WIDTH}f32", ir.FloatType(), values[0])

    return types.float32(_lanes), build


@intrinsic
def counting(_: Any) -> Any:
    """Each lane's own index."""
    return _lanes(), lambda *_: _VECTOR([float(k) for k in range(WIDTH)])


@intrinsic(prefer_literal=True)
def columns_of(_: Any, records: Any, indices: Any, count: Any) -> Any:
    """Lanes for each of the first sixteen float32 numbers of a record. Lane k is from `records[indices[k]]`.

    `count` is a constant, and the lanes past it are zero.
    """
    if not isinstance(count, types.IntegerLiteral):
        return None
    result = types.UniTuple(_lanes, WIDTH)

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        rows = [_VECTOR(None)] * WIDTH
        for k in range(count.literal_value):
            index = builder.load(_address(context, builder, indices, values[1], _INDEX(k), _INDEX))
            rows[k] = builder.load(_address(context, builder, records, values[0], index, _VECTOR), align=4)
        for step in (1, 2, 4, 8):  # A transposition, by exchanging ever larger blocks.
            upper = [k - step + WIDTH if k & step else k for k in range(WIDTH)]
            lower = [k + WIDTH if k & step else k + step for k in range(WIDTH)]
            rows = [
                _picked(builder, rows[k & ~step], rows[k | step], lower if k & step else upper) for k in range(WIDTH)
            ]
        return context.make_tuple(builder, result, rows)

    return result(records, indices, count), build
