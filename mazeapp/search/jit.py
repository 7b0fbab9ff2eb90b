"""Compiling on first use: importing Numba takes most of a second, which the window must not wait for."""

import functools
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

# Inside a kernel, Numba makes no difference between Python's numbers and NumPy's.
Number = Any
P = ParamSpec("P")
R = TypeVar("R")


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile `function` to run without the GIL. A kernel cannot call another; it may define inner functions.

    Numba's disk cache notices changes to the kernel's own file only: after changing a constant that a kernel
    imports, delete the __pycache__ folders.
    """

    @functools.cache
    def compiled() -> Callable[P, R]:
        from numba import njit

        try:
            fast: Callable[P, R] = njit(nogil=True, cache=True)(function)
        except RuntimeError:  # no folder is writable
            fast = njit(nogil=True)(function)
        return fast

    @functools.wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        return compiled()(*args, **kwargs)

    return call
