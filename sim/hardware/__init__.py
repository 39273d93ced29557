"""The hardware modules of the simulated board. They refuse what a board would refuse."""
