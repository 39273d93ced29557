"""Tiling puzzles: their rules, deals and hints."""
