"""The program in which a player draws a puzzle."""
