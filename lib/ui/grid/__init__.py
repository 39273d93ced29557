"""Cells, the tray and the piece in hand, for puzzles and table games."""
