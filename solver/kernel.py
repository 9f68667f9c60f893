"""How hot loops are compiled, and the bit tricks that they share.

Never pass `parallel=True`: warmed before a fork, it hangs under Celery and miscounts under gunicorn.
Numba checks no bounds, so validate before a call and size buffers for the worst case.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, register_jitable

from solver._kernel_cache import KernelCache

_ROUTINE: dict[str, Any] = {
    "_nrt": False,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "error_model": "numpy",
}


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile on first call, cache on disk, and let other threads run meanwhile."""
    compiled: Any = njit(nogil=True, error_model="numpy")(function)
    # What `cache=True` does, with our cache in place of Numba's.
    compiled._cache = KernelCache(function)
    return compiled


def routine(function: Callable[..., Any]) -> Callable[..., Any]:
    """A part of a kernel that Python never calls. It cannot allocate, so its arrays count no references."""
    return njit(**_ROUTINE)(function)


def hot(function: Callable[..., Any]) -> Callable[..., Any]:
    """A routine of an inner loop. LLVM copies it into its callers, which compiles sooner than `inline`."""
    return njit(forceinline=True, **_ROUTINE)(function)


def inline(function: Callable[..., Any]) -> Callable[..., Any]:
    """A small step of a kernel, compiled into its callers."""
    return njit(inline="always", error_model="numpy")(function)


def accessor(function: Callable[..., Any]) -> Callable[..., Any]:
    """A step that kernels and plain Python share. In Python it is not compiled, so it may take arrays."""
    return register_jitable(function)


@intrinsic
def _popcount(_context: Any, _bits: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, args: builder.ctpop(args[0])


@intrinsic
def _lowest_bit(_context: Any, _bits: Any) -> Any:
    return types.int64(types.int64), lambda c, builder, _s, args: builder.cttz(
        args[0], c.get_constant(types.boolean, False)
    )


@intrinsic
def _bit_length(_context: Any, _bits: Any) -> Any:
    return types.int64(types.int64), lambda c, builder, _s, args: builder.sub(
        c.get_constant(types.int64, 64), builder.ctlz(args[0], c.get_constant(types.boolean, False))
    )


@intrinsic
def _prefetch(_context: Any, array: Any, _index: Any) -> Any:
    """Start to bring an element of a contiguous array into the cache. Any index is harmless."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        first = context.make_array(array)(context, builder, values[0]).data
        address, number = builder.bitcast(builder.gep(first, [values[1]]), cgutils.voidptr_t), cgutils.int32_t
        kind = ir.FunctionType(ir.VoidType(), [address.type, number, number, number])
        to_read, keep_near, is_data = number(0), number(3), number(1)
        function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
        builder.call(function, [address, to_read, keep_near, is_data])

    return types.none(array, types.int64), generate


prefetch: Any = _prefetch
# Sets are int64 throughout: Numba turns a mix of signed and unsigned into floats.
popcount: Any = _popcount
lowest_bit: Any = _lowest_bit
bit_length: Any = _bit_length
