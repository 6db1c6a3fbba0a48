"""What drawing needs of `Lanes` beyond arithmetic. They hold sixteen samples, texels or spots."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from crowdwright.kernels.lanes import _INDEX, _VECTOR, WIDTH, _address, _call, _lanes, _lanewise, _picked, _spread

_WORDS = ir.VectorType(_INDEX, WIDTH)
_FLOAT = ir.FloatType()
_ROW = ir.VectorType(_FLOAT, 4)
CHANNEL_BITS = 10  # Three channels then fill 30 bits, which as a float is never NaN.


@intrinsic
def load_square(_: Any, array: Any, start: Any, stride: Any) -> Any:
    """Four rows of four numbers, from a flat float32 array."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        starts = (builder.add(values[1], builder.mul(values[2], values[2].type(row))) for row in range(4))
        a, b, c, d = (builder.load(_address(context, builder, array, values[0], at, _ROW), align=4) for at in starts)
        return _picked(builder, _picked(builder, a, b, range(8)), _picked(builder, c, d, range(8)), range(WIDTH))

    return _lanes(array, types.intp, types.intp), build


@intrinsic
def any_less(_: Any, a: Any, b: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first, second = (_spread(context, builder, *pair) for pair in zip(values, signature.args, strict=True))
        mask = builder.bitcast(builder.fcmp_ordered("<", first, second), ir.IntType(WIDTH))
        return builder.icmp_unsigned("!=", mask, mask.type(0))

    return types.boolean(a, b), build


@intrinsic
def floor(_: Any, lanes: Any) -> Any:
    return _lanes(_lanes), _lanewise(lambda builder, a: _call(builder, f"llvm.floor.v{WIDTH}f32", _VECTOR, a))


@intrinsic
def gather(_: Any, array: Any, places: Any) -> Any:
    """The bits of an array of 32-bit items, at whole numbers."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        found, indices = _VECTOR(None), builder.fptosi(values[1], _WORDS)
        for each in map(_INDEX, range(WIDTH)):
            address = _address(context, builder, array, values[0], builder.extract_element(indices, each), _FLOAT)
            found = builder.insert_element(found, builder.load(address), each)
        return found

    return _lanes(array, _lanes), build


@intrinsic
def pack(_: Any, red: Any, green: Any, blue: Any) -> Any:
    """Whole numbers of CHANNEL_BITS as the bits of one. Such lanes may be stored, but not added."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        words = _WORDS(None)
        for index, value in enumerate(values):
            words = builder.or_(
                words, builder.shl(builder.fptosi(value, _WORDS), _WORDS([index * CHANNEL_BITS] * WIDTH))
            )
        return builder.bitcast(words, _VECTOR)

    return _lanes(_lanes, _lanes, _lanes), build


@intrinsic
def channel(_: Any, packed: Any, index: Any) -> Any:
    """Red, green or blue out of packed colours."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        shift = builder.insert_element(_WORDS(None), builder.mul(values[1], _INDEX(CHANNEL_BITS)), _INDEX(0))
        shifted = builder.lshr(builder.bitcast(values[0], _WORDS), builder.shuffle_vector(shift, shift, _WORDS(None)))
        return builder.sitofp(builder.and_(shifted, _WORDS([2**CHANNEL_BITS - 1] * WIDTH)), _VECTOR)

    return _lanes(_lanes, types.int32), build
