"""Where the parts of the game screen are, and their tiles. `ui.falling.scene` works it out."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.falling.gauges import Gauge
    from ui.kit.canvas import Tile

    Corner = tuple[int, int]  # at the top left

REPLAY = "REPLAY"  # a tag that gets three rows, for `ui.falling.replay` to fill


class Layout:
    """The well is in the middle of `span`, with one row shown above its rim. All in pixels."""

    if TYPE_CHECKING:
        span: int
        well: Corner
        cell: int
        wall: int  # its thickness
        tiles: list[Tile]  # by the well's colours; then ghosts, white, sky and advice
        bricks: list[Tile]  # of the walls: a meter's empty and full ones, and then each level's
        rival: Corner
        rival_cell: int
        rival_tiles: list[Tile]
        side: int  # the width of a side panel
        length: int  # the characters that fit in one
        row: int  # the height of a line of them
        hold: Corner
        next: Corner
        previews: int
        slot: int  # the height of one
        small_cell: int  # of their pieces
        small_tiles: list[Tile]  # by the well's colours, with black for empty
        tag: Corner
        callouts: Corner
        callout_room: int
        gauges: list[Gauge]
