"""Writes what ships with the game: fonts, tunes, tables, books, the puzzle box and pictures."""
