"""Steps on a whole row of numbers at once. A test gives a bit for each number that passes.

LLVM does not find these instructions from a loop. It makes do with narrower ones on any processor.
The array must be contiguous, and `width`, the length of its rows, must be a constant.
"""

from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic


def _row_at(context: Any, builder: Any, array_type: Any, array: Any, row: Any, width: Any) -> Any:
    """A pointer to a row, as one vector."""
    row_type = ir.VectorType(context.get_value_type(array_type.dtype), width.literal_value)
    first = context.make_array(array_type)(context, builder, array).data
    start = builder.gep(first, [builder.mul(row, row.type(row_type.count))])
    return builder.bitcast(start, row_type.as_pointer())


def _repeated(builder: Any, row_type: Any, number: Any) -> Any:
    index = ir.IntType(32)
    alone = builder.insert_element(row_type(None), number, index(0))
    return builder.shuffle_vector(alone, alone, ir.VectorType(index, row_type.count)(None))


def _as_bits(builder: Any, passed: Any) -> Any:
    return builder.zext(builder.bitcast(passed, ir.IntType(passed.type.count)), ir.IntType(64))


@intrinsic(prefer_literal=True)
def _sharing_bits(_context: Any, array: Any, _row: Any, _bits: Any, width: Any) -> Any:
    """Which numbers of `array[row]` have any of the bits."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        numbers = builder.load(_row_at(context, builder, array, values[0], values[1], width), align=1)
        shared = builder.and_(numbers, _repeated(builder, numbers.type, values[2]))
        return _as_bits(builder, builder.icmp_signed("!=", shared, numbers.type(None)))

    return types.int64(array, types.int64, array.dtype, width), generate


@intrinsic(prefer_literal=True)
def _reaching(_context: Any, array: Any, _block: Any, weights: Any, _goal: Any, width: Any) -> Any:
    """In which columns the rows of `array[block]`, each times its weight, add up to at least the goal."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        number, products = values[1].type, []
        for place in range(len(weights)):
            row = builder.add(builder.mul(values[1], number(len(weights))), number(place))
            numbers = builder.load(_row_at(context, builder, array, values[0], row, width), align=1)
            weight = _repeated(builder, numbers.type, builder.extract_value(values[2], place))
            products.append(builder.mul(numbers, weight))
        sums = reduce(builder.add, products)
        return _as_bits(builder, builder.icmp_signed(">=", sums, _repeated(builder, sums.type, values[3])))

    return types.int64(array, types.int64, weights, array.dtype, width), generate


@intrinsic(prefer_literal=True)
def _add_row(_context: Any, sums: Any, _to: Any, array: Any, _row: Any, _weight: Any, width: Any) -> Any:
    """`sums[to] += weight * array[row]`, for floats."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        total = _row_at(context, builder, sums, values[0], values[1], width)
        numbers = builder.load(_row_at(context, builder, array, values[2], values[3], width), align=1)
        product = builder.fmul(numbers, _repeated(builder, numbers.type, values[4]))
        builder.store(builder.fadd(builder.load(total, align=1), product), total, align=1)

    return types.none(sums, types.int64, array, types.int64, array.dtype, width), generate


add_row: Any = _add_row
sharing_bits: Any = _sharing_bits
reaching: Any = _reaching
