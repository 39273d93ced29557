"""How buttons move a piece: one byte a setting, at these places. Times are in frames."""

SHIFT_DELAY = 0
SHIFT_PERIOD = 1  # 0 is instant
SOFT_DROP = 2  # times the level's speed; 0 is instant
ENTRY_TURN = 3  # NEVER, FRESH or HELD
ENTRY_HOLD = 4
DROP_LOCKOUT = 5
DIAGONAL_FILTER = 6  # Up on a diagonal is a thumb rolling across the d-pad, not a drop
HALF_TURN = 7  # A and B in the same frame
SHIFT_CUT = 8  # auto-shift rests so long after a turn, and when a piece enters
HANDLING_SIZE = 9
FIRST_SIZE = 7  # as release 0.1.0 had it; the settings keep the others elsewhere

NEVER = 0
FRESH = 1  # pressed while waiting for the piece, and still down
HELD = 2  # down as the piece enters, since whenever

USUAL_HANDLING = bytes((10, 2, 20, FRESH, FRESH, 8, 1, 0, 0))
