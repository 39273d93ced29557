"""A **way** is a few presses in one number: three bits each, the first at the low end."""

TAP_LEFT = 1
TAP_RIGHT = 2
SLIDE_LEFT = 3  # as far as it goes
SLIDE_RIGHT = 4
TURN_RIGHT = 5
TURN_LEFT = 6
SOFT_DROP = 7  # as far as it goes
PRESS_BITS = 3
