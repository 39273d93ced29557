"""What the compiled searches share: unsigned words, and how a search reports."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import config, float64, njit, uint64
from numba.extending import intrinsic
from numpy.typing import NDArray

Words = NDArray[np.uint64]
Halves = NDArray[np.uint32]

# A cursor holds these. `SHARED` is how many steps the next tiling has in common with the last.
DEPTH, WORK, COUNT, WRITTEN, SHARED, STORED = range(6)
FINISHED, PAUSED, OVERFLOWED = range(3)

# Numba would make a float of an unsigned word and a plain number, so constants are words too.
_1, _2 = np.uint64(1), np.uint64(2)


def compiled(arguments: str) -> Callable[[Any], Callable[..., int]]:
    """Compiles a search now, or loads it from Numba's cache.

    `Wn` is words in n dimensions, and `Hn` half words. The cache notices a change only in the
    function's own file.
    """
    arguments = arguments.replace("H1", "uint32[::1]").replace("H2", "uint32[:, ::1]")
    for dimensions, axes in enumerate(("::1", ":, ::1", ":, :, ::1"), 1):
        arguments = arguments.replace(f"W{dimensions}", f"uint64[{axes}]")

    def compile_now(function: Any) -> Any:
        # The cache is filed by name, and a checkout runs both as `sim` and as `pocketomino.sim`.
        function.__qualname__ += "_" + __name__.partition(".")[0]
        # Its loops run a few times each, and vector code would make them a third slower.
        settings: Any = config
        usual, settings.LOOP_VECTORIZE = settings.LOOP_VECTORIZE, 0
        try:
            return njit(f"int64({arguments})", nogil=True, cache=True)(function)
        finally:
            settings.LOOP_VECTORIZE = usual

    return compile_now


def as_words(number: int, length: int) -> Words:
    return np.frombuffer(number.to_bytes(length * 8, "little"), "<u8")


def _instruction(name: str, *flags: Any) -> Any:
    def typed(context: Any, word: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return getattr(builder, name)(arguments[0], *flags)

        return uint64(uint64), emit

    return intrinsic(typed)


_ZERO_IS_FINE = ir.Constant(ir.IntType(1), 0)
trailing_zeros = _instruction("cttz", _ZERO_IS_FINE)
leading_zeros = _instruction("ctlz", _ZERO_IS_FINE)
ones = _instruction("ctpop")


def _reader(kind: Any, machine_kind: Any) -> Any:
    def typed(context: Any, address: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            pointer = builder.inttoptr(arguments[0], machine_kind.as_pointer())
            return builder.load(pointer, typ=machine_kind)

        return kind(uint64), emit

    return intrinsic(typed)


word_at, float_at = _reader(uint64, ir.IntType(64)), _reader(float64, ir.DoubleType())


@njit(inline="always")
def note(frames: Words, column: int, depth: Any, cursor: Words, out: Words) -> bool:
    """Writes a tiling: the steps shared, all its steps, and the other options. True if now full."""
    at, shared = cursor[WRITTEN], cursor[SHARED]
    out[at], out[at + _1] = shared, depth + _1
    at += _2
    for level in range(shared, depth + _1):
        out[at] = frames[level, column]
        at += _1
    cursor[WRITTEN], cursor[SHARED] = at, depth
    return bool(at + _2 + uint64(len(frames)) > uint64(len(out)))
