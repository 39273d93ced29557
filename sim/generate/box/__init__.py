"""The puzzle box on the desktop: what is in it, and the command that writes its files."""
