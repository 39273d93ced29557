"""Taking turns, for table games and paper blocks."""
