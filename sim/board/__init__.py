"""The simulated handheld: its hardware, its firmware's modules, and its drive."""
