"""The puzzle box's index and progress, for the shell's list and for the puzzles."""
