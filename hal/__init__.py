"""The only code that touches CircuitPython. It knows no game."""
