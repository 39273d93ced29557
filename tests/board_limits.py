"""Finds in a source what CircuitPython boards lack, though CPython or MicroPython has it."""

import ast

FIRMWARE_MODULES = {
    *("analogio", "array", "bitmaptools", "board", "collections", "digitalio", "displayio", "gc"),
    *("keypad", "os", "random", "supervisor", "synthio", "sys", "time", "traceback"),
    *("binascii", "microcontroller", "neopixel_write", "storage", "struct"),
    *("builtins", "busdisplay", "busio", "fourwire", "zlib", "alarm", "memorymap", "pwmio"),
}
ABSENT_NAMES = {"format", "vars", "ascii"}
ABSENT_ATTRIBUTES = {
    *("ljust", "rjust", "zfill", "capitalize", "isalnum", "translate", "removeprefix"),
    *("removesuffix", "bit_count", "shuffle", "sample", "Random", "heap_lock", "mem_info"),
    *("native", "viper", "__init_subclass__", "FourWire", "Display", "monotonic"),
}
BYTEARRAY_LACKS = {"pop", "insert", "copy", "clear", "remove", "reverse"}


def running_nodes(node):
    """Every node but those that only type checkers see."""
    yield node
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            is_guard = isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"
            if (
                isinstance(child, ast.AST)
                and not is_guard
                and field not in ("annotation", "returns")
            ):
                yield from running_nodes(child)


def imports(source):
    """The top-level packages that running it imports."""
    found = set()
    for node in running_nodes(ast.parse(source)):
        if isinstance(node, ast.Import):
            found |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            found.add(node.module.partition(".")[0])
    return found - {"__future__"}


def _is_lacking(node, bytearrays):
    match node:
        case ast.Match() | ast.arguments(posonlyargs=[_, *_]) | ast.Slice(step=ast.expr()):
            return True
        case ast.List(ctx=ast.Load()) | ast.Tuple(ctx=ast.Load()) | ast.Set():
            return any(isinstance(element, ast.Starred) for element in node.elts)
        case ast.Dict():
            return None in node.keys
        case ast.Call(func=ast.Name(id="next"), args=[_, _]):
            return True
        case ast.Call(func=ast.Name(id="zip"), keywords=[_]):
            return True
        case ast.Call(func=ast.Attribute(attr="title")):
            return True
        case ast.Call(func=ast.Name(id="sorted") | ast.Attribute(attr="sort"), keywords=keywords):
            return any(keyword.arg == "key" for keyword in keywords)  # ties fall in any order
        case ast.Name(id=name):
            return name in ABSENT_NAMES
        case ast.Attribute(value=owner, attr=name):
            on_bytearray = name in BYTEARRAY_LACKS and ast.unparse(owner) in bytearrays
            return (name in ABSENT_ATTRIBUTES and ast.unparse(owner) != "fourwire") or on_bytearray
    return False


def lacking(source):
    nodes = list(running_nodes(ast.parse(source)))
    bytearrays = {
        ast.unparse(node.targets[0])
        for node in nodes
        if isinstance(node, ast.Assign) and ast.unparse(node.value).startswith("bytearray(")
    }
    ours = {"core", "hal", "ui", "adafruit_display_text"}
    found = [ast.unparse(node) for node in nodes if _is_lacking(node, bytearrays)]
    return found + sorted(imports(source) - FIRMWARE_MODULES - ours)


def catches_memory_error(source):
    handlers = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ExceptHandler))
    return any(not node.type or "MemoryError" in ast.unparse(node.type) for node in handlers)


def floats_and_io(source):
    def offends(node):
        is_float = isinstance(node, ast.Constant) and isinstance(node.value, float)
        is_banned = isinstance(node, ast.Name) and node.id in ("float", "open", "print", "input")
        return is_float or is_banned or isinstance(node, ast.Div)

    return [type(node).__name__ for node in running_nodes(ast.parse(source)) if offends(node)]
