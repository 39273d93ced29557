"""Installs the game on a CIRCUITPY drive."""
