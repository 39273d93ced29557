"""`python -m sim.bench.masher BOARD SEED FRAMES [HEAP_KB]` repeats one run."""

import sys
from argparse import ArgumentParser

from ...board.models import BOARDS
from .benchmark import mash, report


def _repeat() -> int:
    parser = ArgumentParser(prog="python -m sim.bench.masher", description="Repeats one run.")
    parser.add_argument("board", choices=BOARDS)
    parser.add_argument("seed", type=int)
    parser.add_argument("frames", type=int)
    parser.add_argument("heap_kb", type=int, nargs="?", help="run under MicroPython")
    args = parser.parse_args()
    run = mash(BOARDS[args.board], args.seed, args.frames, args.heap_kb)
    figures, lines = report([run], args.frames)
    print(*(figure.line() for figure in figures), *lines, sep="\n")
    return bool(run.faults)


if __name__ == "__main__":
    sys.exit(_repeat())
