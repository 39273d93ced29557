"""Runs a flashed drive under desktop MicroPython, the nearest thing to a board that CI has."""
