"""The program that plays tiling puzzles."""
