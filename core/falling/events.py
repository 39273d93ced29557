"""What a frame did, one bit each: all that a screen needs to draw it and make its sounds."""

SHIFTED = 1
TURNED = 2
FELL = 4
HARD_DROPPED = 8
LOCKED = 16
ENTERED = 32
HELD = 64
LEVELLED_UP = 128
ENDED = 256
