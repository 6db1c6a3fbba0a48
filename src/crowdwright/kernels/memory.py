"""What kernels need of memory that Numba does not offer: arrays on the stack, and prefetching."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numba.np.arrayobj import populate_array

from crowdwright.kernels.compiling import helper

CACHE_LINE = 64  # bytes
AHEAD = 12  # Rows between asking for one and needing it.


@intrinsic(prefer_literal=True)
def scratch(_: Any, size: Any, dtype: Any) -> Any:
    """`scratch(SIZE, np.float64)`: an uninitialised array of constant size, valid until its function returns."""
    if not isinstance(size, types.IntegerLiteral):
        return None
    array_type = types.Array(dtype.dtype, 1, "C")

    def build(context: Any, builder: Any, *_: Any) -> Any:
        item = context.get_data_type(array_type.dtype)
        stride, count = (
            context.get_constant(types.intp, n) for n in (context.get_abi_sizeof(item), size.literal_value)
        )
        array = context.make_array(array_type)(context, builder)
        data = cgutils.alloca_once(builder, item, size=size.literal_value)
        data.align = CACHE_LINE
        populate_array(array, data=data, shape=[count], strides=[stride], itemsize=stride, meminfo=None)
        return array._getvalue()

    return array_type(size, dtype), build


@intrinsic
def prefetch(_: Any, array: Any, index: Any) -> Any:
    """Start to load `array[index]` into the cache. It never faults, whatever the index."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        item = builder.gep(context.make_array(array)(context, builder, values[0]).data, [values[1]])
        first_byte, word = builder.bitcast(item, cgutils.voidptr_t), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
        fetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        size = context.get_abi_sizeof(context.get_data_type(array.dtype))
        for offset in (*range(0, size, CACHE_LINE), size - 1):  # An item may end in one more line than it fills.
            builder.call(fetch, [builder.gep(first_byte, [word(offset)]), word(0), word(3), word(1)])

    return types.none(array, types.intp), build


@helper
def in_turn(records: Any, rows: Any, k: int) -> Any:
    """`records[rows[k]]`, for a loop over k: it also asks for one that will be needed soon."""
    prefetch(records, rows[min(k + AHEAD, len(rows) - 1)])
    return records[rows[k]]
