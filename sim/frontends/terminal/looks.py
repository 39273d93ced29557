"""Remembers what each tile means as the board code makes it, to know its pixels again later."""

from collections.abc import Callable
from typing import Any

from .scene import BLACK, WHITE, Look, Style

DOT, CROSS = "●", "×"
_PATTERNS = ("==", "()", "..", "//", "\\\\", "||", "::")  # in the order of `ui.patterns`
_GRID = 0x404068


def from_rgb565(color: int) -> int:
    red, green, blue = color >> 11, color >> 5 & 63, color & 31
    return red * 255 // 31 << 16 | green * 255 // 63 << 8 | blue * 255 // 31


def on_screen(color: int) -> int:
    """As a display would round it, so that a fill and a tile of one colour are equal."""
    return from_rgb565(color >> 8 & 0xF800 | color >> 5 & 0x07E0 | color >> 3 & 0x001F)


def mix(first: int, second: int, percent: int) -> int:
    pairs = zip(first.to_bytes(3), second.to_bytes(3), strict=True)
    return int.from_bytes(bytes(a + (b - a) * percent // 100 for a, b in pairs))


class Looks:
    def __init__(self) -> None:
        self._known: dict[bytes, Look] = {}

    def find(self, pixels: Any) -> Look | None:
        return self._known.get(bytes(pixels))

    def adapters(self) -> dict[str, Callable[[Any], None]]:
        """For the modules that make tiles."""
        return {
            "ui.blocks": self._adapt_blocks,
            "ui.patterns": self._adapt_patterns,
            "ui.table.paper.inks": self._adapt_paper,
            "ui.tiling.tiles": self._adapt_pieces,
        }

    def _explain(self, owner: Any, name: str, meaning: Callable[..., Look | None]) -> None:
        """`meaning` takes the same arguments as the function of that name."""
        make = getattr(owner, name)

        def make_and_note(*arguments: Any) -> Any:
            pixels = make(*arguments)
            if look := meaning(*arguments):
                self._known[bytes(pixels)] = look
            return pixels

        setattr(owner, name, make_and_note)

    def _adapt_blocks(self, module: Any) -> None:
        def block(size: int, color: int, glints: bool = True) -> Look:
            return Look(Style.BLOCK if glints else Style.SMALL, color, mix(color, BLACK, 55))

        empty = Look(Style.EMPTY, BLACK, _GRID)
        self._explain(module, "block", block)
        self._explain(module, "ghost", lambda _, ink: Look(Style.GHOST, mix(ink, BLACK, 84), ink))
        self._explain(module, "empty", lambda _: empty)
        self._explain(module, "target", lambda _: empty._replace(mark=DOT))

    def _adapt_patterns(self, module: Any) -> None:
        def patterned(size: int, shade: int) -> Look:
            return Look(Style.BLOCK, module.SHADES[shade], pattern=_PATTERNS[shade])

        self._explain(module, "patterned", patterned)

    def _adapt_paper(self, module: Any) -> None:
        def square(size: int, rim: int, body: int) -> Look:
            if rim == body:
                return Look(Style.EMPTY, on_screen(body), module.RULING)
            return Look(Style.GHOST, body, rim)

        def dotted(tile: bytes, size: int, color: int) -> Look | None:
            plain = self.find(tile)
            return plain and plain._replace(mark=DOT, mark_ink=color)

        self._explain(module, "_square", square)
        self._explain(module, "dotted", dotted)

    def _adapt_pieces(self, module: Any) -> None:
        def cell(tiles: Any, pen: int, joins: int) -> Look:
            body = from_rgb565(tiles.body())
            shade, manner = module.SHADES[pen & 31], pen & module.BLOCKED
            style, edge = {
                0: (Style.JOINED, mix(shade, BLACK, 80)),
                module.GUIDE: (Style.OUTLINED, shade),
                module.HELD: (Style.LIFTED, WHITE),
                module.BLOCKED: (Style.LIFTED, module.RED),
            }[manner]
            mark = CROSS if joins & module.CROSS else DOT if joins & module.DOT else ""
            if style is Style.OUTLINED:
                body, mark = mix(shade, BLACK, 45), mark or "·"
            is_dark = pen & 31 >= module.EMPTY or manner in (module.GUIDE, module.BLOCKED)
            return Look(style, body, edge, joins & 15, mark, WHITE if is_dark else BLACK)

        self._explain(module.Tiles, "make", cell)
