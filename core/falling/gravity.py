"""How fast pieces fall. Written by `python -m sim.tables`."""

FRAME = 10000  # the table's units in one frame

# A row takes (0.8 - 0.007 (L - 1)) ** (L - 1) seconds at level L.
ROW_TIMES = (
    600000,
    475800,
    370678,
    283637,
    213118,
    157202,
    113806,
    80841,
    56329,
    38491,
    25786,
    16931,
    10892,
    6864,
    4235,
    2558,
    1512,
    874,
    494,
    273,
)
