"""`Mask`: a yes or no for each of the lanes, from comparing them. It stands in for sixteen branches."""

import operator
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from crowdwright.kernels.lanes import (
    _INDEX,
    _VECTOR,
    HALF,
    WIDTH,
    _address,
    _call,
    _lanes,
    _LanesType,
    _lanewise,
    _picked,
    _spread,
)

Mask: TypeAlias = Any

_BITS = ir.VectorType(ir.IntType(1), WIDTH)
_WORD = ir.IntType(64)


class _MaskType(types.Type):
    def __init__(self) -> None:
        super().__init__("Mask")


_mask = _MaskType()


@register_model(_MaskType)
class _MaskModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _BITS)


def _define_comparison(symbol: Any, spelling: str) -> None:
    type_callable(symbol)(lambda _: lambda a, b: _mask if _lanes in (a, b) else None)
    for operands in ((_LanesType, _LanesType), (_LanesType, types.Number), (types.Number, _LanesType)):
        lower_builtin(symbol, *operands)(_lanewise(lambda builder, a, b: builder.fcmp_ordered(spelling, a, b)))


def _define_logic(symbol: Any, emit: Callable[..., Any]) -> None:
    type_callable(symbol)(lambda _: lambda a, b: _mask if a == b == _mask else None)
    lower_builtin(symbol, _MaskType, _MaskType)(lambda context, builder, _, values: emit(builder, *values))


_define_comparison(operator.lt, "<")
_define_comparison(operator.gt, ">")
_define_comparison(operator.eq, "==")
_define_comparison(operator.ne, "!=")
_define_logic(operator.and_, ir.IRBuilder.and_)
_define_logic(operator.or_, ir.IRBuilder.or_)
type_callable(operator.invert)(lambda _: lambda a: _mask if a == _mask else None)
lower_builtin(operator.invert, _MaskType)(lambda context, builder, _, values: builder.xor(values[0], _BITS(1)))


@intrinsic
def where(_: Any, mask: Any, then: Any, otherwise: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.select(values[0], *(_spread(context, builder, values[k], signature.args[k]) for k in (1, 2)))

    return _lanes(_mask, then, otherwise), build


@intrinsic
def bits(_: Any, mask: Any) -> Any:
    """A mask as an integer whose lowest bit is lane 0. Visit them with `lowest`, and `found &= found - 1`."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.zext(builder.bitcast(values[0], ir.IntType(WIDTH)), _WORD)

    return types.int64(_mask), build


@intrinsic
def lowest(_: Any, found: Any) -> Any:
    """The index of the lowest bit that is set."""
    return types.int64(types.int64), lambda context, builder, _, values: builder.cttz(values[0], ir.IntType(1)(0))


@intrinsic
def highest(_: Any, found: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.sub(_WORD(63), builder.ctlz(values[0], ir.IntType(1)(0)))

    return types.int64(types.int64), build


@intrinsic
def tally(_: Any, found: Any) -> Any:
    """How many bits are set."""
    return types.int64(types.int64), lambda context, builder, _, values: builder.ctpop(values[0])


@intrinsic
def store_chosen(_: Any, array: Any, start: Any, lanes: Any, mask: Any) -> Any:
    """Like `store`, with the chosen lanes moved up to the front, and then finite nonsense."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> None:
        features, (data, at, numbers, chosen) = context.codegen().magic_tuple()[2], values
        # LLVM's own stand-in for AVX-512's instruction crashes it.
        pieces = _whole if "+avx512f" in features else _halves if "+avx2" in features else _singles
        for piece, count in pieces(builder, numbers, chosen):
            builder.store(piece, _address(context, builder, array, data, at, piece.type), align=4)
            at = builder.add(at, builder.zext(count, _WORD))

    return types.none(array, types.intp, _lanes, _mask), build


def _whole(builder: Any, lanes: Any, mask: Any) -> Iterator[tuple[Any, Any]]:
    name = f"llvm.experimental.vector.compress.v{WIDTH}f32"
    yield _call(builder, name, _VECTOR, lanes, mask, _VECTOR(None)), _WORD(0)


def _halves(builder: Any, lanes: Any, mask: Any) -> Iterator[tuple[Any, Any]]:
    order = ir.VectorType(ir.IntType(8), HALF)
    orders = [order(sorted(range(HALF), key=lambda k: ~found >> k & 1)) for found in range(1 << HALF)]
    table = cgutils.global_constant(builder, "lane_orders", ir.ArrayType(order, len(orders))(orders))
    for which in (range(HALF), range(HALF, WIDTH)):
        half = _picked(builder, lanes, lanes, which)
        found = builder.zext(builder.bitcast(_picked(builder, mask, mask, which), ir.IntType(HALF)), _WORD)
        indices = builder.zext(builder.load(builder.gep(table, [_WORD(0), found])), ir.VectorType(_INDEX, HALF))
        yield _call(builder, "llvm.x86.avx2.permps", half.type, half, indices), builder.ctpop(found)


def _singles(builder: Any, lanes: Any, mask: Any) -> Iterator[tuple[Any, Any]]:
    for k in map(_WORD, range(WIDTH)):
        yield builder.extract_element(lanes, k), builder.extract_element(mask, k)
