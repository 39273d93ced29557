"""Real-time falling-block games: one engine, and the parts of its rule sets."""
