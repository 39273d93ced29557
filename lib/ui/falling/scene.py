"""Lays the game screen out, paints its fixed parts and makes its tiles. Then this code can go."""

from __future__ import annotations

from ui.falling.gauges import Gauge
from ui.falling.layout import REPLAY, Layout
from ui.kit import colors, looks, settings
from ui.kit.readout import LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from core.falling.rules import Rules
    from ui.falling.sitting import Sitting
    from ui.kit.canvas import Canvas, Tile

_SHORTEST = 6  # characters in a side panel
_BESIDE_A_RIVAL = 5
_LABEL = 3  # characters of a row
_LABELS = "LEVEL lv PIECES pcs LINES lns FOURS 4s SENT out "
_LEVEL_COLORS = "ISOLZT"


def _piece_tiles(canvas: Canvas, size: int, kinds: int, is_patterned: bool) -> list[Tile]:
    style = looks.MATTE if is_patterned else looks.BLOCK
    tiles = [canvas.keep(canvas.tile(size, looks.EMPTY | colors.BLACK))]
    tiles.append(canvas.keep(canvas.tile(size, looks.BLOCK | colors.STONE)))
    for n, shade in enumerate(colors.SAFE_SHADES if is_patterned else colors.SHADES):
        pattern = looks.PATTERN * (n + 1) * is_patterned
        tiles.append(canvas.keep(canvas.tile(size, style | shade, pattern)))
    for _ in range(7, kinds):  # larger sets go round the seven
        tiles.append(tiles[-7])
    return tiles


def _well_tiles(canvas: Canvas, size: int, kinds: int, is_patterned: bool) -> list[Tile]:
    tiles = _piece_tiles(canvas, size, kinds, is_patterned)
    shades = colors.SAFE_SHADES if is_patterned else colors.SHADES
    for n in range(kinds):
        tiles.append(
            tiles[-7] if n >= 7 else canvas.keep(canvas.tile(size, looks.GHOST | shades[n]))
        )
    for look in (looks.BLOCK | colors.WHITE, looks.FLAT | colors.SKY):
        tiles.append(canvas.keep(canvas.tile(size, look)))
    tiles.append(canvas.keep(canvas.tile(size, looks.EMPTY | colors.BLACK, looks.DOT)))
    return tiles


def _make_tiles(canvas: Canvas, layout: Layout, rules: Rules, is_patterned: bool) -> None:
    kinds = len(rules.pieces)
    size = cell = layout.cell
    layout.tiles = layout.rival_tiles = _well_tiles(canvas, cell, kinds, is_patterned)
    if 0 < layout.rival_cell < cell:
        layout.rival_tiles = _well_tiles(canvas, layout.rival_cell, kinds, False)
    for piece in rules.pieces:
        form = piece.forms[0]
        size = min(size, layout.side // form.width, (layout.slot - canvas.gap) // form.height)
    layout.small_cell = size
    layout.small_tiles = layout.tiles[: kinds + 2]
    if size < cell:
        layout.small_tiles = _piece_tiles(canvas, size, kinds, is_patterned)
    layout.small_tiles[0] = canvas.keep(canvas.tile(size, looks.FLAT | colors.BLACK))
    # A full one is striped, to stand out against the dusk and to be counted.
    bricks = [(colors.EDGE, 0, 0), (colors.WHITE, colors.RED, cell - 2)]
    for letter in _LEVEL_COLORS:
        bricks.append(
            (colors.PIECES[letter], colors.mix(colors.PIECES[letter], colors.BLACK, 45), 1)
        )
    layout.bricks = [canvas.keep(canvas.bar(layout.wall, cell, *brick)) for brick in bricks]


def _panel(canvas: Canvas, layout: Layout, name: str, x: int, y: int, height: int) -> int:
    """Returns the y of the room under its caption. One with no room is a tag, in gold."""
    caption = canvas.font.height + canvas.gap - 1
    canvas.panel(x, y, layout.side, height + caption)
    ink = colors.CAPTION if height else colors.GOLD
    canvas.write(name, canvas.centred(name, x + layout.side // 2 + 1), y + canvas.gap // 2, ink)
    return y + caption


def _gauge(sitting: Sitting, layout: Layout, name: str, x: int, y: int, is_row: bool) -> Gauge:
    """A row has its label at its left; any other stands under a caption."""
    canvas = sitting.app.canvas
    length = layout.length
    if name in ("GAP", "GRADE"):
        from ui.falling.rare_gauges import rare_gauge

        return rare_gauge(sitting, name, (x, y), length)
    if is_row and name != "TIME":
        at = _LABELS.find(name + " ")
        label = name if len(name) == 1 else _LABELS[at:].split()[1] if at >= 0 else name.lower()
        canvas.write(label[:_LABEL], x + 1, y, colors.PIECES.get(name, colors.CAPTION))
        x += canvas.font.pitch * _LABEL
        length -= _LABEL
    number = ""
    after = "%" if name == "FOURS" else ""
    unit = 1
    if name == "TIME":
        number, unit = ("  :  . ", 1) if length > 6 else ("  :  ", 10)
    elif name in ("PPS", "KPP"):
        number, unit = (" .  ", 1) if length > 3 else (" . ", 10)
    elif not is_row and (name in ("ROWS", "LEFT") or x > layout.well[0]):
        after = " " * ((length - 1) // 2)  # small ones, centred
    elif name == "LINES" and sitting.rules.goal_lines and not is_row:
        after = "/%d" % sitting.rules.goal_lines
    end = length - len(after)
    return Gauge(canvas, (x, y), name, " " * (end - len(number)) + number + after, end, unit)


def _measure(canvas: Canvas, layout: Layout, rules: Rules, has_rival: bool) -> None:
    pitch = canvas.font.pitch
    layout.wall = canvas.gap // 2 + 1
    layout.row = canvas.font.capital + 2
    layout.cell = canvas.cell
    across = rules.width * canvas.cell
    margin = layout.wall + 3
    layout.span = canvas.width - across - 3  # if the rival's well is as large
    if not has_rival or layout.span < across + (pitch * _BESIDE_A_RIVAL + margin) * 2:
        layout.span = canvas.width
        layout.cell = min(
            canvas.cell, (canvas.width - (pitch * _SHORTEST + margin) * 2) // rules.width
        )
    x = (layout.span - rules.width * layout.cell) // 2
    layout.well = (x, max(0, canvas.height - (rules.height + 1) * layout.cell - layout.wall * 2))
    layout.length = min(LENGTH, (x - margin) // pitch)
    layout.side = pitch * layout.length + 1
    layout.slot = layout.cell * 2 + canvas.gap + canvas.gap // 2


def _paint_left(sitting: Sitting, layout: Layout, left: int, tag: str, counters: list[str]) -> int:
    """Returns the y of the top of the counters."""
    canvas = sitting.app.canvas
    gap = top = canvas.gap
    if sitting.rules.has_hold:
        layout.hold = (left, _panel(canvas, layout, "HOLD", left, gap, layout.slot))
        top = layout.hold[1] + layout.slot + gap + 1
    if tag == REPLAY:
        canvas.panel(left, top, layout.side, layout.row * 3 + 1)
        layout.tag = (left, top + 1)
        top += layout.row * 3 + gap + 1
    elif tag:
        top = _panel(canvas, layout, tag, left, top, 0) + gap
    layout.callouts = (left, top + gap - 1)
    height = canvas.font.capital + gap
    y = canvas.height + 1
    for name in counters:
        y -= canvas.font.height + height + gap * 2
        below = _panel(canvas, layout, name, left, y, height)
        layout.gauges.append(_gauge(sitting, layout, name, left, below, False))
    return y


def _paint_right(
    sitting: Sitting, layout: Layout, right: int, counter: str, rows: list[str]
) -> None:
    canvas = sitting.app.canvas
    y = canvas.gap
    if layout.previews:
        layout.next = (
            right,
            _panel(canvas, layout, "NEXT", right, y, layout.slot * layout.previews),
        )
        y = layout.next[1] + layout.slot * layout.previews + canvas.gap + 1
    if rows:
        canvas.panel(right, y, layout.side, layout.row * len(rows) + 1)
    else:
        y = _panel(canvas, layout, counter, right, y, canvas.font.capital + canvas.gap)
        layout.gauges.append(_gauge(sitting, layout, counter, right, y, False))
    for n, name in enumerate(rows):
        layout.gauges.append(_gauge(sitting, layout, name, right, y + 1 + n * layout.row, True))


def paint_scene(sitting: Sitting, game: Game, tag: str) -> Layout:
    canvas = sitting.app.canvas
    chosen = sitting.app.settings
    rules = game.rules
    has_rival = bool(game.referee and game.referee.rival)
    counters = sitting.facts["counters"].split()
    rows = sitting.facts["live"].split() * (chosen[settings.LIVE_FIGURES] != settings.NEVER)
    if chosen[settings.LIVE_FIGURES] == settings.ALWAYS and not rows:
        rows = counters[:1] + ["PPS", "KPP"] + ["FLT"] * bool(rules.finesse)
    layout = Layout()
    layout.previews = min(chosen[settings.PREVIEWS], rules.previews)
    layout.gauges = []
    _measure(canvas, layout, rules, has_rival)
    is_wide = layout.span < canvas.width
    left = (layout.well[0] - layout.wall - layout.side) // 2
    canvas.clear(stars=False)
    y = _paint_left(sitting, layout, left, tag, counters[1:] + rows[: 2 * is_wide])
    _paint_right(
        sitting, layout, layout.span - left - layout.side, counters[0], rows * (not is_wide)
    )
    layout.rival_cell = 0
    if has_rival:
        size = layout.cell if is_wide else min(layout.cell // 2, layout.side // rules.width)
        layout.rival_cell = size
        layout.rival = (layout.span + 1, layout.well[1])
        if not is_wide:
            y = canvas.height - canvas.gap - size * (rules.height + 1)
            layout.rival = (left + (layout.side - size * rules.width) // 2, y)
        canvas.panel(
            layout.rival[0], layout.rival[1], size * rules.width, size * (rules.height + 1)
        )
    layout.callout_room = y - layout.callouts[1]
    floor = layout.well[1] + (rules.height + 1) * layout.cell
    width = rules.width * layout.cell + layout.wall * 2
    canvas.fill(layout.well[0] - layout.wall, floor, width, canvas.height - floor, colors.EDGE)
    _make_tiles(canvas, layout, rules, chosen[settings.PATTERNS] != 0)
    if sitting.facts["trains"]:  # its places must be plainer than a coach's
        layout.tiles[-1] = canvas.keep(canvas.tile(layout.cell, looks.GHOST | colors.WHITE))
    canvas.drop_paints()
    canvas.keep_digits()
    return layout
