"""The desktop window: a front end of the simulated board, on pygame-ce."""
