"""How a cell looks, as numbers that any canvas can draw.

A look is a style plus a 0xRRGGBB colour. A cell's detail has a bit for each side on which its piece
goes on, plus marks.
"""

FLAT = 0x0000000  # styles
BLOCK = 0x1000000  # of a well: lit from the top left
MATTE = 0x2000000  # a block with no glint
GHOST = 0x3000000  # where a block would land
SKETCH = 0x4000000  # the same, on paper
EMPTY = 0x5000000  # a cell of a well; its colour is the well's
GROUND = 0x6000000  # a cell of a board
JOINED = 0x7000000  # of a piece that has an edge only where it ends
GUIDE = 0x8000000  # of one that is only suggested
HELD = 0x9000000  # of one in hand that fits
BLOCKED = 0xA000000  # or that does not
STYLE = 0xF000000  # masks
COLOR = 0x0FFFFFF

TO_LEFT = 1  # details
TO_TOP = 2
TO_RIGHT = 4
TO_BOTTOM = 8
DOT = 16
CROSS = 32
PATTERN = 64  # times 1 to 18: a mark that tells pieces apart without colour
