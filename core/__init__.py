"""The rules. No clock, random module, float or I/O, and no import from outside."""
