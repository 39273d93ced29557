"""The searches that Numba compiles. Only a large puzzle imports them."""
