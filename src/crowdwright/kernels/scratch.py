"""Small working arrays on a kernel's stack."""

from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numba.np.arrayobj import populate_array


@intrinsic(prefer_literal=True)
def scratch(_: Any, size: Any, dtype: Any) -> Any:
    """`scratch(SIZE, np.float64)`: an uninitialised array of constant size, valid until its function returns."""
    if not isinstance(size, types.IntegerLiteral):
        return None
    array_type = types.Array(dtype.dtype, 1, "C")

    def build(context: Any, builder: Any, *_: Any) -> Any:
        item = context.get_data_type(array_type.dtype)
        stride, count = (context.get_constant(types.intp, n) for n in (context.get_abi_sizeof(item), size.literal_value))
        array = context.make_array(array_type)(context, builder)
        data = cgutils.alloca_once(builder, item, size=size.literal_value)
        populate_array(array, data=data, shape=[count], strides=[stride], itemsize=stride, meminfo=None)
        return array._getvalue()

    return array_type(size, dtype), build
