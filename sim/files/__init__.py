"""Reads and writes what people name on the command line: puzzles, positions and replays."""
