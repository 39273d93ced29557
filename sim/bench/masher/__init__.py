"""A seeded button-masher on every board, under CPython and under MicroPython on a small heap."""
