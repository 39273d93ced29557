"""Watches board code as it runs, for large integers and deep calls."""

import ast
import gc
import sys
from contextlib import contextmanager
from functools import cache

from sim.board.importer import BoardImporter


class CheckEachResult(ast.NodeTransformer):
    def visit_BinOp(self, node):
        call = ast.Call(ast.Name("check_size", ast.Load()), [self.generic_visit(node)], [])
        return ast.copy_location(call, node)


@cache
def _transformed(source, filename, transformer):
    tree = transformer().visit(ast.parse(source))
    return compile(ast.fix_missing_locations(tree), filename, "exec")


def check_results(importer, check_size, transformer=CheckEachResult):
    """From now on, our modules pass each result of arithmetic through `check_size`."""

    def compile_checked(path):
        if "adafruit" in path.parent.name:
            return BoardImporter.compile(importer, path)
        return _transformed(path.read_text("utf-8"), str(path), transformer)

    importer.compile = compile_checked
    importer.builtins["check_size"] = check_size


def note_large_integers(importer, offenders):
    """Adds to that set each function that makes an integer of over 30 bits."""

    def check_size(value):
        if isinstance(value, int) and not -(1 << 30) <= value < 1 << 30:
            offenders.add(sys._getframe(1).f_code.co_qualname)
        return value

    check_results(importer, check_size)


@contextmanager
def noting_calls(importer, deepest):
    """Keeps in that list the deepest stack of board code in this thread, libraries included."""
    stack = []

    def on_call(frame, event, _):
        if frame.f_builtins is importer.builtins:
            if event == "call":
                stack.append(frame.f_code.co_name)
                deepest[:] = max(deepest, stack, key=len)
            elif event == "return":
                stack.pop()

    gc.collect()  # or closing an earlier test's generators would count as calls
    sys.setprofile(on_call)
    try:
        yield
    finally:
        sys.setprofile(None)


def note_calls_of(machine, deepest):
    machine.run = noting_calls(machine.importer, deepest)(machine.run)
